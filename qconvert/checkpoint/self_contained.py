"""Reads a model whose config and tokenizer are in its header, or come from the original model."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from qconvert.checkpoint.configs import read_configs, without_quantization
from qconvert.checkpoint.tokenizer_files import TEXT_FILES, TOKENIZER, read_text
from qconvert.checkpoint.views import ViewedSource
from qconvert.errors import DamagedError, InputError
from qconvert.model.text import Vocabulary
from qconvert.model.text_differences import token_differences
from qconvert.plugin.registry import registry
from qconvert.plugin.self_contained import Description, Documents, Fields, SelfContained
from qconvert.storage.files import is_named
from qconvert.storage.json_files import MOST_HEADER_BYTES
from qconvert.storage.locating import Location, open_source
from qconvert.storage.source import MODEL_CONFIG, Source
from qconvert.storage.store import SourceStore
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch
from qconvert.support.text import size

_MOST_SETTING_BYTES = 1 << 20


@dataclass(frozen=True)
class Base:
    """The model that a file was made from, as `--base` names it."""

    name: str
    config: Json
    files: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def read(cls, location: Location) -> "Base":
        with closing(open_source(location)) as source:
            if MODEL_CONFIG not in source.files:
                raise InputError(
                    f"--base {source.name} has no {MODEL_CONFIG}. Name the original model's "
                    "folder or Hub repo; its weights are not needed."
                )
            files = {file: read() for file, read in documents_of(source, {}).files.items()}
            return cls(source.name, without_quantization(read_configs(source, {})), files)

    @property
    def documents(self) -> Documents:
        return Documents(self.name, {n: partial(bytes, data) for n, data in self.files.items()}, {})


def documents_of(source: Source, fields: Fields) -> Documents:
    def read(file: str) -> bytes:
        if source.files[file] > MOST_HEADER_BYTES:
            found, limit = size(source.files[file]), size(MOST_HEADER_BYTES)
            raise InputError(f"{source.locate(file)} is {found}; the limit is {limit}.")
        return source.read_bytes(file)

    files = {file: partial(read, file) for file in source.files if is_named(file, TEXT_FILES)}
    return Documents(source.stem, files, fields)


def self_contained_layout(stored: SourceStore) -> SelfContained | None:
    for layout in registry().file_formats:
        if isinstance(layout, SelfContained) and layout.suffix == stored.container.suffix:
            return layout
    return None


def open_self_contained(
    layout: SelfContained, stored: SourceStore, base: Base | None
) -> tuple[Json, ViewedSource]:
    """The model's config, and its tensors under their logical names."""
    name = stored.source.name
    try:
        description = _description(layout, stored)
        if base is None:
            config = layout.rebuild_config(description, stored.infos, {})
        else:
            config = _adopted(layout, description, stored, base)
        store = ViewedSource(stored, layout.views_for_reading(stored.infos, config))
    except Mismatch as mismatch:
        raise InputError(f"{name} cannot be read: {mismatch}.") from None
    for tensor in description.tensors:
        del store.infos[tensor]
    return config, store


def stated_config(layout: SelfContained, stored: SourceStore, original: Json) -> Json:
    return layout.rebuild_config(_description(layout, stored), stored.infos, original)


def _description(layout: SelfContained, stored: SourceStore) -> Description:
    tensors = {}
    for name in stored.infos.keys() & layout.setting_tensors:
        info = stored.infos[name]
        if info.dtype != "float32" or info.nbytes > _MOST_SETTING_BYTES:
            raise Mismatch(f"{name} is {info}, where a few float32 were expected")
        tensors[name] = stored.read(name)
    return Description(stored.fields, tensors)


def _adopted(
    layout: SelfContained, description: Description, stored: SourceStore, base: Base
) -> Json:
    layout.require_readable(description, stored.infos)  # So that the base is not blamed for it.
    header = layout.read_text(description.fields) if TOKENIZER in base.files else None
    try:
        config = layout.adopt_config(base.config, description, stored.infos)
        if header and header.vocabulary:
            _require_same_tokens(header.vocabulary, base)
    except Mismatch as mismatch:
        raise DamagedError(
            f"{base.name} is not the model that {stored.source.name} was made from: {mismatch}.",
            "different-config",
        ) from None
    return config


def _require_same_tokens(stored: Vocabulary, base: Base) -> None:
    given = read_text(base.documents.files, base.config).vocabulary
    if given and (difference := next(token_differences(given, stored, ("it", "the file")), None)):
        raise Mismatch(difference)
