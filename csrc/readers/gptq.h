// GPTQ: each column of qweight is a bit stream along K; each row of qzeros is one along N.
#pragma once
#include "operands.h"

namespace qconvert {

template <u32 Bits>
struct Gptq : Reader {
  // How version 1's "zero point minus 1" is undone. Any other `variant` is the width in bits of
  // the words from which all the ones were subtracted at once, with borrows between fields.
  enum Variant : u32 { kZeroAsIs, kAddOnePerField };
  static constexpr u32 kBits = Bits, kMask = (1u << Bits) - 1;
  static constexpr u32 kTileColumns = Bits == 4 || Bits == 8 ? 8 : 0;

  static QCONVERT_INLINE u32 row_of(u32 word, u32 nibble) {
    return (word * 32 + nibble * 4) / Bits;
  }

  template <class Lanes, class Words>
  QCONVERT_INLINE void words(u32 k, u32 n, Words (&out)[1][4]) const {
    const u32* top = op.codes + u64(k * Bits / 32) * op.n + n;
    for (u32 w = 0; w < 4; ++w) out[0][w] = load<Words>(top + u64(w) * op.n);
  }

  template <class Lanes>
  QCONVERT_INLINE auto codes(u32 k, u32 i, u32 n) const {
    const u32* top = op.codes + u64(k / 32 * Bits) * op.n + n;
    return stream_field<Bits>(
        i, [&](u32 w) { return load<typename Lanes::Words>(top + u64(w) * op.n); });
  }

  QCONVERT_INLINE u32 zero(u32 g, u32 n) const {
    const u32* row = zero_words() + u64(g) * (op.n * Bits / 32);
    const auto field = [&](u32 i) { return stream_field<Bits>(i, [&](u32 w) { return row[w]; }); };
    if (op.variant == kZeroAsIs) return field(n);
    if (op.variant == kAddOnePerField) return (field(n) + 1) & kMask;
    // Adds the ones back as on paper, from the word's lowest field up to this one.
    u32 sum = 0;
    for (u32 i = n - n % (op.variant / Bits); i <= n; ++i) sum = field(i) + 1 + (sum >> Bits);
    return sum & kMask;
  }
};

}  // namespace qconvert
