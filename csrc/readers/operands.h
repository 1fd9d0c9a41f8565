// What every GEMM receives, and what its reader is made of.
//
// A reader says where one layout keeps a code, a zero point and a scale. Readers are written by
// hand and never derived from the layout's pattern, so that a wrong pattern cannot confirm itself.
#pragma once
#include "../common/floats.h"

namespace qconvert {

// Mirrored by qconvert/verifier/gemm.py.
struct Operands {
  const u32* codes;
  const void* scales;
  const void* zeros;  // Null when the layout stores none.
  const int* g_idx;   // Null when groups are runs of group_size rows.
  const u8* factors;  // The integer half of two-level scales.
  u32 k, n, bits, group_size, groups;
  u32 block_columns;  // Outputs that share a scale. Only row readers have more than 1.
  FloatType scale_type;
  u32 variant;  // Its meaning belongs to the reader.
};

// Activations up to 127 times codes up to 255, summed over this many rows, stay exact in float32.
constexpr u32 kExactRun = 128;

// The field at position `i` of a bit stream whose words `word(w)` returns.
template <u32 Bits, class Word>
QCONVERT_INLINE auto stream_field(u32 i, Word word) {
  const u32 index = i * Bits / 32, shift = i * Bits % 32;
  auto value = word(index) >> shift;
  if (32 % Bits != 0 && shift + Bits > 32) value |= word(index + 1) << (32 - shift);
  return value & ((1u << Bits) - 1);
}

// A weight is (code - zero) * scale + offset. Each reader adds `zero(g, n)` and `codes`.
// `codes<Lanes>(k, i, n)` gives row k + i for as many columns as Lanes is wide. `k` is a multiple
// of kStep and `i` is below it, so that an unrolled loop over `i` loads each word once.
//
// A reader with kTileColumns also has `words<Lanes>(k, n, out)`, for the CPU's fast loop. It gives
// four whole words of each column, from row k on: `column_of` says whose they are, and `row_of`
// which row a nibble belongs to. Its scales, and any offsets in `zeros`, lie at `scale_index`.
struct Reader {
  static constexpr u32 kStep = 32;
  static constexpr u32 kBlockColumns = 2048;  // Columns that the CPU walks down together.
  static constexpr u32 kTileColumns = 0;
  static constexpr bool kHasOffset = false, kByRows = false;

  static QCONVERT_INLINE u32 column_of(u32 vector, u32 lane) { return vector * 8 + lane; }

  Operands op;

  QCONVERT_INLINE float offset(u32, u32) const { return 0; }
  QCONVERT_INLINE const u32* zero_words() const { return static_cast<const u32*>(op.zeros); }
  QCONVERT_INLINE float float_at(const void* values, u64 index) const {
    return value_at(op.scale_type, values, index);
  }
  QCONVERT_INLINE u64 scale_index(u32 g, u32 n) const { return u64(g) * op.n + n; }
  QCONVERT_INLINE float scale(u32 g, u32 n) const { return float_at(op.scales, scale_index(g, n)); }
};

}  // namespace qconvert
