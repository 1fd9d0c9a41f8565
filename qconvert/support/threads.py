"""A bounded thread pool. The heavy work is native or I/O, and releases the GIL."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

from qconvert.support.buffers import recycling
from qconvert.support.system import core_count

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # Called with how much is done, and the total.

_MOST_WORKERS = 8  # These already outrun a disk.
MEMORY_BUDGET = 540 << 20
# Those of the pool that a thread works for, and of each pool around that one.
_cancels: ContextVar[tuple[Event, ...]] = ContextVar("cancels", default=())


class Cancelled(Exception):
    """Ends work that is no longer wanted. Nothing waits for its result, so no one sees it."""


def is_cancelled() -> bool:
    """Whether this thread's work is no longer wanted. A long wait should end if so."""
    return any(cancel.is_set() for cancel in _cancels.get())


def worker_count() -> int:
    """One more than the cores, because some worker is usually waiting for the disk."""
    return min(core_count() + 1, _MOST_WORKERS)


def run_bounded(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    workers: int,
    memory: Callable[[Item], int] = lambda _: 0,
    cancel: Event | None = None,
    budget: int = MEMORY_BUDGET,
) -> Generator[tuple[Item, Result], None, None]:
    """Starts items in order and yields them as they finish.

    Those in flight stay within the memory budget, unless one alone exceeds it. `cancel` is set
    when the rest of their work is no longer wanted.
    """
    running: dict[Future[Result], tuple[Item, int]] = {}

    def finished() -> Iterator[tuple[Item, Result]]:
        done = wait(running, return_when=FIRST_COMPLETED).done
        for future in [future for future in running if future in done]:
            yield running.pop(future)[0], future.result()

    cancel = cancel or Event()
    cancels = (*_cancels.get(), cancel)
    pool = ThreadPoolExecutor(workers, initializer=_cancels.set, initargs=(cancels,))
    with recycling(), pool, ExitStack() as before_waiting:
        before_waiting.callback(cancel.set)
        for item in items:
            needed = memory(item)
            while running and (
                len(running) >= workers
                or sum(held for _, held in running.values()) + needed > budget
            ):
                yield from finished()
            running[pool.submit(work, item)] = item, needed
        while running:
            yield from finished()
