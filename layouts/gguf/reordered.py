"""A layer whose inputs llama.cpp keeps in another order of heads, in blocks that span heads.

Qwen3.5's `ssm_out` is so in a file of K-quants. No view can reorder it, so it is unpacked first.
"""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    Array,
    Codes,
    Grid,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Module,
    Stored,
    Tensors,
)

from .blocks import Blocks

HEAD_ORDER = "head_order"  # No file holds it. For each head of transformers', the stored one.


@dataclass(frozen=True)
class Reordered(Layout):
    blocks: Blocks
    heads: int

    name, markers, limits = "gguf", ("weight",), Limits(bits=())

    def measure(self, module: Module) -> LayerSpec:
        spec = self.blocks.measure(module)
        head = spec.inputs // self.heads
        size = min(head, spec.group_size)
        if head % size or self.blocks.example.inputs % head or spec.global_scale:
            raise Mismatch(
                f"weight is {module.info('weight')}, which heads of {head} do not divide"
            )
        factors = tuple(replace(factor, group_size=head) for factor in spec.factors)
        return spec.but(group_size=size, factors=factors)

    def _as_stored(self, spec: LayerSpec) -> LayerSpec:
        return self.blocks.example.but(inputs=spec.inputs, outputs=spec.outputs)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        order = Stored("other", "int32", (self.heads,))
        return self.blocks.stored(spec) | {HEAD_ORDER: order}

    def scheme_of(self, spec: LayerSpec) -> str:
        return self.blocks.kind

    def _inputs(self, tensors: Tensors, spec: LayerSpec) -> Array:
        return np.arange(spec.inputs).reshape(self.heads, -1)[tensors[HEAD_ORDER]].ravel()

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        stored = self.blocks.unpack_codes(tensors, self._as_stored(spec)).quick()
        codes, inputs = Codes.workspace(spec.bits, spec.shape), self._inputs(tensors, spec)
        for rows in codes.row_strips():
            codes.write(stored.read(inputs[rows]), rows)
        return codes

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        stored, inputs = self._as_stored(spec), self._inputs(tensors, spec)
        grid = self.blocks.unpack_grid(tensors, stored)
        blocks = inputs[:: spec.inputs // self.heads] // self.blocks.example.inputs
        return replace(
            grid.take_groups(inputs[:: spec.group_rows] // stored.group_rows),
            factors=tuple(factor[blocks] for factor in grid.factors),
            offset_factors=tuple(factor[blocks] for factor in grid.offset_factors),
        )
