"""Chooses a path for every layer into one format, with agreement where the goal needs it."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import NamedTuple

from qconvert.model.facts import Ranges
from qconvert.model.spec import LayerSpec, Setting
from qconvert.planner.edges import Space, edges
from qconvert.planner.goal import Goal
from qconvert.planner.rewrites.activations import stated_activations
from qconvert.planner.search import Cost, Path, reachable
from qconvert.plugin.layout import stored_tensors
from qconvert.plugin.model_format import ModelFormat
from qconvert.support.text import listing


class Case(NamedTuple):
    """Layers of one case have the same routes."""

    spec: LayerSpec
    role: Hashable = None  # As the goal sees it.
    is_stacked: bool = False  # Its global and input scales are stored once, for a stack of experts.


class Blocked(Exception):
    def __init__(self, reason: str, layers: list[str], spec: LayerSpec | None = None) -> None:
        self.reason, self.layers, self.spec = reason, layers, spec


_UNEQUAL_INPUTS = "a stack of experts has one input scale, and these differ"
_Options = dict[Setting, tuple[Cost, Path]]


def needs_ranges(cases: Mapping[str, Case], format: ModelFormat, goal: Goal) -> bool:
    """Whether some layer may take a route that depends on the range of its scales."""
    distinct = set(cases.values())
    schemes = Space.of([case.spec for case in distinct], format.layout, goal).schemes
    return any(
        (spec.scheme == "mxfp4" or (goal.allow_lossy and "nvfp4" in schemes))
        and (any(goal.objections(format, spec, role)) or goal.is_slow(format, spec, role))
        for spec, role, _ in distinct
    )


def route_layers(
    cases: Mapping[str, Case], format: ModelFormat, goal: Goal
) -> tuple[dict[str, Path], Cost]:
    """Raises Blocked."""
    distinct = dict.fromkeys(cases.values())
    router = _Router(format, goal, Space.of([case.spec for case in distinct], format.layout, goal))
    options = {case: router.options(case) for case in distinct}
    if stuck := {case: router.obstacle(case) for case in distinct if not options[case]}:
        first, reason = next(iter(stuck.items()))
        raise Blocked(
            reason, [n for n, case in cases.items() if stuck.get(case) == reason], first.spec
        )

    scopes: dict[str, list[str]] = {}
    for name in cases:
        scopes.setdefault(goal.scope(format, name), []).append(name)
    paths, costs = {}, Counter[Cost]()
    agreed: dict[frozenset[tuple[Case, int]], Setting | None] = {}
    for scope, names in scopes.items():
        members = frozenset(Counter(cases[name] for name in names).items())
        if members not in agreed:
            agreed[members] = _agree(dict(members), options)
        setting = agreed[members]
        if setting is None and (not scope or goal.insists_on_fused_groups):
            specs = (cases[name].spec.flat.but(act_order=False) for name in names)
            found = listing(dict.fromkeys(f"({spec})" for spec in specs), "and")
            whole = "each fused group" if scope else "the whole model"
            raise Blocked(f"it needs one setting for {whole}, and none holds {found}", names)
        for name in names:
            choices = options[cases[name]]
            cost, paths[name] = (
                choices[setting] if setting else min(choices.values(), key=itemgetter(0))
            )
            costs[cost] += 1
    return paths, Cost.total(costs.items())


def _agree(members: Mapping[Case, int], options: Mapping[Case, _Options]) -> Setting | None:
    def rank(setting: Setting) -> tuple[Cost, bool, int, int, str]:
        total = Cost.total((options[case][setting][0], count) for case, count in members.items())
        return (
            total,
            not setting.symmetric,
            setting.bits,
            abs(setting.group_size - 128),
            repr(setting),
        )

    common = set.intersection(*(set(options[case]) for case in members))
    return min(common, key=rank, default=None)


@dataclass(frozen=True)
class _Router:
    format: ModelFormat
    goal: Goal
    space: Space

    def _paths(self, start: LayerSpec) -> list[Path]:
        worth_trying = edges(start, self.format.layout, self.goal, self.space)
        return reachable(start, worth_trying, self.goal.allow_lossy)

    def _objections(self, spec: LayerSpec, case: Case) -> Iterator[str]:
        yield from self.goal.objections(self.format, spec, case.role)
        wanted = stated_activations(self.format.layout, spec, self.goal.weight_only)
        has_scales = wanted and wanted.is_like(spec.activations) and not self.goal.weight_only
        if wanted and wanted.calibrated and not has_scales:
            yield f"it needs {wanted} activations, whose scales come only from calibration"
        elif wanted != spec.activations:
            yield f"it cannot state {spec.activations} activations with these weights"
        if case.is_stacked and wanted and wanted.calibrated and spec.facts.unequal_inputs:
            yield _UNEQUAL_INPUTS
        if case.is_stacked and spec.facts.unequal_scales:
            kind = "global" if spec.global_scale else "FP8"
            yield f"a stack of experts has one {kind} scale, and these differ"

    def options(self, case: Case) -> _Options:
        """The cheapest accepted path to each setting."""
        start, weights = case.spec, case.spec.inputs * case.spec.outputs
        asked = None if self.goal.weight_only else start.setting.activations
        best: _Options = {}
        for path in self._paths(start):
            end = path.end
            if any(self._objections(end, case)):
                continue
            # Merging groups is not done for its own sake: they may have been split on purpose.
            is_merged = not path.loss and end.groups < start.groups
            setting = end.setting
            cost = path.cost._replace(
                slow=weights if self.goal.is_slow(self.format, end, case.role) else 0,
                restated=0 if setting.activations == asked else weights,
                size=self._size(end.but(group_size=start.group_size) if is_merged else end),
            )
            if setting not in best or cost < best[setting][0]:
                best[setting] = cost, path
        return best

    def _size(self, spec: LayerSpec) -> int:
        if spec.element.is_float:  # Its scales stay as they are, even where smaller ones would do.
            return spec.inputs * spec.outputs * spec.bits // 8
        stored = stored_tensors(self.format.layout.for_spec(spec), spec)
        return sum(tensor.info.nbytes for tensor in stored.values())

    def obstacle(self, case: Case) -> str:
        """Of the limits that a layer breaks, those that the nearest miss still breaks."""
        start, layout = case.spec, self.format.layout
        weights_alone = replace(self, goal=replace(self.goal, weight_only=True))
        if start.activations and weights_alone.options(case):
            if case.is_stacked and self.options(case._replace(is_stacked=False)):
                return _UNEQUAL_INPUTS
            is_held = not layout.for_spec(start).limits.exceeded_by(start)
            if is_held and layout.activations_for(start) == start.activations:
                return "; ".join(self._objections(start, case))  # The engine's, then.
            return f"it cannot state {start.activations} activations with these weights"
        if start.facts.ranges:  # What stops the routes that it would have, were its scales alike?
            ideal = weights_alone.options(case._replace(spec=start.with_facts(ranges=Ranges(0))))
            paths = (path for _, path in sorted(ideal.values(), key=itemgetter(0)) if path.steps)
            obstacles = dict.fromkeys(path.steps[0][0].obstacle(start) for path in paths)
            if words := "; ".join(filter(None, obstacles)):
                return words
        own = set(self._objections(start, case))
        ends = (path.end for path in self._paths(start))
        misses = (
            (bool(layout.for_spec(end).limits.exceeded_by(end)), list(self._objections(end, case)))
            for end in ends
        )
        nearest = min(misses, key=lambda miss: (miss[0], len(miss[1]), len(set(miss[1]) - own)))
        return "; ".join(nearest[1])
