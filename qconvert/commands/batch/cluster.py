"""Runs jobs as Ray tasks. Ray places them, and retries one whose worker dies."""

import logging
import math
import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any
from unittest import mock
from urllib.parse import urlsplit

from qconvert.commands.batch.job import Job
from qconvert.commands.batch.local import Results, default_jobs
from qconvert.commands.batch.work import result_of, run_job
from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.packing.gpu import gpu_count
from qconvert.reports import Failure

LOCAL = "local"
_RETRIES = 3
_CPUS_PER_JOB = 4
_CONNECT_SECONDS = 10
_PRIVATE_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # On every platform, this makes Ray bind to loopback. Otherwise it finds the machine's outer
    # address by connecting a socket to a public DNS server, even when it is given 127.0.0.1.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


def require_ray() -> None:
    if find_spec("ray") is None:
        raise InputError("--ray needs Ray. Install it with: pip install 'qconvert[ray]'")


@contextmanager
def connected(address: str, at_once: int | None = None) -> Iterator[Any]:
    """Gives the `ray` module. A connection that the caller has already made is used as it is."""
    with ExitStack() as stack:
        if address == LOCAL:
            stack.enter_context(mock.patch.dict(os.environ, _PRIVATE_ENVIRONMENT))
        ray = import_module("ray")
        if not ray.is_initialized():
            stack.callback(ray.shutdown)
            try:
                if address == LOCAL:
                    _start(ray, at_once)
                else:
                    _join(ray, address)
            except (OSError, RuntimeError, ValueError, AttributeError, ImportError) as error:
                raise ResourceError(f"cannot use Ray at {address}: {error}") from None
        yield ray


def _start(ray: Any, at_once: int | None) -> None:
    """Ray has no settings for the two patches. If it drops their targets, nothing is started."""
    with (
        # The variable above is read once, and Ray may have been imported before it was set.
        mock.patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # This server asks cloud metadata addresses even with the dashboard and statistics off.
        mock.patch("ray._private.node.Node.start_api_server"),
    ):
        ray.init(
            LOCAL,
            num_cpus=at_once or default_jobs(),
            num_gpus=gpu_count(),
            resources={"TPU": 0},  # Left to detect them, Ray asks a metadata server.
            object_store_memory=100 << 20,  # Only jobs and results pass through it.
            include_dashboard=False,
            log_to_driver=False,
            logging_level=logging.ERROR,
        )


def _join(ray: Any, address: str) -> None:
    if address != "auto":
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port):
            raise InputError(f"{address!r} is not a Ray address. Write HOST:PORT, or auto.")
        # Ray itself keeps trying for many minutes.
        with failing_as(ResourceError, f"reach Ray at {address}"):
            socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
    ray.init(address, log_to_driver=False, logging_level=logging.ERROR)


def _requests(ray: Any, address: str, at_once: int | None) -> tuple[float, float]:
    """A job's CPUs and GPUs. A task that asks for more than any node has would wait for ever."""
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    cpus = max(node.get("CPU", 0) for node in nodes)
    gpus = max(node.get("GPU", 0) for node in nodes)
    if address != LOCAL:
        return min(_CPUS_PER_JOB, cpus or 1), min(1, gpus)
    if not gpus:
        return 1, 0
    jobs_per_gpu = math.ceil((at_once or default_jobs()) / gpus)
    return 1, 1 / jobs_per_gpu


def run_on_ray(jobs: Mapping[int, Job], state: Path, at_once: int | None, address: str) -> Results:
    with connected(address, at_once) as ray:
        cpus, gpus = _requests(ray, address, at_once)
        # A process keeps the GPU that it first saw, so with GPUs each job gets a new worker.
        task = ray.remote(num_cpus=cpus, max_retries=_RETRIES, max_calls=1 if gpus else 0)(run_job)
        waiting = iter(jobs.items())
        running: dict[Any, int] = {}
        while True:
            for number, job in islice(waiting, (at_once or len(jobs)) - len(running)):
                on_gpu = job.options.get("verify", "auto") in ("auto", "gpu")
                wanted = gpus if on_gpu and not job.options.get("quick") else 0
                running[task.options(num_gpus=wanted).remote(job, state)] = number
            if not running:
                return
            (finished,), _ = ray.wait(list(running))
            number = running.pop(finished)
            try:
                result = ray.get(finished)
            except ray.exceptions.RayError as error:
                said = str(error).strip().splitlines()[-1]
                failure = Failure(ResourceError.kind, f"Ray could not finish this job: {said}")
                result = result_of(jobs[number], "failed", error=failure)
            yield number, result
