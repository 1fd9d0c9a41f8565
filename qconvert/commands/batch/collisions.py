"""Jobs run in any order and at once, so none may write where another reads or writes."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from qconvert.commands.batch.job import Job
from qconvert.errors import InputError
from qconvert.writer.inputs import holds, overwrites

_TELL_APART = (
    "Tell them apart with {name}, {org}, {revision}, {target}, {gpu} or {tp}, "
    "or make them two jobs with a name each."
)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _above(paths: Iterable[Path]) -> set[Path]:
    return {parent for path in paths for parent in path.parents}


def without_own_outputs(jobs: Sequence[Job]) -> list[Job]:
    """On a rerun, a glob also matches what the first run wrote, and the folders that hold it."""
    sources = [_real(job.source) if isinstance(job.source, Path) else None for job in jobs]
    pairs = list(zip(jobs, sources, strict=True))
    outputs = {job.output for job, source in pairs if job.output and job.output != source}
    holding = _above(outputs)

    def is_ours(source: Path) -> bool:
        if source in holding:  # A model with an output inside it is a mistake, to be reported.
            return not any(path.is_file() for path in source.iterdir())
        return not outputs.isdisjoint((source, *source.parents))

    return [job for job, source in pairs if not (job.globbed and source and is_ours(source))]


def require_no_collisions(jobs: Sequence[Job], folder: Path, own_files: Iterable[Path]) -> None:
    read = {_real(job.source): job for job in jobs if isinstance(job.source, Path)}
    reserved = set(map(_real, own_files))
    holds_source, holds_reserved = _above(read), _above(reserved)
    others = _other_inputs(jobs)
    written: dict[Path, Job] = {}
    for job in jobs:
        if (output := job.output) is None:
            continue
        lineage = (output, *output.parents)
        if folder not in output.parents:
            _refuse(
                job, f"is not inside the output folder, {folder}. Fix it, or set output_folder."
            )
        if output in holds_reserved or not reserved.isdisjoint(lineage):
            _refuse(job, "would replace the manifest or its reports. Choose another.")
        if output in holds_source or any(path in read for path in lineage):
            _refuse(job, "overlaps a source of this manifest. Choose another.")
        for location, key in others.items():
            if overwrites(output, location):
                _refuse(job, f"is the `{key}` of a job, or holds it. Choose another.")
        if other := written.get(output):
            _refuse(job, f"is also that of {_describe(other)}. {_TELL_APART}")
        written[output] = job
    for output, job in written.items():
        for parent in output.parents:
            if parent in written:
                _refuse(job, f"is inside that of {_describe(written[parent])}. Choose another.")
    _require_distinct_repos(jobs)


def require_reports_apart(jobs: Sequence[Job], manifest: Path, reports: Iterable[Path]) -> None:
    files = [manifest, *map(Path, _other_inputs(jobs))]
    files += (job.source for job in jobs if isinstance(job.source, Path))
    for report in filter(os.path.lexists, reports):
        if read := next((file for file in files if holds(_real(report), file)), None):
            raise InputError(
                f"the report {report} would replace {read}, which the batch reads. "
                "Rename that, or set output_folder."
            )


def _other_inputs(jobs: Sequence[Job]) -> dict[str, str]:
    """Each with the key that names it."""
    keys = ("base", "merge", "text", "ask")
    return {job.options[key]: key for job in jobs for key in keys if key in job.options}


def _require_distinct_repos(jobs: Sequence[Job]) -> None:
    read = {job.source.repo.lower() for job in jobs if not isinstance(job.source, Path)}
    pushed: dict[str, Job] = {}
    for job in jobs:
        repo = (job.push_to or "").lower()
        if repo in read:
            raise InputError(f"{job.where}: {job.push_to} is a source here. Push to another repo.")
        if other := pushed.get(repo):
            raise InputError(
                f"{job.where}: {job.push_to} is also the repo of {_describe(other)}. {_TELL_APART}"
            )
        if repo:
            pushed[repo] = job


def _describe(job: Job) -> str:
    return f"{job.name} to {job.target} ({job.where.rpartition(', ')[2]})"


def _refuse(job: Job, problem: str) -> NoReturn:
    raise InputError(f"{job.where}: the output {job.output} {problem}")
