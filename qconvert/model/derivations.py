"""The ways in which transformers' config classes derive one setting from others.

Each gives the new value of its key, and they apply in this order. Which ones a model type uses is
not typed in: scripts/survey_configs.py finds out by trying each against transformers.
"""

from collections.abc import Callable, Mapping
from typing import Any

FULL, SLIDING, LINEAR = "full_attention", "sliding_attention", "linear_attention"
_MOST_LAYERS = 10_000

Values = Mapping[str, Any]
Derive = Callable[[Values], Any]


def layer_count(values: Values) -> int:
    count = values.get("num_hidden_layers")
    return count if type(count) is int and count <= _MOST_LAYERS else 0


def _unless_stated(key: str, derive: Derive) -> tuple[str, Derive]:
    return key, lambda values: derive(values) if values.get(key) is None else values[key]


def _by_layer(key: str, kind_of: Callable[[Values, int], Any]) -> tuple[str, Derive]:
    return _unless_stated(key, lambda v: [kind_of(v, layer) for layer in range(layer_count(v))])


def _sliding_where(slides: Callable[[Values, int], Any]) -> tuple[str, Derive]:
    return _by_layer("layer_types", lambda v, layer: SLIDING if slides(v, layer) else FULL)


def _head_size(values: Values) -> Any:
    return values["hidden_size"] // values["num_attention_heads"]


def _latent_head_size(values: Values) -> Any:
    return values["qk_nope_head_dim"] + values["qk_rope_head_dim"]


def _falcon_kv_heads(values: Values) -> Any:
    is_grouped = values.get("new_decoder_architecture") or not values["multi_query"]
    return values.get("num_kv_heads", values["num_attention_heads"]) if is_grouped else 1


def _window_if_switched_on(otherwise: int | None) -> tuple[str, Derive]:
    return "sliding_window", lambda v: v["sliding_window"] if v["use_sliding_window"] else otherwise


def _llama_4_layer(values: Values, layer: int) -> str:
    is_chunked = values["no_rope_layers"][layer] and values["attention_chunk_size"] is not None
    return "chunked_attention" if is_chunked else FULL


def _no_rope_layers(values: Values) -> Any:
    interval, layers = values["no_rope_layer_interval"], range(layer_count(values))
    return values["no_rope_layers"] or [int((layer + 1) % interval != 0) for layer in layers]


DERIVATIONS: dict[str, tuple[str, Derive]] = {
    "a kv head for each head": _unless_stated(
        "num_key_value_heads", lambda v: v["num_attention_heads"]
    ),
    "falcon's kv heads": _unless_stated("num_kv_heads", lambda v: v["num_attention_heads"]),
    "multi-query": ("num_key_value_heads", _falcon_kv_heads),
    "head size": _unless_stated("head_dim", _head_size),
    "fixed head size": ("head_dim", _head_size),
    "rotated head size": ("head_dim", lambda v: v["qk_rope_head_dim"]),
    "latent head size": ("head_dim", _latent_head_size),
    "latent query size": ("qk_head_dim", _latent_head_size),
    "value head size": _unless_stated("v_head_dim", _head_size),
    "fourfold mlp": _unless_stated("ffn_hidden_size", lambda v: 4 * v["hidden_size"]),
    "unprojected embedding": _unless_stated("word_embed_proj_dim", lambda v: v["hidden_size"]),
    "experts to the last layer": (
        "moe_layer_end_index",
        lambda v: (
            layer_count(v) - 1 if v["moe_layer_end_index"] == -1 else v["moe_layer_end_index"]
        ),
    ),
    "interleaved experts": _unless_stated(
        "moe_layers",
        lambda v: list(
            range(
                v["interleave_moe_layer_step"] - 1, layer_count(v), v["interleave_moe_layer_step"]
            )
        ),
    ),
    "dense layers first": _by_layer(
        "mlp_layer_types", lambda v, n: "dense" if n < v["first_k_dense_replace"] else "sparse"
    ),
    "one dense layer first": _by_layer("mlp_layer_types", lambda _, n: "sparse" if n else "dense"),
    "gelu means its tanh form": (
        "hidden_act",
        lambda v: "gelu_pytorch_tanh" if v["hidden_act"] == "gelu" else v["hidden_act"],
    ),
    "rotary_dim": _unless_stated(
        "partial_rotary_factor", lambda v: v["rotary_dim"] / v["head_dim"]
    ),
    "layers without rope": ("no_rope_layers", _no_rope_layers),
    "window switch": _window_if_switched_on(otherwise=None),
    "window switch, off as 0": _window_if_switched_on(otherwise=0),
    "all layers slide": _sliding_where(lambda v, _: v["sliding_window"] is not None),
    "window pattern": _sliding_where(lambda v, n: (n + 1) % v["sliding_window_pattern"]),
    "late layers slide": _sliding_where(
        lambda v, n: v["sliding_window"] is not None and n >= v["max_window_layers"]
    ),
    "early even layers slide": _sliding_where(
        lambda v, n: v["use_sliding_window"] and n % 2 == 0 and n < v["max_window_layers"]
    ),
    "layers without rope slide": _sliding_where(
        lambda v, n: (
            v["use_sliding_window"]
            and v["sliding_window"] is not None
            and not v["no_rope_layers"][n]
        )
    ),
    "chunks": _by_layer("layer_types", _llama_4_layer),
    "linear attention": _by_layer(
        "layer_types", lambda v, n: LINEAR if (n + 1) % v["full_attention_interval"] else FULL
    ),
}
