"""The graph search. A node is a layer's description, and an edge is a rewrite."""

import heapq
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from qconvert.model.layer import PER_CHANNEL, Layer, LayerSpec
from qconvert.model.schemes import SCHEMES
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.exact import exact_rewrites
from qconvert.planner.rewrites.floats import InvertGlobal, float_rewrites
from qconvert.planner.rewrites.lossy import RoundScales, reencodings
from qconvert.planner.rewrites.lossy_floats import ReencodeFloats, ShareGlobal
from qconvert.planner.rewrites.mxfp4 import mxfp4_rewrites
from qconvert.planner.rewrites.offsets import OffsetsToZeros


class Space(NamedTuple):
    """The part of the graph worth searching."""

    widths: tuple[int, ...]
    group_sizes: tuple[int, ...]
    allow_lossy: bool = False
    keep_width: bool = False  # Re-encoding may not spend more bits than the layer has.
    schemes: tuple[str, ...] = ()  # The kinds of float that a layer may become.


@dataclass(frozen=True)
class Path:
    start: LayerSpec
    steps: tuple[tuple[Rewrite, LayerSpec], ...] = ()  # Each with its result.
    loss: float = 0
    rounding: str | None = None  # What a step rounds once, in words.

    @property
    def end(self) -> LayerSpec:
        return self.steps[-1][1] if self.steps else self.start

    def then(self, rewrite: Rewrite) -> "Path | None":
        end = self.end
        result = rewrite.describe(end) if rewrite.accepts(end) else None
        if result is None:
            return None
        return Path(
            self.start,
            (*self.steps, (rewrite, result)),
            self.loss + rewrite.loss(end),
            self.rounding or rewrite.rounding(end),
        )

    def apply(self, layer: Layer, gpu: Gpu | None = None) -> Layer:
        for rewrite, result in self.steps:
            layer = rewrite.apply(layer, result, gpu)
        return layer


@lru_cache(maxsize=512)
def reachable(start: LayerSpec, space: Space) -> list[Path]:
    """The best path to every description within reach: least loss, then fewest steps."""
    rewrites = exact_rewrites(space.widths, space.group_sizes)
    if space.schemes or start.element.is_float or start.block_outputs != 1:
        rewrites += [*float_rewrites(_blocks(start, space)), *mxfp4_rewrites(space.schemes)]
    if space.allow_lossy:
        rewrites += [RoundScales("float16"), RoundScales("bfloat16"), OffsetsToZeros(may_move=True)]
        rewrites.append(ShareGlobal())
    best: dict[LayerSpec, Path] = {}
    order = itertools.count()
    frontier = [(0.0, 0, next(order), Path(start))]
    while frontier:
        path = heapq.heappop(frontier)[-1]
        if best.setdefault(path.end, path) is path:
            for longer in filter(None, map(path.then, rewrites)):
                if longer.end not in best:
                    heapq.heappush(frontier, (longer.loss, len(longer.steps), next(order), longer))
    return [*best.values(), *(_reencoded(start, space) if space.allow_lossy else ())]


def _blocks(start: LayerSpec, space: Space) -> list[tuple[int, int]]:
    """The inputs and outputs of each block worth trying. Integers need only the first."""
    blocks = [(PER_CHANNEL, 1)]
    for name in space.schemes:
        if name == "fp8-block":
            blocks += [(size, size) for size in space.group_sizes if size > 1]
        elif name == "fp8-group":  # A block's scale for each of its outputs, and no finer.
            blocks.append((start.group_size, 1))
        elif name in SCHEMES:
            blocks.append((SCHEMES[name].group_size, SCHEMES[name].block_outputs))
    return list(dict.fromkeys(blocks))


def _reencoded(start: LayerSpec, space: Space) -> Iterator[Path]:
    """Re-encoding reaches any description at once. Only a float's global scale may yet change."""
    widths = [bits for bits in space.widths if bits <= max(start.bits, 4) or not space.keep_width]
    if start.huge_scales:  # Its weights cannot be worked with as float32.
        return
    yield from filter(None, map(Path(start).then, reencodings(start, widths, space.group_sizes)))
    floats = [ReencodeFloats(name) for name in space.schemes if name in SCHEMES]
    if "nvfp4" in space.schemes:
        floats.append(ReencodeFloats("nvfp4", may_add_global=False))
    for path in filter(None, map(Path(start).then, floats)):
        yield path
        if inverted := path.then(InvertGlobal()):
            yield inverted
