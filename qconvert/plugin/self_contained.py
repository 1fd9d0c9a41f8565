"""Formats whose weight files hold the config and the tokenizer too, as GGUF's do."""

import struct
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from qconvert.model.model import Model
from qconvert.model.text import Text
from qconvert.plugin.layout import Layout
from qconvert.plugin.stacking import Infos
from qconvert.support.arrays import Array
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json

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


@dataclass(frozen=True)
class Description:
    """What a file says of its model."""

    fields: Fields
    tensors: Mapping[str, Array]  # Those that stand for settings, as `rope_freqs` does.


@dataclass(frozen=True)
class Documents:
    """A model's tokenizer and such, as files or as the header that it came with."""

    name: str
    files: Mapping[str, Callable[[], bytes]]
    fields: Fields


class SelfContained(Layout):
    suffix: ClassVar[str]  # Of its files, which names their container.
    setting_tensors: ClassVar[tuple[str, ...]] = ()  # The names of `Description.tensors`.

    def refusal(self, model: Model) -> str | None:
        """Why it has no words for a model's config. No other method is asked about such a one."""
        raise NotImplementedError

    def describe_model(
        self, model: Model, documents: Documents, text: Text, findings: Findings
    ) -> Description:
        """Raises NoRouteError if it cannot hold the tokenizer."""
        raise NotImplementedError

    def require_readable(self, description: Description, stored: Infos) -> None:
        """Raises Mismatch, as the methods below do, for files that no config would explain."""
        raise NotImplementedError

    def rebuild_config(self, description: Description, stored: Infos, original: Json) -> Json:
        """config.json as the files state it. `original` only chooses among ways to say the same."""
        raise NotImplementedError

    def adopt_config(self, config: Json, description: Description, stored: Infos) -> Json:
        """The original config.json, as it applies to the files. They must agree with it."""
        raise NotImplementedError

    def read_text(self, fields: Fields) -> Text | None:
        """The tokenizer, stop tokens and chat templates of a header, if it has a vocabulary."""
        raise NotImplementedError

    def widens(self, tensor: str, rank: int) -> bool:
        """Whether it stores this dense tensor as float32, whatever the model's dtype."""
        return False

    def addend(self, model: Model, tensor: str) -> float:
        """That of a widened tensor's view."""
        return 0

    def unwanted(self, model: Model) -> set[str]:
        """Dense tensors that change nothing, and that it has no place for."""
        return set()
