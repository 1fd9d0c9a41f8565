"""Cuts a plan into units of work, in the order of the source's bytes."""

import math
from dataclasses import dataclass, field

from qconvert.checkpoint.runs import in_runs
from qconvert.model.mlps import Mlp
from qconvert.planner.plan import Plan, Route
from qconvert.plugin.layout import stored_tensors
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.tensors import TensorInfo
from qconvert.writer.runs import takes_runs

_SMALLEST_UNIT = 4 << 20  # Small modules share a unit, and so a journal entry and a run.
_LARGE_MODEL = 256 << 20  # Its units are four times that, which still keeps every core busy.
_LARGEST_IN_RUN = 4 << 20  # Weights. Beyond this, a layer's Python is not worth saving.
_LONGEST_RUN = 512


@dataclass
class Unit:
    """Modules that are written, verified and journalled together."""

    layers: list[str] = field(default_factory=list)
    runs: list[list[str]] = field(default_factory=list)  # The same, with like layers together.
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
    reads = {module: _reads(plan, module, tensors) for module, tensors in members.items()}
    position = {name: place for place, name in enumerate(store.infos)}
    mlp_of = {module: mlp for mlp in plan.restructured.mlps for module in (*mlp.ups, mlp.down)}

    files = store.files if len(store.files) == 1 else None
    enough = _SMALLEST_UNIT * (4 if plan.size >= _LARGE_MODEL else 1)
    units, placed = [Unit()], set()
    for first in sorted(
        members, key=lambda module: position[reads[module][0]] if reads[module] else -1
    ):
        if first in placed:
            continue
        if units[-1].size >= enough:
            units.append(Unit())
        unit, mlp = units[-1], mlp_of.get(first)
        if mlp:
            unit.mlps.append(mlp)
        for module in (*mlp.ups, mlp.down) if mlp else (first,):
            placed.add(module)
            _add(unit, plan, module, members[module])
            unit.files.update(files or filter(None, map(store.file_of, reads[module])))
    for unit in units:
        unit.runs = _runs(plan, unit.layers)
        held = (_memory(plan.routes[run[0]], len(run)) for run in unit.runs)
        unit.memory = max(unit.memory, max(held, default=0))
    return units


def _runs(plan: Plan, layers: list[str]) -> list[list[str]]:
    kinds: dict[int, list[str]] = {}
    for name in layers:
        kinds.setdefault(id(plan.routes[name]), []).append(name)
    runs = []
    for names in kinds.values():
        route = plan.routes[names[0]]
        is_small = math.prod(route.spec.shape) <= _LARGEST_IN_RUN
        runs += in_runs(names, _LONGEST_RUN if is_small and takes_runs(route) else 1)
    return runs


def _add(unit: Unit, plan: Plan, module: str, tensors: list[str]) -> None:
    written = {}
    if route := plan.routes.get(module):
        unit.layers.append(module)
        written = route.tensors(module)
        unit.size += route.size
    for name in tensors:
        unit.tensors.append(name)
        written[name] = plan.model.tensors[name]
        unit.size += written[name].nbytes
    unit.modules.append(written)


def _memory(route: Route, layers: int) -> int:
    """Codes are held for the source and the output, and once more for each kind of rewrite."""
    copies = 1  # Dense weights pass through in small pieces.
    if not route.is_dense:
        copies = 2 + bool(route.path.steps) + bool(route.edit) + 2 * (layers > 1)
    weights, bits = math.prod(route.spec.shape) * layers, route.spec.bits
    codes = weights * (copies * bits + max(0, route.path.start.bits - bits)) // 8
    return codes * 9 // 8  # An eighth more, for scales and zero points.


def _reads(plan: Plan, module: str, tensors: list[str]) -> list[str]:
    checkpoint, names = plan.checkpoint, []
    edits = [plan.tensors[name].edit for name in tensors]
    if module in plan.routes:
        parts = stored_tensors(checkpoint.layouts[module], checkpoint.model.layers[module])
        names = [f"{module}.{part}" for part in parts]
        edits.append(plan.routes[module].edit)
    names += [*(plan.tensors[name].source for name in tensors), f"{module}.bias"]
    names += [name for edit in edits if edit for name in edit.tensors]
    return [name for name in names if name in checkpoint.store.infos]
