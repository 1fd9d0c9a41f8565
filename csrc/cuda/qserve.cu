// W4A8 as the engine runs it: int8 activations against int8 weights on tensor cores.
// x must hold integers from -128 to 127.
#include "../readers/qserve.h"
#include "gemm.cuh"
using namespace qconvert;

QCONVERT_INLINE void mma_s8(int (&c)[4], uint4 a, u32 b0, u32 b1) {
  asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3])
      : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b0), "r"(b1));
}

QCONVERT_INLINE u32 four_int8(const u16* halves) {
  u32 bytes = 0;
#pragma unroll
  for (u32 i = 0; i < 4; ++i) bytes |= (int(half_to_float(__ldg(halves + i))) & 255u) << 8 * i;
  return bytes;
}

QCONVERT_KERNEL(by_columns) {
  if (op.factors)
    gemm_by_columns<QServePerGroup>(op, x, y);
  else
    gemm_by_columns<QServePerChannel>(op, x, y);
}

QCONVERT_KERNEL(tiled) {
  __shared__ uint4 a_fragments[kSliceRows / 32][32];
  QServePerChannel layout;
  layout.op = op;
  const Slice slice(op, x, y);
  const u32 warp = threadIdx.x / 32, lane = threadIdx.x % 32, c = lane / 4, t = lane % 4;
  const u32 steps = (slice.end - slice.begin) / 32;

  for (u32 step = warp; step < steps; step += kThreads / 32) {
    const u16* upper = slice.x + u64(c) * op.k + slice.begin + step * 32 + 4 * t;
    const u16* lower = upper + u64(8) * op.k;
    a_fragments[step][lane] = make_uint4(four_int8(upper), four_int8(lower), four_int8(upper + 16),
                                         four_int8(lower + 16));
  }
  __syncthreads();

  const u32 left = blockIdx.x * kTileColumns + warp * 64;
  if (left >= op.n) return;
  int sums[8][4] = {}, x_sums[4] = {};
#pragma unroll 4
  for (u32 step = 0; step < steps; ++step) {
    const u32 k = slice.begin + step * 32;
    const uint4 a = a_fragments[step][lane];
    mma_s8(x_sums, a, 0x01010101, 0x01010101);
#pragma unroll
    for (u32 tile = 0; tile < 2; ++tile) {
      const u32 n = left + 32 * tile;
      u32 words[4];
      load_words(words, layout.tile(k, n) + 4 * lane);
      // One word holds the factors of this lane's column in all 4 fragments.
      const u64 group_word = (u64(k / 128) * op.n + n) / 4 + c;
      const u32 factors =
          op.factors ? __ldg(reinterpret_cast<const u32*>(op.factors) + group_word) : 0x01010101;
      const u32 addends = op.factors ? __ldg(layout.zero_words() + group_word) : 0;
#pragma unroll
      for (u32 j = 0; j < 4; ++j) {
        const u32 factor = factors >> 8 * j & 255, addend = __byte_perm(addends, 0, 0x1111 * j);
        const auto weights = [&](u32 word) {
          return __vadd4((word >> j / 2 * 4 & 0x0f0f0f0f) * factor, addend);
        };
        mma_s8(sums[4 * tile + j], a, weights(words[j % 2]), weights(words[2 + j % 2]));
      }
    }
  }

#pragma unroll
  for (u32 j = 0; j < 8; ++j)
#pragma unroll
    for (u32 i = 0; i < 4; ++i) {
      const u32 m = c + i / 2 * 8, n = left + 8 * j + 2 * t + i % 2;
      const double offset = op.factors ? 0 : layout.offset(0, n);
      atomicAdd(slice.y + u64(m) * op.n + n,
                double(layout.scale(0, n)) * sums[j][i] + offset * x_sums[i]);
    }
}
