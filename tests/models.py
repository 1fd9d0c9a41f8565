"""Seeded layers and small models, and a reading of any checkpoint as dense weights."""

import json
from pathlib import Path

import ml_dtypes  # noqa: F401  (gives numpy the name "bfloat16")
import numpy as np
import pytest
from safetensors.numpy import save_file

from qconvert.checkpoint.reader import read_checkpoint
from qconvert.plugin.registry import registry
from qconvert.storage.locating import open_source
from qconvert.testing import random_layer, write_model
from qconvert.verifier.sides import Side

VECTORS = Path(__file__).parent / "vectors"
# Checkpoints that other tools wrote. One by each is here, and more may lie beside the repository.
SAMPLES = Path(__file__).parent / "checkpoints"
_MORE = Path(__file__).parents[2] / "shared" / "checkpoints"
REAL = _MORE if _MORE.is_dir() else SAMPLES
REAL_NAMES = sorted(path.name for path in REAL.glob("*") if (path / "config.json").exists())
needs_real = pytest.mark.skipif(REAL == SAMPLES, reason="../shared/checkpoints is absent")

Q_PROJ = "model.layers.0.self_attn.q_proj"
DOWN_PROJ = "model.layers.0.mlp.down_proj"


def model_format(name):
    return registry().get(name, in_memory=True)


def layout(name):
    return model_format(name).layout


def make_model(
    folder,
    format="gptq",
    *,
    blocks=1,
    hidden=256,
    intermediate=256,
    overrides=None,
    config=None,
    seed=0,
    **settings,
):
    """Writes a Llama. `overrides` maps name endings to other settings, or to None for dense."""
    rng = np.random.default_rng(seed)
    shapes = {f"self_attn.{p}_proj": (hidden, hidden) for p in "qkvo"}
    shapes |= {f"mlp.{p}_proj": (hidden, intermediate) for p in ("gate", "up")}
    shapes["mlp.down_proj"] = (intermediate, hidden)

    def floats(mean, spread, *shape):
        return rng.normal(mean, spread, shape).astype(np.float16)

    tensors = {"model.embed_tokens.weight": floats(0, 0.5, 128, hidden)}
    tensors["model.norm.weight"] = floats(1, 0.2, hidden)
    layers = {}
    for block in (f"model.layers.{index}" for index in range(blocks)):
        for norm in ("input_layernorm", "post_attention_layernorm"):
            tensors[f"{block}.{norm}.weight"] = floats(1, 0.2, hidden)
        for part, shape in shapes.items():
            name = f"{block}.{part}"
            own = next((v for end, v in (overrides or {}).items() if name.endswith(end)), {})
            if own is None:
                tensors[f"{name}.weight"] = floats(0, 0.02, *shape[::-1])
            else:
                layers[name] = random_layer(*shape, seed=rng.integers(1 << 32), **settings | own)
    llama = {
        "architectures": ["LlamaForCausalLM"],
        "model_type": "llama",
        "dtype": "float16",
        "hidden_size": hidden,
        "intermediate_size": intermediate,
        "num_hidden_layers": blocks,
        "num_attention_heads": max(1, hidden // 128),
        "num_key_value_heads": max(1, hidden // 128),
        "rope_theta": 10000.0,
        "tie_word_embeddings": True,
        "vocab_size": 128,
    }
    return write_model(Path(folder), format, layers, tensors, llama | (config or {}))


def save_tensors(tensors, path, metadata=None):
    save_file({n: np.array(t, order="C") for n, t in tensors.items()}, path, metadata)


def load_tensors(path):
    """Through the safetensors library, so that it also judges every file that we write."""
    import torch
    from safetensors.torch import load_file

    files = sorted(path.glob("*.safetensors")) if path.is_dir() else [path]
    return {
        name: t.reshape(-1)
        .view(torch.uint8)
        .numpy()
        .view(str(t.dtype).removeprefix("torch."))
        .reshape(t.shape)
        .copy()
        for file in files
        for name, t in load_file(file).items()
    }


def edit_tensors(folder, change):
    tensors = load_tensors(folder)
    change(tensors)
    save_tensors(tensors, folder / "model.safetensors")


def make_fit_for_omniserve(folder):
    """Gives a model norm gains of 1 and a head of its own, as QServe's quantizer does."""

    def change(tensors):
        tensors.update({n: np.ones_like(t) for n, t in tensors.items() if "norm" in n})
        tensors["lm_head.weight"] = tensors["model.embed_tokens.weight"]

    edit_tensors(folder, change)
    config = read_config(folder) | {"tie_word_embeddings": False}
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def read_config(folder):
    return json.loads((folder / "config.json").read_text())


def relabel(folder, **changes):
    """Changes keys of the quantization config, in one place only. None removes a key."""
    config = read_config(folder)
    merged = config.get("quantization_config", {}) | changes
    config["quantization_config"] = {k: v for k, v in merged.items() if v is not None}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "quantize_config.json").unlink(missing_ok=True)


def open_checkpoint(path, source_format=None):
    return read_checkpoint(open_source(path), source_format)


def dense_weights(path, source_format=None):
    """Each linear module's float32 weight, as [outputs, inputs]."""
    checkpoint = open_checkpoint(path, source_format)
    side, model = Side.of(checkpoint), checkpoint.model
    weights = {name: side.packed(name).layer.weights().T for name in model.layers}
    weights |= {n: side.store.read(f"{n}.weight").astype(np.float32) for n in model.dense_linears}
    checkpoint.source.close()
    return weights


def assert_same_weights(found, expected):
    assert found.keys() == expected.keys()
    for name in expected:
        assert np.array_equal(found[name], expected[name]), name


def codes_of(warnings):
    return {warning.code for warning in warnings}
