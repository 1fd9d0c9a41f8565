"""Rounding that keeps a small change: up or down by chance, so that it is right on average.

Rounding to the nearest gives the old value back wherever a change is under half a step. The
chances here are a function of a key, so the same weights always give the same bytes.
"""

import hashlib
import math
from functools import cache

import numpy as np
import xxhash

from qconvert.support.arrays import Array, bit_patterns, cast

_NOISE_BITS = 16
_DROPPED_BITS = {"bfloat16": 16, "float16": 13}  # Of a float32's fraction.
_FEWEST = 1 << 16


def uniform(shape: tuple[int, ...], key: bytes) -> Array:
    """float32 between 0 and 1."""
    values: Array = _noise(shape, key, _NOISE_BITS).view(np.int32).astype(np.float32)
    values += 0.5
    values *= 2.0**-_NOISE_BITS
    return values


def cast_by_chance(values: Array, dtype: str, key: bytes) -> Array:
    """From contiguous float32, which it overwrites. What `dtype` holds exactly stays as it is."""
    if dropped := _DROPPED_BITS.get(dtype):
        bits = bit_patterns(values)
        bits += _noise(values.shape, key, dropped)
        bits &= np.uint32(0xFFFFFFFF << dropped & 0xFFFFFFFF)
    return cast(values, dtype)


def _noise(shape: tuple[int, ...], key: bytes, bits: int) -> Array:
    """A window on one table, since drawing numbers anew would cost more than all the rest."""
    count = math.prod(shape)
    table = _table(max(_FEWEST, 2 << (count - 1).bit_length()), bits)
    start = xxhash.xxh3_64_intdigest(key) % (len(table) - count)
    return table[start : start + count].reshape(shape)


@cache
def _table(size: int, bits: int) -> Array:
    """numpy's generators may change between its releases."""
    words = np.frombuffer(hashlib.shake_128(b"qconvert").digest(2 * size), "<u2")
    table: Array = (words >> (_NOISE_BITS - bits)).astype(np.uint32)
    return table
