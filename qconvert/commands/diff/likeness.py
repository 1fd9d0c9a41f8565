"""Small samples of weights, and which of them resemble each other."""

import numpy as np

from qconvert.support.arrays import Array
from qconvert.verifier.parts import Matrix
from qconvert.verifier.weight_errors import relative_error

RUN = 16  # Neighbouring outputs, as many as can share a packed word.
_RUNS = 4
_CORNER_VALUES = 256
_SCORES_AT_ONCE = 1 << 22


def sampled_outputs(outputs: int) -> Array:
    """Aligned runs, spread over a layer."""
    if outputs <= RUN * _RUNS:
        return np.arange(outputs)
    starts = np.linspace(0, outputs // RUN - 1, _RUNS).astype(np.int64) * RUN
    return (starts[:, None] + np.arange(RUN)).reshape(-1)


def sample_of(matrix: Matrix) -> Array:
    return matrix.weights(sampled_outputs(matrix.part.shape[1]))


def corner_of(matrix: Matrix) -> Array:
    """Enough to recognise a tensor by, and little enough to keep for each of a large model's."""
    inputs, outputs = matrix.part.shape
    columns = min(outputs, max(RUN, _CORNER_VALUES // inputs))
    return matrix.weights(slice(columns))[: _CORNER_VALUES // columns].flatten()


def error_between(expected: Array, found: Array) -> float:
    return relative_error([(expected, found.astype(np.float32, copy=False))])


def fitted_factors(expected: Array, found: Array) -> Array:
    """For each column, the multiple of `expected` that is nearest to `found`; 1 if it is blank."""
    products, squares = (
        np.einsum("kn,kn->n", expected, other, dtype=np.float64) for other in (found, expected)
    )
    factors: Array = np.divide(products, squares, out=np.ones_like(squares), where=squares > 0)
    return factors.astype(np.float32)


def residual(expected: Array, found: Array) -> float:
    """The share of `found` that no factor for each column explains: 1 if they are unrelated."""
    return error_between(found, expected * fitted_factors(expected, found))


def nearest(rows: Array, candidates: Array) -> Array:
    """For each row, the index of the candidate that points most nearly its way."""
    lengths = np.linalg.norm(candidates, axis=1, keepdims=True)
    directions = np.nan_to_num(candidates / lengths).T
    step = max(1, _SCORES_AT_ONCE // len(candidates))
    tops = range(0, len(rows), step)
    return np.concatenate([(rows[top : top + step] @ directions).argmax(1) for top in tops])
