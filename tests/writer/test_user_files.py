"""qconvert replaces one model's files and no others, and never what it reads."""

import json
import os
import shutil
import stat

import pytest
from gguf_sources import write_source
from hub_server import TOKEN, contents, hub  # noqa: F401
from models import make_model

import qconvert
from qconvert import InputError


@pytest.fixture
def source(tmp_path):
    return make_model(tmp_path / "in", hidden=128, intermediate=128)


def add(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def earlier_model(writer, folder):
    """A sharded GPTQ model, with documents that would make another model wrong."""
    old = make_model(folder.with_name("old"), seed=1)
    add(old, "chat_template.jinja", "additional_chat_templates/tools.jinja", "vocab.txt")
    qconvert.convert(old, "gptq", folder, max_shard_size="100kB")
    receipt = json.loads((folder / "qconvert.json").read_text())
    if writer == "an earlier release":
        del receipt["files"]
        (folder / "qconvert.json").write_text(json.dumps(receipt))
    elif writer == "another tool":
        (folder / "qconvert.json").unlink()
    return folder


@pytest.mark.parametrize("through", ["convert", "batch"])
@pytest.mark.parametrize("writer", ["this release", "an earlier release", "another tool"])
def test_force_replaces_the_model_and_keeps_the_rest(writer, through, source, tmp_path):
    output = earlier_model(writer, tmp_path / "out")
    mine = ["README.md", "train.bin", "model.gguf", "params.json", "src/train.py", "best.pt"]
    mine += ["other/config.json", "other/model.safetensors", "other/tokenizer.json"]
    add(output, *mine)
    (output / "data").symlink_to("src")
    (output / "empty").mkdir()
    if through == "convert":
        qconvert.convert(source, "awq", output, force=True)
    else:
        job = "{source: in, to: awq, output: out, force: true}"
        (tmp_path / "m.yaml").write_text(f"version: 1\njobs: [{job}]")
        assert not qconvert.batch(tmp_path / "m.yaml").failed
    qconvert.convert(source, "awq", tmp_path / "fresh")
    assert contents(output) == contents(tmp_path / "fresh") | {name: name.encode() for name in mine}
    assert (output / "data").is_symlink() and (output / "empty").is_dir()


@pytest.mark.parametrize(
    ("config", "data"),
    [
        ({"learning_rate": 0.1}, "train.bin"),
        ({"learning_rate": 0.1}, "model.safetensors"),
        ({"model_type": "llama"}, "train.bin"),
        ({"model_type": "llama"}, "embeddings.safetensors"),
    ],
)
def test_a_project_is_no_model(config, data, source, tmp_path):
    add(project := tmp_path / "project", data, "vocab.txt", "qconvert.json")
    (project / "config.json").write_text(json.dumps(config))
    before = contents(project)
    for force in (False, True):
        with pytest.raises(InputError, match="--force replaces only a model"):
            qconvert.convert(source, "awq", project, force=force)
    assert contents(project) == before


def test_freely_named_weights_are_known_by_their_layers(source, tmp_path):
    output = make_model(tmp_path / "out")
    (output / "model.safetensors").rename(output / "llama-4bit.safetensors")
    qconvert.convert(source, "awq", output, force=True)
    assert not (output / "llama-4bit.safetensors").exists()


def test_carried_files_go_with_their_model_unless_they_were_edited(source, tmp_path):
    add(source, "LICENSE", "NOTICE", "README.md")
    output = tmp_path / "out"
    qconvert.convert(source, "awq", output)
    (source / "NOTICE").unlink()
    (source / "LICENSE").write_text("new terms")
    (output / "README.md").write_text("my notes")
    before = contents(output)
    with pytest.raises(InputError, match=r"did not write: README\.md,"):
        qconvert.convert(source, "gptq", output, force=True)
    assert contents(output) == before
    (output / "README.md").rename(output / "NOTES.md")
    assert qconvert.convert(source, "gptq", output, force=True).resumed_layers == 7
    assert (output / "LICENSE").read_text() == "new terms" and not (output / "NOTICE").exists()


@pytest.mark.parametrize("name", ["adapter_config.json", "model-old.safetensors"])
def test_what_would_change_the_new_model_is_neither_kept_nor_deleted(name, source, tmp_path):
    add(output := make_model(tmp_path / "out"), name)
    with pytest.raises(InputError, match=f"also holds {name}"):
        qconvert.convert(source, "awq", output, force=True)
    assert (output / name).exists()


def test_an_index_keeps_engines_from_other_weights_that_stay(source, tmp_path):
    output = make_model(tmp_path / "out")
    shutil.copy(output / "model.safetensors", output / "backup.safetensors")
    qconvert.convert(source, "awq", output, force=True)
    index = json.loads((output / "model.safetensors.index.json").read_text())
    assert set(index["weight_map"].values()) == {"model.safetensors"}
    assert (output / "backup.safetensors").exists()


def test_files_that_stay_are_not_pushed(source, hub, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    add(output := make_model(tmp_path / "out"), "private/notes.txt")
    (output / "elsewhere").symlink_to(source / "config.json")
    qconvert.convert(source, "awq", output, force=True, push_to="me/model")
    pushed = hub.repos["me/model"].files.keys()
    assert "config.json" in pushed and not pushed & {"private/notes.txt", "elsewhere"}


def test_permissions_stay_and_staging_is_private(source, tmp_path):
    output, single = earlier_model("this release", tmp_path / "out"), tmp_path / "one.safetensors"
    add(output, "evals/mmlu.json")
    single.touch(0o600)
    for shard in output.glob("*.safetensors"):
        shard.chmod(0o600)
    modes = {output: 0o750, output / "evals": 0o700, output / "config.json": 0o640}
    for path, wanted in modes.items():
        path.chmod(wanted)
    staged = set()

    def look(*_):
        staged.update(map(mode, tmp_path.glob(".*.qconvert-partial")))

    for path in (output, single):
        qconvert.convert(source, "awq", path, force=True, progress=look)
    modes |= {single: 0o600, output / "model.safetensors": 0o600}
    assert {path: mode(path) for path in modes} == modes and staged == {0o700}
    qconvert.convert(source, "awq", tmp_path / "fresh")
    assert mode(tmp_path / "fresh") == mode(source)


@pytest.mark.parametrize("output", ["base", "link", "base/model.safetensors"])
def test_the_base_is_never_the_output(output, cli, tmp_path):
    base = write_source(tmp_path / "base")
    qconvert.convert(base, "gguf", tmp_path / "a.gguf")
    (tmp_path / "link").symlink_to(base)
    before = contents(tmp_path)
    run = cli(tmp_path / "a.gguf", "--base", base, "--to=awq", "-o", tmp_path / output, "--force")
    assert run.status == 2 and "--base" in run.err and contents(tmp_path) == before


def test_the_source_is_known_through_hard_links_and_chains_of_links(source, tmp_path):
    os.link(source / "model.safetensors", tmp_path / "same.safetensors")
    with pytest.raises(InputError, match="is the source"):
        qconvert.convert(source, "awq", tmp_path / "same.safetensors", force=True)
    add(tmp_path, "blob")
    (make_model(tmp_path / "out") / "vocab.txt").symlink_to("../blob")
    (source / "vocab.txt").symlink_to("../out/vocab.txt")
    with pytest.raises(InputError, match="is the source"):
        qconvert.convert(source, "awq", tmp_path / "out", force=True)


@pytest.mark.parametrize(
    "report", ["in/config.json", "in/new.json", "in/model.safetensors", "soft.xml", "hard.xml"]
)
@pytest.mark.parametrize("named", ["in", "in/model.safetensors"])
def test_a_junit_report_never_replaces_the_model(report, named, cli, source, tmp_path):
    (tmp_path / "soft.xml").symlink_to(source / "config.json")
    os.link(source / "config.json", tmp_path / "hard.xml")
    before = contents(source)
    run = cli("check", tmp_path / named, "--quick", "--junit", tmp_path / report)
    assert run.status == 2 and "--junit" in run.err and contents(source) == before


def test_a_junit_report_may_lie_beside_the_model(cli, source):
    for _ in range(2):
        assert cli("check", source, "--quick", "--junit", source / "report.xml").status == 0


@pytest.mark.parametrize(
    "keys", ["text: m.report.md", "text: out/wiki.txt, output: out", "base: out, output: out"]
)
def test_a_batch_never_replaces_what_it_reads(keys, source, tmp_path):
    make_model(tmp_path / "out")
    add(tmp_path, "m.report.md", "out/wiki.txt")
    (tmp_path / "m.yaml").write_text(f"version: 1\njobs: [{{source: in, to: awq, {keys}}}]")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"the batch reads|of a job"):
        qconvert.batch(tmp_path / "m.yaml")
    assert contents(tmp_path) == before


def test_no_default_output_is_in_the_hub_cache(source, tmp_path, monkeypatch):
    snapshot = tmp_path / "hub/models--org--name/snapshots/abc"
    shutil.copytree(source, snapshot / "4bit")
    monkeypatch.chdir(tmp_path)
    assert qconvert.convert(snapshot / "4bit", "awq").output == "4bit-awq"
    monkeypatch.chdir(snapshot)
    with pytest.raises(InputError, match="Hub cache"):
        qconvert.convert("4bit", "awq")
    assert list(snapshot.iterdir()) == [snapshot / "4bit"]


def test_force_replaces_no_folder_of_several_models(source, tmp_path):
    output = make_model(tmp_path / "out")
    shutil.copyfile(output / "model.safetensors", output / "gptq_model-8bit-128g.safetensors")
    before = contents(output)
    with pytest.raises(InputError, match="several models"):
        qconvert.convert(source, "awq", output, force=True)
    assert contents(output) == before


def test_a_template_that_was_put_beside_a_gguf_file_stays(tmp_path):
    source, output = write_source(tmp_path / "in"), tmp_path / "out"
    qconvert.convert(source, "gguf", output)
    add(output, "chat_template.jinja")
    qconvert.convert(source, "gguf", output, force=True)
    assert (output / "chat_template.jinja").read_text() == "chat_template.jinja"
