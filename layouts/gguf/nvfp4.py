"""NVFP4. A block has four groups of 16. A global scale is a tensor of its own, left out if 1."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from qconvert.plugin import (
    E4M3_DTYPE,
    SCHEMES,
    Array,
    Factor,
    Grid,
    Layer,
    LayerSpec,
    Limits,
    Pattern,
    Stored,
    Tensors,
    as_bytes,
    field_bytes,
    numpy_dtype,
)

from .blocks import Blocks, Plane, set_field

GLOBAL_SCALE = "scale"
_NIBBLES = Pattern("(K half j) n -> n K j half", half=2, j=8)
_NAN = 0x7F


class Nvfp4(Blocks):
    kind, number, file_type, has_kernel = "nvfp4", 40, 39, False
    block = np.dtype([("d", "V4"), ("qs", "V32")])
    planes = (Plane("qs", 4, 8),)
    example = SCHEMES["nvfp4"].spec(64, 1).but(factors=())
    limits = Limits(bits=(), schemes=("nvfp4",))

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.inputs % 64:
            yield f"NVFP4's inputs must be a multiple of 64, not {spec.inputs}"
        if spec.facts.negative_scales:
            yield "its NVFP4 scales have no sign"

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        """ggml takes NaN for 0, and ignores the sign."""
        scales = field_bytes(tensors["weight"].view(self.block), "d").reshape(spec.outputs, -1)
        scales[scales == _NAN] = 0
        scales &= 0x7F
        return Grid(spec.no_zeros(), scales.view(numpy_dtype(E4M3_DTYPE)).T)

    def pieces(self, layer: Layer) -> Iterator[tuple[str, Array]]:
        spec = layer.spec
        rows = layer.codes.to(_NIBBLES, 4).on_host().data.reshape(spec.outputs, -1)
        for outputs in self.strips(spec):
            blocks = np.empty((len(rows[outputs]), spec.inputs // 64), self.block)
            set_field(blocks, "d", layer.grid.scales[:, outputs].T)
            set_field(blocks, "qs", rows[outputs])
            yield "weight", as_bytes(blocks)


class ScaledNvfp4(Nvfp4):
    # Until the scales are read, those of layers that other engines fuse may differ.
    example = SCHEMES["nvfp4"].spec(64, 1).with_facts(unequal_scales=True)
    limits = replace(Nvfp4.limits, global_scale=Factor.MULTIPLIER)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        return super().stored(spec) | {GLOBAL_SCALE: Stored("global_scale", "float32", (1,))}

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        factors = (tensors[GLOBAL_SCALE].reshape(()),)
        return replace(super().unpack_grid(tensors, spec), factors=factors)

    def pieces(self, layer: Layer) -> Iterator[tuple[str, Array]]:
        yield from super().pieces(layer)
        yield GLOBAL_SCALE, as_bytes(layer.grid.factors[-1])
