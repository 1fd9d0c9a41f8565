"""Layers and norms whose size is far from that of the same module in other blocks."""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cache, partial
from statistics import median_low

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.commands.diff.likeness import sample_of
from qconvert.model.architectures import architecture_of
from qconvert.model.names import block_of, is_expert, is_outer, is_tower
from qconvert.support.findings import Finding, Findings
from qconvert.support.text import without_indices
from qconvert.verifier.parts import WEIGHT, Part
from qconvert.verifier.sides import Side

# Trained siblings are a few times apart, and the kinds of layer in a model some tens of times.
_FAR_FROM_SIBLINGS, _FAR_FROM_OTHERS, _FAR_FROM_ALL = 100, 30, 300
_SUSPECT = 30
_NORM = re.compile(r"(norm\w*|(^|\.)ln_\w+)\.weight$")


def outlier_findings(checkpoint: Checkpoint, peaks: Mapping[str, float]) -> Iterator[Finding]:
    """`peaks` has a typical scale for each layer, and the largest value for each tensor.

    Those cost nothing, and only pick suspects: a quantizer may give a blank row any scale.
    """
    model, findings = checkpoint.model, Findings()
    matrices = {name + WEIGHT: name for name in model.layers}
    matrices |= {name + WEIGHT: name + WEIGHT for name in model.dense_linears}
    by_name: dict[tuple[tuple[str, int] | None, str], list[str]] = {}
    for tensor, name in matrices.items():
        if peaks.get(name):
            spec = model.layers.get(name)
            encoding = (
                (spec.element.name, spec.bits) if spec else None
            )  # Scales compare within one.
            by_name.setdefault((encoding, without_indices(tensor)), []).append(tensor)
    kinds: dict[Hashable, list[list[str]]] = {}
    for (encoding, _), siblings in by_name.items():
        module = siblings[0].removesuffix(WEIGHT)
        if block_of(module) and not is_outer(module):
            kinds.setdefault((encoding, is_tower(module)), []).append(siblings)

    def peak(tensor: str) -> float:
        return peaks[matrices[tensor]]

    size_of = cache(partial(_root_mean_square, Side.of(checkpoint)))
    for alike in kinds.values():
        ranked = [sorted(siblings, key=peak) for siblings in alike]
        typical = sorted((each[(len(each) - 1) // 2] for each in ranked), key=peak)
        usual = typical[(len(typical) - 1) // 2]
        for siblings in ranked:
            low, high = siblings[(len(siblings) - 1) // 2], siblings[len(siblings) // 2]
            for tensor in siblings:
                module, own = tensor.removesuffix(WEIGHT), peak(tensor)
                if own > _SUSPECT * peak(usual):
                    if _is_outsized(size_of(tensor), size_of(low), size_of(usual)):
                        message = "the weights are hundreds of times larger than those of others"
                        findings.add("outsized-layer", message, module)
                elif own * _SUSPECT < peak(high) and not is_expert(module):  # Unused ones decay.
                    others = min(size_of(high), size_of(usual))
                    if 0 < size_of(tensor) * _FAR_FROM_ALL < others:
                        message = "the weights are hundreds of times smaller than those of others"
                        findings.add("faint-layer", message, module)
    return iter(findings)


def _is_outsized(own: float, sibling: float, usual: float) -> bool:
    is_apart = own > _FAR_FROM_SIBLINGS * sibling and own > _FAR_FROM_OTHERS * usual
    return usual > 0 and (is_apart or own > _FAR_FROM_ALL * usual)


def _root_mean_square(side: Side, tensor: str) -> float:
    """Of a sample's weights that are not 0, so that pruning does not change it."""
    with np.errstate(all="ignore"):
        weights = sample_of(Part(side, tensor).read()).astype(np.float64)
        return float(np.sqrt(np.square(weights).sum() / max(1, np.count_nonzero(weights))))


def zero_norm_findings(checkpoint: Checkpoint, peaks: Mapping[str, float]) -> Iterator[Finding]:
    """Some families multiply by 1 + weight, and there zeros are where training starts."""
    model = checkpoint.model
    architecture = architecture_of(model.resolved)
    kinds: dict[str, list[str]] = {}
    for name in peaks:
        if _NORM.search(name) and name in model.tensors:
            kinds.setdefault(without_indices(name), []).append(name)
    blank: list[str] = []
    for siblings in kinds.values():
        if architecture and not is_tower(siblings[0]):
            is_plain_gain = not architecture.norm_addend
        else:
            gains = [peaks[name] for name in siblings if peaks[name]]
            is_plain_gain = bool(gains) and median_low(gains) > 0.5
        blank += (name for name in siblings if is_plain_gain and not peaks[name])
    if blank:
        yield Finding(
            "zero-norm", "these norms have weights of 0, so their outputs are 0", tuple(blank)
        )
