"""FP8, FP4 and W8A8 models that other tools wrote, against those tools' own decoding."""

import hashlib

import numpy as np
import pytest
from float_files import (
    FLOAT_NAMES,
    FLOATS,
    cache_scales,
    decoded_weights,
    expectations,
    input_scales,
)
from hub_server import hub  # noqa: F401
from models import assert_same_weights, codes_of, dense_weights, load_tensors, read_config

import qconvert

CT = "compressed-tensors"
FLOAT_FORMATS = {CT, "modelopt", "fp8", "mxfp4"}
INTEGER_FORMATS = {"gptq", "gptq-v2", "awq", "marlin"}
# Worked out from what each format can say: those that hold a model whole, and its weights alone.
HOLDERS = {
    "autoround-nvfp4": ({CT, "modelopt"}, set()),
    "llmcompressor-fp8-block-ragged": ({CT, "fp8"}, {"modelopt"}),
    "llmcompressor-fp8-tensor-static-kv": ({CT, "modelopt", "fp8"}, set()),
    "llmcompressor-int8-w8a8": ({CT}, {"gptq", "gptq-v2"}),
    "llmcompressor-mixed-qwen3moe": ({CT}, {"modelopt"}),
    "llmcompressor-mxfp4": ({CT}, {"modelopt", "fp8", "gptq", "gptq-v2"}),
    "llmcompressor-nvfp4": ({CT, "modelopt"}, set()),
    "llmcompressor-w4afp8": ({CT}, INTEGER_FORMATS - {"marlin"}),
    "modelopt-fp8-block": ({CT, "modelopt", "fp8"}, set()),
    "modelopt-fp8-tensor-static-kv": ({CT, "modelopt", "fp8"}, set()),
    "modelopt-nvfp4-gptoss": ({CT, "modelopt"}, set()),
    "modelopt-nvfp4-qwen3moe": ({CT, "modelopt"}, set()),
    "quark-fp8-tensor-static-kv": ({CT, "modelopt", "fp8"}, set()),
    "transformers-fp8-block-ue8m0": ({CT, "fp8"}, {"modelopt"}),
    "transformers-mxfp4-gptoss": (FLOAT_FORMATS | {"gptq", "gptq-v2"}, set()),
}
# In fp8 these get quantized activations that they did not have, which needs --allow-lossy.
GAIN_ACTIVATIONS = ("llmcompressor-mxfp4", "modelopt-fp8-block", "transformers-mxfp4-gptoss")
CACHE_SCALES = {
    CT: (("k_scale", "v_scale"), (1,)),
    "modelopt": (("k_proj.k_scale", "v_proj.v_scale"), ()),
    "fp8": (("k_scale", "v_scale"), ()),
}


def sample(name):
    if name not in FLOAT_NAMES:
        pytest.skip("../shared/floats is absent")
    return FLOATS / name


def assert_has_digests(weights, name):
    for module, expected in expectations(name)["modules"].items():
        canonical = np.ascontiguousarray(weights[module] + 0.0, "<f4")
        assert hashlib.sha256(canonical).hexdigest() == expected["sha256"], module


@pytest.mark.parametrize("name", FLOAT_NAMES)
def test_it_is_whole_and_decodes_as_its_writer_does(name, tmp_path):
    report = qconvert.check(FLOATS / name, strict=True)
    assert report.passed and not report.findings
    qconvert.convert(FLOATS / name, "dense", tmp_path / "out", dtype="float32")
    weights, expected = decoded_weights(tmp_path / "out"), decoded_weights(FLOATS / name)
    assert_same_weights(weights, expected)
    assert not cache_scales(tmp_path / "out")
    if name == "autoround-nvfp4":  # It rounds the same three factors in another order.
        weights = {
            module: as_auto_round_decodes(load_tensors(FLOATS / name), module, weight)
            for module, weight in weights.items()
        }
    assert_has_digests(weights, name)


def as_auto_round_decodes(tensors, module, weight):
    scales = tensors[f"{module}.weight_scale"].astype(np.float32).repeat(16, axis=1)
    divisor = tensors[f"{module}.weight_global_scale"]
    levels = np.rint(2 * weight / (scales / divisor)) / 2
    return levels * (1 / divisor) * scales


@pytest.mark.parametrize("name", FLOAT_NAMES)
def test_it_goes_to_every_format_that_holds_it_and_to_no_other(name, tmp_path):
    source, (whole, weights_alone) = FLOATS / name, HOLDERS[name]
    for target in sorted((FLOAT_FORMATS | INTEGER_FORMATS) - whole):
        with pytest.raises(qconvert.NoRouteError) as refusal:
            qconvert.plan(source, target)
        assert ("opens a route" in str(refusal.value)) == (target in weights_alone), target

    for target in sorted(whole | weights_alone):
        output = tmp_path / target
        flags = {"allow_lossy": target == "fp8" and name in GAIN_ACTIVATIONS}
        flags["weight_only"] = target in weights_alone
        result = qconvert.convert(source, target, output, **flags)
        assert qconvert.verify(source, output).exact == result.plan.exact
        if target in INTEGER_FORMATS:
            assert_same_weights(dense_weights(output), dense_weights(source))
        elif result.plan.exact:
            assert_same_weights(decoded_weights(output), decoded_weights(source))
        else:
            assert_only_the_global_scales_are_rounded(result, source, output)
        if target in weights_alone:
            assert any("dropped" in warning.message for warning in result.plan.warnings)
            assert not input_scales(output)
        else:
            assert_same_activations(source, output, exactly=result.plan.exact or target != CT)
            assert_same_cache(name, output, target)


def assert_only_the_global_scales_are_rounded(result, source, output):
    assert result.plan.fidelity == "rounded-once"
    assert "rounded-once" in codes_of(result.plan.warnings)
    assert result.weight_errors and max(result.weight_errors.values()) <= 2**-24
    found = decoded_weights(output)
    for module, weight in decoded_weights(source).items():
        np.testing.assert_allclose(found[module], weight, rtol=5 * 2**-24, atol=0)


def assert_same_activations(source, output, exactly):
    expected, found = input_scales(source), input_scales(output)
    assert found == (expected if exactly else pytest.approx(expected, rel=2**-23))


def assert_same_cache(name, output, target):
    expected, found = list(expectations(name)["kv_cache"].values()), cache_scales(output)
    config = read_config(output)["quantization_config"]
    assert bool(config.get("kv_cache_scheme")) == bool(found) == bool(expected)
    if expected:
        names, shape = CACHE_SCALES[target]
        assert [found[part].item() for part in names] == expected
        assert {tensor.shape for tensor in found.values()} == {shape}
        assert target == CT or all(tensor.dtype == np.float32 for tensor in found.values())


def test_w4a8_is_packed_as_vllm_expects_and_its_group_says_so(tmp_path):
    qconvert.convert(sample("llmcompressor-w4afp8"), CT, tmp_path / "out")
    (group,) = read_config(tmp_path / "out")["quantization_config"]["config_groups"].values()
    assert group["format"] == "pack-quantized" and group["input_activations"]["type"] == "float"


def covers(ours, theirs):
    """Whether all that our config says of a scheme is what the writer's says."""
    if isinstance(ours, dict):
        return all(key not in theirs or covers(ours[key], theirs[key]) for key in ours)
    return ours == theirs


@pytest.mark.parametrize(
    ("name", "via"),
    [
        ("llmcompressor-fp8-tensor-static-kv", CT),
        ("llmcompressor-fp8-block-ragged", "fp8"),
        ("llmcompressor-int8-w8a8", CT),
        ("llmcompressor-mixed-qwen3moe", CT),
        ("llmcompressor-mxfp4", CT),
        ("modelopt-fp8-block", "fp8"),
        ("modelopt-fp8-tensor-static-kv", CT),
        ("modelopt-nvfp4-gptoss", "modelopt"),
        ("transformers-fp8-block-ue8m0", "fp8"),
        ("transformers-mxfp4-gptoss", CT),
    ],
)
def test_its_own_format_is_written_as_its_writer_wrote_it(name, via, tmp_path):
    source = sample(name)
    own, there = qconvert.inspect(source).format, tmp_path / "there"
    qconvert.convert(source, via, there, allow_lossy=name == "modelopt-fp8-block")
    qconvert.convert(there, own, tmp_path / "back", weight_only=name == "modelopt-fp8-block")
    theirs, ours = load_tensors(source), load_tensors(tmp_path / "back")
    assert {n: t.shape for n, t in ours.items()} == {n: t.shape for n, t in theirs.items()}
    for tensor in theirs:
        # Scales that another format has widened stay wide.
        assert ours[tensor].dtype in (theirs[tensor].dtype, np.dtype("float32")), tensor
        assert ours[tensor].astype(theirs[tensor].dtype).tobytes() == theirs[tensor].tobytes()

    theirs, ours = (
        read_config(path)["quantization_config"] for path in (source, tmp_path / "back")
    )
    for key in ("format", "quant_algo", "group_size", "weight_block_size", "scale_fmt"):
        assert ours.get(key) == theirs.get(key), key
    if own == CT:
        for group in theirs["config_groups"].values():
            kinds = [
                {**mine, "targets": group["targets"]} for mine in ours["config_groups"].values()
            ]
            assert any(covers(kind, group) for kind in kinds), group["format"]


def test_a_hub_source_is_planned_by_ranges_and_becomes_one_file(hub, tmp_path):  # noqa: F811
    source, output = FLOATS / "quark-fp8-tensor-static-kv", tmp_path / "model.safetensors"
    hub.add("org/model", source)
    assert qconvert.plan("org/model", "modelopt").exact and hub.downloads() == []
    qconvert.convert("org/model", "modelopt", output)
    assert qconvert.inspect(output).format == "modelopt"
    assert qconvert.verify(source, output).exact and cache_scales(output)
