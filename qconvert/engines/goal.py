"""An engine as the planner's goal: any format that it reads, with none of its rules broken."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.respelling import respell
from qconvert.engines.builds import Build
from qconvert.engines.catalog import Engine, Rule, RuleFacts
from qconvert.engines.facts import Subject, layer_facts
from qconvert.engines.judged_goal import JudgedGoal, steps_for
from qconvert.engines.sharding import Deployment, Role, head_counts
from qconvert.engines.verdicts import apply_rules
from qconvert.errors import NoRouteError
from qconvert.model.model import Model
from qconvert.model.spec import LayerSpec
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.planner.refusing import find_plan, make_plan
from qconvert.planner.steps import Rename
from qconvert.plugin.dense import DenseFormat
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.registry import registry
from qconvert.support.findings import Finding
from qconvert.support.text import name_groups

_PAD_UNITS = (32, 64, 128)
_AVOIDED = ("unknown", "requantizes", "slow")


@dataclass(frozen=True, kw_only=True)
class EngineGoal(JudgedGoal):
    _fired: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)
    _relevant: dict[Hashable, list[Rule]] = field(default_factory=dict, compare=False)
    _dense: dict[str, dict[str, str]] = field(default_factory=dict, compare=False)

    vetoes = ("refuses", "misreads")

    @classmethod
    def of(cls, engine: Engine, deployment: Deployment, source: Checkpoint) -> "EngineGoal":
        """Its `source` has the names that the engine expects."""
        specs = source.model.layers.values()
        formats = [format for format in map(registry().get, engine.reads) if format.writable]
        if not specs:
            formats = [DenseFormat()] if engine.loads_dense else formats
        elif all(spec.element.is_integer for spec in specs):  # Integers hold them better.
            formats = [format for format in formats if format.limits.bits]
        goal = cls(str(engine), tuple(formats), engine=engine, deployment=deployment, source=source)
        steps = steps_for(goal)
        own = formats[0].needs(source.model).respellings if len(formats) == 1 else ()
        if respellings := own or goal.stored.build(engine.known_versions[-1]).respellings:
            source, steps = respell(source, respellings), (Rename(respellings), *steps)
        return replace(goal, source=source, steps=steps)

    def make_plan(self) -> Plan:
        try:
            return make_plan(self.source, self)
        except NoRouteError:
            if not self._may_expand:
                raise
        plan = make_plan(self.source, self._dense_goal)
        message = (
            f"made dense, since {self.engine.name} loads no format that holds these weights; "
            "--allow-lossy, with --weight-only if need be, looks for a smaller output"
        )
        finding = Finding("made-dense", message, tuple(self.source.model.layers))
        return replace(plan, findings=(finding, *plan.findings))

    def find_plan(self, with_any_flags: bool = False) -> Plan | None:
        plan = find_plan(self.source, self, with_any_flags)
        if plan is None and self._may_expand:
            plan = find_plan(self.source, self._dense_goal, with_any_flags)
        return plan

    @property
    def _may_expand(self) -> bool:
        """Whether a dense model is the last resort: a rule asks for it, and no other objects."""
        if self.names_a_setting:
            return False
        if "expand" not in _remedies(self.stored, self.engine, self.deployment):
            return False
        if self.weight_only or not any(s.activations for s in self.source.model.layers.values()):
            return self._dense_loads
        # Dropping only the activations is the smaller change, and is the user's to ask for.
        without_activations = replace(self, weight_only=True, allow_lossy=False)
        return self._dense_loads and not find_plan(self.source, without_activations, True)

    @property
    def _dense_loads(self) -> bool:
        """As far as the architecture and the number of GPUs decide."""
        for known in self.engine.known_versions:
            whole, _ = next(self.stored.facts(known, self.deployment))
            if whole["presence"] == "absent" or whole["splits_heads"]:
                return False
        return self.engine.tensor_parallel or self.deployment.tp == 1

    @property
    def _dense_goal(self) -> Goal:
        return replace(self, formats=(DenseFormat(),))

    @property
    def alternatives(self) -> Sequence[ModelFormat]:
        return ()  # Every format that it reads was tried.

    def role(self, model: Model, layer: str) -> Role:
        return self._build.role(layer, model)

    @cached_property
    def _build(self) -> Build:
        return self.stored.build(self.engine.known_versions[-1])

    def _rules_for(self, facts: RuleFacts) -> list[Rule]:
        """Those that such facts can make fire. A version between two must suit both."""
        key = facts["format"], facts["integer_weights_only"], tuple(facts)
        if key not in self._relevant:
            rules = (rule for known in self.engine.known_versions for rule in known.rules)
            self._relevant[key] = [rule for rule in rules if rule.concerns(facts)]
        return self._relevant[key]

    def _rules_against(self, format: ModelFormat, spec: LayerSpec, role: Hashable) -> list[Rule]:
        key = format.name, spec, role
        if key not in self._fired:
            model = self.source.model
            facts = layer_facts(spec, cast(Role, role), self.deployment, head_counts(model)[1])
            facts |= {"format": format.name, "dtype": model.dtype}
            facts["architecture"] = model.config.get("model_type")
            facts["language_model"] = model.resolved.language.model_type
            self._fired[key] = [rule for rule in self._rules_for(facts) if rule.fires(facts)]
        return self._fired[key]

    def objections(self, format: ModelFormat, spec: LayerSpec, role: Hashable) -> Iterator[str]:
        yield from super().objections(format, spec, role)
        yield from (rule.message for rule in self._rules_against(format, spec, role) if rule.fails)

    def is_slow(self, format: ModelFormat, spec: LayerSpec, role: Hashable) -> bool:
        return any(rule.outcome in _AVOIDED for rule in self._rules_against(format, spec, role))

    def scope(self, format: ModelFormat, layer: str) -> str:
        if format.name not in self.engine.per_layer_settings:
            return ""
        if self.engine.one_expert_setting and self._build.placement(layer).kind == "experts":
            return "experts"
        return self._build.group_of(layer) if self.engine.fuses else layer

    @property
    def insists_on_fused_groups(self) -> bool:
        return self.engine.fuses

    @property
    def pad_multiples(self) -> tuple[int, ...]:
        units = _PAD_UNITS if self.formats[0].is_quantized and self.source.model.layers else ()
        return tuple(unit * self.deployment.tp for unit in units)

    @property
    def applies_divisors(self) -> bool:
        return self.engine.activation_scales

    def must_be_dense(self, format: ModelFormat) -> dict[str, str]:
        if format.name not in self._dense:
            self._dense[format.name] = dict(self._remedied_by_dense(format))
        return dict(self._dense[format.name])

    def _remedied_by_dense(self, format: ModelFormat) -> Iterator[tuple[str, str]]:
        """Each quantized layer with the reason, which names any dense ones that are its cause."""
        subject, layers = replace(self.stored, built_as=format.name), self.source.model.layers
        for known in self.engine.known_versions:
            classes = list(subject.facts(known, self.deployment))
            for rule in (rule for rule in known.rules if rule.remedy == "dense"):
                concerned = [
                    name
                    for facts, names in classes
                    if rule.fires({**facts, "format": format.name})
                    for name in names
                ]
                reason = rule.message
                if culprits := [name for name in concerned if name not in layers]:
                    reason += f" (dense: {name_groups(culprits, 2)})"
                if self.engine.fuses:  # The parts of a fused layer become dense together.
                    build = self._build
                    groups = (build.groups.get(build.group_of(name), ()) for name in concerned)
                    concerned += [name for group in groups for name in group]
                yield from ((name, reason) for name in concerned if name in layers)


def _remedies(subject: Subject, engine: Engine, deployment: Deployment) -> set[str | None]:
    """Of the rules that a checkpoint breaks."""
    fired = (apply_rules(subject, known, deployment) for known in engine.known_versions)
    return {rule.remedy for found in fired for rule, _ in found}
