"""Draws, from a pattern, which element of a matrix lands where."""

import numpy as np

from qconvert.model.spec import LayerSpec
from qconvert.plugin.stored import Stored
from qconvert.support.arrays import numpy_dtype

_WORDS_SHOWN = 8
_FLOATS_SHOWN = 16
_FLOATS_PER_LINE = 8


def picture(stored: Stored, spec: LayerSpec) -> tuple[str, ...]:
    """The start of a tensor, a line per 32-bit word or per 8 floats. Empty for other roles."""
    if stored.role == "codes" and not stored.holds_grid:
        shape, names, bits = spec.shape, "k,n", spec.bits
    elif stored.role in ("zeros", "scales"):
        shape, names = stored.padded_to or (spec.groups, spec.blocks), "g,n"
        bits = spec.bits if stored.role == "zeros" else numpy_dtype(stored.dtype).itemsize * 8
    else:
        return ()
    if stored.role == "scales":
        line_bits, shown_bits = _FLOATS_PER_LINE * bits, _FLOATS_SHOWN * bits
        heading = f"index  {names} of each element"
    else:
        line_bits, shown_bits = 32, (_WORDS_SHOWN if stored.role == "codes" else 2) * 32
        heading = f"word   {names} of each field, from the lowest bit up"

    offsets = stored.pattern.offsets(shape, bits)
    rows = np.flatnonzero(offsets.rows < shown_bits)
    cols = np.flatnonzero(offsets.cols < shown_bits)
    placed = sorted((offsets.rows[r] + offsets.cols[c], f"{r},{c}") for r in rows for c in cols)
    fields = [(bit, label) for bit, label in placed if bit < shown_bits]
    last_bit, _ = fields[-1]
    width = max(len(label) for _, label in fields) + 2
    lines = [heading]
    for start in range(0, int(last_bit) + 1, line_bits):
        labels = (f"{label:{width}}" for bit, label in fields if start <= bit < start + line_bits)
        index = start // (bits if stored.role == "scales" else 32)
        lines.append(f"{index:<7}{''.join(labels).rstrip()}")
    return tuple(lines)
