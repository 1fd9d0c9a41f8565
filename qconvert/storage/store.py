"""One index over all the tensors of a model, whichever files hold them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence

from qconvert.errors import InputError
from qconvert.plugin.container import Field, Header
from qconvert.storage.files import PICKLES, WeightFiles, container_of
from qconvert.storage.json_files import MOST_TENSORS
from qconvert.storage.pickles import load_pickle
from qconvert.storage.safetensors import read_header
from qconvert.storage.source import Source
from qconvert.support.arrays import Array, numpy_dtype
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import TensorInfo

CHUNK_BYTES = 2 << 20  # Small enough to be written, read back and hashed while in cache.


def modules_of(tensors: Iterable[str]) -> set[str]:
    return {name.rpartition(".")[0] or name for name in tensors}


class Store(ABC):
    """Tensors to read: a source's, or an output's as it is written."""

    infos: Mapping[str, TensorInfo]

    @abstractmethod
    def read_into(self, name: str, start: int, out: Array) -> None: ...

    def read_each(self, names: Sequence[str], out: Array) -> None:
        """Whole tensors, into `out`'s matrices of bytes, whose rows may lie apart."""
        whole = aligned_bytes(out[0].size)
        for name, matrix in zip(names, out, strict=True):
            self.read_into(name, 0, whole)
            matrix[:] = whole.reshape(matrix.shape)

    def read(self, name: str, rows: slice | None = None) -> Array:
        """A tensor, or a run of indices along its first dimension."""
        info, start = self.infos[name], 0
        if rows is not None:
            first, last, _ = rows.indices(info.shape[0])
            start = first * TensorInfo(info.dtype, info.shape[1:]).nbytes
            info = TensorInfo(info.dtype, (last - first, *info.shape[1:]))
        data = aligned_bytes(info.nbytes)
        self.read_into(name, start, data)
        return data.view(numpy_dtype(info.dtype)).reshape(info.shape)

    def chunks(self, name: str) -> Iterator[tuple[int, Array]]:
        """A tensor's bytes with their offsets. Each chunk overwrites the one before."""
        total = self.infos[name].nbytes
        buffer = aligned_bytes(min(total, CHUNK_BYTES))
        for start in range(0, total, CHUNK_BYTES):
            chunk = buffer[: total - start]
            self.read_into(name, start, chunk)
            yield start, chunk


class SourceStore(Store):
    infos: dict[str, TensorInfo]

    def __init__(self, source: Source, files: WeightFiles) -> None:
        self.source = source
        self.files: list[str] = []
        self.has_index = bool(files.weight_map)
        self.modules: set[str] = set()
        self.beside: dict[str, TensorInfo] = {}  # In weight files that only travel with these.
        self.infos = {}  # In the order of the files and of the bytes in them.
        self.file_of: dict[str, str] = {}
        self.container = container_of(source, files.names[0])  # None: safetensors, or pickles.
        self.fields: dict[str, Field] = {}
        self._offsets: dict[str, int] = {}
        self._unpickled: dict[str, Array] = {}
        headers = {source.locate(file): self.add(file) for file in files.names}
        if self.container:
            self.container.require_whole(headers)
        for name, file in files.weight_map.items():
            if name not in self.infos:
                raise InputError(
                    f"{source.locate(file)} lacks {name}, which the index says it holds. "
                    "Download the model again."
                )

    @property
    def places(self) -> dict[str, tuple[str, int]]:
        """The file and offset of each tensor that has one."""
        return {name: (self.file_of[name], offset) for name, offset in self._offsets.items()}

    @property
    def metadata(self) -> dict[str, str]:
        return {key: value for key, value in self.fields.items() if isinstance(value, str)}

    def add(self, file: str) -> Header:
        if file.endswith(PICKLES) and not self.container:
            infos, offsets, loaded = load_pickle(self.source, file)
            header = Header(infos, offsets)
            self._unpickled |= loaded
        else:
            header = read_header(self.source, file, self.container)
        infos = header.tensors
        self.fields |= header.fields
        self._offsets |= header.offsets
        for name in infos:
            if name in self.infos:
                raise InputError(
                    f"{name} is stored twice, in {self.source.locate(self.file_of[name])} and in "
                    f"{file}, and engines differ on which they load. Remove the stale one."
                )
            self.file_of[name] = file
        self.files.append(file)
        self.infos |= infos
        self.modules |= modules_of(infos)
        if len(self.infos) > MOST_TENSORS:
            raise InputError(f"{self.source.name} holds more than {MOST_TENSORS:,} tensors.")
        return header

    def read_into(self, name: str, start: int, out: Array) -> None:
        if name in self._unpickled:
            out[:] = self._unpickled[name][start : start + out.size]
        else:
            self.source.read_into(self.file_of[name], self._offsets[name] + start, out)

    def read_each(self, names: Sequence[str], out: Array) -> None:
        files = set(map(self.file_of.__getitem__, names))
        if self._unpickled or len(files) > 1:
            super().read_each(names, out)
        else:
            self.source.read_each(files.pop(), [self._offsets[name] for name in names], out)


def same_bytes(store: Store, first: str, second: str) -> bool:
    if store.infos[first] != store.infos[second]:
        return False
    pairs = zip(store.chunks(first), store.chunks(second), strict=True)
    return all((one == other).all() for (_, one), (_, other) in pairs)
