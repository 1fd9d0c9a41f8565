"""What a linear layer's bytes mean, in no particular layout.

    weight = (level[code] - zero) * scale * factor_1 * factor_2 ... + offset

Each group of inputs has a zero point, a scale and an offset for each output. Factors are shared by
more weights than that. Only integers have zero points or offsets, and never both.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from qconvert.model.activations import Activations
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, PER_CHANNEL, Element, Factor
from qconvert.model.facts import Facts
from qconvert.support.arrays import Array, ceil_div

ALL_OUTPUTS = -1

# Which arithmetic a layer's codes and scales allow. "integers" have none of the other traits.
Kind = Literal["dense", "sub-scales", "floats", "table", "offsets", "shared scales", "integers"]


class Setting(NamedTuple):
    """What a config says of a layer, and so what layers may have to agree on."""

    bits: int
    group_size: int
    symmetric: bool
    element: Element = Element.INTEGER
    block_outputs: int = 1
    scheme: str | None = None
    activations: Activations | None = None

    def __str__(self) -> str:
        grouping = "per channel" if self.group_size == PER_CHANNEL else f"group {self.group_size}"
        return f"{self.bits}-bit {'' if self.symmetric else 'a'}symmetric, {grouping}"


@dataclass(frozen=True)
class LayerSpec:
    """All that planning may know of a layer. Layers with equal specs share a route."""

    inputs: int
    outputs: int
    bits: int
    group_size: int = PER_CHANNEL  # The last group may be short.
    symmetric: bool = False  # Every zero point is the midpoint, or there are none and no offsets.
    scale_dtype: str = "float16"
    act_order: bool = False  # A g_idx assigns inputs to groups.
    element: Element = Element.INTEGER
    block_outputs: int = 1  # How many outputs share a scale, or ALL_OUTPUTS. The last may be fewer.
    factors: tuple[Factor, ...] = ()  # A global one comes last.
    offsets: bool = False  # They have the dtype of the scales, and factors like theirs.
    input_gains: bool = False  # Each input has a factor of its own, which no layout can store.
    activations: Activations | None = None  # None: the inputs are not quantized.
    facts: Facts = Facts()  # noqa: RUF009  (it is a tuple)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Specs are keys at every step, and a few fields tell nearly all of a model's apart."""
        sizes = self.inputs, self.outputs, self.bits, self.group_size
        return hash((sizes, self.symmetric, self.scale_dtype, self.facts.ranges))

    @lru_cache(maxsize=4096)  # noqa: B019  (a mixture of experts repeats a few specs thousands of times)
    def but(self, **fields: Any) -> "LayerSpec":
        return replace(self, **fields)

    def with_facts(self, **facts: Any) -> "LayerSpec":
        return self.but(facts=self.facts._replace(**facts))

    @property
    def kind(self) -> Kind:
        if self.has_sub_scales:
            return "sub-scales"
        if not self.element.is_integer:
            return "floats" if self.element.is_float else "table" if self.element.table else "dense"
        if self.offsets:
            return "offsets"
        return "integers" if self.block_outputs == 1 else "shared scales"

    @property
    def global_scale(self) -> Factor | None:
        return self.factors[-1] if self.factors and self.factors[-1].is_global else None

    @property
    def has_sub_scales(self) -> bool:
        """Whether its scales are small numbers under a coarser factor, as in QServe or Q4_K."""
        return bool(self.factors) and not self.factors[0].is_global

    @property
    def flat(self) -> "LayerSpec":
        """With any sub-scales multiplied out. float32 has room for their products."""
        if not self.has_sub_scales:
            return self
        return self.but(scale_dtype="float32", factors=self.factors[-1:] * bool(self.global_scale))

    @property
    def scale_dtypes(self) -> frozenset[str]:
        """Those that hold every scale."""
        return self.facts.exact_dtypes | {self.flat.scale_dtype}

    @property
    def shape(self) -> tuple[int, int]:
        return self.inputs, self.outputs

    @property
    def group_rows(self) -> int:
        return self.group_size if 0 < self.group_size < self.inputs else self.inputs

    @property
    def groups(self) -> int:
        return ceil_div(self.inputs, self.group_rows)

    @property
    def has_even_groups(self) -> bool:
        """Whether they are in order, equal, and whole bytes at 4 bits."""
        return not (self.act_order or self.inputs % self.group_rows or self.group_rows % 2)

    @property
    def block_columns(self) -> int:
        if self.block_outputs == ALL_OUTPUTS:
            return self.outputs
        return min(self.block_outputs, self.outputs)

    @property
    def blocks(self) -> int:
        """How many distinct scales each group has."""
        return ceil_div(self.outputs, self.block_columns)

    @property
    def top(self) -> int:
        return (1 << self.bits) - 1

    @property
    def midpoint(self) -> int:
        return 1 << self.bits - 1

    @property
    def scheme(self) -> str | None:
        """The name that `--scheme` has for these weights, if any."""
        if self.element == Element.E2M1:
            names = {(16, E4M3_DTYPE): "nvfp4", (32, E8M0_DTYPE): "mxfp4"}
            return names.get((self.group_size, self.scale_dtype), "fp4-group")
        if self.element != Element.E4M3:
            return None
        if self.group_size == PER_CHANNEL:
            return {ALL_OUTPUTS: "fp8-tensor", 1: "fp8-channel"}.get(self.block_outputs)
        if self.block_outputs != 1:
            return "fp8-block"
        return "mxfp8" if (self.group_size, self.scale_dtype) == (32, E8M0_DTYPE) else "fp8-group"

    @cached_property
    def setting(self) -> Setting:
        activations = self.activations and self.activations.in_general()
        weights = self.bits, self.group_size, self.symmetric, self.element, self.block_outputs
        return Setting(*weights, self.scheme, activations)

    def for_each_output(self, by_block: Array) -> Array:
        """[G, N] from [G, blocks]. A view, unless there are several blocks of several outputs."""
        if self.blocks in (1, self.outputs):
            return np.broadcast_to(by_block, (len(by_block), self.outputs))
        return by_block.repeat(self.block_columns, axis=1)[:, : self.outputs]

    def for_each_block(self, by_output: Array) -> Array:
        return by_output[:, :: self.block_columns]

    def no_zeros(self) -> Array:
        """`Grid.zeros` where there are none. They take no memory."""
        return np.broadcast_to(np.uint8(0), (self.groups, self.outputs))

    def symmetric_zeros(self) -> Array:
        """`Grid.zeros` for a layer that stores none."""
        if self.offsets or not self.element.is_integer:
            return self.no_zeros()
        return np.full((self.groups, self.outputs), self.midpoint, np.uint8)

    def in_order_groups(self) -> Array:
        return np.arange(self.inputs, dtype=np.int32) // np.int32(self.group_rows)

    def __str__(self) -> str:
        parts = [self._weights_in_words()]
        if self.act_order:
            parts.append("act-order")
        if self.has_sub_scales:
            parts.append("two-level")
        if self.offsets:
            parts.append("offsets")
        if self.activations:
            parts.append(f"{self.activations} activations")
        return ", ".join(parts)

    def _weights_in_words(self) -> str:
        if self.scheme in ("nvfp4", "mxfp4", "mxfp8"):
            return self.scheme.upper()
        kind, grouping = str(self.setting).split(", ")
        if self.element.is_dense:
            return self.element.name
        if not self.element.is_integer:
            kind = f"FP{self.bits}" if self.element.is_float else self.element.name
        elif self.offsets:
            kind = f"{self.bits}-bit"
        if self.block_outputs == ALL_OUTPUTS and self.group_size == PER_CHANNEL:
            grouping = "per tensor"
        elif self.block_outputs != 1:
            grouping = f"blocks of {self.block_outputs} x {self.group_size}"
        return f"{kind}, {grouping}"
