"""Makes a plan or, where there is none, says what stops it and which flags would give one."""

from collections.abc import Iterator
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, NoRouteError
from qconvert.model.model import Model
from qconvert.planner.choosing import Outcome, Planner
from qconvert.planner.goal import Goal, IfPresent
from qconvert.planner.plan import Plan
from qconvert.planner.routing import Blocked
from qconvert.support.findings import Change
from qconvert.support.text import listing, name_groups


def make_plan(checkpoint: Checkpoint, goal: Goal) -> Plan:
    planner = Planner(checkpoint)
    outcome = planner.best(goal)
    if outcome.plan or outcome.withheld:
        _require_droppable(planner, goal)
    if outcome.plan is None:
        raise NoRouteError(*_refusal(planner, goal, outcome))
    return outcome.plan


def find_plan(checkpoint: Checkpoint, goal: Goal, with_any_flags: bool = False) -> Plan | None:
    """The same plan, or None without the reasons. Its `changes` say which flags it needs."""
    planner = Planner(checkpoint)
    outcome = planner.best(goal)
    return planner.with_flags(goal, outcome)[1] if with_any_flags else outcome.plan


def _require_droppable(planner: Planner, goal: Goal) -> None:
    if not (names := [name for name in goal.drop if not isinstance(name, IfPresent)]):
        return
    keys, files = planner.checkpoint.model.unknown_keys, planner.checkpoint.belongings
    own = (*keys.portable, *keys.others, *files.left, *files.carried_weights)
    known = dict.fromkeys((*own, *planner.named_by_findings))
    if wrong := [repr(name) for name in names if name not in known]:
        choices = f"Choose from: {', '.join(known)}." if known else "It has nothing to drop."
        source = planner.checkpoint.source.name
        raise InputError(f"--drop {listing(wrong, 'and')} names nothing in {source}. {choices}")


def _refusal(planner: Planner, goal: Goal, outcome: Outcome) -> list[str]:
    changes, advice = _way_out(planner, goal, outcome)
    if outcome.withheld:
        lines = [f"converting to {goal.name} may change the model"]
    else:
        is_only_lossy = any("--allow-lossy" in line for line in advice) and not goal.allow_lossy
        lines = [f"no {'exact ' if is_only_lossy else ''}route to {goal.name}"]
    lines += _obstacles(outcome.blocked)
    lines += ["What would change:"] if changes else []
    lines += (f"- {change.finding} ({change.needs})." for change in changes)
    others = [format for format in goal.alternatives if format.is_quantized]
    plans = (planner.best(goal.for_format(other)).plan for other in others)
    if exact := [plan.format.name for plan in plans if plan and plan.exact]:
        lines.append(f"Formats that hold this model exactly: {listing(exact, 'and')}.")
    specs = planner.checkpoint.model.layers.values()
    if outcome.blocked and advice and any(spec.has_sub_scales for spec in specs):
        lines.append("--to dense --dtype float32 keeps every weight as its own engine decodes it.")
    return lines + advice


def _way_out(planner: Planner, goal: Goal, outcome: Outcome) -> tuple[list[Change], list[str]]:
    """What the nearest plan would change, and every flag that it needs."""
    for wider, advice in _wider_goals(planner.checkpoint.model, goal):
        sufficient, plan = planner.with_flags(wider, planner.best(wider) if advice else outcome)
        if plan is None:
            continue
        if sufficient.flags == wider.flags:
            return [], advice
        flags = " ".join(flag for flag in sufficient.flags if flag not in goal.flags)
        changes = [change for change in plan.changes if not goal.allows(change)]
        return changes, [*advice, f"To convert it all the same, add {flags}."]
    return outcome.withheld, []


def _wider_goals(model: Model, goal: Goal) -> Iterator[tuple[Goal, list[str]]]:
    """The goal, and then the goal with the flags that open more routes, mildest first."""
    yield goal, []
    may_drop = any(spec.activations for spec in model.layers.values()) and not goal.weight_only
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
    elements = {spec.element for spec in model.layers.values()}
    if any(each.is_dense or each.table for each in elements) and not goal.names_a_setting:
        advice = (
            "These weights get 8 bits by default. --allow-lossy with --bits 4 takes fewer, but a "
            "calibrating quantizer does better there."
        )
        yield replace(goal, allow_lossy=True, bits=4), [advice]


def _obstacles(blocked: dict[str, Blocked]) -> Iterator[str]:
    """Each set of layers once, and under it each reason once, with the formats that it stops."""
    grouped: dict[str, dict[str, list[str]]] = {}
    for name, why in blocked.items():
        layers = name_groups(why.layers, 2) + (f" ({why.spec})" if why.spec else "")
        grouped.setdefault(layers, {}).setdefault(why.reason, []).append(name)
    for layers, reasons in grouped.items():
        yield f"For {layers or 'this model'}:"
        yield from (f"- not {listing(names)}: {reason}." for reason, names in reasons.items())
