"""The last step of a route: from the source's activations to those that the target can state."""

from dataclasses import dataclass, replace

from qconvert.model.activations import Activations
from qconvert.model.element import reciprocal
from qconvert.model.layer import Layer, LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites import Rewrite
from qconvert.planner.rewrites.floats import RECIPROCALS
from qconvert.support.arrays import cast


@dataclass(frozen=True)
class Restate(Rewrite):
    """Calibrated scales are carried or dropped, and never invented."""

    wanted: Activations | None
    may_drop: bool
    may_regroup: bool

    def accepts(self, spec: LayerSpec) -> bool:
        return True

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        old, new = spec.activations, self.wanted
        if new and new.calibrated:
            is_possible = old is not None and old.is_like(new)
        elif old is None or self.may_drop:
            is_possible = True
        else:
            is_regrouped = new is not None and replace(old, group_size=new.group_size) == new
            is_possible = is_regrouped and self.may_regroup
        return replace(spec, activations=new) if is_possible else None

    def rounding(self, spec: LayerSpec) -> str | None:
        old, new = spec.activations, self.wanted
        inverts = old and new and new.calibrated not in (None, old.calibrated)
        return RECIPROCALS if inverts else None

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        scale, new = layer.grid.input_scale, self.wanted
        if scale is None or new is None or not new.calibrated:
            grid = replace(layer.grid, input_scale=None, input_zero=None)
        else:
            scale = reciprocal(scale) if self.rounding(layer.spec) else scale
            grid = replace(layer.grid, input_scale=cast(scale, new.scale_dtype))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return ""  # A plan shows the activations on both sides.
