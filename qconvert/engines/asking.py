"""Asks an installed engine whether it loads a checkpoint, of which it sees only the headers."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.sharding import Deployment
from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.plugin.container import MOST_HEADER_BYTES
from qconvert.storage.files import PICKLES, SAFETENSORS
from qconvert.storage.safetensors import encode_header, read_header
from qconvert.support.threads import Cancelled, is_cancelled

_SECONDS_VARIABLE, _DEFAULT_SECONDS = "QCONVERT_ASK_SECONDS", 600
_VERSION = "import sys, importlib.metadata as m; print(m.version(sys.argv[1]))"
# qconvert's own __init__ would import packages that the engine's environment lacks.
_PROBE = """
import sys, types
sys.modules["qconvert"] = types.ModuleType("qconvert")
sys.modules["qconvert"].__path__ = [sys.argv[1]]
from qconvert.engines.probe.answer import main
main(*sys.argv[2:])
"""
# Runs a command in a scratch folder. However qconvert ends, its pipe to this shell closes, and the
# watcher then removes the folder and kills the command with all that it has started.
_WATCHED = """
scratch=$1; shift
exec 3<&0 </dev/null
(read -r _ <&3; rm -rf -- "$scratch"; kill -s KILL 0) &
exec "$@" 3<&-
"""
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Answer:
    """An engine accepts a checkpoint if all of these are empty."""

    refused: str = ""  # Its own error,
    place: str = ""  # and where that was raised.
    unloaded: Sequence[str] = ()  # Parameters that nothing was loaded into.
    broken: str = ""  # Why the probe could not tell.


@dataclass(frozen=True)
class Installed:
    """An engine in some interpreter's environment."""

    name: str
    version: str
    python: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @classmethod
    def find(cls, name: str, python: str | os.PathLike[str]) -> "Installed":
        _seconds()
        found = shutil.which(Path(python).expanduser())
        if found is None:
            raise InputError(
                f"--ask {python}: there is no such program. Give the Python interpreter that "
                f"{name} is installed for, as in .venv/bin/python."
            )
        found = str(Path(found).absolute())  # Not resolved: a venv's interpreter is a link.
        with tempfile.TemporaryDirectory(prefix="qconvert-") as scratch:
            try:
                done = _run(found, _VERSION, [name], Path(scratch), seconds=60)
            except subprocess.TimeoutExpired:
                raise InputError(f"--ask {python} did not start within a minute.") from None
        version = done.stdout.strip().rpartition("\n")[2]
        if done.returncode or not version[:1].isdigit():
            raise InputError(
                f"--ask {python}: {name} is not installed for it, or it is not Python. "
                f"Give the interpreter of the environment that has {name}."
            )
        return cls(name, version, found)

    def ask(self, checkpoint: Checkpoint, deployment: Deployment) -> Answer:
        seconds = _seconds()
        with (
            failing_as(ResourceError, "write the headers for --ask"),
            tempfile.TemporaryDirectory(prefix="qconvert-") as name,
        ):
            scratch = Path(name)
            folder, reply = scratch / "model", scratch / "reply.json"
            _write_hollow_copy(checkpoint, folder)
            package = Path(__file__).parents[1]
            question = package, self.name, folder, deployment.tp, deployment.compute_capability
            try:
                done = _run(self.python, _PROBE, [*question, reply], scratch, seconds)
            except subprocess.TimeoutExpired:
                return Answer(broken=f"it took over {seconds:g} s, the {_SECONDS_VARIABLE} limit")
            if not reply.exists():
                last_words = done.stderr.strip().rpartition("\n")[2][:300]
                return Answer(broken=f"it ended with status {done.returncode}: {last_words}")
            answer = json.loads(reply.read_bytes())
        for key in answer.keys() & {"refused", "broken"}:
            answer[key] = answer[key].replace(str(folder), checkpoint.source.name)
        return Answer(**answer)


def _seconds() -> float:
    stated = os.environ.get(_SECONDS_VARIABLE) or str(_DEFAULT_SECONDS)
    if not stated.isdecimal() or not 0 < int(stated) < 10**6:
        raise InputError(f"{_SECONDS_VARIABLE} is a whole number of seconds, not {stated!r}.")
    return int(stated)


def _run(
    python: str, program: str, arguments: Sequence[object], scratch: Path, seconds: float
) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {
        "CUDA_VISIBLE_DEVICES": "",
        "HF_HUB_OFFLINE": "1",
        # What it caches while it runs on stand-ins must not reach a real run.
        "VLLM_CACHE_ROOT": str(scratch / "vllm"),
        "SGLANG_CACHE_DIR": str(scratch / "sglang"),
        "HF_HOME": str(scratch / "hub"),
    }
    command = [python, "-c", program, *map(str, arguments)]
    out, err = scratch / "stdout", scratch / "stderr"
    with (
        failing_as(InputError, f"run {python}"),
        out.open("wb") as stdout,
        err.open("wb") as stderr,
    ):
        with subprocess.Popen(
            ["/bin/sh", "-c", _WATCHED, "sh", scratch, *command],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=stderr,
            cwd=scratch,
            env=environment,
            start_new_session=True,
        ) as process:
            try:
                status = _wait(process, seconds)
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
        printed = (file.read_text("utf-8", "replace") for file in (out, err))
        return subprocess.CompletedProcess(command, status, *printed)


def _wait(process: subprocess.Popen[bytes], seconds: float) -> int:
    """Polls, since Ctrl-C reaches a batch's threads only as a cancellation."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if is_cancelled():
            raise Cancelled
        with suppress(subprocess.TimeoutExpired):
            return process.wait(_POLL_SECONDS)
    raise subprocess.TimeoutExpired(process.args, seconds)


def _write_hollow_copy(checkpoint: Checkpoint, folder: Path) -> None:
    """The configs, and weight files with holes where their data would be. No code is copied."""
    source, store = checkpoint.source, checkpoint.store.stored
    is_pickled = store.files[0].endswith(PICKLES)
    folder.mkdir()
    for file, size in source.files.items():
        if "/" in file and file not in store.files:
            continue
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        if file.endswith(SAFETENSORS) and not is_pickled:
            offsets = read_header(source, file).offsets  # Which also refuses a bad one.
            length = int.from_bytes(source.read_bytes(file, 0, 8), "little")
            _write_hollow(folder / file, source.read_bytes(file, 0, 8 + length), size)
            _fill_shapes(checkpoint, folder / file, offsets)
        elif _is_config(file, is_pickled) and size <= MOST_HEADER_BYTES:
            (folder / file).write_bytes(source.read_bytes(file))
    if is_pickled:
        header = encode_header(store.infos, {"format": "pt"})
        size = len(header) + sum(info.nbytes for info in store.infos.values())
        _write_hollow(folder / f"model{SAFETENSORS}", header, size)


def _is_config(file: str, is_pickled: bool) -> bool:
    if file.endswith(".index.json"):
        return not is_pickled
    return file.endswith(("config.json", "params.json"))


def _write_hollow(path: Path, header: bytes, size: int) -> None:
    with path.open("wb") as stream:
        stream.write(header)
        stream.truncate(size)


def _fill_shapes(checkpoint: Checkpoint, path: Path, offsets: dict[str, int]) -> None:
    """compressed-tensors stores each layer's shape as a tensor, whose values its loader needs."""
    with path.open("r+b") as stream:
        for module, spec in checkpoint.model.layers.items():
            name = f"{module}.weight_shape"
            if name in offsets:
                stream.seek(offsets[name])
                dtype = checkpoint.store.infos[name].dtype
                stream.write(np.array([spec.outputs, spec.inputs], dtype).tobytes())
