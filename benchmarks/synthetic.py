"""Seeded random checkpoints with the shapes of real models, written a layer at a time."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.configs import config_files
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, Element, Factor
from qconvert.model.layer import Grid, Layer
from qconvert.model.model import Model
from qconvert.model.schemes import SCHEMES, STATIC_FP8, dynamic_fp8, nvfp4_activations
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.plugin.dense import dense_spec
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.storage.safetensors import encode_header
from qconvert.support.arrays import Array, as_bytes, cast
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo


class Shapes(NamedTuple):
    blocks: int
    hidden: int
    intermediate: int  # Of each expert, if there are any.
    kv: int
    vocabulary: int
    experts: int = 0
    queries: int | None = None  # The outputs of q_proj, where they are not `hidden`.


LLAMA_8B = Shapes(32, 4096, 14336, 1024, 128256)
LLAMA_70B = Shapes(4, 8192, 28672, 1024, 128256)  # Its layer shapes, in fewer blocks.
QWEN3_30B_A3B = Shapes(12, 2048, 768, 512, 151936, experts=128, queries=4096)  # 12 of its 48.

# Kinds of layer, whose sizes `write_checkpoint` fills in. Each comment names a format that has it.
GPTQ = LayerSpec(0, 0, 4, 128, symmetric=True)  # gptq
BLOCK_FP8 = replace(SCHEMES["fp8-block"].spec(0, 0), activations=dynamic_fp8(128))  # fp8
TENSOR_FP8 = replace(SCHEMES["fp8-tensor"].spec(0, 0), activations=STATIC_FP8)  # modelopt
NVFP4 = replace(  # modelopt
    SCHEMES["nvfp4"].spec(0, 0), activations=nvfp4_activations(Factor.MULTIPLIER)
)
DENSE = dense_spec(0, 0, "bfloat16")  # dense
MXFP4 = SCHEMES["mxfp4"].spec(0, 0)  # compressed-tensors

# The share of zero points that are 0, which GPTQ v1 cannot store. Real AWQ models have a few.
_ZEROS_OF_0 = 1e-3
_HEAD = 128


def random_layer(layout: Layout, spec: LayerSpec, seed: int = 0) -> Layer:
    rng = np.random.default_rng(seed)
    grid = _float_grid(spec, rng) if spec.element.is_float else _integer_grid(spec, rng)
    data = rng.bit_generator.random_raw(spec.inputs * spec.outputs * spec.bits // 64).view(np.uint8)
    if spec.element == Element.E4M3:  # Bell-shaped as real weights are, and so never NaN.
        levels = cast(rng.normal(0, 100, 256).clip(-448, 448), E4M3_DTYPE)
        data = levels.view(np.uint8)[data]
    pattern = next(iter(layout.stored(spec).values())).pattern
    return Layer(spec, Codes(data, pattern, spec.bits, spec.shape), grid)


def _integer_grid(spec: LayerSpec, rng: np.random.Generator) -> Grid:
    shape = spec.groups, spec.outputs
    zeros = np.full(shape, spec.midpoint, np.uint8)
    if not spec.symmetric:
        zeros = rng.integers(spec.midpoint - 2, spec.midpoint + 3, shape, np.uint8)
        zeros[rng.random(shape) < _ZEROS_OF_0 * spec.facts.zero_of_0] = 0
    g_idx = rng.permutation(spec.in_order_groups()) if spec.act_order else None
    return Grid(zeros, rng.uniform(0.005, 0.01, shape).astype(np.float16), g_idx)


def _float_grid(spec: LayerSpec, rng: np.random.Generator) -> Grid:
    """Fused parts share their global and input scales, as the tools that write them arrange."""
    shape = spec.groups, spec.blocks
    global_scale = input_scale = None
    if spec.scale_dtype == E8M0_DTYPE:
        scales = 2.0 ** rng.integers(-9, -5, shape)
    elif spec.global_scale:
        scales = rng.uniform(40, 448, shape)
        global_scale = spec.global_scale.apply(np.ones((), np.float32), np.array(4e-5, np.float32))
    else:
        scales = rng.uniform(1e-4, 3e-4, shape)
    if spec.activations and spec.activations.calibrated:
        input_scale = np.array(0.02, np.float32)
    return Grid(
        spec.no_zeros(),
        spec.for_each_output(cast(scales, spec.scale_dtype)),
        factors=() if global_scale is None else (np.asarray(global_scale),),
        input_scale=input_scale,
    )


def write_checkpoint(folder: Path, format_name: str, shapes: Shapes, like: LayerSpec) -> Path:
    """Layers of one shape hold the same bytes, so that this costs little more than the writing."""
    format, dtype = (
        registry().get(format_name),
        "float16" if like.element.is_integer else "bfloat16",
    )
    layers, dense = _layer_specs(shapes, like), _dense_tensors(shapes, dtype)
    if not format.is_quantized:
        dense |= {f"{n}.weight": TensorInfo(dtype, spec.shape[::-1]) for n, spec in layers.items()}
        layers = {}
    folder.mkdir(parents=True)
    model = Model(layers, dense, _config(shapes, dtype))
    for file, document in config_files(format, model).items():
        (folder / file).write_text(json.dumps(document))

    packed: dict[LayerSpec, dict[str, Array]] = {}
    for spec in set(layers.values()):
        encoding = format.layout.for_spec(spec)
        packed[spec] = encoding.pack(random_layer(encoding, spec))
    tensors = {
        f"{name}.{part}": tensor
        for name, spec in layers.items()
        for part, tensor in packed[spec].items()
    }
    infos = {name: TensorInfo(tensor.dtype.name, tensor.shape) for name, tensor in tensors.items()}
    with (folder / "model.safetensors").open("wb") as file:
        file.write(encode_header(dense | infos, {"format": "pt"}))
        for info in dense.values():
            if len(info.shape) == 1:
                file.write(cast(np.ones(info.shape), dtype).tobytes())
            else:
                rows = noise(info.shape[1], dtype)
                starts = range(0, info.shape[0], len(rows))
                file.writelines(as_bytes(rows[: info.shape[0] - start]).data for start in starts)
        file.writelines(as_bytes(tensor).data for tensor in tensors.values())
    return folder


@cache
def noise(width: int, dtype: str) -> Array:
    return cast(np.random.default_rng(0).normal(0, 0.02, (128, width)), dtype)


def _layer_specs(shapes: Shapes, like: LayerSpec) -> dict[str, LayerSpec]:
    hidden, queries = shapes.hidden, shapes.queries or shapes.hidden
    parts = {
        "self_attn.q_proj": (hidden, queries),
        "self_attn.k_proj": (hidden, shapes.kv),
        "self_attn.v_proj": (hidden, shapes.kv),
        "self_attn.o_proj": (queries, hidden),
    }
    for mlp in [f"mlp.experts.{index}" for index in range(shapes.experts)] or ["mlp"]:
        parts[f"{mlp}.gate_proj"] = parts[f"{mlp}.up_proj"] = (hidden, shapes.intermediate)
        parts[f"{mlp}.down_proj"] = (shapes.intermediate, hidden)
    specs = {part: replace(like, inputs=k, outputs=n) for part, (k, n) in parts.items()}
    return {
        f"model.layers.{block}.{part}": spec
        for block in range(shapes.blocks)
        for part, spec in specs.items()
    }


def _dense_tensors(shapes: Shapes, dtype: str) -> dict[str, TensorInfo]:
    hidden, table = (shapes.hidden,), (shapes.vocabulary, shapes.hidden)
    sizes: dict[str, tuple[int, ...]] = {"model.embed_tokens": table, "lm_head": table}
    sizes["model.norm"] = hidden
    for block in (f"model.layers.{index}" for index in range(shapes.blocks)):
        sizes[f"{block}.input_layernorm"] = sizes[f"{block}.post_attention_layernorm"] = hidden
        if shapes.experts:
            sizes[f"{block}.self_attn.q_norm"] = sizes[f"{block}.self_attn.k_norm"] = (_HEAD,)
            sizes[f"{block}.mlp.gate"] = (shapes.experts, shapes.hidden)
    return {f"{name}.weight": TensorInfo(dtype, shape) for name, shape in sizes.items()}


def _config(shapes: Shapes, dtype: str) -> Json:
    """Llama's, or Qwen3-MoE's if there are experts."""
    config = {
        "architectures": ["LlamaForCausalLM"],
        "model_type": "llama",
        "dtype": dtype,
        "num_hidden_layers": shapes.blocks,
        "hidden_size": shapes.hidden,
        "intermediate_size": shapes.intermediate,
        "head_dim": _HEAD,
        "num_attention_heads": (shapes.queries or shapes.hidden) // _HEAD,
        "num_key_value_heads": shapes.kv // _HEAD,
        "vocab_size": shapes.vocabulary,
        "eos_token_id": 2,
        "max_position_embeddings": 8192,
        "rms_norm_eps": 1e-5,
        "rope_theta": 500000.0,
        "tie_word_embeddings": False,
    }
    if shapes.experts:
        active = min(8, shapes.experts)
        config |= {
            "architectures": ["Qwen3MoeForCausalLM"],
            "model_type": "qwen3_moe",
            "intermediate_size": shapes.intermediate * active,
            "moe_intermediate_size": shapes.intermediate,
            "num_experts": shapes.experts,
            "num_experts_per_tok": active,
            "norm_topk_prob": True,
            "decoder_sparse_step": 1,
            "mlp_only_layers": [],
        }
    return config


def write_tokenizer(folder: Path, vocabulary: int) -> None:
    """With about as many merges for each token as Llama 3's has."""
    tokens = list(map(str, range(vocabulary)))
    merges = [[token[:cut], token[cut:]] for token in tokens for cut in range(1, len(token), 2)]
    model = {"type": "BPE", "vocab": {token: int(token) for token in tokens}, "merges": merges}
    document = {"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": False}, "model": model}
    (folder / "tokenizer.json").write_text(json.dumps(document, indent=2))
