"""Formats for laptops hold a language model alone, without its towers and draft layers."""

import re
from collections.abc import Iterable

from qconvert.plugin import DROP, Findings, Infos, Model, Settings, draft_names, is_tower

DRAFT, VISION, AUDIO = "mtp", "vision_config", "audio_config"  # The names for --drop.
_BLOCK = re.compile(r"blk\.(\d{1,9})\.")
_OLLAMA_TOWERS = {"v.": VISION, "mm.": VISION, "a.": AUDIO}


def respellings_for(model: Model) -> tuple[str, ...]:
    """Those that give a source the names of a text model, as transformers saves one."""
    names = [*model.layers, *model.tensors]
    found = ["without language_model"] * any("language_model." in name for name in names)
    if model.resolved.model_type in ("mixtral", "minimax_m2"):
        found += ["with experts under block_sparse_moe"] * any(".mlp." in name for name in names)
    return tuple(found)


def refusal(model: Model) -> str | None:
    is_multimodal = model.resolved.language is not model.resolved
    if is_multimodal and (tower := next(filter(is_tower, model.layers), None)):
        return (
            f"tower layers such as {tower} are quantized, and only a dense tower is written or "
            "left out; convert --to dense first"
        )
    if names := draft_names(model):
        return (
            f"draft (MTP) layers such as {names[0]} are not written; --draft strip leaves them out"
        )
    return None


def tower_of(name: str) -> str:
    return AUDIO if "audio" in name else VISION


def left_out(model: Model) -> dict[str, str]:
    """Each dense tensor of a tower, with the name that --drop has for it."""
    is_multimodal = model.resolved.language is not model.resolved
    return {name: tower_of(name) for name in model.tensors if is_multimodal and is_tower(name)}


def unread(stored: Infos, settings: Settings, has_drafts: bool) -> dict[str, str]:
    """The same for a GGUF file, where draft layers are further blocks. Ollama's have towers too."""
    blocks = filter(None, map(_BLOCK.match, stored if has_drafts else ()))
    found = {b.string: DRAFT for b in blocks if int(b[1]) >= settings["num_hidden_layers"]}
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
