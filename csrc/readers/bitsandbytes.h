// bitsandbytes' 4-bit codes. NF4's levels have too many bits to be summed exactly, so this gives
// the codes themselves, and the caller compares the table.
#pragma once
#include "row_reader.h"

namespace qconvert {

// `variant` has the log of a block's size in its low byte, and that of a nested block's above.
// With double quantization, `factors` are the blocks' codes, `zeros` their 256 levels and then an
// offset, and `scales` belong to the nested blocks.
struct BitsAndBytes : RowReader<Integers> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    const u8* pairs = bytes() + u64(n) * (op.k / 2) + k / 2;
    const u32 first = k % 2;
    if (first == 0)  // Always so on the CPU, where these shifts are then constants.
      return Inputs::gather([&](u32 i) { return pairs[i / 2] >> (1 - i % 2) * 4 & 15; });
    return Inputs::gather([&](u32 i) { return pairs[(i + 1) / 2] >> i % 2 * 4 & 15; });
  }

  // Blocks run over the flattened matrix, and so may cross rows.
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    const u64 block = (u64(n) * op.k + u64(g) * op.group_size) >> (op.variant & 255);
    const float* scales = static_cast<const float*>(op.scales);
    if (op.factors == nullptr) return scales[block];
    const float* levels = static_cast<const float*>(op.zeros);
    const float nested_scale = scales[block >> (op.variant >> 8)];
    // The library rounds before it adds the offset.
    return rounded_product(levels[op.factors[block]], nested_scale) + levels[256];
  }
};

}  // namespace qconvert
