"""A rewrite is an edge of the planner's search: a change to one layer that opens a format to it."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import ClassVar

from qconvert.model.layer import Layer
from qconvert.model.spec import Kind, LayerSpec
from qconvert.packing.gpu import Gpu


class Stage(IntEnum):
    """A route passes through these in order. So what may round comes after all that is exact."""

    SOURCE = 0
    WEIGHTS = 1
    GLOBAL_SCALE = 2
    OFFSETS = 3
    ACTIVATIONS = 4
    DONE = 5


class Rewrite(ABC):
    """It must be hashable. It prints as the step that a plan shows, unless that is empty."""

    # The kinds of layer that it is asked about. Arithmetic on a float's code would corrupt it.
    takes: ClassVar[tuple[Kind, ...]] = ("integers",)
    # The last stage at which it may be taken, and the one that it leads to.
    stages: ClassVar[tuple[Stage, Stage]] = Stage.WEIGHTS, Stage.WEIGHTS

    @abstractmethod
    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        """What a layer becomes, or None if this does not apply to it."""

    @abstractmethod
    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        """Does it. `result` is what `describe` gave."""

    def loss(self, spec: LayerSpec) -> float:
        """A guess at the relative error, to rank routes by. Exactly 0 if no weight changes."""
        return 0

    def rounding(self, spec: LayerSpec) -> str | None:
        """In words, what it rounds once, short of a loss."""
        return None

    def obstacle(self, spec: LayerSpec) -> str | None:
        """What in a layer's ranges would close this route, for a refusal to name."""
        return None
