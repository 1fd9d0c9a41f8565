"""What a quantized linear layer is, in no particular layout.

Its weight is `(level[codes[k, n]] - zeros[g, n]) * scale[g, n] + offsets[g, n]`, where g is the
group of input k. An integer's level is its code; a float has no zero point. `scale` is the grid's
scales, times or divided by a global scale if there is one.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from qconvert import _native
from qconvert.model.activations import Activations
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, Element, Factor
from qconvert.packing import floats
from qconvert.packing.codes import ALL, Codes, Index
from qconvert.support.arrays import Array, add_squares, cast, ceil_div, widen
from qconvert.support.buffers import aligned_bytes

PER_CHANNEL = -1
ALL_OUTPUTS = -1
_STRIP_WEIGHTS = 1 << 20


class Setting(NamedTuple):
    """What a config says of a layer, and so what layers may have to agree on."""

    bits: int
    group_size: int
    symmetric: bool

    def __str__(self) -> str:
        grouping = "per channel" if self.group_size == PER_CHANNEL else f"group {self.group_size}"
        return f"{self.bits}-bit {'' if self.symmetric else 'a'}symmetric, {grouping}"


class Recipe(NamedTuple):
    """A setting, and all that configs have come to say besides."""

    setting: Setting
    element: Element
    block_outputs: int
    scheme: str | None
    activations: Activations | None


class Ranges(NamedTuple):
    """Exponents of two. All but the first are of MXFP4's scales."""

    ceiling: int  # Above every weight that would share a global scale with this layer's.
    lowest: int = 0
    highest: int = 0
    shared_span: int = 0  # From its lowest to the highest under that ceiling.
    # The widest span within a channel, and within a block. 0 if even the whole layer's is narrow.
    channel_span: int = 0
    block_span: int = 0


class ZeroPoints(NamedTuple):
    """What a layer would be, with the nearest zero points in place of its offsets."""

    whole: bool  # They are exactly its offsets.
    symmetric: bool
    zero_of_0: bool
    scale_dtypes: frozenset[str]  # The 16-bit dtypes that hold every scale.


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

    # What came later, and so follows the facts: callers pass the fields above by position.
    element: Element = Element.INTEGER  # Float elements are always symmetric.
    block_outputs: int = 1  # How many outputs share a scale, or ALL_OUTPUTS. The last may be fewer.
    global_scale: Factor | None = None  # One float32 over all the scales, as in NVFP4.
    offsets: bool = False  # Each group adds a real number, of the scales' dtype, as in MLX.
    activations: Activations | None = None  # None: the inputs are not quantized.

    # Facts about float layers.
    one_scale: bool = False  # Every scale has the same value.
    binary_global: bool = False  # The global scale is a power of two, so its reciprocal is exact.
    unit_global: bool = False  # It is 1.
    subnormal_scales: bool = False  # Some E4M3 scales are under 2^-6, which Marlin takes for 0.
    unequal_scales: bool = False  # Its global or per-tensor scale is not that of its fused parts.
    huge_scales: bool = False  # Some weight could overflow even float32.
    ranges: Ranges | None = None  # Measured only when a route needs them.

    # Facts about layers with offsets. Those are never symmetric, and their zero points are all 0.
    zero_points: ZeroPoints | None = None  # None unless its offsets are whole ones, or nearly.
    fits_float32: bool = False  # No code * scale + offset rounds there.

    def __hash__(self) -> int:
        """Specs are keys at every step, and a few fields tell nearly all of a model's apart."""
        sizes = self.inputs, self.outputs, self.bits, self.group_size
        return hash((sizes, self.symmetric, self.scale_dtype, self.ranges))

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
        if self.element is Element.E2M1:
            names = {(16, E4M3_DTYPE): "nvfp4", (32, E8M0_DTYPE): "mxfp4"}
            return names.get((self.group_size, self.scale_dtype), "fp4-group")
        if self.element is not Element.E4M3:
            return None
        if self.group_size == PER_CHANNEL:
            return {ALL_OUTPUTS: "fp8-tensor", 1: "fp8-channel"}.get(self.block_outputs)
        if self.block_outputs != 1:
            return "fp8-block"
        return "mxfp8" if (self.group_size, self.scale_dtype) == (32, E8M0_DTYPE) else "fp8-group"

    @property
    def setting(self) -> Setting:
        return Setting(self.bits, self.group_size, self.symmetric)

    @property
    def recipe(self) -> Recipe:
        activations = self.activations and self.activations.in_general()
        return Recipe(self.setting, self.element, self.block_outputs, self.scheme, activations)

    def for_each_output(self, by_block: Array) -> Array:
        """[G, N] from [G, blocks]. A view, unless there are several blocks of several outputs."""
        if self.blocks in (1, self.outputs):
            return np.broadcast_to(by_block, (len(by_block), self.outputs))
        return by_block.repeat(self.block_columns, axis=1)[:, : self.outputs]

    def for_each_block(self, by_output: Array) -> Array:
        return by_output[:, :: self.block_columns]

    def no_zeros(self) -> Array:
        """`Grid.zeros` for floats, and beside offsets. They take no memory."""
        return np.broadcast_to(np.uint8(0), (self.groups, self.outputs))

    def symmetric_zeros(self) -> Array:
        """`Grid.zeros` for a layer that stores none."""
        if self.element.is_float or self.offsets:
            return self.no_zeros()
        return np.full((self.groups, self.outputs), self.midpoint, np.uint8)

    def in_order_groups(self) -> Array:
        return np.arange(self.inputs, dtype=np.int32) // np.int32(self.group_rows)

    def __str__(self) -> str:
        parts = [self._weights_in_words()]
        if self.act_order:
            parts.append("act-order")
        if self.two_level:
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
        if self.element.is_float:
            kind = self.element.value.upper()
        elif self.offsets:
            kind = f"{self.bits}-bit"
        if self.block_outputs == ALL_OUTPUTS and self.group_size == PER_CHANNEL:
            grouping = "per tensor"
        elif self.block_outputs != 1:
            grouping = f"blocks of {self.block_outputs} x {self.group_size}"
        return f"{kind}, {grouping}"


@lru_cache(maxsize=4096)
def with_fields(spec: LayerSpec, **changes: Any) -> LayerSpec:
    """`replace`, remembered: a mixture of experts repeats a few specs thousands of times."""
    return replace(spec, **changes)


class TwoLevel(NamedTuple):
    channel_scales: Array  # float16 [N]
    factors: Array  # uint8 [G, N]

    def product(self) -> Array:
        """Exact, because float32 has room for both mantissas."""
        scales: Array = self.channel_scales.astype(np.float32) * self.factors
        return scales


@dataclass(frozen=True)
class Grid:
    """Everything but the codes: the small tensors that give codes their values.

    A float layer's matrices may be read-only views, transposed or broadcast, of what a file holds.
    """

    zeros: Array  # uint8 [G, N]
    scales: Array  # `spec.scale_dtype` [G, N], repeated over the outputs of a block
    g_idx: Array | None = None  # int32 [K]
    two_level: TwoLevel | None = None
    input_gains: Array | None = None  # float32 [K]
    global_scale: Array | None = None  # float32 [], as stored: see `spec.global_scale`
    offsets: Array | None = None  # `spec.scale_dtype` [G, N]
    input_scale: Array | None = None  # [], as stored: see `spec.activations.calibrated`
    input_zero: Array | None = None  # int8 [], for static asymmetric activations

    def with_inputs_of(self, other: "Grid") -> "Grid":
        return replace(self, input_scale=other.input_scale, input_zero=other.input_zero)

    def take_groups(self, groups: Array) -> "Grid":
        return replace(
            self,
            zeros=self.zeros[groups],
            scales=self.scales[groups],
            offsets=None if self.offsets is None else self.offsets[groups],
            two_level=None,
        )


@dataclass(frozen=True)
class Layer:
    spec: LayerSpec
    codes: Codes
    grid: Grid

    def row_groups(self) -> Array:
        return self.spec.in_order_groups() if self.grid.g_idx is None else self.grid.g_idx

    def scales(self, columns: Index = ALL) -> Array:
        """float32 [G, columns], with the global scale applied as its writers apply it."""
        scales = widen(self.grid.scales[:, columns])
        if self.spec.global_scale is None:
            return scales
        assert self.grid.global_scale is not None
        return self.spec.global_scale.apply(scales, self.grid.global_scale)

    def weights(self, columns: Index = ALL) -> Array:
        """float32 [K, columns]. Exact for scales of 16 bits or fewer, with nothing else to them."""
        scales = self.scales(columns)
        if self.spec.element.is_float:  # Decoded in their files' order, so this is a transpose.
            weights = floats.dequantize(self.codes, columns, scales.T, self.spec.group_rows).T
        elif self._sums_in_float64:
            assert self.grid.offsets is not None
            groups, codes = self.row_groups(), self.codes.quick().read(ALL, columns)
            sums = codes * scales.astype(np.float64)[groups] + self.grid.offsets[:, columns][groups]
            weights = sums.astype(np.float32)
        else:
            codes, scales = self.codes.quick().read(ALL, columns), np.ascontiguousarray(scales)
            zeros = np.ascontiguousarray(self.grid.zeros[:, columns])
            weights = aligned_bytes(codes.size * 4).view(np.float32).reshape(codes.shape)
            _native.dequantize(codes, zeros, scales, self.row_groups(), weights)
            if self.grid.offsets is not None:
                weights += widen(self.grid.offsets[:, columns])[self.row_groups()]
        if self.grid.input_gains is not None:
            weights *= self.grid.input_gains[:, None]
        return weights

    @property
    def _sums_in_float64(self) -> bool:
        """Whole offsets must decode as zero points would, and code * scale alone could round."""
        found = self.spec.zero_points
        return found is not None and found.whole and self.spec.scale_dtype == "float32"

    def rounded_weights(self, columns: Index, dtype: str, squares: Array | None = None) -> Array:
        """`weights` as a dense dtype. What that loses goes into `squares`, as by `add_squares`."""
        spec, grid = self.spec, self.grid
        if spec.element.is_float and grid.offsets is None and grid.input_gains is None:
            scales = self.scales(columns).T
            return floats.dequantize(self.codes, columns, scales, spec.group_rows, dtype, squares).T
        exact = self.weights(columns)
        rounded = cast(exact, dtype)
        if squares is not None:
            add_squares(exact, rounded, squares)
        return rounded

    def column_strips(self) -> list[slice]:
        """Pieces whose weights fit in cache."""
        width = max(64, _STRIP_WEIGHTS // self.spec.inputs // 64 * 64)
        ends = [*range(width, self.spec.outputs, width), self.spec.outputs]
        return [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
