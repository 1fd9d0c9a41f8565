# ruff: noqa: F811  (fixtures are imported by name)
"""--ask, with a scripted interpreter in the engine's place. real_engines/ asks the real ones."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
from hub_server import hub  # noqa: F401
from models import load_tensors, make_model, read_config, relabel

import qconvert
from qconvert.errors import InputError, NoRouteError, ResourceError, VerificationError

# Called as `python -c PROGRAM ENGINE` for the version, and with the probe's arguments after that.
INTERPRETER = """#!{python}
import json, os, shutil, sys, time
here = os.path.dirname(__file__)
script = json.load(open(here + "/script.json"))
if len(sys.argv) == 4:
    print(script["version"])
    sys.exit()
_, engine, folder, tp, capability, reply = sys.argv[3:]
shutil.copytree(folder, here + "/shown", dirs_exist_ok=True)
asked = dict(engine=engine, tp=tp, capability=capability, gpus=os.environ["CUDA_VISIBLE_DEVICES"])
json.dump(asked, open(here + "/asked.json", "w"))
time.sleep(script["seconds"])
if script["answer"] is None:
    sys.exit("Segmentation fault")
json.dump(script["answer"], open(reply, "w"))
"""
ACCEPTS = {"unloaded": []}
REFUSES = {"refused": "KeyError: 'q_proj'", "place": "vllm/llama.py:7"}
LEAVES = {"unloaded": ["lm_head.weight"]}
BREAKS = {"broken": "ImportError: no such name"}


@pytest.fixture
def engine(tmp_path):
    def install(answer, version="0.35.0", seconds=0):
        python = tmp_path / "env" / "python"
        python.parent.mkdir(exist_ok=True)
        python.write_text(INTERPRETER.format(python=sys.executable))
        python.chmod(0o755)
        script = {"answer": answer, "version": version, "seconds": seconds}
        python.with_name("script.json").write_text(json.dumps(script))
        return python

    return install


def model_that(verdict, folder):
    make_model(folder, symmetric=verdict == "loads")
    if verdict == "misreads":
        relabel(folder, sym=True)
    assert qconvert.check(folder, engine="vllm", quick=True).engine.verdict == verdict
    return folder


@pytest.mark.parametrize(
    ("ours", "answer", "verdict", "code"),
    [
        ("loads", ACCEPTS, "loads", None),
        ("loads", REFUSES, "refuses", "engine-refuses"),
        ("loads", LEAVES, "misreads", "left-unloaded"),
        ("loads", BREAKS, "unknown", "probe-failed"),
        ("loads", None, "unknown", "probe-failed"),
        ("refuses", ACCEPTS, "loads", None),
        ("refuses", BREAKS, "unknown", "probe-failed"),
        ("misreads", ACCEPTS, "misreads", "ignored-zeros"),
        ("misreads", BREAKS, "misreads", "probe-failed"),
        ("misreads", REFUSES, "refuses", "engine-refuses"),
    ],
)
def test_whose_word_counts(engine, tmp_path, ours, answer, verdict, code):
    model = model_that(ours, tmp_path / "model")
    report = qconvert.check(model, engine="vllm", quick=True, ask=engine(answer))
    assert report.engine.verdict == verdict
    assert next((problem.code for problem in report.engine.findings), None) == code
    assert (1 in report.engine.tp_sizes) == (verdict == "loads")
    assert report.engine.asked == (answer not in (BREAKS, None))
    assert report.passed == (verdict == "loads")


def test_the_command_line_says_what_was_overruled(cli, engine, tmp_path):
    model, python = model_that("refuses", tmp_path / "model"), engine(ACCEPTS, "0.35.2")
    deployment = ["--tp", 2, "--compute-capability", 8.6]
    run = cli("check", model, "--quick", "--engine", "vllm", "--ask", python, *deployment)
    assert run.status == 0
    assert "overrules asymmetric" in run.out
    assert "vllm 0.35.2: loads" in run.out
    asked = json.loads(python.with_name("asked.json").read_text())
    assert asked == {"engine": "vllm", "tp": "2", "capability": "8.6", "gpus": ""}


@pytest.mark.parametrize("ours", ["loads", "misreads"])
def test_a_version_that_was_never_read(engine, tmp_path, ours):
    model = model_that(ours, tmp_path / "model")
    report = qconvert.check(model, engine="vllm", quick=True, ask=engine(ACCEPTS, "9.1.0"))
    assert (report.engine.version, report.engine.verdict) == ("9.1.0", ours)


def test_acceptance_does_not_make_damaged_weights_load(engine, tmp_path):
    model = model_that("loads", tmp_path / "model")
    (model / "config.json").write_text(json.dumps(read_config(model) | {"intermediate_size": 64}))
    verdict = qconvert.check(model, engine="vllm", ask=engine(ACCEPTS)).engine
    assert (verdict.verdict, verdict.asked) == ("misreads", True)


def test_the_time_limit(engine, tmp_path, monkeypatch):
    monkeypatch.setenv("QCONVERT_ASK_SECONDS", "1")
    model, python = model_that("loads", tmp_path / "model"), engine(ACCEPTS, seconds=60)
    verdict = qconvert.check(model, engine="vllm", quick=True, ask=python).engine
    assert verdict.verdict == "unknown"
    assert "over 1 s" in verdict.findings[0].message


def test_it_is_shown_no_weights_and_no_code(engine, tmp_path):
    model, python = make_model(tmp_path / "model", "compressed-tensors"), engine(ACCEPTS)
    (model / "modeling_mine.py").write_text("raise SystemExit")
    qconvert.check(model, engine="vllm", quick=True, ask=python)
    shown = python.with_name("shown")
    assert {file.name for file in shown.iterdir()} == {"config.json", "model.safetensors"}
    real, hollow = load_tensors(model), load_tensors(shown)
    assert list(hollow) == list(real)
    for name, tensor in real.items():
        expected = tensor if name.endswith(".weight_shape") else np.zeros_like(tensor)
        assert np.array_equal(hollow[name], expected)


def test_a_hub_repo_is_not_downloaded(engine, hub, tmp_path):
    model, python = make_model(tmp_path / "model", hidden=512, intermediate=512), engine(REFUSES)
    hub.add("org/model", model)
    assert qconvert.check("org/model@main", engine="vllm", ask=python).engine.verdict == "refuses"
    assert hub.downloads() == []
    assert list(load_tensors(python.with_name("shown"))) == list(load_tensors(model))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"engine": None}, "needs an engine"),
        ({"engine": "tgi"}, "not with tgi"),
        ({"engine": "vllm@0.3"}, "has vllm 0.35.0, not 0.3"),
        ({"ask": "no-such-python"}, "no such program"),
        ({"ask": shutil.which("true")}, "not Python"),
    ],
)
def test_bad_usage_is_refused_before_the_source_is_read(engine, arguments, message):
    with pytest.raises(InputError, match=message):
        qconvert.check("missing", **{"engine": "vllm", "ask": engine(ACCEPTS), **arguments})


@pytest.mark.parametrize(
    ("answer", "error"),
    [(REFUSES, VerificationError), (LEAVES, VerificationError), (BREAKS, ResourceError)],
)
def test_an_output_is_published_only_once_it_is_accepted(engine, tmp_path, answer, error):
    model, output = model_that("refuses", tmp_path / "model"), tmp_path / "out"
    with pytest.raises(error):
        qconvert.convert(model, output=output, engine="vllm", ask=engine(answer))
    assert not output.exists()

    python = engine(ACCEPTS)
    done = qconvert.convert(model, output=output, engine="vllm", ask=python)
    assert "vllm 0.35.0 was asked, and accepts it" in done.plan.notes
    assert (output / "config.json").read_text() == (python.parent / "shown/config.json").read_text()


def test_a_source_that_needs_no_copy_must_be_accepted_too(engine, tmp_path):
    model = model_that("loads", tmp_path / "model")
    assert qconvert.convert(model, engine="vllm", ask=engine(ACCEPTS)).output is None
    with pytest.raises(NoRouteError, match="KeyError"):
        qconvert.convert(model, engine="vllm", ask=engine(REFUSES))


def test_a_batch_asks_again_when_the_engine_changes(cli, engine, tmp_path):
    model_that("loads", tmp_path / "model")
    manifest = tmp_path / "jobs.yaml"
    job = "{source: ./model, check: true, for: vllm, ask: env/python}"
    manifest.write_text(f"version: 1\njobs: [{job}]")
    statuses = []
    for answer, version in ((ACCEPTS, "0.35.0"), (REFUSES, "0.35.0"), (REFUSES, "0.35.1")):
        engine(answer, version)
        statuses.append(cli("batch", manifest, "--json").json["jobs"][0]["status"])
    assert statuses == ["checked", "skipped", "failed"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_probe_and_its_children_end_with_the_run(number, tmp_path):
    """Both hold a pipe open, which ends only once they do."""
    python, pipe, scratch = tmp_path / "python", tmp_path / "pipe", tmp_path / "scratch"
    os.mkfifo(pipe)
    scratch.mkdir()
    python.write_text(f"#!/bin/sh\nexec >'{pipe}'\nsleep 20 &\necho started\nexec sleep 20\n")
    python.chmod(0o755)
    program = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from qconvert.engines.asking import Installed; Installed.find('vllm', sys.argv[1])"
    )
    environment = os.environ | {"TMPDIR": str(scratch)}
    run = subprocess.Popen([sys.executable, "-c", program, python], env=environment)
    with pipe.open() as held:
        assert held.readline() == "started\n"
        run.send_signal(number)
        assert select.select([held], [], [], 10)[0] and not held.read()
    assert run.wait() and not list(scratch.iterdir())
