"""Draft layers, which predict further tokens (MTP) for speculative decoding."""

import re

from qconvert.model.model import Model
from qconvert.model.names import LAYER_NUMBER, is_tower
from qconvert.model.settings import Settings
from qconvert.support.json_values import Json, as_dict

# Not MiniMax's num_mtp_modules, which its own releases state without the layers.
COUNT_KEYS = ("num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_layers")
_OWN_NAME = re.compile(r"(?:^|\.)mtp(?:_\w+)?\.")


def stated_counts(config: Json) -> dict[str, int]:
    levels = config, as_dict(config.get("text_config"))
    return {k: level[k] for level in levels for k in COUNT_KEYS if type(level.get(k)) is int}


def draft_names(model: Model) -> list[str]:
    """Its layers and tensors under `mtp`, or in blocks past those that the config counts."""
    names = (*model.layers, *model.tensors)
    blocks = model.option("num_hidden_layers")
    may_follow = type(blocks) is int and any(model.option(key) is not None for key in COUNT_KEYS)

    def follows(name: str) -> bool:
        block = LAYER_NUMBER.search(name)
        return block is not None and int(block[1]) >= blocks and not is_tower(name)

    return [
        name
        for name in names
        if ("mtp" in name and _OWN_NAME.search(name)) or (may_follow and follows(name))
    ]


def absent_drafts(model: Model) -> dict[str, int]:
    """The keys that declare draft layers, if it has none."""
    declared = {key: count for key, count in stated_counts(model.config).items() if count > 0}
    return declared if declared and model.resolved.is_whole and not draft_names(model) else {}


def with_counts(config: Json, counts: dict[str, int]) -> Json:
    """With these in place of any that it states, where its language model's settings lie."""
    own = {key: value for key, value in config.items() if key not in COUNT_KEYS}
    if isinstance(config.get("text_config"), dict):
        return own | {"text_config": with_counts(config["text_config"], counts)}
    blocks, kinds = config.get("num_hidden_layers"), config.get("layer_types")
    if type(blocks) is int and isinstance(kinds, list):  # Some list the draft layers' too.
        own["layer_types"] = kinds[: blocks + max(counts.values(), default=0)]
    return own | counts


def declaring_none(config: Json) -> Json:
    """A count is removed, or is 0 where transformers would fill in another."""
    bare = with_counts(config, {})
    settings = Settings.of(bare).language
    defaulted = next((key for key in COUNT_KEYS if settings.get(key)), None)
    return with_counts(config, {defaulted: 0}) if defaulted else bare
