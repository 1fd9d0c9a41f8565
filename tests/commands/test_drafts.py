# ruff: noqa: F811  (fixtures are imported by name)
"""Draft (MTP) layers: what `check` finds, and how `--draft` and `--for` mend it."""

import shlex

import numpy as np
import pytest
from hub_server import hub  # noqa: F401
from models import codes_of, edit_tensors, load_tensors, read_config, relabel
from planting import dense_llama, write_dense, write_quantized

import qconvert

# Qwen keeps draft layers under a name of their own, and DeepSeek after the last block.
KINDS = {"mtp_num_hidden_layers": "mtp.layers.0", "num_nextn_predict_layers": "model.layers.2"}


def draft_block(block):
    tensors = {n: t for n, t in dense_llama(7).items() if ".layers.0." in n}
    return {name.replace("model.layers.0", block): tensor for name, tensor in tensors.items()}


def quantized(folder, key, format="awq"):
    return write_quantized(folder, dense_llama(), format, config={key: 1}, symmetric=True)


@pytest.mark.parametrize("key", KINDS)
def test_declared_and_absent(key, cli, tmp_path):
    source = quantized(tmp_path / "in", key)
    report = qconvert.check(source, engine="vllm", quick=True)
    (problem,) = report.findings
    assert report.passed and problem.code == "missing-draft"
    stripped = cli(*shlex.split(problem.fix)[1:], "--json").json["output"]
    for output in (
        stripped,
        qconvert.convert(source, output=tmp_path / "for", engine="vllm").output,
    ):
        assert qconvert.check(output, strict=True).passed
        assert qconvert.verify(source, output).exact and qconvert.diff(source, output).same
    assert key not in read_config(tmp_path / "for")


@pytest.mark.parametrize(
    ("key", "format"),
    [
        ("mtp_num_hidden_layers", "gptq"),
        ("mtp_num_hidden_layers", "compressed-tensors"),
        ("num_nextn_predict_layers", "awq"),
    ],
)
def test_grafted_and_stripped_again(key, format, tmp_path):
    source, drafts = quantized(tmp_path / "in", key, format), draft_block(KINDS[key])
    base = write_dense(tmp_path / "base", dense_llama() | drafts, **{key: 1})
    whole, bare = tmp_path / "whole", tmp_path / "bare"
    assert qconvert.convert(source, format, whole, draft="graft", base=base).plan.exact
    written = load_tensors(whole)
    assert all(np.array_equal(written[name], tensor) for name, tensor in drafts.items())
    assert read_config(whole)[key] == 1 and qconvert.check(whole, strict=True).passed
    assert codes_of(qconvert.verify(source, whole).warnings) == {"grafted-drafts"}

    qconvert.convert(whole, format, bare, draft="strip")
    assert load_tensors(bare).keys() == load_tensors(source).keys()
    assert qconvert.verify(whole, bare).exact and not qconvert.diff(whole, bare).same


def test_quantized_draft_layers_from_the_hub_are_written_by_forks(hub, forking, tmp_path):
    key, tensors = "mtp_num_hidden_layers", dense_llama() | draft_block("mtp.layers.0")
    base = write_quantized(tmp_path / "base", tensors, "awq", config={key: 1}, symmetric=True)
    hub.add("org/base", base)
    source, output = (
        write_quantized(tmp_path / "in", dense_llama(), "awq", symmetric=True),
        tmp_path / "out",
    )
    qconvert.plan(source, "gptq", draft="graft", base="org/base")
    assert hub.downloads() == []
    children = forking()
    qconvert.convert(source, "gptq", output, draft="graft", base="org/base")
    assert children and qconvert.diff(base, output).same


@pytest.mark.parametrize("listed", [[], ["q_proj", "k_proj", "v_proj", "o_proj", "mlp"]])
def test_dense_and_not_listed(listed, tmp_path):
    source = quantized(tmp_path / "in", "mtp_num_hidden_layers")
    edit_tensors(source, lambda tensors: tensors.update(draft_block("mtp.layers.0")))
    names = [f"mtp.layers.0.{'' if part == 'mlp' else 'self_attn.'}{part}" for part in listed]
    relabel(source, modules_to_not_convert=names)
    (problem,) = qconvert.check(source, quick=True).findings
    assert problem.code == "unlisted-draft-layer" and len(problem.layers) == (3 if listed else 7)
    output = qconvert.convert(source, engine="vllm", allow_unknown=True).output
    assert qconvert.check(output, strict=True).passed and qconvert.diff(source, output).same


def test_a_default_count_is_overruled_with_zero(tmp_path):
    config = {"model_type": "glm4_moe", "num_nextn_predict_layers": 1}
    qconvert.convert(
        write_dense(tmp_path / "in", dense_llama(), **config),
        "dense",
        tmp_path / "out",
        draft="strip",
    )
    assert read_config(tmp_path / "out")["num_nextn_predict_layers"] == 0


@pytest.mark.parametrize(
    ("drafts", "config", "message"),
    [(False, {}, "has no draft layers"), (True, {"vocab_size": 256}, "vocab_size is 128")],
)
def test_a_base_that_does_not_fit(drafts, config, message, tmp_path):
    source = quantized(tmp_path / "in", "mtp_num_hidden_layers")
    tensors = dense_llama() | (draft_block("mtp.layers.0") if drafts else {})
    with pytest.raises(qconvert.InputError, match=message):
        qconvert.plan(
            source, "awq", draft="graft", base=write_dense(tmp_path / "base", tensors, **config)
        )
    with pytest.raises(qconvert.InputError, match="takes the layers from --base"):
        qconvert.plan(source, "awq", draft="graft")
