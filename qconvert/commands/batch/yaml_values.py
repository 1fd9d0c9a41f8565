"""Reads YAML as text with line numbers. A key decides its value's type, so 1.10 stays "1.10"."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

import yaml

from qconvert.errors import InputError, failing_as, unknown_name
from qconvert.support.text import size

_MOST_BYTES = 16_000_000
_MOST_CHARACTERS = 4096  # As in a path. An alias can repeat a value any number of times.
_MERGE = "tag:yaml.org,2002:merge"
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Value:
    file: Path
    key: str
    node: yaml.Node
    # The document's mappings that were read. Merges of merges would read them exponentially often.
    mappings: dict[tuple[yaml.Node, tuple[str, ...]], dict[str, "Value"]] = field(
        default_factory=dict, repr=False
    )

    @property
    def where(self) -> str:
        return f"{self.file}, line {self.node.start_mark.line + 1}"

    @property
    def is_null(self) -> bool:
        return self.node.tag.endswith(":null")

    def refuse(self, problem: object) -> NoReturn:
        raise InputError(f"{self.where}: {problem}")

    def text(self) -> str:
        if isinstance(self.node, yaml.MappingNode) and self.node.flow_style:
            self.refuse(f"{self.key} starts with a brace, which YAML takes for keys. Quote it.")
        if not isinstance(self.node, yaml.ScalarNode):
            self.refuse(f"{self.key} takes one value.")
        if len(self.node.value) > _MOST_CHARACTERS:
            self.refuse(f"{self.key} is over {_MOST_CHARACTERS:,} characters long. Shorten it.")
        text: str = self.node.value.strip()
        if self.is_null or not text:
            self.refuse(f"{self.key} has no value. Give it one, or remove it.")
        if not text.isprintable():
            self.refuse(f"{self.key} holds an invisible character: {text!a}. Remove it.")
        return text

    def flag(self) -> bool:
        if self.text().lower() not in _FLAGS:
            self.refuse(f"{self.key} is true or false, not {self.text()!r}.")
        return _FLAGS[self.text().lower()]

    def integer(self) -> int:
        try:
            return int(self.text())
        except ValueError:
            self.refuse(f"{self.key} is a whole number, not {self.text()!r}.")

    def amount(self) -> float:
        try:
            number = float(self.text())
        except ValueError:
            number = math.nan
        if not 0 <= number < math.inf:
            self.refuse(f"{self.key} is a number of 0 or more, as in 0.5, not {self.text()!r}.")
        return number

    @property
    def length(self) -> int:
        return len(self.node.value) if isinstance(self.node, yaml.SequenceNode) else 1

    def one_or_more(self) -> list["Value"]:
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        if self.is_null or not nodes:
            self.refuse(f"{self.key} is empty. List at least one.")
        return [replace(self, node=node) for node in nodes]

    def entries(self, known: tuple[str, ...]) -> dict[str, "Value"]:
        """A mapping's values. A key may be spelt as its command-line option is, with hyphens."""
        if (self.node, known) not in self.mappings:
            is_list = self.key == "<<" and isinstance(self.node, yaml.SequenceNode)
            read = self._read_merges if is_list else self._read_entries
            self.mappings[self.node, known] = read(known)
        return self.mappings[self.node, known]

    def _read_merges(self, known: tuple[str, ...]) -> dict[str, "Value"]:
        """In a list after `<<`, the first mapping that has a key wins."""
        merged: dict[str, Value] = {}
        for other in self.one_or_more():
            if not isinstance(other.node, yaml.MappingNode):
                other.refuse("<< takes a mapping, or a list of mappings.")
            merged = other.entries(known) | merged
        return merged

    def _read_entries(self, known: tuple[str, ...]) -> dict[str, "Value"]:
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse(f"expected `key: value` lines in {self.key}, as in `{known[0]}:`.")
        merged: dict[str, Value] = {}
        own: dict[str, Value] = {}
        for key_node, node in self.node.value:
            key = replace(self, key="a key", node=key_node)
            if key_node.tag == _MERGE:
                merged = replace(self, key="<<", node=node).entries(known) | merged
                continue
            name = key.text().replace("-", "_")
            if name not in known:
                key.refuse(unknown_name("key", key.text(), known))
            if name in own:
                first = own[name].node.start_mark.line + 1
                key.refuse(f"{name} is given twice, also on line {first}. Keep one.")
            own[name] = replace(self, key=name, node=node)
        return merged | own


def read_document(file: Path) -> Value:
    with failing_as(InputError, f"read {file}"), file.open("rb") as opened:
        data = opened.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{file} is over {size(_MOST_BYTES)}, so it is not a manifest.")
    try:
        root = yaml.compose(data, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f"{file}, line {mark.line + 1}" if mark else file
        advice = "Indent with spaces, and quote values that start with { or *"
        if mark and "\N{NO-BREAK SPACE}" in (mark.buffer or ""):
            advice = "The file holds no-break spaces; replace them with plain ones"
        if error.problem == "but found another document":
            raise InputError(f"{where}: a second document starts here. Remove the ---.") from None
        raise InputError(f"{where}: this is not valid YAML ({error.problem}). {advice}.") from None
    except yaml.reader.ReaderError as error:
        raise InputError(
            f"{file} is not plain UTF-8 text ({error.reason}, at position {error.position:,}). "
            "Save it as that."
        ) from None
    if root is None:
        raise InputError(f"{file} is empty. It needs `version: 1` and `jobs:`.")
    return Value(file, "the manifest", root)
