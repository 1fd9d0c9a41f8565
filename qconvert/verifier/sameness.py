"""Whether two stored layers have the same weights. `verify` and `diff` both ask here."""

import numpy as np

from qconvert.model.element import Factor
from qconvert.model.layer import Layer
from qconvert.packing.pattern import down_columns
from qconvert.plugin.layout import added_rounding
from qconvert.support.arrays import Array
from qconvert.verifier.parameters import drift_of_inversion, rounds_offsets, same_grid
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import same_bytes

_FEW_OUTPUTS = 0.25


def is_rounded(source: Packed, output: Packed) -> bool:
    """Whether the output's layout rounds something once that the source's did not."""
    factors = {source.spec.global_scale, output.spec.global_scale}
    if factors == {Factor.MULTIPLIER, Factor.DIVISOR} or rounds_offsets(source.spec, output.spec):
        return True
    return added_rounding(source.layout, source.spec, output.layout, output.spec) is not None


def rounding_error(source: Packed, output: Packed) -> float:
    """The relative error of that rounding."""
    if source.spec.global_scale:
        return abs(drift_of_inversion(source.layer, output.outline) - 1)
    with_zeros = source if output.spec.offsets else output
    return with_zeros.error_of_zeros(output.spec.scale_dtype)


def plainly_same(a: Layer, b: Layer) -> bool:
    """Settles, with little or no decoding, most layers that store the same numbers."""
    ours, theirs = ((each.spec.element, each.spec.groups, each.codes.bits) for each in (a, b))
    if ours != theirs:
        return False
    if same_grid(a, b):
        return same_bytes(a.codes.to(b.codes.pattern, b.codes.bits).data, b.codes.data)
    outputs = _outputs_stored_otherwise(a, b)
    if outputs is None or len(outputs) > _FEW_OUTPUTS * a.spec.outputs:
        return False
    return not outputs.size or np.array_equal(a.weights(outputs), b.weights(outputs))


def _outputs_stored_otherwise(a: Layer, b: Layer) -> Array | None:
    """Lifting zero points of 0 restates a few groups, and only their outputs need decoding."""
    is_plain = a.spec.element.is_integer and not (a.spec.offsets or b.spec.offsets)
    if not (is_plain and np.array_equal(a.row_groups(), b.row_groups())):
        return None
    differs = ((a.grid.zeros != b.grid.zeros) | (a.scales() != b.scales())).any(axis=0)
    ours, theirs = a.codes.quick(), b.codes.quick()
    if ours.pattern != down_columns(ours.bits):
        return None
    words = [codes.data.view(np.uint32).reshape(-1, a.spec.outputs) for codes in (ours, theirs)]
    return np.flatnonzero(differs | (words[0] != words[1]).any(axis=0))
