"""Config keys that an engine reads and that transformers does not write. The others imply them."""

from collections.abc import Callable

from qconvert.engines.catalog import Engine
from qconvert.model.differences import built_in_settings
from qconvert.model.settings import Settings
from qconvert.support.json_values import Json, as_dict, as_strings


def _full_attention_interval(config: Json) -> int | None:
    """None if the layers of full attention do not come at even steps."""
    kinds = as_strings(config.get("layer_types"))
    full = [number for number, kind in enumerate(kinds, start=1) if kind == "full_attention"]
    return full[0] if full and full == list(range(full[0], len(kinds) + 1, full[0])) else None


def _rotary_dim(config: Json) -> int | None:
    settings = Settings.of(config)
    share = settings.rope.get("partial_rotary_factor", 1)
    return int(settings.head_dim * share) if settings.head_dim else None


_IMPLIED: dict[str, Callable[[Json], object]] = {
    "hidden_act": lambda config: config.get("hidden_activation", "gelu_pytorch_tanh"),
    "full_attention_interval": _full_attention_interval,
    "rotary_dim": _rotary_dim,
}


def absent_keys(engine: Engine, config: Json) -> list[str]:
    """Of the language model's config."""
    own = as_dict(config.get("text_config")) or config
    return [key for key in engine.old_keys.get(str(own.get("model_type")), ()) if key not in own]


def with_old_keys(engine: Engine, config: Json) -> Json:
    if text := as_dict(config.get("text_config")):
        return config | {"text_config": with_old_keys(engine, text)}
    built_in = built_in_settings(str(config.get("model_type")))
    implied = {
        key: built_in[key] if key in built_in else _IMPLIED[key](config)
        for key in absent_keys(engine, config)
    }
    return config | {key: value for key, value in implied.items() if value is not None}
