"""Compares the settings of two checkpoints."""

from contextlib import suppress

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.differences import Difference, differences
from qconvert.model.names import is_head
from qconvert.model.settings import Settings
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.tensors import Mismatch


def setting_differences(
    a: Checkpoint, b: Checkpoint, expected: Settings | None = None
) -> list[Difference]:
    """`expected` stands for the first one's settings, where a conversion was to change them."""
    if not (a.model.config and b.model.config):  # A bare weight file.
        return []
    old, new = expected or a.own_settings, b.own_settings
    has_header = bool(a.header or b.header)
    if has_header:  # It describes the language model alone.
        old, new = old.language, new.language
    found = differences(old, new, known_only=has_header)
    # A header ties the head only by lacking one.
    if has_header and all(map(_has_head, (a, b))):
        found = [difference for difference in found if difference.key != "tie_word_embeddings"]
    ours, theirs = _misread(a), _misread(b)
    found += (Difference(key, taken, meant) for key, meant, taken in _without(ours, theirs))
    return found + _without(theirs, ours)


def _misread(checkpoint: Checkpoint) -> list[Difference]:
    """Where a format's own engine does not do as the config says, the engine is what counts."""
    with suppress(Mismatch):
        return checkpoint.format.misread_settings(checkpoint.model)
    return []


def _without(found: list[Difference], others: list[Difference]) -> list[Difference]:
    return [difference for difference in found if difference not in others]


def unknown_extras(a: Checkpoint, b: Checkpoint) -> list[str]:
    """The keys, adapters and code of `a` whose effect is not known, and that `b` does not share."""
    ours, theirs = a.model.unknown_keys, b.model.unknown_keys
    keys = [key for key, value in ours.portable.items() if theirs.portable.get(key) != value]
    keys += (key for key in ours.others if key not in theirs.others)
    # A header stands for the model's code, so only two folders can differ in it.
    code = {f for f in a.source.files if f in b.source.files and f.startswith("modeling")}
    files = (file for file in (*a.belongings.missed, *sorted(code)) if _differs(a, b, file))
    return [*(key for key in keys if key not in ours.harmless), *files]


def _differs(a: Checkpoint, b: Checkpoint, file: str) -> bool:
    if file not in a.source.files or a.source.files[file] != b.source.files.get(file):
        return file in a.source.files
    starts = range(0, a.source.files[file], CHUNK_BYTES)
    return any(
        a.source.read_bytes(file, start, CHUNK_BYTES)
        != b.source.read_bytes(file, start, CHUNK_BYTES)
        for start in starts
    )


def _has_head(checkpoint: Checkpoint) -> bool:
    return any(map(is_head, (*checkpoint.model.layers, *checkpoint.model.dense_linears)))
