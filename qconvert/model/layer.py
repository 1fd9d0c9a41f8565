"""What a quantized linear layer is, in no particular layout.

Its weight is `(codes[k, n] - zeros[g, n]) * scales[g, n]`, where g is the group of input k.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from qconvert import _native
from qconvert.packing.codes import ALL, Codes, Index
from qconvert.support.arrays import Array, ceil_div
from qconvert.support.buffers import aligned_bytes

PER_CHANNEL = -1
_STRIP_WEIGHTS = 1 << 20


class Setting(NamedTuple):
    """What a config says of a layer, and so what layers may have to agree on."""

    bits: int
    group_size: int
    symmetric: bool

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
    symmetric: bool = False  # Every zero point is the midpoint.
    scale_dtype: str = "float16"
    act_order: bool = False  # A g_idx assigns inputs to groups.
    two_level: bool = False  # Each scale is a float per channel times an integer per group.

    # Facts about the values, which open or close routes.
    uneven_groups: bool = False  # Sorting the g_idx does not give runs of group_size.
    zero_of_0: bool = False
    coarsest_group: int | None = None  # Set if neighbouring groups are equal and could merge.
    exact_dtypes: frozenset[str] = frozenset()  # Other dtypes that hold every scale.
    large_scales: bool = False  # Some weight could overflow float16.
    negative_scales: bool = False
    rescue_group: int = 128  # Outliers call for groups this small, if act-order is re-encoded.
    input_gains: bool = False  # Each input has a factor of its own, which no layout can store.

    @property
    def shape(self) -> tuple[int, int]:
        return self.inputs, self.outputs

    @property
    def group_rows(self) -> int:
        return self.inputs if self.group_size == PER_CHANNEL else min(self.group_size, self.inputs)

    @property
    def groups(self) -> int:
        return ceil_div(self.inputs, self.group_rows)

    @property
    def top(self) -> int:
        return (1 << self.bits) - 1

    @property
    def midpoint(self) -> int:
        return 1 << self.bits - 1

    @property
    def setting(self) -> Setting:
        return Setting(self.bits, self.group_size, self.symmetric)

    def in_order_groups(self) -> Array:
        return np.arange(self.inputs, dtype=np.int32) // np.int32(self.group_rows)

    def __str__(self) -> str:
        return f"{self.setting}{', act-order' * self.act_order}{', two-level' * self.two_level}"


class TwoLevel(NamedTuple):
    channel_scales: Array  # float16 [N]
    factors: Array  # uint8 [G, N]

    def product(self) -> Array:
        """Exact, because float32 has room for both mantissas."""
        scales: Array = self.channel_scales.astype(np.float32) * self.factors
        return scales


@dataclass(frozen=True)
class Grid:
    """Everything but the codes: the small tensors that give codes their values."""

    zeros: Array  # uint8 [G, N]
    scales: Array  # float [G, N]
    g_idx: Array | None = None  # int32 [K]
    two_level: TwoLevel | None = None
    input_gains: Array | None = None  # float32 [K]

    def take_groups(self, groups: Array) -> "Grid":
        return replace(self, zeros=self.zeros[groups], scales=self.scales[groups], two_level=None)


@dataclass(frozen=True)
class Layer:
    spec: LayerSpec
    codes: Codes
    grid: Grid

    def row_groups(self) -> Array:
        return self.spec.in_order_groups() if self.grid.g_idx is None else self.grid.g_idx

    def weights(self, columns: Index = ALL) -> Array:
        """float32 [K, columns]. Exact for 16-bit scales."""
        codes = self.codes.quick().read(ALL, columns)
        zeros = np.ascontiguousarray(self.grid.zeros[:, columns])
        scales = self.grid.scales[:, columns].astype(np.float32, order="C")
        weights = aligned_bytes(codes.size * 4).view(np.float32).reshape(codes.shape)
        _native.dequantize(codes, zeros, scales, self.row_groups(), weights)
        if self.grid.input_gains is not None:
            weights *= self.grid.input_gains[:, None]
        return weights

    def column_strips(self) -> list[slice]:
        """Pieces whose weights fit in cache."""
        width = max(64, _STRIP_WEIGHTS // self.spec.inputs // 64 * 64)
        ends = [*range(width, self.spec.outputs, width), self.spec.outputs]
        return [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
