from collections.abc import Iterator

import click

import qconvert
from qconvert.cli import options
from qconvert.cli.terminal import Row, echo, print_json, print_rows, under
from qconvert.reports import Format, FormatDetail

_MARKS = {"rewrite": "yes*", "lossy": "-"}


@click.command(short_help="List the formats, or show one.")
@click.argument("name", required=False, shell_complete=options.complete_format)
@options.as_json
def formats(name: str | None, as_json: bool) -> None:
    """List the formats and the weights that each holds exactly, or show the format NAME."""
    from qconvert.plugin.registry import registry

    found, problems = qconvert.formats(name), registry().problems.values()
    if as_json:
        print_json(
            {"formats": [f.to_dict() for f in found], "warnings": [vars(p) for p in problems]}
        )
        return
    if detail := found[0].detail:
        print_rows(_rows(found[0], detail))
        echo("\n".join(_tensors(detail)))
    else:
        echo("\n".join(_table(found)))
    print_rows((("warning", str(problem)) for problem in problems), error=True)


def _table(found: tuple[Format, ...]) -> Iterator[str]:
    from qconvert.commands.formats.holding import FLOAT_KINDS, INTEGER_KINDS
    from qconvert.plugin.registry import registry

    width = max(len(f.name) for f in found) + 1
    only_read = (format.layout for format in registry().file_formats if not format.writable)
    yield from (f"{f.name:{width}}{f.summary}" for f in found)
    yield from (f"{f.name:{width}}{f.summary}" for f in only_read)
    yield "\nA conversion is exact if the target holds the weights, whatever their format:\n"
    yield from _matrix(found, list(INTEGER_KINDS), width)
    usual, *others = (
        f"{kind}: {text}" for kind, (_, text) in INTEGER_KINDS.items() if kind != text
    )
    yield click.wrap_text(f"{usual}. The others differ from it. {'; '.join(others)}.", 79)
    yield ""
    yield from _matrix(found, list(FLOAT_KINDS), width)
    legend = (f"{kind}: {text}" for kind, (_, text) in FLOAT_KINDS.items() if kind != text.lower())
    yield click.wrap_text(f"{'; '.join(legend)}.", 79)
    yield "\n*: after an exact rewrite, such as widening.  -: needs --allow-lossy."


def _matrix(found: tuple[Format, ...], kinds: list[str], width: int) -> Iterator[str]:
    lines = {"": kinds} | {f.name: [f.holds[kind] for kind in kinds] for f in found}
    for label, cells in lines.items():
        texts = (
            f"{_MARKS.get(cell, cell):{max(len(kind), 4)}}"
            for kind, cell in zip(kinds, cells, strict=True)
        )
        yield f"{label:{width}}{'  '.join(texts)}".rstrip()
    yield ""


def _rows(found: Format, detail: FormatDetail) -> Iterator[Row]:
    yield "format", ", ".join((found.name, *found.aliases))
    yield "", found.summary
    yield from under("limits", detail.limits)
    yield "engines", ", ".join(detail.engines) or "none whose rules are known"
    yield "example", detail.example


def _tensors(detail: FormatDetail) -> Iterator[str]:
    for tensor in detail.tensors:
        yield f"\n{tensor.name}  {tensor.dtype} {list(tensor.shape)}"
        if tensor.pattern:
            yield click.wrap_text(tensor.pattern, 79, "  ", "    ")
        yield from (f"  {line}" for line in tensor.picture)
