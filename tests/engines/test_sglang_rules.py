"""What SGLang got wrong when it was served, and what `--for` writes for it instead."""

import numpy as np
import pytest
from float_files import FLOATS, float_model, floats
from judging import assert_loads
from model_shapes import ATTENTION, MLP, build, moe
from models import (
    assert_same_weights,
    dense_weights,
    edit_tensors,
    make_model,
    read_config,
    relabel,
)

import qconvert
from qconvert.engines.catalog import get_engine
from qconvert.engines.old_keys import with_old_keys
from qconvert.plugin import STATIC_FP8, dynamic_fp8

CT = "compressed-tensors"
BLOCKS = {"activations": dynamic_fp8(128)}
HOPPER = {"compute_capability": 9.0}


def errors(folder, engine="sglang"):
    verdict = qconvert.check(folder, engine=engine, quick=True, **HOPPER).engine
    return {problem.code for problem in verdict.findings if problem.severity == "error"}


def groups(folder):
    return list(read_config(folder)["quantization_config"]["config_groups"].values())


def with_shared_expert(folder, format, overrides=None, **config):
    block, modules = "model.layers.0", {}
    for mlp in ("experts.0", "experts.1", "shared_experts"):
        modules |= {f"{block}.{part.replace('mlp', f'mlp.{mlp}')}": (256, 256) for part in MLP}
    modules |= {f"{block}.{part}": (256, 256) for part in ATTENTION if "o_proj" in part}
    return build(folder, format, modules, {"model_type": "glm4_moe"} | config, overrides)


@pytest.mark.parametrize(
    ("write", "engine", "code"),
    [
        (lambda to: float_model(to, "fp8-block", "fp8", **BLOCKS), "sglang", "scale-names"),
        (lambda to: make_model(to, bits=3), "sglang@0.5.10", "bits"),
        (lambda to: moe(to, CT, symmetric=False, group_size=32), "sglang", "asymmetric"),
        (lambda to: moe(to, "awq", symmetric=False, group_size=32), "sglang", "expert-zero-points"),
        (lambda to: moe(to, CT, **floats("mxfp4")), "sglang", "scale-names"),
        (
            lambda to: float_model(to, "fp8-channel", activations=STATIC_FP8),
            "sglang@0.5.10",
            "scheme",
        ),
    ],
)
def test_faults_that_another_format_avoids(write, engine, code, tmp_path):
    source, output = write(tmp_path / "source"), tmp_path / "output"
    assert code in errors(source, engine)
    drops = code == "scheme"
    qconvert.convert(source, output=output, engine=engine, weight_only=drops, **HOPPER)
    assert not errors(output, engine)
    assert_same_weights(dense_weights(output), dense_weights(source))


def test_scales_of_a_cache_that_stays_unquantized_are_misread(tmp_path):
    source = FLOATS / "quark-fp8-tensor-static-kv"
    qconvert.convert(source, "fp8", tmp_path / "fp8")
    assert "kv-cache" in errors(tmp_path / "fp8")
    assert qconvert.plan(source, engine="sglang", allow_lossy=True, **HOPPER).format == "modelopt"


def test_blocks_of_fp8_get_the_class_target(tmp_path):
    others = dict.fromkeys(("o_proj", *MLP), floats("fp8-channel", activations=None))
    model = float_model(tmp_path / "model", "fp8-block", overrides=others, **BLOCKS)
    (default,) = (group for group in groups(model) if "Linear" in group["targets"])
    assert default["weights"]["strategy"] == "block"
    assert not errors(model)
    renamed = [g | {"targets": ["re:.*[qkv]_proj"]} if g == default else g for g in groups(model)]
    relabel(model, config_groups=dict(zip("ab", renamed, strict=True)))
    assert errors(model) == {"class-target"}


def test_integer_experts_get_the_class_target(tmp_path):
    model = moe(tmp_path / "model", CT, group_size=32, overrides={"self_attn": {"bits": 8}})
    (default,) = (group for group in groups(model) if "Linear" in group["targets"])
    assert default["weights"]["num_bits"] == 4
    assert not errors(model, "sglang@0.5.10")


@pytest.mark.parametrize("shared", [None, {"bits": 8}])
def test_a_shared_expert_must_be_stored_like_the_others(shared, tmp_path):
    assert "shared-expert" not in errors(with_shared_expert(tmp_path / "alike", CT))
    assert "shared-expert" in errors(with_shared_expert(tmp_path / "m", CT, {"shared": shared}))


def test_a_fault_of_one_release_is_not_that_of_its_neighbours(tmp_path):
    model = with_shared_expert(tmp_path / "model", "awq", model_type="deepseek_v3")
    assert "release-fault" in errors(model, "sglang@0.5.17")
    assert "release-fault" not in errors(model, "sglang@0.5.20") | errors(model)


def test_phis_head_loses_its_bias(tmp_path):
    model = make_model(tmp_path / "model", config={"model_type": "phi"})
    assert "head-bias" not in errors(model)
    edit_tensors(model, lambda tensors: tensors.update({"lm_head.bias": np.ones(128, np.float16)}))
    assert "head-bias" in errors(model)


def test_a_key_that_transformers_dropped_is_added_and_changes_nothing(tmp_path):
    config = {"model_type": "gemma2", "architectures": ["Gemma2ForCausalLM"]}
    modules = {f"model.layers.0.{part}": (256, 256) for part in ATTENTION + MLP}
    source, output = build(tmp_path / "source", CT, modules, config), tmp_path / "output"
    assert errors(source) == {"missing-model-key"}
    qconvert.convert(source, output=output, engine="sglang")
    assert read_config(output)["hidden_act"] == "gelu_pytorch_tanh"
    assert_loads(output, "sglang")
    assert qconvert.verify(source, output).exact


@pytest.mark.parametrize("engine", ["sglang", "vllm"])
@pytest.mark.parametrize(
    ("stated", "verdict"),
    [({}, "refuses"), ({"scoring_func": "sigmoid", "rotary_dim": 32}, "misreads")],
)
def test_minimax_as_transformers_saves_it_gets_its_makers_keys(engine, stated, verdict, tmp_path):
    config = {"model_type": "minimax_m2", "architectures": ["MiniMaxM2ForCausalLM"], "head_dim": 64}
    config["rope_parameters"] = {"rope_theta": 5e6, "partial_rotary_factor": 0.5}
    modules = {f"model.layers.0.{part}": (256, 256) for part in ATTENTION}
    source, output = build(tmp_path / "source", CT, modules, config | stated), tmp_path / "output"
    assert errors(source, engine) == {"missing-model-key"}
    assert qconvert.check(source, engine=engine, quick=True).engine.verdict == verdict
    qconvert.convert(source, output=output, engine=engine)
    written = read_config(output)
    assert (written["rotary_dim"], written["use_routing_bias"]) == (32, True)
    assert_loads(output, engine)
    assert qconvert.verify(source, output).exact


@pytest.mark.parametrize(("kinds", "interval"), [("lllflllf", 4), ("lflf", 2), ("lfllf", None)])
def test_the_interval_follows_from_the_kinds_of_layer(kinds, interval):
    words = {"l": "linear_attention", "f": "full_attention"}
    text = {"model_type": "qwen3_5_text", "layer_types": [words[kind] for kind in kinds]}
    config = with_old_keys(get_engine("sglang"), {"text_config": text})
    assert config["text_config"].get("full_attention_interval") == interval


def test_an_exact_route_that_grows_the_model_says_so(tmp_path, cli):
    run = cli(make_model(tmp_path / "model", bits=2), "--for", "sglang", "-o", tmp_path / "output")
    assert run.status == 0 and "(exact)" in run.out and "\nsize " in run.out
