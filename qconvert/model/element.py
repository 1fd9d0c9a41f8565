"""The kinds of number that codes and scales are stored as."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

import numpy as np

from qconvert.support.arrays import FLOAT_DTYPES, Array, numpy_dtype

E4M3_DTYPE = "float8_e4m3fn"
E8M0_DTYPE = "float8_e8m0fnu"  # A bare exponent: the byte b is 2 ** (b - 127), and 255 is NaN.
E8M0_BIAS = 127
BYTE_SCALE_DTYPES = (E4M3_DTYPE, E8M0_DTYPE)
# How many significant bits a number of each dtype has.
PRECISION = {"float32": 24, "float16": 11, "bfloat16": 8, "uint8": 8, "int8": 7}

# In place of the size of a group of inputs:
PER_CHANNEL = -1  # All the inputs of one output.
PER_TENSOR = -2  # All those of every output.

_SMALL_FLOATS = {"E4M3": (E4M3_DTYPE, 256), "E2M1": ("float4_e2m1fn", 16)}


@dataclass(frozen=True)
class Element:
    """What a code stands for: an integer, a small float, an entry of a table, or a dense weight."""

    name: str  # For dense weights, their dtype.
    table: tuple[float, ...] = ()  # The level of each code, as in NF4.

    INTEGER: ClassVar["Element"]  # Only integers have zero points.
    E4M3: ClassVar["Element"]  # No infinities; 0x7F and 0xFF are NaN.
    E2M1: ClassVar["Element"]  # 0, 0.5, 1, 1.5, 2, 3, 4 and 6, and their negatives.

    @property
    def is_integer(self) -> bool:
        return self.name == "INT"

    @property
    def is_float(self) -> bool:
        return self.name in _SMALL_FLOATS

    @property
    def is_dense(self) -> bool:
        return self.name in FLOAT_DTYPES

    @property
    def levels(self) -> Array:
        """float32, by code."""
        return _levels(self)

    @property
    def largest(self) -> float:
        return float(np.nanmax(np.abs(self.levels)))

    @property
    def step(self) -> float:
        """The least that two levels differ by."""
        return _steps(self)[0]

    @property
    def grain(self) -> float:
        """The largest power of two of which every level is a multiple."""
        return _steps(self)[1]

    def label(self, bits: int) -> str:
        return f"INT{bits}" if self.is_integer else self.name


Element.INTEGER, Element.E4M3, Element.E2M1 = map(Element, ("INT", "E4M3", "E2M1"))


@cache
def _levels(element: Element) -> Array:
    if element.is_float:
        dtype, count = _SMALL_FLOATS[element.name]
        return np.arange(count, dtype=np.uint8).view(numpy_dtype(dtype)).astype(np.float32)
    return np.array(element.table or range(256), np.float32)


@cache
def _steps(element: Element) -> tuple[float, float]:
    levels = sorted(set(element.levels[np.isfinite(element.levels)].tolist()))
    return float(np.diff(levels).min()), 1 / max(level.as_integer_ratio()[1] for level in levels)


@dataclass(frozen=True)
class Factor:
    """A stored number that a layer's scales are multiplied or divided by.

    NVFP4 has one for a whole layer, QServe one for each output, and a K-quant one for 256 inputs.
    """

    dtype: str
    group_size: int = PER_CHANNEL
    divides: bool = False

    MULTIPLIER: ClassVar["Factor"]  # The two global scales. NVFP4's writers disagree on which.
    DIVISOR: ClassVar["Factor"]

    @property
    def is_global(self) -> bool:
        return self.group_size == PER_TENSOR

    def apply(self, values: Array, factor: Array) -> Array:
        """Rounded once, to the dtype of `values`."""
        factor = factor.astype(values.dtype)
        result: Array = values / factor if self.divides else values * factor
        return result


Factor.MULTIPLIER = Factor("float32", PER_TENSOR)
Factor.DIVISOR = Factor("float32", PER_TENSOR, divides=True)


def reciprocal(factor: Array) -> Array:
    """In float32, as engines take it. No neighbour of it has a reciprocal closer to `factor`."""
    with np.errstate(all="ignore"):
        return np.asarray(np.float32(1) / factor.astype(np.float32))
