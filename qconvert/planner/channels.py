"""Changes to one module's channels, which only make sense together with its neighbours'."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from qconvert.model.layer import Grid, Layer
from qconvert.model.offsets import nearest_zeros
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import ALL, Codes
from qconvert.support.arrays import Array, as_bytes, cast
from qconvert.support.tensors import TensorInfo

PADDING = -1


class Channels(NamedTuple):
    """Where an MLP's hidden channels go: sorted by a g_idx, then padded with zero weights."""

    old: int
    new: int
    sorted_by: str | None = None  # The name of that g_idx tensor.
    copies: int = 1  # 2 where one module holds gate and up.

    def indices(self, read: Callable[[str], Array]) -> Array:
        order = (
            np.argsort(read(self.sorted_by), kind="stable")
            if self.sorted_by
            else np.arange(self.old)
        )
        padding = np.full(self.new - self.old, PADDING)
        return np.concatenate(
            [p for c in range(self.copies) for p in (order + c * self.old, padding)]
        )


@dataclass(frozen=True)
class Edit:
    """A change as a plan holds it: by the names of the tensors that drive it."""

    inputs: Channels | None = None
    outputs: Channels | None = None
    gains: str | None = None  # Multiply each input by this tensor.
    divisors: str | None = None  # Divide each input by this one.

    @property
    def scales_inputs(self) -> bool:
        return bool(self.gains or self.divisors)

    @property
    def tensors(self) -> list[str]:
        orders = (side.sorted_by for side in (self.inputs, self.outputs) if side)
        return [name for name in (*orders, self.gains, self.divisors) if name]

    def describe(self, spec: LayerSpec) -> LayerSpec:
        if self.inputs and any(factor.group_size > 0 for factor in spec.factors):
            spec = spec.flat  # Such a factor's groups would not stay whole.
        if self.outputs:
            spec = replace(spec, outputs=self.outputs.new * self.outputs.copies)
        if self.inputs:
            act_order = spec.act_order and not self.inputs.sorted_by
            spec = replace(spec, inputs=self.inputs.new, act_order=act_order)
        return replace(spec, input_gains=self.scales_inputs)

    def describe_dense(self, info: TensorInfo) -> TensorInfo:
        outputs = self.outputs.new * self.outputs.copies if self.outputs else info.shape[0]
        inputs = (self.inputs.new,) if self.inputs else info.shape[1:]
        return TensorInfo(info.dtype, (outputs, *inputs))

    def resolve(self, read: Callable[[str], Array]) -> "ResolvedEdit":
        gains: Array | None = read(self.gains).astype(np.float32) if self.gains else None
        if self.divisors:
            gains = (1 if gains is None else gains) / read(self.divisors).astype(np.float32)
        rows, columns = (side and side.indices(read) for side in (self.inputs, self.outputs))
        return ResolvedEdit(rows, columns, gains)


class ResolvedEdit(NamedTuple):
    """An edit with its tensors read: the source's index for each input and output, or PADDING."""

    rows: Array | None = None
    columns: Array | None = None
    gains: Array | None = None

    def apply(self, layer: Layer, result: LayerSpec) -> Layer:
        layer = layer if result.has_sub_scales else layer.flat
        grid = (
            layer.grid
            if self.gains is None
            else replace(layer.grid, input_gains=select(self.gains, self.rows, 0))
        )
        if self.rows is None and self.columns is None:
            return Layer(result, layer.codes, grid)
        if result.element.is_dense:
            weights = layer.codes.by_output.view(result.element.name)
            data = as_bytes(self._replace(gains=None).apply_dense(weights))
            ones = np.broadcast_to(grid.scales[:, :1], (1, result.outputs))
            codes = Codes(data, layer.codes.pattern, result.bits, result.shape)
            return Layer(result, codes, replace(grid, zeros=result.no_zeros(), scales=ones))
        rows = np.arange(result.inputs) if self.rows is None else self.rows
        columns = np.arange(result.outputs) if self.columns is None else self.columns
        if self.rows is not None:
            grid = _with_rows(grid, result, rows)
        if self.columns is not None:
            grid = _per_output(grid, lambda values: values.take(columns, axis=-1))

        if self.rows is None and PADDING not in columns:
            return Layer(result, layer.codes.take_outputs(columns), grid)
        # Padding borrows the last channel's parameters, and its codes equal their zero points.
        edited = Layer(result, Codes.workspace(result.bits, result.shape), grid)
        row_groups, blank_columns = edited.row_groups(), np.flatnonzero(columns == PADDING)
        zeros = nearest_zeros(grid.flat(result), result) if result.offsets else grid.zeros
        for strip in edited.codes.row_strips():
            values, groups = layer.codes.quick().read(rows[strip], columns), row_groups[strip]
            blank_rows = rows[strip] == PADDING
            values[blank_rows] = zeros[groups[blank_rows]]
            values[:, blank_columns] = zeros[:, blank_columns][groups]
            edited.codes.write(values, strip, ALL)
        return edited

    def apply_dense(self, weight: Array) -> Array:
        """For weights [N, K], or rows of them if outputs stay as they are, and for a bias [N]."""
        if self.gains is not None:
            weight = cast(weight.astype(np.float32) * self.gains, weight.dtype)
        return select(select(weight, self.columns, 0), self.rows, 1)


def select(values: Array, indices: Array | None, axis: int) -> Array:
    """Takes along an axis, with zeros for PADDING."""
    if indices is None:
        return values
    taken = values.take(indices, axis)
    np.moveaxis(taken, axis, 0)[indices == PADDING] = 0
    return taken


def _with_rows(grid: Grid, result: LayerSpec, rows: Array) -> Grid:
    groups = np.minimum(np.arange(result.groups), len(grid.zeros) - 1)
    g_idx = None
    if result.act_order and grid.g_idx is not None:
        g_idx = np.where(rows == PADDING, result.in_order_groups(), grid.g_idx[rows])
    return replace(grid.take_groups(groups), g_idx=g_idx)


def _per_output(grid: Grid, change: Callable[[Array], Array]) -> Grid:
    return replace(
        grid,
        zeros=change(grid.zeros),
        scales=change(grid.scales),
        factors=tuple(change(factor) if factor.ndim else factor for factor in grid.factors),
        offsets=None if grid.offsets is None else change(grid.offsets),
        offset_factors=tuple(map(change, grid.offset_factors)),
    )
