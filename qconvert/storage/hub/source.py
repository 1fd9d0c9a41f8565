"""A Hub repo as a source: read by ranges while it is planned, and from disk once it streams."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

import numpy as np

from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.storage.files import is_weight_file
from qconvert.storage.hub.downloads import IN_FLIGHT, Prefetcher, download, scratch_folder
from qconvert.storage.hub.ids import HubId
from qconvert.storage.hub.ranges import BlockCache, RangeFetcher
from qconvert.storage.hub.snapshots import pin
from qconvert.storage.source import Source
from qconvert.support.arrays import Array
from qconvert.support.system import read_fully
from qconvert.support.text import size


class HubSource(Source):
    parallel_reads = 16

    def __init__(self, hub_id: HubId, *, in_full: bool = False, low_disk: bool = False) -> None:
        self.snapshot, self.in_full, self.low_disk = pin(hub_id), in_full, low_disk
        self.name, self.stem = str(hub_id), hub_id.repo.partition("/")[2]
        self.commit, self.files = self.snapshot.commit, self.snapshot.files
        self._blocks = BlockCache(RangeFetcher(self.snapshot), self.snapshot.files)
        self._prefetcher: Prefetcher | None = None
        self._scratch: Path | None = None
        self._cleanup = ExitStack()

    def locate(self, file: str) -> str:
        return f"{self.snapshot.repo}/{file}"

    def fingerprint(self) -> str:
        return f"{self.snapshot.repo}@{self.commit}"

    def read_into(self, file: str, offset: int, out: Array) -> None:
        if not out.size:
            return
        path = self._on_disk(file)
        if path is None:
            out[:] = np.frombuffer(self._blocks.read(file, offset, offset + out.size), np.uint8)
            return
        # No descriptor is kept, since it would hold on to the space of a deleted shard.
        with failing_as(ResourceError, f"read {path}"), path.open("rb", buffering=0) as opened:
            if not read_fully(opened.fileno(), offset, out):
                raise InputError(f"{path} is cut short. Remove it, and run this again.")

    def _on_disk(self, file: str) -> Path | None:
        if not is_weight_file(file):
            return download(self.snapshot, file)
        prefetcher = self._prefetcher
        return (prefetcher and prefetcher.wait_for(file)) or self.snapshot.cached(file)

    def local_path(self, file: str) -> Path:
        if not (self.in_full or self.snapshot.cached(file)):
            raise InputError(
                f"{self.locate(file)} can only be read whole, and this command downloads no "
                f"weights. Run `hf download {self.snapshot.repo}` first, or just convert it."
            )
        return download(self.snapshot, file, self._destination())

    def _destination(self) -> Path | None:
        if self.low_disk and self._scratch is None:
            with failing_as(ResourceError, f"write to {self.snapshot.own_folder}"):
                self._scratch = self._cleanup.enter_context(scratch_folder(self.snapshot))
        return self._scratch

    def download_size(self, files: Sequence[str]) -> int:
        sizes = sorted(self.files[file] for file in files if not self.snapshot.cached(file))
        return sum(sizes[-IN_FLIGHT:] if self.low_disk else sizes)

    @contextmanager
    def streaming(self, files: Sequence[str], cancel: Event | None = None) -> Iterator[None]:
        self._require_space(files)
        scratch = self._destination()
        self._prefetcher = prefetcher = Prefetcher(
            files, lambda file: download(self.snapshot, file, scratch), self.low_disk, cancel
        )
        try:
            yield
        finally:
            prefetcher.stop()
            self._prefetcher = None

    def _require_space(self, files: Sequence[str]) -> None:
        folder = self.snapshot.folder
        existing = next(path for path in folder.parents if os.path.exists(path))  # noqa: PTH110
        if (needed := self.download_size(files)) > (free := shutil.disk_usage(existing).free):
            otherwise = "" if self.low_disk else ", or pass --low-disk"
            raise ResourceError(
                f"{self.name} needs {size(needed)} in the Hub cache, whose disk has {size(free)} "
                f"free. Make room, set HF_HUB_CACHE{otherwise}."
            )

    def finished_with(self, file: str) -> None:
        if self._scratch:
            (self._scratch / file).unlink(missing_ok=True)
        if self._prefetcher:
            self._prefetcher.release(file)

    def close(self) -> None:
        self._cleanup.close()
