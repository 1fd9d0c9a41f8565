"""Each engine's judgement of a checkpoint, with the command that would change it."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from qconvert.checkpoint.soundness import DAMAGE
from qconvert.checkpoint.text_soundness import BAD_TEXT
from qconvert.commands.asking import Asker, require_askable
from qconvert.commands.planning import plan_request
from qconvert.commands.request import Request
from qconvert.commands.suggesting import output_option
from qconvert.engines.catalog import Engine, engine_names, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import judge, working_tp_sizes
from qconvert.errors import InputError, QConvertError
from qconvert.planner.plan import Plan
from qconvert.reports import CheckReport, EngineVerdict, Problem
from qconvert.storage.locating import Location
from qconvert.support.findings import UNCALIBRATED

# That bytes differ from a receipt's says nothing of what an engine will make of them.
_WRONG_WEIGHTS = DAMAGE - {"changed-bytes"}
_BEYOND_MENDING = BAD_TEXT | DAMAGE - {"wrapper-prefix", UNCALIBRATED}


class Candidate(NamedTuple):
    engine: Engine
    asker: Asker | None


def candidates_of(
    engines: str | Sequence[str] | None, ask: Location | None, deployment: Deployment
) -> list[Candidate]:
    names = list(dict.fromkeys([engines] if isinstance(engines, str) else engines or ()))
    if ask is None:
        return [Candidate(get_engine(name), None) for name in names]
    require_askable(next(iter(names), None))
    askers = (Asker.of(name, ask, deployment) for name in names)
    return [Candidate(asker.engine, asker) for asker in askers]


def engine_verdict(subject: Subject, engine: Engine, deployment: Deployment) -> EngineVerdict:
    """By the rules alone."""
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


@dataclass(frozen=True)
class Judging:
    subject: Subject
    deployment: Deployment
    found: set[str]  # The codes of what is wrong with the checkpoint itself.
    command: list[str]  # How a fix starts.
    allow_unknown: bool

    def added_to(self, report: CheckReport, candidates: Sequence[Candidate]) -> CheckReport:
        if not candidates:
            verdicts = (self._by_rules(get_engine(name)) for name in engine_names())
            return replace(report, engines=tuple(map(self._within_memory, verdicts)))
        named = tuple(self._of_named(*candidate) for candidate in candidates)
        failing = (each for each in named if any(p.severity == "error" for p in each.findings))
        return replace(report, engine=next(failing, named[0]), engines=named * (len(named) > 1))

    def _by_rules(self, engine: Engine) -> EngineVerdict:
        verdict = engine_verdict(self.subject, engine, self.deployment)
        if verdict.verdict == "loads" and "bad-tokenizer" in self.found:
            return _failed(verdict, "refuses", "bad-tokenizer", "it cannot load the tokenizer")
        if verdict.verdict != "loads" or not self.found & _WRONG_WEIGHTS:
            return verdict
        if "wrong-size" in self.found:
            return _failed(
                verdict, "refuses", "wrong-size", "the tensors do not fit what it builds"
            )
        return _failed(verdict, "misreads", "damaged-weights", "it loads weights that are damaged")

    def _within_memory(self, verdict: EngineVerdict) -> EngineVerdict:
        def fits(tp: int) -> bool:
            return not self.subject.overflow(self.deployment._replace(tp=tp))

        sizes = tuple(filter(fits, verdict.tp_sizes))
        if verdict.verdict != "refuses" and not fits(self.deployment.tp):
            verdict = _failed(verdict, "refuses", "out-of-memory", "it runs out of GPU memory")
        return replace(verdict, tp_sizes=sizes)

    def _of_named(self, engine: Engine, asker: Asker | None) -> EngineVerdict:
        verdict = self._by_rules(engine)
        if verdict.findings and engine.has_rules and not self.found & _BEYOND_MENDING:
            verdict = self._with_fixes(verdict, engine, asker)
        if asker:
            is_damaged = bool(self.found & _WRONG_WEIGHTS)
            verdict = asker.overrule(verdict, self.subject.checkpoint, is_damaged)
        verdict = self._within_memory(verdict)
        if verdict.verdict == "unknown" and not self.allow_unknown:
            verdict = self._with_doubts_failing(verdict, engine, can_ask=asker is None)
        return verdict

    def _with_doubts_failing(
        self, verdict: EngineVerdict, engine: Engine, can_ask: bool
    ) -> EngineVerdict:
        fired = judge(self.subject, engine, self.deployment).fired
        doubts = {"probe-failed", *(rule.code for rule, _ in fired if rule.outcome == "unknown")}
        advice = "--allow-unknown lets this pass"
        if can_ask and _is_askable(engine):
            advice = f"--ask PYTHON asks the installed {engine.name}, and {advice}"
        findings = (
            replace(p, message=f"{p.message}; {advice}", severity="error")
            if p.code in doubts
            else p
            for p in verdict.findings
        )
        return replace(verdict, findings=tuple(findings))

    def _with_fixes(
        self, verdict: EngineVerdict, engine: Engine, asker: Asker | None
    ) -> EngineVerdict:
        """A fix is offered only once the planner has found its route, and for what it removes."""
        fixes = self._fixes(engine, may_lose=verdict.verdict != "loads")
        chosen = None
        for goal, plan in fixes:
            is_certain = goal.judgement(plan).verdict == "loads"
            if is_certain or chosen is None:
                chosen = goal, plan
            if is_certain or verdict.verdict == "unknown":
                break
        if chosen is None:
            return verdict
        goal, plan = chosen
        name = engine.name if engine.version == engine.versions[-1] else str(engine)
        # The installed version may be one that the rules alone know nothing of.
        words = [*self.command, *(["--ask", asker.installed.python] if asker else [])]
        words += ["--for", name, *self.deployment.flags, *shlex.split(" ".join(goal.flags))]
        # Without -o, a source that loads may be left alone.
        source = self.subject.checkpoint.source
        words += output_option(source, plan.format, verdict.verdict == "loads")
        remaining = {rule.code for rule, _ in goal.judgement(plan).fired}
        findings = (
            p if p.code in remaining else replace(p, fix=shlex.join(words))
            for p in verdict.findings
        )
        return replace(verdict, findings=tuple(findings))

    def _fixes(self, engine: Engine, may_lose: bool) -> Iterator[tuple[EngineGoal, Plan]]:
        """Mildest first, each with a goal that has the flags which it needs."""
        checkpoint = self.subject.checkpoint
        if not (checkpoint.format.is_quantized or engine.loads_dense):
            yield from self._in_own_format(engine)
            return
        has_activations = any(spec.activations for spec in checkpoint.model.layers.values())
        for lossy in (False, True) if may_lose else (False,):
            for weight_only in (False, True) if may_lose and has_activations else (False,):
                goal = EngineGoal.of(engine, self.deployment, checkpoint)
                goal = replace(goal, allow_lossy=lossy, weight_only=weight_only)
                if plan := goal.find_plan(with_any_flags=True):
                    yield goal.allowing(plan.changes), plan

    def _in_own_format(self, engine: Engine) -> Iterator[tuple[EngineGoal, Plan]]:
        """Dense weights may stay dense there, which the command itself works out."""
        tp, capability, _, gpu_model = self.deployment
        request = Request(
            engine=str(engine), tp=tp, compute_capability=capability, gpu_model=gpu_model
        )
        try:
            plan, _, goal = plan_request(request, self.subject.checkpoint)
        except QConvertError:
            return
        if plan and isinstance(goal, EngineGoal):
            yield goal, plan


def _failed(
    verdict: EngineVerdict, outcome: Literal["refuses", "misreads"], code: str, message: str
) -> EngineVerdict:
    findings = (Problem(code, message, (), "error"), *verdict.findings)
    return replace(verdict, verdict=outcome, findings=findings, tp_sizes=())


def _is_askable(engine: Engine) -> bool:
    try:
        return bool(require_askable(engine.name))
    except InputError:
        return False
