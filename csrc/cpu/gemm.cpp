// The CUDA kernels for packed integers, on the CPU. word_gemm.h takes the usual layers, and this
// loop any other. Its sums stay in float32 for a run of rows, where they are exact for small
// integer activations, and scales are applied in float64.
#include "cpu/engine.h"
#include "cpu/lanes.h"
#include "cpu/word_gemm.h"
#include "readers/awq.h"
#include "readers/gptq.h"
#include "readers/marlin.h"
#include "readers/plain.h"
#include "readers/qserve.h"
#include "readers/row_streams.h"

namespace qconvert::QCONVERT_ISA {
namespace {

// The sums of two activation rows against a block of columns, over rows of one group.
template <class Layout, class Lanes>
struct Block {
  using Floats = typename Lanes::Floats;
  static constexpr u32 kWidth = Lanes::kWidth;

  const Layout layout;
  const u32 left, vectors;
  Floats sums[2][Layout::kBlockColumns / kWidth];
  float x_sums[2];

  QCONVERT_INLINE void clear() {
    for (u32 v = 0; v < vectors; ++v) sums[0][v] = sums[1][v] = Floats{};
    x_sums[0] = x_sums[1] = 0;
  }

  template <u32 Rows>
  QCONVERT_INLINE void add_rows(u32 k, u32 first, const float* x) {
    const float *x0 = x + k + first, *x1 = x0 + layout.op.k;
    for (u32 v = 0; v < vectors; ++v) {
      const u32 n = (left / kWidth + v) * kWidth;
      Floats a[2] = {sums[0][v]}, b[2] = {sums[1][v]};  // Two chains each hide the FMA latency.
#pragma GCC unroll 32
      for (u32 i = 0; i < Rows; ++i) {
        const Floats codes = Lanes::to_floats(layout.template codes<Lanes>(k, first + i, n));
        a[i % 2] += codes * x0[i];
        b[i % 2] += codes * x1[i];
      }
      sums[0][v] = a[0] + a[1];
      sums[1][v] = b[0] + b[1];
    }
  }

  QCONVERT_INLINE void flush(u32 group, double* y) const {
    for (u32 c = 0; c < vectors * kWidth; ++c) {
      const u32 n = left + c;
      const float zero = layout.zero(group, n);
      const double scale = layout.scale(group, n), offset = layout.offset(group, n);
      for (u32 m = 0; m < 2; ++m) {
        double term = scale * (reinterpret_cast<const float*>(sums[m])[c] - zero * x_sums[m]);
        if (Layout::kHasOffset) term += offset * x_sums[m];
        y[m * layout.op.n + n] += term;
      }
    }
  }
};

// A run begins and ends at positions in `order`.
u32 find_runs(const Operands& op, const u32* order, const float* x, Run* runs) {
  u32 count = 0;
  for (u32 at = 0; at < op.k; ++at) {
    const u32 k = order[at], group = op.g_idx ? op.g_idx[k] : k / op.group_size;
    if (at % kExactRun == 0 || group != runs[count - 1].group) runs[count++] = {at, at, group, {}};
    Run& run = runs[count - 1];
    ++run.end;
    run.x_sums[0] += x[k];
    run.x_sums[1] += x[op.k + k];
  }
  return count;
}

struct Problem {
  const Operands& op;
  const u32* order;
  bool in_order;
  const Run* runs;
  u32 run_count;
  const float* x;
  double* y;
};

template <class Layout, class Lanes>
__attribute__((flatten)) void multiply_columns(const Problem p, u32 left, u32 columns) {
  constexpr u32 kStep = Layout::kStep;
  Layout layout;
  layout.op = p.op;
  Block<Layout, Lanes> block{layout, left, columns / Lanes::kWidth, {}, {}};
  for (const Run* run = p.runs; run < p.runs + p.run_count; ++run) {
    block.clear();
    for (u32 at = run->begin; at < run->end;) {
      const u32 k = p.order[at];
      if (p.in_order && k % kStep == 0 && at + kStep <= run->end) {
        block.template add_rows<kStep>(k / kStep * kStep, 0, p.x);
        at += kStep;
      } else {
        block.template add_rows<1>(k / kStep * kStep, k % kStep, p.x);
        ++at;
      }
    }
    block.x_sums[0] = run->x_sums[0];
    block.x_sums[1] = run->x_sums[1];
    block.flush(run->group, p.y);
  }
}

template <class Layout>
bool multiply(const Problem& p) {
  if constexpr (Layout::kTileColumns > 0)
    if (p.in_order && WordProduct<Layout>(p.op).multiply(p.runs, p.run_count, p.x, p.y))
      return true;
  const u32 whole = p.op.n / 8 * 8;
  for (u32 left = 0; left < whole; left += Layout::kBlockColumns) {
    const u32 columns = whole - left < Layout::kBlockColumns ? whole - left : Layout::kBlockColumns;
    multiply_columns<Layout, EightLanes>(p, left, columns);
  }
  if (whole < p.op.n) multiply_columns<Layout, OneLane>(p, whole, p.op.n - whole);
  return true;
}

template <template <u32> class Layout, u32... Widths>
bool multiply_at_width(const Problem& p) {
  return ((p.op.bits == Widths && multiply<Layout<Widths>>(p)) || ...);
}

bool dispatch(const char* kernel, const Problem& p) {
  const auto is = [&](const char* name) { return __builtin_strcmp(kernel, name) == 0; };
  if (is("plain")) return multiply<Plain>(p);
  if (is("gptq")) return multiply_at_width<Gptq, 2, 3, 4, 8>(p);
  if (is("marlin")) return multiply_at_width<Marlin, 4, 8>(p);
  if (is("compressed_tensors")) return multiply_at_width<CompressedTensors, 2, 3, 4, 5, 6, 7, 8>(p);
  if (is("mlx")) return multiply_at_width<MlxAffine, 1, 2, 3, 4, 5, 6, 8>(p);
  if (p.op.bits != 4) return false;
  if (is("awq")) return multiply<Awq>(p);
  if (is("awq_gemv")) return multiply<AwqGemv>(p);
  if (is("awq_gemv_fast")) return multiply<AwqGemvFast>(p);
  if (is("qserve"))
    return p.op.factors ? multiply<QServePerGroup>(p) : multiply<QServePerChannel>(p);
  return false;
}

}  // namespace

bool gemm(const char* kernel, const Operands& op, const u32* order, const float* x, double* y) {
  bool in_order = true;
  for (u32 k = 0; k < op.k; ++k) in_order &= order[k] == k;
  Run* runs = new Run[op.k];
  const bool known =
      dispatch(kernel, {op, order, in_order, runs, find_runs(op, order, x, runs), x, y});
  delete[] runs;
  return known;
}

}  // namespace qconvert::QCONVERT_ISA
