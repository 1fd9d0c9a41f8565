"""K-quants, which are only read. A block has 256 weights, in groups whose scales are small
integers times the block's float16. float32 holds those products exactly.
"""

from typing import ClassVar

import numpy as np

from qconvert.layouts.gguf.blocks import Blocks, Plane
from qconvert.packing.blocks import field_bytes
from qconvert.plugin import Array, LayerSpec, Limits


def _example(bits: int, group_size: int, offsets: bool) -> LayerSpec:
    return LayerSpec(256, 1, bits, group_size, not offsets, "float32", offsets=offsets)


class KQuant(Blocks):
    limits = Limits(bits=())
    writable = False

    def factors(self, blocks: Array) -> tuple[Array, Array | None]:
        """The integers that `d` and `dmin` are multiplied by, a row for each output."""
        raise NotImplementedError

    def parameters(self, blocks: Array) -> tuple[Array, Array | None]:
        def times(field: str, factors: Array) -> Array:
            wide = blocks[field].astype(np.float32)[..., None]
            with np.errstate(invalid="ignore"):  # What is not finite is reported with its layer.
                products: Array = wide * factors.reshape(*blocks.shape, -1)
            return products.reshape(len(blocks), -1).T

        scales, minima = self.factors(blocks)
        return times("d", scales), None if minima is None else -times("dmin", minima)


class Q2_K(KQuant):
    kind = "q2_k"
    block = np.dtype([("scales", "V16"), ("qs", "V64"), ("d", "f2"), ("dmin", "f2")])
    planes = (Plane("qs", 2, 32),)
    example = _example(2, 16, offsets=True)

    def factors(self, blocks: Array) -> tuple[Array, Array]:
        both = field_bytes(blocks, "scales")
        return both & 15, both >> 4


class Q3_K(KQuant):
    kind = "q3_k"
    block = np.dtype([("qh", "V32"), ("qs", "V64"), ("low", "V8"), ("high", "V4"), ("d", "f2")])
    planes = (Plane("qs", 2, 32), Plane("qh", 1, 32))
    example = _example(3, 16, offsets=False)

    def factors(self, blocks: Array) -> tuple[Array, None]:
        plus_32 = Plane("low", 4, 8).read(blocks) | Plane("high", 2, 4).read(blocks) << 4
        return plus_32.view(np.int8) - 32, None


class Q4_K(KQuant):
    kind = "q4_k"
    block = np.dtype([("d", "f2"), ("dmin", "f2"), ("scales", "V12"), ("qs", "V128")])
    planes: ClassVar[tuple[Plane, ...]] = (Plane("qs", 4, 32),)
    example = _example(4, 32, offsets=True)

    def factors(self, blocks: Array) -> tuple[Array, Array]:
        """Six bits each. The last four groups' top bits lie above the first four's."""
        scales, minima, rest = np.split(field_bytes(blocks, "scales"), 3, axis=-1)
        return (
            np.concatenate([scales & 63, rest & 15 | scales >> 6 << 4], axis=-1),
            np.concatenate([minima & 63, rest >> 4 | minima >> 6 << 4], axis=-1),
        )


class Q5_K(Q4_K):
    kind = "q5_k"
    block = np.dtype(
        [("d", "f2"), ("dmin", "f2"), ("scales", "V12"), ("qh", "V32"), ("qs", "V128")]
    )
    planes = (Plane("qs", 4, 32), Plane("qh", 1, 32))
    example = _example(5, 32, offsets=True)


class Q6_K(KQuant):
    kind = "q6_k"
    block = np.dtype([("qs", "V128"), ("qh", "V64"), ("scales", "V16"), ("d", "f2")])
    planes = (Plane("qs", 4, 64), Plane("qh", 2, 32))
    example = _example(6, 16, offsets=False)

    def factors(self, blocks: Array) -> tuple[Array, None]:
        return field_bytes(blocks, "scales").view(np.int8), None
