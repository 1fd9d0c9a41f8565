"""A checkpoint as a report."""

from collections import Counter

from qconvert.checkpoint.reader import Checkpoint
from qconvert.reports import Inspection, LayerKind


def summarise_checkpoint(checkpoint: Checkpoint) -> Inspection:
    model = checkpoint.model
    kinds = Counter[tuple[str, int, int, bool, bool, str]]()
    for spec, layers in Counter(model.layers.values()).items():
        kind = (str(spec), *spec.setting, spec.act_order, spec.scale_dtype)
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
