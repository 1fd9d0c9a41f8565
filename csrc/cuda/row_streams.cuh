// Fragments for layouts whose words are runs of rows, at 4 or 8 bits.
#pragma once
#include "gemm.cuh"

namespace qconvert {

// Lane t holds rows 8t to 8t + 7 of 8 columns. A pair is a field from each half of a word.
template <u32 Bits>
struct RowRuns {
  static constexpr u32 kWords = Bits / 4, kPairsPerWord = 16 / Bits;
  u32 words[kWords][8];

  QCONVERT_INLINE u32 pair(u32 j, u32 p) const {
    return words[p / kPairsPerWord][j] >> p % kPairsPerWord * Bits & ((1u << Bits) - 1) * 0x10001;
  }
  static QCONVERT_INLINE u32 row(u32 t, u32 p, u32 h) {
    return 8 * t + (p / kPairsPerWord * 2 + h) * kPairsPerWord + p % kPairsPerWord;
  }
};

// Codes stored output by output: a lane takes its words from each of 8 outputs.
template <u32 Bits>
struct RowStreamFragments : RowRuns<Bits> {
  using RowRuns<Bits>::kWords;

  QCONVERT_INLINE void load(const Reader& layout, u32 k, u32 n, u32 c, u32 t) {
    const u64 row_words = layout.op.k / 8 * kWords;
    const u32* first = layout.op.codes + (n + c) * row_words + (k / 8 + t) * kWords;
#pragma unroll
    for (u32 j = 0; j < 8; ++j)
#pragma unroll
      for (u32 w = 0; w < kWords; ++w) this->words[w][j] = __ldg(first + 8 * j * row_words + w);
  }
  static QCONVERT_INLINE u32 column(u32 j, u32 c) { return 8 * j + c; }
};

}  // namespace qconvert
