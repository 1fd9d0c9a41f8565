"""The hidden folder beside an output, where it is built before one rename publishes it."""

import json
import os
import shutil
import stat
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import xxhash
from filelock import FileLock, Timeout

from qconvert.errors import DamagedError, InputError, NoRouteError, ResourceError, VerificationError
from qconvert.storage.files import is_weight_file
from qconvert.support.json_values import Json, as_dict
from qconvert.support.system import copy_permissions, sync
from qconvert.support.text import size
from qconvert.writer.replacing import entries_of, is_hidden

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
        # Closed to others, since the folder or file that it will replace may be.
        self.root.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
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
                with suppress(OSError):
                    _remove(self.root)
            lock.release()

    def resume(self, fingerprint: str, keep: set[str]) -> list[Json]:
        """The entries that an earlier run of the same job recorded; only `keep` files survive."""
        first = {"version": _JOURNAL_VERSION, "fingerprint": fingerprint}
        entries = []
        with suppress(FileNotFoundError):
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError, RecursionError):  # A line cut short, or junk.
                    entries.append(as_dict(json.loads(line)))
        entries = [as_dict(line.get("entry")) for line in entries if _is_whole(line)]
        if entries[:1] != [first]:
            entries, keep = [first], set()
        self.folder.mkdir(exist_ok=True)
        if self.output.is_dir():  # Now, so that new files inherit its group and default ACL.
            copy_permissions(self.output, self.folder)
        for path in self.folder.iterdir():
            if path.name not in keep:
                _remove(path)
            elif not os.access(path, os.W_OK):  # It has the mode of the file that it replaces.
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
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

    def publish(
        self, only_file: str | None, kept: Collection[str], beside: Iterable[Path] = ()
    ) -> None:
        """An earlier output is moved aside only now, when its replacement is whole and durable.

        What stays of it is linked into the replacement first, so that no kill can lose it.
        """
        new = self.folder / only_file if only_file else self.folder
        if self.output.is_dir():
            self._inherit(kept)
        elif self.output.exists():
            copy_permissions(self.output, new)
        for folder, _, _ in os.walk(self.folder):
            sync(Path(folder))
        for file in beside:  # First, so that a model is never there without them.
            file.replace(self.output.with_name(file.name))
        if only_file:
            new.replace(self.output)
        else:
            self._swap()
        self.discard()
        sync(self.output.parent)

    def _inherit(self, kept: Collection[str]) -> None:
        """Gives the new folder the old one's permissions, and the entries that stay."""
        old, new = self.output, self.folder
        for place, _, _ in os.walk(old):
            if os.path.ismount(place):  # It would move with the old folder, and be emptied.
                raise InputError(f"{place} is a mount point. Unmount it, or choose another -o.")
        entries = list(entries_of(old))
        weights = [e for e in entries if is_weight_file(e) and not (e in kept or is_hidden(e))]
        for file in entries_of(new):
            # Shards change their names with their number.
            for earlier in (file, *(weights if is_weight_file(file) else ())):
                if (old / earlier).is_file():
                    copy_permissions(old / earlier, new / file)
                    break
        for entry in (*kept, *filter(is_hidden, entries)):
            _mirror(old / entry, new / entry)
        for folder in {parent for entry in entries for parent in Path(entry).parents}:
            if (new / folder).is_dir():
                copy_permissions(old / folder, new / folder)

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
                _remove(self._old)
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
    text = json.dumps(entry)
    return f'{{"entry": {text}, "checksum": "{xxhash.xxh3_64_hexdigest(text.encode())}"}}\n'


def _is_whole(line: Json) -> bool:
    return line == as_dict(json.loads(_line(as_dict(line.get("entry")))))


def _remove(path: Path) -> None:
    """Also empties folders that are read-only, as git-annex makes them."""
    if path.is_symlink() or not path.is_dir():
        path.unlink()
        return
    if not os.access(path, os.R_OK | os.W_OK | os.X_OK):
        path.chmod(stat.S_IRWXU)
    for child in path.iterdir():
        _remove(child)
    path.rmdir()


def _mirror(entry: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    if entry.is_dir() and not entry.is_symlink():
        to.mkdir(exist_ok=True)
        for child in entry.iterdir():
            _mirror(child, to / child.name)
        shutil.copystat(entry, to)
        copy_permissions(entry, to)
        return
    try:
        os.link(entry, to, follow_symlinks=False)
    except OSError:  # Not every file system has hard links.
        shutil.copy2(entry, to, follow_symlinks=False)
