# ruff: noqa: F811  (fixtures are imported by name)
"""What is downloaded is what the Hub holds, and the cache is left fit for other tools."""

import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from hub_models import NAME, SHARDS, assert_as_from_disk, model, sharded  # noqa: F401
from hub_server import contents, hub, stall  # noqa: F401
from huggingface_hub import constants, scan_cache_dir, snapshot_download
from huggingface_hub.errors import LocalEntryNotFoundError
from models import make_model

import qconvert
from qconvert.storage.hub import downloads
from qconvert.storage.locating import open_source

WEIGHTS = "model.safetensors"


def flipped(data, at=-1):
    damaged = bytearray(data)
    damaged[at] ^= 1
    return bytes(damaged)


def damage_downloads(hub, folder, file, times=99):
    whole, left = (folder / file).read_bytes(), iter(range(times, 0, -1))
    hub.damage = lambda name, first, data: (
        flipped(data, len(data) // 2) if data == whole and next(left, 0) else data
    )
    return flipped(whole, len(whole) // 2)


def seen_offline():
    return contents(Path(snapshot_download(NAME, local_files_only=True)))


@pytest.mark.parametrize(
    ("file", "flags", "listing"),
    [
        (WEIGHTS, [], None),
        (WEIGHTS, ["--low-disk"], None),
        (WEIGHTS, [], "lists_sizes"),
        (WEIGHTS, [], "lists_hashes"),
        ("config.json", [], None),
        ("tokenizer.json", [], "lists_sizes"),
    ],
)
def test_a_damaged_download_is_neither_converted_nor_cached(
    cli, hub, model, tmp_path, file, flags, listing
):
    if listing:
        setattr(hub, listing, False)
    damaged = damage_downloads(hub, model, file)
    result = cli(NAME, "--to", "awq", *flags)
    assert result.status == 4 and f"{file} keeps arriving damaged" in result.err
    assert not (tmp_path / "model-awq").exists()
    assert damaged not in contents(hub.cache).values()


def test_a_download_that_is_damaged_once_is_repeated(hub, model, tmp_path):
    damage_downloads(hub, model, WEIGHTS, times=1)
    qconvert.convert(NAME, "awq", tmp_path / "out")
    assert hub.downloads() == [WEIGHTS, WEIGHTS]
    assert_as_from_disk(tmp_path / "out", model)


def test_a_weight_file_that_is_copied_after_the_shards_is_checked_too(hub, model):
    (model / "projector.bin").write_bytes(b"other weights")
    hub.add(NAME, model)
    hub.damage = lambda name, first, data: flipped(data) if name == "projector.bin" else data
    with closing(open_source(NAME, in_full=True)) as source:
        with source.streaming([]):
            pass
        with pytest.raises(qconvert.ResourceError, match="keeps arriving damaged"):
            source.read_bytes("projector.bin")


def test_a_plan_made_from_a_damaged_range_is_not_carried_out(cli, hub, model, tmp_path):
    def swap_two_layers(name, first, data):
        if name == WEIGHTS and len(data) < (model / WEIGHTS).stat().st_size:
            return re.sub(rb"[qo](?=_proj)", lambda m: b"o" if m[0] == b"q" else b"q", data)
        return data

    hub.damage = swap_two_layers
    result = cli(NAME, "--to", "awq")
    assert result.status == 4 and "damaged when it was first read" in result.err
    assert cli(NAME, "--to", "awq").status == 0
    assert_as_from_disk(tmp_path / "model-awq", model)


def test_damage_in_the_cache_is_found_and_mended(cli, hub, model, tmp_path, monkeypatch):
    cached = Path(snapshot_download(NAME), WEIGHTS)
    data = cached.read_bytes()
    cached.write_bytes(flipped(data, len(data) // 2))
    with monkeypatch.context() as patch:
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        result = cli(NAME, "--to", "awq")
    assert result.status == 4 and "does not have the hash" in result.err
    assert cli(NAME, "--to", "awq").status == 0
    assert_as_from_disk(tmp_path / "model-awq", model)
    assert seen_offline() == contents(model)


def test_a_cached_file_is_hashed_once(hub, model, monkeypatch):
    qconvert.convert(NAME, "awq")
    monkeypatch.setattr(downloads, "has_hash", lambda *_: pytest.fail("hashed again"))
    qconvert.convert(NAME, "marlin")


def test_runs_commits_and_other_tools_share_one_download(hub, model):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda to: qconvert.convert(NAME, to), ["awq", "marlin"]))
    (model / "README.md").write_text("A later commit.")
    hub.add(NAME, model)
    qconvert.convert(NAME, "gptq-v2")
    assert contents(Path(snapshot_download(NAME))) == contents(model)
    assert hub.downloads() == [WEIGHTS]
    assert scan_cache_dir(hub.cache).warnings == []


@pytest.mark.parametrize(
    "command",
    [
        [NAME, "--to", "awq"],
        [NAME, "--to", "awq", "--low-disk"],
        ["check", NAME],
        ["verify", NAME, "local"],
        ["batch", "two.yaml", "--jobs", "2"],
    ],
    ids=" ".join,
)
def test_ctrl_c_leaves_no_partial_file(hub, sharded, command):
    Path("two.yaml").write_text(f"version: 1\njobs: [{{source: {NAME}, to: [awq, marlin]}}]")
    begun, go_on = stall(hub, SHARDS[2])
    child = subprocess.Popen(
        [sys.executable, "-m", "qconvert", *command],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        assert begun.wait(30) and any(hub.cache.rglob("*.incomplete"))
        time.sleep(0.3)  # Until the work waits for that shard.
        child.send_signal(signal.SIGINT)
        assert child.wait(20) == 130
    finally:
        go_on.set()
        child.kill()
    assert [*hub.cache.rglob("*.incomplete"), *hub.cache.rglob("shards-*")] == []


@pytest.mark.parametrize(
    "command",
    [
        ["inspect", NAME],
        ["plan", NAME, "--to", "awq"],
        ["check", NAME, "--quick"],
        ["check", NAME],  # It has no use for the licence.
        [NAME, "--to", "awq", "--low-disk"],
    ],
    ids=" ".join,
)
def test_a_look_at_a_newer_commit_leaves_the_offline_copy(
    cli, hub, model, tmp_path, monkeypatch, command
):
    (model / "LICENSE").write_text("An earlier licence.")
    hub.commit = hub.add(NAME, model)
    snapshot_download(NAME)
    newer = make_model(tmp_path / "newer", seed=1)
    (newer / "tokenizer.json").write_text('{"model": {"type": "BPE", "vocab": {"b": 0}}}')
    (newer / "LICENSE").write_text("A licence.")
    hub.add(NAME, newer)
    assert cli(*command).status == 0
    assert seen_offline() == contents(model)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert qconvert.convert(NAME, "marlin").plan.source.commit == hub.commit


def test_other_tools_are_offered_a_model_only_once_its_weights_are_there(hub, model):
    qconvert.inspect(NAME)
    with pytest.raises(LocalEntryNotFoundError):
        seen_offline()
    qconvert.convert(NAME, "awq")
    assert seen_offline() == contents(model)


def test_offline_finds_a_download_by_commit_after_the_branch_has_moved(
    hub, model, tmp_path, monkeypatch
):
    qconvert.convert(f"{NAME}@{qconvert.inspect(NAME).commit}", "awq")  # As a batch does.
    hub.add(NAME, make_model(tmp_path / "newer", seed=1))
    qconvert.inspect(NAME)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert qconvert.convert(NAME, "marlin").plan.source.commit == hub.commit
