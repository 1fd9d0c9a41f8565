"""Documents that an editor saved with a byte-order mark, or as UTF-16. No engine reads those."""

import json

from qconvert.storage.files import INDEX_SUFFIX, TOKENIZER_FILES, is_named
from qconvert.storage.source import PARAMS, Source

DOCUMENTS = (".json", ".jinja")
_READ_BY_ENGINES = ("*config.json", PARAMS, f"*{INDEX_SUFFIX}", *TOKENIZER_FILES)


def is_marked(source: Source, file: str) -> bool:
    is_document = file.endswith(DOCUMENTS) and is_named(file, _READ_BY_ENGINES)
    return is_document and json.detect_encoding(source.read_bytes(file, 0, 4)) != "utf-8"


def as_plain_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding, "replace").encode()
