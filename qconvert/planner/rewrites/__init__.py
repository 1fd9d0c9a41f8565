"""The planner's edges: changes to a layer that open a format to it."""

from abc import ABC, abstractmethod

from qconvert.model.element import Element
from qconvert.model.layer import Layer, LayerSpec
from qconvert.packing.gpu import Gpu


class Rewrite(ABC):
    """Prints as the step that a plan shows; an empty string is not shown."""

    def accepts(self, spec: LayerSpec) -> bool:
        """The kinds of layer that it understands. Arithmetic on a float's code would corrupt it."""
        return spec.element is Element.INTEGER and spec.block_outputs == 1 and not spec.offsets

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
        """What in a layer's `ranges` would close this route, for a refusal to name."""
        return None
