"""Small helpers for the numpy arrays that hold tensors."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
FLOAT_DTYPES = ("float16", "bfloat16", "float32")  # In the order of the kernels' FloatType.


def ceil_div(value: int, divisor: int) -> int:
    return -(-value // divisor)


def round_up(value: int, multiple: int) -> int:
    return ceil_div(value, multiple) * multiple


def numpy_dtype(name: str) -> np.dtype[Any]:
    # Importing it can take a second, which float16 models are spared.
    if name == "bfloat16" or "_e" in name:
        import ml_dtypes  # noqa: F401  (gives numpy the name)

    return np.dtype(name)


def float_steps(dtype: np.dtype[Any]) -> tuple[float, float]:
    """The gap above 1, and the smallest positive value."""
    one = bit_patterns(np.ones(1, dtype))[0]
    return from_bit_pattern(one + 1, dtype) - 1, from_bit_pattern(1, dtype)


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
    dtype = numpy_dtype(dtype) if isinstance(dtype, str) else dtype
    with np.errstate(over="ignore", under="ignore"):
        return values.astype(np.float32, copy=False).astype(dtype, copy=False)


def dtype_name(array: Array) -> str:
    return array.dtype.type.__name__  # dtype.name costs microseconds, which MoE models multiply.
