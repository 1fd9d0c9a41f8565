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
from multiprocessing.connection import Connection, Pipe
from queue import SimpleQueue
from typing import Any, Generic, Literal, NamedTuple, NoReturn

from qconvert.errors import ResourceError
from qconvert.support.buffers import recycling
from qconvert.support.system import die_with_parent, has_safe_fork
from qconvert.support.threads import Cancelled, Item, Result, is_cancelled

Ask = Callable[[Any], Any]  # Sends a question to the parent, and waits for its answer.
_POLL_SECONDS = 0.1


class _Message(NamedTuple):
    kind: Literal["result", "error", "question"]
    content: Any


def can_fork() -> bool:
    """Another thread's locks would stay held in the child, and torch's OpenMP would hang there."""
    return has_safe_fork() and threading.active_count() == 1 and "torch" not in sys.modules


class Forks(Generic[Item, Result]):
    """Called from up to `count` threads at once, it has one of its children do each item.

    `start` runs once in each child, with its number, and gives the work. `answer` runs in the
    parent, for what only the parent can do.
    """

    def __init__(
        self,
        count: int,
        start: Callable[[int, Ask], Callable[[Item], Result]],
        answer: Callable[[int, Any], Any],
    ) -> None:
        self._answer = answer
        self._children: list[tuple[int, Connection]] = []
        self._idle: SimpleQueue[int] = SimpleQueue()
        try:
            for number in range(count):
                self._children.append(_fork(number, start))
                self._idle.put(number)
        except BaseException:
            self.close()
            raise

    def __call__(self, item: Item) -> Result:
        number = self._idle.get()
        connection = self._children[number][1]
        message = _exchange(connection, item)
        while message.kind == "question":
            message = _exchange(connection, self._answer(number, message.content))
        self._idle.put(number)  # Not after a failure above, which leaves it inside an item.
        if message.kind == "error":
            raise message.content
        result: Result = message.content
        return result

    def close(self) -> None:
        """Children hold nothing that has to be saved, and none may write after this."""
        for child, connection in self._children:
            os.kill(child, signal.SIGKILL)
            connection.close()
        for child, _ in self._children:
            os.waitpid(child, 0)


def _exchange(connection: Connection, sent: Any) -> _Message:
    try:
        connection.send(sent)
        while not connection.poll(_POLL_SECONDS):
            if is_cancelled():
                raise Cancelled
        message: _Message = connection.recv()
    except (EOFError, ConnectionError):
        raise ResourceError(
            "a worker process was killed, most likely for lack of memory. Run this again."
        ) from None
    return message


def _fork(number: int, start: Callable[[int, Ask], Callable[[Any], Any]]) -> tuple[int, Connection]:
    ours, theirs = Pipe()
    parent = os.getpid()
    with warnings.catch_warnings():
        # Python also counts the threads of the GPU's driver, which no child calls.
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if child == 0:
        _serve(theirs, parent, lambda ask: start(number, ask))
    theirs.close()
    return child, ours


def _serve(
    connection: Connection, parent: int, start: Callable[[Ask], Callable[[Any], Any]]
) -> NoReturn:
    def ask(question: Any) -> Any:
        connection.send(_Message("question", question))
        return connection.recv()

    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report.
        die_with_parent(parent)
        gc.freeze()  # A collection would touch, and so copy, every page of the plan.
        work = start(ask)
        with recycling():
            while True:
                item = connection.recv()
                try:
                    message = _Message("result", work(item))
                except Exception as error:
                    message = _Message("error", _fit_to_send(error))
                connection.send(message)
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
