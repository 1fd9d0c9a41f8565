"""Rotary position embeddings, in each spelling that configs have for them."""

import math
from contextlib import suppress

from qconvert.support.json_values import Json, as_dict

_OLDER_KEYS = ("rope_theta", "partial_rotary_factor")
ORIGINAL_CONTEXT = "original_max_position_embeddings"
_EXTENDING = ("llama3", "yarn", "longrope")
_REPEATS = ("type", "max_position_embeddings")  # Of what other keys say.
_ALL_LAYERS = ""


def resolve_rope(values: Json, habits: Json) -> None:
    """Gathers the older keys into `rope_parameters`, with transformers' precedence.

    `habits` are the model type's:
    - usual: its `rope_parameters` where a config has none, if those are more than a base
    - kinds: for all layers, or for each kind of layer, the defaults, the older key that gives each,
      and whether `rope_scaling` applies
    - renamed: types of RoPE that it takes for another
    """
    kinds = habits.get("kinds") or {_ALL_LAYERS: {}}
    stated = values.get("rope_parameters")
    # Each kind of layer then starts plain, which `rope_type` changes and the older `type` does not.
    plain = {"rope_type": "default"} if stated is None else {}
    stated = as_dict(habits.get("usual") if stated is None else stated)
    scaling = as_dict(values.get("rope_scaling"))
    if _ALL_LAYERS in kinds:
        # A `rope_scaling` replaces `rope_parameters` whole, with any base that those hold.
        stated = scaling or stated
        is_nested = bool(stated) and all(isinstance(inner, dict) for inner in stated.values())
        kinds, scaling = dict.fromkeys(stated, kinds[_ALL_LAYERS]) if is_nested else kinds, {}

    resolved, used = {}, {"rope_scaling"}
    for kind, habit in kinds.items():
        older = habit.get("keys", {key: key for key in _OLDER_KEYS})
        used.update(older.values())
        own = {key: values[name] for key, name in older.items() if values.get(name) is not None}
        own |= stated if kind == _ALL_LAYERS else as_dict(stated.get(kind))
        own |= plain | scaling if habit.get("scaled") else {}
        own = habit.get("defaults", {}) | own
        if own and values.get("partial_rotary_factor") is not None:
            own.setdefault("partial_rotary_factor", values["partial_rotary_factor"])
            used.add("partial_rotary_factor")
        if own:
            resolved[kind] = _completed(own, values, habits, is_alone=kind == _ALL_LAYERS)
    for key in used:
        values.pop(key, None)
    if resolved:
        values["rope_parameters"] = resolved.get(_ALL_LAYERS, resolved)


def _completed(rope: Json, values: Json, habits: Json, is_alone: bool) -> Json:
    kind = str(rope.get("rope_type", rope.get("type", "default")))
    rope = {key: value for key, value in rope.items() if key not in _REPEATS}
    rope["rope_type"] = habits.get("renamed", {}).get(kind, kind)
    if rope["rope_type"] in _EXTENDING:
        if is_alone and values.get(ORIGINAL_CONTEXT):
            rope[ORIGINAL_CONTEXT] = values[ORIGINAL_CONTEXT]
        rope.setdefault(ORIGINAL_CONTEXT, values.get("max_position_embeddings"))
    return rope


def yarn_gain(factor: float, mscale: float = 1) -> float:
    return 0.1 * mscale * math.log(factor) + 1 if factor > 1 else 1.0


def longrope_gain(factor: float, original_context: int) -> float:
    return math.sqrt(1 + math.log(factor) / math.log(original_context)) if factor > 1 else 1.0


def rope_meaning(rope: Json, context: object) -> Json:
    """With every default spelled out, and without what its type ignores."""
    rope = {key: value for key, value in rope.items() if value is not None and key != "finetuned"}
    if rope.get("partial_rotary_factor") == 1:
        del rope["partial_rotary_factor"]
    kind = rope.get("rope_type")
    if kind == "mrope" or (kind in ("linear", "yarn") and _is_plain_at_factor_1(rope)):
        kind = rope["rope_type"] = "default"
    if kind not in _EXTENDING:
        rope.pop(ORIGINAL_CONTEXT, None)
    if kind == "default":
        rope.pop("factor", None)
    with suppress(TypeError, ValueError, LookupError, ArithmeticError):  # It stays as it is.
        if kind in ("yarn", "longrope") and "factor" not in rope:
            rope["factor"] = context / rope[ORIGINAL_CONTEXT]
        if kind == "longrope":
            factor = rope.pop("factor")
            rope.setdefault("attention_factor", longrope_gain(factor, rope[ORIGINAL_CONTEXT]))
        if kind == "yarn":
            rope = {"beta_fast": 32, "beta_slow": 1, "truncate": True} | rope
            rope.setdefault("attention_factor", _yarn_attention_factor(rope))
    return rope


def _is_plain_at_factor_1(rope: Json) -> bool:
    return rope.get("factor") == 1 and "attention_factor" not in rope


def _yarn_attention_factor(rope: Json) -> float:
    factor, mscale, all_dims = rope["factor"], rope.get("mscale"), rope.get("mscale_all_dim")
    if mscale and all_dims:
        return yarn_gain(factor, mscale) / yarn_gain(factor, all_dims)
    return yarn_gain(factor)
