"""What the command line and the Python API make of their arguments."""

import inspect
import json
import pickle

import numpy as np
import pytest
from gguf_sources import write_source
from models import make_model

import qconvert
from qconvert.support import threads

FUNCTIONS = [name for name in qconvert.__all__ if name.islower()]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_argument_refuses_a_wrong_type(name):
    function = getattr(qconvert, name)
    parameters = inspect.signature(function).parameters
    required = {
        key: {} if key == "tensors" else "absent"
        for key, parameter in parameters.items()
        if parameter.default is parameter.empty
    }
    for key in parameters:
        for wrong in (object(), b"bytes", [3], {1: 2}):
            with pytest.raises(qconvert.InputError, match=f"^{key} must be"):
                function(**required | {key: wrong})
    assert pickle.loads(pickle.dumps(function)) is function


@pytest.mark.parametrize(
    "wrong",
    [{"allow_lossy": "no"}, {"bits": "4"}, {"bits": 4.5}, {"tp": True}, {"output": "a\0b"}],
)
def test_a_near_miss_is_not_guessed_at(wrong):
    with pytest.raises(qconvert.InputError, match=f"^{next(iter(wrong))} "):
        qconvert.convert("absent", "awq", **wrong)


def test_numpys_numbers_are_numbers(tmp_path):
    report = qconvert.check(make_model(tmp_path), engine="vllm", tp=np.int64(2), quick=True)
    assert json.loads(json.dumps(report.to_dict()))["tp"] == 2


@pytest.mark.parametrize(
    "command",
    ["m --to awq --to=gptq", "m --to awq -o a --output b", "diff a b --gpu 0 --gpu 0"],
)
def test_an_option_with_one_value_is_given_once(command, cli):
    run = cli(*command.split())
    assert run.status == 2 and "more than once" in run.err


def test_workers_reach_every_pool_and_cause_no_redo(cli, tmp_path, monkeypatch):
    sizes, pool = set(), threads.ThreadPoolExecutor

    def counted(size, **options):
        sizes.add(size)
        return pool(size, **options)

    monkeypatch.setattr(threads, "ThreadPoolExecutor", counted)
    source, output = make_model(tmp_path / "in"), tmp_path / "out"
    for command in (
        [source, "--to=awq", "-o", output],
        ["diff", source, output],
        ["check", output],
    ):
        sizes.clear()
        assert cli(*command, "--workers", 11).status == 0 and sizes == {11}
    assert cli("inspect", source, "--workers", 0).status == 2 and threads.worker_count() != 11
    for workers, status in ((12, "converted"), (13, "skipped")):
        job = f"{{source: in, to: awq, workers: {workers}}}"
        (tmp_path / "m.yaml").write_text(f"version: 1\njobs: [{job}]")
        assert qconvert.batch(tmp_path / "m.yaml").jobs[0].status == status
    assert 12 in sizes


def test_ollama_gets_one_file(tmp_path):
    source = write_source(tmp_path / "in")
    for engine in ("llama.cpp", "ollama"):
        qconvert.convert(source, None, tmp_path / engine, engine=engine, max_shard_size="100kB")
    qconvert.convert(tmp_path / "llama.cpp", engine="ollama")
    files = [list(tmp_path.glob(f"{n}/*.gguf")) for n in ("llama.cpp", "ollama", "llama.cpp-gguf")]
    assert len(files[0]) > 1 and len(files[1]) == len(files[2]) == 1


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("model --to ollama", "Use --for ollama"),
        ("model --for gguf", "Use --to gguf"),
        ("model --to Q4_K_M", "llama-quantize"),
        ("model --to gguf --scheme q4_k_m", "llama-quantize"),
        ("model --engine vllm", "named with --for"),
        ("check model --for vllm", "named with --engine"),
        ("check model --gpu H100", "--gpu-model"),
        ("model --for vllm --tp 3", "--tp 1 or 2"),
        ("inspect https://huggingface.co/org/name/tree/main", "id, org/name."),
        ("check model --junit notes.txt", "is no report"),
    ],
)
def test_a_usual_mistake_gets_its_own_advice(arguments, advice, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_model(tmp_path / "model")
    (tmp_path / "notes.txt").write_text("mine")
    run = cli(*arguments.split())
    assert run.status in (2, 3) and advice in " ".join(run.err.split())
