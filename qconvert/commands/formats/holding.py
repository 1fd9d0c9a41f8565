"""Which formats hold which weights exactly. That depends on the weights, not on their format."""

from dataclasses import replace

from qconvert.model.layer import PER_CHANNEL, LayerSpec, Ranges
from qconvert.model.schemes import SCHEMES
from qconvert.planner.goal import Goal
from qconvert.planner.routing import Blocked, route_layers
from qconvert.plugin.layout import Layout
from qconvert.reports import Holding

_USUAL = LayerSpec(4096, 4096, 4, 128, symmetric=True)
_ASYMMETRIC = replace(_USUAL, symmetric=False, zero_of_0=True)
_ONE_GROUP = replace(_ASYMMETRIC, group_size=PER_CHANNEL, coarsest_group=PER_CHANNEL)
# Each kind of layer, with how it differs from the first.
INTEGER_KINDS = {
    "sym": (_USUAL, "4-bit symmetric, group 128"),
    "asym": (_ASYMMETRIC, "asymmetric"),
    "g64": (replace(_USUAL, group_size=64), "group 64"),
    "channel": (_ONE_GROUP, "asymmetric, per channel"),
    "order": (replace(_USUAL, act_order=True), "act-order"),
    "3-bit": (replace(_ASYMMETRIC, bits=3), "3-bit asymmetric"),
    "8-bit": (replace(_USUAL, bits=8), "8-bit"),
    "2-level": (replace(_ASYMMETRIC, two_level=True, scale_dtype="float32"), "two-level scales"),
}
_MXFP4 = replace(SCHEMES["mxfp4"].spec(4096, 4096), ranges=Ranges(0))
FLOAT_KINDS = {
    "tensor": (SCHEMES["fp8-tensor"].spec(4096, 4096), "FP8 per tensor"),
    "rows": (SCHEMES["fp8-channel"].spec(4096, 4096), "FP8 per channel"),
    "block": (SCHEMES["fp8-block"].spec(4096, 4096), "FP8 in blocks"),
    "mxfp8": (SCHEMES["mxfp8"].spec(4096, 4096), "MXFP8"),
    "mxfp4": (_MXFP4, "MXFP4"),
    "nvfp4": (SCHEMES["nvfp4"].spec(4096, 4096), "NVFP4"),
}


def holdings(layout: Layout) -> dict[str, Holding]:
    """A format that is only read holds nothing that is converted."""
    kinds = INTEGER_KINDS | FLOAT_KINDS if layout.writable else {}
    return {kind: _holding(layout, spec) for kind, (spec, _) in kinds.items()}


def _holding(layout: Layout, spec: LayerSpec) -> Holding:
    if spec.global_scale:
        spec = replace(spec, global_scale=layout.limits.global_scale)
    goal = Goal(layout.name, (layout,))
    if not (layout.is_quantized and any(goal.objections(layout, spec, None))):
        return "yes"
    try:
        route_layers({"layer": (spec, None)}, layout, goal)
    except Blocked:
        return "lossy"
    return "rewrite"
