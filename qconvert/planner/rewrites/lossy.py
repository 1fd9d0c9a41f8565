"""Rewrites that change weights. The planner takes them only with --allow-lossy."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from qconvert.errors import NoRouteError
from qconvert.model.layer import PER_CHANNEL, Grid, Layer, LayerSpec, Setting, TwoLevel
from qconvert.packing.codes import ALL, Codes
from qconvert.packing.encode import encode
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.exact import CastScales
from qconvert.support.arrays import Array, cast

_USUAL_GROUP = 128
# Each group tries its full range shrunk by these: clipping an extreme buys a finer step.
_SHRINKS_AT_8_BITS = (1.0, 0.996, 0.992)
_SHRINKS = tuple(np.linspace(1.05, 0.6, 19))
# Two-level weights must fit int8 after rounding by up to half a step of 16.
_PROTECTED_RANGE, _LARGEST_FACTOR = 119, 16


def reencodings(
    spec: LayerSpec, widths: Iterable[int], group_sizes: Iterable[int]
) -> Iterator[Rewrite]:
    needs_range = spec.element.is_float and spec.large_scales
    dtypes = (
        ["bfloat16", "float16"] if spec.scale_dtype == "bfloat16" or needs_range else ["float16"]
    )
    for group_size in group_sizes:
        for bits in widths:
            for symmetric in (True, False):
                yield from (Reencode(Setting(bits, group_size, symmetric), d) for d in dtypes)
        if group_size != PER_CHANNEL:
            yield ReencodeTwoLevel(Setting(4, group_size, False), "float32")


@dataclass(frozen=True)
class RoundScales(CastScales):
    def accepts(self, spec: LayerSpec) -> bool:
        return not spec.element.is_float

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if self.dtype == spec.scale_dtype or (spec.large_scales and self.dtype == "float16"):
            return None
        return replace(
            spec,
            scale_dtype=self.dtype,
            exact_dtypes=frozenset(),
            two_level=False,
            zero_points=None,
            fits_float32=False,
        )

    def loss(self, spec: LayerSpec) -> float:
        return 2.0**-12 if self.dtype == "float16" else 2.0**-9

    def __str__(self) -> str:
        return f"round scales to {self.dtype}"


@dataclass(frozen=True)
class Reencode(Rewrite):
    """Quantizes the layer's weights again, in order, with each group's grid searched for."""

    setting: Setting
    scale_dtype: str

    def accepts(self, spec: LayerSpec) -> bool:
        return True

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if spec.large_scales and self.scale_dtype != "bfloat16":
            return None
        return LayerSpec(
            *spec.shape,
            **self.setting._asdict(),
            scale_dtype=self.scale_dtype,
            large_scales=spec.large_scales,
            activations=spec.activations,
        )

    def loss(self, spec: LayerSpec) -> float:
        bits, group_size, symmetric = self.setting
        rows = spec.inputs if group_size == PER_CHANNEL else group_size
        # Groups finer than this gain too little for their size.
        enough = spec.rescue_group if bits == 8 else min(spec.group_rows, _USUAL_GROUP)
        coarseness = math.log2(max(1, rows / enough))
        return 2.0**-bits * (1 + coarseness / 10) * (1.1 if symmetric and bits < 8 else 1)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        codes = Codes.workspace(result.bits, result.shape)
        grids = []
        for columns in layer.column_strips():
            weights = layer.weights(columns)
            starts = np.arange(0, result.inputs, result.group_rows)
            low, high = _ranges(weights, result.group_rows)
            old_scales = layer.scales(columns)[layer.row_groups()[starts]]
            with np.errstate(all="ignore"):
                values, grid = self._encode(weights, low, high, old_scales, result, gpu)
            codes.write(values, ALL, columns)
            grids.append(grid)
        grid = _side_by_side(grids).with_inputs_of(layer.grid)
        if not np.isfinite(grid.scales).all():
            raise NoRouteError(f"re-encoded scales overflow {self.scale_dtype}")
        return Layer(result, codes, grid)

    def _encode(
        self, weights: Array, low: Array, high: Array, old: Array, spec: LayerSpec, gpu: Gpu | None
    ) -> tuple[Array, Grid]:
        if spec.symmetric:
            full = np.maximum(high / (spec.midpoint - 1), -low / spec.midpoint)
        else:
            full = (high - low) / spec.top
        shrinks = np.array(_SHRINKS_AT_8_BITS if spec.bits == 8 else _SHRINKS, np.float32)
        tried = full * shrinks[:, None, None]
        if spec.bits < 8:  # The old step, or its mirror image, keeps most weights as they are.
            tried = np.concatenate([tried, [old, -old]])
        stored = cast(tried, spec.scale_dtype)
        scales = stored.astype(np.float32)
        zeros = np.full_like(scales, spec.midpoint)
        if not spec.symmetric:
            centred = np.nan_to_num(spec.top / 2 - (low + high) / 2 / scales, nan=spec.midpoint)
            zeros = np.rint(centred).clip(1, spec.top)  # Never 0, which not every format stores.
        candidates = np.stack([scales, zeros, -zeros, spec.top - zeros])
        choices, codes = encode(weights, spec.group_rows, candidates, gpu)
        return codes, Grid(_chosen(zeros, choices).astype(np.uint8), _chosen(stored, choices))

    def __str__(self) -> str:
        return f"re-encode as {self.setting}"


@dataclass(frozen=True)
class ReencodeTwoLevel(Reencode):
    """Scales become a float per channel times an integer per group, and weights fit int8."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        result = super().describe(spec)
        return result and replace(result, two_level=True, zero_of_0=True)

    def loss(self, spec: LayerSpec) -> float:
        return super().loss(spec) * 1.05

    def _encode(
        self, weights: Array, low: Array, high: Array, old: Array, spec: LayerSpec, gpu: Gpu | None
    ) -> tuple[Array, Grid]:
        channel_scales = cast(np.maximum(high, -low).max(axis=0) / _PROTECTED_RANGE, "float16")
        unit = channel_scales.astype(np.float32)
        low, high = (np.nan_to_num(bound / unit, posinf=0, neginf=0) for bound in (low, high))
        factor_steps, zero_steps = np.mgrid[-3:1, 0:2].reshape(2, -1, 1, 1).astype(np.float32)
        factors = (np.ceil((high - low) / spec.top) + factor_steps).clip(1, _LARGEST_FACTOR)
        zeros = (np.floor(spec.top / 2 - (low + high) / 2 / factors) + zero_steps).clip(0, spec.top)
        lowest = np.maximum(-zeros, -(128 // factors))
        highest = np.minimum(spec.top - zeros, 127 // factors)
        candidates = np.stack([factors * unit, zeros, lowest, highest])
        choices, codes = encode(weights, spec.group_rows, candidates, gpu)
        levels = TwoLevel(channel_scales, _chosen(factors, choices).astype(np.uint8))
        return codes, Grid(_chosen(zeros, choices).astype(np.uint8), levels.product(), None, levels)

    def __str__(self) -> str:
        return f"re-encode as two-level 4-bit, group {self.setting.group_size}"


def _ranges(weights: Array, group_rows: int) -> tuple[Array, Array]:
    """Each group's least and greatest weight, with 0 between them."""
    if spare := -len(weights) % group_rows:
        weights = np.pad(weights, [(0, spare), (0, 0)])
    groups = weights.reshape(-1, group_rows, weights.shape[1])
    return groups.min(axis=1, initial=0), groups.max(axis=1, initial=0)


def _chosen(candidates: Array, choices: Array) -> Array:
    best: Array = np.take_along_axis(candidates, choices[None], axis=0)[0]
    return best


def _side_by_side(grids: list[Grid]) -> Grid:
    levels = [grid.two_level for grid in grids if grid.two_level]
    return Grid(
        np.hstack([grid.zeros for grid in grids]),
        np.hstack([grid.scales for grid in grids]),
        two_level=TwoLevel(*map(np.hstack, zip(*levels, strict=True))) if levels else None,
    )
