// GPTQ: each column of qweight is a bit stream along K; each row of qzeros is one along N.
#pragma once
#include "operands.h"

namespace qconvert {

template <u32 Bits>
struct Gptq : Reader {
  enum Variant : u32 { kZeroAsIs, kAddOnePerField, kAddOnePerWord };
  static constexpr u32 kMask = (1u << Bits) - 1;

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u32* top = op.codes + u64(k / 32 * Bits) * op.n + n;
    return stream_field<Bits>(
        i, [&](u32 w) { return load<typename Lanes::Words>(top + u64(w) * op.n); });
  }

  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    const u32* row = zero_words() + u64(g) * (op.n * Bits / 32);
    const u32 ones = op.variant == kAddOnePerWord ? 0xffffffffu / kMask : 0;
    const u32 stored = stream_field<Bits>(n, [&](u32 w) { return row[w] + ones; });
    return (stored + (op.variant == kAddOnePerField)) & kMask;
  }
};

}  // namespace qconvert
