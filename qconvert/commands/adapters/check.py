"""`qconvert check ADAPTER`: does each tensor find its layer, and will an engine apply it."""

import shlex
from collections.abc import Sequence
from dataclasses import replace

from qconvert.adapters.converting import plain_updates, plan_adapter
from qconvert.adapters.fitting import Fitted, Misfit, fit
from qconvert.adapters.opening import StoredAdapter, read_adapter
from qconvert.adapters.summary import summarise_adapter
from qconvert.checkpoint.reader import Checkpoint
from qconvert.commands.adapters.bases import open_base
from qconvert.commands.suggesting import as_argument
from qconvert.engines.adapters import STUDIED, format_for, judge_adapter
from qconvert.engines.catalog import Engine, get_engine
from qconvert.errors import DamagedError, NoRouteError
from qconvert.reports import CheckReport, EngineVerdict, Problem
from qconvert.storage.locating import Location
from qconvert.storage.source import Source
from qconvert.support.findings import Findings


def check_adapter(
    blank: CheckReport,
    source: Source,
    base: Location | None,
    engines: Sequence[Engine],
    quick: bool,
    allow_unknown: bool,
) -> CheckReport:
    try:
        stored = read_adapter(source)
    except DamagedError as error:
        return replace(blank, findings=(Problem(error.code, str(error), (), "error"),))
    summary = summarise_adapter(stored)
    problems = [Problem(each.code, each.message, each.layers) for each in summary.warnings]
    if stored.contents.refusal and not allow_unknown:  # What it computes on this base is unknown.
        problems = [
            replace(each, severity="error") if each.code == "adapter-unsupported" else each
            for each in problems
        ]
    problems += [] if quick else _of_values(stored)
    with open_base(stored, base) as checkpoint:
        try:
            found: Fitted | Misfit = fit(stored, checkpoint)
        except Misfit as misfit:
            found = misfit
            problems.append(Problem(misfit.code, misfit.reason, misfit.names, "error"))
        if isinstance(found, Fitted) and found.respellings:
            message = f"its module names match the base only {' and '.join(found.respellings)}"
            problems.append(Problem("adapter-renamed", message))
        report = replace(blank, source=summary, findings=tuple(problems))
        verdicts = []
        for engine in engines or map(get_engine, STUDIED):
            verdict = judge_adapter(engine, stored, found)
            if verdict.verdict == "unknown" and allow_unknown:
                doubts = (replace(problem, severity="warning") for problem in verdict.findings)
                verdict = replace(verdict, findings=tuple(doubts))
            elif engines and isinstance(found, Fitted) and verdict.verdict != "unknown":
                verdict = _with_fix(verdict, engine, stored, found, checkpoint)
            verdicts.append(verdict)
    failing = (v for v in verdicts if any(problem.severity == "error" for problem in v.findings))
    named = next(failing, verdicts[0]) if engines else None
    report = replace(report, engine=named, engines=tuple(verdicts) if len(engines) != 1 else ())
    return replace(report, passed=not report.failures())


def _of_values(stored: StoredAdapter) -> list[Problem]:
    stored.download()
    try:
        for name in stored.files.tensors:
            stored.files.read(name)
    except DamagedError as error:
        return [Problem(error.code, str(error), (), "error")]
    updates = stored.contents.updates
    idle = [
        n for n, u in updates.items() if not (u.scale and u.a.read().any() and u.b.read().any())
    ]
    if not idle:
        return []
    is_idle = len(idle) == len(updates) and not stored.contents.replaced
    message = "these updates are 0, as they are before training"
    return [Problem("adapter-untrained", message, tuple(idle), "error" if is_idle else "warning")]


def _with_fix(
    verdict: EngineVerdict, engine: Engine, stored: StoredAdapter, fitted: Fitted, base: Checkpoint
) -> EngineVerdict:
    """Converting it if that would do, and else merging it."""
    if verdict.verdict == "loads" or stored.contents.refusal or stored.contents.unknown_keys:
        return verdict
    adapter, model = as_argument(stored.name), as_argument(base.source.name)
    words = [model, "--merge", adapter, "--for", engine.name]
    words += ["--allow-lossy"] if base.model.layers else []
    if format := format_for(engine):
        try:
            plan_adapter(stored, plain_updates(stored, fitted, base, (), Findings()), format)
            words = [adapter, "--to", format.name, "--base", model]
        except NoRouteError:
            pass
    fix = shlex.join(["qconvert", *words])
    problems = (replace(p, fix=fix) if p.severity == "error" else p for p in verdict.findings)
    return replace(verdict, findings=tuple(problems))
