"""GGUF's types. An output is a row of blocks, and a block holds its codes beside their scales."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    SCHEMES,
    Array,
    Codes,
    Grid,
    KernelCall,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    Module,
    Pattern,
    Stored,
    Tensors,
    as_bytes,
    block_dtype,
    field_by_group,
    field_bytes,
    make_blocks,
    numpy_dtype,
)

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

    def write(self, values: Array, blocks: Array) -> None:
        """The inverse, from the lowest bits of `values`."""
        shifts = np.arange(0, 8, self.bits, dtype=np.uint8)[:, None]
        fields = values.reshape(-1, len(shifts), self.run) & (1 << self.bits) - 1
        set_field(blocks, self.field, np.bitwise_or.reduce(fields << shifts, axis=1))


def set_field(blocks: Array, name: str, values: Array) -> None:
    blocks[name] = as_bytes(values).view(blocks.dtype[name]).reshape(blocks.shape)


@dataclass(frozen=True)
class Blocks(Layout):
    name = "gguf"
    markers = ("weight",)

    kind: ClassVar[str]
    number: ClassVar[int]  # Of its type, in a header.
    file_type: ClassVar[int]  # Of a file that is mostly of this type.
    block: ClassVar[np.dtype[Any]]
    planes: ClassVar[tuple[Plane, ...]] = (Plane("qs", 4, 16),)  # The lowest bits first.
    example: ClassVar[LayerSpec]  # A layer of one block, with the facts that its type makes likely.
    has_kernel: ClassVar[bool] = True  # In csrc/readers. The others are checked by unpacking.

    @cached_property
    def dtype(self) -> str:
        return block_dtype(self.kind, self.block.itemsize)

    def measure(self, module: Module) -> LayerSpec:
        outputs, blocks = module.matrix("weight")
        return self.example.but(inputs=blocks * self.example.inputs, outputs=outputs)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        shape = spec.outputs, spec.inputs // self.example.inputs
        return {"weight": Stored("codes", self.dtype, shape, holds_grid=True)}

    def scheme_of(self, spec: LayerSpec) -> str:
        return self.kind

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall | None:
        data = as_bytes(tensors["weight"])
        return KernelCall(f"gguf_{self.kind}", data, data) if self.has_kernel else None

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        blocks = tensors["weight"].view(self.block)
        if len(self.planes) == 1:
            name, bits, run = self.planes[0]
            pattern = Pattern("(K shift j) n -> n K j shift", shift=8 // bits, j=run)
            return Codes(field_bytes(blocks, name).ravel(), pattern, bits, spec.shape)
        codes = Codes.workspace(spec.bits, spec.shape)
        low, high = self.planes
        for outputs in self.strips(spec):
            values = low.read(blocks[outputs]) | high.read(blocks[outputs]) << low.bits
            codes.write(values.T, columns=outputs)
        return codes

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        blocks, dtype = tensors["weight"].view(self.block), spec.scale_dtype
        offsets = field_by_group(blocks, "m", dtype) if spec.offsets else None
        return Grid(self.zeros(spec), field_by_group(blocks, "d", dtype), offsets=offsets)

    def zeros(self, spec: LayerSpec) -> Array:
        zero = spec.midpoint if spec.symmetric and spec.element.is_integer else 0
        return np.broadcast_to(np.uint8(zero), (spec.groups, spec.outputs))

    def pieces(self, layer: Layer) -> Iterator[tuple[str, Array]]:
        """A strip at a time, so that each is hashed and written while it is in cache."""
        spec, grid = layer.spec, layer.grid
        packing = (_NIBBLES, 4) if spec.bits == 4 else (COLUMN_MAJOR, 8)
        rows = layer.codes.to(*packing).on_host().data.reshape(spec.outputs, -1)
        for outputs in self.strips(spec):
            fields = {"d": grid.scales[:, outputs]}
            if grid.offsets is not None:
                fields["m"] = grid.offsets[:, outputs]
            yield "weight", make_blocks(self.block, rows[outputs], spec.bits, fields)

    def pack(self, layer: Layer) -> dict[str, Array]:
        pieces, tensors = list(self.pieces(layer)), {}
        for part, stored in self.stored(layer.spec).items():
            data = np.concatenate([piece for name, piece in pieces if name == part])
            tensors[part] = data.view(numpy_dtype(stored.dtype)).reshape(stored.shape)
        return tensors

    def strips(self, spec: LayerSpec) -> list[slice]:
        height = max(1, _STRIP_BYTES * 8 // (spec.inputs * spec.bits) // 32) * 32
        return [slice(top, top + height) for top in range(0, spec.outputs, height)]


def _limits(bits: int, offsets: bool = False) -> Limits:
    return Limits(bits=(bits,), group_sizes=(32,), asymmetric=offsets, offsets=offsets)


class Q4_0(Blocks):
    kind, number, file_type = "q4_0", 2, 2
    block = np.dtype([("d", "u2"), ("qs", "V16")])
    example = LayerSpec(32, 1, bits=4, group_size=32, symmetric=True).with_facts(
        negative_scales=True
    )
    limits = _limits(4)


class Q4_1(Blocks):
    kind, number, file_type = "q4_1", 3, 3
    block = np.dtype([("d", "u2"), ("m", "u2"), ("qs", "V16")])
    example = LayerSpec(32, 1, bits=4, group_size=32, offsets=True)
    limits = _limits(4, offsets=True)


class Q5_0(Blocks):
    kind, number, file_type = "q5_0", 6, 8
    block = np.dtype([("d", "u2"), ("qh", "u4"), ("qs", "V16")])
    planes = (Plane("qs", 4, 16), Plane("qh", 1, 1))
    example = LayerSpec(32, 1, bits=5, group_size=32, symmetric=True).with_facts(
        negative_scales=True
    )
    limits = _limits(5)


class Q5_1(Blocks):
    kind, number, file_type, has_kernel = "q5_1", 7, 9, False
    block = np.dtype([("d", "u2"), ("m", "u2"), ("qh", "u4"), ("qs", "V16")])
    planes = Q5_0.planes
    example = LayerSpec(32, 1, bits=5, group_size=32, offsets=True)
    limits = _limits(5, offsets=True)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        if spec.bits > 5:
            yield f"it has offsets only at 4 and 5 bits, not {spec.bits}"
        yield from super().objections(replace(spec, bits=min(spec.bits, 5)))


class Q8_0(Blocks):
    """Its codes are signed bytes."""

    kind, number, file_type = "q8_0", 8, 7
    block = np.dtype([("d", "u2"), ("qs", "V32")])
    example = LayerSpec(32, 1, bits=8, group_size=32, symmetric=True)
    limits = _limits(8)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        data = field_bytes(tensors["weight"].view(self.block), "qs").ravel()
        data ^= 128
        return Codes(data, COLUMN_MAJOR, 8, spec.shape)


class Mxfp4(Blocks):
    kind, number, file_type = "mxfp4", 39, 38
    block = np.dtype([("d", "u1"), ("qs", "V16")])
    example = SCHEMES["mxfp4"].spec(32, 1)
    limits = Limits(bits=(), schemes=("mxfp4",))
