"""What every kind of weight file does: it reads a header, lays out tensors and writes a header."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, NamedTuple

from qconvert.plugin.self_contained import Field, Fields
from qconvert.storage.source import Source
from qconvert.support.tensors import TensorInfo


@dataclass(frozen=True)
class Header:
    tensors: dict[str, TensorInfo] = field(default_factory=dict)  # In file order.
    offsets: dict[str, int] = field(default_factory=dict)  # From the start of the file.
    fields: dict[str, Field] = field(default_factory=dict)


class Part(NamedTuple):
    """One file's place among a model's."""

    number: int = 0
    files: int = 1
    tensors: int = 0  # In all of them.


class Container(ABC):
    suffix: ClassVar[str]
    usual_fields: ClassVar[Fields] = {}  # What loaders expect in every header.
    alignment: ClassVar[int] = 1  # Each tensor is padded to a multiple of this.

    @abstractmethod
    def read_header(self, source: Source, file: str) -> Header: ...

    @abstractmethod
    def encode_header(
        self,
        tensors: Mapping[str, TensorInfo],
        fields: Fields,
        part: Part,
        length: int | None = None,
    ) -> bytes:
        """All that precedes these tensors in this order, padded to `length` if that is given."""

    def in_file_order(self, tensors: dict[str, TensorInfo]) -> dict[str, TensorInfo]:
        return tensors

    def require_whole(self, source: Source, headers: Mapping[str, Header]) -> None:  # noqa: B027
        """Raises InputError if the headers say that these are not all of one model's files."""

    def read_with_library(self, path: Path) -> dict[str, TensorInfo] | None:
        """A file's tensors as the library that engines load with sees them, if that is quick."""
        return None
