"""Seeded random checkpoints with the shapes of real models, written a layer at a time."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.configs import config_files
from qconvert.model.layer import Grid, Layer, LayerSpec
from qconvert.model.model import Model
from qconvert.packing.codes import Codes
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.storage.containers.safetensors import encode_header
from qconvert.support.arrays import as_bytes
from qconvert.support.tensors import TensorInfo


class Shapes(NamedTuple):
    blocks: int
    hidden: int
    intermediate: int
    kv: int
    vocabulary: int
    experts: int = 0


LLAMA_8B = Shapes(32, 4096, 14336, 1024, 128256)
LLAMA_70B = Shapes(4, 8192, 28672, 1024, 128256)  # Its layer shapes, in fewer blocks.
# The share of zero points that are 0, which GPTQ v1 cannot store. Real AWQ models have a few.
_ZEROS_OF_0 = 1e-3
_HEAD = 128


def random_layer(layout: Layout, spec: LayerSpec, seed: int = 0) -> Layer:
    rng, shape = np.random.default_rng(seed), (spec.groups, spec.outputs)
    zeros = np.full(shape, spec.midpoint, np.uint8)
    if not spec.symmetric:
        zeros = rng.integers(spec.midpoint - 2, spec.midpoint + 3, shape, np.uint8)
        zeros[rng.random(shape) < _ZEROS_OF_0 * spec.zero_of_0] = 0
    g_idx = rng.permutation(spec.in_order_groups()) if spec.act_order else None
    grid = Grid(zeros, rng.uniform(0.005, 0.01, shape).astype(np.float16), g_idx)
    data = rng.bit_generator.random_raw(spec.inputs * spec.outputs * spec.bits // 64).view(np.uint8)
    pattern = next(iter(layout.stored(spec).values())).pattern
    return Layer(spec, Codes(data, pattern, spec.bits, spec.shape), grid)


def write_checkpoint(folder: Path, format_name: str, shapes: Shapes, like: LayerSpec) -> Path:
    layout, (blocks, hidden, width, kv, vocabulary, experts) = registry().get(format_name), shapes
    parts = {f"self_attn.{p}_proj": (hidden, kv if p in "kv" else hidden) for p in "qkvo"}
    for mlp in [f"mlp.experts.{index}" for index in range(experts)] or ["mlp"]:
        parts |= {f"{mlp}.{p}_proj": (hidden, width) for p in ("gate", "up")}
        parts[f"{mlp}.down_proj"] = (width, hidden)
    layers = {
        f"model.layers.{block}.{part}": replace(like, inputs=inputs, outputs=outputs)
        for block in range(blocks)
        for part, (inputs, outputs) in parts.items()
    }
    table = TensorInfo("float16", (vocabulary, hidden))
    dense = {"model.embed_tokens.weight": table, "lm_head.weight": table}
    stack = (f"model.layers.{block}" for block in range(blocks))
    kinds = ("input_layernorm", "post_attention_layernorm")
    norms = ["model.norm", *(f"{block}.{kind}" for block in stack for kind in kinds)]
    dense |= {f"{norm}.weight": TensorInfo("float16", (hidden,)) for norm in norms}
    config = {
        "model_type": "qwen3_moe" if experts else "llama",
        "num_hidden_layers": blocks,
        "hidden_size": hidden,
        "intermediate_size": width,
        "num_attention_heads": hidden // _HEAD,
        "num_key_value_heads": kv // _HEAD,
        "vocab_size": vocabulary,
    }

    folder.mkdir(parents=True)
    for file, document in config_files(layout, Model(layers, dense, config)).items():
        (folder / file).write_text(json.dumps(document))
    packed = {spec: layout.pack(random_layer(layout, spec)) for spec in set(layers.values())}
    infos = {
        f"{n}.{p}": s.info for n, spec in layers.items() for p, s in layout.stored(spec).items()
    }
    rows = np.random.default_rng(0).normal(0, 0.02, (128, hidden)).astype(np.float16)
    with (folder / "model.safetensors").open("wb") as file:
        file.write(encode_header(dense | infos, {"format": "pt"}))
        file.writelines([rows.tobytes()] * (2 * vocabulary // 128))
        file.write(np.ones((len(norms), hidden), np.float16).tobytes())
        for spec in layers.values():
            file.writelines(as_bytes(packed[spec][part]).data for part in layout.stored(spec))
    return folder


def write_tokenizer(folder: Path, vocabulary: int) -> None:
    """With about as many merges for each token as Llama 3's has."""
    tokens = list(map(str, range(vocabulary)))
    merges = [[token[:cut], token[cut:]] for token in tokens for cut in range(1, len(token), 2)]
    model = {"type": "BPE", "vocab": {token: int(token) for token in tokens}, "merges": merges}
    document = {"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": False}, "model": model}
    (folder / "tokenizer.json").write_text(json.dumps(document, indent=2))
