"""Stored tensors under their logical names, so that no one else sees a stack or a row order."""

import threading
from collections.abc import Collection, Mapping, Sequence

from qconvert.checkpoint.rotary_order import rotary_views
from qconvert.errors import InputError
from qconvert.plugin.model_format import Files
from qconvert.plugin.registry import registry
from qconvert.plugin.views import View
from qconvert.storage.source import MODEL_CONFIG, PARAMS
from qconvert.storage.store import SourceStore, Store
from qconvert.support.arrays import Array, as_bytes
from qconvert.support.buffers import aligned_bytes
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo


class ViewedStore(Store):
    """A tensor that some view takes is hidden, and any other keeps its name."""

    infos: dict[str, TensorInfo]

    def __init__(self, stored: Store, views: Mapping[str, View]) -> None:
        self.stored, self.views = stored, views
        self._latest = threading.local()  # What each thread last picked, to read piece by piece.
        by_tensor: dict[str, list[str]] = {}
        for name, view in views.items():
            by_tensor.setdefault(view.tensor, []).append(name)
            if view.followed_by:
                by_tensor.setdefault(view.followed_by, [])
        self.infos = {}
        for tensor, info in stored.infos.items():
            if tensor in by_tensor:
                self.infos |= {name: views[name].info for name in by_tensor[tensor]}
            else:
                self.infos[tensor] = info
        self.infos |= {name: view.info for name, view in views.items()}  # With implied ones.

    def read_into(self, name: str, start: int, out: Array) -> None:
        view = self.views.get(name)
        if view is None:
            self.stored.read_into(name, start, out)
        elif view.start is not None:
            self.stored.read_into(view.tensor, view.start + start, out)
        else:
            out[:] = self._picked(name, view)[start : start + out.size]

    def read_each(self, names: Sequence[str], out: Array) -> None:
        if self.views.keys().isdisjoint(names):
            self.stored.read_each(names, out)
        else:
            super().read_each(names, out)

    def _picked(self, name: str, view: View) -> Array:
        if view.value is not None:
            return as_bytes(view.value)
        if getattr(self._latest, "name", None) != name:
            self._latest.name, self._latest.data = name, view.pick(self._read_slab(view))
        data: Array = self._latest.data
        return data

    def _read_slab(self, view: View) -> Array:
        slab = aligned_bytes(view.slab.nbytes)
        own = self.stored.infos[view.tensor].nbytes if view.followed_by else slab.size
        self.stored.read_into(view.tensor, view.slab_start, slab[:own])
        if view.followed_by:
            self.stored.read_into(view.followed_by, 0, slab[own:])
        return slab


class ViewedSource(ViewedStore):
    stored: SourceStore

    def __init__(
        self, stored: SourceStore, views: Mapping[str, View], constants: Collection[str] = ()
    ) -> None:
        """`constants` stand for settings or are left out, and are hidden."""
        super().__init__(stored, views)
        self.constants, self.losses = constants, Findings()
        for name in constants:
            del self.infos[name]

    @property
    def files(self) -> list[str]:
        return self.stored.files

    @property
    def metadata(self) -> dict[str, str]:
        return self.stored.metadata

    def file_of(self, name: str) -> str | None:
        """None for a tensor that is only implied."""
        tensor = self.views[name].tensor if name in self.views else name
        return self.stored.file_of.get(tensor)


def view_source(stored: SourceStore, configs: Mapping[str, Json]) -> ViewedSource:
    """Views go by names and shapes, so every format is asked before any is identified.

    Dense stacks of experts stay whole, since most conversions only copy them.
    """
    files = Files(stored.infos, configs.get(MODEL_CONFIG, {}), stored.fields, stored.read)
    views = rotary_views(stored.infos, configs[PARAMS]) if PARAMS in configs else {}
    found = [format.open(files) for format in registry().formats_in(None) if format.is_quantized]
    for contents in found:
        views = {**contents.views, **views}
    hidden = {view.tensor for view in views.values()}
    for name in views.keys() & stored.infos.keys() - hidden:
        raise InputError(f"{name} is stored twice, also within {views[name].tensor}. Remove one.")
    viewed = ViewedSource(stored, views, {name for each in found for name in each.constants})
    for contents in found:
        viewed.losses.extend(contents.losses)
    return viewed
