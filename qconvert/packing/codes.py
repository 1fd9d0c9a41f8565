"""A matrix of small integers that stays packed, in whichever pattern it arrived."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from qconvert import _native
from qconvert.packing import cpu_repack
from qconvert.packing.pattern import COLUMN_MAJOR, ROW_MAJOR, Pattern, Shape, down_columns
from qconvert.support.arrays import Array, as_bytes, ceil_div, contiguous
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import Mismatch

Index = slice | Array
ALL = slice(None)
_STRIP_FIELDS = 1 << 20  # Unpacked at a time, so that they stay in cache.


@dataclass(frozen=True)
class Codes:
    data: Any  # Flat bytes: a numpy array, or a torch tensor on a GPU.
    pattern: Pattern
    bits: int
    shape: Shape
    threads: int = 1

    @classmethod
    def empty(cls, pattern: Pattern, bits: int, shape: Shape) -> "Codes":
        data = aligned_bytes(ceil_div(shape[0] * shape[1] * bits, 32) * 4)
        data[-4:] = 0  # The padding, if any.
        return cls(data, pattern, bits, shape)

    @classmethod
    def workspace(cls, bits: int, shape: Shape) -> "Codes":
        """Uninitialised, in a pattern that is quick to write piece by piece."""
        return cls.empty(_quick_pattern(bits, shape), bits, shape)

    @classmethod
    def for_outputs(cls, bits: int, shape: Shape) -> "Codes":
        """The same, where each piece is all the codes of some outputs."""
        return cls.empty(COLUMN_MAJOR, 8, shape) if bits == 8 else cls.workspace(bits, shape)

    @classmethod
    def from_values(cls, values: Array, pattern: Pattern = ROW_MAJOR, bits: int = 8) -> "Codes":
        codes = cls.empty(pattern, bits, (values.shape[0], values.shape[1]))
        codes.write(values)
        return codes

    @classmethod
    def from_stored(cls, tensor: Any, pattern: Pattern, bits: int, shape: Shape) -> "Codes":
        data = as_bytes(tensor) if isinstance(tensor, np.ndarray) else tensor
        if len(data) * 8 < shape[0] * shape[1] * bits:
            raise Mismatch(f"a tensor of {len(data):,} bytes is too small for {shape} fields")
        return cls(data, pattern, bits, shape)

    @property
    def on_gpu(self) -> bool:
        return not isinstance(self.data, np.ndarray)

    def on_host(self) -> "Codes":
        return replace(self, data=self.data.cpu().numpy()) if self.on_gpu else self

    def copy(self) -> "Codes":
        data = aligned_bytes(len(self.data))
        data[:] = self.on_host().data
        return replace(self, data=data)

    def quick(self) -> "Codes":
        """The same codes, in a pattern that is quick to read piece by piece."""
        return self._rearranged or self

    @cached_property
    def _rearranged(self) -> "Codes | None":
        codes = self.to(_quick_pattern(self.bits, self.shape), self.bits).on_host()
        return None if codes is self else codes  # A cycle would keep the buffer alive.

    @cached_property
    def by_output(self) -> Array:
        """Bytes [N, K * bits / 8], a row of codes per output, as float formats keep them."""
        (inputs, outputs), data = self.shape, self.to(COLUMN_MAJOR, self.bits).on_host().data
        rows: Array = data[: outputs * inputs * self.bits // 8].reshape(outputs, -1)
        return rows

    def take_outputs(self, outputs: Array) -> "Codes":
        """Whole rows of bytes move, where picking among words would miss the cache for each."""
        if self.shape[0] * self.bits % 32:
            return Codes.from_values(self.read(ALL, outputs), bits=self.bits)
        rows = aligned_bytes(len(outputs) * self.by_output.shape[1])
        self.by_output.take(outputs, 0, rows.reshape(len(outputs), -1), mode="wrap")
        return Codes(rows, COLUMN_MAJOR, self.bits, (self.shape[0], len(outputs)))

    def of_outputs(self, outputs: Index) -> Array:
        """A byte for each code of these."""
        if self._is_bytes_by_output:
            return contiguous(self.by_output[outputs].T)
        if isinstance(outputs, slice):
            return self.quick().read(ALL, outputs)
        return self.take_outputs(outputs).quick().read()

    def read(self, rows: Index = ALL, columns: Index = ALL) -> Array:
        """The chosen rows and columns, a byte per code."""
        tables = self._tables(rows, columns)
        values = np.empty((tables[0].size, tables[1].size), np.uint8)
        _native.read_fields(self.on_host().data, self.bits, *tables, values)
        return values

    def write(self, values: Array, rows: Index = ALL, columns: Index = ALL) -> None:
        values = np.ascontiguousarray(values, np.uint8)
        if self._is_bytes_by_output and rows is ALL:
            self.by_output[columns] = contiguous(values.T)
        else:
            _native.write_fields(self.data, self.bits, *self._tables(rows, columns), values)

    @property
    def _is_bytes_by_output(self) -> bool:
        """Then a few outputs are one run of memory, which is transposed in the cache."""
        return self.bits == 8 and self.pattern == COLUMN_MAJOR

    def _tables(self, rows: Index, columns: Index) -> tuple[Array, Array, int]:
        offsets = self.pattern.offsets(self.shape, self.bits)
        return offsets.rows[rows], offsets.cols[columns], offsets.next_word

    def row_strips(self) -> list[slice]:
        height = max(32, _STRIP_FIELDS // self.shape[1] // 32 * 32)
        return [slice(top, top + height) for top in range(0, self.shape[0], height)]

    def to(self, pattern: Pattern, bits: int) -> "Codes":
        """The same values in another pattern and field width, in one pass over packed words."""
        if (pattern, bits) == (self.pattern, self.bits):
            return self
        if self.on_gpu:
            from qconvert.packing.gpu_repack import repack

            data = repack(self.data, (self.pattern, self.bits), (pattern, bits), self.shape)
            return replace(self, data=data, pattern=pattern, bits=bits)
        if bits == self.bits and (moved := self._permuted(pattern)) is not None:
            return replace(self, data=moved, pattern=pattern)
        count = self.shape[0] * self.shape[1]
        if self.bits == 8 != bits and self.pattern == COLUMN_MAJOR and count % 8 == 0:
            narrow = Codes.empty(COLUMN_MAJOR, bits, self.shape)
            _native.narrow_fields(self.data[:count], bits, narrow.data)
            return narrow.to(pattern, bits)
        result = Codes.empty(pattern, bits, self.shape)
        for rows in self.row_strips():
            result.write(self.read(rows), rows)
        return result

    def _permuted(self, target: Pattern) -> Array | None:
        patterns, shape, bits = (self.pattern, target), self.shape, self.bits
        if set(patterns) == {COLUMN_MAJOR, down_columns(bits)} and 32 % bits:
            # Whole words move, so fields that straddle them can travel as bytes.
            bytewise = {COLUMN_MAJOR: COLUMN_MAJOR, down_columns(bits): down_columns(8)}
            patterns = bytewise[self.pattern], bytewise[target]
            shape, bits = (shape[0] * bits // 8, shape[1]), 8
        return cpu_repack.permute(self.data, *patterns, shape, bits, self.threads)


def _quick_pattern(bits: int, shape: Shape) -> Pattern:
    return ROW_MAJOR if shape[0] * bits % 32 else down_columns(bits)
