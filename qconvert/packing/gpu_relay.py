"""Lends this process's GPU to its forks, since CUDA cannot be used on both sides of a fork.

Each child fills a buffer that it shares with the parent, and that the GPU reads directly.
"""

import mmap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import numpy as np

from qconvert.errors import GpuError
from qconvert.packing.gpu import STAGING_BYTES, Channel, Gpu, Step, Workspace
from qconvert.support.arrays import Array

_Ask = Callable[[Step], GpuError | None]


class Relay:
    """Made before the forks are."""

    def __init__(self, gpu: Gpu, children: int) -> None:
        self._gpu = gpu
        self._buffers = [
            np.frombuffer(mmap.mmap(-1, STAGING_BYTES), np.uint8) for _ in range(children)
        ]
        self._workspaces: dict[int, Workspace] = {}

    def gpu_for_child(self, number: int, ask: _Ask) -> Gpu:
        return _ParentsGpu(self._gpu.name, self._buffers[number], ask)

    def execute(self, number: int, step: Step) -> None:
        if number not in self._workspaces:
            self._workspaces[number] = Workspace(self._gpu, self._buffers[number])
        self._workspaces[number].execute(step)

    def close(self) -> None:
        for workspace in self._workspaces.values():
            with suppress(GpuError):  # A failure was reported where it mattered.
                workspace.close()


class _ParentsGpu(Gpu):
    """Only `run` works."""

    def __init__(self, name: str, staging: Array, ask: _Ask) -> None:
        self.name, self._staging, self._ask = name, staging, ask

    @contextmanager
    def _channel(self) -> Iterator[Channel]:
        yield Channel(self._staging, self._execute)

    def _execute(self, step: Step) -> None:
        if error := self._ask(step):
            raise error
