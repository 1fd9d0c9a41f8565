"""Adapters written by hand as PEFT saves them, each with the weights that it should give."""

import json

import numpy as np
from models import open_checkpoint, save_tensors

from qconvert.verifier.sides import Side

PROJECTIONS = ("q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj")


def all_weights(path):
    """Every layer and tensor as float64, with a layer as `NAME.weight` [outputs, inputs]."""
    checkpoint = open_checkpoint(path)
    side, model = Side.of(checkpoint), checkpoint.model
    weights = {f"{name}.weight": side.packed(name).layer.weights().T for name in model.layers}
    weights |= {name: side.store.read(name) for name in model.tensors}
    return {name: weight.astype(np.float64) for name, weight in weights.items()}


def write_peft(folder, base, targets=PROJECTIONS, size=0.1, rank=4, seed=0, whole=None, **config):
    """Gives each update by its weight's name. `size` is its norm over the weight's."""
    config = {
        "peft_type": "LORA",
        "base_model_name_or_path": str(base),
        "r": rank,
        "lora_alpha": 2 * rank,
        "target_modules": list(targets),
        **config,
    }
    rng, tensors, updates = np.random.default_rng(seed), {}, {}
    for name, weight in all_weights(base).items():
        module = name.removesuffix(".weight")
        if module == name or not module.endswith(targets):
            continue
        own_rank, alpha = (
            next((v for k, v in config.get(key, {}).items() if module.endswith(f".{k}")), usual)
            for key, usual in (("rank_pattern", rank), ("alpha_pattern", config["lora_alpha"]))
        )
        scale = alpha / (own_rank**0.5 if config.get("use_rslora") else own_rank)
        a, b = (
            rng.normal(size=(own_rank, weight.shape[1])),
            rng.normal(size=(len(weight), own_rank)),
        )
        b *= size * np.linalg.norm(weight) / np.linalg.norm(scale * b @ a)
        a, b = a.astype(np.float32), b.astype(np.float32)
        updates[name] = scale * b.astype(float) @ a
        if "embed" in module:
            parts = {"lora_embedding_A": b.T, "lora_embedding_B": a.T}
        else:
            parts = {"lora_A.weight": a, "lora_B.weight": b}
        if config.get("use_dora"):
            lengths = np.linalg.norm(weight + updates[name], axis=1)
            magnitudes = (lengths * rng.uniform(0.9, 1.1, len(weight))).astype(np.float32)
            parts["lora_magnitude_vector"] = magnitudes
            updates[name] = (weight + updates[name]) * (magnitudes / lengths)[:, None] - weight
        tensors |= {f"{module}.{part}": tensor for part, tensor in parts.items()}
    folder.mkdir(exist_ok=True)
    tensors = {f"base_model.model.{name}": t for name, t in (tensors | (whole or {})).items()}
    save_tensors(tensors, folder / "adapter_model.safetensors")
    (folder / "adapter_config.json").write_text(json.dumps(config))
    return updates


def share_kept(before, after, updates):
    """Of every weight, where qconvert measures a sample."""
    along = sum(np.vdot(after[name] - before[name], update) for name, update in updates.items())
    return along / sum(np.vdot(update, update) for update in updates.values())
