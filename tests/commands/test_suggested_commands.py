"""A command that a report suggests runs as it is printed."""

import shlex

import pytest
from gguf_sources import write_source
from models import Q_PROJ, SAMPLES, edit_tensors, make_model, relabel

import qconvert
from qconvert.checkpoint.reader import read_checkpoint
from qconvert.plugin.registry import registry
from qconvert.storage.locating import open_source


def run(cli, fix):
    done = cli(*shlex.split(fix)[1:])
    assert done.status == 0, (fix, done.err)


@pytest.mark.parametrize("name", ["-model", "plan", "it's a $model", "."])
def test_fixes_run_whatever_the_path_and_whatever_exists(name, cli, tmp_path, monkeypatch):
    good = make_model(tmp_path / "good", act_order=True)
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    relabel(make_model(tmp_path / "here" / name, act_order=True), desc_act=False)
    for _ in range(2):  # The second time, the first one's outputs are in the way.
        run(cli, qconvert.check(name, quick=True).findings[0].fix)
        run(cli, qconvert.check(name, engine="vllm", quick=True).engine.findings[0].fix)
        run(cli, qconvert.diff(good, name).causes[0].fix)


def test_a_fix_for_one_file_names_an_output_of_its_format(cli, tmp_path):
    qconvert.convert(
        make_model(tmp_path / "in", symmetric=False), "gptq", tmp_path / "a.safetensors"
    )
    report = qconvert.check(tmp_path / "a.safetensors", engine="vllm", quick=True)
    run(cli, next(problem.fix for problem in report.engine.findings if problem.fix))


def test_a_fix_from_a_gguf_file_has_its_base(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    qconvert.convert(write_source(tmp_path / "b"), "gguf", "a.gguf")
    edit_tensors(tmp_path / "b", lambda found: found[f"{Q_PROJ}.scales"].__imul__(2))
    fix = qconvert.diff("a.gguf", "b").causes[0].fix
    assert "--base b" in fix
    run(cli, fix)


@pytest.mark.parametrize("sample", sorted(p.name for p in SAMPLES.glob("floats/*") if p.is_dir()))
def test_diff_can_try_any_format_on_any_model(sample):
    """It looks for one in which a wrong model is right. Each must read it or refuse it."""
    opened = 0
    for layout in registry().file_formats:
        try:
            opened += bool(read_checkpoint(open_source(SAMPLES / "floats" / sample), layout.name))
        except qconvert.InputError as error:
            assert str(error)
    assert opened
