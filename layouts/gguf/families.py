"""The architectures whose graph in llama.cpp is known to be the one in transformers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from qconvert.plugin import Json, Mismatch, Settings, as_dict, listing


@dataclass(frozen=True)
class Family:
    architecture: str  # In GGUF, where it is also the prefix of the keys.
    model_class: str
    # For a setting that has no key, llama.cpp has transformers' default built in, or else this.
    built_in: Json = field(default_factory=dict)
    keys: Mapping[str, str] = field(default_factory=dict)  # Its own settings, by their GGUF key.


# By model type. Where two share an architecture, a file is read as the first.
FAMILIES = {
    "llama": Family("llama", "LlamaForCausalLM"),
    "mistral": Family("llama", "MistralForCausalLM"),
    "qwen2": Family("qwen2", "Qwen2ForCausalLM"),
    "qwen3": Family("qwen3", "Qwen3ForCausalLM"),
    "qwen3_moe": Family(
        "qwen3moe",
        "Qwen3MoeForCausalLM",
        {"norm_topk_prob": True},
        {
            "expert_count": "num_experts",
            "expert_used_count": "num_experts_per_tok",
            "expert_feed_forward_length": "moe_intermediate_size",
        },
    ),
    "gemma3_text": Family(
        "gemma3",
        "Gemma3ForCausalLM",
        {"sliding_window_pattern": 6},
        {"attention.sliding_window": "sliding_window"},
    ),
}


def family_of(settings: Settings) -> Family:
    model_type = settings.get("model_type")
    if not isinstance(model_type, str) or model_type not in FAMILIES:
        found = f"its model type is {model_type!s:.60}" if model_type else "it has no model type"
        raise Mismatch(f"{found}, and GGUF is mapped only for {listing(FAMILIES, 'and')}")
    if "AutoModelForCausalLM" in as_dict(settings.get("auto_map")):
        raise Mismatch(f"it runs code of its own, which llama.cpp's {model_type} may not match")
    return FAMILIES[model_type]
