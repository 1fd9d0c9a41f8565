// These stay off the tensor cores: FP8 mma rounds its sums, where float64 holds any level exactly.
#include "../readers/row_readers.h"
#include "gemm.cuh"
using namespace qconvert;

#define QCONVERT_ROW_KERNEL(name, Layout) \
  QCONVERT_KERNEL(name) { gemm_by_columns<Layout>(op, x, y); }
QCONVERT_ROW_READERS(QCONVERT_ROW_KERNEL)
