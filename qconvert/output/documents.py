"""Everything in an output folder besides its weights."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from qconvert.checkpoint.files import RECEIPT, carried_files
from qconvert.checkpoint.source import MODEL_CONFIG, Source
from qconvert.labels import Json
from qconvert.layout import Layout
from qconvert.model import Model
from qconvert.output.card import CARD, with_conversion
from qconvert.output.shards import INDEX, Shards, index_of
from qconvert.planning.plan import Plan

_COPY_BYTES = 16 << 20


def config_files(layout: Layout, model: Model) -> dict[str, Json]:
    """Rebuilt from the tensors; nothing of the source's quantization config survives."""
    quantization = layout.config(model)
    if quantization is None:
        return {MODEL_CONFIG: model.config}
    files = {MODEL_CONFIG: model.config | {"quantization_config": quantization}}
    return files | ({layout.config_copy: quantization} if layout.config_copy else {})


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
