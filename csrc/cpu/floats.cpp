// Whole arrays of floats: rounding, widening and comparing them, and recoding 4-bit codes.
#include "cpu/engine.h"
#include "cpu/zeroed.h"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace qconvert::QCONVERT_ISA {
namespace {

template <FloatType Type>
void round_all(const float* __restrict values, void* __restrict codes, u64 count) {
  for (u64 i = 0; i < count; ++i)
    static_cast<typename Float<Type>::Code*>(codes)[i] = Float<Type>::nearest(values[i]);
}

template <FloatType Type>
void widen_all(const void* __restrict codes, float* __restrict values, u64 count) {
  u64 i = 0;
#ifdef __F16C__
  // Moved into a float16, E4M3's bits stand for its number over 256, subnormals and all.
  for (; Type == kE4M3 && i + 8 <= count; i += 8) {
    using Halves = short __attribute__((vector_size(16)));
    const i64 bytes = load<i64>(static_cast<const u8*>(codes) + i);
    const Halves moved = Halves(_mm_cvtepi8_epi16(_mm_cvtsi64_si128(bytes))) << 7;
    const Halves halves =
        (moved & short(0xbfff)) | ((moved & 0x3f80) == 0x3f80);  // All ones is NaN.
    store(values + i, _mm256_cvtph_ps(__m128i(halves)) * 256);
  }
#endif
  for (; i < count; ++i) values[i] = value_at<Type>(codes, i);
}

void widen_nibbles(const u8* __restrict codes, float* __restrict values, u64 count) {
  for (u64 i = 0; i < count / 2; ++i) {
    values[2 * i] = Float<kE2M1>::value(codes[i] & 15);
    values[2 * i + 1] = Float<kE2M1>::value(codes[i] >> 4);
  }
}

// The sixteen 4-bit codes in eight bytes, each replaced by its entry in the table.
QCONVERT_INLINE void look_up(const u8* __restrict table, const u8* codes, u8* __restrict found) {
#if defined(__AVX2__)
  const __m128i pairs = _mm_cvtepu8_epi16(_mm_cvtsi64_si128(load<i64>(codes)));
  const __m128i index = (pairs | _mm_slli_epi16(pairs, 4)) & _mm_set1_epi8(15);
  store(found, _mm_shuffle_epi8(load<__m128i>(table), index));
#elif defined(__aarch64__)
  const uint16x8_t pairs = vmovl_u8(vld1_u8(codes));
  const uint8x16_t index = vreinterpretq_u8_u16(vorrq_u16(pairs, vshlq_n_u16(pairs, 4)));
  vst1q_u8(found, vqtbl1q_u8(vld1q_u8(table), vandq_u8(index, vdupq_n_u8(15))));
#else
  for (u32 i = 0; i < 8; ++i) {
    found[2 * i] = table[codes[i] & 15];
    found[2 * i + 1] = table[codes[i] >> 4];
  }
#endif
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

// A row is rounded and measured while it is in the first cache.
void dequantize_rows(const Rows rows, const float* scales, FloatType type, u8* weights,
                     double* squares) {
  const Zeroed<float> exact(rows.k);
  for (u64 n = 0; n < rows.n; ++n, weights += rows.k * item_bytes(type)) {
    float* row = type == kFloat32 ? reinterpret_cast<float*>(weights) : exact.data;
    widen_floats(rows.codes + n * rows.k * rows.bits / 8, rows.bits == 4 ? kE2M1 : kE4M3, row,
                 rows.k);
    for (u64 top = 0; top < rows.k; top += rows.group_size) {
      const u64 bottom = top + rows.group_size < rows.k ? top + rows.group_size : rows.k;
      const float scale = *scales++;
      for (u64 k = top; k < bottom; ++k) row[k] *= scale;
    }
    if (type != kFloat32) round_floats(row, type, weights, rows.k);
    if (squares) add_squares(row, weights, type, rows.k, squares);
  }
}

void translate(const Rows rows, const u8 (*tables)[16], const u8* which, u8* bytes) {
  const u8* codes = rows.codes;
  const u64 groups = rows.n * rows.k / rows.group_size;
  for (u64 group = 0; group < groups; ++group) {
    const u8* table = tables[which[group]];
    for (u64 k = 0; k < rows.group_size; k += 16, codes += 8, bytes += 16)
      look_up(table, codes, bytes);
  }
}

// Squares are summed in float64, where those of the smallest weights do not vanish.
void add_squares(const float* expected, const void* found, FloatType type, u64 count,
                 double* squares) {
  constexpr u64 kPiece = 1024, kLanes = 16;
  double missed[kLanes] = {}, total[kLanes] = {};
  for (u64 first = 0; first < count; first += kPiece) {
    const u64 size = count - first < kPiece ? count - first : kPiece;
    float wide[kPiece];
    widen_floats(static_cast<const u8*>(found) + first * item_bytes(type), type, wide, size);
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
  for (u64 lane = 0; lane < kLanes; ++lane) squares[0] += missed[lane], squares[1] += total[lane];
}

}  // namespace qconvert::QCONVERT_ISA
