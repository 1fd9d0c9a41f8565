"""Every name under which some engine looks a model's linear modules up in its config."""

from collections.abc import Iterator
from functools import cached_property

from qconvert.model.family import Family, Placement, family_of, starred, surveyed_versions
from qconvert.model.model import Model
from qconvert.model.names import EXPERT_PARTS, fused_name, is_expert, is_head, is_router, last_part

_ENGINES = ("vllm", "sglang", "transformers")


class Aliases:
    """A layer's experts count as one module, under their fused name."""

    def __init__(self, model: Model, layout: str) -> None:
        self._model = model
        families = {
            (engine, version): family_of(engine, version, model.config, layout)
            for engine in _ENGINES
            for version in surveyed_versions(engine)
        }
        self._families = [family for family in families.values() if family.presence == "built"]
        self._vllm = [family for (engine, _), family in families.items() if engine == "vllm"]
        self._transformers = families["transformers", surveyed_versions("transformers")[-1]]
        self._first_part: dict[str, str] = {}
        for module in (*model.layers, *model.dense_linears):
            self._first_part.setdefault(self.unit(module), module)
        self._known: dict[str, list[str]] = {}

    @staticmethod
    def unit(module: str) -> str:
        return fused_name(module) if is_expert(module) else module

    @property
    def units(self) -> list[str]:
        return list(self._first_part)

    def of(self, unit: str) -> list[str]:
        """Its own name first. The parts of a fused module share the name of the whole."""
        if unit not in self._known:
            names = [unit, fused_name(unit)]
            for family, placement in self._placements(unit):
                names += [placement.name, *self._own_parts(unit, family, placement)]
            if last_part(unit) == "experts":  # Engines look up expert 0, under any of its names.
                stored = (last_part(part) for part in self._model.fused_groups[unit])
                parts = {*EXPERT_PARTS, *stored} - {"experts"}
                names += [f"{name}.0.{part}" for name in names for part in sorted(parts)]
            self._known[unit] = list(dict.fromkeys(names))
        return self._known[unit]

    def in_transformers(self, unit: str) -> str | None:
        placement = self._transformers.place(self._first_part[unit])
        return placement.name if placement else None

    def renamed(self, entry: str) -> set[str]:
        """What an entry of a list may become, in the engines that rename lists."""
        return {entry, *(family.rename(entry) for family in self._families)}

    def may_be_quantized(self, unit: str) -> bool:
        """Whether some engine would quantize this module, were it not listed as dense."""
        if is_head(unit):
            return False
        return not is_router(unit) or any(p.quantizable for _, p in self._placements(unit))

    def is_traceable(self, unit: str) -> bool:
        """Whether renaming the stored name is enough for vLLM to find this module."""
        return all(
            any(family.rename(unit) in name for name in _taken_apart(family, placement))
            for family, placement in self._placements(unit)
            if family in self._vllm and placement.quantizable
        )

    @cached_property
    def heads(self) -> list[str]:
        """What engines call the head, which a checkpoint does not show if that is tied."""
        placements = (p for family in self._families for p in family.modules.values())
        return sorted({p.name for p in placements if p.kind == "head" and "*" not in p.name} - {""})

    def _placements(self, unit: str) -> Iterator[tuple[Family, Placement]]:
        for family in self._families:
            if placement := family.place(self._first_part[unit]):
                yield family, placement

    def _own_parts(self, unit: str, family: Family, placement: Placement) -> list[str]:
        """Of the names that a fused one is taken apart into, those that mean no other module."""
        siblings = (part for part in placement.parts if part in self._first_part)
        others = {last_part(part) for part in siblings if starred(part) != starred(unit)}
        return [name for name in _taken_apart(family, placement) if last_part(name) not in others]


def _taken_apart(family: Family, placement: Placement) -> list[str]:
    last = last_part(placement.name)
    parts = family.declared_groups.get(last) if placement.kind != "experts" else None
    return [placement.name.replace(last, part) for part in parts or [last]]
