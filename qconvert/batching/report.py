"""What a batch returns, and writes as JSON and as Markdown."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from qconvert.output.card import as_code
from qconvert.reports import Report, Upload
from qconvert.text import count, size

VERSION = 1
Status = Literal["converted", "pushed", "checked", "skipped", "planned", "failed"]


@dataclass(frozen=True)
class Failure:
    kind: str
    message: str


@dataclass(frozen=True)
class JobResult:
    source: str
    commit: str | None
    target: str | None
    output: str | None  # None for a check.
    status: Status
    route: str | None = None
    exact: bool | None = None
    size: int = 0  # Bytes of tensor data in the output.
    download: int = 0  # In a dry run, the bytes that the source would take in the Hub cache.
    verified_layers: int = 0
    warnings: tuple[str, ...] = ()
    pushed: Upload | None = None
    error: Failure | None = None
    seconds: float = 0.0

    @property
    def task(self) -> str:
        if self.output is None:
            return f"check for {self.target}" if self.target else "check"
        if self.route is None:
            return f"-> {self.target}"
        return f"{self.route} ({'exact' if self.exact else 'lossy'})"


@dataclass(frozen=True)
class BatchReport(Report):
    version: int
    manifest: str
    dry_run: bool
    jobs: tuple[JobResult, ...]  # In the manifest's order.
    output_size: int  # In a dry run, the bytes still to write,
    download_size: int  # and to download, counting each source once.
    files: tuple[str, ...]  # The reports that were written.
    seconds: float

    @property
    def failed(self) -> list[JobResult]:
        return [job for job in self.jobs if job.status == "failed"]

    @property
    def tally(self) -> str:
        statuses = Counter(job.status for job in self.jobs)
        counts = ", ".join(f"{number:,} {status}" for status, number in statuses.most_common())
        return f"{count(len(self.jobs), 'job')}: {counts}"


def as_markdown(report: BatchReport) -> str:
    lines = [f"# Batch {as_code(report.manifest)}", "", f"{report.tally}.", ""]
    if report.failed:
        lines += ["## Failures", ""]
        lines += [
            f"- {as_code(job.source)}, {_prose(job.task)}: {_prose(job.error.message)}"
            for job in report.jobs
            if job.error
        ]
        lines += [""]
    lines += ["## Jobs", "", "| Status | Source | Route | Verified layers | Size | Output |"]
    lines += ["|---|---|---|--:|--:|---|"]
    for job in report.jobs:
        places = filter(None, [job.route and job.output, job.pushed.repo if job.pushed else None])
        cells = [
            job.status,
            as_code(job.source) + (f" at {job.commit[:10]}" if job.commit else ""),
            _prose(job.task),
            f"{job.verified_layers:,}" if job.size else "",
            size(job.size) if job.size else "",
            ", ".join(map(as_code, places)),
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join([*lines, ""])


def _prose(text: str) -> str:
    """Our own arrows and backticks, which `as_code` would blot out, in harmless forms."""
    return as_code(" ".join(text.split()).replace("->", "to").replace("`", "'"))
