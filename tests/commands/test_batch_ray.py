# ruff: noqa: F811  (fixtures are imported by name)
import ipaddress
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest
from hub_server import contents, hub, stall  # noqa: F401
from models import make_model

import qconvert
from qconvert.commands.batch import cluster
from qconvert.commands.batch.manifest import load_manifest
from qconvert.commands.batch.work import run_job

needs_ray = pytest.mark.skipif(find_spec("ray") is None, reason="needs qconvert[ray]")
MANIFEST = """
version: 1
output_folder: {}
jobs:
  - {{source: [a, org/b, ./gone], to: [awq, marlin]}}
"""


@pytest.fixture
def manifests(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path.parent))  # Ray keeps a token there, one per process.
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    make_model(tmp_path / "a")
    hub.add("org/b", make_model(tmp_path / "b", seed=1))
    for name in ("ray", "local"):
        (tmp_path / f"{name}.yaml").write_text(MANIFEST.format(name))
    return tmp_path / "ray.yaml", tmp_path / "local.yaml"


def assert_as_the_local_runner(manifests):
    assert len(qconvert.batch(manifests[1]).failed) == 2
    on_ray, local = (
        {path.name: contents(path) for path in file.with_suffix("").glob("[ab]-*")}
        for file in manifests
    )
    assert len(local) == 4
    assert on_ray == local


def holder_of(lock):
    for link in Path("/proc").glob("[0-9]*/fd"):
        with suppress(OSError):
            if any(descriptor.readlink() == lock for descriptor in link.iterdir()):
                return int(link.parent.name)
    raise AssertionError(f"no process holds {lock}")


@needs_ray
@pytest.mark.skipif(not Path("/proc").is_dir(), reason="finds the worker through /proc")
def test_ray_gives_the_same_bytes_when_a_worker_is_killed(hub, manifests, tmp_path):
    begun, go_on = stall(hub, "model.safetensors")

    def kill_the_worker():
        try:
            assert begun.wait(90)
            os.kill(holder_of(tmp_path / "ray/.b-awq.qconvert-partial/lock"), signal.SIGKILL)
        finally:
            go_on.set()

    with ThreadPoolExecutor(1) as pool:
        killing = pool.submit(kill_the_worker)
        report = qconvert.batch(manifests[0], ray=True, jobs=1)
        killing.result()
    assert [job.status for job in report.jobs] == ["converted"] * 4 + ["failed"] * 2
    assert "does not exist" in report.jobs[-1].error.message
    assert_as_the_local_runner(manifests)


@needs_ray
@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_private_instance_stays_on_loopback(manifests, tmp_path):
    strace = ["strace", "-f", "--seccomp-bpf", "-qq", "-etrace=bind,connect,sendto", "-otrace"]
    command = [sys.executable, "-m", "qconvert", "batch", manifests[0], "--ray"]
    result = subprocess.run([*strace, *command], capture_output=True, text=True, timeout=180)
    if result.stderr.startswith("strace:") and not result.stdout:
        pytest.skip("tracing is not allowed here")
    assert "4 converted, 2 failed" in result.stdout
    found = re.findall(r'(?:inet_addr\(|AF_INET6, )"(?:::ffff:)?(.*?)"', Path("trace").read_text())
    assert found
    assert {address for address in found if not ipaddress.ip_address(address).is_loopback} == set()


@needs_ray
@pytest.mark.full
def test_an_existing_cluster_is_joined_by_address(manifests):
    # The subprocess inherits the settings that keep Ray on loopback.
    with cluster.connected(cluster.LOCAL) as ray:
        address = ray.get_runtime_context().gcs_address
        command = [sys.executable, "-m", "qconvert", "batch", manifests[0], "--ray", address]
        result = subprocess.run(command, capture_output=True, text=True, timeout=180)
    assert "4 converted, 2 failed" in result.stdout
    assert_as_the_local_runner(manifests)


@needs_ray
def test_a_bad_address_fails_at_once(cli, manifests):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = cli("batch", manifests[0], "--ray", f"127.0.0.1:{unused.getsockname()[1]}")
    assert (result.status, "cannot reach Ray" in result.err) == (4, True)
    assert "HOST:PORT" in cli("batch", manifests[0], "--ray", "somewhere").err


def test_without_the_extra_the_error_names_it(cli, manifests, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    assert "pip install 'qconvert[ray]'" in cli("batch", manifests[0], "--ray").err


def test_a_worker_without_the_shared_folder_says_so(manifests):
    manifest = load_manifest(manifests[0])
    assert "does not see" in run_job(manifest.jobs[0], manifest.state_folder).error.message
    assert not manifest.output_folder.exists()


@pytest.mark.parametrize(
    ("nodes", "address", "at_once", "expected"),
    [
        ([{"CPU": 2}], "auto", None, (2, 0)),
        ([{}, {"CPU": 64, "GPU": 8}], "auto", None, (4, 1)),
        ([{"CPU": 4, "GPU": 2}], "local", 4, (1, 0.5)),
    ],
)
def test_a_job_asks_for_what_some_node_has(nodes, address, at_once, expected):
    ray = SimpleNamespace(nodes=lambda: [{"Alive": True, "Resources": node} for node in nodes])
    assert cluster._requests(ray, address, at_once) == expected
