"""A plan: everything about an output except its bytes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.planner.rewrites.channels import Edit
from qconvert.planner.rewrites.structure import Derived, Restructured, Structure
from qconvert.planner.search import Path
from qconvert.plugin.dense import Dense
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.support.findings import Finding
from qconvert.support.tensors import TensorInfo


@dataclass(frozen=True)
class Route:
    """One layer's way: unpack, the edit if any, the path, and pack into `layout`."""

    edit: Edit | None
    path: Path
    layout: Layout

    @property
    def spec(self) -> LayerSpec:
        return self.path.end

    @property
    def exact(self) -> bool:
        return not (
            self.path.loss or (isinstance(self.layout, Dense) and self.layout.rounds(self.spec))
        )

    def tensors(self, layer: str) -> dict[str, TensorInfo]:
        stored = stored_tensors(self.layout, self.spec)
        return {f"{layer}.{part}": tensor.info for part, tensor in stored.items()}


@dataclass(frozen=True)
class Plan:
    checkpoint: Checkpoint
    layout: Layout
    model: Model  # As it will be written.
    routes: Mapping[str, Route]
    structure: Structure
    restructured: Restructured
    findings: tuple[Finding, ...] = ()

    @property
    def tensors(self) -> Mapping[str, Derived]:
        """What is not a quantized layer's."""
        return self.restructured.tensors

    @cached_property
    def exact(self) -> bool:
        scaled = any(d.edit and d.edit.scales_inputs for d in self.tensors.values())
        return not scaled and all(route.exact for route in self.routes.values())

    @cached_property
    def size(self) -> int:
        routed = (i for name, route in self.routes.items() for i in route.tensors(name).values())
        others = (self.model.tensors[name] for name in self.tensors)
        return sum(info.nbytes for infos in (routed, others) for info in infos)
