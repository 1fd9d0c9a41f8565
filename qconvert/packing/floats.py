"""Float codes, E2M1 at 4 bits and E4M3 at 8, handled in their files' order: a row per output."""

import math

import numpy as np

from qconvert import _native
from qconvert.packing.codes import Codes, Index
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.support.arrays import NATIVE_FLOATS, Array, numpy_dtype
from qconvert.support.buffers import aligned_bytes

_SCANNED_BYTES = 1 << 19  # At a time, so that the second look finds them in cache.


def dequantize(
    codes: Codes,
    outputs: Index,
    scales: Array,
    group_rows: int,
    dtype: str = "float32",
    squares: Array | None = None,
) -> Array:
    """[outputs, K], for float32 `scales` [outputs, G]. `squares` are as in `add_squares`."""
    rows, scales = np.ascontiguousarray(codes.by_output[outputs]), np.ascontiguousarray(scales)
    shape = len(rows), codes.shape[0], numpy_dtype(dtype).itemsize
    data = aligned_bytes(math.prod(shape)).reshape(shape)
    float_type = NATIVE_FLOATS.index(dtype)
    _native.dequantize_rows(rows, codes.bits, group_rows, scales, float_type, data, squares)
    return data.view(dtype).reshape(shape[:2])


def encode(
    weights: Array, candidates: Array, group_rows: int, into: Codes, outputs: slice
) -> Array:
    """Rounds weights [outputs, K] into COLUMN_MAJOR codes, each group under its best scale.

    Gives the index [outputs, G] of the one among `candidates` [C, outputs, G] with the least
    squared error. Ties go to even, too large a weight to the largest code, and NaN to 0.
    """
    weights, candidates = (np.ascontiguousarray(a, np.float32) for a in (weights, candidates))
    choices = np.empty(candidates.shape[1:], np.uint8)
    rows = into.by_output[outputs]
    _native.encode_rows(weights, into.bits, group_rows, candidates, choices, rows)
    return choices


def translate(codes: Codes, tables: Array, choices: Array | None = None) -> Codes:
    """Each 4-bit code as a byte, from the one of `tables` [T, 16] that `choices` [N, G] names.

    Groups are equal, and a multiple of 16 long. Without `choices`, the first table serves all.
    """
    inputs, outputs = codes.shape
    if choices is None:
        choices = np.zeros((outputs, 1), np.uint8)
    every_table = np.zeros((256, 16), np.uint8)
    every_table[: len(tables)] = tables
    result = Codes.empty(COLUMN_MAJOR, 8, codes.shape)
    _native.translate(
        codes.by_output,
        inputs // choices.shape[1],
        every_table,
        np.ascontiguousarray(choices, np.uint8),
        result.by_output,
    )
    return result


def has_nan(codes: Codes) -> bool:
    """E4M3's two NaN codes are the largest signed byte and the largest unsigned one."""
    data = codes.on_host().data[: codes.shape[0] * codes.shape[1]]
    for start in range(0, data.size, _SCANNED_BYTES):
        piece = data[start : start + _SCANNED_BYTES]
        if piece.max() == 0xFF or piece.view(np.int8).max() == 0x7F:
            return True
    return False
