"""A dense model can be inspected, checked and verified, and is never quantized."""

import numpy as np
import pytest
from models import DOWN_PROJ, codes_of, edit_tensors, make_model, relabel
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


@pytest.mark.parametrize("goal", [("--to", "gptq"), ("--for", "vllm"), ("--to", "dense")])
def test_it_is_not_converted(goal, dense, cli):
    for command in ("convert", "plan"):
        run = cli(command, dense, *goal, "--allow-lossy")
        assert run.status == 2 and "not quantized" in run.err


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


def test_no_engine_is_said_to_fail_on_it(dense):
    assert {found.verdict for found in qconvert.check(dense).engines} == {"unknown"}
    assert qconvert.check(dense, engine="vllm").passed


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
