"""Turns checkpoints and plans into reports."""

from collections import Counter
from dataclasses import replace

from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.model.spec import LayerSpec
from qconvert.planner.plan import Plan, Route
from qconvert.plugin.dense import Dense
from qconvert.reports import PlanReport, RouteSummary


def summarise_plan(plan: Plan, notes: tuple[str, ...]) -> PlanReport:
    sources = plan.checkpoint.model.layers
    alike: dict[tuple[object, ...], list[str]] = {}
    for name, route in plan.routes.items():
        alike.setdefault((sources[name], id(route)), []).append(name)
    kinds = Counter[RouteSummary]()
    for first, *others in alike.values():
        kinds[_one_layer(sources[first], plan.routes[first])] += 1 + len(others)
    return PlanReport(
        source=summarise_checkpoint(plan.checkpoint),
        format=plan.format.name,
        exact=plan.exact,
        size=plan.size,
        routes=tuple(replace(kind, layers=layers) for kind, layers in kinds.most_common()),
        restructuring=tuple(map(str, plan.steps)),
        warnings=plan.findings,
        notes=notes,
        fidelity=plan.fidelity,
    )


def _one_layer(source: LayerSpec, route: Route) -> RouteSummary:
    steps = [str(rewrite) for rewrite, _ in route.path.steps]
    target, scheme = str(route.spec), route.layout.scheme_of(route.spec)
    if isinstance(route.layout, Dense):
        target = route.layout.dtype
    elif scheme and scheme != route.spec.scheme:
        target = scheme.upper()
        steps.append(f"store as {target}")
    return RouteSummary(
        source=str(source),
        target=target,
        steps=tuple(step for step in steps if step),
        exact=route.exact,
        layers=1,
        fidelity=route.fidelity,
    )
