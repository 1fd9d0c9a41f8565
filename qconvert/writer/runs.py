"""Converts and verifies a run of like layers as one wide layer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from qconvert.checkpoint.runs import Run, may_join, widened
from qconvert.errors import VerificationError
from qconvert.model.element import reciprocal
from qconvert.model.layer import Grid
from qconvert.model.spec import LayerSpec
from qconvert.planner.channels import ResolvedEdit
from qconvert.planner.plan import Route
from qconvert.plugin.stored import SCALAR_ROLES
from qconvert.storage.store import Store
from qconvert.support.arrays import Array, as_bytes
from qconvert.support.tensors import Mismatch
from qconvert.verifier.comparison import Comparison
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side, with_sound_codes


def takes_runs(route: Route) -> bool:
    """Whatever changes weights is measured layer by layer. A reciprocal is one number for each."""
    start, end = route.path.start, route.spec
    is_measured = not route.exact and (route.path.loss or not _inverts(start, end, "global_scale"))
    is_packed = not (route.is_dense or route.edit or route.layout.rounding(end))
    keeps_factor = bool(start.global_scale) == bool(end.global_scale)
    return is_packed and keeps_factor and may_join(start) and may_join(end) and not is_measured


@dataclass(frozen=True)
class ConvertedRun:
    source: Packed  # The wide layer, whose global and input scales are those of the first layer.
    output: Run
    grid: Grid
    parts: Mapping[str, Array]  # A row of bytes for each layer.
    errors: dict[str, float]

    @classmethod
    def of(cls, names: Sequence[str], source: Side, route: Route) -> "ConvertedRun":
        """Raises Mismatch if these layers must go one by one."""
        before = Run(names, source.layouts[names[0]], source.model.layers[names[0]])
        after = Run(names, route.layout, route.spec)
        tensors, numbers = before.read(source.store, before.declared)
        wide = with_sound_codes(Packed(before.layout, before.wide, tensors))
        layer = ResolvedEdit().apply(wide.layer, widened(route.path.start, len(names)))
        for rewrite, result in route.path.steps:
            layer = rewrite.apply(layer, widened(result, len(names)), None)

        parts, errors = {}, {}
        for part, tensor in route.layout.pack(layer).items():
            role = after.declared[part].role
            if role not in SCALAR_ROLES:
                parts[part] = after.split(part, tensor)
                continue
            if role not in numbers:
                raise Mismatch(f"{part} has no counterpart in the source")
            inverts = _inverts(before.spec, after.spec, role)
            values = reciprocal(numbers[role]) if inverts else numbers[role]
            stored = values.astype(tensor.dtype)
            # If the first is carried so, the kernels prove that the scale went nowhere else.
            if (stored != values).any() or stored[0] != tensor.item():
                raise Mismatch(f"{part} is not carried as it is")
            parts[part] = as_bytes(stored).reshape(len(names), -1)
            if inverts and role == "global_scale" and not route.exact:
                drifts = numbers[role].astype(float) * stored.astype(float)
                drifts = 1 / drifts if route.spec.factors[-1].divides else drifts
                errors = dict(zip(names, np.abs(drifts - 1).tolist(), strict=True))
        return cls(wide, after, layer.grid, parts, errors)

    def tensors(self) -> Iterator[tuple[str, Array]]:
        for part, rows in self.parts.items():
            yield from zip(self.output.tensor_names(part), rows, strict=True)

    def verify(self, store: Store, comparison: Comparison) -> None:
        """Reads it back. The tally has what ran under the first layer's name."""
        run, name = self.output, self.output.names[0]
        try:
            tensors, numbers = run.read(store, run.declared)
        except Mismatch as mismatch:
            raise VerificationError(f"{name}.{mismatch}") from None
        for part, rows in self.parts.items():
            found = numbers.get(run.declared[part].role)
            if found is not None and found.tobytes() != rows.tobytes():
                raise VerificationError(f"{name}.{part} is not what was planned")
        output = Packed(run.layout, run.wide, tensors)
        comparison.packed(name, self.source, output, self.grid, ResolvedEdit())


def _inverts(start: LayerSpec, end: LayerSpec, role: str) -> bool:
    if role == "global_scale":
        return start.global_scale != end.global_scale
    kinds = {spec.activations and spec.activations.calibrated for spec in (start, end)}
    return role == "input_scale" and len(kinds) > 1
