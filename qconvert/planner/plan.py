"""A plan: everything about an output except its bytes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from qconvert.adapters.converting import AdapterPlan
from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.model import Model
from qconvert.model.spec import LayerSpec
from qconvert.planner.channels import Edit
from qconvert.planner.restructuring import Derived, Restructured, Step
from qconvert.planner.search import Path
from qconvert.plugin.dense import Dense
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.plugin.model_format import ModelFormat, Written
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

    @cached_property
    def fidelity(self) -> Fidelity:
        if self.path.loss:
            return "lossy"
        return "rounded-once" if self.rounding else "exact"

    @property
    def exact(self) -> bool:
        return self.fidelity == "exact"

    @property
    def is_dense(self) -> bool:
        return isinstance(self.layout, Dense)

    def tensors(self, layer: str) -> dict[str, TensorInfo]:
        return {f"{layer}.{part}": info for part, info in self.parts.items()}

    @cached_property
    def parts(self) -> dict[str, TensorInfo]:
        stored = stored_tensors(self.layout, self.spec)
        return {part: tensor.info for part, tensor in stored.items()}

    @cached_property
    def size(self) -> int:
        return sum(info.nbytes for info in self.parts.values())


@dataclass(frozen=True)
class Plan:
    format: ModelFormat
    model: Model  # As it will be written.
    routes: Mapping[str, Route]
    steps: tuple[Step, ...]
    restructured: Restructured
    written: Written
    dropped_files: tuple[str, ...] = ()  # Files that would otherwise be carried.
    findings: tuple[Finding, ...] = ()
    changes: tuple[Change, ...] = ()  # Those of the findings that need a flag.
    adapter_files: tuple[str, ...] = ()  # Those of an adapter beside the source, if it is carried:
    adapter: AdapterPlan | None = None  # in this form, or else as they are.

    @property
    def checkpoint(self) -> Checkpoint:
        return self.restructured.source

    @property
    def tensors(self) -> Mapping[str, Derived]:
        """What is not a layer's."""
        return self.restructured.tensors

    @cached_property
    def fidelity(self) -> Fidelity:
        """That of its least faithful part."""
        found = {route.fidelity for route in self.routes.values()}
        if any(derived.edit and derived.edit.scales_inputs for derived in self.tensors.values()):
            found.add("lossy" if self.format.is_quantized else "rounded-once")
        return max(found, key=get_args(Fidelity).index, default="exact")

    @property
    def exact(self) -> bool:
        return self.fidelity == "exact"

    @cached_property
    def size(self) -> int:
        others = sum(self.model.tensors[name].nbytes for name in self.tensors)
        return others + sum(route.size for route in self.routes.values())
