"""Turns checkpoints and plans into reports."""

from collections import Counter
from collections.abc import Mapping

from qconvert.checkpoint.reader import Checkpoint
from qconvert.dense import Dense
from qconvert.layer import LayerSpec
from qconvert.planning.plan import Plan, Route
from qconvert.reports import Inspection, LayerKind, PlanReport, RouteSummary


def summarise_checkpoint(checkpoint: Checkpoint) -> Inspection:
    model = checkpoint.model
    kinds = Counter[tuple[str, int, int, bool, bool, str]]()
    for spec, layers in Counter(model.layers.values()).items():
        kind = (str(spec), *spec.setting, spec.act_order, spec.scale_dtype)
        kinds[kind] += layers
    architecture = model.config.get("model_type")
    return Inspection(
        name=checkpoint.source.name,
        commit=checkpoint.source.commit,
        format=checkpoint.layout.name,
        size=checkpoint.size,
        files=tuple(checkpoint.store.files),
        architecture=architecture if isinstance(architecture, str) else None,
        layers=len(model.layers),
        kinds=tuple(LayerKind(*kind, layers) for kind, layers in kinds.most_common()),
        dense_layers=tuple(model.dense_linears),
        warnings=checkpoint.findings,
    )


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


def worst_first(errors: Mapping[str, float]) -> dict[str, float]:
    ordered = sorted(errors.items(), key=lambda item: (-item[1], item[0]))
    return {name: float(f"{error:.6g}") for name, error in ordered}
