"""4-bit codes that index a table, decoded in their files' order: a row per output."""

from functools import lru_cache

import numpy as np

from qconvert.packing.codes import Codes, Index
from qconvert.support.arrays import Array


def look_up(codes: Codes, outputs: Index, table: tuple[float, ...], scales: Array) -> Array:
    """float32 [outputs, K], for `scales` [outputs, G] over equal groups."""
    weights: Array = _pairs(table).take(codes.by_output[outputs], mode="wrap").view(np.float32)
    groups = weights.reshape(*scales.shape, -1)
    groups *= scales[:, :, None]
    return weights


@lru_cache(maxsize=16)
def _pairs(table: tuple[float, ...]) -> Array:
    """For each byte, the levels of its two codes as one word."""
    levels, every_byte = np.array(table, np.float32), np.arange(256)
    return np.stack([levels[every_byte & 15], levels[every_byte >> 4]], 1).view(np.uint64).ravel()
