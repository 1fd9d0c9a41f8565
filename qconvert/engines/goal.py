"""An engine as the planner's goal: any format that it reads, with none of its rules broken."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.respelling import respell
from qconvert.engines.builds import Build
from qconvert.engines.catalog import Engine, Facts, Rule
from qconvert.engines.facts import Subject, layer_facts
from qconvert.engines.sharding import Deployment, Role, head_counts
from qconvert.engines.verdicts import apply_rules, judge
from qconvert.errors import NoRouteError
from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.planner.choosing import find_plan, make_plan
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.support.findings import ALLOW_LOSSY, ALLOW_UNKNOWN, Finding, Findings
from qconvert.support.json_values import Json, as_dict
from qconvert.support.text import name_groups

_PAD_UNITS = (32, 64, 128)
_AVOIDED = ("unknown", "requantizes", "slow")


@dataclass(frozen=True, kw_only=True)
class EngineGoal(Goal):
    engine: Engine
    deployment: Deployment
    source: Checkpoint
    respellings: tuple[str, ...] = ()
    _fired: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)
    _relevant: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)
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
        stored = Subject.as_stored(source)
        respellings = stored.build(engine.readings[-1]).respellings
        layouts = [layout for layout in map(registry().get, engine.reads) if layout.writable]
        if not any(spec.element.is_float for spec in source.model.layers.values()):
            # Integers stay integers, which hold them better.
            layouts = [layout for layout in layouts if layout.limits.bits]
        return cls(
            str(engine),
            tuple(layouts),
            allow_lossy=allow_lossy,
            untie_head=needs_own_head(stored, engine, deployment),
            engine=engine,
            deployment=deployment,
            source=respell(source, respellings),
            respellings=respellings,
        )

    def make_plan(self) -> Plan:
        try:
            return self._with_respellings(make_plan(self.source, self))
        except NoRouteError:
            if not self._may_expand:
                raise
        plan = make_plan(self.source, self._dense_goal)
        message = (
            f"made dense, since {self.engine.name} loads no format that holds these weights; "
            "--allow-lossy, with --weight-only if need be, looks for a smaller output"
        )
        finding = Finding("made-dense", message, tuple(self.source.model.layers))
        return self._with_respellings(replace(plan, findings=(finding, *plan.findings)))

    def find_plan(self, with_any_flags: bool = False) -> Plan | None:
        plan = find_plan(self.source, self, with_any_flags)
        if plan is None and self._may_expand:
            plan = find_plan(self.source, self._dense_goal, with_any_flags)
        return plan and self._with_respellings(plan)

    @property
    def _may_expand(self) -> bool:
        """Whether a dense model is the last resort: a rule asks for it, and no other objects."""
        if self.names_a_setting:
            return False
        if "expand" not in _remedies(self._stored, self.engine, self.deployment):
            return False
        if self.weight_only or not any(s.activations for s in self.source.model.layers.values()):
            return self._dense_loads
        # Dropping only the activations is the smaller change, and is the user's to ask for.
        without_activations = replace(self, weight_only=True, allow_lossy=False)
        return self._dense_loads and not find_plan(self.source, without_activations, True)

    @property
    def _dense_loads(self) -> bool:
        """As far as the architecture and the number of GPUs decide."""
        for reading in self.engine.readings:
            whole, _ = next(self._stored.facts(reading, self.deployment))
            if whole["presence"] == "absent" or whole["splits_heads"]:
                return False
        return self.engine.tensor_parallel or self.deployment.tp == 1

    @property
    def _dense_goal(self) -> Goal:
        return Goal(
            self.name,
            (registry().get("dense"),),
            allow_lossy=self.allow_lossy,
            weight_only=self.weight_only,
            untie_head=self.untie_head,
            allow_unknown=self.allow_unknown,
            drop=self.drop,
            one_file=self.one_file,
        )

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

    def _rules_for(self, facts: Facts) -> list[Rule]:
        """Those that such facts can make fire. A version between two must suit both."""
        key = facts["format"], facts["integer_weights_only"], tuple(facts)
        if key not in self._relevant:
            rules = (rule for reading in self.engine.readings for rule in reading.rules)
            self._relevant[key] = [rule for rule in rules if rule.concerns(facts)]
        return self._relevant[key]

    def _rules_against(self, layout: Layout, spec: LayerSpec, role: Hashable) -> list[Rule]:
        key = layout.name, spec, role
        if key not in self._fired:
            model = self.source.model
            facts = layer_facts(spec, cast(Role, role), self.deployment, head_counts(model)[1])
            facts |= {"format": layout.name, "dtype": model.dtype}
            facts["architecture"] = model.config.get("model_type")
            self._fired[key] = [rule for rule in self._rules_for(facts) if rule.fires(facts)]
        return self._fired[key]

    def objections(self, layout: Layout, spec: LayerSpec, role: Hashable) -> Iterator[str]:
        yield from super().objections(layout, spec, role)
        yield from (rule.message for rule in self._rules_against(layout, spec, role) if rule.fails)

    def is_slow(self, layout: Layout, spec: LayerSpec, role: Hashable) -> bool:
        return any(rule.outcome in _AVOIDED for rule in self._rules_against(layout, spec, role))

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

    def configure(self, config: Json) -> Json:
        return with_top_level_keys(config, self.engine)

    def must_be_dense(self, layout: Layout, model: Model) -> dict[str, str]:
        if layout.name not in self._dense:
            self._dense[layout.name] = dict(self._remedied_by_dense(layout))
        return dict(self._dense[layout.name])

    def _remedied_by_dense(self, layout: Layout) -> Iterator[tuple[str, str]]:
        """Each quantized layer with the reason, which names any dense ones that are its cause."""
        subject, layers = replace(self._stored, built_as=layout.name), self.source.model.layers
        for reading in self.engine.readings:
            classes = list(subject.facts(reading, self.deployment))
            for rule in (rule for rule in reading.rules if rule.remedy == "dense"):
                concerned = [
                    name
                    for facts, names in classes
                    if rule.fires({**facts, "format": layout.name})
                    for name in names
                ]
                reason = rule.message
                if culprits := [name for name in concerned if name not in layers]:
                    reason += f" (dense: {name_groups(culprits, 2)})"
                yield from ((name, reason) for name in concerned if name in layers)

    def veto(self, layout: Layout, model: Model) -> str | None:
        return self.veto_of(Subject.as_planned(self.source, layout, model))

    def caveats(self, layout: Layout, model: Model, findings: Findings) -> None:
        subject = Subject.as_planned(self.source, layout, model)
        add_engine_caveats(subject, self.engine, self.deployment, findings)

    def veto_of(self, subject: Subject) -> str | None:
        for reading in self.engine.readings:
            for rule, layers in apply_rules(subject, reading, self.deployment):
                if rule.fails:
                    return f"{rule.message} [{name_groups(layers, 2)}]" if layers else rule.message
        return None


def needs_own_head(source: Subject, engine: Engine, deployment: Deployment) -> bool:
    """Whether the engine would leave a tied head unloaded, in a format that it reads."""
    for reading in engine.readings:
        for rule in (rule for rule in reading.rules if rule.remedy == "untie"):
            whole, _ = next(source.facts(reading, deployment))
            if any(rule.fires({**whole, "format": name}) for name in engine.reads):
                return True
    return False


def with_top_level_keys(config: Json, engine: Engine) -> Json:
    nested = {k: as_dict(config.get(where)).get(k) for k, where in engine.top_level_keys.items()}
    return config | {k: v for k, v in nested.items() if v is not None and k not in config}


def add_engine_caveats(
    planned: Subject, engine: Engine, deployment: Deployment, findings: Findings
) -> None:
    """What is not known of an output in this engine, and what the engine would change in it."""
    found = judge(planned, engine, deployment)
    if found.verdict == "refuses":
        return
    changing = [r for r, _ in found.fired if r.changes_model or r.outcome == "requantizes"]
    # What the engine does to the source as well is not the conversion's doing.
    source = Subject.as_stored(planned.checkpoint)
    before = judge(source, engine, deployment).fired if changing else []
    for rule, layers in found.fired:
        if rule.outcome == "unknown":
            findings.add(rule.code, rule.message, *layers, needs=ALLOW_UNKNOWN)
        elif rule in changing and all(rule.code != earlier.code for earlier, _ in before):
            findings.add(rule.code, rule.message, *layers, needs=ALLOW_LOSSY)


def _remedies(subject: Subject, engine: Engine, deployment: Deployment) -> set[str | None]:
    """Of the rules that a checkpoint breaks."""
    fired = (apply_rules(subject, reading, deployment) for reading in engine.readings)
    return {rule.remedy for found in fired for rule, _ in found}
