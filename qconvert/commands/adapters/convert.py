"""`qconvert ADAPTER --to FORMAT`."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from qconvert.adapters.converting import AdapterPlan, plain_updates, plan_adapter
from qconvert.adapters.fitting import fit
from qconvert.adapters.formats import adapter_format
from qconvert.adapters.merged_source import text_files_of
from qconvert.adapters.opening import read_adapter
from qconvert.adapters.summary import in_words, summarise_adapter
from qconvert.commands.adapters.bases import open_base
from qconvert.commands.adapters.options import refuse_options
from qconvert.commands.request import Request
from qconvert.engines.adapters import format_for, judge_adapter
from qconvert.engines.catalog import get_engine
from qconvert.errors import InputError, NoRouteError
from qconvert.planner.goal import IfPresent
from qconvert.plugin.adapter import AdapterFormat
from qconvert.reports import Conversion, Fidelity, PlanReport, RouteSummary
from qconvert.storage.locating import Location
from qconvert.storage.source import Source
from qconvert.support.findings import Findings
from qconvert.writer.adapters import publish_adapter
from qconvert.writer.destination import Guard, default_output, require_outside_hub_cache
from qconvert.writer.inputs import require_apart


def plan_for_adapter(source: Source, request: Request, base: Location | None) -> PlanReport:
    with _planned(source, request, base) as (_, report):
        return report


def convert_adapter(
    source: Source,
    request: Request,
    base: Location | None,
    output: Location | None,
    force: bool | Guard,
    seed: int | None,
) -> Conversion:
    """Without a seed, nothing is verified."""
    started = time.monotonic()
    with _planned(source, request, base) as (plan, report):
        path = (
            Path(output) if output is not None else default_output(plan.stored.source, plan.format)
        )
        if output is None:
            require_outside_hub_cache(path)
        require_apart(path, source, {"--base": base or plan.stored.contents.base})
        plan.stored.download()
        verification = publish_adapter(plan, report, path, force, seed)
    return Conversion(report, str(path), verification, {}, 0, time.monotonic() - started)


def _format_of(request: Request) -> AdapterFormat:
    if request.engine is None:
        return adapter_format(request.to or "")
    if (format := format_for(get_engine(request.engine))) is None:
        raise NoRouteError(
            f"the current releases of {request.engine} take no adapters.",
            f"Merge it instead: `qconvert BASE --merge ADAPTER --for {request.engine}`.",
        )
    return format


@contextmanager
def _planned(
    source: Source, request: Request, base: Location | None
) -> Iterator[tuple[AdapterPlan, PlanReport]]:
    format, findings = _format_of(request), Findings()
    refuse_options(
        {
            "--bits": request.bits,
            "--group-size": request.group_size,
            "--scheme": request.scheme,
            "--dtype": request.dtype,
            "--embeddings": request.embeddings,
            "--draft": request.draft != "keep",
        }
    )
    stored = read_adapter(source)
    stored.require_usable()
    with open_base(stored, base) as checkpoint:
        fitted = fit(stored, checkpoint)
        known = (*fitted.adapter.unknown_keys, *fitted.adapter.replaced)
        for name in (n for n in request.drop if not (n in known or isinstance(n, IfPresent))):
            raise InputError(f"--drop {name!r} names nothing in {stored.name}.")
        fitted = plain_updates(stored, fitted, checkpoint, request.drop, findings)
        plan = plan_adapter(stored, fitted, format)
        if request.engine:
            _require_applied(plan, request, findings)
        if files := text_files_of(stored.source):
            message = "engines use the base's tokenizer and chat template, and not the adapter's"
            findings.add("left-behind", message, *files)
        if plan.rounded:
            findings.add("rounded-once", "a scale is folded into B, in float32", *plan.rounded)
        yield plan, _report(plan, findings)


def _require_applied(plan: AdapterPlan, request: Request, findings: Findings) -> None:
    """Judges the updates that will be written, as `check` would judge the output."""
    contents = replace(plan.fitted.adapter, updates=plan.files.updates)
    written = replace(plan.stored, format=plan.format, contents=contents)
    verdict = judge_adapter(
        get_engine(request.engine or ""), written, replace(plan.fitted, respellings=())
    )
    if verdict.verdict in ("refuses", "misreads"):
        reasons = (f"- {problem}." for problem in verdict.findings)
        raise NoRouteError(f"{request.engine} would not apply this adapter:", *reasons)
    if verdict.verdict == "unknown" and not request.allow_unknown:
        raise NoRouteError(
            f"it is not known whether {request.engine} applies this adapter:",
            *(f"- {problem}." for problem in verdict.findings),
            "To convert it all the same, add --allow-unknown.",
        )
    findings.extend(verdict.findings)


def _report(plan: AdapterPlan, findings: Findings) -> PlanReport:
    kinds = Counter[tuple[str, str, tuple[str, ...], Fidelity]]()
    for name, before in plan.fitted.adapter.updates.items():
        after = plan.files.updates.get(name, before)
        steps = [f"pad to rank {after.rank}"] if after.rank != before.rank else []
        if f"{after.scale:.6g}" != f"{before.scale:.6g}":
            steps.append("fold the difference of scales into B")
        fidelity: Fidelity = "rounded-once" if after.is_rounded else "exact"
        kinds[in_words(before), in_words(after), tuple(steps), fidelity] += 1
    return PlanReport(
        source=summarise_adapter(plan.stored),
        format=plan.format.name,
        exact=not plan.rounded,
        size=sum(tensor.info.nbytes for tensor in plan.files.tensors.values()),
        routes=tuple(
            RouteSummary(before, after, steps, fidelity == "exact", layers, fidelity)
            for (before, after, steps, fidelity), layers in kinds.most_common()
        ),
        restructuring=(),
        warnings=tuple(findings),
        notes=(),
        fidelity="rounded-once" if plan.rounded else "exact",
    )
