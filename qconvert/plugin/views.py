"""A view says where a logical tensor, under its Hugging Face name, lies among the stored ones."""

import math
from dataclasses import dataclass

import numpy as np

from qconvert.support.arrays import Array, as_bytes
from qconvert.support.tensors import TensorInfo


@dataclass(frozen=True, eq=False)
class View:
    """Takes one slab of a stored tensor, transposes it if need be, and picks its rows.

    With none of those, it is only another name, or another shape for the same bytes.
    """

    tensor: str
    stored: TensorInfo
    info: TensorInfo  # Of the logical tensor.
    index: int | None = None  # Along the first dimension, as of one expert in a stack.
    transposed: bool = False
    rows: slice | Array | None = None  # Such as every second one, or GGUF's order for q and k.
    is_shared: bool = False  # Other logical tensors are these same bytes, and so must be equal.
    value: Array | None = None  # Set if the stored shapes imply it, and no bytes need be read.
    addend: float = 0  # What each float32 is stored with, as GGUF stores Gemma's norms with 1.

    @property
    def slab(self) -> TensorInfo:
        if self.index is None:
            return self.stored
        return TensorInfo(self.stored.dtype, self.stored.shape[1:])

    @property
    def slab_start(self) -> int:
        return (self.index or 0) * self.slab.nbytes

    @property
    def start(self) -> int | None:
        """Where its bytes begin in the stored tensor, if they are one run."""
        if self.transposed or self.addend or self.value is not None:
            return None
        if self.rows is None:
            return self.slab_start
        if isinstance(self.rows, slice) and self.rows.step in (None, 1):
            row_bytes = self.slab.nbytes // self.slab.shape[0]
            return self.slab_start + (self.rows.start or 0) * row_bytes
        return None

    def pick(self, slab_bytes: Array) -> Array:
        """The logical tensor's bytes."""
        matrix = self._as_matrix(slab_bytes)
        picked = matrix if self.rows is None else matrix[self.rows]
        return _plus(as_bytes(picked), -self.addend)

    def place(self, logical_bytes: Array, slab_bytes: Array) -> None:
        """The inverse of `pick`. The slab's other rows stay as they are."""
        matrix = self._as_matrix(slab_bytes)
        rows = slice(None) if self.rows is None else self.rows
        stored = _plus(logical_bytes, self.addend)
        matrix[rows] = stored.view(matrix.dtype).reshape(-1, matrix.shape[1])

    def _as_matrix(self, slab_bytes: Array) -> Array:
        shape = self.slab.shape
        if not self.transposed:
            return slab_bytes.reshape(shape[0], -1)
        elements = slab_bytes.view(f"u{self.slab.nbytes // math.prod(shape)}")
        return elements.reshape(shape[0], -1).T


def _plus(data: Array, addend: float) -> Array:
    return as_bytes(data.view(np.float32) + np.float32(addend)) if addend else data
