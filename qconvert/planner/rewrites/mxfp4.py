"""Exact routes out of MXFP4. Its scales are powers of two, so they can move into other factors.

How far they can is a matter of the span: the largest exponent less the smallest, over the groups
that would share a scale. A group whose codes are all 0 can take any scale, and does not count.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from qconvert.model.element import E4M3_DTYPE, E8M0_BIAS, E8M0_DTYPE, Element, Factor
from qconvert.model.facts import Facts, Ranges
from qconvert.model.layer import Grid, Layer
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.packing.floats import translate
from qconvert.packing.gpu import Gpu
from qconvert.planner.ranges import NORMAL_SPAN, Exponents
from qconvert.plugin.rewrite import Rewrite
from qconvert.support.arrays import Array, cast, numpy_dtype, reduce_blocks

_NVFP4_SPAN = 17  # E4M3 has the powers of two from 2^-9 to 2^8.
_HEADROOM = 6  # 6 * 2^6 is under E4M3's 448, and 0.5 * 2^(6 - 14) is its smallest number.
_FLOAT16_EXPONENTS = range(-24, 16)


def mxfp4_rewrites(schemes: Iterable[str]) -> list[Rewrite]:
    fp8 = [
        Mxfp4AsFp8(scheme) for scheme in schemes if scheme.startswith("fp8-") and scheme in SCHEMES
    ]
    return [Mxfp4AsIntegers(), Mxfp4AsMxfp8(), Mxfp4AsNvfp4(), *fp8]


class _FromMxfp4(Rewrite):
    takes = ("floats",)

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if spec.scheme != "mxfp4" or spec.facts.ranges is None or spec.input_gains:
            return None
        return self.within(spec, spec.facts.ranges)

    def within(self, spec: LayerSpec, ranges: Ranges) -> LayerSpec | None:
        raise NotImplementedError


@dataclass(frozen=True)
class Mxfp4AsMxfp8(_FromMxfp4):
    def within(self, spec: LayerSpec, ranges: Ranges) -> LayerSpec:
        return spec.but(element=Element.E4M3, bits=8)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        return Layer(result, translate(layer.codes, _as_e4m3(np.zeros(1, int))), layer.grid)

    def __str__(self) -> str:
        return "widen FP4 to FP8"


@dataclass(frozen=True)
class Mxfp4AsIntegers(_FromMxfp4):
    """Twice an E2M1 number is an integer from -12 to 12."""

    def within(self, spec: LayerSpec, ranges: Ranges) -> LayerSpec:
        ends = ranges.lowest - 1, ranges.highest - 1
        fits = all(exponent in _FLOAT16_EXPONENTS for exponent in ends)
        facts = Facts(frozenset({"float16"} if fits else ()), spec.facts.large_scales)
        return spec.but(element=Element.INTEGER, bits=8, scale_dtype="bfloat16", facts=facts)

    def obstacle(self, spec: LayerSpec) -> str:
        assert spec.facts.ranges
        ends = f"2^{spec.facts.ranges.lowest - 1} to 2^{spec.facts.ranges.highest - 1}"
        return f"as integers it needs scales from {ends}, and float16 has 2^-24 to 2^15"

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        ranges = layer.spec.facts.ranges
        assert ranges
        exponents = (np.arange(256) - E8M0_BIAS).clip(ranges.lowest, ranges.highest)
        halves = cast(np.ldexp(1.0, exponents - 1), result.scale_dtype)
        scales = halves.take(np.ascontiguousarray(layer.grid.scales.view(np.uint8)))
        doubled = (Element.E2M1.levels * 2 + result.midpoint).astype(np.uint8)
        return Layer(
            result, translate(layer.codes, doubled[None]), Grid(result.symmetric_zeros(), scales)
        )

    def __str__(self) -> str:
        return "write FP4 as 8-bit integers"


@dataclass(frozen=True)
class Mxfp4AsNvfp4(_FromMxfp4):
    """The codes stay. Each exponent becomes two E4M3 scales, under a power of two for them all."""

    def within(self, spec: LayerSpec, ranges: Ranges) -> LayerSpec | None:
        if ranges.shared_span > _NVFP4_SPAN:
            return None
        result = spec.but(group_size=16, scale_dtype=E4M3_DTYPE, factors=(Factor.MULTIPLIER,))
        is_subnormal = ranges.lowest - ranges.global_exponent < 8 - NORMAL_SPAN
        return result.with_facts(binary_global=True, subnormal_scales=is_subnormal)

    def obstacle(self, spec: LayerSpec) -> str:
        assert spec.facts.ranges
        return (
            f"the exponents under one global scale span {spec.facts.ranges.shared_span}, "
            f"and NVFP4 holds a span of {_NVFP4_SPAN}"
        )

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        ranges = layer.spec.facts.ranges
        assert ranges
        shared = ranges.global_exponent
        exponents = (np.arange(256) - E8M0_BIAS).clip(ranges.lowest, ranges.highest)
        once = cast(np.ldexp(1.0, exponents - shared), E4M3_DTYPE).view(np.uint8)
        twice = once.astype(np.uint16) * 0x0101
        scales = twice.take(layer.grid.scales.T.view(np.uint8)).view(numpy_dtype(E4M3_DTYPE)).T
        grid = Grid(result.symmetric_zeros(), scales, factors=(np.array(2.0**shared, np.float32),))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "split the exponents into E4M3 scales and a global one"


@dataclass(frozen=True)
class Mxfp4AsFp8(_FromMxfp4):
    """A block takes its largest exponent, and each group's shortfall moves into its codes."""

    scheme: str

    def within(self, spec: LayerSpec, ranges: Ranges) -> LayerSpec | None:
        if self._span(spec) > NORMAL_SPAN:
            return None
        # Every scale is a power of two, which E8M0 and bfloat16 hold unless it is very small.
        is_normal = ranges.lowest - _HEADROOM > -E8M0_BIAS
        dtypes = frozenset({"bfloat16", E8M0_DTYPE} if is_normal else ())
        facts = Facts(dtypes, spec.facts.large_scales, unequal_scales=self.scheme == "fp8-tensor")
        return spec.but(**SCHEMES[self.scheme]._asdict(), facts=facts)

    def _span(self, spec: LayerSpec) -> int:
        assert spec.facts.ranges
        if self.scheme == "fp8-tensor":
            return spec.facts.ranges.highest - spec.facts.ranges.lowest
        return (
            spec.facts.ranges.block_span
            if self.scheme == "fp8-block"
            else spec.facts.ranges.channel_span
        )

    def obstacle(self, spec: LayerSpec) -> str:
        return (
            f"the exponents in one {self.scheme.removeprefix('fp8-')} span {self._span(spec)}, "
            f"and FP8 holds a span of {NORMAL_SPAN}"
        )

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        assert layer.spec.facts.ranges
        exponents = Exponents.of(layer.grid.scales, lambda: layer.codes).for_largest
        height, width = result.block_columns, result.group_rows // layer.spec.group_size
        largest = reduce_blocks(exponents, height, width, np.maximum)
        largest = np.maximum(
            largest, layer.spec.facts.ranges.lowest + E8M0_BIAS
        )  # For blank blocks.
        repeated = largest.repeat(width, 1)[:, : exponents.shape[1]].repeat(height, 0)
        shortfalls = np.minimum(repeated[: len(exponents)] - exponents, NORMAL_SPAN)
        codes = translate(layer.codes, _as_e4m3(_HEADROOM - np.arange(NORMAL_SPAN + 1)), shortfalls)
        scales = np.ldexp(np.float32(1), largest.astype(np.int32) - E8M0_BIAS - _HEADROOM)
        return Layer(
            result, codes, Grid(result.symmetric_zeros(), result.for_each_output(scales.T))
        )

    def __str__(self) -> str:
        return "move the exponents into FP8 codes"


def _as_e4m3(shifts: Array) -> Array:
    """For each shift, the E4M3 code of each E2M1 number times 2 ** shift."""
    return cast(np.ldexp(Element.E2M1.levels, shifts[:, None]), E4M3_DTYPE).view(np.uint8)
