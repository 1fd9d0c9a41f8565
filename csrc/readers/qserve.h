// QServe: 32 x 32 tiles, stored as the B fragments of mma.m16n8k32. Lane 4c + t holds four words,
// each with 4 rows in its bytes, and two fragments 16 columns apart in its nibbles.
#pragma once
#include "operands.h"

namespace qconvert {

struct QServeTiles : Reader {
  static constexpr u32 kBlockColumns = 32;

  QCONVERT_INLINE const u32* tile(u32 k, u32 n) const {
    return op.codes + (u64(n / 32) * (op.k / 32) + k / 32) * 128;
  }

  template <class Lanes>
  QCONVERT_INLINE auto nibbles(u32 k, u32 i, u32 n) const {
    const u32* first = tile(k, n) + (n % 8 * 4 + i % 16 / 4) * 4 + i / 16 * 2 + n % 16 / 8;
    const auto words = Lanes::gather([&](u32 c) { return first[c * 16]; });
    return words >> n % 32 / 16 * 4 >> i % 4 * 8 & 15;
  }

  QCONVERT_INLINE float scale(u32, u32 n) const { return float_at(op.scales, n); }
};

struct QServePerChannel : QServeTiles {
  static constexpr bool kHasOffset = true;

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    return nibbles<Lanes>(k, i, n);
  }
  QCONVERT_INLINE u32 zero(u32, u32) const { return 0; }
  QCONVERT_INLINE float offset(u32, u32 n) const { return -float_at(op.zeros, n); }
};

// The engine first rebuilds int8 weights, in wrapping arithmetic. Here they are biased by 128.
struct QServePerGroup : QServeTiles {
  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u64 first = u64(k / 128) * op.n + n / 32 * 32 + n % 8 * 4 + n % 32 / 8;
    const u8* addends = static_cast<const u8*>(op.zeros);
    const auto factor = Lanes::gather([&](u32 c) { return u32(op.factors[first + c * 4]); });
    const auto addend = Lanes::gather([&](u32 c) { return u32(addends[first + c * 4]); });
    return (nibbles<Lanes>(k, i, n) * factor + addend + 128) & 255;
  }
  QCONVERT_INLINE u32 zero(u32, u32) const { return 128; }
};

}  // namespace qconvert
