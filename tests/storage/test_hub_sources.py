# ruff: noqa: F811  (fixtures are imported by name)
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hub_models import NAME, SHARDS, assert_as_from_disk, model, sharded, split  # noqa: F401
from hub_server import CUT, TOKEN, contents, hub, stall, waits  # noqa: F401
from huggingface_hub import constants, scan_cache_dir, snapshot_download
from models import load_tensors, make_model

import qconvert
from qconvert.storage.hub.ids import as_hub_id
from qconvert.storage.hub.ranges import BlockCache
from qconvert.storage.locating import open_source


def shards_on_disk(hub):
    return [path.name for path in hub.cache.rglob("*.safetensors")]


@pytest.mark.parametrize(
    "command", [["inspect"], ["plan", "--to", "marlin"], ["check", "--quick"]], ids=lambda c: c[0]
)
def test_looking_reads_a_small_part(cli, hub, model, command):
    result = cli(command[0], NAME, *command[1:], "--json")
    assert result.status == 0
    assert hub.commit in result.out
    reads = hub.weight_reads(ranged=True)
    assert hub.downloads() == []
    assert sum(read.sent for read in reads) < (model / "model.safetensors").stat().st_size * 0.08
    assert len({read.range for read in reads}) == len(reads)
    assert sum("resolve" in s.path and "safetensors" in s.path for s in hub.seen) == 1


def test_no_route_is_refused_before_the_download(cli, hub, tmp_path):
    hub.add(NAME, make_model(tmp_path / "local", symmetric=False))
    assert cli(NAME, "--to", "marlin").status == 3
    assert hub.downloads() == []


def test_a_conversion_fetches_only_what_it_needs_and_records_the_commit(cli, hub, model, tmp_path):
    (model / "pytorch_model.bin").write_bytes(b"another copy of the weights")
    commit = hub.add(NAME, model, "refs/pr/1")
    assert cli(f"{NAME}@refs/pr/1", "--to", "awq").status == 0
    output = tmp_path / "model-awq"
    source = json.loads((output / "qconvert.json").read_text())["source"]
    assert (source["name"], source["commit"]) == (NAME, commit)
    assert_as_from_disk(output, model)
    assert cli("verify", f"{NAME}@{commit}", output).status == 0
    assert hub.downloads() == ["model.safetensors"]
    cache = scan_cache_dir(hub.cache)
    assert ([repo.repo_id for repo in cache.repos], cache.warnings) == ([NAME], [])


def test_a_branch_that_moves_mid_run_is_not_followed(hub, model, tmp_path):
    source = open_source(NAME)
    hub.add(NAME, make_model(tmp_path / "newer", seed=1))
    assert source.read_bytes("model.safetensors") == (model / "model.safetensors").read_bytes()


def test_conversion_overlaps_the_download(hub, sharded, tmp_path):
    _, go_on = stall(hub, SHARDS[-1])
    missing = []

    def progress(done, total):
        if done > total / 2 and not go_on.is_set():
            missing.append(SHARDS[-1] not in shards_on_disk(hub))
            go_on.set()

    qconvert.convert(NAME, "awq", tmp_path / "out", progress=progress)
    assert missing == [True]
    assert hub.downloads() == SHARDS


def test_low_disk_holds_two_shards_and_leaves_none(hub, sharded, tmp_path, monkeypatch):
    # Other workers could run ahead of a slow unit.
    monkeypatch.setattr("qconvert.verifier.parallel.worker_count", lambda: 1)
    left_by_a_kill = hub.cache / "models--org--model" / "qconvert" / "shards-old"
    left_by_a_kill.mkdir(parents=True)
    (left_by_a_kill / SHARDS[0]).touch()
    held = []
    hub.before_download = lambda name: held.append(len(shards_on_disk(hub)) + 1)
    qconvert.convert(NAME, "awq", tmp_path / "out", low_disk=True)
    assert max(held) <= 2
    assert (hub.downloads(), shards_on_disk(hub)) == (SHARDS, [])
    assert_as_from_disk(tmp_path / "out", sharded)


def test_low_disk_finishes_when_a_layer_spans_more_shards_than_it_would_hold(hub, tmp_path):
    parts = ["qweight", "qzeros", "scales", "g_idx"]

    def shard_of(place, name):
        part = name.rpartition(".")[2]
        return parts.index(part) if part in parts else 4 + place % 2

    hub.add(NAME, source := split(make_model(tmp_path / "local"), shard_of))
    qconvert.convert(NAME, "awq", tmp_path / "out", low_disk=True)
    assert (hub.downloads(), shards_on_disk(hub)) == (SHARDS, [])
    assert_as_from_disk(tmp_path / "out", source)


def test_a_full_cache_disk_is_reported_before_the_download(cli, hub, model, monkeypatch):
    real = shutil.disk_usage
    monkeypatch.setattr(
        shutil,
        "disk_usage",
        lambda p: real(p)._replace(free=9999) if "hf" in Path(p).parts else real(p),
    )
    result = cli(NAME, "--to", "awq")
    assert (result.status, hub.downloads()) == (4, [])
    assert "--low-disk" in result.err


def test_a_cancelled_read_stops_waiting_for_its_download(hub, model):
    begun, go_on = stall(hub, "model.safetensors")
    source, cancel = open_source(NAME), threading.Event()
    with source.streaming(["model.safetensors"], cancel):
        assert begun.wait(10)
        cancel.set()
        with pytest.raises(qconvert.ResourceError, match="stopped"):
            source.read_bytes("model.safetensors", 0, 8)
    go_on.set()


def test_pickles_are_downloaded_only_to_be_converted(cli, hub, tmp_path):
    import torch

    folder = make_model(tmp_path / "local")
    tensors = {name: torch.from_numpy(tensor) for name, tensor in load_tensors(folder).items()}
    torch.save(tensors, folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    hub.add(NAME, folder)
    assert "hf download" in cli("inspect", NAME).err
    assert hub.downloads() == []
    assert cli(NAME, "--to", "awq").status == 0
    assert_as_from_disk(tmp_path / "model-awq", folder)


def test_offline_uses_the_cache_and_says_what_it_lacks(cli, hub, model, monkeypatch):
    def offline(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(constants, "HF_HUB_OFFLINE", True)
            before, result = len(hub.seen), cli(*arguments)
        assert len(hub.seen) == before
        return result

    assert "HF_HUB_OFFLINE" in offline("inspect", NAME).err
    cli("inspect", NAME)
    partial = offline(NAME, "--to", "awq")
    assert (partial.status, "model.safetensors" in partial.err) == (4, True)
    cli(NAME, "--to", "awq")
    assert offline(NAME, "--to", "marlin", "--json").json["plan"]["source"]["commit"] == hub.commit


def test_a_download_by_another_tool_is_used_offline(hub, model, monkeypatch):
    snapshot_download(NAME)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert qconvert.convert(NAME, "awq").plan.source.commit == hub.commit
    assert hub.downloads() == ["model.safetensors"]


@pytest.mark.parametrize(
    ("source", "token", "said"),
    [
        ("org/missing", None, "no such path here, and no such repo"),
        ("org/missing", TOKEN, "no such path here, and no such repo"),
        ("org/private", None, "hf auth login"),
        ("org/gated", None, "gated. Accept its terms"),
        ("org/model@v9", None, "no such branch, tag or commit"),
        ("org/model@", None, "names no revision"),
        ("org/model@../../x", None, "names no revision"),
        ("org/model", "hf_expired", "does not accept the token"),
    ],
)
def test_refusals_are_clear_and_not_retried(
    cli, hub, model, waits, monkeypatch, source, token, said
):
    hub.add("org/private", model, private=True)
    hub.add("org/gated", model, gated=True)
    monkeypatch.setenv("HF_TOKEN", token or "")
    result = cli("inspect", source)
    assert (result.status, waits) == (2, [])
    assert said in result.err
    assert "hf_" not in result.err


def test_the_token_goes_to_the_hub_only(cli, hub, model, monkeypatch):
    hub.add("org/private", model, private=True, gated=True)
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    result = cli("org/private", "--to", "awq", "--json")
    assert result.status == 0
    assert not any(seen.authorized for seen in hub.seen if seen.path.startswith("/storage"))
    assert TOKEN not in result.out + result.err
    hub.fail("/api/", 403, headers={"X-Error-Message": f"{TOKEN} may not"})
    assert "*** may not" in cli("inspect", "org/private").err


@pytest.mark.parametrize("fault", [429, 503, CUT])
@pytest.mark.parametrize(
    "step", ["/api/models", "GET .*config.json", "GET /storage.*tensors$", "GET /storage.* whole"]
)
def test_passing_faults_are_retried(cli, hub, model, waits, tmp_path, step, fault):
    hub.fail(step, fault, fault)
    assert cli(NAME, "--to", "awq").status == 0
    assert hub.faults == []
    assert_as_from_disk(tmp_path / "model-awq", model)


@pytest.mark.parametrize(
    ("fault", "said"), [(429, "rate limit"), (503, "HTTP 503"), (CUT, "keeps failing")]
)
@pytest.mark.parametrize("step", ["/api/models", "GET /storage.*tensors$", "GET /storage.* whole"])
def test_lasting_faults_end_in_one_error(cli, hub, model, waits, tmp_path, step, fault, said):
    # A cut download resumes with a range, and so is no longer "whole".
    hub.before_download = lambda name: hub.fail("GET /storage", fault)
    hub.fail(step, *[fault] * 99)
    result = cli(NAME, "--to", "awq", "--json")
    assert (result.status, len(waits) < 40) == (4, True)
    assert said in result.json["error"]["message"]
    assert not (tmp_path / "model-awq").exists()


def test_a_stated_wait_is_kept_unless_it_is_too_long(cli, hub, model, waits):
    hub.fail("/api/models", 429, headers={"RateLimit": '"api";r=0;t=55'})
    assert (cli("inspect", NAME).status, waits) == (0, [55])
    hub.fail("/api/models", 429, headers={"Retry-After": "3600"})
    assert "again in 3600 s" in cli("inspect", NAME).err
    assert waits == [55]


def test_an_expired_storage_link_is_renewed(hub, model):
    source, data = open_source(NAME), (model / "model.safetensors").read_bytes()
    source.read_bytes("model.safetensors", 0, 8)
    hub.signature += 1
    assert source.read_bytes("model.safetensors", 90_000, 99) == data[90_000:90_099]


def test_a_plan_resolves_each_file_at_most_twice(hub, sharded):
    qconvert.plan(NAME, "awq")
    assert len(hub.weight_reads(ranged=True)) > 4 * len(SHARDS)
    assert [hub.resolves(file) for file in SHARDS] == [1] * len(SHARDS)
    assert hub.resolves("config.json") == 2


def test_a_renamed_repo_is_read_through_one_storage_link(hub, model):
    hub.renamed["org/former"] = NAME
    assert qconvert.plan("org/former", "awq").source.commit == hub.commit
    assert hub.resolves("model.safetensors") == 2


def test_storage_that_takes_no_link_for_two_ranges_is_still_read(hub, model):
    hub.signs_for_any_range = False
    assert qconvert.plan(NAME, "awq").routes == qconvert.plan(model, "awq").routes


def test_mirrors_without_sizes_work_and_those_without_ranges_are_refused(cli, hub, model):
    hub.lists_sizes = False
    assert cli("inspect", NAME).status == 0
    hub.serves_ranges = False
    assert "does not send parts of files" in cli("inspect", NAME).err


def test_a_listing_that_leaves_the_repo_is_refused(cli, hub, model):
    hub.repos[NAME].files["../notes.txt"] = b"text"
    assert "Do not trust this repo" in cli(NAME, "--to", "awq").err


@pytest.mark.parametrize(
    "path", ["local/typo", "./org/model", "a/b/c", "typo", "org/model.safetensors", "/org/model"]
)
def test_a_mistyped_path_is_not_looked_for_on_the_hub(cli, hub, model, path):
    result = cli("inspect", path)
    assert (result.status, hub.seen) == (2, [])
    assert "does not exist. Check the path" in result.err


def test_a_path_that_exists_wins_and_a_revision_forces_the_hub(tmp_path):
    (tmp_path / NAME).mkdir(parents=True)
    assert as_hub_id(NAME, tmp_path) is None
    assert as_hub_id(f"{NAME}@1.10", tmp_path) == (NAME, "1.10", None)


def test_the_block_cache_is_right_and_bounded_under_threads():
    data = np.random.default_rng(0).bytes(100_001)
    cache = BlockCache(lambda _, start, end: data[start:end], {"f": len(data)}, budget=20_000)
    starts = np.random.default_rng(1).integers(0, len(data), 2000).tolist()
    spans = [(start, min(len(data), start + 1 + start % 3000)) for start in starts]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda span: cache.read("f", *span), spans))
    assert found == [data[start:end] for start, end in spans]
    assert sum(len(block.result()) for block in cache._blocks.values()) <= 20_000
