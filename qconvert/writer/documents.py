"""Everything in an output folder besides its weights."""

import json
from collections.abc import Iterable
from pathlib import Path

from qconvert.checkpoint.base import text_of
from qconvert.checkpoint.configs import config_files
from qconvert.checkpoint.tokenizer_files import GENERATION, TEXT_FILES, Documents
from qconvert.planner.plan import Plan
from qconvert.storage.encodings import DOCUMENTS, as_plain_utf8, is_marked
from qconvert.storage.files import RECEIPT, is_named, is_weight_file
from qconvert.support.findings import Finding
from qconvert.support.json_values import Json
from qconvert.support.system import sync
from qconvert.writer.card import CARD, in_new_format, with_conversion
from qconvert.writer.destination import is_single_file
from qconvert.writer.replacing import entries_of, hash_file
from qconvert.writer.shards import Shards, index_name, index_of, weights_stem

_COPY_BYTES = 16 << 20


def carried_files(plan: Plan) -> list[str]:
    """The source's own, but for those that go into a header, or that a header overrules."""
    replaced: tuple[str, ...] = ()
    if plan.format.container:
        replaced = tuple(glob for glob in TEXT_FILES if glob != GENERATION)
    elif plan.checkpoint.text_files:
        replaced = TEXT_FILES
    files = (file for file in plan.checkpoint.belongings.carried if file not in plan.dropped_files)
    adapter = () if plan.adapter else plan.adapter_files
    return [*(file for file in files if not is_named(file, replaced)), *adapter]


def _text_files(plan: Plan) -> Documents:
    found = plan.checkpoint.text_files
    return found.files if found and not plan.format.container else {}


def carry_files(plan: Plan, folder: Path) -> None:
    source, files = plan.checkpoint.source, carried_files(plan)
    for file, read in _text_files(plan).items():
        data = read()
        _write(folder / file, [as_plain_utf8(data) if file.endswith(DOCUMENTS) else data])
    with source.streaming(list(filter(is_weight_file, files))):
        for file in files:
            starts = range(0, source.files[file], _COPY_BYTES)
            pieces = (source.read_bytes(file, start, _COPY_BYTES) for start in starts)
            is_restated = is_marked(source, file)
            _write(folder / file, [as_plain_utf8(b"".join(pieces))] if is_restated else pieces)
            if is_weight_file(file):
                source.finished_with(file)


def lost_to_one_file(plan: Plan, output: Path) -> tuple[Finding, ...]:
    files = [*carried_files(plan), *_text_files(plan)]
    if plan.format.container:  # Its header has the stop tokens and the defaults for sampling.
        files = [file for file in files if file != GENERATION]
    if not (files and is_single_file(output)):
        return ()
    # Only a few names are shown, and the model is of no use without these.
    files = sorted(files, key=lambda file: not file.startswith(("tokenizer", "modeling")))
    return (Finding("left-behind", "dropped what one file cannot hold", tuple(files)),)


def write_documents(
    plan: Plan, shards: Shards, receipt: Json, folder: Path, needs_index: bool
) -> None:
    """The config goes last, since it is what makes a folder a model."""
    card, formats = text_of(plan.checkpoint.source, CARD), (plan.checkpoint.format, plan.format)
    # A card for a laptop's engine and one for a server's have little in common.
    if card and formats[0] is not formats[1] and any(f.limits.runs_as_stored for f in formats):
        _write(folder / CARD, [with_conversion(in_new_format(card, receipt), receipt).encode()])
    elif not receipt["exact"]:
        _write(folder / CARD, [with_conversion(card, receipt).encode()])
    documents: dict[str, Json] = {}
    if plan.format.container is None:
        # An index also keeps engines from loading the weight files beside those that it names.
        has_others = plan.model.tensors_beside and plan.checkpoint.store.stored.has_index
        if len(shards) > 1 or has_others or needs_index:
            documents[index_name(weights_stem(plan.model))] = index_of(shards)
        documents |= reversed(config_files(plan.format, plan.model).items())
    # By these hashes, --force tells the files that came with the model from those of a user.
    others = (f for f in entries_of(folder) if f not in (*shards, *documents, RECEIPT))
    receipt = receipt | {"files": {file: hash_file(folder / file) for file in others}}
    for file, document in {RECEIPT: receipt, **documents}.items():
        _write(folder / file, [json.dumps(document, indent=2).encode(), b"\n"])


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(pieces)
    sync(path)
