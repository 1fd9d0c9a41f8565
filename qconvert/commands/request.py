"""What `plan` and `convert` are asked for, checked before any file is opened."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from qconvert.adapters.formats import is_only_for_adapters
from qconvert.adapters.merging import MergedCheckpoint, with_adapter
from qconvert.adapters.opening import StoredAdapter, open_adapter
from qconvert.adapters.summary import as_merged
from qconvert.checkpoint.dense_layers import with_dense_layers, with_split_stacks, worth_quantizing
from qconvert.checkpoint.drafts import DraftAction, draft_findings, with_drafts_of, without_drafts
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint, read_source
from qconvert.checkpoint.respelling import respell
from qconvert.checkpoint.soundness import DAMAGE, label_findings
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.engines.catalog import Engine, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.gpus import gpu_named
from qconvert.engines.judged_goal import format_goal
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import Judgement, judge
from qconvert.errors import DamagedError, InputError, NoRouteError, unknown_name
from qconvert.model.drafts import absent_drafts
from qconvert.model.model import Model
from qconvert.model.schemes import spelled_scheme
from qconvert.planner.embeddings import EMBEDDING_BITS, saving_note, with_table_layers
from qconvert.planner.goal import AnyGoal, Goal
from qconvert.planner.plan import Plan
from qconvert.planner.refusing import make_plan
from qconvert.planner.steps import Drafts, Rename
from qconvert.planner.summary import summarise_plan
from qconvert.plugin.registry import registry
from qconvert.reports import PlanReport
from qconvert.storage.locating import Location, open_source
from qconvert.storage.source import Source
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.findings import UNCALIBRATED, Finding
from qconvert.support.text import listing


class Planned(NamedTuple):
    plan: Plan | None  # None where the source already loads, and no copy is wanted.
    report: PlanReport
    goal: Goal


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
    gpu_model: str | None = None
    draft: DraftAction = "keep"
    embeddings: str | None = None
    adapter: StoredAdapter | None = None  # The one to merge, once it is open.

    def __post_init__(self) -> None:
        names = (self.drop,) if isinstance(self.drop, str) else self.drop
        if not (isinstance(names, Collection) and all(isinstance(name, str) for name in names)):
            raise InputError(f"drop is a name or a list of names, not {self.drop!r}.")
        object.__setattr__(self, "drop", tuple(names))
        if (self.to is None) == (self.engine is None):
            raise InputError("give either a format (--to) or an engine (--for).")
        if self.deployment != Deployment() and self.to is not None:
            raise InputError(
                "--tp, --gpu-model and --compute-capability describe an engine. "
                "Use them with --for."
            )
        if self.draft not in get_args(DraftAction):
            raise unknown_name("--draft", self.draft, get_args(DraftAction))
        if self.bits is not None and not 2 <= self.bits <= 8:
            raise InputError(f"--bits must be from 2 to 8, not {self.bits}.")
        if self.group_size is not None and self.group_size < 1 and self.group_size != -1:
            raise InputError(
                f"--group-size must be positive, or -1 for per channel, not {self.group_size}."
            )
        if self.dtype not in (None, *FLOAT_DTYPES):
            raise unknown_name("dtype", str(self.dtype), FLOAT_DTYPES)
        if self.engine is not None:
            get_engine(self.engine)
        if is_only_for_adapters(self.to):
            return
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
        if self.embeddings is not None:
            object.__setattr__(self, "embeddings", spelled_scheme(str(self.embeddings)))
            self._require_embeddings(self.embeddings)

    def _require_embeddings(self, scheme: str) -> None:
        if scheme not in EMBEDDING_BITS:
            raise unknown_name("type of embeddings", scheme, EMBEDDING_BITS)
        format = registry().get(self.to or get_engine(self.engine or "").reads[0])
        if not format.limits.runs_as_stored:
            raise InputError(
                "only gguf and mlx hold a quantized embedding. Leave out --embeddings."
            )

    def _require_scheme(self, scheme: str) -> None:
        having = registry().formats_with(scheme)
        if not having:
            known = {name: None for schemes in registry().schemes.values() for name in schemes}
            raise unknown_name("scheme", scheme, known)
        if self.to is not None and (name := registry().get(self.to).name) not in having:
            raise NoRouteError(f"{name} has no {scheme} scheme. Use --to {listing(having)}.")

    @property
    def deployment(self) -> Deployment:
        return deployment_of(self.tp, self.compute_capability, self.gpu_model)

    @contextmanager
    def merging(self, location: Location | None, in_full: bool) -> Iterator["Request"]:
        """With the adapter that `--merge` names, if it names one."""
        with open_adapter(location, in_full) as adapter:
            yield replace(self, adapter=adapter)

    @contextmanager
    def reading(
        self, source: Source, stated: str | None, base: Location | None
    ) -> Iterator[Checkpoint]:
        """The source as `--from`, `--base` and `--draft graft` have it."""
        if self.draft != "graft":
            yield read_source(source, stated, base)
            return
        if base is None:
            raise InputError("--draft graft takes the layers from --base. Name the original model.")
        with closing(open_source(base, in_full=True)) as original:
            yield with_drafts_of(read_checkpoint(source, stated), read_checkpoint(original), stated)

    @property
    def reshapes(self) -> bool:
        """Whether it asks for particular weights, and not only for ones that load."""
        setting = self.bits or self.group_size or self.scheme or self.embeddings
        return bool(setting or self.weight_only or self.drop)

    def plan(
        self, checkpoint: Checkpoint, copy_wanted: bool = False, one_file: bool = False
    ) -> Planned:
        if is_only_for_adapters(self.to):
            raise InputError(f"{self.to} holds adapters, and {checkpoint.source.name} is a model.")
        planned = self._plan(checkpoint, copy_wanted, one_file)
        if planned.plan and isinstance(merged := planned.plan.checkpoint, MergedCheckpoint):
            return planned._replace(report=as_merged(planned.report, merged))
        return planned

    def _merged(self, checkpoint: Checkpoint, to_dense: bool) -> Checkpoint:
        if self.adapter is None:
            return checkpoint
        return with_adapter(checkpoint, self.adapter, self.dtype, to_dense, bool(self.embeddings))

    def _plan(self, checkpoint: Checkpoint, copy_wanted: bool, one_file: bool) -> Planned:
        mends_drafts = self.engine and not checkpoint.header and absent_drafts(checkpoint.model)
        if self.draft == "strip" or mends_drafts:
            checkpoint = without_drafts(checkpoint)
        if self.engine is not None:
            return self._plan_for(get_engine(self.engine), checkpoint, copy_wanted, one_file)
        format = registry().get(self.to or "")
        keeps_dense = format.limits.runs_as_stored or not format.is_quantized
        checkpoint = self._with_layers(checkpoint, keeps_dense, splits=format.is_quantized)
        checkpoint = with_table_layers(checkpoint) if self.embeddings else checkpoint
        checkpoint = self._merged(checkpoint, to_dense=not format.is_quantized)
        respellings = format.needs(checkpoint.model).respellings
        checkpoint = respell(checkpoint, respellings)
        goal = self._with_options(format_goal(format, checkpoint), checkpoint, one_file)
        if respellings:
            goal = replace(goal, steps=(Rename(respellings), *goal.steps))
        if not format.is_quantized:  # To ask for it is to ask that nothing stays quantized.
            goal = replace(goal, dense_dtype=self.dtype, weight_only=True)
        plan = make_plan(checkpoint, goal)
        notes = format.note, _still_dense(plan), saving_note(plan)
        return Planned(plan, summarise_plan(plan, tuple(filter(None, notes))), goal)

    def _with_layers(self, checkpoint: Checkpoint, keeps_dense: bool, splits: bool) -> Checkpoint:
        """A dense source has no layers, until its weights must be quantized or change dtype."""
        if checkpoint.model.layers:
            return checkpoint
        changes = self.dtype or self.bits or self.group_size or self.scheme or not keeps_dense
        checkpoint = with_split_stacks(checkpoint) if changes or splits else checkpoint
        if not changes:
            return checkpoint
        model = checkpoint.model
        if not (modules := model.dense_linears if self.dtype else worth_quantizing(model)):
            raise InputError(
                f"{checkpoint.source.name} is not quantized, and has no linear layers in numbered "
                "blocks, as in model.layers.0.mlp.up_proj. Check the path."
            )
        return with_dense_layers(checkpoint, modules)

    def _with_options(self, goal: AnyGoal, source: Checkpoint, one_file: bool) -> AnyGoal:
        return replace(
            goal,
            steps=goal.steps if source.drafts == "keep" else (Drafts(source.drafts), *goal.steps),
            allow_lossy=self.allow_lossy,
            bits=self.bits,
            group_size=self.group_size,
            scheme=self.scheme,
            weight_only=self.weight_only,
            allow_unknown=self.allow_unknown,
            drop=tuple(self.drop),
            one_file=one_file,
            embeddings=self.embeddings,
        )

    def _plan_for(
        self, engine: Engine, source: Checkpoint, copy_wanted: bool, one_file: bool
    ) -> Planned:
        deployment, stored = self.deployment, Subject.as_stored(source)
        before = judge(stored, engine, deployment)
        has_own_format = registry().get(engine.reads[0]).limits.runs_as_stored
        checkpoint = self._with_layers(source, engine.loads_dense or has_own_format, has_own_format)
        checkpoint = with_table_layers(checkpoint) if self.embeddings else checkpoint
        checkpoint = self._merged(checkpoint, to_dense=False)
        goal = self._with_options(EngineGoal.of(engine, deployment, checkpoint), source, one_file)
        _require_whole(goal.source)
        must_merge = not engine.takes_splits and len(source.store.files) > 1
        is_uncalibrated = any(finding.code == UNCALIBRATED for finding in source.findings)
        must_change = must_merge or is_uncalibrated or bool(stored.overflow(deployment))
        loads = before.verdict == "loads" and not (must_change or self.adapter)
        copy_wanted = copy_wanted or self.reshapes or must_change or checkpoint is not source
        copy_wanted = copy_wanted or source.drafts != "keep" or any(draft_findings(source))
        copy_wanted = copy_wanted or not (source.format.is_quantized or engine.loads_dense)
        notes = [f"{engine} already loads the source"] if loads else []
        if loads and not copy_wanted and source.model.layers and _avoids_requantizing(goal, before):
            notes = [f"{engine} loads the source, but would requantize it"]
        elif loads and not copy_wanted:
            return Planned(None, _left_alone(source, engine, before, notes[0]), goal)

        plan = goal.make_plan()
        after = goal.judgement(plan)
        if not copy_wanted and not _improves(after, before, goal):
            if before.verdict == "unknown" and not self.allow_unknown:
                raise NoRouteError(
                    f"it is not known whether {engine} loads this model:",
                    *(
                        f"- {rule.message}."
                        for rule, _ in before.fired
                        if rule.outcome == "unknown"
                    ),
                    "To go on all the same, add --allow-unknown.",
                )
            why = f"no rewrite is known to help {engine} with the source"
            return Planned(None, _left_alone(source, engine, before, why), goal)
        notes += filter(
            None, (*_serving(engine, plan.model), _still_dense(plan), saving_note(plan))
        )
        report = summarise_plan(plan, tuple(notes))
        warnings = tuple(dict.fromkeys(report.warnings + _warnings(after)))
        return Planned(plan, replace(report, warnings=warnings, already_loads=loads), goal)


def _require_whole(checkpoint: Checkpoint) -> None:
    """`check` would find such damage in the output too. Lost zero points leave no trace there."""
    for finding in label_findings(checkpoint):
        if finding.code in DAMAGE - {"damaged-zeros", UNCALIBRATED}:
            raise DamagedError(
                f"{checkpoint.source.name}: {finding}. No engine would compute the model that was "
                "meant. Download or quantize it again; --to converts it as it is.",
                finding.code,
            )


def _improves(after: Judgement, before: Judgement, goal: EngineGoal) -> bool:
    """Whether a plan removes anything that was said against the source, or left open."""
    if not goal.engine.has_rules:  # Then the verdicts say nothing, and the nearest version's do.
        return bool(goal.objection(goal.stored) or goal.source.respellings)
    remaining = {rule.code for rule, _ in after.fired}
    doubts = (rule for rule, _ in before.fired if rule.fails or rule.outcome == "unknown")
    return any(rule.code not in remaining for rule in doubts) or _requantizes_less(after, before)


def _avoids_requantizing(goal: EngineGoal, before: Judgement) -> bool:
    if not _requantized(before) or (plan := goal.find_plan()) is None:
        return False
    return _requantizes_less(goal.judgement(plan), before)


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


def deployment_of(
    tp: int, compute_capability: float | None, gpu_model: str | None = None
) -> Deployment:
    if tp < 1:
        raise InputError(f"--tp must be 1 or more, not {tp}.")
    if gpu_model is not None:
        gpu = gpu_named(gpu_model)
        if compute_capability not in (None, gpu.compute_capability):
            raise InputError(
                f"the {gpu.name} has compute capability {gpu.compute_capability}, not "
                f"{compute_capability:g}. Leave out --compute-capability."
            )
        return Deployment(tp, gpu.compute_capability, names_gpu=True, gpu_model=gpu.name)
    if compute_capability is None or compute_capability == Deployment().compute_capability:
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
    group_size = model.settings[0].group_size if model.layers else None
    return [engine.serve.format(group_size=group_size)] if engine.serve else []


def _still_dense(plan: Plan) -> str:
    if plan.routes or not plan.format.is_quantized:
        return ""
    return "the weights stay dense; --bits 8 with --allow-lossy quantizes them"
