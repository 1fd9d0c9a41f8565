"""Sorts a model's files into weights, files that travel with it, and those that would go stale."""

import re
from fnmatch import fnmatch
from pathlib import PurePosixPath
from typing import NamedTuple

from qconvert.errors import InputError
from qconvert.plugin.registry import registry
from qconvert.storage.json_files import MOST_HEADER_BYTES, read_json
from qconvert.storage.source import MODEL_CONFIG, SIDE_CONFIGS, Source
from qconvert.support.findings import Findings
from qconvert.support.text import listing

RECEIPT = "qconvert.json"
SAFETENSORS = ".safetensors"
PICKLES = (".bin", ".pt", ".pth")
_WEIGHTS = (SAFETENSORS, *PICKLES, ".gguf", ".ckpt", ".h5", ".msgpack", ".onnx", ".onnx_data")
_INDEX = ".index.json"
_SHARD = re.compile(r"(.*-)(\d{5})(-of-(\d{5})\.\w+)")
_ADAPTERS = ("adapter_model.*", "adapter_config.json")
_TRAINING_STATE = ("training_args.*", "optimizer.*", "scheduler.*", "rng_state*")
# These describe how the source was quantized, and tools act on some of them.
_STALE = (MODEL_CONFIG, *SIDE_CONFIGS, RECEIPT, "quant_config_by_layer.json", "recipe.yaml")
_NATIVE_CONFIG = "params.json"  # Describes consolidated weights, which are not written.


class WeightFiles(NamedTuple):
    names: list[str]
    weight_map: dict[str, str]  # Tensor to file; empty without an index.


def is_weight_file(name: str) -> bool:
    return name.endswith(_WEIGHTS)


def _named(file: str, globs: tuple[str, ...]) -> bool:
    return any(fnmatch(file, glob) for glob in globs)


def find_weight_files(source: Source, findings: Findings) -> WeightFiles:
    caches = tuple(g for layout in registry().layouts.values() for g in layout.leftover_files)
    top_level = [file for file in source.files if "/" not in file and not file.startswith(".")]
    weights = [
        f for f in top_level if is_weight_file(f) and not _named(f, _ADAPTERS + _TRAINING_STATE)
    ]
    found = _choose(source, [file for file in weights if not _named(file, caches)], findings)
    if stray := [file for file in weights if file not in found.names]:
        message = f"{listing(stray[:5], 'and')}: not part of the model, but engines may load it"
        findings.add("stray-weight-file", message)
    return found


def _choose(source: Source, candidates: list[str], findings: Findings) -> WeightFiles:
    if (source.chosen or "").endswith(".gguf") or (
        candidates and all(file.endswith(".gguf") for file in candidates)
    ):
        raise InputError(f"{source.name} is a GGUF model, which qconvert does not read.")
    for suffixes in ((SAFETENSORS,), PICKLES):
        files = [file for file in candidates if file.endswith(suffixes)]
        indexes = [f for f in source.files if f.endswith(tuple(s + _INDEX for s in suffixes))]
        models = [_indexed(source, index) for index in indexes if "/" not in index]
        if files and (stale := [m for m in models if not any(n in files for n in m.names)]):
            findings.add(
                "stale-index", "an index names only files that do not exist; it is ignored"
            )
            models = [model for model in models if model not in stale]
        for file in files:
            if not any(file in model.names for model in models):
                models.append(WeightFiles(_shard_set(file), {}))
        if source.chosen:
            models = [m for m in models if source.chosen in m.names or source.chosen in indexes]
        standard = [m for m in models if re.match(r"(pytorch_)?model([.]|-\d{5}-of)", m.names[0])]
        models = standard or [m for m in models if "consolidated" not in m.names[0]] or models
        if len(models) > 1:
            names = listing((model.names[0] for model in models[:5]), "and")
            raise InputError(f"{source.name} holds several models: {names}. Name the file to read.")
        if models:
            for file in models[0].names:
                if file not in source.files:
                    raise InputError(f"the shard {source.locate(file)} is missing. Download it.")
            return models[0]
    if source.chosen:
        return WeightFiles([source.chosen], {})
    raise InputError(f"{source.name} holds no .safetensors, .bin or .pt weights. Check the path.")


def _shard_set(file: str) -> list[str]:
    shard = _SHARD.fullmatch(file)
    if shard is None or not 1 <= int(shard[2]) <= int(shard[4]):
        return [file]
    return [f"{shard[1]}{number:05}{shard[3]}" for number in range(1, int(shard[4]) + 1)]


def _indexed(source: Source, index: str) -> WeightFiles:
    weight_map = read_json(source, index, MOST_HEADER_BYTES).get("weight_map")
    if not (isinstance(weight_map, dict) and weight_map) or not all(
        isinstance(file, str) for file in weight_map.values()
    ):
        raise InputError(f"{source.locate(index)} has no usable weight_map. Download it again.")
    paths = {file: PurePosixPath(file.replace("\\", "/")) for file in set(weight_map.values())}
    for file, path in paths.items():
        if path.is_absolute() or ".." in path.parts:
            raise InputError(
                f"{source.locate(index)} names {file!r}, which is outside the model's folder. "
                "Do not trust this checkpoint."
            )
    names = {file: str(path) for file, path in paths.items()}
    return WeightFiles(sorted(set(names.values())), {t: names[f] for t, f in weight_map.items()})


def carried_files(source: Source, weight_files: list[str]) -> list[str]:
    """Tokenizers, licences and the like."""
    others = _other_models(source)
    stale = {*_STALE, *weight_files, *([_NATIVE_CONFIG] if MODEL_CONFIG in source.files else [])}
    return [
        file
        for file in source.files
        if not (is_weight_file(file.removesuffix(_INDEX)) or file in stale)
        and not (_named(file, _ADAPTERS) or file.split("/")[0] in others)
        and not any(part.startswith(".") for part in file.split("/"))
    ]


def files_left_behind(source: Source, weight_files: list[str]) -> list[str]:
    """What a user might expect in the output, and will not find."""
    own = {file.split("/")[0] for file in weight_files}
    folders = (f"{folder}/" for folder in sorted(_other_models(source) - own))
    return [*(f for f in source.files if _named(f, _ADAPTERS)), *folders, *source.unreadable]


def _other_models(source: Source) -> set[str]:
    """Subfolders with weights of their own, which engines would load along with the model's."""
    return {file.split("/")[0] for file in source.files if "/" in file and is_weight_file(file)}
