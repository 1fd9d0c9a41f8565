"""Runs csrc/common/encode.h, on the GPU or the CPU."""

import numpy as np

from qconvert import _native
from qconvert.packing.gpu import Gpu, Launch
from qconvert.support.arrays import Array, ceil_div

_THREADS = 64
_FEW_CANDIDATES = 4  # The CPU tries these in less time than the weights take to reach the GPU.


def encode(
    weights: Array, group_rows: int, candidates: Array, gpu: Gpu | None
) -> tuple[Array, Array]:
    """The best of each group's candidates, as indices [G, N], and the codes [K, N] under it.

    `candidates` is [4, count, G, N]: scale, zero point, lowest level and highest level.
    """
    weights, candidates = (np.ascontiguousarray(a, np.float32) for a in (weights, candidates))
    choices = np.empty(candidates.shape[2:], np.float32)
    codes = np.empty(weights.shape, np.uint8)
    count = candidates.shape[1]
    if gpu and count > _FEW_CANDIDATES:
        grid = (ceil_div(weights.shape[1], _THREADS), len(choices), 1)
        sizes = (*weights.shape, group_rows, count)
        launch = Launch((("encode", 0, "encode"),), grid, _THREADS, held_arrays=4, sizes=sizes)
        gpu.run(launch, [weights, candidates], [choices, codes])
    else:
        _native.encode(weights, group_rows, candidates, choices, codes)
    return choices.astype(np.intp), codes


def group_ranges(weights: Array, group_rows: int) -> tuple[Array, Array]:
    """Each group's least and greatest weight, with 0 between them."""
    ranges = np.zeros((2, ceil_div(len(weights), group_rows), weights.shape[1]), np.float32)
    _native.widen_ranges(np.ascontiguousarray(weights, np.float32), group_rows, ranges)
    return ranges[0], ranges[1]


def chosen(candidates: Array, choices: Array) -> Array:
    best: Array = np.take_along_axis(candidates, choices[None], axis=0)[0]
    return best
