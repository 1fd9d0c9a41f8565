// The general path: move any selection of fields, of any width, between packed words and bytes.
// Three common arrangements of the columns get loops that the compiler can vectorise.
#include "cpu/engine.h"

namespace qconvert::QCONVERT_ISA {
namespace {

struct Reading {
  u8* values;

  template <bool Straddles>
  QCONVERT_INLINE void field(const u32* word, i64 next, u32 shift, u32 mask, u64 index) const {
    const u32 rest = Straddles ? word[next] << (32 - shift) : 0;
    values[index] = (*word >> shift | rest) & mask;
  }
  template <u32 Bits>
  QCONVERT_INLINE void byte(const u8* packed, u64 index) const {
    const u8 fields = *packed;
    for (u32 i = 0; i < 8 / Bits; ++i) values[index + i] = fields >> i * Bits & ((1 << Bits) - 1);
  }
};

struct Writing {
  const u8* values;

  template <bool Straddles>
  QCONVERT_INLINE void field(u32* word, i64 next, u32 shift, u32 mask, u64 index) const {
    const u32 value = values[index] & mask;
    *word = (*word & ~(mask << shift)) | value << shift;
    if (Straddles) word[next] = (word[next] & ~(mask >> (32 - shift))) | value >> (32 - shift);
  }
  template <u32 Bits>
  QCONVERT_INLINE void byte(u8* packed, u64 index) const {
    u8 fields = 0;
    for (u32 i = 0; i < 8 / Bits; ++i)
      fields |= (values[index + i] & ((1 << Bits) - 1)) << i * Bits;
    *packed = fields;
  }
};

bool columns_step_by(const Fields& f, i64 bits) {
  for (u32 c = 1; c < f.col_count; ++c)
    if (f.cols[c] != f.cols[c - 1] + bits) return false;
  return true;
}

bool all_multiples(const i64* offsets, u32 count, i64 power_of_two) {
  i64 any = 0;
  for (u32 i = 0; i < count; ++i) any |= offsets[i];
  return any % power_of_two == 0;
}

// Each row is a run of whole bytes.
template <u32 Bits, class Move>
void move_runs(const Fields f, const Move move) {
  for (u32 r = 0; r < f.row_count; ++r) {
    u8* packed = reinterpret_cast<u8*>(f.words) + (f.rows[r] + f.cols[0]) / 8;
    const u64 first = u64(r) * f.col_count, bytes = f.col_count * Bits / 8;
#pragma GCC ivdep
    for (u64 b = 0; b < bytes; ++b) move.template byte<Bits>(packed + b, first + b * (8 / Bits));
  }
}

// Each row sits at one shift, in the words that `word_of(c)` picks.
template <class Move, class WordOf>
void move_at_one_shift(const Fields f, const Move move, WordOf word_of) {
  const u32 mask = (1u << f.bits) - 1;
  const u64 count = f.col_count;
  for (u32 r = 0; r < f.row_count; ++r) {
    u32* words = f.words + f.rows[r] / 32;
    const u32 shift = f.rows[r] % 32;
    if (shift + f.bits > 32) {
#pragma GCC ivdep
      for (u64 c = 0; c < count; ++c)
        move.template field<true>(words + word_of(c), f.next_word, shift, mask, r * count + c);
    } else {
#pragma GCC ivdep
      for (u64 c = 0; c < count; ++c)
        move.template field<false>(words + word_of(c), 0, shift, mask, r * count + c);
    }
  }
}

// Blocks keep both sides in cache whichever axis the layout stores first.
template <class Move>
void move_anywhere(const Fields f, const Move move) {
  constexpr u32 kBlockRows = 8, kBlockCols = 64;
  const u32 mask = (1u << f.bits) - 1;
  for (u32 top = 0; top < f.row_count; top += kBlockRows)
    for (u32 left = 0; left < f.col_count; left += kBlockCols)
      for (u32 c = left; c < left + kBlockCols && c < f.col_count; ++c)
        for (u32 r = top; r < top + kBlockRows && r < f.row_count; ++r) {
          const u64 bit = f.rows[r] + f.cols[c], index = u64(r) * f.col_count + c;
          if (bit % 32 + f.bits > 32)
            move.template field<true>(f.words + bit / 32, f.next_word, bit % 32, mask, index);
          else
            move.template field<false>(f.words + bit / 32, 0, bit % 32, mask, index);
        }
}

template <class Move>
void move_fields(const Fields& f, const Move move) {
  if (f.col_count == 0) return;
  if (columns_step_by(f, f.bits) && f.col_count * f.bits % 8 == 0 && f.cols[0] % 8 == 0 &&
      all_multiples(f.rows, f.row_count, 8)) {
    if (f.bits == 2) return move_runs<2>(f, move);
    if (f.bits == 4) return move_runs<4>(f, move);
    if (f.bits == 8) return move_runs<8>(f, move);
  }
  if (!all_multiples(f.cols, f.col_count, 32)) return move_anywhere(f, move);
  if (columns_step_by(f, 32))
    return move_at_one_shift(f, move, [first = u64(f.cols[0]) / 32](u64 c) { return first + c; });
  move_at_one_shift(f, move, [cols = f.cols](u64 c) { return u64(cols[c]) / 32; });
}

// Where the rows fill whole words down each column, those are stored without being read.
template <u32 Bits>
bool write_words(const Fields f, const u8* values) {
  constexpr u32 kRows = 32 / Bits;
  bool fits = f.bits == Bits && f.col_count && f.row_count % kRows == 0 && f.cols[0] % 32 == 0;
  for (u32 r = 0; r < f.row_count; ++r)
    fits &= f.rows[r] == f.rows[r - r % kRows] / 32 * 32 + r % kRows * Bits;
  if (!fits || !columns_step_by(f, 32)) return false;
  const u64 count = f.col_count;
  for (u32 r = 0; r < f.row_count; r += kRows, values += kRows * count) {
    u32* __restrict words = f.words + (f.rows[r] + f.cols[0]) / 32;
    for (u64 c = 0; c < count; ++c) {
      u32 word = 0;
      for (u32 i = 0; i < kRows; ++i)
        word |= (values[i * count + c] & ((1u << Bits) - 1)) << i * Bits;
      words[c] = word;
    }
  }
  return true;
}

}  // namespace

void read_fields(const Fields& fields, u8* values) { move_fields(fields, Reading{values}); }

void write_fields(const Fields& fields, const u8* values) {
  if (!(fields.bits == 8 ? write_words<8>(fields, values) : write_words<4>(fields, values)))
    move_fields(fields, Writing{values});
}

// Neighbours are joined three times over: bytes into pairs, those into fours, and those into eight.
void narrow_fields(const u8* values, u32 bits, u8* packed, u64 count) {
  const u64 bytes = count / 8 * bits;
  for (u64 at = 0; at < bytes; at += bits, values += 8) {
    u64 eight = load<u64>(values) & 0x0101010101010101 * ((1u << bits) - 1);
    eight = (eight & 0x00FF00FF00FF00FF) | (eight & 0xFF00FF00FF00FF00) >> (8 - bits);
    eight = (eight & 0x0000FFFF0000FFFF) | (eight & 0xFFFF0000FFFF0000) >> (16 - 2 * bits);
    eight = (eight & 0x00000000FFFFFFFF) | (eight & 0xFFFFFFFF00000000) >> (32 - 4 * bits);
    if (at + 8 <= bytes)
      store(packed + at, eight);  // The next eight overwrite what is too much.
    else
      __builtin_memcpy(packed + at, &eight, bits);
  }
}

void dequantize(const Dequantization job) {
  for (u64 k = 0; k < job.k; ++k) {
    const u64 row = k * job.n, group = job.row_groups[k] * job.n;
#pragma GCC ivdep
    for (u64 n = 0; n < job.n; ++n)
      job.weights[row + n] =
          float(job.codes[row + n] - job.zeros[group + n]) * job.scales[group + n];
  }
}

}  // namespace qconvert::QCONVERT_ISA
