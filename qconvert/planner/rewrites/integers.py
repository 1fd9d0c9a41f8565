"""Rewrites of integer layers and of scales. Each is exact, unless it has a `loss`."""

from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

import numpy as np

from qconvert.model.element import PER_CHANNEL, Element
from qconvert.model.layer import Layer
from qconvert.model.spec import Kind, LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.floats import translate
from qconvert.packing.gpu import Gpu
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.plugin.rewrite import Rewrite
from qconvert.support.arrays import cast


@dataclass(frozen=True)
class MultiplyOut(Rewrite):
    """Sub-scales become their products, which most other rewrites need first."""

    takes = ("sub-scales",)

    def describe(self, spec: LayerSpec) -> LayerSpec:
        return spec.flat

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        return layer.flat

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class KeepZeros(Rewrite):
    """Calls a symmetric layer asymmetric, so that it can share a config with ones that are."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        return spec.but(symmetric=False) if spec.symmetric else None

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        return replace(layer, spec=result)

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class LiftZeros(Rewrite):
    """Adds 1 to a group whose zero point is 0 or, if a code is already at the top, mirrors it."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if not spec.facts.zero_of_0:
            return None
        # Equal neighbours may part ways, one lifted and the other mirrored.
        coarsest = PER_CHANNEL if spec.groups == 1 else None
        return spec.with_facts(zero_of_0=False, coarsest_group=coarsest)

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
    """One more bit has room for code - zero around the midpoint, so the result is symmetric.

    Beside offsets, codes keep their values.
    """

    bits: int

    takes = ("integers", "offsets")

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.bits <= spec.bits:
            return None
        if spec.offsets:
            return spec.but(bits=self.bits).with_facts(zero_points=None)
        return spec.but(bits=self.bits, symmetric=True).with_facts(zero_of_0=False)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        if result.offsets:
            return Layer(result, layer.codes.to(COLUMN_MAJOR, self.bits), layer.grid)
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

    takes = ("integers", "offsets")

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        coarsest = spec.facts.coarsest_group or spec.group_size
        fits = coarsest == PER_CHANNEL or (self.group_size > 0 and coarsest % self.group_size == 0)
        if not fits or self.group_size == spec.group_size or spec.facts.uneven_groups:
            return None
        return spec.but(group_size=self.group_size).with_facts(coarsest_group=coarsest)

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

    takes: ClassVar[tuple[Kind, ...]] = ("integers", "offsets", "shared scales", "table", "floats")

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.dtype not in spec.facts.exact_dtypes:
            return None
        others = spec.facts.exact_dtypes - {self.dtype}
        if spec.element.is_float:  # Scales that were widened can be narrowed again.
            others |= {spec.scale_dtype}
        return spec.but(scale_dtype=self.dtype).with_facts(exact_dtypes=others)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = replace(layer.grid, scales=cast(layer.grid.scales, self.dtype))
        if grid.offsets is not None:
            grid = replace(grid, offsets=cast(grid.offsets, self.dtype))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return f"cast scales to {self.dtype}"


@dataclass(frozen=True)
class RoundScales(CastScales):
    takes = ("integers", "offsets", "shared scales", "table")

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.dtype == spec.scale_dtype or (spec.facts.large_scales and self.dtype == "float16"):
            return None
        rounded = spec.but(scale_dtype=self.dtype)
        return rounded.with_facts(exact_dtypes=frozenset(), zero_points=None, fits_float32=False)

    def loss(self, spec: LayerSpec) -> float:
        return 2.0**-12 if self.dtype == "float16" else 2.0**-9

    def __str__(self) -> str:
        return f"round scales to {self.dtype}"


@dataclass(frozen=True)
class TableAsIntegers(Rewrite):
    """Each level of a table becomes an int8. That is exact if they all are, as in IQ4_NL.

    Otherwise they are stretched to lie as near to integers as they can, and the scales shrink.
    """

    takes = ("table",)

    def describe(self, spec: LayerSpec) -> LayerSpec:
        result = spec.but(element=Element.INTEGER, bits=8)
        if _unit_of(spec.element) == 1:
            return result
        return result.but(scale_dtype="float32").with_facts(exact_dtypes=frozenset())

    def loss(self, spec: LayerSpec) -> float:
        return 0 if _unit_of(spec.element) == 1 else 2.0**-10

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        unit = _unit_of(layer.spec.element)
        by_code = (np.rint(layer.spec.element.levels / unit) + result.midpoint).astype(np.uint8)
        if layer.codes.bits == 4 and result.inputs % 16 == 0:
            codes = translate(layer.codes, by_code[None])
        else:
            source, codes = layer.codes.quick(), Codes.workspace(8, result.shape)
            for rows in source.row_strips():
                codes.write(by_code.take(source.read(rows)), rows)
        scales = layer.grid.scales if unit == 1 else layer.scales() * np.float32(unit)
        return Layer(
            result, codes, replace(layer.grid, zeros=result.symmetric_zeros(), scales=scales)
        )

    def __str__(self) -> str:
        return "write the levels as 8-bit integers"


@cache
def _unit_of(element: Element) -> float:
    """The step of the integer grid that lies nearest to a table's levels."""
    levels = element.levels.astype(np.float64)
    if np.array_equal(levels, levels.clip(-128, 127).round()):
        return 1
    units = element.largest / np.arange(64, 127.5, 0.02)[:, None]
    misses = np.rint(levels / units) * units - levels
    return float(units[np.square(misses).sum(axis=1).argmin(), 0])
