"""Which layout a model's tensors are in, and what each layer is."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple

from qconvert.checkpoint.act_order import require_no_lost_order
from qconvert.checkpoint.float_facts import with_unequal_scales
from qconvert.checkpoint.survey import (
    Survey,
    Surveyor,
    conform,
    proven_group_sizes,
    provisional_spec,
)
from qconvert.checkpoint.survey_shares import survey_in_shares
from qconvert.errors import DamagedError, InputError, unknown_name
from qconvert.model.layer import ALL_OUTPUTS, LayerSpec, with_fields
from qconvert.plugin.labels import Claim, Labels, Statement
from qconvert.plugin.layout import DescribedLayout, Evidence, Geometry, Layout, Support
from qconvert.plugin.registry import registry
from qconvert.support.findings import Findings
from qconvert.support.tensors import Mismatch, Module
from qconvert.support.text import listing
from qconvert.support.threads import run_bounded

_MODULES_SAMPLED = 8


class Identity(NamedTuple):
    layout: Layout  # The format, which the config speaks for.
    layouts: dict[str, Layout]  # Each layer's own encoding within it.
    layers: dict[str, LayerSpec]
    claims: dict[str, Claim]


def identify(
    modules: Sequence[Module],
    labels: Labels,
    findings: Findings,
    stated: str | None = None,
    *,
    in_memory: bool = False,
    parallel_reads: int = 1,
    may_fork: bool = False,
    alike: Mapping[str, Hashable] | None = None,
) -> Identity:
    """`stated` is what `--from` says: FORMAT or FORMAT:READING.

    Modules that `alike` gives one key are known to hold values of one kind. Of those that also
    have the same tensors and labels, only the first is read.
    """
    name, _, reading = (stated or "").partition(":")
    evidence = Evidence(labels, modules, findings, reading.lower() or None)
    if stated:
        layout = _stated_layout(registry().get(name, in_memory=in_memory), evidence)
    else:
        layout = _recognised_layout(evidence)
    _report_wrong_label(layout, labels, findings)

    stand_ins = _stand_ins(modules, layout, labels, alike or {})
    distinct = [module for module in modules if stand_ins[module.name] == module.name]

    def measure(module: Module) -> Geometry | LayerSpec:
        with reading_as(layout, module.name):
            return _fit(layout, module, labels)

    # Tensors are held against the format before it reads their values to choose a variant.
    if parallel_reads == 1:
        measured = {module.name: measure(module) for module in distinct}
    else:
        measured = {m.name: found for m, found in run_bounded(measure, distinct, parallel_reads)}
    geometries = [measured[stand_in] for stand_in in stand_ins.values()]
    proven_sizes = proven_group_sizes(g for g in geometries if isinstance(g, Geometry))
    layout = layout.for_source(evidence)
    layouts = {module.name: layout.for_module(module) for module in modules}
    statements = {module.name: layout.statement(labels, module.name) for module in modules}

    def survey(share: Sequence[Module]) -> Survey:
        result = Survey()
        surveyor_of = cache(lambda encoding: Surveyor(encoding, proven_sizes, result))
        for module in share:
            name = module.name
            with reading_as(layout, name):
                surveyor_of(layouts[name]).add(module, measured[name], statements[name])
        return result

    found = survey_in_shares(survey, distinct, parallel_reads, may_fork)
    findings.extend(found.findings)
    layers = {name: found.layers[stand_in] for name, stand_in in stand_ins.items()}
    layers = with_unequal_scales(layers, found.overall_scales)
    require_no_lost_order(found.unordered, layers, layout, labels)
    for layer, spec in layers.items():
        for code, message in _contradictions(statements[layer], spec):
            findings.add(code, message, layer)
    claims = {name: statement.claim for name, statement in statements.items()}
    return Identity(layout, layouts, layers, claims)


def _stand_ins(
    modules: Sequence[Module], layout: Layout, labels: Labels, alike: Mapping[str, Hashable]
) -> dict[str, str]:
    """For each module, the one that is read in its place, which is usually itself."""
    firsts: dict[Hashable, str] = {}
    stand_ins = {}
    for module in modules:
        name = stand_ins[module.name] = module.name
        if name in alike:
            said = layout.statement(labels, name)
            kind = alike[name], tuple(module.tensors.items()), said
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


def _fit(layout: Layout, module: Module, labels: Labels) -> Geometry | LayerSpec:
    """Holds a module against a format. Activations are left until the format is known."""
    encoding = layout
    with suppress(Mismatch):  # What follows gives a better reason.
        encoding = layout.for_module(module)
    if not any(marker in module.tensors for marker in encoding.markers):
        part, info = max(module.tensors.items(), key=lambda item: item[1].nbytes)
        raise Mismatch(f"{part} is {info}, which looks quantized, but not in this format")
    if isinstance(encoding, DescribedLayout):
        spec = encoding.describe(module, layout.statement(labels, module.name))
        conform(encoding, module, with_fields(spec, activations=None))
        return spec
    geometry = encoding.measure(module)
    if not geometry.spare_groups:  # Otherwise the shapes depend on a group size not yet known.
        conform(encoding, module, provisional_spec(geometry))
    return geometry


def _fitting_layouts(evidence: Evidence) -> list[Layout]:
    """Those that fit the most of a sample, so that one damaged layer is reported as such."""
    modules = evidence.modules
    fits: dict[Layout, list[Module]] = {}
    for candidate in registry().file_formats:
        for module in modules[:: max(1, len(modules) // _MODULES_SAMPLED)]:
            if candidate.recognisable and _fits(candidate, module, evidence.labels):
                fits.setdefault(candidate, []).append(module)
    most = max(map(len, fits.values()), default=0)
    return [_variant_for(layout, found[0]) for layout, found in fits.items() if len(found) == most]


def _fits(layout: Layout, module: Module, labels: Labels) -> bool:
    try:
        if not _has_codes(layout.for_module(module), module):
            return False
        _fit(layout, module, labels)
    except Mismatch:
        return False
    return True


def _has_codes(encoding: Layout, module: Module) -> bool:
    """The name of a float layer's codes may depend on their element."""
    names = encoding.markers if isinstance(encoding, DescribedLayout) else encoding.markers[:1]
    return any(name in module.tensors for name in names)


def _variant_for(layout: Layout, module: Module) -> Layout:
    """A format's variant, such as GPTQ in 16-bit words, answers for the whole checkpoint."""
    variant = layout.for_module(module)
    return variant if type(variant) is type(layout) else layout


def _support(layout: Layout, evidence: Evidence) -> Support:
    try:
        return layout.support(evidence)
    except Mismatch:  # The survey will name the tensor.
        return layout.labelled(evidence.labels)


def _recognised_layout(evidence: Evidence) -> Layout:
    fitting = _fitting_layouts(evidence)
    if not fitting:
        # The likeliest layout gives the most useful error.
        present = set(evidence.modules[0].tensors)
        return max(
            (layout for layout in registry().file_formats if layout.recognisable),
            key=lambda c: (c.labelled(evidence.labels), len(present.intersection(c.markers))),
        )
    support = {layout: _support(layout, evidence) for layout in fitting}
    best = [layout for layout in fitting if support[layout] == max(support.values())]
    if len(best) > 1:
        says = (
            "the configs disagree" if support[best[0]] >= Support.STATED else "no config says which"
        )
        raise InputError(
            f"the tensors fit {listing((layout.name for layout in best), 'and')}, which give "
            f"different weights, and {says}. Pass {listing(f'--from {b.name}' for b in best)}."
        )
    return best[0]


def _stated_layout(layout: Layout, evidence: Evidence) -> Layout:
    if evidence.reading and evidence.reading not in layout.readings:
        choices = [layout.name, *(f"{layout.name}:{reading}" for reading in layout.readings)]
        raise unknown_name("reading", f"{layout.name}:{evidence.reading}", choices)
    first = evidence.modules[0]
    fitting = _fitting_layouts(evidence)
    try:
        _fit(layout, first, evidence.labels)
    except Mismatch as mismatch:
        if fitting:
            raise InputError(
                f"{first.name}.{mismatch}, so this is not {layout.name}. "
                f"The tensors fit {listing(other.name for other in fitting)}; correct --from."
            ) from None
    else:
        layout = _variant_for(layout, first)
    if _support(layout, evidence) != Support.PROVEN:
        for other in fitting:
            if _support(other, evidence) == Support.PROVEN:
                message = f"read as {layout.name}, as told, but the tensors look like {other.name}"
                evidence.findings.add("doubtful-from", message)
    return layout


def _report_wrong_label(layout: Layout, labels: Labels, findings: Findings) -> None:
    own = layout.labelled(labels)
    for other in registry().file_formats:
        if other.recognisable and not isinstance(layout, type(other)):
            said = other.labelled(labels)
            if said > own or said == Support.STATED:
                message = f"the config says {other.name}, but the tensors are {layout.name}"
                findings.add("wrong-format-label", message)


def _contradictions(stated: Statement, spec: LayerSpec) -> Iterator[tuple[str, str]]:
    claim = stated.claim
    if claim.quantized is False:
        yield "wrong-module-list", "the config lists layers as dense that are quantized"
    if claim.bits not in (None, spec.bits):
        yield "wrong-bits", f"the config says {claim.bits} bits, but the tensors have {spec.bits}"
    elif stated.element not in (None, spec.element):
        kinds = stated.element.label(spec.bits), spec.element.label(spec.bits)
        yield "wrong-bits", f"the config says {kinds[0]}, but the tensors are {kinds[1]}"
    if stated.block_outputs not in (None, spec.block_outputs):
        sharing = "all" if spec.block_outputs == ALL_OUTPUTS else spec.block_outputs
        yield "wrong-group-size", f"against the config, each scale is for {sharing} of the outputs"
    if claim.group_size not in (None, spec.group_size):
        said, found = claim.group_size, spec.group_size
        yield "wrong-group-size", f"the config says group size {said}, but the tensors have {found}"
    if claim.symmetric and not spec.symmetric:
        yield "wrong-sym", "the config says symmetric, but the zero points are not the midpoint"
    if claim.act_order is False and spec.act_order:
        yield "hidden-act-order", "the config denies act-order, but g_idx is shuffled"
