"""Does one job, wherever it was sent. Whatever goes wrong becomes its result."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import qconvert
from qconvert.adapters.opening import is_adapter, open_adapter
from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.reader import read_source
from qconvert.commands.adapters.convert import plan_for_adapter
from qconvert.commands.batch.job import Job
from qconvert.commands.batch.records import Record
from qconvert.commands.batch.targets import HARDWARE, request_of
from qconvert.commands.check import TOO_LARGE
from qconvert.commands.planning import plan_request
from qconvert.errors import (
    InputError,
    QConvertError,
    ResourceError,
    VerificationError,
    as_own_error,
)
from qconvert.reports import CheckReport, Failure, JobResult, PlanReport, Status, Verdict
from qconvert.storage.locating import open_source
from qconvert.support.findings import Findings
from qconvert.support.threads import Progress


def result_of(job: Job, status: Status, **known: Any) -> JobResult:
    output = str(job.output) if job.output else None
    hardware = {key: job.options[key] for key in HARDWARE if key in job.options}
    return JobResult(job.name, job.commit, job.target, output, status, **hardware, **known)


def failed(job: Job, error: Exception) -> JobResult:
    """A check that raises has learnt nothing of the model, which an audit must not confuse."""
    is_unopened = job.output is None and isinstance(error, InputError | ResourceError)
    verdict = "cannot-open" if is_unopened else None
    return result_of(job, "failed", error=_failure_of(error), verdict=verdict)


def _failure_of(error: Exception) -> Failure:
    known = as_own_error(error)
    return Failure(known.kind, str(known))


def _guarded(job: Job, work: Callable[[], JobResult]) -> JobResult:
    started = time.monotonic()
    try:
        result = work()
    except Exception as error:
        result = failed(job, error)
    return replace(result, seconds=round(time.monotonic() - started, 3))


def run_job(job: Job, state: Path, gpu: int = 0, progress: Progress | None = None) -> JobResult:
    return _guarded(job, lambda: _run(job, state, {"gpu": gpu, "progress": progress}))


def plan_job(job: Job, state: Path) -> JobResult:
    return _guarded(job, lambda: _plan(job, state))


def _look_up(job: Job, state: Path) -> tuple[Record, JobResult | None]:
    with closing(open_source(job.location)) as source:
        if job.push_to:
            from qconvert.writer.push import require_sources_pushable

            with open_adapter(job.options.get("merge"), in_full=False) as adapter:
                require_sources_pushable(source, adapter.source if adapter else None)
        record = Record(state, job, source)
    earlier, pushed = record.finished(), record.pushed
    if earlier is None:
        return record, None
    if pushed and pushed.repo != job.push_to:
        pushed = None
    return record, result_of(job, "skipped", **earlier, pushed=pushed)


def _run(job: Job, state: Path, running: dict[str, Any]) -> JobResult:
    if not state.is_dir():
        raise ResourceError(
            f"this worker does not see {state.parent}. Mount it at that path on every node."
        )
    record, result = _look_up(job, state)
    if result is None:
        result = _convert(job, job.output, record, running) if job.output else _check(job, running)
        if result.status != "failed":
            record.finish(result)
    if not (job.output and job.push_to) or result.pushed:
        return result

    from qconvert.writer.push import push

    findings = Findings()
    try:
        upload = push(job.output, job.push_to, job.public, findings, leaving_out=record.added)
    except QConvertError as error:
        return replace(result, status="failed", error=_failure_of(error))
    record.note_push(upload)
    status = "pushed" if result.status == "skipped" else result.status
    warnings = (*result.warnings, *map(str, findings))
    return replace(result, status=status, pushed=upload, warnings=warnings)


def _check(job: Job, running: dict[str, Any]) -> JobResult:
    report = qconvert.check(job.location, **job.options, **running)
    problems = [*report.findings, *(report.engine.findings if report.engine else ())]
    # An engine's fix comes last here, and is preferred: it also puts the labels right.
    fixes = [problem.fix for problem in problems if problem.fix]
    failure = Failure(VerificationError.kind, "\n".join(report.failures()))
    return result_of(
        job,
        "checked" if report.passed else "failed",
        error=None if report.passed else failure,
        warnings=tuple(f"{p.code}: {p}" for p in problems if p.severity == "warning"),
        format=report.source.format if report.source else None,
        verdict=_verdict(report),
        fix=fixes[-1] if fixes else None,
        engines={verdict.engine: verdict.verdict for verdict in report.engines},
        bytes_per_gpu=report.bytes_per_gpu,
    )


def _verdict(report: CheckReport) -> Verdict:
    if report.engine:
        return report.engine.verdict
    errors = {problem.code for problem in report.findings if problem.severity == "error"}
    if errors - MISLABELLING - {TOO_LARGE}:
        return "damaged"
    if TOO_LARGE in errors:
        return "too-large"
    return "mislabelled" if errors else "sound"


def _require_ready(job: Job, output: Path, record: Record) -> None:
    record.require_replaceable(output)
    if job.push_to:
        from qconvert.writer.push import require_pushable

        require_pushable(job.push_to, job.public)


def _convert(job: Job, output: Path, record: Record, running: dict[str, Any]) -> JobResult:
    _require_ready(job, output, record)
    done = qconvert.convert(
        job.location,
        output=output,
        force=record.before_publishing,
        low_disk=job.low_disk,
        **job.options,
        **running,
    )
    layers = done.verification.layers if done.verification else 0
    return result_of(job, "converted", **_route(done.plan), verified_layers=layers)


def _plan(job: Job, state: Path) -> JobResult:
    record, earlier = _look_up(job, state)
    if earlier:
        unpushed = job.push_to and not earlier.pushed
        return replace(earlier, status="planned", size=0) if unpushed else earlier
    with closing(open_source(job.location, low_disk=job.low_disk)) as source:
        stated, base = job.options.get("source_format"), job.options.get("base")
        if is_adapter(source) and job.output is None:
            return result_of(job, "planned")
        if is_adapter(source) and job.output:
            _require_ready(job, job.output, record)
            report = plan_for_adapter(source, request_of(job.options), base)
            return result_of(job, "planned", **_route(report))
        if job.output is None:
            files = read_source(source, stated, base).store.files
            download = 0 if job.options.get("quick") else source.download_size(files)
            return result_of(job, "planned", download=download)
        with (
            request_of(job.options).merging(job.options.get("merge"), in_full=False) as request,
            request.reading(source, stated, base) as checkpoint,
        ):
            download = checkpoint.source.download_size(checkpoint.store.files)
            _require_ready(job, job.output, record)
            report = plan_request(request, checkpoint, copy_wanted=True).report
    return result_of(job, "planned", **_route(report), download=download)


def _route(plan: PlanReport) -> dict[str, Any]:
    return {
        "route": f"{plan.source.format} -> {plan.format}",
        "format": plan.source.format,
        "exact": plan.exact,
        "fidelity": plan.fidelity,
        "size": plan.size,
        "warnings": tuple(map(str, (*plan.source.warnings, *plan.warnings))),
    }
