"""Reads two checkpoints for comparison, in whatever state they are."""

from contextlib import suppress

from qconvert.checkpoint.base import Base
from qconvert.checkpoint.dense_layers import with_split_stacks
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.errors import DamagedError, InputError
from qconvert.plugin.model_format import is_variant, labelled
from qconvert.plugin.registry import registry
from qconvert.storage.source import Source
from qconvert.support.findings import Findings


def read_side(source: Source, stated: str | None, base: Base | None) -> Checkpoint:
    return with_split_stacks(read_checkpoint(source, stated, allow_incomplete=True, base=base))


def opened_with_config_of(side: Checkpoint, other: Checkpoint, differences: Findings) -> Checkpoint:
    """A header lacks some config keys, which the other side's config then supplies."""
    if not side.header or other.header or not other.model.config:
        return side
    try:
        return read_side(side.source, None, Base(other.source.name, other.model.config))
    except DamagedError as error:
        differences.add(error.code, str(error))
        return side


def as_labelled(checkpoint: Checkpoint) -> Checkpoint | None:
    """qconvert believes tensors over a wrong label. Engines do not, and then write garbage."""
    if any(finding.code == "wrong-format-label" for finding in checkpoint.findings):
        others = (f for f in registry().file_formats if not is_variant(checkpoint.format, f))
        stated = max(others, key=lambda f: (f.recognisable, labelled(f, checkpoint.labels)))
        with suppress(InputError):
            return read_side(checkpoint.source, stated.name, None)
    return None
