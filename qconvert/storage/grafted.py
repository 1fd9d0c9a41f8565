"""A source with one more weight file, whose tensors lie in another model's files."""

import threading
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

import numpy as np

from qconvert.errors import InputError
from qconvert.storage.safetensors import encode_header
from qconvert.storage.source import LocalSource, Source
from qconvert.storage.store import SourceStore
from qconvert.support.arrays import Array

_FILE = "mtp-grafted.safetensors"


class GraftedSource(Source):
    """The file is never written. Opening the model joins it to the weights, like a real one."""

    def __init__(self, own: Source, donor: SourceStore, tensors: Sequence[str]) -> None:
        self._own, self._donor = own, donor.source
        self.name, self.stem, self.commit = own.name, own.stem, own.commit
        self.chosen, self.folder, self.unreadable = own.chosen, own.folder, own.unreadable
        self.parallel_reads = own.parallel_reads

        infos, places = {name: donor.infos[name] for name in tensors}, donor.places
        if not places.keys() >= infos.keys():
            raise InputError(f"{donor.source.name} is pickled. Convert it with --to dense first.")
        self._header = np.frombuffer(encode_header(infos, {"format": "pt"}), np.uint8)
        self._places = [places[name] for name in infos]
        self._starts = list(accumulate([self._header.size, *(i.nbytes for i in infos.values())]))
        self._readers = {file: (donor.source, file) for file, _ in self._places}
        self.files = {**own.files, _FILE: self._starts[-1]}

    def read_into(self, file: str, offset: int, out: Array) -> None:
        if file != _FILE:
            self._own.read_into(file, offset, out)
            return
        while out.size:
            following = bisect_right(self._starts, offset)
            piece = out[: self._starts[following] - offset]
            if following == 0:
                piece[:] = self._header[offset : offset + piece.size]
            else:
                shard, start = self._places[following - 1]
                reader, name = self._readers[shard]
                reader.read_into(name, start + offset - self._starts[following - 1], piece)
            out, offset = out[piece.size :], offset + piece.size

    @contextmanager
    def streaming(
        self, files: Sequence[str], cancel: threading.Event | None = None
    ) -> Iterator[None]:
        """The donor's shards are fetched first, since forks cannot share a download."""
        for shard in self._readers:
            path = self._donor.local_path(shard)
            self._readers[shard] = LocalSource(path, alone=True), path.name
        with self._own.streaming(_without_graft(files), cancel):
            yield

    def finished_with(self, file: str) -> None:
        if file != _FILE:
            self._own.finished_with(file)

    def is_worth_reading_twice(self, files: Sequence[str]) -> bool:
        return self._own.is_worth_reading_twice(_without_graft(files))

    def download_size(self, files: Sequence[str]) -> int:
        grafted = self._donor.download_size(list(self._readers))
        return self._own.download_size(_without_graft(files)) + grafted

    def local_path(self, file: str) -> Path:
        return self._own.local_path(file)

    def locate(self, file: str) -> str:
        return self._donor.name if file == _FILE else self._own.locate(file)

    def fingerprint(self) -> str:
        return self._own.fingerprint() + self._donor.fingerprint()

    def close(self) -> None:
        """Whoever opened the two sources closes them."""


def _without_graft(files: Sequence[str]) -> list[str]:
    return [file for file in files if file != _FILE]
