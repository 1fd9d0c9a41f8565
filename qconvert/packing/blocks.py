"""Moves codes and scales in and out of GGUF's blocks, which are elements of a structured dtype."""

from typing import Any

import numpy as np

from qconvert import _native
from qconvert.support.arrays import Array, as_bytes, copy_matrix, numpy_dtype
from qconvert.support.buffers import aligned_bytes


def field_bytes(blocks: Array, name: str) -> Array:
    """One field of every block, [N, blocks, bytes]."""
    field = aligned_bytes(blocks.size * blocks.dtype[name].itemsize)
    field.view(blocks.dtype[name]).reshape(blocks.shape)[:] = blocks[name]
    return field.reshape(*blocks.shape, -1)


def field_by_group(blocks: Array, name: str, dtype: str) -> Array:
    """A field of one number, [G, N]."""
    matrix = np.empty(blocks.T.shape, numpy_dtype(dtype))
    copy_matrix(blocks[name].T, matrix)
    return matrix


def make_blocks(block: np.dtype[Any], rows: Array, bits: int, fields: dict[str, Array]) -> Array:
    """The blocks' bytes, from `fields` [G, N] and from a row of codes for each output.

    4-bit codes come packed as a block has them, and others a byte each.
    """
    blocks = np.empty(next(iter(fields.values())).T.shape, block)
    data = as_bytes(blocks)
    _native.fill_blocks(rows, bits, data.reshape(blocks.size, -1))
    for name, matrix in fields.items():
        copy_matrix(matrix, blocks[name].T)
    return data
