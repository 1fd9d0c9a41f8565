"""A checkpoint as a report."""

import math
from collections import Counter
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.plugin.layout import stored_tensors
from qconvert.reports import Inspection, LayerKind


def summarise_checkpoint(checkpoint: Checkpoint) -> Inspection:
    model = checkpoint.model
    # --embeddings makes layers of dense tensors, which the source does not have as such.
    if quantized := {name: s for name, s in model.layers.items() if not s.element.is_dense}:
        model = replace(model, layers=quantized)
    kinds = Counter[tuple[str, int, int, bool, bool, str]]()
    encoded = Counter((checkpoint.layouts[name], spec) for name, spec in model.layers.items())
    floats = [info for info in model.tensors.values() if "float" in info.dtype]
    parameters = sum(math.prod(info.shape) for info in floats)
    weight_bytes = sum(info.nbytes for info in floats)
    for (layout, spec), layers in encoded.items():
        parameters += layers * spec.inputs * spec.outputs
        weight_bytes += layers * sum(t.info.nbytes for t in stored_tensors(layout, spec).values())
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
        parameters=parameters,
        bits_per_weight=round(8 * weight_bytes / max(1, parameters), 3),
    )
