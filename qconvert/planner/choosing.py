"""Chooses the cheapest plan among a goal's formats, and the changes of structure that may help."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from qconvert.checkpoint.base import text_of
from qconvert.checkpoint.interleaved import with_surveyed_scales
from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.rotary_order import rotary_views
from qconvert.model.model import Model
from qconvert.model.names import is_expert, is_outer
from qconvert.model.projections import stores_transposed
from qconvert.model.schemes import scale_scope
from qconvert.model.spec import LayerSpec
from qconvert.planner.carrying import with_carried_adapter
from qconvert.planner.caveats import add_caveats
from qconvert.planner.goal import Goal, dropped_names
from qconvert.planner.outer_layers import route_what_fits
from qconvert.planner.plan import Plan, Route
from qconvert.planner.ranges import measure_ranges, with_ranges
from qconvert.planner.restructuring import (
    Fitting,
    NotApplicable,
    Restructured,
    Step,
    fillers,
    restructure,
    unapplied_divisors,
)
from qconvert.planner.routing import Blocked, Case, needs_ranges
from qconvert.planner.search import Cost, Path
from qconvert.planner.sharing import with_shared_values, with_stack_facts
from qconvert.planner.steps import (
    FoldActOrder,
    FoldDivisors,
    FoldNorms,
    PadMlps,
    in_order,
    norms_with_gains,
)
from qconvert.plugin.dense import Dense, DenseFormat
from qconvert.plugin.layout import added_rounding
from qconvert.plugin.model_format import ModelFormat, Needs, Original, PlannedOutput, Written
from qconvert.plugin.stacking import stacked
from qconvert.plugin.views import View
from qconvert.storage.belongings import POOLING
from qconvert.support.findings import Change, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch


class Outcome(NamedTuple):
    plan: Plan | None
    blocked: dict[str, Blocked]  # What stops each format that has no route.
    withheld: list[Change]  # What the goal would have to allow, for the nearest plan.


class Planner:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint = with_surveyed_scales(checkpoint)
        self.ranges_of = cache(partial(measure_ranges, checkpoint))
        self.named_by_findings: list[str] = []  # For --drop, in any plan so far.

    def best(self, goal: Goal) -> Outcome:
        """The cheapest plan that changes the model only as the goal allows."""
        layouts = dict.fromkeys(self.checkpoint.layouts.values())
        goal = replace(
            goal, rewrites=tuple(dict.fromkeys(r for each in layouts for r in each.rewrites))
        )
        routings = [goal]
        # A plan that loses nothing beats any other, and takes a fraction of the time to find.
        if goal.allow_lossy and not goal.names_a_setting:
            routings.insert(0, replace(goal, allow_lossy=False))
        for routing in routings:
            outcome = self._best_with(routing)
            if outcome.plan:
                break
        return outcome

    def with_flags(self, goal: Goal, outcome: Outcome) -> tuple[Goal, Plan | None]:
        """The goal with the flags that its nearest plan lacks, and that plan."""
        while outcome.withheld:  # A flag may lead to another plan, which needs one more.
            goal = goal.allowing(outcome.withheld)
            outcome = self.best(goal)
        return goal, outcome.plan

    def _best_with(self, goal: Goal) -> Outcome:
        candidates: list[tuple[Cost, Plan]] = []
        obstacles: dict[str, dict[tuple[Step, ...], Blocked | None]] = {}
        for format in goal.formats:
            needs = format.needs(self.checkpoint.model)
            tried = obstacles.setdefault(format.name, {})
            for steps in self._structures(format, needs, goal):
                try:
                    candidates.append(self._attempt(format, needs, steps, goal))
                    tried[steps] = None
                except NotApplicable as failure:
                    obstacle = failure.step.obstacle
                    tried[steps] = Blocked(obstacle, []) if obstacle else None
                except Blocked as blocked:
                    tried[steps] = blocked
        withheld = []
        for _, plan in sorted(candidates, key=itemgetter(0)):
            try:
                plan = _finished(plan, goal)
            except Blocked as blocked:
                obstacles.get(plan.format.name, {})[plan.steps] = blocked
                continue
            self.named_by_findings += dropped_names(plan.changes)
            if all(map(goal.allows, plan.changes)):
                return Outcome(plan, {}, [])
            withheld.append([change for change in plan.changes if not goal.allows(change)])
            obstacles.pop(plan.format.name, None)
        reasons = {name: why for name, tried in obstacles.items() if (why := _most_telling(tried))}
        return Outcome(None, reasons, min(withheld, key=len, default=[]))

    def _structures(
        self, format: ModelFormat, needs: Needs, goal: Goal
    ) -> Iterator[tuple[Step, ...]]:
        source, needed = self.checkpoint, list(goal.steps)
        if format.limits.unit_norms and norms_with_gains(source.model, source.store.read):
            needed.append(FoldNorms())
        divisors = set(unapplied_divisors(source, format))
        if divisors and divisors - fillers(source, format, needs):
            needed.append(FoldDivisors())
        has_order = any(spec.act_order for spec in source.model.layers.values())
        for padding in ((), *((PadMlps(multiple),) for multiple in goal.pad_multiples)):
            for folding in ((), (FoldActOrder(),))[: 1 + has_order]:
                yield in_order((*needed, *padding, *folding))

    def _attempt(
        self, format: ModelFormat, needs: Needs, steps: tuple[Step, ...], goal: Goal
    ) -> tuple[Cost, Plan]:
        """Raises Blocked, or NotApplicable."""
        if needs.refusal:
            raise Blocked(needs.refusal, [])
        source, dtype = self.checkpoint, goal.dense_dtype or self.checkpoint.model.dense_dtype
        can_keep_cache = needs.keeps_kv_cache or source.model.kv_cache is None
        keeps_cache = format.is_quantized and can_keep_cache and not goal.weight_only
        fitting = Fitting(dtype, keeps_cache, goal.applies_divisors)
        restructured = restructure(source, format, needs, steps, fitting)
        starts = {
            name: restructured.edits[name].describe(spec) if name in restructured.edits else spec
            for name, spec in source.model.layers.items()
        }
        tensors = restructured.infos()
        edited = replace(
            restructured.model, layers=starts, tensors=dict(tensors), config=restructured.config
        )
        paths, cost = self._paths(edited, restructured, format, needs, goal)

        routes, rounded = {}, 0
        shared: dict[Hashable, Route] = {}  # Like layers get one object, which marks them as such.
        for name, start in starts.items():
            path, edit, origin = paths.get(name), restructured.edits.get(name), source.layouts[name]
            own_dtype = needs.dtypes.get(f"{name}.weight", dtype)
            dense = None if path else Dense(own_dtype, stores_transposed(edited, name))
            kind = id(path), dense and (dense, start), origin, edit
            if kind not in shared:
                if dense and (objection := next(dense.objections(start), None)):
                    raise Blocked(objection, [name], start)
                path = path or Path(start)
                layout = dense or format.layout.for_spec(path.end)
                stored = added_rounding(origin, path.start, layout, path.end)
                shared[kind] = Route(edit, path, layout, path.rounding or stored)
            routes[name] = route = shared[kind]
            if dense:
                tensors |= route.tensors(name)
            elif route.rounding and not route.path.rounding:
                rounded += start.inputs * start.outputs

        ends = {name: paths[name].end for name in starts if name in paths}
        config = goal.configure(restructured.config)
        config = _with_dtype(config, dtype) if routes and not paths else _with_experts(config, ends)
        planned = replace(
            edited,
            layers=ends,
            tensors=tensors,
            config=config,
            kv_cache=source.model.kv_cache if keeps_cache else None,
            unknown_keys=source.model.unknown_keys.without(goal.drop),
        )
        whole = Cost(
            drops_kv_cache=not (can_keep_cache or goal.weight_only),
            rounded=rounded,
            reordered=FoldActOrder() in steps,
            size=sum(info.nbytes for info in tensors.values()),
        )
        plan = Plan(format, planned, routes, steps, restructured, Written({}))
        return Cost.total([(cost, 1), (whole, 1)]), plan

    def _paths(
        self,
        model: Model,
        restructured: Restructured,
        format: ModelFormat,
        needs: Needs,
        goal: Goal,
    ) -> tuple[dict[str, Path], Cost]:
        """For the layers that stay quantized."""
        if not (format.is_quantized and model.layers):
            return {}, Cost()
        dense = {**needs.dense, **goal.must_be_dense(format)}
        if not goal.allow_lossy:
            _require_lossless(restructured, {n: why for n, why in dense.items() if not is_outer(n)})
        specs = {name: spec for name, spec in model.layers.items() if name not in dense}
        specs = with_stack_facts(specs, needs.stacks, self.checkpoint)
        cases = {n: Case(spec, goal.role(model, n), n in needs.stacks) for n, spec in specs.items()}

        def scope_of(layer: str) -> str:
            return needs.stacks.get(layer) or scale_scope(layer)

        if needs_ranges(cases, format, goal):
            specs = with_ranges(specs, self.ranges_of, scope_of)
            cases = {name: case._replace(spec=specs[name]) for name, case in cases.items()}
        paths, cost = route_what_fits(cases, format, goal)
        if not paths:
            raise Blocked("no layer could stay quantized", [])
        return with_shared_values(paths, scope_of, self.checkpoint), cost


def _finished(plan: Plan, goal: Goal) -> Plan:
    """With its files and its findings, which only a plan that may win is worth. Raises Blocked."""
    source, findings = plan.checkpoint, Findings()
    model = replace(plan.model, config=plan.format.needs(plan.model).config)
    tensors = dict(model.tensors)
    for name, route in plan.routes.items():
        tensors |= route.tensors(name)
    header = source.store.stored.fields if source.format is plan.format else {}
    original = Original(source.model, source.store.read, partial(text_of, source.source))
    name = source.source.stem
    planned = PlannedOutput(
        model, tensors, name, lambda: source.text, header, findings, original, goal.drop
    )
    try:
        written = plan.format.write(planned) if plan.format.is_quantized else Written({})
        views = {**_dense_stacks(plan), **written.views}
    except Mismatch as mismatch:
        raise Blocked(str(mismatch), []) from None
    if model.is_consolidated:
        views |= rotary_views(tensors, model.config)
    is_all_read = not (goal.one_file or plan.format.container)
    files = tuple(f for f in source.belongings.carried_weights if goal.one_file or f in goal.drop)
    files += tuple(f for f in source.belongings.carried if f == POOLING and not is_all_read)
    plan = replace(plan, model=model, written=replace(written, views=views), dropped_files=files)
    plan = with_carried_adapter(plan, goal, findings)
    add_caveats(plan, findings)
    if objection := goal.review(plan, findings):
        raise Blocked(objection, [])
    return replace(plan, findings=tuple(findings), changes=findings.changes)


def _dense_stacks(plan: Plan) -> Mapping[str, View]:
    """Experts that were taken out of a stack, or made dense, go as transformers loads them."""
    views, routes = plan.checkpoint.store.views, plan.routes

    def is_loose(tensor: str) -> bool:
        route = routes.get(tensor.rpartition(".")[0])
        return route.is_dense if route else tensor in views and views[tensor].index is not None

    loose = {name: info for name, info in plan.model.tensors.items() if is_loose(name)}
    return stacked(DenseFormat.stackings, loose, plan.model.config)


def _most_telling(tried: Mapping[tuple[Step, ...], Blocked | None]) -> Blocked | None:
    """What still stops a format after folding, or else what stops it as the model is."""
    folded = (why for steps, why in reversed(list(tried.items())) if FoldActOrder() in steps)
    return next(filter(None, (*folded, *tried.values())), None)


def _require_lossless(restructured: Restructured, dense: dict[str, str]) -> None:
    """`dense` gives the reason for each layer that would have to be dequantized."""
    tensors = restructured.tensors.items()
    if scaled := [name for name, derived in tensors if derived.edit and derived.edit.scales_inputs]:
        raise Blocked("folding norms into the weights changes them", scaled)
    if dense:
        reason = next(iter(dense.values()))
        raise Blocked(reason, [name for name in dense if dense[name] == reason])


def _with_dtype(config: Json, dtype: str) -> Json:
    keys = [key for key in ("dtype", "torch_dtype") if key in config] or ["dtype"]
    changed = config | dict.fromkeys(keys, dtype)
    if isinstance(config.get("text_config"), dict):
        changed["text_config"] = _with_dtype(config["text_config"], dtype)
    return changed


def _with_experts(config: Json, layers: dict[str, LayerSpec]) -> Json:
    """DeepSeek-V4 says in the model's own config whether its experts are "fp4" or "fp8"."""
    kinds = {
        f"fp{spec.bits}" if spec.element.is_float else "int"
        for name, spec in layers.items()
        if is_expert(name)
    }
    if "expert_dtype" in config and kinds in ({"fp4"}, {"fp8"}):
        return config | {"expert_dtype": kinds.pop()}
    return config
