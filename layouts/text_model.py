"""Formats for laptops hold a language model alone, without its towers and draft layers."""

import re
from collections.abc import Iterable

from qconvert.plugin import DROP, Findings, Infos, Model, Settings, is_tower

DRAFT, VISION, AUDIO = "mtp", "vision_config", "audio_config"  # The names for --drop.
_BLOCK = re.compile(r"(?:model\.layers|blk)\.(\d+)\.")
_DRAFT = re.compile(r"(model\.)?mtp[._]")
_OLLAMA_TOWERS = {"v.": VISION, "mm.": VISION, "a.": AUDIO}


def respellings_for(model: Model) -> tuple[str, ...]:
    """Those that give a source the names of a text model, as transformers saves one."""
    names = [*model.layers, *model.tensors]
    found = ["without language_model"] * any("language_model." in name for name in names)
    if model.resolved.model_type in ("mixtral", "minimax_m2"):
        found += ["with experts under block_sparse_moe"] * any(".mlp." in name for name in names)
    return tuple(found)


def _is_draft(name: str, settings: Settings) -> bool:
    block, blocks = _BLOCK.match(name), settings.get("num_hidden_layers")
    return bool(_DRAFT.match(name) or (block and type(blocks) is int and int(block[1]) >= blocks))


def tower_of(name: str) -> str:
    return AUDIO if "audio" in name else VISION


def left_out(model: Model) -> dict[str, str]:
    """Each dense tensor that is no part of it, with the name that --drop has for it."""
    settings, found = model.resolved.language, {}
    has_drafts = settings.get("num_nextn_predict_layers")
    for name in model.tensors:
        if settings is not model.resolved and is_tower(name):
            found[name] = tower_of(name)
        elif _DRAFT.match(name) or (has_drafts and _is_draft(name, settings)):
            found[name] = DRAFT
    return found


def unread(stored: Infos, settings: Settings, has_drafts: bool) -> dict[str, str]:
    """The same for a GGUF file's tensors. Ollama keeps a model's towers in its one file."""
    found = {name: DRAFT for name in stored if has_drafts and _is_draft(name, settings)}
    for start, part in _OLLAMA_TOWERS.items():
        found |= {name: part for name in stored if name.startswith(start)}
    return found


def losses_of(parts: Iterable[str]) -> Findings:
    losses = Findings()
    for part in dict.fromkeys(parts):
        message = "left out the towers for images or sound, which gives the text model"
        if part == DRAFT:
            message = "left out the draft layers, which only speed up generating"
        losses.add("left-behind", message, part, needs=DROP)
    return losses
