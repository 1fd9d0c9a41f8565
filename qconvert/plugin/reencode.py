"""Quantizes a layer's weights again, or a dense layer's for the first time."""

import math
from dataclasses import dataclass, replace
from typing import get_args

import numpy as np

from qconvert.errors import NoRouteError
from qconvert.model.element import E4M3_DTYPE, E8M0_BIAS, E8M0_DTYPE, PER_CHANNEL, Element
from qconvert.model.facts import Facts
from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import ALL_OUTPUTS, Kind, LayerSpec
from qconvert.packing import floats
from qconvert.packing.codes import ALL, Codes
from qconvert.packing.encode import chosen, encode, group_ranges
from qconvert.packing.gpu import Gpu
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.plugin import unbiased
from qconvert.plugin.rewrite import Rewrite, Stage
from qconvert.support.arrays import Array, bit_patterns, cast, contiguous, reduce_blocks, widen

# Relative errors for normal weights. FP8's barely differ, and are ordered by how widely they load.
USUAL_ERRORS = {
    "fp8-block": 0.0260,
    "fp8-channel": 0.0261,
    "fp8-tensor": 0.0262,
    "mxfp8": 0.0263,
    "nvfp4": 0.085,
    "mxfp4": 0.112,
}
# Fewer engines take blocks of another size, and fewer still a last block that is short.
_OTHER_BLOCKS_ERROR, _SHORT_BLOCKS_ERROR = 0.02613, 0.02617
_USUAL_GROUP = 128
# An integer group tries its full range shrunk by these: clipping an extreme buys a finer step.
_SHRINKS_AT_8_BITS = (1.0, 0.996, 0.992)
_SHRINKS = tuple(np.linspace(1.05, 0.6, 19))
# The levels that a group's largest weight is tried at. FP4's are far apart near the top.
_FP4_TARGETS = (6.0, 6.5, 5.5, 4.0)


@dataclass(frozen=True)
class Reencode(Rewrite):
    """Each group takes the best of a few grids by squared error. No calibration data is used."""

    target: LayerSpec  # Its shape is ignored.

    takes = get_args(Kind)
    stages = Stage.SOURCE, Stage.GLOBAL_SCALE

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        target, known = self.target, spec.facts
        lacks_range = target.element.is_integer and target.scale_dtype != "bfloat16"
        if known.huge_scales or (known.large_scales and lacks_range):
            return None
        if target.global_scale and known.ranges is None:
            return None
        is_wide = target.element.is_float and target.scale_dtype == "float32"
        facts = Facts(
            exact_dtypes=frozenset({"bfloat16"} if is_wide else ()),
            large_scales=known.large_scales,
            zero_of_0=target.facts.zero_of_0,
            binary_global=target.global_scale is not None,
            unequal_scales=target.scheme == "fp8-tensor",
            ranges=known.ranges if target.global_scale else None,
            unequal_inputs=known.unequal_inputs,
        )
        shape = {"inputs": spec.inputs, "outputs": spec.outputs}
        return target.but(**shape, activations=spec.activations, facts=facts)

    def loss(self, spec: LayerSpec) -> float:
        target = self.target
        if target.scheme == "fp8-block":
            if spec.inputs % target.group_size or spec.outputs % target.block_outputs:
                return _SHORT_BLOCKS_ERROR
            return (
                USUAL_ERRORS["fp8-block"]
                if target.group_size == _USUAL_GROUP
                else _OTHER_BLOCKS_ERROR
            )
        if target.scheme:  # NVFP4's scales are often subnormal without a global one.
            is_cramped = target.scheme == "nvfp4" and not target.global_scale
            return USUAL_ERRORS[target.scheme] * (1.1 if is_cramped else 1)
        rows = spec.inputs if target.group_size == PER_CHANNEL else target.group_size
        # Groups finer than this gain too little for their size.
        enough = spec.facts.rescue_group if target.bits == 8 else min(spec.group_rows, _USUAL_GROUP)
        coarseness = math.log2(max(1, rows / enough))
        is_off_centre = target.symmetric and target.bits < 8
        return 2.0**-target.bits * (1 + coarseness / 10) * (1.1 if is_off_centre else 1)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        with np.errstate(all="ignore"):
            if result.element.is_float:
                codes, grid = _as_floats(layer, result)
            elif layer.spec.facts.holds_update and not result.factors:
                codes, grid = unbiased.as_integers(layer, result, gpu)
            else:
                codes, grid = self._as_integers(layer, result, gpu)
        parts = () if result.element.is_float else (grid.scales, *grid.factors)
        if not all(np.isfinite(part).all() for part in parts):
            raise NoRouteError(f"re-encoded scales overflow {result.scale_dtype}")
        return Layer(result, codes, grid.with_inputs_of(layer.grid))

    def _as_integers(self, layer: Layer, spec: LayerSpec, gpu: Gpu | None) -> tuple[Codes, Grid]:
        codes, grids = Codes.for_outputs(spec.bits, spec.shape), []
        old_groups = layer.row_groups()[:: spec.group_rows]
        for columns in layer.column_strips():
            weights = contiguous(layer.weights(columns))
            search = self._keeping_update if layer.spec.facts.holds_update else self.search
            values, grid = search(weights, layer.scales(columns)[old_groups], spec, gpu)
            codes.write(values, ALL, columns)
            grids.append(grid)
        zeros, scales, *factors = map(
            np.hstack, zip(*((g.zeros, g.scales, *g.factors) for g in grids), strict=True)
        )
        return codes, Grid(zeros, scales, factors=tuple(factors))

    def _keeping_update(
        self, weights: Array, old_scales: Array, spec: LayerSpec, gpu: Gpu | None
    ) -> tuple[Array, Grid]:
        """For two-level scales: a step of dither keeps rounding from undoing a merged update."""
        strip = spec.but(outputs=weights.shape[1])
        scales = self.search(weights, old_scales, spec, gpu)[1].flat(strip).scales
        noise = (unbiased.chances(weights) - 0.5) * scales[strip.in_order_groups()]
        return self.search(weights + noise, old_scales, spec, gpu)

    def search(
        self, weights: Array, old_scales: Array, spec: LayerSpec, gpu: Gpu | None
    ) -> tuple[Array, Grid]:
        """The integer codes [K, n] and the grid for some outputs."""
        low, high = group_ranges(weights, spec.group_rows)
        if spec.symmetric:
            full = np.maximum(high / (spec.midpoint - 1), -low / spec.midpoint)
        else:
            full = (high - low) / spec.top
        shrinks = np.array(_SHRINKS_AT_8_BITS if spec.bits == 8 else _SHRINKS, np.float32)
        tried = full * shrinks[:, None, None]
        if spec.bits < 8:  # The old step, or its mirror image, keeps most weights as they are.
            tried = np.concatenate([tried, [old_scales, -old_scales]])
        stored = cast(tried, spec.scale_dtype)
        scales = widen(stored)
        zeros = np.full_like(scales, spec.midpoint)
        if not spec.symmetric:
            centred = np.nan_to_num(spec.top / 2 - (low + high) / 2 / scales, nan=spec.midpoint)
            zeros = np.rint(centred).clip(1, spec.top)  # Never 0, which not every format stores.
        candidates = np.stack([scales, zeros, -zeros, spec.top - zeros])
        choices, codes = encode(weights, spec.group_rows, candidates, gpu)
        return codes, Grid(chosen(zeros, choices).astype(np.uint8), chosen(stored, choices))

    def __str__(self) -> str:
        return f"re-encode as {self.target.scheme or self.target.setting}"


def _as_floats(layer: Layer, spec: LayerSpec) -> tuple[Codes, Grid]:
    """Rounds each weight to the nearest float, under scales that fit the largest in each block."""
    ranges = spec.facts.ranges
    unit = np.float32(2.0**ranges.global_exponent if ranges else 1)
    overall = None
    if spec.block_outputs == ALL_OUTPUTS:
        overall = max(np.abs(layer.weights(columns)).max() for columns in layer.column_strips())
    targets = _FP4_TARGETS if spec.element == Element.E2M1 else (spec.element.largest,)
    codes, scales = Codes.empty(COLUMN_MAJOR, spec.bits, spec.shape), []
    for columns in layer.column_strips():
        rows = contiguous(layer.weights(columns).T)
        if ranges:
            rows /= unit
        if overall is None:
            peaks = reduce_blocks(np.abs(rows), spec.block_columns, spec.group_rows, np.maximum)
        else:
            peaks = np.full((1, 1), overall)
        tried = np.stack([_float_scales(peaks / target, spec) for target in targets])
        if layer.spec.facts.holds_update:
            wanted = np.maximum(widen(tried[:1]), peaks / spec.element.largest)
            tried = unbiased.rounded_up(wanted, spec.scale_dtype)
        tried = tried.repeat(min(spec.block_columns, len(rows)), axis=1)[:, : len(rows)]
        if layer.spec.facts.holds_update:
            rows = unbiased.on_float_levels(rows, widen(tried[0]), spec)
        choices = floats.encode(rows, widen(tried), spec.group_rows, codes, columns)
        scales.append(chosen(tried, choices))
    grid = Grid(spec.no_zeros(), np.vstack(scales).T)
    return codes, replace(grid, factors=(np.array(unit),)) if spec.global_scale else grid


def _float_scales(wanted: Array, spec: LayerSpec) -> Array:
    """Never 0, which some kernels divide by."""
    if spec.scale_dtype == E4M3_DTYPE:
        least = 2.0**-6 if spec.global_scale else 2.0**-9  # Marlin takes subnormal ones for 0.
        return cast(wanted.clip(least, Element.E4M3.largest), E4M3_DTYPE)
    bits = bit_patterns(np.maximum(wanted, 2.0 ** (1 - E8M0_BIAS), dtype=np.float32))
    if spec.scale_dtype != E8M0_DTYPE:  # Up to a bfloat16, which loaders then cannot round.
        return cast(((bits + 0xFFFF) & 0xFFFF0000).view(np.float32), spec.scale_dtype)
    # FP8 rounds up so that nothing is clipped. FP4's targets reach to both sides of the nearest.
    carry = 0x7FFFFF if spec.element == Element.E4M3 else 0x400000
    return cast(((bits + carry) & 0xFF800000).view(np.float32), E8M0_DTYPE)
