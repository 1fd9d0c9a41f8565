"""The hidden folder beside an output, where it is built before one rename publishes it."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import xxhash
from filelock import FileLock, Timeout

from qconvert.errors import DamagedError, InputError, NoRouteError, ResourceError, VerificationError
from qconvert.support.json_values import Json, as_dict
from qconvert.support.system import sync
from qconvert.support.text import size
from qconvert.writer.destination import Guard, entries_of, is_hidden

_JOURNAL_VERSION = 2


class Staging:
    def __init__(self, output: Path) -> None:
        # A link to a file is itself replaced: its target may be a blob that other models share.
        beside = Path(os.path.realpath(output.parent), output.name)
        self.output = output.resolve() if os.path.isdir(output) else beside  # noqa: PTH112
        self.root = self.output.with_name(f".{self.output.name}.qconvert-partial")
        self.folder = self.root / "new"
        self._journal = self.root / "journal"
        self._old = self.root / "old"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other runs out. Unfinished work stays, unless the next run would fail too."""
        self.root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.root / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"another run is writing {self.output}. Wait for it.") from None
        try:
            self._undo_half_a_swap()
            yield
        except (VerificationError, DamagedError, NoRouteError):
            self.discard()
            raise
        finally:
            if not (self._journal.exists() or self._is_half_swapped()):
                shutil.rmtree(self.root, ignore_errors=True)
            lock.release()

    def resume(self, fingerprint: str, keep: set[str]) -> list[Json]:
        """The entries that an earlier run of the same job recorded; only `keep` files survive."""
        first = {"version": _JOURNAL_VERSION, "fingerprint": fingerprint}
        entries = []
        with suppress(FileNotFoundError):
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError, RecursionError):  # A line cut short, or junk.
                    entries.append(as_dict(json.loads(line)))
        if entries and entries[0].get("version") == 1:
            # It does not say what verified each unit, so those are kept only to be verified again.
            unproven = ({"unproven": entry.get("hashes")} for entry in entries[1:])
            entries = [first, *unproven]
        else:
            entries = [as_dict(line.get("entry")) for line in entries if _is_whole(line)]
        if entries[:1] != [first]:
            entries, keep = [first], set()
        self.folder.mkdir(exist_ok=True)
        for path in self.folder.iterdir():
            if path.name in keep:
                continue
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        self._journal.write_text("".join(map(_line, entries)))
        return entries[1:]

    def record(self, entry: Json) -> None:
        """Not synced: a resumed run checks the hashes of what the journal claims."""
        with self._journal.open("a") as journal:
            journal.write(_line(entry))

    def require_space(self, total: int) -> None:
        needed = total - sum(path.stat().st_blocks * 512 for path in self.folder.iterdir())
        if needed > (free := shutil.disk_usage(self.root).free):
            if needed == total:
                self._journal.unlink()
            raise ResourceError(
                f"{self.output} needs {size(needed)}, and its disk has {size(free)} free. "
                "Make room, or choose another -o."
            )

    def discard(self) -> None:
        self._journal.unlink(missing_ok=True)

    def publish(self, only_file: str | None, force: bool | Guard) -> None:
        """An earlier output is moved aside only now, when its replacement is whole and durable.

        What stays of it is linked into the replacement first, so that no kill can lose it.
        """
        new = self.folder / only_file if only_file else self.folder
        kept = set(force(new)) if callable(force) else set()
        if self.output.is_dir() and not only_file:
            kept.update(filter(is_hidden, entries_of(self.output)))
            for entry in kept:
                _mirror(self.output / entry, new / entry)
        for folder, _, _ in os.walk(self.folder):
            sync(Path(folder))
        if only_file:
            new.replace(self.output)
        else:
            self._swap()
        self.discard()
        sync(self.output.parent)

    def _swap(self) -> None:
        try:
            if self.output.exists() and any(self.output.iterdir()):
                self.output.rename(self._old)
            self.folder.rename(self.output)
        except BaseException:
            self._undo_half_a_swap()
            raise

    def _is_half_swapped(self) -> bool:
        return self._old.exists() and self.folder.exists()

    def _undo_half_a_swap(self) -> None:
        """Puts back an earlier output that was moved aside, and that nothing then replaced."""
        if not self._is_half_swapped():
            if self._old.exists():  # The swap was complete.
                shutil.rmtree(self._old)
            return
        try:
            self._old.rename(self.output)
        except OSError:
            raise InputError(
                f"an interrupted run left the earlier {self.output} in {self._old}, and its place "
                "is taken. Move or remove one of the two."
            ) from None


def _line(entry: Json) -> str:
    """With a checksum, so that whatever else gets into the journal is ignored."""
    return json.dumps({"entry": entry, "checksum": _checksum(entry)}) + "\n"


def _is_whole(line: Json) -> bool:
    return line.get("checksum") == _checksum(line.get("entry"))


def _checksum(entry: object) -> str:
    return xxhash.xxh3_64_hexdigest(json.dumps(entry).encode())


def _mirror(entry: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    if entry.is_dir() and not entry.is_symlink():
        to.mkdir(exist_ok=True)
        for child in entry.iterdir():
            _mirror(child, to / child.name)
        shutil.copystat(entry, to)
        return
    try:
        os.link(entry, to, follow_symlinks=False)
    except OSError:  # Not every file system has hard links.
        shutil.copy2(entry, to, follow_symlinks=False)
