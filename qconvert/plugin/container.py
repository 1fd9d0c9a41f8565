"""A kind of file that holds named tensors. It reads a header, and writes one."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from qconvert.support.arrays import Array
from qconvert.support.tensors import TensorInfo

MOST_HEADER_BYTES = 100_000_000  # Also for an index or a receipt, which list every tensor.
STRING_LENGTH = struct.Struct("<Q")


@dataclass(frozen=True)
class Strings:
    """A list as a header holds it, each after its length. A vocabulary is slow to decode."""

    count: int
    data: bytes = field(repr=False)

    @classmethod
    def of(cls, strings: Iterable[str]) -> "Strings":
        encoded = [string.encode() for string in strings]
        return cls(len(encoded), b"".join([STRING_LENGTH.pack(len(e)) + e for e in encoded]))

    def decoded(self) -> list[str]:
        strings, end = [], 0
        for _ in range(self.count):
            start = end + STRING_LENGTH.size
            end = start + STRING_LENGTH.unpack_from(self.data, end)[0]
            strings.append(self.data[start:end].decode(errors="replace"))
        return strings


# Numbers are numpy's, because a header stores the type of each.
Field = str | np.generic | Array | Strings
Fields = Mapping[str, Field]


class File(NamedTuple):
    where: str  # For messages.
    size: int
    read: Callable[[int, int], bytes]  # From an offset, at most so many bytes.


@dataclass(frozen=True)
class Header:
    tensors: dict[str, TensorInfo] = field(default_factory=dict)  # In file order.
    offsets: dict[str, int] = field(default_factory=dict)  # From the start of the file.
    fields: dict[str, Field] = field(default_factory=dict)


class ShardPlace(NamedTuple):
    """One file's place among a model's."""

    number: int = 0
    files: int = 1
    tensors: int = 0  # In all of them.


class Container(ABC):
    suffix: ClassVar[str]
    magic: ClassVar[bytes] = b""  # By which a local file is known under any name.
    doubtful_names: ClassVar[tuple[str, ...]] = ()  # Globs of files that may hold something else.
    usual_fields: ClassVar[Fields] = {}  # What loaders expect in every header.
    alignment: ClassVar[int] = 1  # Each tensor is padded to a multiple of this.

    @abstractmethod
    def read_header(self, file: File) -> Header: ...

    @abstractmethod
    def encode_header(
        self,
        tensors: Mapping[str, TensorInfo],
        fields: Fields,
        part: ShardPlace,
        length: int | None = None,
    ) -> bytes:
        """All that precedes these tensors in this order, padded to `length` if that is given."""

    def in_file_order(self, tensors: dict[str, TensorInfo]) -> dict[str, TensorInfo]:
        return tensors

    def require_whole(self, headers: Mapping[str, Header]) -> None:  # noqa: B027
        """Raises InputError if the headers say that these are not all of one model's files."""

    def holds_a_model(self, file: File) -> bool | None:
        """Going by its first bytes. None if those are not even this container's."""
        return True

    def read_with_library(self, path: Path) -> dict[str, TensorInfo] | None:
        """A file's tensors as the library that engines load with sees them, if that is quick."""
        return None
