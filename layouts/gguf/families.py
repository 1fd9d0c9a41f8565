"""The architectures whose graph in llama.cpp is known to be the one in transformers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from qconvert.plugin import Json, Mismatch, as_dict
from qconvert.support.text import listing

_LLAMA_DEFAULTS = {
    "vocab_size": 32000,
    "hidden_size": 4096,
    "intermediate_size": 11008,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
    "max_position_embeddings": 2048,
    "rms_norm_eps": 1e-6,
    "rope_theta": 10000.0,
}
_QWEN_DEFAULTS = _LLAMA_DEFAULTS | {
    "num_key_value_heads": 32,
    "max_position_embeddings": 32768,
    "sliding_window": 4096,
    "max_window_layers": 28,
}
_SILU = {"hidden_act": "silu"}


@dataclass(frozen=True)
class Family:
    architecture: str  # In GGUF, where it is also the prefix of the keys.
    model_class: str
    defaults: Json  # What transformers takes for a key that a config omits.
    fixed: Json  # Settings that GGUF has no key for, as llama.cpp has them built in.
    norms: tuple[str, ...] = ("input_layernorm", "post_attention_layernorm")
    norm_addend: float = 0  # Gemma's norms multiply by 1 + weight, and llama.cpp's by weight.
    keys: Mapping[str, str] = field(default_factory=dict)  # Its own settings, by their GGUF key.


_HEAD_NORMS = (*Family.norms, "self_attn.q_norm", "self_attn.k_norm")

# By model type. Where two share an architecture, a file is read as the first.
FAMILIES = {
    "llama": Family("llama", "LlamaForCausalLM", _LLAMA_DEFAULTS, _SILU),
    "mistral": Family(
        "llama",
        "MistralForCausalLM",
        _LLAMA_DEFAULTS
        | {"num_key_value_heads": 8, "max_position_embeddings": 131072, "sliding_window": 4096},
        _SILU,
    ),
    "qwen2": Family("qwen2", "Qwen2ForCausalLM", _QWEN_DEFAULTS, _SILU),
    "qwen3": Family(
        "qwen3", "Qwen3ForCausalLM", _QWEN_DEFAULTS | {"head_dim": 128}, _SILU, _HEAD_NORMS
    ),
    "qwen3_moe": Family(
        "qwen3moe",
        "Qwen3MoeForCausalLM",
        _QWEN_DEFAULTS
        | {"num_key_value_heads": 4, "max_window_layers": 0, "norm_topk_prob": False}
        | {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768},
        _SILU | {"norm_topk_prob": True, "decoder_sparse_step": 1, "mlp_only_layers": []},
        _HEAD_NORMS,
        keys={
            "expert_count": "num_experts",
            "expert_used_count": "num_experts_per_tok",
            "expert_feed_forward_length": "moe_intermediate_size",
        },
    ),
    "gemma3_text": Family(
        "gemma3",
        "Gemma3ForCausalLM",
        {
            "vocab_size": 262208,
            "hidden_size": 2304,
            "intermediate_size": 9216,
            "num_hidden_layers": 26,
            "num_attention_heads": 8,
            "num_key_value_heads": 4,
            "head_dim": 256,
            "max_position_embeddings": 131072,
            "rms_norm_eps": 1e-6,
            "rope_theta": 1000000.0,
            "rope_local_base_freq": 10000.0,
            "query_pre_attn_scalar": 256,
            "sliding_window": 4096,
            "tie_word_embeddings": True,
        },
        {
            "hidden_activation": "gelu_pytorch_tanh",
            "attn_logit_softcapping": None,
            "use_bidirectional_attention": False,
            "sliding_window_pattern": 6,
        },
        (*_HEAD_NORMS, "pre_feedforward_layernorm", "post_feedforward_layernorm"),
        norm_addend=1,
        keys={
            "attention.sliding_window": "sliding_window",
            "rope.freq_base_swa": "rope_local_base_freq",
        },
    ),
}


def family_of(config: Json) -> Family:
    model_type = config.get("model_type")
    if not isinstance(model_type, str) or model_type not in FAMILIES:
        found = f"its model type is {model_type!s:.60}" if model_type else "it has no model type"
        raise Mismatch(f"{found}, and GGUF is mapped only for {listing(FAMILIES, 'and')}")
    if "AutoModelForCausalLM" in as_dict(config.get("auto_map")):
        raise Mismatch(f"it runs code of its own, which llama.cpp's {model_type} may not match")
    return FAMILIES[model_type]
