"""Sees a base with an adapter merged in, as a checkpoint that any conversion can start from.

Each weight that the adapter touches is a dense one there. So the planner, the writer and the
verifier treat it like any other, and the layers beside it keep their codes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from typing import Any

from qconvert.adapters.fitting import Fitted, fit
from qconvert.adapters.merged_source import MergedSource, text_files_of
from qconvert.adapters.merged_tensors import MergedStore, MergedTensor, tensors_of
from qconvert.adapters.opening import StoredAdapter
from qconvert.checkpoint.base import documents_of
from qconvert.checkpoint.dense_layers import with_dense_layers, with_split_stacks
from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.tokenizer_files import GENERATION, OPTIONS, read_text
from qconvert.checkpoint.views import ViewedSource
from qconvert.errors import InputError
from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert, is_outer
from qconvert.model.projections import lacks_bias, stores_transposed
from qconvert.model.settings import with_settings
from qconvert.model.text_differences import text_differences
from qconvert.plugin.dense import Dense, dense_spec
from qconvert.plugin.views import View
from qconvert.storage.belongings import Belongings
from qconvert.storage.json_files import read_json
from qconvert.support.findings import DROP, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch, TensorInfo

_MERGED = "merged:"  # Before a tensor's name, in the store.


@dataclass(frozen=True, kw_only=True)
class MergedCheckpoint(Checkpoint):
    source: MergedSource
    unmerged: Checkpoint
    adapter: StoredAdapter
    fitted: Fitted

    def merged_tensor(self, name: str) -> MergedTensor | None:
        """By its name in this checkpoint, whatever that was respelled to."""
        view, stored = self.store.views.get(name), self.store.stored
        return stored.merged.get(view.tensor) if view and isinstance(stored, MergedStore) else None

    @cached_property
    def belongings(self) -> Belongings:
        """An adapter beside its base is not left behind if it is the one that is merged."""
        own, base, adapter = self.unmerged.belongings, self.unmerged.source, self.adapter.source
        places = [
            source.folder.resolve() if source.folder else source.name for source in (base, adapter)
        ]
        is_beside = places[0] == places[1]
        carried = [file for file in own.carried if file in self.source.files]
        return Belongings(
            list(dict.fromkeys((*carried, *self.source.borrowed))),
            [entry for entry in own.left if not (is_beside and entry in self.adapter.own_files)],
            [entry for entry in own.missed if not (is_beside and entry in self.adapter.own_files)],
        )


def with_adapter(
    base: Checkpoint,
    adapter: StoredAdapter,
    dtype: str | None,
    to_dense: bool,
    quantizes_tables: bool = False,
) -> MergedCheckpoint:
    """Its merged weights have the output's `dtype`, or are float32 if they will be quantized."""
    adapter.require_usable()
    fitted = fit(adapter, base)
    names = [*(f"{module}.weight" for module in fitted.adapter.updates), *fitted.adapter.replaced]
    base = with_split_stacks(base, {fused_name(name) for name in names if is_expert(name)})
    model, head = base.model, f"{fitted.head}.weight"
    is_head_stored = head in fitted.base.tensors
    unties = bool(model.resolved.ties_head and fitted.embedding and not fitted.adapter.follows_tie)
    if not is_head_stored:
        names = [name for name in names if name != head] + [head] * unties
    if not to_dense:
        names += _sharing_an_order(model, names)

    merged: dict[str, MergedTensor] = {}
    layers, layouts, tensors = dict(model.layers), dict(base.layouts), dict(model.tensors)
    for name in dict.fromkeys(names):
        module = name.removesuffix(".weight")
        origin = f"{fitted.embedding}.weight" if name == head and not is_head_stored else name
        # A layer is held whole, and a tensor passes through in pieces. Experts are small, and
        # only as layers do they find their way into a stack.
        stays_a_layer = module in layers and (
            is_expert(module) if to_dense else quantizes_tables or not is_outer(module)
        )
        own = model.tensors[origin].dtype if origin in model.tensors else model.dense_dtype
        own = "float32" if stays_a_layer and not to_dense else dtype or own
        merged[name] = tensor = _merged_tensor(
            base, adapter, fitted, name, origin, own, stays_a_layer
        )
        if stays_a_layer:
            spec = dense_spec(tensor.shape[1], tensor.shape[0], own)
            layers[module], layouts[module] = spec.with_facts(holds_update=True), Dense(own)
        else:
            if layers.pop(module, None) and _is_filler(base, f"{module}.bias", names):
                del tensors[f"{module}.bias"]
            tensors[name] = tensor.info

    changes: Json = {"vocab_size": fitted.vocabulary} if fitted.vocabulary else {}
    changes |= {"tie_word_embeddings": False} if unties else {}
    if to_dense and model.layers:
        keys = [key for key in ("dtype", "torch_dtype") if key in model.config] or ["dtype"]
        changes |= dict.fromkeys(keys, dtype or model.dense_dtype)
    source = MergedSource(base.source, adapter.source, takes_text=base.header is None)
    if stops := _new_stops(base, source, with_settings(model.config, changes)):
        changes["eos_token_id"] = stops
        if GENERATION in source.files:
            source.restate(GENERATION, read_json(source, GENERATION) | {"eos_token_id": stops})
    changed: dict[str, Any] = {
        "source": source,
        "store": _store(base, merged),
        "model": replace(
            model, layers=layers, tensors=tensors, config=with_settings(model.config, changes)
        ),
        "layouts": {name: layouts[name] for name in layers},
        "claims": {name: base.claims[name] for name in layers},
        "reading": replace(base.reading, losses=_losses(base, adapter)),
    }
    same = {field.name: getattr(base, field.name) for field in fields(Checkpoint)}
    return MergedCheckpoint(**same | changed, unmerged=base, adapter=adapter, fitted=fitted)


def as_merged_for(base: Checkpoint, adapter: StoredAdapter, output: Checkpoint) -> Checkpoint:
    """As the conversion that wrote `output` saw it."""
    if output.format.is_quantized:
        base = base if base.model.layers else with_split_stacks(base)
        base = with_dense_layers(base, output.model.layers)
        return with_adapter(base, adapter, None, False, any(map(is_outer, output.model.layers)))
    dtype = output.model.dense_dtype
    return with_adapter(base, adapter, None if dtype == base.model.dense_dtype else dtype, True)


def _new_stops(base: Checkpoint, merged: MergedSource, config: Json) -> list[int]:
    """A trainer that changes the EOS token saves the tokenizer with an adapter, and no config."""
    if OPTIONS not in merged.borrowed:
        return []
    try:
        text = read_text(documents_of(merged), config)
        is_new = text.roles.get("eos") != base.text.roles.get("eos")
    except Mismatch as mismatch:
        raise InputError(f"{merged.locate(OPTIONS)}: {mismatch}. Get it again.") from None
    return list(text.all_stops) if is_new and set(text.all_stops) != set(text.stops) else []


def _is_filler(base: Checkpoint, bias: str, touched: list[str]) -> bool:
    """Some quantizers store a bias of zeros for every layer."""
    is_stray = bias in base.model.tensors and lacks_bias(base.model, bias.removesuffix(".bias"))
    return is_stray and bias not in touched and not base.store.read(bias).any()


def _sharing_an_order(model: Model, touched: list[str]) -> Iterator[str]:
    """Layers that engines fuse keep one act-order, and a merged layer has lost it."""
    fused = {fused_name(name.removesuffix(".weight")) for name in touched}
    for name, spec in model.layers.items():
        if spec.act_order and fused_name(name) in fused:
            yield f"{name}.weight"


def _merged_tensor(
    base: Checkpoint,
    adapter: StoredAdapter,
    fitted: Fitted,
    name: str,
    origin: str,
    dtype: str,
    is_layer: bool,
) -> MergedTensor:
    replaced, module = fitted.adapter.replaced.get(name), name.removesuffix(".weight")
    shape = replaced.shape if replaced else fitted.base.tensors[origin].shape
    is_transposed = not is_layer and len(shape) == 2 and stores_transposed(base.model, module)
    largest, *others = tensors_of(base, origin)
    apart = [n for n in others if base.store.file_of(n) != base.store.file_of(largest)]
    ahead = {} if base.source.folder else {tensor: base.store.read(tensor) for tensor in apart}
    update = fitted.adapter.updates.get(module)
    whole = partial(adapter.rows_of, replaced) if replaced else None
    return MergedTensor(base, origin, shape, dtype, update, whole, is_transposed, ahead)


def _store(base: Checkpoint, merged: Mapping[str, MergedTensor]) -> ViewedSource:
    old = base.store.views
    gone = {
        n for name, each in merged.items() if name == each.origin for n in tensors_of(base, name)
    }
    views = {name: view for name, view in old.items() if name not in gone}
    unused = {old[name].tensor if name in old else name for name in gone}
    unused -= {view.tensor for view in views.values()}
    for name, tensor in merged.items():
        info, was_stacked = tensor.info, name in old and old[name].index is not None
        # An index is how an expert is known to have come out of a stack, and to belong in one.
        stored = TensorInfo(info.dtype, (1, *info.shape)) if was_stacked else info
        views[name] = View(_MERGED + name, stored, info, 0 if was_stacked else None)
    by_stored_name = {_MERGED + name: tensor for name, tensor in merged.items()}
    return ViewedSource(
        MergedStore(base.store.stored, by_stored_name, unused), views, base.store.constants
    )


def _losses(base: Checkpoint, adapter: StoredAdapter) -> Findings:
    losses = Findings()
    losses.extend(base.reading.losses)
    if keys := adapter.contents.unknown_keys:
        message = "dropped keys of the adapter's config whose effect is not known"
        losses.add("dropped-keys", message, *keys, needs=DROP)
    if base.header and (files := text_files_of(adapter.source)):
        try:
            theirs = read_text(documents_of(adapter.source), base.model.config)
            differences = list(text_differences(theirs, base.text, ("the adapter", "the base")))
        except Mismatch as mismatch:
            raise InputError(f"{adapter.name}: {mismatch}. Get it again.") from None
        for _, difference in differences[:1]:
            message = f"kept the tokenizer in the base's header, though {difference}"
            losses.add("adapter-tokenizer", message, *files, needs=DROP)
    return losses
