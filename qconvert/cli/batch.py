from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import qconvert
from qconvert.cli import options
from qconvert.cli.terminal import Row, print_json, print_rows, progress_bar
from qconvert.support.text import printable, size

if TYPE_CHECKING:
    from qconvert.reports import BatchReport, JobResult


@click.command(short_help="Run the jobs of a manifest.")
@click.argument("manifest", metavar="MANIFEST.yaml", type=click.Path(readable=False))
@click.option("--dry-run", is_flag=True, help="Show each route and the disk needed, and stop.")
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="How many run at once.  [default: one per GPU, or what a cluster has room for]",
)
@click.option(
    "--ray",
    is_flag=False,
    flag_value="local",
    metavar="[ADDRESS]",
    help="Run on this Ray cluster, or with no address on a private local instance.",
)
@click.option(
    "--junit",
    metavar="FILE.xml",
    type=click.Path(dir_okay=False),
    help="Where the JUnit report goes.  [default: beside the other reports]",
)
@options.as_json
def batch(as_json: bool, **arguments: Any) -> int:
    """Convert or check many models. A rerun skips what is done and intact."""
    with progress_bar("batch", "job") as progress:
        report = qconvert.batch(**arguments, progress=progress)
    if as_json:
        print_json(report.to_dict(), ok=not report.failed)
    else:
        print_rows([*_table(report), *_closing_rows(report)])
    return 1 if report.failed else 0


def _short(path: str) -> str:
    if Path(path).is_relative_to(Path.cwd()):
        return str(Path(path).relative_to(Path.cwd()))
    return path


def _cells(job: "JobResult") -> list[str]:
    outcomes = []
    if job.output and job.route:
        outcomes.append(_short(job.output))
    if job.pushed:
        outcomes.append(f"pushed to {job.pushed.repo}")
    if job.verdict:
        outcomes.append(f"{job.format}: {job.verdict}" if job.format else job.verdict)
    cells = [job.source, job.task, size(job.size) if job.size else "", ", ".join(outcomes)]
    return [printable(cell) for cell in cells]


def _table(report: "BatchReport") -> Iterator[Row]:
    table = [_cells(job) for job in report.jobs]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for job, cells in zip(report.jobs, table, strict=True):
        yield job.status, "  ".join(map(str.ljust, cells, widths)).rstrip()


def _closing_rows(report: "BatchReport") -> Iterator[Row]:
    for job in report.jobs:
        if job.error:
            first, *rest = job.error.message.split("\n")
            yield "error", f"{job.source} ({job.task}): {first}"
            yield from (("", line) for line in rest)
            if job.fix:
                yield "fix", job.fix
    if warned := sum(bool(job.warnings) for job in report.jobs):
        yield "warning", f"{warned:,} of the jobs had warnings; the JSON report lists them"
    if report.dry_run:
        needed = f"{size(report.output_size)} for outputs"
        if report.download_size:
            needed += f", and {size(report.download_size)} in the Hub cache"
        yield "disk", needed
    yield "total", f"{report.tally} in {report.seconds:.1f} s"
    if report.files:
        yield "reports", ", ".join(map(_short, filter(None, (*report.files, report.junit))))
