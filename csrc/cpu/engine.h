// The CPU engine's entry points, once per instruction set.
//
// Its sources use no standard-library template: the linker would merge the builds of one, and
// could hand AVX2 code to the portable path.
#pragma once
#include "common/encode.h"
#include "readers/operands.h"

namespace qconvert {

// A matrix of small integers inside packed words: field (r, c) starts at bit rows[r] + cols[c].
struct Fields {
  u32* words;
  const i64* rows;
  const i64* cols;
  u32 row_count, col_count, bits;
  i64 next_word;  // How many words further on a field continues when it crosses a word's end.
};

struct Dequantization {
  const u8 *codes, *zeros;  // [K, N] and [G, N]
  const float* scales;
  const int* row_groups;
  float* weights;
  u64 k, n;
};

// Packed codes with a row of whole bytes per output. As floats, they are E2M1 or E4M3 by width.
struct Rows {
  u8* codes;
  u64 n, k, bits, group_size;
};

// A matrix whose steps, in bytes, need not be multiples of its items' size.
struct Strided {
  u8* data;
  i64 row_step, column_step;
};

constexpr u32 kVectorBytes = 32;

// One sweep over a tile, 8 vectors at a time. Built by qconvert/packing/cpu_repack.py.
struct Sweep {
  const i64* from;  // Byte offsets: 8 for the vectors of a batch, then one for each batch.
  const i64* to;
  u32 batches;
  u8 chains[3][16];  // Per register bit, the bit distances to exchange it with; 0 ends the list.
};

struct Tile {
  const u8* source;
  const u8* next_source;
  const i64* lines;  // The offset of each cache line of a source tile.
  u8* target;
  u8* scratch;
  bool bypass_cache;
};

#define QCONVERT_DECLARE_ENGINE(isa)                                                              \
  namespace isa {                                                                                 \
  void read_fields(const Fields& fields, u8* values);                                             \
  void write_fields(const Fields& fields, const u8* values);                                      \
  void narrow_fields(const u8* values, u32 bits, u8* packed, u64 count);                          \
  void dequantize(Dequantization job);                                                            \
  void encode(const Encoding& job);                                                               \
  void permute_tile(const Tile& tile, const Sweep* sweeps, u32 sweep_count);                      \
  /* y[2, N] += x[2, K] @ W. `order` lists the rows group by group. False: no such kernel. */     \
  bool gemm(const char* kernel, const Operands& op, const u32* order, const float* x, double* y); \
  /* y[rows, N] += x[rows, K] @ W, for an even number of rows. False: no such row reader. */      \
  bool row_gemm(const char* kernel, const Operands& op, const float* x, u32 rows, double* y);     \
  void round_floats(const float* values, FloatType type, void* codes, u64 count);                 \
  void widen_floats(const void* codes, FloatType type, float* values, u64 count);                 \
  void dequantize_rows(Rows rows, const float* scales, FloatType type, u8* weights,               \
                       double* squares);                                                          \
  /* Under whichever of `count` candidates [count, N, G] serves each group best. */               \
  void encode_rows(Rows rows, const float* weights, const float* candidates, u32 count,           \
                   u8* choices);                                                                  \
  /* Each 4-bit code becomes a byte of the table that `which` names for its group. */             \
  void translate(Rows rows, const u8 (*tables)[16], const u8* which, u8* bytes);                  \
  /* Codes end each block: 4-bit ones come packed as it has them, and others a byte each. */      \
  void fill_blocks(const u8* codes, u32 bits, u8* blocks, u64 block_bytes, u64 count);            \
  void copy_matrix(Strided from, Strided to, u64 rows, u64 columns, u64 item_bytes);              \
  /* Adds the squares of found - expected to squares[0], and of expected to squares[1]. */        \
  void add_squares(const float* expected, const void* found, FloatType type, u64 count,           \
                   double* squares);                                                              \
  }

QCONVERT_DECLARE_ENGINE(portable)
QCONVERT_DECLARE_ENGINE(avx2)

}  // namespace qconvert
