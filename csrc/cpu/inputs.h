// Sixteen neighbouring inputs at once, in 16-bit lanes: the CPU's side of OneInput.
#pragma once
#include "common/base.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace qconvert::QCONVERT_ISA {

struct SixteenInputs {
  using Codes = short __attribute__((vector_size(32)));
  using Sums = int __attribute__((vector_size(32)));
  using Bytes = u8 __attribute__((vector_size(16)));

  template <class Input>
  static QCONVERT_INLINE Codes gather(Input input) {
    Codes codes;
#pragma GCC unroll 16
    for (u32 i = 0; i < 16; ++i) codes[i] = input(i);
    return codes;
  }

  static QCONVERT_INLINE Codes nibbles(const u8* stream, u32 k) {
    const Sums pairs = eight_bytes(stream + k / 2);
    return Codes((pairs | pairs << 12) & 0x000f000f);
  }

  static QCONVERT_INLINE Codes bits(const u8* stream, u32 k) {
    const Codes to_sign_bit = gather([](u32 i) { return 1 << (15 - i); });
    using Unsigned = u16 __attribute__((vector_size(32)));
    return Codes(Unsigned(to_sign_bit) * load<u16>(stream + k / 8) >> 15);
  }

#ifdef __AVX2__
  static QCONVERT_INLINE Codes bytes(const u8* stream, u32 k) {
    return Codes(_mm256_cvtepu8_epi16(load<__m128i>(stream + k)));
  }
  static QCONVERT_INLINE Sums eight_bytes(const u8* stream) {
    return Sums(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(load<i64>(stream))));
  }
  static QCONVERT_INLINE Codes lookup(const u8 (&table)[16], Codes index) {
    const __m256i both_halves = _mm256_broadcastsi128_si256(load<__m128i>(table));
    return Codes(_mm256_shuffle_epi8(both_halves, __m256i(index | short(0x8000))));
  }
  static QCONVERT_INLINE Codes least(Codes a, Codes b) { return a < b ? a : b; }

  // The products, added up in neighbouring pairs.
  static QCONVERT_INLINE Sums dot(Codes a, Codes b) {
    return Sums(_mm256_madd_epi16(__m256i(a), __m256i(b)));
  }
#else
  static QCONVERT_INLINE Codes bytes(const u8* stream, u32 k) {
    return __builtin_convertvector(load<Bytes>(stream + k), Codes);
  }
  static QCONVERT_INLINE Sums eight_bytes(const u8* stream) {
    using Eight = u8 __attribute__((vector_size(8)));
    return __builtin_convertvector(load<Eight>(stream), Sums);
  }
  static QCONVERT_INLINE Codes lookup(const u8 (&table)[16], Codes index) {
    return gather([&](u32 i) { return table[index[i]]; });
  }
  static QCONVERT_INLINE Codes least(Codes a, Codes b) { return b + ((a - b) & (a - b) >> 15); }

  static QCONVERT_INLINE Sums dot(Codes a, Codes b) {
    const auto even = [](Codes codes) { return Sums(codes) << 16 >> 16; };
    return even(a) * even(b) + (Sums(a) >> 16) * (Sums(b) >> 16);
  }
#endif

  // Within each half: the sums of a's neighbouring lanes, and then those of b's.
  static QCONVERT_INLINE Sums add_pairs(Sums a, Sums b) {
#ifdef __AVX2__
    return Sums(_mm256_hadd_epi32(__m256i(a), __m256i(b)));
#else
    return Sums{a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]} +
           Sums{a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7]};
#endif
  }
};

}  // namespace qconvert::QCONVERT_ISA
