"""Small helpers for the numpy arrays that hold tensors."""

from typing import Any, TypeAlias

import ml_dtypes  # noqa: F401  (gives numpy the name "bfloat16")
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
FLOAT_DTYPES = ("float16", "bfloat16", "float32")  # In the order of the kernels' FloatType.
_CACHE_LINE = 64


def ceil_div(value: int, divisor: int) -> int:
    return -(-value // divisor)


def round_up(value: int, multiple: int) -> int:
    return ceil_div(value, multiple) * multiple


def aligned_bytes(count: int) -> Array:
    """An uninitialised buffer that starts on a cache line."""
    storage = np.empty(count + _CACHE_LINE, np.uint8)
    start = -storage.__array_interface__["data"][0] % _CACHE_LINE
    return storage[start : start + count]


def as_bytes(array: Array) -> Array:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def bit_patterns(floats: Array) -> Array:
    """The same memory as unsigned integers, which numpy handles far faster than 16-bit floats."""
    return floats.view(f"u{floats.itemsize}")


def magnitudes(floats: Array) -> Array:
    """Bit patterns without the sign. They sort as the absolute values do, with NaN last."""
    patterns: Array = bit_patterns(floats) & ((1 << 8 * floats.itemsize - 1) - 1)
    return patterns


def from_bit_pattern(pattern: Any, dtype: np.dtype[Any]) -> float:
    return float(np.array(pattern, f"u{dtype.itemsize}").view(dtype))


def cast(values: Array, dtype: str | np.dtype[Any]) -> Array:
    """Rounds to another float type. Overflow gives infinity, which callers test for."""
    with np.errstate(over="ignore", under="ignore"):
        return values.astype(np.float32, copy=False).astype(dtype, copy=False)


def dtype_name(array: Array) -> str:
    return array.dtype.type.__name__  # dtype.name costs microseconds, which MoE models multiply.
