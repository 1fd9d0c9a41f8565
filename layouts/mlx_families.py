"""What mlx-lm does with each family of models: its names for experts, and the config it reads."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

from qconvert.plugin import (
    Findings,
    InputError,
    Json,
    Model,
    Stacking,
    TensorInfo,
    TiedHead,
    View,
    as_dict,
    as_strings,
    is_head,
)

from .rows import FLOAT_DTYPES

# tests/engines/test_mlx.py holds the logits of each against transformers'.
TESTED = (
    *("llama", "mistral", "mixtral", "qwen2", "qwen2_moe", "qwen3", "qwen3_moe"),
    *("gemma2", "gemma3_text", "gpt_oss", "olmoe", "phi3"),
)
# In these too, mlx-lm 0.32 saves each tensor as it found it. In many others it renames some, splits
# or transposes them, or adds 1 to norms, and nothing in the folder says so.
_UNCHANGED = (
    *("cohere", "cohere2", "ernie4_5", "exaone", "exaone4", "gemma", "glm", "glm4", "glm4_moe"),
    *("granite", "helium", "hunyuan_v1_dense", "internlm2", "internlm3", "mimo", "minicpm3"),
    *("ministral3", "nemotron", "olmo2", "olmo3", "phi", "seed_oss", "smollm3", "stablelm"),
    "starcoder2",
)
_WITHOUT_WINDOWS = set(TESTED) - {"gemma3_text", "gpt_oss", "llama"}

# transformers' defaults, where mlx-lm has others or none. Gemma 3's are needed most: the text
# config of its larger models leaves out all that is a default.
_QWEN = {"rms_norm_eps": 1e-6, "rope_theta": 10000.0}
_QWEN_3 = _QWEN | {"max_position_embeddings": 32768}
_DEFAULTS: dict[str, Json] = {
    "llama": {"rms_norm_eps": 1e-6},
    "mistral": {"rms_norm_eps": 1e-6, "num_key_value_heads": 8},
    "qwen2": _QWEN | {"num_key_value_heads": 32},
    "qwen2_moe": _QWEN | {"num_key_value_heads": 16, "num_experts_per_tok": 4},
    "qwen3": _QWEN_3 | {"num_key_value_heads": 32, "head_dim": 128},
    "qwen3_moe": _QWEN_3
    | {"num_key_value_heads": 4, "num_experts_per_tok": 8, "norm_topk_prob": False}
    | {"decoder_sparse_step": 1, "mlp_only_layers": []},
    "gemma2": {"rms_norm_eps": 1e-6, "num_key_value_heads": 4}
    | {"head_dim": 256, "query_pre_attn_scalar": 256},
    "gemma3_text": {"hidden_size": 2304, "intermediate_size": 9216, "vocab_size": 262208}
    | {"num_attention_heads": 8, "num_key_value_heads": 4}
    | {"sliding_window": 4096, "max_position_embeddings": 131072},
    "olmoe": {"rms_norm_eps": 1e-5, "num_experts_per_tok": 8, "max_position_embeddings": 4096},
    "phi3": {"rms_norm_eps": 1e-5, "max_position_embeddings": 4096},
}

_SWITCH = Stacking(
    {part: f".{part}" for part in ("weight", "scales", "biases", "bias")},
    ("uint32", *FLOAT_DTYPES),
    parent="switch_mlp",
    fuses_gate_and_up=False,
    written_for=None,
)
_STACKINGS = {"gpt_oss": replace(_SWITCH, parent="experts")}
_MIXTRAL_PARTS = {"w1": "gate_proj", "w3": "up_proj", "w2": "down_proj"}
_EXPERT = re.compile(r"(?P<block>.*)\.experts\.\d+\.(?P<part>\w+)")


def _family(config: Json) -> str:
    return str(config.get("model_type"))


def _stacking(config: Json) -> Stacking:
    return _STACKINGS.get(_family(config), _SWITCH)


def path_of(layer: str, config: Json) -> str:
    """The name that mlx-lm has for a module. An expert goes by that of its stack."""
    return _path(layer, _stacking(config))


def possible_paths(layer: str) -> list[str]:
    return [_path(layer, stacking) for stacking in (_SWITCH, *_STACKINGS.values())]


def _path(layer: str, stacking: Stacking) -> str:
    if expert := _EXPERT.fullmatch(layer):
        part = _MIXTRAL_PARTS.get(expert["part"], expert["part"])
        return f"{expert['block']}.{stacking.parent}.{part}"
    return layer


def experts_within(stored: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
    views = _stacking(config).reading(stored, config)
    if _family(config) != "mixtral":
        return views
    usual_parts = {ours: theirs for theirs, ours in _MIXTRAL_PARTS.items()}
    return {_renamed(name, usual_parts): view for name, view in views.items()}


def stacks_of(logical: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
    parts = _MIXTRAL_PARTS if _family(config) == "mixtral" else {}
    names = {_renamed(name, parts): name for name in logical}
    views = _stacking(config).writing({new: logical[old] for new, old in names.items()}, config)
    return {names[name]: view for name, view in views.items()}


def _renamed(tensor: str, parts: Mapping[str, str]) -> str:
    if expert := _EXPERT.match(tensor):
        start, end = expert.span("part")
        return tensor[:start] + parts.get(expert["part"], expert["part"]) + tensor[end:]
    return tensor


def tied_head(config: Json) -> TiedHead | None:
    """mlx-lm builds a head in two families whatever the config says, and in Gemma 2 never."""
    family = _family(config)
    if family not in TESTED or not config.get("tie_word_embeddings", family.startswith("gemma")):
        return None
    return "stored" if family in ("gpt_oss", "qwen2_moe") else "left out"


def in_older_words(model: Model) -> Json:
    """The config, with what mlx-lm needs and transformers 5 spells otherwise or leaves out.

    mlx-lm passes over keys that it does not know, and then takes defaults of its own: a Llama saved
    by transformers 5 would load with a RoPE base of 10,000.
    """
    config, family = model.config, _family(model.config)
    added = _rope_keys(config)
    if family in TESTED:
        modules = (*model.layers, *model.dense_linears)
        added["tie_word_embeddings"] = not any(map(is_head, modules))
        heads, hidden = config.get("num_attention_heads"), config.get("hidden_size")
        if family.startswith("qwen") and "num_key_value_heads" in config:  # It may be null.
            added["num_key_value_heads"] = heads
        if family == "qwen3_moe" and type(heads) is type(hidden) is int and heads:
            added["head_dim"] = hidden // heads
    if family in ("qwen2_moe", "qwen3_moe", "olmoe"):
        added["num_experts"] = config.get("num_local_experts")
    kinds = as_strings(config.get("layer_types"))
    if family == "gemma3_text" and kinds:
        added["sliding_window_pattern"] = [*kinds, "full_attention"].index("full_attention") + 1
    missing = {key: value for key, value in added.items() if config.get(key) is None}
    config = config | {key: value for key, value in missing.items() if value is not None}
    return config | {k: v for k, v in _DEFAULTS.get(family, {}).items() if k not in config}


def _rope_keys(config: Json) -> Json:
    rope = as_dict(config.get("rope_parameters"))
    local = as_dict(rope.get("sliding_attention"))  # Gemma 3 has a set for each kind of layer.
    rope = dict(as_dict(rope.get("full_attention")) or rope)
    keys = {key: rope.pop(key, None) for key in ("rope_theta", "partial_rotary_factor")}
    if keys["partial_rotary_factor"] == 1:
        del keys["partial_rotary_factor"]
    keys["rope_local_base_freq"] = local.get("rope_theta")
    kind = rope.get("rope_type", rope.get("type"))
    if kind not in (None, "default"):
        keys["rope_scaling"] = rope | {"rope_type": kind, "type": kind}
    return keys


def add_caveats(model: Model, findings: Findings) -> None:
    if "model_type" in model.config and _family(model.config) not in TESTED:
        findings.add(
            "untested-family",
            f"mlx-lm was not tried with {_family(model.config):.60} models. The weights are right, "
            "but it may expect other names or config keys",
        )
    if _family(model.config) == "gemma3_text" and not _has_regular_windows(model):
        message = "mlx-lm repeats one pattern of sliding layers, so it will not follow layer_types"
        findings.add("window-ignored", message)
    window, longest = model.option("sliding_window"), model.option("max_position_embeddings")
    has_window = type(window) is int and window < (longest if type(longest) is int else math.inf)
    is_used = model.option("use_sliding_window") is not False
    if has_window and is_used and _family(model.config) in _WITHOUT_WINDOWS:
        message = f"mlx-lm ignores the sliding window, so results differ past {window:,} tokens"
        findings.add("window-ignored", message)


def _has_regular_windows(model: Model) -> bool:
    kinds = as_strings(model.config.get("layer_types"))
    period = in_older_words(model).get("sliding_window_pattern")
    full = [block + 1 for block, kind in enumerate(kinds) if kind == "full_attention"]
    if type(period) is not int or period < 1:
        return not kinds
    return full == list(range(period, len(kinds) + 1, period))


def require_usual_tensors(model: Model) -> None:
    if "model_type" in model.config and _family(model.config) not in (*TESTED, *_UNCHANGED):
        raise InputError(
            f"mlx-lm may have renamed or changed the tensors of this {_family(model.config):.60} "
            "model as it saved them, and qconvert does not know how to undo that. Convert from "
            "the checkpoint that it was made from."
        )
