"""Embeddings, heads and routers stay quantized only if that costs the other layers nothing.

Formats for laptops quantize them as a matter of course, often more finely than the rest. Most other
formats keep them dense, so nobody is surprised, and no flag is needed, when they become so.
"""

from collections.abc import Mapping

from qconvert.model.names import is_embedding, is_head, is_outer, is_router
from qconvert.planner.embeddings import is_token_table, route_tables
from qconvert.planner.goal import Goal
from qconvert.planner.routing import Blocked, Case, route_layers
from qconvert.planner.search import Cost, Path
from qconvert.plugin.model_format import ModelFormat


def route_what_fits(
    cases: Mapping[str, Case], format: ModelFormat, goal: Goal
) -> tuple[dict[str, Path], Cost]:
    """As `route_layers`, but outer layers that must become dense have no path."""
    if goal.embeddings and (tables := {n: case for n, case in cases.items() if is_token_table(n)}):
        paths, cost = route_tables(tables, format, goal)
        if others := {name: case for name, case in cases.items() if name not in tables}:
            other_paths, other_cost = route_what_fits(others, format, goal)
            return paths | other_paths, Cost.total([(cost, 1), (other_cost, 1)])
        return paths, cost
    kept = {name: case for name, case in cases.items() if not is_outer(name)}
    if not kept:  # A file of nothing else, as a draft model's head may be.
        return route_layers(cases, format, goal)
    paths, cost = route_layers(kept, format, goal)
    # Dense weights are closer than quantizing again, which only a wish for a setting overrules.
    may_lose = goal.names_a_setting
    outer = [name for name in cases if name not in kept]
    for is_of_kind in (is_router, is_head, is_embedding):
        added = {name: cases[name] for name in outer if is_of_kind(name)}
        if not added:
            continue
        try:
            tried, tried_cost = route_layers(kept | added, format, goal)
        except Blocked:
            continue
        is_free = all(_sizes(tried[name]) == _sizes(path) for name, path in paths.items())
        if is_free and (may_lose or not any(tried[name].loss for name in added)):
            kept, paths, cost = kept | added, tried, tried_cost
    return paths, cost


def _sizes(path: Path) -> tuple[object, ...]:
    """Calling a symmetric layer asymmetric costs too little to count."""
    return path.end.element, path.end.bits, path.end.group_size, path.loss, path.rounding
