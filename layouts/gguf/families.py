"""The architectures whose graph in llama.cpp is known to be the one in transformers.

To add one, give it an entry here and a specimen in scripts/survey, and run of_llama_cpp.py there.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from qconvert.plugin import ANY, Json, Mismatch, Settings, as_dict, listing

from . import special
from .keys import Special


@dataclass(frozen=True)
class GgufMapping:
    architecture: str  # In GGUF, where it is also the prefix of the keys.
    model_class: str
    keys: Mapping[str, str] = field(default_factory=dict)  # Its own settings, by their GGUF key.
    # For a setting that has no key, llama.cpp has transformers' default built in, or else this.
    built_in: Json = field(default_factory=dict)
    # Switches that no key states, each with a tensor that a block has if it is on.
    in_tensors: Mapping[str, str] = field(default_factory=dict)
    special: tuple[Special, ...] = ()  # For keys that are more than a setting's other name.
    # Keys of published configs that transformers lacks, at the values that change nothing.
    harmless: Json = field(default_factory=dict)
    replaces_own_code: bool = False  # Its first releases had code, which transformers took over.
    global_scales: bool = False  # llama.cpp applies NVFP4's to its attention and MLPs.


_BIASES = {"attention_bias": "attn_q.bias", "mlp_bias": "ffn_up.bias"}
_ROUTING = {"expert_count": "num_experts", "expert_used_count": "num_experts_per_tok"}
_EXPERTS = _ROUTING | {"expert_feed_forward_length": "moe_intermediate_size"}
_SHARED_EXPERT = {"expert_shared_feed_forward_length": "shared_expert_intermediate_size"}
_WINDOW = {"attention.sliding_window": "sliding_window"}
_LLAMA = GgufMapping(
    "llama",
    "LlamaForCausalLM",
    {"vocab_size": "vocab_size"},
    in_tensors=_BIASES,
    special=(special.WholeRotary(), special.Llama3Scaling()),
    global_scales=True,
)
_QWEN3_5 = GgufMapping(
    "qwen35",
    "Qwen3_5ForCausalLM",
    {
        "ssm.conv_kernel": "linear_conv_kernel_dim",
        "ssm.state_size": "linear_key_head_dim",
        "ssm.group_count": "linear_num_key_heads",
        "ssm.time_step_rank": "linear_num_value_heads",
    },
    special=(special.PartialRotary(), special.LinearAttention(), special.RopeSections()),
    harmless={"attn_output_gate": True, "mamba_ssm_dtype": ANY, "mtp_num_hidden_layers": ANY},
    global_scales=True,
)

# By model type. Where two share an architecture, a file is read as the first that has its keys.
FAMILIES = {
    "llama": _LLAMA,
    "mistral": replace(_LLAMA, model_class="MistralForCausalLM", in_tensors={}),
    "mixtral": replace(
        _LLAMA,
        model_class="MixtralForCausalLM",
        keys={**_LLAMA.keys, **_ROUTING},
        in_tensors={},
    ),
    "ministral3": GgufMapping(
        "mistral3",
        "Ministral3ForCausalLM",
        _LLAMA.keys,
        special=(special.WholeRotary(), special.MinistralYarn()),
    ),
    "granite": GgufMapping(
        "granite",
        "GraniteForCausalLM",
        {
            **_LLAMA.keys,
            "attention.scale": "attention_multiplier",
            "embedding_scale": "embedding_multiplier",
            "residual_scale": "residual_multiplier",
            "logit_scale": "logits_scaling",
        },
        in_tensors=_BIASES,
        special=(special.WholeRotary(), special.GraniteRope()),
    ),
    "smollm3": GgufMapping(
        "smollm3",
        "SmolLM3ForCausalLM",
        _LLAMA.keys,
        special=(special.WholeRotary(), special.RopePattern()),
    ),
    "phi3": GgufMapping(
        "phi3",
        "Phi3ForCausalLM",
        special=(special.PartialRotary(), special.LongRope()),
        harmless={"interpolate_factor": 1, "full_attn_mod": 1},
        replaces_own_code=True,
    ),
    "qwen2": GgufMapping("qwen2", "Qwen2ForCausalLM", special=(special.DerivedHeadSize(),)),
    "qwen3": GgufMapping("qwen3", "Qwen3ForCausalLM", global_scales=True),
    "qwen3_moe": GgufMapping(
        "qwen3moe", "Qwen3MoeForCausalLM", _EXPERTS, {"norm_topk_prob": True}, global_scales=True
    ),
    "qwen3_next": GgufMapping(
        "qwen3next",
        "Qwen3NextForCausalLM",
        {**_QWEN3_5.keys, **_EXPERTS, **_SHARED_EXPERT},
        special=(special.PartialRotary(), special.LinearAttention()),
    ),
    "qwen3_5_text": _QWEN3_5,
    "qwen3_5_moe_text": replace(
        _QWEN3_5,
        architecture="qwen35moe",
        model_class="Qwen3_5MoeForCausalLM",
        keys={**_QWEN3_5.keys, **_EXPERTS, **_SHARED_EXPERT},
    ),
    "gemma3_text": GgufMapping("gemma3", "Gemma3ForCausalLM", _WINDOW, special=(special.Gemma3(),)),
    "gemma4_text": GgufMapping(
        "gemma4",
        "Gemma4ForCausalLM",
        _WINDOW,
        special=(special.Gemma4(),),
        global_scales=True,
        harmless={"expert_intermediate_size": ANY},
    ),
    "gpt_oss": GgufMapping(
        "gpt-oss",
        "GptOssForCausalLM",
        _ROUTING | _WINDOW | {"expert_feed_forward_length": "intermediate_size"},
        harmless={"experts_per_token": ANY, "initial_context_length": ANY},
    ),
    "glm4_moe": GgufMapping(
        "glm4moe",
        "Glm4MoeForCausalLM",
        _EXPERTS
        | {"expert_count": "n_routed_experts", "expert_shared_count": "n_shared_experts"}
        | {"expert_weights_scale": "routed_scaling_factor"},
        {"num_nextn_predict_layers": 0},
        {"attention_bias": "attn_q.bias", "use_qk_norm": "attn_q_norm.weight"},
        (special.PartialRotary(), special.SigmoidRouter(), special.GlmExperts()),
    ),
    "minimax_m2": GgufMapping(
        "minimax-m2",
        "MiniMaxM2ForCausalLM",
        _ROUTING | {"expert_feed_forward_length": "intermediate_size"},
        special=(special.PartialRotary(also_as="rotary_dim"), special.SigmoidRouter()),
        harmless={"scoring_func": "sigmoid", "qk_norm_type": "per_layer"}
        | dict.fromkeys(("use_qk_norm", "use_routing_bias", "use_mtp"), True)
        | dict.fromkeys(("attn_type_list", "mtp_transformer_layers", "num_mtp_modules"), ANY),
        replaces_own_code=True,
    ),
}


def family_of(settings: Settings) -> GgufMapping:
    model_type = settings.get("model_type")
    if not isinstance(model_type, str) or model_type not in FAMILIES:
        found = f"its model type is {model_type!s:.60}" if model_type else "it has no model type"
        raise Mismatch(f"{found}, and GGUF is mapped only for {listing(FAMILIES, 'and')}")
    family = FAMILIES[model_type]
    if "AutoModelForCausalLM" in as_dict(settings.get("auto_map")) and not family.replaces_own_code:
        raise Mismatch(f"it runs code of its own, which llama.cpp's {model_type} may not match")
    return family


def is_harmless(key: str, settings: Settings) -> bool:
    """`key` may lead into a nested setting."""
    name, harmless = key.partition(".")[0], family_of(settings).harmless
    if name == "auto_map":
        return family_of(settings).replaces_own_code
    return name in harmless and harmless[name] in (ANY, settings.get(name))
