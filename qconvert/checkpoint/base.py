"""The original model, which has the config and tokenizer files that a header only sums up."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from qconvert.checkpoint.configs import read_configs, without_quantization
from qconvert.checkpoint.tokenizer_files import TEXT_FILES, read_text
from qconvert.errors import InputError
from qconvert.model.text import Text
from qconvert.model.text_differences import token_differences
from qconvert.plugin.container import MOST_HEADER_BYTES
from qconvert.plugin.model_format import OtherModel
from qconvert.storage.files import is_named
from qconvert.storage.locating import Location, open_source
from qconvert.storage.source import MODEL_CONFIG, Source
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch
from qconvert.support.text import size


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
            files = {file: read() for file, read in documents_of(source).items()}
            return cls(source.name, without_quantization(read_configs(source, {})), files)

    def require_same_tokens(self, header: Text | None) -> None:
        """Raises OtherModel."""
        files = {name: partial(bytes, data) for name, data in self.files.items()}
        try:
            given = read_text(files, self.config).vocabulary if header else None
        except Mismatch as mismatch:
            raise OtherModel(mismatch) from None
        if given and header and header.vocabulary:
            for difference in token_differences(given, header.vocabulary, ("it", "the file")):
                raise OtherModel(difference)


def documents_of(source: Source) -> dict[str, Callable[[], bytes]]:
    """The files of its tokenizer and chat templates."""

    def read(file: str) -> bytes:
        if source.files[file] > MOST_HEADER_BYTES:
            found, limit = size(source.files[file]), size(MOST_HEADER_BYTES)
            raise InputError(f"{source.locate(file)} is {found}; the limit is {limit}.")
        return source.read_bytes(file)

    return {file: partial(read, file) for file in source.files if is_named(file, TEXT_FILES)}


def text_of(source: Source, file: str) -> str:
    """Empty if it has no such file."""
    if file not in source.files:
        return ""
    return source.read_bytes(file, 0, MOST_HEADER_BYTES).decode("utf-8-sig", "replace")
