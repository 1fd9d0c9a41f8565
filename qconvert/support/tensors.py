"""Stored tensors as a header describes them."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from qconvert.support.arrays import is_block, numpy_dtype

# Our name (numpy's and torch's), safetensors' name, and bits per element.
DTYPES: dict[str, tuple[str, int]] = {
    "bool": ("BOOL", 8),
    **{f"int{bits}": (f"I{bits}", bits) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (f"U{bits}", bits) for bits in (8, 16, 32, 64)},
    **{f"float{bits}": (f"F{bits}", bits) for bits in (16, 32, 64)},
    "bfloat16": ("BF16", 16),
    "complex64": ("C64", 64),
    "float8_e4m3fn": ("F8_E4M3", 8),
    "float8_e4m3fnuz": ("F8_E4M3FNUZ", 8),
    "float8_e5m2": ("F8_E5M2", 8),
    "float8_e5m2fnuz": ("F8_E5M2FNUZ", 8),
    "float8_e8m0fnu": ("F8_E8M0", 8),
    "float6_e2m3fn": ("F6_E2M3", 6),
    "float6_e3m2fn": ("F6_E3M2", 6),
    "float4_e2m1fn": ("F4", 4),
}


class TensorInfo(NamedTuple):
    dtype: str
    shape: tuple[int, ...]

    @property
    @lru_cache(maxsize=4096)  # noqa: B019  (a small value, asked of each tensor many times)
    def nbytes(self) -> int:
        if is_block(self.dtype):
            return math.prod(self.shape) * numpy_dtype(self.dtype).itemsize
        return math.prod(self.shape) * DTYPES[self.dtype][1] // 8

    def __str__(self) -> str:
        return f"{self.dtype.partition(':')[0]} {list(self.shape)}"


Infos = Mapping[str, TensorInfo]


class Mismatch(Exception):
    """Something does not fit a format. Where a tensor is at fault, the message starts with it."""
