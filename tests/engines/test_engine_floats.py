"""Verdicts and `--for` on floats. tests/real_engines checks them in the real loaders."""

import pytest
from float_files import float_model
from models import assert_same_weights, codes_of, dense_weights, open_checkpoint

import qconvert
from qconvert.plugin import PER_TOKEN, STATIC_FP8, dynamic_fp8

CT = "compressed-tensors"
BLOCKS = {"activations": dynamic_fp8(128)}
RAGGED = BLOCKS | {"intermediate": 320}


@pytest.mark.parametrize(
    ("engine", "capability", "format", "scheme", "facts", "verdict", "code"),
    [
        ("vllm", 9.0, CT, "fp8-block", RAGGED, "refuses", "short-activation-group"),
        ("sglang", 9.0, "fp8", "fp8-block", RAGGED, "refuses", "short-activation-group"),
        ("vllm@0.26", 9.0, CT, "fp8-block", {}, "refuses", "scheme"),
        ("vllm", 8.6, CT, "fp8-block", BLOCKS, "loads", "activations-ignored"),
        ("vllm", 10.0, CT, "mxfp4", {}, "loads", "activations-added"),
        ("transformers", 8.0, "modelopt", "nvfp4", {}, "refuses", "unsupported-format"),
    ],
)
def test_verdicts(engine, capability, format, scheme, facts, verdict, code, tmp_path):
    folder = float_model(tmp_path, scheme, format, **facts)
    found = qconvert.check(folder, engine=engine, compute_capability=capability, quick=True).engine
    assert found.verdict == verdict and code in codes_of(found.findings)


def test_what_the_engine_changes_in_the_source_too_is_still_reported(tmp_path):
    source = float_model(tmp_path / "source", "fp8-block", "modelopt")
    plan = qconvert.plan(source, engine="vllm@0.26", compute_capability=9.0)
    assert plan.already_loads and "activations-added" in codes_of(plan.warnings)


@pytest.mark.parametrize("inputs", [STATIC_FP8, dynamic_fp8(PER_TOKEN)], ids=str)
def test_unequal_scales_go_per_channel_rather_than_be_requantized(inputs, tmp_path):
    source, output = (
        float_model(tmp_path / "in", "fp8-tensor", activations=inputs),
        tmp_path / "out",
    )
    hopper = {"engine": "vllm", "compute_capability": 9.0}
    assert "requantized-at-load" in codes_of(qconvert.check(source, **hopper).engine.findings)

    assert qconvert.convert(source, output=output, **hopper).plan.exact
    assert not qconvert.check(output, **hopper).engine.findings
    assert open_checkpoint(output).model.layers["model.layers.0.self_attn.q_proj"].scheme == (
        "fp8-channel"
    )
    assert_same_weights(dense_weights(output), dense_weights(source))
