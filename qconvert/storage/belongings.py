"""What becomes of each file beside a model's weights: it joins them, travels, or is left."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from qconvert.errors import InputError
from qconvert.model.names import block_list_of, last_part
from qconvert.plugin.registry import registry
from qconvert.storage.files import (
    ADAPTERS,
    INDEX_SUFFIX,
    PICKLES,
    RECEIPT,
    SAFETENSORS,
    TRAINING_STATE,
    cache_files,
    container_named,
    find_weight_files,
    is_consolidated,
    is_named,
    is_weight_file,
    names_a_model,
)
from qconvert.storage.json_files import read_json
from qconvert.storage.pickles import modules_named_in
from qconvert.storage.safetensors import read_header
from qconvert.storage.source import CONSOLIDATED, MODEL_CONFIG, PARAMS, SIDE_CONFIGS, Source
from qconvert.storage.store import SourceStore, modules_of
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.findings import Findings
from qconvert.support.tensors import TensorInfo
from qconvert.support.text import listing

# These describe how the source was quantized, and tools act on some of them.
_REWRITTEN = (MODEL_CONFIG, *SIDE_CONFIGS, RECEIPT, "quant_config_by_layer.json", "recipe.yaml")
# The same model for another runtime.
_EXPORTS = ("*.gguf", "*model*.onnx*", "*model*.h5", "*model*.msgpack", "*model*.ckpt")


POOLING = "modules.json"  # The steps after the model, as sentence-transformers lists them.


class Belongings(NamedTuple):
    carried: list[str]  # Tokenizers, licences, projectors and the like.
    left: list[str]  # What a user might expect in the output, and will not find.
    missed: list[str]  # Those of `left` without which the output may be another model.

    @property
    def carried_weights(self) -> list[str]:
        """Except self-contained files, such as GGUF, which no engine loads unasked."""
        return [file for file in self.carried if is_weight_file(file) and not container_named(file)]


def open_store(source: Source, findings: Findings) -> SourceStore:
    """The model's weights, with those that its index omits but that engines add."""
    store = SourceStore(source, find_weight_files(source, findings))
    if is_named(store.files[0], ADAPTERS):
        raise InputError(f"{source.name} is an adapter, where a model belongs. Name its base.")
    if store.container:  # Its engines load only the file that they are given.
        return store
    beside = [f for f in _others(store) if "/" not in f and is_weight_file(f)]
    stray = []
    for file in (f for f in beside if not is_named(f, ADAPTERS + TRAINING_STATE)):
        is_separate = not _is_other_model(store, file)
        tensors = _tensors_in(source, file) if is_separate else {}
        if _continues_model(store, file, tensors):
            store.add(file)
        elif file.endswith(SAFETENSORS) or not is_separate:
            stray.append(file)
            store.beside |= {} if names_a_model(file) else tensors
    if stray:
        message = f"{listing(stray[:5], 'and')}: not among the weights, but engines may load it"
        findings.add("stray-weight-file", message)
    return store


def sort_belongings(store: SourceStore) -> Belongings:
    source, files = store.source, _others(store)
    other_models = {
        _entry_of(file)
        for file in files
        if is_weight_file(file) and (names_a_model(file) or _is_other_model(store, file))
    }
    found = Belongings([], [], [])
    for file in files:
        is_index = file.endswith(INDEX_SUFFIX) and is_weight_file(file.removesuffix(INDEX_SUFFIX))
        if _entry_of(file) in other_models or is_named(file, ADAPTERS):
            found.left.append(_entry_of(file))
        elif not (_is_rewritten(source, file) or (is_index and "/" not in file)):
            found.carried.append(file)
    if is_consolidated(source, store.files) and MODEL_CONFIG in source.files:
        found.left.append(MODEL_CONFIG)
    left = list(dict.fromkeys(found.left))
    # Loaders apply an adapter that lies beside the weights, and none in a folder below them.
    adapters = [entry for entry in left if is_named(entry, ADAPTERS) and not entry[0].isdigit()]
    damaged = [_entry_of(file) for file in files if _is_damaged_part(source, file)]
    missed = list(dict.fromkeys((*adapters, *damaged, *source.unreadable)))
    return Belongings(found.carried, [*left, *source.unreadable], missed)


def _is_damaged_part(source: Source, file: str) -> bool:
    """A weight file that does not open, and that its name does not show to be a spare copy."""
    if not file.endswith(SAFETENSORS) or names_a_model(file) or _is_named_as_spare(file):
        return False
    try:
        read_header(source, file)
    except InputError:
        return True
    return False


def _is_named_as_spare(file: str) -> bool:
    globs = (*ADAPTERS, *TRAINING_STATE, *_EXPORTS, *cache_files(), f"{CONSOLIDATED}*")
    return is_named(file.rpartition("/")[2], globs)


def _others(store: SourceStore) -> list[str]:
    """Hidden files belong to tools such as git, and not to the model."""
    own = set(store.files)
    return [file for file in store.source.files if file not in own and "/." not in f"/{file}"]


def _entry_of(file: str) -> str:
    """The file, or the top-level folder that holds it: a folder is left whole or not at all."""
    return "".join(file.partition("/")[:2])


def _is_rewritten(source: Source, file: str) -> bool:
    if file != PARAMS:
        return file in _REWRITTEN
    with suppress(InputError):
        if any(key.startswith("quantization") for key in read_json(source, file)):
            return True
    return any(name.startswith(CONSOLIDATED) for name in source.files)


def _is_other_model(store: SourceStore, file: str) -> bool:
    """Another copy of the model, or weights made for it as it was, which would mislead engines."""
    if _is_named_as_spare(file):
        return True
    try:
        if file.endswith(SAFETENSORS):
            modules = modules_of(read_header(store.source, file).tensors)
        else:
            modules = modules_named_in(store.source, file) if file.endswith(PICKLES) else set()
    except InputError:
        return True
    return not modules.isdisjoint(store.modules)


def _continues_model(store: SourceStore, file: str, tensors: Mapping[str, TensorInfo]) -> bool:
    """Draft layers, and whatever else has to change format with the model."""
    if is_consolidated(store.source, store.files) and names_a_model(file):
        return False
    markers = registry().markers
    for name, info in tensors.items():
        is_quantized = last_part(name) in markers and info.dtype not in FLOAT_DTYPES
        if is_quantized or "mtp" in name.split("."):
            return True
    return bool(tensors and _stacks(tensors) & _stacks(store.modules))


def _tensors_in(source: Source, file: str) -> dict[str, TensorInfo]:
    return read_header(source, file).tensors if file.endswith(SAFETENSORS) else {}


def _stacks(names: Iterable[str]) -> set[str]:
    return set(map(block_list_of, names)) - {""}
