// The readers of storages that keep a row per output: what they share, and their elements.
//
// An element is an integer, its level, times a power of two, its unit. Sums of levels are exact.
#pragma once
#include "operands.h"

namespace qconvert {

// Code written over Inputs handles one input on a GPU thread, and sixteen in a row on the CPU.
struct OneInput {
  using Codes = int;

  // Fields of 8, 4 and 1 bits, from position k of a little-endian stream on.
  static QCONVERT_INLINE Codes bytes(const u8* stream, u32 k) { return stream[k]; }
  static QCONVERT_INLINE Codes nibbles(const u8* stream, u32 k) {
    return stream[k / 2] >> k % 2 * 4 & 15;
  }
  static QCONVERT_INLINE Codes bits(const u8* stream, u32 k) { return stream[k / 8] >> k % 8 & 1; }

  static QCONVERT_INLINE Codes lookup(const u8 (&table)[16], Codes index) { return table[index]; }
  static QCONVERT_INLINE Codes least(Codes a, Codes b) { return a < b ? a : b; }
  template <class Input>
  static QCONVERT_INLINE Codes gather(Input input) {
    return input(0);
  }
};

// A level is low + kHighWeight * high, so that each part fits 16 bits.
template <class Codes>
struct Levels {
  Codes low, high, nan;  // `nan` is not 0 where the code is NaN.
};
constexpr int kHighWeight = 128;

struct Integers {
  static constexpr bool kHasHigh = false;
  static constexpr double kUnit = 1;

  template <class Inputs, class Codes>
  static QCONVERT_INLINE Levels<Codes> levels(Codes codes) {
    return {codes, Codes{}, Codes{}};
  }
};

struct E2M1 {
  static constexpr bool kHasHigh = false;
  static constexpr double kUnit = 0.5;

  template <class Inputs, class Codes>
  static QCONVERT_INLINE Levels<Codes> levels(Codes codes) {
    const u8 plus_12[16] = {12, 13, 14, 15, 16, 18, 20, 24, 12, 11, 10, 9, 8, 6, 4, 0};
    return {Inputs::lookup(plus_12, codes) - 12, Codes{}, Codes{}};
  }
};

// Its levels need 18 bits. Codes with the exponent's top bit set make up the high part.
struct E4M3 {
  static constexpr bool kHasHigh = true;
  static constexpr double kUnit = 1.0 / 512;

  template <class Inputs, class Codes>
  static QCONVERT_INLINE Levels<Codes> levels(Codes codes) {
    const u8 low_steps[16] = {1, 1, 2, 4, 8, 16, 32, 64};
    const u8 high_steps[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    const Codes magnitude = codes & 127, exponent = magnitude >> 3, negative = -(codes >> 7);
    // Subnormals have no leading 1, and are the only codes below their fraction with one.
    const Codes significand = Inputs::least(magnitude, (codes & 7) | 8);
    const Codes with_sign = (significand ^ negative) - negative;
    return {with_sign * Inputs::lookup(low_steps, exponent),
            with_sign * Inputs::lookup(high_steps, exponent), (magnitude + 1) & 128};
  }
};

// A weight is level * unit * scale + offset. Each reader adds `codes<Inputs>(k, n)`, which gives
// the codes of output n from input k on. On the CPU, k is a multiple of 16.
template <class ElementOfCodes>
struct RowReader {
  using Element = ElementOfCodes;
  static constexpr bool kByRows = true;

  Operands op;

  QCONVERT_INLINE const u8* bytes() const { return reinterpret_cast<const u8*>(op.codes); }
  // The scales are a matrix with a row for each block of outputs.
  QCONVERT_INLINE u64 scale_index(u32 g, u32 n) const {
    return u64(n / op.block_columns) * op.groups + g;
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    return value_at(op.scale_type, op.scales, scale_index(g, n));
  }
  QCONVERT_INLINE bool has_offsets() const { return false; }
  QCONVERT_INLINE double offset(u32, u32) const { return 0; }
};

template <class Layout>
QCONVERT_INLINE double weight_in_row(const Layout& layout, u32 k, u32 g, u32 n) {
  using Element = typename Layout::Element;
  const auto parts = Element::template levels<OneInput>(layout.template codes<OneInput>(k, n));
  const double level = parts.nan ? bits_to_float(kNan) : parts.low + kHighWeight * parts.high;
  const double weight = level * Element::kUnit * layout.scale(g, n);
  return layout.has_offsets() ? weight + layout.offset(g, n) : weight;
}

}  // namespace qconvert
