"""Gemma's two kinds of attention layer, each with its own RoPE."""

from typing import Any

import numpy as np

from qconvert.plugin import (
    FULL,
    SLIDING,
    Array,
    Json,
    Mismatch,
    Settings,
    as_dict,
    as_strings,
    full_attention_sizes,
)

from .. import rope
from ..keys import Special, Stated, count, positive

_CAP, _PATTERN = "final_logit_softcapping", "attention.sliding_window_pattern"
_KV_HEADS, _WIDTH = "attention.head_count_kv", "feed_forward_length"
_BLOCKS_OF_27B = 62  # llama.cpp knows that Gemma 3, which scales attention otherwise, by these.
# By the number of blocks in Google's four sizes.
_MENDED_BY_OLLAMA: dict[int, Json] = {
    26: {_CAP: 0},
    **{n: {"rope.scaling.factor": 8.0} for n in (34, 48, 62)},
}
_NO_ROTATION = 1e30  # A divisor that takes a frequency to nothing.
_EXPERTS = {
    "expert_count": "num_experts",
    "expert_used_count": "top_k_experts",
    "expert_feed_forward_length": "moe_intermediate_size",
}
_COUNTS = {
    "attention.shared_kv_layers": "num_kv_shared_layers",
    "embedding_length_per_layer_input": "hidden_size_per_layer_input",
}


def _common_keys(settings: Settings) -> Json:
    local = as_dict(as_dict(settings["rope_parameters"]).get(SLIDING))
    cap = {_CAP: positive(settings, _CAP)} if settings[_CAP] else {}
    return {"rope.freq_base_swa": positive(local, "rope_theta"), **cap}


class Gemma3(Special):
    def keys(self, settings: Settings) -> Json:
        return _common_keys(settings)

    def prepare(self, stated: Stated, config: Json) -> None:
        """Ollama's converter names the bases otherwise, and its engine mends some keys."""
        keys, layers = stated.keys, config["num_hidden_layers"]
        if "rope.local.freq_base" not in keys:
            return
        keys["rope.freq_base_swa"] = keys.pop("rope.local.freq_base")
        stated.implies("rope.global.freq_base", keys.setdefault("rope.freq_base", 1e6))
        if count(keys, "attention.sliding_window") < count(keys, "context_length"):
            keys |= _MENDED_BY_OLLAMA.get(layers, {})

    def read(self, stated: Stated, config: Json) -> None:
        layers, width = config["num_hidden_layers"], config["head_dim"]
        if layers == _BLOCKS_OF_27B:
            width = config["hidden_size"] // config["num_attention_heads"]
        config |= {"sliding_window_pattern": 6, "query_pre_attn_scalar": width}
        config["rope_local_base_freq"] = stated.keys.pop("rope.freq_base_swa", 1e4)
        config[_CAP] = stated.keys.pop(_CAP, None) or None
        is_list = isinstance(stated.keys.get(_PATTERN), list)  # As Ollama writes it.
        stated.implies(_PATTERN, [layer % 6 < 5 for layer in range(layers)] if is_list else 6)


def _by_layer(stated: Stated, key: str, layers: int) -> list[Any]:
    values = stated.keys.get(key)
    values = values if isinstance(values, list) else [values] * layers
    if len(values) != layers:
        raise Mismatch(f"{stated.architecture}.{key} is not a list of {layers} values")
    return values


class Gemma4(Special):
    def keys(self, settings: Settings) -> Json:
        slides = [kind == SLIDING for kind in as_strings(settings["layer_types"])]
        keys = _common_keys(settings) | {k: count(settings, name) for k, name in _COUNTS.items()}
        own = len(slides) - keys["attention.shared_kv_layers"]
        if own < 1 or slides[-1] or (own < len(slides) and slides[:own][-2:] != [True, False]):
            raise Mismatch("its layer_types do not end as llama.cpp expects, on full attention")
        head, kv_heads = full_attention_sizes(settings)
        for name in ("attention.key_length", "attention.value_length", "rope.dimension_count"):
            keys |= {name: head, f"{name}_swa": settings.head_dim}
        if kv_heads != settings["num_key_value_heads"]:
            keys[_KV_HEADS] = [settings["num_key_value_heads"] if s else kv_heads for s in slides]
        if settings["use_double_wide_mlp"]:
            width = min(settings["intermediate_size"], 1 << 29)
            keys[_WIDTH] = [width * (1 + (layer >= own)) for layer in range(len(slides))]
        if settings["enable_moe_block"]:
            keys |= {key: positive(settings, name) for key, name in _EXPERTS.items()}
        return keys | {_PATTERN: slides}

    def constants(self, settings: Settings) -> dict[str, Array]:
        head = full_attention_sizes(settings)[0]
        share = positive({"partial_rotary_factor": 1} | settings.rope, "partial_rotary_factor")
        is_turned = np.arange(head // 2) < min(share, 1) * head // 2
        return {rope.DIVISORS: np.where(is_turned, 1, _NO_ROTATION).astype(np.float32)}

    def prepare(self, stated: Stated, config: Json) -> None:
        """Leaves the keys of the sliding layers in the usual places."""
        keys, layers = stated.keys, config["num_hidden_layers"]
        slides = [bool(value) for value in _by_layer(stated, _PATTERN, layers)]
        config["layer_types"] = [SLIDING if is_so else FULL for is_so in slides]
        config |= {name: keys.pop(key, 0) for key, name in _COUNTS.items()}
        own = layers - count(config, "num_kv_shared_layers")
        config["global_head_dim"] = head = positive(keys, "attention.key_length")
        for name in ("attention.value_length", "rope.dimension_count"):
            stated.implies(name, head)
            stated.implies(f"{name}_swa", keys.get("attention.key_length_swa"))
        keys["attention.key_length"] = keys.pop("attention.key_length_swa", None)

        heads, widths = (_by_layer(stated, key, layers) for key in (_KV_HEADS, _WIDTH))
        if heads != [heads[0] if is_so else heads[-1] for is_so in slides]:
            raise Mismatch(f"gemma4.{_KV_HEADS} is {heads!s:.60}, which is not mapped")
        keys |= {_KV_HEADS: heads[0], _WIDTH: widths[0]}
        config["num_global_key_value_heads"] = heads[-1] if heads[-1] != heads[0] else None
        config["use_double_wide_mlp"] = own < layers and widths[-1] != widths[0]
        del keys[_PATTERN]

    def read(self, stated: Stated, config: Json) -> None:
        config |= {name: stated.keys.pop(key, None) or None for key, name in _EXPERTS.items()}
        config["enable_moe_block"] = bool(config["num_experts"])
        config[_CAP] = stated.keys.pop(_CAP, None) or None
        divisors, pairs = stated.constant(rope.DIVISORS), config["global_head_dim"] // 2
        turned = 0 if divisors is None else int((divisors == 1).sum())
        if divisors is None or divisors.shape != (pairs,) or (divisors[turned:] < 1e29).any():
            raise Mismatch(f"{rope.DIVISORS} does not give a proportional RoPE")
        full = {"rope_theta": config.pop("rope_theta"), "partial_rotary_factor": turned / pairs}
        local = {"rope_theta": stated.keys.pop("rope.freq_base_swa", 1e4)}
        if "rope_scaling" in config:
            raise Mismatch("llama.cpp's gemma4 is not mapped with rope scaling")
        config["rope_parameters"] = {
            FULL: {"rope_type": "proportional", **full},
            SLIDING: {"rope_type": "default", **local},
        }
