"""A Hub repo as a source: read by ranges while it is planned, and from disk once it streams."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import numpy as np
import xxhash

from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.storage.files import is_weight_file
from qconvert.storage.hub.downloads import Downloads
from qconvert.storage.hub.ids import HubId
from qconvert.storage.hub.prefetcher import IN_FLIGHT, Prefetcher
from qconvert.storage.hub.ranges import BlockCache, RangeFetcher
from qconvert.storage.hub.snapshots import offer_offline, pin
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
        self._streamed: set[str] | None = None
        self._revision = hub_id.revision or "main"
        self._downloads = Downloads(self.snapshot)
        # The Hub states no hash for a part of a file, so the parts that a plan was made from are
        # compared with the whole once it is here. These are their offsets, sizes and hashes.
        self._unchecked: dict[str, set[tuple[int, int, int]]] = {}
        self.chosen = hub_id.chosen_among(self)

    def locate(self, file: str) -> str:
        return f"{self.snapshot.repo}/{file}"

    def fingerprint(self) -> str:
        return str(HubId(self.snapshot.repo, self.commit, self.chosen))

    def read_into(self, file: str, offset: int, out: Array) -> None:
        if not out.size:
            return
        if path := self._checked_copy(file):
            _read(path, offset, out)
            return
        if path := self.snapshot.cached(file):
            _read(path, offset, out)
        else:
            out[:] = np.frombuffer(self._blocks.read(file, offset, offset + out.size), np.uint8)
        if self.in_full:
            part = offset, out.size, xxhash.xxh3_64_intdigest(out.data)
            self._unchecked.setdefault(file, set()).add(part)

    def _checked_copy(self, file: str) -> Path | None:
        if not is_weight_file(file):
            return self._downloads.get(file)
        if self._streamed is not None and file not in self._streamed:
            return self._download_weights(file)  # Planning is over, so it is being copied.
        prefetcher = self._prefetcher
        return prefetcher.wait_for(file) if prefetcher else None

    def _download_weights(self, file: str) -> Path:
        path = self._downloads.get(file, keep=not self.low_disk)
        for offset, length, digest in self._unchecked.pop(file, ()):
            part = np.empty(length, np.uint8)
            _read(path, offset, part)
            if xxhash.xxh3_64_intdigest(part.data) != digest:
                raise ResourceError(
                    f"a part of {self.locate(file)} was damaged when it was first read, at or "
                    f"after byte {offset:,}. Run this again."
                )
        return path

    def local_path(self, file: str) -> Path:
        if not (self.in_full or self.snapshot.cached(file)):
            raise InputError(
                f"{self.locate(file)} can only be read whole, and this command downloads no "
                f"weights. Run `hf download {self.snapshot.repo}` first, or just convert it."
            )
        return self._download_weights(file)

    def is_worth_reading_twice(self, files: Sequence[str]) -> bool:
        """Downloads them now, if they would be downloaded and kept anyway."""
        if self.in_full and not self.low_disk:
            self._require_space(files)
            for file in files:
                self._download_weights(file)
        return all(self.snapshot.cached(file) for file in files)

    def download_size(self, files: Sequence[str]) -> int:
        sizes = sorted(self.files[file] for file in files if not self.snapshot.cached(file))
        return sum(sizes[-IN_FLIGHT:] if self.low_disk else sizes)

    @contextmanager
    def streaming(self, files: Sequence[str], cancel: Event | None = None) -> Iterator[None]:
        self._require_space(files)
        prefetcher = Prefetcher(files, self._download_weights, self.low_disk, cancel)
        self._prefetcher, self._streamed = prefetcher, set(files)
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
        self._downloads.discard(file)
        if self._prefetcher:
            self._prefetcher.release(file)

    def close(self) -> None:
        self._downloads.close()
        if self.in_full:
            offer_offline(self.snapshot, self._revision)


def _read(path: Path, offset: int, out: Array) -> None:
    # No descriptor is kept, since it would hold on to the space of a deleted shard.
    with failing_as(ResourceError, f"read {path}"), path.open("rb", buffering=0) as opened:
        if not read_fully(opened.fileno(), offset, out):
            raise InputError(f"{path} is cut short. Remove it, and run this again.")
