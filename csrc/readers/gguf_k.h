// GGUF's K-quants: a block holds 256 inputs, and each group's scale is an integer times the
// block's.
#pragma once
#include "row_reader.h"

namespace qconvert {

template <u32 BlockBytes, u32 GroupSize>
struct KBlocks : RowReader<Integers> {
  static constexpr u32 kGroups = 256 / GroupSize;

  QCONVERT_INLINE const u8* block(u32 index, u32 n) const {
    return bytes() + (u64(n) * (op.k / 256) + index) * BlockBytes;
  }
  QCONVERT_INLINE int byte(u32 g, u32 n, u32 at) const { return block(g / kGroups, n)[at]; }
  QCONVERT_INLINE double half(u32 g, u32 n, u32 at) const {
    return value_at<kFloat16>(block(g / kGroups, n) + at, 0);
  }

  // From byte `at` on, each Run bytes have Run inputs in their lowest Bits, and the next above.
  template <class Inputs, u32 Bits, u32 Run>
  QCONVERT_INLINE auto plane(u32 k, u32 n, u32 at) const {
    const u32 run = k % 256 / Run, per_byte = 8 / Bits;
    const auto packed = Inputs::bytes(block(k / 256, n) + at, run / per_byte * Run + k % Run);
    return packed >> run % per_byte * Bits & ((1 << Bits) - 1);
  }
};

struct Q2_K : KBlocks<84, 16> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return plane<Inputs, 2, 32>(k, n, 16);
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    return half(g, n, 80) * (byte(g, n, g % 16) & 15);
  }
  QCONVERT_INLINE bool has_offsets() const { return true; }
  QCONVERT_INLINE double offset(u32 g, u32 n) const {
    return -half(g, n, 82) * (byte(g, n, g % 16) >> 4);
  }
};

struct Q3_K : KBlocks<110, 16> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return plane<Inputs, 2, 32>(k, n, 32) + plane<Inputs, 1, 32>(k, n, 0) * 4 - 4;
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    const int low = byte(g, n, 96 + g % 8) >> g % 16 / 8 * 4 & 15;
    const int high = byte(g, n, 104 + g % 4) >> g % 16 / 4 * 2 & 3;
    return half(g, n, 108) * (low + 16 * high - 32);
  }
};

// After two floats come twelve bytes with a 6-bit scale and a 6-bit minimum for each group.
template <u32 BlockBytes>
struct SixBitFactors : KBlocks<BlockBytes, 32> {
  QCONVERT_INLINE double product(u32 g, u32 n, u32 which) const {
    const int own = this->byte(g, n, 4 + 4 * which + g % 4);
    const int low = this->byte(g, n, 12 + g % 4) >> 4 * which & 15;
    return this->half(g, n, 2 * which) * (g % 8 < 4 ? own & 63 : low + 16 * (own >> 6));
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const { return product(g, n, 0); }
  QCONVERT_INLINE bool has_offsets() const { return true; }
  QCONVERT_INLINE double offset(u32 g, u32 n) const { return -product(g, n, 1); }
};

struct Q4_K : SixBitFactors<144> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return plane<Inputs, 4, 32>(k, n, 16);
  }
};

struct Q5_K : SixBitFactors<176> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return plane<Inputs, 4, 32>(k, n, 48) + plane<Inputs, 1, 32>(k, n, 16) * 16;
  }
};

struct Q6_K : KBlocks<210, 16> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return plane<Inputs, 4, 64>(k, n, 0) + plane<Inputs, 2, 32>(k, n, 128) * 16 - 32;
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    return half(g, n, 208) * ((byte(g, n, 192 + g % 16) ^ 128) - 128);
  }
};

}  // namespace qconvert
