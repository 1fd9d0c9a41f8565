"""Applies an engine's rules to a model."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from qconvert.engines.catalog import Engine, Outcome, Rule
from qconvert.engines.facts import Subject
from qconvert.engines.sharding import Deployment

Verdict = Literal["loads", "refuses", "misreads", "unknown"]
_TP_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 16)
# Of the rules for any format, those that are not about quantization.
_FOR_DENSE_TOO = (
    *("architecture", "unread-architecture", "unloadable-name", "unread-module"),
    *("tp-splits-heads", "tp-splits-channels", "missing-head", "file-name", "stray-weight-file"),
    *("missing-model-key", "head-bias", "no-config-file", "byte-order-mark", "no-index"),
)


class Judgement(NamedTuple):
    verdict: Verdict
    fired: list[tuple[Rule, list[str]]]  # With the layers concerned; none if it is the whole model.


def worst_of(outcomes: Iterable[Outcome]) -> Verdict:
    """An engine that does not start computes nothing wrong."""
    ranked: tuple[Verdict, ...] = ("refuses", "misreads", "unknown")
    found = set(outcomes)
    return next((verdict for verdict in ranked if verdict in found), "loads")


def judge(subject: Subject, engine: Engine, deployment: Deployment) -> Judgement:
    if not engine.has_rules:
        nearest = engine.known_versions[-1]
        account = _account(judge(subject, replace(nearest, has_rules=True), deployment))
        message = (
            f"there are no rules for {engine.name} {engine.version}; "
            f"the nearest version that has some, {nearest.version}, {account}"
        )
        return Judgement("unknown", [(Rule("unread-version", "unknown", message, "", ()), [])])
    found = {}
    for known in engine.known_versions:
        fired = apply_rules(subject, known, deployment)
        found[known.version] = Judgement(worst_of(rule.outcome for rule, _ in fired), fired)
    return _agreed(found)


def _account(judgement: Judgement) -> str:
    verdict, fired = judgement
    reasons = [rule.message for rule, _ in fired if rule.outcome == verdict]
    words = "is unknown" if verdict == "unknown" else f"{verdict} this model"
    return words + "".join(f" ({why})" for why in reasons[:1])


def _agreed(by_version: dict[str, Judgement]) -> Judgement:
    """What the versions around one that has no rules have in common."""
    judgements = list(by_version.values())
    older, newer = judgements[0], judgements[-1]
    both_fail = {older.verdict, newer.verdict} <= {"refuses", "misreads"}
    common = {rule.code for rule, _ in older.fired}
    shared = [(rule, layers) for rule, layers in newer.fired if rule.code in common]
    if both_fail:
        return Judgement(newer.verdict, shared if any(r.fails for r, _ in shared) else newer.fired)
    if older.verdict == newer.verdict:
        return newer
    accounts = (f"{version} {_account(found)}" for version, found in by_version.items())
    message = f"the known versions on either side of this one differ: {', and '.join(accounts)}"
    return Judgement(
        "unknown", [(Rule("versions-differ", "unknown", message, "", ()), []), *shared]
    )


def apply_rules(
    subject: Subject, engine: Engine, deployment: Deployment
) -> list[tuple[Rule, list[str]]]:
    """For one of an engine's `known_versions`."""
    rules, is_dense = engine.rules, not subject.format.is_quantized
    native = engine.own_format
    if is_dense and native.limits.runs_as_stored and not native.container:
        subject = replace(subject, format=native)  # Its own folders may be dense too.
    (whole, _), *classes = subject.facts(engine, deployment)
    if is_dense and engine.loads_dense:
        general = (r for r in rules if not r.formats and r.code in _FOR_DENSE_TOO)
        rules = (*general, *(r for r in rules if subject.format.name in r.formats))
    elif is_dense and native.container:
        message = f"it reads only {native.container.suffix} files"
        rules = (Rule("unsupported-format", "refuses", message, "", ()),)
    elif subject.format.name in engine.reads:
        rules = tuple(r for r in rules if not r.formats or subject.format.name in r.formats)
    else:  # Then only its rule for that format applies.
        message = f"qconvert has no rules for {subject.format.name} in {engine.name}"
        unread = Rule("unread-format", "unknown", message, "", ())
        rules = tuple(r for r in rules if subject.format.name in r.formats) or (unread,)
    fired: list[tuple[Rule, list[str]]] = []
    for rule in rules:
        if rule.fires(whole):
            fired.append((rule.about(whole), []))
        elif layers := [name for facts, names in classes if rule.fires(facts) for name in names]:
            # A dense part among quantized ones is the culprit, and reports show only the first few.
            layers.sort(key=lambda name: name in subject.model.layers)
            fired.append((rule, layers))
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
