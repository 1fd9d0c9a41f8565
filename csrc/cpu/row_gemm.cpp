// The CPU's kernels for formats with a row per output. Levels times small integer activations are
// summed as integers over a run of inputs that share a scale, which is then applied in float64.
#include "cpu/engine.h"
#include "cpu/inputs.h"
#include "cpu/zeroed.h"
#include "readers/row_readers.h"

namespace qconvert::QCONVERT_ISA {
namespace {

using Inputs = SixteenInputs;
using Codes = Inputs::Codes;
using Sums = Inputs::Sums;
using Doubles = double __attribute__((vector_size(32)));

constexpr u32 kStep = 16;        // Inputs in a vector.
constexpr u32 kBatch = 4;        // Runs whose sums are scaled together.
constexpr u32 kLongestRun = 64;  // Any more of E4M3's largest level times 127 overflow 32 bits.
constexpr u32 kLargestInput = 127;

// The inputs outside which two rows of activations are all 0. A probe that gives each group a row
// to itself thus costs little more than any other.
struct Span {
  u32 begin, end;
};

struct Problem {
  const Operands& op;
  const float* x;
  u32 rows;
  double* y;
  u32 run;       // Inputs in a run; 0 if the vector loop cannot take this problem.
  u32 vectored;  // The inputs that it does take.
  Zeroed<short> whole_x;
  Zeroed<Span> spans;
  Zeroed<double> group_sums;  // [rows, G]

  Problem(const Operands& op, const float* x, u32 rows, double* y)
      : op(op),
        x(x),
        rows(rows),
        y(y),
        run(kLongestRun),
        whole_x(u64(rows) * op.k),
        spans(rows / 2),
        group_sums(u64(rows) * op.groups) {
    while (op.groups > 1 && op.group_size % run) run /= 2;
    if (run < kStep || !copy_whole_activations()) run = 0;
    vectored = run ? op.k / kStep * kStep : 0;
    for (u32 m = 0; m < rows; ++m)
      for (u32 k = 0; k < vectored; ++k) {
        if (!whole_x[u64(m) * op.k + k]) continue;
        group_sums[u64(m) * op.groups + k / op.group_size] += whole_x[u64(m) * op.k + k];
        Span& span = spans[m / 2];
        if (span.end == 0 || k < span.begin) span.begin = k;
        if (k >= span.end) span.end = k + 1;
      }
  }

  bool copy_whole_activations() {
    for (u64 i = 0; i < u64(rows) * op.k; ++i) {
      if (!(__builtin_fabsf(x[i]) <= kLargestInput) || float(short(x[i])) != x[i]) return false;
      whole_x[i] = short(x[i]);
    }
    return true;
  }
};

// The sum of each vector's lanes.
QCONVERT_INLINE Doubles totals(const Sums (&runs)[kBatch]) {
  using Half = int __attribute__((vector_size(16)));
  const Sums sums =
      Inputs::add_pairs(Inputs::add_pairs(runs[0], runs[1]), Inputs::add_pairs(runs[2], runs[3]));
  const Half all =
      Half{sums[0], sums[1], sums[2], sums[3]} + Half{sums[4], sums[5], sums[6], sums[7]};
  return Doubles{double(all[0]), double(all[1]), double(all[2]), double(all[3])};
}

// Two rows of activations against one output's codes.
template <class Layout, u32 Run>
struct RowProduct {
  using Element = typename Layout::Element;

  const Layout& layout;
  const u32 n;
  const short* x[2];
  Doubles sums[2] = {};
  Codes nan = {};

  // With `Whole`, the batch is known to end by `end`.
  template <bool Whole>
  QCONVERT_INLINE void add_batch(u32 batch, u32 end, const double* scales) {
    Sums runs[2][kBatch];
#pragma GCC unroll 4
    for (u32 r = 0; r < kBatch; ++r) {
      Sums low[2] = {}, high[2] = {};
#pragma GCC unroll 4
      for (u32 i = 0; i < Run; i += kStep) {
        const u32 k = (batch * kBatch + r) * Run + i;
        if (!Whole && k >= end) continue;
        const auto levels = Element::template levels<Inputs>(layout.template codes<Inputs>(k, n));
        nan |= levels.nan;
        for (u32 m = 0; m < 2; ++m) {
          const Codes inputs = load<Codes>(x[m] + k);
          low[m] += Inputs::dot(levels.low, inputs);
          if (Element::kHasHigh) high[m] += Inputs::dot(levels.high, inputs);
        }
      }
      for (u32 m = 0; m < 2; ++m) runs[m][r] = low[m] + high[m] * kHighWeight;
    }
    for (u32 m = 0; m < 2; ++m) sums[m] += totals(runs[m]) * load<Doubles>(scales + batch * kBatch);
  }

  QCONVERT_INLINE double result(u32 m) const {
    using Words = u64 __attribute__((vector_size(32)));
    const Words any = Words(nan);
    if (any[0] | any[1] | any[2] | any[3]) return bits_to_float(kNan);
    return (sums[m][0] + sums[m][1] + sums[m][2] + sums[m][3]) * Element::kUnit;
  }
};

// Once the type is a constant, the compiler can vectorise the loop.
template <FloatType Type, class Layout>
QCONVERT_INLINE void read_scales_as(Layout layout, u32 n, double* __restrict scales) {
  layout.op.scale_type = Type;
  for (u32 g = 0; g < layout.op.groups; ++g) scales[g] = layout.scale(g, n);
}

template <class Layout>
void read_scales(const Layout& layout, u32 n, double* scales) {
  const FloatType type = layout.op.scale_type;
  if (type == kFloat16) return read_scales_as<kFloat16>(layout, n, scales);
  if (type == kBFloat16) return read_scales_as<kBFloat16>(layout, n, scales);
  if (type == kFloat32) return read_scales_as<kFloat32>(layout, n, scales);
  if (type == kE4M3) return read_scales_as<kE4M3>(layout, n, scales);
  read_scales_as<kE8M0>(layout, n, scales);
}

template <class Layout, u32 Run>
__attribute__((flatten, noinline)) void add_levels(const Problem& p, const Layout layout, u32 n,
                                                   const double* scales) {
  constexpr u32 kBatchInputs = kBatch * Run;
  const u32 inputs = layout.op.k, end = p.vectored;
  for (u32 m = 0; m < p.rows; m += 2) {
    const short* x = &p.whole_x[u64(m) * inputs];
    RowProduct<Layout, Run> product{layout, n, {x, x + inputs}};
    const Span span = p.spans[m / 2];
    for (u32 batch = span.begin / kBatchInputs; batch * kBatchInputs < span.end; ++batch) {
      if ((batch + 1) * kBatchInputs <= end)
        product.template add_batch<true>(batch, end, scales);
      else
        product.template add_batch<false>(batch, end, scales);
    }
    for (u32 i = 0; i < 2; ++i) p.y[u64(m + i) * layout.op.n + n] += product.result(i);
  }
}

template <class Layout>
void add_offsets(const Problem& p, const Layout layout, u32 n) {
  for (u32 m = 0; m < p.rows; m += 2) {
    const Span span = p.spans[m / 2];
    const double* group_sums = &p.group_sums[u64(m) * p.op.groups];
    double sums[2] = {};
    for (u32 g = span.begin / p.op.group_size; g * p.op.group_size < span.end; ++g)
      for (u32 i = 0; i < 2; ++i) sums[i] += layout.offset(g, n) * group_sums[i * p.op.groups + g];
    for (u32 i = 0; i < 2; ++i) p.y[u64(m + i) * p.op.n + n] += sums[i];
  }
}

template <class Layout>
bool multiply(const Problem& p) {
  const Operands& op = p.op;
  Layout layout;
  layout.op = op;
  const u32 runs = p.run ? (p.vectored + p.run - 1) / p.run : 0;
  const Zeroed<double> group_scales(op.groups + kBatch), run_scales(runs + kBatch);
  const Zeroed<u32> run_groups(runs);
  for (u32 r = 0; r < runs; ++r) run_groups[r] = r * p.run / op.group_size;
  const double* scales = p.run == op.group_size ? group_scales.data : run_scales.data;

  for (u32 n = 0; n < op.n; ++n) {
    read_scales(layout, n, group_scales.data);
    if (scales == run_scales.data)
      for (u32 r = 0; r < runs; ++r) run_scales[r] = group_scales[run_groups[r]];
    if (p.run == 16) add_levels<Layout, 16>(p, layout, n, scales);
    if (p.run == 32) add_levels<Layout, 32>(p, layout, n, scales);
    if (p.run == 64) add_levels<Layout, 64>(p, layout, n, scales);
    if (layout.has_offsets()) add_offsets(p, layout, n);

    for (u32 k = p.vectored; k < op.k; ++k) {  // What is left goes as it does on the GPU.
      const double weight = weight_in_row(layout, k, k / op.group_size, n);
      for (u32 m = 0; m < p.rows; ++m) p.y[u64(m) * op.n + n] += p.x[u64(m) * op.k + k] * weight;
    }
  }
  return true;
}

}  // namespace

bool row_gemm(const char* kernel, const Operands& op, const float* x, u32 rows, double* y) {
#define QCONVERT_TRY_READER(name, Layout) \
  if (__builtin_strcmp(kernel, #name) == 0) return multiply<Layout>(Problem(op, x, rows, y));
  QCONVERT_ROW_READERS(QCONVERT_TRY_READER)
  return false;
}

}  // namespace qconvert::QCONVERT_ISA
