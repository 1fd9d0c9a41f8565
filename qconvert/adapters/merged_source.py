"""A base's files, with the tokenizer and chat template that an adapter was trained with."""

import json
import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import numpy as np

from qconvert.checkpoint.tokenizer_files import GENERATION, TEXT_FILES, TOKENIZER, VOCABULARIES
from qconvert.storage.files import is_named
from qconvert.storage.source import Source
from qconvert.support.arrays import Array
from qconvert.support.json_values import Json


def text_files_of(source: Source) -> dict[str, int]:
    return {file: size for file, size in source.files.items() if is_named(file, TEXT_FILES)}


class MergedSource(Source):
    def __init__(self, base: Source, adapter: Source, takes_text: bool) -> None:
        self._base, self._adapter = base, adapter
        self.name, self.stem, self.unreadable = base.name, base.stem, base.unreadable
        self.chosen, self.folder, self.commit = base.chosen, base.folder, base.commit
        self.parallel_reads = base.parallel_reads
        self.borrowed = text_files_of(adapter) if takes_text else {}
        # A whole tokenizer leaves none of the base's, whose template would overrule its own.
        is_whole = not self.borrowed.keys().isdisjoint((TOKENIZER, *VOCABULARIES))
        stale = text_files_of(base).keys() - {GENERATION} if is_whole else set()
        self.files = {f: size for f, size in base.files.items() if f not in stale} | self.borrowed
        self._restated: dict[str, bytes] = {}

    def restate(self, file: str, document: Json) -> None:
        self._restated[file] = json.dumps(document, indent=2).encode() + b"\n"
        self.files = {**self.files, file: len(self._restated[file])}

    def _holder(self, file: str) -> Source:
        return self._adapter if file in self.borrowed else self._base

    def read_into(self, file: str, offset: int, out: Array) -> None:
        if file in self._restated:
            out[:] = np.frombuffer(self._restated[file], np.uint8, out.size, offset)
        else:
            self._holder(file).read_into(file, offset, out)

    def local_path(self, file: str) -> Path:
        return self._holder(file).local_path(file)

    def locate(self, file: str) -> str:
        return self._holder(file).locate(file)

    def fingerprint(self) -> str:
        return repr((self._base.fingerprint(), self._adapter.fingerprint(), self._adapter.chosen))

    def is_worth_reading_twice(self, files: Sequence[str]) -> bool:
        return self._base.is_worth_reading_twice(files)

    def download_size(self, files: Sequence[str]) -> int:
        return self._base.download_size(files)

    def streaming(  # type: ignore[override]
        self, files: Sequence[str], cancel: threading.Event | None = None
    ) -> AbstractContextManager[None]:
        return self._base.streaming(files, cancel)

    def finished_with(self, file: str) -> None:
        self._base.finished_with(file)

    def close(self) -> None:
        """Whoever opened the two closes them."""
