"""What earlier runs did, a file per job, so that workers share no lock and a kill loses nothing."""

import json
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import xxhash

from qconvert.commands.asking import require_askable
from qconvert.commands.batch.job import Job
from qconvert.commands.batch.ownership import (
    OutputState,
    RecordedOutput,
    examine,
    visible_entries,
    written_in,
)
from qconvert.engines.asking import Installed
from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.reports import JobResult, Upload
from qconvert.storage.files import RECEIPT, find_weight_files, is_weight_file
from qconvert.storage.locating import open_source
from qconvert.storage.source import (
    CONSOLIDATED,
    MODEL_CONFIG,
    PARAMS,
    SIDE_CONFIGS,
    LocalSource,
    Source,
)
from qconvert.storage.store import SourceStore
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.system import replace_text
from qconvert.support.text import name_groups
from qconvert.verifier.quality import read_sample
from qconvert.writer.card import CARD
from qconvert.writer.destination import require_swappable, require_vacant
from qconvert.writer.receipt import read_receipt
from qconvert.writer.replacing import clashing, files_of_model, hash_file, staying
from qconvert.writer.shards import index_name

_VERSION = 1
_KEPT = (
    *("route", "exact", "size", "verified_layers", "warnings"),
    *("format", "verdict", "fix", "engines", "bytes_per_gpu", "fidelity"),
)
# With one of these edited, an output is no longer the model that was verified.
_INDEXES = (index_name("model"), index_name(CONSOLIDATED))
_DESCRIBING = (MODEL_CONFIG, PARAMS, *SIDE_CONFIGS, *_INDEXES, RECEIPT)


def _digest(*parts: object) -> str:
    return xxhash.xxh3_128_hexdigest(ascii(parts).encode())


class Record:
    """Without `force`, a batch replaces only the files that its record shows it to have written."""

    def __init__(self, state_folder: Path, job: Job, source: Source) -> None:
        # The number of workers changes no result.
        options = sorted(item for item in job.options.items() if item[0] != "workers")
        place = job.output.relative_to(state_folder.parent) if job.output else (job.name, options)
        self._job, self._file = job, state_folder / f"{_digest(str(place))}.json"
        if "ask" in job.options:  # Another release of the engine may answer otherwise.
            installed = Installed.find(require_askable(job.options["engine"]), job.options["ask"])
            options = [*options, ("asked", installed.version)]
        texts = [read_sample(Path(job.options["text"]))] if "text" in job.options else []
        for key in (key for key in ("base", "merge") if key in job.options):
            with closing(open_source(job.options[key])) as base:
                options = [*options, ("based on", base.fingerprint())]
        self._inputs = _digest(version("qconvert"), source.fingerprint(), options, *texts)
        self._may_write = {*source.files, *_DESCRIBING}
        self._stored: Json = {}
        self._written: list[RecordedOutput] = []
        with suppress(OSError, ValueError, AttributeError, TypeError, RecursionError):
            stored = json.loads(self._file.read_bytes())
            if stored.get("version") == _VERSION and not self._is_of_another(stored):
                self._written = [RecordedOutput(**written) for written in stored.get("written", ())]
                self._stored = stored
        if job.output and self._stored.get("seal"):
            with suppress(InputError):
                self._written = _sealed(job.output, self._stored["seal"], self._may_write)
        self._contents = examine(job.output, self._written) if job.output else OutputState()

    def _is_of_another(self, stored: Json) -> bool:
        """A job that another manifest has for the same output. Editing a job changes only one."""
        ours = self._origin
        return all(stored.get(key, ours[key]) != ours[key] for key in ours)

    @property
    def _origin(self) -> dict[str, str]:
        return {"manifest": self._job.manifest, "source": str(self._job.source)}

    def finished(self) -> dict[str, Any] | None:
        """The fields of the earlier result, if its inputs are the same and its output is intact."""
        if self._stored.get("inputs") != self._inputs:
            return None
        result: dict[str, Any] = self._stored["result"]
        warnings = list(result["warnings"])
        if self._job.output:
            contents = self._contents
            edited = contents.that_are("edited")
            if contents.written is None or contents.that_are("missing", "damaged"):
                return None
            if any(file in _DESCRIBING for file in edited):
                return None
            if edited:
                warnings.append(f"edited since the batch wrote it [{name_groups(edited)}]")
        elif "bytes_per_gpu" not in result:  # An earlier release's check passed more than it knew.
            return None
        return result | {"warnings": tuple(warnings)}

    @property
    def added(self) -> list[str]:
        """What is in the output besides what the batch wrote."""
        assert self._job.output is not None
        written = {file for written in self._written for file in written.files}
        return [entry for entry in visible_entries(self._job.output) if entry not in written]

    @property
    def pushed(self) -> Upload | None:
        return Upload(**self._stored["pushed"]) if "pushed" in self._stored else None

    def require_replaceable(self, output: Path) -> None:
        contents, force = self._contents, self._job.force
        require_swappable(output)
        if contents.written is None and contents.added:
            require_vacant(output, force=True)
            if not force:
                raise InputError(
                    f"{output} exists, and this batch did not write it as it is now. "
                    "Remove it, or set `force: true`."
                )
        elif contents.that_are("edited") and not force:
            raise InputError(
                f"{output} has to be written again, which would replace what was edited there: "
                f"{name_groups(contents.that_are('edited'))}. Move that away, or set `force: true`."
            )

    def before_publishing(self, new: Path) -> Collection[str]:
        """Looks again, since a conversion takes a while. Returns the added entries, which stay."""
        output = self._job.output
        assert output is not None
        contents = self._contents = examine(output, self._written)
        self.require_replaceable(output)
        written = written_in(new, visible_entries(new))
        kept = staying(output, new, self._replaced(output, new)) if output.is_dir() else []
        # Both are the batch's own until `finish`, for a kill just before or after the swap.
        self._written = [written, contents.written] if contents.written else [written]
        self._save({})
        return kept

    def _replaced(self, output: Path, new: Path) -> Collection[str]:
        contents = self._contents
        if contents.written is None:
            return files_of_model(output)
        overwritten = clashing(contents.added, new) if self._job.force else ()
        return {*contents.written.files, *overwritten}

    def finish(self, result: JobResult) -> None:
        self._written = self._written[:1]
        self._save({"inputs": self._inputs, "result": {k: getattr(result, k) for k in _KEPT}})

    def note_push(self, upload: Upload) -> None:
        kept = {key: self._stored[key] for key in ("inputs", "result")}
        self._save(kept | {"pushed": asdict(upload)})

    def _save(self, fields: Json) -> None:
        written = list(map(asdict, self._written))
        self._stored = fields | self._origin | {"version": _VERSION, "written": written}
        with failing_as(ResourceError, f"write {self._file}"):
            replace_text(self._file, json.dumps(self._stored))


def _sealed(output: Path, seal: str, may_write: set[str]) -> list[RecordedOutput]:
    """The first release kept one digest of all the files. This finds the files that give it."""
    with closing(LocalSource(output, alone=True)) as source:
        store = SourceStore(source, find_weight_files(source, Findings()))
        receipt = read_receipt(source, store.metadata)
        if receipt is None:
            return []
        marks = {
            file: size if is_weight_file(file) else hash_file(source.local_path(file))
            for file, size in source.files.items()
            if not file.startswith(".")
        }
    # Either nothing was added, or the batch wrote no more than it would write today.
    likely = {name for name in may_write if not is_weight_file(name)} | set(store.files)
    for names in (marks, likely, {*likely, CARD}):
        chosen = {file: mark for file, mark in marks.items() if file in names}
        if _digest(receipt.document, chosen) == seal:
            return [written_in(output, chosen if output.is_dir() else ())]
    return []
