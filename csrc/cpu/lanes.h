// Eight columns at once, as compiler vectors: AVX2, SSE2 or NEON, as the build has it.
#pragma once
#include "common/base.h"

namespace qconvert::QCONVERT_ISA {

struct EightLanes {
  static constexpr u32 kWidth = 8;
  using Words = u32 __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  using Signed = int __attribute__((vector_size(32)));  // x86 converts only signed lanes.

  static QCONVERT_INLINE Floats to_floats(Words words) {
    return __builtin_convertvector(Signed(words), Floats);
  }
  static QCONVERT_INLINE void store_bytes(u8* to, Floats values) {
    using Bytes = u8 __attribute__((vector_size(8)));
    store(to, __builtin_convertvector(__builtin_convertvector(values, Signed), Bytes));
  }
  template <class Lane>
  static QCONVERT_INLINE Words gather(Lane lane) {
    return Words{lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)};
  }
};

}  // namespace qconvert::QCONVERT_ISA
