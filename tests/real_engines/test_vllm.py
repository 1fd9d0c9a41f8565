"""Verdicts and outputs against vLLM's real loader. scripts/test-engines sets this up."""

import pytest
from comparing import Comparison, Limits, require_newest
from loader_suite import *  # noqa: F403
from models import make_model, relabel

import qconvert

require_newest("vllm")

from vllm_loader import CAPABILITY, outcome  # noqa: E402


@pytest.fixture(scope="module")
def engine(request):
    comparison = Comparison("vllm", outcome, CAPABILITY, request.config.getoption("--full"))
    yield comparison
    comparison.assert_mostly_known()


@pytest.fixture
def limits():
    return Limits(
        inherent={"asymmetric", "rotary-order", "activation-scales"},
        # It lacks MPT, and takes gpt-oss's experts only as floats.
        hopeless={"architecture", "unloadable-name"},
        # Blocks that do not fit, two global scales for one layer, and FP8 experts per channel,
        # which need activations that the source does not have.
        inexact={"splits-blocks", "unequal-global-scales", "expert-scheme"},
    )


QKV = {f"{p}_proj": {"bits": 8} for p in "qkv"}
DENSE = {"overrides": {"o_proj": None}}
NO_RULES = {"dynamic": None, "modules_in_block_to_quantize": None}
AUTO_ROUND = {"quant_method": "auto-round", "packing_format": "auto_round:auto_gptq"}


@pytest.mark.parametrize(
    ("format", "model", "labels", "verdict"),
    [
        ("gptq", {}, {"desc_act": True}, "refuses"),
        ("gptq", {"group_size": -1}, {"desc_act": True}, "loads"),
        ("gptq", {}, {"sym": None}, "refuses"),
        ("gptq", {"group_size": 16}, {}, "refuses"),
        (
            "gptq",
            {"overrides": QKV},
            {"dynamic": {r".*\.[qkv]_proj": {"bits": 8}}},
            "refuses",
        ),
        ("gptq", {"overrides": QKV}, {"dynamic": {".*qkv_proj": {"bits": 8}}}, "loads"),
        ("gptq", DENSE, NO_RULES, "loads"),
        (
            "gptq",
            DENSE,
            NO_RULES | {"modules_in_block_to_quantize": [["_proj"]]},
            "refuses",
        ),
        ("gptq", {}, {"modules_in_block_to_quantize": [["self_attn", "mlp"]]}, "loads"),
        ("gptq", {}, {"modules_in_block_to_quantize": [["self_attn"]]}, "refuses"),
        ("gptq", {}, {"modules_to_not_convert": ["o_proj"]}, "loads"),
        ("gptq", {}, AUTO_ROUND, "loads"),
        ("gptq", {}, AUTO_ROUND | {"backend": "auto_round:gptq"}, "refuses"),
        ("gptq", DENSE, AUTO_ROUND | NO_RULES, "loads"),
        ("gptq", {"symmetric": False}, AUTO_ROUND, "refuses"),
        ("gptq-v2", {}, AUTO_ROUND | {"packing_format": "auto_round"}, "refuses"),
        ("awq", {}, {"modules_to_not_convert": ["gate"]}, "refuses"),
        ("awq", {}, {"zero_point": None}, "refuses"),
        ("awq", DENSE, {"modules_to_not_convert": None}, "loads"),
        ("awq", DENSE, {"modules_to_not_convert": ["lm_head"]}, "refuses"),
        ("compressed-tensors", DENSE, {"ignore": ["lm_head"]}, "refuses"),
    ],
)
def test_labels_that_others_write(format, model, labels, verdict, engine, tmp_path):
    source = make_model(tmp_path / "source", format, **model)
    qconvert.convert(source, "dense", tmp_path / "dense")
    relabel(source, **labels)
    assert engine.verdict(source, tmp_path / "dense") == (verdict == "loads")
    assert engine.verdicts[-1] == verdict
