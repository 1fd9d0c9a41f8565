"""Chooses a path for every layer into one layout, with agreement where the goal needs it."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from qconvert.model.layer import PER_CHANNEL, LayerSpec, Ranges, Recipe
from qconvert.planner.goal import Goal
from qconvert.planner.rewrites.activations import Restate
from qconvert.planner.rewrites.offsets import ZerosToOffsets
from qconvert.planner.search import Path, Space, reachable
from qconvert.plugin.layout import Layout
from qconvert.support.text import listing

_WIDTHS = (2, 3, 4, 8)
_GROUP_SIZES = (128, 64, 32, 16, 256, PER_CHANNEL)

Case = tuple[LayerSpec, Hashable]  # A spec and a role.


class Cost(NamedTuple):
    """Compared field by field."""

    loss: float = 0
    rounded: int = 0
    slow: int = 0  # Weights that land on a slow kernel.
    restated: int = 0  # Weights whose inputs are quantized otherwise than was asked.
    size: int = 0
    steps: int = 0

    @classmethod
    def total(cls, costs: Mapping["Cost", int]) -> "Cost":
        loss, *counts = (
            sum(cost[field] * count for cost, count in costs.items())
            for field in range(len(cls._fields))
        )
        return cls(round(loss, 3), *map(int, counts))


class Blocked(Exception):
    def __init__(self, reason: str, layers: list[str], spec: LayerSpec | None = None) -> None:
        self.reason, self.layers, self.spec = reason, layers, spec


def stored_size(layout: Layout, spec: LayerSpec) -> int:
    if spec.element.is_float:  # Its scales stay as they are, even where smaller ones would do.
        return spec.inputs * spec.outputs * spec.bits // 8
    return sum(stored.info.nbytes for stored in layout.for_spec(spec).stored(spec).values())


def needs_ranges(cases: Mapping[str, Case], layout: Layout, goal: Goal) -> bool:
    """Whether some layer may take a route that depends on the range of its scales."""
    distinct = set(cases.values())
    schemes = _space({spec for spec, _ in distinct}, layout, goal).schemes
    return any(
        (spec.scheme == "mxfp4" or (goal.allow_lossy and "nvfp4" in schemes))
        and (any(goal.objections(layout, spec, role)) or goal.is_slow(layout, spec, role))
        for spec, role in distinct
    )


def route_layers(
    cases: Mapping[str, Case], layout: Layout, goal: Goal
) -> tuple[dict[str, Path], Cost]:
    """Raises Blocked."""
    space = _space({spec for spec, _ in cases.values()}, layout, goal)
    options: dict[Case, dict[Recipe, tuple[Cost, Path]]] = {}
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
    agreed: dict[frozenset[tuple[Case, int]], Recipe | None] = {}
    for scope, names in scopes.items():
        members = frozenset(Counter(cases[name] for name in names).items())
        if members not in agreed:
            agreed[members] = _agree(dict(members), options)
        recipe = agreed[members]
        if recipe is None and (not scope or goal.insists_on_fused_groups):
            found = listing(
                dict.fromkeys(f"({_in_words(cases[name][0])})" for name in names), "and"
            )
            whole = "each fused group" if scope else "the whole model"
            raise Blocked(f"it needs one setting for {whole}, and none holds {found}", names)
        for name in names:
            choices = options[cases[name]]
            cost, paths[name] = (
                choices[recipe] if recipe else min(choices.values(), key=lambda c: c[0])
            )
            costs[cost] += 1
    return paths, Cost.total(costs)


def _in_words(spec: LayerSpec) -> str:
    return str(replace(spec, act_order=False, two_level=False))


def _space(specs: set[LayerSpec], layout: Layout, goal: Goal) -> Space:
    usual = {*_WIDTHS, *(spec.bits for spec in specs), goal.bits or 4}
    if layout.limits.offsets:  # Such formats have no zero points, and one more bit stands in.
        usual.update(bits for bits in layout.limits.bits if bits > 1)
    widths = usual if usual.intersection(layout.limits.bits) else set(layout.limits.bits)
    present = sorted({spec.group_size for spec in specs})
    wanted = (*(layout.limits.group_sizes or ()), *filter(None, [goal.group_size]))
    sizes = tuple(dict.fromkeys((*_GROUP_SIZES, *present, *wanted)))
    # Integers become floats only by --scheme, or by --allow-lossy where nothing else will do.
    has_floats = any(spec.element.is_float for spec in specs)
    takes_floats = has_floats or (goal.allow_lossy and not layout.limits.bits)
    schemes = layout.limits.schemes if takes_floats else ()
    float_scheme = None if goal.scheme in layout.integer_schemes else goal.scheme
    return Space(
        widths=tuple(sorted(widths)) if layout.limits.bits and not float_scheme else (),
        group_sizes=sizes,
        allow_lossy=goal.allow_lossy,
        keep_width=bool(goal.group_size and not goal.bits),
        schemes=(float_scheme,) if float_scheme else schemes,
    )


def _paths(start: LayerSpec, layout: Layout, space: Space) -> Iterator[Path]:
    """Every path, and where the layout stores offsets, every path that goes on to those."""
    for path in reachable(start, space):
        yield path
        if layout.limits.offsets:
            own, stored = path.end.scale_dtype, layout.limits.scale_dtypes
            for dtype in (own,) if own in stored else stored:
                longer = path.then(ZerosToOffsets(dtype))
                # Offsets that the source had are kept as they are, or not at all.
                if longer and (path.loss or not (start.offsets and longer.rounding)):
                    yield longer


def _endings(start: LayerSpec, layout: Layout, goal: Goal, space: Space) -> Iterator[Path]:
    """Every path, with the activations that the layout has for its end where those can be had."""
    for path in _paths(start, layout, space):
        end = path.end
        asked = replace(end, activations=None) if goal.weight_only and end.activations else end
        wanted = layout.activations_for(asked)
        if wanted == end.activations:
            yield path
            continue
        # Run-time scales follow the weights' groups, but never into a scheme that is a surprise.
        may_regroup = bool(goal.scheme or path.loss) or end.scheme == start.scheme
        yield path.then(Restate(wanted, goal.weight_only, may_regroup)) or path


def _objections(spec: LayerSpec, role: Hashable, layout: Layout, goal: Goal) -> Iterator[str]:
    yield from goal.objections(layout, spec, role)
    wanted = layout.activations_for(spec)
    has_scales = wanted and wanted.is_like(spec.activations) and not goal.weight_only
    if wanted and wanted.calibrated and not has_scales:
        yield f"it needs {wanted} activations, whose scales come only from calibration"
    elif wanted != spec.activations:
        yield f"it cannot state {spec.activations} activations with these weights"


def _options(
    case: Case, layout: Layout, goal: Goal, space: Space
) -> dict[Recipe, tuple[Cost, Path]]:
    """The cheapest accepted path to each setting."""
    start, role = case
    weights = start.inputs * start.outputs
    best: dict[Recipe, tuple[Cost, Path]] = {}
    asked = None if goal.weight_only else start.recipe.activations
    for path in _endings(start, layout, goal, space):
        end, recipe = path.end, path.end.recipe
        if next(_objections(end, role, layout, goal), None) is None:
            # Merging groups is not done for its own sake: they may have been split on purpose.
            is_merged = not path.loss and end.groups < start.groups
            unmerged = replace(end, group_size=start.group_size) if is_merged else end
            cost = Cost(
                loss=path.loss * weights,
                rounded=weights if path.rounding else 0,
                slow=weights if goal.is_slow(layout, end, role) else 0,
                restated=0 if recipe.activations == asked else weights,
                size=stored_size(layout, unmerged),
                steps=len(path.steps),
            )
            if recipe not in best or cost < best[recipe][0]:
                best[recipe] = cost, path
    return best


def _agree(
    members: Mapping[Case, int], options: Mapping[Case, Mapping[Recipe, tuple[Cost, Path]]]
) -> Recipe | None:
    def rank(recipe: Recipe) -> tuple[Cost, bool, int, int, str]:
        costs = Counter[Cost]()
        for case, count in members.items():
            costs[options[case][recipe][0]] += count
        bits, group_size, symmetric = recipe.setting
        return Cost.total(costs), not symmetric, bits, abs(group_size - 128), str(recipe)

    common = set.intersection(*(set(options[case]) for case in members))
    return min(common, key=rank, default=None)


def _obstacle(case: Case, layout: Layout, goal: Goal, space: Space) -> str:
    """Of the limits that a layer breaks, those that the nearest miss still breaks."""
    start, role = case
    if start.ranges and (obstacle := _obstacle_in_ranges(case, layout, goal, space)):
        return obstacle
    if start.activations and _options(case, layout, replace(goal, weight_only=True), space):
        is_held = not layout.for_spec(start).limits.exceeded_by(start)
        if is_held and layout.activations_for(start) == start.activations:
            return "; ".join(_objections(start, role, layout, goal))  # The engine's, then.
        return f"it cannot state {start.activations} activations with these weights"
    own = set(_objections(start, role, layout, goal))
    ends = (path.end for path in _endings(start, layout, goal, space))
    misses = (
        (
            bool(layout.for_spec(end).limits.exceeded_by(end)),
            list(_objections(end, role, layout, goal)),
        )
        for end in ends
    )
    nearest = min(misses, key=lambda miss: (miss[0], len(miss[1]), len(set(miss[1]) - own)))
    return "; ".join(nearest[1])


def _obstacle_in_ranges(case: Case, layout: Layout, goal: Goal, space: Space) -> str | None:
    """What stops the route that this layer would take if its scales were all alike."""
    start, role = case
    goal = replace(goal, weight_only=True)
    if _options(case, layout, goal, space):
        return None
    ideal = _options((replace(start, ranges=Ranges(0)), role), layout, goal, space)
    paths = (path for _, path in sorted(ideal.values(), key=lambda option: option[0]))
    obstacles = (path.steps[0][0].obstacle(start) for path in paths if path.steps)
    return "; ".join(dict.fromkeys(filter(None, obstacles))) or None
