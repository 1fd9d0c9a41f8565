"""The last step of a route: from the source's activations to those that the target can state."""

from dataclasses import dataclass, replace
from typing import get_args

from qconvert.model.activations import Activations
from qconvert.model.element import reciprocal
from qconvert.model.layer import Layer
from qconvert.model.spec import Kind, LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites.floats import RECIPROCALS
from qconvert.plugin.layout import Layout
from qconvert.plugin.rewrite import Rewrite, Stage
from qconvert.support.arrays import cast


def stated_activations(layout: Layout, spec: LayerSpec, weight_only: bool) -> Activations | None:
    """What a layout's config would say of a layer's inputs."""
    return layout.activations_for(spec.but(activations=None) if weight_only else spec)


@dataclass(frozen=True)
class Restate(Rewrite):
    """Calibrated scales are carried or dropped, and never invented."""

    layout: Layout
    weight_only: bool
    # Run-time scales follow the weights' groups, but not into a scheme that is a surprise.
    regroups_for: tuple[str | None, ...]

    takes = get_args(Kind)
    stages = Stage.ACTIVATIONS, Stage.DONE

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        old, new = spec.activations, stated_activations(self.layout, spec, self.weight_only)
        if new and new.calibrated:
            is_possible = old is not None and old.is_like(new)
        elif old is None or self.weight_only:
            is_possible = True
        else:
            is_regrouped = new is not None and replace(old, group_size=new.group_size) == new
            is_possible = is_regrouped and spec.scheme in self.regroups_for
        return spec.but(activations=new) if is_possible and new != old else None

    def rounding(self, spec: LayerSpec) -> str | None:
        old, new = spec.activations, stated_activations(self.layout, spec, self.weight_only)
        inverts = old and new and new.calibrated not in (None, old.calibrated)
        return RECIPROCALS if inverts else None

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        scale, new = layer.grid.input_scale, result.activations
        if scale is None or new is None or not new.calibrated:
            grid = replace(layer.grid, input_scale=None, input_zero=None)
        else:
            scale = reciprocal(scale) if self.rounding(layer.spec) else scale
            grid = replace(layer.grid, input_scale=cast(scale, new.scale_dtype))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return ""  # A plan shows the activations on both sides.
