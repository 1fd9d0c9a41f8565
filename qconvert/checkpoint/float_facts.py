"""What the scales of a float layer say about the routes that are open to it."""

import math
from collections.abc import Mapping

import numpy as np

from qconvert.errors import DamagedError
from qconvert.model.element import BYTE_SCALE_DTYPES, E4M3_DTYPE, E8M0_DTYPE, Element
from qconvert.model.layer import Grid
from qconvert.model.schemes import scale_scope
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import FLOAT_DTYPES, Array, cast, widen

_FLOAT16_MAX = 65504
_LEAST_FACTOR = 2.0**-126
_FIRST_NORMAL_E4M3, _LAST_E4M3 = 0x08, 0x7E


def with_float_facts(spec: LayerSpec, grid: Grid, name: str) -> LayerSpec:
    scales = spec.for_each_block(grid.scales)
    values = _telling_values(scales, spec)
    if not np.isfinite(values).all():
        group, block = np.argwhere(~np.isfinite(widen(scales)))[0]
        raise _not_finite(name, f"the scale of group {group}, output {block * spec.block_columns}")
    largest = float(np.abs(values).max()) * spec.element.largest
    if spec.global_scale and grid.global_scale is not None:
        largest = float(spec.global_scale.apply(np.array(largest), grid.global_scale))
        is_binary, is_unit = math.frexp(grid.global_scale)[0] == 0.5, bool(grid.global_scale == 1)
        spec = spec.with_facts(binary_global=is_binary, unit_global=is_unit)

    dtypes = (*FLOAT_DTYPES, E8M0_DTYPE) if spec.element == Element.E4M3 else ()
    return spec.with_facts(
        exact_dtypes=frozenset(
            dtype
            for dtype in dtypes
            if dtype != spec.scale_dtype and np.array_equal(widen(cast(values, dtype)), values)
        ),
        large_scales=largest > _FLOAT16_MAX,
        huge_scales=largest > float(np.finfo(np.float32).max),
        negative_scales=bool(values.min() < 0),
        one_scale=bool(values.min() == values.max()),
        subnormal_scales=spec.scale_dtype == E4M3_DTYPE and _has_subnormals(scales, values),
    )


def _telling_values(scales: Array, spec: LayerSpec) -> Array:
    """As float32. One-byte scales are a tenth of a file, so their extremes stand for them all."""
    if spec.scale_dtype in BYTE_SCALE_DTYPES:
        codes = scales.view(np.uint8)
        ends = np.array([codes.min(), codes.max()])
        if spec.scale_dtype == E8M0_DTYPE or ends[1] <= _LAST_E4M3:  # Then bytes sort as values.
            return widen(ends.view(scales.dtype))
    return widen(scales)


def _has_subnormals(scales: Array, values: Array) -> bool:
    if values.min() >= Element.E4M3.levels[_FIRST_NORMAL_E4M3]:
        return False
    return bool(((scales.view(np.uint8) & 0x7F) - 1).min() < _FIRST_NORMAL_E4M3 - 1)


def require_usable_factors(grid: Grid, name: str) -> None:
    """Engines take reciprocals of these. An uncalibrated input scale is often 0 or infinite."""
    for what, factor in (("global scale", grid.global_scale), ("input scale", grid.input_scale)):
        if factor is not None and not _LEAST_FACTOR <= float(factor) <= 1 / _LEAST_FACTOR:
            raise DamagedError(
                f"{name}: its {what} is {float(factor):g}. The quantizer failed there, or never "
                "calibrated this layer; quantize the model again.",
                "non-finite",
            )


def are_plain_factors(spec: LayerSpec, numbers: Mapping[str, Array]) -> bool:
    """Whether the facts of the first of these global and input scales hold for them all."""
    for role in numbers.keys() - {"input_zero"}:
        values = numbers[role].astype(float)
        if not ((values >= _LEAST_FACTOR) & (values <= 1 / _LEAST_FACTOR)).all():
            return False
        if spec.global_scale and role == "global_scale":
            enlarges = spec.global_scale.apply(np.ones(len(values)), values) > 1
            if spec.scale_dtype != E4M3_DTYPE or (enlarges | (np.frexp(values)[0] == 0.5)).any():
                return False
    return True


def _not_finite(name: str, what: str) -> DamagedError:
    return DamagedError(
        f"{name}: {what} is NaN or infinite. The quantizer failed there; quantize the model again.",
        "non-finite",
    )


def overall_scale(spec: LayerSpec, grid: Grid) -> float | None:
    """The one number over a whole layer, of which engines keep one for all that they fuse."""
    if grid.global_scale is not None:
        return float(grid.global_scale)
    return float(grid.scales[0, 0]) if spec.scheme == "fp8-tensor" else None


def with_unequal_scales(
    layers: Mapping[str, LayerSpec], overall: Mapping[str, float]
) -> dict[str, LayerSpec]:
    values: dict[str, set[float]] = {}
    for name, value in overall.items():
        values.setdefault(scale_scope(name), set()).add(value)
    unequal = [name for name in overall if len(values[scale_scope(name)]) > 1]
    return {**layers, **{name: layers[name].with_facts(unequal_scales=True) for name in unequal}}
