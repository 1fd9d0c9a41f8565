"""Turns checkpoints and plans into reports."""

from collections import Counter
from dataclasses import replace

from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.model.layer import LayerSpec
from qconvert.planner.plan import Plan, Route
from qconvert.reports import PlanReport, RouteSummary


def summarise_plan(plan: Plan, notes: tuple[str, ...]) -> PlanReport:
    sources = plan.checkpoint.model.layers
    alike: dict[tuple[object, ...], list[str]] = {}
    for name, route in plan.routes.items():
        alike.setdefault((sources[name], route.path, route.layout, route.rounding), []).append(name)
    kinds = Counter[RouteSummary]()
    for first, *others in alike.values():
        kinds[_one_layer(sources[first], plan.routes[first])] += 1 + len(others)
    return PlanReport(
        source=summarise_checkpoint(plan.checkpoint),
        format=plan.layout.name,
        exact=plan.exact,
        size=plan.size,
        routes=tuple(replace(kind, layers=layers) for kind, layers in kinds.most_common()),
        restructuring=tuple(plan.structure.steps()),
        warnings=plan.findings,
        notes=notes,
        fidelity=plan.fidelity,
    )


def _one_layer(source: LayerSpec, route: Route) -> RouteSummary:
    steps = [str(rewrite) for rewrite, _ in route.path.steps]
    if route.layout.scheme_of(route.spec) != route.spec.scheme:
        steps.append(f"store as {route.layout.stored_as(route.spec)}")
    return RouteSummary(
        source=str(source),
        target=route.layout.stored_as(route.spec),
        steps=tuple(step for step in steps if step),
        exact=route.exact,
        layers=1,
        fidelity=route.fidelity,
    )
