"""What a batch returns, and writes as JSON and as Markdown."""

from qconvert.reports import BatchReport
from qconvert.support.text import size
from qconvert.writer.card import as_code

VERSION = 1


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
