"""GGUF's types. An output is a row of blocks, and a block holds its codes beside their scales."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np

from qconvert.packing.blocks import field_by_group, field_bytes, make_blocks
from qconvert.plugin import (
    COLUMN_MAJOR,
    SCHEMES,
    Array,
    Codes,
    DescribedLayout,
    Grid,
    KernelCall,
    Layer,
    LayerSpec,
    Limits,
    Module,
    Pattern,
    Statement,
    Stored,
    Tensors,
)
from qconvert.support.arrays import as_bytes, numpy_dtype

# Byte j has input j in its low nibble, and input j + 16 in its high one.
_NIBBLES = Pattern("(K half j) n -> n K j half", half=2, j=16)
_STRIP_BYTES = 1 << 20


class Plane(NamedTuple):
    """Some bits of every code. Each `run` bytes hold that many inputs in their lowest bits, and
    the next inputs in the bits above.
    """

    field: str
    bits: int
    run: int

    def read(self, blocks: Array) -> Array:
        """A byte for each code, [N, K]."""
        runs = field_bytes(blocks, self.field).reshape(-1, self.run)
        if self.bits == self.run == 1:
            return np.unpackbits(runs.ravel(), bitorder="little").reshape(len(blocks), -1)
        shifts = np.arange(0, 8, self.bits, dtype=np.uint8)[:, None]
        values: Array = runs[:, None] >> shifts & (1 << self.bits) - 1
        return values.reshape(len(blocks), -1)


@dataclass(frozen=True)
class Blocks(DescribedLayout):
    name = "gguf"
    markers = ("weight",)

    kind: ClassVar[str]
    block: ClassVar[np.dtype[Any]]
    planes: ClassVar[tuple[Plane, ...]] = (Plane("qs", 4, 16),)  # The lowest bits first.
    example: ClassVar[LayerSpec]  # A layer of one block, with the facts that its type makes likely.

    def describe(self, module: Module, stated: Statement) -> LayerSpec:
        outputs, blocks = module.matrix("weight")
        return replace(self.example, inputs=blocks * self.example.inputs, outputs=outputs)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        shape = spec.outputs, spec.inputs // self.example.inputs
        return {"weight": Stored("codes", self.kind, shape, holds_grid=True)}

    def stored_as(self, spec: LayerSpec) -> str:
        return self.kind.upper()

    def scheme_of(self, spec: LayerSpec) -> str:
        return self.kind

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        data = as_bytes(tensors["weight"])
        return KernelCall(f"gguf_{self.kind}", data, data)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        blocks = tensors["weight"].view(self.block)
        if len(self.planes) == 1:
            name, bits, run = self.planes[0]
            pattern = Pattern("(K shift j) n -> n K j shift", shift=8 // bits, j=run)
            return Codes(field_bytes(blocks, name).ravel(), pattern, bits, spec.shape)
        codes = Codes.workspace(spec.bits, spec.shape)
        low, high = self.planes
        for outputs in self._strips(spec):
            values = low.read(blocks[outputs]) | high.read(blocks[outputs]) << low.bits
            codes.write(values.T, columns=outputs)
        return codes

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        scales, offsets = self.parameters(tensors["weight"].view(self.block))
        zeros = np.broadcast_to(np.uint8(spec.midpoint), scales.shape)
        if spec.offsets or spec.element.is_float:
            zeros = spec.no_zeros()
        return Grid(zeros, scales, offsets=offsets)

    def parameters(self, blocks: Array) -> tuple[Array, Array | None]:
        """The scales and any offsets, [G, N]."""
        dtype = self.example.scale_dtype
        offsets = field_by_group(blocks, "m", dtype) if self.example.offsets else None
        return field_by_group(blocks, "d", dtype), offsets

    def pieces(self, layer: Layer) -> Iterator[tuple[str, Array]]:
        """A strip at a time, so that each is hashed and written while it is in cache."""
        spec, grid = layer.spec, layer.grid
        packing = (_NIBBLES, 4) if spec.bits == 4 else (COLUMN_MAJOR, 8)
        rows = layer.codes.to(*packing).on_host().data.reshape(spec.outputs, -1)
        for outputs in self._strips(spec):
            fields = {"d": grid.scales[:, outputs]}
            if grid.offsets is not None:
                fields["m"] = grid.offsets[:, outputs]
            yield "weight", make_blocks(self.block, rows[outputs], spec.bits, fields)

    def pack(self, layer: Layer) -> dict[str, Array]:
        data = np.concatenate([piece for _, piece in self.pieces(layer)])
        return {"weight": data.view(numpy_dtype(self.kind)).reshape(layer.spec.outputs, -1)}

    def _strips(self, spec: LayerSpec) -> list[slice]:
        height = max(1, _STRIP_BYTES * 8 // (spec.inputs * spec.bits) // 32) * 32
        return [slice(top, top + height) for top in range(0, spec.outputs, height)]


def _limits(bits: int, offsets: bool = False) -> Limits:
    return Limits(bits=(bits,), group_sizes=(32,), asymmetric=offsets, offsets=offsets)


class Q4_0(Blocks):
    kind = "q4_0"
    block = np.dtype([("d", "u2"), ("qs", "V16")])
    example = LayerSpec(32, 1, bits=4, group_size=32, symmetric=True, negative_scales=True)
    limits = _limits(4)


class Q4_1(Blocks):
    kind = "q4_1"
    block = np.dtype([("d", "u2"), ("m", "u2"), ("qs", "V16")])
    example = LayerSpec(32, 1, bits=4, group_size=32, offsets=True)
    limits = _limits(4, offsets=True)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        if spec.bits > 4:
            yield f"it has offsets only at 4 bits, not {spec.bits}"
        yield from super().objections(replace(spec, bits=min(spec.bits, 4)))


class Q5_0(Blocks):
    kind = "q5_0"
    block = np.dtype([("d", "u2"), ("qh", "u4"), ("qs", "V16")])
    planes = (Plane("qs", 4, 16), Plane("qh", 1, 1))
    example = LayerSpec(32, 1, bits=5, group_size=32, symmetric=True, negative_scales=True)
    limits = _limits(5)


class Q8_0(Blocks):
    """Its codes are signed bytes."""

    kind = "q8_0"
    block = np.dtype([("d", "u2"), ("qs", "V32")])
    example = LayerSpec(32, 1, bits=8, group_size=32, symmetric=True)
    limits = _limits(8)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        data = field_bytes(tensors["weight"].view(self.block), "qs").ravel()
        data ^= 128
        return Codes(data, COLUMN_MAJOR, 8, spec.shape)


class Mxfp4(Blocks):
    kind = "mxfp4"
    block = np.dtype([("d", "u1"), ("qs", "V16")])
    example = SCHEMES["mxfp4"].spec(32, 1)
    limits = Limits(bits=(), schemes=("mxfp4",))
