"""Which formats hold which weights exactly. That depends on the weights, not on their format."""

from dataclasses import replace

from qconvert.model.element import PER_CHANNEL, Factor
from qconvert.model.facts import Ranges
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.planner.goal import Goal
from qconvert.planner.routing import Blocked, Case, route_layers
from qconvert.plugin.model_format import ModelFormat
from qconvert.reports import Holding

_USUAL = LayerSpec(4096, 4096, 4, 128, symmetric=True)
_ASYMMETRIC = _USUAL.but(symmetric=False).with_facts(zero_of_0=True)
_ONE_GROUP = _ASYMMETRIC.but(group_size=PER_CHANNEL).with_facts(coarsest_group=PER_CHANNEL)
# Each kind of layer, with how it differs from the first.
INTEGER_KINDS = {
    "sym": (_USUAL, "4-bit symmetric, group 128"),
    "asym": (_ASYMMETRIC, "asymmetric"),
    "g64": (replace(_USUAL, group_size=64), "group 64"),
    "channel": (_ONE_GROUP, "asymmetric, per channel"),
    "order": (replace(_USUAL, act_order=True), "act-order"),
    "3-bit": (replace(_ASYMMETRIC, bits=3), "3-bit asymmetric"),
    "8-bit": (replace(_USUAL, bits=8), "8-bit"),
    "2-level": (
        _ASYMMETRIC.but(scale_dtype="uint8", factors=(Factor("float16"),)),
        "two-level scales",
    ),
}
_MXFP4 = SCHEMES["mxfp4"].spec(4096, 4096).with_facts(ranges=Ranges(0))
FLOAT_KINDS = {
    "tensor": (SCHEMES["fp8-tensor"].spec(4096, 4096), "FP8 per tensor"),
    "rows": (SCHEMES["fp8-channel"].spec(4096, 4096), "FP8 per channel"),
    "block": (SCHEMES["fp8-block"].spec(4096, 4096), "FP8 in blocks"),
    "mxfp8": (SCHEMES["mxfp8"].spec(4096, 4096), "MXFP8"),
    "mxfp4": (_MXFP4, "MXFP4"),
    "nvfp4": (SCHEMES["nvfp4"].spec(4096, 4096), "NVFP4"),
}


def holdings(format: ModelFormat) -> dict[str, Holding]:
    """A format that is only read holds nothing that is converted."""
    kinds = INTEGER_KINDS | FLOAT_KINDS if format.writable else {}
    return {kind: _holding(format, spec) for kind, (spec, _) in kinds.items()}


def _holding(format: ModelFormat, spec: LayerSpec) -> Holding:
    if spec.global_scale:
        spec = spec.but(factors=tuple(filter(None, [format.limits.global_scale])))
    goal = Goal(format.name, (format,))
    if not (
        format.is_quantized
        and any(goal.objections(format, spec if format.limits.factors else spec.flat, None))
    ):
        return "yes"
    try:
        route_layers({"layer": Case(spec)}, format, goal)
    except Blocked:
        return "lossy"
    return "rewrite"
