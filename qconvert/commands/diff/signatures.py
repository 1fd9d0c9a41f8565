"""Known faults, each told by a repair: undoing it leaves no more than quantization explains.

Repairs are tried on a sample of a layer's outputs, which counts only if it is about as far off as
the whole layer.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from qconvert.commands.diff.likeness import error_between, nearest, residual, sampled_outputs
from qconvert.model.element import Element
from qconvert.model.layer import Layer
from qconvert.model.names import last_part
from qconvert.packing.codes import Index
from qconvert.support.arrays import Array, cast, float_steps, numpy_dtype, widen
from qconvert.verifier.parameters import same_grid
from qconvert.verifier.parts import Matrix
from qconvert.verifier.probe import global_factor


class Signature(NamedTuple):
    code: str
    message: str


NOISE = Signature("quantization-noise", "plain quantization noise")
ROUNDING = Signature("rounding", "only the rounding of floats to 16 or 32 bits")
ZERO_POINTS = Signature(
    "zero-points-off-by-one", "the zero points are off by one, as when GPTQ v1 and v2 are confused"
)
G_IDX = Signature("wrong-g-idx", "a lost or wrong g_idx: inputs are in the wrong groups")
NIBBLES = Signature("nibble-order", "the wrong nibble order: each word's fields are permuted")
PERMUTED_SCALES = Signature("permuted-scales", "the scales are right, but permuted")
RECIPROCAL = Signature("reciprocal-scale", "a scale is stored as its reciprocal")
QK_ORDER = Signature(
    "qk-row-order", "q and k are in another row order, as RoPE's two conventions have them"
)
ROW_ORDER = Signature("row-order", "the outputs are in another order")
SIGNED = Signature(
    "signed-codes", "signed and unsigned codes are confused: each is half the range off"
)
HARMLESS = (NOISE.code, ROUNDING.code)

# Errors in steps of a grid. Rounding to the nearest gives 0.29, and GPTQ up to about 0.5.
_LEAST_NOISE, _MOST_NOISE = 0.1, 0.6
_GARBAGE = 0.7  # A relative error that no quantization gives.
_REPAIRED = 0.8  # What a repair must bring an error down to. A wrong one raises it.
_BFLOAT16_ROUNDING = 2.0**-8
_LEAST_CHANGED = 0.1  # Noise is everywhere, and damage is not.
_ROWS_TRIED = 512  # Of inputs; and of outputs, where it is two of the largest attention heads.
_QUERIES_AND_KEYS = ("q_proj", "k_proj", "qkv_proj", "wq", "wk", "query_key_value", "c_attn")


@dataclass(frozen=True)
class _Decoding:
    """Some outputs of a quantized layer in plain arrays, for repairs to alter."""

    levels: Array  # [K, S]
    groups: Array  # [K]
    zeros: Array  # [G, S], like the next two.
    scales: Array
    offsets: Array

    @classmethod
    def of(cls, layer: Layer, outputs: Index) -> "_Decoding":
        grid, scales = layer.flat.grid, layer.scales(outputs)
        return cls(
            levels=layer.levels(outputs),
            groups=layer.row_groups(),
            zeros=grid.zeros[:, outputs].astype(np.float32),
            scales=scales,
            offsets=0 * scales if grid.offsets is None else widen(grid.offsets[:, outputs]),
        )

    @cached_property
    def steps(self) -> Array:
        steps: Array = self.levels - self.zeros[self.groups]
        return steps

    def weights(self) -> Array:
        weights: Array = self.steps * self.scales[self.groups] + self.offsets[self.groups]
        return weights

    def with_fitted_scales(self, reference: Array) -> "_Decoding":
        members = (self.groups == np.arange(len(self.scales))[:, None]).astype(np.float32)
        products = members @ (self.steps * (reference - self.offsets[self.groups]))
        squares = members @ self.steps**2
        return replace(self, scales=np.where(squares > 0, products / squares, self.scales))

    def with_fitted_groups(self, reference: Array) -> "_Decoding":
        """Each input goes to the group with the least squared error, multiplied out."""
        levels, scales, shifts = self.levels, self.scales, self.offsets - self.zeros * self.scales
        errors = levels**2 @ (scales**2).T + 2 * levels @ (scales * shifts).T + (shifts**2).sum(1)
        errors -= 2 * ((reference * levels) @ scales.T + reference @ shifts.T)
        return replace(self, groups=errors.argmin(1))


@dataclass(frozen=True)
class _Case:
    """One side under suspicion, and the other taken as right."""

    right: Matrix
    suspect: Matrix
    outputs: Array
    reference: Array
    found: Array
    noise: float  # The most error that quantizing both could give.

    @cached_property
    def error(self) -> float:
        return error_between(self.reference, self.found)

    def is_repaired(self, weights: Array) -> bool:
        return self.explains(error_between(self.reference, weights), self.error)

    def explains(self, left: float, before: float) -> bool:
        """Of a repair that was tried on a part of the layer, which must itself have been wrong."""
        return left < _REPAIRED * min(before, self.error) and left <= self.noise


def diagnose(a: Matrix, b: Matrix, error: float) -> Signature | None:
    """`error` is that of the whole layer."""
    if error <= _BFLOAT16_ROUNDING and (_is_cast(a, b) or _is_cast(b, a)):
        return ROUNDING
    outputs = sampled_outputs(a.part.shape[1])
    ours, theirs = a.weights(outputs), b.weights(outputs)
    finer, coarser = sorted((_step(a, outputs, ours), _step(b, outputs, theirs)))
    noise = _noise(finer, coarser)
    case = _Case(a, b, outputs, ours, theirs, noise)
    if not min(error, 1) / 2 <= min(case.error, 1) <= 2 * error:
        return None
    is_everywhere = np.mean(ours != theirs) >= _LEAST_CHANGED
    if is_everywhere and _is_rounding(case, error):
        return ROUNDING

    reverse = _Case(b, a, outputs, theirs, ours, noise)
    suspects = [
        (each, layer, _Decoding.of(layer, outputs))
        for each in (case, reverse)
        if (layer := each.suspect.layer) and each.suspect.part.is_as_stored
    ]
    if any(_has_reciprocal(*suspect) for suspect in suspects):
        return RECIPROCAL
    if signature := _constant_factor(case):
        return signature
    for each, layer, decoding in suspects:
        if signature := _wrong_grid(each, layer, decoding):
            return signature
    for each, layer, decoding in suspects:
        fitted = decoding.with_fitted_scales(each.reference)
        # MLX rounds its scales after it has chosen the codes, which at 8 bits is half the noise.
        is_rounded = error_between(decoding.scales, fitted.scales) <= _BFLOAT16_ROUNDING
        if not is_rounded and each.is_repaired(fitted.weights()):
            return PERMUTED_SCALES if _has_permuted_scales(each, layer) else None
    if error > noise:
        return _reordered(case, suspects)

    if not is_everywhere or (a.layer and b.layer and same_grid(a.layer, b.layer)):
        return None
    # Weights that lie on the coarser grid already show only the finer one's noise.
    if _MOST_NOISE * finer < error < _LEAST_NOISE * coarser:
        return None
    return NOISE if a.layer or b.layer else None


def most_noise(a: Matrix, b: Matrix, outputs: Array) -> float:
    """The largest relative error that quantizing both could give these outputs."""
    return _noise(*(_step(side, outputs, side.weights(outputs)) for side in (a, b)))


def _noise(*steps: float) -> float:
    return min(_MOST_NOISE * math.hypot(*steps), _GARBAGE)


def _step(matrix: Matrix, outputs: Array, weights: Array) -> float:
    """The typical gap between the values that it can hold, relative to its weights."""
    layer = matrix.layer
    if layer is None:
        return float_steps(numpy_dtype(matrix.part.info.dtype))[0]
    if layer.spec.element == Element.E4M3:
        return 2.0**-3
    if not matrix.part.is_as_stored:
        outputs = sampled_outputs(layer.spec.outputs)
        weights = layer.weights(outputs)
    step, size = (np.square(v, dtype=np.float64).mean() for v in (layer.scales(outputs), weights))
    return math.sqrt(step / size) if size else 0


def _is_cast(exact: Matrix, rounded: Matrix) -> bool:
    """Whether a dense tensor is, throughout, the other's weights in its own dtype."""
    dtype = rounded.part.info.dtype
    return rounded.layer is None and all(
        np.array_equal(widen(cast(exact.weights(strip), dtype)), rounded.weights(strip))
        for strip in exact.strips()
    )


def _is_rounding(case: _Case, error: float) -> bool:
    """Of a quantized layer's scales, offsets or products."""
    if not (case.right.layer or case.suspect.layer) or error > _BFLOAT16_ROUNDING:
        return False
    worst = np.abs(case.found - case.reference).max()
    return bool(worst <= 2 * _BFLOAT16_ROUNDING * np.abs(case.reference).max())


def _has_reciprocal(case: _Case, layer: Layer, decoding: _Decoding) -> bool:
    overall = np.float32(global_factor(layer))
    choices = [1 / decoding.scales]
    if layer.spec.global_scale:
        choices.append(decoding.scales / overall / overall)
    return any(case.is_repaired(replace(decoding, scales=s).weights()) for s in choices)


def _constant_factor(case: _Case) -> Signature | None:
    ours, theirs = case.reference.astype(np.float64), case.found
    factor = (ours * theirs).sum() / (ours * ours).sum()
    if ours.size == 1 or not case.is_repaired(theirs / factor):
        return None
    left = error_between(ours, theirs / factor)
    if len(ours) > 1 and residual(ours, theirs) < _REPAIRED * left - _BFLOAT16_ROUNDING:
        return None  # The outputs have factors of their own.
    return Signature("constant-factor", f"B is A times a constant, {factor:.4g} for the first here")


def _wrong_grid(case: _Case, layer: Layer, decoding: _Decoding) -> Signature | None:
    if layer.spec.element.is_float:
        return None
    if layer.spec.element.is_integer and _has_other_signs(case, layer, decoding):
        return SIGNED
    for shift in (1, -1):
        # A zero point that left the codes' range has wrapped around.
        for zeros in (decoding.zeros + shift, (decoding.zeros + shift) % (layer.spec.top + 1)):
            if case.is_repaired(replace(decoding, zeros=zeros).weights()):
                return ZERO_POINTS
    if layer.spec.groups == 1:
        return None
    regrouped = decoding.with_fitted_groups(case.reference)
    if not case.is_repaired(regrouped.weights()):
        return None
    # If whole groups moved, it is their scales that are in the wrong places.
    moves = set(zip(decoding.groups.tolist(), regrouped.groups.tolist(), strict=True))
    return G_IDX if len(moves) > layer.spec.groups else PERMUTED_SCALES


def _has_other_signs(case: _Case, layer: Layer, decoding: _Decoding) -> bool:
    def flipped(values: Array) -> Array:
        result: Array = (values + layer.spec.midpoint) % (layer.spec.top + 1)
        return result

    # The fault makes the weights larger, and so the grid's steps seem smaller beside them.
    step = math.sqrt(np.square(decoding.scales).mean() / np.square(case.reference).mean())
    lenient = replace(case, noise=max(case.noise, _noise(step, case.noise)))
    levels, zeros = flipped(decoding.levels), flipped(decoding.zeros)
    repairs = (
        replace(decoding, levels=levels),
        replace(decoding, zeros=zeros),
        replace(decoding, levels=levels, zeros=zeros),
    )
    return any(lenient.is_repaired(repair.weights()) for repair in repairs)


def _has_permuted_scales(case: _Case, layer: Layer) -> bool:
    """On the whole layer, since a scale may have moved anywhere."""
    fitted = [
        _Decoding.of(layer, strip).with_fitted_scales(case.right.weights(strip)).scales
        for strip in case.suspect.strips()
    ]
    wanted, stored = np.hstack(fitted), layer.scales()
    left = error_between(np.sort(stored, axis=None), np.sort(wanted, axis=None))
    # A fit is as good as the noise that is left, averaged over a group.
    repaired = _Decoding.of(layer, case.outputs).with_fitted_scales(case.reference)
    tolerance = error_between(case.reference, repaired.weights()) / 3 + _BFLOAT16_ROUNDING / 8
    return left <= min(tolerance, error_between(stored, wanted) / 2)


def _reordered(case: _Case, suspects: list[tuple[_Case, Layer, _Decoding]]) -> Signature | None:
    for each, layer, decoding in suspects:
        top = slice(_ROWS_TRIED)
        corner = replace(decoding, levels=decoding.levels[top], groups=decoding.groups[top])
        before = error_between(each.reference[top], each.found[top])
        for other in _with_fields_permuted(corner, layer.spec.bits):
            if each.explains(error_between(each.reference[top], other.weights()), before):
                return NIBBLES
    if len(case.found) == 1:
        return None

    window = slice(min(_ROWS_TRIED, case.right.part.shape[1]))
    ours, theirs = case.right.weights(window).T, case.suspect.weights(window).T
    if _is_shuffle(case, ours, theirs[: max(len(theirs) // 2, _ROWS_TRIED // 2)]):
        is_rotated = last_part(case.right.part.module) in _QUERIES_AND_KEYS
        return QK_ORDER if is_rotated else ROW_ORDER
    # The inputs were sorted by a g_idx, and whatever feeds them was not.
    has_act_order = any(layer.spec.act_order for _, layer, _ in suspects)
    if has_act_order and _is_shuffle(case, case.reference, case.found[:_ROWS_TRIED]):
        return G_IDX
    return None


def _is_shuffle(case: _Case, rows: Array, found: Array) -> bool:
    picks = nearest(found, rows)
    is_spread = len(np.unique(picks)) > _REPAIRED * len(picks)
    before = error_between(rows[: len(found)], found)
    return is_spread and case.explains(error_between(rows[picks], found), before)


def _with_fields_permuted(decoding: _Decoding, bits: int) -> Iterator[_Decoding]:
    """In the orders that packers use, with words running along the inputs or the outputs."""
    if 32 % bits:
        return
    fields = np.arange(32 // bits)
    by_byte = fields.reshape(4, -1)
    interleaved = np.concatenate([fields[::2], fields[1::2]])  # AWQ's and ExLlama's.
    orders = (interleaved, np.argsort(interleaved), fields[::-1], by_byte[:, ::-1], by_byte[::-1])
    inputs, outputs = decoding.levels.shape
    for order in orders:
        rows, columns = (
            (np.arange(0, length, len(fields))[:, None] + order.reshape(-1)).reshape(-1)
            for length in (inputs, outputs)
        )
        if len(rows) == inputs:
            yield replace(decoding, levels=decoding.levels[rows])
        if len(columns) == outputs:
            levels, zeros = decoding.levels[:, columns], decoding.zeros[:, columns]
            yield replace(decoding, levels=levels)
            yield replace(decoding, levels=levels, zeros=zeros)
            yield replace(decoding, zeros=zeros)
