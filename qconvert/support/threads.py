"""A bounded thread pool. The heavy work is native or I/O, and releases the GIL."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

from qconvert.errors import InputError
from qconvert.support.buffers import recycling
from qconvert.support.system import core_count, memory_limit

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]  # Called with how much is done, and the total.

_MOST_WORKERS = 8  # These already outrun a disk.
_MOST_ASKED_FOR = 256
MEMORY_BUDGET = 540 << 20
# Those of the pool that a thread works for, and of each pool around that one.
_cancels: ContextVar[tuple[Event, ...]] = ContextVar("cancels", default=())
_workers: ContextVar[int | None] = ContextVar("workers", default=None)  # As the user asked.


class Cancelled(Exception):
    """Ends work that is no longer wanted. Nothing waits for its result, so no one sees it."""


def is_cancelled() -> bool:
    """Whether this thread's work is no longer wanted. A long wait should end if so."""
    return any(cancel.is_set() for cancel in _cancels.get())


def require_sane_workers(count: int | None) -> None:
    if count is not None and not 1 <= count <= _MOST_ASKED_FOR:
        raise InputError(f"--workers must be from 1 to {_MOST_ASKED_FOR}, not {count}.")


@contextmanager
def using_workers(count: int | None) -> Iterator[None]:
    """For this thread and the pools that it starts. None changes nothing."""
    require_sane_workers(count)
    token = _workers.set(count or _workers.get())
    try:
        yield
    finally:
        _workers.reset(token)


def usable_cores() -> int:
    return _workers.get() or core_count()


def worker_count(most: int = _MOST_WORKERS) -> int:
    """As asked, or one more than the cores, because some worker is usually waiting for the disk."""
    return _workers.get() or min(core_count() + 1, most)


def memory_for_work() -> float:
    """Of a container's limit. The rest is for the interpreter, the plan and unwritten pages."""
    return memory_limit() / 3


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
    cancels, asked = (*_cancels.get(), cancel), _workers.get()
    budget = int(min(budget, memory_for_work()))

    def start_thread() -> None:
        _cancels.set(cancels)
        _workers.set(asked)

    pool = ThreadPoolExecutor(workers, initializer=start_thread)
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
