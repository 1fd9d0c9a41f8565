"""Where one version of an engine puts each linear module of a model."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Literal

from qconvert.engines.catalog import Engine
from qconvert.engines.sharding import Role, role_of, usual_placement
from qconvert.model.family import Fate, Placement, family_of, starred
from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert, last_part
from qconvert.model.respellings import RESPELLINGS, respelled


class Build:
    """`modules` are the model's linear ones, of which one expert may stand for all identical ones.

    Those that are `stacked` reach the engine under the name of their stack.
    """

    def __init__(
        self,
        engine: Engine,
        model: Model,
        layout: str,
        modules: Iterable[str],
        stacked: Collection[str] = (),
    ) -> None:
        self.family = family_of(engine.name, engine.version, model.config, layout)
        self.model = model
        self._stacked = stacked
        self._fates = {module: self.family.fate(self._stored_as(module)) for module in modules}
        self.modules = [module for module in self._fates if self.fate(module) != "skipped"]
        self._placements: dict[tuple[str, str], Placement] = {}

    def _stored_as(self, module: str) -> str:
        if module not in self._stacked:
            return module
        return f"{fused_name(module)}.{fused_name(last_part(module))}"

    def fate(self, module: str) -> Fate | Literal["misnamed"]:
        fate = self._fates[module]
        if fate == "loaded":
            return fate
        return "misnamed" if self._loads(module, self.respellings) else fate

    @cached_property
    def respellings(self) -> tuple[str, ...]:
        """Those under which the engine would take modules that it now misses, and miss no other."""
        loaded = {module for module, fate in self._fates.items() if fate == "loaded"}
        chosen: tuple[str, ...] = ()
        examples = list({starred(module): module for module in reversed(self._fates)}.values())
        loaded.intersection_update(examples)
        for respelling in RESPELLINGS if self.family.presence == "built" else ():
            if len(loaded) == len(examples):
                break
            now = {module for module in examples if self._loads(module, (*chosen, respelling))}
            if now > loaded:
                chosen, loaded = (*chosen, respelling), now
        return chosen

    def _loads(self, module: str, respellings: tuple[str, ...]) -> bool:
        stored = f"{self._stored_as(module)}."
        return self.family.fate(respelled(stored, respellings)[:-1]) == "loaded"

    def placement(self, module: str) -> Placement:
        key = fused_name(module), last_part(module)
        if key not in self._placements:
            surveyed = self.family.place(self._stored_as(module))
            self._placements[key] = surveyed or usual_placement(module)
        return self._placements[key]

    def group_of(self, module: str) -> str:
        """A key that the modules which the engine fuses share."""
        placement = self.placement(module)
        return fused_name(module) if placement.kind == "experts" else placement.parts[0]

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for module in self.modules:
            groups.setdefault(self.group_of(module), []).append(module)
        return groups

    def role(self, layer: str, model: Model) -> Role:
        """In this model or in one with the same modules, whose widths may differ."""
        placement = self.placement(layer)
        fused_with = None if is_expert(layer) else self.groups.get(self.group_of(layer))
        return role_of(model, layer, placement, fused_with or [layer])
