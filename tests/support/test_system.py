"""The calls that differ between systems, with macOS played by stand-ins."""

import errno
import fcntl
import os
import re
from pathlib import Path

import numpy as np
import pytest
from models import make_model

import qconvert
from qconvert.support import processes, system, threads

_FULL_SYNC = 51


@pytest.fixture
def syncs(monkeypatch):
    """The inodes that got each kind of sync. Setting "error" makes a full one fail."""
    seen, real = {"full": set(), "plain": set(), "error": None}, fcntl.fcntl

    def control(descriptor, command, *rest):
        if command != _FULL_SYNC:
            return real(descriptor, command, *rest)
        if seen["error"]:
            raise OSError(seen["error"], os.strerror(seen["error"]))
        return seen["full"].add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", _FULL_SYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda fd: seen["plain"].add(os.fstat(fd).st_ino))
    return seen


def test_on_macos_all_of_an_output_reaches_the_drive(syncs, monkeypatch, tmp_path):
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    output = tmp_path / "out"
    qconvert.convert(make_model(tmp_path / "in"), "mlx", output)
    assert {path.stat().st_ino for path in (tmp_path, output, *output.iterdir())} <= syncs["full"]
    assert not syncs["plain"]


def test_only_a_missing_full_sync_falls_back(syncs, tmp_path):
    syncs["error"] = errno.EIO
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        system.sync(tmp_path)
    syncs["error"] = errno.ENOTSUP
    system.sync(tmp_path)
    assert syncs["plain"] == {tmp_path.stat().st_ino}


def test_long_reads_and_writes_go_in_parts(monkeypatch, tmp_path):
    sizes, write, read = [], os.pwrite, os.preadv
    monkeypatch.setattr(system, "_MOST_AT_ONCE", 100)
    monkeypatch.setattr(os, "pwrite", lambda f, b, at: sizes.append(len(b)) or write(f, b, at))
    monkeypatch.setattr(os, "preadv", lambda f, b, at: sizes.append(len(b[0])) or read(f, b, at))
    data, found = np.arange(250, dtype=np.uint8), np.zeros(250, np.uint8)
    with system.opened(tmp_path / "file", os.O_RDWR | os.O_CREAT) as descriptor:
        system.write_fully(descriptor, 7, data.data)
        assert system.read_fully(descriptor, 7, found)
    assert np.array_equal(found, data) and sizes == [100, 100, 50] * 2


def test_finders_files_make_no_difference(tmp_path):
    source = make_model(tmp_path / "in")
    for name in (".DS_Store", "._model.safetensors", "._config.json"):
        (source / name).write_bytes(b"\0\5\26\7" + bytes(60))
    assert not qconvert.convert(source, "mlx", tmp_path / "out").plan.warnings
    assert not list((tmp_path / "out").glob(".*"))


def test_a_folder_is_known_under_another_spelling(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "other spelling").symlink_to("model")
    assert system.is_within(tmp_path / "other spelling/new/out", tmp_path / "model")
    assert not system.is_within(tmp_path / "model-2/out", tmp_path / "model")


def test_no_other_module_makes_such_calls():
    calls = re.compile(
        r"fsync|fcntl|/proc|sys\.platform|CDLL|os\.(sched_|pread|pwrite|posix_)"
        r"|_native\.(preallocate|start_writeback)"
    )
    package = Path(system.__file__).parents[1]
    files = [*package.rglob("*.py"), *(package / "layouts").rglob("*.py")]
    assert {file.name for file in files if calls.search(file.read_text())} == {"system.py"}


@pytest.fixture
def container(tmp_path, monkeypatch):
    """Puts this process in control groups that are plain files, on a host with 64 cores."""

    def forget():
        system._cpu_quota.cache_clear()
        system.memory_limit.cache_clear()

    def enter(membership, files):
        for name, text in {"own": membership, **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        forget()

    monkeypatch.setattr(system, "_CGROUPS", tmp_path)
    monkeypatch.setattr(system, "_OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    yield enter
    forget()


@pytest.mark.parametrize(
    ("membership", "files", "cores", "forks"),
    [
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 64, 16),
        ("0::/", {"cpu.max": "150000 100000"}, 2, 3),
        ("0::/pod/job", {"pod/cpu.max": "50000 100000", "pod/job/cpu.max": "max 100000"}, 1, 2),
        ("0::/job", {"job/memory.max": 1536 << 20}, 64, 4),
        (
            "3:cpu,cpuacct:/host/x",
            {"cpu/cpu.cfs_quota_us": 400, "cpu/cpu.cfs_period_us": 100},
            4,
            5,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100}, 64, 16),
        ("4:memory:/job", {"memory/job/memory.limit_in_bytes": 256 << 20}, 64, 1),
        ("junk", {"cpu.max": "0 0"}, 64, 16),
    ],
)
def test_workers_follow_a_containers_limits(membership, files, cores, forks, container):
    container(membership, files)
    assert (system.core_count(), processes.fork_count()) == (cores, forks)
    with threads.using_workers(7):
        assert threads.worker_count() == processes.fork_count() == 7


def test_the_memory_budget_follows_a_containers_limit(container):
    container("0::/", {"memory.max": 300 << 20})
    started = []
    results = threads.run_bounded(started.append, range(4), 4, memory=lambda _: 60 << 20)
    next(results)
    results.close()
    assert started == [0]
