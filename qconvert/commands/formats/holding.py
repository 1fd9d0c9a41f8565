"""Which formats hold which weights exactly. That depends on the weights, not on their format."""

from dataclasses import replace

from qconvert.model.layer import PER_CHANNEL, LayerSpec
from qconvert.planner.search import Space, reachable
from qconvert.plugin.layout import Layout
from qconvert.reports import Holding

_USUAL = LayerSpec(4096, 4096, 4, 128, symmetric=True)
_ASYMMETRIC = replace(_USUAL, symmetric=False, zero_of_0=True)
_ONE_GROUP = replace(_ASYMMETRIC, group_size=PER_CHANNEL, coarsest_group=PER_CHANNEL)
# Each kind of layer, with how it differs from the first.
KINDS = {
    "sym": (_USUAL, "4-bit symmetric, group 128"),
    "asym": (_ASYMMETRIC, "asymmetric"),
    "g64": (replace(_USUAL, group_size=64), "group 64"),
    "channel": (_ONE_GROUP, "asymmetric, per channel"),
    "order": (replace(_USUAL, act_order=True), "act-order"),
    "3-bit": (replace(_ASYMMETRIC, bits=3), "3-bit asymmetric"),
    "8-bit": (replace(_USUAL, bits=8), "8-bit"),
    "2-level": (replace(_ASYMMETRIC, two_level=True, scale_dtype="float32"), "two-level scales"),
}


def holdings(layout: Layout) -> dict[str, Holding]:
    widths = {4, 8} if {4, 8} & set(layout.limits.bits) else set(layout.limits.bits)
    sizes = {128, *(layout.limits.group_sizes or ())}
    space = Space(tuple(sorted(widths)), tuple(sorted(sizes)))
    found: dict[str, Holding] = {}
    for kind, (spec, _) in KINDS.items():
        if not any(layout.objections(spec)):
            found[kind] = "yes"
        elif any(not any(layout.objections(path.end)) for path in reachable(spec, space)):
            found[kind] = "rewrite"
        else:
            found[kind] = "lossy"
    return found
