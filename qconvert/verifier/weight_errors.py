"""How far a converted layer's weights are from its source's."""

import math
import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol

import numpy as np

from qconvert.model.layer import Layer
from qconvert.packing.codes import Index
from qconvert.planner.channels import PADDING, ResolvedEdit, select
from qconvert.reports import KindErrors
from qconvert.support.arrays import (
    Array,
    add_squares,
)
from qconvert.support.text import without_indices

# The relative error up to which a rounding needs no flag. Rounding to bfloat16 costs at most 0.4%,
# so only values that underflow, or that are rounded and then cancel, come near it.
SMALL_ROUNDING = 0.01

Blocks = Callable[[], Iterator[tuple[slice, Array]]]  # Outputs, and their weights [K, outputs].


class Weighted(Protocol):
    """A layer, or a dense tensor."""

    def weights(self, columns: Index) -> Array: ...


def blocks_of(layer: Layer) -> Blocks:
    return lambda: ((columns, layer.weights(columns)) for columns in layer.column_strips())


def changed_weights(source: Weighted, change: ResolvedEdit, columns: Index) -> Array:
    """The weights that these outputs of the converted layer should have."""
    picked = None if change.columns is None else change.columns[columns]
    weights = source.weights(columns if picked is None else picked)
    if picked is not None:
        weights[:, picked == PADDING] = 0
    if change.gains is not None:
        weights *= change.gains[:, None]
    return select(weights, change.rows, 0)


def weight_error(source: Layer, change: ResolvedEdit, blocks: Blocks) -> float:
    return relative_error(
        (changed_weights(source, change, columns), found) for columns, found in blocks()
    )


def relative_error(pairs: Iterable[tuple[Array, Array]]) -> float:
    """The norm of found - expected over that of expected, across (expected, found) pieces."""
    squares = np.zeros(2)
    for expected, found in pairs:
        add_squares(expected, found, squares)
    return error_from(squares)


def error_from(squares: Array) -> float:
    missed, total = squares.tolist()
    if not math.isfinite(missed):
        return math.inf
    return math.sqrt(missed / total) if total else float(missed > 0)


def worst_first(errors: Mapping[str, float]) -> dict[str, float]:
    ordered = sorted(errors.items(), key=lambda item: (-item[1], item[0]))
    return {name: float(f"{error:.6g}") for name, error in ordered}


def errors_by_kind(errors: Mapping[str, float], equal: list[str]) -> tuple[KindErrors, ...]:
    """`errors` come worst first, so the kinds do too."""
    kinds: dict[str, list[str]] = {}
    for name in (*errors, *equal):
        kinds.setdefault(without_indices(name), []).append(name)
    return tuple(
        KindErrors(
            kind=kind,
            layers=len(names),
            differing=len(found),
            worst=found[0],
            median=statistics.median(found),
        )
        for kind, names in kinds.items()
        if (found := [errors[name] for name in names if name in errors])
    )
