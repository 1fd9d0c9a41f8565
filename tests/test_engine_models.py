"""Models of the shapes that configs find hard, for the other engine tests, and their labels."""

import re
from functools import partial

import numpy as np
import pytest
from models import edit_tensors, make_model, open_checkpoint, random_layer, read_config, write_model

import qconvert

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


def llama(folder, format, overrides):
    return make_model(folder, format, blocks=12, hidden=128, intermediate=128, overrides=overrides)


WIDE = {"bits": 8, "group_size": 64}
HARD_MODELS = {
    "mixed widths": (llama, {".1.mlp.gate_proj": WIDE, ".1.mlp.up_proj": WIDE, "o_proj": WIDE}),
    "a dense projection": (llama, {"down_proj": None}),
    "a dense block": (llama, {f".1.{part}": None for part in ATTENTION + MLP}),
    "a head": (with_head, {}),
    "a head and a dense projection": (with_head, {"o_proj": None}),
    "a mixed head": (with_head, {"lm_head": WIDE}),
    "a tower": (with_tower, {}),
    "a tower and mixed widths": (with_tower, {"1.self_attn.o_proj": WIDE}),
    "a nested tower": (partial(with_tower, nested=True), {"1.mlp.down": None}),
    "experts": (partial(moe, group_size=64), {}),
    "dense attention": (partial(moe, group_size=64), {"self_attn": None}),
    "dense experts": (partial(moe, group_size=64, mixtral=True), {"1.block_sparse_moe": None}),
    "mixed experts": (partial(moe, group_size=64, mixtral=True), {"self_attn": WIDE}),
}
HARD_CASES = [
    (name, format)
    for name in HARD_MODELS
    for format in ("gptq", "awq", "compressed-tensors")
    if not (format == "awq" and "mixed" in name)
]


# What no config can mend, by engine, model and format.
BEYOND_LABELS = {
    ("sglang", "dense experts", "gptq"): "dense-experts",
    ("sglang", "a nested tower", None): "unloadable-name",
    ("vllm@0.26", "a head", "awq"): "quantized-head",
    ("vllm@0.26", "a head and a dense projection", "awq"): "quantized-head",
}


def hard_model(folder, name, format):
    make, overrides = HARD_MODELS[name]
    return make(folder, format, overrides=overrides)


@pytest.mark.parametrize(("name", "format"), HARD_CASES)
def test_the_configs_that_we_write_tell_the_truth(name, format, tmp_path):
    folder = hard_model(tmp_path, name, format)
    assert qconvert.check(folder, quick=True).findings == ()
    for engine in ("vllm", "vllm@0.26", "sglang"):
        found = {p.code for p in qconvert.check(folder, engine=engine, quick=True).engine.findings}
        beyond_labels = (BEYOND_LABELS.get((engine, name, each)) for each in (format, None))
        assert found == set(filter(None, beyond_labels)), engine


def test_a_list_of_block_modules_names_a_quantized_head(tmp_path):
    config = read_config(with_head(tmp_path, "gptq", {"o_proj": None}))["quantization_config"]
    assert ["lm_head"] in config["modules_in_block_to_quantize"]


def test_patterns_match_experts_and_towers_under_the_names_that_engines_use(tmp_path):
    def claim(name, format, module):
        checkpoint = open_checkpoint(hard_model(tmp_path / name / format, name, format))
        return checkpoint.layout.claim(checkpoint.labels, module)

    expert = "model.layers.1.block_sparse_moe.experts.0.gate_proj"
    assert claim("mixed experts", "compressed-tensors", expert).bits == 4
    assert claim("dense experts", "compressed-tensors", expert).matched_by is None
    assert claim("dense experts", "compressed-tensors", expert).quantized is False
    for format in ("gptq", "compressed-tensors"):
        renamed = "language_model.model.layers.1.self_attn.o_proj"
        assert claim("a tower and mixed widths", format, renamed).bits == 8
    for format in ("gptq", "awq", "compressed-tensors"):
        assert claim("a nested tower", format, "visual.blocks.0.attn.qkv").quantized is False
