"""Builds the tables for csrc/cpu/permute.cpp, and runs it."""

from functools import lru_cache

import numpy as np

from qconvert import _native
from qconvert.packing.pattern import Pattern, Shape
from qconvert.packing.permutation import Chain, exchange_chains, find_tiling, subset_sums
from qconvert.support.arrays import Array
from qconvert.support.buffers import aligned_bytes

_VECTOR_BITS = 256
_REGISTER_BITS = 3  # A sweep holds 8 vectors.
_LINE_BYTES = 64
_TILE_BYTES = 128 << 10  # A full transposition gets runs of 256 bytes, and stays in L2.

_Sweep = tuple[Array, Array, Array]


def permute(
    data: Array, source: Pattern, target: Pattern, shape: Shape, width: int, threads: int
) -> Array | None:
    """The same fields in another order, or None where only the general path applies."""
    program = _program(source, target, shape, width)
    if program is None:
        return None
    result = aligned_bytes(data.size)
    _native.permute(data, result, *program, threads)
    return result


@lru_cache(maxsize=64)
def _program(
    source: Pattern, target: Pattern, shape: Shape, width: int
) -> tuple[Array, Array, Array, list[_Sweep]] | None:
    tiling = find_tiling(
        source, target, shape, width, min_run=_VECTOR_BITS // 8, max_tile=_TILE_BYTES
    )
    inside = (_VECTOR_BITS // width).bit_length() - 1
    if tiling is None or len(tiling.bits) < inside + _REGISTER_BITS:
        return None
    chains, held = exchange_chains(tiling.bits, inside)
    slots = range(inside, len(held))
    in_source = {slot: tiling.bits[slot].source // 8 for slot in slots}
    in_scratch = {slot: (width << slot) // 8 for slot in slots}
    in_target = {slot: held[slot].target // 8 for slot in slots}

    # The first sweep reads in source order. The last only copies, so that it can write whole cache
    # lines in target order, which is worth more than the sweep costs.
    shares = [chains[i : i + _REGISTER_BITS] for i in range(0, len(chains) or 1, _REGISTER_BITS)]
    shares.append([])
    reads = [in_source] + [in_scratch] * (len(shares) - 1)
    writes = [in_scratch] * (len(shares) - 1) + [in_target]
    sweeps = [_sweep(*sweep, width) for sweep in zip(shares, reads, writes, strict=True)]
    lines = subset_sums(in_source.values())[:: _LINE_BYTES * 8 // _VECTOR_BITS].copy()
    return tiling.source_tiles // 8, tiling.target_tiles // 8, lines, sweeps


def _sweep(chains: list[Chain], read: dict[int, int], write: dict[int, int], width: int) -> _Sweep:
    chained = [chain.slot for chain in chains]
    slots = chained + sorted(set(read) - set(chained), key=lambda slot: write[slot])
    distances = np.zeros((_REGISTER_BITS, 16), np.uint8)
    for slot, positions in chains:
        distances[slots.index(slot), : len(positions)] = [width << p for p in positions]

    def table(strides: dict[int, int]) -> Array:
        parts = slots[:_REGISTER_BITS], slots[_REGISTER_BITS:]
        return np.concatenate([subset_sums(strides[slot] for slot in part) for part in parts])

    return table(read), table(write), distances
