"""The command line: a thin skin over the public API."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from qconvert.cli import batch, check, convert, diff, explain, formats, inspect, verify
from qconvert.cli.terminal import StdoutError, drop_unwritable_output, fail, open_closed_streams
from qconvert.errors import InputError, QConvertError, as_own_error, unknown_name

_INTERRUPTED, _CLOSED_PIPE = 130, 141
_MISTAKEN_FOR = {"--engine": "--for", "--for": "--engine"}


class _Group(click.Group):
    """Takes `qconvert SRC --to FORMAT` as short for `qconvert convert SRC --to FORMAT`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, "-h", "--help", "--version"):
            has_goal = ctx.resilient_parsing or any(
                arg.partition("=")[0] in ("--to", "--for") for arg in args
            )
            if not (
                has_goal or args[0].startswith("-") or "/" in args[0] or os.path.lexists(args[0])
            ):
                raise unknown_name("command", args[0], self.commands)
            args = ["convert", *args]
        return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(command, click.Context(command, ctx, name), rest)
        return name, command, rest

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _refuse_repeats(command: click.Command, ctx: click.Context, args: list[str]) -> None:
    """click would take the last value of an option, and say nothing of the others."""
    _, _, given = command.make_parser(ctx).parse_args(list(args))
    for option in given:
        takes_one = isinstance(option, click.Option) and not (option.is_flag or option.multiple)
        if takes_one and given.count(option) > 1:
            raise InputError(f"{option.opts[-1]} is given more than once, and takes one value.")


@click.group(
    cls=_Group,
    commands=[
        convert.convert,
        convert.plan,
        inspect.inspect,
        verify.verify,
        diff.diff,
        check.check,
        batch.batch,
        formats.formats,
        explain.explain,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 done, 1 verification or check failed, or the models differ, 2 bad usage "
    "or input, 3 no route, 4 disk, network or GPU failure.",
)
@click.version_option(package_name="qconvert", message="%(package)s %(version)s")
def cli() -> None:
    """Move a quantized checkpoint between layouts, and prove the result.

    \b
      qconvert SRC --to FORMAT [-o DST]
      qconvert SRC --for ENGINE [--tp N] [-o DST]

    SRC is a weight file, a model folder, or a Hub id with an optional @revision.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    # The work is on threads of our own, and starting numpy's costs more than they would do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and large headers make many objects and little garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Or the interpreter would look through them all as it ends.
    open_closed_streams()
    try:
        status = _run(arguments)
    except BrokenPipeError:
        status = _CLOSED_PIPE
    except StdoutError as error:  # While another error was printed as JSON.
        status = fail(error, as_json=False)
    drop_unwritable_output()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    as_json = "--json" in arguments
    try:
        return cli.main(arguments, "qconvert", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        return fail(InputError(f"{_usage_message(error)} See --help."), as_json)
    except click.Abort:
        return fail(QConvertError("interrupted. The same command resumes."), as_json, _INTERRUPTED)
    except BrokenPipeError:
        raise
    except Exception as error:
        is_a_bug = not isinstance(error, QConvertError | OSError | MemoryError)
        if is_a_bug and os.environ.get("QCONVERT_DEBUG"):
            raise
        return fail(as_own_error(error), as_json)


def _usage_message(error: click.ClickException) -> str:
    if isinstance(error, click.NoSuchOption) and error.ctx:
        options = {name for option in error.ctx.command.params for name in option.opts}
        if (meant := _MISTAKEN_FOR.get(error.option_name)) in options:
            return f"Here the engine is named with {meant}, and not {error.option_name}."
    message = error.format_message()
    return message if message.endswith((".", "?", "?)")) else f"{message}."
