"""What a product could hide, or never sees, and is therefore compared directly."""

from dataclasses import replace

import numpy as np

from qconvert.errors import VerificationError
from qconvert.model.element import reciprocal
from qconvert.model.layer import Grid, Layer
from qconvert.model.offsets import exact_offsets, offsets_would_round
from qconvert.model.spec import LayerSpec
from qconvert.support.arrays import Array, bit_patterns, cast
from qconvert.verifier.probe import global_factor


def _numbers(grid: Grid) -> dict[str, tuple[Array | None, ...]]:
    factors = "a factor of the scales" if grid.global_scale is None else "the global scale"
    return {
        "a scale": (grid.scales,),
        "an offset": (grid.offsets, *grid.offset_factors),
        factors: grid.factors,
        "the input scale": (grid.input_scale,),
        "the input zero point": (grid.input_zero,),
    }


def require_grid(name: str, found: Grid, planned: Grid) -> None:
    for (words, ours), theirs in zip(
        _numbers(planned).items(), _numbers(found).values(), strict=True
    ):
        if len(ours) != len(theirs) or not all(map(_same_bits, ours, theirs)):
            raise VerificationError(f"{name}: {words} is not what was planned")
    differ = found.zeros != planned.zeros
    if np.count_nonzero(differ) and (planned.scales[differ] != 0).any():
        raise VerificationError(f"{name}: a zero point is not what was planned")


def same_grid(source: Layer, output: Layer) -> bool:
    """Whether equal codes would stand for equal weights."""
    source, output = source.flat, output.flat
    kinds = {(s.element, s.scale_dtype, s.global_scale) for s in (source.spec, output.spec)}
    return (
        len(kinds) == 1
        and np.array_equal(source.row_groups(), output.row_groups())
        and all(
            _same_bits(getattr(source.grid, f), getattr(output.grid, f))
            for f in ("scales", "offsets", "global_scale")
        )
        and np.array_equal(source.grid.zeros, output.grid.zeros)
    )


def require_carried_inputs(name: str, source: Layer, output: Layer) -> None:
    """An output's calibrated scale for its activations is the source's, or the reciprocal."""
    found, carried = output.grid.input_scale, source.grid.input_scale
    if found is None:
        return
    if carried is None or source.spec.activations is None or output.spec.activations is None:
        raise VerificationError(f"{name} has an input scale, and the source has none")
    if source.spec.activations.calibrated != output.spec.activations.calibrated:
        carried = reciprocal(carried)
    if float(found) != float(carried):
        raise VerificationError(
            f"{name}: the input scale is {float(found):.9g} where the source gives "
            f"{float(carried):.9g}"
        )
    if not _same_bits(output.grid.input_zero, source.grid.input_zero):
        raise VerificationError(f"{name}: the input zero point is not the source's")


def without_inversion(source: Layer, output: Layer) -> Layer:
    """The output with the source's global scale, if its own is that one's float32 reciprocal.

    NVFP4's writers store a divisor or a multiplier, and one rounding lies between the two.
    """
    ours, theirs = source.grid.global_scale, output.grid.global_scale
    if ours is None or source.spec.global_scale == output.spec.global_scale:
        return output
    if not _same_bits(theirs, reciprocal(ours)):
        return output
    spec = output.spec.but(factors=(*output.spec.factors[:-1], *source.spec.factors[-1:]))
    return Layer(
        spec, output.codes, replace(output.grid, factors=(*output.grid.factors[:-1], ours))
    )


def drift_of_inversion(source: Layer, output: Layer) -> float:
    """What that rounding multiplies every weight by: 1, or within 6e-8 of it."""
    restored = without_inversion(source, output)
    return 1.0 if restored is output else global_factor(output) / global_factor(restored)


def rounds_offsets(source: LayerSpec, output: LayerSpec) -> bool:
    """Whether the output's offsets are the source's -zero * scale, rounded once."""
    gains_offsets = output.offsets and not source.offsets and output.bits == source.bits
    return gains_offsets and offsets_would_round(source.flat, output.scale_dtype)


def in_like_terms(source: Layer, output: Layer) -> tuple[Layer, Layer]:
    """The two layers, restated so that the same weights decode to the same floats."""
    if rounds_offsets(source.spec, output.spec):
        source = source.flat
        offsets = cast(
            exact_offsets(source.grid.zeros, source.grid.scales), output.spec.scale_dtype
        )
        grid = replace(source.grid, zeros=source.spec.no_zeros(), offsets=offsets)
        return Layer(replace(source.spec, offsets=True), source.codes, grid), output
    return source, without_inversion(source, output)


def _same_bits(ours: Array | None, theirs: Array | None) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    return ours.dtype == theirs.dtype and np.array_equal(bit_patterns(ours), bit_patterns(theirs))
