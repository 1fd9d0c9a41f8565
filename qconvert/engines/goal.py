"""An engine as the planner's goal: any format that it reads, with none of its rules broken."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.catalog import Engine, Facts, Rule
from qconvert.engines.facts import Subject, layer_facts
from qconvert.engines.sharding import Deployment, Role, head_counts, role_of
from qconvert.engines.verdicts import apply_rules
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.model.names import fused_name
from qconvert.planner.goal import Goal
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.support.json_values import Json, as_dict
from qconvert.support.text import name_groups

_PAD_UNITS = (32, 64, 128)


@dataclass(frozen=True, kw_only=True)
class EngineGoal(Goal):
    engine: Engine
    deployment: Deployment
    source: Checkpoint
    _fired: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)

    @classmethod
    def of(
        cls,
        engine: Engine,
        deployment: Deployment,
        source: Checkpoint,
        allow_lossy: bool = False,
        bits: int | None = None,
        group_size: int | None = None,
    ) -> "EngineGoal":
        layouts = tuple(map(registry().get, engine.reads))
        options = allow_lossy, bits, group_size, None
        return cls(
            str(engine), layouts, *options, engine=engine, deployment=deployment, source=source
        )

    @property
    def alternatives(self) -> Sequence[Layout]:
        return ()  # Every format that it reads was tried.

    def role(self, model: Model, layer: str) -> Role:
        return role_of(model, layer)

    def _rules_against(self, layout: Layout, spec: LayerSpec, role: Hashable) -> list[Rule]:
        key = layout.name, spec, role
        if key not in self._fired:
            model = self.source.model
            facts = layer_facts(spec, cast(Role, role), self.deployment, head_counts(model)[1])
            facts |= {"format": layout.name, "dtype": model.dtype}
            self._fired[key] = [rule for rule in self.engine.rules if rule.fires(facts)]
        return self._fired[key]

    def objections(self, layout: Layout, spec: LayerSpec, role: Hashable) -> Iterator[str]:
        yield from super().objections(layout, spec, role)
        yield from (rule.message for rule in self._rules_against(layout, spec, role) if rule.fails)

    def is_slow(self, layout: Layout, spec: LayerSpec, role: Hashable) -> bool:
        return any(
            r.outcome in ("slow", "unknown") for r in self._rules_against(layout, spec, role)
        )

    def scope(self, layout: Layout, layer: str) -> str:
        if layout.name not in self.engine.per_layer_settings:
            return ""
        if self.engine.one_expert_setting and "experts" in layer:
            return "experts"
        return fused_name(layer) if self.engine.fuses else layer

    @property
    def insists_on_fused_groups(self) -> bool:
        return self.engine.fuses

    @property
    def pad_multiples(self) -> tuple[int, ...]:
        return tuple(unit * self.deployment.tp for unit in _PAD_UNITS)

    @property
    def applies_divisors(self) -> bool:
        return self.engine.activation_scales

    def folds_norms(self, layout: Layout) -> bool:
        return layout.limits.unit_norms

    def configure(self, config: Json) -> Json:
        nested = {
            k: as_dict(config.get(where)).get(k) for k, where in self.engine.top_level_keys.items()
        }
        return config | {k: v for k, v in nested.items() if v is not None and k not in config}

    def must_be_dense(self, layout: Layout, model: Model) -> dict[str, str]:
        rules = [rule for rule in self.engine.rules if rule.remedy == "dense"]
        return {
            name: rule.message
            for facts, names in self._stored_facts
            for rule in rules
            if rule.fires({**facts, "format": layout.name})
            for name in names
            if name in model.layers
        }

    @cached_property
    def _stored_facts(self) -> list[tuple[Facts, list[str]]]:
        return list(Subject.as_stored(self.source).facts(self.deployment))

    def veto(self, layout: Layout, model: Model) -> str | None:
        subject = Subject.as_planned(self.source, layout, model)
        for rule, layers in apply_rules(subject, self.engine, self.deployment):
            if rule.fails:
                return f"{rule.message} [{name_groups(layers, 2)}]" if layers else rule.message
        return None
