"""The receipt that each output carries: where it came from, what was proven, and its hashes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version

import xxhash

from qconvert.checkpoint.base import documents_of
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError
from qconvert.planner.restructuring import Step
from qconvert.planner.steps import as_recorded, from_record
from qconvert.plugin.container import MOST_HEADER_BYTES
from qconvert.reports import PlanReport, Verification
from qconvert.storage.files import RECEIPT, TOKENIZER_FILES, is_named
from qconvert.storage.json_files import parse_json, read_json
from qconvert.storage.locating import public_name
from qconvert.storage.source import Source
from qconvert.storage.store import Store
from qconvert.support.json_values import Json
from qconvert.support.threads import run_bounded, worker_count
from qconvert.verifier.weight_errors import worst_first

VERSION = 1
EMBEDDED_RECEIPT = "qconvert.receipt"  # In a single file's metadata.
Hasher = xxhash.xxh3_64
_DROPPING = ("dropped-keys", "left-behind")


def hash_tensor(store: Store, name: str) -> str:
    hasher = Hasher()
    for _, chunk in store.chunks(name):
        hasher.update(chunk.data)
    return hasher.hexdigest()


def hash_tensors(store: Store) -> dict[str, str]:
    return dict(run_bounded(partial(hash_tensor, store), store.infos, worker_count()))


def receipt_document(
    source: Source,
    report: PlanReport,
    verification: Verification | None,
    hashes: Mapping[str, str],
    rounded_once: Iterable[str],
    steps: Sequence[Step] = (),
    weight_errors: Mapping[str, float] | None = None,
) -> Json:
    """It names no local path and no time, so that it is fit to publish and to compare."""
    dropped = (name for each in report.warnings if each.code in _DROPPING for name in each.layers)
    return {
        "version": VERSION,
        "qconvert": version("qconvert"),
        "source": {
            "name": public_name(source),
            "commit": source.commit,
            "format": report.source.format,
            "size": report.source.size,
        },
        "format": report.format,
        "size": report.size,
        "exact": report.exact,
        "fidelity": report.fidelity,
        "routes": [asdict(route) for route in report.routes],
        "structure": as_recorded(steps),
        "verification": verification and asdict(verification),
        "weight_errors": worst_first(weight_errors or {}),
        "rounded_once": sorted(rounded_once),
        "dropped": sorted(dropped),
        "hashes": {"algorithm": "xxh3-64", "tensors": dict(sorted(hashes.items()))},
    }


@dataclass(frozen=True)
class Receipt:
    document: Json
    format: str
    steps: tuple[Step, ...]
    lossy: dict[str, float]  # The errors of the layers that were more than rounded once.
    hashes: dict[str, str]
    dropped: frozenset[str] | None  # Keys and files. None if the receipt does not record them.
    sidecars: dict[str, str]  # Each one's hash, by how its name starts.
    files: dict[str, str]  # The hash of each that was carried.


def read_receipt(source: Source, metadata: Mapping[str, str]) -> Receipt | None:
    if EMBEDDED_RECEIPT in metadata:
        where = f"{source.name}'s receipt"
        document = parse_json(metadata[EMBEDDED_RECEIPT], where)
    elif RECEIPT in source.files:
        where, document = source.locate(RECEIPT), read_json(source, RECEIPT, MOST_HEADER_BYTES)
    else:
        return None
    if document.get("version") != VERSION:
        raise InputError(f"{where} has version {document.get('version')!s:.20}. Upgrade qconvert.")
    try:
        errors = {name: float(error) for name, error in document["weight_errors"].items()}
        if not all(map(math.isfinite, errors.values())):
            raise ValueError
        rounded_once = set(document.get("rounded_once", ()))
        return Receipt(
            document,
            str(document["format"]),
            from_record(document["structure"]),
            {name: error for name, error in errors.items() if name not in rounded_once},
            dict(document["hashes"]["tensors"]),
            frozenset(document["dropped"]) if "dropped" in document else None,
            dict(document.get("sidecars", {})),
            dict(document.get("files", {})),
        )
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise InputError(f"{where} is damaged. Remove it, or convert again.") from None


def damaged_tensors(checkpoint: Checkpoint, receipt: Receipt) -> list[str]:
    """Those whose bytes are not the ones that were verified, or that have come or gone."""
    store = checkpoint.store.stored
    hashes = hash_tensors(store)
    return [n for n in {**store.infos, **receipt.hashes} if hashes.get(n) != receipt.hashes.get(n)]


def missing_text_files(checkpoint: Checkpoint, receipt: Receipt) -> list[str]:
    """Those of its tokenizer and chat templates that were written with it, and are gone."""
    written = (file for file in receipt.files if is_named(file, TOKENIZER_FILES))
    return [file for file in written if file not in checkpoint.source.files]


def changed_text_files(checkpoint: Checkpoint, receipt: Receipt) -> list[str]:
    documents = documents_of(checkpoint.source)
    recorded = {file: digest for file, digest in receipt.files.items() if file in documents}
    return [file for file in recorded if Hasher(documents[file]()).hexdigest() != recorded[file]]
