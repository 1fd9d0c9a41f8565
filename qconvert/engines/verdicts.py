"""Applies an engine's rules to a model."""

from typing import Literal, NamedTuple

from qconvert.engines.catalog import Engine, Rule
from qconvert.engines.facts import Subject
from qconvert.engines.sharding import Deployment

Verdict = Literal["loads", "refuses", "misreads", "unknown"]
_TP_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 16)


class Judgement(NamedTuple):
    verdict: Verdict
    fired: list[tuple[Rule, list[str]]]  # With the layers concerned; none if it is the whole model.


def judge(subject: Subject, engine: Engine, deployment: Deployment) -> Judgement:
    if not engine.was_read:
        message = f"version {engine.version} was not read, only {', '.join(engine.versions)}"
        return Judgement("unknown", [(Rule("unread-version", "unknown", message, "", ()), [])])
    fired = apply_rules(subject, engine, deployment)
    outcomes = {rule.outcome for rule, _ in fired}
    # An engine that does not start computes nothing wrong.
    worst: tuple[Verdict, ...] = ("refuses", "misreads", "unknown")
    return Judgement(next((v for v in worst if v in outcomes), "loads"), fired)


def apply_rules(
    subject: Subject, engine: Engine, deployment: Deployment
) -> list[tuple[Rule, list[str]]]:
    (whole, _), *classes = subject.facts(deployment)
    rules = engine.rules
    if subject.layout.name not in engine.reads:  # Then only its rule for that format applies.
        message = "nothing was read about this format"
        unread = Rule("unread-format", "unknown", message, "", ())
        rules = tuple(r for r in rules if subject.layout.name in r.formats) or (unread,)
    fired = []
    for rule in rules:
        layers = [name for facts, names in classes if rule.fires(facts) for name in names]
        if rule.fires(whole) or layers:
            fired.append((rule, [] if rule.fires(whole) else layers))
    fired = [found for found in fired if found[0].alone] or fired
    if deployment.tp > 1 and not engine.tensor_parallel:
        message = f"{engine.name} does not split this kind of model between GPUs"
        fired.append((Rule("no-tensor-parallel", "refuses", message, "", ()), []))
    return sorted(fired, key=lambda found: not found[0].fails)


def working_tp_sizes(subject: Subject, engine: Engine, deployment: Deployment) -> tuple[int, ...]:
    return tuple(
        tp
        for tp in (sorted({*_TP_SIZES, deployment.tp}) if engine.tensor_parallel else [1])
        if judge(subject, engine, deployment._replace(tp=tp)).verdict == "loads"
    )
