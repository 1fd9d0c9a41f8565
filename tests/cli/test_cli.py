"""The command line's contract: statuses, JSON, streams and terminals."""

import contextlib
import fcntl
import json
import os
import pty
import shlex
import struct
import subprocess
import sys
import termios
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from models import edit_tensors, make_model

import qconvert
from qconvert.cli import cli as group
from qconvert.packing.gpu import gpu_count
from qconvert.storage.store import SourceStore

QCONVERT = [sys.executable, "-m", "qconvert"]


@pytest.fixture
def model(tmp_path):
    return make_model(tmp_path / "modèle à moi")


def on_a_terminal(*arguments, **environment):
    leader, follower = pty.openpty()
    fcntl.ioctl(follower, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    env = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS")} | environment
    with subprocess.Popen(
        [*QCONVERT, *map(str, arguments)], stdout=follower, stderr=follower, env=env
    ):
        os.close(follower)
        shown = b""
        with contextlib.suppress(OSError):
            while piece := os.read(leader, 4096):
                shown += piece
    os.close(leader)
    return shown.decode()


@pytest.mark.parametrize(
    ("spelling", "name"), [("MARLIN", "marlin"), ("gptq_v1", "gptq"), ("awq-gemm", "awq")]
)
def test_the_default_output_is_a_sibling_folder(spelling, name, cli, model):
    run = cli("--to", spelling, model / "model.safetensors")
    assert (run.status, run.err) == (0, "")
    assert qconvert.inspect(f"{model}-{name}").format == name


@pytest.mark.parametrize(
    ("arguments", "status", "kind", "words"),
    [
        (["--to", "marlni"], 2, "input", "Did you mean marlin?"),
        (["--for", "vlm"], 2, "input", "Did you mean vllm?"),
        ([], 2, "input", "--to"),
        (["--to", "awq", "--for", "vllm"], 2, "input", "either"),
        (["--to", "awq", "--frce"], 2, "input", "--force"),
        (["--to", "awq", "--tp", "2"], 2, "input", "--for"),
        (["--to", "awq", "--dtype", "float16"], 2, "input", "dense"),
        (["--to", "awq", "--from", "gptq:guess"], 2, "input", "gptq:borrow"),
        (["--to", "awq", "--max-shard-size", "big"], 2, "input", "5GB"),
        (["--to", "marlin-runtime"], 2, "input", "unknown format"),
        (["--to", "qserve"], 3, "no-route", "no exact route"),
        (["--to", "qserve", "--allow-lossy", "--max-error", "0"], 1, "verification", "--max-error"),
        (["--to", "awq", "-o", "/dev/null/out"], 4, "system", "cannot write"),
    ],
)
def test_every_failure_has_its_status_and_one_json_object(
    arguments, status, kind, words, cli, model
):
    plain, as_json = cli(model, *arguments), cli(model, *arguments, "--json")
    assert (plain.status, plain.out) == (status, "") and words in plain.err
    assert (as_json.status, as_json.err, as_json.json["ok"]) == (status, "", False)
    assert as_json.json["error"]["kind"] == kind and words in as_json.json["error"]["message"]


def test_a_mistyped_command_or_path(cli):
    assert "Did you mean inspect?" in cli("inspcet", "x").err
    assert "does not exist" in cli("./nothing-here", "--to", "awq").err


def test_json_is_what_the_api_returns(cli, model):
    def plain(report):
        return json.loads(json.dumps({"ok": True, **report.to_dict()}))

    assert cli("inspect", model, "--json").json == plain(qconvert.inspect(model))
    assert cli("plan", model, "--to", "awq", "--json").json == plain(qconvert.plan(model, "awq"))
    converted = cli(model, "--to", "awq", "--json", "--seed", "7", "--verify", "cpu").json
    assert converted["verification"].items() >= {"layers": 7, "device": "cpu", "seed": 7}.items()
    output = converted["output"]
    assert cli("verify", model, output, "--json").json == plain(qconvert.verify(model, output))


def test_skipping_verification_is_said_and_recorded(cli, model, tmp_path):
    assert (
        "nothing was verified"
        in cli(model, "--to", "awq", "--verify", "off", "-o", tmp_path / "out").out
    )
    assert json.loads((tmp_path / "out/qconvert.json").read_text())["verification"] is None


@pytest.mark.skipif(gpu_count() > 0, reason="needs a machine without a GPU")
def test_verify_gpu_fails_without_one(cli, model):
    run = cli(model, "--to", "awq", "--verify", "gpu")
    assert run.status == 4 and "no NVIDIA GPU" in run.err


def test_planning_reads_no_codes(model, monkeypatch):
    names, store = [], SourceStore
    read = store.read_into
    monkeypatch.setattr(
        store, "read_into", lambda s, name, *a: (names.append(name), read(s, name, *a))
    )
    qconvert.plan(model, "marlin")
    assert names and not any("qweight" in name for name in names)


@pytest.mark.parametrize("command", [[], *([name] for name in group.commands)])
def test_help_fits_80_columns(command, cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    run = cli(*command, "--help")
    assert run.status == 0 and max(map(len, run.out.splitlines())) <= 80


def test_formats_fit_80_columns_and_draw_their_words(cli):
    for arguments in ([], *([found.name] for found in qconvert.formats())):
        lines = cli("formats", *arguments).out.splitlines()
        assert max(len(line) for line in lines if not line.startswith(("engines", "example"))) <= 80
    assert "0 0,0 0,2 0,4 0,6 0,1 0,3 0,5 0,7 1" in " ".join(cli("formats", "awq").out.split())


def test_progress_and_colour_only_on_a_terminal(model):
    shown = on_a_terminal(model, "--to", "marlin")
    assert "converting" in shown and "\x1b[32mverified" in shown
    assert "\x1b[3" not in on_a_terminal(model, "--to", "awq", NO_COLOR="1")


def test_a_closed_pipe_is_no_error_message():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*QCONVERT, "formats"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["formats", "formats --json", "formats x --json", "--help"])
def test_a_full_stdout_is_one_error(arguments):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*QCONVERT, *arguments.split()], stdout=full, stderr=subprocess.PIPE)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 4 and b"No space left" in line


@pytest.mark.parametrize("redirection", [">&-", "<&- >&- 2>&-"])
def test_closed_streams_stop_no_work(redirection, model, tmp_path):
    command = shlex.join([*QCONVERT, str(model), "--to", "awq", "-o", str(tmp_path / "out")])
    run = subprocess.run(f"{command} {redirection}", shell=True, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert qconvert.verify(model, tmp_path / "out").exact


def test_shell_completion():
    words = {
        "_QCONVERT_COMPLETE": "bash_complete",
        "COMP_WORDS": "qconvert m --to ma",
        "COMP_CWORD": "3",
    }
    run = subprocess.run(QCONVERT, env=os.environ | words, capture_output=True, text=True)
    assert run.stdout == "plain,marlin\n"


def test_heavy_imports_wait_until_they_are_needed(model, tmp_path):
    def imported(*arguments):
        command = [sys.executable, "-X", "importtime", *QCONVERT[1:], *map(str, arguments)]
        run = subprocess.run(command, capture_output=True, text=True, check=True)
        return {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}

    assert not imported("--help") & {"numpy", "yaml"}
    assert not imported(model, "--to", "marlin") & {"torch", "ml_dtypes", "huggingface_hub"}
    edit_tensors(model, lambda t: t.update({"model.norm.weight": np.ones(256, ml_dtypes.bfloat16)}))
    assert "torch" not in imported("check", model)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("NVFP4", "--scheme nvfp4 with --to compressed-tensors"), ("Q4_0", "q4_0 with --to gguf.")],
)
def test_a_scheme_in_place_of_a_format_is_answered_with_its_formats(cli, model, typed, advice):
    run = cli(model, "--to", typed)
    assert run.status == 2 and advice in run.err


def test_only_pickles_need_torch(model, tmp_path):
    def without_torch(*arguments):
        script = "import sys; sys.modules['torch'] = None; from qconvert.cli import main; main()"
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True)

    output = tmp_path / "out"
    for arguments in (
        (model, "--for", "vllm", "-o", output),
        ("check", output, "--engine", "vllm"),
        ("verify", model, output),
        ("diff", model, output),
        ("formats",),
    ):
        run = without_torch(*arguments)
        assert run.returncode == 0, run.stderr
    (model / "model.safetensors").rename(model / "pytorch_model.bin")
    run = without_torch("inspect", model)
    assert run.returncode == 2 and "pytorch_model.bin is a pickle" in run.stderr
    assert "pip install torch" in run.stderr


def test_a_refusal_names_layers_and_reasons_once(cli, tmp_path):
    run = cli("plan", make_model(tmp_path / "in", act_order=True), "--for", "vllm")
    assert run.status == 3 and run.err.count("act-order):") == 1
    assert "not gptq or gptq-v2: vllm no longer takes desc_act" in run.err
    assert "Formats that hold" not in run.err  # vLLM would refuse those too.


def test_naming_a_config_is_not_taken_for_a_bad_download(cli, model):
    run = cli("inspect", model / "config.json")
    assert run.status == 2 and "Name a model folder" in run.err


def test_a_failed_comparison_names_both_checkpoints(cli, model, tmp_path):
    other = make_model(tmp_path / "other", seed=1)
    run = cli("verify", model, other)
    assert run.status == 1 and f"{other} does not hold the weights of {model}" in run.err
