"""Reads YAML as text with line numbers. A key decides its value's type, so 1.10 stays "1.10"."""

import codecs
import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import yaml

from qconvert.errors import InputError, failing_as, unknown_name
from qconvert.support.text import size

_MOST_BYTES = 16_000_000
_MERGE = "tag:yaml.org,2002:merge"
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Value:
    file: Path
    key: str
    node: yaml.Node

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

    def one_or_more(self) -> list["Value"]:
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        if self.is_null or not nodes:
            self.refuse(f"{self.key} is empty. List at least one.")
        return [Value(self.file, self.key, node) for node in nodes]

    def entries(self, known: Collection[str]) -> dict[str, "Value"]:
        """A mapping's values. A key may be spelt as its command-line option is, with hyphens."""
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse(f"expected `key: value` lines in {self.key}, as in `{next(iter(known))}:`.")
        merged: dict[str, Value] = {}
        own: dict[str, Value] = {}
        for key_node, node in self.node.value:
            key = Value(self.file, "a key", key_node)
            if key_node.tag == _MERGE:
                for other in Value(self.file, "<<", node).one_or_more():
                    merged = other.entries(known) | merged
                continue
            name = key.text().replace("-", "_")
            if name not in known:
                key.refuse(unknown_name("key", key.text(), known))
            if name in own:
                first = own[name].node.start_mark.line + 1
                key.refuse(f"{name} is given twice, also on line {first}. Keep one.")
            own[name] = Value(self.file, name, node)
        return merged | own


def read_document(file: Path) -> Value:
    with failing_as(InputError, f"read {file}"), file.open("rb") as opened:
        data = opened.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{file} is over {size(_MOST_BYTES)}, so it is no manifest.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
        root = yaml.compose(text, yaml.SafeLoader)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{file}, line {line}: this is not UTF-8. Save it as that.") from None
    except yaml.MarkedYAMLError as error:
        where = f"{file}, line {error.problem_mark.line + 1}" if error.problem_mark else file
        advice = "Indent with spaces, and quote values that start with { or *"
        if "\N{NO-BREAK SPACE}" in text:
            advice = "The file holds no-break spaces; replace them with plain ones"
        raise InputError(f"{where}: this is not valid YAML ({error.problem}). {advice}.") from None
    except yaml.YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {str(error).splitlines()[0]}.") from None
    if root is None:
        raise InputError(f"{file} is empty. It needs `version: 1` and `jobs:`.")
    return Value(file, "the manifest", root)
