#include "../readers/awq.h"
#include "gemm.cuh"
using namespace qconvert;

// A word is 8 columns of one row, so a lane takes a word from each of 8 rows.
struct AwqFragments {
  u32 words[8];

  QCONVERT_INLINE void load(const Reader& layout, u32 k, u32 n, u32 c, u32 t) {
    const u64 row_words = layout.op.n / 8;
    const u32* first = layout.op.codes + (k + 8 * t) * row_words + n / 8 + c;
#pragma unroll
    for (u32 i = 0; i < 8; ++i)  // The hint also fetches what the block's other warps will want.
      asm volatile("ld.global.nc.L2::128B.u32 %0, [%1];"
                   : "=r"(words[i])
                   : "l"(first + i * row_words));
  }
  QCONVERT_INLINE u32 pair(u32 j, u32 p) const {
    const u32 halves = __byte_perm(words[2 * p], words[2 * p + 1], j % 2 ? 0x7632 : 0x5410);
    return halves >> j / 2 * 4 & 0x000f000f;
  }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) { return 8 * t + 2 * p + h; }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * c + j; }
};

QCONVERT_KERNEL(by_columns) { gemm_by_columns<Awq>(op, x, y); }
QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<Awq, AwqFragments>(op, x, y); }
