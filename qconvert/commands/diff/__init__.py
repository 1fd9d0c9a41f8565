"""`qconvert diff`: what differs between two checkpoints, why, and what it costs."""

import math
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing

import numpy as np

from qconvert.adapters.opening import is_adapter
from qconvert.checkpoint.base import Base
from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.commands.adapters.diff import diff_adapters
from qconvert.commands.diff.causes import conversion, likely_causes
from qconvert.commands.diff.documents import compare_documents
from qconvert.commands.diff.folding import see_through_folds
from qconvert.commands.diff.measuring import Measurement, for_each, if_identical, measure
from qconvert.commands.diff.pairing import Pairing, pair_up
from qconvert.commands.diff.reading import as_labelled, opened_with_config_of, read_side
from qconvert.commands.entry import public
from qconvert.model.kv_cache import is_cache_scale
from qconvert.reports import Cause, DiffReport
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Findings
from qconvert.support.threads import Progress
from qconvert.verifier.parts import WEIGHT, Part, is_inert, parts_of
from qconvert.verifier.quality import Processor, Trial
from qconvert.verifier.weight_errors import errors_by_kind, worst_first


@public
def diff(
    a: Location,
    b: Location,
    *,
    a_format: str | None = None,
    b_format: str | None = None,
    base: Location | None = None,
    text: Location | None = None,
    device: Processor = "auto",
    gpu: int = 0,
    progress: Progress | None = None,
    workers: int | None = None,
) -> DiffReport:
    """Says whether two checkpoints are the same model, and if not, where and why they differ.

    Errors are relative to `a`. With `text`, a file, both models also run on it.
    """
    trial = None if text is None else Trial.on(text, device, gpu)
    warnings, differences = Findings(), Findings()
    with ExitStack() as stack:
        stack.enter_context(np.errstate(all="ignore"))
        sources = [stack.enter_context(closing(open_source(s, in_full=True))) for s in (a, b)]
        if any(map(is_adapter, sources)):
            return diff_adapters(sources, base, has_text=trial is not None)
        original = None if base is None else Base.read(base)
        first, second = map(read_side, sources, (a_format, b_format), (original, original))
        first = opened_with_config_of(first, second, differences)
        second = opened_with_config_of(second, first, differences)
        summaries = summarise_checkpoint(first), summarise_checkpoint(second)
        if b_format is None and (relabelled := as_labelled(second)):
            second, b_format = relabelled, relabelled.format.name
            warnings.add("read-as-labelled", f"B is compared as {b_format}, as engines read it")
        for checkpoint in (first, second):
            stack.enter_context(checkpoint.source.streaming(checkpoint.store.files))

        quality = None
        if trial:  # First, since it is what can be refused. transformers wants stacks left whole.
            ours, theirs = (
                read_checkpoint(side.source, stated, allow_incomplete=True, base=side.base)
                for side, stated in ((first, a_format), (second, b_format))
            )
            quality = trial.compare(ours, theirs, warnings, progress)
        pairing = pair_up(parts_of(first), parts_of(second))
        only_in_a = _unpaired(first, pairing.only_a, warnings)
        only_in_b = _unpaired(second, pairing.only_b, warnings)
        measured = _measure_all(pairing, first, progress)
        causes = likely_causes(first, second, a_format, pairing.pairs, measured)
        causes += tuple(_wrong_labels(first, second, b_format))
        compare_documents(first, second, pairing.explained_keys, differences, warnings)
    _report_other_activations(pairing, warnings)

    errors, equal = {}, []
    for name, measurement in measured.items():
        module = name.removesuffix(WEIGHT)
        if measurement.difference:
            differences.add(*measurement.difference, module)
        elif measurement.error:
            errors[module] = measurement.error
        else:
            equal.append(module)
    errors = worst_first(errors)
    return DiffReport(
        a=summaries[0],
        b=summaries[1],
        same=not (errors or only_in_a or only_in_b or causes or list(differences)),
        weight_errors=errors,
        kinds=errors_by_kind(errors, equal),
        equal=tuple(equal),
        only_in_a=only_in_a,
        only_in_b=only_in_b,
        differences=tuple(differences),
        seen_through=tuple(pairing.seen_through),
        causes=causes,
        quality=quality,
        warnings=tuple(warnings),
    )


def _wrong_labels(a: Checkpoint, b: Checkpoint, stated: str | None) -> Iterator[Cause]:
    """As in `verify`, A is taken at its tensors' word. A stated format overrules B's config."""
    for finding in b.findings:
        if finding.code in MISLABELLING and finding not in a.findings and stated is None:
            fix = conversion(b, None, b.format.name, b)
            yield Cause(finding.code, f"B is mislabelled: {finding.message}", finding.layers, fix)


def _unpaired(
    checkpoint: Checkpoint, parts: Mapping[str, Part], warnings: Findings
) -> tuple[str, ...]:
    names = []
    for name, part in parts.items():
        if is_cache_scale(name):
            warnings.add("other-kv-cache", "only one side has these scales for a KV cache", name)
        elif not is_inert(checkpoint, name):
            names.append(part.module)
    return tuple(names)


def _measure_all(
    pairing: Pairing, a: Checkpoint, progress: Progress | None
) -> dict[str, Measurement]:
    pairs, measured = pairing.pairs, dict[str, Measurement]()
    sizes = {name: math.prod(pair.a.shape) for name, pair in pairs.items()}
    done, total = 0, sum(sizes.values())

    def record(name: str, measurement: Measurement) -> None:
        nonlocal done
        done += 0 if name in measured else sizes[name]
        measured[name] = measurement
        if progress:
            progress(done, total)

    for name, settled in for_each(if_identical, pairs):
        if settled is not None:
            record(name, settled)
    changed = see_through_folds(pairing, a.model, identical=measured)
    pending = {
        name: pair for name, pair in pairs.items() if name in changed or name not in measured
    }
    for name, measurement in for_each(measure, pending):
        record(name, measurement)
    return {name: measured[name] for name in pairs}


def _report_other_activations(pairing: Pairing, warnings: Findings) -> None:
    """No difference between models, as in `verify`: engines choose whether to quantize them."""
    for pair in pairing.pairs.values():
        specs = (part.side.model.layers.get(part.module) for part in pair)
        ours, theirs = (str((spec and spec.activations) or "unquantized") for spec in specs)
        if ours != theirs:
            message = f"activations are {ours} in A and {theirs} in B"
            warnings.add("other-activations", message, pair.a.module)
