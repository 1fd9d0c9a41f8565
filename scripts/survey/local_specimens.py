"""Tiny models of each family that runs on a laptop, as transformers builds and saves them.

Between them, a family's specimens have every tensor that it can have. No setting is at a default
that could hide a mistake, and no two sizes are equal by chance.
"""

import json
from copy import deepcopy

import torch
import transformers
from safetensors.torch import load_file, save_file

SLIDING, FULL, LINEAR = "sliding_attention", "full_attention", "linear_attention"
SIZES = {
    **{"vocab_size": 448, "hidden_size": 128, "intermediate_size": 192, "num_hidden_layers": 2},
    **{"num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 512},
    **{"pad_token_id": None, "bos_token_id": None, "eos_token_id": None, "rms_norm_eps": 1e-4},
}


def _rope(**settings):
    return {"rope_parameters": {"rope_type": "default", "rope_theta": 300.0} | settings}


_YARN = {"rope_type": "yarn", "factor": 8.0, "original_max_position_embeddings": 64}
_ROUTING = {"num_experts": 4, "num_experts_per_tok": 2}
_EXPERTS = _ROUTING | {"moe_intermediate_size": 64}
_BIASES = {"attention_bias": True, "mlp_bias": True}
_LINEAR = {
    **{"layer_types": [LINEAR, FULL], "full_attention_interval": 2, "head_dim": 64},
    **{"linear_num_key_heads": 2, "linear_num_value_heads": 6},
    **{"linear_key_head_dim": 64, "linear_value_head_dim": 64},
}
_QWEN3_5 = _LINEAR | _rope(partial_rotary_factor=0.25, mrope_section=[3, 3, 2])
_SHARED = _EXPERTS | {"shared_expert_intermediate_size": 256}
_GEMMA_4 = {
    **{"head_dim": 32, "global_head_dim": 64, "sliding_window": 8, "layer_types": [SLIDING, FULL]},
    **{"hidden_size_per_layer_input": 0, "final_logit_softcapping": 10.0},
}
_PHI_FACTORS = {"long_factor": [1 + step / 2 for step in range(12)], "short_factor": [1.25] * 12}

# By model type, and after a colon what sets a specimen apart.
SPECIMENS = {
    "llama": _rope() | _BIASES,
    "mistral": _rope() | {"sliding_window": None, "head_dim": 64},
    "mixtral": _rope() | _ROUTING,
    "ministral3": {"head_dim": 64}
    | _rope(**_YARN, beta_fast=16.0, mscale=1.0, mscale_all_dim=1.0, llama_4_scaling_beta=0.5),
    "granite": _rope()
    | _BIASES
    | {"attention_multiplier": 0.1, "embedding_multiplier": 3.0}
    | {"residual_multiplier": 0.5, "logits_scaling": 2.0},
    "smollm3": _rope() | {"num_hidden_layers": 4},
    "phi3": _rope(),
    "phi3:longrope": {"original_max_position_embeddings": 32}
    | _rope(rope_type="longrope", partial_rotary_factor=0.75, **_PHI_FACTORS),
    "qwen2": _rope(),
    "qwen3": _rope() | {"head_dim": 64},
    "qwen3_moe": _rope() | _EXPERTS | {"norm_topk_prob": True},
    "qwen3_next": _LINEAR | _SHARED | _rope(partial_rotary_factor=0.25),
    "qwen3_5_text": _QWEN3_5,
    "qwen3_5_moe_text": _QWEN3_5 | _SHARED,
    "gemma3_text": {"num_hidden_layers": 6, "sliding_window": 8}
    | {"head_dim": 64, "query_pre_attn_scalar": 64},
    "gemma4_text": _GEMMA_4
    | {"enable_moe_block": True, "num_experts": 4, "top_k_experts": 2, "moe_intermediate_size": 64}
    | {"attention_k_eq_v": True, "num_global_key_value_heads": 1},
    "gemma4_text:shared keys": _GEMMA_4
    | {"num_hidden_layers": 4, "layer_types": [SLIDING, FULL] * 2, "num_kv_shared_layers": 2}
    | {"hidden_size_per_layer_input": 64, "vocab_size_per_layer_input": 448}
    | {"use_double_wide_mlp": True},
    "gpt_oss": _rope(**_YARN) | _ROUTING | {"head_dim": 64, "sliding_window": 8},
    "glm4_moe": _rope(partial_rotary_factor=0.5)
    | {"n_routed_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 64}
    | {"head_dim": 64, "attention_bias": True, "use_qk_norm": True, "routed_scaling_factor": 2.5}
    | {"num_nextn_predict_layers": 0},
    "minimax_m2": _rope(partial_rotary_factor=0.5)
    | _ROUTING
    | {"head_dim": 64, "rotary_dim": 32, "scoring_func": "sigmoid"},
}


_TOWER = {"hidden_size": 64, "intermediate_size": 96}
_VIT = _TOWER | {"num_hidden_layers": 2, "num_attention_heads": 2}
_QWEN_TOWER = _TOWER | {"depth": 2, "num_heads": 2, "out_hidden_size": 128}
_QWEN_TOWER |= {"patch_size": 16, "num_position_embeddings": 16}
# Each with its language model and its own settings.
MULTIMODAL = {
    "qwen3_5": ("qwen3_5_text", {"vision_config": _QWEN_TOWER}),
    "qwen3_5_moe": ("qwen3_5_moe_text", {"vision_config": _QWEN_TOWER}),
    "gemma3": (
        "gemma3_text",
        {"vision_config": _VIT | {"image_size": 112, "patch_size": 14, "vision_use_head": False}}
        | {"mm_tokens_per_image": 4},
    ),
    "gemma4": (
        "gemma4_text",
        {
            "vision_config": _VIT
            | {"num_key_value_heads": 2, "head_dim": 32, "position_embedding_size": 256}
            | {"use_clipped_linears": True, "standardize": True}
        },
    ),
    "mistral3": ("ministral3", {"vision_config": _VIT | {"model_type": "pixtral", "head_dim": 32}}),
}


def _settings(name):
    return deepcopy(SIZES | {"tie_word_embeddings": False} | SPECIMENS[name])


def build(name, **changes):
    config = transformers.AutoConfig.for_model(name.partition(":")[0], **_settings(name) | changes)
    return _random(transformers.AutoModelForCausalLM, config)


def build_multimodal(kind, tied):
    language, own = deepcopy(MULTIMODAL[kind])
    own |= {"text_config": _settings(language) | {"model_type": language}}
    tie = {"tie_word_embeddings": tied}
    own["text_config"] |= tie | {"pad_token_id": 0}
    config = transformers.AutoConfig.for_model(kind, **tie, **own)
    return _random(transformers.AutoModelForImageTextToText, config)


def save_multimodal(kind, folder, may_tie=True):
    """With stacks of experts, and under the names that these families are published with."""
    # Other tools take no Gemma 4 that has a head of its own.
    build_multimodal(kind, may_tie and kind == "gemma4").save_pretrained(
        folder, save_original_format="moe" not in kind
    )
    if kind == "gemma3":
        tensors = load_file(file := folder / "model.safetensors")
        older = "vision_tower.", "vision_tower.vision_model."
        save_file({name.replace(*older): tensors[name] for name in tensors}, file, {"format": "pt"})
    colours = {"image_mean": [0.5, 0.25, 0.75], "image_std": [0.5] * 3, "image_seq_length": 4}
    (folder / "preprocessor_config.json").write_text(json.dumps(colours))


def _random(model_class, config):
    """In float32. Weights are large, so that attention is sharp, and no norm is left at 1."""
    torch.manual_seed(0)
    if not hasattr(type(config.get_text_config()), "intermediate_size"):
        vars(config.get_text_config()).pop("intermediate_size", None)
    model = model_class.from_config(config, attn_implementation="eager")
    for name, weight in model.state_dict().items():
        weight.nan_to_num_(posinf=9, neginf=-9)  # Bounds for clipping.
        weight += torch.randn_like(weight) * (0.2 if weight.ndim == 1 else 0.05)
        if config.model_type.startswith("gemma4") and "q_norm" in name:
            weight /= 4  # Its attention has no other scale.
    return model.eval()
