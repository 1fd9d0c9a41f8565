// Eight columns at once, as compiler vectors: AVX2, SSE2 or NEON, as the build has it.
#pragma once
#include "common/floats.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace qconvert::QCONVERT_ISA {

struct EightLanes {
  static constexpr u32 kWidth = 8;
  using Words = u32 __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  using Signed = int __attribute__((vector_size(32)));   // x86 converts only signed lanes.
  using Pairs = short __attribute__((vector_size(32)));  // Two to a lane.
  using Doubles = double __attribute__((vector_size(32)));

  static QCONVERT_INLINE Floats to_floats(Words words) {
    return __builtin_convertvector(Signed(words), Floats);
  }
  static QCONVERT_INLINE void store_bytes(u8* to, Floats values) {
    const Signed whole = __builtin_convertvector(values, Signed);
#ifdef __AVX2__
    const __m256i both = __m256i(whole);
    const __m128i pairs =
        _mm_packs_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    store(to, _mm_cvtsi128_si64(_mm_packus_epi16(pairs, pairs)));
#else
    using Bytes = u8 __attribute__((vector_size(8)));
    store(to, __builtin_convertvector(whole, Bytes));
#endif
  }
  template <class Lane>
  static QCONVERT_INLINE Words gather(Lane lane) {
    return Words{lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)};
  }

  template <class Index>
  static QCONVERT_INLINE Floats floats_at(FloatType type, const void* values, Index index) {
    if (type == kFloat32)
      return Floats(gather([&](u32 lane) { return static_cast<const u32*>(values)[index(lane)]; }));
    using Halves = u16 __attribute__((vector_size(16)));
    const auto at = [&](u32 lane) { return static_cast<const u16*>(values)[index(lane)]; };
    const Halves codes = {at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)};
    if (type == kBFloat16) return Floats(__builtin_convertvector(codes, Words) << 16);
#ifdef __AVX2__
    return _mm256_cvtph_ps(__m128i(codes));
#else
    return Floats(gather([&](u32 i) { return float_to_bits(Float<kFloat16>::value(codes[i])); }));
#endif
  }

#ifdef __AVX2__
  static QCONVERT_INLINE void widen(Floats values, Doubles (&halves)[2]) {
    halves[0] = _mm256_cvtps_pd(_mm256_castps256_ps128(values));
    halves[1] = _mm256_cvtps_pd(_mm256_extractf128_ps(values, 1));
  }
  static QCONVERT_INLINE void widen(Signed values, Doubles (&halves)[2]) {
    halves[0] = _mm256_cvtepi32_pd(_mm256_castsi256_si128(__m256i(values)));
    halves[1] = _mm256_cvtepi32_pd(_mm256_extracti128_si256(__m256i(values), 1));
  }

  // Each lane's four unsigned bytes times these four, added up in neighbouring pairs.
  static QCONVERT_INLINE Pairs multiply_bytes(Words bytes, const signed char (&x)[4]) {
    return Pairs(_mm256_maddubs_epi16(__m256i(bytes), _mm256_set1_epi32(load<int>(x))));
  }
  static QCONVERT_INLINE Signed add_pairs(Pairs pairs) {
    return Signed(_mm256_madd_epi16(__m256i(pairs), _mm256_set1_epi16(1)));
  }

  // Word w of the four that `place(lane)` points to, in each lane of words[w].
  template <class Place>
  static QCONVERT_INLINE void four_words(Place place, Words (&words)[4]) {
    const auto both = [&](u32 lane) {
      return _mm256_set_m128i(load<__m128i>(place(lane + 4)), load<__m128i>(place(lane)));
    };
    const __m256i a = both(0), b = both(1), c = both(2), d = both(3);
    const __m256i ab[2] = {_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)};
    const __m256i cd[2] = {_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d)};
    for (u32 i = 0; i < 2; ++i) {
      words[2 * i] = Words(_mm256_unpacklo_epi64(ab[i], cd[i]));
      words[2 * i + 1] = Words(_mm256_unpackhi_epi64(ab[i], cd[i]));
    }
  }
#else
  template <class Values>
  static QCONVERT_INLINE void widen(Values values, Doubles (&halves)[2]) {
    for (u32 lane = 0; lane < 8; ++lane) halves[lane / 4][lane % 4] = values[lane];
  }

  static QCONVERT_INLINE Pairs multiply_bytes(Words bytes, const signed char (&x)[4]) {
    const Pairs inputs = Pairs(Words{} + load<u32>(x));
    const Pairs even = Pairs(Words(inputs) << 8 & 0xff00ff00) >> 8;
    return Pairs(bytes & 0x00ff00ff) * even + (Pairs(bytes) >> 8) * (inputs >> 8);
  }
  static QCONVERT_INLINE Signed add_pairs(Pairs pairs) {
    return (Signed(Words(pairs) << 16) >> 16) + (Signed(pairs) >> 16);
  }

  template <class Place>
  static QCONVERT_INLINE void four_words(Place place, Words (&words)[4]) {
    for (u32 w = 0; w < 4; ++w) words[w] = gather([&](u32 lane) { return place(lane)[w]; });
  }
#endif
};

}  // namespace qconvert::QCONVERT_ISA
