// Copies a matrix between any two strides, and a transpose at close to the speed of a plain copy.
#include <cstring>
#include <utility>

#include "cpu/engine.h"

namespace qconvert::QCONVERT_ISA {
namespace {

constexpr u64 kCacheLine = 64;

template <class Item>
struct Square {
  static constexpr u64 kSide = 16 / sizeof(Item);
  typedef Item Line __attribute__((vector_size(16)));

  // Compilers turn this into one unpack or zip instruction.
  template <u64 kHalf, u64... kLane>
  static Line interleave(Line a, Line b, std::integer_sequence<u64, kLane...>) {
    return Line{(kLane % 2 ? b : a)[kHalf * kSide / 2 + kLane / 2]...};
  }

  // Each round moves one bit from the index of a line to that of a lane.
  static void transpose(const u8* from, i64 from_step, u8* to, i64 to_step) {
    constexpr auto kLanes = std::make_integer_sequence<u64, kSide>();
    Line lines[kSide], next[kSide];
#pragma GCC unroll 16
    for (u64 i = 0; i < kSide; ++i) lines[i] = load<Line>(from + i64(i) * from_step);
#pragma GCC unroll 4
    for (u64 round = 1; round < kSide; round *= 2) {
#pragma GCC unroll 8
      for (u64 i = 0; i < kSide / 2; ++i) {
        next[2 * i] = interleave<0>(lines[i], lines[i + kSide / 2], kLanes);
        next[2 * i + 1] = interleave<1>(lines[i], lines[i + kSide / 2], kLanes);
      }
#pragma GCC unroll 16
      for (u64 i = 0; i < kSide; ++i) lines[i] = next[i];
    }
#pragma GCC unroll 16
    for (u64 i = 0; i < kSide; ++i) store(to + i64(i) * to_step, lines[i]);
  }
};

Strided at(const Strided matrix, i64 row, i64 column) {
  u8* start = matrix.data + row * matrix.row_step + column * matrix.column_step;
  return {start, matrix.row_step, matrix.column_step};
}

// A few columns at a time, so that both sides' cache lines are used up while they are near.
template <class Item>
void copy_items(const Strided from, const Strided to, u64 rows, u64 columns) {
  constexpr u64 kTile = 8;
  for (u64 left = 0; left < columns; left += kTile) {
    const u64 width = columns - left < kTile ? columns - left : kTile;
    for (u64 row = 0; row < rows; ++row) {
      const u8* source = from.data + row * from.row_step + left * from.column_step;
      u8* target = to.data + row * to.row_step + left * to.column_step;
#pragma GCC unroll 8
      for (u64 i = 0; i < width; ++i)
        store(target + i * to.column_step, load<Item>(source + i * from.column_step));
    }
  }
}

// A tile is a cache line wide each way, and is gathered first. Rows that are a power of two apart
// share a set of the cache, and would evict each other while half written.
template <class Item>
void transpose_tile(const Strided from, const Strided to) {
  constexpr u64 kSide = Square<Item>::kSide, kTile = kCacheLine / sizeof(Item);
  alignas(kCacheLine) u8 tile[kTile][kCacheLine];
  for (u64 column = 0; column < kTile; column += kSide)
    for (u64 row = 0; row < kTile; row += kSide)
      Square<Item>::transpose(at(from, row, column).data, from.column_step,
                              &tile[row][column * sizeof(Item)], kCacheLine);
  for (u64 row = 0; row < kTile; ++row) std::memcpy(at(to, row, 0).data, tile[row], kCacheLine);
}

template <class Item>
void copy(const Strided from, const Strided to, u64 rows, u64 columns) {
  if (from.row_step != sizeof(Item) || to.column_step != sizeof(Item))
    return copy_items<Item>(from, to, rows, columns);
  constexpr u64 kTile = kCacheLine / sizeof(Item);
  const u64 height = rows / kTile * kTile, width = columns / kTile * kTile;
  for (u64 top = 0; top < height; top += kTile)
    for (u64 left = 0; left < width; left += kTile)
      transpose_tile<Item>(at(from, top, left), at(to, top, left));
  copy_items<Item>(at(from, 0, width), at(to, 0, width), height, columns - width);
  copy_items<Item>(at(from, height, 0), at(to, height, 0), rows - height, columns);
}

}  // namespace

void copy_matrix(Strided from, Strided to, u64 rows, u64 columns, u64 item_bytes) {
  if (item_bytes == 1) copy<u8>(from, to, rows, columns);
  if (item_bytes == 2) copy<u16>(from, to, rows, columns);
  if (item_bytes == 4) copy<u32>(from, to, rows, columns);
}

}  // namespace qconvert::QCONVERT_ISA
