"""The `general.*` keys that people and model hubs see, as llama.cpp's converter writes them."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

import gguf
import numpy as np
import yaml

from qconvert.plugin import Json, PlannedOutput, is_expert, printable
from qconvert.plugin.container import Field, Fields, Strings

from .shapes import expert_count
from .types import weights_in

# By their names in generation_config.json.
SAMPLING = {
    "temperature": "general.sampling.temp",
    "top_k": "general.sampling.top_k",
    "top_p": "general.sampling.top_p",
    "min_p": "general.sampling.min_p",
    "repetition_penalty": "general.sampling.penalty_repeat",
}
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\r?\n(.*?)^---", re.DOTALL | re.MULTILINE)
_MOST_CHARACTERS = 100_000
_REPO = re.compile(r"([\w.-]+)/([\w.-]+)")
_TEXTS = {"license": "license", "license.name": "license_name", "license.link": "license_link"}
_LISTS = {"tags": ("tags", "pipeline_tag"), "languages": ("language", "languages")}


def general_fields(planned: PlannedOutput) -> dict[str, Field]:
    card = _card_metadata(planned.original.document("README.md"))
    name = next(iter(card.get("model_name", ())), planned.name)
    fields: dict[str, Field] = {"name": printable(name), "size_label": _size_label(planned)}
    fields |= {key: card[source][0] for key, source in _TEXTS.items() if card.get(source)}
    for key, sources in _LISTS.items():
        if items := [item for source in sources for item in card.get(source, ())]:
            fields[key] = Strings.of(items)
    if bases := card.get("base_model"):
        fields["base_model.count"] = np.uint32(len(bases))
    for number, base in enumerate(bases or ()):
        own = {"name": base}
        if repo := _REPO.fullmatch(base):
            own = {"name": _as_title(repo[2]), "organization": _as_title(repo[1])}
            own["repo_url"] = f"https://huggingface.co/{base}"
        fields |= {f"base_model.{number}.{key}": value for key, value in own.items()}
    return {f"general.{key}": value for key, value in fields.items()}


def _as_title(name: str) -> str:
    """A version such as v0.1 stays as it is."""
    words = name.replace("-", " ").split()
    return " ".join(w.title() if w.islower() and not re.match(r"v?\d", w) else w for w in words)


def sampling_fields(sampling: Mapping[str, float]) -> dict[str, Field]:
    return {
        key: (np.int32 if name == "top_k" else np.float32)(sampling[name])
        for name, key in SAMPLING.items()
        if 0 <= sampling.get(name, -1) < 1 << 31
    }


def read_sampling(fields: Fields) -> Json:
    found = {name: fields.get(key) for name, key in SAMPLING.items()}
    return {
        name: int(value) if isinstance(value, np.integer) else float(str(value))
        for name, value in found.items()
        if isinstance(value, np.integer | np.floating) and np.isfinite(value)
    }


def _card_metadata(card: str) -> dict[str, list[str]]:
    """Each key's strings, as they were typed. Loading them would make Norwegian, `no`, false."""
    front, root = _FRONT_MATTER.match(card[:_MOST_CHARACTERS]), None
    with suppress(yaml.YAMLError, RecursionError):  # A card is no part of the model.
        root = yaml.compose(front[1], yaml.SafeLoader) if front else None
    found = {}
    for key, value in root.value if isinstance(root, yaml.MappingNode) else ():
        items = value.value if isinstance(value, yaml.SequenceNode) else [value]
        if isinstance(key, yaml.ScalarNode):
            texts = (i for i in items if isinstance(i, yaml.ScalarNode) and "null" not in i.tag)
            found[key.value] = [printable(text.value[:1000]) for text in texts][:1000]
    return found


def _size_label(planned: PlannedOutput) -> str:
    """As in 8B, or 128x1.8B: the experts, and the size of the model with one of them."""
    experts, shared, routed = expert_count(planned.model.resolved), 0, 0
    for name, info in planned.tensors.items():
        weights = math.prod(info.shape) * weights_in(info.dtype)
        shared, routed = (
            (shared, routed + weights) if is_expert(name) else (shared + weights, routed)
        )
    return gguf.size_label(shared + routed, shared, routed // max(experts, 1), experts)
