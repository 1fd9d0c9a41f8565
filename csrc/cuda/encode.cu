#include "../common/encode.h"
using namespace qconvert;

extern "C" __global__ void encode(const Encoding job) {
  const u32 n = blockIdx.x * blockDim.x + threadIdx.x;
  if (n < job.n) encode_group<OneLane>(job, blockIdx.y, n);
}
