// The fast loop for 4-bit and 8-bit codes in order, under whole activations. A word of codes is
// multiplied as it lies, nibbles against signed bytes, and the sums are integers until a group
// ends.
#pragma once
#include "cpu/lanes.h"
#include "cpu/zeroed.h"
#include "readers/operands.h"

namespace qconvert::QCONVERT_ISA {

// Rows that share a group, and are few enough to sum exactly.
struct Run {
  u32 begin, end, group;
  float x_sums[2];
};

template <class Layout>
class WordProduct {
  using Words = EightLanes::Words;
  using Sums = EightLanes::Signed;
  using Doubles = EightLanes::Doubles;

  static constexpr u32 kRows = 128 / Layout::kBits;  // In four words.
  static constexpr u32 kTile = Layout::kTileColumns / 8;
  // Vectors of columns that walk down together: one tile, or as many as stay in the L1 cache.
  static constexpr u32 kBlock = Layout::kBlockColumns == Layout::kTileColumns ? kTile : 64;

  // For each of four words, the activations of its low nibbles and those of its high ones.
  struct Inputs {
    signed char bytes[2][4][2][4];
  };

  Layout layout;
  Zeroed<Inputs> inputs;

  QCONVERT_INLINE void add_rows(u32 k, u32 n, Sums (*sums)[2]) const {
    Words words[kTile][4];
    layout.template words<EightLanes>(k, n, words);
    const Inputs& x = inputs[k / kRows];
#pragma GCC unroll 8
    for (u32 v = 0; v < kTile; ++v)
#pragma GCC unroll 2
      for (u32 m = 0; m < 2; ++m) {
        EightLanes::Pairs low = {}, high = {};  // Eight sums of two products fit 16 bits.
#pragma GCC unroll 4
        for (u32 w = 0; w < 4; ++w) {
          low += EightLanes::multiply_bytes(words[v][w] & 0x0f0f0f0f, x.bytes[m][w][0]);
          high += EightLanes::multiply_bytes(words[v][w] >> 4 & 0x0f0f0f0f, x.bytes[m][w][1]);
        }
        if (Layout::kBits == 4)
          sums[v][m] += EightLanes::add_pairs(low + high);
        else
          sums[v][m] += EightLanes::add_pairs(low) + EightLanes::add_pairs(high) * 16;
      }
  }

  static QCONVERT_INLINE u32 column(u32 left, u32 v, u32 lane) {
    return left + v / kTile * Layout::kTileColumns + Layout::column_of(v % kTile, lane);
  }

  template <class Column>
  QCONVERT_INLINE void scale(const Run& run, Column column, const Sums (&sums)[2],
                             Doubles (&totals)[2][2]) const {
    const Operands& op = layout.op;
    const auto index = [&](u32 lane) { return layout.scale_index(run.group, column(lane)); };
    const auto zero = [&](u32 lane) { return layout.zero(run.group, column(lane)); };
    const Sums zeros = Sums(EightLanes::gather(zero));
    Doubles scales[2], offsets[2], steps[2];
    EightLanes::widen(EightLanes::floats_at(op.scale_type, op.scales, index), scales);
    if (Layout::kHasOffset)
      EightLanes::widen(EightLanes::floats_at(op.scale_type, op.zeros, index), offsets);
    for (u32 m = 0; m < 2; ++m) {
      EightLanes::widen(sums[m] - zeros * int(run.x_sums[m]), steps);
      for (u32 half = 0; half < 2; ++half) {
        Doubles term = scales[half] * steps[half];
        if (Layout::kHasOffset) term += offsets[half] * double(run.x_sums[m]);
        totals[m][half] += term;
      }
    }
  }

  __attribute__((flatten, noinline)) void multiply_block(const Run* runs, u32 run_count, u32 left,
                                                         u32 count, double* y) const {
    const u32 vectors = kBlock == kTile ? kTile : count;
    Doubles totals[kBlock][2][2] = {};
    for (const Run* run = runs; run < runs + run_count; ++run) {
      Sums sums[kBlock][2] = {};
      for (u32 k = run->begin; k < run->end; k += kRows)
        for (u32 v = 0; v < vectors; v += kTile) add_rows(k, left + v * 8, sums + v);
      for (u32 v = 0; v < vectors; ++v)
        scale(*run, [&](u32 lane) { return column(left, v, lane); }, sums[v], totals[v]);
    }
    for (u32 v = 0; v < vectors; ++v)
      for (u32 m = 0; m < 2; ++m)
        for (u32 lane = 0; lane < 8; ++lane)
          y[m * layout.op.n + column(left, v, lane)] += totals[v][m][lane / 4][lane % 4];
  }

 public:
  explicit WordProduct(const Operands& op) : inputs(op.k / kRows) { layout.op = op; }

  // y[2, N] += x[2, K] @ W. False, with y as it was, if this loop cannot take the problem.
  bool multiply(const Run* runs, u32 run_count, const float* x, double* y) {
    const Operands& op = layout.op;
    bool fits = op.n % Layout::kTileColumns == 0 && op.k % 32 == 0;
    for (u32 r = 0; r < run_count; ++r) fits &= runs[r].end % kRows == 0;
    for (u32 i = 0; i < 2 * op.k; ++i)
      fits &= __builtin_fabsf(x[i]) <= 127 && float(int(x[i])) == x[i];
    if (!fits) return false;

    for (u32 k = 0; k < op.k; k += kRows)
      for (u32 m = 0; m < 2; ++m)
        for (u32 w = 0; w < 4; ++w)
          for (u32 nibble = 0; nibble < 8; ++nibble)
            inputs[k / kRows].bytes[m][w][nibble % 2][nibble / 2] =
                static_cast<signed char>(x[m * op.k + k + Layout::row_of(w, nibble)]);
    for (u32 left = 0; left < op.n; left += kBlock * 8) {
      const u32 rest = (op.n - left) / 8;
      multiply_block(runs, run_count, left, rest < kBlock ? rest : kBlock, y);
    }
    return true;
  }
};

}  // namespace qconvert::QCONVERT_ISA
