"""What is wrong with a checkpoint's draft layers, and the checkpoint without them or with more."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, TypeVar

from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.errors import InputError
from qconvert.model.drafts import (
    absent_drafts,
    declaring_none,
    draft_names,
    stated_counts,
    with_counts,
)
from qconvert.model.names import fused_name, is_expert, is_head, is_router, last_part
from qconvert.storage.grafted import GraftedSource
from qconvert.support.findings import Finding

DraftAction = Literal["keep", "strip", "graft"]
Value = TypeVar("Value")

_SIZE_KEY = re.compile(r"model_type|(?!mtp_)\w+_(size|heads|hidden_layers|experts|dim|rank)")
_NEVER_QUANTIZED = ("eh_proj", "head")  # In the draft models of DeepSeek and GLM.


def draft_findings(checkpoint: Checkpoint) -> Iterator[Finding]:
    """Warnings, since engines read draft layers only when they are asked to speculate."""
    if checkpoint.header:
        return
    for key, count in absent_drafts(checkpoint.model).items():
        message = (
            f"config.json says {key} is {count}, and there are no draft (MTP) layers, so "
            "speculative decoding fails. --draft graft --base ORIGINAL restores them"
        )
        yield Finding("missing-draft", message)
    if unlisted := _unlisted(checkpoint):
        message = (
            "the config does not list these draft (MTP) layers as dense, by their own names and "
            "their fused ones, so speculative decoding may crash or accept no token"
        )
        yield Finding("unlisted-draft-layer", message, tuple(unlisted))


def _unlisted(checkpoint: Checkpoint) -> list[str]:
    format, labels, model = checkpoint.format, checkpoint.labels, checkpoint.model
    if not (labels.configs and model.layers) or format.limits.runs_as_stored:
        return []
    modules = {name.rpartition(".")[0] for name in draft_names(model) if name in model.tensors}

    def is_listed(module: str) -> bool:
        names = {module} if is_expert(module) else {module, fused_name(module)}
        return all(format.claim(labels, name).quantized is False for name in names)

    return [
        module
        for module in model.dense_linears
        if module in modules
        and not (is_head(module) or is_router(module) or last_part(module) in _NEVER_QUANTIZED)
        and not is_listed(module)
    ]


def without_drafts(checkpoint: Checkpoint) -> Checkpoint:
    model, drafts = checkpoint.model, set(draft_names(checkpoint.model))
    config = declaring_none(model.config)
    if not drafts and not any(stated_counts(model.config).values()):
        return checkpoint

    def others(values: Mapping[str, Value]) -> dict[str, Value]:
        return {name: value for name, value in values.items() if name not in drafts}

    return replace(
        checkpoint,
        model=replace(
            model, layers=others(model.layers), tensors=others(model.tensors), config=config
        ),
        layouts=others(checkpoint.layouts),
        claims=others(checkpoint.claims),
        drafts="strip",
    )


def with_drafts_of(checkpoint: Checkpoint, base: Checkpoint, stated: str | None) -> Checkpoint:
    """`stated` is what `--from` says of the checkpoint."""
    own, donor = checkpoint.source.name, base.source.name
    if checkpoint.header or base.header:
        raise InputError("--draft graft joins two folders of safetensors. Convert the GGUF first.")
    if draft_names(checkpoint.model):
        raise InputError(f"{own} has draft layers already. To replace them, --draft strip first.")
    drafts, counts = set(draft_names(base.model)), stated_counts(base.model.config)
    if not drafts:
        raise InputError(f"--base {donor} has no draft layers. Name the model as it was released.")
    if drafts & base.model.layers.keys() and base.format is not checkpoint.format:
        raise InputError(
            f"the draft layers of --base {donor} are {base.format.name}, and {own} is "
            f"{checkpoint.format.name}. Convert the base with --to dense, and graft from that."
        )
    _require_same_sizes(checkpoint, base)

    store = base.store
    logical = (name for name in store.infos if {name, name.rpartition(".")[0]} & drafts)
    stored = {store.views[name].tensor if name in store.views else name for name in logical}
    tensors = [name for name in store.stored.infos if name in stored]
    joined = read_checkpoint(GraftedSource(checkpoint.source, store.stored, tensors), stated)
    model = replace(joined.model, config=with_counts(joined.model.config, counts))
    if lost := sorted(drafts - set(draft_names(model))):
        raise InputError(f"{own} has no place for {lost[0]} of --base {donor}. Check --base.")
    return replace(joined, model=model, drafts="graft")


def _require_same_sizes(checkpoint: Checkpoint, base: Checkpoint) -> None:
    """Engines build draft layers from the main model's config."""
    ours, theirs = (side.model.resolved.language for side in (checkpoint, base))
    for key in filter(_SIZE_KEY.fullmatch, theirs):
        if ours.get(key) is not None and theirs[key] not in (None, ours[key]):
            raise InputError(
                f"{key} is {ours[key]!s:.60} in {checkpoint.source.name} and {theirs[key]!s:.60} "
                f"in --base {base.source.name}. Name the model that it was made from."
            )
