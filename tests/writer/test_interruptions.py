"""Kills, Ctrl-C and full disks: nothing looks finished, and the same command resumes."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import threading

import pytest
from models import Q_PROJ, edit_tensors, make_model

import qconvert
from qconvert.writer.shards import OutputStore

# Runs the command line, and sends it a signal as some function is called for the nth time.
SIGNALLED = """
import itertools, os, pkgutil, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
owner, name, nth, number = sys.argv[1:5]
owner, calls = pkgutil.resolve_name(owner), itertools.count(1)
original = getattr(owner, name)
def deadly(*args, **kwargs):
    if next(calls) == int(nth):
        os.kill(os.getpid(), int(number))
    return original(*args, **kwargs)
setattr(owner, name, deadly)
from qconvert.cli import main
main(sys.argv[5:])
"""
STAGING, STORE = "qconvert.writer.staging:Staging", "qconvert.writer.shards:OutputStore"
# Each with whether some layers are finished by then.
STAGES = [
    (STAGING, "resume", 1, False),
    (STORE, "write", 1, False),
    (STAGING, "record", 2, True),
    ("qconvert.writer.run", "carry_files", 1, True),
    (STORE, "seal", 1, True),
    ("qconvert.writer.run", "write_documents", 1, True),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Large enough for several units of work."""
    return make_model(
        tmp_path_factory.mktemp("source") / "in", blocks=3, hidden=1024, intermediate=2048
    )


@pytest.fixture(scope="module")
def reference(source):
    qconvert.convert(source, "marlin", source.with_name("reference"))
    return (source.with_name("reference") / "model.safetensors").read_bytes()


def interrupt(source, output, owner, name, nth, signal=signal.SIGKILL, *options):
    arguments = [owner, name, nth, int(signal), source, "--to", "marlin", "-o", output, *options]
    return subprocess.run(
        [sys.executable, "-c", SIGNALLED, *map(str, arguments)], capture_output=True, text=True
    )


def assert_finished(output, reference):
    assert (output / "model.safetensors").read_bytes() == reference
    assert [path.name for path in output.parent.iterdir()] == [output.name]


@pytest.mark.parametrize(("owner", "name", "nth", "resumes"), STAGES)
def test_a_kill_at_every_stage(owner, name, nth, resumes, source, reference, tmp_path):
    output = tmp_path / "out"
    assert interrupt(source, output, owner, name, nth).returncode == -signal.SIGKILL
    assert not output.exists() and not list(tmp_path.rglob("config.json"))
    if name != "write_documents":
        assert all(path.read_bytes()[:9] == bytes(9) for path in tmp_path.rglob("*.safetensors"))
    assert (qconvert.convert(source, "marlin", output).resumed_layers > 0) == resumes
    assert_finished(output, reference)


@pytest.mark.parametrize(
    ("owner", "name", "nth"),
    [("pathlib:Path", "rename", 1), ("pathlib:Path", "rename", 2), (STAGING, "discard", 1)],
)
def test_a_kill_while_replacing_leaves_a_whole_model_or_none(
    owner, name, nth, source, reference, tmp_path
):
    output = tmp_path / "out"
    qconvert.convert(source, "awq", output)
    assert interrupt(source, output, owner, name, nth, signal.SIGKILL, "--force").returncode < 0
    assert not output.exists() or qconvert.verify(source, output).exact
    qconvert.convert(source, "marlin", output, force=True)
    assert_finished(output, reference)


@pytest.mark.parametrize(
    ("owner", "name", "nth"),
    [
        ("os", "link", 2),
        ("pathlib:Path", "rename", 1),
        ("pathlib:Path", "rename", 2),
        (STAGING, "discard", 1),
    ],
)
def test_hidden_entries_survive_a_kill_while_replacing(owner, name, nth, cli, tmp_path):
    source, output = make_model(tmp_path / "in"), make_model(tmp_path / "out", "awq")
    hidden = [".git/HEAD", ".git/annex/old.safetensors", ".gitattributes", "eval/.notes"]
    for entry in hidden:
        (output / entry).parent.mkdir(exist_ok=True)
        (output / entry).write_text(entry)
    (output / ".link").symlink_to(".git")
    assert interrupt(source, output, owner, name, nth, signal.SIGKILL, "--force").returncode < 0
    # Even a run that is refused puts back what the kill left aside.
    for options, status in (([], 2), (["--force"], 0)):
        assert cli(source, "--to", "marlin", "-o", output, *options).status == status
        assert [(output / entry).read_text() for entry in hidden] == hidden
        assert (output / ".link").is_symlink()
    assert qconvert.inspect(output).format == "marlin"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_a_model_left_aside_is_kept_when_its_place_is_taken(cli, tmp_path):
    source, output = make_model(tmp_path / "in"), make_model(tmp_path / "out", "awq")
    interrupt(source, output, "pathlib:Path", "rename", 2, signal.SIGKILL, "--force")
    make_model(output)
    run = cli(source, "--to", "marlin", "-o", output, "--force")
    assert run.status == 2 and "its place is taken" in run.err
    assert qconvert.inspect(tmp_path / ".out.qconvert-partial/old").format == "awq"


def test_a_fresh_clone_needs_no_force_and_no_hard_links(tmp_path, monkeypatch):
    def refuse(*paths, **options):
        raise OSError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr(os, "link", refuse)
    (tmp_path / "out/.git").mkdir(parents=True)
    (tmp_path / "out/.git/HEAD").write_text("main")
    qconvert.convert(make_model(tmp_path / "in"), "awq", tmp_path / "out")
    assert (tmp_path / "out/.git/HEAD").read_text() == "main"


def test_ctrl_c(source, reference, tmp_path):
    run = interrupt(source, tmp_path / "out", STAGING, "record", 2, signal.SIGINT)
    assert run.returncode == 130 and "resumes" in run.stderr and "Traceback" not in run.stderr
    assert qconvert.convert(source, "marlin", tmp_path / "out").resumed_layers
    assert_finished(tmp_path / "out", reference)


def test_work_that_was_lost_from_the_disk_is_redone(source, reference, tmp_path):
    interrupt(source, tmp_path / "out", STORE, "seal", 1)
    with next(tmp_path.rglob("model.safetensors")).open("r+b") as file:
        file.seek(len(reference) // 2)
        file.write(bytes(4096))
    assert 0 < qconvert.convert(source, "marlin", tmp_path / "out").resumed_layers < 21
    assert_finished(tmp_path / "out", reference)


def test_junk_in_the_journal_is_ignored(source, reference, tmp_path):
    interrupt(source, tmp_path / "out", STAGING, "record", 3)
    journal = tmp_path / ".out.qconvert-partial/journal"
    first, sound, other = journal.read_bytes().splitlines()
    junk = [b"7", b"null", b"[]", b"{}", b"\xff\0", b"[" * 100_000, other[:50]]
    junk += [b'{"unit": 3, "hashes": {}, "errors": {}, "checks": {}}', b'{"entry": {"unit": 99}}']
    junk += [other.replace(b'"unit": ', b'"unit": 1')]
    journal.write_bytes(b"\n".join([first, *junk, sound]))
    assert 0 < qconvert.convert(source, "marlin", tmp_path / "out").resumed_layers < 21
    assert_finished(tmp_path / "out", reference)


def test_a_changed_source_or_request_starts_afresh(source, tmp_path):
    source = shutil.copytree(source, tmp_path / "in")
    interrupt(source, tmp_path / "a", STORE, "seal", 1, signal.SIGKILL, "--verify", "off")
    assert qconvert.convert(source, "marlin", tmp_path / "a").resumed_layers == 0
    interrupt(source, tmp_path / "b", STORE, "seal", 1)
    edit_tensors(source, lambda tensors: tensors[f"{Q_PROJ}.qweight"].put(0, 1))
    assert qconvert.convert(source, "marlin", tmp_path / "b").resumed_layers == 0
    assert qconvert.verify(source, tmp_path / "b").exact


def test_a_source_that_changes_midway_is_not_published(source, tmp_path):
    source = shutil.copytree(source, tmp_path / "in")
    with pytest.raises(qconvert.InputError, match="changed while"):
        qconvert.convert(
            source, "marlin", progress=lambda *_: os.utime(source / "model.safetensors", (0, 0))
        )
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_a_disk_that_fills(cli, source, reference, tmp_path, monkeypatch):
    write = OutputStore.write

    def until_full(store, name, start, data):
        if name.startswith("model.layers.2.self_attn.v_proj"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write(store, name, start, data)

    with monkeypatch.context() as patch:
        patch.setattr(OutputStore, "write", until_full)
        run = cli(source, "--to", "marlin", "-o", tmp_path / "out")
    assert run.status == 4 and "No space left" in run.err and not (tmp_path / "out").exists()
    assert cli(source, "--to", "marlin", "-o", tmp_path / "out").status == 0
    assert_finished(tmp_path / "out", reference)


def test_free_space_is_checked_first(cli, source, tmp_path, monkeypatch):
    nearly_full = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    run = cli(source, "--to", "marlin", "-o", tmp_path / "out")
    assert run.status == 4 and "1.0 kB free" in run.err and not any(tmp_path.iterdir())


def test_two_runs_on_one_output(cli, source, reference, tmp_path):
    started, release = threading.Event(), threading.Event()
    options = {"progress": lambda *_: (started.set(), release.wait(30))}
    first = threading.Thread(
        target=qconvert.convert, args=(source, "marlin", tmp_path / "out"), kwargs=options
    )
    first.start()
    assert started.wait(30)
    second = cli(source, "--to", "awq", "-o", tmp_path / "out", "--force")
    release.set()
    first.join()
    assert second.status == 2 and "another run" in second.err
    assert_finished(tmp_path / "out", reference)
