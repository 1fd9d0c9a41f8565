"""Real loading in transformers, on the CPU. scripts/test-engines sets this up."""

import json
import os
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path

import pytest
from models import (
    REAL,
    REAL_NAMES,
    dense_weights,
    load_tensors,
    make_model,
    needs_real,
    open_checkpoint,
    random_layer,
    read_config,
    relabel,
    save_tensors,
    write_model,
)
from test_engine_models import ATTENTION, MLP

import qconvert

MISSING = [
    package
    for package in ("transformers", "compressed_tensors", "gptqmodel", "optimum")
    if not find_spec(package)
]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}; see scripts/test-engines")
os.environ.setdefault("GPTQMODEL_CPU_WORKERS", "2")
os.environ.setdefault("HF_HUB_OFFLINE", "1")

# GPTQModel's CPU kernels compute in 16 bits.
TOLERANCE = 0.01
SINGLE_WIDTH = [n for n in REAL_NAMES if not any(w in n for w in ("moe", "mixtral", "dynamic"))]


def logits(folder, **options):
    import torch
    from transformers import AutoModelForCausalLM, AutoModelForImageTextToText

    multimodal = "vision_config" in read_config(folder)
    loader = AutoModelForImageTextToText if multimodal else AutoModelForCausalLM
    model, info = loader.from_pretrained(
        folder, device_map="cpu", output_loading_info=True, **options
    )
    if info["missing_keys"]:  # What uninitialised memory then does differs from run to run.
        return None
    with torch.no_grad():
        return model(torch.arange(3, 35)[None]).logits.float()


def expected_logits(source, folder):
    """Of a float32 model with the source's weights, put together without converting anything."""
    import torch

    model = open_checkpoint(source).model
    tensors = {name: t for name, t in load_tensors(source).items() if name in model.tensors}
    tensors |= {f"{name}.weight": weight for name, weight in dense_weights(source).items()}
    folder.mkdir()
    save_tensors(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(model.config))
    expected = logits(folder, dtype=torch.float32)
    assert expected is not None
    return expected


def distance(folder, expected):
    found = logits(folder)
    return float("inf") if found is None else float((found - expected).norm() / expected.norm())


def assert_verdict_is_true(folder, expected):
    verdict = qconvert.check(folder, engine="transformers", quick=True).engine
    try:
        why = distance(folder, expected)
        happened = "loads" if why < TOLERANCE else "misreads"
    except Exception as error:
        happened, why = "refuses", error
    assert verdict.verdict == happened, (why, verdict.findings)


@needs_real
@pytest.mark.parametrize("name", REAL_NAMES or ["absent"])
def test_verdicts_on_real_checkpoints(name, tmp_path):
    source = REAL / name
    expected = expected_logits(source, tmp_path / "reference")
    output = tmp_path / "out"
    qconvert.convert(source, output=output, engine="transformers")
    assert distance(output, expected) < TOLERANCE
    if "autoround-native" in name:  # Another library loads these.
        assert qconvert.check(source, engine="transformers").engine.verdict == "unknown"
    elif "gemv" in name:  # Verdicts are for GPUs, and only those have a kernel for this.
        with pytest.raises(ValueError, match="No valid quant linear"):
            logits(source)
    else:
        assert_verdict_is_true(source, expected)


@needs_real
@pytest.mark.parametrize("name", SINGLE_WIDTH or ["absent"])
def test_outputs_give_the_logits_of_their_weights(name, tmp_path):
    source = REAL / name
    expected = expected_logits(source, tmp_path / "reference")
    targets = ["dense", "gptq", "gptq-v2"]
    if "actorder" not in name:
        targets += ["compressed-tensors", *(["awq"] * ("8b" not in name and "w8" not in name))]
    for target in targets:
        qconvert.convert(source, target, tmp_path / target)
        assert distance(tmp_path / target, expected) < TOLERANCE, target


PARTLY_DENSE = {
    "a projection": {"o_proj": None},
    "in one block": {"1.mlp.down_proj": None},
    "a block": {f"0.{part}": None for part in ATTENTION + MLP},
}


@pytest.mark.parametrize("format", ["gptq", "awq", "compressed-tensors"])
@pytest.mark.parametrize("dense", PARTLY_DENSE)
def test_our_lists_of_dense_layers(format, dense, tmp_path):
    folder = make_model(tmp_path / "model", format, blocks=2, overrides=PARTLY_DENSE[dense])
    assert distance(folder, expected_logits(folder, tmp_path / "reference")) < TOLERANCE
    assert qconvert.check(folder, engine="transformers").passed


@pytest.mark.parametrize(
    ("format", "model", "labels"),
    [
        ("compressed-tensors", {"overrides": {"0.mlp.down_proj": {"bits": 8}}}, {}),
        ("compressed-tensors", {"overrides": {"o_proj": None}}, {"ignore": ["lm_head"]}),
        ("compressed-tensors", {}, {"ignore": ["lm_head", "re:.*o_proj"]}),
        ("compressed-tensors", {}, {"quantization_status": "frozen"}),
        ("compressed-tensors", {"bits": 3}, {}),
        ("compressed-tensors", {"bits": 3, "symmetric": False}, {}),
        ("gptq", {"overrides": {"o_proj": None}}, {"modules_in_block_to_quantize": None}),
        ("gptq", {}, {"modules_in_block_to_quantize": [["mlp.up_proj"]]}),
        ("gptq", {}, {"group_size": 64}),
        ("gptq-v2", {}, {"checkpoint_format": "gptq"}),
        ("awq", {}, {"modules_to_not_convert": ["gate"]}),
        ("awq", {}, {"modules_to_not_convert": ["o_proj"]}),
        ("awq", {"overrides": {"o_proj": None}}, {"modules_to_not_convert": ["attn.o"]}),
        ("awq", {"group_size": -1}, {}),
        ("awq-marlin", {}, {}),
    ],
)
def test_verdicts_on_generated_checkpoints(format, model, labels, tmp_path):
    folder = make_model(tmp_path / "model", format, blocks=2, **model)
    expected = expected_logits(folder, tmp_path / "reference")
    relabel(folder, **labels)
    assert_verdict_is_true(folder, expected)


SIZES = {
    "hidden_size": 128,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "vocab_size": 128,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
ROPE = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [8, 12, 12]}
ARCHITECTURES = {
    "llama": SIZES,
    "mixtral": SIZES | {"num_local_experts": 2},
    "qwen3_moe": SIZES | {"num_experts": 2, "num_experts_per_tok": 2, "moe_intermediate_size": 128},
    "qwen2_5_vl": {
        "text_config": SIZES | {"rope_parameters": ROPE},
        "vision_config": {
            "depth": 1,
            "hidden_size": 128,
            "intermediate_size": 128,
            "num_heads": 2,
            "out_hidden_size": 128,
        },
    },
}


def quantized(folder, architecture, format, overrides):
    """A model as transformers saves it, with random packed layers in place of its projections."""
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText

    torch.manual_seed(0)
    config = AutoConfig.for_model(architecture, **deepcopy(ARCHITECTURES[architecture]))
    loader = AutoModelForImageTextToText if "vl" in architecture else AutoModelForCausalLM
    loader.from_config(config, dtype=torch.float16).save_pretrained(folder)
    tensors, layers = load_tensors(folder), {}
    usual = dict.fromkeys(("visual", "embed", "lm_head", "gate.weight"))
    for seed, name in enumerate([name for name in tensors if tensors[name].ndim == 2]):
        own = next((v for key, v in (overrides | usual | overrides).items() if key in name), {})
        if own is not None:
            shape = tensors.pop(name).shape[::-1]
            layers[name.removesuffix(".weight")] = random_layer(*shape, seed=seed, **own)
    return write_model(folder, format, layers, tensors, read_config(folder))


CT, WIDE = "compressed-tensors", {"bits": 8}


@pytest.mark.parametrize(
    ("architecture", "format", "overrides"),
    [
        ("llama", CT, {"lm_head": {}}),
        ("llama", "gptq", {"lm_head": {}}),
        ("llama", "awq", {"lm_head": {}}),
        ("mixtral", CT, {"self_attn": WIDE}),
        ("mixtral", CT, {"block_sparse_moe": None}),
        ("qwen3_moe", CT, {"self_attn": WIDE}),
        ("qwen3_moe", CT, {"1.mlp.experts": WIDE}),
        ("qwen3_moe", CT, {"experts": {"symmetric": False}}),
        ("qwen3_moe", "gptq", {"experts": None}),
        ("qwen3_moe", "awq", {"experts": None}),
        ("qwen2_5_vl", CT, {}),
        ("qwen2_5_vl", CT, {"o_proj": WIDE, "1.mlp.down": None}),
        ("qwen2_5_vl", "gptq", {}),
        ("qwen2_5_vl", "awq", {}),
        ("qwen2_5_vl", "awq", {"1.mlp.down": None}),
    ],
)
def test_heads_experts_and_towers(architecture, format, overrides, tmp_path):
    source = quantized(tmp_path / "model", architecture, format, overrides)
    expected = expected_logits(source, tmp_path / "reference")
    assert_verdict_is_true(source, expected)
    if output := qconvert.convert(source, engine="transformers").output:
        assert distance(Path(output), expected) < TOLERANCE


def test_experts_that_are_only_partly_packed(tmp_path):
    source = quantized(tmp_path / "model", "mixtral", CT, {"1.block_sparse_moe": None})
    assert_verdict_is_true(source, expected_logits(source, tmp_path / "reference"))
    with pytest.raises(qconvert.NoRouteError, match="takes all experts for packed"):
        qconvert.plan(source, engine="transformers")
