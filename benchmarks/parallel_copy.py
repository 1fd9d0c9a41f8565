"""python parallel_copy.py SOURCE OUTPUT: a copy on every core, which no converter can beat."""

import mmap
import os
import sys
from pathlib import Path

CHUNK = 8 << 20


def copy_share(source: Path, output: Path, share: int, shares: int, in_memory: bool) -> None:
    reading, writing = os.open(source, os.O_RDONLY), os.open(output, os.O_RDWR)
    size = source.stat().st_size
    for start in range(share * CHUNK, size, shares * CHUNK):
        length = min(CHUNK, size - start)
        if in_memory:  # A write there holds the file's lock while it copies.
            flags = mmap.MAP_SHARED | mmap.MAP_POPULATE
            with mmap.mmap(writing, length, flags, offset=start) as pages:
                os.preadv(reading, [pages], start)
        else:
            os.copy_file_range(reading, writing, length, start, start)


def main(source: Path, output: Path) -> None:
    output.mkdir()
    files, cores = list(source.iterdir()), len(os.sched_getaffinity(0))
    mounts = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    in_memory = any(kind == "tmpfs" and output.is_relative_to(at) for _, at, kind, *_ in mounts)
    for file in files:
        with (output / file.name).open("wb") as empty:
            empty.truncate(file.stat().st_size)
    for core in range(cores):
        if os.fork() == 0:
            for file in files:
                copy_share(file, output / file.name, core, cores, in_memory)
            os._exit(0)
    for _ in range(cores):
        os.wait()
    os.sync()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
