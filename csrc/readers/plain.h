// Unpacked codes [K, N] and zero points [G, N], a byte each: the reference for planned weights.
#pragma once
#include "operands.h"

namespace qconvert {

struct Plain : Reader {
  static constexpr u32 kStep = 8;

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u8* row = reinterpret_cast<const u8*>(op.codes) + u64(k + i) * op.n + n;
    return Lanes::gather([&](u32 lane) { return u32(row[lane]); });
  }

  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    return static_cast<const u8*>(op.zeros)[u64(g) * op.n + n];
  }
};

}  // namespace qconvert
