"""Activations, and a tolerance, such that any one wrong code shows in the product.

Activations are integers from -127 to 127 and never 0, so a wrong code moves an output by at least
its scale. Kernels sum each group exactly and apply scales in float64, so nothing else comes close.
"""

from typing import NamedTuple

import numpy as np
import xxhash

from qconvert.model.layer import Layer
from qconvert.support.arrays import Array, float_steps, from_bit_pattern, magnitudes

_LARGEST = 127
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
    rng = np.random.default_rng(xxhash.xxh3_64_intdigest(f"{seed}:{name}".encode()))
    x: Array = rng.integers(-_LARGEST, _LARGEST, shape, np.int8)
    x += x >= 0
    return x


def sharp_probe(layer: Layer, seed: int, name: str, rows: int) -> Probe:
    spec, scales = layer.spec, layer.grid.scales
    sizes = magnitudes(scales)
    largest = from_bit_pattern(sizes.max(), scales.dtype)
    sizes -= 1  # Wraps the scales of 0, under which no code matters, out of the way.
    smallest = from_bit_pattern(int(sizes.min()) + 1, scales.dtype) if largest else 0
    largest_sum = spec.inputs * _LARGEST * 2.0 ** (spec.bits + 1) * largest
    finest_step = smallest * float_steps(scales.dtype)[0] / 2

    if largest_sum <= finest_step * _FLOAT64_STEPS:  # No sum can round.
        return Probe(activations(seed, name, (rows, spec.inputs)), 0)
    if largest_sum * spec.inputs / _FLOAT64_STEPS < smallest / 4:
        return Probe(activations(seed, name, (rows, spec.inputs)), smallest / 4)
    # Large scales would drown the smallest, so each group gets a row of its own.
    own_group = layer.row_groups() == np.arange(spec.groups)[:, None]
    x = activations(seed, name, (1, spec.inputs)) * own_group
    return Probe(x, np.abs(scales.astype(np.float64)) / 4)
