"""Faults that a sample of a layer could miss or misjudge: blank rows, and norms stored plus 1."""

import numpy as np

from qconvert.commands.diff.likeness import RUN
from qconvert.commands.diff.signatures import ROUNDING, Signature, most_noise
from qconvert.packing.codes import ALL
from qconvert.support.arrays import FLOAT_DTYPES, Array, cast, widen
from qconvert.verifier.parts import Matrix

_OUTPUTS_TRIED = 4 * RUN


class BlankLines:
    """Watches a pair's weights go by, for inputs and outputs that are 0 on one side alone."""

    def __init__(self, a: Matrix, b: Matrix) -> None:
        self._sides = a, b
        inputs, outputs = a.part.shape
        self._inputs = np.ones((2, inputs), bool)  # For each side, those that are blank so far.
        self._outputs = np.zeros((2, outputs), bool)

    def weights(self, strip: slice) -> tuple[Array, Array]:
        """One value settles nearly every line, so this costs little beside the decoding."""
        ours, theirs = (side.weights(strip) for side in self._sides)
        for side, weights in enumerate((ours, theirs)):
            blank = np.flatnonzero(weights[0] == 0)
            blank = blank[~weights[:RUN, blank].any(axis=0)]
            self._outputs[side, strip][blank] = ~weights[:, blank].any(axis=0)
            inputs = self._inputs[side]
            inputs &= weights[:, 0] == 0
            inputs[inputs] = ~weights[inputs].any(axis=1)
        return ours, theirs

    def signature(self) -> Signature | None:
        """Once every strip has gone by. The rest must agree, and the loss be more than rounding."""
        if self._sides[0].part.shape[0] == 1:
            return None
        for side, name in ((1, "B"), (0, "A")):
            rows, columns = (
                blank[side] & ~blank[1 - side] for blank in (self._outputs, self._inputs)
            )
            if rows.all() or ((rows.any() or columns.any()) and self._explain(rows, columns, side)):
                lines = "rows" if rows.any() else "columns"
                return Signature("blank-rows", f"whole {lines} of weights are blank in {name}")
        return None

    def _explain(self, rows: Array, columns: Array, side: int) -> bool:
        a, b = self._sides
        kept = np.flatnonzero(~rows)
        noise = most_noise(a, b, kept[:: len(kept) // _OUTPUTS_TRIED | 1])
        lost = missed = total = 0.0  # Sums of squares.
        for strip in a.strips():
            right, found = (self._sides[each].weights(strip) for each in (1 - side, side))
            is_lost = columns[:, None] | rows[strip]
            errors = np.square(right - found, dtype=np.float64)
            lost, missed = lost + errors[is_lost].sum(), missed + errors[~is_lost].sum()
            total += np.square(right, dtype=np.float64).sum()
        share = 1 - (1 - rows.mean()) * (1 - columns.mean())
        # Small enough weights are rounded to 0, and that is noise like any other.
        return bool(missed <= noise**2 * (total - lost) and lost > noise**2 * total * share)


def shifted_norm(a: Matrix, b: Matrix) -> Signature | None:
    """Some families multiply by 1 + weight, and some tools store that sum."""
    if a.part.shape[0] != 1 or "norm" not in a.part.name or a.layer or b.layer:
        return None
    ours, theirs = a.weights(ALL), b.weights(ALL)

    def is_sum(weights: Array, sums: Array) -> bool:
        return any(np.array_equal(sums, widen(cast(weights + 1, each))) for each in FLOAT_DTYPES)

    for name, weights, sums in (("B", ours, theirs), ("A", theirs, ours)):
        if is_sum(weights, sums):
            return Signature("norm-plus-one", f"{name} stores these norms plus 1")
        if is_sum(weights, sums + 1):  # It did, and reading took the 1 off again.
            return ROUNDING
    return None
