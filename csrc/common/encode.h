// Re-encoding: for each group, the candidate grid with the least squared error, and its codes.
// The CPU and the GPU do the same float operations in the same order, and so give the same bytes.
#pragma once
#include "base.h"

namespace qconvert {

// Mirrored by qconvert/packing/encode.py.
struct Encoding {
  const float* weights;     // [K, N]
  const float* candidates;  // [4, count, G, N]: scale, zero point, lowest level, highest level.
  float* choices;           // [G, N]
  u8* codes;                // [K, N]
  u32 k, n, group_size, count;
};

// A product that is never fused into an addition. The CPU build turns contraction off.
template <class Floats>
QCONVERT_INLINE Floats times(Floats a, Floats b) {
#ifdef __CUDACC__
  return __fmul_rn(a, b);
#else
  return a * b;
#endif
}

template <class Lanes>
struct Candidate {
  using Floats = typename Lanes::Floats;
  Floats scale, zero, low, high, inverse;

  QCONVERT_INLINE Floats level(Floats weight) const {
    constexpr float kRounder = 12582912.0f;  // 1.5 * 2^23: adding it drops the fraction.
    Floats value = times(weight, inverse);
    value = value < low ? low : value;
    value = value > high ? high : value;
    return value + kRounder - kRounder;
  }
};

template <class Lanes>
QCONVERT_INLINE void encode_group(const Encoding& job, u32 g, u32 n) {
  using Floats = typename Lanes::Floats;
  const u32 top = g * job.group_size;
  const u32 bottom = top + job.group_size < job.k ? top + job.group_size : job.k;
  const u64 plane = u64((job.k + job.group_size - 1) / job.group_size) * job.n;
  const u64 at = u64(g) * job.n + n;

  Candidate<Lanes> best = {};
  Floats least = {}, choice = {};
  for (u32 c = 0; c < job.count; ++c) {
    const auto part = [&](u32 i) {
      return load<Floats>(job.candidates + (i * job.count + c) * plane + at);
    };
    Candidate<Lanes> tried = {part(0), part(1), part(2), part(3), {}};
    tried.inverse = tried.scale == 0 ? Floats{} : 1 / tried.scale;
    Floats error = {};
    for (u32 k = top; k < bottom; ++k) {
      const Floats weight = load<Floats>(job.weights + u64(k) * job.n + n);
      const Floats miss = times(tried.level(weight), tried.scale) - weight;
      error += times(miss, miss);
    }
    if (c == 0) best = tried, least = error;
    const auto keep = [&](Floats& kept, Floats other) { kept = error < least ? other : kept; };
    keep(best.zero, tried.zero), keep(best.low, tried.low), keep(best.high, tried.high);
    keep(best.inverse, tried.inverse), keep(choice, Floats{} + float(c)), keep(least, error);
  }

  store(job.choices + at, choice);
  for (u32 k = top; k < bottom; ++k) {
    const Floats codes = best.level(load<Floats>(job.weights + u64(k) * job.n + n)) + best.zero;
    Lanes::store_bytes(job.codes + u64(k) * job.n + n, codes);
  }
}

}  // namespace qconvert
