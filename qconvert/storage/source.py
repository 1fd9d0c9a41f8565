"""A source is a set of named files to read byte ranges from."""

import os
import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np

from qconvert.errors import InputError, failing_as
from qconvert.plugin.container import File
from qconvert.support.arrays import Array
from qconvert.support.system import opened, read_each, read_fully

MODEL_CONFIG = "config.json"
PARAMS = "params.json"  # The config of Mistral's own layout.
CONSOLIDATED = "consolidated"  # How the names of that layout's weight files start.
SIDE_CONFIGS = (
    "quantize_config.json",
    "quant_config.json",
    "quantization_config.json",
    "hf_quant_config.json",
)
_MOST_FILES = 100_000


def hub_repo_around(path: Path) -> str | None:
    """The repo whose folder in a Hub cache is this path, or holds it."""
    real = Path(os.path.realpath(path))
    for folder in (real, *real.parents):
        if folder.name.startswith("models--") and os.path.isdir(folder / "snapshots"):  # noqa: PTH112
            return folder.name.removeprefix("models--").replace("--", "/")
    return None


class Source(ABC):
    name: str  # As the user would write it.
    stem: str  # The NAME of a default output, NAME-FORMAT.
    files: Mapping[str, int]  # Sizes, by relative POSIX path.
    unreadable: Sequence[str] = ()  # Dangling links, linked folders, folders that are closed to us.
    chosen: str | None = None  # The weight file that the user named, if any.
    folder: Path | None = None  # Where it is on this machine.
    commit: str | None = None
    parallel_reads: int = 1  # How many small reads are worth having in flight.

    @abstractmethod
    def read_into(self, file: str, offset: int, out: Array) -> None:
        """Fills `out`, a flat array of bytes. Safe to call from several threads."""

    @abstractmethod
    def local_path(self, file: str) -> Path:
        """The whole file, on this machine."""

    @abstractmethod
    def fingerprint(self) -> str:
        """Changes whenever the contents may have."""

    @abstractmethod
    def close(self) -> None: ...

    def read_each(self, file: str, offsets: Sequence[int], out: Array) -> None:
        """Fills each of `out`'s matrices of bytes, whose rows may lie apart."""
        whole = np.empty(out.shape[1:], np.uint8)
        for offset, matrix in zip(offsets, out, strict=True):
            self.read_into(file, offset, whole.reshape(-1))
            matrix[:] = whole

    def locate(self, file: str) -> str:
        """A file's name for messages."""
        return f"{self.name}/{file}"

    def read_bytes(self, file: str, offset: int = 0, size: int | None = None) -> bytes:
        rest = max(0, self.files[file] - offset)
        out = np.empty(rest if size is None else min(size, rest), np.uint8)
        self.read_into(file, offset, out)
        return out.tobytes()

    def file(self, name: str) -> File:
        return File(self.locate(name), self.files[name], partial(self.read_bytes, name))

    def is_worth_reading_twice(self, files: Sequence[str]) -> bool:
        """Whether these weight files may be read in full before they are streamed."""
        return True

    def download_size(self, files: Sequence[str]) -> int:
        """The disk space that streaming these weight files takes."""
        return 0

    @contextmanager
    def streaming(
        self, files: Sequence[str], cancel: threading.Event | None = None
    ) -> Iterator[None]:
        """Within this, these weight files are read in full, in about this order.

        Once `cancel` is set, reads that wait for a download fail.
        """
        yield

    def finished_with(self, file: str) -> None:  # noqa: B027
        """While streaming: nothing more will be read from this file."""


class LocalSource(Source):
    folder: Path

    def __init__(self, path: Path, *, alone: bool = False, parts: Sequence[str] = ()) -> None:
        """A weight file stands for the model around it, if there is one, unless it is `alone`.

        Even then, those of its `parts` that lie beside it come with it.
        """
        self.name = str(path)
        path = Path(os.path.abspath(path))  # noqa: PTH100  (links stay: Hub caches are made of them)
        with failing_as(InputError, f"read {self.name}"):
            if path.is_dir():
                self.folder = path
            elif path.is_file():
                self.folder, self.chosen = path.parent, path.name
            else:
                found = "is not a file or folder" if path.exists() else "does not exist"
                raise InputError(f"{self.name} {found}. Check the path.")
            has_config = any((self.folder / c).is_file() for c in (MODEL_CONFIG, *SIDE_CONFIGS))
            has_config |= path.name.startswith(CONSOLIDATED) and (self.folder / PARAMS).is_file()
            is_part = re.search(r"-of-\d{5}\.|\.index\.json$", path.name) is not None
            self.is_bare_file = self.chosen is not None and (alone or not (has_config or is_part))
            own = (self.folder / name for name in parts or [path.name])
            if self.is_bare_file:
                self.files = {file.name: file.stat().st_size for file in own if file.is_file()}
            else:
                self.files = self._list()
        file_stem = re.sub(r"(-\d{5}-of-\d{5})?(\.[A-Za-z]+)?$", "", path.name) or path.name
        self.stem = file_stem if self.is_bare_file else self.folder.name
        repo = hub_repo_around(self.folder)
        if repo and {self.folder.name, self.folder.parent.name} & {"blobs", "snapshots"}:
            self.stem = repo.rpartition("/")[2]  # Its own name is a hash.

    @property
    def is_in_a_store(self) -> bool:
        """The Hub cache, or Ollama's blobs. Their programs delete what they do not know."""
        return self.folder.resolve().name == "blobs" or hub_repo_around(self.folder) is not None

    def _list(self) -> dict[str, int]:
        files: dict[str, int] = {}
        unreadable: list[str] = []

        def note(error: OSError) -> None:
            if Path(error.filename) == self.folder:
                raise error
            unreadable.append(f"{Path(error.filename).relative_to(self.folder).as_posix()}/")

        self.unreadable = unreadable
        for parent, folders, names in os.walk(self.folder, onerror=note):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            linked = [name for name in folders if os.path.islink(Path(parent, name))]  # noqa: PTH114
            for path in (Path(parent, name) for name in sorted(names + linked)):
                name = path.relative_to(self.folder).as_posix()
                if os.path.isfile(path):  # noqa: PTH113  (never raises)
                    files[name] = path.stat().st_size
                else:
                    unreadable.append(name)
            if len(files) > _MOST_FILES:
                raise InputError(f"{self.name} holds over {_MOST_FILES:,} files. Name one model.")
        return files

    def locate(self, file: str) -> str:
        return str((Path(self.name).parent if self.chosen else Path(self.name)) / file)

    def read_into(self, file: str, offset: int, out: Array) -> None:
        self._read(file, read_fully, offset, out)

    def read_each(self, file: str, offsets: Sequence[int], out: Array) -> None:
        self._read(file, read_each, offsets, out)

    def _read(self, file: str, read: Callable[..., bool], *arguments: object) -> None:
        try:
            with opened(f"{self.folder}/{file}") as descriptor:
                complete = read(descriptor, *arguments)
        except OSError as error:
            raise InputError(f"cannot read {self.locate(file)}: {error.strerror}") from error
        if not complete:
            raise InputError(f"{self.locate(file)} shrank while it was read. Run this again.")

    def local_path(self, file: str) -> Path:
        return self.folder / file

    def fingerprint(self) -> str:
        with failing_as(InputError, f"read {self.name}"):
            statuses = [(name, (self.folder / name).stat()) for name in self.files]
        return repr([(n, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in statuses])

    def close(self) -> None:
        """Nothing stays open, since a model may have more files than a process has descriptors."""
