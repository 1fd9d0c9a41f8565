"""Results go to stdout; errors, and progress on a terminal, to stderr."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from qconvert.errors import QConvertError, ResourceError
from qconvert.support.text import printable

Row = tuple[str, str]  # A label and its text.

_LABEL_WIDTH = 10
_COLOURS = {"warning": "yellow", "error": "red", "verified": "green"}


class StdoutError(ResourceError):
    """Results cannot be printed, so this goes to stderr even with --json."""


def echo(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "ascii"
    text = text.encode(encoding, "backslashreplace").decode(encoding)
    try:
        click.echo(text, err=error, color=False if os.environ.get("NO_COLOR") else None)
    except BrokenPipeError:  # click would turn it into status 1, which means a failed check.
        raise BrokenPipeError from None
    except OSError as cause:
        if not error:  # With stderr failing, the exit status is all that can be said.
            raise StdoutError(f"cannot write to stdout: {cause.strerror}") from None


def open_closed_streams() -> None:
    """After `>&-`, the first file to be opened would get stdout's descriptor, and its writes."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115  (open until the exit)


def drop_unwritable_output() -> None:
    """Python would try again as it exits, print that error too, and change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def under(label: str, texts: Iterable[str]) -> Iterator[Row]:
    """Rows of which only the first shows the label."""
    for index, text in enumerate(texts):
        yield label if index == 0 else "", text


def print_rows(rows: Iterable[Row], *, error: bool = False) -> None:
    """Wrapped on a terminal; in a pipe, a row stays one line."""
    on_terminal = (sys.stderr if error else sys.stdout).isatty()
    width = max(30, shutil.get_terminal_size().columns - _LABEL_WIDTH)
    for label, text in rows:
        lines = [printable(text)]
        if on_terminal:
            lines = textwrap.wrap(lines[0], width, break_long_words=False, break_on_hyphens=False)
        head = click.style(f"{label:<{_LABEL_WIDTH - 1}} ", fg=_COLOURS.get(label))
        echo(head + f"\n{'':{_LABEL_WIDTH}}".join(lines), error=error)


def print_json(document: dict[str, Any], ok: bool = True) -> None:
    echo(json.dumps({"ok": ok, **document}, indent=2))


def fail(error: QConvertError, as_json: bool, status: int | None = None) -> int:
    status = status or error.exit_status
    if as_json and not isinstance(error, StdoutError):
        print_json(
            {"error": {"kind": error.kind, "message": str(error), "status": status}}, ok=False
        )
    else:
        print_rows(under("error", error.lines()), error=True)
    return status


@contextmanager
def progress_bar(label: str, unit: str = "B") -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return

    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would keep the work from forking.
    with tqdm(
        desc=label, unit=unit, unit_scale=unit in ("B", ""), leave=False, dynamic_ncols=True
    ) as bar:

        def update(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield update
