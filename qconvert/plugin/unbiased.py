"""Quantizes weights that hold a fine-tune, where the least error is the wrong aim.

The update is far smaller than a step of the grid, and the nearest code would undo it. So these
grids clip nothing, and each weight takes one of its two neighbours by chance.
"""

import numpy as np

from qconvert.model.element import E4M3_DTYPE, Element
from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.encode import chosen, encode, group_ranges
from qconvert.packing.gpu import Gpu
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.support.arrays import Array, bit_patterns, cast, contiguous, magnitudes, widen
from qconvert.support.rounding import uniform

# The bits of a float's fraction, and its step near 0.
_FLOAT_STEPS = {Element.E4M3: (3, 2.0**-9), Element.E2M1: (1, 0.5)}
_STRIP_WEIGHTS = 1 << 17  # Few enough to stay in cache through every pass.
_EXPONENT = 0x7F800000


def chances(weights: Array) -> Array:
    """Keyed by a few weights' signs, which differ between layers and not between machines."""
    return uniform(weights.shape, np.signbit(weights.reshape(-1)[:1024]).tobytes())


def as_integers(layer: Layer, spec: LayerSpec, gpu: Gpu | None) -> tuple[Codes, Grid]:
    """It works in a dense layer's own order, a few outputs at a time."""
    codes, grids = Codes.empty(COLUMN_MAJOR, 8, spec.shape), []
    height, spare = max(1, _STRIP_WEIGHTS // spec.inputs), -spec.inputs % spec.group_rows
    for outputs in (slice(top, top + height) for top in range(0, spec.outputs, height)):
        rows = layer.weights(outputs).T
        rows = np.pad(rows, [(0, 0), (0, spare)]) if spare else rows
        groups = rows.reshape(-1, spec.group_rows)
        zeros, scales = _grid(groups, spec, gpu)
        levels = chances(groups)
        groups /= widen(scales)[:, None]
        levels += groups
        levels += spec.midpoint if spec.symmetric else zeros[:, None]
        levels.clip(0, spec.top, out=levels)
        codes.by_output[outputs] = levels.reshape(rows.shape)[:, : spec.inputs]
        grids.append((zeros.astype(np.uint8), scales))
    zeros, scales = (
        np.ascontiguousarray(np.concatenate(parts).reshape(spec.outputs, -1).T)
        for parts in zip(*grids, strict=True)
    )
    return codes.to(COLUMN_MAJOR, spec.bits), Grid(zeros, scales)


def _grid(groups: Array, spec: LayerSpec, gpu: Gpu | None) -> tuple[Array, Array]:
    """A zero point and a scale for each row of `groups`."""
    if spec.symmetric and spec.bits == 8:
        starts = np.arange(0, groups.size, spec.group_rows)
        peaks = np.maximum.reduceat(magnitudes(groups).view(np.int32).ravel(), starts).view(
            np.float32
        )
        return _covering_grid(-peaks, peaks, spec.top, spec)
    weights = contiguous(groups.T)
    low, high = group_ranges(weights, spec.group_rows)
    # A base of few bits may lie on a grid that its weights do not fill. Finding that grid again
    # leaves nearly every code as it was.
    spans = [spec.top] if spec.bits == 8 else range(spec.top + spec.symmetric, spec.midpoint, -1)
    grids = [_covering_grid(low, high, span, spec) for span in spans]
    zeros, scales = (np.stack(parts) for parts in zip(*grids, strict=True))
    candidates = np.stack([widen(scales), zeros, -zeros, spec.top - zeros])
    choices = encode(weights, spec.group_rows, candidates, gpu)[0]
    return chosen(zeros, choices)[0], chosen(scales, choices)[0]


def _covering_grid(low: Array, high: Array, span: int, spec: LayerSpec) -> tuple[Array, Array]:
    """Zero points and scales by which a group takes about `span` steps, with nothing clipped."""
    if spec.symmetric:
        zeros = np.full_like(low, spec.midpoint)
        wanted = np.maximum(high, -low) / (span - spec.midpoint)
    else:
        wanted = (high - low) / span
        zeros = np.rint(np.nan_to_num(-low / wanted)).clip(1, spec.top - 1)
    needed = np.maximum(-low / zeros, high / (spec.top - zeros))
    return zeros, rounded_up(np.maximum(wanted, needed), spec.scale_dtype)


def rounded_up(wanted: Array, dtype: str) -> Array:
    """The least positive scales that are no smaller."""
    wanted = wanted.clip(2.0**-126, Element.E4M3.largest if dtype == E4M3_DTYPE else None)
    stored = cast(wanted, dtype)
    bit_patterns(stored)[widen(stored) < wanted] += 1
    return stored


def on_float_levels(rows: Array, scales: Array, spec: LayerSpec) -> Array:
    """Weights [n, K], each moved to a neighbouring level under its scale of `scales` [n, G]."""
    by_weight = scales.repeat(spec.group_rows, axis=1)[:, : rows.shape[1]]
    levels = rows / by_weight
    fraction_bits, least_step = _FLOAT_STEPS[spec.element]
    binades = (bit_patterns(levels) & _EXPONENT).view(np.float32)
    steps = np.maximum(binades * 2.0**-fraction_bits, least_step)
    moved: Array = np.floor(levels / steps + chances(rows)) * steps * by_weight
    return moved
