"""Large models are worked on by forks, which must change nothing but the time taken."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from models import DOWN_PROJ, edit_tensors, make_model

import qconvert
from qconvert.errors import DamagedError
from qconvert.support import processes, system
from qconvert.support.threads import run_bounded
from qconvert.writer import shards
from qconvert.writer.shards import OutputStore

pytestmark = pytest.mark.skipif(not system.has_safe_fork(), reason="only Linux forks")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({}, {"to": "marlin", "allow_lossy": True}),
        ({"symmetric": False}, {"to": "compressed-tensors"}),
        ({"act_order": True}, {"engine": "vllm", "allow_lossy": True}),
        ({"overrides": {"down_proj": {"act_order": True}}}, {"to": "awq"}),
        ({}, {"to": "dense", "max_shard_size": "300kB"}),
    ],
)
def test_forks_write_what_threads_write(tmp_path, forking, settings, options):
    source = make_model(tmp_path / "source", blocks=3, **settings)
    qconvert.convert(source, output=tmp_path / "threads", verify="cpu", **options)
    forks = forking()
    result = qconvert.convert(source, output=tmp_path / "forks", verify="cpu", **options)
    assert forks and result.verification.layers == 21
    assert contents(tmp_path / "forks") == contents(tmp_path / "threads")
    assert qconvert.verify(source, tmp_path / "forks", verify="cpu").verification.layers == 21


@pytest.mark.gpu
@pytest.mark.parametrize("options", [{"to": "awq"}, {"to": "awq", "bits": 4, "group_size": 64}])
def test_forks_use_the_real_gpu(tmp_path, forking, options):
    source = make_model(tmp_path / "source", hidden=4096, group_size=32)
    qconvert.convert(source, output=tmp_path / "cpu", verify="cpu", allow_lossy=True, **options)
    forks = forking()
    result = qconvert.convert(
        source, output=tmp_path / "gpu", verify="gpu", allow_lossy=True, **options
    )
    assert forks and "cpu" not in result.verification.device
    weights = (contents(tmp_path / device)["model.safetensors"] for device in ("cpu", "gpu"))
    assert next(weights) == next(weights)


@pytest.mark.parametrize("part", ["qweight", "qzeros", "scales"])
def test_a_wrong_bit_in_a_fork_stops_the_conversion(cli, tmp_path, monkeypatch, forking, part):
    source, write = make_model(tmp_path / "source", blocks=3, symmetric=False), OutputStore.write

    def damaging(store, name, start, data):
        if name == f"{DOWN_PROJ}.{part}":
            data = data.copy()
            data[100] ^= 1
        write(store, name, start, data)

    monkeypatch.setattr(OutputStore, "write", damaging)
    forks = forking()
    result = cli(source, "--to", "awq", "-o", tmp_path / "out")
    assert forks and result.status == 1 and DOWN_PROJ in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


def test_check_finds_the_same_in_forks(tmp_path, forking):
    source = make_model(tmp_path / "source", blocks=2)
    edit_tensors(source, lambda tensors: tensors["model.norm.weight"].fill(np.nan))
    expected = qconvert.check(source, verify="cpu")
    forks = forking()
    assert qconvert.check(source, verify="cpu") == expected
    assert forks and not expected.passed and expected.verification.layers


def test_a_survey_in_forks_gives_the_same_warnings_and_the_first_error(tmp_path, forking):
    def blank_orders(tensors):
        for name in filter(lambda name: name.endswith("_proj.g_idx"), tensors):
            tensors[name][:] = 0

    def ruin_scales(tensors):
        for name in filter(lambda name: name.endswith("up_proj.scales"), tensors):
            tensors[name][0, 0] = np.inf

    warned, damaged = (make_model(tmp_path / name, blocks=3) for name in "ab")
    edit_tensors(warned, blank_orders)
    edit_tensors(damaged, ruin_scales)
    expected = qconvert.inspect(warned), qconvert.check(damaged, quick=True)
    forks = forking()
    assert (qconvert.inspect(warned), qconvert.check(damaged, quick=True)) == expected
    assert forks and expected[0].warnings and expected[1].findings[0].code == "non-finite"


def test_a_killed_fork_is_reported_and_the_run_resumes(cli, tmp_path, monkeypatch, forking):
    source, write = make_model(tmp_path / "source", blocks=3), OutputStore.write

    def dying(store, name, start, data):
        if name.startswith("model.layers.2.mlp.up_proj"):
            os.kill(os.getpid(), signal.SIGKILL)
        write(store, name, start, data)

    forking()
    with monkeypatch.context() as patch:
        patch.setattr(OutputStore, "write", dying)
        result = cli(source, "--to", "awq", "-o", tmp_path / "out")
    assert result.status == 4 and "worker process was killed" in result.err
    assert qconvert.convert(source, "awq", tmp_path / "out").resumed_layers > 0


def test_errors_keep_their_class_or_at_least_their_words():
    class Unpicklable(Exception):
        pass

    def fail(item):
        raise DamagedError("torn", "bad-tensor") if item else Unpicklable("of a plugin")

    forks = processes.Forks(1, lambda number: fail)
    try:
        with pytest.raises(DamagedError, match="torn") as caught:
            forks(True)
        assert caught.value.code == "bad-tensor"
        with pytest.raises(RuntimeError, match="Unpicklable: of a plugin"):
            forks(False)
    finally:
        forks.close()


def test_a_failure_does_not_wait_for_the_other_forks():
    def work(seconds):
        time.sleep(seconds)
        raise ValueError

    forks, started = processes.Forks(2, lambda number: work), time.monotonic()
    with pytest.raises(ValueError):
        list(run_bounded(forks, [600, 0], 2))
    forks.close()
    assert time.monotonic() - started < 60


def test_a_program_with_threads_of_its_own_is_not_forked(monkeypatch):
    monkeypatch.delitem(sys.modules, "torch", raising=False)
    monkeypatch.setattr(processes, "usable_cores", lambda: 2)
    for threads, expected in ((1, True), (2, False)):
        monkeypatch.setattr(threading, "active_count", lambda count=threads: count)
        assert processes.can_fork() is expected


_STOPS_IN_A_FORK = """
import os, signal, sys, time
from qconvert.cli import main
from qconvert.writer.worker import Worker

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
parent = os.getpid()

def write(worker, unit):
    os.write(1, f"{os.getpid() != parent and os.getpid()}\\n".encode())
    time.sleep(600)

Worker.write = write
main(sys.argv[1:])
"""


@pytest.mark.skipif(system.core_count() < 2, reason="one core is not worth forking for")
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_the_command_forks_for_many_layers_and_no_fork_outlives_it(tmp_path, sent, status):
    source = make_model(tmp_path / "source", blocks=75, hidden=128, intermediate=128)
    command = [sys.executable, "-c", _STOPS_IN_A_FORK, source, "--to", "awq", "--verify", "cpu"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().strip().isdigit()
        finally:
            process.send_signal(sent)
        process.communicate(timeout=60)  # It ends only once every fork has closed the pipe.
    assert process.returncode == status


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="needs a tmpfs")
def test_a_file_in_memory_is_written_through_mappings_to_the_same_bytes(tmp_path, monkeypatch):
    source, mapped = make_model(tmp_path / "source", hidden=1024), []
    qconvert.convert(source, "awq", tmp_path / "out")

    def counted(descriptor, offset, data):
        mapped.append(offset)
        system.write_mapped(descriptor, offset, data)

    monkeypatch.setattr(shards, "write_mapped", counted)
    with TemporaryDirectory(dir="/dev/shm") as folder:
        qconvert.convert(source, "awq", Path(folder, "out"))
        assert contents(Path(folder, "out")) == contents(tmp_path / "out")
    assert any(offset % 4096 for offset in mapped)


@pytest.mark.parametrize("damaged_chunk", [None, 0, 65])
def test_a_long_copy_in_threads_is_hashed_and_verified(tmp_path, monkeypatch, damaged_chunk):
    source, write = make_model(tmp_path / "source"), OutputStore.write
    qconvert.convert(source, "awq", tmp_path / "plain")
    for name, value in {
        "_LONG_COPY": 5000,
        "CHUNK_BYTES": 1000,
        "usable_cores": lambda: 16,
    }.items():
        monkeypatch.setattr(f"qconvert.writer.worker.{name}", value)

    def damaging(store, name, start, data):
        write(
            store,
            name,
            start,
            data ^ 1 if start == damaged_chunk * 1000 and "embed" in name else data,
        )

    if damaged_chunk is None:
        qconvert.convert(source, "awq", tmp_path / "out")
        assert contents(tmp_path / "out") == contents(tmp_path / "plain")
    else:
        monkeypatch.setattr(OutputStore, "write", damaging)
        with pytest.raises(qconvert.VerificationError, match=r"embed_tokens\.weight differs"):
            qconvert.convert(source, "awq", tmp_path / "out")
