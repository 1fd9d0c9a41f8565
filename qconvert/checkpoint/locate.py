"""Turns what the user wrote into a source."""

import os
from pathlib import Path

from qconvert.checkpoint.configs import EMBEDDED_CONFIG
from qconvert.checkpoint.files import SAFETENSORS
from qconvert.checkpoint.header import read_header
from qconvert.checkpoint.source import LocalSource, Source

Location = str | os.PathLike[str]


def open_source(location: Location) -> Source:
    return _open_local(Path(location))


def _open_local(path: Path) -> LocalSource:
    """A single-file output describes itself, whatever config lies beside it."""
    if path.suffix == SAFETENSORS and os.path.isfile(path):  # noqa: PTH113  (never raises)
        source = LocalSource(path, alone=True)
        try:
            if EMBEDDED_CONFIG in read_header(source, path.name).metadata:
                return source
        finally:
            source.close()
    return LocalSource(path)
