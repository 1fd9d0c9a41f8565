// Whole arrays of floats: rounding, widening and comparing them, and recoding 4-bit codes.
#include "cpu/engine.h"
#include "cpu/inputs.h"

namespace qconvert::QCONVERT_ISA {
namespace {

template <FloatType Type>
void round_all(const float* __restrict values, void* __restrict codes, u64 count) {
  for (u64 i = 0; i < count; ++i)
    static_cast<typename Float<Type>::Code*>(codes)[i] = Float<Type>::nearest(values[i]);
}

template <FloatType Type>
void widen_all(const void* __restrict codes, float* __restrict values, u64 count) {
  for (u64 i = 0; i < count; ++i) values[i] = value_at<Type>(codes, i);
}

void widen_nibbles(const u8* __restrict codes, float* __restrict values, u64 count) {
  for (u64 i = 0; i < count / 2; ++i) {
    values[2 * i] = Float<kE2M1>::value(codes[i] & 15);
    values[2 * i + 1] = Float<kE2M1>::value(codes[i] >> 4);
  }
}

}  // namespace

void round_floats(const float* values, FloatType type, void* codes, u64 count) {
  if (type == kFloat16) round_all<kFloat16>(values, codes, count);
  if (type == kBFloat16) round_all<kBFloat16>(values, codes, count);
}

void widen_floats(const void* codes, FloatType type, float* values, u64 count) {
  if (type == kFloat16) widen_all<kFloat16>(codes, values, count);
  if (type == kBFloat16) widen_all<kBFloat16>(codes, values, count);
  if (type == kFloat32) widen_all<kFloat32>(codes, values, count);
  if (type == kE4M3) widen_all<kE4M3>(codes, values, count);
  if (type == kE8M0) widen_all<kE8M0>(codes, values, count);
  if (type == kE2M1) widen_nibbles(static_cast<const u8*>(codes), values, count);
}

void dequantize_rows(const Rows rows, const float* scales, float* weights) {
  for (u64 n = 0; n < rows.n; ++n) {
    float* row = weights + n * rows.k;
    widen_floats(rows.codes + n * rows.k * rows.bits / 8, rows.bits == 4 ? kE2M1 : kE4M3, row,
                 rows.k);
    for (u64 top = 0; top < rows.k; top += rows.group_size) {
      const u64 bottom = top + rows.group_size < rows.k ? top + rows.group_size : rows.k;
      const float scale = *scales++;
      for (u64 k = top; k < bottom; ++k) row[k] *= scale;
    }
  }
}

void translate(const Rows rows, const u8 (*tables)[16], const u8* which, u8* bytes) {
  using Inputs = SixteenInputs;
  const u8* codes = rows.codes;
  for (u64 group = 0; group < rows.n * rows.k / rows.group_size; ++group) {
    const auto& table = tables[which[group]];
    for (u64 k = 0; k < rows.group_size; k += 16, codes += 8, bytes += 16) {
      const Inputs::Codes found = Inputs::lookup(table, Inputs::nibbles(codes, 0));
      store(bytes, __builtin_convertvector(found, Inputs::Bytes));
    }
  }
}

// Squares are summed in float64, where those of the smallest weights do not vanish.
void sum_squares(const float* expected, const void* found, FloatType type, u64 count,
                 double (&sums)[2]) {
  constexpr u64 kPiece = 1024, kLanes = 16;
  const u64 item_bytes = type == kFloat32 ? 4 : 2;
  double missed[kLanes] = {}, total[kLanes] = {};
  for (u64 first = 0; first < count; first += kPiece) {
    const u64 size = count - first < kPiece ? count - first : kPiece;
    float wide[kPiece];
    widen_floats(static_cast<const u8*>(found) + first * item_bytes, type, wide, size);
    const auto add = [&](u64 i, u64 lane) {
      const double value = expected[first + i], miss = wide[i] - expected[first + i];
      missed[lane] += miss * miss;
      total[lane] += value * value;
    };
    u64 i = 0;
    for (; i + kLanes <= size; i += kLanes)
#pragma GCC unroll 1  // Unrolled, it is no longer vectorised.
      for (u64 lane = 0; lane < kLanes; ++lane) add(i + lane, lane);
    for (; i < size; ++i) add(i, 0);
  }
  for (u64 lane = 0; lane < kLanes; ++lane) sums[0] += missed[lane], sums[1] += total[lane];
}

}  // namespace qconvert::QCONVERT_ISA
