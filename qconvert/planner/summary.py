"""Turns checkpoints and plans into reports."""

from collections import Counter

from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.model.layer import LayerSpec
from qconvert.planner.plan import Plan, Route
from qconvert.plugin.dense import Dense
from qconvert.reports import PlanReport, RouteSummary


def summarise_plan(plan: Plan, notes: tuple[str, ...]) -> PlanReport:
    sources = plan.checkpoint.model.layers
    routes = Counter(_describe(sources[name], route) for name, route in plan.routes.items())
    return PlanReport(
        source=summarise_checkpoint(plan.checkpoint),
        format=plan.layout.name,
        exact=plan.exact,
        size=plan.size,
        routes=tuple(RouteSummary(*route, layers) for route, layers in routes.most_common()),
        restructuring=tuple(plan.structure.steps()),
        warnings=plan.findings,
        notes=notes,
    )


def _describe(source: LayerSpec, route: Route) -> tuple[str, str, tuple[str, ...], bool]:
    target = route.layout.dtype if isinstance(route.layout, Dense) else str(route.spec)
    steps = tuple(filter(None, (str(rewrite) for rewrite, _ in route.path.steps)))
    return str(source), target, steps, route.exact
