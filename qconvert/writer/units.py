"""Cuts a plan into units of work, in the order of the source's bytes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from qconvert.model.mlps import Mlp
from qconvert.planner.plan import Plan, Route
from qconvert.plugin.layout import stored_tensors
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.tensors import TensorInfo

_SMALLEST_UNIT = 4 << 20  # Small modules share a unit, and so a journal entry.


@dataclass
class Unit:
    """Modules that are written, verified and journalled together."""

    layers: list[str] = field(default_factory=list)
    tensors: list[str] = field(default_factory=list)
    mlps: list[Mlp] = field(default_factory=list)
    modules: list[dict[str, TensorInfo]] = field(default_factory=list)  # Output tensors.
    files: set[str] = field(default_factory=set)  # Source files that it reads.
    size: int = 0
    memory: int = 2 * CHUNK_BYTES


def plan_units(plan: Plan) -> list[Unit]:
    store = plan.checkpoint.store
    members: dict[str, list[str]] = {name: [] for name in plan.routes}
    for name in plan.tensors:
        members.setdefault(name.rpartition(".")[0] or name, []).append(name)
    reads = {module: list(_reads(plan, module, tensors)) for module, tensors in members.items()}
    position = {name: place for place, name in enumerate(store.infos)}
    mlp_of = {module: mlp for mlp in plan.restructured.mlps for module in (*mlp.ups, mlp.down)}

    units, placed = [Unit()], set()
    for first in sorted(
        members, key=lambda module: position[reads[module][0]] if reads[module] else -1
    ):
        if first in placed:
            continue
        if units[-1].size >= _SMALLEST_UNIT:
            units.append(Unit())
        unit, mlp = units[-1], mlp_of.get(first)
        if mlp:
            unit.mlps.append(mlp)
        for module in (*mlp.ups, mlp.down) if mlp else (first,):
            placed.add(module)
            _add(unit, plan, module, members[module])
            unit.files.update(filter(None, map(store.file_of, reads[module])))
    return units


def _add(unit: Unit, plan: Plan, module: str, tensors: list[str]) -> None:
    written = {name: plan.model.tensors[name] for name in tensors}
    if route := plan.routes.get(module):
        unit.layers.append(module)
        written = route.tensors(module) | written
        unit.memory = max(unit.memory, _memory(route))
    unit.tensors += tensors
    unit.modules.append(written)
    unit.size += sum(info.nbytes for info in written.values())


def _memory(route: Route) -> int:
    """Codes are held for the source and the output, and once more for each kind of rewrite."""
    copies = 1  # Dense weights pass through in small pieces.
    if not route.is_dense:
        copies = 2 + bool(route.path.steps) + bool(route.edit)
    weights, bits = route.spec.inputs * route.spec.outputs, route.spec.bits
    codes = weights * (copies * bits + max(0, route.path.start.bits - bits)) // 8
    return codes * 9 // 8  # An eighth more, for scales and zero points.


def _reads(plan: Plan, module: str, tensors: list[str]) -> Iterator[str]:
    checkpoint = plan.checkpoint
    edits = [plan.tensors[name].edit for name in tensors]
    if module in plan.routes:
        parts = stored_tensors(checkpoint.layouts[module], checkpoint.model.layers[module])
        yield from (
            n for n in (f"{module}.{part}" for part in parts) if n in checkpoint.store.infos
        )
        edits.append(plan.routes[module].edit)
    yield from filter(None, (plan.tensors[name].source for name in tensors))
    if f"{module}.bias" in checkpoint.store.infos:
        yield f"{module}.bias"
    for edit in filter(None, edits):
        yield from edit.tensors
