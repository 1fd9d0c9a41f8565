"""The graph search. A node is a layer's description, and an edge is a rewrite."""

import heapq
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from qconvert.model.layer import Layer, LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.exact import exact_rewrites
from qconvert.planner.rewrites.lossy import RoundScales, reencodings


class Space(NamedTuple):
    """The part of the graph worth searching."""

    widths: tuple[int, ...]
    group_sizes: tuple[int, ...]
    allow_lossy: bool = False
    keep_width: bool = False  # Re-encoding may not spend more bits than the layer has.


@dataclass(frozen=True)
class Path:
    start: LayerSpec
    steps: tuple[tuple[Rewrite, LayerSpec], ...] = ()  # Each with its result.
    loss: float = 0

    @property
    def end(self) -> LayerSpec:
        return self.steps[-1][1] if self.steps else self.start

    def then(self, rewrite: Rewrite) -> "Path | None":
        result = rewrite.describe(self.end)
        if result is None:
            return None
        return Path(
            self.start, (*self.steps, (rewrite, result)), self.loss + rewrite.loss(self.end)
        )

    def apply(self, layer: Layer, gpu: Gpu | None = None) -> Layer:
        for rewrite, result in self.steps:
            layer = rewrite.apply(layer, result, gpu)
        return layer


@lru_cache(maxsize=512)
def reachable(start: LayerSpec, space: Space) -> list[Path]:
    """The best path to every description within reach: least loss, then fewest steps."""
    rewrites = exact_rewrites(space.widths, space.group_sizes)
    if space.allow_lossy:
        rewrites += [RoundScales("float16"), RoundScales("bfloat16")]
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


def _reencoded(start: LayerSpec, space: Space) -> Iterator[Path]:
    """Re-encoding reaches any description at once, so it is never part of a longer path."""
    widths = [bits for bits in space.widths if bits <= max(start.bits, 4) or not space.keep_width]
    return filter(None, map(Path(start).then, reencodings(start, widths, space.group_sizes)))
