#include "cpu/engine.h"
#include "cpu/lanes.h"
#include "cpu/zeroed.h"

namespace qconvert::QCONVERT_ISA {
namespace {

// The codes of a row under a scale for each weight, and the square of what each one misses by.
template <FloatType Element>
void round_row(const float* __restrict weights, const float* __restrict scales, u64 count,
               u8* __restrict codes, float* __restrict misses) {
  for (u64 k = 0; k < count; ++k) {
    const u8 code = Float<Element>::nearest(weights[k] / scales[k]);
    const float miss = Float<Element>::value(code) * scales[k] - weights[k];
    codes[k] = code;
    misses[k] = miss * miss;
  }
}

}  // namespace

void encode_rows(const Rows rows, const float* weights, const float* candidates, u32 count,
                 u8* choices) {
  const u64 groups = (rows.k + rows.group_size - 1) / rows.group_size;
  const Zeroed<float> scales(rows.k), misses(rows.k), least(groups);
  const Zeroed<u8> codes(rows.k);
  const auto for_each_group = [&](auto work) {
    for (u64 g = 0, top = 0; g < groups; ++g, top += rows.group_size)
      work(g, top, top + rows.group_size < rows.k ? top + rows.group_size : rows.k);
  };

  for (u64 n = 0; n < rows.n; ++n, weights += rows.k, choices += groups) {
    const auto round_under = [&](auto candidate_of) {
      for_each_group([&](u64 g, u64 top, u64 bottom) {
        const float scale = candidates[(candidate_of(g) * rows.n + n) * groups + g];
        for (u64 k = top; k < bottom; ++k) scales[k] = scale;
      });
      const auto round = rows.bits == 4 ? round_row<kE2M1> : round_row<kE4M3>;
      round(weights, scales.data, rows.k, codes.data, misses.data);
    };
    __builtin_memset(choices, 0, groups);
    for (u32 c = 0; count > 1 && c < count; ++c) {
      round_under([&](u64) { return c; });
      for_each_group([&](u64 g, u64 top, u64 bottom) {
        float error = 0;
        for (u64 k = top; k < bottom; ++k) error += misses[k];
        const bool is_best = c == 0 || error < least[g];
        least[g] = is_best ? error : least[g];
        choices[g] = is_best ? c : choices[g];
      });
    }
    round_under([&](u64 g) { return choices[g]; });

    u8* packed = rows.codes + n * rows.k * rows.bits / 8;
    if (rows.bits == 8) __builtin_memcpy(packed, codes.data, rows.k);
    if (rows.bits == 4)
      for (u64 i = 0; i < rows.k / 2; ++i) packed[i] = codes[2 * i] | codes[2 * i + 1] << 4;
  }
}

__attribute__((flatten)) void encode(const Encoding& original) {
  const Encoding job = original;  // A copy, which the stores of codes cannot alias.
  for (u32 g = 0; g * job.group_size < job.k; ++g) {
    u32 n = 0;
    for (; n + 8 <= job.n; n += 8) encode_group<EightLanes>(job, g, n);
    for (; n < job.n; ++n) encode_group<OneLane>(job, g, n);
  }
}

}  // namespace qconvert::QCONVERT_ISA
