"""A model's settings as GGUF's keys, and back. Both raise Mismatch for what has no counterpart."""

from collections.abc import Callable
from contextlib import suppress

from qconvert.plugin import (
    ORIGINAL_CONTEXT,
    Array,
    Difference,
    Json,
    Mismatch,
    Settings,
    differences,
    listing,
    restated,
    shown,
)
from qconvert.plugin.container import Field, Fields

from .families import FAMILIES, GgufMapping, family_of
from .keys import Stated, as_field, as_plain, count, positive

ARCHITECTURE = "general.architecture"
EMBEDDING, HEAD = "token_embd.weight", "output.weight"
DRAFT_COUNT = "num_nextn_predict_layers"
# What only tensors show, besides the switches in `GgufMapping.in_tensors`.
_IN_TENSORS = ("tie_word_embeddings", "attention_k_eq_v", "vocab_size_per_layer_input", DRAFT_COUNT)

_CONTEXT = "max_position_embeddings"
_KEYS = {
    "block_count": "num_hidden_layers",
    "context_length": _CONTEXT,
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.key_length": "head_dim",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
    "rope.freq_base": "rope_theta",
}
_MOST_HEAD_DIM, _MOST_BLOCKS = 1 << 16, 10_000
_ROPE_TYPES = ("default", "linear", "yarn", "llama3", "longrope", "proportional")
# Keys that some converters write, at the values that change nothing.
_USUAL_VALUES = {
    **dict.fromkeys(("expert_count", "expert_used_count", "expert_shared_feed_forward_length"), 0),
    **{"rope.scaling.yarn_beta_fast": 32, "rope.scaling.yarn_beta_slow": 1},
    "attention.causal": True,
}
_UNUSED_KEYS = ("vocab_size", "rope.scaling.finetuned", "feed_forward_length")
# Besides an architecture's own keys and the tokenizer's, llama.cpp computes with these.
_OTHER_SETTINGS = ("adapter.", "decision.", "prism.", "xielu.")
_OLLAMA_TOWERS = ("vision", "audio", "mm")


def _names(family: GgufMapping, settings: Settings) -> dict[str, str]:
    """A family whose MLPs are all experts may have no `intermediate_size`."""
    usual = (key for key in _KEYS if key != "feed_forward_length" or settings.declares(_KEYS[key]))
    return {key: _KEYS[key] for key in usual} | dict(family.keys)


def header_fields(settings: Settings) -> dict[str, Field]:
    family, scaling = family_of(settings), settings.rope
    names = _names(family, settings) | {"attention.value_length": "head_dim"}
    values: Json = {name: settings.get(name) for name in (*names.values(), "vocab_size")}
    values |= {"head_dim": settings.head_dim, "rope_theta": scaling.get("rope_theta")}
    values["num_key_value_heads"] = values["num_key_value_heads"] or values["num_attention_heads"]
    keys = {key: positive(values, name) for key, name in names.items()}
    positive(values, "vocab_size")
    if values["head_dim"] % 2 or values["head_dim"] > _MOST_HEAD_DIM:
        raise Mismatch(f"head_dim is {values['head_dim']}, which rope cannot take")

    kind = scaling.get("rope_type")
    if kind not in _ROPE_TYPES:
        raise Mismatch(f"its rope type is {kind!s:.60}, and GGUF has {listing(_ROPE_TYPES)}")
    if kind in ("linear", "yarn"):
        keys |= {"rope.scaling.type": kind, "rope.scaling.factor": positive(scaling, "factor")}
    if kind == "yarn":
        keys["rope.scaling.original_context_length"] = positive(scaling, ORIGINAL_CONTEXT)
    for special in family.special:
        keys |= special.keys(settings)
    own = {f"{family.architecture}.{key}": as_field(key, value) for key, value in keys.items()}
    return {ARCHITECTURE: family.architecture, **own}


def constants_of(settings: Settings) -> dict[str, Array]:
    """The tensors that stand for settings."""
    found = (special.constants(settings) for special in family_of(settings).special)
    return {name: array for constants in found for name, array in constants.items()}


def unstated(settings: Settings) -> list[Difference]:
    """What llama.cpp would compute otherwise: all that does not come back from the header."""
    fields, constants = header_fields(settings), constants_of(settings)
    config = config_from(fields, settings["vocab_size"], constants.get, settings)
    elsewhere = (*_IN_TENSORS, *family_of(settings).in_tensors)
    config |= {name: settings[name] for name in elsewhere if settings.declares(name)}
    return differences(settings, Settings.of(config), known_only=True)


def require_stated(settings: Settings) -> None:
    for key, meant, built_in in unstated(settings):
        theirs = "none" if built_in is None else shown(built_in)
        raise Mismatch(f"{key} is {shown(meant)}, where llama.cpp has {theirs} built in")


def nearest_config(config: Json) -> Json:
    """Changed to a model that llama.cpp computes, where one is near."""
    settings = Settings.of(config)
    with suppress(Mismatch):
        config = config | {"architectures": [family_of(settings).model_class]}
        config |= {DRAFT_COUNT: 0} if settings.declares(DRAFT_COUNT) else {}
        lost = {found.key for found in unstated(settings)}
        # It lacks most families' sliding windows. Within one, attention is the same.
        cut = {_CONTEXT: settings.window} if settings.window and "sliding_window" in lost else {}
        # It starts and ends YaRN's ramp at whole dimensions, where gpt-oss does not.
        rope = {"truncate": True} if "rope_parameters.truncate" in lost else {}
        return restated(config, cut, rope) if cut or rope else config
    return config


def _keys_in(fields: Fields) -> tuple[str, Json]:
    """A file's model type, and its architecture's keys as plain values."""
    architecture = fields.get(ARCHITECTURE)
    known = {family.architecture for family in FAMILIES.values()}
    if not isinstance(architecture, str) or architecture not in known:
        mapped = listing(sorted(known), "and")
        raise Mismatch(f"its architecture is {architecture!s:.60}, and only {mapped} are mapped")
    keys = {}
    for key, value in fields.items():
        if key.startswith(_OTHER_SETTINGS):
            raise Mismatch(f"{key:.60} changes what llama.cpp computes, and is not mapped")
        if key.startswith(f"{architecture}.") and key.split(".")[1] not in _OLLAMA_TOWERS:
            keys[key.removeprefix(f"{architecture}.")] = as_plain(key, value)
    types = [name for name, family in FAMILIES.items() if family.architecture == architecture]
    routed = [name for name in types if "expert_count" in FAMILIES[name].keys]
    return (routed if routed and keys.get("expert_count") else types)[0], keys


def config_from(
    fields: Fields, vocab_size: int, constant: Callable[[str], Array | None], original: Settings
) -> Json:
    """All but what the weights say. The defaults here are llama.cpp's."""
    model_type, keys = _keys_in(fields)
    family = FAMILIES[model_type]
    stated = Stated(family.architecture, keys, constant, original)
    config: Json = {"architectures": [family.model_class], "model_type": model_type}
    # Draft layers count as blocks.
    keys["block_count"] = positive(keys, "block_count") - count(keys, "nextn_predict_layers")
    keys.pop("nextn_predict_layers", None)
    config["num_hidden_layers"] = positive(keys, "block_count")
    if config["num_hidden_layers"] > _MOST_BLOCKS:
        raise Mismatch(f"it has {keys['block_count']:,} blocks, and the limit is {_MOST_BLOCKS:,}")
    for special in family.special:
        special.prepare(stated, config)

    names = _names(family, Settings.of(config))
    config |= {name: keys.pop(key, None) for key, name in names.items()}
    config |= family.built_in | {"vocab_size": vocab_size}
    heads = positive(config, "num_attention_heads")
    usual = {"rope_theta": 1e4, "num_key_value_heads": heads}
    usual["head_dim"] = positive(config, "hidden_size") // heads
    config |= {name: value for name, value in usual.items() if config[name] is None}
    for name in names.values():
        positive(config, name)
    config |= _rope_scaling(keys, config[_CONTEXT])
    for special in family.special:
        special.read(stated, config)
    config = _with_whole_rope(config)

    # What could not be written is not read.
    header_fields(Settings.of(config))
    constants_of(Settings.of(config))
    head_sizes = ("attention.value_length", "attention.head_dim", "rope.dimension_count")
    implied = _USUAL_VALUES | dict.fromkeys(head_sizes, config["head_dim"])
    for key in keys.keys() - _UNUSED_KEYS:
        stated.implies(key, implied.get(key))
    return config


def _rope_scaling(keys: Json, context: int) -> Json:
    kind = keys.pop("rope.scaling.type", "linear")
    factor = keys.pop("rope.scaling.factor", keys.pop("rope.scale_linear", 1))
    original = keys.pop("rope.scaling.original_context_length", context)
    truncates = keys.pop("rope.scaling.yarn_truncate", True)
    if kind in ("none", "longrope") or factor in (0, 1):
        return {}
    scaling = {"rope_type": kind, "factor": factor}
    if kind == "yarn":
        scaling |= {ORIGINAL_CONTEXT: original} | ({} if truncates else {"truncate": False})
    return {"rope_scaling": scaling}


def _with_whole_rope(config: Json) -> Json:
    """gpt-oss has YaRN by default, so there a config must say that it has none."""
    settings = Settings.of(config)
    is_silent = not config.keys() & {"rope_scaling", "rope_parameters"}
    if is_silent and settings.rope.get("rope_type") != "default":
        return config | {"rope_scaling": {"rope_type": "default"}}
    return config
