"""Every command reads a config's settings alike, however they are spelled."""

import json
import shutil

import gguf
import pytest
from gguf_sources import edit_json, write_source
from models import read_config, relabel

import qconvert
from qconvert.model.differences import differences
from qconvert.model.settings import Settings

YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 128}
NEWER = {"rope_type": "default", "rope_theta": 5e5}


def differing(model_type, first, second):
    sides = (Settings.of({"model_type": model_type} | side) for side in (first, second))
    return {difference.key for difference in differences(*sides)}


@pytest.mark.parametrize(
    ("model_type", "first", "second"),
    [
        ("llama", {"rope_theta": 5e5}, {"rope_parameters": NEWER}),
        ("llama", {}, {"rope_theta": 10000, "hidden_act": "swish", "use_cache": False}),
        ("llama", {"rope_scaling": YARN}, {"rope_parameters": YARN | {"beta_fast": 32}}),
        ("llama", {"rope_scaling": YARN}, {"rope_scaling": YARN, "rope_parameters": NEWER}),
        ("qwen2", {"sliding_window": 16}, {"sliding_window": None}),
        ("mistral", {"sliding_window": 200_000}, {"sliding_window": None}),
        ("gemma2", {}, {"tie_word_embeddings": True}),
        ("mamba2", {}, {"time_step_limit": [0.0, {"__float__": "Infinity"}]}),
    ],
)
def test_spellings_of_one_model(model_type, first, second):
    assert not differing(model_type, first, second)


@pytest.mark.parametrize(
    ("model_type", "stated", "key"),
    [
        ("llama", {"rope_theta": 5e5}, "rope_parameters.rope_theta"),
        ("llama", {"tie_word_embeddings": True}, "tie_word_embeddings"),
        ("llama", {"a_switch_of_its_own": True}, "a_switch_of_its_own"),
        ("gemma2", {"final_logit_softcapping": None}, "final_logit_softcapping"),
        ("mistral", {"sliding_window": None}, "sliding_window"),
        ("novel", {"rope_theta": 5e5}, "rope_parameters.rope_theta"),
    ],
)
def test_a_lost_key_is_a_difference(model_type, stated, key):
    assert key in differing(model_type, stated, {})


def test_a_nested_config_is_resolved_too():
    found = differing("mistral3", {"text_config": {"rope_theta": 5.0}}, {"text_config": {}})
    assert found == {"text_config.rope_parameters.rope_theta"}


def test_diff_and_verify_find_a_lost_rope_base(cli, tmp_path):
    source = write_source(tmp_path / "a", "qwen3", config={"transformers_version": "4.44.0"})
    other = shutil.copytree(source, tmp_path / "b")
    edit_json(other / "config.json", lambda c: c.update(rope_theta=None, transformers_version="5"))
    for command in ("diff", "verify"):
        run = cli(command, source, other)
        assert run.status == 1 and "rope_theta" in run.out + run.err


def test_a_head_is_missing_where_the_family_does_not_tie_by_default(tmp_path):
    source = write_source(tmp_path, "qwen2")
    assert qconvert.check(source, quick=True).passed
    edit_json(source / "config.json", lambda config: config.pop("tie_word_embeddings"))
    assert "lm_head" in qconvert.check(source, quick=True).failures()[0]


def test_both_local_formats_get_the_rope_that_transformers_takes(tmp_path):
    """A `rope_scaling` replaces `rope_parameters` whole, and its original length is the context."""
    rope = {"rope_scaling": {"type": "yarn", "factor": 4.0}, "rope_parameters": NEWER}
    source = write_source(tmp_path / "in", "qwen3", config=rope | {"rope_theta": 777.0})
    context = read_config(source)["max_position_embeddings"]
    qconvert.convert(source, "mlx", tmp_path / "mlx")
    config = read_config(tmp_path / "mlx")
    assert config["rope_theta"] == 777
    assert config["rope_scaling"]["original_max_position_embeddings"] == context

    qconvert.convert(source, "gguf", tmp_path / "model.gguf")
    fields = gguf.GGUFReader(tmp_path / "model.gguf").fields
    assert fields["qwen3.rope.freq_base"].contents() == 777
    assert fields["qwen3.rope.scaling.original_context_length"].contents() == context


@pytest.mark.parametrize("target", ["gguf", "mlx"])
@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rope_scaling": YARN | {"truncate": False}}, "truncate"),
        ({"rope_scaling": YARN | {"attention_factor": 2.0}}, "attention_factor"),
        ({"hidden_act": "gelu"}, "hidden_act"),
        ({"is_causal": False}, "is_causal"),
        ({"use_sliding_window": True, "sliding_window": 16, "max_window_layers": 1}, "16 tokens"),
    ],
    ids=json.dumps,
)
def test_what_a_local_engine_cannot_follow_is_refused(target, change, said, tmp_path):
    source = write_source(tmp_path / "in", "qwen3", config=change)
    with pytest.raises(qconvert.NoRouteError, match=said):
        qconvert.plan(source, target)


def test_a_key_that_a_header_cannot_hold_needs_dropping(tmp_path):
    source = write_source(tmp_path / "in", "qwen3", config={"logit_gain": 2.0})
    with pytest.raises(qconvert.NoRouteError, match="--drop logit_gain"):
        qconvert.plan(source, "gguf")
    assert qconvert.plan(source, "gguf", drop=["logit_gain"]).exact


def assert_different(a, b, saying):
    assert not qconvert.diff(a, b).same and not qconvert.diff(b, a).same
    with pytest.raises(qconvert.VerificationError, match=saying):
        qconvert.verify(a, b)


def test_an_mlx_folder_is_the_model_that_mlx_lm_would_run(tmp_path):
    config = {"rope_parameters": NEWER, "rope_scaling": None}
    source = write_source(tmp_path / "in", config=config)
    edit_json(source / "config.json", lambda config: config.pop("rope_theta", None))
    output = tmp_path / "out"
    qconvert.convert(source, "mlx", output)
    edit_json(output / "config.json", lambda config: config.pop("rope_theta"))
    assert_different(source, output, "rope_theta")


def test_a_receipt_excuses_no_change_to_a_gguf_sources_context(tmp_path):
    source = qconvert.convert(write_source(tmp_path / "in", "qwen3"), "gguf").output
    output = tmp_path / "out"
    qconvert.convert(source, "mlx", output)
    edit_json(output / "config.json", lambda config: config.update(max_position_embeddings=32))
    with pytest.raises(qconvert.VerificationError, match="max_position_embeddings"):
        qconvert.verify(source, output)


@pytest.mark.parametrize("extra", ["adapter_config.json", "modeling_mine.py", "vendor_option"])
def test_what_may_change_a_model_is_a_difference(extra, tmp_path):
    first = write_source(tmp_path / "a")
    (first / "modeling_mine.py").write_text("SCALE = 1")
    second = shutil.copytree(first, tmp_path / "b")
    if "." in extra:
        (second / extra).write_text("{}")
    else:
        relabel(second, **{extra: True})
    assert_different(first, second, extra)
