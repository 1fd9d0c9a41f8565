"""Float codes, E2M1 at 4 bits and E4M3 at 8, handled in their files' order: a row per output."""

import numpy as np

from qconvert import _native
from qconvert.packing.codes import Codes, Index
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.support.arrays import NATIVE_FLOATS, Array, is_transposed
from qconvert.support.buffers import aligned_bytes

_ELEMENTS = {4: "float4_e2m1fn", 8: "float8_e4m3fn"}
_SCANNED_BYTES = 1 << 19  # At a time, so that the second look finds them in cache.


def dequantize(codes: Codes, outputs: Index, scales: Array, group_rows: int) -> Array:
    """float32 [outputs, K], for float32 `scales` [outputs, G]."""
    rows = np.ascontiguousarray(codes.by_output[outputs])
    shape = len(rows), codes.shape[0]
    weights = aligned_bytes(shape[0] * shape[1] * 4).view(np.float32).reshape(shape)
    _native.dequantize_rows(rows, codes.bits, group_rows, np.ascontiguousarray(scales), weights)
    return weights


def nearest_codes(values: Array, bits: int) -> Array:
    """A byte for each value. Ties go to even, too large a value to the largest, and NaN to 0."""
    if is_transposed(values):
        return nearest_codes(values.T, bits).T
    codes = np.empty(values.shape, np.uint8)
    element = NATIVE_FLOATS.index(_ELEMENTS[bits])
    _native.round_floats(np.ascontiguousarray(values, np.float32), element, codes)
    return codes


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
