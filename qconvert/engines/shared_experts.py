"""SGLang loads the shared expert of some families as one more of the routed ones."""

import re
from collections.abc import Iterable

from qconvert.engines.catalog import RuleFacts
from qconvert.model.model import Model

_EXPERT = re.compile(r"(.*)\.(?:(shared_experts?)|experts)(?:\.|$)")


def shared_expert_facts(model: Model, modules: Iterable[str]) -> RuleFacts:
    """One routed expert may stand for all identical ones."""
    shared: dict[str, set[object]] = {}
    routed: dict[str, set[object]] = {}
    for module in modules:
        if match := _EXPERT.match(module):
            spec = model.layers.get(module)
            setting = spec.but(symmetric=True).setting if spec else None
            (shared if match[2] else routed).setdefault(match[1], set()).add(setting)
    both = [shared[block] | routed[block] for block in shared.keys() & routed.keys()]
    differing = [settings for settings in both if len(settings) > 1]
    kind = "other-setting" if any(None not in each for each in differing) else "partly-dense"
    return {
        "shared_expert": kind if differing else "alike",
        "shared_expert_is_as_wide": _is_as_wide(model),
        "routed_experts": model.option("n_routed_experts"),
    }


def may_join_routed_experts(model: Model, module: str) -> bool:
    return ".shared_expert" in module and bool(_EXPERT.match(module)) and _is_as_wide(model)


def _is_as_wide(model: Model) -> bool:
    """Families without this key have shared experts of the routed ones' width."""
    width = model.option("shared_expert_intermediate_size")
    return width in (None, model.option("moe_intermediate_size"))
