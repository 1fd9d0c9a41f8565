"""Finds the quantization config, in every place where writers put it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any

from qconvert.model.consolidated import usual_name
from qconvert.model.model import Model
from qconvert.model.settings import LANGUAGE_MODELS
from qconvert.plugin.labels import METHOD_KEYS, Labels
from qconvert.plugin.model_format import ModelFormat
from qconvert.storage.files import is_consolidated
from qconvert.storage.json_files import parse_json, read_json
from qconvert.storage.safetensors import EMBEDDED_CONFIG
from qconvert.storage.source import MODEL_CONFIG, PARAMS, SIDE_CONFIGS, Source
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json, as_dict, lowered

_KEY = "quantization_config"
_TELLING_KEYS = {*METHOD_KEYS, "config_groups", "bits", _KEY}
_BY_LAYER = "quant_config_by_layer.json"

_KeyPath = tuple[str, ...]


def read_configs(
    source: Source, metadata: Mapping[str, str], weight_files: Sequence[str] = ()
) -> dict[str, Json]:
    """Each config file that describes these weights, by name."""
    if EMBEDDED_CONFIG in metadata and MODEL_CONFIG not in source.files:
        config = parse_json(metadata[EMBEDDED_CONFIG], f"{source.name}'s metadata")
        is_params = "dim" in config and "model_type" not in config
        return {PARAMS if is_params else MODEL_CONFIG: config}
    main = PARAMS if is_consolidated(source, weight_files) else MODEL_CONFIG
    names = (main, *SIDE_CONFIGS, _BY_LAYER)
    return {name: read_json(source, name) for name in names if name in source.files}


def main_config(model: Model) -> str:
    return PARAMS if model.is_consolidated else MODEL_CONFIG


def quantization_configs(files: Mapping[str, Json]) -> dict[str, Json]:
    """By place, as they were written."""
    places = {
        f"{file}:{'.'.join(path).lower()}": found
        for file in (MODEL_CONFIG, PARAMS)
        for path, found in _embedded(files, file).items()
    }
    places |= {name: files[name] for name in SIDE_CONFIGS if name in files}
    if _BY_LAYER in files:
        places[_BY_LAYER] = {"extra_config": files[_BY_LAYER]}
    return {place: found for place, found in places.items() if as_dict(found)}


def labels_in(files: Mapping[str, Json], metadata: Mapping[str, str]) -> Labels:
    places = quantization_configs(files)
    configs = {place: lowered(found) for place, found in places.items()}
    return Labels(configs, metadata, files.get(MODEL_CONFIG, {}))


def _embedded(files: Mapping[str, Json], file: str) -> dict[_KeyPath, Any]:
    """The quantization configs inside a model's config, outermost first.

    A part of the model, such as an audio codec, may use the same names for settings of its own.
    """
    is_mlx = {"bits", "group_size"} <= as_dict(files.get(file, {}).get("quantization")).keys()
    keys = (_KEY, "compression_config", *(["quantization"] if file == PARAMS or is_mlx else []))
    candidates = sorted(_values_named(keys, files.get(file, {}), ()), key=lambda c: len(c[0]))
    found: dict[_KeyPath, Any] = {}
    for path, value in candidates:
        parent, key = ".".join(path[:-1]).lower(), path[-1].lower()
        if parent in ("", *LANGUAGE_MODELS):
            is_ours = key != "compression_config" or bool(_TELLING_KEYS & lowered(value).keys())
        else:  # Only a copy of the model's own, or one that stands in for it.
            own, others = _methods([value]), _methods(found.values())
            is_ours = bool(own & others if others else own)
        if is_ours:
            found[path] = value
    return found


def _values_named(
    keys: Sequence[str], section: Json, path: _KeyPath
) -> Iterator[tuple[_KeyPath, Any]]:
    for key, value in section.items():
        if key.lower() in keys:
            yield (*path, key), value
        elif isinstance(value, dict):
            yield from _values_named(keys, value, (*path, key))


def _methods(configs: Iterable[object]) -> set[str]:
    return {m for config in configs for m in Labels({"": lowered(config)}).words("quant_method")}


def report_conflicts(labels: Labels, findings: Findings) -> None:
    for meaning, values in labels.stated.items():
        if len(values) > 1:
            versions = " and ".join(f"{value} in {place}" for value, place in values.items())
            findings.add("config-conflict", f"the configs disagree: {meaning} is {versions}")


def without_quantization(files: Mapping[str, Json]) -> Json:
    """The model's own config."""
    file = PARAMS if PARAMS in files else MODEL_CONFIG
    config = deepcopy(files.get(file, {}))
    for *parents, key in _embedded(files, file):
        del reduce(getitem, parents, config)[key]
    return config


def config_files(format: ModelFormat, model: Model) -> dict[str, Json]:
    """The quantization config is rebuilt from the tensors, and joined by what the model carries."""
    seen = _as_engines_see_it(model)
    quantization = format.config(seen) if model.layers else None
    if quantization is None:
        return {main_config(model): format.stored_config(model.config)}
    files = format.documents(seen, quantization | _carried_keys(format, model, quantization))
    own = format.stored_config(model.config) | files.pop(MODEL_CONFIG, {})
    return {main_config(model): own, **files}


def dropped_keys(format: ModelFormat, model: Model) -> list[str]:
    """Unknown keys of the source's quantization config that this format's will lack."""
    unknown = model.unknown_keys
    quantization = format.config(model) if unknown.portable and model.layers else None
    carried = _carried_keys(format, model, quantization) if quantization else {}
    return [*(key for key in unknown.portable if key not in carried), *unknown.others]


def _carried_keys(format: ModelFormat, model: Model, quantization: Json) -> Json:
    unknown = model.unknown_keys
    same_reader = not unknown.methods or unknown.methods & _methods([quantization])
    if format.name != unknown.format or not same_reader:
        return {}
    return {k: v for k, v in unknown.portable.items() if k.lower() not in quantization}


def _as_engines_see_it(model: Model) -> Model:
    """A config must also cover the files that travel along, and the names that engines give."""
    layers, tensors = dict(model.layers), {**model.tensors, **model.tensors_beside}
    if model.is_consolidated:
        layers |= {usual_name(name): spec for name, spec in layers.items()}
        tensors |= {usual_name(name): info for name, info in tensors.items()}
    elif not model.tensors_beside:
        return model
    return replace(model, layers=layers, tensors=tensors)
