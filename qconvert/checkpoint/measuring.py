"""Measures the facts about a layer, from its scales, zero points and offsets."""

import math
from collections.abc import Iterable

import numpy as np

from qconvert.checkpoint.float_facts import with_float_facts
from qconvert.checkpoint.offset_facts import sums_fit_float32, zero_points
from qconvert.errors import DamagedError
from qconvert.model.element import E8M0_DTYPE, PER_CHANNEL, Element
from qconvert.model.layer import Grid
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import (
    FLOAT_DTYPES,
    Array,
    bit_patterns,
    cast,
    dtype_name,
    from_bit_pattern,
    magnitudes,
)

_FLOAT16_MAX = 65504
_RESCUE_GROUPS = (128, 64, 32)
_RESCUE_ERROR = 0.008
_COLUMNS_SAMPLED = 64


def with_measured_facts(spec: LayerSpec, grid: Grid, name: str) -> LayerSpec:
    if spec.has_sub_scales:
        flat = with_measured_facts(spec.flat, grid.flat(spec), name)
        return spec.but(symmetric=flat.symmetric, facts=flat.facts)
    if spec.element.is_float:
        return with_float_facts(spec, grid, name)
    largest, has_negatives = _largest(grid.scales, name, "scale")
    narrow_dtypes = _narrow_dtypes(grid.scales, FLOAT_DTYPES[:2])
    largest_weight = largest * (spec.element.largest if spec.element.table else max(spec.top, 15))
    if grid.offsets is not None:
        largest_weight += _largest(grid.offsets, name, "offset")[0]
        spec = spec.but(symmetric=False).with_facts(
            zero_points=zero_points(spec, grid, narrow_dtypes)
        )
        spec = spec.with_facts(fits_float32=sums_fit_float32(spec, grid))
        narrow_dtypes = _narrow_dtypes(grid.offsets, narrow_dtypes)
    elif spec.element.is_integer:
        lowest, highest = int(grid.zeros.min()), int(grid.zeros.max())
        spec = spec.but(symmetric=lowest == highest == spec.midpoint).with_facts(
            zero_of_0=lowest == 0
        )
    if spec.act_order:
        spec = spec.with_facts(rescue_group=_rescue_group(spec, grid))
    return spec.with_facts(
        coarsest_group=_coarsest_group(spec, grid),
        exact_dtypes=narrow_dtypes - {spec.scale_dtype},
        large_scales=largest_weight > _FLOAT16_MAX,
        negative_scales=has_negatives,
    )


def facts_hold_for_each(spec: LayerSpec, wide: Grid, count: int) -> bool:
    """Whether no layer has a better fact than its whole run, such as scales that float16 holds.

    Samples of each one's scales show that, for all but unusual layers.
    """
    if spec.offsets or (spec.groups > 1 and spec.facts.coarsest_group):
        return False
    by_layer = wide.scales[:2].reshape(min(2, spec.groups), count, -1)
    samples = by_layer[:, :, :: spec.block_columns][:, :, :_COLUMNS_SAMPLED].astype(np.float32)
    lacks = [samples != samples[0] if spec.groups > 1 else samples != samples[:, :, :1]]
    for dtype in () if spec.element == Element.E2M1 else ("float16", "bfloat16", E8M0_DTYPE):
        if dtype not in spec.scale_dtypes and (spec.element.is_float or dtype != E8M0_DTYPE):
            lacks.append(_would_round(samples, dtype))
    if spec.element.is_integer and not spec.symmetric:
        lacks.append(wide.zeros[:2].reshape(by_layer.shape) != spec.midpoint)
    return all(found.any(axis=(0, 2)).all() for found in lacks)


def _largest(floats: Array, name: str, what: str) -> tuple[float, bool]:
    """The largest size, and whether any is negative."""
    highest = from_bit_pattern(bit_patterns(floats).max(), floats.dtype)
    if 0 < highest < math.inf:  # A sign bit would have made a higher pattern, so one pass did.
        return highest, False
    sizes = magnitudes(floats)
    largest = from_bit_pattern(sizes.max(), floats.dtype)
    if not math.isfinite(largest):
        group, output = np.unravel_index(sizes.argmax(), sizes.shape)
        raise DamagedError(
            f"{name}: the {what} of group {group}, output {output} is {largest}. The quantizer "
            "failed there; quantize the model again.",
            "non-finite",
        )
    return largest, bool(bit_patterns(floats).max() != sizes.max())


def _narrow_dtypes(floats: Array, candidates: Iterable[str]) -> frozenset[str]:
    return frozenset(d for d in candidates if d == dtype_name(floats) or _survive(floats, d))


def _would_round(values: Array, dtype: str) -> Array:
    """Which of these float32 values another dtype does not hold."""
    if dtype == "bfloat16":  # It is the upper half of a float32.
        return (bit_patterns(values) & 0xFFFF).astype(bool)
    differs: Array = cast(values, dtype).astype(np.float32) != values
    return differs


def _survive(scales: Array, dtype: str) -> bool:
    parts = scales[0, :16], scales  # The first few settle most layers.
    return not any(_would_round(part.astype(np.float32), dtype).any() for part in parts)


def _coarsest_group(spec: LayerSpec, grid: Grid) -> int | None:
    scales = bit_patterns(grid.scales)
    if spec.groups == 1:
        return PER_CHANNEL
    if spec.act_order or scales[0].tobytes() != scales[1].tobytes():
        return None
    zeros = grid.zeros if grid.offsets is None else bit_patterns(grid.offsets)
    changes = ((scales[1:] != scales[:-1]) | (zeros[1:] != zeros[:-1])).any(axis=1)
    run = int(np.gcd.reduce(np.flatnonzero(changes) + 1))
    return PER_CHANNEL if run == 0 else run * spec.group_size if run > 1 else None


def _rescue_group(spec: LayerSpec, grid: Grid) -> int:
    """The largest in-order group whose 8-bit error should stay small, judged from the scales.

    A group's scale shows its largest weight. Where that is far above the channel's usual, it is
    taken for a lone outlier, which is the worse case: it coarsens a new group and adds no bulk.
    """
    assert grid.g_idx is not None
    scales = np.abs(grid.scales[:, :: max(1, spec.outputs // _COLUMNS_SAMPLED)].astype(np.float64))
    bulk = np.minimum(scales, np.median(scales, axis=0))[grid.g_idx]
    weights = bulk * np.abs(np.random.default_rng(0).normal(0, 0.37, bulk.shape)).clip(max=1)
    groups, first_rows = np.unique(grid.g_idx, return_index=True)
    weights[first_rows] = scales[groups]
    for size in _RESCUE_GROUPS:
        steps = np.maximum.reduceat(weights, np.arange(0, spec.inputs, size)) / 127.5
        if np.mean(steps**2) / 12 <= _RESCUE_ERROR**2 * np.mean(weights**2):
            return size
    return _RESCUE_GROUPS[-1]
