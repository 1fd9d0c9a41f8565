"""From a request and its source to a plan, for a format or for an engine."""

from dataclasses import replace
from typing import NamedTuple

from qconvert.adapters.formats import is_only_for_adapters
from qconvert.adapters.merging import MergedCheckpoint, with_adapter
from qconvert.adapters.summary import as_merged
from qconvert.checkpoint.dense_layers import with_dense_layers, with_split_stacks, worth_quantizing
from qconvert.checkpoint.drafts import draft_findings, without_drafts
from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.respelling import respell
from qconvert.checkpoint.soundness import DAMAGE, label_findings
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.checkpoint.text_soundness import text_findings
from qconvert.commands.request import Request
from qconvert.engines.catalog import Engine, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import EngineGoal
from qconvert.engines.judged_goal import format_goal
from qconvert.engines.sharding import heads_in_words, splits_heads
from qconvert.engines.verdicts import Judgement, judge
from qconvert.errors import DamagedError, InputError, NoRouteError
from qconvert.model.drafts import absent_drafts
from qconvert.model.model import Model
from qconvert.planner.embeddings import saving_note, with_table_layers
from qconvert.planner.goal import AnyGoal, Goal
from qconvert.planner.plan import Plan
from qconvert.planner.refusing import make_plan
from qconvert.planner.steps import Drafts, Rename
from qconvert.planner.summary import summarise_plan
from qconvert.plugin.registry import registry
from qconvert.reports import PlanReport
from qconvert.storage.locating import public_name
from qconvert.support.findings import UNCALIBRATED, Finding
from qconvert.support.json_values import as_dict
from qconvert.support.text import listing
from qconvert.writer.receipt import read_receipt


class Planned(NamedTuple):
    plan: Plan | None  # None where the source already loads, and no copy is wanted.
    report: PlanReport
    goal: Goal


def plan_request(
    request: Request, checkpoint: Checkpoint, copy_wanted: bool = False, one_file: bool = False
) -> Planned:
    if is_only_for_adapters(request.to):
        raise InputError(f"{request.to} holds adapters, and {checkpoint.source.name} is a model.")
    planned = _plan(request, checkpoint, copy_wanted, one_file)
    if planned.plan and isinstance(merged := planned.plan.checkpoint, MergedCheckpoint):
        report = as_merged(planned.report, merged)
        return planned._replace(report=replace(report, warnings=report.warnings + _repeats(merged)))
    return planned


def _repeats(merged: MergedCheckpoint) -> tuple[Finding, ...]:
    """A receipt has only the adapter's name, which another may share."""
    base, name = merged.unmerged, public_name(merged.adapter.source)
    receipt = read_receipt(base.source, base.store.metadata)
    if not receipt or as_dict(receipt.document.get("merge")).get("adapter") != name:
        return ()
    message = f"an adapter called {name} was already merged into this base; it may now count twice"
    return (Finding("merged-before", message),)


def _merged(request: Request, checkpoint: Checkpoint, to_dense: bool) -> Checkpoint:
    if request.adapter is None:
        return checkpoint
    return with_adapter(
        checkpoint, request.adapter, request.dtype, to_dense, bool(request.embeddings)
    )


def _plan(request: Request, checkpoint: Checkpoint, copy_wanted: bool, one_file: bool) -> Planned:
    mends_drafts = request.engine and not checkpoint.header and absent_drafts(checkpoint.model)
    if request.draft == "strip" or mends_drafts:
        checkpoint = without_drafts(checkpoint)
    if request.engine is not None:
        return _plan_for(request, get_engine(request.engine), checkpoint, copy_wanted, one_file)
    format = registry().get(request.to or "")
    keeps_dense = format.limits.runs_as_stored or not format.is_quantized
    checkpoint = _with_layers(request, checkpoint, keeps_dense, splits=format.is_quantized)
    checkpoint = with_table_layers(checkpoint) if request.embeddings else checkpoint
    checkpoint = _merged(request, checkpoint, to_dense=not format.is_quantized)
    respellings = format.needs(checkpoint.model).respellings
    checkpoint = respell(checkpoint, respellings)
    goal = _with_options(request, format_goal(format, checkpoint), checkpoint, one_file)
    if respellings:
        goal = replace(goal, steps=(Rename(respellings), *goal.steps))
    if not format.is_quantized:  # To ask for it is to ask that nothing stays quantized.
        goal = replace(goal, dense_dtype=request.dtype, weight_only=True)
    plan = make_plan(checkpoint, goal)
    notes = format.note, _still_dense(plan), saving_note(plan)
    return Planned(plan, summarise_plan(plan, tuple(filter(None, notes))), goal)


def _with_layers(
    request: Request, checkpoint: Checkpoint, keeps_dense: bool, splits: bool
) -> Checkpoint:
    """A dense source has no layers, until its weights must be quantized or change dtype."""
    if checkpoint.model.layers:
        return checkpoint
    changes = (
        request.dtype or request.bits or request.group_size or request.scheme or not keeps_dense
    )
    checkpoint = with_split_stacks(checkpoint) if changes or splits else checkpoint
    if not changes:
        return checkpoint
    model = checkpoint.model
    if not (modules := model.dense_linears if request.dtype else worth_quantizing(model)):
        raise InputError(
            f"{checkpoint.source.name} is not quantized, and has no linear layers in numbered "
            "blocks, as in model.layers.0.mlp.up_proj. Check the path."
        )
    return with_dense_layers(checkpoint, modules)


def _with_options(request: Request, goal: AnyGoal, source: Checkpoint, one_file: bool) -> AnyGoal:
    return replace(
        goal,
        steps=goal.steps if source.drafts == "keep" else (Drafts(source.drafts), *goal.steps),
        allow_lossy=request.allow_lossy,
        bits=request.bits,
        group_size=request.group_size,
        scheme=request.scheme,
        weight_only=request.weight_only,
        allow_unknown=request.allow_unknown,
        drop=tuple(request.drop),
        one_file=one_file,
        embeddings=request.embeddings,
    )


def _plan_for(
    request: Request, engine: Engine, source: Checkpoint, copy_wanted: bool, one_file: bool
) -> Planned:
    deployment, stored = request.deployment, Subject.as_stored(source)
    before = judge(stored, engine, deployment)
    has_own_format = engine.own_format.limits.runs_as_stored
    checkpoint = _with_layers(request, source, engine.loads_dense or has_own_format, has_own_format)
    checkpoint = with_table_layers(checkpoint) if request.embeddings else checkpoint
    checkpoint = _merged(request, checkpoint, to_dense=False)
    goal = _with_options(request, EngineGoal.of(engine, deployment, checkpoint), source, one_file)
    _require_whole(goal.source)
    _require_heads_divide(stored, engine, deployment.tp)
    must_merge = not engine.takes_splits and len(source.store.files) > 1
    is_uncalibrated = any(finding.code == UNCALIBRATED for finding in source.findings)
    must_change = must_merge or is_uncalibrated or bool(stored.overflow(deployment))
    loads = before.verdict == "loads" and not (must_change or request.adapter)
    copy_wanted = copy_wanted or request.reshapes or must_change or checkpoint is not source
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
        if before.verdict == "unknown" and not request.allow_unknown:
            raise NoRouteError(
                f"it is not known whether {engine} loads this model:",
                *(f"- {rule.message}." for rule, _ in before.fired if rule.outcome == "unknown"),
                "To go on all the same, add --allow-unknown.",
            )
        why = f"no rewrite is known to help {engine} with the source"
        return Planned(None, _left_alone(source, engine, before, why), goal)
    notes += filter(None, (*_serving(engine, plan.model), _still_dense(plan), saving_note(plan)))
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
    for finding in text_findings(checkpoint):
        raise DamagedError(f"{checkpoint.source.name}: {finding}.", finding.code)


def _require_heads_divide(subject: Subject, engine: Engine, tp: int) -> None:
    """No route changes their number."""
    if engine.tensor_parallel and splits_heads(subject.model, tp):
        sizes = [size for size in range(1, 9) if not splits_heads(subject.model, size)]
        raise NoRouteError(
            f"no route to {engine}: the attention heads do not divide between {tp} GPUs "
            f"({heads_in_words(subject.model)}). They do with --tp {listing(sizes)}."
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
    if engine.takes_modelfile:
        notes = (f"{notes[0]}; a Modelfile comes only with a copy",)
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


def _warnings(judgement: Judgement) -> tuple[Finding, ...]:
    return tuple(
        Finding(r.code, r.message, tuple(layers))
        for r, layers in judgement.fired
        if r.outcome != "warns" or r.changes_model
    )


def _serving(engine: Engine, model: Model) -> list[str]:
    group_size = model.settings[0].group_size if model.layers else None
    return [engine.serve.format(group_size=group_size)] if engine.serve else []


def _still_dense(plan: Plan) -> str:
    if plan.routes or not plan.format.is_quantized:
        return ""
    return "the weights stay dense; --bits 8 with --allow-lossy quantizes them"
