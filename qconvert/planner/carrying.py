"""Takes an adapter that lies beside a model along, changed as the model is, so that it fits."""

from dataclasses import replace

import numpy as np

from qconvert.adapters.converting import plain_updates, plan_adapter
from qconvert.adapters.fitting import Fitted, fit, outline
from qconvert.adapters.formats import format_beside
from qconvert.adapters.merging import MergedCheckpoint
from qconvert.adapters.opening import read_adapter
from qconvert.errors import InputError, NoRouteError
from qconvert.planner.channels import ResolvedEdit, select
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.planner.restructuring import Restructured
from qconvert.plugin.adapter import Update
from qconvert.storage.files import ADAPTERS, is_named
from qconvert.support.findings import Findings

_IF_NAMED = "engines other than transformers apply it only if you name it"


def with_carried_adapter(plan: Plan, goal: Goal, findings: Findings) -> Plan:
    """An adapter that cannot be carried stays among the files that need --drop."""
    source = plan.checkpoint
    files = {file for file in source.belongings.missed if is_named(file, ADAPTERS)}
    if not files or files & set(goal.drop) or goal.one_file or isinstance(source, MergedCheckpoint):
        return plan
    try:
        plan = _carried(plan, goal, findings)
    except (InputError, NoRouteError) as error:
        findings.add("adapter-not-carried", error.lines()[0].removesuffix("."))
    return plan


def _carried(plan: Plan, goal: Goal, findings: Findings) -> Plan:
    source = plan.checkpoint
    stored, format = read_adapter(source.source, beside_a_model=True), format_beside(plan.format)
    fitted = fit(stored, source)
    keeps_names = not (fitted.respellings or source.respellings)
    keeps_shapes = all(step.keeps_adapters for step in plan.steps)
    if stored.format is format and keeps_names and keeps_shapes:
        message = f"carried the adapter as it is; {_IF_NAMED}"
        findings.add("adapter-carried", message, *stored.own_files)
        return replace(plan, adapter_files=tuple(stored.own_files))

    fitted = plain_updates(stored, fitted, source, goal.drop, findings)
    updates = changed_updates(fitted, plan.restructured)
    # The model that it names is no longer one that it fits, once channels have moved.
    named = fitted.adapter.base if keeps_shapes else None
    adapter = replace(fitted.adapter, updates=updates, base=named)
    carried = plan_adapter(
        stored, replace(fitted, adapter=adapter, base=outline(plan.model)), format
    )
    message = f"carried the adapter as {format.weight_files[0]}, which fits; {_IF_NAMED}"
    findings.add("adapter-carried", message)
    return replace(plan, adapter_files=tuple(stored.own_files), adapter=carried)


def changed_updates(fitted: Fitted, restructured: Restructured) -> dict[str, Update]:
    read = restructured.source.store.read
    return {
        name: _changed(update, restructured.edit_of(name).resolve(read))
        for name, update in fitted.adapter.updates.items()
    }


def _changed(update: Update, change: ResolvedEdit) -> Update:
    """An order of a weight's outputs goes to B's rows, and one of its inputs to A's columns."""
    a, b, (inputs, outputs, gains) = update.a, update.b, change
    if gains is not None:
        a = a.as_dtype("float32").map(lambda values: values * gains.astype(np.float32), a.shape)
    if inputs is not None:
        a = a.map(lambda values: select(values, inputs, 1), (update.rank, len(inputs)))
    if outputs is not None:
        b = b.map(lambda values: select(values, outputs, 0), (len(outputs), update.rank))
    return replace(update, a=a, b=b, is_rounded=update.is_rounded or gains is not None)
