"""The spellings that FP8, FP4 and W8A8 checkpoints come in, and the ways in which they break."""

import json

import ml_dtypes
import numpy as np
import pytest
from float_files import E2M1, cache_scales, decoded_weights, float_model, floats, input_scales
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    random_layer,
    read_config,
    relabel,
    save_tensors,
    write_model,
)

import qconvert
from qconvert.plugin import STATIC_FP8, Factor, dynamic_fp8, nvfp4_activations

CT = "compressed-tensors"
FP8 = ml_dtypes.float8_e4m3fn
EXPERTS = "model.layers.0.mlp.experts"


def saved(folder, tensors, quantization, **config):
    folder.mkdir()
    save_tensors(tensors, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(config | {"quantization_config": quantization}))
    return folder


def fp8_codes(*shape):
    return np.random.default_rng(0).normal(0, 50, shape).astype(FP8)


def test_the_config_gives_the_size_of_a_short_block(tmp_path):
    """192 outputs in two blocks are 128 and 64, or 96 and 96."""
    codes, scales = fp8_codes(192, 128), np.array([[1], [2]], np.float32)
    tensors = {"up_proj.weight": codes, "up_proj.weight_scale_inv": scales}
    for height in (128, 96):
        config = {"quant_method": "fp8", "weight_block_size": [height, 128]}
        found = dense_weights(saved(tmp_path / str(height), tensors, config))["up_proj"]
        expected = codes.astype(np.float32) * scales.repeat(height, axis=0)[:192]
        assert np.array_equal(found, expected)
    with pytest.raises(qconvert.InputError, match="blocks of several sizes"):
        qconvert.inspect(saved(tmp_path / "silent", tensors, {"quant_method": "fp8"}))


def test_a_wrong_scheme_is_reported_and_repaired(tmp_path):
    source = float_model(tmp_path / "in", "fp8-channel")
    groups = read_config(source)["quantization_config"]["config_groups"]
    groups["group_0"]["weights"]["strategy"] = "tensor"
    relabel(source, config_groups=groups)
    assert codes_of(qconvert.inspect(source).warnings) == {"wrong-group-size"}
    assert not qconvert.inspect(qconvert.convert(source, CT).output).warnings


def test_with_no_config_the_format_must_be_named(tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", activations=STATIC_FP8)
    (source / "config.json").unlink()
    with pytest.raises(qconvert.InputError, match="--from modelopt"):
        qconvert.inspect(source)
    qconvert.convert(source, CT, tmp_path / "out", source_format="modelopt")
    assert input_scales(tmp_path / "out") == input_scales(source) != {}


def test_early_modelopt_has_only_its_side_file(tmp_path):
    activations = nvfp4_activations(Factor.MULTIPLIER)
    source = float_model(tmp_path / "in", "nvfp4", "modelopt", activations=activations)
    config = read_config(source)
    del config["quantization_config"]
    (source / "config.json").write_text(json.dumps(config))
    found = qconvert.inspect(source)
    assert found.format == "modelopt" and "activations" in found.kinds[0].description


def test_modelopt_nvfp4_in_groups_of_32_is_split(tmp_path):
    source = float_model(tmp_path / "in", "nvfp4", "modelopt")

    def coarsen(tensors):
        for name in tensors:
            if name.endswith("weight_scale"):
                tensors[name] = tensors[name][:, ::2]

    edit_tensors(source, coarsen)
    relabel(source, group_size=32)
    (source / "hf_quant_config.json").unlink()
    plan = qconvert.convert(source, "modelopt", tmp_path / "out").plan
    assert plan.exact and not plan.source.warnings and plan.routes[0].target == "NVFP4"
    assert_same_weights(decoded_weights(tmp_path / "out"), decoded_weights(source))


def test_per_tensor_fp8_in_the_spellings_of_transformers_and_autofp8(tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", "fp8", activations=STATIC_FP8)
    weights, inputs = decoded_weights(source), input_scales(source)

    def respell(tensors):
        for name in list(tensors):
            new = name.replace("weight_scale", "weight_scale_inv")
            tensors[new.replace("input_scale", "activation_scale")] = tensors.pop(name)
        tensors["model.layers.0.self_attn.kv_scale"] = np.array(0.25, np.float32)

    edit_tensors(source, respell)
    relabel(source, kv_cache_scheme="static")
    qconvert.convert(source, CT, tmp_path / "out")
    assert_same_weights(decoded_weights(tmp_path / "out"), weights)
    assert input_scales(tmp_path / "out") == inputs
    assert cache_scales(tmp_path / "out") == {"k_scale": [0.25], "v_scale": [0.25]}


def test_deepseek_v4_has_mxfp4_experts_under_fp8(tmp_path):
    rng, expert = np.random.default_rng(0), "layers.0.ffn.experts.0.w1"
    codes = rng.integers(0, 16, (128, 128), np.uint8)
    exponents = rng.integers(-9, -3, (128, 4))
    tensors = {
        f"{expert}.weight": (codes[:, ::2] | codes[:, 1::2] << 4).view(np.int8),
        f"{expert}.scale": (2.0**exponents).astype(ml_dtypes.float8_e8m0fnu),
        "layers.0.attn.wkv.weight": fp8_codes(128, 128),
        "layers.0.attn.wkv.scale": np.array([[0.5]], ml_dtypes.float8_e8m0fnu),
    }
    config = {"quant_method": "fp8", "weight_block_size": [128, 128], "scale_fmt": "ue8m0"}
    source = saved(tmp_path / "in", tensors, config, expert_dtype="fp4")
    assert not qconvert.inspect(source).warnings
    assert qconvert.convert(source, "fp8", tmp_path / "out").plan.exact
    found = load_tensors(tmp_path / "out")
    weights = found[f"{expert}.weight"].astype(np.float32) * found[f"{expert}.weight_scale_inv"]
    assert np.array_equal(weights, E2M1[codes] * 2.0 ** exponents.repeat(32, axis=1))
    assert read_config(tmp_path / "out")["expert_dtype"] == "fp8"
    assert qconvert.verify(source, tmp_path / "out").exact


@pytest.mark.parametrize("model_type", ["qwen3_vl_moe", "mistral4"])
def test_stacked_fp8_blocks(model_type, tmp_path):
    """Qwen3-VL keeps each expert as [inputs, outputs], and others the usual way round."""
    rng = np.random.default_rng(0)
    stacks = {
        "gate_up_proj": fp8_codes(2, 256, 384),
        "gate_up_proj_scale_inv": rng.random((2, 2, 3), np.float32),
        "down_proj": fp8_codes(2, 384, 128),
        "down_proj_scale_inv": rng.random((2, 3, 1), np.float32),
    }
    up = stacks["gate_up_proj"][1, 128:].astype(np.float32)
    up *= stacks["gate_up_proj_scale_inv"][1, 1].repeat(128)
    is_transposed = model_type == "qwen3_vl_moe"
    tensors = {
        f"{EXPERTS}.{n}": t.swapaxes(1, 2) if is_transposed else t for n, t in stacks.items()
    }
    config = {"quant_method": "fp8", "weight_block_size": [128, 128]}
    source = saved(tmp_path / "in", tensors, config, model_type=model_type, hidden_size=384)
    qconvert.convert(source, CT, tmp_path / "out")
    assert np.array_equal(decoded_weights(tmp_path / "out")[f"{EXPERTS}.1.up_proj"], up)
    if is_transposed:
        qconvert.convert(tmp_path / "out", "fp8", tmp_path / "back")
        assert_same_weights(load_tensors(tmp_path / "back"), tensors)


@pytest.mark.parametrize("grouping", ["per_group", "per_channel"])
@pytest.mark.parametrize("method", ["reorder", "order"])
@pytest.mark.parametrize("dtype", ["int4", "uint4"])
def test_quark_integers(dtype, method, grouping, tmp_path):
    rng, lowest = np.random.default_rng(0), -8 if dtype == "int4" else 0
    size = 64 if grouping == "per_group" else 128
    codes, zeros = (rng.integers(lowest, lowest + 16, (rows, 64)) for rows in (128, 128 // size))
    scales = rng.random(zeros.shape).astype(np.float16)
    expected = (codes - zeros.repeat(size, 0)) * scales.repeat(size, 0).astype(np.float32)
    weight = {"dtype": dtype, "qscheme": grouping, "group_size": size}
    if grouping == "per_channel":
        codes, zeros, scales, weight["group_size"] = codes.T, zeros[0], scales[0], None
    columns = [0, 2, 4, 6, 1, 3, 5, 7] if method == "reorder" else list(range(8))

    def packed(values):
        fields = values.reshape(*values.shape[:-1], -1, 8)[..., columns] & 15
        return (fields << np.arange(0, 32, 4)).sum(axis=-1).astype(np.int32)

    tensors = {"weight": packed(codes), "weight_zero_point": packed(zeros), "weight_scale": scales}
    config = {
        "quant_method": "quark",
        "export": {"pack_method": method},
        "global_quant_config": {"weight": weight},
    }
    source = saved(tmp_path / "in", {f"up_proj.{n}": t for n, t in tensors.items()}, config)
    assert "unpacking" not in qconvert.convert(source, "awq", tmp_path / "out").verification.method
    assert np.array_equal(dense_weights(tmp_path / "out")["up_proj"], expected.T)


@pytest.mark.parametrize("strategy", ["tensor", "channel"])
def test_w8a8_with_static_asymmetric_activations(strategy, tmp_path):
    rng = np.random.default_rng(0)
    tensors = {
        "up_proj.weight": rng.integers(-128, 128, (64, 128), np.int8),
        "up_proj.weight_scale": rng.random((1,) if strategy == "tensor" else (64, 1)).astype("f2"),
        "up_proj.input_scale": np.array([0.02], np.float16),
        "up_proj.input_zero_point": np.array([-7], np.int8),
    }
    group = {
        "targets": ["Linear"],
        "weights": {"num_bits": 8, "type": "int", "strategy": strategy},
        "input_activations": {
            "num_bits": 8,
            "type": "int",
            "strategy": "tensor",
            "symmetric": False,
        },
    }
    source = saved(tmp_path / "in", tensors, {"quant_method": CT, "config_groups": {"a": group}})
    qconvert.convert(source, CT, tmp_path / "same")
    assert_same_weights(load_tensors(tmp_path / "same"), tensors)
    for target, read in ((CT, decoded_weights), ("gptq", dense_weights)):
        qconvert.convert(source, target, tmp_path / target, weight_only=True, group_size=32)
        assert_same_weights(read(tmp_path / target), decoded_weights(source))
    assert read_config(tmp_path / CT)["quantization_config"]["format"] == "pack-quantized"


def test_input_scales_that_the_config_does_not_use_are_dropped_aloud(tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", "fp8", activations=STATIC_FP8)
    relabel(source, activation_scheme="dynamic")
    result = qconvert.convert(source, CT, tmp_path / "out")
    assert codes_of(result.plan.source.warnings) == {"unused-input-scale"}
    assert not input_scales(tmp_path / "out")


def put_byte(part, byte):
    return lambda tensors: tensors[f"{DOWN_PROJ}.{part}"].view(np.uint8).put(77, byte)


def set_to(part, value):
    return lambda tensors: tensors.update({f"{DOWN_PROJ}.{part}": np.array(value, np.float32)})


def remove(part):
    return lambda tensors: tensors.pop(f"{DOWN_PROJ}.{part}")


@pytest.mark.parametrize(
    ("scheme", "damage", "words"),
    [
        ("fp8-block", put_byte("weight", 0xFF), "NaN"),
        ("fp8-block", set_to("weight_scale", [[1, np.inf], [1, 1]]), "group 1, output 0"),
        ("fp8-block", set_to("weight_scale", np.ones((3, 5, 2))), "no size of block"),
        ("fp8-block", set_to("weight_zero_point", [1]), "floats have no zero point"),
        ("fp8-block", remove("weight_scale"), "weight_scale is missing"),
        ("mxfp4", put_byte("weight_scale", 0xFF), "NaN"),
        ("nvfp4", put_byte("weight_scale", 0x7F), "NaN"),
        ("nvfp4", set_to("weight_global_scale", [0]), "global scale is 0"),
        ("nvfp4", set_to("input_global_scale", [np.nan]), "input scale is nan"),
        ("nvfp4", remove("input_global_scale"), "input_global_scale is missing"),
        ("nvfp4", remove("weight_global_scale"), "weight_global_scale is missing"),
    ],
)
def test_damage_is_named(scheme, damage, words, cli, tmp_path):
    activations = nvfp4_activations(Factor.DIVISOR) if scheme == "nvfp4" else None
    source = float_model(tmp_path / "in", scheme, activations=activations)
    edit_tensors(source, damage)
    run = cli(source, "--to", CT)
    assert run.status == 2 and DOWN_PROJ in run.err and words in run.err
    assert not qconvert.check(source).passed


def test_weights_that_no_float_holds_are_not_written_as_infinities(tmp_path):
    source = float_model(tmp_path / "in", "mxfp4")
    edit_tensors(source, put_byte("weight_scale", 0xFE))
    with pytest.raises(qconvert.NoRouteError, match="overflow"):
        qconvert.plan(source, "dense", dtype="bfloat16")


@pytest.mark.parametrize(
    ("format", "changes", "words"),
    [
        ("modelopt", {"quant_algo": "W4A8_AWQ"}, "W4A8_AWQ"),
        ("modelopt", {"kv_cache_scheme": "NVFP4"}, "KV cache"),
        ("fp8", {"weight_block_size": [128, 0]}, "two positive sizes"),
        ("fp8", {"activation_scheme": "learned"}, "static or dynamic"),
        (CT, {"config_groups": {"a": {"weights": {"type": "float", "num_bits": 6}}}}, "6 bits"),
    ],
)
def test_other_schemes_are_refused_by_name(format, changes, words, tmp_path):
    source = float_model(tmp_path / "in", "fp8-block", format)
    relabel(source, **changes)
    with pytest.raises(qconvert.InputError, match=words):
        qconvert.inspect(source)


def test_a_router_does_not_hide_the_projection_that_it_is_a_prefix_of(tmp_path):
    source = float_model(tmp_path / "in", "fp8-block", "fp8", activations=dynamic_fp8(128))
    relabel(source, modules_to_not_convert=["model.layers.0.mlp.gate", "*.mlp.gate", "visual"])
    assert not qconvert.inspect(source).warnings
    relabel(source, ignored_layers=["model.layers.*.self_attn"])
    assert Q_PROJ in qconvert.inspect(source).warnings[0].layers


def test_integers_and_floats_share_a_model(tmp_path):
    source = make_model(tmp_path / "in", CT, overrides={"down_proj": floats("mxfp4")})
    assert read_config(source)["quantization_config"]["format"] == "mixed-precision"
    assert qconvert.convert(source, "gptq", tmp_path / "out").plan.exact
    assert_same_weights(dense_weights(tmp_path / "out"), decoded_weights(source))


def test_repack_moves_a_float_layer_in_memory(tmp_path):
    import torch
    from safetensors.torch import load_file

    source = write_model(tmp_path, CT, {"up_proj": random_layer(**floats("fp8-block"))})
    stored = {n.partition(".")[2]: t for n, t in load_file(source / "model.safetensors").items()}
    moved = qconvert.repack(stored, CT, "modelopt")
    assert moved["weight_scale"].shape == (2, 1, 2, 1)
    assert torch.equal(moved["weight_scale"].flatten(), stored["weight_scale"].flatten())
    assert torch.equal(moved["weight"].view(torch.uint8), stored["weight"].view(torch.uint8))
    assert qconvert.repack(moved, "modelopt", CT).keys() == stored.keys()
