"""Does one job, wherever it was sent. Whatever goes wrong becomes its result."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import qconvert
from qconvert.checkpoint.reader import read_checkpoint
from qconvert.commands.batch.job import Job
from qconvert.commands.batch.records import Record
from qconvert.commands.batch.targets import request_of
from qconvert.errors import InputError, QConvertError, ResourceError, VerificationError
from qconvert.reports import Failure, JobResult, PlanReport, Status, Upload
from qconvert.storage.locating import open_source
from qconvert.support.threads import Progress
from qconvert.writer.destination import require_vacant


def result_of(job: Job, status: Status, **known: Any) -> JobResult:
    output = str(job.output) if job.output else None
    return JobResult(job.name, job.commit, job.target, output, status, **known)


def failure_of(error: Exception) -> Failure:
    if isinstance(error, QConvertError):
        return Failure(error.kind, str(error))
    if isinstance(error, OSError | MemoryError):
        return Failure(ResourceError.kind, str(error) or "out of memory")
    return Failure(QConvertError.kind, f"internal error, {error!r}. Please report it.")


def _guarded(job: Job, work: Callable[[], JobResult]) -> JobResult:
    started = time.monotonic()
    try:
        result = work()
    except Exception as error:
        result = result_of(job, "failed", error=failure_of(error))
    return replace(result, seconds=round(time.monotonic() - started, 3))


def run_job(job: Job, state: Path, gpu: int = 0, progress: Progress | None = None) -> JobResult:
    return _guarded(job, lambda: _run(job, state, {"gpu": gpu, "progress": progress}))


def plan_job(job: Job, state: Path) -> JobResult:
    return _guarded(job, lambda: _plan(job, state))


def _look_up(job: Job, state: Path) -> tuple[Record, JobResult | None]:
    with closing(open_source(job.location)) as source:
        record = Record(state, job, source.fingerprint())
    earlier = record.finished()
    if earlier is None:
        return record, None
    pushed = Upload(**record.pushed) if record.pushed else None
    there = pushed if pushed and pushed.repo == job.push_to else None
    return record, result_of(job, "skipped", **earlier, pushed=there)


def _run(job: Job, state: Path, running: dict[str, Any]) -> JobResult:
    if not state.is_dir():
        raise ResourceError(
            f"this worker does not see {state.parent}. Mount it at that path on every node."
        )
    record, result = _look_up(job, state)
    if result is None:
        result = _convert(job, job.output, record, running) if job.output else _check(job, running)
        record.finish(result)
    if not (job.output and job.push_to) or result.pushed:
        return result

    from qconvert.writer.push import push

    try:
        upload = push(job.output, job.push_to, job.public)
    except QConvertError as error:
        return replace(result, status="failed", error=failure_of(error))
    record.note_push(asdict(upload))
    status = "pushed" if result.status == "skipped" else result.status
    return replace(result, status=status, pushed=upload)


def _check(job: Job, running: dict[str, Any]) -> JobResult:
    report = qconvert.check(job.location, **job.options, **running)
    if not report.passed:
        raise VerificationError(*report.failures())
    return result_of(job, "checked")


def _require_ready(job: Job, output: Path, record: Record) -> None:
    require_vacant(output, force=True)
    if not (job.force or record.exists):
        try:
            require_vacant(output, force=False)
        except InputError:
            raise InputError(
                f"{output} exists, and no batch wrote it. Remove it, or set `force: true`."
            ) from None
    if job.push_to:
        from qconvert.writer.push import require_pushable

        require_pushable(job.push_to, job.public)


def _convert(job: Job, output: Path, record: Record, running: dict[str, Any]) -> JobResult:
    _require_ready(job, output, record)
    record.claim()
    try:
        done = qconvert.convert(
            job.location, output=output, force=True, low_disk=job.low_disk, **job.options, **running
        )
    finally:
        record.release()
    layers = done.verification.layers if done.verification else 0
    return result_of(job, "converted", **_route(done.plan), verified_layers=layers)


def _plan(job: Job, state: Path) -> JobResult:
    record, earlier = _look_up(job, state)
    if earlier:
        unpushed = job.push_to and not earlier.pushed
        return replace(earlier, status="planned", size=0) if unpushed else earlier
    with closing(open_source(job.location, low_disk=job.low_disk)) as source:
        checkpoint = read_checkpoint(source, job.options.get("source_format"))
        download = 0 if job.options.get("quick") else source.download_size(checkpoint.store.files)
        if job.output is None:
            return result_of(job, "planned", download=download)
        _require_ready(job, job.output, record)
        report = request_of(job.options).plan(checkpoint, copy_wanted=True)[1]
    return result_of(job, "planned", **_route(report), download=download)


def _route(plan: PlanReport) -> dict[str, Any]:
    return {
        "route": f"{plan.source.format} -> {plan.format}",
        "exact": plan.exact,
        "size": plan.size,
        "warnings": tuple(map(str, (*plan.source.warnings, *plan.warnings))),
    }
