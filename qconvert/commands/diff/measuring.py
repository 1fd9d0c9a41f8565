"""How far apart each pair of parts is."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

import numpy as np

from qconvert.commands.diff.likeness import corner_of
from qconvert.commands.diff.omissions import BlankLines, shifted_norm
from qconvert.commands.diff.pairing import Pair
from qconvert.commands.diff.signatures import ROUNDING, Signature, diagnose
from qconvert.errors import VerificationError
from qconvert.support.arrays import Array
from qconvert.support.tensors import DTYPES
from qconvert.support.threads import run_bounded, worker_count
from qconvert.verifier.parameters import require_carried_inputs
from qconvert.verifier.parts import Matrix
from qconvert.verifier.sameness import is_rounded, plainly_same, rounding_error
from qconvert.verifier.sides import same_bytes
from qconvert.verifier.weight_errors import relative_error

Result = TypeVar("Result")


class Measurement(NamedTuple):
    error: float = 0  # Relative to A.
    signature: Signature | None = None
    corners: tuple[Array, Array] | None = None  # Of a difference that has no signature.
    difference: tuple[str, str] | None = (
        None  # A code and a message, where a relative error says nothing.
    )


def for_each(
    work: Callable[[Pair], Result], pairs: Mapping[str, Pair]
) -> Iterator[tuple[str, Result]]:
    def quietly(name: str) -> Result:
        with np.errstate(all="ignore"):  # Broken weights overflow, and that is then reported.
            return work(pairs[name])

    return run_bounded(quietly, pairs, worker_count(), lambda n: sum(p.memory for p in pairs[n]))


def if_identical(pair: Pair) -> Measurement | None:
    """Settles, with little or no decoding, a pair that stores the same numbers."""
    a, b = pair
    if not (a.is_as_stored and b.is_as_stored) or a.is_quantized != b.is_quantized:
        return None
    if (a.info, a.shape) != (b.info, b.shape):
        return None
    if not a.is_quantized:
        chunks = zip(a.side.store.chunks(a.name), b.side.store.chunks(b.name), strict=True)
        return Measurement() if all(same_bytes(x, y) for (_, x), (_, y) in chunks) else None
    specs = [part.side.model.layers[part.module] for part in pair]
    if len({(spec.element, spec.bits, spec.groups) for spec in specs}) > 1:
        return None
    ours, theirs = a.read(), b.read()
    assert ours.layer and theirs.layer
    return _of_equal(ours, theirs) if plainly_same(ours.layer, theirs.layer) else None


def measure(pair: Pair) -> Measurement:
    if pair.a.shape != pair.b.shape:
        shapes = (list(part.info.shape) for part in pair)
        message = "the shape is {} in A and {} in B".format(*shapes)
        return Measurement(difference=("different-shape", message))
    if not (pair.a.has_values and pair.b.has_values):
        return _of_exact_values(pair)
    a, b = pair.a.read(), pair.b.read()
    blanks = BlankLines(a, b)
    error = relative_error(map(blanks.weights, a.strips()))
    if not error:
        return _of_equal(a, b)
    if not np.isfinite(error):
        return Measurement(difference=("non-finite", "a value is NaN or infinite on one side"))
    signature = shifted_norm(a, b) or blanks.signature() or diagnose(a, b, error)
    return Measurement(error, signature, None if signature else (corner_of(a), corner_of(b)))


def _of_exact_values(pair: Pair) -> Measurement:
    """Tables of integers and the like, for which a relative error would mean nothing."""
    if all(DTYPES[part.info.dtype][1] >= 8 for part in pair):
        ours, theirs = (part.side.store.read(part.name).reshape(-1) for part in pair)
        if np.array_equal(ours, theirs):
            return Measurement()
    return Measurement(difference=("different-values", "the values differ"))


def _of_equal(a: Matrix, b: Matrix) -> Measurement:
    """What can still differ between layers that decode to the same weights."""
    if not (a.packed and b.packed):
        return Measurement()
    if all(side.layer.grid.input_scale is not None for side in (a.packed, b.packed)):
        try:
            require_carried_inputs(a.part.module, a.packed.layer, b.packed.layer)
        except VerificationError:
            message = "the inputs are quantized with another scale or zero point"
            return Measurement(difference=("different-input-scale", message))
    # Both decode as if zero times scale had not been rounded.
    for source, output in ((a.packed, b.packed), (b.packed, a.packed)):
        if output.layout.limits.scaled_zeros and is_rounded(source, output):
            return Measurement(rounding_error(source, output), ROUNDING)
    return Measurement()
