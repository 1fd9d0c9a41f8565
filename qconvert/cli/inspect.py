from collections.abc import Iterator
from typing import Any

import click

import qconvert
from qconvert.cli import options, rows
from qconvert.cli.terminal import Row, print_json, print_rows, under
from qconvert.reports import Inspection
from qconvert.support.text import count, name_groups, size


@click.command(short_help="Say what a checkpoint is.")
@options.source
@options.source_format
@options.workers
@options.as_json
def inspect(as_json: bool, **arguments: Any) -> None:
    """Say what SRC is, from its tensors, and where its configs disagree with them."""
    found = qconvert.inspect(**arguments)
    if as_json:
        print_json(found.to_dict())
    else:
        print_rows(_rows(found))


def _rows(found: Inspection) -> Iterator[Row]:
    yield "format", found.format
    if found.commit:
        yield "commit", found.commit
    if found.architecture:
        yield "model", found.architecture
    yield "weights", f"{size(found.size)} in {count(len(found.files), 'file')}"
    yield "", f"{count(found.parameters, 'parameter')}, {found.bits_per_weight:.2f} bits per weight"
    scales = "" if found.adapter else " scales"
    kinds = (f"{k.layers:,}: {k.description}, {k.scale_dtype}{scales}" for k in found.kinds)
    yield from under("layers", kinds)
    if adapter := found.adapter:
        named = {"updates": name_groups(adapter.modules, 8), "whole": name_groups(adapter.replaced)}
        yield from (
            (label, text) for label, text in {**named, "base": adapter.base}.items() if text
        )
    if found.layers and found.dense_layers:
        yield "dense", name_groups(found.dense_layers)
    yield from rows.warning_rows(found.warnings)
