"""Tells an adapter from a model, and reads its header and config."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from qconvert.adapters.formats import adapter_formats
from qconvert.adapters.merged_tensors import Rows, stored_rows
from qconvert.errors import DamagedError, InputError
from qconvert.plugin.adapter import ADAPTER_CONFIG, Adapter, AdapterFormat, LazyTensor
from qconvert.plugin.model_format import Files
from qconvert.storage.files import (
    ADAPTERS,
    PICKLES,
    WeightFiles,
    container_of,
    is_named,
    is_weight_file,
    names_a_model,
    self_contained_models,
)
from qconvert.storage.json_files import read_json
from qconvert.storage.locating import Location, open_source
from qconvert.storage.source import LocalSource, Source
from qconvert.storage.store import SourceStore
from qconvert.support.arrays import Array, largest_magnitude
from qconvert.support.tensors import Mismatch
from qconvert.support.text import listing

_STACKS_IN_USE = 8  # Each expert reads its stack, and they come one after another.
_LARGEST_KEPT = 64 << 20  # A whole embedding is larger.


@dataclass(frozen=True)
class StoredAdapter:
    source: Source
    format: AdapterFormat
    store: SourceStore
    files: Files
    contents: Adapter  # Under the names that it is stored with.

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def own_files(self) -> list[str]:
        return [*self.store.files, *([] if self.format.container else [ADAPTER_CONFIG])]

    def rows_of(self, tensor: LazyTensor) -> Rows:
        """A whole tensor may be an embedding, which is too large to hold."""
        if tensor.stored_as:
            return stored_rows(self.store, tensor.stored_as, is_transposed=False)
        values = np.ascontiguousarray(tensor.read(), np.float32)
        return lambda index: values[index].copy()

    def require_usable(self) -> None:
        if self.contents.refusal:
            raise DamagedError(f"{self.name}: {self.contents.refusal}.", "adapter-unsupported")

    def download(self) -> None:
        """One request in place of one for each tensor, if the source was opened in full."""
        self.source.is_worth_reading_twice(self.store.files)


def is_adapter(source: Source) -> bool:
    """Whether it holds an adapter and no model. Of most models, names alone settle that."""
    files = [source.chosen] if source.chosen else [f for f in source.files if "/" not in f]
    others = [f for f in files if is_weight_file(f) and not is_named(f, ADAPTERS)]
    # Trainers leave pickles of their own state beside an adapter, under many names.
    others = [f for f in others if names_a_model(f) or not f.endswith(PICKLES)]
    if not others:
        return any(is_named(file, ADAPTERS) for file in files)
    if not all(container_of(source, f) for f in others) or self_contained_models(source, others):
        return False
    return any(_format_of(_files(source, file)[1], source, file) for file in others)


@contextmanager
def open_adapter(location: Location | None, in_full: bool) -> Iterator[StoredAdapter | None]:
    """For an option that may be absent."""
    if location is None:
        yield None
        return
    with closing(open_source(location, in_full=in_full)) as source:
        adapter = read_adapter(source)
        adapter.download()
        yield adapter


def read_adapter(source: Source, beside_a_model: bool = False) -> StoredAdapter:
    file = _weight_file(source, None if beside_a_model else source.chosen)
    if isinstance(source, LocalSource) and source.is_bare_file and not container_of(source, file):
        named, source = source, LocalSource(source.folder)  # Its config lies beside it.
        source.name, source.chosen = named.name, file
    if not (container_of(source, file) or ADAPTER_CONFIG in source.files):
        raise InputError(
            f"{source.locate(ADAPTER_CONFIG)} is missing, and only it gives the adapter's scale. "
            "Put it beside the weights."
        )
    store, files = _files(source, file)
    if (format := _format_of(files, source, file)) is None:
        kinds = listing(adapter_formats())
        raise InputError(f"{source.name} is not a LoRA adapter of {kinds}. Check the path.")
    try:
        contents = format.read(files)
        if not (contents.updates or contents.replaced or contents.refusal):
            raise Mismatch("it holds no tensors")
    except Mismatch as mismatch:
        raise DamagedError(f"{source.name} cannot be read: {mismatch}.", "bad-adapter") from None
    return StoredAdapter(source, format, store, files, contents)


def _weight_file(source: Source, chosen: str | None) -> str:
    if chosen and chosen != ADAPTER_CONFIG:
        return chosen
    if isinstance(source, LocalSource) and chosen:
        source = LocalSource(source.folder)
    usual = [
        [f for f in each.weight_files if f in source.files] for each in adapter_formats().values()
    ]
    found = [files[0] for files in usual if files]
    if not found:
        found = [file for file in source.files if "/" not in file and container_of(source, file)]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{source.name} holds {listing(found[:5], 'and')}. Name the file to read.")
    below = [
        file.rpartition("/")[0] for file in source.files if file.endswith(f"/{ADAPTER_CONFIG}")
    ]
    advice = f"Name one of its folders: {listing(below[:5])}" if below else "Check the path"
    raise InputError(f"{source.name} holds no adapter's weights. {advice}.")


def _files(source: Source, file: str) -> tuple[SourceStore, Files]:
    store = SourceStore(source, WeightFiles([file], {}))

    @lru_cache(_STACKS_IN_USE)
    def read(name: str) -> Array:
        values = store.read(name)
        if not math.isfinite(largest_magnitude(values)):
            raise DamagedError(
                f"{source.name}: {name} holds NaN or infinity. Training diverged; use an earlier "
                "checkpoint.",
                "non-finite",
            )
        return values

    def read_once(name: str) -> Array:
        is_small = store.infos[name].nbytes <= _LARGEST_KEPT
        return read(name) if is_small else read.__wrapped__(name)

    config = {} if store.container else read_json(source, ADAPTER_CONFIG)
    return store, Files(store.infos, config, store.fields, read_once)


def _format_of(files: Files, source: Source, file: str) -> AdapterFormat | None:
    container = container_of(source, file)
    formats = (format for format in adapter_formats().values() if format.container is container)
    return next((format for format in formats if format.recognises(files)), None)
