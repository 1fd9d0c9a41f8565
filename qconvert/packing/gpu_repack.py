"""Builds the tables for csrc/cuda/repack.cu, and runs it on torch tensors."""

import ctypes
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import torch

from qconvert.packing.gpu import open_gpu
from qconvert.packing.pattern import Pattern, Shape
from qconvert.packing.permutation import exchange_chains, find_tiling, subset_sums
from qconvert.support.arrays import Array, ceil_div

_THREAD_WORD_BITS = 5  # A thread holds 32 words.
_LANE_BITS = 5  # A warp has 32 lanes, and shared memory 32 banks.
_MOST_THREAD_BITS = 8


class Program(NamedTuple):
    tables: Array  # The kernel's struct of the same name.
    threads: int
    source_tiles: Array
    target_tiles: Array


class _View(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_int64) for name in ("words", "rows", "cols", "bits", "next_word")
    )


def repack(
    data: torch.Tensor, source: tuple[Pattern, int], target: tuple[Pattern, int], shape: Shape
) -> torch.Tensor:
    """Bytes in `target` (pattern, bits) from bytes in `source`, on torch's current stream."""
    gpu, stream = open_gpu(data.device.index), torch.cuda.current_stream(data.device).cuda_stream
    if data.data_ptr() % 16:
        data = data.clone()
    fast = source[1] == target[1] and _on_device(source[0], *target, shape, data.device)
    if fast:
        tables, threads, tiles = fast
        result = torch.empty_like(data)
        pointers = [ctypes.c_void_p(t.data_ptr()) for t in (data, result, *tiles)]
        grid = (len(tiles[0]), 1, 1)
        gpu.launch(("repack", 0, "permute"), grid, threads, [*pointers, tables], stream)
        return result

    fields = shape[0] * shape[1]
    result = data.new_zeros(ceil_div(fields * target[1], 32) * 4)
    views, keep_alive = [], []
    for words, (pattern, bits) in ((data, source), (result, target)):
        offsets = pattern.offsets(shape, bits)
        rows, cols = (torch.from_numpy(table).to(data.device) for table in offsets[:2])
        keep_alive += [rows, cols]
        views.append(
            _View(words.data_ptr(), rows.data_ptr(), cols.data_ptr(), bits, offsets.next_word)
        )
    arguments = [*views, *map(ctypes.c_uint32, shape)]
    gpu.launch(("repack", 0, "transcode"), (ceil_div(fields, 256), 1, 1), 256, arguments, stream)
    return result


@lru_cache(maxsize=256)
def _on_device(
    source: Pattern, target: Pattern, width: int, shape: Shape, device: torch.device
) -> tuple[Any, int, list[torch.Tensor]] | None:
    program = build_program(source, target, width, shape)
    if program is None:
        return None
    tables = (ctypes.c_uint32 * program.tables.size)(*program.tables.tolist())
    tiles = [torch.from_numpy(t).to(device) for t in (program.source_tiles, program.target_tiles)]
    return tables, program.threads, tiles


def build_program(source: Pattern, target: Pattern, width: int, shape: Shape) -> Program | None:
    tile_bytes = 4 << (_THREAD_WORD_BITS + _MOST_THREAD_BITS)
    tiling = find_tiling(source, target, shape, width, min_run=16, max_tile=tile_bytes)
    inside = (32 // width).bit_length() - 1
    if tiling is None or len(tiling.bits) < inside + _THREAD_WORD_BITS + _LANE_BITS:
        return None
    chains, held = exchange_chains(tiling.bits, inside)
    slots = list(range(inside, len(held)))

    # A thread loads 16 bytes at a time, and must hold both sides of every exchange.
    registers = list(dict.fromkeys([*slots[:2], *(chain.slot for chain in chains)]))
    if len(registers) > _THREAD_WORD_BITS:
        return None
    registers += [s for s in reversed(slots) if s not in registers]
    registers = registers[:_THREAD_WORD_BITS]
    loading_threads = [slot for slot in slots if slot not in registers]
    in_target_order = sorted(slots, key=lambda slot: held[slot].target)
    storing_threads = in_target_order[:-_THREAD_WORD_BITS]
    stored_words = in_target_order[-_THREAD_WORD_BITS:]

    load = {slot: tiling.bits[slot].source // 32 for slot in slots}
    store = {slot: held[slot].target // 32 for slot in slots}
    shared = _spread_over_banks(in_target_order, loading_threads[:_LANE_BITS])
    exchanges = {
        chain.slot: sum((width << p).bit_length() << 4 * i for i, p in enumerate(chain.positions))
        for chain in chains
    }

    def per_thread_bit(strides: dict[int, int], bits: list[int]) -> list[int]:
        return [strides[slot] for slot in bits] + [0] * (_MOST_THREAD_BITS - len(bits))

    tables = np.concatenate(
        [
            subset_sums(load[slot] for slot in registers[2:]),
            _subset_xors([shared[slot] for slot in registers]),
            _subset_xors([shared[slot] for slot in stored_words]),
            subset_sums(store[slot] for slot in stored_words),
            per_thread_bit(load, loading_threads),
            per_thread_bit(shared, loading_threads),
            per_thread_bit(shared, storing_threads),
            per_thread_bit(store, storing_threads),
            [exchanges.get(slot, 0) for slot in registers],
        ]
    )
    threads = 1 << len(loading_threads)
    return Program(tables, threads, tiling.source_tiles // 32, tiling.target_tiles // 32)


def _spread_over_banks(in_target_order: list[int], loading_lanes: list[int]) -> dict[int, int]:
    """Shared-memory addresses in target order, swizzled so that loading lanes share no bank."""
    address = {slot: 1 << place for place, slot in enumerate(in_target_order)}
    free_banks = [address[s] for s in in_target_order[:_LANE_BITS] if s not in loading_lanes]
    for slot in loading_lanes:
        if address[slot] >> _LANE_BITS:
            address[slot] |= free_banks.pop()
    return address


def _subset_xors(values: list[int]) -> list[int]:
    results = [0]
    for value in values:
        results += [result ^ value for result in results]
    return results
