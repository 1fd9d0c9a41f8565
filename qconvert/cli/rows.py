"""How reports read on a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from qconvert.cli.terminal import Row
from qconvert.reports import Inspection, PlanReport, Quality, Verification
from qconvert.support.findings import Finding
from qconvert.support.text import count, figure, percent, size

_ERRORS_SHOWN = 5


def checkpoint_row(label: str, found: Inspection) -> Row:
    kinds = found.kinds[0].description if len(found.kinds) == 1 else "mixed settings"
    packed = f"{kinds}, {count(found.layers, 'layer')}, " if found.layers else ""
    return label, f"{found.format}, {packed}{size(found.size)}"


def warning_rows(*groups: Iterable[Finding]) -> Iterator[Row]:
    return (("warning", str(finding)) for findings in groups for finding in findings)


def route_rows(plan: PlanReport) -> Iterator[Row]:
    yield checkpoint_row("source", plan.source)
    if plan.source.commit:
        yield "commit", plan.source.commit
    if not (plan.routes or plan.restructuring) and plan.format == plan.source.format:
        return
    yield "route", f"{plan.source.format} -> {plan.format} ({plan.fidelity.replace('-', ' ')})"
    yield from (("", step) for step in plan.restructuring)
    layers_by_steps = Counter[str]()  # Routes that differ in other ways would read the same.
    for route in plan.routes:
        layers_by_steps[", ".join(route.steps)] += route.layers
    for steps, layers in layers_by_steps.items():
        if steps:
            yield "", f"{count(layers, 'layer')}: {steps}"


def size_row(plan: PlanReport) -> Row:
    growth = round(100 * (plan.size / plan.source.size - 1))
    return "size", f"{size(plan.source.size)} -> {size(plan.size)} ({growth:+}%)"


def closing_rows(plan: PlanReport) -> Iterator[Row]:
    yield from warning_rows(plan.source.warnings, plan.warnings)
    yield from (("note", note) for note in plan.notes)


def verified_row(verification: Verification | None, source: Inspection) -> Row:
    if verification is None:
        return "warning", "nothing was verified (--verify off)"
    if not verification.layers:
        return "verified", "every tensor, byte for byte"
    return "verified", f"{layers_run(verification, source)}, {verification.method}"


def layers_run(verification: Verification, source: Inspection) -> str:
    """A dense source has none of its own, and --embeddings adds some."""
    return f"{verification.layers:,} of {count(max(source.layers, verification.layers), 'layer')}"


def weight_error_rows(errors: Mapping[str, float]) -> Iterator[Row]:
    if errors:
        yield "changed", f"{count(len(errors), 'layer')}; relative weight error, worst first:"
    for name, error in list(errors.items())[:_ERRORS_SHOWN]:
        yield "", f"{percent(error)}  {name}"
    if len(errors) > _ERRORS_SHOWN:
        yield "", f"and {len(errors) - _ERRORS_SHOWN:,} more, in the receipt and in --json"


def quality_rows(quality: Quality | None, a: str, b: str) -> Iterator[Row]:
    if quality is None:
        return
    kl, before, after = map(figure, (quality.kl, quality.perplexity_a, quality.perplexity_b))
    tokens = f"{count(quality.tokens, 'token')} on {quality.device}"
    yield "text", f"KL {kl}, top-1 agreement {quality.top1:.1%}, over {tokens}"
    yield "", f"perplexity {before} for {a} and {after} for {b}"
