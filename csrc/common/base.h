// Shared by the CPU engine and NVRTC, which has no standard headers.
#pragma once

#ifdef __CUDACC__
#define QCONVERT_INLINE __device__ __forceinline__
#else
#define QCONVERT_INLINE inline __attribute__((always_inline))
#endif

namespace qconvert {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
using i64 = long long;

// Vectors move to and from memory only through these two, since a cast pointer promises the
// vector's own alignment. An aligned() attribute is no cure: clang drops it from an alias.
template <class Value>
QCONVERT_INLINE Value load(const void* from) {
#ifdef __CUDACC__
  return *static_cast<const Value*>(from);  // GPU code loads scalars, at their own alignment.
#else
  Value value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
#endif
}

template <class Value>
QCONVERT_INLINE void store(void* to, Value value) {
#ifdef __CUDACC__
  *static_cast<Value*>(to) = value;
#else
  __builtin_memcpy(to, &value, sizeof value);
#endif
}

QCONVERT_INLINE float bits_to_float(u32 bits) {
#ifdef __CUDACC__
  return __uint_as_float(bits);
#else
  return load<float>(&bits);
#endif
}

QCONVERT_INLINE u32 float_to_bits(float value) {
#ifdef __CUDACC__
  return __float_as_uint(value);
#else
  return load<u32>(&value);
#endif
}

// Rounded to float, even where an addition follows that the compiler could fuse with it.
QCONVERT_INLINE float rounded_product(float left, float right) {
#ifdef __CUDACC__
  return __fmul_rn(left, right);  // The assembler fuses across a volatile.
#else
  const volatile float product = left * right;
  return product;
#endif
}

// Code written over Lanes handles one column on a GPU thread, and eight on the CPU.
struct OneLane {
  static constexpr u32 kWidth = 1;
  using Words = u32;
  using Floats = float;
  static QCONVERT_INLINE Floats to_floats(Words words) { return float(words); }
  static QCONVERT_INLINE void store_bytes(u8* to, Floats values) { *to = u8(int(values)); }
  template <class Lane>
  static QCONVERT_INLINE Words gather(Lane lane) {
    return lane(0);
  }
};

}  // namespace qconvert
