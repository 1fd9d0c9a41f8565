"""Every call that differs between operating systems, and the file plumbing built on them."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qconvert.support.arrays import Array


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def read_fully(descriptor: int, offset: int, out: Array) -> bool:
    """False if the file ends first."""
    done = 0
    while done < out.size:
        count = os.preadv(descriptor, [out.data[done:]], offset + done)
        if count == 0:
            return False
        done += count
    return True


@contextmanager
def opened(path: str | Path, flags: int = os.O_RDONLY) -> Iterator[int]:
    """A bare descriptor."""
    descriptor = os.open(path, flags, 0o666)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def sync(path: Path) -> None:
    with opened(path) as descriptor:
        os.fsync(descriptor)


def replace_text(path: Path, text: str) -> None:
    """A reader finds the old text or the new, and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial_file = path.with_name(f".{uuid.uuid4().hex}.qconvert-partial")
    try:
        partial_file.write_text(text, "utf-8", "backslashreplace")
        partial_file.replace(path)
    finally:
        partial_file.unlink(missing_ok=True)
