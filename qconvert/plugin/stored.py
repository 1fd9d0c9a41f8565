"""One tensor of a layer as a layout declares it, and packing by that declaration."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR, ROW_MAJOR, Pattern, Shape
from qconvert.support.arrays import Array, bit_patterns, ceil_div, numpy_dtype
from qconvert.support.tensors import TensorInfo

# Each names the part of a Layer or its Grid that the tensor holds. "factor" is `factors[0]`,
# and "shape" is [outputs, inputs].
Role = Literal[
    "codes",
    "zeros",
    "scales",
    "offsets",
    "factor",
    "g_idx",
    "shape",
    "global_scale",
    "input_scale",
    "input_zero",
    "other",
]
SCALAR_ROLES = ("global_scale", "input_scale", "input_zero")


@dataclass(frozen=True)
class Stored:
    """The core packs and unpacks every role but "other"."""

    role: Role
    dtype: str
    shape: tuple[int, ...]
    pattern: Pattern = ROW_MAJOR
    padded_to: Shape | None = None  # Zeros and scales: the [G, N] that the pattern applies to.
    optional: bool = False  # Always written, but a source may lack it.
    loose: bool = False  # A source may add or omit axes of length 1, or sign its bytes otherwise.
    holds_grid: bool = False  # Codes only: their scales lie among them, in blocks.

    @cached_property
    def info(self) -> TensorInfo:
        return TensorInfo(self.dtype, self.shape)

    def _matrix(self, spec: LayerSpec) -> Shape:
        """The shape of what it holds, before any padding."""
        if self.role == "factor":
            size = spec.factors[0].group_size
            return ceil_div(spec.inputs, size) if size > 0 else 1, spec.outputs
        by_role = {"codes": spec.shape, "zeros": (spec.groups, spec.outputs)}
        return by_role.get(self.role, (spec.groups, spec.blocks))

    def misfit(self, spec: LayerSpec) -> str | None:
        """Why this declaration cannot hold its part of a layer."""
        if self.role in (*SCALAR_ROLES, "g_idx", "shape", "other"):
            return None
        rows, columns = self.padded_to or self._matrix(spec)
        bits = spec.bits if self.role in ("codes", "zeros") else self._dtype(spec).itemsize * 8
        if rows * columns * bits != self.info.nbytes * 8:
            return f"{rows} x {columns} values of {bits} bits do not fill {self.info}"
        if rows % self.pattern.tile[0] or columns % self.pattern.tile[1]:
            return f"{rows} x {columns} values are no whole tiles of {self.pattern!r}"
        return None

    def _dtype(self, spec: LayerSpec) -> np.dtype[Any]:
        """A float layer's scales may be declared as bare bytes."""
        is_bytes = self.role == "scales" and spec.element.is_float and self.dtype == "uint8"
        return numpy_dtype(spec.scale_dtype if is_bytes else self.dtype)

    def unpacked(self, tensor: Array, spec: LayerSpec) -> Array:
        """For any role but "codes"."""
        if self.role in SCALAR_ROLES:
            return tensor.reshape(())
        if self.role == "shape":
            return tensor
        if self.role == "g_idx":
            return tensor.astype(np.int32, copy=False)
        rows, columns = shape = self._matrix(spec)
        if self.role == "zeros":
            fields = Codes.from_stored(tensor, self.pattern, spec.bits, self.padded_to or shape)
            return fields.read(slice(rows), slice(columns))
        if spec.kind in ("floats", "offsets") and self.pattern == COLUMN_MAJOR:
            # There are many of these, and they are not copied for nothing.
            return spec.for_each_output(tensor.reshape(columns, rows).T.view(self._dtype(spec)))
        restored = self.pattern.restore(bit_patterns(tensor), self.padded_to or shape)
        values = restored[:rows, :columns].view(self._dtype(spec))
        return values if spec.block_outputs == 1 else spec.for_each_output(values).copy()

    def packed(self, values: Array, spec: LayerSpec) -> Array:
        """The inverse of `unpacked`."""
        if self.role == "zeros":
            values = Codes.from_values(self._padded(values), self.pattern, spec.bits).data
        elif self.role in ("scales", "offsets", "factor"):
            values = self.pattern.arrange(self._padded(bit_patterns(spec.for_each_block(values))))
        return values.reshape(-1).view(numpy_dtype(self.dtype)).reshape(self.shape)

    def _padded(self, matrix: Array) -> Array:
        rows, columns = self.padded_to or matrix.shape
        if (rows, columns) == matrix.shape:
            return matrix
        return np.pad(matrix, [(0, rows - len(matrix)), (0, columns - matrix.shape[1])])
