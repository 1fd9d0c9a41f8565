"""Wording shared by errors and reports."""

import re
from collections.abc import Iterable


def printable(text: str) -> str:
    """Escapes control characters, so that text from a checkpoint cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def size(byte_count: float) -> str:
    for unit, scale in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if byte_count >= scale:
            return f"{byte_count / scale:.1f} {unit}"
    return f"{byte_count:.0f} B"


def percent(share: float) -> str:
    """Never 0 for what is not."""
    return f"{share * 100:.0e}%" if 0 < share < 5e-6 else f"{share:.3%}"


def figure(value: float | None) -> str:
    """Reports hold None for a measurement that is NaN or infinite, which JSON lacks."""
    return "not finite" if value is None else f"{value:.4g}"


def listing(items: Iterable[object], last: str = "or") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def without_indices(name: str) -> str:
    """`layers.3.mlp` becomes `layers.*.mlp`."""
    return re.sub(r"(?<=\.)\d+(?=\.|$)", "*", name)


def name_groups(names: Iterable[str], most: int = 3) -> str:
    """Many layer names in one line, with those that differ only by index counted together."""
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(without_indices(name), []).append(name)
    shown = [
        members[0] if len(members) == 1 else f"{shape} ({len(members)})"
        for shape, members in list(groups.items())[:most]
    ]
    hidden = sum(len(members) for members in list(groups.values())[most:])
    return ", ".join(shown) + (f" and {hidden:,} more" if hidden else "")
