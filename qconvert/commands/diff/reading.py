"""Reads two checkpoints for comparison, in whatever state they are."""

from collections.abc import Container
from contextlib import suppress

from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.checkpoint.self_contained import Base
from qconvert.errors import DamagedError, InputError
from qconvert.plugin.registry import registry
from qconvert.storage.source import Source
from qconvert.support.findings import Findings


class _Everything(Container[str]):
    def __contains__(self, name: object) -> bool:
        return True


def read_side(
    source: Source, stated: str | None, base: Base | None, *, whole_stacks: bool = False
) -> Checkpoint:
    return read_checkpoint(
        source,
        stated,
        allow_dense=True,
        allow_incomplete=True,
        dense_experts=() if whole_stacks else _Everything(),
        base=base,
    )


def held_against(side: Checkpoint, other: Checkpoint, differences: Findings) -> Checkpoint:
    """A header says less than a config does, so the other side's config is held against it."""
    if not side.is_self_contained or other.is_self_contained or not other.model.config:
        return side
    try:
        return read_side(side.source, None, Base(other.source.name, other.model.config))
    except DamagedError as error:
        differences.add(error.code, str(error))
        return side


def as_labelled(checkpoint: Checkpoint) -> Checkpoint | None:
    """qconvert believes tensors over a wrong label. Engines do not, and then write garbage."""
    if any(finding.code == "wrong-format-label" for finding in checkpoint.findings):
        others = (f for f in registry().file_formats if not isinstance(checkpoint.layout, type(f)))
        stated = max(others, key=lambda f: (f.recognisable, f.labelled(checkpoint.labels)))
        with suppress(InputError):
            return read_side(checkpoint.source, stated.name, None)
    return None
