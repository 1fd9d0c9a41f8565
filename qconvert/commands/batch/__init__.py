"""`qconvert batch`: the jobs of a manifest, on this machine or on Ray."""

import json
import os
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from qconvert.commands.batch.cluster import LOCAL, require_ray, run_on_ray
from qconvert.commands.batch.collisions import require_reports_apart
from qconvert.commands.batch.job import Job
from qconvert.commands.batch.local import Results, default_jobs, run_locally
from qconvert.commands.batch.manifest import Manifest, load_manifest
from qconvert.commands.batch.report import VERSION, as_markdown
from qconvert.commands.batch.work import failed, plan_job
from qconvert.commands.entry import public
from qconvert.commands.junit import batch_junit_xml
from qconvert.errors import InputError, ResourceError, failing_as
from qconvert.reports import BatchReport, JobResult
from qconvert.storage.hub.ids import HubId, repo_of
from qconvert.support.system import replace_text
from qconvert.support.threads import Progress, run_bounded

_PINNED_AT_ONCE = 8


@public
def batch(
    manifest: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    ray: str | bool | None = None,
    dry_run: bool = False,
    junit: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> BatchReport:
    """Runs a manifest's jobs, `jobs` at a time. One that fails is reported, and stops no other.

    `ray` is a cluster's address, or True for an instance on this machine. `progress` is called
    with the jobs done and in all.
    """
    started = time.monotonic()
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be 1 or more, not {jobs}.")
    loaded = load_manifest(Path(manifest))
    if ray:
        require_ray()
    json_file, markdown_file = loaded.report_file(".json"), loaded.report_file(".md")
    junit_file = loaded.report_file(".xml") if junit is None else Path(junit).absolute()
    if junit_file.suffix.lower() != ".xml":  # So that it cannot replace a file of any model.
        raise InputError(f"--junit {junit} must end in .xml.")
    require_reports_apart(loaded.jobs, loaded.file, (json_file, markdown_file, junit_file))
    if not dry_run:
        with failing_as(ResourceError, f"write to {loaded.output_folder}"):
            loaded.state_folder.mkdir(parents=True, exist_ok=True)
            # A killed batch must not leave an earlier run's report to speak for it.
            for file in (json_file, markdown_file, junit_file):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.unlink(missing_ok=True)

    runnable, results = _pin(loaded.jobs)
    with closing(_start(loaded, runnable, jobs, ray, dry_run)) as finishing:
        for number, result in finishing:
            results[number] = result
            if progress:
                progress(len(results), len(loaded.jobs))

    ordered = tuple(result for _, result in sorted(results.items()))
    output_size, download_size = _disk_needed(ordered)
    report = BatchReport(
        version=VERSION,
        manifest=str(manifest),
        dry_run=dry_run,
        jobs=ordered,
        output_size=output_size,
        download_size=download_size,
        files=() if dry_run else (str(json_file), str(markdown_file)),
        seconds=time.monotonic() - started,
        junit=None if dry_run else str(junit_file),
    )
    if not dry_run:
        with failing_as(ResourceError, f"write the reports in {loaded.output_folder}"):
            replace_text(json_file, json.dumps(report.to_dict(), indent=2) + "\n")
            replace_text(markdown_file, as_markdown(report))
            replace_text(junit_file, batch_junit_xml(report).decode())
    return report


def _start(
    manifest: Manifest,
    jobs: dict[int, Job],
    at_once: int | None,
    ray: str | bool | None,
    dry_run: bool,
) -> Results:
    state = manifest.state_folder
    if dry_run:
        return run_bounded(lambda number: plan_job(jobs[number], state), jobs, at_once or 1)
    if ray:
        return run_on_ray(jobs, state, at_once, LOCAL if ray is True else ray)
    return run_locally(jobs, state, at_once or default_jobs())


def _pin(jobs: list[Job]) -> tuple[dict[int, Job], dict[int, JobResult]]:
    """All the targets of a source get one commit, even if its branch moves during the batch."""

    def commit_of(source: HubId) -> str | Exception:
        from qconvert.storage.hub.snapshots import pin

        try:
            return pin(source).commit
        except Exception as error:
            return error

    sources = {job.source for job in jobs if isinstance(job.source, HubId)}
    commits = dict(run_bounded(commit_of, sources, _PINNED_AT_ONCE))
    runnable, unpinned = {}, {}
    for number, job in enumerate(jobs):
        commit = commits[job.source] if isinstance(job.source, HubId) else None
        if isinstance(commit, Exception):
            unpinned[number] = failed(job, commit)
        else:
            runnable[number] = replace(job, commit=commit)
    return runnable, unpinned


def _disk_needed(results: Iterable[JobResult]) -> tuple[int, int]:
    """For the outputs and for the downloads, which the targets of one source share."""
    outputs = 0
    downloads: dict[tuple[str, str | None], int] = {}
    for result in results:
        if result.status == "planned":
            outputs += result.size
            source = repo_of(result.source), result.commit
            downloads[source] = max(downloads.get(source, 0), result.download)
    return outputs, sum(downloads.values())
