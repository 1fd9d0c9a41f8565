"""Between a zero point and an offset: (code - zero) * scale is code * scale - zero * scale."""

import numpy as np

from qconvert.model.layer import Grid
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import Array, widen


def nearest_zeros(grid: Grid, spec: LayerSpec) -> Array:
    """uint8 [G, N]: the code that comes closest to 0 in each group of a layer with offsets."""
    assert grid.offsets is not None
    scales = widen(grid.scales)
    with np.errstate(all="ignore"):
        quotients = np.divide(widen(grid.offsets), scales)
    np.negative(quotients, out=quotients)
    quotients[scales == 0] = spec.midpoint
    zeros: Array = np.rint(quotients, out=quotients).clip(0, spec.top).astype(np.uint8)
    return zeros


def exact_offsets(zeros: Array, scales: Array) -> Array:
    """-zero * scale, in a dtype that has room for it."""
    wide = scales.astype(np.float64) if scales.itemsize == 4 else widen(scales)
    wide *= zeros
    return np.negative(wide, out=wide)


def offsets_would_round(spec: LayerSpec, dtype: str) -> bool:
    """Whether `dtype`, which holds these scales, may lack the bits for one times its zero point.

    A group may be mirrored, which takes its zero point from z to top - z. Up to 3 bits, one of the
    two is 0 or a power of two. At 4 bits, one is a power of two times 7 or less, and float16 has
    those 3 bits more than bfloat16.
    """
    if spec.symmetric or spec.bits <= 3:
        return False
    holding = spec.scale_dtypes
    if dtype == "float32":
        return holding == {"float32"}
    return not (spec.bits == 4 and dtype == "float16" and "bfloat16" in holding)
