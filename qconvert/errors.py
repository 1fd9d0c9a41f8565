"""The one error family. Each class is an exit status of the command line."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class QConvertError(Exception):
    """Anything that qconvert reports to its user. The message says what to do next."""

    exit_status = 4
    kind = "system"

    def lines(self) -> list[str]:
        """The message as it should be shown. A line break inside a tensor's name is not one."""
        return [str(line) for line in self.args]

    def __str__(self) -> str:
        return "\n".join(self.lines())


class VerificationError(QConvertError):
    """An output does not compute what it should. Nothing was published."""

    exit_status = 1
    kind = "verification"


class InputError(QConvertError):
    """Bad usage, or a checkpoint that is unreadable, damaged, unsupported or ambiguous."""

    exit_status = 2
    kind = "input"


class DamagedError(InputError):
    """The files can be read, but the model in them is broken. `check` reports it as a finding."""

    def __init__(self, message: str, code: str = "damaged") -> None:
        super().__init__(message)
        self.code = code


class NoRouteError(QConvertError):
    """The target cannot hold these weights under the given options."""

    exit_status = 3
    kind = "no-route"


class ResourceError(QConvertError):
    """The disk, the network or the GPU failed."""


class GpuError(ResourceError):
    """The GPU, its driver or its compiler failed. The CPU can do the same work."""


@contextmanager
def failing_as(error: type[QConvertError], doing: str) -> Iterator[None]:
    """Reports an OSError as `error`."""
    try:
        yield
    except OSError as cause:
        raise error(f"cannot {doing}: {cause.strerror or cause}") from cause


MOST_CHOICES_LISTED = 40


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    known = list(known)
    close = difflib.get_close_matches(name.lower(), known, n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    choices = f" Choose from: {', '.join(known)}." if len(known) <= MOST_CHOICES_LISTED else ""
    return InputError(f"unknown {kind} {name!r}.{hint}{choices}")


def as_own_error(error: Exception) -> QConvertError:
    if isinstance(error, QConvertError):
        return error
    if isinstance(error, OSError | MemoryError):
        return ResourceError(str(error) or "out of memory")
    message = f"internal error, {error!r}. Please report it; QCONVERT_DEBUG=1 shows where."
    return QConvertError(message)
