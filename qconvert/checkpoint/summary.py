"""A checkpoint as a report."""

from collections import Counter

from qconvert.checkpoint.reader import Checkpoint
from qconvert.reports import Inspection, LayerKind


def summarise_checkpoint(checkpoint: Checkpoint) -> Inspection:
    model = checkpoint.model
    kinds = Counter[tuple[str, int, int, bool, bool, str]]()
    encoded = Counter((checkpoint.layouts[name], spec) for name, spec in model.layers.items())
    for (encoding, spec), layers in encoded.items():
        words = str(spec)
        if encoding.scheme_of(spec) != spec.scheme:
            words = f"{encoding.stored_as(spec)}, {words}"
        kind = (words, *spec.setting, spec.act_order, spec.scale_dtype)
        kinds[kind] += layers
    architecture = model.config.get("model_type")
    return Inspection(
        name=checkpoint.source.name,
        commit=checkpoint.source.commit,
        format=checkpoint.layout.name,
        size=checkpoint.size,
        files=tuple(checkpoint.store.files),
        architecture=architecture if isinstance(architecture, str) else None,
        layers=len(model.layers),
        kinds=tuple(LayerKind(*kind, layers) for kind, layers in kinds.most_common()),
        dense_layers=tuple(model.dense_linears),
        warnings=checkpoint.findings,
    )
