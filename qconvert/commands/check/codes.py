"""Integer codes that no quantizer writes, told from a small sample of a layer."""

import numpy as np

from qconvert.model.layer import Layer
from qconvert.support.arrays import Array, widen

_SIDE = 64  # A sample is this many inputs by this many outputs.
_LEAST_CODES = 1024
_FEWEST_LEVELS = 6  # Binary and ternary weights rightly lie at the ends of a range.
# Random codes have half of their mass in the outer quarters, and trained weights under a third.
_AT_THE_ENDS, _AT_EACH_END = 0.62, 0.15
_MUCH_FURTHER = 1.35
_RUN = 128  # Inputs.
_WORDS_PROBED = 64
_LARGE_SHARE = 1 / 64


def _spread(length: int) -> slice:
    """The step is odd, so that it meets every field of a word."""
    return slice(None, None, length // _SIDE | 1)


def has_signed_codes(layer: Layer) -> bool:
    """Whether codes or zero points are in two's complement, where the format wants an offset.

    That moves each by half the range. Weights cluster around 0, so they then lie at both ends.
    """
    spec = layer.spec
    if not spec.element.is_integer or spec.bits < 3 or spec.inputs * spec.outputs < _LEAST_CODES:
        return False
    rows, columns = _spread(spec.inputs), _spread(spec.outputs)
    codes, groups = layer.codes.read(rows, columns), layer.row_groups()[rows]
    zeros, middle = layer.grid.zeros[:, columns][groups], spec.midpoint
    all_codes, all_zeros = [codes], [zeros]
    if _lies_at_the_ends(codes, middle) and np.unique(codes).size >= _FEWEST_LEVELS:
        all_codes.append(codes ^ middle)
    if not spec.offsets and _lies_at_the_ends(zeros, middle):
        all_zeros.append(zeros ^ middle)
    if len(all_codes) == len(all_zeros) == 1:
        return False
    if (offsets := layer.flat.grid.offsets) is not None:
        scales = layer.scales(columns)
        steps = np.divide(-widen(offsets[:, columns]), scales, out=0 * scales, where=scales != 0)
        all_zeros = [steps[groups]]
    # With outliers, sound codes crowd one end of each group's range. They are still near its zero.
    as_stored, *flipped = (
        np.abs(each.astype(np.float32) - zero).mean() for each in all_codes for zero in all_zeros
    )
    return bool(as_stored > _MUCH_FURTHER * min(flipped))


def _lies_at_the_ends(values: Array, middle: int) -> bool:
    low, high = (
        np.count_nonzero(side) / values.size
        for side in (values < middle // 2, values >= middle + middle // 2)
    )
    return bool(low + high > _AT_THE_ENDS and min(low, high) > _AT_EACH_END)


def has_blank_codes(layer: Layer) -> bool:
    """Whether long runs of codes are 0, where 0 stands for the lowest weight."""
    spec, data = layer.spec, layer.codes.data
    if not spec.element.is_integer or spec.inputs < _RUN:
        return False
    words = data[: data.size // 8 * 8].view(np.uint64)
    if words[:: words.size // _WORDS_PROBED | 1].all():
        return False
    columns, inputs = _spread(spec.outputs), spec.inputs // _RUN * _RUN
    is_blank = (layer.codes.read(slice(inputs), columns) == 0) & (
        layer.weights(columns)[:inputs] != 0
    )
    # A stretch of the file runs along the inputs in some layouts, and along the outputs in others.
    along_inputs = is_blank.reshape(-1, _RUN, is_blank.shape[1]).all(axis=1).mean()
    along_outputs = is_blank.all(axis=1).mean() if is_blank.shape[1] >= _SIDE // 2 else 0
    return bool(max(along_inputs, along_outputs) >= _LARGE_SHARE)


def has_constant_codes(layer: Layer) -> bool:
    data = layer.codes.data
    return all((part == data[0]).all() for part in (data[:64], data))
