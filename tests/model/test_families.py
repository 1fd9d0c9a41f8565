"""The tables of what engines do with each architecture, against facts read in the engines' code."""

import re
from pathlib import Path

import pytest
import yaml

import qconvert.model.family
from qconvert.model.family import family_of, surveyed_versions

TABLES = sorted((Path(qconvert.model.family.__file__).parent / "families").glob("*.yaml"))
QWEN35 = "Qwen3_5MoeForConditionalGeneration"
BLOCK = "model.language_model.layers.17"


def in_vllm(architecture, version="0.35.0", layout="compressed-tensors", **config):
    return family_of("vllm", version, {"architectures": [architecture], **config}, layout)


def test_a_module_is_renamed_fused_and_split():
    family = in_vllm(QWEN35)
    placement = family.place(f"{BLOCK}.linear_attn.in_proj_z")
    assert placement.name == "language_model.model.layers.17.linear_attn.in_proj_qkvz"
    assert placement.parts == (f"{BLOCK}.linear_attn.in_proj_qkv", f"{BLOCK}.linear_attn.in_proj_z")
    assert (placement.kind, placement.split, placement.quantizable) == ("linear", "columns", True)
    assert family.rename("model.visual.blocks.0.attn.qkv") == "visual.blocks.0.attn.qkv"


def test_an_expert_goes_into_its_layers_stack():
    placement = in_vllm(QWEN35).place(f"{BLOCK}.mlp.experts.200.down_proj")
    assert placement[:3] == ("language_model.model.layers.17.mlp.experts", "experts", "rows")
    assert in_vllm(QWEN35).place(f"{BLOCK}.mlp.experts").kind == "experts"


def test_what_depends_on_the_format():
    module = f"{BLOCK}.linear_attn.in_proj_a"
    assert in_vllm(QWEN35, layout="gptq-v2").place(module).split == "replicated"
    assert in_vllm(QWEN35, layout="compressed-tensors").place(module).split == "columns"


def test_some_routers_are_never_quantized():
    mixtral = in_vllm("MixtralForCausalLM").place("model.layers.0.block_sparse_moe.gate")
    assert not mixtral.quantizable
    assert in_vllm("Qwen3MoeForCausalLM").place("model.layers.0.mlp.gate").quantizable


def test_draft_layers_are_skipped_only_past_the_blocks():
    family = in_vllm("Glm4MoeForCausalLM", num_hidden_layers=46, num_nextn_predict_layers=1)
    assert family.fate("model.layers.45.self_attn.o_proj") == "loaded"
    assert family.fate("model.layers.46.eh_proj") == "skipped"
    assert family.place("model.layers.46.self_attn.o_proj") is None
    assert in_vllm(QWEN35).fate("mtp.layers.0.mlp.down_proj") == "skipped"


def test_transformers_quantizers_differ_on_a_subclass_of_linear():
    def falcon(layout):
        family = family_of("transformers", "5.27.1", {"model_type": "falcon"}, layout)
        return family.place("transformer.h.0.mlp.dense_h_to_4h")

    assert not falcon("gptq").quantizable
    assert falcon("awq").quantizable and not falcon("awq").breaks_init
    assert falcon("compressed-tensors").breaks_init


@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_every_version_was_reached(engine):
    for version in surveyed_versions(engine):
        for model_type in ("llama", "qwen3_moe", "gemma3", "deepseek_v3"):
            assert family_of(engine, version, {"model_type": model_type}, "awq").modules, version


def test_a_name_that_was_never_met_has_no_place():
    family = in_vllm("LlamaForCausalLM")
    assert family.place("_orig_mod.model.layers.0.mlp.up_proj") is None
    assert family.fate("_orig_mod.model.layers.0.mlp.up_proj") == "unknown"


@pytest.mark.parametrize(
    ("engine", "version", "config", "presence"),
    [
        ("vllm", "0.35.0", {"model_type": "llama"}, "built"),
        ("vllm", "0.35.0", {"architectures": ["BaichuanForCausalLM"]}, "absent"),
        ("vllm", "0.35.0", {"architectures": ["NovelForCausalLM"]}, "absent"),
        ("vllm", "0.35.0", {"architectures": ["NovelForCausalLM"], "auto_map": {}}, "unreached"),
        ("vllm", "0.35.0", {"architectures": ["Novel"], "model_type": "llama"}, "unreached"),
        ("vllm", "0.35.0", {"architectures": ["EagleLlamaForCausalLM"]}, "unreached"),
        ("vllm", "0.35.0", {"architectures": 7, "model_type": None}, "unreached"),
        ("vllm", "0.35.0", {"model_type": "novel"}, "unreached"),
        ("vllm", "0.1.0", {"model_type": "llama"}, "unreached"),
        ("transformers", "5.27.1", {"model_type": "llama", "architectures": ["Novel"]}, "built"),
        ("transformers", "5.27.1", {"model_type": "novel"}, "absent"),
        ("autoawq", "0.2.9", {"model_type": "qwen2"}, "listed"),
        ("autoawq", "0.2.9", {"model_type": "llama4"}, "absent"),
        ("exllamav2", "0.3.2", {"architectures": ["NovelForCausalLM"]}, "unreached"),
        ("no-such-engine", "1", {"model_type": "llama"}, "unreached"),
    ],
)
def test_presence(engine, version, config, presence):
    family = family_of(engine, version, config, "gptq")
    assert family.presence == presence
    assert bool(family.reason) == (presence in ("absent", "unreached"))


@pytest.mark.parametrize("table", TABLES, ids=lambda path: path.stem)
def test_every_entry_is_found_and_well_formed(table):
    _, *entries = yaml.load_all(table.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    for entry in entries:
        assert set(entry["versions"]) <= set(surveyed_versions(table.stem))
        config = {
            "architectures": [entry.get("architecture")],
            "model_type": entry.get("model_type"),
        }
        family = family_of(table.stem, entry["versions"][0], config, "gptq")
        assert (family.presence == "absent") == ("absent" in entry), entry
        for pattern, replacement in family.renames:
            re.sub(pattern, replacement, "model")
        for module in family.modules:
            placement = family.place(module.replace("*", "3"))
            assert "*" not in placement.name
            assert placement.split in ("rows", "columns", "replicated", "unknown")
