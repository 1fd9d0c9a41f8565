"""Runs csrc/common/encode.h, on the GPU or the CPU."""

import ctypes

import numpy as np

from qconvert import _native
from qconvert.packing.gpu import Gpu
from qconvert.support.arrays import Array, ceil_div

_THREADS = 64


class _Encoding(ctypes.Structure):
    _fields_ = (("pointers", ctypes.c_void_p * 4), ("sizes", ctypes.c_uint32 * 4))


def encode(
    weights: Array, group_rows: int, candidates: Array, gpu: Gpu | None
) -> tuple[Array, Array]:
    """The best of each group's candidates, as indices [G, N], and the codes [K, N] under it.

    `candidates` is [4, count, G, N]: scale, zero point, lowest level and highest level.
    """
    weights, candidates = (np.ascontiguousarray(a, np.float32) for a in (weights, candidates))
    choices = np.empty(candidates.shape[2:], np.float32)
    codes = np.empty(weights.shape, np.uint8)
    if gpu is None:
        _native.encode(weights, group_rows, candidates, choices, codes)
        return choices.astype(np.intp), codes
    with gpu.workspace([weights, candidates, choices, codes]) as (workspace, addresses):
        job = _Encoding(tuple(addresses), (*weights.shape, group_rows, candidates.shape[1]))
        grid = (ceil_div(weights.shape[1], _THREADS), len(choices), 1)
        gpu.launch(("encode", 0, "encode"), grid, _THREADS, [job], workspace.stream)
        workspace.download(addresses[2], choices)
        workspace.download(addresses[3], codes)
    return choices.astype(np.intp), codes
