"""Every call that differs between operating systems, and the file plumbing built on them."""

import ctypes
import errno
import fcntl
import math
import mmap
import os
import signal
import stat
import sys
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from qconvert import _native
from qconvert.support.arrays import Array

# macOS refuses a read or write of 2 GiB or more, where Linux cuts it short.
_MOST_AT_ONCE = 1 << 30
# How a file system such as SMB or exFAT says that it has no F_FULLFSYNC.
_NO_FULL_SYNC = (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY)
_PR_SET_PDEATHSIG = 1
_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
_ACLS = ("system.posix_acl_access", "system.posix_acl_default")


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, math.ceil(min(cores or 1, _cpu_quota())))


@cache
def _cpu_quota() -> float:
    """In cores. A container sees all of its host's, whatever share of them it may use."""
    quotas = [math.inf]
    for group in _cgroups("cpu"):
        version_1 = _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        if len(stated := _numbers(group / "cpu.max") or version_1) == 2:
            quotas.append(stated[0] / stated[1])
    return min(quotas)


@cache
def memory_limit() -> float:
    """The bytes that this process's container may use, or infinity."""
    files = ("memory.max", "memory.high", "memory.limit_in_bytes")
    limits = (n for group in _cgroups("memory") for file in files for n in _numbers(group / file))
    return min(limits, default=math.inf)


def _cgroups(controller: str) -> Iterator[Path]:
    """This process's groups and those above them, in cgroup v1 and v2. Any of them may limit it.

    A container may be told its path on the host, while its own group is mounted as the root.
    """
    with suppress(OSError, ValueError):
        for line in _OWN_CGROUPS.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                mount, own = _CGROUPS / (controllers and controller), Path(path.lstrip("/"))
                yield from (mount / group for group in (own, *own.parents))


def _numbers(file: Path) -> list[int]:
    """The positive ones. No limit is spelled "max" or -1."""
    with suppress(OSError, ValueError):
        return [int(word) for word in file.read_text().split() if word.isdecimal() and int(word)]
    return []


def has_safe_fork() -> bool:
    """macOS's system libraries may crash in a child that does not exec."""
    return sys.platform == "linux"


def die_with_parent(parent: int) -> None:
    """Where `has_safe_fork`. A child that outlived a killed run would keep its lock."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(1)


def read_fully(descriptor: int, offset: int, out: Array) -> bool:
    """False if the file ends first."""
    done = 0
    while done < out.size:
        count = os.preadv(descriptor, [out.data[done : done + _MOST_AT_ONCE]], offset + done)
        if count == 0:
            return False
        done += count
    return True


def read_each(descriptor: int, offsets: Sequence[int], out: Array) -> bool:
    """Into each of `out`'s matrices of bytes, whose rows may lie apart. False if the file ends."""
    status = _native.read_each(descriptor, np.array(offsets, np.int64), out)
    if status > 0:
        raise OSError(status, os.strerror(status))
    return status == 0


def write_fully(descriptor: int, offset: int, data: memoryview) -> None:
    done = 0
    while done < len(data):
        done += os.pwrite(descriptor, data[done : done + _MOST_AT_ONCE], offset + done)


def write_mapped(descriptor: int, offset: int, data: Array) -> None:
    """For a file in memory, where `pwrite` lets in one writer at a time.

    On a disk, a failure would end the process with SIGBUS. So would a full tmpfs, unless reserved.
    """
    if sys.platform != "linux":
        raise NotImplementedError("only on Linux is a file system known to be in memory")
    os.posix_fallocate(descriptor, offset, data.size)
    skipped = offset % mmap.ALLOCATIONGRANULARITY
    # One call maps every page, where a fault for each would cost as much as the copy.
    flags = mmap.MAP_SHARED | mmap.MAP_POPULATE
    with mmap.mmap(descriptor, skipped + data.size, flags, offset=offset - skipped) as pages:
        np.frombuffer(pages, np.uint8)[skipped:] = data


def set_size(descriptor: int, size: int) -> None:
    """Linux also reserves a disk's blocks. APFS copies on write, so it has no use for that."""
    os.ftruncate(descriptor, size)
    if not is_in_memory(descriptor):  # There it takes time, which is better spent beside the work.
        _native.preallocate(descriptor, size)


def is_in_memory(descriptor: int) -> bool:
    return _native.is_in_memory(descriptor)


def start_writeback(path: Path, offset: int, size: int) -> None:
    """A hint that shortens the final sync. Only Linux takes it."""
    with opened(path, os.O_WRONLY) as descriptor:
        _native.start_writeback(descriptor, offset, size)


class opened:
    """A bare descriptor. As a generator, this would cost as much as reading a small tensor."""

    def __init__(self, path: str | Path, flags: int = os.O_RDONLY) -> None:
        self._descriptor = os.open(path, flags, 0o666)

    def __enter__(self) -> int:
        return self._descriptor

    def __exit__(self, *_: object) -> None:
        os.close(self._descriptor)


def sync(path: Path) -> None:
    """Makes a file or a folder survive a power cut. On macOS, fsync stops at the drive's cache."""
    with opened(path) as descriptor:
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            try:
                fcntl.fcntl(descriptor, full_sync)
                return
            except OSError as error:
                if error.errno not in _NO_FULL_SYNC:
                    raise
        os.fsync(descriptor)


def is_within(path: Path, folder: Path) -> bool:
    """Goes by what is on disk too, since on macOS `Model` and `model` are one folder.

    A file is within itself, and so within any hard link to it.
    """
    if path.is_relative_to(folder):
        return True
    existing = filter(os.path.exists, (path, *path.parents))
    return os.path.exists(folder) and any(map(folder.samefile, existing))  # noqa: PTH110


def copy_permissions(old: Path, new: Path) -> None:
    """The owner, group, mode and ACLs, as far as this user and the file system allow."""
    status = old.stat()
    mode = stat.S_IMODE(status.st_mode)
    for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
        with suppress(OSError):
            os.chown(new, owner, group)
    if sys.platform == "linux":
        for name in _ACLS:
            with suppress(OSError):
                os.removexattr(new, name)
            with suppress(OSError):
                os.setxattr(new, name, os.getxattr(old, name))
    if new.stat().st_gid != status.st_gid:  # Another group gets no more than anyone had.
        mode &= ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    if stat.S_IMODE(new.stat().st_mode) != mode:
        new.chmod(mode)


def cuda_driver() -> ctypes.CDLL | None:
    """None where there is none, as on any Mac."""
    try:
        return ctypes.CDLL("libcuda.so.1")
    except OSError:
        return None


def replace_text(path: Path, text: str) -> None:
    """A reader finds the old text or the new, and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial_file = path.with_name(f".{uuid.uuid4().hex}.qconvert-partial")
    try:
        partial_file.write_text(text, "utf-8", "backslashreplace")
        if path.is_file():
            copy_permissions(path, partial_file)
        partial_file.replace(path)
    finally:
        partial_file.unlink(missing_ok=True)
