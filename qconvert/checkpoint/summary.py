"""A checkpoint as a report."""

from collections import Counter

from qconvert.checkpoint.reader import Checkpoint
from qconvert.reports import Inspection, LayerKind


def summarise_checkpoint(checkpoint: Checkpoint) -> Inspection:
    model = checkpoint.model
    kinds = Counter[tuple[str, int, int, bool, bool, str]]()
    encoded = Counter((checkpoint.layouts[name], spec) for name, spec in model.layers.items())
    for (layout, spec), layers in encoded.items():
        words, scheme = str(spec), layout.scheme_of(spec)
        if scheme and scheme != spec.scheme:
            words = f"{scheme.upper()}, {words}"
        kind = (words, *spec.setting[:3], spec.act_order, spec.flat.scale_dtype)
        kinds[kind] += layers
    architecture = model.config.get("model_type")
    return Inspection(
        name=checkpoint.source.name,
        commit=checkpoint.source.commit,
        format=checkpoint.format.name,
        size=checkpoint.size,
        files=tuple(checkpoint.store.files),
        architecture=architecture if isinstance(architecture, str) else None,
        layers=len(model.layers),
        kinds=tuple(LayerKind(*kind, layers) for kind, layers in kinds.most_common()),
        dense_layers=tuple(model.dense_linears),
        warnings=checkpoint.findings,
    )
