"""Files that qconvert reads past, and that stop an engine. Each has a fix that works."""

import json
import shlex

import pytest
from gguf_sources import write_source
from judging import assert_loads
from models import codes_of

import qconvert

INDEX = "model.safetensors.index.json"
ENGINES = ("vllm", "sglang", "transformers")


@pytest.fixture(params=["gptq", "dense"])
def model(request, tmp_path):
    source = write_source(tmp_path / "source", config={"num_hidden_layers": 1})
    (source / "generation_config.json").write_text("{}")
    (source / "chat_template.jinja").write_text("{{ messages }}")
    qconvert.convert(source, request.param, tmp_path / "model", max_shard_size="100KB")
    (tmp_path / "model/qconvert.json").unlink()
    return tmp_path / "model"


def fixed(source, engine, code, cli):
    """The output of the command that `check` prints."""
    report = qconvert.check(source, engine=engine, quick=True)
    (problem,) = (problem for problem in report.engine.findings if problem.code == code)
    assert report.engine.verdict == "refuses" and not report.passed
    output = cli(*shlex.split(problem.fix)[1:], "--json").json["output"]
    assert_loads(output, engine)
    assert qconvert.verify(source, output).exact
    return source.parent / output


@pytest.mark.parametrize(
    ("file", "encoding"),
    [
        ("config.json", "utf-8-sig"),
        (INDEX, "utf-8-sig"),
        ("tokenizer.json", "utf-8-sig"),
        ("tokenizer_config.json", "utf-16"),
        ("generation_config.json", "utf-16-le"),
        ("chat_template.jinja", "utf-8-sig"),
    ],
)
def test_a_byte_order_mark_fails_the_gate_and_is_not_copied(file, encoding, model, cli):
    text = (model / file).read_text("utf-8")
    (model / file).write_text(text, encoding)
    assert qconvert.check(model, quick=True).passed
    written = (fixed(model, "vllm", "byte-order-mark", cli) / file).read_text("utf-8")
    assert written == text or (file in ("config.json", INDEX) and json.loads(written))


def test_only_transformers_needs_an_index(model, cli):
    (model / INDEX).unlink()
    assert_loads(model, "vllm")
    fixed(model, "transformers", "no-index", cli)


@pytest.mark.parametrize("engine", ENGINES)
def test_no_engine_ignores_a_stale_index(engine, model, cli):
    (model / INDEX).write_text((model / INDEX).read_text().replace("model-0", "pytorch_model-0"))
    fixed(model, engine, "no-index", cli)


@pytest.mark.parametrize("engine", ENGINES)
def test_engines_load_folders_and_not_single_files(engine, model, cli, tmp_path):
    file = tmp_path / "one.safetensors"
    with pytest.raises(qconvert.InputError, match="only folders"):
        qconvert.convert(model, engine=engine, output=file)
    qconvert.convert(model, qconvert.inspect(model).format, file)
    assert fixed(file, engine, "no-config-file", cli).is_dir()


@pytest.mark.parametrize("name", ["model.safetensors", "other.safetensors"])
def test_one_file_is_not_put_under_another_models_config(name, model, tmp_path):
    before = sorted(model.iterdir())
    with pytest.raises(qconvert.InputError, match="part of the model in"):
        qconvert.convert(tmp_path / "source", "awq", model / name, force=True)
    assert sorted(model.iterdir()) == before


def test_one_file_may_lie_beside_a_config_of_no_model(tmp_path):
    source = write_source(tmp_path / "source", config={"num_hidden_layers": 1})
    (tmp_path / "config.json").write_text('{"port": 80}')
    assert qconvert.convert(source, "awq", tmp_path / "awq.safetensors").plan.exact


def test_a_tokenizer_that_no_engine_loads_stops_for_and_the_verdict(model):
    (model / "tokenizer.json").write_text("version https://git-lfs.github.com/spec/v1\n")
    assert qconvert.check(model, engine="vllm", quick=True).engine.verdict == "refuses"
    with pytest.raises(qconvert.InputError, match="git lfs pull"):
        qconvert.plan(model, engine="vllm")


def test_the_receipt_shows_a_lost_or_changed_tokenizer(tmp_path):
    source, output = write_source(tmp_path / "source"), tmp_path / "output"
    qconvert.convert(source, "awq", output)
    with (output / "tokenizer.json").open("a") as file:
        file.write("\n")
    report = qconvert.check(output)
    assert report.passed and codes_of(report.findings) == {"changed-files"}

    (output / "tokenizer.json").unlink()
    assert "bad-tokenizer" in qconvert.check(output).failures()[0]
    with pytest.raises(qconvert.VerificationError, match=r"lacks tokenizer\.json"):
        qconvert.verify(source, output)
