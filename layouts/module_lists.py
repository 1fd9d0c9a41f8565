"""Names and patterns for configs, written so that engines' own matching gives the right answer."""

import re
from collections.abc import Collection, Iterable

from qconvert.plugin import Model, block_of, fused_name, is_head, is_router

# Serving engines look a layer's experts up under these, whatever the checkpoint calls them.
_FIRST_EXPERT = ("0.gate_proj", "0.up_proj", "0.down_proj")
_WRAPPERS = r"(?:(?:language_)?model\.)*"


def is_renamed_at_load(model: Model) -> bool:
    """Each engine nests a multimodal model's parts in its own way."""
    return "vision_config" in model.config


def is_experts(fused: str) -> bool:
    return fused_name(f"{fused}.0.") == fused


def patterns_for(chosen: Collection[str], model: Model) -> list[str]:
    """Regular expressions that match exactly the chosen linear modules.

    Some engines look a module up by its own name and others by its fused name, so a fused group
    that is chosen whole is matched by both.
    """
    selected, names, others = set(chosen), dict.fromkeys(chosen), []
    for fused, parts in model.fused_groups.items():
        aliases = [fused, *(f"{fused}.{part}" for part in _FIRST_EXPERT if is_experts(fused))]
        if selected.issuperset(parts):
            names |= dict.fromkeys(aliases)
        else:
            others += [name for name in (*aliases, *parts) if name not in selected]
    # Indices become wildcards where that catches nothing else: all of them, or all but the block.
    unsafe = {pattern for name in others for pattern in _spellings(name, model)[:2]}
    choices = (_spellings(name, model) for name in names)
    best = (next((p for p in wide if p not in unsafe), exact) for *wide, exact in choices)
    return list(dict.fromkeys(f"{pattern}$" for pattern in best))


def escaped(name: str, model: Model) -> str:
    if is_renamed_at_load(model):
        return _WRAPPERS + re.escape(re.sub(f"^{_WRAPPERS}", "", name))
    return re.escape(name)


def _spellings(name: str, model: Model) -> tuple[str, str, str]:
    """From the widest to the exact."""
    block, exact = block_of(name), escaped(name, model)
    split = len(escaped(block, model)) if block else 0
    inner = exact[:split] + _any_index(exact[split:])
    return _any_index(exact), inner, exact


def _any_index(pattern: str) -> str:
    return re.sub(r"(?<=\.)\d+(?=\\\.|$)", r"\\d+", pattern)


def dense_in_blocks(model: Model) -> list[str]:
    """Dense linear modules that an engine would quantize by default."""
    return [name for name in model.dense_linears if not (is_head(name) or is_router(name))]


def substrings_for(dense: Iterable[str], model: Model) -> tuple[list[str], list[str]]:
    """Short entries for a list that is matched by substring, and the modules that can have none.

    `mlp.gate` cannot stand beside a quantized `mlp.gate_proj`, for one.
    """
    quantized = "\n".join({part: None for n in model.layers for part in (n, fused_name(n))})
    safe: dict[str, bool] = {}
    entries, impossible = [], []
    for name in dense:
        parts = name.split(".")
        for prefix in (".".join(parts[: end + 1]) for end in range(len(parts))):
            if prefix not in safe:
                safe[prefix] = prefix not in quantized
            if safe[prefix]:
                entries.append(prefix)
                break
        else:
            impossible.append(name)
    if is_renamed_at_load(model):  # transformers matches from the start, and adds `model.`.
        bare = [entry.removeprefix("model.") for entry in dict.fromkeys(entries)]
        entries += [e for name in bare for e in (name, f"model.{name}") if e not in quantized]
    return list(dict.fromkeys(entries)), impossible
