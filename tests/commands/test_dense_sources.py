"""A dense model is a source like any other."""

import numpy as np
import pytest
from gguf_sources import write_source
from model_shapes import moe, with_tower
from models import (
    DOWN_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    relabel,
)
from planting import dense_llama, write_dense, write_quantized

import qconvert


@pytest.fixture
def dense(tmp_path):
    return write_dense(tmp_path / "dense", dense_llama())


def test_inspect_says_that_it_is_not_quantized(dense, cli):
    run = cli("inspect", dense)
    assert run.status == 0 and "not quantized" in run.out
    found = qconvert.inspect(dense)
    assert (found.format, found.layers, len(found.dense_layers)) == ("dense", 0, 14)


@pytest.mark.parametrize("target", ["gptq", "fp8", "compressed-tensors"])
def test_quantizing_needs_its_flag(target, dense, cli):
    for command in ("convert", "plan"):
        run = cli(command, dense, "--to", target)
        assert run.status == 3 and "--allow-lossy" in run.err


@pytest.mark.parametrize(
    ("target", "options", "bits", "worst"),
    [
        ("fp8", {}, 8, 0.03),
        ("gptq", {}, 8, 0.01),
        ("compressed-tensors", {}, 8, 0.01),
        ("compressed-tensors", {"bits": 4}, 4, 0.13),
        ("compressed-tensors", {"scheme": "fp8-channel"}, 8, 0.03),
        ("compressed-tensors", {"scheme": "mxfp8"}, 8, 0.03),
        ("compressed-tensors", {"scheme": "mxfp4"}, 4, 0.13),
        ("compressed-tensors", {"scheme": "nvfp4"}, 4, 0.11),
        ("awq", {"bits": 4}, 4, 0.13),
    ],
)
def test_it_is_quantized_and_the_error_is_measured(target, options, bits, worst, dense, tmp_path):
    output = tmp_path / "out"
    result = qconvert.convert(dense, target, output, allow_lossy=True, **options)
    assert {kind.bits for kind in qconvert.inspect(output).kinds} == {bits}
    before, after = dense_weights(dense), dense_weights(output)
    assert len(result.weight_errors) == result.verification.layers == 14
    for name, error in result.weight_errors.items():
        found = np.linalg.norm(after[name] - before[name]) / np.linalg.norm(before[name])
        assert error == pytest.approx(found, rel=1e-3) and error < worst
    assert not any(name.endswith("input_scale") for name in load_tensors(output))
    assert qconvert.verify(dense, output).weight_errors.keys() == result.weight_errors.keys()
    assert qconvert.check(output, strict=True).passed


def test_fewer_than_8_bits_must_be_asked_for(dense):
    with pytest.raises(qconvert.NoRouteError, match="--bits"):
        qconvert.plan(dense, "awq", allow_lossy=True)


@pytest.mark.parametrize("model", [moe, with_tower])
def test_heads_routers_and_towers_stay_dense_and_the_config_says_so(model, tmp_path):
    source = qconvert.convert(model(tmp_path / "in", "gptq"), "dense").output
    qconvert.convert(source, "compressed-tensors", tmp_path / "out", allow_lossy=True)
    dense = qconvert.inspect(tmp_path / "out").dense_layers
    assert dense and all(n.endswith((".gate", "lm_head")) or "visual" in n for n in dense)
    assert read_config(tmp_path / "out")["quantization_config"]["ignore"]
    assert qconvert.check(tmp_path / "out", strict=True).passed


@pytest.mark.parametrize("family", ["llama", "qwen3_moe", "gemma3_text"])
@pytest.mark.parametrize("target", ["gguf", "mlx"])
def test_it_goes_exactly_to_the_local_formats_and_back(target, family, tmp_path):
    source = qconvert.convert(write_source(tmp_path / "in", family), "dense").output
    there = qconvert.convert(source, target, tmp_path / "there")
    assert there.plan.exact and qconvert.verify(source, there.output).exact
    back = qconvert.convert(there.output, "dense", tmp_path / "back")
    assert back.plan.exact
    assert_same_weights(dense_weights(tmp_path / "back"), dense_weights(source))


@pytest.mark.parametrize("target", ["gguf", "mlx"])
def test_the_local_formats_take_8_bits(target, tmp_path):
    source = qconvert.convert(write_source(tmp_path / "in"), "dense").output
    result = qconvert.convert(source, target, tmp_path / "out", bits=8, allow_lossy=True)
    assert 0 < max(result.weight_errors.values()) < 0.01
    assert not qconvert.verify(source, result.output).exact


def test_an_engine_that_loads_it_gets_no_copy_unless_a_scheme_is_asked_for(dense, tmp_path):
    assert qconvert.convert(dense, engine="vllm", allow_lossy=True).output is None
    options = {"scheme": "fp8-channel", "allow_lossy": True}
    output = qconvert.convert(dense, engine="vllm", **options).output
    assert qconvert.check(output, engine="vllm").engine.verdict == "loads"


def test_dense_weights_under_a_quantization_config_are_refused(dense):
    relabel(dense, quant_method="awq", bits=4)
    with pytest.raises(qconvert.InputError, match="says awq, but there are no packed weights"):
        qconvert.inspect(dense)


def without(prefix):
    return lambda tensors: [tensors.pop(n) for n in list(tensors) if n.startswith(prefix)]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda tensors: tensors[f"{DOWN_PROJ}.weight"].fill(np.nan), "non-finite"),
        (without(DOWN_PROJ), "missing-projection"),
        (without("model.layers.1."), "missing-block"),
    ],
)
def test_check_finds_damage(damage, code, dense, cli):
    assert cli("check", dense, "--strict").status == 0
    edit_tensors(dense, damage)
    report = qconvert.check(dense)
    assert not report.passed and code in codes_of(report.findings)


def test_verify_between_dense_models(dense, tmp_path, cli):
    copy = write_dense(tmp_path / "copy", dense_llama())
    assert cli("verify", dense, copy).status == 0
    edit_tensors(copy, lambda tensors: tensors[f"{DOWN_PROJ}.weight"][3:4, 5:6].fill(1))
    with pytest.raises(qconvert.VerificationError, match=DOWN_PROJ):
        qconvert.verify(dense, copy)


def test_verify_passes_only_a_packed_model_with_those_very_weights(dense, tmp_path, cli):
    packed = make_model(tmp_path / "packed")
    report = qconvert.verify(qconvert.convert(packed, "dense", dtype="float32").output, packed)
    assert report.exact and report.verification.layers == 7

    run = cli("verify", dense, write_quantized(tmp_path / "rounded", dense_llama()))
    assert run.status == 1 and "qconvert diff" in run.err
