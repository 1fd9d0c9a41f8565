"""Rewrites of float layers, and from integers to floats, that keep the codes' values."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.element import E4M3_DTYPE, PER_CHANNEL, Element, Factor, reciprocal
from qconvert.model.facts import Facts
from qconvert.model.layer import Layer
from qconvert.model.spec import ALL_OUTPUTS, LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import Gpu
from qconvert.plugin.reencode import USUAL_ERRORS
from qconvert.plugin.rewrite import Rewrite, Stage
from qconvert.support.arrays import cast

RECIPROCALS = "the global scales become their reciprocals, which are rounded once to float32"


@dataclass(frozen=True)
class Reblock(Rewrite):
    """Repeats a scale over smaller blocks, or over any blocks if the layer has only one value."""

    group_size: int
    block_outputs: int

    takes = ("floats", "shared scales")

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        result = spec.but(group_size=self.group_size, block_outputs=self.block_outputs)
        if spec.element.is_integer and self.block_outputs != 1:  # `Regroup` takes it from there.
            return None
        if spec.element == Element.E2M1 and (spec.scheme, result.scheme) != ("fp4-group", "nvfp4"):
            return None
        splits_inputs = spec.groups == 1 or spec.group_rows % result.group_rows == 0
        splits_outputs = spec.blocks == 1 or spec.block_columns % result.block_columns == 0
        if result == spec or not (spec.facts.one_scale or (splits_inputs and splits_outputs)):
            return None
        if spec.global_scale:
            return result
        return result.with_facts(unequal_scales=result.scheme == "fp8-tensor")

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = layer.grid.take_groups(layer.spec.in_order_groups()[:: result.group_rows])
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        if self.group_size != PER_CHANNEL:
            return f"repeat scales for blocks of {self.block_outputs} x {self.group_size}"
        return "merge to per tensor" if self.block_outputs == ALL_OUTPUTS else "scale per channel"


@dataclass(frozen=True)
class UnitGlobal(Rewrite):
    """Adds or drops a global scale of 1, since MLX's NVFP4 has none."""

    takes = ("floats",)

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        adds = spec.global_scale is None
        if spec.scheme != "nvfp4" or not (adds or spec.facts.unit_global):
            return None
        result = spec.but(factors=(Factor.MULTIPLIER,) * adds)
        return result.with_facts(binary_global=adds, unit_global=adds)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        ones = (np.ones((), np.float32),) * len(result.factors)
        return Layer(result, layer.codes, replace(layer.grid, factors=ones))

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class InvertGlobal(Rewrite):
    """Between NVFP4's divisor and its multiplier. Engines take the same float32 reciprocal."""

    takes = ("floats",)
    stages = Stage.GLOBAL_SCALE, Stage.GLOBAL_SCALE

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if (factor := spec.global_scale) is None:
            return None
        return spec.but(factors=(replace(factor, divides=not factor.divides),))

    def rounding(self, spec: LayerSpec) -> str | None:
        return None if spec.facts.binary_global else RECIPROCALS

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = replace(layer.grid, factors=tuple(map(reciprocal, layer.grid.factors)))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "invert the global scale"


@dataclass(frozen=True)
class ShareGlobal(Rewrite):
    """Takes the largest global scale in a scope. The layer's scales absorb the ratio, rounded."""

    multiplier: float | None = None  # Filled in after the search, which knows no values.

    takes = ("floats",)
    stages = Stage.GLOBAL_SCALE, Stage.GLOBAL_SCALE

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if not (spec.global_scale and spec.facts.unequal_scales):
            return None
        return spec.with_facts(unequal_scales=False, binary_global=False)

    def loss(self, spec: LayerSpec) -> float:
        return USUAL_ERRORS["fp8-block"]

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        (factor,), (own,) = layer.spec.factors, layer.grid.factors
        assert self.multiplier
        ratio = float(factor.apply(np.ones(()), own)) / self.multiplier
        rescaled = cast(Element.E4M3.levels * ratio, E4M3_DTYPE)
        scales = rescaled.take(layer.grid.scales.T.view(np.uint8)).T
        shared = np.array(1 / self.multiplier if factor.divides else self.multiplier, np.float32)
        return Layer(result, layer.codes, replace(layer.grid, scales=scales, factors=(shared,)))

    def __str__(self) -> str:
        return "round the scales to fit a shared global one"


@dataclass(frozen=True)
class IntegersAsFp8(Rewrite):
    """E4M3 holds every integer up to 16, and so any 4-bit code less its zero point."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if spec.bits > 4 or spec.act_order or spec.facts.negative_scales:
            return None
        exact_dtypes = (spec.facts.exact_dtypes | {"float32"}) - {spec.scale_dtype}
        facts = Facts(
            exact_dtypes, spec.facts.large_scales, unequal_inputs=spec.facts.unequal_inputs
        )
        return spec.but(element=Element.E4M3, bits=8, symmetric=True, facts=facts)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        by_difference = cast(np.arange(256, dtype=np.uint8).view(np.int8), E4M3_DTYPE).view(
            np.uint8
        )
        source, codes = layer.codes.quick(), Codes.workspace(8, result.shape)
        row_groups = layer.row_groups()
        for rows in source.row_strips():
            differences = source.read(rows) - layer.grid.zeros[row_groups[rows]]
            codes.write(by_difference.take(differences), rows)
        return Layer(result, codes, replace(layer.grid, zeros=result.symmetric_zeros()))

    def __str__(self) -> str:
        return "write the integers as FP8"
