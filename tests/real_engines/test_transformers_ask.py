"""--ask against the real transformers. scripts/test-engines sets this up."""

import json
import sys
from importlib.util import find_spec

import pytest
from models import make_model, read_config

import qconvert

if not (find_spec("transformers") and find_spec("compressed_tensors")):
    pytest.skip("needs transformers; see scripts/test-engines", allow_module_level=True)


def ask(model, **changes):
    (model / "config.json").write_text(json.dumps(read_config(model) | changes))
    return qconvert.check(model, engine="transformers", quick=True, ask=sys.executable).engine


@pytest.fixture
def model(tmp_path):
    return make_model(tmp_path / "model", "compressed-tensors")


def test_it_accepts_a_sound_model(model):
    verdict = ask(model)
    assert (verdict.verdict, verdict.asked) == ("loads", True)


def test_it_names_what_is_left_unloaded(model):
    problem = ask(model, attention_bias=True).findings[0]
    assert problem.code == "left-unloaded"
    assert "model.layers.0.self_attn.q_proj.bias" in problem.layers


def test_a_checkpoints_code_is_not_run(model):
    ran = model / "ran"
    (model / "mine.py").write_text(f"open({str(ran)!r}, 'w')")
    verdict = ask(model, model_type="mine", auto_map={"AutoConfig": "mine.Config"})
    assert (verdict.verdict, verdict.findings[0].code) == ("unknown", "probe-failed")
    assert not ran.exists()
