import sys
from collections.abc import Iterator
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.error_map import error_map
from qconvert.cli.terminal import Row, echo, print_json, print_rows, progress_bar, under
from qconvert.reports import DiffReport
from qconvert.support.text import count, name_groups

_MOST_SHOWN = 10
_LABELS = {
    "different-config": "config",
    "different-tokenizer": "tokenizer",
    "different-chat-template": "template",
}


@click.command(short_help="Say what differs between two checkpoints, and what it costs.")
@click.argument("a", type=click.Path(readable=False))
@click.argument("b", type=click.Path(readable=False))
@click.option("--from", "a_format", metavar="FORMAT", help="A's format, where that is left open.")
@click.option("--to", "b_format", metavar="FORMAT", help="B's format, if it cannot be detected.")
@options.base
@options.text
@click.option(
    "--device",
    type=click.Choice(["auto", "gpu", "cpu"], case_sensitive=False),
    default="auto",
    help="Where the text runs.  [default: auto]",
)
@options.gpu
@options.workers
@options.as_json
def diff(as_json: bool, **arguments: Any) -> int:
    """Say where B differs from A and the likely cause. Either may be in any format, or dense.

    Exits with 0 if they are the same model, and with 1 if not.
    """
    with progress_bar("comparing", unit="") as progress:
        report = qconvert.diff(**arguments, progress=progress)
    if as_json:
        print_json(report.to_dict(), ok=report.same)
    else:
        print_rows(_weight_rows(report))
        if sys.stdout.isatty() and (lines := error_map(report.weight_errors, report.equal)):
            echo("\n".join(["", *lines, ""]))
        print_rows(_other_rows(report))
    return 0 if report.same else 1


def _weight_rows(report: DiffReport) -> Iterator[Row]:
    yield rows.checkpoint_row("A", report.a)
    yield rows.checkpoint_row("B", report.b)
    yield from under("matched", map(str, report.seen_through))
    errors, compared = report.weight_errors, len(report.weight_errors) + len(report.equal)
    if not errors:
        yield "weights", f"{count(compared, 'tensor')} equal"
        return
    yield "weights", f"{len(errors):,} of {count(compared, 'tensor')} differ; relative error:"
    worst = [f"{_percent(error)}  {name}" for name, error in errors.items()]
    yield from under("worst", _at_most(worst, _MOST_SHOWN // 2))
    if len(errors) > _MOST_SHOWN // 2:
        kinds = [
            f"{_percent(k.worst)} {_percent(k.median)}  {k.kind} ({k.differing:,} of {k.layers:,})"
            for k in report.kinds
        ]
        yield from under("by kind", [f"{'worst':>8} {'median':>8}", *_at_most(kinds)])


def _other_rows(report: DiffReport) -> Iterator[Row]:
    for label, names in (("only in A", report.only_in_a), ("only in B", report.only_in_b)):
        if names:
            yield label, name_groups(names, _MOST_SHOWN)
    by_label: dict[str, list[str]] = {}
    for difference in report.differences:
        by_label.setdefault(_LABELS.get(difference.code, "tensors"), []).append(str(difference))
    for label, messages in by_label.items():
        yield from under(label, _at_most(messages))
    for cause in report.causes:
        yield "cause", str(cause)
        if cause.fix:
            yield "fix", cause.fix
    explained = {layer for cause in report.causes for layer in cause.layers}
    if unexplained := [name for name in report.weight_errors if name not in explained]:
        yield "cause", f"unknown [{name_groups(unexplained)}]"
    yield from rows.quality_rows(report.quality, "A", "B")
    for label, side in (("A", report.a), ("B", report.b)):
        yield from (("warning", f"{label}: {warning}") for warning in side.warnings)
    yield from rows.warning_rows(report.warnings)
    yield "result", "the same model" if report.same else "different models"


def _percent(error: float) -> str:
    return f"{error:8.2%}" if 1e-4 <= error < 100 else f"{100 * error:7.0e}%"


def _at_most(lines: list[str], most: int = _MOST_SHOWN) -> list[str]:
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"and {len(lines) - most:,} more, in --json"]
