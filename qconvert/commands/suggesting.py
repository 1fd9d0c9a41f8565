"""Spells the commands that reports suggest, so that they run as they are printed."""

import os
from itertools import count
from pathlib import Path

import qconvert
from qconvert.checkpoint.reader import Checkpoint
from qconvert.commands.planning import plan_request
from qconvert.commands.request import Request
from qconvert.errors import QConvertError
from qconvert.plugin.model_format import ModelFormat
from qconvert.storage.source import LocalSource, Source
from qconvert.support.system import is_within
from qconvert.writer.destination import default_output


def as_argument(name: str) -> str:
    """A path that would be taken for an option or a command starts with ./ instead."""
    return f"./{name}" if name.startswith("-") or name in qconvert.__all__ else name


def converts(checkpoint: Checkpoint, to: str) -> bool:
    """Whether `--to` needs no other flag. This plans just as the command would."""
    try:
        plan_request(Request(to), checkpoint)
    except QConvertError:
        return False
    return True


def output_option(source: Source, format: ModelFormat, always: bool = False) -> list[str]:
    """Nothing where the default output will do."""
    if always or os.path.lexists(default_output(source, format)):
        return ["-o", unused_output(source, f"{source.stem}-{format.name}")]
    return []


def unused_output(source: Source, name: str) -> str:
    """In the current folder, unless that is within the source."""
    folder = Path()
    is_folder = isinstance(source, LocalSource) and not source.is_bare_file
    if is_folder and source.folder and is_within(Path.cwd(), source.folder):
        folder = source.folder.parent
    paths = (folder / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return as_argument(str(next(path for path in paths if not os.path.lexists(path))))
