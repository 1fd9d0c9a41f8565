#include "../readers/awq.h"
#include "gemm.cuh"
using namespace qconvert;

// Each word is already one lane's share of a fragment.
struct AwqGemvFastFragments {
  u32 words[8];

  QCONVERT_INLINE void load(const AwqGemvFast& layout, u32 k, u32 n, u32 c, u32 t) {
#pragma unroll
    for (u32 j = 0; j < 8; ++j) words[j] = __ldg(layout.four_words(k, n + column(j, c)) + t);
  }
  QCONVERT_INLINE u32 pair(u32 j, u32 p) const { return words[j] >> 4 * p & 0x000f000f; }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) { return 8 * p + 2 * t + h; }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * j + c; }
};

QCONVERT_KERNEL(by_columns) { gemm_by_columns<AwqGemvFast>(op, x, y); }
QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<AwqGemvFast, AwqGemvFastFragments>(op, x, y); }
