"""The labels written for models of the shapes that configs find hard."""

from functools import partial

import pytest
from model_shapes import ATTENTION, MLP, moe, with_head, with_tower
from models import make_model, open_checkpoint, read_config

import qconvert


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
    ("sglang", "a head", "awq"): "quantized-head",
    ("sglang", "a head and a dense projection", "awq"): "quantized-head",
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
        return checkpoint.format.claim(checkpoint.labels, module)

    expert = "model.layers.1.block_sparse_moe.experts.0.gate_proj"
    assert claim("mixed experts", "compressed-tensors", expert).bits == 4
    assert claim("dense experts", "compressed-tensors", expert).matched_by is None
    assert claim("dense experts", "compressed-tensors", expert).quantized is False
    for format in ("gptq", "compressed-tensors"):
        renamed = "language_model.model.layers.1.self_attn.o_proj"
        assert claim("a tower and mixed widths", format, renamed).bits == 8
    for format in ("gptq", "awq", "compressed-tensors"):
        assert claim("a nested tower", format, "visual.blocks.0.attn.qkv").quantized is False
