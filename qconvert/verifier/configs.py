"""Compares the settings of two checkpoints."""

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.differences import Difference, differences
from qconvert.model.names import is_head
from qconvert.model.settings import Settings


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
    return found


def _has_head(checkpoint: Checkpoint) -> bool:
    return any(map(is_head, (*checkpoint.model.layers, *checkpoint.model.dense_linears)))
