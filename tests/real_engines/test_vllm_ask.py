"""--ask against the real vLLM. scripts/test-engines sets this up."""

import json
import sys

import pytest
from comparing import require_newest
from models import make_model, read_config

import qconvert

require_newest("vllm")


def ask(model, **options):
    return qconvert.check(model, engine="vllm", quick=True, ask=sys.executable, **options).engine


def configure(model, **changes):
    (model / "config.json").write_text(json.dumps(read_config(model) | changes))


def test_it_refuses_with_the_engines_own_words(tmp_path):
    model = make_model(tmp_path / "model", symmetric=False)
    verdict = ask(model, tp=2)
    assert (verdict.verdict, verdict.findings[0].code) == ("refuses", "engine-refuses")
    assert "sym=False" in verdict.findings[0].message


def test_it_accepts_an_output(tmp_path):
    model = make_model(tmp_path / "model", bits=3)
    done = qconvert.convert(model, engine="vllm", tp=2, ask=sys.executable)
    assert done.plan.format == "compressed-tensors"
    assert any("accepts it" in note for note in done.plan.notes)


@pytest.mark.full
def test_it_names_what_is_left_unloaded(tmp_path):
    model = make_model(tmp_path / "model", "awq")
    configure(model, attention_bias=True)
    problem = ask(model).findings[0]
    assert problem.code == "left-unloaded"
    assert "model.layers.0.self_attn.qkv_proj.bias" in problem.layers


def test_a_probe_that_breaks_in_any_way_gives_no_verdict(tmp_path, monkeypatch):
    """As in a release that changes a private name: the error looks like the engine's own."""
    (tmp_path / "sitecustomize.py").write_text(
        "import torch\n"
        "def fail(*_, **__): raise ValueError('not as it was')\n"
        "torch.nn.Module.register_parameter = fail\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    verdict = ask(make_model(tmp_path / "model"))
    assert (verdict.verdict, verdict.findings[0].code) == ("unknown", "probe-failed")
    assert "not as it was" in verdict.findings[0].message
