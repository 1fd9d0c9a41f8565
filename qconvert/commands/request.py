"""What `plan` and `convert` are asked for, checked before any file is opened."""

import re
from dataclasses import dataclass, replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.engines.catalog import Engine, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import Judgement, judge
from qconvert.errors import InputError, NoRouteError, unknown_name
from qconvert.model.model import Model
from qconvert.planner.choosing import make_plan
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.planner.summary import summarise_plan
from qconvert.plugin.registry import registry
from qconvert.reports import PlanReport
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.findings import Finding
from qconvert.support.text import listing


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

    def __post_init__(self) -> None:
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
            object.__setattr__(self, "scheme", _spelled(self.scheme))
            self._require_scheme(self.scheme)

    def _require_scheme(self, scheme: str) -> None:
        formats = [layout for layout in registry().file_formats if layout.writable]
        schemes = {layout: (*layout.limits.schemes, *layout.integer_schemes) for layout in formats}
        having = [layout.name for layout in formats if scheme in schemes[layout]]
        if not having:
            known = {name: None for layout in formats for name in schemes[layout]}
            raise unknown_name("scheme", scheme, known)
        if self.to is not None and (name := registry().get(self.to).name) not in having:
            raise NoRouteError(f"{name} has no {scheme} scheme. Use --to {listing(having)}.")

    @property
    def reshapes(self) -> bool:
        """Whether it asks for particular weights, and not only for ones that load."""
        return bool(self.bits or self.group_size or self.scheme or self.weight_only)

    def plan(
        self, checkpoint: Checkpoint, copy_wanted: bool = False
    ) -> tuple[Plan | None, PlanReport]:
        """The plan is None where the source already loads and no copy is wanted."""
        if self.engine is not None:
            return self._plan_for(get_engine(self.engine), checkpoint, copy_wanted)
        layout = registry().get(self.to or "")
        goal = Goal(layout.name, (layout,), dense_dtype=self.dtype)
        plan = make_plan(checkpoint, self._with_options(goal))
        return plan, summarise_plan(plan, (layout.note,) if layout.note else ())

    def _with_options(self, goal: Goal) -> Goal:
        return replace(
            goal,
            allow_lossy=self.allow_lossy,
            bits=self.bits,
            group_size=self.group_size,
            scheme=self.scheme,
            weight_only=self.weight_only,
        )

    def _plan_for(
        self, engine: Engine, checkpoint: Checkpoint, copy_wanted: bool
    ) -> tuple[Plan | None, PlanReport]:
        deployment = deployment_of(self.tp, self.compute_capability)
        before = judge(Subject.as_stored(checkpoint), engine, deployment)
        loads = before.verdict == "loads"
        notes = [f"{engine} already loads the source"] if loads else []
        if loads and not (copy_wanted or self.reshapes):
            source = summarise_checkpoint(checkpoint)
            notes = [f"{notes[0]}, so no copy is made unless -o is given"]
            notes += _serving(engine, checkpoint.model)
            warnings = _warnings(before)
            return None, PlanReport(
                source=source,
                format=source.format,
                exact=True,
                size=source.size,
                routes=(),
                restructuring=(),
                warnings=warnings,
                notes=tuple(notes),
                already_loads=True,
            )

        plan = make_plan(
            checkpoint, self._with_options(EngineGoal.of(engine, deployment, checkpoint))
        )
        after = judge(Subject.as_planned(checkpoint, plan.layout, plan.model), engine, deployment)
        report = summarise_plan(plan, (*notes, *_serving(engine, plan.model)))
        return plan, replace(
            report, warnings=report.warnings + _warnings(after), already_loads=loads
        )


def _spelled(scheme: str) -> str:
    """fp8_block is fp8-block, and Q4-0 is q4_0."""
    return re.sub(r"-(?=\d$)", "_", scheme.strip().lower().replace("_", "-"))


def deployment_of(tp: int, compute_capability: float | None) -> Deployment:
    if tp < 1:
        raise InputError(f"--tp must be 1 or more, not {tp}.")
    if compute_capability is None:
        return Deployment(tp)
    if not 1 <= compute_capability < 30:
        raise InputError(f"--compute-capability is written like 8.6, not {compute_capability:g}.")
    return Deployment(tp, float(compute_capability))


def _warnings(judgement: Judgement) -> tuple[Finding, ...]:
    return tuple(
        Finding(r.code, r.message, tuple(layers))
        for r, layers in judgement.fired
        if r.outcome != "warns"
    )


def _serving(engine: Engine, model: Model) -> list[str]:
    return [engine.serve.format(**model.settings[0]._asdict())] if engine.serve else []
