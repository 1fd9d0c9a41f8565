#include "../readers/awq.h"
#include "row_streams.cuh"
using namespace qconvert;

QCONVERT_KERNEL(by_columns) { gemm_by_columns<AwqGemv>(op, x, y); }
QCONVERT_KERNEL(tiled) { gemm_on_tensor_cores<AwqGemv, RowStreamFragments<4>>(op, x, y); }
