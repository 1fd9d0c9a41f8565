"""Whether a layer's offsets are zero points in disguise."""

import numpy as np

from qconvert.model.facts import ZeroPoints
from qconvert.model.layer import Grid
from qconvert.model.offsets import exact_offsets, nearest_zeros
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import float_steps, widen

# In steps of the scale. MLX's own quantizer aims at whole zero points, and then rounds the scale.
# Offsets that were chosen freely, as in GGUF, are 0.29 off on average and are better encoded anew.
_USUAL_MISS, _LARGEST_MISS = 0.05, 1.0
_FLOAT32_STEPS = 2.0**24


def zero_points(spec: LayerSpec, grid: Grid, scale_dtypes: frozenset[str]) -> ZeroPoints | None:
    """None unless the offsets are whole zero points, or nearly. `scale_dtypes` hold every scale."""
    assert grid.offsets is not None
    if _are_midpoints(spec, grid):
        return ZeroPoints(whole=True, symmetric=True, zero_of_0=False, scale_dtypes=scale_dtypes)
    zeros = nearest_zeros(grid, spec)
    misses = np.abs(exact_offsets(zeros, grid.scales) - widen(grid.offsets))
    steps = np.abs(widen(grid.scales))
    if misses.mean() > _USUAL_MISS * steps.mean() or (misses > _LARGEST_MISS * steps).any():
        return None
    lowest, highest = int(zeros.min()), int(zeros.max())
    return ZeroPoints(
        whole=not misses.any(),
        symmetric=lowest == highest == spec.midpoint,
        zero_of_0=lowest == 0,
        scale_dtypes=scale_dtypes,
    )


def _are_midpoints(spec: LayerSpec, grid: Grid) -> bool:
    """A fast path for offsets that are all -midpoint * scale. A few outputs are tried first."""
    assert grid.offsets is not None
    for columns in (slice(8), slice(None)):
        products = widen(grid.scales[:, columns])
        products *= -spec.midpoint
        if not np.array_equal(products, widen(grid.offsets[:, columns])):
            return False
    return True


def sums_fit_float32(spec: LayerSpec, grid: Grid) -> bool:
    """Whether no code * scale + offset can round: each is a multiple of the finer last bit."""
    assert grid.offsets is not None
    if grid.scales.itemsize == 4:
        return False
    if spec.facts.zero_points and spec.facts.zero_points.whole:
        return True
    scales, offsets = np.abs(widen(grid.scales)), np.abs(widen(grid.offsets))
    finer = np.minimum(scales, offsets)
    room = finer * (float_steps(grid.scales.dtype)[0] / 2 * _FLOAT32_STEPS)
    return bool(((finer == 0) | (scales * spec.top + offsets <= room)).all())
