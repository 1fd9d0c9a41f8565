"""Lends this process's GPU to its forks, since CUDA cannot be used on both sides of a fork.

Each child fills a buffer that it shares with the parent, and that the GPU reads directly. One
thread serves them all: several would spend their time handing over the interpreter's lock.
"""

import mmap
import selectors
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from threading import Thread
from typing import NamedTuple

import numpy as np

from qconvert.errors import GpuError
from qconvert.packing.gpu import STAGING_BYTES, Channel, Gpu, Transfer, Workspace
from qconvert.support.arrays import Array


class _Line(NamedTuple):
    staging: Array
    parents_end: Connection
    childs_end: Connection


class Relay:
    """It is made before the forks, and serves after them."""

    def __init__(self, open_gpu: Callable[[], Gpu | None], children: int) -> None:
        self._open_gpu = open_gpu
        self._lines = [
            _Line(np.frombuffer(mmap.mmap(-1, STAGING_BYTES), np.uint8), *Pipe())
            for _ in range(children)
        ]
        self._workspaces: dict[int, Workspace] = {}
        self.failure: GpuError | None = None  # The first. It is the answer to all that follows.

    def gpu_for_child(self, number: int, wait: bool) -> Gpu | None:
        """None until the parent has opened it, which it says by sending its name."""
        line = self._lines[number]
        is_open = wait or line.childs_end.poll()
        return _ParentsGpu(line.childs_end.recv(), line) if is_open else None

    @contextmanager
    def serving(self) -> Iterator[None]:
        stop, stopped = Pipe()
        thread = Thread(target=self._serve, args=(stopped,))
        thread.start()
        try:
            yield
        finally:
            stop.close()
            thread.join()

    def _serve(self, stopped: Connection) -> None:
        if gpu := self._open_gpu():
            self._gpu = gpu
            for line in self._lines:
                line.parents_end.send(gpu.name)
            self._serve_until(stopped)
            # A failure has been reported where it mattered.
            with suppress(GpuError), gpu.current():
                for workspace in self._workspaces.values():
                    workspace.close()

    def _serve_until(self, stopped: Connection) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(stopped, selectors.EVENT_READ)
            for number, line in enumerate(self._lines):
                selector.register(line.parents_end, selectors.EVENT_READ, number)
            while None not in (numbers := [key.data for key, _ in selector.select()]):
                self._serve_together({n: self._lines[n].parents_end.recv() for n in numbers})

    def _serve_together(self, steps: dict[int, Transfer]) -> None:
        """All are started before any is waited for, so that their streams overlap."""
        unanswered = list(steps)
        if self.failure is None:
            try:
                with self._gpu.current():
                    for number, step in steps.items():
                        self._workspace(number).start(step)
                    for number in steps:
                        self._workspace(number).wait()
                        self._lines[unanswered.pop(0)].parents_end.send(None)
            except Exception as error:  # Whatever it is, the children must not be left waiting.
                self.failure = error if isinstance(error, GpuError) else GpuError(repr(error))
        for number in unanswered:
            self._lines[number].parents_end.send(self.failure)

    def _workspace(self, number: int) -> Workspace:
        if number not in self._workspaces:
            self._workspaces[number] = Workspace(self._gpu, self._lines[number].staging)
        return self._workspaces[number]


class _ParentsGpu(Gpu):
    """Only `run` works."""

    def __init__(self, name: str, line: _Line) -> None:
        self.name, self._line = name, line

    @contextmanager
    def _channel(self) -> Iterator[Channel]:
        yield Channel(self._line.staging, self._execute)

    def _execute(self, step: Transfer) -> None:
        self._line.childs_end.send(step)
        if failure := self._line.childs_end.recv():
            raise failure
