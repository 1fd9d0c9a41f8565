// Floats narrower than float32, to it and from it. Nothing here branches, so loops over these
// vectorise, and nothing computes with a subnormal float32, which a CPU may be set to flush.
#pragma once
#include "base.h"

namespace qconvert {

// Mirrored by qconvert/support/arrays.py.
enum FloatType : u32 { kFloat16, kBFloat16, kFloat32, kE4M3, kE8M0, kE2M1 };

QCONVERT_INLINE u32 item_bytes(FloatType type) {
  return type == kFloat32 ? 4 : type == kFloat16 || type == kBFloat16 ? 2 : 1;
}

constexpr u32 kSignBit = 0x80000000, kInfinity = 0x7f800000, kNan = 0x7fc00000;

// A sign, an exponent and a fraction, with subnormals. What the top codes mean is left open.
template <u32 ExponentBits, u32 FractionBits>
struct SmallFloat {
  static constexpr u32 kSign = 1u << (ExponentBits + FractionBits);
  static constexpr u32 kShift = 23 - FractionBits;
  static constexpr u32 kRebias = (128 - (1u << (ExponentBits - 1))) << 23;
  static constexpr u32 kSmallestNormal = kRebias + (1u << 23);  // As the bits of a float32.

  // The bits of the float32 that a code without its sign stands for.
  static QCONVERT_INLINE u32 widen(u32 magnitude) {
    const float smallest = bits_to_float(kSmallestNormal - (FractionBits << 23));
    const u32 subnormal = float_to_bits(float(int(magnitude)) * smallest);
    return magnitude >> FractionBits ? (magnitude << kShift) + kRebias : subnormal;
  }

  // The nearest code, ties to even, for the bits of a positive float32. It may be past the last.
  static QCONVERT_INLINE u32 narrow(u32 bits) {
    // Adding this leaves a last place that is worth one subnormal step, and the adder rounds.
    constexpr u32 kRounder = kSmallestNormal + (kShift << 23);
    const u32 subnormal = float_to_bits(bits_to_float(bits) + bits_to_float(kRounder)) - kRounder;
    const u32 just_under_half = (1u << (kShift - 1)) - 1, odd = bits >> kShift & 1;
    return bits < kSmallestNormal ? subnormal : (bits - kRebias + just_under_half + odd) >> kShift;
  }

  static QCONVERT_INLINE float with_sign(u32 bits, u32 code) {
    return bits_to_float(bits | (code & kSign) * (kSignBit / kSign));
  }

  // For the formats without an infinity: too large a value gives the largest, and NaN gives 0.
  static QCONVERT_INLINE u8 saturated(float value, u32 largest) {
    const u32 bits = float_to_bits(value) & ~kSignBit, code = narrow(bits);
    const u32 sign = (float_to_bits(value) >> 31) * kSign;
    return bits > kInfinity ? 0 : (code < largest ? code : largest) | sign;
  }
};

template <FloatType Type>
struct Float;

template <>
struct Float<kFloat32> {
  using Code = float;
  static QCONVERT_INLINE float value(Code code) { return code; }
};

template <>
struct Float<kBFloat16> {
  using Code = u16;
  static QCONVERT_INLINE float value(u32 code) { return bits_to_float(code << 16); }
  static QCONVERT_INLINE Code nearest(float value) {
    const u32 bits = float_to_bits(value), odd = bits >> 16 & 1;
    return ((bits & ~kSignBit) > kInfinity ? bits | kNan : bits + 0x7fff + odd) >> 16;
  }
};

template <>
struct Float<kFloat16> : SmallFloat<5, 10> {
  using Code = u16;
  static constexpr u32 kInfinityCode = 0x7c00, kNanCode = 0x7e00;

  static QCONVERT_INLINE float value(u32 code) {
#ifdef __CUDACC__
    float wide;
    asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(u16(code)));
    return wide;
#else
    const u32 magnitude = code & (kSign - 1);
    return with_sign(widen(magnitude) | (magnitude >= kInfinityCode ? kInfinity : 0), code);
#endif
  }
  static QCONVERT_INLINE Code nearest(float value) {
    const u32 bits = float_to_bits(value) & ~kSignBit, code = narrow(bits);
    const u32 magnitude =
        (code < kInfinityCode ? code : kInfinityCode) | (bits > kInfinity) * kNanCode;
    return magnitude | (float_to_bits(value) >> 31) * kSign;
  }
};

template <>
struct Float<kE4M3> : SmallFloat<4, 3> {
  using Code = u8;
  static constexpr u32 kNanCode = 0x7f;

  static QCONVERT_INLINE float value(u32 code) {
    const u32 magnitude = code & (kSign - 1);
    return with_sign(widen(magnitude) | (magnitude == kNanCode ? kNan : 0), code);
  }
  static QCONVERT_INLINE Code nearest(float value) { return saturated(value, kNanCode - 1); }
};

template <>
struct Float<kE2M1> : SmallFloat<2, 1> {
  using Code = u8;
  static QCONVERT_INLINE float value(u32 code) { return with_sign(widen(code & 7), code); }
  static QCONVERT_INLINE Code nearest(float value) { return saturated(value, 7); }
};

// A bare exponent. Its 0 is 2^-127, and its 255 is NaN.
template <>
struct Float<kE8M0> {
  using Code = u8;
  static QCONVERT_INLINE float value(u32 code) {
    return bits_to_float(code << 23 | (code == 0 || code == 255 ? 1u << 22 : 0));
  }
};

template <FloatType Type>
QCONVERT_INLINE float value_at(const void* values, u64 index) {
  return Float<Type>::value(static_cast<const typename Float<Type>::Code*>(values)[index]);
}

QCONVERT_INLINE float value_at(FloatType type, const void* values, u64 index) {
  if (type == kFloat16) return value_at<kFloat16>(values, index);
  if (type == kBFloat16) return value_at<kBFloat16>(values, index);
  if (type == kFloat32) return value_at<kFloat32>(values, index);
  return type == kE4M3 ? value_at<kE4M3>(values, index) : value_at<kE8M0>(values, index);
}

QCONVERT_INLINE float half_to_float(u16 half) { return Float<kFloat16>::value(half); }

}  // namespace qconvert
