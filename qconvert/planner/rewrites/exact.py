"""Rewrites that leave every weight the same real number."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.element import Element
from qconvert.model.layer import PER_CHANNEL, Layer, LayerSpec, TwoLevel
from qconvert.packing.codes import Codes
from qconvert.packing.floats import translate
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.offsets import OffsetsToZeros, WidenCodes
from qconvert.support.arrays import FLOAT_DTYPES, cast


def exact_rewrites(widths: Iterable[int], group_sizes: Iterable[int]) -> list[Rewrite]:
    return [
        KeepZeros(),
        LiftZeros(),
        OffsetsToZeros(may_move=False),
        *map(Widen, widths),
        *map(WidenCodes, widths),
        *map(Regroup, group_sizes),
        CastScales("float32"),
        *map(CastScales, FLOAT_DTYPES[:2]),
        *map(UnitFactors, group_sizes),
    ]


@dataclass(frozen=True)
class KeepZeros(Rewrite):
    """Calls a symmetric layer asymmetric, so that it can share a config with ones that are."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        return replace(spec, symmetric=False) if spec.symmetric else None

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        return replace(layer, spec=result)

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class LiftZeros(Rewrite):
    """Adds 1 to a group whose zero point is 0 or, if a code is already at the top, mirrors it."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if not spec.zero_of_0 or spec.two_level:
            return None
        # Equal neighbours may part ways, one lifted and the other mirrored.
        return replace(
            spec, zero_of_0=False, coarsest_group=PER_CHANNEL if spec.groups == 1 else None
        )

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        codes, zeros, scales = layer.codes.copy(), layer.grid.zeros.copy(), layer.grid.scales.copy()
        row_groups = layer.row_groups()
        for group in np.flatnonzero(zeros.min(axis=1) == 0):
            rows, columns = np.flatnonzero(row_groups == group), np.flatnonzero(zeros[group] == 0)
            block = codes.read(rows, columns)
            full = block.max(axis=0, initial=0) == result.top
            codes.write(np.where(full, result.top - block, block + 1), rows, columns)
            zeros[group, columns] = np.where(full, result.top, 1)
            scales[group, columns[full]] = -scales[group, columns[full]]
        return Layer(result, codes, replace(layer.grid, zeros=zeros, scales=scales))

    def __str__(self) -> str:
        return "lift or mirror zero points of 0"


@dataclass(frozen=True)
class Widen(Rewrite):
    """One more bit has room for code - zero around the midpoint, so the result is symmetric."""

    bits: int

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.bits <= spec.bits or spec.two_level:
            return None
        return replace(spec, bits=self.bits, symmetric=True, zero_of_0=False)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        zeros = np.full_like(layer.grid.zeros, result.midpoint)
        return Layer(result, self._recentred(layer, result), replace(layer.grid, zeros=zeros))

    def _recentred(self, layer: Layer, result: LayerSpec) -> Codes:
        spec, zeros = layer.spec, layer.grid.zeros
        has_even_groups = spec.group_rows % 16 == spec.inputs % spec.group_rows == 0
        if layer.codes.bits == 4 and has_even_groups and not spec.act_order:
            codes_of_each_zero = np.arange(16) + result.midpoint - np.arange(16)[:, None]
            return translate(layer.codes, codes_of_each_zero, zeros.T)  # A byte each.
        source, codes = layer.codes.quick(), Codes.workspace(self.bits, result.shape)
        offsets, row_groups = result.midpoint - zeros, layer.row_groups()
        for rows in source.row_strips():
            codes.write(source.read(rows) + offsets[row_groups[rows]], rows)
        return codes

    def __str__(self) -> str:
        return f"widen to {self.bits} bits"


@dataclass(frozen=True)
class Regroup(Rewrite):
    """Splits groups by repeating their parameters, or merges those whose parameters are equal."""

    group_size: int

    def accepts(self, spec: LayerSpec) -> bool:
        return spec.offsets or super().accepts(spec)

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        coarsest = spec.coarsest_group or spec.group_size
        fits = coarsest == PER_CHANNEL or (self.group_size > 0 and coarsest % self.group_size == 0)
        if not fits or self.group_size == spec.group_size or spec.uneven_groups:
            return None
        return replace(spec, group_size=self.group_size, coarsest_group=coarsest, two_level=False)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = layer.grid.take_groups(layer.spec.in_order_groups()[:: result.group_rows])
        if grid.g_idx is not None:
            g_idx = np.empty_like(grid.g_idx)
            g_idx[np.argsort(grid.g_idx, kind="stable")] = result.in_order_groups()
            grid = replace(grid, g_idx=g_idx)
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "merge to per channel" if self.group_size < 0 else f"regroup to {self.group_size}"


@dataclass(frozen=True)
class CastScales(Rewrite):
    dtype: str

    def accepts(self, spec: LayerSpec) -> bool:
        return spec.element is not Element.E2M1

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.dtype not in spec.exact_dtypes:
            return None
        others = spec.exact_dtypes - {self.dtype}
        if spec.element.is_float:  # Scales that were widened can be narrowed again.
            others |= {spec.scale_dtype}
        return replace(spec, scale_dtype=self.dtype, exact_dtypes=others, two_level=False)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = replace(layer.grid, scales=cast(layer.grid.scales, self.dtype), two_level=None)
        if grid.offsets is not None:
            grid = replace(grid, offsets=cast(grid.offsets, self.dtype))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return f"cast scales to {self.dtype}"


@dataclass(frozen=True)
class UnitFactors(Rewrite):
    """Writes a per-channel layer as two-level groups whose factors are all 1."""

    group_size: int

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        plain = (spec.group_size, spec.bits, spec.scale_dtype) == (PER_CHANNEL, 4, "float16")
        if not plain or self.group_size == PER_CHANNEL:
            return None
        return replace(spec, group_size=self.group_size, scale_dtype="float32", two_level=True)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = layer.grid.take_groups(np.zeros(result.groups, np.intp))
        levels = TwoLevel(layer.grid.scales[0], np.ones_like(grid.zeros))
        return Layer(result, layer.codes, replace(grid, scales=levels.product(), two_level=levels))

    def __str__(self) -> str:
        return f"two-level groups of {self.group_size}"
