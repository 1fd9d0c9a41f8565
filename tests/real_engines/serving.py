"""Serves models in vLLM or SGLang, several at once on one GPU, and keeps their log-probabilities.

Importing an engine takes longer than serving a tiny model, so where the engine allows it, a process
serves one after another. It ends at its first failure, which may have spoiled its GPU context, and
that model is tried once more by a new process.
"""

import os
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Timer

import numpy as np

PROMPT = np.random.default_rng(0).integers(3, 96, 24).tolist()
SECONDS_A_MODEL = 600  # The first also compiles kernels.
RESULT, LOG = "log-probabilities.npy", "engine.log"
ENVIRONMENT = {  # No network beyond loopback.
    "HF_HUB_OFFLINE": "1",
    "DO_NOT_TRACK": "1",
    "GLOO_SOCKET_IFNAME": "lo",
    "NCCL_SOCKET_IFNAME": "lo",
    "CUDA_CACHE_MAXSIZE": str(4 << 30),
    "OMP_NUM_THREADS": "1",
}


def serve_all(engine, folders, when_served, processes):
    """Leaves RESULT or LOG in each folder, as they come, and then calls `when_served`."""
    waiting = SimpleQueue()

    def work():
        server = Server(engine)
        for folder in iter(waiting.get, None):
            for _ in range(2 if server.used else 1):
                if not (folder / RESULT).exists() and not server.serve(folder):
                    server = Server(engine)
            when_served()
        server.close()

    with ThreadPoolExecutor(processes) as pool:
        workers = [pool.submit(work) for _ in range(processes)]
        try:
            for folder in folders:
                waiting.put(folder)
        finally:
            for _ in workers:
                waiting.put(None)
        for worker in workers:
            worker.result()


class Server:
    """A process that takes a folder a line, and answers with a line once it has served it."""

    def __init__(self, engine):
        self.used, self.driver = False, import_module(f"serving_{engine}")
        self.process = subprocess.Popen(
            [sys.executable, __file__, engine],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | ENVIRONMENT | self.driver.ENVIRONMENT,
        )

    def serve(self, folder):
        """Whether the process lives on."""
        self.used = True
        limit = Timer(SECONDS_A_MODEL, self.process.kill)
        limit.start()
        with suppress(BrokenPipeError):
            os.write(self.process.stdin.fileno(), f"{folder}\n".encode())
        served = self.process.stdout.readline() == "served\n"
        limit.cancel()
        if not (served and self.driver.SERVES_AGAIN):
            self.close()
        return self.process.returncode is None

    def close(self):
        self.process.kill()
        self.process.communicate()


def distance(found, expected):
    """By norm, with each position's mean taken out. Losing an MLP makes it 0.2 or more."""
    known = ~np.isnan(expected).any(axis=1)
    found, expected = found[known], expected[known]
    found, expected = (rows - rows.mean(axis=1, keepdims=True) for rows in (found, expected))
    return float(np.linalg.norm(found - expected) / np.linalg.norm(expected))


def main(engine):
    driver = import_module(f"serving_{engine}")
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    for line in sys.stdin:
        folder = Path(line.rstrip("\n"))
        with (folder / LOG).open("a") as log:
            os.dup2(log.fileno(), sys.stdout.fileno())
            os.dup2(log.fileno(), sys.stderr.fileno())
        try:
            np.save(folder / "partial.npy", driver.log_probabilities(folder, PROMPT))
            (folder / "partial.npy").rename(folder / RESULT)
        except Exception:
            traceback.print_exc()
            sys.stderr.flush()
            os._exit(1)  # The engine's threads would keep the process alive.
        print("served", file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
