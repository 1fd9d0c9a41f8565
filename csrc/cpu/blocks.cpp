// Fills GGUF's blocks, which keep a few bytes of scales before each 32 codes.
#include "cpu/engine.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace qconvert::QCONVERT_ISA {
namespace {

using Bytes = u8 __attribute__((vector_size(16)));

u32 fifth_bits(const u8* codes) {
#ifdef __AVX2__
  return _mm256_movemask_epi8(_mm256_slli_epi16(load<__m256i>(codes), 3));
#else
  u32 bits = 0;
  for (u32 word = 0; word < 4; ++word) {
    const u64 spread = load<u64>(codes + 8 * word) >> 4 & 0x0101010101010101;
    bits |= u32(spread * 0x0102040810204080 >> 56) << 8 * word;  // Gathers them in the top byte.
  }
  return bits;
#endif
}

}  // namespace

void fill_blocks(const u8* codes, u32 bits, u8* blocks, u64 block_bytes, u64 count) {
  u8* end = blocks + block_bytes;
  for (u64 block = 0; block < count; ++block, end += block_bytes) {
    if (bits == 4) {
      store(end - 16, load<Bytes>(codes + 16 * block));
      continue;
    }
    const Bytes first = load<Bytes>(codes + 32 * block),
                last = load<Bytes>(codes + 32 * block + 16);
    if (bits == 5) {
      store(end - 20, fifth_bits(codes + 32 * block));
      store(end - 16, (first & 15) | last << 4);
    } else {
      store(end - 32, first ^ 128);
      store(end - 16, last ^ 128);
    }
  }
}

}  // namespace qconvert::QCONVERT_ISA
