#include "../readers/row_streams.h"
#include "row_streams.cuh"
using namespace qconvert;

QCONVERT_KERNEL(by_columns) { gemm_by_columns<MlxAffine<BITS>>(op, x, y); }

#if BITS == 4 || BITS == 8
QCONVERT_KERNEL(tiled) {
  gemm_on_tensor_cores<MlxAffine<BITS>, RowStreamFragments<BITS>>(op, x, y);
}
#endif
