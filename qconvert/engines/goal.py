"""An engine as the planner's goal: any format that it reads, with none of its rules broken."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.respelling import respell
from qconvert.engines.builds import Build
from qconvert.engines.catalog import Engine, Rule
from qconvert.engines.facts import Subject, layer_facts
from qconvert.engines.sharding import Deployment, Role, head_counts
from qconvert.engines.verdicts import apply_rules
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.planner.choosing import find_plan, make_plan
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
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
    respellings: tuple[str, ...] = ()
    _fired: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)
    _dense: dict[str, dict[str, str]] = field(default_factory=dict, compare=False)

    @classmethod
    def of(
        cls,
        engine: Engine,
        deployment: Deployment,
        source: Checkpoint,
        allow_lossy: bool = False,
    ) -> "EngineGoal":
        """Its `source` has the names that the engine expects."""
        respellings = Subject.as_stored(source).build(engine.readings[-1]).respellings
        return cls(
            str(engine),
            tuple(map(registry().get, engine.reads)),
            allow_lossy=allow_lossy,
            engine=engine,
            deployment=deployment,
            source=respell(source, respellings),
            respellings=respellings,
        )

    def make_plan(self) -> Plan:
        return self._with_respellings(make_plan(self.source, self))

    def find_plan(self) -> Plan | None:
        plan = find_plan(self.source, self)
        return plan and self._with_respellings(plan)

    def _with_respellings(self, plan: Plan) -> Plan:
        return replace(plan, structure=replace(plan.structure, respellings=self.respellings))

    @property
    def alternatives(self) -> Sequence[Layout]:
        return ()  # Every format that it reads was tried.

    def role(self, model: Model, layer: str) -> Role:
        return self._build.role(layer, model)

    @cached_property
    def _build(self) -> Build:
        return self._stored.build(self.engine.readings[-1])

    @cached_property
    def _stored(self) -> Subject:
        return Subject.as_stored(self.source)

    @cached_property
    def _rules(self) -> list[Rule]:
        """A version between two that were read must suit both."""
        return [rule for reading in self.engine.readings for rule in reading.rules]

    def _rules_against(self, layout: Layout, spec: LayerSpec, role: Hashable) -> list[Rule]:
        key = layout.name, spec, role
        if key not in self._fired:
            model = self.source.model
            facts = layer_facts(spec, cast(Role, role), self.deployment, head_counts(model)[1])
            facts |= {"format": layout.name, "dtype": model.dtype}
            facts["architecture"] = model.config.get("model_type")
            self._fired[key] = [rule for rule in self._rules if rule.fires(facts)]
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
        if self.engine.one_expert_setting and self._build.placement(layer).kind == "experts":
            return "experts"
        return self._build.group_of(layer) if self.engine.fuses else layer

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
        if layout.name not in self._dense:
            subject = replace(self._stored, built_as=layout.name)
            self._dense[layout.name] = {
                name: rule.message
                for reading in self.engine.readings
                for facts, names in subject.facts(reading, self.deployment)
                for rule in reading.rules
                if rule.remedy == "dense" and rule.fires({**facts, "format": layout.name})
                for name in names
                if name in self.source.model.layers
            }
        return dict(self._dense[layout.name])

    def veto(self, layout: Layout, model: Model) -> str | None:
        return self.veto_of(Subject.as_planned(self.source, layout, model))

    def veto_of(self, subject: Subject) -> str | None:
        for reading in self.engine.readings:
            for rule, layers in apply_rules(subject, reading, self.deployment):
                if rule.fails:
                    return f"{rule.message} [{name_groups(layers, 2)}]" if layers else rule.message
        return None
