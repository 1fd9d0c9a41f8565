"""Finds the files that hold a model's weights."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from pathlib import PurePosixPath
from typing import NamedTuple

from qconvert.errors import InputError
from qconvert.plugin.container import MOST_HEADER_BYTES, Container
from qconvert.plugin.registry import registry
from qconvert.storage.json_files import read_json
from qconvert.storage.source import CONSOLIDATED, MODEL_CONFIG, PARAMS, Source
from qconvert.support.findings import Findings
from qconvert.support.text import listing

RECEIPT = "qconvert.json"
SAFETENSORS = ".safetensors"
PICKLES = (".bin", ".pt", ".pth")
_WEIGHTS = (SAFETENSORS, *PICKLES, ".ckpt", ".h5", ".msgpack", ".onnx", ".onnx_data")
INDEX_SUFFIX = ".index.json"
_SHARD = re.compile(r"(.*-)(\d{5})(-of-(\d{5})\.\w+)")
ADAPTERS = (
    *("adapter_model.*", "adapter_config.json", "lora.gguf"),
    *("adapters.safetensors", "[0-9]*_adapters.safetensors"),  # mlx-lm numbers its earlier ones.
)
TRAINING_STATE = ("training_args.*", "optimizer.*", "scheduler.*", "rng_state*")
TOKENIZER_FILES = (
    *("tokenizer*", "vocab.*", "merges.txt", "special_tokens_map.json", "added_tokens.json"),
    *("chat_template.*", "additional_chat_templates/*"),
)
_MODEL = re.compile(r"(pytorch_|gptq_)?model([.]|-\d{5}-of|-\dbit)")


class WeightFiles(NamedTuple):
    names: list[str]
    weight_map: dict[str, str]  # Tensor to file; empty without an index.


def is_weight_file(name: str) -> bool:
    return name.endswith(_WEIGHTS) or container_named(name) is not None


def container_named(file: str) -> Container | None:
    """The format's own container that a name's suffix stands for."""
    return next((c for c in registry().containers if file.lower().endswith(c.suffix)), None)


def container_of(source: Source, file: str) -> Container | None:
    """By its name, or on this machine by its first bytes: Ollama's files are named by hash."""
    if (named := container_named(file)) or source.folder is None or file not in source.files:
        return named
    start = source.read_bytes(file, 0, 64)
    return next((c for c in registry().containers if c.magic and start.startswith(c.magic)), None)


def is_named(file: str, globs: tuple[str, ...]) -> bool:
    return any(fnmatch(file, glob) for glob in globs)


def names_a_model(file: str) -> bool:
    """Whether loaders take a file of this name for the weights of the model in its folder."""
    return _MODEL.match(file) is not None


def cache_files() -> tuple[str, ...]:
    return tuple(glob for format in registry().file_formats for glob in format.leftover_files)


def is_consolidated(source: Source, weight_files: Sequence[str]) -> bool:
    """Whether these are the weights of Mistral's own layout, which params.json describes."""
    return PARAMS in source.files and any(file.startswith(CONSOLIDATED) for file in weight_files)


def find_weight_files(source: Source, findings: Findings) -> WeightFiles:
    top_level = [file for file in source.files if "/" not in file and not file.startswith(".")]
    others = (*ADAPTERS, *TRAINING_STATE, *cache_files())
    candidates = [f for f in top_level if is_weight_file(f) and not is_named(f, others)]
    if source.chosen and container_of(source, source.chosen):
        return _whole(source, WeightFiles(shard_set(source.chosen), {}))
    for suffixes in ((SAFETENSORS,), PICKLES):
        files = [file for file in candidates if file.endswith(suffixes)]
        indexes = [f for f in source.files if f.endswith(tuple(s + INDEX_SUFFIX for s in suffixes))]
        models = [_indexed(source, index) for index in indexes if "/" not in index]
        if files and (stale := [m for m in models if not any(n in files for n in m.names)]):
            findings.add(
                "stale-index", "an index names only files that do not exist; it is ignored"
            )
            models = [model for model in models if model not in stale]
        for file in files:
            if not any(file in model.names for model in models):
                models.append(WeightFiles(shard_set(file), {}))
        if source.chosen:
            models = [m for m in models if source.chosen in m.names or source.chosen in indexes]
        native = [m for m in models if is_consolidated(source, m.names)]
        standard = [m for m in models if re.match(r"(pytorch_)?model([.]|-\d{5}-of)", m.names[0])]
        standard = standard or [m for m in models if names_a_model(m.names[0])]
        others_first = [m for m in models if CONSOLIDATED not in m.names[0]]
        models = standard or (MODEL_CONFIG not in source.files and native) or others_first or models
        if len(models) > 1:
            names = listing((model.names[0] for model in models[:5]), "and")
            raise InputError(f"{source.name} holds several models: {names}. Name the file to read.")
        if models:
            return _whole(source, models[0])
    if source.chosen:
        return WeightFiles([source.chosen], {})
    if found := self_contained_models(source, top_level if source.folder else source.files):
        if len(found) > 1:
            how = "the file to read" if source.folder else f"one, as in {source.name}:Q4_0"
            names = listing(found[:30], "and")
            raise InputError(f"{source.name} holds several models: {names}. Name {how}.")
        return _whole(source, WeightFiles(shard_set(found[0]), {}))
    if adapters := [f for f in top_level if is_named(f, ADAPTERS) and is_weight_file(f)]:
        return WeightFiles(adapters[-1:], {})
    kinds = listing([SAFETENSORS, *(each.suffix for each in registry().containers), ".bin", ".pt"])
    raise InputError(f"{source.name} holds no {kinds} weights. Check the path.")


def self_contained_models(source: Source, files: Iterable[str]) -> list[str]:
    """The first file of each model that is in a format's own container."""
    found = {shard_set(file)[0]: c for file in files if (c := container_of(source, file))}
    return sorted(file for file in found if _holds_a_model(source, file, found[file]))


def _holds_a_model(source: Source, file: str, container: Container) -> bool:
    """A name only says which of a Hub repo's many files are worth a request."""
    is_doubtful = is_named(file.lower(), container.doubtful_names)
    if file not in source.files or not (source.folder or is_doubtful):
        return True
    holds = container.holds_a_model(source.file(file))
    return not is_doubtful if holds is None else holds  # Reading it will say how it is damaged.


def _whole(source: Source, model: WeightFiles) -> WeightFiles:
    for file in model.names:
        if file not in source.files:
            raise InputError(f"the shard {source.locate(file)} is missing. Download it.")
    return model


def is_shard(file: str) -> bool:
    return _SHARD.fullmatch(file) is not None


def shard_set(file: str) -> list[str]:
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
