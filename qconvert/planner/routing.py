"""Chooses a path for every layer into one layout, with agreement where the goal needs it."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import NamedTuple

from qconvert.model.layer import PER_CHANNEL, LayerSpec, Setting
from qconvert.planner.goal import Goal
from qconvert.planner.search import Path, Space, reachable
from qconvert.plugin.layout import Layout
from qconvert.support.text import listing

_WIDTHS = (2, 3, 4, 8)
_GROUP_SIZES = (128, 64, 32, 16, 256, PER_CHANNEL)

Case = tuple[LayerSpec, Hashable]  # A spec and a role.


class Cost(NamedTuple):
    """Compared field by field."""

    loss: float = 0
    slow: int = 0  # Weights that land on a slow kernel.
    size: int = 0
    steps: int = 0

    @classmethod
    def total(cls, costs: Mapping["Cost", int]) -> "Cost":
        loss, slow, size, steps = (sum(c[i] * n for c, n in costs.items()) for i in range(4))
        return cls(round(loss, 3), int(slow), int(size), int(steps))


class Blocked(Exception):
    def __init__(self, reason: str, layers: list[str], spec: LayerSpec | None = None) -> None:
        self.reason, self.layers, self.spec = reason, layers, spec


def stored_size(layout: Layout, spec: LayerSpec) -> int:
    return sum(stored.info.nbytes for stored in layout.stored(spec).values())


def route_layers(
    cases: Mapping[str, Case], layout: Layout, goal: Goal
) -> tuple[dict[str, Path], Cost]:
    """Raises Blocked."""
    space = _space({spec for spec, _ in cases.values()}, layout, goal)
    options: dict[Case, dict[Setting, tuple[Cost, Path]]] = {}
    scopes: dict[str, list[str]] = {}
    for name, case in cases.items():
        if case not in options:
            options[case] = _options(case, layout, goal, space)
        scopes.setdefault(goal.scope(layout, name), []).append(name)
    if stuck := [name for name, case in cases.items() if not options[case]]:
        first = cases[stuck[0]]
        reason = _obstacle(first, layout, goal, space)
        alike = {
            c for c in options if not options[c] and _obstacle(c, layout, goal, space) == reason
        }
        raise Blocked(reason, [name for name in stuck if cases[name] in alike], first[0])

    paths, costs = {}, Counter[Cost]()
    agreed: dict[frozenset[tuple[Case, int]], Setting | None] = {}
    for scope, names in scopes.items():
        members = frozenset(Counter(cases[name] for name in names).items())
        if members not in agreed:
            agreed[members] = _agree(dict(members), options)
        setting = agreed[members]
        if setting is None and (not scope or goal.insists_on_fused_groups):
            found = listing(dict.fromkeys(f"({cases[name][0].setting})" for name in names), "and")
            whole = "each fused group" if scope else "the whole model"
            raise Blocked(f"it needs one setting for {whole}, and none holds {found}", names)
        for name in names:
            choices = options[cases[name]]
            cost, paths[name] = (
                choices[setting] if setting else min(choices.values(), key=lambda c: c[0])
            )
            costs[cost] += 1
    return paths, Cost.total(costs)


def _space(specs: set[LayerSpec], layout: Layout, goal: Goal) -> Space:
    usual = {*_WIDTHS, *(spec.bits for spec in specs), goal.bits or 4}
    widths = usual if usual.intersection(layout.limits.bits) else set(layout.limits.bits)
    present = sorted({spec.group_size for spec in specs})
    wanted = (*(layout.limits.group_sizes or ()), *filter(None, [goal.group_size]))
    sizes = tuple(dict.fromkeys((*_GROUP_SIZES, *present, *wanted)))
    return Space(
        tuple(sorted(widths)), sizes, goal.allow_lossy, bool(goal.group_size and not goal.bits)
    )


def _options(
    case: Case, layout: Layout, goal: Goal, space: Space
) -> dict[Setting, tuple[Cost, Path]]:
    """The cheapest accepted path to each setting."""
    start, role = case
    weights = start.inputs * start.outputs
    best: dict[Setting, tuple[Cost, Path]] = {}
    for path in reachable(start, space):
        end = path.end
        if next(goal.objections(layout, end, role), None) is None:
            # Merging groups is not done for its own sake: they may have been split on purpose.
            unmerged = (
                end
                if path.loss or end.groups >= start.groups
                else replace(end, group_size=start.group_size)
            )
            slow = goal.is_slow(layout, end, role) * weights
            cost = Cost(path.loss * weights, slow, stored_size(layout, unmerged), len(path.steps))
            if end.setting not in best or cost < best[end.setting][0]:
                best[end.setting] = cost, path
    return best


def _agree(
    members: Mapping[Case, int], options: Mapping[Case, Mapping[Setting, tuple[Cost, Path]]]
) -> Setting | None:
    def rank(setting: Setting) -> tuple[Cost, bool, int, int]:
        costs = Counter[Cost]()
        for case, count in members.items():
            costs[options[case][setting][0]] += count
        return Cost.total(costs), not setting.symmetric, setting.bits, abs(setting.group_size - 128)

    common = set.intersection(*(set(options[case]) for case in members))
    return min(common, key=rank, default=None)


def _obstacle(case: Case, layout: Layout, goal: Goal, space: Space) -> str:
    """Of the limits that a layer breaks, those that the nearest miss still breaks."""
    start, role = case
    own = list(goal.objections(layout, start, role))
    misses = (list(goal.objections(layout, path.end, role)) for path in reachable(start, space))
    nearest = min(misses, key=lambda found: (len(found), len(set(found) - set(own))))
    return "; ".join(nearest)
