"""A goal whose output an engine's rules judge: once as it is planned, and once as it is stored."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import ClassVar

from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.adapters import format_for
from qconvert.engines.catalog import Engine, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.modelfile import add_template_findings
from qconvert.engines.old_keys import with_old_keys
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import Judgement, apply_rules, judge
from qconvert.errors import NoRouteError
from qconvert.model.model import Model
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.planner.restructuring import Step
from qconvert.planner.steps import UntieHead
from qconvert.plugin.model_format import ModelFormat
from qconvert.support.findings import ALLOW_LOSSY, ALLOW_UNKNOWN, DROP, Findings
from qconvert.support.json_values import Json, as_dict
from qconvert.support.text import name_groups


@dataclass(frozen=True, kw_only=True)
class JudgedGoal(Goal):
    """This class itself is the goal of `--to` a format that only one engine reads.

    An output that the engine would misread is refused. One that it would not load is written with
    a warning, since its kernels may be used without it.
    """

    engine: Engine
    source: Checkpoint
    deployment: Deployment = Deployment()  # noqa: RUF009  (it is a tuple)
    _judged: dict[int, tuple[Model, Judgement]] = field(default_factory=dict, compare=False)

    vetoes: ClassVar[tuple[str, ...]] = ("misreads",)

    @cached_property
    def stored(self) -> Subject:
        return Subject.as_stored(self.source)

    def configure(self, config: Json) -> Json:
        places = self.engine.top_level_keys.items()
        nested = {key: as_dict(config.get(where)).get(key) for key, where in places}
        config = with_old_keys(self.engine, config)
        return config | {k: v for k, v in nested.items() if v is not None and k not in config}

    def judgement(self, plan: Plan) -> Judgement:
        """Of a plan that passed its review."""
        return self._judged[id(plan.model)][1]

    def objection(self, subject: Subject) -> str | None:
        """For a version that has no rules, the nearest one's rules stand in."""
        if overflow := subject.overflow(self.deployment):
            return overflow
        for known in self.engine.known_versions:
            for rule, layers in apply_rules(subject, known, self.deployment):
                if rule.outcome in self.vetoes:
                    return f"{rule.message} [{name_groups(layers, 2)}]" if layers else rule.message
        return None

    def review(self, plan: Plan, findings: Findings) -> str | None:
        subject = Subject.as_planned(plan)
        if objection := self.objection(subject):
            return objection
        if self.engine.takes_modelfile:
            add_template_findings(plan.checkpoint.text, findings)
            if plan.written.sidecars:
                message = f"{self.engine} cannot load an mmproj file, so it gets the text model"
                findings.add("left-behind", message, "vision_config", needs=DROP)
        if plan.adapter_files and format_for(self.engine) is None:
            message = f"{self.engine.name} would run the base without the adapter; --merge keeps it"
            findings.add("left-behind", message, *plan.adapter_files, needs=DROP)
        found = judge(subject, self.engine, self.deployment)
        self._judged[id(plan.model)] = plan.model, found
        self._add_caveats(found, findings)
        return None

    def _add_caveats(self, found: Judgement, findings: Findings) -> None:
        """What is not known of an output in this engine, and what the engine would change in it."""
        if found.verdict == "refuses":
            for rule, layers in (fired for fired in found.fired if fired[0].outcome == "refuses"):
                message = f"{self.engine} will not load the output: {rule.message}"
                findings.add(rule.code, message, *layers)
            return
        changing = [r for r, _ in found.fired if r.changes_model or r.outcome == "requantizes"]
        # What the engine does to the source as well is not the conversion's doing.
        before = judge(self.stored, self.engine, self.deployment).fired if changing else []
        for rule, layers in found.fired:
            if rule.outcome == "unknown":
                findings.add(rule.code, rule.message, *layers, needs=ALLOW_UNKNOWN)
            elif rule in changing and all(rule.code != earlier.code for earlier, _ in before):
                findings.add(rule.code, rule.message, *layers, needs=ALLOW_LOSSY)

    def require_accepted(self, output: Checkpoint) -> None:
        """Holds back an output for what no plan shows: its files, and its header."""
        if objection := self.objection(Subject.as_stored(output)):
            raise NoRouteError(
                f"{self.engine} would not load the output, so it was not kept: {objection}."
            )


def format_goal(format: ModelFormat, source: Checkpoint) -> Goal:
    """Layers without a model's config are judged by no engine, since none would run them."""
    goal_of = partial(format_goal, source=source)
    is_model = source.model.config.get("model_type") or source.model.is_consolidated
    if not (is_model and format.engine):
        return Goal(format.name, (format,), goal_of=goal_of)
    engine = get_engine(format.engine)
    goal = JudgedGoal(format.name, (format,), goal_of=goal_of, engine=engine, source=source)
    return replace(goal, steps=steps_for(goal))


def steps_for(goal: JudgedGoal) -> tuple[Step, ...]:
    """Unties the head if the engine would leave it unloaded, in a format that it reads."""
    for known in goal.engine.known_versions:
        for rule in (rule for rule in known.rules if rule.remedy == "untie"):
            whole, _ = next(goal.stored.facts(known, goal.deployment))
            if any(rule.fires({**whole, "format": name}) for name in goal.engine.reads):
                return (UntieHead(),)
    return ()
