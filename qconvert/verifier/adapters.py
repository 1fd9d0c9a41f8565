"""Compares the updates of two adapters."""

from collections.abc import Mapping

import numpy as np

from qconvert.adapters.converting import plain_updates
from qconvert.adapters.fitting import fit
from qconvert.adapters.opening import read_adapter
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, NoRouteError, VerificationError
from qconvert.planner.carrying import changed_updates
from qconvert.planner.restructuring import Restructured
from qconvert.plugin.adapter import Update
from qconvert.storage.files import ADAPTERS, is_named
from qconvert.support.arrays import Array
from qconvert.support.findings import Findings
from qconvert.verifier.probe import activations

_ROWS = 4
# Folding a scale into B rounds each value to float32, and a file may hold the scale so too.
ROUNDING = 2.0**-22


def _factors(update: Update) -> tuple[Array, Array]:
    return update.a.read().astype(np.float64), update.b.read().astype(np.float64) * update.scale


def require_same_updates(
    expected: Mapping[str, Update], found: Mapping[str, Update], seed: int
) -> None:
    """Both act on the same random inputs. An update that only one side has must be 0."""
    for name, some in {**found, **expected}.items():
        ours, theirs = (side.get(name) or Update.zero(some.shape) for side in (expected, found))
        if ours.shape != theirs.shape:
            raise VerificationError(f"{name}: its update is {theirs.shape}, and not {ours.shape}")
        x = activations(seed, name, (_ROWS, ours.shape[1])).astype(np.float64)
        (a, b), (their_a, their_b) = _factors(ours), _factors(theirs)
        hidden = x @ a.T
        wanted, given = hidden @ b.T, x @ their_a.T @ their_b.T
        close = np.abs(given - wanted) <= ROUNDING * np.abs(hidden) @ np.abs(b).T
        if not close.all():
            miss = tuple(np.argwhere(~close)[0])
            raise VerificationError(
                f"{name}: output {miss[1]} of its update is {given[miss]:.9g} where the source "
                f"gives {wanted[miss]:.9g}"
            )


def require_carried(restructured: Restructured, output: Checkpoint, seed: int) -> list[str]:
    """If each side has a plain adapter beside it, compares the two, and gives their files."""
    sides = restructured.source, output
    if not all(any(is_named(f, ADAPTERS) for f in side.belongings.missed) for side in sides):
        return []
    try:
        stored = [read_adapter(side.source, beside_a_model=True) for side in sides]
        before, after = (
            plain_updates(adapter, fit(adapter, side), side, (), Findings())
            for adapter, side in zip(stored, sides, strict=True)
        )
    except (InputError, NoRouteError):  # Then their bytes must be the same.
        return []
    require_same_updates(changed_updates(before, restructured), after.adapter.updates, seed)
    return [file for adapter in stored for file in adapter.own_files]


def relative_difference(ours: Update, theirs: Update) -> float:
    """Of the two products, neither of which is formed. They must have one shape."""
    (a, b), (their_a, their_b) = _factors(ours), _factors(theirs)
    missed = _norm(np.concatenate([a, their_a], -2), np.concatenate([b, -their_b], -1))
    size = _norm(a, b)
    return missed / size if size else float(missed > 0)


def _norm(a: Array, b: Array) -> float:
    """That of b @ a. An orthogonal factor of `a` changes no length."""
    triangle = np.linalg.qr(a.swapaxes(-1, -2)).R
    return float(np.linalg.norm(b @ triangle.swapaxes(-1, -2)))
