"""Like layers side by side, as one wide layer.

A small layer, such as an expert's, costs more in Python than in native code. Outputs are
independent, so E layers of N outputs can be read, repacked and verified as one of E x N. How a
layout's tensors join follows from what it declares for the two sizes.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np

from qconvert.model.spec import ALL_OUTPUTS, LayerSpec
from qconvert.plugin.layout import Layout, possible_tensors
from qconvert.plugin.stored import SCALAR_ROLES, Stored
from qconvert.storage.store import Store
from qconvert.support.arrays import Array, as_bytes, ceil_div, numpy_dtype
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import Mismatch

Item = TypeVar("Item")
SHORTEST_RUN = 4


@dataclass(frozen=True)
class Run:
    names: Sequence[str]
    layout: Layout
    spec: LayerSpec  # Of each layer.

    @cached_property
    def wide(self) -> LayerSpec:
        return widened(self.spec, len(self.names))

    @cached_property
    def declared(self) -> Mapping[str, Stored]:
        return possible_tensors(self.layout, self.spec)

    def tensor_names(self, part: str) -> list[str]:
        return [f"{name}.{part}" for name in self.names]

    def read(self, store: Store, parts: Iterable[str]) -> tuple[dict[str, Array], dict[str, Array]]:
        """The wide layer's tensors, and by role the numbers of which each layer has its own.

        The wide layer has the first one's. Raises Mismatch if these layers do not join.
        """
        tensors, numbers = {}, {}
        for part in parts:
            names, role = self.tensor_names(part), self.declared[part].role
            info, *others = set(map(store.infos.get, names))
            if others:
                raise Mismatch(f"{part} differs among these layers")
            if info is None:
                continue
            data, rows = aligned_bytes(info.nbytes * len(names)), self._rows(part)
            store.read_each(names, data.reshape(rows or 1, len(names), -1).swapaxes(0, 1))
            values = data.view(numpy_dtype(info.dtype))
            if rows:
                tensors[part] = values.reshape(possible_tensors(self.layout, self.wide)[part].shape)
            elif role in SCALAR_ROLES:
                numbers[str(role)], tensors[part] = values, values[:1].reshape(info.shape)
            else:
                first, *_ = each = values.reshape(len(names), -1)
                if (each != first).any():
                    raise Mismatch(f"{part} differs among these layers")
                tensors[part] = first * (len(names), 1) if role == "shape" else first
        return tensors, numbers

    def split(self, part: str, tensor: Array) -> Array:
        """A row of bytes for each layer. Not for the numbers of which each has its own."""
        count = len(self.names)
        if rows := self._rows(part):
            return as_bytes(tensor).reshape(rows, count, -1).swapaxes(0, 1).reshape(count, -1)
        if self.declared[part].role == "shape":
            tensor = tensor // np.array((count, 1), tensor.dtype)
        return np.tile(as_bytes(tensor), (count, 1))

    def _rows(self, part: str) -> int:
        rows = _joined_rows(self.layout, self.spec, len(self.names)).get(part)
        if rows is None:
            raise Mismatch(f"{part} does not grow with a layer's outputs")
        return rows


def widened(spec: LayerSpec, count: int) -> LayerSpec:
    return spec.but(outputs=spec.outputs * count)


def may_join(spec: LayerSpec) -> bool:
    """Layers with an order of their own do not, nor those whose last block of scales is short."""
    has_whole_blocks = spec.block_outputs != ALL_OUTPUTS and spec.outputs % spec.block_outputs == 0
    return has_whole_blocks and not (spec.act_order or spec.input_gains or spec.element.is_dense)


def in_runs(items: list[Item], longest: int) -> list[list[Item]]:
    """Nearly equal shares."""
    count = ceil_div(len(items), max(1, longest))
    return [items[i * len(items) // count : (i + 1) * len(items) // count] for i in range(count)]


@lru_cache(maxsize=1024)
def _joined_rows(layout: Layout, spec: LayerSpec, count: int) -> dict[str, int]:
    """Into how many pieces joining cuts each layer's tensor; 0 for one that is not joined."""
    found, wide = {}, possible_tensors(layout, widened(spec, count))
    for part, stored in possible_tensors(layout, spec).items():
        shape = stored.shape
        if stored.role in (*SCALAR_ROLES, "g_idx", "shape"):
            found[part] = 0
        for axis, length in enumerate(shape if part in wide else ()):
            if wide[part].shape == (*shape[:axis], length * count, *shape[axis + 1 :]):
                found[part] = math.prod(shape[:axis])
    return found
