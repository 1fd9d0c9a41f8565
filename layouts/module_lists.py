"""Names and patterns for configs, written so that engines' own matching gives the right answer."""

import re
from collections.abc import Collection, Iterable

from qconvert.plugin import Model, block_of, fused_name, is_head, is_router


def patterns_for(chosen: Collection[str], model: Model) -> list[str]:
    """Regular expressions that match exactly the chosen linear modules.

    Some engines look a module up by its own name and others by its fused name, so a fused group
    that is chosen whole is matched by both.
    """
    selected = set(chosen)
    whole = {name for name, parts in model.fused_groups.items() if selected.issuperset(parts)}
    names = dict.fromkeys([*chosen, *(fused for fused in model.fused_groups if fused in whole)])
    # Indices become wildcards where that catches nothing else: all of them, or all but the block.
    everything = (name for fused, parts in model.fused_groups.items() for name in (fused, *parts))
    others = [name for name in everything if name not in names]
    unsafe = {*map(_any_index, others), *map(_any_inner_index, others)}
    choices = ((_any_index(name), _any_inner_index(name), re.escape(name)) for name in names)
    return list(dict.fromkeys(f"{next(p for p in c if p not in unsafe)}$" for c in choices))


def _any_index(name: str) -> str:
    return r"\.".join(r"\d+" if part.isdigit() else re.escape(part) for part in name.split("."))


def _any_inner_index(name: str) -> str:
    block = block_of(name) or ""
    return re.escape(block) + _any_index(name.removeprefix(block))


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
    return list(dict.fromkeys(entries)), impossible
