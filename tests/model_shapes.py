"""Models of the shapes that configs find hard: experts, heads and towers."""

import re

import numpy as np
from models import edit_tensors, random_layer, write_model

ATTENTION = [f"self_attn.{p}_proj" for p in "qkvo"]


MLP = [f"mlp.{p}_proj" for p in ("gate", "up", "down")]


def build(folder, format, modules, config, overrides=None, **settings):
    """`modules` maps names to [inputs, outputs]. An override applies where its key is in a name."""
    layers, tensors = {}, {}
    for seed, (name, shape) in enumerate(modules.items()):
        own = next((v for key, v in (overrides or {}).items() if key in f"{name}$"), {})
        if own is None:
            weight = np.random.default_rng(seed).normal(0, 0.02, shape[::-1])
            tensors[f"{name}.weight"] = weight.astype(np.float16)
        else:
            layers[name] = random_layer(*shape, seed=seed, **settings | own)
    return write_model(folder, format, layers, tensors, {"dtype": "float16"} | config)


def moe(folder, format="gptq", *, mixtral=False, hidden=128, width=128, overrides=None, **settings):
    mlp, parts = (
        ("block_sparse_moe", "w1 w3 w2") if mixtral else ("mlp", "gate_proj up_proj down_proj")
    )
    modules, shapes = {}, [(hidden, width), (hidden, width), (width, hidden)]
    for block in ("model.layers.0", "model.layers.1"):
        modules |= {f"{block}.{part}": (hidden, hidden) for part in ATTENTION}
        modules[f"{block}.{mlp}.gate"] = (hidden, 2)
        for expert in range(2):
            for part, shape in zip(parts.split(), shapes, strict=True):
                modules[f"{block}.{mlp}.experts.{expert}.{part}"] = shape
    config = {
        "model_type": "mixtral" if mixtral else "qwen3_moe",
        "intermediate_size" if mixtral else "moe_intermediate_size": width,
        "num_attention_heads": 2,
    }
    return build(folder, format, modules, config, {".gate$": None} | (overrides or {}), **settings)


def with_head(folder, format, overrides=None):
    modules = {f"model.layers.0.{part}": (128, 128) for part in ATTENTION + MLP}
    return build(
        folder, format, modules | {"lm_head": (128, 128)}, {"model_type": "llama"}, overrides
    )


def with_tower(folder, format, overrides=None, nested=False):
    """Under the names of before and after transformers nested the parts."""
    text, tower = ("model.language_model", "model.visual") if nested else ("model", "visual")
    modules = {f"{text}.layers.{i}.{part}": (128, 128) for i in (0, 1) for part in ATTENTION + MLP}
    modules |= {f"{tower}.blocks.0.{p}": (128, 128) for p in ("attn.qkv", "attn.proj", *MLP)}
    modules |= {f"{tower}.merger.mlp.0": (128, 128), "lm_head": (128, 128)}
    config = {"model_type": "qwen2_5_vl", "vision_config": {}}
    return build(
        folder, format, modules, config, {"visual": None, "lm_head": None} | (overrides or {})
    )


def share_orders(folder):
    """Layers that share their inputs share their order, as a quantizer leaves them."""

    def share(tensors):
        for name in [name for name in tensors if name.endswith("g_idx")]:
            first = re.sub(r"\b[kv]_proj", "q_proj", name).replace("up_proj", "gate_proj")
            tensors[name] = tensors[first]

    edit_tensors(folder, share)
