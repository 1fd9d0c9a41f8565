"""Forked copies of this process, for work that spends its time under the interpreter's lock.

A layer of a mixture of experts takes as long in Python as in native code, so threads would take
turns. A fork inherits the plan and the plugins as they are; only items and results are pickled.
"""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe
from queue import SimpleQueue
from typing import Any, Generic, NoReturn, cast

from qconvert.errors import ResourceError
from qconvert.support.buffers import recycling
from qconvert.support.system import die_with_parent, has_safe_fork
from qconvert.support.threads import (
    Cancelled,
    Item,
    Result,
    is_cancelled,
    memory_for_work,
    usable_cores,
    worker_count,
)

_MOST_FORKS = 16
_LEAST_PER_FORK, MEMORY_PER_FORK = 128 << 20, 176 << 20
_POLL_SECONDS = 0.1


def can_fork() -> bool:
    """Another thread's locks would stay held in the child, and torch's OpenMP would hang there."""
    is_alone = threading.active_count() == 1 and "torch" not in sys.modules
    return is_alone and has_safe_fork() and usable_cores() > 1 and fork_count() > 1


def fork_count() -> int:
    return worker_count(most=max(1, int(min(_MOST_FORKS, memory_for_work() / _LEAST_PER_FORK))))


class Forks(Generic[Item, Result]):
    """Called from up to `count` threads at once, it has one of its children do each item.

    `start` runs once in each child, with its number, and gives the work.
    """

    def __init__(self, count: int, start: Callable[[int], Callable[[Item], Result]]) -> None:
        self._children: list[int] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        try:
            for number in range(count):
                self._fork(partial(start, number))
        except BaseException:
            self.close()
            raise

    def _fork(self, start: Callable[[], Callable[[Item], Result]]) -> None:
        ours, theirs = Pipe()
        parent = os.getpid()
        with warnings.catch_warnings():
            # Python also counts the threads of the GPU's driver, which no child calls.
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if child == 0:
            _serve(theirs, parent, start)
        theirs.close()
        self._children.append(child)
        self._idle.put(ours)

    def __call__(self, item: Item) -> Result:
        connection = self._idle.get()
        try:
            connection.send(item)
            while not connection.poll(_POLL_SECONDS):
                if is_cancelled():
                    raise Cancelled
            result, error = connection.recv()
        except (EOFError, ConnectionError):
            raise ResourceError(
                "a worker process was killed, most likely for lack of memory. Run this again."
            ) from None
        self._idle.put(connection)
        if error:
            raise error
        return cast(Result, result)

    def close(self) -> None:
        """Children hold nothing that has to be saved, and none may write after this."""
        for child in self._children:
            with suppress(ProcessLookupError):
                os.kill(child, signal.SIGKILL)
        for child in self._children:
            with suppress(ChildProcessError):  # Where SIGCHLD is ignored, they are gone already.
                os.waitpid(child, 0)


def _serve(
    connection: Connection, parent: int, start: Callable[[], Callable[[Any], Any]]
) -> NoReturn:
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report.
        die_with_parent(parent)
        gc.freeze()  # A collection would touch, and so copy, every page of the plan.
        work = start()
        with recycling():
            while True:
                item = connection.recv()
                try:
                    connection.send((work(item), None))
                except Exception as error:
                    connection.send((None, _fit_to_send(error)))
    finally:
        os._exit(1)  # Whatever the parent would do on its way out is not the child's to do.


def _fit_to_send(error: Exception) -> Exception:
    """A traceback does not survive pickling, and neither does every class of a plugin's."""
    error.__dict__["__notes__"] = traceback.format_tb(error.__traceback__)
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError("".join(traceback.format_exception(error)))
    return error
