"""Stored tensors as a header describes them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from qconvert.support.arrays import BLOCKS, Array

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
        if self.dtype in BLOCKS:
            return math.prod(self.shape) * BLOCKS[self.dtype].size
        return math.prod(self.shape) * DTYPES[self.dtype][1] // 8

    def __str__(self) -> str:
        return f"{self.dtype} {list(self.shape)}"


class Mismatch(Exception):
    """A module's tensors are not those of a given layout. The message starts with the tensor."""


@dataclass(frozen=True)
class Module:
    """The tensors under one name, by the last part of theirs."""

    name: str
    tensors: Mapping[str, TensorInfo]
    read: Callable[[str], Array]

    def info(self, tensor: str) -> TensorInfo:
        if tensor not in self.tensors:
            raise Mismatch(f"{tensor} is missing")
        return self.tensors[tensor]

    def matrix(self, tensor: str) -> tuple[int, int]:
        """The shape of a tensor that has to be a matrix."""
        info = self.info(tensor)
        if len(info.shape) != 2 or 0 in info.shape:
            raise Mismatch(f"{tensor} is {info}, not a matrix")
        return info.shape[0], info.shape[1]

    def expect(self, tensor: str, shape: tuple[int, ...], dtype: str | None = None) -> None:
        found = self.info(tensor)
        expected = TensorInfo(dtype or found.dtype, shape)
        if found != expected:
            raise Mismatch(f"{tensor} is {found}, where {expected} was expected")
