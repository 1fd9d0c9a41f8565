"""Downloads whole files, ahead of the conversion that reads them."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from huggingface_hub import hf_hub_download

from qconvert.errors import ResourceError
from qconvert.storage.hub.retries import ask
from qconvert.storage.hub.snapshots import Snapshot

IN_FLIGHT = 2  # With --low-disk, also how many shards are on disk: one in use, and the next.
_POLL_SECONDS = 0.1


def download(snapshot: Snapshot, file: str, scratch: Path | None = None) -> Path:
    """Into the Hub cache, whose locks let processes share one download, or into `scratch`."""

    def attempt() -> Path:
        cut_short = (snapshot.folder / file).exists() and not snapshot.cached(file)
        path = hf_hub_download(
            snapshot.repo,
            file,
            revision=snapshot.commit,
            local_dir=scratch,
            force_download=cut_short,
            library_name="qconvert",
        )
        return Path(path)

    return snapshot.cached(file) or ask(f"download {snapshot.repo}/{file}", attempt)


@contextmanager
def scratch_folder(snapshot: Snapshot) -> Iterator[Path]:
    """On the cache's disk. Those that killed runs left, which nobody has locked, are removed."""
    snapshot.own_folder.mkdir(parents=True, exist_ok=True)
    with FileLock(snapshot.own_folder / "lock"):  # Or a new folder could pass for a left one.
        for left in snapshot.own_folder.glob("shards-*"):
            with suppress(OSError), FileLock(left / "lock", timeout=0):
                shutil.rmtree(left)
        folder = Path(tempfile.mkdtemp(prefix="shards-", dir=snapshot.own_folder))
        in_use = FileLock(folder / "lock", thread_local=False)
        in_use.acquire()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        in_use.release()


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
            if self._cancel.is_set():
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
