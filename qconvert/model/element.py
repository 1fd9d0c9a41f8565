"""The kinds of number that codes and scales are stored as."""

from enum import Enum
from functools import cache

import numpy as np

from qconvert.support.arrays import Array, numpy_dtype

E4M3_DTYPE = "float8_e4m3fn"
E8M0_DTYPE = "float8_e8m0fnu"  # A bare exponent: the byte b is 2 ** (b - 127), and 255 is NaN.
E8M0_BIAS = 127
BYTE_SCALE_DTYPES = (E4M3_DTYPE, E8M0_DTYPE)


class Element(Enum):
    """What a code stands for. A float's top bit is its sign, and its code 0 is the number 0."""

    INTEGER = "int"
    E4M3 = "fp8"  # No infinities; 0x7F and 0xFF are NaN.
    E2M1 = "fp4"  # 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

    @property
    def is_float(self) -> bool:
        return self is not Element.INTEGER

    @property
    def levels(self) -> Array:
        """float32, by code."""
        if self is Element.INTEGER:
            return np.arange(256, dtype=np.float32)
        if self is Element.E4M3:
            return _values_by_code(E4M3_DTYPE, 256)
        return _values_by_code("float4_e2m1fn", 16)

    @property
    def largest(self) -> float:
        return float(np.nanmax(self.levels))

    def label(self, bits: int) -> str:
        return self.name if self.is_float else f"INT{bits}"


class Factor(Enum):
    """How a stored number enters a product. NVFP4's writers disagree on it."""

    MULTIPLIER = "multiplier"
    DIVISOR = "divisor"

    def apply(self, values: Array, factor: Array) -> Array:
        """Rounded once, to the dtype of `values`."""
        factor = factor.astype(values.dtype)
        result: Array = values * factor if self is Factor.MULTIPLIER else values / factor
        return result


def reciprocal(factor: Array) -> Array:
    """In float32, as engines take it. No neighbour of it has a reciprocal closer to `factor`."""
    return np.asarray(np.float32(1) / factor.astype(np.float32))


@cache
def _values_by_code(dtype: str, count: int) -> Array:
    return np.arange(count, dtype=np.uint8).view(numpy_dtype(dtype)).astype(np.float32)
