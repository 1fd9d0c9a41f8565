"""config.json as GGUF's keys, and back. Both ways raise Mismatch for what has no counterpart."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from qconvert.layouts.gguf import rope
from qconvert.layouts.gguf.families import FAMILIES, Family, family_of
from qconvert.plugin import Array, Json, Mismatch, as_dict
from qconvert.plugin.self_contained import Description, Field
from qconvert.support.text import listing

ARCHITECTURE = "general.architecture"
ROPE_DIVISORS = "rope_freqs.weight"

_KEYS = {
    "block_count": "num_hidden_layers",
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.key_length": "head_dim",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
    "rope.freq_base": "rope_theta",
}
_FLOATS = ("rms_norm_eps", "rope_theta", "rope_local_base_freq", "final_logit_softcapping")
_MOST_HEAD_DIM = 1 << 16
_ROPE_SETTINGS = {
    "default": (),
    "linear": ("factor",),
    "yarn": ("factor", "original_max_position_embeddings"),
    "llama3": ("factor", "low_freq_factor", "high_freq_factor", "original_max_position_embeddings"),
}
_ROPE_FIXED = {"partial_rotary_factor": 1, "beta_fast": 32, "beta_slow": 1, "truncate": True}
# Keys that some converters write, at the values that change nothing.
_USUAL_VALUES = {
    **dict.fromkeys(("expert_count", "expert_used_count", "expert_shared_feed_forward_length"), 0),
    **{"rope.scaling.yarn_beta_fast": 32, "rope.scaling.yarn_beta_slow": 1},
    **{"attention.causal": True, "attention.sliding_window_pattern": 6},
}
_GEMMA_27B_BLOCKS = 62  # llama.cpp knows that model, which scales attention otherwise, by these.


@dataclass(frozen=True)
class Settings:
    """A config in one spelling, with its defaults filled in, that llama.cpp can follow."""

    family: Family
    values: Json
    scaling: Json  # Of rope: its `rope_type` and the settings of that.

    @classmethod
    def of(cls, config: Json) -> "Settings":
        family = family_of(config)
        values = family.fixed | family.defaults | config
        if "num_local_experts" in config:  # transformers 5 saves it under this name.
            values["num_experts"] = config["num_local_experts"]
        scaling = _take_rope(values)
        heads = _positive(values, "num_attention_heads")
        values["num_key_value_heads"] = values.get("num_key_value_heads") or heads
        values["head_dim"] = values.get("head_dim") or _positive(values, "hidden_size") // heads
        for name in (*_KEYS.values(), *family.keys.values(), "vocab_size"):
            _positive(values, name)
        if values["head_dim"] % 2 or values["head_dim"] > _MOST_HEAD_DIM:
            raise Mismatch(f"head_dim is {values['head_dim']}, which rope cannot take")
        settings = cls(family, values, scaling)
        for name, needed in (family.fixed | settings.implied()).items():
            if values.get(name) not in (None, needed):
                found = f"{values[name]!s:.60}"
                raise Mismatch(f"{name} is {found}, where llama.cpp has {needed!s:.60} built in")
        return settings

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def implied(self) -> Json:
        """What llama.cpp derives from other settings."""
        blocks, width = (
            self["num_hidden_layers"],
            self["hidden_size"] // self["num_attention_heads"],
        )
        if self.family.architecture == "qwen2":
            return {"head_dim": width}
        if self.family.architecture != "gemma3":
            return {}
        implied = {
            "query_pre_attn_scalar": width if blocks == _GEMMA_27B_BLOCKS else self["head_dim"]
        }
        if isinstance(kinds := self.values.get("layer_types"), list):
            cycle = ["sliding_attention"] * 5 + ["full_attention"]
            implied["layer_types"] = [cycle[block % 6] for block in range(len(kinds))]
        return implied

    @property
    def ignored_window(self) -> int | None:
        """A sliding window that llama.cpp lacks. Within it, attention is the same."""
        values, window = self.values, self.values.get("sliding_window")
        if self["model_type"].startswith("qwen"):
            first = values["max_window_layers"]
            has_late_start = type(first) is int and first >= self["num_hidden_layers"]
            slides = values.get("use_sliding_window") and not (
                has_late_start and self.family.architecture != "qwen3moe"
            )
        else:
            slides = self["model_type"] == "mistral"
        if slides and window and _positive(values, "sliding_window") < self.context:
            return int(window)
        return None

    @property
    def context(self) -> int:
        return int(self["max_position_embeddings"])

    def keys(self) -> dict[str, Field]:
        """Without the architecture's prefix."""
        names = _KEYS | dict(self.family.keys) | {"attention.value_length": "head_dim"}
        if self.family.architecture == "llama":
            names |= {"vocab_size": "vocab_size", "rope.dimension_count": "head_dim"}
        if self.family.architecture == "gemma3" and self.values.get("final_logit_softcapping"):
            names["final_logit_softcapping"] = "final_logit_softcapping"
        keys: dict[str, Field] = {
            key: (np.float32 if name in _FLOATS else np.uint32)(_positive(self.values, name))
            for key, name in names.items()
        }
        keys["context_length"] = np.uint32(self.ignored_window or self.context)
        if self.scaling["rope_type"] in ("linear", "yarn"):
            keys["rope.scaling.type"] = self.scaling["rope_type"]
            keys["rope.scaling.factor"] = np.float32(self.scaling["factor"])
        if self.scaling["rope_type"] == "yarn":
            original = self.scaling["original_max_position_embeddings"]
            keys["rope.scaling.original_context_length"] = np.uint32(original)
        return keys

    def rope_divisors(self) -> Array | None:
        if self.scaling["rope_type"] != "llama3":
            return None
        if self.family.architecture != "llama":
            raise Mismatch(f"llama.cpp's {self.family.architecture} has no llama3 rope scaling")
        return rope.divisors(self.scaling, self["rope_theta"], self["head_dim"] // 2)


def _positive(values: Json, name: str) -> Any:
    value = values.get(name)
    is_float = name in _FLOATS or name.endswith("factor")
    kinds, limit = ((int, float), 1e38) if is_float else ((int,), 1 << 32)
    if not (isinstance(value, kinds) and not isinstance(value, bool) and 0 < value < limit):
        kind = "number" if is_float else "whole number"
        raise Mismatch(f"{name} is {value!s:.60}, where a positive {kind} was expected")
    return value


def _take_rope(values: Json) -> Json:
    """Moves the bases into `values`, from wherever transformers 4 or 5 has put them."""
    stated = as_dict(values.get("rope_scaling")) or as_dict(values.get("rope_parameters"))
    if "full_attention" in stated:
        local = dict(as_dict(stated.get("sliding_attention")))
        values["rope_local_base_freq"] = local.pop("rope_theta", values.get("rope_local_base_freq"))
        if local not in ({}, {"rope_type": "default"}):
            raise Mismatch("its sliding layers scale their rope, and llama.cpp's do not")
        stated = as_dict(stated["full_attention"])
    stated = {"partial_rotary_factor": values.get("partial_rotary_factor")} | stated
    values["rope_theta"] = stated.pop("rope_theta", values["rope_theta"])
    older_kind = stated.pop("type", None)
    kind = stated.pop("rope_type", older_kind) or "default"
    if not isinstance(kind, str) or kind not in _ROPE_SETTINGS:
        raise Mismatch(f"its rope type is {kind!s:.60}, and GGUF has {listing(_ROPE_SETTINGS)}")
    stated.setdefault("original_max_position_embeddings", values["max_position_embeddings"])
    scaling = {name: _positive(stated, name) for name in _ROPE_SETTINGS[kind]}
    for name, value in stated.items():
        is_known = name in _ROPE_SETTINGS["llama3"] or value in (None, _ROPE_FIXED.get(name))
        if not is_known:
            raise Mismatch(f"its rope's {name} is {value!s:.60}, which GGUF is not written with")
    return {"rope_type": kind} | scaling


def keys_in(description: Description) -> tuple[str, Json]:
    """A file's model type, and its architecture's keys as plain values."""
    architecture = description.fields.get(ARCHITECTURE)
    types = {family.architecture: name for name, family in reversed(FAMILIES.items())}
    if not isinstance(architecture, str) or architecture not in types:
        known = listing(sorted(types), "and")
        raise Mismatch(f"its architecture is {architecture!s:.60}, and only {known} are mapped")
    keys = {}
    for key, value in description.fields.items():
        if key.startswith(f"{architecture}."):
            if not isinstance(value, str | np.generic):
                raise Mismatch(f"{key} is a list, where one value was expected")
            # A float32's shortest spelling is the one that its config had.
            plain = float(str(value)) if isinstance(value, np.floating) else np.array(value).item()
            keys[key.removeprefix(f"{architecture}.")] = plain
    return types[architecture], keys


def config_from(description: Description, vocab_size: int) -> Json:
    """All but what the tensors say. The defaults here are llama.cpp's."""
    model_type, keys = keys_in(description)
    family = FAMILIES[model_type]
    keys = {"rope.freq_base": 10000.0, "rope.freq_base_swa": 10000.0} | keys
    config: Json = {"architectures": [family.model_class], "model_type": model_type}
    config |= {name: keys.pop(key, None) for key, name in (_KEYS | dict(family.keys)).items()}
    config |= family.fixed | {"vocab_size": vocab_size}
    if model_type == "gemma3_text":
        config["final_logit_softcapping"] = keys.pop("final_logit_softcapping", None) or None
        config["query_pre_attn_scalar"] = None
    kind = keys.pop("rope.scaling.type", "linear")
    factor = keys.pop("rope.scaling.factor", keys.pop("rope.scale_linear", 1))
    original = keys.pop("rope.scaling.original_context_length", config["max_position_embeddings"])
    if kind != "none" and factor not in (0, 1):
        config["rope_scaling"] = {"rope_type": kind, "factor": factor}
        if kind == "yarn":
            config["rope_scaling"]["original_max_position_embeddings"] = original

    settings = Settings.of(config)
    config |= {name: settings[name] for name in ("num_key_value_heads", "head_dim")}
    config |= settings.implied()
    width = config["head_dim"]
    without_effect = {"attention.value_length": width, "rope.dimension_count": width}
    without_effect |= _USUAL_VALUES
    for key, value in keys.items():
        is_unused = key in ("vocab_size", "rope.freq_base_swa", "rope.scaling.finetuned")
        if not is_unused and without_effect.get(key) != value:
            raise Mismatch(f"{family.architecture}.{key} is {value!s:.60}, which is not mapped")
    return config


def require_agreement(given: Settings, found: Settings, divisors: Array | None) -> None:
    """The context's length is often changed, and changes no result."""
    if given.family.architecture != found.family.architecture:
        raise Mismatch(f"it is {given['model_type']}, and the file {found.family.architecture}")
    ours, theirs = given.keys(), found.keys()
    for key in {**ours, **theirs}:
        if key not in ("context_length", "vocab_size") and ours.get(key) != theirs.get(key):
            values = (keys.get(key, "none") for keys in (ours, theirs))
            raise Mismatch("it has {1!s} for {0}, and the file {2!s}".format(key, *values))
    ones = np.ones(given["head_dim"] // 2, np.float32)
    expected, stored = (ones if d is None else d for d in (given.rope_divisors(), divisors))
    if not rope.are_alike(expected, stored):
        raise Mismatch(f"its rope scaling does not give the file's {ROPE_DIVISORS}")
