"""Finds the quantization config, in every place where writers put it."""

from collections.abc import Mapping

from qconvert.model.model import Model
from qconvert.plugin.labels import Labels
from qconvert.plugin.layout import Layout
from qconvert.storage.containers.safetensors import EMBEDDED_CONFIG
from qconvert.storage.json_files import parse_json, read_json
from qconvert.storage.source import MODEL_CONFIG, SIDE_CONFIGS, Source
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json, as_dict, lowered

_KEYS = ("quantization_config", "compression_config")
_BY_LAYER = "quant_config_by_layer.json"


def read_configs(source: Source, metadata: Mapping[str, str]) -> dict[str, Json]:
    """Each config file that the model has, by name."""
    if EMBEDDED_CONFIG in metadata and MODEL_CONFIG not in source.files:
        return {MODEL_CONFIG: parse_json(metadata[EMBEDDED_CONFIG], f"{source.name}'s metadata")}
    names = (MODEL_CONFIG, *SIDE_CONFIGS, _BY_LAYER)
    return {name: read_json(source, name) for name in names if name in source.files}


def labels_in(files: Mapping[str, Json], metadata: Mapping[str, str]) -> Labels:
    model = lowered(files.get(MODEL_CONFIG))
    places = {
        **{f"{MODEL_CONFIG}:{key}": model.get(key) for key in _KEYS},
        **{
            f"{MODEL_CONFIG}:{part}.{key}": lowered(model.get(part)).get(key)
            for part in ("text_config", "llm_config")
            for key in _KEYS
        },
        **{name: files.get(name) for name in SIDE_CONFIGS},
        _BY_LAYER: {"extra_config": files[_BY_LAYER]} if _BY_LAYER in files else None,
    }
    return Labels(
        {place: lowered(found) for place, found in places.items() if as_dict(found)}, metadata
    )


def report_conflicts(labels: Labels, findings: Findings) -> None:
    for meaning, values in labels.stated.items():
        if len(values) > 1:
            versions = " and ".join(f"{value} in {place}" for value, place in values.items())
            findings.add("config-conflict", f"the configs disagree: {meaning} is {versions}")


def without_quantization(config: Json) -> Json:
    return {
        key: without_quantization(value) if isinstance(value, dict) else value
        for key, value in config.items()
        if key.lower() not in _KEYS
    }


def config_files(layout: Layout, model: Model) -> dict[str, Json]:
    """Rebuilt from the tensors; nothing of the source's quantization config survives."""
    quantization = layout.config(model)
    if quantization is None:
        return {MODEL_CONFIG: model.config}
    files = {MODEL_CONFIG: model.config | {"quantization_config": quantization}}
    if layout.config_copy:
        files[layout.config_copy] = quantization
    return files | layout.side_files(model)
