"""Measures the range of a model's scales, for the few routes that depend on it."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.element import E8M0_BIAS
from qconvert.model.facts import FP4_CEILING, Ranges
from qconvert.model.layer import Layer
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.plugin.layout import stored_tensors
from qconvert.support.arrays import Array, largest_magnitude, reduce_blocks

NORMAL_SPAN = 14  # From E4M3's smallest normal number, 2^-6, to its largest power of two.
_MAGNITUDE_BITS = np.uint64(0x7777_7777_7777_7777)


class Exponents(NamedTuple):
    """MXFP4's scale bytes [N, G], with blank groups made too small, or too large, to count."""

    for_largest: Array
    for_smallest: Array

    @classmethod
    def of(cls, scales: Array, read_codes: Callable[[], Codes]) -> "Exponents":
        """The codes are read only if some route is at stake."""
        exponents = scales.T.view(np.uint8)
        if exponents.max() - exponents.min() <= NORMAL_SPAN:
            return cls(exponents, exponents)
        words = read_codes().to(COLUMN_MAJOR, 4).on_host().data.view(np.uint64)
        is_blank = ((words[0::2] | words[1::2]) & _MAGNITUDE_BITS == 0).reshape(exponents.shape)
        return cls(np.where(is_blank, 0, exponents), np.where(is_blank, 255, exponents))

    def span(self, height: int, width: int) -> int:
        largest = reduce_blocks(self.for_largest, height, width, np.maximum).astype(int)
        smallest = reduce_blocks(self.for_smallest, height, width, np.minimum)
        return max(0, int((largest - smallest).max()))


def measure_ranges(checkpoint: Checkpoint, name: str) -> Ranges | None:
    """Of one layer alone. None if all its weights are 0."""
    spec = checkpoint.model.layers[name]
    layout, store = checkpoint.layouts[name], checkpoint.store
    stored = stored_tensors(layout, spec)

    def read(codes: bool) -> dict[str, Array]:
        parts = (p for p, s in stored.items() if (s.role == "codes") == codes or s.holds_grid)
        return {p: store.read(f"{name}.{p}") for p in parts if f"{name}.{p}" in store.infos}

    if spec.element.is_dense:
        return _under(largest_magnitude(store.read(f"{name}.weight")))
    grid = layout.unpack_grid(read(codes=False), spec).flat(spec)
    if spec.scheme != "mxfp4":
        layer = Layer(spec.flat, Codes.empty(COLUMN_MAJOR, 8, (1, 1)), grid)
        level = spec.top if spec.element.is_integer else spec.element.largest
        largest = float(np.abs(layer.scales()).max()) * level
        if grid.offsets is not None:
            largest += float(np.abs(grid.offsets).max())
        return _under(largest)

    exponents = Exponents.of(grid.scales, lambda: layout.unpack_codes(read(codes=True), spec))
    lowest = int(exponents.for_smallest.min()) - E8M0_BIAS
    highest = int(exponents.for_largest.max()) - E8M0_BIAS
    if lowest > highest:
        return None
    if highest - lowest <= NORMAL_SPAN:
        return Ranges(highest + FP4_CEILING, lowest, highest)
    block = SCHEMES["fp8-block"]
    return Ranges(
        highest + FP4_CEILING,
        lowest,
        highest,
        channel_span=exponents.span(1, spec.groups),
        block_span=exponents.span(block.block_outputs, block.group_size // spec.group_size),
    )


def _under(largest: float) -> Ranges | None:
    return Ranges(math.frexp(largest)[1]) if largest else None


def with_ranges(
    layers: Mapping[str, LayerSpec],
    measure: Callable[[str], Ranges | None],
    scope_of: Callable[[str], str],
) -> dict[str, LayerSpec]:
    """The layers of a scope would share a global scale, so they get one ceiling and one span."""
    scopes: dict[str, list[str]] = {}
    for name in layers:
        scopes.setdefault(scope_of(name), []).append(name)
    measured = {}
    for names in scopes.values():
        found = {name: ranges for name in names if (ranges := measure(name))}
        ceiling = max((ranges.ceiling for ranges in found.values()), default=0)
        top = ceiling - FP4_CEILING
        for name in names:
            own = found.get(name, Ranges(ceiling, top, top))
            ranges = own._replace(ceiling=ceiling, shared_span=top - own.lowest)
            measured[name] = layers[name].with_facts(ranges=ranges)
    return {name: measured[name] for name in layers}
