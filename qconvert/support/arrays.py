"""Small helpers for the numpy arrays that hold tensors."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from qconvert import _native

Array: TypeAlias = NDArray[Any]
FLOAT_DTYPES = ("float16", "bfloat16", "float32")
# In the order of FloatType in csrc/common/floats.h.
NATIVE_FLOATS = (*FLOAT_DTYPES, "float8_e4m3fn", "float8_e8m0fnu")
_IN_CACHE = 1 << 18
_UNSIGNED = {size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}


def block_dtype(name: str, size: int) -> str:
    """For a tensor whose elements are blocks of `size` bytes, such as codes with a scale."""
    return f"{name}:{size}"


def is_block(dtype: str) -> bool:
    return ":" in dtype


def ceil_div(value: int, divisor: int) -> int:
    return -(-value // divisor)


def round_up(value: int, multiple: int) -> int:
    return ceil_div(value, multiple) * multiple


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    if is_block(name):
        return np.dtype([(name, f"V{name.rpartition(':')[2]}")])
    # Importing it can take a second, which float16 models are spared.
    if name == "bfloat16" or "_e" in name:
        import ml_dtypes  # noqa: F401  (gives numpy the name)

    return np.dtype(name)


@cache
def float_steps(dtype: np.dtype[Any]) -> tuple[float, float]:
    """The gap above 1, and the smallest positive value."""
    one = bit_patterns(np.ones(1, dtype))[0]
    return from_bit_pattern(one + 1, dtype) - 1, from_bit_pattern(1, dtype)


def as_bytes(array: Array) -> Array:
    return contiguous(array).ravel().view(np.uint8)


def contiguous(array: Array) -> Array:
    """As `np.ascontiguousarray`, which copies a transposed matrix several times slower."""
    if array.flags.c_contiguous:
        return array
    if array.ndim != 2 or array.strides[0] != array.itemsize or array.itemsize not in (1, 2, 4):
        return np.ascontiguousarray(array)
    copy = np.empty(array.shape, array.dtype)
    copy_matrix(array, copy)
    return copy


def copy_matrix(source: Array, target: Array) -> None:
    _native.copy_matrix(source[..., None].view(np.uint8), target[..., None].view(np.uint8))


def bit_patterns(floats: Array) -> Array:
    """The same memory as unsigned integers, which numpy handles far faster than 16-bit floats."""
    return floats.view(_UNSIGNED[floats.itemsize])


def magnitudes(floats: Array) -> Array:
    """Bit patterns without the sign. They sort as the absolute values do, with NaN last."""
    patterns: Array = bit_patterns(floats) & ((1 << 8 * floats.itemsize - 1) - 1)
    return patterns


def largest_magnitude(floats: Array) -> float:
    """NaN if there is one. It looks at a piece at a time, which stays in cache."""
    flat = floats.reshape(-1)
    pieces = (flat[start : start + _IN_CACHE] for start in range(0, flat.size, _IN_CACHE))
    return from_bit_pattern(max(magnitudes(piece).max() for piece in pieces), floats.dtype)


def from_bit_pattern(pattern: Any, dtype: np.dtype[Any]) -> float:
    return float(np.array(pattern, _UNSIGNED[dtype.itemsize]).view(dtype))


def cast(values: Array, dtype: str | np.dtype[Any]) -> Array:
    """Rounds to another float type. Overflow gives infinity, which callers test for."""
    dtype = numpy_dtype(dtype) if isinstance(dtype, str) else dtype
    with np.errstate(over="ignore", under="ignore"):
        wide = values.astype(np.float32, copy=False)
        if dtype.type.__name__ not in ("float16", "bfloat16"):
            return wide.astype(dtype, copy=False)
    if is_transposed(wide):
        return cast(wide.T, dtype).T
    rounded = np.empty(wide.shape, dtype)
    float_type = NATIVE_FLOATS.index(dtype_name(rounded))
    _native.round_floats(np.ascontiguousarray(wide), float_type, as_bytes(rounded))
    return rounded


def widen(floats: Array) -> Array:
    """float32, several times faster than numpy casts narrower floats. A transpose stays one."""
    if is_transposed(floats):
        return widen(floats.T).T
    wide = np.empty(floats.shape, np.float32)
    _native.widen_floats(as_bytes(floats), NATIVE_FLOATS.index(dtype_name(floats)), wide)
    return wide


def add_squares(expected: Array, found: Array, squares: Array) -> None:
    """Adds the squares of found - expected to squares[0], and those of expected to squares[1]."""
    if is_transposed(expected):
        expected, found = expected.T, found.T
    wide = np.ascontiguousarray(expected, np.float32)
    _native.add_squares(wide, as_bytes(found), NATIVE_FLOATS.index(dtype_name(found)), squares)


def is_transposed(array: Array) -> bool:
    """Whether it is `array.T` that can be read in order, with no copy."""
    return array.flags.f_contiguous and not array.flags.c_contiguous


def dtype_name(array: Array) -> str:
    if array.dtype.names:
        return str(array.dtype.names[0])
    return array.dtype.type.__name__  # dtype.name costs microseconds, which MoE models multiply.


def reduce_blocks(matrix: Array, height: int, width: int, pick: np.ufunc) -> Array:
    """The greatest or least in each block. The last ones may be short."""
    rows, columns = matrix.shape
    if spare := round_up(rows, height) - rows:
        matrix = np.pad(matrix, [(0, spare), (0, 0)], "edge")
    bands = pick.reduce(matrix.reshape(-1, height, columns), axis=1) if height > 1 else matrix
    blocks: Array = pick.reduceat(bands, np.arange(0, columns, width), axis=1)
    return blocks
