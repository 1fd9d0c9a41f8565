"""Tensors that are computed as they are read: a base's weights, with an adapter's changes."""

import math
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from qconvert.checkpoint.identify import reading_as
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import DamagedError
from qconvert.model.projections import stores_transposed
from qconvert.packing.codes import Index
from qconvert.plugin.adapter import Update
from qconvert.plugin.layout import possible_tensors
from qconvert.storage.store import SourceStore, Store
from qconvert.support.arrays import Array, as_bytes, contiguous, largest_magnitude, widen
from qconvert.support.rounding import cast_by_chance
from qconvert.support.tensors import TensorInfo

Rows = Callable[[Index], Array]  # Some rows of a matrix as float32, which the caller may change.
_BLOCK_WEIGHTS = 1 << 17  # Few enough to stay in cache through every pass.
_BLOCK_MULTIPLE = 32  # Rows. Packed layers are slow to decode in fewer.


def tensors_of(base: Checkpoint, tensor: str) -> list[str]:
    """Those that hold one of a checkpoint's weights, the largest first."""
    module, infos = tensor.removesuffix(".weight"), base.store.infos
    if module not in base.model.layers:
        return [tensor]
    parts = possible_tensors(base.layouts[module], base.model.layers[module])
    present = (name for name in (f"{module}.{part}" for part in parts) if name in infos)
    return sorted(present, key=lambda name: -infos[name].nbytes)


def stored_rows(store: Store, tensor: str, is_transposed: bool) -> Rows:
    if is_transposed:
        matrix = store.read(tensor).T
        return lambda index: widen(contiguous(matrix[index]))

    def rows(index: Index) -> Array:
        if isinstance(index, slice):
            return widen(store.read(tensor, index))
        first = int(index.min())
        return widen(store.read(tensor, slice(first, int(index.max()) + 1))[index - first])

    return rows


@dataclass(frozen=True, eq=False)
class MergedTensor:
    base: Checkpoint
    origin: str  # The base's tensor that it starts from. A head that was tied has the embedding's.
    shape: tuple[int, ...]  # A weight's is [outputs, inputs].
    dtype: str
    update: Update | None
    replaced: Callable[[], Rows] | None  # It starts from these instead.
    is_transposed: bool = False  # Then it is read as [inputs, outputs].
    # Small parts of its origin that lie in a file which may be gone by the time that it is read.
    read_ahead: Mapping[str, Array] | None = None

    @property
    def info(self) -> TensorInfo:
        return TensorInfo(self.dtype, self.shape[::-1] if self.is_transposed else self.shape)

    @property
    def layer(self) -> str | None:
        """The base's packed layer that it is decoded from."""
        module = self.origin.removesuffix(".weight")
        spec = self.base.model.layers.get(module)
        return module if spec and not (spec.element.is_dense or self.replaced) else None

    def layer_tensors(self) -> dict[str, Array]:
        """By the last part of their names."""
        ahead, store = self.read_ahead or {}, self.base.store
        names = tensors_of(self.base, self.origin)
        return {n.rpartition(".")[2]: ahead[n] if n in ahead else store.read(n) for n in names}

    def rows_before(self) -> Rows:
        """Without the update. What it returns holds a packed layer's codes."""
        if self.replaced:
            return self.replaced()
        if (name := self.layer) is None:
            module = self.origin.rpartition(".")[0]
            is_transposed = len(self.shape) == 2 and stores_transposed(self.base.model, module)
            return stored_rows(self.base.store, self.origin, is_transposed)
        layout = self.base.layouts[name]
        with reading_as(layout, name):
            layer = layout.unpack(self.layer_tensors(), self.base.model.layers[name])
        return lambda index: layer.weights(index).T

    @cached_property
    def blocks(self) -> list[slice]:
        height = _BLOCK_WEIGHTS // math.prod(self.shape[1:]) // _BLOCK_MULTIPLE * _BLOCK_MULTIPLE
        height = self.shape[0] if self.is_transposed else max(height, _BLOCK_MULTIPLE)
        return [
            slice(top, min(top + height, self.shape[0])) for top in range(0, self.shape[0], height)
        ]


class _Merger:
    """Computes one tensor in blocks of rows, each the same however it is asked for."""

    def __init__(self, tensor: MergedTensor) -> None:
        self.tensor, self._before = tensor, tensor.rows_before()
        self._latest: tuple[int, Array] | None = None
        if update := tensor.update:
            self._a = np.ascontiguousarray(update.a.read(), np.float32)
            self._b = np.ascontiguousarray(update.b.read(), np.float32) * np.float32(update.scale)

    def _sum(self, rows: slice) -> Array:
        if self.tensor.update is None:
            return contiguous(self._before(rows))
        weights: Array = self._b[rows] @ self._a
        weights += contiguous(self._before(rows))
        return weights

    @cached_property
    def _magnitudes(self) -> Array | None:
        update = self.tensor.update
        return widen(update.magnitudes.read()) if update and update.magnitudes else None

    @cached_property
    def _column_lengths(self) -> Array:
        squares = (
            np.square(self._sum(rows), dtype=float).sum(axis=0) for rows in self.tensor.blocks
        )
        lengths: Array = np.sqrt(sum(squares))
        return lengths

    def block(self, number: int) -> Array:
        """Its bytes."""
        if self._latest is None or self._latest[0] != number:
            with np.errstate(all="ignore"):
                self._latest = number, as_bytes(self._rounded(number))
        return self._latest[1]

    def _rounded(self, number: int) -> Array:
        tensor, rows = self.tensor, self.tensor.blocks[number]
        weights = self._sum(rows)
        if self._magnitudes is not None and tensor.update and tensor.update.by_column:
            weights *= (self._magnitudes / self._column_lengths).astype(np.float32)
        elif self._magnitudes is not None:
            weights *= (self._magnitudes[rows] / np.linalg.norm(weights, axis=1))[:, None]
        rounded = cast_by_chance(weights, tensor.dtype, f"{tensor.origin}:{number}".encode())
        if not math.isfinite(largest_magnitude(rounded)):
            raise DamagedError(
                f"{tensor.origin} is not finite as {tensor.dtype} once the adapter is merged. The "
                "base or the adapter is damaged, unless --dtype bfloat16 helps.",
                "non-finite",
            )
        return rounded.T if tensor.is_transposed else rounded


class MergedStore(SourceStore):
    """A base's stored tensors, among which the merged ones take the place of their origins."""

    def __init__(
        self, base: SourceStore, merged: Mapping[str, MergedTensor], unused: set[str]
    ) -> None:
        vars(self).update(vars(base))
        self.merged, self._base, self._open = merged, base, threading.local()
        self.file_of, after = dict(base.file_of), dict[str, list[str]]()
        for name, tensor in merged.items():
            largest, views = tensors_of(tensor.base, tensor.origin)[0], tensor.base.store.views
            stored = views[largest].tensor if largest in views else largest
            after.setdefault(stored, []).append(name)
            self.file_of[name] = base.file_of[stored]
        self.infos = {}
        for stored, info in base.infos.items():
            self.infos |= {} if stored in unused else {stored: info}
            self.infos |= {name: merged[name].info for name in after.get(stored, ())}

    def read_each(self, names: Sequence[str], out: Array) -> None:
        if self.merged.keys().isdisjoint(names):
            self._base.read_each(names, out)
        else:
            Store.read_each(self, names, out)

    def read_into(self, name: str, start: int, out: Array) -> None:
        if (tensor := self.merged.get(name)) is None:
            return self._base.read_into(name, start, out)
        merger = getattr(self._open, "merger", None)
        if merger is None or merger.tensor is not tensor:
            self._open.merger = None  # Its codes are let go before the next ones are read.
            merger = self._open.merger = _Merger(tensor)
        block_bytes = tensor.info.nbytes // tensor.shape[0] * tensor.blocks[0].stop
        done = 0
        while done < out.size:
            number, within = divmod(start + done, block_bytes)
            piece = merger.block(number)[within : within + out.size - done]
            out[done : done + piece.size] = piece
            done += piece.size
        return None
