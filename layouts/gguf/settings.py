"""A model's settings as GGUF's keys, and back. Both raise Mismatch for what has no counterpart."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from qconvert.plugin import (
    ORIGINAL_CONTEXT,
    SLIDING,
    Array,
    Difference,
    Json,
    Mismatch,
    Settings,
    differences,
    listing,
    restated,
    shown,
)
from qconvert.plugin.container import Field, Fields

from . import rope
from .families import FAMILIES, family_of

ARCHITECTURE = "general.architecture"
EMBEDDING, HEAD, ROPE_DIVISORS = "token_embd.weight", "output.weight", "rope_freqs.weight"

_CONTEXT = "max_position_embeddings"
_KEYS = {
    "block_count": "num_hidden_layers",
    "context_length": _CONTEXT,
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.key_length": "head_dim",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
    "rope.freq_base": "rope_theta",
}
_FLOATS = ("rms_norm_eps", "rope_theta", "final_logit_softcapping")
_MOST_HEAD_DIM = 1 << 16
_ROPE_TYPES = ("default", "linear", "yarn", "llama3")
# Keys that some converters write, at the values that change nothing.
_USUAL_VALUES = {
    **dict.fromkeys(("expert_count", "expert_used_count", "expert_shared_feed_forward_length"), 0),
    **{"rope.scaling.yarn_beta_fast": 32, "rope.scaling.yarn_beta_slow": 1},
    **{"attention.causal": True, "attention.sliding_window_pattern": 6},
}
_UNUSED_KEYS = ("vocab_size", "rope.freq_base_swa", "rope.scaling.finetuned")
# Besides an architecture's own keys and the tokenizer's, llama.cpp computes with these.
_OTHER_SETTINGS = ("adapter.", "decision.", "prism.", "xielu.")
_GEMMA_27B_BLOCKS = 62  # llama.cpp knows that model, which scales attention otherwise, by these.


def positive(values: Mapping[str, Any], name: str) -> Any:
    value = values.get(name)
    is_float = name in _FLOATS or name.endswith("factor")
    kinds, limit = ((int, float), 1e38) if is_float else ((int,), 1 << 32)
    if not (isinstance(value, kinds) and not isinstance(value, bool) and 0 < value < limit):
        kind = "number" if is_float else "whole number"
        raise Mismatch(f"{name} is {value!s:.60}, where a positive {kind} was expected")
    return value


def _number(values: Mapping[str, Any], name: str) -> Field:
    is_float = name in _FLOATS or name.endswith("factor")
    return (np.float32 if is_float else np.uint32)(positive(values, name))


def header_fields(settings: Settings) -> dict[str, Field]:
    family, scaling = family_of(settings), settings.rope
    names = _KEYS | dict(family.keys) | {"attention.value_length": "head_dim"}
    if family.architecture == "llama":
        names |= {"vocab_size": "vocab_size", "rope.dimension_count": "head_dim"}
    if family.architecture == "gemma3" and settings["final_logit_softcapping"]:
        names["final_logit_softcapping"] = "final_logit_softcapping"
    values: Json = {name: settings.get(name) for name in (*names.values(), "vocab_size")}
    values |= {"head_dim": settings.head_dim, "rope_theta": scaling.get("rope_theta")}
    values["num_key_value_heads"] = values["num_key_value_heads"] or values["num_attention_heads"]
    keys = {key: _number(values, name) for key, name in names.items()}
    positive(values, "vocab_size")
    if values["head_dim"] % 2 or values["head_dim"] > _MOST_HEAD_DIM:
        raise Mismatch(f"head_dim is {values['head_dim']}, which rope cannot take")
    if family.architecture == "gemma3":
        keys["rope.freq_base_swa"] = _number(settings["rope_parameters"][SLIDING], "rope_theta")

    kind = scaling.get("rope_type")
    if kind not in _ROPE_TYPES:
        raise Mismatch(f"its rope type is {kind!s:.60}, and GGUF has {listing(_ROPE_TYPES)}")
    if kind in ("linear", "yarn"):
        keys |= {"rope.scaling.type": kind, "rope.scaling.factor": _number(scaling, "factor")}
    if kind == "yarn":
        keys["rope.scaling.original_context_length"] = _number(scaling, ORIGINAL_CONTEXT)
    own = {f"{family.architecture}.{key}": value for key, value in keys.items()}
    return {ARCHITECTURE: family.architecture, **own}


def llama3_scaling(settings: Settings) -> Json | None:
    """A header has no keys for it. `ROPE_DIVISORS` holds its result."""
    if settings.rope.get("rope_type") != "llama3":
        return None
    if (architecture := family_of(settings).architecture) != "llama":
        raise Mismatch(f"llama.cpp's {architecture} has no llama3 rope scaling")
    return {"rope_type": "llama3"} | {name: positive(settings.rope, name) for name in rope.SETTINGS}


def rope_divisors(settings: Settings) -> Array | None:
    if scaling := llama3_scaling(settings):
        theta = positive(settings.rope, "rope_theta")
        return rope.divisors(scaling, theta, (settings.head_dim or 0) // 2)
    return None


def unstated(settings: Settings) -> list[Difference]:
    """What llama.cpp would compute otherwise: all that does not come back from the header."""
    config = config_from(header_fields(settings), settings["vocab_size"])
    in_tensors = ["tie_word_embeddings"]
    if settings.model_type == "llama":
        in_tensors += ["attention_bias", "mlp_bias"]
    config |= {name: settings[name] for name in in_tensors}
    if scaling := llama3_scaling(settings):
        config["rope_scaling"] = scaling
    return differences(settings, Settings.of(config), known_only=True)


def require_stated(settings: Settings) -> None:
    for key, meant, built_in in unstated(settings):
        theirs = "none" if built_in is None else shown(built_in)
        raise Mismatch(f"{key} is {shown(meant)}, where llama.cpp has {theirs} built in")


def within_window(config: Json) -> Json:
    """llama.cpp lacks most families' sliding windows. Within one, attention is the same."""
    settings = Settings.of(config)
    with suppress(Mismatch):
        if settings.window and "sliding_window" in (found.key for found in unstated(settings)):
            return restated(config, {_CONTEXT: settings.window})
    return config


def _keys_in(fields: Fields) -> tuple[str, Json]:
    """A file's model type, and its architecture's keys as plain values."""
    architecture = fields.get(ARCHITECTURE)
    types = {family.architecture: name for name, family in reversed(FAMILIES.items())}
    if not isinstance(architecture, str) or architecture not in types:
        known = listing(sorted(types), "and")
        raise Mismatch(f"its architecture is {architecture!s:.60}, and only {known} are mapped")
    keys = {}
    for key, value in fields.items():
        if key.startswith(_OTHER_SETTINGS):
            raise Mismatch(f"{key:.60} changes what llama.cpp computes, and is not mapped")
        if key.startswith(f"{architecture}."):
            if not isinstance(value, str | np.generic):
                raise Mismatch(f"{key} is a list, where one value was expected")
            # A float32's shortest spelling is the one that its config had.
            plain = float(str(value)) if isinstance(value, np.floating) else np.array(value).item()
            keys[key.removeprefix(f"{architecture}.")] = plain
    return types[architecture], keys


def config_from(fields: Fields, vocab_size: int) -> Json:
    """All but what the tensors say. The defaults here are llama.cpp's."""
    model_type, keys = _keys_in(fields)
    family = FAMILIES[model_type]
    names = _KEYS | dict(family.keys)
    config: Json = {"architectures": [family.model_class], "model_type": model_type}
    config |= {name: keys.pop(key, None) for key, name in names.items()}
    config |= family.built_in | {"vocab_size": vocab_size}
    width = positive(config, "hidden_size") // positive(config, "num_attention_heads")
    usual = {"rope_theta": 1e4, "num_key_value_heads": config["num_attention_heads"]}
    config |= {name: value for name, value in usual.items() if config[name] is None}
    if config["head_dim"] is None:
        config["head_dim"] = width
    if model_type == "qwen2" and config["head_dim"] != width:
        raise Mismatch(f"head_dim is {config['head_dim']}, where llama.cpp has {width} built in")
    if model_type == "gemma3_text":
        is_27b = config["num_hidden_layers"] == _GEMMA_27B_BLOCKS
        config["query_pre_attn_scalar"] = width if is_27b else config["head_dim"]
        config["rope_local_base_freq"] = keys.get("rope.freq_base_swa", 1e4)
        config["final_logit_softcapping"] = keys.pop("final_logit_softcapping", None) or None
    kind = keys.pop("rope.scaling.type", "linear")
    factor = keys.pop("rope.scaling.factor", keys.pop("rope.scale_linear", 1))
    original = keys.pop("rope.scaling.original_context_length", config[_CONTEXT])
    if kind != "none" and factor not in (0, 1):
        config["rope_scaling"] = {"rope_type": kind, "factor": factor}
        if kind == "yarn":
            config["rope_scaling"][ORIGINAL_CONTEXT] = original

    for name in names.values():
        positive(config, name)
    header_fields(Settings.of(config))  # What could not be written is not read.
    implied = dict.fromkeys(("attention.value_length", "rope.dimension_count"), config["head_dim"])
    for key, value in keys.items():
        if key not in _UNUSED_KEYS and (_USUAL_VALUES | implied).get(key) != value:
            raise Mismatch(f"{family.architecture}.{key} is {value!s:.60}, which is not mapped")
    return config
