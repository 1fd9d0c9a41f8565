"""What earlier runs did, a file per job, so that workers share no lock and a kill loses nothing."""

import json
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import xxhash

from qconvert.commands.batch.job import Job
from qconvert.errors import ResourceError, failing_as
from qconvert.reports import JobResult
from qconvert.storage.files import is_weight_file
from qconvert.storage.source import LocalSource
from qconvert.support.json_values import Json
from qconvert.support.system import replace_text
from qconvert.writer.destination import intact_receipt

_VERSION = 1
_KEPT = ("route", "exact", "size", "verified_layers", "warnings")


def _digest(*parts: object) -> str:
    return xxhash.xxh3_128_hexdigest(ascii(parts).encode())


def _seal(output: Path, receipt: Json) -> str:
    """Covers the receipt, which covers the tensors, and the files that the receipt does not."""
    files = LocalSource(output, alone=True)
    hashes = {
        file: size if is_weight_file(file) else xxhash.xxh3_64_hexdigest(files.read_bytes(file))
        for file, size in files.files.items()
        if not file.startswith(".")
    }
    files.close()
    return _digest(receipt, hashes)


class Record:
    """An output that has a record is the batch's own, and may be replaced without `force`."""

    def __init__(self, state_folder: Path, job: Job, source_fingerprint: str) -> None:
        options = sorted(job.options.items())
        place = job.output.relative_to(state_folder.parent) if job.output else (job.name, options)
        self._job, self._file = job, state_folder / f"{_digest(str(place))}.json"
        self._inputs = _digest(version("qconvert"), source_fingerprint, options)
        self._stored: Json = {}
        with suppress(OSError, ValueError, AttributeError):
            if (stored := json.loads(self._file.read_bytes())).get("version") == _VERSION:
                self._stored = stored

    @property
    def exists(self) -> bool:
        return self._file.exists()

    def finished(self) -> dict[str, Any] | None:
        """The fields of the earlier result, if its inputs are the same and its output is intact."""
        if self._stored.get("inputs") != self._inputs:
            return None
        if output := self._job.output:
            receipt = intact_receipt(output)
            if receipt is None or _seal(output, receipt.document) != self._stored["seal"]:
                return None
        result: dict[str, Any] = self._stored["result"]
        return result | {"warnings": tuple(result["warnings"])}

    @property
    def pushed(self) -> Json | None:
        return self._stored.get("pushed")

    def claim(self) -> None:
        """Comes before the work, for a kill just after the output was published."""
        if not self.exists:
            self._save({})

    def release(self) -> None:
        if self._job.output and not self._job.output.exists():
            self._file.unlink(missing_ok=True)

    def finish(self, result: JobResult) -> None:
        seal = None
        if output := self._job.output:
            receipt = intact_receipt(output)
            seal = receipt and _seal(output, receipt.document)
        kept = {key: getattr(result, key) for key in _KEPT}
        self._save({"inputs": self._inputs, "seal": seal, "result": kept})

    def note_push(self, upload: Json) -> None:
        self._save(self._stored | {"pushed": upload})

    def _save(self, fields: Json) -> None:
        self._stored = fields | {"version": _VERSION}
        with failing_as(ResourceError, f"write {self._file}"):
            replace_text(self._file, json.dumps(self._stored))
