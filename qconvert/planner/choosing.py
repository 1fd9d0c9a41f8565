"""Tries each layout and restructuring that a goal allows, and keeps the cheapest plan."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from qconvert.checkpoint.configs import drops_kv_cache
from qconvert.checkpoint.interleaved import with_surveyed_scales
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, NoRouteError
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.model.names import is_expert
from qconvert.model.projections import stores_transposed
from qconvert.model.schemes import scale_scope
from qconvert.planner.caveats import add_caveats
from qconvert.planner.goal import Goal, IfPresent, dropped_names
from qconvert.planner.outer_layers import is_outer, route_what_fits
from qconvert.planner.plan import Plan, Route
from qconvert.planner.ranges import measure_ranges, with_ranges
from qconvert.planner.rewrites.structure import (
    Restructured,
    Structure,
    fillers,
    norms_with_gains,
    restructure,
    unapplied_divisors,
)
from qconvert.planner.routing import Blocked, Case, Cost, needs_ranges
from qconvert.planner.search import Path
from qconvert.planner.sharing import share_scales
from qconvert.plugin.dense import Dense
from qconvert.plugin.layout import Layout, added_rounding
from qconvert.plugin.self_contained import SelfContained
from qconvert.storage.store import same_bytes
from qconvert.support.findings import Change, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch
from qconvert.support.text import listing, name_groups


class _Candidate(NamedTuple):
    rank: tuple[float, ...]  # The least is the best.
    plan: Plan
    findings: Findings  # Those that making it gave. The others are looked for only if it may win.


class _Outcome(NamedTuple):
    plan: Plan | None
    blocked: dict[str, Blocked]  # What stops each layout that has no route.
    withheld: list[Change]  # What the goal would have to allow, for the nearest plan.


def make_plan(checkpoint: Checkpoint, goal: Goal) -> Plan:
    planner = _Planner(with_surveyed_scales(checkpoint))
    outcome = planner.best(goal)
    if outcome.plan or outcome.withheld:
        planner.require_droppable(goal)
    if outcome.plan is None:
        raise NoRouteError(*planner.refusal(goal, outcome))
    return outcome.plan


def find_plan(checkpoint: Checkpoint, goal: Goal, with_any_flags: bool = False) -> Plan | None:
    """The same plan, or None without the reasons. Its `changes` say which flags it needs."""
    planner = _Planner(with_surveyed_scales(checkpoint))
    outcome = planner.best(goal)
    return planner.with_flags(goal, outcome)[1] if with_any_flags else outcome.plan


class _Planner:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.read = lru_cache(maxsize=1024)(checkpoint.store.read)  # Biases and norms alone.
        self.same = cache(partial(same_bytes, checkpoint.store))
        self.ranges_of = cache(partial(measure_ranges, checkpoint))
        self.named_by_findings: list[str] = []  # For --drop, in any plan so far.

    def require_droppable(self, goal: Goal) -> None:
        if not (names := [name for name in goal.drop if not isinstance(name, IfPresent)]):
            return
        keys, files = self.checkpoint.model.unknown_keys, self.checkpoint.belongings
        own = (*keys.portable, *keys.others, *files.left, *files.carried_weights)
        known = dict.fromkeys((*own, *self.named_by_findings))
        if wrong := [repr(name) for name in names if name not in known]:
            choices = f"Choose from: {', '.join(known)}." if known else "It has nothing to drop."
            source = self.checkpoint.source.name
            raise InputError(f"--drop {listing(wrong, 'and')} names nothing in {source}. {choices}")

    def best(self, goal: Goal) -> _Outcome:
        """The cheapest plan that changes the model only as the goal allows."""
        # A plan that loses nothing beats any other, and takes a fraction of the time to find.
        if goal.allow_lossy and not goal.names_a_setting:
            lossless = self.best(replace(goal, allow_lossy=False))
            if lossless.plan:
                return lossless
        candidates: list[_Candidate] = []
        blocked: dict[str, Blocked] = {}
        for layout in goal.layouts:
            model = self.checkpoint.model
            if isinstance(layout, SelfContained) and (refusal := layout.refusal(model)):
                blocked[layout.name] = Blocked(refusal, [])
                continue
            dropped = fillers(model, self.checkpoint.layout, layout, self.read)
            kept = {name: info for name, info in model.tensors.items() if name not in dropped}
            model = replace(model, tensors=kept)
            for structure in self._structures(model, layout, goal):
                try:
                    if candidate := self._attempt(model, layout, structure, goal):
                        candidates.append(candidate)
                except Blocked as why:
                    # What still stops a layout after folding is the more useful reason.
                    if structure.fold_act_order or layout.name not in blocked:
                        blocked[layout.name] = why
        withheld = []
        for _, plan, findings in sorted(candidates, key=lambda candidate: candidate.rank):
            add_caveats(plan, findings)
            goal.caveats(plan.layout, plan.model, findings)
            changes = findings.changes
            self.named_by_findings += dropped_names(changes)
            if all(map(goal.allows, changes)):
                return _Outcome(replace(plan, findings=tuple(findings), changes=changes), {}, [])
            withheld.append([change for change in changes if not goal.allows(change)])
            blocked.pop(plan.layout.name, None)
        return _Outcome(None, blocked, min(withheld, key=len, default=[]))

    def _structures(self, model: Model, layout: Layout, goal: Goal) -> Iterator[Structure]:
        divisors = bool(unapplied_divisors(model, self.checkpoint.layout, layout))
        has_gains = layout.limits.unit_norms and bool(norms_with_gains(model, self.read))
        folds = (False, True) if any(spec.act_order for spec in model.layers.values()) else (False,)
        for multiple in (1, *goal.pad_multiples):
            for fold in folds:
                yield Structure(
                    fold_act_order=fold,
                    pad_multiple=multiple,
                    fold_norms=has_gains,
                    fold_divisors=divisors,
                    untie_head=goal.untie_head,
                )

    def _attempt(
        self, model: Model, layout: Layout, structure: Structure, goal: Goal
    ) -> _Candidate | None:
        """None if the structure does not apply to this model. Raises Blocked."""
        shape = self._restructure(model, layout, structure, goal)
        if shape is None:
            return None
        dense = goal.must_be_dense(layout, model) if layout.is_quantized else {}
        if layout.is_quantized and not goal.allow_lossy:
            _require_lossless(shape, {n: why for n, why in dense.items() if not is_outer(n)})

        starts = {
            name: shape.edits[name].describe(spec) if name in shape.edits else spec
            for name, spec in model.layers.items()
        }
        tensors = shape.infos(model)
        edited = replace(model, layers=starts, tensors=dict(tensors), config=shape.config)
        cases = {
            name: (spec, goal.role(edited, name))
            for name, spec in starts.items()
            if layout.is_quantized and layout.holds(name) and name not in dense
        }
        paths, cost = self._paths(cases, edited, layout, goal)
        dtype = _dense_dtype(model, goal)
        routes = {}
        for name, start in starts.items():
            if name in paths:
                routes[name] = self._route(
                    name, shape, paths[name], layout.for_spec(paths[name].end)
                )
                continue
            is_wide = isinstance(layout, SelfContained) and layout.widens(f"{name}.weight", 2)
            floats = Dense("float32" if is_wide else dtype, stores_transposed(model, name))
            if objection := next(floats.objections(start), None):
                raise Blocked(objection, [name], start)
            routes[name] = self._route(name, shape, Path(start), floats)
            tensors |= routes[name].tensors(name)

        if layout.is_quantized and not paths:
            raise Blocked("no layer could stay quantized", [])
        config = goal.configure(shape.config) if paths else _with_dtype(shape.config, dtype)
        ends = {name: paths[name].end for name in cases if name in paths}
        planned = replace(model, layers=ends, tensors=tensors, config=_with_experts(config, ends))
        keys = model.unknown_keys.without(goal.drop)
        planned = replace(planned, config=layout.configure(planned), unknown_keys=keys)
        if goal.weight_only:
            planned = replace(planned, kv_cache=None)
        if veto := goal.veto(layout, planned):
            raise Blocked(veto, [])
        size = cost.size + sum(info.nbytes for info in tensors.values())
        rounded = sum(routes[name].rounding is not None for name in paths)
        # Folding reorders channels for good, which saving a g_idx does not justify.
        rank = (
            cost.loss,
            drops_kv_cache(layout, planned),
            rounded,
            cost.slow,
            cost.restated,
            structure.fold_act_order,
            size,
            cost.steps,
        )
        beside = self.checkpoint.belongings.carried_weights
        files = tuple(file for file in beside if goal.one_file or file in goal.drop)
        plan = Plan(self.checkpoint, layout, planned, routes, structure, shape, dropped_files=files)
        findings = Findings()
        try:
            _ = plan.views
            if isinstance(layout, SelfContained):
                documents, text = self.checkpoint.documents, self.checkpoint.text
                description = layout.describe_model(planned, documents, text, findings)
                plan = replace(plan, description=description)
        except (NoRouteError, Mismatch) as error:
            raise Blocked(str(error), []) from None
        return _Candidate(rank, plan, findings)

    def _paths(
        self, cases: dict[str, Case], model: Model, layout: Layout, goal: Goal
    ) -> tuple[dict[str, Path], Cost]:
        stack_of = partial(layout.stack_of, model)

        def scope_of(layer: str) -> str:
            return stack_of(layer) or scale_scope(layer)

        if needs_ranges(cases, layout, goal):
            specs = with_ranges({n: model.layers[n] for n in cases}, self.ranges_of, scope_of)
            cases = {name: (specs[name], role) for name, (_, role) in cases.items()}
        paths, cost = route_what_fits(cases, layout, goal)
        return share_scales(paths, self.checkpoint, goal, stack_of, scope_of), cost

    def _restructure(
        self, model: Model, layout: Layout, structure: Structure, goal: Goal
    ) -> Restructured | None:
        shape = restructure(model, self.checkpoint.layout, structure, self.read)
        if shape is None and structure.fold_divisors:
            names = unapplied_divisors(model, self.checkpoint.layout, layout)
            raise Blocked("its loaders would ignore the activation scales", names)
        if shape is None and structure.fold_norms:
            raise Blocked("norm gains must be folded, and this architecture's are not known", [])
        if shape is None and structure == Structure(untie_head=True):
            raise Blocked("the head must be untied, and there is no dense embedding to copy", [])
        if shape is not None and goal.applies_divisors:
            shape.add_unit_divisors(model, layout)
        if shape is not None:
            shape.settle_tied_head(model, layout, self.same)
            shape.narrow_from(model, self.checkpoint.layout, _dense_dtype(model, goal), self.read)
            shape.widen_for(model, layout)
            is_dropped = goal.weight_only or drops_kv_cache(layout, model)
            shape.carry_cache_scales(model, layout, keep=layout.is_quantized and not is_dropped)
        return shape

    def _route(self, name: str, shape: Restructured, path: Path, layout: Layout) -> Route:
        rounding = added_rounding(self.checkpoint.layouts[name], path.start, layout, path.end)
        return Route(shape.edits.get(name), path, layout, path.rounding or rounding)

    def refusal(self, goal: Goal, outcome: _Outcome) -> list[str]:
        if outcome.withheld:
            lines = [f"no route to {goal.name} is known to keep the model as it is"]
        else:
            lines = [f"no {'' if goal.allow_lossy else 'exact '}route to {goal.name}"]
        lines += _obstacles(outcome.blocked)
        changes, advice = self._way_out(goal, outcome)
        lines += ["What would change:"] if changes else []
        lines += (f"- {change.finding} ({change.needs})." for change in changes)
        others = [layout for layout in goal.alternatives if layout.is_quantized]
        plans = (self.best(goal.for_format(other)).plan for other in others)
        exact = [plan.layout.name for plan in plans if plan and plan.exact]
        if exact:
            lines.append(f"Formats that hold this model exactly: {listing(exact, 'and')}.")
        return lines + advice

    def _way_out(self, goal: Goal, outcome: _Outcome) -> tuple[list[Change], list[str]]:
        """What the nearest plan would change, and every flag that it needs."""
        for wider, advice in self._wider_goals(goal):
            sufficient, plan = self.with_flags(wider, self.best(wider) if advice else outcome)
            if plan is None:
                continue
            if sufficient.flags == wider.flags:
                return [], advice
            flags = " ".join(flag for flag in sufficient.flags if flag not in goal.flags)
            changes = [change for change in plan.changes if not goal.allows(change)]
            return changes, [*advice, f"To convert it all the same, add {flags}."]
        return outcome.withheld, []

    def with_flags(self, goal: Goal, outcome: _Outcome) -> tuple[Goal, Plan | None]:
        """The goal with the flags that its nearest plan lacks, and that plan."""
        while outcome.withheld:  # A flag may lead to another plan, which needs one more.
            goal = goal.allowing(outcome.withheld)
            outcome = self.best(goal)
        return goal, outcome.plan

    def _wider_goals(self, goal: Goal) -> Iterator[tuple[Goal, list[str]]]:
        """The goal, and then the goal with the flags that open more routes, mildest first."""
        yield goal, []
        has_activations = any(spec.activations for spec in self.checkpoint.model.layers.values())
        may_drop = has_activations and not goal.weight_only
        if may_drop:
            advice = "--weight-only drops the quantization of activations, and opens a route."
            yield replace(goal, weight_only=True), [advice]
        if not goal.allow_lossy:
            advice = "Only a lossy route exists; --allow-lossy takes it and reports the error."
            yield replace(goal, allow_lossy=True), [advice]
        if may_drop and not goal.allow_lossy:
            advice = (
                "Only a lossy route exists, without the activations: --allow-lossy and "
                "--weight-only together take it."
            )
            yield replace(goal, allow_lossy=True, weight_only=True), [advice]


def _dense_dtype(model: Model, goal: Goal) -> str:
    return goal.dense_dtype or model.dense_dtype


def _require_lossless(shape: Restructured, dense: dict[str, str]) -> None:
    """`dense` gives the reason for each layer that would have to be dequantized."""
    tensors = shape.tensors.items()
    if scaled := [name for name, derived in tensors if derived.edit and derived.edit.scales_inputs]:
        raise Blocked("folding gains into the weights changes them", scaled)
    if dense:
        reason = next(iter(dense.values()))
        raise Blocked(reason, [name for name in dense if dense[name] == reason])


def _obstacles(blocked: dict[str, Blocked]) -> Iterator[str]:
    """Each set of layers once, and under it each reason once, with the formats that it stops."""
    grouped: dict[str, dict[str, list[str]]] = {}
    for name, why in blocked.items():
        layers = name_groups(why.layers, 2) + (f" ({why.spec})" if why.spec else "")
        grouped.setdefault(layers, {}).setdefault(why.reason, []).append(name)
    for layers, reasons in grouped.items():
        yield f"For {layers or 'this model'}:"
        yield from (f"- not {listing(names)}: {reason}." for reason, names in reasons.items())


def _with_dtype(config: Json, dtype: str) -> Json:
    keys = [key for key in ("dtype", "torch_dtype") if key in config] or ["dtype"]
    changed = config | dict.fromkeys(keys, dtype)
    if isinstance(config.get("text_config"), dict):
        changed["text_config"] = _with_dtype(config["text_config"], dtype)
    return changed


def _with_experts(config: Json, layers: dict[str, LayerSpec]) -> Json:
    """DeepSeek-V4 says in the model's own config whether its experts are "fp4" or "fp8"."""
    kinds = {spec.element.value for name, spec in layers.items() if is_expert(name)}
    if "expert_dtype" in config and kinds in ({"fp4"}, {"fp8"}):
        return config | {"expert_dtype": kinds.pop()}
    return config
