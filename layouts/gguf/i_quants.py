"""The IQ types, whose codes are entries of a table, and the ternary and binary types."""

from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    Array,
    Codes,
    Element,
    Factor,
    Grid,
    Layer,
    LayerSpec,
    Limits,
    Tensors,
    field_bytes,
)

from .blocks import Blocks, Plane
from .k_quants import SignedScales

_NON_LINEAR = Element(
    "IQ4", (-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113)
)
_SUPER_BLOCK = (Factor("float16", 256),)


def _with_sub_scales(element: Element, group_size: int) -> LayerSpec:
    bits = (len(element.table) - 1).bit_length()
    spec = LayerSpec(256, 1, bits, group_size, True, "int8", element=element, factors=_SUPER_BLOCK)
    return spec.with_facts(negative_scales=True)


class IQ4_NL(Blocks):
    kind, number, file_type, has_kernel = "iq4_nl", 20, 25, False
    block = np.dtype([("d", "u2"), ("qs", "V16")])
    example = LayerSpec(32, 1, 4, 32, True, element=_NON_LINEAR).with_facts(negative_scales=True)
    limits = Limits(bits=(4,), group_sizes=(32,), element=_NON_LINEAR)


class IQ4_XS(SignedScales):
    kind, number, file_type, has_kernel = "iq4_xs", 23, 30, False
    block = np.dtype([("d", "f2"), ("high", "V2"), ("low", "V4"), ("qs", "V128")])
    example = _with_sub_scales(_NON_LINEAR, 32)
    limits = replace(SignedScales.limits, element=_NON_LINEAR)
    _low, _high = Plane("low", 4, 1), Plane("high", 2, 1)


class Decoded(Blocks):
    """A type that is only read. A byte of it picks several weights from a codebook.

    The gguf package has those codebooks. Each weight that it gives is a level times a scale, with
    no rounding, so dividing by the scale finds the code.
    """

    has_kernel, limits = False, Limits(bits=())

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        import gguf

        codes, grid = Codes.workspace(spec.bits, spec.shape), self.unpack_grid(tensors, spec)
        layer, levels = Layer(spec, codes, grid), np.array(spec.element.table or (-1, 0, 1, 2))
        bounds, kind = (levels[1:] + levels[:-1]) / 2, gguf.GGMLQuantizationType(self.number)
        for outputs in layer.column_strips():
            scales = layer.scales(outputs).T[..., None]
            with np.errstate(all="ignore"):  # Under a scale of 0, any code will do.
                weights = gguf.dequantize(tensors["weight"][outputs].view(np.uint8), kind)
                ratios = weights.reshape(*scales.shape[:2], -1) / scales
            codes.write(bounds.searchsorted(ratios).reshape(weights.shape).T, columns=outputs)
        return codes


class Codebook(Decoded):
    """Each group's scale is an odd number, 2 * field + 1, under the block's `d`."""

    def scale_fields(self, blocks: Array) -> Array:
        return Plane("scales", 4, 1).read(blocks)

    def block_scales(self, blocks: Array) -> Array:
        return blocks["d"]

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        blocks = tensors["weight"].view(self.block)
        scales = (2 * self.scale_fields(blocks) + 1).astype(np.int8).reshape(spec.outputs, -1)
        return Grid(spec.no_zeros(), scales.T, factors=(self.block_scales(blocks).T,))


def _signed(name: str, sizes: tuple[int, ...], unit: float) -> Element:
    return Element(name, tuple(sorted(sign * size * unit for size in sizes for sign in (-1, 1))))


def _block(before: int, scales: int) -> np.dtype[Any]:
    return np.dtype([("d", "f2"), ("qs", f"V{before}"), ("scales", f"V{scales}")])


_IQ1 = _signed("IQ1", (1, 7, 9), 1 / 8)  # -1, 0 or 1, and an eighth up or down.
_IQ2 = _signed("IQ2", (8, 25, 43), 1 / 8)


class IQ1_S(Codebook):
    kind, number, file_type = "iq1_s", 19, 24
    block, example = _block(32, 16), _with_sub_scales(_IQ1, 32)

    def scale_fields(self, blocks: Array) -> Array:
        return field_bytes(blocks, "scales").view(np.uint16) >> 12 & 7


class IQ1_M(Codebook):
    """Each of four words has four scales of 3 bits, and above them a quarter of `d`."""

    kind, number, file_type = "iq1_m", 29, 31
    block, example = np.dtype([("qs", "V48"), ("scales", "V8")]), _with_sub_scales(_IQ1, 16)

    def scale_fields(self, blocks: Array) -> Array:
        return field_bytes(blocks, "scales").view(np.uint16)[..., None] >> np.arange(0, 12, 3) & 7

    def block_scales(self, blocks: Array) -> Array:
        quarters = field_bytes(blocks, "scales").view(np.uint16) >> 12 << np.arange(0, 16, 4)
        scales: Array = quarters.sum(axis=-1).astype(np.uint16).view(np.float16)
        return scales


class IQ2_XXS(Codebook):
    kind, number, file_type = "iq2_xxs", 16, 19
    block, example = np.dtype([("d", "f2"), ("qs", "V64")]), _with_sub_scales(_IQ2, 32)

    def scale_fields(self, blocks: Array) -> Array:
        return field_bytes(blocks, "qs")[..., 7::8] >> 4


class IQ2_XS(Codebook):
    kind, number, file_type = "iq2_xs", 17, 20
    block, example = _block(64, 8), _with_sub_scales(_IQ2, 16)


class IQ2_S(Codebook):
    kind, number, file_type = "iq2_s", 22, 28
    block, example = _block(72, 8), _with_sub_scales(_IQ2, 16)


class IQ3_XXS(Codebook):
    kind, number, file_type = "iq3_xxs", 18, 23
    block = _block(64, 32)
    example = _with_sub_scales(_signed("IQ3_XXS", (4, 12, 20, 28, 36, 44, 52, 62), 1 / 4), 32)

    def scale_fields(self, blocks: Array) -> Array:
        return field_bytes(blocks, "scales")[..., 3::4] >> 4


class IQ3_S(Codebook):
    kind, number, file_type = "iq3_s", 21, 26
    block = _block(104, 4)
    example = _with_sub_scales(_signed("IQ3_S", tuple(range(1, 16, 2)), 1), 32)


class TQ1_0(Decoded):
    """Ternary: two bits with a zero point of 1."""

    kind, number, file_type = "tq1_0", 34, 36
    block: ClassVar[np.dtype[Any]] = np.dtype([("qs", "V52"), ("d", "u2")])
    example = LayerSpec(256, 1, bits=2, group_size=256)

    def zeros(self, spec: LayerSpec) -> Array:
        return np.ones((spec.groups, spec.outputs), np.uint8)


class TQ2_0(TQ1_0):
    kind, number, file_type = "tq2_0", 35, 37
    block = np.dtype([("qs", "V64"), ("d", "u2")])


class Q1_0(Decoded):
    kind, number, file_type = "q1_0", 41, 40
    block = np.dtype([("d", "u2"), ("qs", "V16")])
    example = LayerSpec(128, 1, 1, 128, True, element=Element("Q1_0", (-1, 1)))

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        signs = field_bytes(tensors["weight"].view(self.block), "qs")
        return Codes(signs.ravel(), COLUMN_MAJOR, 1, spec.shape)
