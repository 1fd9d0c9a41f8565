"""`qconvert check`: is a checkpoint whole, and what will an engine do with it."""

import shlex
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from qconvert.adapters.opening import is_adapter
from qconvert.checkpoint.interleaved import with_surveyed_scales
from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint, read_source
from qconvert.checkpoint.soundness import DAMAGE, label_findings
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.checkpoint.text_soundness import BAD_TEXT, text_findings
from qconvert.commands.adapters.check import check_adapter
from qconvert.commands.adapters.options import refuse_options
from qconvert.commands.check.blanks import blank_stretches
from qconvert.commands.check.fluency import NO_LANGUAGE, run_text
from qconvert.commands.check.integrity import data_findings
from qconvert.commands.check.receipts import receipt_findings
from qconvert.commands.check.verdicts import Candidate, Judging, candidates_of
from qconvert.commands.devices import Device, Mode
from qconvert.commands.entry import public
from qconvert.commands.suggesting import as_argument, converts, output_option
from qconvert.engines.facts import Subject
from qconvert.engines.gpus import deployment_of
from qconvert.errors import DamagedError, InputError
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.reports import CheckReport, Problem
from qconvert.storage.hub.ids import as_hub_id
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Finding, Findings
from qconvert.support.threads import Progress
from qconvert.verifier.quality import Trial
from qconvert.writer.receipt import read_receipt

TOO_LARGE = "does-not-fit"
_ERRORS = DAMAGE | BAD_TEXT | {NO_LANGUAGE, TOO_LARGE}
# What a copy with new labels would keep, or would only hide.
_NOT_IN_LABELS = _ERRORS | {
    *("constant-weights", "zero-scales", "faint-layer", "uneven-blocks", "doubtful-size"),
    *("no-embedding", "doubtful-from", "gpu-unusable", "weights-only", "unused-tensors"),
    "changed-files",
}


@public
def check(
    source: Location,
    *,
    engine: str | Sequence[str] | None = None,
    tp: int = 1,
    compute_capability: float | None = None,
    gpu_model: str | None = None,
    source_format: str | None = None,
    quick: bool = False,
    strict: bool = False,
    allow_unknown: bool = False,
    text: Location | None = None,
    verify: Mode = "auto",
    kernels: str | None = None,
    gpu: int = 0,
    seed: int = 0,
    progress: Progress | None = None,
    ask: Location | None = None,
    workers: int | None = None,
    base: Location | None = None,
) -> CheckReport:
    """Says whether a checkpoint is whole and consistent, and what each engine will do with it.

    A failed check is a report whose `passed` is false; only unreadable input raises.
    """
    deployment = deployment_of(tp, compute_capability, gpu_model)
    candidates = candidates_of(engine, ask, deployment)
    if ask is not None and isinstance(source, str) and not (kernels or text):
        # Asking is for deciding whether a repo is worth its download.
        quick = quick or bool(as_hub_id(source))
    if quick and (kernels or text is not None):
        option = "--kernels" if kernels else "--text"
        raise InputError(f"--quick reads no codes, so it cannot run {option}. Leave one out.")
    device = Device("off" if quick else verify, gpu, kernels)
    trial = None if text is None else Trial.on(text, "auto" if verify == "off" else verify, gpu)
    with closing(open_source(source, in_full=not quick)) as opened:
        report = CheckReport(
            name=opened.name,
            passed=False,
            source=None,
            findings=(),
            engine=None,
            engines=(),
            tp=deployment.tp,
            compute_capability=deployment.compute_capability,
            strict=strict,
            verification=None,
            hashes_checked=0,
            gpu_model=deployment.gpu_model,
        )
        if is_adapter(opened):
            for_models = {
                "--ask": ask,
                "--kernels": kernels,
                "--text": text,
                "--from": source_format,
            }
            refuse_options(for_models | {"--tp": tp != 1, "--gpu-model": gpu_model})
            engines = [candidate.engine for candidate in candidates]
            return check_adapter(report, opened, base, engines, quick, allow_unknown)
        try:
            if base is None:
                checkpoint = read_checkpoint(opened, source_format)
            else:
                checkpoint = read_source(opened, source_format, base)
            device.start()
            if not quick:
                checkpoint = with_surveyed_scales(checkpoint)
        except DamagedError as error:
            return replace(report, findings=(Problem(error.code, str(error), (), "error"),))

        subject, findings = Subject.as_stored(checkpoint), Findings()
        findings.extend([*label_findings(checkpoint), *text_findings(checkpoint)])
        if overflow := subject.overflow(deployment):
            findings.add(TOO_LARGE, overflow)
        if not quick:
            with opened.streaming(checkpoint.store.files):
                runtime = _runtime_layout(checkpoint, candidates)
                report = _read_all(report, checkpoint, runtime, device, seed, findings, progress)
                if trial and not _codes(findings) & (DAMAGE | BAD_TEXT):
                    report = replace(report, text=run_text(trial, checkpoint, findings, progress))

        stated = ["--from", source_format] if source_format else []
        command = ["qconvert", as_argument(opened.name), *stated]
        fix = _rewriting_fix(_codes(findings), checkpoint, command)
        report = replace(
            report,
            source=summarise_checkpoint(checkpoint),
            findings=tuple(_problem(finding, fix, not candidates) for finding in findings),
            bytes_per_gpu=subject.footprint.on_each(deployment.tp),
        )
        judging = Judging(subject, deployment, _codes(findings), command, allow_unknown)
        report = judging.added_to(report, candidates)
    return replace(report, passed=not report.failures())


def _codes(findings: Findings) -> set[str]:
    return {finding.code for finding in findings}


def _runtime_layout(checkpoint: Checkpoint, candidates: Sequence[Candidate]) -> Layout | None:
    for engine, _ in candidates:
        if engine.runtime_layout and checkpoint.format.name in engine.reads:
            return registry().get(engine.runtime_layout, in_memory=True).layout
    return None


def _read_all(
    report: CheckReport,
    checkpoint: Checkpoint,
    runtime: Layout | None,
    device: Device,
    seed: int,
    findings: Findings,
    progress: Progress | None,
) -> CheckReport:
    verifier = device.verifier(seed)
    in_tensors = list(data_findings(checkpoint, verifier, runtime, progress))
    findings.extend([*blank_stretches(checkpoint), *in_tensors, *device.warnings])
    receipt = read_receipt(checkpoint.source, checkpoint.store.metadata)
    findings.extend(receipt_findings(checkpoint, receipt) if receipt else ())
    verification = verifier.report() if verifier else None
    hashes = len(receipt.hashes) if receipt else 0
    return replace(report, verification=verification, hashes_checked=hashes)


def _rewriting_fix(codes: set[str], checkpoint: Checkpoint, command: list[str]) -> str | None:
    """Writing a model again rebuilds its labels. Of a damaged one, that would hide the damage."""
    format = checkpoint.format
    if codes & DAMAGE or codes <= _NOT_IN_LABELS or not converts(checkpoint, format.name):
        return None
    words = [*command, "--to", format.name, *(["--draft", "strip"] * ("missing-draft" in codes))]
    return shlex.join([*words, *output_option(checkpoint.source, format)])


def _problem(finding: Finding, fix: str | None, labels_count: bool) -> Problem:
    """With an engine, its own rules say whether a wrong label matters."""
    is_error = finding.code in _ERRORS or (labels_count and finding.code in MISLABELLING)
    fix = None if finding.code in _NOT_IN_LABELS else fix
    return Problem(
        finding.code, finding.message, finding.layers, "error" if is_error else "warning", fix
    )
