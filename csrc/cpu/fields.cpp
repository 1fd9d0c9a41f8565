// The general path: move any selection of fields, of any width, between packed words and bytes.
#include "cpu/engine.h"

namespace qconvert::QCONVERT_ISA {
namespace {

// Blocks keep both sides in cache whichever axis the layout stores first.
constexpr u32 kBlockRows = 32, kBlockCols = 64;

template <class Visit>
void for_each_field(const Fields f, Visit visit) {
  for (u32 top = 0; top < f.row_count; top += kBlockRows) {
    const u32 bottom = top + kBlockRows < f.row_count ? top + kBlockRows : f.row_count;
    for (u32 left = 0; left < f.col_count; left += kBlockCols) {
      const u32 right = left + kBlockCols < f.col_count ? left + kBlockCols : f.col_count;
      for (u32 r = top; r < bottom; ++r) {
        const u64 row_bit = f.rows[r], row_index = u64(r) * f.col_count;
#pragma GCC unroll 4
        for (u64 c = left; c < right; ++c) {
          const u64 bit = row_bit + f.cols[c];
          visit(f.words + bit / 32, u32(bit % 32), row_index + c);
        }
      }
    }
  }
}

}  // namespace

void read_fields(const Fields& fields, u8* values) {
  const u32 bits = fields.bits, mask = (1u << bits) - 1;
  for_each_field(fields, [=, next = fields.next_word](const u32* word, u32 shift, u64 index) {
    u32 value = *word >> shift;
    if (shift + bits > 32) value |= word[next] << (32 - shift);
    values[index] = value & mask;
  });
}

void write_fields(const Fields& fields, const u8* values) {
  const u32 bits = fields.bits, mask = (1u << bits) - 1;
  for_each_field(fields, [=, next = fields.next_word](u32* word, u32 shift, u64 index) {
    const u32 value = values[index] & mask;
    *word = (*word & ~(mask << shift)) | value << shift;
    if (shift + bits > 32)
      word[next] = (word[next] & ~(mask >> (32 - shift))) | value >> (32 - shift);
  });
}

}  // namespace qconvert::QCONVERT_ISA
