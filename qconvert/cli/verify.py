from collections.abc import Iterator
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.terminal import Row, print_json, print_rows, progress_bar
from qconvert.reports import VerifyReport
from qconvert.support.text import count


@click.command(short_help="Prove that two checkpoints hold the same weights.")
@options.source
@click.argument("output", metavar="DST", type=click.Path(readable=False))
@options.source_format
@click.option(
    "--to", "output_format", metavar="FORMAT", help="DST's format, if it cannot be detected."
)
@options.merge
@options.verification
@options.workers
@options.as_json
def verify(as_json: bool, **arguments: Any) -> None:
    """Prove that DST holds the weights of SRC, whichever tool wrote it.

    Where DST's receipt records lossy layers, they must be no further off than it says.
    """
    with progress_bar("verifying") as progress:
        report = qconvert.verify(**arguments, progress=progress)
    if as_json:
        print_json(report.to_dict())
    else:
        print_rows(_rows(report))


def _rows(report: VerifyReport) -> Iterator[Row]:
    yield rows.checkpoint_row("source", report.source)
    yield rows.checkpoint_row("output", report.output)
    yield from rows.weight_error_rows(report.weight_errors)
    yield rows.verified_row(report.verification, report.source)
    if report.hashes_checked:
        yield "hashes", f"{count(report.hashes_checked, 'tensor')} match the receipt"
    yield from rows.warning_rows(report.source.warnings, report.output.warnings, report.warnings)
