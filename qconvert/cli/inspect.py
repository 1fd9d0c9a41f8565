from collections.abc import Iterator
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.terminal import Row, print_json, print_rows
from qconvert.reports import Inspection
from qconvert.support.text import count, name_groups, size


@click.command(short_help="Say what a checkpoint is.")
@options.source
@options.source_format
@options.as_json
def inspect(as_json: bool, **arguments: Any) -> None:
    """Say what SRC is, from its tensors, and where its configs disagree with them."""
    found = qconvert.inspect(**arguments)
    print_json(found.to_dict()) if as_json else print_rows(_rows(found))


def _rows(found: Inspection) -> Iterator[Row]:
    yield "format", found.format
    yield from (("commit", commit) for commit in filter(None, [found.commit]))
    yield from (("model", name) for name in filter(None, [found.architecture]))
    yield "weights", f"{size(found.size)} in {count(len(found.files), 'file')}"
    for index, kind in enumerate(found.kinds):
        yield (
            "" if index else "layers",
            f"{kind.layers:,}: {kind.description}, {kind.scale_dtype} scales",
        )
    if found.dense_layers:
        yield "dense", name_groups(found.dense_layers)
    yield from rows.warning_rows(found.warnings)
