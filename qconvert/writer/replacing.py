"""Which entries of a folder make way for a new model, and which stay."""

import filecmp
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import xxhash

from qconvert.checkpoint.tokenizer_files import VOCABULARIES
from qconvert.errors import InputError
from qconvert.plugin.container import MOST_HEADER_BYTES
from qconvert.plugin.registry import registry
from qconvert.storage.files import INDEX_SUFFIX, RECEIPT, SAFETENSORS, is_named, shard_set
from qconvert.storage.json_files import read_json
from qconvert.storage.safetensors import read_header
from qconvert.storage.source import CONSOLIDATED, MODEL_CONFIG, PARAMS, SIDE_CONFIGS, LocalSource
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.json_values import Json, as_dict
from qconvert.support.text import name_groups
from qconvert.writer.card import CARD

# Loaders apply these to whatever weights lie beside them.
MODEL_DOCUMENTS = (
    *SIDE_CONFIGS,
    *("generation_config.json", "quant_config_by_layer.json"),
    *("processor_config.json", "preprocessor_config.json", "video_preprocessor_config.json"),
    *("chat_template.jinja", "chat_template.json", "additional_chat_templates/*.jinja"),
    *("tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "tokenizer.json"),
    *(*VOCABULARIES, "tokenizer.model.v[0-9]*", "spiece.model", "vocab.txt"),
)
_SHARD = r"(-\d{5}-of-\d{5})?"
_OUR_WEIGHTS = rf"(model|consolidated){_SHARD}"
_USUAL_WEIGHTS = re.compile(
    rf"{_OUR_WEIGHTS}\.safetensors|pytorch_model{_SHARD}\.bin|consolidated\.\d\d\.pth"
    rf"|gptq_model-\dbit--?\d+g{_SHARD}\.(safetensors|bin)"
)
# Engines load these with the model in their folder, whatever its index says.
_LOADED_ALONG = (
    *("model*.safetensors", "consolidated*.safetensors", "mtp*.safetensors"),
    *("*.safetensors.index.json", "adapter_config.json", "additional_chat_templates"),
)
_KEYS_OF_A_MODEL = ("model_type", "architectures", "quantization_config")


def is_hidden(entry: str | Path) -> bool:
    return any(part.startswith(".") for part in Path(entry).parts)


def entries_of(folder: Path) -> Iterator[str]:
    """By relative path. A link, a hidden folder and an empty one are each one entry."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not (path.is_symlink() or is_hidden(path.name)):
            inside = [f"{path.name}/{entry}" for entry in entries_of(path)]
            yield from inside or [path.name]
        else:
            yield path.name


def hash_file(path: Path) -> str:
    hasher = xxhash.xxh3_64()
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            hasher.update(chunk)
    return hasher.hexdigest()


def files_of_model(folder: Path) -> set[str]:
    """Its weights and documents, and what its receipt lists. Empty if it plainly holds no model."""
    entries = [entry for entry in entries_of(folder) if not is_hidden(entry)]
    files = [entry for entry in entries if not _is_folder(folder / entry)]
    receipt, config = _document(folder / RECEIPT), _document(folder / MODEL_CONFIG)
    has_config = any(key in config for key in _KEYS_OF_A_MODEL)
    documents: tuple[str, ...] = MODEL_DOCUMENTS
    if "qconvert" in receipt and "hashes" in receipt:
        format = registry().formats.get(str(receipt.get("format")))
        suffix = format.container.suffix if format and format.container else SAFETENSORS
        weights = [file for file in files if re.fullmatch(_OUR_WEIGHTS + re.escape(suffix), file)]
        has_config |= suffix == SAFETENSORS
        if suffix != SAFETENSORS and "files" in receipt:  # Its header holds its documents.
            documents = ()
    else:
        weights = list(filter(_USUAL_WEIGHTS.fullmatch, files)) or _packed_weights(folder, files)
        is_described = has_config or any(file in files for file in SIDE_CONFIGS)
        if not (weights and (is_described or (PARAMS in files and _any_consolidated(weights)))):
            return set()
        has_config = True
        _require_one_model(folder, weights)

    names = {*weights, RECEIPT, *(re.sub(_SHARD, "", file) + INDEX_SUFFIX for file in weights)}
    names.add(f"model{SAFETENSORS}{INDEX_SUFFIX}")
    if has_config:
        names.add(MODEL_CONFIG)
    if _any_consolidated(weights):
        names.add(PARAMS)
    return {
        file
        for file in files
        if file in names or is_named(file, documents) or _is_as_written(folder, file, receipt)
    }


def _require_one_model(folder: Path, weights: list[str]) -> None:
    """`model`, `pytorch_model` and `consolidated` are copies of one. GPTQ's names are each one."""
    models = {re.sub(_SHARD, "", Path(f).stem) if f.startswith("gptq") else "" for f in weights}
    if len(models) > 1:
        raise InputError(
            f"{folder} holds several models, in {name_groups(weights)}, and --force replaces only "
            "one. Move the others away, or choose another -o."
        )


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _any_consolidated(weights: list[str]) -> bool:
    return any(file.startswith(CONSOLIDATED) for file in weights)


def _document(path: Path) -> Json:
    with suppress(InputError):
        if path.is_file():
            return read_json(LocalSource(path, alone=True), path.name, MOST_HEADER_BYTES)
    return {}


def _packed_weights(folder: Path, files: list[str]) -> list[str]:
    """Older quantizers named their files freely, so these are known by their packed layers."""
    found = [file for file in files if file.endswith(SAFETENSORS) and "/" not in file]
    if not found or not set(found) <= set(shard_set(found[0])):
        return []
    markers = registry().markers
    with suppress(InputError):
        tensors = read_header(LocalSource(folder / found[0], alone=True), found[0]).tensors
        for name, info in tensors.items():
            if name.rpartition(".")[2] in markers and "int" in info.dtype:
                return found
    return []


def _is_as_written(folder: Path, file: str, receipt: Json) -> bool:
    path = folder / file
    if not path.is_file():
        return False
    if "files" in receipt:
        listed = as_dict(receipt["files"])
        return file in listed and hash_file(path) == listed[file]
    # Earlier releases listed no files, but they signed the card that they wrote.
    signature = f"Converted by qconvert {receipt.get('qconvert')} from "
    return file == CARD and signature.encode(errors="replace") in path.read_bytes()


def staying(output: Path, new: Path, replaced: Collection[str]) -> list[str]:
    """The visible entries of `output` that are to be kept beside those of the folder `new`."""
    others = [e for e in entries_of(output) if not (is_hidden(e) or e in replaced)]
    kept = [entry for entry in others if not _is_duplicate(output / entry, new / entry)]
    if clashes := clashing(kept, new):
        raise InputError(
            "the new output would replace files that qconvert did not write: "
            f"{name_groups(clashes)}, in {output}. Move them and run this again, or change -o."
        )
    require_harmless(output, kept)
    return kept


def _is_duplicate(old: Path, new: Path) -> bool:
    if _is_folder(old):
        return new.is_dir()
    return old.is_file() and new.is_file() and filecmp.cmp(old, new, shallow=False)


def clashing(entries: Collection[str], new: Path) -> list[str]:
    return [
        entry
        for entry in entries
        if os.path.lexists(new / entry) or any((new / p).is_file() for p in Path(entry).parents)
    ]


def require_harmless(output: Path, kept: Collection[str]) -> None:
    if found := [entry for entry in kept if "/" not in entry and is_named(entry, _LOADED_ALONG)]:
        raise InputError(
            f"{output} also holds {name_groups(found)}, which engines would load with the new "
            "model. Move that away, or choose another -o."
        )


def has_other_safetensors(output: Path) -> bool:
    """Without an index, vLLM would load these too."""
    return any(not _USUAL_WEIGHTS.fullmatch(path.name) for path in output.glob(f"*{SAFETENSORS}"))
