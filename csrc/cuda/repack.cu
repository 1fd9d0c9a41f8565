// Repacking between any two patterns. qconvert/packing/gpu_repack.py builds the tables.
#include "../common/base.h"
using namespace qconvert;

// Offsets are in words. A block moves one tile: each thread loads 32 words, trades index bits
// between them (see cpu/permute.cpp), and shared memory puts the words in the target's order.
struct Program {
  u32 load[8], stage[32], fetch[32], store[32];  // Per word of a thread; `load` per four.
  u32 thread_load[8], thread_stage[8], thread_fetch[8], thread_store[8];  // Per thread-index bit.
  u32 chains[5];  // Per register bit, up to 8 exchanges: log2(distance) + 1 in each nibble.
};

extern "C" __global__ void __launch_bounds__(256, 3)
    permute(const u32* __restrict__ source, u32* __restrict__ target,
            const i64* __restrict__ source_tiles, const i64* __restrict__ target_tiles,
            const __grid_constant__ Program program) {
  __shared__ u32 tile[256 * 32];
  u32 load = 0, stage = 0, fetch = 0, store = 0;
#pragma unroll
  for (u32 bit = 0; bit < 8; ++bit)
    if (threadIdx.x >> bit & 1) {
      load += program.thread_load[bit], store += program.thread_store[bit];
      // Shared addresses combine by XOR, which lets the tables spread both sides over all banks.
      stage ^= program.thread_stage[bit], fetch ^= program.thread_fetch[bit];
    }
  source += source_tiles[blockIdx.x] + load;
  target += target_tiles[blockIdx.x] + store;

  u32 words[32];
#pragma unroll
  for (u32 i = 0; i < 8; ++i) {
    const uint4 v = __ldg(reinterpret_cast<const uint4*>(source + program.load[i]));
    words[4 * i] = v.x, words[4 * i + 1] = v.y, words[4 * i + 2] = v.z, words[4 * i + 3] = v.w;
  }

#pragma unroll
  for (u32 bit = 0; bit < 5; ++bit)
    for (u32 chain = program.chains[bit]; chain; chain >>= 4) {
      const u32 distance = 1u << (chain % 16 - 1);
      const u32 lower = distance == 2   ? 0x33333333
                        : distance == 4 ? 0x0f0f0f0f
                        : distance == 8 ? 0x00ff00ff
                                        : 0x0000ffff;
#pragma unroll
      for (u32 i = 0; i < 32; ++i)
        if (!(i >> bit & 1)) {
          const u32 a = words[i], b = words[i | 1 << bit];
          words[i] = (a & lower) | (b << distance & ~lower);
          words[i | 1 << bit] = (a >> distance & lower) | (b & ~lower);
        }
    }

#pragma unroll
  for (u32 i = 0; i < 32; ++i) tile[stage ^ program.stage[i]] = words[i];
  __syncthreads();
#pragma unroll
  for (u32 i = 0; i < 32; ++i) target[program.store[i]] = tile[fetch ^ program.fetch[i]];
}

// Field (r, c) starts at bit rows[r] + cols[c]; see Fields in cpu/engine.h.
struct View {
  u32* words;
  const i64* rows;
  const i64* cols;
  i64 bits, next_word;
};

// Any width and shape, a field per thread. The target starts as zeros.
extern "C" __global__ void transcode(const View source, const View target, u32 rows, u32 cols) {
  const u64 index = u64(blockIdx.x) * blockDim.x + threadIdx.x;
  if (index >= u64(rows) * cols) return;
  const u32 r = index / cols, c = index % cols;

  const u64 from = source.rows[r] + source.cols[c];
  u32 value = source.words[from / 32] >> from % 32;
  if (from % 32 + source.bits > 32)
    value |= source.words[from / 32 + source.next_word] << (32 - from % 32);
  value &= (1u << min(source.bits, target.bits)) - 1;

  const u64 to = target.rows[r] + target.cols[c];
  atomicOr(target.words + to / 32, value << to % 32);
  if (to % 32 + target.bits > 32)
    atomicOr(target.words + to / 32 + target.next_word, value >> (32 - to % 32));
}
