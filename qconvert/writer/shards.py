"""Output weight files. Offsets are fixed first, so tensors can be written in any order."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from qconvert.errors import InputError, VerificationError
from qconvert.model.model import Model
from qconvert.plugin.container import Container, Fields, ShardPlace
from qconvert.storage.source import CONSOLIDATED
from qconvert.storage.store import Store
from qconvert.support.arrays import Array, round_up
from qconvert.support.json_values import Json
from qconvert.support.system import (
    is_in_memory,
    opened,
    read_each,
    read_fully,
    set_size,
    start_writeback,
    sync,
    write_fully,
    write_mapped,
)
from qconvert.support.tensors import TensorInfo

_UNITS = {"": 1, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12, "ki": 2**10, "mi": 2**20, "gi": 2**30}
_WRITEBACK_BYTES = 1 << 20  # Smaller writes are left to the final sync.
_MAPPED_BYTES = 128 << 10  # Smaller writes cost less than mapping them.

Shards = dict[str, dict[str, TensorInfo]]


def parse_size(size: float | str) -> int:
    """Bytes, or a number with a unit as transformers takes it: 5GB, 500MiB."""
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *([kmg]i?|t|)b?", str(size).strip().lower())
    if match is None or (count := int(float(match[1]) * _UNITS[match[2]])) < 1:
        raise InputError(f"{size!r} is not a size. Write it like 5GB, 500MiB or 1000000.")
    return count


def weights_stem(model: Model) -> str:
    return CONSOLIDATED if model.is_consolidated else "model"


def split_into_shards(
    modules: list[dict[str, TensorInfo]], most_bytes: float, stem: str, container: Container
) -> Shards:
    """A module's tensors stay together, so one that is over the limit gets a file to itself.

    An expert may have none, since its stack is stored with the first.
    """
    shards: list[dict[str, TensorInfo]] = [{}]
    used = 0
    for tensors in modules:
        needed = sum(info.nbytes for info in tensors.values())
        if tensors and shards[-1] and used + needed > most_bytes:
            shards.append({})
            used = 0
        shards[-1] |= tensors
        used += needed
    count = len(shards)
    numbered = (f"{stem}-{i:05}-of-{count:05}" for i in range(1, count + 1))
    names = numbered if count > 1 else [stem]
    return {
        name + container.suffix: container.in_file_order(shard)
        for name, shard in zip(names, shards, strict=True)
    }


def index_name(stem: str) -> str:
    return f"{stem}.safetensors.index.json"


def index_of(shards: Shards) -> Json:
    total = sum(info.nbytes for tensors in shards.values() for info in tensors.values())
    weight_map = {name: file for file, tensors in shards.items() for name in tensors}
    return {"metadata": {"total_size": total}, "weight_map": dict(sorted(weight_map.items()))}


class OutputStore(Store):
    """Files keep a blank header, which no loader accepts, until `seal`.

    Each use opens its file anew, since there may be more shards than a process has descriptors.
    """

    infos: dict[str, TensorInfo]

    def __init__(
        self, shards: Shards, container: Container, fields: Fields, spare_header: int = 0
    ) -> None:
        self.shards, self.container = shards, container
        self.infos = {name: info for tensors in shards.values() for name, info in tensors.items()}
        self._parts = {f: ShardPlace(n, len(shards), len(self.infos)) for n, f in enumerate(shards)}
        self._header_sizes: dict[str, int] = {}
        self.places: dict[str, tuple[str, int]] = {}
        self._paths: dict[str, Path] = {}
        self._is_in_memory = False
        # Starting write-back blocks while the disk is busy, which must not idle the workers.
        self._writeback = ThreadPoolExecutor(1)
        self.file_sizes: dict[str, int] = {}
        for file, tensors in shards.items():
            header = container.encode_header(tensors, fields, self._parts[file])
            position = self._header_sizes[file] = len(header) + spare_header
            for name, info in tensors.items():
                self.places[name] = file, position
                position += round_up(info.nbytes, container.alignment)
            self.file_sizes[file] = position

    def open(self, folder: Path) -> None:
        for file, size in self.file_sizes.items():
            self._paths[file] = folder / file
            with opened(folder / file, os.O_RDWR | os.O_CREAT) as descriptor:
                self._is_in_memory = is_in_memory(descriptor)
                set_size(descriptor, size)
                write_fully(descriptor, 0, memoryview(bytes(16)))

    def write(self, name: str, start: int, data: Array) -> None:
        file, offset = self.places[name]
        if start + data.size > self.infos[name].nbytes:
            raise ValueError(f"more bytes were written to {name} than it holds")
        with opened(self._paths[file], os.O_RDWR) as descriptor:
            if self._is_in_memory and data.size >= _MAPPED_BYTES:
                write_mapped(descriptor, offset + start, data)
            else:
                write_fully(descriptor, offset + start, data.data)
        if data.size >= _WRITEBACK_BYTES and not self._is_in_memory:
            self._writeback.submit(start_writeback, self._paths[file], offset + start, data.size)

    def read_into(self, name: str, start: int, out: Array) -> None:
        file, offset = self.places[name]
        with opened(self._paths[file]) as descriptor:
            if not read_fully(descriptor, offset + start, out):
                raise VerificationError(f"{name} cannot be read back: {file} was cut short")

    def read_each(self, names: Sequence[str], out: Array) -> None:
        files, offsets = zip(*map(self.places.__getitem__, names), strict=True)
        with opened(self._paths[files[0]]) as descriptor:
            if len(set(files)) > 1 or not read_each(descriptor, offsets, out):
                super().read_each(names, out)

    def seal(self, fields: Fields) -> None:
        for file, path in self._paths.items():
            header = self.container.encode_header(
                self.shards[file], fields, self._parts[file], self._header_sizes[file]
            )
            with opened(path, os.O_WRONLY) as descriptor:
                write_fully(descriptor, 0, memoryview(header))

    def sync(self) -> None:
        for path in self._paths.values():
            sync(path)

    def close(self) -> None:
        self._writeback.shutdown(cancel_futures=True)
