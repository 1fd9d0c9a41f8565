"""Writes logical tensors into the stored ones that hold them."""

import threading
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from qconvert.checkpoint.views import ViewedStore
from qconvert.errors import NoRouteError
from qconvert.plugin.views import View
from qconvert.support.arrays import Array
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import TensorInfo
from qconvert.support.threads import run_bounded, worker_count
from qconvert.writer.receipt import hash_tensor
from qconvert.writer.shards import OutputStore


def stored_modules(
    modules: Iterable[Mapping[str, TensorInfo]], views: Mapping[str, View]
) -> Iterator[dict[str, TensorInfo]]:
    """Each module's stored tensors. A stack goes with the first module that has a part in it."""
    seen: set[str] = set()
    for module in modules:
        stored = {}
        for name, info in module.items():
            view = views.get(name)
            if view is None:
                stored[name] = info
            elif view.value is None and view.tensor not in seen:
                seen.add(view.tensor)
                stored[view.tensor] = view.stored
        yield stored


class ViewedOutput(ViewedStore):
    stored: OutputStore

    def __init__(self, stored: OutputStore, views: Mapping[str, View]) -> None:
        super().__init__(stored, views)
        self._gathering: dict[str, Array] = {}
        self._locks: dict[tuple[str, int | None], threading.Lock] = {}

    @property
    def needs_locks(self) -> bool:
        """Whether two tensors are written into the same bytes, or between each other's."""
        return any(
            view.is_shared or (view.start is None and view.info.nbytes != view.slab.nbytes)
            for view in self.views.values()
            if view.value is None
        )

    def is_scattered(self, name: str) -> bool:
        """Such a tensor reaches its file, and can be read back, only once it is whole."""
        return name in self.views and self.views[name].start is None

    def write(self, name: str, start: int, data: Array) -> None:
        view = self.views.get(name)
        if view is None:
            self.stored.write(name, start, data)
        elif view.is_shared:
            self._write_shared(name, view, data)
        elif view.start is not None:
            self.stored.write(view.tensor, view.start + start, data)
        elif view.value is None:
            if start == 0:
                self._gathering[name] = aligned_bytes(view.info.nbytes)
            self._gathering[name][start : start + data.size] = data
            if start + data.size == view.info.nbytes:
                self._scatter(view, self._gathering.pop(name))

    def _lock(self, view: View) -> threading.Lock:
        return self._locks.setdefault((view.tensor, view.index), threading.Lock())

    def _scatter(self, view: View, data: Array) -> None:
        self._latest.name = None
        with self._lock(view):  # Gate and up share a slab, and may be on different threads.
            is_whole = data.size == view.slab.nbytes
            slab = aligned_bytes(data.size) if is_whole else self._read_slab(view)
            view.place(data, slab)
            self.stored.write(view.tensor, view.slab_start, slab)

    def _write_shared(self, name: str, view: View, data: Array) -> None:
        """Overwriting another value would change a layer that has been verified already."""
        with self._lock(view):
            earlier = self._read_slab(view)
            if earlier.any() and not np.array_equal(earlier, data):
                raise NoRouteError(f"{name} differs from the others that must share {view.tensor}")
            self.stored.write(view.tensor, view.slab_start, data)

    def stored_hashes(self, logical: Mapping[str, str]) -> dict[str, str]:
        """A receipt speaks of the tensors in the files, which anyone can hash."""
        hashes = {}
        for name, digest in logical.items():
            view = self.views.get(name)
            if view is None:
                hashes[name] = digest
            elif view.start == 0 and view.info.nbytes == view.stored.nbytes:  # Only another name.
                hashes[view.tensor] = digest
        rest = [tensor for tensor in self.stored.infos if tensor not in hashes]
        found = run_bounded(lambda tensor: hash_tensor(self.stored, tensor), rest, worker_count())
        return hashes | dict(found)
