"""The hidden folder beside an output, where it is built before one rename publishes it."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from qconvert.errors import DamagedError, InputError, NoRouteError, ResourceError, VerificationError
from qconvert.support.json_values import Json
from qconvert.support.system import sync
from qconvert.support.text import size

_JOURNAL_VERSION = 1


class Staging:
    def __init__(self, output: Path) -> None:
        # A link to a file is itself replaced: its target may be a blob that other models share.
        beside = Path(os.path.realpath(output.parent), output.name)
        self.output = output.resolve() if os.path.isdir(output) else beside  # noqa: PTH112
        self.root = self.output.with_name(f".{self.output.name}.qconvert-partial")
        self.folder = self.root / "new"
        self._journal = self.root / "journal"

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
            yield
        except (VerificationError, DamagedError, NoRouteError):
            self.discard()
            raise
        finally:
            if not self._journal.exists():
                shutil.rmtree(self.root, ignore_errors=True)
            lock.release()

    def resume(self, fingerprint: str, keep: set[str]) -> list[Json]:
        """The entries that an earlier run of the same job recorded; only `keep` files survive."""
        first = {"version": _JOURNAL_VERSION, "fingerprint": fingerprint}
        entries = []
        with suppress(FileNotFoundError):
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError):  # A line cut short.
                    entries.append(json.loads(line))
        if entries[:1] != [first]:
            entries, keep = [first], set()
        self.folder.mkdir(exist_ok=True)
        for path in self.folder.iterdir():
            if path.name not in keep:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        self._journal.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
        return entries[1:]

    def record(self, entry: Json) -> None:
        """Not synced: a resumed run checks the hashes of what the journal claims."""
        with self._journal.open("a") as journal:
            journal.write(json.dumps(entry) + "\n")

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

    def publish(self, only_file: str | None) -> None:
        """An earlier output is moved aside only now, when its replacement is whole and durable."""
        for folder, _, _ in os.walk(self.folder):
            sync(Path(folder))
        if only_file:
            (self.folder / only_file).replace(self.output)
        else:
            old = self.root / "old"
            shutil.rmtree(old, ignore_errors=True)
            if self.output.exists() and any(self.output.iterdir()):
                self.output.rename(old)
            try:
                self.folder.rename(self.output)
            except BaseException:
                if old.exists() and not self.output.exists():
                    old.rename(self.output)
                raise
        self.discard()
        sync(self.output.parent)
