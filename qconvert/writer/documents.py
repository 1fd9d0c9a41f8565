"""Everything in an output folder besides its weights."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from qconvert.checkpoint.configs import config_files
from qconvert.planner.plan import Plan
from qconvert.storage.files import RECEIPT, carried_files
from qconvert.storage.source import Source
from qconvert.support.json_values import Json
from qconvert.writer.card import CARD, with_conversion
from qconvert.writer.shards import INDEX, Shards, index_of

_COPY_BYTES = 16 << 20


def carry_files(plan: Plan, folder: Path) -> None:
    source = plan.checkpoint.source
    for file in carried_files(source, plan.checkpoint.store.files):
        starts = range(0, source.files[file], _COPY_BYTES)
        _write(folder / file, (source.read_bytes(file, start, _COPY_BYTES) for start in starts))


def write_documents(plan: Plan, shards: Shards, receipt: Json, folder: Path) -> None:
    """The config goes last, since it is what makes a folder a model."""
    if not receipt["exact"]:
        _write(folder / CARD, [with_conversion(_card(plan.checkpoint.source), receipt).encode()])
    documents = {INDEX: index_of(shards)} if len(shards) > 1 else {}
    documents |= {RECEIPT: receipt} | dict(reversed(config_files(plan.layout, plan.model).items()))
    for file, document in documents.items():
        _write(folder / file, [json.dumps(document, indent=2).encode(), b"\n"])


def _card(source: Source) -> str:
    return source.read_bytes(CARD).decode("utf-8-sig", "replace") if CARD in source.files else ""


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(pieces)
        file.flush()
        os.fsync(file.fileno())
