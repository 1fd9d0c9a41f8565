"""Composes two patterns into one permutation of index bits, for the CPU and the GPU alike.

At 2, 4 and 8 bits, a field's address in either layout is a sum of one stride per bit of its row and
column numbers. A tile is the lowest few bits of each, chosen so that both layouts store it in long
contiguous runs.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qconvert.packing.pattern import Pattern, Shape
from qconvert.support.arrays import Array


class IndexBit(NamedTuple):
    """How far, in bits, setting one bit of a row or column number moves a field."""

    source: int
    target: int


class Chain(NamedTuple):
    """Exchanges between one slot outside the register and positions inside it, in order."""

    slot: int
    positions: list[int]


@dataclass(frozen=True)
class Tiling:
    bits: list[IndexBit]  # In source order.
    source_tiles: Array  # Where each tile starts, in bits.
    target_tiles: Array


def subset_sums(strides: Iterable[int]) -> Array:
    """Entry i is the sum of the strides that i's bits select."""
    sums: Array = np.zeros(1, np.int64)
    for stride in strides:
        sums = np.concatenate([sums, sums + stride])
    return sums


def find_tiling(
    source: Pattern, target: Pattern, shape: Shape, width: int, *, min_run: int, max_tile: int
) -> Tiling | None:
    """The largest tile of at most `max_tile` bytes, if its runs reach `min_run` bytes."""
    if width not in (2, 4, 8):
        return None
    sides = [pattern.offsets(shape, width)[:2] for pattern in (source, target)]
    available = [
        [
            IndexBit(int(sides[0][axis][1 << i]), int(sides[1][axis][1 << i]))
            for i in range((length & -length).bit_length() - 1)
        ]
        for axis, length in enumerate(shape)
    ]

    taken = [0, 0]
    runs = [width, width]
    growing = {0, 1}
    while growing:
        side = min(growing, key=lambda s: runs[s])
        wanted = [
            max([taken[axis], *(i + 1 for i, bit in enumerate(bits) if bit[side] == runs[side])])
            for axis, bits in enumerate(available)
        ]
        exists = any(bit[side] == runs[side] for bits in available for bit in bits)
        if exists and width << sum(wanted) <= max_tile * 8:
            taken, runs[side] = wanted, runs[side] * 2
        else:
            growing.remove(side)
    if min(runs) < min_run * 8:
        return None
    for axis in (1, 0):  # Runs cannot grow further, but a larger tile spreads its fixed costs.
        while taken[axis] < len(available[axis]) and width << sum(taken) < max_tile * 8:
            taken[axis] += 1

    starts = []
    for side, tables in enumerate(sides):
        origins = [table[:: 1 << count] for table, count in zip(tables, taken, strict=True)]
        for table, origin, bits, count in zip(tables, origins, available, taken, strict=True):
            within = subset_sums(bit[side] for bit in bits[:count])
            if not np.array_equal(np.add.outer(origin, within).ravel(), table):
                return None  # An inner axis whose size is no power of two.
        starts.append(np.add.outer(origins[0], origins[1]).ravel())
    order = np.argsort(starts[0])
    tile_bits = sorted(available[0][: taken[0]] + available[1][: taken[1]])
    return Tiling(tile_bits, starts[0][order], starts[1][order])


def exchange_chains(bits: list[IndexBit], inside: int) -> tuple[list[Chain], list[IndexBit]]:
    """The exchanges that put the first `inside` positions in target order, and all bits after."""
    held = list(bits)
    wanted = sorted(bits, key=lambda bit: bit.target)[:inside]
    chains: dict[int, list[int]] = {}

    def exchange(slot: int, position: int) -> None:
        while True:
            held[slot], held[position] = held[position], held[slot]
            chains.setdefault(slot, []).append(position)
            if held[slot] not in wanted:
                return
            position = wanted.index(held[slot])

    for slot in range(inside, len(held)):
        if held[slot] in wanted:
            exchange(slot, wanted.index(held[slot]))
    # What remains are cycles within the register. A slot lends itself and ends as it began.
    for position in range(inside):
        if held[position] != wanted[position]:
            exchange(next(iter(chains), inside), position)
    return [Chain(slot, positions) for slot, positions in chains.items()], held
