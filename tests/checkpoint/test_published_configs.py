"""Strictness about unknown keys must not refuse the configs that real checkpoints have."""

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml
from float_files import floats
from models import SAMPLES, layout, open_checkpoint, read_config, save_tensors

import qconvert
from qconvert.plugin import (
    E8M0_DTYPE,
    PER_TENSOR,
    PER_TOKEN,
    STATIC_FP8,
    Activations,
    Element,
    dynamic_fp8,
    nvfp4_activations,
)
from qconvert.testing import random_layer

TABLE = yaml.safe_load(Path(__file__).with_name("published_configs.yaml").read_text())
CT = "compressed-tensors"
# Nearly every config quantizes this one, even those that leave all but the experts dense.
USUAL_LAYER = "model.layers.5.mlp.experts.0.up_proj"


def names_of(entry):
    return [name for names in entry["checkpoints"].values() for name in names]


def entry_of(name):
    return next(entry for entry in TABLE if name in names_of(entry))


@cache
def layer_of(format, description):
    """A description is a scheme or intBITS/GROUP_SIZE, and then words for what else it has."""
    weights, *words = description.split()
    if weights.startswith("int"):
        bits, size = map(int, weights.removeprefix("int").split("/"))
        settings = {"bits": bits, "group_size": size}
    else:
        settings = floats(weights, format)
    meanings = {
        "asymmetric": {"symmetric": False},
        "act-order": {"act_order": True},
        "offsets": {"offsets": True},
        "e8m0": {"scale_dtype": E8M0_DTYPE},
        "a8-static": {"activations": STATIC_FP8},
        "a8-tensor": {"activations": dynamic_fp8(PER_TENSOR)},
        "a8-token": {"activations": dynamic_fp8(PER_TOKEN)},
        "a8-32": {"activations": dynamic_fp8(32)},
        "a8-128": {"activations": dynamic_fp8(128)},
        "a8-integer": {"activations": Activations(Element.INTEGER, 8, PER_TOKEN)},
        "a4-16": {"activations": nvfp4_activations(layout(format).limits.global_scale)},
        "a4-32": {"activations": Activations(Element.E2M1, 4, 32)},
    }
    for word in words:
        settings |= meanings[word]
    return random_layer(256, 256, **settings)


def layers_of(entry):
    layers = entry["layers"]
    by_name = layers if isinstance(layers, dict) else {USUAL_LAYER: layers}
    return {name: layer_of(entry["format"], words) for name, words in by_name.items()}


def write_checkpoint(folder, entry):
    files = {"config.json": {}} | {k: v for k, v in entry.items() if k.endswith(".json")}
    if entry["format"] == "mxfp4":  # It holds only whole stacks of gpt-oss's experts.
        shutil.copytree(SAMPLES / "floats" / "transformers-mxfp4-gptoss", folder)
        files["config.json"] = read_config(folder) | files["config.json"]
    else:
        folder.mkdir()
        tensors = {}
        for name, layer in layers_of(entry).items():
            packed = layout(entry["format"]).for_spec(layer.spec).pack(layer)
            tensors |= {f"{name}.{part}": tensor for part, tensor in packed.items()}
        stem = "consolidated" if "params.json" in files else "model"
        save_tensors(tensors, folder / f"{stem}.safetensors")
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def with_keys(name, keys):
    entry = entry_of(name)
    config = entry["config.json"]
    changed = {place: config[place] | keys for place in config if place.startswith("quantization")}
    return entry | {"config.json": config | changed}


def assert_converts_with_nothing_dropped(folder, entry):
    source = write_checkpoint(folder, entry)
    for target in ("gptq-v2" if entry["format"] == CT else CT, "dense"):
        plan = qconvert.plan(source, target, allow_lossy=True, weight_only=True)
        assert plan.source.format == entry["format"]
        assert not plan.source.warnings
        assert "dropped-keys" not in {warning.code for warning in plan.warnings}
    return source


def test_the_table_has_a_hundred_different_checkpoints():
    names = [name for entry in TABLE for name in names_of(entry)]
    assert len(set(names)) == len(names) >= 100


@pytest.mark.parametrize("entry", TABLE, ids=lambda entry: names_of(entry)[0])
def test_a_published_config_is_understood_in_full(entry, tmp_path):
    source = assert_converts_with_nothing_dropped(tmp_path / "in", entry)
    if entry["format"] != "mxfp4":
        checkpoint = open_checkpoint(source)
        checkpoint.source.close()
        found = {name: spec.activations for name, spec in checkpoint.model.layers.items()}
        assert found == {name: layer.spec.activations for name, layer in layers_of(entry).items()}


GPTQ = "Qwen/Qwen2.5-Omni-7B-GPTQ-Int4"
AWQ = "QuantTrio/MiniMax-M2-AWQ"
W8A8 = "RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w8a8"
FP8 = "MiniMaxAI/MiniMax-M2"
QUARK = "amd/Kimi-K2.5-MXFP4"
QUARK_EXPORT = {
    "kv_cache_group": ["*k_proj", "*v_proj"],
    "min_kv_scale": 1.0,
    "pack_method": "reorder",
    "weight_format": "real_quantized",
}


def transforms(*locations, **group):
    uses = [{"targets": ["Linear"], "location": location} for location in locations]
    return {"config_groups": {"u": {"type": "hadamard", "apply": uses, **group}}}


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        (GPTQ, {"static_kv_granularity": "tensor", "static_attention_granularity": "tensor"}),
        (GPTQ, {"dynamic": {"+:.*o_proj": {"hessian": {"chunk_size": 8}, "foem": {"beta": 0.2}}}}),
        (AWQ, {"pack_method": "reorder", "export": QUARK_EXPORT}),
        (FP8, {"export": QUARK_EXPORT}),
        (FP8, {"scale_fmt": "float", "expert_dtype": "fp8"}),
        (W8A8, {"provider": "auto-round"}),
        (W8A8, {"sparsity_config": {"format": "dense", "global_sparsity": 0.14, "ignore": ["a"]}}),
        (QUARK, {"algo_config": [{"name": "autosmoothquant", "compute_scale_loss": "MAE"}]}),
        (QUARK, {"algo_config": {"name": "awq", "model_decoder_layers": "model.layers"}}),
    ],
)
def test_other_keys_that_quantizers_write_are_understood(name, keys, tmp_path):
    assert_converts_with_nothing_dropped(tmp_path / "in", with_keys(name, keys))


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        (AWQ, "pack_method", "order"),
        (AWQ, "export", {"pack_method": "order"}),
        (FP8, "fmt", "e5m2"),
        (FP8, "scale_fmt", "e5m3"),
        (FP8, "act_per_tensor", True),
        (W8A8, "sparsity_config", {"format": "sparse-24-bitmask"}),
        (W8A8, "transform_config", transforms("weight_input", "input")),
        (W8A8, "transform_config", transforms("weight_input", requires_grad=True)),
        (QUARK, "algo_config", [{"name": "awq"}, {"name": "rotation", "r4": True}]),
        (QUARK, "algo_config", [{"name": "svdquant"}]),
    ],
)
def test_the_same_keys_are_refused_where_they_change_the_model(name, key, value, tmp_path):
    source = write_checkpoint(tmp_path / "in", with_keys(name, {key: value}))
    with pytest.raises(qconvert.InputError, match=key):
        qconvert.plan(source, "dense", allow_lossy=True, weight_only=True)


def test_quark_excludes_layers_by_regular_expressions_too(tmp_path):
    """As amd/DeepSeek-R1-0528-MXFP4-ASQ does."""
    entry = with_keys(QUARK, {"exclude": ["re:model.layers.*.self_attn.o_proj"]})
    checkpoint = open_checkpoint(write_checkpoint(tmp_path / "in", entry))
    checkpoint.source.close()
    for part, is_quantized in {"o_proj": False, "q_proj": True}.items():
        claim = checkpoint.format.claim(checkpoint.labels, f"model.layers.3.self_attn.{part}")
        assert claim.quantized is is_quantized
