// Marlin: 16 x 64 tiles, stored as the B fragments that the lanes of a warp give to mma.m16n8k16.
// Lane 4c + t holds, for column c of each of the 8 fragments, rows 2t, 2t + 1, 2t + 8 and 2t + 9.
#pragma once
#include "operands.h"

namespace qconvert {

template <u32 Bits>
struct Marlin : Reader {
  static constexpr u32 kStep = 16;
  static constexpr u32 kLaneWords = Bits;  // 32 codes.
  static constexpr u32 kBits = Bits, kTileColumns = Bits == 4 ? 64 : 0;

  QCONVERT_INLINE const u32* tile(u32 k, u32 n) const {
    return op.codes + (u64(k / 16) * (op.n / 64) + n / 64) * 32 * kLaneWords;
  }

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u32 fragment = n % 64 / 8;
    const u32* first = tile(k, n) + (n % 8 * 4 + i % 8 / 2) * kLaneWords + fragment * Bits / 8;
    const auto words = Lanes::gather([&](u32 c) { return first[c * 4 * kLaneWords]; });
    return words >> fragment * Bits % 8 * 2 >> (i % 2 * 16 + i / 8 * Bits) & ((1u << Bits) - 1);
  }

  // At 4 bits, a word's bytes belong to two fragments in turn. Those of two tiles, one above the
  // other, are regrouped into a word for each fragment.
  template <class Lanes, class Words>
  QCONVERT_INLINE void words(u32 k, u32 n, Words (&out)[8][4]) const {
    for (u32 t = 0; t < 4; ++t) {
      Words upper[4], lower[4];
      Lanes::four_words([&](u32 c) { return tile(k, n) + (c * 4 + t) * 4; }, upper);
      Lanes::four_words([&](u32 c) { return tile(k + 16, n) + (c * 4 + t) * 4; }, lower);
      for (u32 w = 0; w < 4; ++w) {
        out[2 * w][t] = (upper[w] & 0x00ff00ff) | (lower[w] << 8 & 0xff00ff00);
        out[2 * w + 1][t] = (upper[w] >> 8 & 0x00ff00ff) | (lower[w] & 0xff00ff00);
      }
    }
  }
  static QCONVERT_INLINE u32 row_of(u32 t, u32 nibble) {
    return nibble / 2 % 2 * 16 + 2 * t + nibble / 4 + nibble % 2 * 8;
  }

  // Only engines' in-memory form has zero points, at 4 bits: a word per column of the fragments.
  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    if (!op.zeros) return 1u << (Bits - 1);
    const u32 fragment = n % 64 / 8;
    const u32 word = zero_words()[u64(g) * (op.n / 8) + n / 64 * 8 + n % 8];
    return word >> (fragment % 2 * 16 + fragment / 2 * 4) & 15;
  }

  // Group scales follow the B fragments. A single scale is applied to the finished sums, and so
  // follows the accumulators, where lane t holds columns 2t and 2t + 1 of each fragment.
  QCONVERT_INLINE u64 scale_index(u32 g, u32 n) const {
    const u32 position = op.groups > 1 ? n / 64 * 64 + n % 8 * 8 + n % 64 / 8
                                       : n / 32 * 32 + n % 8 / 2 * 8 + n % 32 / 8 * 2 + n % 2;
    return u64(g) * op.n + position;
  }
  QCONVERT_INLINE float scale(u32 g, u32 n) const { return float_at(op.scales, scale_index(g, n)); }
};

}  // namespace qconvert
