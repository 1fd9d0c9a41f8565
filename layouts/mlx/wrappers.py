"""mlx-lm runs the language model of a multimodal one inside a wrapper, which drops the towers."""

from qconvert.plugin import Json, as_dict, language_config

PREFIX = "language_model."
# Each with the defaults that it gives its `text_config`.
WRAPPERS: dict[str, Json] = {
    "gemma3": {"num_attention_heads": 8, "num_key_value_heads": 4, "vocab_size": 262208},
    "gemma4": {"num_attention_heads": 8, "num_key_value_heads": 1},
    "mistral3": {"tie_word_embeddings": False},
    "qwen3_5": {},
    "qwen3_5_moe": {},
}
# These text models it has only inside the wrapper, which also takes a flat config.
ONLY_WRAPPED = {"qwen3_5_text": "qwen3_5", "qwen3_5_moe_text": "qwen3_5_moe"}


def is_wrapped(config: Json) -> bool:
    return str(config.get("model_type")) in WRAPPERS


def unwrapped(config: Json) -> Json:
    """The config of the text model that mlx-lm builds from an MLX folder's."""
    model_type = str(config.get("model_type"))
    if model_type in WRAPPERS and isinstance(config.get("text_config"), dict):
        own = WRAPPERS[model_type] | as_dict(config["text_config"])
        tie = {key: own[key] for key in own.keys() & {"tie_word_embeddings"}}
        return language_config(config | tie | {"text_config": own})
    if model_type in ONLY_WRAPPED.values():
        return config | {"model_type": f"{model_type}_text"}
    return config


def wrapped(config: Json) -> Json:
    wrapper = ONLY_WRAPPED.get(str(config.get("model_type")))
    return config | {"model_type": wrapper} if wrapper else config
