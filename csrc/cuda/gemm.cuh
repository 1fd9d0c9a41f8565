// The two GEMM loops that the layouts' kernels share: y[M, N] += x[M, K] @ W.
//
// x is float16 with M a multiple of 16, and y is float64. Sums stay in float32 for a run of rows,
// where they are exact for small integer activations, and scales are applied in float64.
// A block owns 16 rows of x, 256 columns and one slice of K, as in qconvert/verifier/gemm.py.
#pragma once
#include "../readers/row_reader.h"

namespace qconvert {

constexpr u32 kThreads = 128, kTileRows = 16, kTileColumns = 256, kSliceRows = 1024;

struct Slice {
  u32 begin, end;
  const u16* x;
  double* y;

  QCONVERT_INLINE Slice(const Operands& op, const u16* all_x, double* all_y)
      : begin(blockIdx.y * kSliceRows),
        end(min(begin + kSliceRows, op.k)),
        x(all_x + u64(blockIdx.z) * kTileRows * op.k),
        y(all_y + u64(blockIdx.z) * kTileRows * op.n) {}
};

template <class Layout>
QCONVERT_INLINE double weight_at(const Layout& layout, u32 k, u32 g, u32 n) {
  if constexpr (Layout::kByRows) {
    return weight_in_row(layout, k, g, n);
  } else {
    const u32 i = k % Layout::kStep;
    const int level = layout.template codes<OneLane>(k - i, i, n) - layout.zero(g, n);
    return double(level) * layout.scale(g, n) + layout.offset(g, n);
  }
}

// Any shape, group size and g_idx: a thread walks down a column.
template <class Layout>
QCONVERT_INLINE void gemm_by_columns(const Operands& op, const u16* x, double* y) {
  constexpr u32 kStaged = 128;
  __shared__ double staged[kStaged][kTileRows];
  Layout layout;
  layout.op = op;
  const Slice slice(op, x, y);

  for (u32 left = 0; left < kTileColumns; left += kThreads) {
    const u32 n = blockIdx.x * kTileColumns + left + threadIdx.x;
    double sums[kTileRows] = {};
    for (u32 top = slice.begin; top < slice.end; top += kStaged) {
      const u32 rows = min(kStaged, slice.end - top);
      __syncthreads();
      if (threadIdx.x < rows)
        for (u32 m = 0; m < kTileRows; ++m)
          staged[threadIdx.x][m] = half_to_float(slice.x[u64(m) * op.k + top + threadIdx.x]);
      __syncthreads();
      if (n >= op.n) continue;
#pragma unroll 4
      for (u32 row = 0; row < rows; ++row) {
        const u32 k = top + row, g = op.g_idx ? op.g_idx[k] : k / op.group_size;
        const double weight = weight_at(layout, k, g, n);
#pragma unroll
        for (u32 m = 0; m < kTileRows; ++m) sums[m] += staged[row][m] * weight;
      }
    }
    if (n < op.n)
      for (u32 m = 0; m < kTileRows; ++m) atomicAdd(slice.y + u64(m) * op.n + n, sums[m]);
  }
}

QCONVERT_INLINE void mma_f16(float (&c)[4], uint4 a, u32 b0, u32 b1) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
      : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b0), "r"(b1));
}

// Two small integers to two halves: 1024's last mantissa bit is worth exactly 1.
QCONVERT_INLINE u32 to_halves(u32 pair) {
  constexpr u32 k1024 = 0x64006400;
  u32 halves;
  asm("sub.f16x2 %0, %1, %2;" : "=r"(halves) : "r"(pair | k1024), "r"(k1024));
  return halves;
}

QCONVERT_INLINE void load_words(u32* words, const u32* from) {
  const uint4 v = __ldg(reinterpret_cast<const uint4*>(from));
  words[0] = v.x, words[1] = v.y, words[2] = v.z, words[3] = v.w;
}

// The sums of a warp over one run of rows, and the parameters that scale them.
template <class Layout>
struct Run {
  float sums[8][4], x_sums[4];
  float zeros[2], scales[2], offsets[2];  // Of this lane's two columns; shuffles hand them round.

  QCONVERT_INLINE void start(const Layout& layout, u32 g, u32 n0, u32 n1) {
    *this = {{},
             {},
             {float(layout.zero(g, n0)), float(layout.zero(g, n1))},
             {layout.scale(g, n0), layout.scale(g, n1)},
             {layout.offset(g, n0), layout.offset(g, n1)}};
  }

  QCONVERT_INLINE void add_to(double (&totals)[8][4], u32 t) const {
#pragma unroll
    for (u32 j = 0; j < 8; ++j)
#pragma unroll
      for (u32 h = 0; h < 2; ++h) {
        const auto shared = [&](float value) { return __shfl_sync(~0u, value, 4 * j + t); };
        const float zero = Layout::kHasOffset ? 0 : shared(zeros[h]);
        const double scale = shared(scales[h]),
                     offset = Layout::kHasOffset ? shared(offsets[h]) : 0;
#pragma unroll
        for (u32 i = h; i < 4; i += 2) {
          totals[j][i] += scale * (sums[j][i] - zero * x_sums[i]);
          if (Layout::kHasOffset) totals[j][i] += offset * x_sums[i];
        }
      }
  }
};

// On tensor cores, a warp takes 32 x 64 codes a step, as 8 fragments of 8 columns. Lane 4c + t
// holds 4 pairs of codes for column c of each fragment. A layout's Fragments says:
//   load(layout, k, n, c, t)  fetch the lane's words for the step at (k, n)
//   pair(j, p)                pair p of fragment j, one code in each half of a word
//   row(t, p, h)              which of the 32 rows half h of pair p is
//   column(j, c)              which of the 64 columns that is
template <class Layout, class Fragments>
QCONVERT_INLINE void gemm_on_tensor_cores(const Operands& op, const u16* x, double* y) {
  constexpr u32 kAhead = 2;  // Steps in flight. The float64 totals leave room for few warps.
  __shared__ uint4 a_fragments[kSliceRows / 16][32];
  Layout layout;
  layout.op = op;
  const Slice slice(op, x, y);
  const u32 warp = threadIdx.x / 32, lane = threadIdx.x % 32, c = lane / 4, t = lane % 4;
  const u32 left = blockIdx.x * kTileColumns + warp * 64;

  Fragments ahead[kAhead];
#pragma unroll
  for (u32 d = 0; d < kAhead; ++d)
    if (left < op.n && slice.begin + 32 * d < slice.end)
      ahead[d].load(layout, slice.begin + 32 * d, left, c, t);

#pragma unroll
  for (u32 round = 0; round < kSliceRows / kThreads; ++round) {
    const u32 step = round * kThreads / 32 + warp, k = min(slice.begin + step * 32, op.k - 32);
    const auto x_pair = [&](u32 m, u32 p) {
      const u32* row = reinterpret_cast<const u32*>(slice.x + u64(m) * op.k + k);
      const u32 low = Fragments::row(t, p, 0), high = Fragments::row(t, p, 1);
      return __byte_perm(__ldg(row + low / 2), __ldg(row + high / 2),
                         (low % 2 ? 0x32 : 0x10) | (high % 2 ? 0x7600 : 0x5400));
    };
#pragma unroll
    for (u32 p = 0; p < 4; p += 2)
      a_fragments[step * 2 + p / 2][lane] =
          make_uint4(x_pair(c, p), x_pair(c + 8, p), x_pair(c, p + 1), x_pair(c + 8, p + 1));
  }
  __syncthreads();
  if (left >= op.n) return;

  double totals[8][4] = {};
  Run<Layout> run;
  u32 run_end = slice.begin;
  for (u32 top = slice.begin; top < slice.end; top += 32 * kAhead)
#pragma unroll
    for (u32 d = 0; d < kAhead; ++d) {
      const u32 k = top + 32 * d;
      if (k >= slice.end) break;
      if (k == run_end) {
        const u32 g = k / op.group_size;
        run_end = min(min((g + 1) * op.group_size, k + kExactRun), slice.end);
        run.start(layout, g, left + Fragments::column(c, 2 * t),
                  left + Fragments::column(c, 2 * t + 1));
      }
#pragma unroll
      for (u32 p = 0; p < 4; p += 2) {
        constexpr u32 kOnes = 0x3c003c00;
        const uint4 a = a_fragments[(k - slice.begin) / 16 + p / 2][lane];
        mma_f16(run.x_sums, a, kOnes, kOnes);
#pragma unroll
        for (u32 j = 0; j < 8; ++j)
          mma_f16(run.sums[j], a, to_halves(ahead[d].pair(j, p)),
                  to_halves(ahead[d].pair(j, p + 1)));
      }
      if (k + 32 * kAhead < slice.end) ahead[d].load(layout, k + 32 * kAhead, left, c, t);
      if (k + 32 == run_end) run.add_to(totals, t);
    }

  // Through shared memory, so that a warp's atomic additions fall in whole cache lines.
  __shared__ double finished[kThreads / 32][4][64 + 1];
#pragma unroll
  for (u32 m = 0; m < kTileRows; m += 4) {
    __syncwarp();
    if (c / 4 == m % 8 / 4)
#pragma unroll
      for (u32 i = 0; i < 16; ++i)
        finished[warp][c % 4][Fragments::column(i / 2, 2 * t + i % 2)] =
            totals[i / 2][m / 8 * 2 + i % 2];
    __syncwarp();
#pragma unroll
    for (u32 i = 0; i < 8; ++i) {
      const u32 n = i % 2 * 32 + lane;
      atomicAdd(slice.y + u64(m + i / 2) * op.n + left + n, finished[warp][i / 2][n]);
    }
  }
}

}  // namespace qconvert

// `by_columns` takes any layer. `tiled` needs groups and K in steps of 32, and N in steps of 64.
#define QCONVERT_KERNEL(name)                                         \
  extern "C" __global__ void __launch_bounds__(qconvert::kThreads, 3) \
      name(const qconvert::Operands op, const qconvert::u16* x, double* y)
