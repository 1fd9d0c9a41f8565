"""Rewrites to and from floats that change weights. The planner takes them with --allow-lossy."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.element import E4M3_DTYPE, E8M0_BIAS, E8M0_DTYPE, Element, Factor
from qconvert.model.layer import Grid, Layer, LayerSpec
from qconvert.model.schemes import SCHEMES
from qconvert.packing import floats
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import Gpu
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.planner.ranges import global_exponent, reduce_blocks
from qconvert.planner.rewrites import Rewrite
from qconvert.support.arrays import Array, bit_patterns, cast, round_up, widen

# Relative errors for normal weights. FP8's barely differ, and are ordered by how widely they load.
_USUAL_ERRORS = {
    "fp8-block": 0.0260,
    "fp8-channel": 0.0261,
    "fp8-tensor": 0.0262,
    "mxfp8": 0.0263,
    "nvfp4": 0.085,
    "mxfp4": 0.112,
}
# The levels that a group's largest weight is tried at. FP4's are far apart near the top.
_FP4_TARGETS = (6.0, 6.5, 5.5, 4.0)


@dataclass(frozen=True)
class ReencodeFloats(Rewrite):
    """Rounds each weight to the nearest float, under scales that fit the largest in each block."""

    scheme: str
    may_add_global: bool = True  # MLX's NVFP4 has none, so its scales are often subnormal.

    def accepts(self, spec: LayerSpec) -> bool:
        return self.scheme != "nvfp4" or spec.ranges is not None

    def describe(self, spec: LayerSpec) -> LayerSpec:
        result = SCHEMES[self.scheme].spec(*spec.shape)
        if not self.may_add_global:
            result = replace(result, global_scale=None)
        return replace(
            result,
            large_scales=spec.large_scales,
            exact_dtypes=frozenset({"bfloat16"} if result.scale_dtype == "float32" else ()),
            activations=spec.activations,
            binary_global=result.global_scale is not None,
            unequal_scales=self.scheme == "fp8-tensor",
            ranges=spec.ranges if result.global_scale else None,
        )

    def loss(self, spec: LayerSpec) -> float:
        return _USUAL_ERRORS[self.scheme] * (1 if self.may_add_global else 1.1)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        unit = 2.0 ** global_exponent(result.ranges) if result.ranges else 1.0
        peaks = np.hstack([_peaks(layer.weights(c), result) for c in layer.column_strips()]) / unit
        peaks = result.for_each_output(
            reduce_blocks(peaks.T, result.block_columns, 1, np.maximum).T
        )
        targets = _FP4_TARGETS if result.element is Element.E2M1 else (result.element.largest,)
        codes, chosen = Codes.empty(COLUMN_MAJOR, result.bits, result.shape), []
        for columns in layer.column_strips():
            candidates = np.stack([_scales(peaks[:, columns].T / t, result) for t in targets])
            weights = layer.weights(columns).T / np.float32(unit)
            choices = floats.encode(weights, widen(candidates), result.group_rows, codes, columns)
            chosen.append(np.take_along_axis(candidates, choices[None], axis=0)[0])
        grid = Grid(result.symmetric_zeros(), np.vstack(chosen).T).with_inputs_of(layer.grid)
        if result.global_scale:
            grid = replace(grid, global_scale=np.array(unit, np.float32))
        return Layer(result, codes, grid)

    def __str__(self) -> str:
        return f"re-encode as {self.scheme}"


@dataclass(frozen=True)
class ShareGlobal(Rewrite):
    """Takes the largest global scale in a scope. The layer's scales absorb the ratio, rounded."""

    multiplier: float | None = None  # Filled in after the search, which knows no values.

    def accepts(self, spec: LayerSpec) -> bool:
        return spec.global_scale is not None

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if not spec.unequal_scales:
            return None
        return replace(spec, unequal_scales=False, binary_global=False)

    def loss(self, spec: LayerSpec) -> float:
        return _USUAL_ERRORS["fp8-block"]

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        factor, own = layer.spec.global_scale, layer.grid.global_scale
        assert factor and own is not None and self.multiplier
        ratio = float(factor.apply(np.ones(()), own)) / self.multiplier
        rescaled = cast(Element.E4M3.levels * ratio, E4M3_DTYPE)
        scales = rescaled.take(layer.grid.scales.T.view(np.uint8)).T
        shared = self.multiplier if factor is Factor.MULTIPLIER else 1 / self.multiplier
        grid = replace(layer.grid, scales=scales, global_scale=np.array(shared, np.float32))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "round the scales to fit a shared global one"


def _by_group(values: Array, spec: LayerSpec) -> Array:
    if spare := round_up(spec.inputs, spec.group_rows) - spec.inputs:
        values = np.pad(values, [(0, spare), (0, 0)])
    return values.reshape(spec.groups, spec.group_rows, -1)


def _peaks(weights: Array, spec: LayerSpec) -> Array:
    peaks: Array = np.abs(_by_group(weights, spec)).max(axis=1)
    return peaks


def _scales(wanted: Array, spec: LayerSpec) -> Array:
    """Never 0, which some kernels divide by."""
    if spec.scale_dtype == E4M3_DTYPE:
        least = 2.0**-6 if spec.global_scale else 2.0**-9  # Marlin takes subnormal ones for 0.
        return cast(wanted.clip(least, Element.E4M3.largest), E4M3_DTYPE)
    bits = bit_patterns(np.maximum(wanted, 2.0 ** (1 - E8M0_BIAS), dtype=np.float32))
    if spec.scale_dtype != E8M0_DTYPE:  # Up to a bfloat16, which loaders then cannot round.
        return cast(((bits + 0xFFFF) & 0xFFFF0000).view(np.float32), spec.scale_dtype)
    # FP8 rounds up so that nothing is clipped. FP4's targets reach to both sides of the nearest.
    carry = 0x7FFFFF if spec.element is Element.E4M3 else 0x400000
    return cast(((bits + carry) & 0xFF800000).view(np.float32), E8M0_DTYPE)
