import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from qconvert.adapters.merging import with_adapter
from qconvert.adapters.opening import is_adapter
from qconvert.checkpoint.drafts import DraftAction
from qconvert.checkpoint.reader import Checkpoint
from qconvert.commands.adapters.convert import convert_adapter
from qconvert.commands.adapters.options import refuse_options
from qconvert.commands.asking import Asker
from qconvert.commands.devices import Device, Mode
from qconvert.commands.entry import public
from qconvert.commands.planning import plan_request
from qconvert.commands.request import Request
from qconvert.engines.catalog import get_engine
from qconvert.engines.judged_goal import JudgedGoal
from qconvert.engines.modelfile import modelfile, modelfile_path
from qconvert.errors import InputError, ResourceError
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.reports import Conversion, Upload
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Findings
from qconvert.support.threads import Progress
from qconvert.verifier.quality import Trial, require_text_usable
from qconvert.writer.beside import sidecar_names, weights_name
from qconvert.writer.destination import (
    Guard,
    default_output,
    is_single_file,
    require_not_among_weights,
    require_outside_hub_cache,
)
from qconvert.writer.documents import lost_to_one_file
from qconvert.writer.inputs import require_apart
from qconvert.writer.run import WriteOptions, run_plan
from qconvert.writer.shards import parse_size


@public
def convert(
    source: Location,
    to: str | None = None,
    output: Location | None = None,
    *,
    engine: str | None = None,
    tp: int = 1,
    compute_capability: float | None = None,
    source_format: str | None = None,
    allow_lossy: bool = False,
    bits: int | None = None,
    group_size: int | None = None,
    dtype: str | None = None,
    scheme: str | None = None,
    weight_only: bool = False,
    allow_unknown: bool = False,
    drop: str | Sequence[str] = (),
    gpu_model: str | None = None,
    draft: DraftAction = "keep",
    max_error: float | None = None,
    text: Location | None = None,
    max_kl: float | None = None,
    verify: Mode = "auto",
    kernels: str | None = None,
    gpu: int = 0,
    seed: int = 0,
    force: bool | Guard = False,
    max_shard_size: int | float | str | None = None,
    low_disk: bool = False,
    push_to: str | None = None,
    public: bool = False,
    progress: Progress | None = None,
    ask: Location | None = None,
    base: Location | None = None,
    embeddings: str | None = None,
    workers: int | None = None,
    merge: Location | None = None,
) -> Conversion:
    """Converts a checkpoint to a format, or for an engine, and verifies what was written.

    The arguments are the command line's options. `progress` is called with bytes done and in all.
    """
    started = time.monotonic()
    request = Request.of(locals())
    asker = None
    if ask is not None:
        asker = Asker.of(engine, ask, request.deployment)
        request = replace(request, engine=str(asker.engine), allow_unknown=True)
    loads_folders = bool(engine and not get_engine(engine).own_format.container)
    if loads_folders and output is not None and is_single_file(Path(output)):
        raise InputError(f"{engine} loads only folders, and {output} is a file. Change -o.")
    shard_bytes = None if max_shard_size is None else parse_size(max_shard_size)
    if max_error is not None and not max_error >= 0:
        raise InputError(f"--max-error must be 0 or more, not {max_error}.")
    require_text_usable(text, max_kl, low_disk)
    trial = None if text is None else Trial.on(text, "auto" if verify == "off" else verify, gpu)
    device = Device(verify, gpu, kernels)
    if push_to is not None:
        from qconvert.writer.push import require_fit_to_push, require_pushable

        require_fit_to_push(push_to, str(source), Path(output) if output else None, verify)
        require_pushable(push_to, public)
    elif public:
        raise InputError("--public describes the repo of --push-to. Use them together.")

    with (
        closing(open_source(source, in_full=True, low_disk=low_disk)) as opened,
        request.merging(merge, in_full=True) as request,
        ExitStack() as stack,
    ):
        if is_adapter(opened):
            for_models = {"--merge": merge, "--text": text, "--ask": ask, "--push-to": push_to}
            refuse_options(for_models | {"--kernels": kernels, "--from": source_format})
            probe_seed = None if verify == "off" else seed
            return convert_adapter(opened, request, base, output, force, probe_seed)
        original = checkpoint = stack.enter_context(request.reading(opened, source_format, base))
        adapter = request.adapter
        device.start()
        one_file = output is not None and is_single_file(Path(output))
        copy_wanted = output is not None or bool(push_to)
        plan, report, goal = plan_request(request, checkpoint, copy_wanted, one_file)
        if asker:
            report = replace(report, notes=(*report.notes, asker.note))
        if trial and report.exact:
            note = "every weight is unchanged, so the text was not run"
            trial, report = None, replace(report, notes=(*report.notes, note))
        elif trial:
            if adapter:  # The text compares the output with the model as it was trained.
                original = with_adapter(checkpoint, adapter, "float32", to_dense=True)
            trial.require_runnable(original)
        if plan is None:
            if asker:
                asker.require_source_accepted(checkpoint)
            return Conversion(
                plan=report,
                output=None,
                verification=None,
                weight_errors={},
                resumed_layers=0,
                seconds=time.monotonic() - started,
            )
        path = default_output(opened, plan.format) if output is None else Path(output)
        if adapter and output is None:
            path = path.with_name(path.name.replace(opened.stem, f"{opened.stem}-merged", 1))
        if (push_to or loads_folders) and output is None and is_single_file(path):
            path = path.with_suffix("")
        if output is None:
            require_outside_hub_cache(path)
        require_apart(
            path, opened, {"--base": base, "--text": text, "--ask": ask, "--merge": merge}
        )
        require_not_among_weights(path)
        if push_to:
            from qconvert.writer.push import require_sources_pushable, shard_size_to_push

            require_sources_pushable(opened, adapter.source if adapter else None)
            shard_bytes = shard_bytes or shard_size_to_push(checkpoint.store.stored)
        if shard_bytes and request.engine and not get_engine(request.engine).takes_splits:
            note = f"{request.engine} takes no splits, so the model is in one file"
            shard_bytes, report = None, replace(report, notes=(*report.notes, note))
        report = replace(report, warnings=report.warnings + lost_to_one_file(plan, path))
        options = WriteOptions(
            verifier=device.verifier(seed, waits=False),
            force=force,
            max_shard_size=shard_bytes,
            allow_lossy=allow_lossy,
            max_error=max_error,
            trial=trial,
            original=original,
            max_kl=max_kl,
            documents=_documents_for(request.engine, plan, path),
            progress=progress,
            approve=asker.require_output_accepted if asker else partial(_approve, goal),
        )
        beside = (*sidecar_names(plan, path), *options.documents)
        folder = path.parent if is_single_file(path) else path
        notes = (f"also wrote {folder / name}" for name in beside)
        report = replace(report, notes=(*report.notes, *notes))
        result = run_plan(plan, report, path, options)
    seconds = time.monotonic() - started
    findings = Findings()
    warnings = (*report.warnings, *result.warnings, *device.warnings)
    pushed = _push(path, push_to, public, findings, result.kept) if push_to else None
    return Conversion(
        plan=replace(report, warnings=(*warnings, *findings), fidelity=result.fidelity),
        output=str(path),
        verification=result.verification,
        weight_errors=result.weight_errors,
        resumed_layers=result.resumed_layers,
        seconds=seconds,
        pushed=pushed,
        quality=result.quality,
        merge=result.merge,
    )


def _documents_for(engine: str | None, plan: Plan, output: Path) -> dict[str, bytes]:
    if not (engine and get_engine(engine).takes_modelfile):
        return {}
    weights = Path(weights_name(plan, output))
    return {modelfile_path(weights).name: modelfile(plan.checkpoint.text, weights).encode()}


def _approve(goal: Goal, staged: Checkpoint) -> None:
    if isinstance(goal, JudgedGoal):
        goal.require_accepted(staged)


def _push(
    output: Path, repo: str, public: bool, findings: Findings, kept: Collection[str]
) -> Upload:
    from qconvert.writer.push import push

    try:
        return push(output, repo, public, findings, leaving_out=kept)
    except (InputError, ResourceError) as error:
        error.args += (f"The verified output is in {output}. To try again, add --force.",)
        raise
