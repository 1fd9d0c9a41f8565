// Layouts that keep each output's codes as one bit stream along K.
#pragma once
#include "operands.h"

namespace qconvert {

template <u32 Bits>
struct RowStreams : Reader {
  static constexpr u32 kBits = Bits, kBlockColumns = 8;
  static constexpr u32 kTileColumns = Bits == 4 || Bits == 8 ? 8 : 0;

  static QCONVERT_INLINE u32 row_of(u32 word, u32 nibble) {
    return (word * 32 + nibble * 4) / Bits;
  }

  template <class Lanes, class Words>
  QCONVERT_INLINE void words(u32 k, u32 n, Words (&out)[1][4]) const {
    const u64 row_words = op.k * Bits / 32;
    const u32* first = op.codes + n * row_words + k * Bits / 32;
    Lanes::four_words([&](u32 lane) { return first + lane * row_words; }, out[0]);
  }

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u64 row_words = op.k * Bits / 32;
    const u32* first = op.codes + n * row_words + k / 32 * Bits;
    return stream_field<Bits>(i, [&](u32 w) {
      return Lanes::gather([&](u32 lane) { return first[lane * row_words + w]; });
    });
  }

  // Scales are [N, G].
  QCONVERT_INLINE u64 scale_index(u32 g, u32 n) const { return u64(n) * op.groups + g; }
  QCONVERT_INLINE float scale(u32 g, u32 n) const { return float_at(op.scales, scale_index(g, n)); }
};

// Each column of the zero points is a bit stream along N, but early releases
// stored them as the scales are, in signed bytes that count from the midpoint.
template <u32 Bits>
struct CompressedTensors : RowStreams<Bits> {
  enum Variant : u32 { kPackedZeros, kByteZeros };
  using RowStreams<Bits>::op;

  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    constexpr u32 kMidpoint = 1u << (Bits - 1);
    if (!op.zeros) return kMidpoint;
    if (op.variant == kByteZeros)
      return kMidpoint + static_cast<const signed char*>(op.zeros)[u64(n) * op.groups + g];
    return stream_field<Bits>(n, [&](u32 w) { return this->zero_words()[u64(w) * op.groups + g]; });
  }
};

// MLX has no zero points. Its biases, in `zeros`, are real numbers, and [N, G] as its scales are.
template <u32 Bits>
struct MlxAffine : RowStreams<Bits> {
  static constexpr bool kHasOffset = true;
  using RowStreams<Bits>::op;

  QCONVERT_INLINE u32 zero(u32, u32) const { return 0; }
  QCONVERT_INLINE float offset(u32 g, u32 n) const {
    return this->float_at(op.zeros, this->scale_index(g, n));
  }
};

}  // namespace qconvert
