"""Rewrites to and from floats that change weights. The planner takes them with --allow-lossy."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.element import E4M3_DTYPE, E8M0_BIAS, E8M0_DTYPE, Element, as_float32
from qconvert.model.layer import Grid, Layer, LayerSpec
from qconvert.model.schemes import SCHEMES
from qconvert.packing.codes import ALL, Codes
from qconvert.packing.gpu import Gpu
from qconvert.planner.ranges import global_exponent, reduce_blocks
from qconvert.planner.rewrites import Rewrite
from qconvert.support.arrays import Array, bit_patterns, cast, round_up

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

    def accepts(self, spec: LayerSpec) -> bool:
        return self.scheme != "nvfp4" or spec.ranges is not None

    def describe(self, spec: LayerSpec) -> LayerSpec:
        result = SCHEMES[self.scheme].spec(*spec.shape)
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
        return _USUAL_ERRORS[self.scheme]

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        unit = 2.0 ** global_exponent(result.ranges) if result.ranges else 1.0
        peaks = np.hstack([_peaks(layer.weights(c), result) for c in layer.column_strips()]) / unit
        peaks = result.for_each_output(
            reduce_blocks(peaks.T, result.block_columns, 1, np.maximum).T
        )
        targets = _FP4_TARGETS if result.element is Element.E2M1 else (result.element.largest,)
        codes, chosen = Codes.workspace(result.bits, result.shape), []
        for columns in layer.column_strips():
            candidates = [_scales(peaks[:, columns] / target, result) for target in targets]
            values, scales = _best(layer.weights(columns) / np.float32(unit), candidates, result)
            codes.write(values, ALL, columns)
            chosen.append(scales)
        grid = Grid(result.symmetric_zeros(), np.hstack(chosen)).with_inputs_of(layer.grid)
        if result.global_scale:
            grid = replace(grid, global_scale=np.array(unit, np.float32))
        return Layer(result, codes, grid)

    def __str__(self) -> str:
        return f"re-encode as {self.scheme}"


def _by_group(values: Array, spec: LayerSpec) -> Array:
    if spare := round_up(spec.inputs, spec.group_rows) - spec.inputs:
        values = np.pad(values, [(0, spare), (0, 0)])
    return values.reshape(spec.groups, spec.group_rows, -1)


def _peaks(weights: Array, spec: LayerSpec) -> Array:
    peaks: Array = np.abs(_by_group(weights, spec)).max(axis=1)
    return peaks


def _scales(wanted: Array, spec: LayerSpec) -> Array:
    """Never 0, which some kernels divide by."""
    if spec.scale_dtype == E4M3_DTYPE:  # Marlin takes subnormal ones for 0.
        return cast(wanted.clip(2.0**-6, Element.E4M3.largest), E4M3_DTYPE)
    bits = bit_patterns(np.maximum(wanted, 2.0 ** (1 - E8M0_BIAS), dtype=np.float32))
    if spec.scale_dtype != E8M0_DTYPE:  # Up to a bfloat16, which loaders then cannot round.
        return ((bits + 0xFFFF) & 0xFFFF0000).view(np.float32)
    # FP8 rounds up so that nothing is clipped. FP4's targets reach to both sides of the nearest.
    carry = 0x7FFFFF if spec.element is Element.E4M3 else 0x400000
    return cast(((bits + carry) & 0xFF800000).view(np.float32), E8M0_DTYPE)


def _best(weights: Array, candidates: list[Array], spec: LayerSpec) -> tuple[Array, Array]:
    """The codes [K, N] and scales [G, N] of whichever candidate serves each group best."""
    row_groups, steps = spec.in_order_groups(), [as_float32(scales) for scales in candidates]
    choices = np.zeros(steps[0].shape, np.intp)
    if len(candidates) > 1:
        errors = []
        for step in (step[row_groups] for step in steps):
            rounded = spec.element.levels.take(_nearest(weights / step, spec.element)) * step
            errors.append(np.square(_by_group(rounded - weights, spec)).sum(axis=1))
        choices = np.argmin(errors, axis=0)
    scales = np.take_along_axis(np.stack(candidates), choices[None], axis=0)[0]
    return _nearest(weights / as_float32(scales)[row_groups], spec.element), scales


def _nearest(values: Array, element: Element) -> Array:
    dtype = E4M3_DTYPE if element is Element.E4M3 else "float4_e2m1fn"
    return cast(values.clip(-element.largest, element.largest), dtype).view(np.uint8)
