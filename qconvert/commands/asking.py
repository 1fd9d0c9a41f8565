"""--ask: what an installed engine's answer does to a verdict, and to an output."""

import re
from dataclasses import dataclass, replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.asking import Answer, Installed
from qconvert.engines.catalog import Engine, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import judge
from qconvert.errors import InputError, NoRouteError, ResourceError, VerificationError
from qconvert.reports import EngineVerdict, Problem
from qconvert.storage.locating import Location
from qconvert.support.text import listing, name_groups

_ASKABLE = ("vllm", "sglang", "transformers")


def require_askable(engine: str | None) -> str:
    """Returns its name, without a version."""
    if engine is None:
        raise InputError("--ask needs an engine to ask. Name one with --engine or --for.")
    name = get_engine(engine).name
    if name not in _ASKABLE:
        raise InputError(f"--ask works with {listing(_ASKABLE, 'and')}, not with {name}.")
    return name


@dataclass(frozen=True)
class Asker:
    installed: Installed
    deployment: Deployment

    @classmethod
    def of(cls, engine: str | None, python: Location, deployment: Deployment) -> "Asker":
        installed = Installed.find(require_askable(engine), python)
        stated = str(engine).strip().lower().partition("@")[2].removeprefix("v")
        if stated and not re.match(rf"{re.escape(stated)}(?!\d)", installed.version):
            raise InputError(
                f"--ask {python} has {installed}, not {stated}. Leave out the version, "
                "or give another interpreter."
            )
        return cls(installed, deployment)

    @property
    def engine(self) -> Engine:
        """Past the known versions, the nearest one's misreadings are still likely."""
        engine = get_engine(f"{self.installed.name}@{self.installed.version}")
        return replace(engine, has_rules=True)

    def overrule(
        self, verdict: EngineVerdict, checkpoint: Checkpoint, damaged: bool
    ) -> EngineVerdict:
        tp = self.deployment.tp
        if tp > 1 and not self.engine.tensor_parallel:
            return verdict  # Its loader would accept, and then run on one GPU.
        answer = self.installed.ask(checkpoint, self.deployment)
        fired = judge(Subject.as_stored(checkpoint), self.engine, self.deployment).fired
        outcomes = {(rule.code, tuple(layers)): rule.outcome for rule, layers in fired}
        misreads = damaged or "misreads" in outcomes.values()
        other_sizes = tuple(size for size in verdict.tp_sizes if size != tp)
        verdict = replace(verdict, version=self.installed.version, tp_sizes=other_sizes)

        if problem := self._problem(answer):
            verdict = replace(verdict, findings=(problem, *verdict.findings))
            if answer.broken:
                return verdict if misreads else replace(verdict, verdict="unknown")
            if verdict.verdict == "loads":  # What the rules missed may hold for any number of GPUs.
                verdict = replace(verdict, tp_sizes=())
            return replace(verdict, verdict="refuses" if answer.refused else "misreads", asked=True)
        overruled = [
            problem
            for problem in verdict.findings
            if outcomes.get((problem.code, problem.layers)) in ("refuses", "unknown")
        ]
        return replace(
            verdict,
            verdict="misreads" if misreads else "loads",
            findings=tuple(problem for problem in verdict.findings if problem not in overruled),
            tp_sizes=other_sizes if misreads else tuple(sorted({*other_sizes, tp})),
            asked=True,
            overruled=tuple(dict.fromkeys(problem.code for problem in overruled)),
        )

    def _problem(self, answer: Answer) -> Problem | None:
        if answer.refused:
            message = f"{self.installed} raises {answer.refused}"
            return Problem("engine-refuses", message, (), "error", source=answer.place)
        if answer.unloaded:
            message = f"{self.installed} leaves these unloaded"
            return Problem("left-unloaded", message, tuple(answer.unloaded), "error")
        if answer.broken:
            message = f"{self.installed} could not be asked: {answer.broken}"
            return Problem("probe-failed", message, (), "warning")
        return None

    def require_source_accepted(self, checkpoint: Checkpoint) -> None:
        if objection := self._objection(checkpoint):
            raise NoRouteError(
                objection, "No rule explains this, so no conversion is known to help."
            )

    def require_output_accepted(self, staged: Checkpoint) -> None:
        if objection := self._objection(staged):
            raise VerificationError(objection, "So the output was not published.")

    def _objection(self, checkpoint: Checkpoint) -> str | None:
        answer = self.installed.ask(checkpoint, self.deployment)
        problem = self._problem(answer)
        if problem is None:
            return None
        if answer.broken:
            raise ResourceError(problem.message, "To rely on the rules alone, leave out --ask.")
        return (
            f"{problem.message}: {name_groups(problem.layers)}" if problem.layers else str(problem)
        )

    @property
    def note(self) -> str:
        return f"{self.installed} was asked, and accepts it"
