"""Quark's INT4. In groups it is AWQ's tensors under other names; per channel, rows of inputs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    FLOAT_DTYPES,
    Array,
    Geometry,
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
)

from .awq import INTERLEAVED

_IN_ORDER = Pattern("k n -> k n")
_INTERLEAVED_INPUTS = Pattern("(K a b) n -> n K b a", a=4, b=2)
_ZEROS = "weight_zero_point"
_SIGN_BITS = np.uint32(0x88888888)
_OUTPUTS_AT_ONCE = 64


@dataclass(frozen=True)
class QuarkIntegers(Layout):
    reordered: bool = True  # A word holds its even fields first.
    signed: bool = False  # Codes and zero points are in two's complement.
    per_channel: bool = False

    name = "quark"
    markers = ("weight",)
    limits = Limits(
        bits=(4,), outputs_multiple=8, scale_dtypes=FLOAT_DTYPES, per_layer_settings=True
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        by_output, words = INTERLEAVED if self.reordered else _IN_ORDER, spec.outputs // 8
        if self.per_channel:
            by_input = _INTERLEAVED_INPUTS if self.reordered else COLUMN_MAJOR
            codes = Stored("codes", "int32", (spec.outputs, spec.inputs // 8), by_input)
        else:
            codes = Stored("codes", "int32", (spec.inputs, words), by_output)
        groups = () if self.per_channel else (spec.groups,)
        return {
            "weight": codes,
            _ZEROS: Stored("zeros", "int32", (*groups, words), by_output),
            "weight_scale": Stored("scales", spec.scale_dtype, (*groups, spec.outputs)),
        }

    def measure(self, module: Module) -> Geometry:
        (rows, words), dtype = module.matrix("weight"), module.info("weight_scale").dtype
        if self.per_channel:
            return Geometry(words * 8, rows, 4, 1, dtype)
        return Geometry(rows, words * 8, 4, module.matrix("weight_scale")[0], dtype)

    def _unsigned(self, tensors: Tensors, name: str) -> Tensors:
        """Flipping its top bit adds 8 to a signed field."""
        if not self.signed:
            return tensors
        return {**tensors, name: (tensors[name].view(np.uint32) ^ _SIGN_BITS).view(np.int32)}

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        return super().unpack(self._unsigned(tensors, "weight"), spec)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        return super().unpack_grid(self._unsigned(tensors, _ZEROS), spec)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall | Callable[[Array], Array]:
        if self.per_channel or not self.reordered:
            return partial(self._multiply, tensors, spec)
        tensors = self._unsigned(self._unsigned(tensors, "weight"), _ZEROS)
        return KernelCall("awq", tensors["weight"], tensors["weight_scale"], tensors[_ZEROS])

    def _multiply(self, tensors: Tensors, spec: LayerSpec, x: Array) -> Array:
        """For the rarer packings, with no use of their patterns."""
        zeros = self._fields(tensors[_ZEROS].reshape(spec.groups, -1))
        scales = tensors["weight_scale"].reshape(spec.groups, -1).astype(np.float64)
        groups, y = spec.in_order_groups(), np.empty((len(x), spec.outputs))
        for start in range(0, spec.outputs, _OUTPUTS_AT_ONCE):
            end = start + _OUTPUTS_AT_ONCE
            if self.per_channel:
                codes = self._fields(tensors["weight"][start:end]).T
            else:
                codes = self._fields(tensors["weight"][:, start // 8 : end // 8])
            y[:, start:end] = x @ ((codes - zeros[groups, start:end]) * scales[groups, start:end])
        return y

    def _fields(self, words: Array) -> Array:
        places = np.array([0, 4, 1, 5, 2, 6, 3, 7] if self.reordered else range(8), np.int32)
        fields: Array = (words[:, :, None] >> 4 * places & 15).reshape(len(words), -1)
        return np.where(fields > 7, fields - 16, fields) if self.signed else fields
