"""An engine's judgement of a checkpoint, with the command that would change it."""

import shlex
from dataclasses import replace

from qconvert.commands.suggesting import output_option
from qconvert.engines.catalog import Engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import judge, working_tp_sizes
from qconvert.reports import EngineVerdict, Problem


def engine_verdict(subject: Subject, engine: Engine, deployment: Deployment) -> EngineVerdict:
    if not subject.checkpoint.format.is_quantized:
        message = "the engines' rules are about quantized models; --ask puts it to the engine"
        return EngineVerdict(
            engine.name, engine.version, "unknown", (Problem("dense", message),), ()
        )
    verdict, fired = judge(subject, engine, deployment)
    findings = tuple(
        Problem(
            rule.code,
            rule.message + (" (inferred from its source)" if rule.inferred else ""),
            tuple(layers),
            "error" if rule.fails else "warning",
            source=rule.source or None,
        )
        for rule, layers in fired
    )
    sizes = working_tp_sizes(subject, engine, deployment)
    return EngineVerdict(engine.name, engine.version, verdict, findings, sizes)


def with_fixes(
    verdict: EngineVerdict,
    subject: Subject,
    engine: Engine,
    deployment: Deployment,
    command: list[str],
) -> EngineVerdict:
    """A fix is offered only once the planner has found its route, and only for what it removes."""
    if not (verdict.findings and engine.was_read and subject.checkpoint.format.is_quantized):
        return verdict
    for lossy in (False, True) if verdict.verdict != "loads" else (False,):
        goal = replace(EngineGoal.of(engine, deployment, subject.checkpoint), allow_lossy=lossy)
        if plan := goal.find_plan(with_any_flags=True):
            remaining = {rule.code for rule, _ in goal.judgement(plan).fired}
            words = command + shlex.split(" ".join(goal.allowing(plan.changes).flags))
            # Without -o, a source that loads may be left alone.
            words += output_option(
                subject.checkpoint.source, plan.format, verdict.verdict == "loads"
            )
            findings = (
                p if p.code in remaining else replace(p, fix=shlex.join(words))
                for p in verdict.findings
            )
            return replace(verdict, findings=tuple(findings))
    return verdict
