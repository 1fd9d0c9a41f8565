"""Whether two checkpoints read and end a text alike, in any pair of containers."""

from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.tokenizer_files import read_text
from qconvert.errors import InputError
from qconvert.model.text import Text
from qconvert.model.text_differences import Sides, text_differences
from qconvert.storage.source import MODEL_CONFIG
from qconvert.support.findings import Findings
from qconvert.support.tensors import Mismatch

_CODES = {"stops": "different-config", "templates": "different-chat-template"}
_NOT_COMPARED = "tokenizer-not-compared"


def compare_text(
    a: Checkpoint, b: Checkpoint, sides: Sides, differences: Findings, warnings: Findings
) -> None:
    if _have_the_same_files(a, b):
        return
    ours, theirs = _text(a), _text(b)
    if ours.has_tokenizer != theirs.has_tokenizer:
        lacking = sides[ours.has_tokenizer]
        warnings.add(_NOT_COMPARED, f"the tokenizers were not compared: {lacking} has none")
    elif ours.in_header != theirs.in_header and (unknown := {**ours.unknown, **theirs.unknown}):
        message = "only one side can state these tokenizer settings, whose effect is not known"
        warnings.add(_NOT_COMPARED, message, *unknown)

    if not (a.model.config and b.model.config) and not (
        ours.has_tokenizer and theirs.has_tokenizer
    ):
        return
    if _is_bare(a) or _is_bare(b):  # Such a file holds a config, and no other document.
        ours, theirs = (
            text if text.in_header else replace(read_text({}, side.model.config), roles={})
            for side, text in ((a, ours), (b, theirs))
        )
    for aspect, message in text_differences(ours, theirs, sides):
        differences.add(_CODES.get(aspect, "different-tokenizer"), message)


def _is_bare(checkpoint: Checkpoint) -> bool:
    has_documents = MODEL_CONFIG in checkpoint.source.files or checkpoint.documents
    return not (checkpoint.header or has_documents)


def _have_the_same_files(a: Checkpoint, b: Checkpoint) -> bool:
    """Most conversions copy them, and a vocabulary is slow to parse."""
    ours, theirs = a.documents, b.documents
    if a.header or b.header or ours.keys() != theirs.keys():
        return False
    if read_text({}, a.model.config) != read_text({}, b.model.config):
        return False
    return all(ours[file]() == theirs[file]() for file in ours)


def _text(checkpoint: Checkpoint) -> Text:
    try:
        return checkpoint.text
    except Mismatch as mismatch:
        raise InputError(f"{checkpoint.source.name}: {mismatch}. Get it again.") from None
