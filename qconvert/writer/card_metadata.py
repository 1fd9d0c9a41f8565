"""Edits the YAML at the top of a model card, and leaves the rest of it as it was typed.

Loading and dumping it would make `no` (Norwegian) false and 1.10 the number 1.1, and lose the
comments. So values stay YAML nodes, and only the lines of a changed key are written anew.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress

import yaml

_MOST_CHARACTERS = 1_000_000
_MOST_NODES = 300_000  # With every alias written out, as those who load the card will.
_STRING, _LIST, _MAPPING = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
# PyYAML lets the last three out for a value that does not fit its tag, as in `!!bool maybe`.
_UNREADABLE = (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError)

Entry = tuple[yaml.Node, yaml.Node]
Changes = Mapping[str, yaml.Node | None]  # None removes a key.


class UnusableMetadataError(Exception):
    """The message completes "its metadata ..."."""


def text_node(text: str) -> yaml.Node:
    return yaml.ScalarNode(_STRING, text)


class Metadata:
    def __init__(self, text: str = "") -> None:
        if len(text) > _MOST_CHARACTERS:
            raise UnusableMetadataError(f"has over {_MOST_CHARACTERS:,} characters")
        try:
            self._root = _compose(text)
            if _expanded_size(self._root, {}) > _MOST_NODES:
                raise UnusableMetadataError(f"expands to over {_MOST_NODES:,} values")
            merged = _compose(text)
            yaml.SafeLoader("").construct_document(merged)  # It applies merge keys in place.
        except _UNREADABLE:
            raise UnusableMetadataError("is not valid YAML") from None
        self._text = text
        self._values: dict[str, yaml.Node] = {key.value: value for key, value in merged.value}

    def with_items(self, key: str, added: Sequence[str], removed: Sequence[str]) -> yaml.Node:
        """A key's list, changed. A single value counts as a list of one."""
        value = self._values.get(key)
        items, flow_style = [], False
        if isinstance(value, yaml.SequenceNode):
            items, flow_style = value.value, bool(value.flow_style)
        elif value is not None and not value.tag.endswith(":null"):
            items = [value]
        unwanted = {*added, *removed}
        kept = [
            item
            for item in items
            if not (isinstance(item, yaml.ScalarNode) and item.value.lower() in unwanted)
        ]
        return yaml.SequenceNode(_LIST, [*kept, *map(text_node, added)], flow_style=flow_style)

    def edited(self, changes: Changes) -> str:
        """The text with these changes. Of a repeated key, which the Hub refuses, the last stays."""
        old: list[Entry] = self._root.value
        last = {key.value: place for place, (key, _) in enumerate(old)}
        new: list[Entry | None] = []
        for place, entry in enumerate(old):
            name = entry[0].value
            if last[name] != place:
                new.append(None)
            elif name in changes:
                new.append(_entry(name, changes[name]))
            else:
                new.append(entry)
        added = [_entry(name, value) for name, value in changes.items() if name not in last]
        rewritten = _write([*new, *added])
        spliced = self._spliced(new) + _write(added)
        # Lines cannot be swapped inside braces, nor if they hold an anchor that others use.
        with suppress(*_UNREADABLE):
            if yaml.safe_load(spliced) == yaml.safe_load(rewritten):
                return spliced
        return rewritten

    def _spliced(self, new: Sequence[Entry | None]) -> str:
        old, text = self._root.value, self._text
        starts = [*(key.start_mark.index for key, _ in old), len(text)]
        pieces = [text[: starts[0]]]
        for place, entry in enumerate(new):
            typed = text[starts[place] : starts[place + 1]]
            if entry is old[place]:
                pieces.append(typed)
            else:
                lines = typed.splitlines(keepends=True)
                asides = [line for line in lines if line.strip()[:1] in ("", "#")]
                pieces += [_write([entry]), *asides]
        return "".join(pieces)


def _compose(text: str) -> yaml.MappingNode:
    root = yaml.compose(text, yaml.SafeLoader) or yaml.MappingNode(_MAPPING, [])
    if not isinstance(root, yaml.MappingNode) or root.tag != _MAPPING:
        raise UnusableMetadataError("is not a set of `key: value` lines")
    return root


def _expanded_size(node: yaml.Node, known: dict[int, float]) -> float:
    """Visits each node once, however many aliases lead to it."""
    if id(node) not in known:
        known[id(node)] = math.inf  # If it turns out to contain itself.
        children = []
        if isinstance(node, yaml.SequenceNode):
            children = node.value
        elif isinstance(node, yaml.MappingNode):
            children = [part for entry in node.value for part in entry]
        known[id(node)] = 1.0 + sum(_expanded_size(child, known) for child in children)
    return known[id(node)]


def _entry(name: str, value: yaml.Node | None) -> Entry | None:
    return None if value is None else (text_node(name), value)


def _write(entries: Sequence[Entry | None]) -> str:
    mapping = yaml.MappingNode(_MAPPING, [entry for entry in entries if entry], flow_style=False)
    return str(yaml.serialize(mapping, allow_unicode=True)) if mapping.value else ""
