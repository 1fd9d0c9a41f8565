"""A config.json as transformers understands it: in one spelling, with its defaults filled in.

families/configs.jsonl holds each model type's defaults, and names the derivations that apply to it.
scripts/survey_configs.py writes it from transformers' own config classes.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from qconvert.model.derivations import DERIVATIONS, FULL, SLIDING, layer_count
from qconvert.model.rope import resolve_rope
from qconvert.support.json_values import Json, as_dict, as_strings

_TABLE = Path(__file__).parent / "families" / "configs.jsonl"
LANGUAGE_MODELS = ("text_config", "llm_config", "language_config")
_GENERATORS = ("ForCausalLM", "ForConditionalGeneration", "LMHeadModel")
_TIE = "tie_word_embeddings"
_MOST_NESTING = 4


@dataclass(frozen=True)
class ConfigClass:
    """What transformers does with the configs of one model type."""

    defaults: Json = field(default_factory=dict)  # Every key that it declares.
    aliases: Mapping[str, str] = field(default_factory=dict)
    when_null: Json = field(default_factory=dict)
    cycles: Json = field(default_factory=dict)  # As `when_null`, repeated over the layers.
    derivations: tuple[str, ...] = ()
    rope: Json = field(default_factory=dict)  # As `resolve_rope` takes it.
    parts: Mapping[str, str] = field(default_factory=dict)  # The model type of each nested config.
    open_parts: tuple[str, ...] = ()  # These may name another model type.
    lifts_text_config: bool = False  # Without a text_config, its keys lie at the top.
    ties_as_text_config: bool = False  # The head is tied if either level says so.


@dataclass(frozen=True)
class Settings(Mapping[str, Any]):
    """One level of a config. A key may be looked up under any name that transformers has for it."""

    config_class: ConfigClass | None  # None for a model type that transformers lacks.
    resolved: Json
    stated: frozenset[str]  # The keys that are not defaults.
    parts: Mapping[str, "Settings"]  # Nested configs, such as a vision tower's.

    @classmethod
    def of(cls, config: Json) -> "Settings":
        model_type = str(config.get("model_type"))
        if model_type == "mistral" and "layer_types" in config:  # As AutoConfig does.
            model_type = "ministral"
        return resolve(config, config_class_of(model_type))

    def __getitem__(self, key: str) -> Any:
        return self.resolved[self._own_name(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self.resolved)

    def __len__(self) -> int:
        return len(self.resolved)

    def _own_name(self, key: str) -> str:
        return self.config_class.aliases.get(key, key) if self.config_class else key

    def states(self, key: str) -> bool:
        return self._own_name(key) in self.stated

    def declares(self, key: str) -> bool:
        """Whether transformers has such a setting for this model type."""
        return self.config_class is not None and self._own_name(key) in self.config_class.defaults

    @property
    def model_type(self) -> str:
        return str(self.resolved.get("model_type"))

    @property
    def language(self) -> "Settings":
        """The language model's, which a multimodal model nests."""
        return next((self.parts[key] for key in LANGUAGE_MODELS if self.parts.get(key)), self)

    @cached_property
    def is_whole(self) -> bool:
        """Whether it is a model's that generates text, and not a stub beside a few layers."""
        architectures = as_strings(self.resolved.get("architectures"))
        generates = any(name.endswith(_GENERATORS) for name in architectures)
        return generates and (self.language is not self or self.states("vocab_size"))

    @property
    def ties_head(self) -> bool | None:
        """None if the config does not say, and its default is not known."""
        outer, inner = self.get(_TIE), self.language.get(_TIE)
        if outer is None or (inner and self.language.states(_TIE)):  # Serving engines look there.
            return None if inner is None else bool(inner)
        return bool(outer)

    @property
    def head_dim(self) -> int | None:
        """Every family divides the hidden size among its heads, unless it has this key."""
        size, hidden, heads = map(self.get, ("head_dim", "hidden_size", "num_attention_heads"))
        if size is None and type(hidden) is type(heads) is int and heads > 0:
            return hidden // heads
        return size

    @cached_property
    def window(self) -> int | None:
        """The sliding window, if some layer has one that is shorter than the context.

        transformers' cache obeys the key even in a family whose attention does not.
        """
        window, context = self.get("sliding_window"), self.get("max_position_embeddings")
        if type(window) is not int or window < 1:
            return None
        if self.declares("layer_types") and SLIDING not in as_strings(self.get("layer_types")):
            return None
        return None if type(context) is int and window >= context else window

    @property
    def rope(self) -> Json:
        """That of the layers with full attention, where each kind of layer has its own."""
        parameters = as_dict(self.get("rope_parameters"))
        return as_dict(parameters.get(FULL)) or parameters


def restated(config: Json, changes: Json, rope_changes: Json | None = None) -> Json:
    """A flat config with some settings changed. What RoPE derived from the old ones stays."""
    rope = as_dict(Settings.of(config).get("rope_parameters"))
    rope.get(FULL, rope).update(rope_changes or {})
    kept = {key: value for key, value in config.items() if key != "rope_scaling"}
    return kept | changes | {"rope_parameters": rope}


def language_config(config: Json) -> Json:
    """A multimodal config as that of its language model alone. Any other stays as it is."""
    settings = Settings.of(config)
    if settings.language is settings or not isinstance(config.get("text_config"), dict):
        return config
    shared = [key for key in config if key.endswith(("dtype", "os_token_id", "pad_token_id"))]
    model_type, own = settings.language.model_type, as_dict(config["text_config"])
    outer = {key: config[key] for key in shared if own.get(key) is None}
    name = "_".join(map(str.capitalize, model_type.removesuffix("_text").split("_")))
    outer["architectures"] = [re.sub(r"_(?=[A-Z])", "", name) + "ForCausalLM"]
    return own | outer | {"model_type": model_type, _TIE: settings.ties_head}


def resolve(config: Json, config_class: ConfigClass | None, depth: int = 0) -> Settings:
    known = config_class or ConfigClass()
    stated = {key: value for key, value in config.items() if key not in known.aliases}
    stated |= {own: config[alias] for alias, own in known.aliases.items() if alias in config}
    parts = _take_parts(stated, known, depth) if depth < _MOST_NESTING else {}

    values = known.defaults | stated
    values |= {key: value for key, value in known.when_null.items() if values.get(key) is None}
    if known.ties_as_text_config and "text_config" in parts and parts["text_config"].get(_TIE):
        values[_TIE] = True
    view = Settings(config_class, values, frozenset(stated), parts)  # It sees what is added below.
    for name in known.derivations:
        key, derive = DERIVATIONS[name]
        # A setting of the wrong type stays as it is, for whoever needs it to refuse by name.
        with suppress(TypeError, ValueError, LookupError, ArithmeticError):
            values[view._own_name(key)] = derive(view)
    for key, pattern in known.cycles.items():
        if values.get(key) is None:
            values[key] = list(islice(cycle(pattern), layer_count(view)))
    resolve_rope(values, known.rope)
    return view


def _take_parts(stated: Json, known: ConfigClass, depth: int) -> dict[str, Settings]:
    """Removes the nested configs from `stated`, and the copies of their keys beside them."""
    text_class = config_class_of(known.parts.get("text_config", ""))
    older = ("rope_scaling", "rope_theta")
    text_keys = {*text_class.defaults, *text_class.aliases, *older} if text_class else ()
    beside = {key: stated[key] for key in text_keys if key in stated and key not in known.defaults}
    if known.lifts_text_config and stated.get("text_config") is None:
        stated["text_config"] = beside
    parts = {}
    for key in dict.fromkeys((*known.parts, *LANGUAGE_MODELS)):
        if isinstance(stated.get(key), dict):
            section = stated.pop(key)
            if key in known.parts and not (key in known.open_parts and "model_type" in section):
                section = section | {"model_type": known.parts[key]}
            parts[key] = resolve(
                section, config_class_of(str(section.get("model_type"))), depth + 1
            )
    for key in beside if "text_config" in parts else ():
        if key != _TIE:
            del stated[key]
    return parts


@cache
def config_class_of(model_type: str) -> ConfigClass | None:
    """Each line is a model type and its entry. Only the one that is asked for is parsed."""
    table, opening = _table(), f"\n[{json.dumps(model_type)},"
    if (start := table.find(opening)) < 0:
        return None
    _, entry = json.loads(table[start + 1 : table.index("\n", start + 1)])
    return ConfigClass(**entry)


@cache
def _table() -> str:
    return _TABLE.read_text(encoding="utf-8")


def with_settings(config: Json, changes: Mapping[str, Any]) -> Json:
    """A multimodal model states them in its text_config, beside it, or in both places."""
    if not isinstance(config.get("text_config"), dict):
        return config | dict(changes)
    beside = {key: value for key, value in changes.items() if key in config or key == _TIE}
    return config | beside | {"text_config": config["text_config"] | dict(changes)}
