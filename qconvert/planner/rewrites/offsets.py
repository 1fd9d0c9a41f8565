"""Rewrites between zero points and the real-valued offsets that some formats store."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.model.layer import Layer
from qconvert.model.offsets import exact_offsets, nearest_zeros, offsets_would_round
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import Gpu
from qconvert.plugin.rewrite import Rewrite, Stage
from qconvert.support.arrays import Array, cast


@dataclass(frozen=True)
class ZerosToOffsets(Rewrite):
    """It also casts scales of a dtype that is not stored, since a product may fit the new one."""

    dtype: str
    stored_dtypes: tuple[str, ...]
    had_offsets: bool  # If the source had offsets, rounding them is a loss.

    stages = Stage.OFFSETS, Stage.ACTIVATIONS

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        dtypes = (
            {spec.scale_dtype}
            if spec.scale_dtype in self.stored_dtypes
            else spec.facts.exact_dtypes
        )
        overflows = spec.facts.large_scales and self.dtype == "float16"
        if self.dtype not in dtypes or spec.act_order or overflows:
            return None
        result = spec.but(offsets=True, symmetric=False, scale_dtype=self.dtype)
        return result.with_facts(zero_of_0=False, exact_dtypes=frozenset())

    def rounding(self, spec: LayerSpec) -> str | None:
        if offsets_would_round(spec, self.dtype):
            return f"zero times scale is rounded once, to {self.dtype}"
        return None

    def loss(self, spec: LayerSpec) -> float:
        return 2.0**-12 if self.had_offsets and self.rounding(spec) else 0

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        codes, zeros, scales = layer.codes, layer.grid.zeros, layer.grid.scales
        if layer.spec.scale_dtype != self.dtype:
            scales = cast(scales, self.dtype)
        exact = exact_offsets(zeros, scales)
        offsets = cast(exact, self.dtype)
        is_exact = not (layer.spec.symmetric or self.rounding(layer.spec))
        if is_exact and (unfit := offsets.astype(exact.dtype) != exact).any():
            codes = _mirrored(layer, unfit)
            zeros = np.where(unfit, result.top - zeros, zeros)
            scales = np.where(unfit, -scales, scales)
            offsets = cast(exact_offsets(zeros, scales), self.dtype)
        grid = replace(layer.grid, zeros=result.no_zeros(), scales=scales, offsets=offsets)
        return Layer(result, codes, grid)

    def __str__(self) -> str:
        return f"zero points to {self.dtype} offsets"


def _mirrored(layer: Layer, chosen: Array) -> Codes:
    """top - code, in the groups that are `chosen` [G, N]."""
    spec, source = layer.spec, layer.codes.quick()
    masks, row_groups = chosen.view(np.uint8) * np.uint8(spec.top), layer.row_groups()
    codes = Codes.workspace(spec.bits, spec.shape)
    for rows in source.row_strips():
        codes.write(source.read(rows) ^ masks[row_groups[rows]], rows)
    return codes


@dataclass(frozen=True)
class OffsetsToZeros(Rewrite):
    """Exact if every offset is a whole zero point. If they are only close, they move there."""

    may_move: bool

    takes = ("offsets",)

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        found = spec.facts.zero_points
        if found is None or found.whole == self.may_move:
            return None
        return spec.but(offsets=False, symmetric=found.symmetric).with_facts(
            zero_points=None,
            fits_float32=False,
            zero_of_0=found.zero_of_0,
            exact_dtypes=found.scale_dtypes - {spec.scale_dtype},
        )

    def loss(self, spec: LayerSpec) -> float:
        return 2.0**-9 if self.may_move else 0

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = replace(
            layer.grid,
            zeros=np.ascontiguousarray(nearest_zeros(layer.grid, layer.spec)),
            scales=np.ascontiguousarray(layer.grid.scales),
            offsets=None,
        )
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return "move offsets to whole zero points" if self.may_move else "offsets to zero points"
