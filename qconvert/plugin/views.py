"""A view says where a logical tensor, under its Hugging Face name, lies among the stored ones."""

import math
from dataclasses import dataclass

import numpy as np

from qconvert.support.arrays import Array, as_bytes, cast, numpy_dtype
from qconvert.support.tensors import TensorInfo


@dataclass(frozen=True)
class ValueMap:
    """What a format stores in place of each value of a small tensor. Results are float32."""

    addend: float = 0  # As GGUF stores Gemma's norms plus 1.
    negated_exp: bool = False  # As it stores -exp(A_log).

    def stored(self, values: Array) -> Array:
        with np.errstate(all="ignore"):
            wide = values.astype(np.float64)
            return cast(-np.exp(wide) if self.negated_exp else wide + self.addend, "float32")

    def logical(self, values: Array) -> Array:
        with np.errstate(all="ignore"):
            wide = values.astype(np.float64)
            return cast(np.log(-wide) if self.negated_exp else wide - self.addend, "float32")


@dataclass(frozen=True, eq=False)
class View:
    """Takes one slab of a stored tensor, transposes it if need be, and picks its rows and columns.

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
    # A row is this many runs of equal length, such as heads. Each says which stored run it is.
    columns: Array | None = None
    followed_by: str | None = None  # Only read: a stored tensor whose rows come after this one's.
    value_map: ValueMap | None = None  # It is written only as float32.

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
        if self.transposed or self.value_map or self.value is not None:
            return None
        if self.columns is not None:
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
        if self.columns is not None:
            picked = picked.reshape(len(picked), len(self.columns), -1).take(self.columns, axis=1)
        if self.value_map:
            stored = as_bytes(picked).view(numpy_dtype(self.stored.dtype))
            picked = cast(self.value_map.logical(stored), self.info.dtype)
        return as_bytes(picked)

    def place(self, logical_bytes: Array, slab_bytes: Array) -> None:
        """The inverse of `pick`. The slab's other rows stay as they are."""
        matrix = self._as_matrix(slab_bytes)
        rows = slice(None) if self.rows is None else self.rows
        if self.value_map:
            logical_bytes = as_bytes(self.value_map.stored(logical_bytes.view(np.float32)))
        stored = logical_bytes.view(matrix.dtype).reshape(-1, matrix.shape[1])
        if self.columns is not None:
            runs = stored.reshape(len(stored), len(self.columns), -1)
            stored = runs.take(np.argsort(self.columns), axis=1).reshape(stored.shape)
        matrix[rows] = stored

    def _as_matrix(self, slab_bytes: Array) -> Array:
        shape = self.slab.shape
        if not self.transposed:
            return slab_bytes.reshape(shape[0], -1)
        elements = slab_bytes.view(f"u{self.slab.nbytes // math.prod(shape)}")
        return elements.reshape(shape[0], -1).T
