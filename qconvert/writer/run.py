"""Takes a plan from an empty place to a published output."""

import json
import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import xxhash

from qconvert.checkpoint.configs import config_files, main_config
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, NoRouteError, ResourceError, VerificationError, failing_as
from qconvert.planner.plan import Plan
from qconvert.plugin.container import Fields
from qconvert.reports import Fidelity, Merge, PlanReport, Quality, Verification
from qconvert.storage.safetensors import EMBEDDED_CONFIG, Safetensors
from qconvert.support.arrays import as_bytes, dtype_name
from qconvert.support.findings import Finding, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo
from qconvert.support.text import figure, percent
from qconvert.support.threads import Progress, run_bounded, worker_count
from qconvert.verifier.layers import Verifier
from qconvert.verifier.merges import require_kept
from qconvert.verifier.parallel import run_on_all_cores
from qconvert.verifier.quality import Trial
from qconvert.verifier.tally import Check
from qconvert.verifier.weight_errors import SMALL_ROUNDING
from qconvert.writer.adapters import write_adapter
from qconvert.writer.beside import (
    require_places_free,
    sidecar_names,
    write_and_read_back,
    write_sidecars,
)
from qconvert.writer.destination import (
    Guard,
    entries_to_keep,
    is_single_file,
    require_fitting_name,
    require_vacant,
)
from qconvert.writer.documents import carried_files, carry_files, write_documents
from qconvert.writer.receipt import EMBEDDED_RECEIPT, hash_tensor, receipt_document
from qconvert.writer.reopening import reopened
from qconvert.writer.replacing import has_other_safetensors
from qconvert.writer.shards import OutputStore, split_into_shards, weights_stem
from qconvert.writer.staging import Staging
from qconvert.writer.units import Unit, plan_units
from qconvert.writer.views import ViewedOutput, stored_modules
from qconvert.writer.worker import UnitResult, Worker

_DEFAULT_SHARD_BYTES = 50_000_000_000  # As in transformers.
_WIDEST_ERROR = 1.23456e-100  # As text, to keep room in a header.
_LONG_UNIT = 256 << 20  # Such as lm_head. These go first, or one core would finish alone.
_SPARE_HEADER = 4096  # For the receipt's account of verification, which is known only afterwards.


@dataclass(frozen=True)
class WriteOptions:
    verifier: Verifier | None
    force: bool | Guard = False
    max_shard_size: int | None = None
    allow_lossy: bool = False
    max_error: float | None = None
    progress: Progress | None = None
    approve: Callable[[Checkpoint], None] | None = None  # Raises to hold the staged output back.
    trial: Trial | None = None
    original: Checkpoint | None = None  # The source as it was read, for the trial.
    max_kl: float | None = None
    documents: Mapping[str, bytes] = field(default_factory=dict)  # More files for the engine.


class Result(NamedTuple):
    verification: Verification | None
    weight_errors: dict[str, float]
    resumed_layers: int
    quality: Quality | None
    warnings: tuple[Finding, ...]
    kept: Collection[str]  # What was in the output's folder before, and is no part of the model.
    fidelity: Fidelity
    merge: Merge | None


def run_plan(plan: Plan, report: PlanReport, output: Path, options: WriteOptions) -> Result:
    require_fitting_name(output, plan.format)
    staging = Staging(output)
    with failing_as(ResourceError, f"write {output}"), staging.locked():
        try:
            require_vacant(output, options.force)
        except InputError:
            if not any(staging.folder.glob("*")):  # A run was killed just after it published.
                staging.discard()
            raise
        return _Run(plan, report, output, options, staging).finish()


class _Run:
    def __init__(
        self, plan: Plan, report: PlanReport, output: Path, options: WriteOptions, staging: Staging
    ) -> None:
        self.plan, self.report, self.output = plan, report, output
        self.options, self.staging = options, staging
        self.source = plan.checkpoint.source
        self.single_file = is_single_file(output)
        self.units = plan_units(plan)
        self.done = UnitResult()
        self.resumed_layers = 0
        self.quality: Quality | None = None
        self.merge: Merge | None = None
        self.sidecars: dict[str, str] = {}  # Their hashes.
        self.findings = Findings()

        logical = (module for unit in self.units for module in unit.modules)
        modules = list(stored_modules(logical, plan.written.views))
        self.container = plan.format.container or Safetensors()
        for name, array in plan.written.constants.items():
            modules.insert(0, {name: TensorInfo(dtype_name(array), array.shape)})
        stem = weights_stem(plan.model)
        self.shards = split_into_shards(modules, self._shard_limit(), stem, self.container)
        # Such files are passed on without the folder around them.
        self.embeds_receipt = self.single_file or plan.format.container is not None
        widest, spare = {}, 0
        if self.embeds_receipt:
            hashes = {name: "0" * 16 for module in modules for name in module}
            inexact = () if plan.exact else (*plan.routes, *plan.model.dense_linears)
            widest = self._receipt(UnitResult(hashes, dict.fromkeys(inexact, _WIDEST_ERROR)))
            spare = _SPARE_HEADER
        self.store = OutputStore(self.shards, self.container, self._fields(widest), spare)
        self.viewed = ViewedOutput(self.store, plan.written.views)

    def _shard_limit(self) -> float:
        if self.single_file or self.plan.format.limits.single_file:
            return math.inf
        if self.plan.format.container:  # Not every engine takes such a model in several files.
            return self.options.max_shard_size or math.inf
        sizes = [self.source.files[file] for file in self.plan.checkpoint.store.files]
        return self.options.max_shard_size or (
            max(sizes) if len(sizes) > 1 else _DEFAULT_SHARD_BYTES
        )

    def _receipt(self, outcome: UnitResult) -> Json:
        plan, verification = self.plan, self._verification()
        rounded = (name for name, route in plan.routes.items() if route.fidelity == "rounded-once")
        receipt = receipt_document(
            self.source,
            self.report,
            verification,
            outcome.hashes,
            rounded,
            plan.steps,
            outcome.errors,
        )
        optional = {
            "quality": self.quality and asdict(self.quality),
            "merge": self.merge and asdict(self.merge),
            "sidecars": self.sidecars,
        }
        return receipt | {key: value for key, value in optional.items() if value}

    def _verification(self) -> Verification | None:
        verifier = self.options.verifier
        return verifier.report() if verifier else None

    def _fields(self, receipt: Json) -> Fields:
        plan, fields = self.plan, {**self.container.usual_fields, **self.plan.written.header}
        if self.single_file and not plan.format.container:
            config = config_files(plan.format, plan.model)[main_config(plan.model)]
            fields[EMBEDDED_CONFIG] = json.dumps(config)
        if self.embeds_receipt:
            fields[EMBEDDED_RECEIPT] = json.dumps(receipt)
        return fields

    def _fingerprint(self) -> str:
        verifier, checkpoint = self.options.verifier, self.plan.checkpoint
        engine = verifier and verifier.engine_kernels
        job = (
            version("qconvert"),
            self.source.fingerprint(),
            (checkpoint.format.name, checkpoint.reading.name),
            self.plan.steps,
            self.report.format,
            self.report.routes,
            (verifier and verifier.seed, engine and engine.name),
            self.store.file_sizes,
        )
        return xxhash.xxh3_128_hexdigest(ascii(job).encode())

    def finish(self) -> Result:
        fingerprint, staging = self._fingerprint(), self.staging
        entries = staging.resume(fingerprint, keep=set(self.shards))
        carried = [] if self.single_file else carried_files(self.plan)
        staging.require_space(
            sum(self.store.file_sizes.values()) + sum(self.source.files[f] for f in carried)
        )
        with closing(self.store):
            self.store.open(staging.folder)
            for name, array in self.plan.written.constants.items():
                self.store.write(name, 0, as_bytes(array))
            beside = self._write_beside()  # Now, since a source may be let go as it is read.
            self._work(self._unfinished(entries))
            self.merge = require_kept(self.plan.checkpoint, self.done.update_sums)
            if not self.single_file:
                carry_files(self.plan, staging.folder)
            if self.plan.adapter:
                verifier = self.options.verifier
                write_adapter(
                    self.plan.adapter, staging.folder, verifier.seed if verifier else None
                )
            if self._fingerprint() != fingerprint:
                staging.discard()
                raise InputError(f"{self.source.name} changed while it was read. Run this again.")
            self.done.hashes = self.viewed.stored_hashes(self.done.hashes)
            receipt = self._seal()
            only_file = next(iter(self.shards)) if self.single_file else None
            staged = staging.folder / (only_file or "")
            self._examine(staged)
        kept = entries_to_keep(self.output, staged, self.options.force)
        self._require_places_free(beside)
        staging.publish(only_file, kept, beside)
        return Result(
            verification=receipt["verification"] and Verification(**receipt["verification"]),
            weight_errors=receipt["weight_errors"],
            resumed_layers=self.resumed_layers,
            quality=self.quality,
            warnings=tuple(self.findings),
            kept=kept,
            fidelity=self.report.fidelity,
            merge=self.merge,
        )

    def _write_beside(self) -> list[Path]:
        """Gives the staged files that go beside an output of one file."""
        folder, documents = self.staging.folder, self.options.documents
        self.sidecars = write_sidecars(self.plan, self.output, folder)
        for name, content in documents.items():
            write_and_read_back(folder / name, [content])
        names = (*sidecar_names(self.plan, self.output), *documents) if self.single_file else ()
        beside = [folder / name for name in names]
        self._require_places_free(beside)
        return beside

    def _require_places_free(self, beside: list[Path]) -> None:
        if self.options.force is not True:
            require_places_free(beside, self.output)

    def _seal(self) -> Json:
        """Writes the headers and the documents, with a receipt for what is known by now."""
        receipt = self._receipt(self.done)
        self.store.seal(self._fields(receipt))
        if not self.single_file:
            needs_index = has_other_safetensors(self.output)
            write_documents(self.plan, self.shards, receipt, self.staging.folder, needs_index)
        return receipt

    def _examine(self, staged: Path) -> None:
        """Opens the output once, for all that must pass before it is published."""
        with ThreadPoolExecutor(1) as pool:  # Reopening costs nothing while the disk is busy.
            syncing = pool.submit(self.store.sync)
            with reopened(staged, self.plan, self.store) as output:
                syncing.result()
                if self.options.approve:
                    self.options.approve(output)
                if self.options.trial:
                    self.quality = self._run_text(self.options.trial, output)
        if self.quality:
            self._seal()
            self.store.sync()

    def _run_text(self, trial: Trial, output: Checkpoint) -> Quality:
        source = self.options.original or self.plan.checkpoint
        quality = trial.compare(source, output, self.findings, self.options.progress)
        limit = self.options.max_kl
        if limit is not None and (quality.kl is None or quality.kl > limit):
            kl = figure(quality.kl)
            raise VerificationError(
                f"the KL divergence on {trial.file} is {kl}, over the {limit:g} of --max-kl, "
                "so nothing was published"
            )
        return quality

    def _is_intact(self, hashes: dict[str, str]) -> bool:
        return all(hash_tensor(self.viewed, name) == digest for name, digest in hashes.items())

    def _unfinished(self, entries: list[Json]) -> list[int]:
        """A journalled unit counts only if its bytes are still the ones that were verified."""
        finished = set()
        for entry, is_intact in run_bounded(
            lambda entry: self._is_intact(entry["hashes"]), entries, worker_count()
        ):
            if is_intact and entry["unit"] not in finished:
                finished.add(entry["unit"])
                self._accept(
                    UnitResult(entry["hashes"], entry["errors"], update_sums=entry["update_sums"])
                )
                self.resumed_layers += len(self.units[entry["unit"]].layers)
                if self.options.verifier:
                    for layer, checks in entry["checks"].items():
                        self.options.verifier.tally.add(layer, *map(Check._make, checks))
        return [index for index in range(len(self.units)) if index not in finished]

    def _work(self, pending: list[int]) -> None:
        options, units = self.options, self.units
        worker = Worker(self.plan, self.viewed, options.verifier)
        if self.source.folder:  # A download is read in its order, so that it can be let go.
            pending = sorted(pending, key=lambda index: units[index].size < _LONG_UNIT)
        readers = Counter(file for index in pending for file in sorted(units[index].files))
        total = sum(unit.size for unit in units)
        written = total - sum(units[index].size for index in pending)

        outcomes = run_on_all_cores(
            lambda index: worker.write(units[index]),
            pending,
            lambda index: units[index].memory,
            self.plan.checkpoint,
            options.verifier,
            cancel=worker.cancel,
            may_fork=not self.viewed.needs_locks,
        )
        with self.source.streaming(list(readers), worker.cancel), closing(outcomes):
            for index, outcome in outcomes:
                self._accept(outcome)
                self.staging.record({"unit": index, **vars(outcome)})
                self._release(units[index], readers)
                written += units[index].size
                if options.progress:
                    options.progress(written, total)

    def _release(self, unit: Unit, readers: Counter[str]) -> None:
        for file in unit.files:
            readers[file] -= 1
            if not readers[file]:
                self.source.finished_with(file)

    def _accept(self, outcome: UnitResult) -> None:
        limit = self.options.max_error
        for name, error in outcome.errors.items():
            if not math.isfinite(error):
                raise VerificationError(f"{name}: its new weights overflow their dtype")
            if limit is not None and error > limit:
                raise VerificationError(
                    f"{name}: its weight error is {percent(error)}, "
                    f"over the {percent(limit)} of --max-error"
                )
            route = self.plan.routes.get(name)
            if error > SMALL_ROUNDING and (route or self.plan).fidelity != "lossy":
                self._accept_large_rounding(name, error)
        self.done.hashes |= outcome.hashes
        self.done.errors |= outcome.errors
        self.done.update_sums |= outcome.update_sums

    def _accept_large_rounding(self, name: str, error: float) -> None:
        if not self.options.allow_lossy:
            raise NoRouteError(
                f"{name}: rounding changes its weights by {percent(error)}, and over "
                f"{SMALL_ROUNDING:.0%} a rounding is lossy. Nothing was published.",
                "Choose a wider --dtype or another format, or add --allow-lossy.",
            )
        message = f"rounding changed these by more than {SMALL_ROUNDING:.0%}"
        self.findings.add("large-rounding", message, name)
        self.report = replace(self.report, fidelity="lossy")
