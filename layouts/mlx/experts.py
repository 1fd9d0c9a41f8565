"""mlx-lm's names for experts, which it keeps in stacks."""

import re
from collections.abc import Mapping
from dataclasses import replace

from qconvert.plugin import FLOAT_DTYPES, Json, Stacking, TensorInfo, View

from .wrappers import ONLY_WRAPPED, PREFIX

_SWITCH = Stacking(
    {part: f".{part}" for part in ("weight", "scales", "biases", "bias")},
    ("uint32", *FLOAT_DTYPES),
    parent="switch_mlp",
    fuses_gate_and_up=False,
    written_for=None,
)
_STACKINGS = {
    "gpt_oss": replace(_SWITCH, parent="experts"),
    "gemma4_text": replace(_SWITCH, parent="experts.switch_glu"),
}
_NUMBERED_PARTS = ("mixtral", "minimax_m2")
_MIXTRAL_PARTS = {"w1": "gate_proj", "w3": "up_proj", "w2": "down_proj"}
_EXPERT = re.compile(r"(?P<block>.*)\.experts\.\d+\.(?P<part>\w+)")


def _family(config: Json) -> str:
    return str(config.get("model_type"))


def _stacking(config: Json) -> Stacking:
    return _STACKINGS.get(_family(config), _SWITCH)


def path_of(layer: str, config: Json) -> str:
    """The name that mlx-lm has for a module. An expert goes by that of its stack."""
    return PREFIX * (_family(config) in ONLY_WRAPPED) + _path(layer, _stacking(config))


def possible_paths(layer: str) -> list[str]:
    paths = dict.fromkeys(_path(layer, stacking) for stacking in (_SWITCH, *_STACKINGS.values()))
    return [prefix + path for prefix in ("", PREFIX) for path in paths]


def _path(layer: str, stacking: Stacking) -> str:
    if expert := _EXPERT.fullmatch(layer):
        part = _MIXTRAL_PARTS.get(expert["part"], expert["part"])
        return f"{expert['block']}.{stacking.parent}.{part}"
    return layer


def experts_within(stored: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
    views = _stacking(config).reading(stored, config)
    if _family(config) not in _NUMBERED_PARTS:
        return views
    usual_parts = {ours: theirs for theirs, ours in _MIXTRAL_PARTS.items()}
    return {_renamed(name, usual_parts): view for name, view in views.items()}


def stacks_of(logical: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
    parts = _MIXTRAL_PARTS if _family(config) in _NUMBERED_PARTS else {}
    names = {_renamed(name, parts): name for name in logical}
    views = _stacking(config).writing({new: logical[old] for new, old in names.items()}, config)
    return {names[name]: view for name, view in views.items()}


def _renamed(tensor: str, parts: Mapping[str, str]) -> str:
    if expert := _EXPERT.match(tensor):
        start, end = expert.span("part")
        return tensor[:start] + parts.get(expert["part"], expert["part"]) + tensor[end:]
    return tensor
