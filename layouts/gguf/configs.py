"""config.json for a GGUF file: as the file states it, or the original model's where that agrees."""

import numpy as np

from qconvert.plugin import (
    Array,
    Files,
    Json,
    Mismatch,
    OtherModel,
    Settings,
    differences,
    language_config,
    restated,
    shown,
)

from . import rope
from .families import family_of
from .settings import DRAFT_COUNT, EMBEDDING, HEAD, config_from

_SPECIAL_TOKENS = {"bos": "bos", "eos": "eos", "pad": "padding"}
_MOST_CONSTANT_BYTES = 1 << 20
_CONTEXT = "max_position_embeddings"
_PER_LAYER_EMBEDDING = "per_layer_token_embd.weight"


def stated_config(files: Files) -> Json:
    """The original model's config only chooses among ways to say the same."""
    stored, unread = files.tensors, set(files.tensors.keys() & rope.CONSTANTS)

    def constant(name: str) -> Array | None:
        unread.discard(name)
        if (info := stored.get(name)) is None:
            return None
        if info.dtype != "float32" or info.nbytes > _MOST_CONSTANT_BYTES:
            raise Mismatch(f"{name} is {info}, where a few float32 were expected")
        return files.read(name)

    rows = stored[EMBEDDING].shape[0] if EMBEDDING in stored else 1
    original = Settings.of(language_config(files.config))
    config = config_from(files.header, rows, constant, original)
    for name in sorted(unread):
        if (np.asarray(constant(name)) != 1).any():
            raise Mismatch(f"{name} has no place in a {config['model_type']} model")
    config |= _shown_by_tensors(files, Settings.of(config))
    # The blocks' scales are float16, but Gemma's activations overflow it.
    dtypes = {info.dtype for info in stored.values()}
    needs_range = config["model_type"].startswith(("gemma", "gpt_oss")) or "bfloat16" in dtypes
    config["torch_dtype"] = "bfloat16" if needs_range else "float16"
    if dtypes == {"float32"}:
        config["torch_dtype"] = "float32"
    for role, name in _SPECIAL_TOKENS.items():
        number = files.header.get(f"tokenizer.ggml.{name}_token_id")
        is_token = isinstance(number, np.integer) and 0 <= int(number) < rows
        config[f"{role}_token_id"] = int(np.asarray(number)) if is_token else None
    return config


def _shown_by_tensors(files: Files, settings: Settings) -> Json:
    stored, switches = files.tensors, family_of(settings).in_tensors
    found: Json = {name: f"blk.0.{tensor}" in stored for name, tensor in switches.items()}
    found["tie_word_embeddings"] = HEAD not in stored
    if settings.declares("attention_k_eq_v"):
        last_with_keys = settings["num_hidden_layers"] - settings["num_kv_shared_layers"] - 1
        found["attention_k_eq_v"] = f"blk.{last_with_keys}.attn_v.weight" not in stored
        table = stored.get(_PER_LAYER_EMBEDDING)
        found["vocab_size_per_layer_input"] = table.shape[0] if table else settings["vocab_size"]
    return found


def adopted_config(config: Json, own: Json) -> Json:
    """The original config, as it applies to the file. Raises OtherModel."""
    if (text := language_config(config)) is not config:  # GGUF keeps towers in another file.
        config = {key: own[key] for key in own if key.endswith("_id")} | text
    given, stated = Settings.of(config), Settings.of(own)
    try:
        if family_of(given).architecture != (architecture := family_of(stated).architecture):
            raise Mismatch(f"it is {given.model_type}, and the file {architecture}")
    except Mismatch as mismatch:
        raise OtherModel(mismatch) from None
    # Converters trim padding from the embedding, and give a tied head weights of its own.
    in_tensors = ("vocab_size", "tie_word_embeddings", DRAFT_COUNT)
    # They also change the context. A window that lies beyond the file's is not lost.
    is_hidden = not stated.window and (given.window or 0) >= stated[_CONTEXT]
    may_differ = (*in_tensors, _CONTEXT, *(("sliding_window", "layer_types") if is_hidden else ()))
    may_differ += ("rope_parameters.truncate",)  # Older converters do not state it.
    for key, ours, theirs in differences(given, stated, known_only=True):
        if key not in may_differ:
            raise OtherModel(f"its {key} is {shown(ours)}, and the file's {shown(theirs)}")
    config = config | {key: own[key] for key in in_tensors if own.get(key, 0) != given.get(key, 0)}
    is_shorter = type(given[_CONTEXT]) is int and given[_CONTEXT] < stated[_CONTEXT]
    return restated(config, {_CONTEXT: stated[_CONTEXT]}) if is_shorter else config
