// Marlin's tiles with float codes. Its kernel widens a code by moving its bits, and leaves the
// difference between the exponents' biases to the scales.
#pragma once
#include "marlin.h"
#include "row_reader.h"

namespace qconvert {

template <class Element, u32 Bits>
struct MarlinFloats : RowReader<Element> {
  QCONVERT_INLINE Marlin<Bits> tiles() const { return {{this->op}}; }

  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return Inputs::gather(
        [&](u32 i) { return tiles().template codes<OneLane>(k - k % 16, k % 16 + i, n); });
  }
};

struct MarlinFp8 : MarlinFloats<E4M3, 8> {
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    return tiles().scale(g, n) * (op.scale_type == kFloat16 ? 0x1p-8 : 0x1p-120);
  }
};

// Scales are bytes, and the middle two of every four trade places. NVFP4's are not E4M3 but bits
// 7 to 14 of a float16 that is 128 times too large.
struct MarlinFp4 : MarlinFloats<E2M1, 4> {
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    const u64 at = tiles().scale_index(g, n);
    const u8 code = static_cast<const u8*>(op.scales)[at / 4 * 4 + at % 2 * 2 + at % 4 / 2];
    return op.scale_type == kE8M0 ? Float<kE8M0>::value(code) : half_to_float(code << 7) / 128;
  }
};

}  // namespace qconvert
