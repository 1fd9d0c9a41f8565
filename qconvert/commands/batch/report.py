"""What a batch returns, and writes as JSON and as Markdown."""

from collections.abc import Iterable, Iterator

from qconvert.reports import BatchReport, JobResult
from qconvert.support.text import size
from qconvert.writer.card import as_code

VERSION = 1
_VERDICTS = {"cannot-open": "cannot open", "refuses": "will refuse", "misreads": "will misread"}


def as_markdown(report: BatchReport) -> str:
    jobs = report.jobs
    sections = {
        "Checks": _table(
            "| Source | Format | Engine | GPUs | Weights on each | Verdict | Fix |",
            "|---|---|---|---|--:|---|---|",
            [_check_cells(job) for job in jobs if job.verdict],
        ),
        "Failures": [_item(job, job.error.message) for job in jobs if job.error],
        "Warnings": [_item(job, warning) for job in jobs for warning in job.warnings],
        "Jobs": _table(
            "| Status | Source | Route | Verified layers | Size | Output |",
            "|---|---|---|--:|--:|---|",
            [_job_cells(job) for job in jobs],
        ),
    }
    lines = [f"# Batch {as_code(report.manifest)}", "", f"{report.tally}.", ""]
    for title, section in sections.items():
        if section:
            lines += [f"## {title}", "", *section, ""]
    return "\n".join(lines)


def _places(job: JobResult) -> Iterator[str]:
    """Where its model is now."""
    if job.output and job.route:
        yield job.output
    if job.pushed:
        yield job.pushed.repo


def _table(heading: str, rule: str, rows: Iterable[list[str]]) -> list[str]:
    lines = [f"| {' | '.join(cells)} |" for cells in rows]
    return [heading, rule, *lines] if lines else []


def _check_cells(job: JobResult) -> list[str]:
    verdict = _VERDICTS.get(str(job.verdict), str(job.verdict))
    if misreading := [engine for engine, said in job.engines.items() if said == "misreads"]:
        verdict += f"; {', '.join(misreading)} will misread"
    return [
        _source(job),
        job.format or "",
        as_code(job.target) if job.target else "",
        job.hardware,
        size(job.bytes_per_gpu) if job.bytes_per_gpu else "",
        verdict,
        as_code(job.fix) if job.fix else "",
    ]


def _job_cells(job: JobResult) -> list[str]:
    return [
        job.status,
        _source(job),
        _prose(job.task),
        f"{job.verified_layers:,}" if job.size else "",
        size(job.size) if job.size else "",
        ", ".join(map(as_code, _places(job))),
    ]


def _source(job: JobResult) -> str:
    return as_code(job.source) + (f" at {job.commit[:10]}" if job.commit else "")


def _item(job: JobResult, text: str) -> str:
    return f"- {as_code(job.source)}, {_prose(job.task)}: {_prose(text)}"


def _prose(text: str) -> str:
    """Our own arrows and backticks, which `as_code` would replace, in harmless forms."""
    return as_code(" ".join(text.split()).replace("->", "to").replace("`", "'"))
