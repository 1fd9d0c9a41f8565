"""JSON from a checkpoint, read within limits that real models stay far below."""

import json
from itertools import chain
from typing import Any

from qconvert.errors import InputError
from qconvert.storage.source import Source
from qconvert.support.json_values import Json
from qconvert.support.text import size

MOST_CONFIG_BYTES = 32_000_000
_CONTAINERS = frozenset((dict, list))
MOST_NESTING = 64
MOST_TENSORS = 1_000_000


def refuse_lfs_pointer(start: bytes, where: str) -> None:
    if start.startswith(b"version https://git-lfs"):
        raise InputError(f"{where} is a Git LFS pointer, not the file itself. Run `git lfs pull`.")


def read_json(source: Source, file: str, most_bytes: int = MOST_CONFIG_BYTES) -> Json:
    where = source.locate(file)
    if source.files[file] > most_bytes:
        raise InputError(f"{where} is {size(source.files[file])}; the limit is {size(most_bytes)}.")
    return parse_json(source.read_bytes(file), where)


def parse_json(text: bytes | str, where: str, *, is_header: bool = False) -> Json:
    """Takes a byte-order mark and UTF-16, as editors on Windows write them."""
    if isinstance(text, bytes):
        refuse_lfs_pointer(text, where)

    def without_duplicates(pairs: list[tuple[str, Any]]) -> Json:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            seen: set[str] = set()
            twice = next(key for key, _ in pairs if key in seen or seen.add(key))  # type: ignore[func-returns-value]
            raise InputError(f"{where} holds {twice} twice. Save or download it again.")
        return mapping

    try:
        document = json.loads(text, object_pairs_hook=without_duplicates if is_header else None)
    except RecursionError:
        raise _too_deep(where) from None
    except ValueError as error:
        raise InputError(f"{where} is not valid JSON: {error}. Fix or download it again.") from None
    if not isinstance(document, dict):
        raise InputError(f"{where} holds a JSON {type(document).__name__}, not an object.")

    if is_header:  # Its entries are checked one by one, and there may be a million.
        return document
    level: list[Any] = [document]
    for _ in range(MOST_NESTING):
        members = chain.from_iterable(v.values() if type(v) is dict else v for v in level)
        level = [member for member in members if type(member) in _CONTAINERS]
        if not level:
            return document
    raise _too_deep(where)


def _too_deep(where: str) -> InputError:
    return InputError(f"{where} is nested more than {MOST_NESTING} deep, unlike any real model's.")
