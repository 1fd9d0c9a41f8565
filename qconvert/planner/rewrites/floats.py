"""Rewrites of float layers, and between floats and integers, that keep every weight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, Element, Factor, reciprocal
from qconvert.model.layer import ALL_OUTPUTS, PER_CHANNEL, Layer, LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.exact import CastScales
from qconvert.support.arrays import cast

RECIPROCALS = "the global scales become their reciprocals, which are rounded once to float32"


def float_rewrites(blocks: Iterable[tuple[int, int]]) -> list[Rewrite]:
    """`blocks` are the inputs and outputs of each block that is worth trying."""
    return [
        *(Reblock(*block) for block in blocks),
        CastScales(E8M0_DTYPE),
        UnitGlobal(),
        InvertGlobal(),
        IntegersAsFp8(),
    ]


@dataclass(frozen=True)
class Reblock(Rewrite):
    """Repeats a scale over smaller blocks, or over any blocks if the layer has only one value."""

    group_size: int
    block_outputs: int

    def accepts(self, spec: LayerSpec) -> bool:
        if spec.element is Element.INTEGER:  # W8A8 per tensor, which `Regroup` takes from there.
            return spec.block_outputs != 1 and self.block_outputs == 1
        if spec.element is Element.E2M1:  # Only to NVFP4's own groups, from larger ones.
            return spec.scheme == "fp4-group" and (self.group_size, self.block_outputs) == (16, 1)
        return True

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        result = replace(spec, group_size=self.group_size, block_outputs=self.block_outputs)
        splits_inputs = spec.groups == 1 or spec.group_rows % result.group_rows == 0
        splits_outputs = spec.blocks == 1 or spec.block_columns % result.block_columns == 0
        if result == spec or not (spec.one_scale or (splits_inputs and splits_outputs)):
            return None
        if spec.global_scale:
            return result
        return replace(result, unequal_scales=result.scheme == "fp8-tensor")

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

    def accepts(self, spec: LayerSpec) -> bool:
        return spec.scheme == "nvfp4" and (spec.global_scale is None or spec.unit_global)

    def describe(self, spec: LayerSpec) -> LayerSpec:
        adds = spec.global_scale is None
        factor = Factor.MULTIPLIER if adds else None
        return replace(spec, global_scale=factor, binary_global=adds, unit_global=adds)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        one = np.ones((), np.float32) if result.global_scale else None
        return Layer(result, layer.codes, replace(layer.grid, global_scale=one))

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True)
class InvertGlobal(Rewrite):
    """Between NVFP4's divisor and its multiplier. Engines take the same float32 reciprocal."""

    def accepts(self, spec: LayerSpec) -> bool:
        return spec.global_scale is not None

    def describe(self, spec: LayerSpec) -> LayerSpec:
        other = Factor.DIVISOR if spec.global_scale is Factor.MULTIPLIER else Factor.MULTIPLIER
        return replace(spec, global_scale=other)

    def rounding(self, spec: LayerSpec) -> str | None:
        return None if spec.binary_global else RECIPROCALS

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        assert layer.grid.global_scale is not None
        grid = replace(layer.grid, global_scale=reciprocal(layer.grid.global_scale))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "invert the global scale"


@dataclass(frozen=True)
class IntegersAsFp8(Rewrite):
    """E4M3 holds every integer up to 16, and so any 4-bit code less its zero point."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if spec.bits > 4 or spec.act_order or spec.two_level or spec.negative_scales:
            return None
        return LayerSpec(
            *spec.shape,
            bits=8,
            group_size=spec.group_size,
            symmetric=True,
            scale_dtype=spec.scale_dtype,
            exact_dtypes=(spec.exact_dtypes | {"float32"}) - {spec.scale_dtype},
            large_scales=spec.large_scales,
            input_gains=spec.input_gains,
            element=Element.E4M3,
            activations=spec.activations,
        )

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
