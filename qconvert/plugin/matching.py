"""Matches module names against a config's patterns and lists, quickly and within limits."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Any

from qconvert.errors import InputError

_MATCH_SECONDS = 0.25
_LONGEST_PATTERN = 1 << 20
_MOST_REPEATS = 10_000
_FEW_ENTRIES = 100
_LITERAL_PARTS = re.compile(r"\^?((?:\w+\\\.(?![*?{]))*)")


class Patterns:
    """Regular expressions, filed by the parts that they start with so that few are tried."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._by_start: dict[str, list[tuple[int, str]]] = {}
        for index, pattern in enumerate(patterns):
            literal = None if "|" in pattern or "(?" in pattern else _LITERAL_PARTS.match(pattern)
            start = literal[1].replace("\\", "") if literal else ""
            self._by_start.setdefault(start, []).append((index, pattern))

    def first(self, name: str) -> int | None:
        """The position of the first that matches."""
        if not self._by_start:
            return None
        starts = ("", *(name[: dot + 1] for dot in _dots(name)))
        likely = sorted(entry for start in starts for entry in self._by_start.get(start, ()))
        return next((index for index, pattern in likely if matches(pattern, name)), None)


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
