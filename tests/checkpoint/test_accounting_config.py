"""Each key of a quantization config is understood, carried, reported as dropped, or refused."""

import json
from pathlib import Path

import numpy as np
import pytest
from models import DOWN_PROJ, codes_of, edit_tensors, make_model, read_config, relabel

import qconvert

CT = "compressed-tensors"
INT8 = {"num_bits": 8, "type": "int", "strategy": "token", "dynamic": True}


def written(output):
    return read_config(output).get("quantization_config", {})


def dropped(result):
    return {n for w in result.plan.warnings if "dropped" in w.message for n in w.layers}


def first_group(source):
    return written(source)["config_groups"]["group_0"]


@pytest.mark.parametrize(
    ("format", "keys", "name"),
    [
        ("gptq", {"rotation_config": {"block_size": 32}}, "rotation_config"),
        ("awq", {"Online_Hadamard": True}, "online_hadamard"),
        ("marlin", {"preprocess": {"kind": "hadamard"}}, "preprocess"),
        ("gptq", {"act_bits": 8, "act_dynamic": True}, "act_bits"),
        ("gptq", {"act_data_type": "fp8"}, "act_data_type"),
        ("awq", {"a_bit": 8}, "a_bit"),
        ("gptq", {"activation_scheme": "dynamic"}, "activation_scheme"),
        ("gptq", {"scheme": "W4A8"}, "W4A8"),
        ("gptq", {"extra_config": {DOWN_PROJ: {"act_bits": 4}}}, "down_proj.act_bits"),
        ("gptq", {"dynamic": {"+:.*up_proj": {"adapter": {"rank": 8}}}}, "adapter"),
        ("gptq", {"adapter": {"name": "lora", "path": "org/eora"}}, "org/eora"),
        ("gptq", {"data_type": "nf4"}, "data_type"),
        ("gptq", {"quant_method": "newquant"}, "newquant"),
        (CT, {"config_groups": {"W4A8": ["Linear"]}}, "W4A8"),
        (CT, {"config_groups": {"SOME_PRESET": ["Linear"]}}, "SOME_PRESET"),
        (CT, {"config_groups": {"g": {"output_activations": INT8}}}, "output_activations"),
        (CT, {"transform_config": {"config_groups": {"u": {}}}}, "transform_config"),
    ],
)
def test_what_changes_the_model_is_refused_by_name(format, keys, name, cli, tmp_path):
    source = make_model(tmp_path / "in", format)
    relabel(source, **keys)
    run = cli(source, "--to", "gptq", "-o", tmp_path / "out")
    assert run.status in (2, 3) and name.lower() in run.err.lower()
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("format", "keys"),
    [
        ("gptq", {"act_bits": 16, "act_data_type": "float", "act_dynamic": True}),
        ("gptq", {"extra_config": {DOWN_PROJ: {"bits": 4, "act_bits": 16, "act_sym": True}}}),
        ("gptq", {"adapter": {}, "act_group_aware": True, "meta": {"anything": "at all"}}),
        ("awq", {"do_fuse": False, "exllama_config": {"version": 2}, "backend": "autoawq"}),
        (CT, {"config_groups": {"W4A16": ["Linear"]}, "transform_config": {}}),
    ],
)
def test_keys_with_no_effect_bring_no_warning(format, keys, tmp_path):
    source = make_model(tmp_path / "in", format)
    relabel(source, **keys)
    plan = qconvert.plan(source, "gptq-v2")
    assert not plan.warnings and not plan.source.warnings


@pytest.mark.parametrize("format", ["gptq", "awq", CT])
def test_an_unknown_key_is_carried_in_its_format_and_reported_in_others(format, tmp_path):
    source = make_model(tmp_path / "in", format)
    relabel(source, Vendor_Option={"level": 3})
    same = qconvert.convert(source, format, tmp_path / "same")
    assert written(tmp_path / "same")["Vendor_Option"] == {"level": 3} and not same.plan.warnings
    for other in ("marlin", "dense"):
        with pytest.raises(qconvert.NoRouteError, match="--drop Vendor_Option"):
            qconvert.plan(source, other)
        result = qconvert.convert(source, other, tmp_path / other, drop=["Vendor_Option"])
        assert dropped(result) == {"Vendor_Option"}
        assert "Vendor_Option" not in written(tmp_path / other)


def test_keys_that_cannot_be_carried_are_reported_in_the_same_format_too(tmp_path):
    source = make_model(tmp_path / "in", CT)
    relabel(source, config_groups={"a": first_group(source) | {"vendor_option": 1}})
    path = "config_groups.a.vendor_option"
    assert dropped(qconvert.convert(source, CT, drop=[path])) == {path}

    source = make_model(tmp_path / "other-reader")
    relabel(source, quant_method="auto-round", packing_format="auto_round:auto_gptq", option=1)
    assert dropped(qconvert.convert(source, "gptq", drop=["option"])) == {"option"}


def test_from_overrules_an_unknown_method(tmp_path):
    source = make_model(tmp_path / "in")
    relabel(source, quant_method="newquant")
    result = qconvert.convert(source, "awq", source_format="gptq")
    assert dropped(result) == {"quant_method=newquant"}


def test_the_kv_cache_scheme_survives_where_it_can(tmp_path):
    source = make_model(tmp_path / "in", CT, intermediate=384)
    scheme = {"num_bits": 8, "type": "float", "strategy": "tensor", "observer": "minmax"}
    relabel(source, kv_cache_scheme=scheme)
    scales = {f"model.layers.0.self_attn.{p}_scale": np.ones(1, np.float16) for p in "kv"}
    edit_tensors(source, lambda tensors: tensors.update(scales))
    for name, goal in {"same": {"to": CT}, "engine": {"engine": "vllm", "tp": 2}}.items():
        result = qconvert.convert(source, output=tmp_path / name, **goal)
        assert written(tmp_path / name)["kv_cache_scheme"] == scheme
        assert "kv-cache-scheme" not in codes_of(result.plan.warnings)
    warnings = qconvert.plan(source, "gptq", weight_only=True).warnings
    assert any(w.code == "kv-cache-scheme" and "dropped" in w.message for w in warnings)


def test_keys_outside_the_quantization_config_are_untouched(tmp_path):
    own = {
        "audio_config": {
            "quantization_config": {"codebooks": 8},
            "compression_config": {"bits": 2},
        },
        "draft": {"quantization_config": {"quant_method": "fp8"}},
        "compression_config": {"keep_tokens": 64},
        "quantization": "of the codec",
    }
    source = make_model(tmp_path / "in", config=own)
    config = read_config(source)
    config["thinker_config"] = {"size": 1, "quantization_config": config["quantization_config"]}
    (source / "config.json").write_text(json.dumps(config))
    assert not qconvert.convert(source, "awq", tmp_path / "out").plan.warnings
    found = read_config(tmp_path / "out")
    assert {key: found[key] for key in own} == own
    assert found["thinker_config"] == {"size": 1}


def lose_order(source, ending="g_idx"):
    edit_tensors(source, lambda t: [t.pop(name) for name in list(t) if name.endswith(ending)])
    return source


def assert_order_is_lost(source):
    with pytest.raises(qconvert.InputError, match=r"g_idx is missing.*act-order"):
        qconvert.plan(source, "awq")


@pytest.mark.parametrize(
    "keys",
    [
        *({"desc_act": value} for value in ("true", "True", 1, "1", "yes")),
        {"desc_act": False, "act_order": True},
        {"desc_act": False, "dynamic": {"+:.*down_proj": {"desc_act": "true"}}},
    ],
    ids=str,
)
def test_act_order_in_any_spelling_needs_its_g_idx(keys, tmp_path):
    source = lose_order(make_model(tmp_path, act_order=True))
    relabel(source, **keys)
    assert_order_is_lost(source)


@pytest.mark.parametrize("format", ["gptq", CT])
@pytest.mark.parametrize("truthful", ["config.json", "quantize_config.json"])
def test_one_of_two_configs_is_enough(format, truthful, tmp_path):
    source = lose_order(make_model(tmp_path / "in", format, act_order=True))
    true, false = written(source), written(make_model(tmp_path / "plain", format))
    main, side = (true, false) if truthful == "config.json" else (false, true)
    config = read_config(source) | {"quantization_config": main}
    (source / "config.json").write_text(json.dumps(config))
    (source / "quantize_config.json").write_text(json.dumps(side))
    assert_order_is_lost(source)


@pytest.mark.parametrize("config", ["absent", "denies it"])
def test_sibling_layers_are_evidence_of_act_order(config, tmp_path):
    source = lose_order(make_model(tmp_path, act_order=True), "up_proj.g_idx")
    relabel(source, desc_act=False)
    if config == "absent":
        (source / "config.json").unlink()
    assert_order_is_lost(source)


def test_a_true_config_may_give_act_order_to_some_layers_only(tmp_path):
    source = make_model(tmp_path, CT, overrides={"down_proj": {"act_order": True}})
    assert not qconvert.inspect(source).warnings


@pytest.mark.parametrize(
    ("format", "key", "value"),
    [
        ("gptq", "checkpoint_format", "gptq_v3"),
        ("gptq-v2", "format", "planar"),
        ("awq", "version", "gemm_v2"),
        ("fp8", "kv_cache_scheme", "dynamic"),
    ],
)
def test_an_unknown_packing_is_not_read_as_the_usual_one(format, key, value, cli, tmp_path):
    source = make_model(tmp_path / "in", "gptq" if format == "fp8" else format)
    if format == "fp8":
        source = Path(qconvert.convert(source, "fp8", allow_lossy=True).output)
    relabel(source, **{key: value})
    run = cli(source, "--to", "compressed-tensors")
    assert run.status == 2 and value in run.err
