"""Verdicts and outputs against SGLang's real loader. scripts/test-engines sets this up."""

import sys

import pytest
from comparing import Comparison, Limits, quantization_config, require_newest
from corpus import VARIANTS, Case, write_case, write_original
from float_files import FLOATS
from loader_suite import *  # noqa: F403
from models import make_model, relabel

import qconvert

require_newest("sglang")

from sglang_loader import CAPABILITY, outcome  # noqa: E402


@pytest.fixture(scope="module")
def engine(request):
    comparison = Comparison("sglang", outcome, CAPABILITY, request.config.getoption("--full"))
    yield comparison
    comparison.assert_mostly_known()


@pytest.fixture
def limits():
    return Limits(
        inherent={"asymmetric", "rotary-order", "activation-scales"},
        # It lacks Falcon and MPT, takes gpt-oss's experts only as floats, and gets Phi wrong.
        hopeless={"architecture", "unloadable-name", "head-bias"},
        # As in vLLM; also MXFP8 before Blackwell, and FP8 blocks that come without activations.
        inexact={"splits-blocks", "unequal-global-scales", "expert-scheme", "old-gpu", "scheme"}
        # And floats in Llama 4's attention, in DeepSeek's, and in GPT-NeoX.
        | {"rotary-order", "latent-attention", "unmatched-layer"},
    )


@pytest.mark.parametrize("family", ["Glm4Moe", "Qwen3Next", "Qwen2Moe", "DeepseekV3"])
@pytest.mark.parametrize("format", ["gptq", "compressed-tensors"])
def test_dense_shared_experts(family, format, engine, tmp_path, monkeypatch):
    monkeypatch.setitem(VARIANTS, "plain", {r".*shared_experts?\.": None})
    source = write_case(Case(family, "plain", format), tmp_path / "source")
    dense = write_original(family, tmp_path / "dense")
    if not engine.output(source, dense, tmp_path / "for"):
        assert "shared-expert" in engine.errors(source) and not engine.verdict(source, dense)


def test_blocks_of_fp8_among_other_schemes_need_the_class_target(engine, tmp_path):
    source, dense = FLOATS / "llmcompressor-mixed-qwen3moe", tmp_path / "dense"
    qconvert.convert(source, "dense", dense)
    output = tmp_path / "output"
    assert engine.output(source, dense, output) and engine.verdict(output, dense)
    groups = quantization_config(output)["config_groups"]
    (default,) = (group for group in groups.values() if "Linear" in group["targets"])
    default["targets"] = ["re:.*self_attn"]
    changed = output.rename(tmp_path / "changed")  # It remembers the config of each path.
    relabel(changed, config_groups=groups)
    assert not engine.verdict(changed, dense)


def test_ask_in_another_process(tmp_path):
    model = make_model(tmp_path / "model", symmetric=False)
    verdict = qconvert.check(model, engine="sglang", tp=2, quick=True, ask=sys.executable).engine
    assert (verdict.verdict, verdict.findings[0].code) == ("refuses", "engine-refuses")
