"""Matches module names against a config's patterns and lists, quickly and within limits."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

from qconvert.errors import InputError

_MATCH_SECONDS = 0.25
_LONGEST_PATTERN = 1 << 20
_MOST_REPEATS = 10_000
_FEW_ENTRIES = 100
_FEW_PATTERNS = 8
_LONGEST_WORD = 16
_MOST_WORDS = 32
_ESCAPE_OR_CLASS = re.compile(r"\\[dDwWsSbBAZ\W]|\[\^?[\w.-]+\]")
_INNERMOST_GROUP = re.compile(r"\((?:\?:|(?![?*]))[^()]*\)")
_DOT = "\0"  # Stands for a literal dot, while a plain one stands for anything at all.
_MAYBE_ABSENT = re.compile(rf"[\w{_DOT}]?(?:[*?]|\{{[\d,]*\}})")
_DEEPEST_GROUP = 4


@dataclass
class _TrieNode:
    """The patterns whose required words are the path to this node."""

    positions: list[int] = field(default_factory=list)
    by_next_word: dict[str, "_TrieNode"] = field(default_factory=dict)


class Patterns:
    """Regular expressions, filed by the words that a name needs to match, so that few are tried."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns, self._root = list(patterns), _TrieNode()
        if len(self._patterns) > _FEW_PATTERNS:
            for position, pattern in enumerate(self._patterns):
                for words in _needed_words(pattern):
                    node = self._root
                    for word in words[-_MOST_WORDS:]:
                        node = node.by_next_word.setdefault(word[:_LONGEST_WORD], _TrieNode())
                    node.positions.append(position)

    def first(self, name: str) -> int | None:
        """The position of the first that matches."""
        for position in self._likely(name):
            if matches(self._patterns[position], name):
                return position
        return None

    def _likely(self, name: str) -> Iterable[int]:
        if len(self._patterns) <= _FEW_PATTERNS:
            return range(len(self._patterns))
        pieces = set[str]().union(*map(_pieces, name.split(".")))
        pieces.update(f"{a}.{b}"[:_LONGEST_WORD] for a, b in pairwise(name.split(".")))
        likely, nodes = set[int](), [self._root]
        while nodes:
            node = nodes.pop()
            likely.update(node.positions)
            nodes += (node.by_next_word[word] for word in node.by_next_word.keys() & pieces)
        return sorted(likely)


def _needed_words(pattern: str) -> list[list[str]]:
    """For each alternative, runs of letters and digits that a name must hold to match it.

    Two whole parts in a row count as one word, which tells `layers.3` from `experts.3`.
    """
    text = _ESCAPE_OR_CLASS.sub(
        lambda found: _DOT if found[0] == r"\." else ".", pattern.replace(_DOT, ".")
    )
    if "\\" in text or "[" in text:  # Syntax that is not followed here needs nothing.
        return [[]]
    for _ in range(_DEEPEST_GROUP):
        text = _INNERMOST_GROUP.sub(".", text)
    text = _MAYBE_ABSENT.sub(".", text)
    if any(character in text for character in "(){"):
        return [[]]
    return [_words(alternative) for alternative in text.split("|")]


def _words(text: str) -> list[str]:
    whole_parts = [part if re.fullmatch(r"\w+", part) else "" for part in text.split(_DOT)[1:-1]]
    pairs = [f"{first}.{second}" for first, second in pairwise(whole_parts) if first and second]
    return [*re.findall(r"\w+", text), *pairs]


@lru_cache(maxsize=1 << 12)
def _pieces(part: str) -> set[str]:
    lengths = range(1, _LONGEST_WORD + 1)
    return {part[start : start + length] for start in range(len(part)) for length in lengths}


class Substrings:
    """A list that is matched by substring, filed by the whole parts inside each entry."""

    def __init__(self, entries: Iterable[str]) -> None:
        self.entries = list(dict.fromkeys(filter(None, entries)))
        self._by_middle: dict[str, list[str]] = {}
        for entry in self.entries:
            middle = entry[entry.find(".") : entry.rfind(".")]
            self._by_middle.setdefault(middle, []).append(entry)

    def within(self, name: str) -> list[str]:
        """The entries that are part of this name."""
        likely = self.entries
        if len(likely) > _FEW_ENTRIES:
            middles = {"", *(name[a:b] for a, b in combinations(_dots(name), 2))}
            likely = [entry for middle in middles for entry in self._by_middle.get(middle, ())]
        return [entry for entry in likely if entry in name]


def _dots(name: str) -> list[int]:
    return [index for index, character in enumerate(name) if character == "."]


def matches(pattern: str, name: str) -> bool:
    """`re.match`, for a pattern out of a config: it cannot hang us."""
    try:
        return _compiled(pattern).match(name, timeout=_MATCH_SECONDS) is not None
    except TimeoutError:
        raise _bad_pattern(pattern, "takes too long to match") from None


@lru_cache(maxsize=1 << 14)
def _compiled(pattern: str) -> Any:
    import regex

    repeats = 1  # The compiler unrolls counted repeats, and has no timeout.
    for digits in regex.findall(r"\{0*(\d+)", pattern[:_LONGEST_PATTERN]):
        repeats = min(repeats * max(1, int(digits[:9])), _MOST_REPEATS + 1)
    if len(pattern) > _LONGEST_PATTERN or repeats > _MOST_REPEATS:
        raise _bad_pattern(pattern, "is too large")
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise _bad_pattern(pattern, f"is not a regular expression ({error})") from None


def _bad_pattern(pattern: str, fault: str) -> InputError:
    return InputError(f"the config's pattern {pattern[:80]!r} {fault}. Correct or remove it.")
