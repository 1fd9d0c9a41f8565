"""Downloads whole files. Only those that have the Hub's hash are read, or enter its cache."""

import os
import shutil
import tempfile
import threading
import weakref
from contextlib import suppress
from pathlib import Path

import xxhash
from filelock import FileLock
from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.file_download import are_symlinks_supported

from qconvert.errors import ResourceError, failing_as
from qconvert.storage.hub.hashes import SHA256, has_hash
from qconvert.storage.hub.retries import ask, is_offline, timeout
from qconvert.storage.hub.snapshots import Snapshot
from qconvert.support.system import replace_text

_TRIES = 2  # A file that arrives damaged twice is damaged at its origin.


class Downloads:
    """The client writes to a folder of ours, so that no partial file outlives `close`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._whole: dict[str, Path] = {}
        self._file_locks: dict[str, threading.Lock] = {}
        self._scratch: Path | None = None
        self._in_use: FileLock | None = None
        self._closed = False
        self._lock = threading.Lock()

    def get(self, file: str, *, keep: bool = True) -> Path:
        """The file, checked. Unless it is to `keep`, a new download stays out of the cache."""
        writing = failing_as(ResourceError, f"write to {self.snapshot.own_folder}")
        with self._file_locks.setdefault(file, threading.Lock()), writing:
            if file not in self._whole:
                fetch = self._into_cache if keep else self._into_scratch
                self._whole[file] = self._from_cache(file) or fetch(file)
            return self._whole[file]

    def discard(self, file: str) -> None:
        """Deletes a file that was not to be kept."""
        if self._scratch and self._whole.get(file) == self._scratch / file:
            self._whole.pop(file).unlink()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._scratch and self._in_use:
                shutil.rmtree(self._scratch, ignore_errors=True)
                self._in_use.release()

    def _from_cache(self, file: str) -> Path | None:
        path = self.snapshot.cached(file)
        if path is None or self._is_sound(file, path):
            return path
        if is_offline():
            raise ResourceError(
                f"{path} does not have the hash that the Hub stated for it. "
                "Unset HF_HUB_OFFLINE, and it is downloaded again."
            )
        return None

    def _is_sound(self, file: str, path: Path) -> bool:
        """Other tools check only the size, so what they downloaded is hashed, once."""
        blob_name = path.readlink().name if path.is_symlink() else ""
        stated = self.snapshot.hashes.get(file) or _if_sha256(blob_name)
        if stated is None:
            return True
        with suppress(OSError):
            if self._record_of(stated).read_text() == _identity(path):
                return True
        sound = has_hash(path, stated)
        if sound:
            self._note_sound(path, stated)
        return sound

    def _record_of(self, stated: str) -> Path:
        return self.snapshot.own_folder / "hashed" / stated

    def _note_sound(self, path: Path, stated: str) -> None:
        with suppress(OSError):  # A read-only cache only costs time.
            replace_text(self._record_of(stated), _identity(path))

    def _into_cache(self, file: str) -> Path:
        # Under this lock, the runs that want one file share one download.
        name = xxhash.xxh3_64_hexdigest(file.encode())
        with FileLock(self.snapshot.own_folder / "locks" / name):
            if cached := self._from_cache(file):
                return cached
            stated, path = self._stated_hash(file), self.snapshot.folder / file
            path.parent.mkdir(parents=True, exist_ok=True)
            if stated and are_symlinks_supported(self.snapshot.blobs.parent):
                blob = self.snapshot.blobs / stated
                if not (blob.exists() and has_hash(blob, stated)):  # From another commit.
                    blob.parent.mkdir(exist_ok=True)
                    self._download(file, stated).replace(blob)
                path.unlink(missing_ok=True)
                path.symlink_to(os.path.relpath(blob, path.parent))
            else:
                self._download(file, stated).replace(path)
            if stated:
                self._note_sound(path, stated)
            return path

    def _into_scratch(self, file: str) -> Path:
        return self._download(file, self._stated_hash(file))

    def _stated_hash(self, file: str) -> str | None:
        """Where a mirror lists none, the ETag of a large file is still its SHA-256."""
        if file in self.snapshot.hashes or is_offline():
            return self.snapshot.hashes.get(file)
        repo = self.snapshot.repo
        url = hf_hub_url(repo, file, revision=self.snapshot.commit)
        metadata = ask(f"read {repo}/{file}", lambda: get_hf_file_metadata(url, timeout=timeout()))
        return _if_sha256(metadata.etag or "")

    def _download(self, file: str, stated: str | None) -> Path:
        def attempt() -> str:
            return hf_hub_download(
                self.snapshot.repo,
                file,
                revision=self.snapshot.commit,
                local_dir=self._scratch_folder(),
                force_download=True,  # Or the client would copy a damaged file from the cache.
                library_name="qconvert",
            )

        name = f"{self.snapshot.repo}/{file}"
        for _ in range(_TRIES):
            ask(f"download {name}", attempt)
            path = self._scratch_folder() / file
            if stated is None or has_hash(path, stated):
                return path
            path.unlink()
        raise ResourceError(
            f"{name} keeps arriving damaged: it does not have the hash that the Hub states, "
            f"{stated}. Check any proxy or mirror (HF_ENDPOINT), and run this again."
        )

    def _scratch_folder(self) -> Path:
        """On the cache's disk. Those that nobody has locked were left by killed runs, and go."""
        parent = self.snapshot.own_folder
        with self._lock:
            if self._closed:
                raise ResourceError(f"the download of {self.snapshot.repo} was stopped.")
            if self._scratch is None:
                with FileLock(parent / "lock"):  # Or a new folder could pass for a left one.
                    for left in parent.glob("shards-*"):
                        with suppress(OSError), FileLock(left / "lock", timeout=0):
                            shutil.rmtree(left)
                    self._scratch = Path(tempfile.mkdtemp(prefix="shards-", dir=parent))
                    self._in_use = FileLock(self._scratch / "lock", thread_local=False)
                    self._in_use.acquire()
                # The client cannot be stopped, and may make the folder anew after `close`.
                weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
            return self._scratch


def _if_sha256(text: str) -> str | None:
    return text if SHA256.fullmatch(text) else None


def _identity(path: Path) -> str:
    status = path.stat()
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
