// AWQ's three layouts.
#pragma once
#include "operands.h"
#include "row_streams.h"

namespace qconvert {

// GEMM order: a word holds 8 columns of one row, even columns in its low half.
struct Awq : Reader {
  static constexpr u32 kStep = 8;  // More rows at a power-of-two stride would share cache sets.
  static constexpr u32 kBits = 4, kTileColumns = 64;

  static QCONVERT_INLINE u32 shift_of(u32 column) { return column % 2 * 16 + column % 8 / 2 * 4; }
  static QCONVERT_INLINE u32 row_of(u32 word, u32 nibble) { return word * 8 + nibble; }
  static QCONVERT_INLINE u32 column_of(u32 nibble, u32 lane) {
    return lane * 8 + nibble % 4 * 2 + nibble / 4;
  }

  // Eight rows of a word are a square of nibbles. Transposed, it has a word for each column.
  template <class Lanes, class Words>
  QCONVERT_INLINE void words(u32 k, u32 n, Words (&out)[8][4]) const {
    const u32 lower_halves[] = {0, 0x0f0f0f0f, 0x00ff00ff, 0, 0x0000ffff};
    for (u32 w = 0; w < 4; ++w) {
      Words rows[8];
      for (u32 i = 0; i < 8; ++i)
        rows[i] = load<Words>(op.codes + u64(k + w * 8 + i) * (op.n / 8) + n / 8);
      for (u32 apart = 1; apart < 8; apart *= 2)
        for (u32 i = 0; i < 8; ++i) {
          if (i & apart) continue;
          const Words difference = (rows[i] >> 4 * apart ^ rows[i + apart]) & lower_halves[apart];
          rows[i + apart] ^= difference;
          rows[i] ^= difference << 4 * apart;
        }
      for (u32 i = 0; i < 8; ++i) out[i][w] = rows[i];
    }
  }

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u32 word = op.codes[u64(k + i) * (op.n / 8) + n / 8];
    const u32 first = n % 8 / Lanes::kWidth * Lanes::kWidth;
    return word >> Lanes::gather([&](u32 lane) { return shift_of(first + lane); }) & 15;
  }

  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    return zero_words()[u64(g) * (op.n / 8) + n / 8] >> shift_of(n) & 15;
  }
};

// GEMV order: everything is stored per output, with `variant` words of zero points for each.
struct AwqGemv : RowStreams<4> {
  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    return zero_words()[u64(n) * op.variant + g / 8] >> g % 8 * 4 & 15;
  }
  QCONVERT_INLINE u64 scale_index(u32 g, u32 n) const { return u64(n) * op.variant * 8 + g; }
  QCONVERT_INLINE float scale(u32 g, u32 n) const { return float_at(op.scales, scale_index(g, n)); }
};

// Fast GEMV order: 4 outputs take turns, 64 inputs at a time. Within 32 inputs, word t holds the
// pairs 2t and 2t + 1 of each run of 8, the odd input in the high half.
struct AwqGemvFast : Reader {
  static constexpr u32 kBits = 4, kBlockColumns = 8, kTileColumns = 8;
  static constexpr bool kHasOffset = true;

  static QCONVERT_INLINE u32 row_of(u32 t, u32 nibble) {
    return nibble % 4 * 8 + 2 * t + nibble / 4;
  }

  QCONVERT_INLINE const u32* four_words(u32 k, u32 n) const {
    return op.codes + u64(n / 4) * (op.k / 2) + k / 64 * 32 + n % 4 * 8 + k % 64 / 32 * 4;
  }

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const auto words = Lanes::gather([&](u32 lane) { return four_words(k, n + lane)[i % 8 / 2]; });
    return words >> (i % 2 * 16 + i / 8 * 4) & 15;
  }

  template <class Lanes, class Words>
  QCONVERT_INLINE void words(u32 k, u32 n, Words (&out)[1][4]) const {
    Lanes::four_words([&](u32 lane) { return four_words(k, n + lane); }, out[0]);
  }

  QCONVERT_INLINE u32 zero(u32, u32) const { return 0; }
  QCONVERT_INLINE float offset(u32 g, u32 n) const { return float_at(op.zeros, u64(g) * op.n + n); }
};

}  // namespace qconvert
