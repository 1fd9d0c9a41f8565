"""K-quants. A block has 256 weights, in groups whose scales are small integers under a float16."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    Array,
    Factor,
    Grid,
    Layer,
    LayerSpec,
    Limits,
    Tensors,
    as_bytes,
    field_bytes,
)

from .blocks import Blocks, Plane, set_field


def _example(bits: int, group_size: int, offsets: bool) -> LayerSpec:
    spec = LayerSpec(256, 1, bits, group_size, not offsets, "uint8" if offsets else "int8")
    return spec.but(factors=(Factor("float16", 256),), offsets=offsets)


class KQuant(Blocks):
    """Only a layer that has these very sub-scales is written so. Nothing is encoded as one."""

    limits = Limits(
        bits=(2, 3, 4, 5, 6),
        scale_dtypes=("uint8", "int8"),
        factors=(Factor("float16", 256),),
        offsets=True,
    )

    def read_scales(self, blocks: Array) -> tuple[Array, Array | None]:
        """The integers that `d` and `dmin` multiply, a row for each output."""
        raise NotImplementedError

    def write_scales(self, scales: Array, minima: Array, blocks: Array) -> None:
        raise NotImplementedError

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        blocks = tensors["weight"].view(self.block)
        scales, minima = self.read_scales(blocks)
        grid = Grid(self.zeros(spec), scales.reshape(spec.outputs, -1).T, factors=(blocks["d"].T,))
        if minima is None:
            return grid
        offsets = minima.reshape(spec.outputs, -1).T
        return replace(grid, offsets=offsets, offset_factors=(-blocks["dmin"].T,))

    def pieces(self, layer: Layer) -> Iterator[tuple[str, Array]]:
        grid, codes = layer.grid, layer.codes.quick()
        for outputs in self.strips(layer.spec):
            blocks = np.empty(grid.factors[0][:, outputs].T.shape, self.block)
            blocks["d"] = grid.factors[0][:, outputs].T
            for factor in grid.offset_factors:
                blocks["dmin"] = -factor[:, outputs].T
            minima = grid.scales if grid.offsets is None else grid.offsets
            by_block = (m[:, outputs].T.reshape(blocks.size, -1) for m in (grid.scales, minima))
            self.write_scales(next(by_block), next(by_block), blocks)
            values = np.ascontiguousarray(codes.read(columns=outputs).T)
            for plane, shift in zip(self.planes, (0, self.planes[0].bits), strict=False):
                plane.write(values >> shift, blocks)
            yield "weight", as_bytes(blocks)


class Q2_K(KQuant):
    kind, number, file_type = "q2_k", 10, 10
    block = np.dtype([("scales", "V16"), ("qs", "V64"), ("d", "f2"), ("dmin", "f2")])
    planes = (Plane("qs", 2, 32),)
    example = _example(2, 16, offsets=True)

    def read_scales(self, blocks: Array) -> tuple[Array, Array]:
        both = field_bytes(blocks, "scales")
        return both & 15, both >> 4

    def write_scales(self, scales: Array, minima: Array, blocks: Array) -> None:
        set_field(blocks, "scales", scales | minima << 4)


class SignedScales(KQuant):
    """Each scale is stored plus 32, in two planes."""

    _low: ClassVar[Plane]
    _high: ClassVar[Plane]

    def read_scales(self, blocks: Array) -> tuple[Array, None]:
        plus_32 = self._low.read(blocks) | self._high.read(blocks) << 4
        return plus_32.view(np.int8) - 32, None

    def write_scales(self, scales: Array, minima: Array, blocks: Array) -> None:
        plus_32 = (scales + 32).astype(np.uint8)
        self._low.write(plus_32, blocks)
        self._high.write(plus_32 >> 4, blocks)


class Q3_K(SignedScales):
    kind, number, file_type = "q3_k", 11, 12
    block = np.dtype([("qh", "V32"), ("qs", "V64"), ("low", "V8"), ("high", "V4"), ("d", "f2")])
    planes = (Plane("qs", 2, 32), Plane("qh", 1, 32))
    example = _example(3, 16, offsets=False)
    _low, _high = Plane("low", 4, 8), Plane("high", 2, 4)


class Q4_K(KQuant):
    """Scales have six bits. The last four groups' top bits lie above the first four's."""

    kind, number, file_type = "q4_k", 12, 15
    block = np.dtype([("d", "f2"), ("dmin", "f2"), ("scales", "V12"), ("qs", "V128")])
    planes: ClassVar[tuple[Plane, ...]] = (Plane("qs", 4, 32),)
    example = _example(4, 32, offsets=True)

    def read_scales(self, blocks: Array) -> tuple[Array, Array]:
        scales, minima, rest = np.split(field_bytes(blocks, "scales"), 3, axis=-1)
        return (
            np.concatenate([scales & 63, rest & 15 | scales >> 6 << 4], axis=-1),
            np.concatenate([minima & 63, rest >> 4 | minima >> 6 << 4], axis=-1),
        )

    def write_scales(self, scales: Array, minima: Array, blocks: Array) -> None:
        firsts = [six[:, :4] | six[:, 4:] >> 4 << 6 for six in (scales, minima)]
        set_field(blocks, "scales", np.hstack([*firsts, scales[:, 4:] & 15 | minima[:, 4:] << 4]))


class Q5_K(Q4_K):
    kind, number, file_type = "q5_k", 13, 17
    block = np.dtype(
        [("d", "f2"), ("dmin", "f2"), ("scales", "V12"), ("qh", "V32"), ("qs", "V128")]
    )
    planes = (Plane("qs", 4, 32), Plane("qh", 1, 32))
    example = _example(5, 32, offsets=True)


class Q6_K(KQuant):
    kind, number, file_type = "q6_k", 14, 18
    block = np.dtype([("qs", "V128"), ("qh", "V64"), ("scales", "V16"), ("d", "f2")])
    planes = (Plane("qs", 4, 64), Plane("qh", 2, 32))
    example = _example(6, 16, offsets=False)

    def read_scales(self, blocks: Array) -> tuple[Array, None]:
        return field_bytes(blocks, "scales").view(np.int8), None

    def write_scales(self, scales: Array, minima: Array, blocks: Array) -> None:
        set_field(blocks, "scales", scales)
