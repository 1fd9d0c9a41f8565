"""A map of where weights differ: a row for each projection, and a column for each block."""

import re
from collections.abc import Iterable, Mapping

from qconvert.support.text import printable, without_indices

_WIDTH, _LONGEST_LABEL = 80, 28
_MOST_ROWS = 24
_MARKS = ((0.01, "-"), (0.05, "+"), (0.2, "o"), (0.5, "X"))  # For errors under these.
_EQUAL, _WORST = ".", "#"
_IN_BLOCK = re.compile(r"(.*?)\.(\d{1,9})\.(.+)")

Stack = dict[str, dict[int, float]]  # Each projection's error by block; of experts, the worst.


def error_map(errors: Mapping[str, float], equal: Iterable[str]) -> list[str]:
    """Plain ASCII within 80 columns. Empty if nothing in a block differs."""
    stacks: dict[str, Stack] = {}
    for name, error in (dict.fromkeys(equal, 0.0) | dict(errors)).items():
        if match := _IN_BLOCK.fullmatch(name):
            row = stacks.setdefault(match[1], {}).setdefault(without_indices(match[3]), {})
            row[int(match[2])] = max(error, row.get(int(match[2]), 0))
    lines = []
    for name, stack in stacks.items():
        if any(any(row.values()) for row in stack.values()):
            lines += _stack_lines(name, stack)
    if lines:
        marks = (f"{mark} under {limit:.0%}" for limit, mark in _MARKS)
        lines.append("  ".join([f"{_EQUAL} equal", *marks, f"{_WORST} more"]))
    return lines


def _stack_lines(name: str, stack: Stack) -> list[str]:
    """Where blocks are too many for a column each, a column shows the worst of several."""
    shown = [
        label
        for label, row in stack.items()
        if any(row.values()) or not re.search(r"norm|ln_|bias|_scale", label)
    ]
    shown = sorted(sorted(shown, key=lambda label: -max(stack[label].values()))[:_MOST_ROWS])
    width = min(max(len(_label(text)) for text in (name, *shown)), _LONGEST_LABEL) + 2
    blocks = 1 + max(block for row in stack.values() for block in row)
    room = _WIDTH - width - 1
    per_column = -(-blocks // room)
    columns = -(-blocks // per_column)
    spacing = 2 if 2 * columns <= room else 1

    tick = 10 // spacing
    ruler = "".join(f"{column * per_column:<10}" for column in range(0, columns, tick))
    lines = [f"{_label(name):<{width}}{ruler}".rstrip()]
    if len(lines[0]) > _WIDTH:
        lines[0] = lines[0].rpartition(" ")[0].rstrip()
    for label in shown:
        cells: dict[int, float] = {}
        for block, error in stack[label].items():
            cells[block // per_column] = max(error, cells.get(block // per_column, 0))
        marks = "".join(_mark(cells.get(column)).ljust(spacing) for column in range(columns))
        lines.append(f"{_label(label):<{width}}{marks}".rstrip())
    return lines


def _label(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _LONGEST_LABEL else "~" + text[1 - _LONGEST_LABEL :]


def _mark(error: float | None) -> str:
    if error is None:
        return " "
    if not error:
        return _EQUAL
    return next((mark for limit, mark in _MARKS if error < limit), _WORST)
