// An array that starts as zeros and frees itself. engine.h says why this is no std::vector.
#pragma once
#include "common/base.h"

namespace qconvert::QCONVERT_ISA {

template <class T>
struct Zeroed {
  T* const data;

  explicit Zeroed(u64 count) : data(new T[count]()) {}
  Zeroed(const Zeroed&) = delete;
  ~Zeroed() { delete[] data; }
  T& operator[](u64 index) const { return data[index]; }
};

}  // namespace qconvert::QCONVERT_ISA
