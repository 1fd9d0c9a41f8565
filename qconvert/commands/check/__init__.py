"""`qconvert check`: is a checkpoint whole, and what will an engine do with it."""

import shlex
from contextlib import closing
from dataclasses import replace

from qconvert.checkpoint.interleaved import with_surveyed_scales
from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.checkpoint.soundness import DAMAGE, label_findings
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.commands.asking import Asker
from qconvert.commands.check.integrity import (
    NOT_IN_LABELS,
    data_findings,
)
from qconvert.commands.check.verdicts import engine_verdict, with_fixes
from qconvert.commands.devices import Device, Mode
from qconvert.commands.entry import public
from qconvert.commands.request import deployment_of
from qconvert.commands.suggesting import as_argument, converts, output_option
from qconvert.engines.catalog import Engine, engine_names, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.sharding import Deployment
from qconvert.errors import DamagedError, InputError
from qconvert.plugin.registry import registry
from qconvert.reports import CheckReport, EngineVerdict, Problem
from qconvert.storage.hub.ids import as_hub_id
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Finding
from qconvert.support.threads import Progress
from qconvert.writer.receipt import damaged_tensors, read_receipt


@public
def check(
    source: Location,
    *,
    engine: str | None = None,
    tp: int = 1,
    compute_capability: float | None = None,
    source_format: str | None = None,
    quick: bool = False,
    strict: bool = False,
    verify: Mode = "auto",
    kernels: str | None = None,
    gpu: int = 0,
    seed: int = 0,
    progress: Progress | None = None,
    ask: Location | None = None,
    workers: int | None = None,
) -> CheckReport:
    """Says whether a checkpoint is whole and consistent, and what an engine will do with it.

    A failed check is a report whose `passed` is false; only unreadable input raises.
    """
    chosen = get_engine(engine) if engine else None
    deployment = deployment_of(tp, compute_capability)
    asker = None
    if ask is not None:
        asker = Asker.of(engine, ask, deployment)
        chosen = asker.engine
        # Asking is for deciding whether a repo is worth its download.
        quick = quick or (isinstance(source, str) and bool(as_hub_id(source)) and not kernels)
    if quick and kernels:
        raise InputError("--quick reads no codes, so it cannot run --kernels. Leave one out.")
    device = Device("off" if quick else verify, gpu, kernels)
    with closing(open_source(source, in_full=not quick)) as opened:
        blank = CheckReport(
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
        )
        try:
            checkpoint = read_checkpoint(opened, source_format)
            device.start()
            if not quick:
                checkpoint = with_surveyed_scales(checkpoint)
        except DamagedError as error:
            return replace(blank, findings=(Problem(error.code, str(error), (), "error"),))

        report = replace(blank, source=summarise_checkpoint(checkpoint))
        findings = list(label_findings(checkpoint))
        if not quick:
            report, more = _read_everything(report, checkpoint, chosen, device, seed, progress)
            findings += more
        stated = ["--from", source_format] if source_format else []
        command = ["qconvert", as_argument(opened.name), *stated]
        fix = _rewriting_fix(findings, checkpoint, command)
        problems = tuple(_problem(finding, fix, chosen is None) for finding in findings)
        if asker:  # Its version may be one that the rules alone know nothing of.
            command += ["--ask", asker.installed.python]
        report = _with_verdicts(
            replace(report, findings=problems), checkpoint, chosen, deployment, command
        )
        if asker and report.engine:
            damaged = any(finding.code in DAMAGE for finding in findings)
            report = replace(report, engine=asker.overrule(report.engine, checkpoint, damaged))
    return replace(report, passed=not report.failures())


def _read_everything(
    report: CheckReport,
    checkpoint: Checkpoint,
    engine: Engine | None,
    device: Device,
    seed: int,
    progress: Progress | None,
) -> tuple[CheckReport, list[Finding]]:
    verifier, runtime = device.verifier(seed), None
    if engine and engine.runtime_layout and checkpoint.format.name in engine.reads:
        runtime = registry().get(engine.runtime_layout, in_memory=True).layout
    with checkpoint.source.streaming(checkpoint.store.files):
        findings = [*data_findings(checkpoint, verifier, runtime, progress), *device.warnings]
        receipt = read_receipt(checkpoint.source, checkpoint.store.metadata)
        if receipt and (changed := damaged_tensors(checkpoint, receipt)):
            message = "these are not the bytes that the receipt records"
            findings.append(Finding("changed-bytes", message, tuple(changed)))
    verification = verifier.report() if verifier else None
    hashes = len(receipt.hashes) if receipt else 0
    return replace(report, verification=verification, hashes_checked=hashes), findings


def _rewriting_fix(
    findings: list[Finding], checkpoint: Checkpoint, command: list[str]
) -> str | None:
    """Writing a model again rebuilds its labels. Of a damaged one, that would hide the damage."""
    codes, format = {finding.code for finding in findings}, checkpoint.format
    if codes & DAMAGE or codes <= NOT_IN_LABELS:
        return None
    if not converts(checkpoint, format.name):
        return None
    return shlex.join([*command, "--to", format.name, *output_option(checkpoint.source, format)])


def _problem(finding: Finding, fix: str | None, labels_count: bool) -> Problem:
    """With an engine, its own rules say whether a wrong label matters."""
    is_error = finding.code in DAMAGE or (labels_count and finding.code in MISLABELLING)
    fix = None if finding.code in NOT_IN_LABELS else fix
    return Problem(
        finding.code, finding.message, finding.layers, "error" if is_error else "warning", fix
    )


def _with_verdicts(
    report: CheckReport,
    checkpoint: Checkpoint,
    engine: Engine | None,
    deployment: Deployment,
    command: list[str],
) -> CheckReport:
    subject = Subject.as_stored(checkpoint)
    damaged = any(problem.code in DAMAGE for problem in report.findings)

    def verdict_of(engine: Engine) -> EngineVerdict:
        verdict = engine_verdict(subject, engine, deployment)
        if not damaged or verdict.verdict != "loads":
            return verdict
        if any(problem.code == "wrong-size" for problem in report.findings):
            problem = Problem("wrong-size", "the tensors do not fit what it builds", (), "error")
            verdict = replace(verdict, verdict="refuses")
        else:
            problem = Problem("damaged-weights", "it loads weights that are damaged", (), "error")
            verdict = replace(verdict, verdict="misreads")
        return replace(verdict, findings=(problem, *verdict.findings), tp_sizes=())

    if engine is None:
        return replace(report, engines=tuple(verdict_of(get_engine(n)) for n in engine_names()))
    newest = engine.version == engine.versions[-1]
    command = [*command, "--for", engine.name if newest else str(engine)]
    if deployment.tp != 1:
        command += ["--tp", str(deployment.tp)]
    if deployment.compute_capability != Deployment().compute_capability:
        command += ["--compute-capability", str(deployment.compute_capability)]
    verdict = verdict_of(engine)
    # `--for` takes a wrapper's names off, and mends no other damage.
    if not any(p.code in DAMAGE - {"wrapper-prefix"} for p in report.findings):
        verdict = with_fixes(verdict, subject, engine, deployment, command)
    return replace(report, engine=verdict)
