"""Tells what a batch wrote in an output from what its user has added or edited since."""

import json
import os
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import xxhash

from qconvert.errors import InputError
from qconvert.storage.files import RECEIPT, WeightFiles, find_weight_files
from qconvert.storage.source import LocalSource
from qconvert.storage.store import SourceStore
from qconvert.support.findings import Findings
from qconvert.writer.receipt import hash_tensors, read_receipt
from qconvert.writer.replacing import entries_of, hash_file, is_hidden

State = Literal["intact", "missing", "damaged", "edited"]
_ITSELF = ""  # The one entry of an output that is a single file.
_START_BYTES = 4096


@dataclass(frozen=True)
class RecordedOutput:
    """An output as it was published."""

    files: dict[str, str]  # The hash of each; for a shard, of its start.
    shards: dict[str, dict[str, str]]  # The hash of each tensor in each.


@dataclass(frozen=True)
class OutputState:
    """An output as it is now. Hidden entries always stay, and are not listed."""

    written: RecordedOutput | None = None  # None if what is there is not the batch's.
    states: dict[str, State] = field(default_factory=dict)
    added: tuple[str, ...] = ()

    def that_are(self, *states: State) -> list[str]:
        return [file for file, state in self.states.items() if state in states]


def visible_entries(output: Path) -> list[str]:
    if output.is_dir():
        return [entry for entry in entries_of(output) if not is_hidden(entry)]
    return [_ITSELF] if os.path.lexists(output) else []


def written_in(output: Path, files: Iterable[str]) -> RecordedOutput:
    """Takes the receipt's word for the tensors."""
    with closing(LocalSource(output, alone=True)) as source:
        store = SourceStore(source, find_weight_files(source, Findings()))
        receipt = read_receipt(source, store.metadata)
    if receipt is None:
        raise InputError(f"{output} has no receipt.")
    shards: dict[str, dict[str, str]] = {}
    for name, file in store.file_of.items():
        shard = file if output.is_dir() else _ITSELF
        shards.setdefault(shard, {})[name] = receipt.hashes.get(name, "")
    hashes = {file: hash_file(output / file) for file in files if file not in shards}
    hashes |= {shard: _hash_start(output / shard) for shard in shards}
    return RecordedOutput(hashes, shards)


def examine(output: Path, candidates: Iterable[RecordedOutput]) -> OutputState:
    """A run that was killed as it published may have left the old output or the new one."""
    present = visible_entries(output)
    matches = []
    for written in candidates:
        states = {file: _state(output, file, written) for file in written.files}
        if _is_recognised(output, written, states):
            added = tuple(entry for entry in present if entry not in written.files)
            matches.append(OutputState(written, states, added))
    if not matches:
        return OutputState(added=tuple(present))
    return min(matches, key=lambda contents: len(contents.that_are("edited", "missing")))


def _is_recognised(output: Path, written: RecordedOutput, states: dict[str, State]) -> bool:
    """Another model has other weights or another receipt, though it may share a tokenizer."""
    if any(states.get(file) == "edited" for file in (RECEIPT, *written.shards)):
        return False
    return states.get(RECEIPT) == "intact" or any(
        states[shard] != "missing" and _hash_start(output / shard) == written.files[shard]
        for shard in written.shards
    )


def _state(output: Path, file: str, written: RecordedOutput) -> State:
    """A change counts as damage only where nobody could have meant it."""
    path = output / file
    if not path.is_file():
        return "missing"
    if file in written.shards:
        try:
            changed = _changed_tensors(path, written.shards[file])
        except InputError:
            return "damaged"
        if changed > 1:
            return "edited"
        is_same = not changed and _hash_start(path) == written.files[file]
        return "intact" if is_same else "damaged"
    if hash_file(path) == written.files[file]:
        return "intact"
    return "damaged" if _is_broken_json(path) else "edited"


def _changed_tensors(shard: Path, expected: dict[str, str]) -> int:
    with closing(LocalSource(shard, alone=True)) as source:
        store = SourceStore(source, WeightFiles([shard.name], {}))
        found = hash_tensors(store)
    return sum(found.get(name) != expected.get(name) for name in found.keys() | expected.keys())


def _is_broken_json(path: Path) -> bool:
    if path.suffix != ".json":
        return False
    try:
        json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return True
    return False


def _hash_start(shard: Path) -> str:
    """Its header, or enough of that to know it by even after it was cut short."""
    with shard.open("rb") as file:
        return xxhash.xxh3_64_hexdigest(file.read(_START_BYTES))
