"""config.json for a GGUF file: as the file states it, or the original model's where that agrees."""

import numpy as np

from qconvert.plugin import (
    Files,
    Infos,
    Json,
    Mismatch,
    OtherModel,
    Settings,
    as_dict,
    differences,
    restated,
    shown,
)
from qconvert.plugin.container import Fields

from . import rope
from .families import family_of
from .settings import EMBEDDING, HEAD, ROPE_DIVISORS, config_from, llama3_scaling

_SPECIAL_TOKENS = {"bos": "bos", "eos": "eos", "pad": "padding"}
_MOST_DIVISORS = 1 << 18
_CONTEXT = "max_position_embeddings"


def stated_config(files: Files) -> Json:
    """The original model's config only chooses among ways to say the same."""
    config, info = _without_divisors(files.header, files.tensors), files.tensors.get(ROPE_DIVISORS)
    if info and (info.dtype != "float32" or info.nbytes > 4 * _MOST_DIVISORS):
        raise Mismatch(f"{ROPE_DIVISORS} is {info}, where a few float32 were expected")
    if info is None or ((divisors := files.read(ROPE_DIVISORS)) == 1).all():
        return config
    theta, count = config["rope_theta"], config["head_dim"] // 2
    if config["model_type"] == "llama" and "rope_scaling" not in config:
        known = llama3_scaling(Settings.of(files.config))
        if known and rope.are_alike(rope.divisors(known, theta, count), divisors):
            return config | {"rope_scaling": known}
        if divisors.shape == (count,) and (found := rope.recover_scaling(divisors, theta)):
            return config | {"rope_scaling": found}
    raise (OtherModel if files.config else Mismatch)(
        f"no llama3 rope scaling was found that gives its {ROPE_DIVISORS}. If the original "
        "model's does, name that with --base"
    )


def adopted_config(config: Json, own: Json) -> Json:
    """The original config, as it applies to the file. Raises OtherModel."""
    if config.get("model_type") == "gemma3":  # GGUF keeps its vision tower in another file.
        outer = {key: config[key] for key in ("dtype", "torch_dtype") if key in config}
        kept = {key: own[key] for key in own if key.endswith(("_id", "architectures"))}
        config = (
            kept | outer | as_dict(config.get("text_config")) | {"model_type": own["model_type"]}
        )
    given, stated = Settings.of(config), Settings.of(own)
    try:
        if family_of(given).architecture != (architecture := family_of(stated).architecture):
            raise Mismatch(f"it is {given.model_type}, and the file {architecture}")
    except Mismatch as mismatch:
        raise OtherModel(mismatch) from None
    # Converters trim padding from the embedding, and give a tied head weights of its own.
    in_tensors = ("vocab_size", "tie_word_embeddings")
    # They also change the context. A window that lies beyond the file's is not lost.
    is_hidden = not stated.window and (given.window or 0) >= stated[_CONTEXT]
    may_differ = (*in_tensors, _CONTEXT, *(("sliding_window", "layer_types") if is_hidden else ()))
    for key, ours, theirs in differences(given, stated, known_only=True):
        if key not in may_differ:
            raise OtherModel(f"its {key} is {shown(ours)}, and the file's {shown(theirs)}")
    config = config | {key: own[key] for key in in_tensors if own[key] != given[key]}
    is_shorter = type(given[_CONTEXT]) is int and given[_CONTEXT] < stated[_CONTEXT]
    return restated(config, {_CONTEXT: stated[_CONTEXT]}) if is_shorter else config


def _without_divisors(header: Fields, stored: Infos) -> Json:
    config = config_from(header, stored[EMBEDDING].shape[0] if EMBEDDING in stored else 1)
    config["tie_word_embeddings"] = HEAD not in stored
    if config["model_type"] == "llama":
        config["attention_bias"] = "blk.0.attn_q.bias" in stored
        config["mlp_bias"] = "blk.0.ffn_up.bias" in stored
    # The blocks' scales are float16, but Gemma's activations overflow it.
    dtypes = {info.dtype for info in stored.values()}
    needs_range = config["model_type"] == "gemma3_text" or "bfloat16" in dtypes
    config["torch_dtype"] = "bfloat16" if needs_range else "float16"
    if dtypes == {"float32"}:
        config["torch_dtype"] = "float32"
    for role, name in _SPECIAL_TOKENS.items():
        number = header.get(f"tokenizer.ggml.{name}_token_id")
        is_token = isinstance(number, np.integer) and 0 <= int(number) < config["vocab_size"]
        config[f"{role}_token_id"] = int(np.asarray(number)) if is_token else None
    return config
