"""Multiplies activations by a layer: through its layout's kernel, or as unpacked weights."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from qconvert.model.layer import Layer
from qconvert.model.offsets import exact_offsets
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import Gpu
from qconvert.plugin.kernel_call import KernelCall, PythonKernel
from qconvert.plugin.layout import Layout, has_interleaved_grid, possible_tensors
from qconvert.storage.store import Store
from qconvert.support.arrays import Array, cast, widen
from qconvert.verifier.gemm import multiply
from qconvert.verifier.probe import global_factor

_WEIGHTS_MEASURED = 1 << 20


@dataclass(frozen=True)
class Packed:
    """A layer as its stored tensors."""

    layout: Layout
    spec: LayerSpec
    tensors: Mapping[str, Array]

    @classmethod
    def read(cls, store: Store, name: str, layout: Layout, spec: LayerSpec) -> "Packed":
        names = ((part, f"{name}.{part}") for part in possible_tensors(layout, spec))
        return cls(layout, spec, {part: store.read(n) for part, n in names if n in store.infos})

    @cached_property
    def layer(self) -> Layer:
        return self.layout.unpack(self.tensors, self.spec)

    @cached_property
    def outline(self) -> Layer:
        """For its grid alone. Codes that lie among their scales would have to be copied out."""
        if not has_interleaved_grid(self.layout, self.spec):
            return self.layer
        grid = self.layout.unpack_grid(self.tensors, self.spec)
        return Layer(self.spec, Codes.workspace(8, (1, 1)), grid)

    @cached_property
    def call(self) -> KernelCall | PythonKernel | None:
        call = self.layout.kernel(self.tensors, self.spec)
        if isinstance(call, KernelCall) and call.g_idx is not None:  # Some writers store int64.
            return replace(call, g_idx=call.g_idx.astype(np.int32, copy=False))
        return call

    @property
    def table(self) -> Array | None:
        """Set if its kernel gives only the product with the codes; see tables.py."""
        call = self.call
        return call.table if isinstance(call, KernelCall) and self.spec.element.table else None

    def multiply(self, x: Array, gpu: Gpu | None) -> Array:
        if self.call is None or self.table is not None:
            return multiply_unpacked(self.layer, x)
        if isinstance(self.call, KernelCall):
            y = multiply(self.call, self.spec, x, gpu)
        else:
            y = np.array(self.call(x.astype(np.float64)), np.float64)
            if y.shape != (len(x), self.spec.outputs):
                raise ValueError(f"the kernel of {self.layout.name} gave a product of {y.shape}")
        if self.layout.limits.scaled_zeros and not self.spec.factors:
            # The kernel sees zero * scale rounded. That is known exactly, and would blunt the test.
            y -= self.rounding_product(x, self.spec.scale_dtype)
        return y

    def rounding_product(self, x: Array, dtype: str) -> Array:
        """What the product gains once -zero * scale is rounded to `dtype`."""
        grid = self.layer.flat.grid
        in_order = x if grid.g_idx is None else x[:, np.argsort(grid.g_idx, kind="stable")]
        return _spread_over_groups(in_order, _rounding(grid.zeros, grid.scales, dtype), self.spec)

    def error_of_zeros(self, dtype: str) -> float:
        """The relative weight error that comes of that rounding.

        A large layer is measured on evenly spaced outputs, which spares decoding all of it.
        """
        layer = self.layer.flat
        step = max(1, self.spec.inputs * self.spec.outputs // _WEIGHTS_MEASURED)
        columns = np.arange(0, self.spec.outputs, step)
        rounding = _rounding(layer.grid.zeros[:, columns], layer.grid.scales[:, columns], dtype)
        moved = np.linalg.norm(rounding[layer.row_groups()])
        size = np.linalg.norm(layer.weights(columns).astype(np.float64))
        return float(moved / size) if size else 0.0


def _rounding(zeros: Array, scales: Array, dtype: str) -> Array:
    exact = exact_offsets(zeros, scales)
    return np.subtract(widen(cast(exact, dtype)), exact, dtype=np.float64)


def multiply_unpacked(layer: Layer, x: Array) -> Array:
    """The reference for weights that exist only in memory. It relies on their pattern."""
    layer = layer.flat
    grid, spec = layer.grid, layer.spec.but(block_outputs=1)
    if spec.element.is_float:
        call = KernelCall(f"fp{spec.bits}_rows", layer.codes.by_output, grid.scales.T)
        return multiply(call, spec, x) * global_factor(layer)
    y = np.empty((len(x), spec.outputs))
    for columns in layer.column_strips():
        if spec.element.is_dense:
            y[:, columns] = x @ layer.weights(columns).astype(np.float64)
            continue
        if spec.element.table:
            scales = widen(grid.scales[:, columns]).astype(np.float64)[layer.row_groups()]
            y[:, columns] = x @ (layer.levels(columns) * scales) * global_factor(layer)
            continue
        codes = layer.codes.of_outputs(columns)
        call = KernelCall(
            "plain", codes, grid.scales[:, columns], grid.zeros[:, columns], grid.g_idx
        )
        y[:, columns] = multiply(call, replace(spec, outputs=codes.shape[1]), x)
    if grid.offsets is not None:
        y += _spread_over_groups(x, widen(grid.offsets), spec)
    return y


def _spread_over_groups(x: Array, addends: Array, spec: LayerSpec) -> Array:
    """The product with weights that are `addends` [G, N] throughout each group."""
    starts = np.arange(0, spec.inputs, spec.group_rows)
    group_sums = np.add.reduceat(x.astype(np.float64), starts, axis=1)
    product: Array = np.einsum("mg,gn->mn", group_sums, addends)
    return product
