"""A plan: everything about an output except its bytes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.rotary_order import rotary_views
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.planner.rewrites.channels import Edit
from qconvert.planner.rewrites.structure import Derived, Restructured, Structure
from qconvert.planner.search import Path
from qconvert.plugin.dense import Dense
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.plugin.self_contained import Description
from qconvert.plugin.views import View
from qconvert.reports import Fidelity
from qconvert.support.findings import Change, Finding
from qconvert.support.tensors import TensorInfo


@dataclass(frozen=True)
class Route:
    """One layer's way: unpack, the edit if any, the path, and pack into `layout`."""

    edit: Edit | None
    path: Path
    layout: Layout
    rounding: str | None = None  # What it rounds once, in words.

    @property
    def spec(self) -> LayerSpec:
        return self.path.end

    @property
    def fidelity(self) -> Fidelity:
        if self.path.loss:
            return "lossy"
        return "rounded-once" if self.rounding else "exact"

    @property
    def exact(self) -> bool:
        return self.fidelity == "exact"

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
    changes: tuple[Change, ...] = ()  # Those of the findings that need a flag.
    dropped_files: tuple[str, ...] = ()  # Weight files that would otherwise be carried.
    description: Description | None = None  # For a format that keeps the config in its header.

    @property
    def tensors(self) -> Mapping[str, Derived]:
        """What is not a quantized layer's."""
        return self.restructured.tensors

    @cached_property
    def fidelity(self) -> Fidelity:
        """That of its least faithful part."""
        found = {route.fidelity for route in self.routes.values()}
        if any(derived.edit and derived.edit.scales_inputs for derived in self.tensors.values()):
            found.add("lossy" if self.layout.is_quantized else "rounded-once")
        return max(found, key=get_args(Fidelity).index, default="exact")

    @property
    def exact(self) -> bool:
        return self.fidelity == "exact"

    @cached_property
    def views(self) -> Mapping[str, View]:
        """For the tensors that are not stored under their own names. Raises NoRouteError."""
        logical = dict(self.model.tensors)
        dequantized: dict[str, TensorInfo] = {}
        for name, route in self.routes.items():
            if route.layout.is_quantized:
                logical |= route.tensors(name)
            else:
                parts = (f"{name}.weight", f"{name}.bias")
                dequantized |= {part: logical[part] for part in parts if part in logical}
        views = Dense().views_for_writing(dequantized, self.model.config)
        if self.layout.is_quantized:
            views |= self.layout.views_for_writing(logical, self.model.config)
        if self.model.is_consolidated:
            views |= rotary_views(logical, self.model.config)
        return views

    @cached_property
    def size(self) -> int:
        routed = (i for name, route in self.routes.items() for i in route.tensors(name).values())
        others = (self.model.tensors[name] for name in self.tensors)
        return sum(info.nbytes for infos in (routed, others) for info in infos)
