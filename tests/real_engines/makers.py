"""Tiny models that imitate what their makers publish: the names, skip lists and side files.

No code of qconvert's writes them. Weights are corpus.py's small integers, which FP8 and FP4 both
hold, under one scale that every scheme can state, so the dense model is exact.
"""

import json
import re
from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

import numpy as np
from corpus import original, views_of_experts
from ml_dtypes import bfloat16, float8_e4m3fn
from models import save_tensors

SCALE, INPUT_SCALE = 2.0**-7, 2.0**-5
_FP4_CODES = np.array([14, 13, 12, 10, 0, 2, 4, 5, 6], np.uint8)  # Of -4 to 4.
_NEVER = r"visual|vision_|projector|lm_head|in_proj_[ab]$|gate$"


def _scales(*shape, dtype=np.float32):
    return np.full(shape, SCALE, dtype)


def fp8_blocks(integers):
    blocks = (-(-length // 128) for length in integers.shape)
    return {"weight": integers.astype(float8_e4m3fn), "weight_scale_inv": _scales(*blocks)}


def fp8_channels(integers):
    return {"weight": integers.astype(float8_e4m3fn), "weight_scale": _scales(len(integers), 1)}


def fp8_static(integers):
    scales = {"weight_scale_inv": SCALE, "activation_scale": INPUT_SCALE}
    scalars = {name: np.array(scale, bfloat16) for name, scale in scales.items()}
    return {"weight": integers.astype(float8_e4m3fn), **scalars}


def nvfp4(integers):
    codes = _FP4_CODES[integers + 4]
    return {
        "weight": codes[:, 0::2] | codes[:, 1::2] << 4,
        "weight_scale": np.ones(codes[:, ::16].shape, float8_e4m3fn),
        "weight_scale_2": _scales(),
        "input_scale": np.array(INPUT_SCALE, np.float32),
    }


def int4(integers):
    codes = (integers + 8).astype(np.uint8)
    return {
        "weight_packed": np.ascontiguousarray(codes[:, 0::2] | codes[:, 1::2] << 4).view(np.int32),
        "weight_scale": _scales(*codes[:, ::32].shape, dtype=bfloat16),
        "weight_shape": np.array(integers.shape, np.int32),
    }


def _fp8_label(**keys):
    usual = {"fmt": "e4m3", "activation_scheme": "dynamic", "weight_block_size": [128, 128]}
    return {"quantization_config": {"quant_method": "fp8", **usual, **keys}}


def _compressed_label(format, group, ignore):
    label = {"quant_method": "compressed-tensors", "quantization_status": "compressed"}
    groups = {"group_0": {"targets": ["Linear"], **group}}
    return {
        "quantization_config": label | {"format": format, "config_groups": groups, "ignore": ignore}
    }


def _like_qwen(config, dense):
    """It lists a router in every block, even where the MLP has none."""
    blocks = [f"model.language_model.layers.{index}" for index in range(2)]
    parts = ("mlp.gate", "mlp.shared_expert_gate", "linear_attn.conv1d")
    skipped = {*dense, *(f"{block}.{part}" for block in blocks for part in parts)}
    config["text_config"]["full_attention_interval"] = 2
    config |= _fp8_label(modules_to_not_convert=sorted(skipped))


def _like_minimax(config, dense):
    skipped = ["gate", "e_score_correction_bias", "lm_head"]
    config |= _fp8_label(fmt="float8_e4m3fn", modules_to_not_convert=skipped)


def _like_deepseek(config, dense):
    config |= {"moe_layer_freq": 1, **_fp8_label()}


def _like_kimi(config, dense):
    weights = {
        "num_bits": 4,
        "type": "int",
        "symmetric": True,
        "strategy": "group",
        "group_size": 32,
    }
    ignore = ["lm_head", "re:.*self_attn.*", "re:.*shared_experts.*"]
    ignore.append(r"re:.*mlp\.(gate|up|gate_up|down)_proj.*")
    config |= {
        "moe_layer_freq": 1,
        **_compressed_label("pack-quantized", {"weights": weights}, ignore),
    }


def _like_glm(config, dense):
    floats = {"num_bits": 8, "type": "float", "symmetric": True}
    group = {
        "weights": floats | {"strategy": "channel", "dynamic": False},
        "input_activations": floats | {"strategy": "token", "dynamic": True},
    }
    config |= _compressed_label(
        "float-quantized", group, [*dense, "model.embed_tokens", "model.norm"]
    )


def _like_ministral(config, dense):
    skipped = ["model.vision_tower", "model.multi_modal_projector", "lm_head"]
    label = {"quant_method": "fp8", "activation_scheme": "static", "weight_block_size": None}
    config["quantization_config"] = label | {"dequantize": False, "modules_to_not_convert": skipped}


def _side_file(excluded):
    keys = {"quant_algo": "NVFP4", "group_size": 16, "exclude_modules": excluded}
    keys["kv_cache_quant_algo"] = None
    producer = {"name": "modelopt", "version": "0.29.0"}
    return {"hf_quant_config.json": {"producer": producer, "quantization": keys}}


def _like_nemotron(config, dense):
    return _side_file(dense)


def _like_nvidias_gemma(config, dense):
    return _side_file(["lm_head", *(f"model.layers.{index}.self_attn*" for index in range(2))])


class Release(NamedTuple):
    family: str
    pack: Callable
    label: Callable  # Adds to the config, given the dense modules, and returns any side files.
    dense: str = _NEVER


RELEASES = {
    "qwen3.5-fp8": Release("Qwen3_5", fp8_blocks, _like_qwen),
    "qwen3.6-moe-fp8": Release("Qwen3_5Moe", fp8_blocks, _like_qwen),
    "minimax-m2": Release("MiniMaxM2", fp8_blocks, _like_minimax),
    "deepseek-v3": Release("DeepseekV3", fp8_blocks, _like_deepseek),
    "kimi-k2-thinking": Release("DeepseekV3", int4, _like_kimi, r"^(?!.*\.experts\.)"),
    "glm-4.5-fp8": Release("Glm4Moe", fp8_channels, _like_glm),
    "ministral-3": Release("Mistral3", fp8_static, _like_ministral),
    "ministral-3-consolidated": Release("Mistral", fp8_static, lambda config, dense: None),
    "nemotron-3-nvfp4": Release("NemotronH", nvfp4, _like_nemotron, _NEVER + r"|\.[qkvo]_proj"),
    "gemma-4-nvfp4": Release("Gemma4", nvfp4, _like_nvidias_gemma, _NEVER + "|self_attn"),
}


def write_release(name, folder):
    """Returns the checkpoint, and the same model dense under transformers' names."""
    release, model = RELEASES[name], original(RELEASES[name].family)
    config = json.loads(json.dumps(model.config).replace('"float16"', '"bfloat16"'))
    saved = {name: tensor.astype(bfloat16) for name, tensor in model.saved.items()}
    tensors = dict(view for name in saved for view in views_of_experts(name, saved[name], config))
    dense = [module for module in model.factors if re.search(release.dense, module)]
    for module in model.factors.keys() - set(dense):
        integers = np.ascontiguousarray(model.factors[module][0].T)
        tensors.pop(f"{module}.weight")[:] = integers * SCALE  # It is a view of what is saved.
        tensors |= {f"{module}.{part}": packed for part, packed in release.pack(integers).items()}
    labelled = deepcopy(config)
    documents = {"config.json": labelled, **(release.label(labelled, dense) or {})}
    plain = {key: value for key, value in labelled.items() if key != "quantization_config"}
    weights = "model.safetensors"
    if name.endswith("consolidated"):
        weights, documents = "consolidated.safetensors", {"params.json": _params(config)}
        tensors = dict(_in_mistrals_layout(*named, config["head_dim"]) for named in tensors.items())
    return (
        _write(folder / "source", weights, tensors, documents),
        _write(folder / "dense", "model.safetensors", saved, {"config.json": plain}),
    )


def _write(folder, weights, tensors, documents):
    folder.mkdir(parents=True)
    save_tensors(tensors, folder / weights, {"format": "pt"})
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document))
    return folder


_MISTRALS_WORDS = {
    r"^model\.": "",
    "embed_tokens": "tok_embeddings",
    "lm_head": "output",
    r"self_attn\.(.)_proj": r"attention.w\1",
    "input_layernorm": "attention_norm",
    "post_attention_layernorm": "ffn_norm",
    **{f"mlp.{p}_proj": f"feed_forward.w{n}" for n, p in enumerate(("gate", "down", "up"), 1)},
    "weight_scale_inv": "qscale_weight",
    "activation_scale": "qscale_act",
}


def _in_mistrals_layout(name, tensor, head_size):
    if name.endswith(("q_proj.weight", "k_proj.weight")):  # RoPE's pairs lie side by side.
        halves = tensor.reshape(-1, 2, head_size // 2, tensor.shape[1])
        tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
    for pattern, word in _MISTRALS_WORDS.items():
        name = re.sub(pattern, word, name)
    return name, tensor


def _params(config):
    keys = {
        "dim": "hidden_size",
        "hidden_dim": "intermediate_size",
        "n_layers": "num_hidden_layers",
    }
    keys |= {"n_heads": "num_attention_heads", "n_kv_heads": "num_key_value_heads"}
    keys |= {"norm_eps": "rms_norm_eps", "head_dim": "head_dim", "vocab_size": "vocab_size"}
    label = {"qformat_weight": "fp8_e4m3", "qscheme_act": "TENSOR"}
    others = {"rope_theta": 1e4, "max_position_embeddings": 256, "quantization": label}
    return {own: config[usual] for own, usual in keys.items()} | others
