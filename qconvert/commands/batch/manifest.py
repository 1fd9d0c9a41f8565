"""Turns a manifest into jobs. Every mistake in it is found here, before any work."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from qconvert.commands.batch.collisions import require_no_collisions, without_own_outputs
from qconvert.commands.batch.job import Job
from qconvert.commands.batch.sources import fill, read_sources, template_fields
from qconvert.commands.batch.targets import (
    HARDWARE,
    OPTIONS,
    Entries,
    at,
    goals_of,
    read_options,
    read_targets,
)
from qconvert.commands.batch.yaml_values import Value, read_document
from qconvert.engines.sharding import Deployment
from qconvert.errors import InputError
from qconvert.writer.push import require_fit_to_push

VERSION = 1
_MOST_JOBS = 100_000
_TOP_KEYS = ("version", "output_folder", "defaults", "jobs")
_SWITCHES = ("public", "force", "low_disk")
_WRITING_KEYS = ("to", "output", "push_to", *_SWITCHES)
_DEFAULT_KEYS = (*_WRITING_KEYS, "for", "check", *OPTIONS)
_JOB_KEYS = ("source", "revisions", *_DEFAULT_KEYS)


@dataclass(frozen=True)
class Manifest:
    file: Path
    output_folder: Path
    jobs: list[Job]

    @property
    def state_folder(self) -> Path:
        return self.output_folder / ".qconvert-batch"

    def report_file(self, suffix: str) -> Path:
        return self.output_folder / f"{self.file.stem}.report{suffix}"


def load_manifest(file: Path) -> Manifest:
    try:
        manifest = _read(file)
    except RecursionError:
        raise InputError(f"{file} is nested without end. Check its aliases and links.") from None
    ours = [file, manifest.state_folder, *map(manifest.report_file, (".json", ".md", ".xml"))]
    jobs = without_own_outputs(manifest.jobs)
    require_no_collisions(jobs, manifest.output_folder, ours)
    return replace(manifest, jobs=jobs)


def _read(file: Path) -> Manifest:
    root = read_document(file)
    top = root.entries(_TOP_KEYS)
    if "version" not in top or "jobs" not in top:
        root.refuse(f"a manifest needs `version: {VERSION}` and `jobs:`.")
    if (version := top["version"]).text() != str(VERSION):
        version.refuse(f"this qconvert reads version {VERSION}, not {version.text()}. Upgrade it.")
    start = file.absolute().parent.resolve()
    stated = top["output_folder"].text() if "output_folder" in top else ""
    folder = Path(os.path.realpath(start / os.path.expanduser(stated)))  # noqa: PTH111
    has_defaults = "defaults" in top and not top["defaults"].is_null
    defaults = top["defaults"].entries(_DEFAULT_KEYS) if has_defaults else {}
    read_options(defaults)  # Also those that every job overrides.
    listed = top["jobs"].one_or_more()
    # A few aliases can stand for billions of jobs, so they are counted before any is made.
    _require_few(sum(_job_count(entry, defaults) for entry in listed), top["jobs"])
    jobs = []
    for entry in listed:
        for job in _jobs(entry, defaults, start, folder):
            jobs.append(job)
            _require_few(len(jobs), entry)  # Globs have matched by now.
    return Manifest(file, folder, jobs)


def _job_count(entry: Value, defaults: Entries) -> int:
    own = entry.entries(_JOB_KEYS)
    goals = goals_of(own, {**defaults, **own})
    targets = sum(goals[key].length for key in ("to", "for") if key in goals)
    sources = math.prod(own[key].length for key in ("source", "revisions") if key in own)
    entries = {**defaults, **own}
    machines = math.prod(entries[key].length for key in HARDWARE if key in entries)
    return sources * max(1, targets) * machines


def _require_few(jobs: int, where: Value) -> None:
    if jobs > _MOST_JOBS:
        where.refuse(f"this makes more than {_MOST_JOBS:,} jobs. Split the manifest.")


def _jobs(entry: Value, defaults: Entries, start: Path, folder: Path) -> Iterator[Job]:
    own = entry.entries(_JOB_KEYS)
    if "source" not in own:
        entry.refuse("this job has no source. Give it a path, a glob or a Hub id.")
    # A null, as in `push_to: null`, takes a default back.
    entries = {k: v for k, v in {**defaults, **own}.items() if not (v.is_null and k in defaults)}
    own = {key: value for key, value in own.items() if key in entries}
    is_check = "check" in entries and entries["check"].flag()
    for key in own:
        if is_check and key in _WRITING_KEYS:
            own[key].refuse(f"a check writes nothing, so it has no {key}. Make it another job.")
    targets = read_targets(entry, own, entries, is_check)
    for name, source, globbed in read_sources(own["source"], own.get("revisions"), start):
        for target, options, varying in targets:
            job = Job(entry.where, name, source, target, options=options, globbed=globbed)
            job = replace(job, manifest=entry.file.name)
            yield job if is_check else _with_destination(job, entries, folder, varying)


def _with_destination(job: Job, entries: Entries, folder: Path, varying: Sequence[str]) -> Job:
    fields = template_fields(job.source, job.target or "")
    capability = job.options.get("compute_capability", Deployment().compute_capability)
    fields["gpu"] = job.options.get("gpu_model", f"sm{round(10 * capability)}")
    fields["tp"] = str(job.options.get("tp", 1))
    parts = ("name", "revision", "target") if "revisions" in entries else ("name", "target")
    default = "-".join(fields[part] for part in parts)
    default += f"-{fields['gpu']}" if set(varying) - {"tp"} else ""
    default += f"-tp{fields['tp']}" if "tp" in varying else ""
    output = folder / (fill(entries["output"], fields) if "output" in entries else default)
    push_to = fill(entries["push_to"], fields) if "push_to" in entries else None
    if push_to:
        with at(entries["push_to"]):
            require_fit_to_push(push_to, str(job.source), output, job.options.get("verify", "auto"))
    switched_on = {key for key in _SWITCHES if key in entries and entries[key].flag()}
    return replace(
        job,
        output=Path(os.path.realpath(output)),
        push_to=push_to,
        public="public" in switched_on,
        force="force" in switched_on,
        low_disk="low_disk" in switched_on,
    )
