// The fast path: permute the index bits of a tile without unpacking it.
//
// One operation does all the work. Exchanging two vectors at distance d swaps the upper d bits of
// every 2d in the first with the lower d bits in the second, which trades an index bit inside the
// vectors for the one that tells them apart.
#include "cpu/engine.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace qconvert::QCONVERT_ISA {
namespace {

using Vector = u64 __attribute__((vector_size(kVectorBytes)));

template <u32 RegisterBit, class Exchange>
QCONVERT_INLINE void for_each_pair(Vector (&v)[8], Exchange exchange) {
#pragma GCC unroll 8
  for (u32 i = 0; i < 8; ++i)
    if (!(i & RegisterBit)) exchange(v[i], v[i | RegisterBit]);
}

template <u32 RegisterBit>
QCONVERT_INLINE void run_chain(Vector (&v)[8], const u8* distances) {
  static constexpr u64 kLowerHalves[] = {0x5555555555555555, 0x3333333333333333,
                                         0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                         0x0000ffff0000ffff, 0x00000000ffffffff};
  for (; *distances; ++distances) {
    const u64 distance = *distances;
    if (distance == 128) {
      for_each_pair<RegisterBit>(v, [](Vector& a, Vector& b) {
        const Vector low = {a[0], a[1], b[0], b[1]};
        b = Vector{a[2], a[3], b[2], b[3]};
        a = low;
      });
    } else if (distance == 64) {
      for_each_pair<RegisterBit>(v, [](Vector& a, Vector& b) {
        const Vector low = {a[0], b[0], a[2], b[2]};
        b = Vector{a[1], b[1], a[3], b[3]};
        a = low;
      });
    } else {
      const u64 mask = kLowerHalves[__builtin_ctzll(distance)];
      for_each_pair<RegisterBit>(v, [=](Vector& a, Vector& b) {
        const Vector difference = ((a >> distance) ^ b) & mask;
        b ^= difference;
        a ^= difference << distance;
      });
    }
  }
}

template <bool BypassCache>
QCONVERT_INLINE void put(u8* address, Vector value) {
#ifdef __AVX2__
  if (BypassCache) return _mm256_stream_si256(reinterpret_cast<__m256i*>(address), __m256i(value));
#endif
  store(address, value);
}

// The source is too scattered for the hardware to predict, so the work on one tile is spread with
// prefetches of the next.
struct Prefetch {
  const u8* tile;
  const i64 *line, *end;
  u32 lines_per_batch;

  QCONVERT_INLINE void step() {
    for (u32 i = 0; i < lines_per_batch && line < end; ++i)
      __builtin_prefetch(tile + *line++, 0, 2);
  }
};

template <bool BypassCache>
Prefetch run_sweep(const Sweep sweep, const u8* from, u8* to, Prefetch ahead) {
  for (u32 batch = 0; batch < sweep.batches; ++batch) {
    ahead.step();
    Vector v[8];
    const u8* in = from + sweep.from[8 + batch];
#pragma GCC unroll 8
    for (u32 i = 0; i < 8; ++i) v[i] = load<Vector>(in + sweep.from[i]);
    run_chain<1>(v, sweep.chains[0]);
    run_chain<2>(v, sweep.chains[1]);
    run_chain<4>(v, sweep.chains[2]);
    u8* out = to + sweep.to[8 + batch];
#pragma GCC unroll 8
    for (u32 i = 0; i < 8; ++i) put<BypassCache>(out + sweep.to[i], v[i]);
  }
  return ahead;
}

}  // namespace

void permute_tile(const Tile& tile, const Sweep* sweeps, u32 sweep_count) {
  constexpr u32 kLinesPerBatch = 8 * kVectorBytes / 64;
  Prefetch ahead = {tile.next_source, tile.lines, tile.lines + sweeps[0].batches * kLinesPerBatch,
                    (kLinesPerBatch + sweep_count - 1) / sweep_count};
  for (u32 s = 0; s < sweep_count; ++s) {
    const u8* from = s == 0 ? tile.source : tile.scratch;
    const bool last = s + 1 == sweep_count;
    ahead = last && tile.bypass_cache
                ? run_sweep<true>(sweeps[s], from, tile.target, ahead)
                : run_sweep<false>(sweeps[s], from, last ? tile.target : tile.scratch, ahead);
  }
}

}  // namespace qconvert::QCONVERT_ISA
