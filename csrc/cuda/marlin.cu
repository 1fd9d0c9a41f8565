#include "../readers/marlin.h"
#include "gemm.cuh"
using namespace qconvert;

// The stored words are the B fragments: each lane loads its own, and rows and columns are in
// mma.sync's native order.
struct MarlinFragments {
  u32 words[2][BITS];

  QCONVERT_INLINE void load(const Marlin<BITS>& layout, u32 k, u32 n, u32 c, u32 t) {
#pragma unroll
    for (u32 tile = 0; tile < 2; ++tile)
#pragma unroll
      for (u32 w = 0; w < BITS; w += 4)
        load_words(words[tile] + w, layout.tile(k + 16 * tile, n) + (4 * c + t) * BITS + w);
  }
  QCONVERT_INLINE u32 pair(u32 j, u32 p) const {
    if (BITS == 8) return words[p / 2][j] >> p % 2 * 8 & 0x00ff00ff;
    return words[p / 2][j / 2] >> (j % 2 * 8 + p % 2 * 4) & 0x000f000f;
  }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) { return 8 * p + 2 * t + h; }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * j + c; }
};

QCONVERT_KERNEL(by_columns) { gemm_by_columns<Marlin<BITS>>(op, x, y); }
QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<Marlin<BITS>, MarlinFragments>(op, x, y); }
