"""Names and patterns for configs, written so that every engine's own matching selects the same.

Engines look a module up under names of their own, fused or not, which `Aliases` knows.
"""

import re
from collections.abc import Collection, Iterable

from qconvert.plugin import Aliases, Model, fused_name

_WRAPPERS = r"(?:(?:language_)?model\.)*"


def is_experts(fused: str) -> bool:
    return fused_name(f"{fused}.0.") == fused


class ModuleLists:
    def __init__(self, model: Model, layout: str) -> None:
        self.model, self.aliases = model, Aliases(model, layout)

    @property
    def dense(self) -> list[str]:
        """Dense linear modules that an engine would quantize by default."""
        aliases = self.aliases
        return [n for n in self.model.dense_linears if aliases.may_be_quantized(aliases.unit(n))]

    def names(self, chosen: Collection[str]) -> tuple[list[str], list[str]]:
        """All the names that mean only chosen modules, and those that mean any other."""
        mine, others = self._sides(chosen)
        return list(dict.fromkeys((*chosen, *mine))), others

    def _sides(self, chosen: Collection[str]) -> tuple[list[str], list[str]]:
        """The same, where the first expert stands for a layer's experts if they go together."""
        selected = set(chosen)
        mine: list[str] = []
        others: list[str] = []
        for unit in self.aliases.units:
            parts = self.model.fused_groups[unit] if is_experts(unit) else [unit]
            if selected.issuperset(parts):
                mine += self.aliases.of(unit)
                continue
            others += (name for name in self.aliases.of(unit) if name not in selected)
            if not selected.isdisjoint(parts):
                mine += (part for part in parts if part in selected)
                others += (part for part in parts if part not in selected)
        shared = set(others)
        return [name for name in dict.fromkeys(mine) if name not in shared], others

    def patterns(self, chosen: Collection[str]) -> list[str]:
        """Regular expressions that match exactly the chosen linear modules."""
        if not chosen:
            return []
        names, others = self._sides(chosen)
        # Indices become wildcards where that catches nothing else.
        unsafe = {pattern for name in others for pattern in self._spellings(name)[:-1]}
        choices = map(self._spellings, names)
        best = (next((p for p in wide if p not in unsafe), exact) for *wide, exact in choices)
        return list(dict.fromkeys(f"{pattern}$" for pattern in best))

    def _escaped(self, name: str) -> str:
        if "vision_config" in self.model.config:  # Each engine nests the parts in its own way.
            return _WRAPPERS + re.escape(re.sub(f"^{_WRAPPERS}", "", name))
        return re.escape(name)

    def _spellings(self, name: str) -> tuple[str, str, str]:
        """With a wildcard for every index, for the expert's alone, and for none."""
        exact = self._escaped(name)
        any_index = re.sub(r"(?<=\.)\d+(?=\\\.|$)", r"\\d+", exact)
        return any_index, re.sub(r"(?<=\.experts\\\.)\d+", r"\\d+", exact), exact

    def substrings(self) -> tuple[list[str], list[str]]:
        """Short entries for the dense modules, in a list that is matched by substring.

        Also the modules that can have none: `mlp.gate` cannot stand beside a quantized
        `mlp.gate_proj`, for one.
        """
        dense = dict.fromkeys(map(self.aliases.unit, self.model.dense_linears))
        packed = dict.fromkeys(map(self.aliases.unit, self.model.layers))
        quantized = "\n".join(name for unit in packed for name in self.aliases.of(unit))
        safe: dict[str, bool] = {}

        def shortest(name: str) -> str | None:
            for start in _starts(name):
                if start not in safe:
                    safe[start] = not any(e in quantized for e in self.aliases.renamed(start))
                if safe[start]:
                    return start
            return None

        entries = {name: shortest(name) for unit in dense for name in self._with_wrappers(unit)}
        impossible = [unit for unit in dense if entries[unit] is None]
        return list(dict.fromkeys(filter(None, entries.values()))), impossible

    def _with_wrappers(self, unit: str) -> list[str]:
        names = self.aliases.of(unit)
        if "vision_config" not in self.model.config:
            return names
        bare = unit.removeprefix("model.")  # For the engines and versions that were not surveyed.
        return [*names, bare, f"model.{bare}"]


def _starts(name: str) -> Iterable[str]:
    parts = name.split(".")
    return (".".join(parts[: end + 1]) for end in range(len(parts)))
