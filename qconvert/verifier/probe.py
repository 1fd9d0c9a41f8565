"""Activations, and a tolerance, such that any one wrong code shows in the product.

Activations are integers from -127 to 127 and never 0, so a wrong code moves an output by at least
its scale times the element's smallest step. Kernels sum whole steps exactly and apply scales in
float64, so nothing else comes close.
"""

import hashlib
import math
from typing import NamedTuple

import numpy as np

from qconvert.model.element import E8M0_DTYPE, Element
from qconvert.model.layer import Layer
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import (
    Array,
    bit_patterns,
    dtype_name,
    float_steps,
    from_bit_pattern,
    magnitudes,
    widen,
)
from qconvert.verifier.gemm import CPU_ROWS

_LARGEST = 127
# For each random byte, itself as an int8, with 1 for 0 and -1 for -128.
_AS_ACTIVATION = bytes.maketrans(b"\x00\x80", b"\x01\xff")
_FLOAT64_STEPS = 2.0**53


class Probe(NamedTuple):
    x: Array
    tolerance: Array | float

    def first_miss(self, expected: Array, found: Array) -> tuple[int, int] | None:
        with np.errstate(invalid="ignore"):
            close = np.abs(expected - found) <= self.tolerance  # False for NaN.
        if close.all():
            return None
        row, column = np.argwhere(~close)[0]
        return int(row), int(column)


def activations(seed: int, name: str, shape: tuple[int, int]) -> Array:
    """Seeding one of numpy's generators would take as long as multiplying a small layer."""
    noise = hashlib.shake_128(f"{seed}:{name}".encode()).digest(shape[0] * shape[1])
    return np.frombuffer(bytearray(noise.translate(_AS_ACTIVATION)), np.int8).reshape(shape)


def sharp_probe(layer: Layer, seed: int, name: str, rows: int) -> Probe:
    layer = layer.flat
    spec, grid = layer.spec, layer.grid
    step, reach = _step_and_reach(spec)
    smallest, largest = _extremes(grid.scales)
    largest_weight = reach * largest
    # Every weight is a multiple of this.
    finest = spec.element.grain * smallest * float_steps(grid.scales.dtype)[0] / 2
    if grid.offsets is not None:
        least_offset, largest_offset = _extremes(grid.offsets)
        largest_weight += largest_offset
        finest = min(finest, least_offset * float_steps(grid.offsets.dtype)[0] / 2)
    largest_sum = spec.inputs * _LARGEST * 2 * largest_weight

    x = activations(seed, name, (rows, spec.inputs))
    if largest_sum > finest * _FLOAT64_STEPS:
        return _probe_for_rounded_sums(layer, x)
    if spec.global_scale and largest:  # No sum can round, until this applies.
        return Probe(x, step * smallest * abs(global_factor(layer)) / 4)
    return Probe(x, 0)


def _probe_for_rounded_sums(layer: Layer, x: Array) -> Probe:
    """Allows what float64 can lose. A group whose scale is below that gets a row of its own."""
    spec, grid, rows = layer.spec, layer.grid, len(x)
    step, reach = _step_and_reach(spec)
    sizes = np.abs(widen(grid.scales))
    largest_weights = sizes.max(axis=0).astype(np.float64) * reach
    if grid.offsets is not None:
        largest_weights += np.abs(widen(grid.offsets)).max(axis=0)
    lost = largest_weights * (spec.inputs * _LARGEST * 2 * _additions(spec, rows) / _FLOAT64_STEPS)
    with np.errstate(over="ignore"):
        detectable = (lost * 4 / step).astype(np.float32)
    too_small = np.flatnonzero(((sizes < detectable) & (sizes != 0)).any(axis=1))

    own_rows = x[:1] * (layer.row_groups() == too_small[:, None])
    own_tolerance = sizes[too_small].astype(np.float64) * (step / 4)
    if grid.offsets is not None:  # One that dwarfs its scale leaves no room for a quarter step.
        offsets = np.abs(widen(grid.offsets[too_small]), dtype=np.float64)
        lost_in_group = offsets * (_LARGEST * spec.group_rows**2 / _FLOAT64_STEPS)
        own_tolerance = np.maximum(own_tolerance, lost_in_group)
    tolerance = np.vstack([np.broadcast_to(lost, (rows, spec.outputs)), own_tolerance])
    return Probe(np.vstack([x, own_rows]), tolerance * abs(global_factor(layer)))


def global_factor(layer: Layer) -> float:
    """What the layer's global scale, if it has one, multiplies its weights by."""
    if layer.spec.global_scale is None or layer.grid.global_scale is None:
        return 1.0
    with np.errstate(all="ignore"):
        return float(layer.spec.global_scale.apply(np.ones(()), layer.grid.global_scale))


def _step_and_reach(spec: LayerSpec) -> tuple[float, float]:
    """The least that two levels differ by, and a bound on a level less its zero point."""
    return spec.element.step, 2.0**spec.bits if spec.element.is_integer else spec.element.largest


def _additions(spec: LayerSpec, rows: int) -> int:
    """How many rounded additions can lie behind an output. For FP8, the CPU's few are needed."""
    if spec.element == Element.E4M3 and rows == CPU_ROWS:
        return spec.inputs // 64 + 32
    return spec.inputs


def _extremes(floats: Array) -> tuple[float, float]:
    """The smallest size but 0, under which no code matters, and the largest."""
    if dtype_name(floats) == E8M0_DTYPE:  # It has neither a sign nor a 0.
        sizes = bit_patterns(floats)
        return from_bit_pattern(sizes.min(), floats.dtype), from_bit_pattern(
            sizes.max(), floats.dtype
        )
    sizes = magnitudes(floats)
    largest = from_bit_pattern(sizes.max(), floats.dtype)
    if not largest:
        return math.inf, 0
    sizes -= 1  # Wraps 0 out of the way.
    return from_bit_pattern(int(sizes.min()) + 1, floats.dtype), largest
