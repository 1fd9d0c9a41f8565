#include "cpu/engine.h"
#include "cpu/lanes.h"

namespace qconvert::QCONVERT_ISA {

__attribute__((flatten)) void encode(const Encoding& original) {
  const Encoding job = original;  // A copy, which the stores of codes cannot alias.
  for (u32 g = 0; g * job.group_size < job.k; ++g) {
    u32 n = 0;
    for (; n + 8 <= job.n; n += 8) encode_group<EightLanes>(job, g, n);
    for (; n < job.n; ++n) encode_group<OneLane>(job, g, n);
  }
}

}  // namespace qconvert::QCONVERT_ISA
