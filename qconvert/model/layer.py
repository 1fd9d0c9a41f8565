"""A layer in memory: its codes, and the grid that gives them values. spec.py has the formula."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from qconvert import _native
from qconvert.model.spec import LayerSpec
from qconvert.packing import floats
from qconvert.packing.codes import ALL, Codes, Index
from qconvert.packing.tables import look_up
from qconvert.support.arrays import Array, add_squares, cast, widen
from qconvert.support.buffers import aligned_bytes

_STRIP_WEIGHTS = 1 << 19
_STRIP_MULTIPLE = 128  # So that no block of FP8 lies in two strips.


@dataclass(frozen=True)
class Grid:
    """Everything but the codes. G counts groups, K inputs and N outputs.

    Its matrices may be read-only views, transposed or broadcast, of what a file holds.
    """

    zeros: Array  # uint8 [G, N]
    scales: Array  # `spec.scale_dtype` [G, N], repeated over the outputs of a block
    g_idx: Array | None = None  # int32 [K]
    factors: tuple[Array, ...] = ()  # One for each of `spec.factors`: [its groups, N], or []
    offsets: Array | None = None  # `spec.scale_dtype` [G, N]
    offset_factors: tuple[Array, ...] = ()  # As `factors`
    input_gains: Array | None = None  # float32 [K]
    input_scale: Array | None = None  # [], as stored: see `spec.activations.calibrated`
    input_zero: Array | None = None  # int8 [], for static asymmetric activations

    @property
    def global_scale(self) -> Array | None:
        return self.factors[-1] if self.factors and not self.factors[-1].ndim else None

    def with_inputs_of(self, other: "Grid") -> "Grid":
        return replace(self, input_scale=other.input_scale, input_zero=other.input_zero)

    def take_groups(self, groups: Array) -> "Grid":
        offsets = None if self.offsets is None else self.offsets[groups]
        return replace(self, zeros=self.zeros[groups], scales=self.scales[groups], offsets=offsets)

    def flat(self, spec: LayerSpec) -> "Grid":
        """The grid of `spec.flat`."""
        if not spec.has_sub_scales:
            return self

        def product(values: Array, factors: tuple[Array, ...]) -> Array:
            values = values.astype(np.float32)
            for factor, stored in zip(spec.factors, factors, strict=False):
                if not factor.is_global:
                    groups = max(1, factor.group_size // spec.group_rows)
                    repeated = (
                        widen(stored) if len(stored) == 1 else widen(stored).repeat(groups, 0)
                    )
                    with np.errstate(invalid="ignore"):  # The survey reports what is not finite.
                        values = factor.apply(values, repeated[: spec.groups])
            return values

        return replace(
            self,
            scales=product(self.scales, self.factors),
            factors=self.factors[-1:] * bool(spec.global_scale),
            offsets=None if self.offsets is None else product(self.offsets, self.offset_factors),
            offset_factors=(),
        )


@dataclass(frozen=True)
class Layer:
    spec: LayerSpec
    codes: Codes  # Of a dense layer, the weights themselves.
    grid: Grid

    @property
    def flat(self) -> "Layer":
        """With any sub-scales multiplied out."""
        return self._multiplied_out if self.spec.has_sub_scales else self

    @cached_property
    def _multiplied_out(self) -> "Layer":
        return Layer(self.spec.flat, self.codes, self.grid.flat(self.spec))

    def row_groups(self) -> Array:
        return self.spec.in_order_groups() if self.grid.g_idx is None else self.grid.g_idx

    def scales(self, columns: Index = ALL) -> Array:
        """float32 [G, columns], with every factor applied as its writers apply it."""
        scales = widen(self.flat.grid.scales[:, columns])
        if factor := self.spec.global_scale:
            return factor.apply(scales, self.grid.factors[-1])
        return scales

    def levels(self, columns: Index = ALL) -> Array:
        """float32 [K, columns]: what the codes stand for."""
        levels: Array = self.spec.element.levels.take(self.codes.of_outputs(columns))
        return levels

    def weights(self, columns: Index = ALL) -> Array:
        """float32 [K, columns]. Exact for scales of 16 bits or fewer, with nothing else to them."""
        spec = self.spec
        if spec.element.is_dense:  # These two are decoded in their files' order, and transposed.
            weights = widen(self.codes.by_output[columns].view(spec.element.name)).T
        elif spec.element.is_float:
            weights = floats.dequantize(
                self.codes, columns, self.scales(columns).T, spec.group_rows
            ).T
        elif spec.element.table and spec.bits == 4 and spec.has_even_groups:
            weights = look_up(self.codes, columns, spec.element.table, self.scales(columns).T).T
        elif spec.element.table:
            weights = self.levels(columns) * self.scales(columns)[self.row_groups()]
        else:
            weights = self.flat._integer_weights(columns)
        if self.grid.input_gains is not None:
            weights *= self.grid.input_gains[:, None]
        return weights

    def _integer_weights(self, columns: Index) -> Array:
        codes, scales = self.codes.of_outputs(columns), self.scales(columns)
        groups, offsets, nearest = self.row_groups(), self.grid.offsets, self.spec.facts.zero_points
        if offsets is not None and nearest and nearest.whole and self.spec.scale_dtype == "float32":
            # Whole offsets must decode as zero points would, and code * scale alone could round.
            sums: Array = codes * scales.astype(np.float64)[groups] + offsets[:, columns][groups]
            return sums.astype(np.float32)
        zeros, scales = map(np.ascontiguousarray, (self.grid.zeros[:, columns], scales))
        weights = aligned_bytes(codes.size * 4).view(np.float32).reshape(codes.shape)
        _native.dequantize(codes, zeros, scales, groups, weights)
        if offsets is not None:
            weights += widen(offsets[:, columns])[groups]
        return weights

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
        width = max(1, _STRIP_WEIGHTS // self.spec.inputs // _STRIP_MULTIPLE) * _STRIP_MULTIPLE
        ends = [*range(width, self.spec.outputs, width), self.spec.outputs]
        return [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
