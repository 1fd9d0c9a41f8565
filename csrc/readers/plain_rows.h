// FP8, FP4 and INT8 as their writers store them: a row of codes per output, in order.
#pragma once
#include "row_reader.h"

namespace qconvert {

struct Fp8Rows : RowReader<E4M3> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return Inputs::bytes(bytes() + u64(n) * op.k, k);
  }
};

// The even input is in the low nibble.
struct Fp4Rows : RowReader<E2M1> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return Inputs::nibbles(bytes() + u64(n) * (op.k / 2), k);
  }
};

// Codes and zero points are signed bytes, whatever width they were rounded to.
struct Int8Rows : RowReader<Integers> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return (Inputs::bytes(bytes() + u64(n) * op.k, k) ^ 128) - 128;
  }
  QCONVERT_INLINE bool has_offsets() const { return op.zeros != nullptr; }
  QCONVERT_INLINE double offset(u32 g, u32 n) const {
    return -static_cast<const signed char*>(op.zeros)[scale_index(g, n)] * scale(g, n);
  }
};

// Blackwell's tensor cores take scales in tiles of 128 outputs by 4 groups. Outputs 32 apart share
// a line of 16 bytes.
template <class Rows>
struct Swizzled : Rows {
  QCONVERT_INLINE double scale(u32 g, u32 n) const {
    const Operands& op = this->op;
    const u64 tile = u64(n / 128) * ((op.groups + 3) / 4) + g / 4;
    return value_at(op.scale_type, op.scales, tile * 512 + n % 32 * 16 + n % 128 / 32 * 4 + g % 4);
  }
};

}  // namespace qconvert
