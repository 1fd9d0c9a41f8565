"""The source or the output of a conversion, as verification reads it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from qconvert import _native
from qconvert.checkpoint.identify import reading_as
from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.element import Element
from qconvert.model.model import Model
from qconvert.model.projections import stores_transposed
from qconvert.packing.floats import has_nan
from qconvert.packing.gpu import Gpu
from qconvert.planner.channels import Edit
from qconvert.planner.restructuring import Derived
from qconvert.plugin.layout import Layout
from qconvert.storage.store import Store
from qconvert.support.arrays import Array, as_bytes, cast, largest_magnitude, numpy_dtype
from qconvert.support.tensors import Mismatch
from qconvert.verifier.products import Packed
from qconvert.verifier.weight_errors import Blocks

_BLOCK_WEIGHTS = 1 << 20


@dataclass(frozen=True)
class Side:
    store: Store
    layouts: Mapping[str, Layout]
    model: Model

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> "Side":
        return cls(checkpoint.store, checkpoint.layouts, checkpoint.model)

    def packed(self, name: str) -> Packed:
        return Packed.read(self.store, name, self.layouts[name], self.model.layers[name])

    def checked(self, name: str) -> Packed:
        """For a source: what only its codes can show to be wrong is bad input."""
        with reading_as(self.layouts[name], name):
            return with_sound_codes(self.packed(name))

    def dense_blocks(self, name: str) -> Blocks:
        tensor = f"{name}.weight"

        def blocks() -> Iterator[tuple[slice, Array]]:
            if stores_transposed(self.model, name):
                yield slice(None), self.store.read(tensor)
            else:
                for rows in row_blocks(self.store.infos[tensor].shape):
                    yield rows, self.store.read(tensor, rows).T

        return blocks

    def linear(self, name: str, x: Array, gpu: Gpu | None) -> Array:
        if name in self.model.layers:
            y = self.packed(name).multiply(x, gpu)
        else:
            y = np.hstack([x @ block.astype(np.float64) for _, block in self.dense_blocks(name)()])
        if f"{name}.bias" in self.store.infos:
            y += self.store.read(f"{name}.bias").astype(np.float64)
        return y

    def pieces(self, derived: Derived) -> Iterator[Array]:
        """The bytes of an unquantized output tensor that comes from this side."""
        if derived.is_copy:
            return (chunk for _, chunk in self.store.chunks(derived.source))
        return (as_bytes(stored) for stored, _ in self.derive(derived))

    def derive(self, derived: Derived) -> Iterator[tuple[Array, Array]]:
        """An edited unquantized tensor in blocks of rows: each as stored, and before rounding."""
        if derived.ones:
            ones = np.ones(derived.ones.shape, numpy_dtype(derived.ones.dtype))
            yield ones, ones
            return
        info = self.store.infos[derived.source]
        change = (derived.edit or Edit()).resolve(self.store.read)
        for rows in row_blocks(info.shape) if info.shape and change.columns is None else [None]:
            block = self.store.read(derived.source, rows)
            exact = change.apply_dense(block.astype(np.float32))
            if derived.value_map:
                yield derived.value_map.logical(derived.value_map.stored(exact)), exact
            else:
                yield (
                    cast(exact, derived.dtype) if derived.dtype else change.apply_dense(block),
                    exact,
                )


def with_sound_codes(packed: Packed) -> Packed:
    """Raises Mismatch."""
    element = packed.layer.spec.element
    if element == Element.E4M3 and has_nan(packed.layer.codes):
        raise Mismatch(f"{next(iter(packed.tensors))} holds NaN")
    if element.is_dense and not math.isfinite(largest_magnitude(packed.tensors["weight"])):
        raise Mismatch("weight holds NaN or infinity")
    return packed


def row_blocks(shape: tuple[int, ...]) -> list[slice]:
    height = max(64, _BLOCK_WEIGHTS // max(1, int(np.prod(shape[1:]))) // 64 * 64)
    return [slice(top, min(top + height, shape[0])) for top in range(0, shape[0], height)]


def same_bytes(ours: Array, theirs: Array) -> bool:
    return _native.same_bytes(as_bytes(ours), as_bytes(theirs))
