// GGUF: each output is a row of blocks, and a block holds 32 inputs' codes after their scale.
#pragma once
#include "row_reader.h"

namespace qconvert {

template <class Element, u32 BlockBytes>
struct GgufBlocks : RowReader<Element> {
  QCONVERT_INLINE const u8* block(u32 index, u32 n) const {
    return this->bytes() + (u64(n) * (this->op.k / 32) + index) * BlockBytes;
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const { return value_at<kFloat16>(block(g, n), 0); }

  // A block ends in 16 bytes, of which byte j has input j in its low nibble and j + 16 in its high.
  template <class Inputs>
  QCONVERT_INLINE auto nibbles(u32 k, u32 n) const {
    return Inputs::bytes(block(k / 32, n) + BlockBytes - 16, k % 16) >> k % 32 / 16 * 4 & 15;
  }
};

struct Q4_0 : GgufBlocks<Integers, 18> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return nibbles<Inputs>(k, n) - 8;
  }
};

struct Q4_1 : GgufBlocks<Integers, 20> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return nibbles<Inputs>(k, n);
  }
  QCONVERT_INLINE bool has_offsets() const { return true; }
  QCONVERT_INLINE double offset(u32 g, u32 n) const { return value_at<kFloat16>(block(g, n), 1); }
};

// The four bytes after the scale have each input's fifth bit.
struct Q5_0 : GgufBlocks<Integers, 22> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return nibbles<Inputs>(k, n) + Inputs::bits(block(k / 32, n) + 2, k % 32) * 16 - 16;
  }
};

struct Q8_0 : GgufBlocks<Integers, 34> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return (Inputs::bytes(block(k / 32, n) + 2, k % 32) ^ 128) - 128;
  }
};

struct GgufMxfp4 : GgufBlocks<E2M1, 17> {
  template <class Inputs>
  QCONVERT_INLINE auto codes(u32 k, u32 n) const {
    return nibbles<Inputs>(k, n);
  }
  QCONVERT_INLINE double scale(u32 g, u32 n) const { return value_at<kE8M0>(block(g, n), 0); }
};

}  // namespace qconvert
