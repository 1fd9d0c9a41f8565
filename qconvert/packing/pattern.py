"""Index patterns: the order in which a layout stores a matrix."""

import math
import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from qconvert.support.arrays import Array

Shape = tuple[int, int]
_DIMENSION = r"(\w+|\([\w ]+\))"
_NOTATION = re.compile(rf"{_DIMENSION} {_DIMENSION} -> ([\w ]+)")


class Offsets(NamedTuple):
    """Field (r, c) starts at bit `rows[r] + cols[c]`.

    If it crosses the end of a 32-bit word, it continues `next_word` words further on.
    """

    rows: Array
    cols: Array
    next_word: int


class Pattern:
    """A permutation of a matrix's elements, in einops notation: `"(K k) n -> K n k", k=8`.

    The left side splits rows and columns into axes, of which all but the first of each need a
    size. The right side is the order of the stored, little-endian stream of fields.

    With `transpose_words`, that stream is cut into 32-bit words, a row for each index of the first
    stored axis, and the matrix of words is transposed. This is how fields that straddle words, as
    3-bit ones do, are packed down a column.
    """

    def __init__(self, notation: str, /, *, transpose_words: bool = False, **sizes: int) -> None:
        match = _NOTATION.fullmatch(" ".join(notation.split()))
        if match is None:
            raise ValueError(f"pattern {notation!r} is not of the form 'rows columns -> axes'")
        self.notation = match[0]
        self.transpose_words = transpose_words
        self.sizes = sizes
        self.dimensions = tuple(match[i].strip("()").split() for i in (1, 2))
        self.axes = [*self.dimensions[0], *self.dimensions[1]]
        self.order = match[3].split()
        if sorted(self.axes) != sorted(set(self.order)) or len(self.axes) != len(self.order):
            raise ValueError(f"pattern {notation!r} must name each axis once on each side")
        if set(sizes) != {axis for axes in self.dimensions for axis in axes[1:]}:
            raise ValueError(f"pattern {notation!r} needs a size for exactly its inner axes")
        if transpose_words and len(self.axes) != 2:
            raise ValueError(f"pattern {notation!r} cannot both split axes and transpose words")
        self._key = (self.notation, transpose_words, *sorted(sizes.items()))
        self._to_stored = [self.axes.index(axis) for axis in self.order]
        self._from_stored = [self.order.index(axis) for axis in self.axes]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        sizes = [f"{axis}={size}" for axis, size in self.sizes.items()]
        remarks = ["words transposed"] if self.transpose_words else []
        return ", ".join([self.notation, *sizes, *remarks])

    @cached_property
    def tile(self) -> Shape:
        """What the numbers of rows and columns must be multiples of."""
        rows, cols = (math.prod(self.sizes[a] for a in axes[1:]) for axes in self.dimensions)
        return rows, cols

    def axis_sizes(self, shape: Shape) -> dict[str, int]:
        sizes = dict(self.sizes)
        for axes, length, multiple in zip(self.dimensions, shape, self.tile, strict=True):
            if length % multiple:
                raise ValueError(f"pattern {self!r} does not tile a matrix of {shape}")
            sizes[axes[0]] = length // multiple
        return sizes

    def arrange(self, matrix: Array) -> Array:
        """The matrix's elements, flat, in stored order."""
        split, _ = _split_shapes(self, matrix.shape)
        return matrix.reshape(split).transpose(self._to_stored).ravel()

    def restore(self, stored: Array, shape: Shape) -> Array:
        """The inverse of `arrange`."""
        _, split = _split_shapes(self, shape)
        return stored.reshape(split).transpose(self._from_stored).ravel().reshape(shape)

    def offsets(self, shape: Shape, bits: int) -> Offsets:
        return _offsets(self, shape, bits)


@lru_cache(maxsize=256)
def _split_shapes(pattern: Pattern, shape: Shape) -> tuple[list[int], list[int]]:
    """The size of each axis, in the matrix's order and in the stored one."""
    sizes = pattern.axis_sizes(shape)
    return [sizes[axis] for axis in pattern.axes], [sizes[axis] for axis in pattern.order]


@lru_cache(maxsize=256)
def _offsets(pattern: Pattern, shape: Shape, bits: int) -> Offsets:
    sizes = pattern.axis_sizes(shape)
    along: dict[str, Array] = {}
    stride = bits
    for axis in reversed(pattern.order):
        along[axis] = np.arange(sizes[axis], dtype=np.int64) * stride
        stride *= sizes[axis]

    next_word = 1
    if pattern.transpose_words:
        outer, inner = pattern.order
        next_word = sizes[outer]
        along[outer] = np.arange(next_word, dtype=np.int64) * 32
        along[inner] = along[inner] // 32 * 32 * next_word + along[inner] % 32

    rows, cols = (
        np.ravel(sum(np.ix_(*(along[axis] for axis in axes)))) for axes in pattern.dimensions
    )
    return Offsets(rows, cols, next_word)


ROW_MAJOR = Pattern("k n -> k n")
COLUMN_MAJOR = Pattern("k n -> n k")


@cache
def down_columns(bits: int, word_bits: int = 32) -> Pattern:
    """Each column is one bit stream, and a row of words holds the next word of every column."""
    if word_bits % bits:
        return Pattern("k n -> n k", transpose_words=True)
    return Pattern("(K k) n -> K n k", k=word_bits // bits)
