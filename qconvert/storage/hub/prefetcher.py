"""Fetches files ahead of the conversion that reads them."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from pathlib import Path

from qconvert.errors import ResourceError
from qconvert.support.threads import is_cancelled

IN_FLIGHT = 2  # With --low-disk, also how many shards are on disk: one in use, and the next.
_POLL_SECONDS = 0.1


class Prefetcher:
    """Fetches files in order, a few at a time.

    A file that a reader waits for starts at once, whatever the limit: a unit may span any number
    of shards, and none of them is released before it is done.
    """

    def __init__(
        self,
        files: Sequence[str],
        fetch: Callable[[str], Path],
        low_disk: bool,
        cancel: threading.Event | None,
    ) -> None:
        self._queue, self._fetch, self._low_disk = list(files), fetch, low_disk
        self._cancel = cancel or threading.Event()
        self._started: dict[str, Future[Path]] = {}
        self._lock = threading.RLock()
        self._advance()

    def wait_for(self, file: str) -> Path | None:
        """None if the file is not one of these, or was released."""
        with self._lock:
            if file in self._queue:
                self._start(file)
            future = self._started.get(file)
        while future and not wait([future], _POLL_SECONDS).done:
            if self._cancel.is_set() or is_cancelled():
                raise ResourceError(f"the download of {file} was stopped.")
        return future.result() if future else None

    def release(self, file: str) -> None:
        with self._lock:
            self._started.pop(file, None)
            self._advance()

    def stop(self) -> None:
        with self._lock:
            self._queue.clear()
            self._cancel.set()

    def _advance(self) -> None:
        with self._lock:
            while self._queue and self._occupied() < IN_FLIGHT:
                self._start(self._queue[0])

    def _occupied(self) -> int:
        return sum(self._low_disk or not future.done() for future in self._started.values())

    def _start(self, file: str) -> None:
        self._queue.remove(file)
        future = self._started[file] = Future[Path]()
        # The client cannot stop a download, and a pool's thread would delay the exit until its end.
        threading.Thread(target=self._run, args=(file, future), daemon=True).start()

    def _run(self, file: str, future: Future[Path]) -> None:
        try:
            future.set_result(self._fetch(file))
        except BaseException as error:
            future.set_exception(error)
        else:
            self._advance()
