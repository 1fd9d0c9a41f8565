"""Which layout a model's tensors are in, and what each layer is."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from qconvert.checkpoint.act_order import require_no_lost_order
from qconvert.checkpoint.float_facts import with_unequal_scales
from qconvert.checkpoint.runs import in_runs
from qconvert.checkpoint.survey import (
    Survey,
    Surveyor,
    conform,
    proven_group_sizes,
    provisional_spec,
)
from qconvert.checkpoint.survey_shares import survey_in_shares
from qconvert.errors import DamagedError, InputError, unknown_name
from qconvert.model.spec import ALL_OUTPUTS, LayerSpec
from qconvert.plugin.dense import DenseFormat
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Geometry, Layout
from qconvert.plugin.model_format import (
    Evidence,
    ModelFormat,
    Reading,
    Support,
    is_variant,
    labelled,
)
from qconvert.plugin.module import Module
from qconvert.plugin.registry import registry
from qconvert.storage.store import Store
from qconvert.support.findings import Findings
from qconvert.support.tensors import Mismatch
from qconvert.support.text import listing
from qconvert.support.threads import run_bounded

KindOf = Callable[[str], Hashable]  # Of a module, by its name.
_MODULES_SAMPLED = 8
_LONGEST_RUN, _RUN_BYTES = 512, 32 << 20  # Of whole layers, of which only a little is read.


class Identity(NamedTuple):
    format: ModelFormat
    reading: Reading
    layouts: dict[str, Layout]
    layers: dict[str, LayerSpec]
    claims: dict[str, Claim]


def identify(
    evidence: Evidence,
    formats: Sequence[ModelFormat],
    stated: str | None = None,
    *,
    store: Store | None = None,
    parallel_reads: int = 1,
    may_fork: bool = False,
    kind_of: KindOf | None = None,
) -> Identity:
    """`stated` is what `--from` says: FORMAT or FORMAT:READING.

    Modules for which `kind_of` gives one key hold values of one kind. Of those that also
    have the same tensors and labels, only the first is read.
    """
    labels, findings = evidence.labels, evidence.findings
    if not evidence.modules:
        holders = (f for f in formats if f.limits.runs_as_stored and labelled(f, labels))
        format = next(holders, None) or (formats[0] if formats[0].container else DenseFormat())
        return Identity(format, format.read(evidence), {}, {}, {})
    if stated:
        name, _, reading_name = stated.partition(":")
        evidence = replace(evidence, reading=reading_name.lower() or None)
        in_memory = any(format.limits.in_memory_only for format in formats)
        format = registry().get(name, in_memory=in_memory)
        _require_stated(format, evidence, formats)
    else:
        format = _recognised(evidence, formats)
    _report_wrong_label(format, labels, findings)

    modules = {module.name: _with_claim(module, format, labels) for module in evidence.modules}
    stand_ins = _stand_ins(modules.values(), kind_of)
    distinct = [modules[name] for name in modules if stand_ins[name] == name]

    def measure(module: Module) -> Geometry | LayerSpec:
        with reading_as(format.layout, module.name):
            return _fit(format.layout, module)

    # Tensors are checked against the format before it reads their values to choose a variant.
    if parallel_reads == 1:
        measured = {module.name: measure(module) for module in distinct}
    else:
        measured = {m.name: found for m, found in run_bounded(measure, distinct, parallel_reads)}
    geometries = [measured[stand_in] for stand_in in stand_ins.values()]
    proven_sizes = proven_group_sizes(g for g in geometries if isinstance(g, Geometry))
    reading = format.read(replace(evidence, modules=distinct))
    layouts = {name: reading.layout.for_module(module) for name, module in modules.items()}

    def survey(share: Sequence[Sequence[Module]]) -> Survey:
        result = Survey()
        surveyor_of = cache(lambda layout: Surveyor(layout, proven_sizes, result))
        for run in share:
            surveyor, geometry = surveyor_of(layouts[run[0].name]), measured[run[0].name]
            with reading_as(format.layout, run[0].name):
                added = surveyor.add_alike(run, geometry, store)
            for module in run[added:]:
                with reading_as(format.layout, module.name):
                    surveyor.add(module, geometry)
        return result

    in_order = [[module] for module in distinct]
    try:
        runs = in_order if parallel_reads > 1 else _runs(distinct, layouts, measured)
        found = survey_in_shares(survey, runs, parallel_reads, may_fork)
    except InputError:  # The first fault in the model is the one to name.
        if parallel_reads > 1:
            raise
        found = survey(in_order)
    findings.extend(found.findings)
    layers = {name: found.layers[stand_in] for name, stand_in in stand_ins.items()}
    layers = with_unequal_scales(layers, found.overall_scales)
    require_no_lost_order(found.unordered, layers, format, labels)
    claims = {name: module.claim for name, module in modules.items()}
    contradictions = cache(lambda claim, spec: list(_contradictions(claim, spec)))
    for layer, spec in layers.items():
        for code, message in contradictions(claims[layer], spec):
            findings.add(code, message, layer)
    return Identity(format, reading, layouts, layers, claims)


def _runs(
    modules: Iterable[Module],
    layouts: Mapping[str, Layout],
    measured: Mapping[str, Geometry | LayerSpec],
) -> list[list[Module]]:
    kinds: dict[Hashable, list[Module]] = {}
    for module in modules:
        kind = layouts[module.name], measured[module.name], module.claim, *module.tensors.items()
        kinds.setdefault(kind, []).append(module)
    runs = []
    for alike in kinds.values():
        size = sum(info.nbytes for info in alike[0].tensors.values())
        runs += in_runs(alike, min(_LONGEST_RUN, _RUN_BYTES // size))
    return runs


def _with_claim(module: Module, format: ModelFormat, labels: Labels) -> Module:
    return Module(module.name, module.tensors, module.read, format.claim(labels, module.name))


def _stand_ins(modules: Iterable[Module], kind_of: KindOf | None) -> dict[str, str]:
    """For each module, the one that is read in its place, which is usually itself."""
    firsts: dict[Hashable, str] = {}
    stand_ins = {}
    for module in modules:
        name = stand_ins[module.name] = module.name
        if kind_of and (known := kind_of(name)) is not None:
            kind = known, tuple(module.tensors.items()), module.claim
            stand_ins[name] = firsts.setdefault(kind, name)
    return stand_ins


@contextmanager
def reading_as(layout: Layout, module: str) -> Iterator[None]:
    try:
        yield
    except Mismatch as mismatch:
        raise DamagedError(
            f"{module}.{mismatch} (reading {layout.name}). The checkpoint is damaged, or in a "
            "variant that qconvert does not know.",
            "bad-tensor",
        ) from None


def _fit(layout: Layout, module: Module) -> Geometry | LayerSpec:
    """Checks a module against a format's layouts. Activations are left until later."""
    with suppress(Mismatch):  # What follows gives a better reason.
        layout = layout.for_module(module)
    if not any(marker in module.tensors for marker in layout.markers):
        part, info = max(module.tensors.items(), key=lambda item: item[1].nbytes)
        raise Mismatch(f"{part} is {info}, which looks quantized, but not in this format")
    measured = layout.measure(module)
    if isinstance(measured, LayerSpec):
        conform(layout, module, measured.but(activations=None))
    elif not measured.spare_groups:  # Otherwise the shapes depend on a group size not yet known.
        conform(layout, module, provisional_spec(measured))
    return measured


def _fitting(evidence: Evidence, formats: Sequence[ModelFormat]) -> list[ModelFormat]:
    """Those that fit the most of a sample, so that one damaged layer is reported as such."""
    sample = evidence.modules[:: max(1, len(evidence.modules) // _MODULES_SAMPLED)]
    fits = {
        format: sum(_fits(format, module, evidence.labels) for module in sample)
        for format in formats
        if format.recognisable and not format.limits.in_memory_only
    }
    return [format for format, count in fits.items() if 0 < count == max(fits.values())]


def _fits(format: ModelFormat, module: Module, labels: Labels) -> bool:
    try:
        if module.tensors.keys().isdisjoint(format.layout.for_module(module).markers):
            return False  # Before its claim, which may refuse the config.
        _fit(format.layout, _with_claim(module, format, labels))
    except Mismatch:
        return False
    return True


def _support(format: ModelFormat, evidence: Evidence) -> Support:
    try:
        return format.recognise(evidence)
    except Mismatch:  # The survey will name the tensor.
        return labelled(format, evidence.labels)


def _recognised(evidence: Evidence, formats: Sequence[ModelFormat]) -> ModelFormat:
    fitting = _fitting(evidence, formats)
    if not fitting:  # The likeliest format gives the most useful error.
        present = set(evidence.modules[0].tensors)
        return max(
            (format for format in formats if format.recognisable),
            key=lambda f: (labelled(f, evidence.labels), len(present & set(f.layout.markers))),
        )
    support = {format: _support(format, evidence) for format in fitting}
    best = [format for format in fitting if support[format] == max(support.values())]
    if len(best) > 1:
        says = (
            "the configs disagree" if support[best[0]] >= Support.STATED else "no config says which"
        )
        raise InputError(
            f"the tensors fit {listing((format.name for format in best), 'and')}, which give "
            f"different weights, and {says}. Pass {listing(f'--from {b.name}' for b in best)}."
        )
    return best[0]


def _require_stated(
    format: ModelFormat, evidence: Evidence, formats: Sequence[ModelFormat]
) -> None:
    if evidence.reading and evidence.reading not in format.readings:
        choices = [format.name, *(f"{format.name}:{reading}" for reading in format.readings)]
        raise unknown_name("reading", f"{format.name}:{evidence.reading}", choices)
    first, fitting = evidence.modules[0], _fitting(evidence, formats)
    try:
        _fit(format.layout, _with_claim(first, format, evidence.labels))
    except Mismatch as mismatch:
        if fitting:
            raise InputError(
                f"{first.name}.{mismatch}, so this is not {format.name}. "
                f"The tensors fit {listing(other.name for other in fitting)}; correct --from."
            ) from None
    if _support(format, evidence) != Support.PROVEN:
        for other in fitting:
            if _support(other, evidence) == Support.PROVEN:
                message = f"read as {format.name}, as told, but the tensors look like {other.name}"
                evidence.findings.add("doubtful-from", message)


def _report_wrong_label(format: ModelFormat, labels: Labels, findings: Findings) -> None:
    own = labelled(format, labels)
    for other in registry().file_formats:
        if other.recognisable and not is_variant(format, other):
            said = labelled(other, labels)
            if said > own or said == Support.STATED:
                message = f"the config says {other.name}, but the tensors are {format.name}"
                findings.add("wrong-format-label", message)


def _contradictions(claim: Claim, spec: LayerSpec) -> Iterator[tuple[str, str]]:
    if claim.quantized is False:
        yield "wrong-module-list", "the config lists layers as dense that are quantized"
    if claim.bits not in (None, spec.bits):
        yield "wrong-bits", f"the config says {claim.bits} bits, but the tensors have {spec.bits}"
    elif claim.element not in (None, spec.element):
        kinds = claim.element.label(spec.bits), spec.element.label(spec.bits)
        yield "wrong-bits", f"the config says {kinds[0]}, but the tensors are {kinds[1]}"
    if claim.block_outputs not in (None, spec.block_outputs):
        sharing = "all" if spec.block_outputs == ALL_OUTPUTS else spec.block_outputs
        yield "wrong-group-size", f"against the config, each scale is for {sharing} of the outputs"
    if claim.group_size not in (None, spec.group_size):
        said, found = claim.group_size, spec.group_size
        yield "wrong-group-size", f"the config says group size {said}, but the tensors have {found}"
    if claim.symmetric and not spec.symmetric:
        yield "wrong-sym", "the config says symmetric, but the zero points are not the midpoint"
    if claim.act_order is False and spec.act_order:
        yield "hidden-act-order", "the config denies act-order, but g_idx is shuffled"
