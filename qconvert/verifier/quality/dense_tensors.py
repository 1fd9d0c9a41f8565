"""A checkpoint's tensors as `--to dense` would write them, each decoded only when asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.packing.codes import ALL, Index
from qconvert.plugin.dense import DenseFormat
from qconvert.plugin.stacking import stacked
from qconvert.plugin.views import View
from qconvert.support.arrays import Array, as_bytes
from qconvert.support.tensors import TensorInfo
from qconvert.verifier.parts import Part, parts_of

Rows = Callable[[Index], Array]  # Along a tensor's first axis.


@dataclass(frozen=True)
class DenseTensor:
    shape: tuple[int, ...]
    open: Callable[[], Rows]  # What it returns holds the codes, so let it go soon.

    def whole(self) -> Array:
        return self.open()(ALL).reshape(self.shape)


def dense_tensors(checkpoint: Checkpoint) -> dict[str, DenseTensor]:
    parts = parts_of(checkpoint)
    infos = {name: TensorInfo("float32", part.info.shape) for name, part in parts.items()}
    stacks: dict[str, list[tuple[View, Part]]] = {}
    for name, view in stacked(DenseFormat.stackings, infos, checkpoint.model.config).items():
        stacks.setdefault(view.tensor, []).append((view, parts.pop(name)))
    tensors = {name: DenseTensor(p.info.shape, partial(_open, p)) for name, p in parts.items()}
    for name, members in stacks.items():
        tensors[name] = DenseTensor(members[0][0].stored.shape, partial(_open_stack, members))
    return tensors


def _open(part: Part) -> Rows:
    if not part.has_values:
        return np.atleast_1d(part.side.store.read(part.name)).__getitem__
    matrix = part.read()
    if part.is_transposed:
        return matrix.weights(ALL).__getitem__
    return lambda rows: matrix.weights(rows).T.reshape(-1, *part.info.shape[1:])


def _open_stack(members: list[tuple[View, Part]]) -> Rows:
    experts, *shape = members[0][0].stored.shape

    def slabs(wanted: Array) -> Iterator[Array]:
        for expert in wanted:
            slab = np.empty(shape, np.float32)
            for view, part in members:
                if view.index == expert:
                    view.place(as_bytes(_open(part)(ALL)), as_bytes(slab))
            yield slab

    return lambda rows: np.stack(list(slabs(np.arange(experts)[rows])))
