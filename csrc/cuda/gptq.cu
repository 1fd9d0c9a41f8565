#include "../readers/gptq.h"
#include "gemm.cuh"
using namespace qconvert;

QCONVERT_KERNEL(by_columns) { gemm_by_columns<Gptq<BITS>>(op, x, y); }

#if BITS == 4
// A word is 8 rows of one column, so a lane takes 8 neighbouring words.
struct GptqFragments {
  u32 words[8];

  QCONVERT_INLINE void load(const Reader& layout, u32 k, u32 n, u32 c, u32 t) {
    const u32* first = layout.op.codes + u64(k / 8 + t) * layout.op.n + n + 8 * c;
    load_words(words, first);
    load_words(words + 4, first + 4);
  }
  QCONVERT_INLINE u32 pair(u32 j, u32 p) const { return words[j] >> 4 * p & 0x000f000f; }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) { return 8 * t + p + 4 * h; }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * c + j; }
};

QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<Gptq<4>, GptqFragments>(op, x, y); }
#endif
