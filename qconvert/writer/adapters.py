"""Writes an adapter, reads it back with no plan, and requires the same updates."""

import json
from contextlib import closing
from pathlib import Path

from qconvert.adapters.converting import AdapterPlan
from qconvert.adapters.opening import read_adapter
from qconvert.errors import InputError, ResourceError, VerificationError, failing_as
from qconvert.plugin.adapter import ADAPTER_CONFIG
from qconvert.reports import PlanReport, Verification
from qconvert.storage.files import RECEIPT
from qconvert.storage.safetensors import Safetensors
from qconvert.storage.source import LocalSource
from qconvert.support.arrays import as_bytes
from qconvert.support.json_values import Json
from qconvert.support.system import sync
from qconvert.support.tensors import Mismatch
from qconvert.verifier.adapters import require_same_updates
from qconvert.writer.destination import Guard, entries_to_keep, is_single_file, require_vacant
from qconvert.writer.receipt import Hasher, receipt_document
from qconvert.writer.replacing import hash_file
from qconvert.writer.shards import OutputStore
from qconvert.writer.staging import Staging

_METHOD = "both updates on the same random inputs"


def write_adapter(plan: AdapterPlan, folder: Path, seed: int | None) -> dict[str, str]:
    """Verifies it, unless there is no seed. Gives the hashes of its tensors."""
    format, files, hashes = plan.format, plan.files, {}
    container, file = format.container or Safetensors(), format.weight_files[0]
    infos = container.in_file_order({name: each.info for name, each in files.tensors.items()})
    fields = {**container.usual_fields, **(files.header or {})}
    with closing(OutputStore({file: infos}, container, fields)) as store:
        store.open(folder)
        for name, tensor in files.tensors.items():
            data = as_bytes(tensor.read())
            store.write(name, 0, data)
            hashes[name] = Hasher(data.data).hexdigest()
        store.seal(fields)
        store.sync()
    if files.config is not None:
        _write_json(folder / ADAPTER_CONFIG, files.config)
    if seed is not None:
        _verify(plan, folder / file, seed)
    return hashes


def _verify(plan: AdapterPlan, file: Path, seed: int) -> None:
    fitted = plan.fitted
    try:
        written = read_adapter(LocalSource(file, alone=True))
        found = written.format.place(written.contents, written.files, fitted.base)
    except (InputError, Mismatch) as error:
        raise VerificationError(
            f"the {plan.format.name} adapter does not open", str(error)
        ) from None
    updates = dict(found.updates)
    if fitted.base.resolved.ties_head and fitted.embedding in found.follows_tie:
        updates.setdefault(fitted.head, updates[str(fitted.embedding)])
    require_same_updates(fitted.adapter.updates, updates, seed)


def publish_adapter(
    plan: AdapterPlan, report: PlanReport, output: Path, force: bool | Guard, seed: int | None
) -> Verification | None:
    """An adapter is small, so an interrupted run starts again."""
    format, staging = plan.format, Staging(output)
    only_file = format.weight_files[0] if is_single_file(output) else None
    if only_file and not (
        format.container and output.name.lower().endswith(format.container.suffix)
    ):
        kind = f"a folder or a {format.container.suffix} file" if format.container else "a folder"
        raise InputError(
            f"a {format.name} adapter is {kind}, and {output} is not. Choose another -o."
        )
    verification = None
    if seed is not None:
        verification = Verification(len(plan.fitted.adapter.updates), "cpu", _METHOD, seed)
    with failing_as(ResourceError, f"write {output}"), staging.locked():
        require_vacant(output, force)
        staging.resume("", keep=set())
        staging.require_space(report.size)
        staging.discard()
        hashes = write_adapter(plan, staging.folder, seed)
        if not only_file:
            files = {path.name: hash_file(path) for path in sorted(staging.folder.iterdir())}
            source = plan.stored.source
            receipt = receipt_document(source, report, verification, hashes, plan.rounded)
            _write_json(staging.folder / RECEIPT, receipt | {"files": files})
        staged = staging.folder / (only_file or "")
        staging.publish(only_file, entries_to_keep(output, staged, force))
    return verification


def _write_json(path: Path, document: Json) -> None:
    path.write_text(json.dumps(document, indent=2) + "\n")
    sync(path)
