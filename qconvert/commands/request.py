"""What `plan` and `convert` are asked for, checked before any file is opened."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.soundness import DAMAGE, label_findings
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.engines.catalog import Engine, engine_names, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.sharding import Deployment
from qconvert.engines.sole_reader import format_goal, sole_reader
from qconvert.engines.verdicts import Judgement, judge
from qconvert.errors import DamagedError, InputError, NoRouteError, unknown_name
from qconvert.model.model import Model
from qconvert.model.schemes import spelled_scheme
from qconvert.planner.choosing import make_plan
from qconvert.planner.goal import AnyGoal
from qconvert.planner.plan import Plan
from qconvert.planner.summary import summarise_plan
from qconvert.plugin.registry import registry
from qconvert.reports import PlanReport
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.findings import Finding
from qconvert.support.text import listing
from qconvert.writer.destination import is_single_file
from qconvert.writer.reopening import reopened


@dataclass(frozen=True)
class Request:
    to: str | None = None
    engine: str | None = None
    tp: int = 1
    compute_capability: float | None = None
    allow_lossy: bool = False
    bits: int | None = None
    group_size: int | None = None
    dtype: str | None = None
    scheme: str | None = None
    weight_only: bool = False
    allow_unknown: bool = False
    drop: Sequence[str] = ()

    def __post_init__(self) -> None:
        names = (self.drop,) if isinstance(self.drop, str) else self.drop
        if not (isinstance(names, Collection) and all(isinstance(name, str) for name in names)):
            raise InputError(f"drop is a name or a list of names, not {self.drop!r}.")
        object.__setattr__(self, "drop", tuple(names))
        if (self.to is None) == (self.engine is None):
            raise InputError("give either a format (--to) or an engine (--for).")
        if self.to is not None and (self.tp != 1 or self.compute_capability):
            raise InputError(
                "--tp and --compute-capability describe an engine. Use them with --for."
            )
        if self.bits is not None and not 2 <= self.bits <= 8:
            raise InputError(f"--bits must be from 2 to 8, not {self.bits}.")
        if self.group_size is not None and self.group_size < 1 and self.group_size != -1:
            raise InputError(
                f"--group-size must be positive, or -1 for per channel, not {self.group_size}."
            )
        if self.dtype not in (None, *FLOAT_DTYPES):
            raise unknown_name("dtype", str(self.dtype), FLOAT_DTYPES)
        deployment_of(self.tp, self.compute_capability)
        if self.engine is not None:
            get_engine(self.engine)
        to_dense = self.to is not None and not registry().get(self.to).is_quantized
        if to_dense and (self.bits or self.group_size or self.scheme):
            raise InputError("dense weights have no --bits, --group-size or --scheme. Use --dtype.")
        if self.dtype and not to_dense:
            raise InputError("--dtype is the type of dense weights. Use it with --to dense.")
        if self.to is not None and not registry().get(self.to).writable:
            raise InputError(
                f"{self.to} is read, and never written. `qconvert formats` lists what is."
            )
        if self.scheme is not None:
            object.__setattr__(self, "scheme", spelled_scheme(self.scheme))
            self._require_scheme(self.scheme)

    def _require_scheme(self, scheme: str) -> None:
        having = registry().formats_with(scheme)
        if not having:
            known = {name: None for schemes in registry().schemes.values() for name in schemes}
            raise unknown_name("scheme", scheme, known)
        if self.to is not None and (name := registry().get(self.to).name) not in having:
            raise NoRouteError(f"{name} has no {scheme} scheme. Use --to {listing(having)}.")

    @property
    def reshapes(self) -> bool:
        """Whether it asks for particular weights, and not only for ones that load."""
        return bool(self.bits or self.group_size or self.scheme or self.weight_only or self.drop)

    def plan(
        self, checkpoint: Checkpoint, copy_wanted: bool = False, one_file: bool = False
    ) -> tuple[Plan | None, PlanReport]:
        """The plan is None where the source already loads and no copy is wanted."""
        if self.engine is not None:
            return self._plan_for(get_engine(self.engine), checkpoint, copy_wanted, one_file)
        layout = registry().get(self.to or "")
        goal = self._with_options(format_goal(layout, checkpoint), one_file)
        if not layout.is_quantized:  # To ask for it is to ask that nothing stays quantized.
            goal = replace(goal, dense_dtype=self.dtype, weight_only=True)
        plan = make_plan(checkpoint, goal)
        return plan, summarise_plan(plan, tuple(filter(None, (layout.note, _who_fails(plan)))))

    def approve(self, plan: Plan, output: Path, staged: Path) -> None:
        """Holds back an output that `check` would fail for what no plan shows: its files."""
        if self.engine is not None:
            engine: Engine | None = get_engine(self.engine)
        else:  # With --to, only a header can hold what the plan's rules did not see.
            engine = sole_reader(plan.layout, plan.model) if plan.description else None
        if engine is None or not plan.model.layers:  # The rules are about quantized models.
            return
        deployment = deployment_of(self.tp, self.compute_capability)
        with reopened(staged, plan) as checkpoint:
            subject = Subject.as_stored(checkpoint)
            if is_single_file(output):
                subject = replace(subject, files=[output.name])
            found = judge(subject, engine, deployment)
        failing = ("refuses", "misreads") if self.engine else ("misreads",)
        if reasons := [f"- {rule.message}." for rule, _ in found.fired if rule.outcome in failing]:
            raise NoRouteError(f"{engine} would not load the output, so it was not kept:", *reasons)
        self._require_known(engine, found)

    def _with_options(self, goal: AnyGoal, one_file: bool) -> AnyGoal:
        return replace(
            goal,
            allow_lossy=self.allow_lossy,
            bits=self.bits,
            group_size=self.group_size,
            scheme=self.scheme,
            weight_only=self.weight_only,
            allow_unknown=self.allow_unknown,
            drop=tuple(self.drop),
            one_file=one_file,
        )

    def _plan_for(
        self, engine: Engine, checkpoint: Checkpoint, copy_wanted: bool, one_file: bool
    ) -> tuple[Plan | None, PlanReport]:
        deployment = deployment_of(self.tp, self.compute_capability)
        before = judge(Subject.as_stored(checkpoint), engine, deployment)
        goal = self._with_options(EngineGoal.of(engine, deployment, checkpoint), one_file)
        _require_whole(goal.source)
        loads = before.verdict == "loads"
        must_merge = not engine.takes_splits and len(checkpoint.store.files) > 1
        loads, copy_wanted = loads and not must_merge, copy_wanted or self.reshapes or must_merge
        notes = [f"{engine} already loads the source"] if loads else []
        if loads and not copy_wanted:
            if not _avoids_requantizing(goal, before):
                return None, _left_alone(checkpoint, engine, before, notes[0])
            notes = [f"{engine} loads the source, but rounds its weights again as it does"]

        plan = goal.make_plan()
        planned = Subject.as_planned(plan.checkpoint, plan.layout, plan.model)
        is_judged = plan.model.layers or not engine.was_read  # No rule is about dense models.
        after = judge(planned, engine, deployment) if is_judged else Judgement("loads", [])
        self._require_known(engine, after)
        if not copy_wanted and not _improves(after, before, goal):
            self._require_known(engine, before)
            why = f"no rewrite is known to help {engine} with the source"
            return None, _left_alone(checkpoint, engine, before, why)
        report = summarise_plan(plan, (*notes, *_serving(engine, plan.model)))
        warnings = tuple(dict.fromkeys(report.warnings + _warnings(after)))
        return plan, replace(report, warnings=warnings, already_loads=loads)

    def _require_known(self, engine: Engine, found: Judgement) -> None:
        if found.verdict == "unknown" and not self.allow_unknown:
            raise NoRouteError(
                f"it is not known whether {engine} loads this model:",
                *(f"- {rule.message}." for rule, _ in found.fired if rule.outcome == "unknown"),
                "To go on all the same, add --allow-unknown.",
            )


def _require_whole(checkpoint: Checkpoint) -> None:
    """`check` would find such damage in the output too. Lost zero points leave no trace there."""
    for finding in label_findings(checkpoint):
        if finding.code in DAMAGE - {"damaged-zeros"}:
            raise DamagedError(
                f"{checkpoint.source.name}: {finding}. No engine would compute the model that was "
                "meant. Download or quantize it again; --to converts it as it is.",
                finding.code,
            )


def _improves(after: Judgement, before: Judgement, goal: EngineGoal) -> bool:
    """Whether a plan removes anything that was said against the source, or left open."""
    if not goal.engine.was_read:  # Then the verdicts say nothing, and the nearest version's do.
        return goal.veto_of(Subject.as_stored(goal.source)) is not None or bool(goal.respellings)
    remaining = {rule.code for rule, _ in after.fired}
    doubts = (rule for rule, _ in before.fired if rule.fails or rule.outcome == "unknown")
    return any(rule.code not in remaining for rule in doubts) or _requantizes_less(after, before)


def _avoids_requantizing(goal: EngineGoal, before: Judgement) -> bool:
    if not _requantized(before) or (plan := goal.find_plan()) is None:
        return False
    planned = Subject.as_planned(plan.checkpoint, plan.layout, plan.model)
    return _requantizes_less(judge(planned, goal.engine, goal.deployment), before)


def _requantizes_less(after: Judgement, before: Judgement) -> bool:
    return len(_requantized(after)) < len(_requantized(before))


def _requantized(judgement: Judgement) -> set[str]:
    fired = (layers for rule, layers in judgement.fired if rule.outcome == "requantizes")
    return {name for layers in fired for name in layers}


def _left_alone(checkpoint: Checkpoint, engine: Engine, found: Judgement, why: str) -> PlanReport:
    source = summarise_checkpoint(checkpoint)
    notes = f"{why}, so no copy is made unless -o is given", *_serving(engine, checkpoint.model)
    return PlanReport(
        source=source,
        format=source.format,
        exact=True,
        size=source.size,
        routes=(),
        restructuring=(),
        warnings=_warnings(found),
        notes=notes,
        already_loads=found.verdict == "loads",
    )


def deployment_of(tp: int, compute_capability: float | None) -> Deployment:
    if tp < 1:
        raise InputError(f"--tp must be 1 or more, not {tp}.")
    if compute_capability is None:
        return Deployment(tp)
    if not 1 <= compute_capability < 30:
        raise InputError(f"--compute-capability is written like 8.6, not {compute_capability:g}.")
    return Deployment(tp, float(compute_capability), names_gpu=True)


def _warnings(judgement: Judgement) -> tuple[Finding, ...]:
    return tuple(
        Finding(r.code, r.message, tuple(layers))
        for r, layers in judgement.fired
        if r.outcome != "warns"
    )


def _serving(engine: Engine, model: Model) -> list[str]:
    return [engine.serve.format(**model.settings[0]._asdict())] if engine.serve else []


def _who_fails(plan: Plan) -> str:
    """Names the engines that would refuse or misread an output, if there are any."""
    if not plan.model.layers:
        return ""
    subject = Subject.as_planned(plan.checkpoint, plan.layout, plan.model)
    verdicts = {
        engine.name: judge(subject, engine, Deployment())
        for engine in map(get_engine, engine_names())
        # That llama.cpp takes no format but its own goes without saying.
        if plan.layout.name in engine.reads
        or not registry().get(engine.reads[0]).limits.runs_as_stored
    }
    clauses = []
    for verdict, verb in (("misreads", "misread"), ("refuses", "refuse")):
        if names := [name for name, found in verdicts.items() if found.verdict == verdict]:
            clauses.append(f"{listing(names, 'and')} would {verb} the output")
    if not clauses:
        return ""
    return f"{'; '.join(clauses)}. `check --engine` says why, and --for writes what one loads"
