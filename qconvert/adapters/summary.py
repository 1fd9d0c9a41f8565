"""Adapters and merges as reports."""

import math
from collections import Counter
from dataclasses import replace

from qconvert.adapters.merging import MergedCheckpoint
from qconvert.adapters.opening import StoredAdapter
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.model.element import PER_CHANNEL
from qconvert.plugin.adapter import Update
from qconvert.reports import AdapterDetail, Inspection, LayerKind, PlanReport
from qconvert.support.arrays import numpy_dtype
from qconvert.support.findings import Findings
from qconvert.support.text import count


def in_words(update: Update) -> str:
    kind = "DoRA" if update.magnitudes else "LoRA"
    stack = f" for each of {count(update.experts, 'expert')}" if update.experts else ""
    return f"{kind} of rank {update.rank}{stack}, scale {update.scale:.6g}"


def summarise_adapter(stored: StoredAdapter) -> Inspection:
    adapter, findings = stored.contents, Findings()
    if adapter.refusal:
        findings.add("adapter-unsupported", adapter.refusal)
    if adapter.unknown_keys:
        message = "the effect of these keys of its config is not known"
        findings.add("adapter-unknown-keys", message, *adapter.unknown_keys)
    kinds = Counter((in_words(each), each.a.info.dtype) for each in adapter.updates.values())
    infos = stored.files.tensors.values()
    parameters = sum(math.prod(info.shape) for info in infos)
    return Inspection(
        name=stored.name,
        commit=stored.source.commit,
        format=stored.format.name,
        size=sum(stored.source.files[file] for file in stored.store.files),
        files=tuple(stored.store.files),
        architecture=None,
        layers=len(adapter.updates),
        kinds=tuple(
            LayerKind(words, numpy_dtype(dtype).itemsize * 8, PER_CHANNEL, True, False, dtype, n)
            for (words, dtype), n in kinds.most_common()
        ),
        dense_layers=(),
        warnings=tuple(findings),
        parameters=parameters,
        bits_per_weight=round(8 * sum(info.nbytes for info in infos) / max(1, parameters), 3),
        adapter=AdapterDetail(adapter.base, tuple(adapter.updates), tuple(adapter.replaced)),
    )


def as_merged(report: PlanReport, checkpoint: MergedCheckpoint) -> PlanReport:
    """A plan starts from the merged weights. Its report starts from the base."""
    adapter, fitted = checkpoint.fitted.adapter, checkpoint.fitted
    steps = [f"merge the adapter's updates into {count(len(adapter.updates), 'layer')}"]
    steps = steps if adapter.updates else []
    if adapter.replaced:
        steps.append(f"take {count(len(adapter.replaced), 'whole tensor')} from the adapter")
    if fitted.vocabulary:
        steps.append(f"resize the vocabulary to {fitted.vocabulary:,}")
    if fitted.base.resolved.ties_head and not checkpoint.model.resolved.ties_head:
        steps.append("untie the head, which no longer equals the embedding")
    if checkpoint.source.borrowed:
        steps.append("take the tokenizer and chat template from the adapter")
    return replace(
        report,
        source=summarise_checkpoint(checkpoint.unmerged),
        exact=False,
        fidelity="rounded-once" if report.exact else report.fidelity,
        restructuring=(*steps, *report.restructuring),
        already_loads=False,
    )
