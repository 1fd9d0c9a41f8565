#include "../readers/gptq.h"
#include "row_streams.cuh"
using namespace qconvert;

QCONVERT_KERNEL(by_columns) { gemm_by_columns<Gptq<BITS>>(op, x, y); }

#if BITS == 4 || BITS == 8
// Neighbouring words are neighbouring columns, so a lane takes 8 in a row.
struct GptqFragments : RowRuns<BITS> {
  QCONVERT_INLINE void load(const Reader& layout, u32 k, u32 n, u32 c, u32 t) {
#pragma unroll
    for (u32 w = 0; w < kWords; ++w) {
      const u32* first = layout.op.codes + u64((k / 8 + t) * kWords + w) * layout.op.n + n + 8 * c;
      load_words(words[w], first);
      load_words(words[w] + 4, first + 4);
    }
  }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * c + j; }
};

QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<Gptq<BITS>, GptqFragments>(op, x, y); }
#endif
