"""Llama 3's rope scaling, which GGUF keeps as its result: a divisor for each frequency."""

import math
from collections.abc import Iterator

import numpy as np

from qconvert.plugin import Array, Json

# Converters work in float32, and a ramp magnifies that by the factor.
_TOLERANCE = 1e-4
SETTINGS = ("factor", "low_freq_factor", "high_freq_factor", "original_max_position_embeddings")
DIVISORS = "rope_freqs.weight"
LONG_AND_SHORT = {
    f"{length}_factor": f"rope_factors_{length}.weight" for length in ("long", "short")
}
CONSTANTS = (DIVISORS, *LONG_AND_SHORT.values())  # Tensors that stand for settings.


def _wavelengths(theta: float, count: int) -> Array:
    return 2 * math.pi * theta ** (np.arange(count) / count)


def divisors(scaling: Json, theta: float, count: int) -> Array:
    """Short waves keep their frequency, long ones lose `factor`, and a ramp joins the two."""
    factor, low, high, context = (scaling[name] for name in SETTINGS)
    turns = context / _wavelengths(theta, count)
    ramp = (turns >= high) * 1.0 if high == low else ((turns - low) / (high - low)).clip(0, 1)
    result: Array = (1 / ((1 - ramp) / factor + ramp)).astype(np.float32)
    return result


def are_alike(ours: Array, theirs: Array) -> bool:
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=_TOLERANCE, atol=0)


def recover_scaling(stored: Array, theta: float) -> Json | None:
    """Settings that give these divisors. Only ratios count, so `low_freq_factor` is taken as 1."""
    factor = float(str(stored[-1]))
    for high, context in _guesses(stored.astype(np.float64), theta):
        scaling = {"rope_type": "llama3"} | dict(
            zip(SETTINGS, (factor, 1.0, high, context), strict=True)
        )
        if are_alike(divisors(scaling, theta, len(stored)), stored):
            return scaling
    return None


def _guesses(stored: Array, theta: float) -> Iterator[tuple[float, int]]:
    """Meta's own, other powers of two, and then the line through the ramp."""
    if not (np.isfinite(stored).all() and stored.min() >= 1):
        return
    yield from ((4.0, 1 << power) for power in (13, *range(4, 21)))
    on_ramp = (stored > 1) & (stored < stored[-1])
    if on_ramp.sum() >= 2:
        ramp = (1 / stored[on_ramp] - 1 / stored[-1]) / (1 - 1 / stored[-1])
        frequencies = 1 / _wavelengths(theta, len(stored))[on_ramp]
        slope = (ramp[0] - ramp[-1]) / (frequencies[0] - frequencies[-1])
        drop = slope * frequencies[-1] - ramp[-1]
        if drop > 0 and math.isfinite(slope / drop):
            yield round(float(1 + 1 / drop), 4), round(slope / drop)
