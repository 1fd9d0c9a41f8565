"""The graph search. A node is a layer's spec at some stage, and an edge is a rewrite."""

import heapq
import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from qconvert.model.layer import Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.plugin.rewrite import Rewrite, Stage


class Cost(NamedTuple):
    """Of a path, a layer or a whole plan. Costs are compared field by field."""

    loss: float = 0  # Relative errors, times the weights that have them.
    drops_kv_cache: int = 0
    rounded: int = 0  # Weights that are rounded once,
    slow: int = 0  # that land on a slow kernel,
    restated: int = 0  # and whose inputs are quantized otherwise than was asked.
    reordered: int = 0  # Folding reorders channels for good, which saving bytes does not justify.
    size: int = 0
    steps: int = 0

    @classmethod
    def total(cls, counted: Iterable[tuple["Cost", int]]) -> "Cost":
        scaled = ([field * count for field in cost] for cost, count in counted)
        loss, *others = map(sum, zip(cls(), *scaled, strict=True))
        return cls(round(loss, 3), *map(int, others))


@dataclass(frozen=True)
class Path:
    start: LayerSpec
    steps: tuple[tuple[Rewrite, LayerSpec], ...] = ()  # Each with its result.
    loss: float = 0
    rounding: str | None = None  # What a step rounds once, in words.

    @property
    def end(self) -> LayerSpec:
        return self.steps[-1][1] if self.steps else self.start

    @property
    def stage(self) -> Stage:
        return self.steps[-1][0].stages[1] if self.steps else Stage.SOURCE

    @property
    def cost(self) -> Cost:
        weights = self.start.inputs * self.start.outputs
        rounded = weights if self.rounding else 0
        return Cost(self.loss * weights, rounded=rounded, steps=len(self.steps))

    def apply(self, layer: Layer, gpu: Gpu | None = None) -> Layer:
        for rewrite, result in self.steps:
            layer = rewrite.apply(layer, result, gpu)
        return layer


@lru_cache(maxsize=512)
def reachable(start: LayerSpec, edges: tuple[Rewrite, ...], allow_lossy: bool) -> list[Path]:
    """The cheapest path to every node within reach, cheapest first."""
    best: dict[tuple[LayerSpec, Stage], Path] = {}
    order = itertools.count()
    frontier = [(Cost(), next(order), Path(start))]
    while frontier:
        path = heapq.heappop(frontier)[-1]
        spec, stage = path.end, path.stage
        if best.setdefault((spec, stage), path) is not path:
            continue
        kind = spec.kind
        for edge in (edge for edge in edges if stage <= edge.stages[0] and kind in edge.takes):
            result = edge.describe(spec)
            if result is None or (result, edge.stages[1]) in best:
                continue
            loss, rounding = path.loss + edge.loss(spec), path.rounding or edge.rounding(spec)
            if allow_lossy or not loss:
                longer = Path(start, (*path.steps, (edge, result)), loss, rounding)
                heapq.heappush(frontier, (longer.cost, next(order), longer))
    return list(best.values())
