from collections.abc import Iterator
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.terminal import Row, print_json, print_rows, progress_bar
from qconvert.reports import Conversion
from qconvert.support.text import count

_NOTABLE_GROWTH = 1.1  # An exact route may pad or widen a model.


@click.command(short_help="Convert and verify. The word `convert` may be left out.")
@options.source
@click.option(
    "-o",
    "--output",
    metavar="DST",
    type=click.Path(readable=False),
    help="A model folder, or one file if it ends in .safetensors or .gguf.  "
    "[default: NAME-FORMAT beside SRC]",
)
@options.goal
@options.ask
@click.option(
    "--max-error",
    type=float,
    metavar="X",
    help="Fail if a layer's relative weight error is above this, as in 0.01.",
)
@options.text
@click.option(
    "--max-kl",
    type=float,
    metavar="X",
    help="Fail if the KL divergence on that text is above this.",
)
@click.option(
    "--max-shard-size", metavar="SIZE", help="As in 5GB.  [default: as the source is sharded]"
)
@click.option(
    "--force", is_flag=True, help="Replace an earlier output, once the new one is verified."
)
@click.option(
    "--low-disk", is_flag=True, help="Delete each shard of a Hub source once it is converted."
)
@click.option("--push-to", metavar="ORG/NAME", help="Upload the verified output to this Hub repo.")
@click.option("--public", is_flag=True, help="Let that repo be public.  [default: private]")
@options.verification
@options.workers
@options.as_json
def convert(as_json: bool, **arguments: Any) -> None:
    """Convert SRC to a format or for an engine, and verify every layer that was written."""
    with progress_bar("converting") as progress:
        result = qconvert.convert(**arguments, progress=progress)
    if as_json:
        print_json(result.to_dict())
    else:
        print_rows(_rows(result))


def _rows(result: Conversion) -> Iterator[Row]:
    yield from rows.route_rows(result.plan)
    if result.output is not None:
        if result.resumed_layers:
            yield "resumed", f"{count(result.resumed_layers, 'layer')} from an earlier run"
        yield from rows.weight_error_rows(result.weight_errors)
        if result.merge and result.merge.layers:
            yield "kept", f"{result.merge.kept:.2f} of the adapter's update"
        yield from rows.quality_rows(result.quality, "the source", "the output")
        if not result.plan.exact or result.plan.size > _NOTABLE_GROWTH * result.plan.source.size:
            yield rows.size_row(result.plan)
        yield rows.verified_row(result.verification, result.plan.source)
        yield "wrote", f"{result.output} in {result.seconds:.1f} s"
    if pushed := result.pushed:
        visibility = "private" if pushed.private else "public"
        yield "pushed", f"{pushed.repo} ({visibility}) at commit {pushed.commit}"
    yield from rows.closing_rows(result.plan)


@click.command(short_help="Show the route that convert would take.")
@options.source
@options.goal
@options.workers
@options.as_json
def plan(as_json: bool, **arguments: Any) -> None:
    """Show the route that convert would take. It writes nothing."""
    report = qconvert.plan(**arguments)
    if as_json:
        print_json(report.to_dict())
    else:
        size = [rows.size_row(report)] if report.routes else []
        print_rows([*rows.route_rows(report), *size, *rows.closing_rows(report)])
