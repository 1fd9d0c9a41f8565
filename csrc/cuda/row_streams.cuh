#pragma once
#include "gemm.cuh"

namespace qconvert {

// 4-bit codes stored output by output: a lane takes a word from each of 8 outputs.
struct RowStreamFragments {
  u32 words[8];

  QCONVERT_INLINE void load(const Reader& layout, u32 k, u32 n, u32 c, u32 t) {
    const u64 row_words = layout.op.k / 8;
    const u32* first = layout.op.codes + (n + c) * row_words + k / 8 + t;
#pragma unroll
    for (u32 j = 0; j < 8; ++j) words[j] = __ldg(first + 8 * j * row_words);
  }
  QCONVERT_INLINE u32 pair(u32 j, u32 p) const { return words[j] >> 4 * p & 0x000f000f; }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) { return 8 * t + p + 4 * h; }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * j + c; }
};

}  // namespace qconvert
