"""The receipt that each output carries: where it came from, what was proven, and its hashes."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version

import xxhash

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError
from qconvert.planner.plan import Plan
from qconvert.planner.restructuring import Step
from qconvert.planner.steps import as_recorded, from_record
from qconvert.plugin.container import MOST_HEADER_BYTES
from qconvert.reports import PlanReport, Quality, Verification
from qconvert.storage.files import RECEIPT
from qconvert.storage.hub.ids import repo_of
from qconvert.storage.json_files import parse_json, read_json
from qconvert.storage.source import Source
from qconvert.storage.store import Store
from qconvert.support.json_values import Json
from qconvert.support.threads import run_bounded, worker_count

VERSION = 1
EMBEDDED_RECEIPT = "qconvert.receipt"  # In a single file's metadata.
Hasher = xxhash.xxh3_64


def hash_tensor(store: Store, name: str) -> str:
    hasher = Hasher()
    for _, chunk in store.chunks(name):
        hasher.update(chunk.data)
    return hasher.hexdigest()


def receipt_document(
    plan: Plan,
    report: PlanReport,
    verification: Verification | None,
    weight_errors: Mapping[str, float],
    hashes: Mapping[str, str],
    quality: Quality | None,
) -> Json:
    """It names no local path and no time, so that it is fit to publish and to compare."""
    source = plan.checkpoint.source
    return {
        "version": VERSION,
        "qconvert": version("qconvert"),
        "source": {
            "name": source.stem if source.folder else repo_of(source.name),
            "commit": source.commit,
            "format": report.source.format,
            "size": report.source.size,
        },
        "format": report.format,
        "size": report.size,
        "exact": report.exact,
        "fidelity": report.fidelity,
        "routes": [asdict(route) for route in report.routes],
        "structure": as_recorded(plan.steps),
        "verification": verification and asdict(verification),
        "weight_errors": dict(weight_errors),
        "rounded_once": sorted(
            name for name, route in plan.routes.items() if route.fidelity == "rounded-once"
        ),
        **({"quality": asdict(quality)} if quality else {}),
        "hashes": {"algorithm": "xxh3-64", "tensors": dict(sorted(hashes.items()))},
    }


@dataclass(frozen=True)
class Receipt:
    document: Json
    format: str
    steps: tuple[Step, ...]
    lossy: dict[str, float]  # The errors of the layers that were more than rounded once.
    hashes: dict[str, str]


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
        )
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        raise InputError(f"{where} is damaged. Remove it, or convert again.") from None


def worst_first(errors: Mapping[str, float]) -> dict[str, float]:
    ordered = sorted(errors.items(), key=lambda item: (-item[1], item[0]))
    return {name: float(f"{error:.6g}") for name, error in ordered}


def damaged_tensors(checkpoint: Checkpoint, receipt: Receipt) -> list[str]:
    """Those whose bytes are not the ones that were verified, or that have come or gone."""
    store = checkpoint.store.stored
    hashes = dict(run_bounded(partial(hash_tensor, store), store.infos, worker_count()))
    return [n for n in {**store.infos, **receipt.hashes} if hashes.get(n) != receipt.hashes.get(n)]
