"""Loads rules/*.yaml. docs/contributing/engines.md describes the format."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from qconvert.errors import unknown_name
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.registry import registry
from qconvert.support.json_values import parse_own_yaml

Outcome = Literal["refuses", "misreads", "unknown", "requantizes", "slow", "warns"]
RuleFacts = Mapping[str, Any]

_RULES = Path(__file__).parent / "rules"
_COMMON = "_common"
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "not": lambda fact, value: not _holds(fact, value),
    "below": lambda fact, value: fact < value,
    "above": lambda fact, value: fact > value,
    "multiple_of": lambda fact, value: fact % value == 0,
    "not_multiple_of": lambda fact, value: fact % value != 0,
    "has": lambda fact, value: any(_holds(member, value) for member in fact),
    "lacks": lambda fact, value: not any(_holds(member, value) for member in fact),
    "lacks_any": lambda fact, value: not set(value) <= set(fact),
}


def _holds(fact: Any, condition: Any) -> bool:
    if isinstance(condition, dict):
        return all(_TESTS[test](fact, value) for test, value in condition.items())
    return fact in condition if isinstance(condition, list) else bool(fact == condition)


def _meets(facts: RuleFacts, conditions: RuleFacts) -> bool:
    for name, condition in conditions.items():
        if name not in facts or not _holds(facts[name], condition):
            return False
    return True


@dataclass(frozen=True)
class Rule:
    code: str
    outcome: Outcome
    message: str
    source: str
    formats: tuple[str, ...]  # Empty: any.
    when: RuleFacts = field(default_factory=dict)  # All of these,
    either: tuple[RuleFacts, ...] = ()  # and one of these, if there are any,
    unless: RuleFacts = field(default_factory=dict)  # but not all of these.
    since: str | None = None  # The first known version in which it holds,
    until: str | None = None  # and the last.
    only: str | None = None  # Or one release between those, which has a fault of its own.
    inferred: bool = False  # It follows from the source, but was not seen there.
    alone: bool = False  # Another loader takes over, so no other rule applies.
    # "dense" writes these layers so, with --allow-lossy; "expand" the model, as a last resort.
    # "untie" gives the head weights of its own.
    remedy: Literal["dense", "expand", "untie"] | None = None
    changes_model: bool = False  # Of a rule that warns: the engine computes something else.
    names: str | None = None  # A fact about the whole model that is the culprit.
    # True if it is only about integer weights, and False if about floats or quantized activations.
    for_integers: bool | None = None

    @property
    def fails(self) -> bool:
        return self.outcome in ("refuses", "misreads")

    @property
    def facts(self) -> set[str]:
        return {
            name for conditions in (self.when, self.unless, *self.either) for name in conditions
        }

    def about(self, facts: RuleFacts) -> "Rule":
        """With the culprit in its message, for a rule that has no layers to name."""
        culprits = [facts[self.names]] if self.names and facts[self.names] else []
        for name, condition in self.when.items():
            if isinstance(condition, dict):
                wanted = condition.get("lacks_any", ())
                culprits += (f"no {key}" for key in wanted if key not in facts[name])
        if not culprits:
            return self
        return replace(self, message=f"{self.message} ({', '.join(culprits)})")

    def concerns(self, facts: RuleFacts) -> bool:
        """Not if it needs a fact which is not there, such as a dense layer's bits."""
        if self.formats and facts["format"] not in self.formats:
            return False
        is_integer = facts.get("integer_weights_only")
        if None not in (is_integer, self.for_integers) and is_integer != self.for_integers:
            return False
        return facts.keys() >= self.when.keys() and facts.keys() >= self.unless.keys()

    def fires(self, facts: RuleFacts) -> bool:
        if not (_meets(facts, self.when) and self.concerns(facts)):
            return False
        if self.either and not any(_meets(facts, conditions) for conditions in self.either):
            return False
        return not (self.unless and _meets(facts, self.unless))


@dataclass(frozen=True)
class Engine:
    name: str
    versions: tuple[str, ...]  # Those that the rules cover, oldest first.
    reads: tuple[str, ...]
    rules: tuple[Rule, ...]
    aliases: tuple[str, ...] = ()
    takes_splits: bool = True
    takes_modelfile: bool = False
    fuses: bool = False
    loads_dense: bool = False  # Folders of safetensors that are not quantized.
    tensor_parallel: bool = False
    activation_scales: bool = False  # It builds them for ungated MLPs, in formats that have them.
    per_layer_settings: tuple[str, ...] = ()  # Formats whose per-layer config it honours.
    one_expert_setting: bool = False  # Even in those, all experts must agree.
    runtime_layout: str | None = None  # What it repacks to at load, where that fits.
    top_level_keys: Mapping[str, str] = field(default_factory=dict)  # And where configs nest each.
    # By model type, keys that it reads and that transformers does not write.
    old_keys: Mapping[str, list[str]] = field(default_factory=dict)
    serve: str = ""
    lookup: Literal["serving", "transformers"] | None = None  # How it matches a config's lists.
    habits: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # Each with its versions.
    version: str = ""  # The one asked for.
    # The versions that stand for it: its own minor version, the two around it, or the nearest.
    stand_ins: tuple[str, ...] = ()
    has_rules: bool = True  # False: it is older or newer than all of `versions`.

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def own_format(self) -> ModelFormat:
        """The first that it reads."""
        return registry().get(self.reads[0])

    @cached_property
    def known_versions(self) -> tuple["Engine", ...]:
        """This engine at each version that stands for it, with the rules of that one alone."""
        return tuple(map(self._at, self.stand_ins))

    def _at(self, version: str) -> "Engine":
        def holds(since: str | None = None, until: str | None = None) -> bool:
            first = self.versions.index(since or self.versions[0])
            last = self.versions.index(until or self.versions[-1])
            return version in self.versions[first : last + 1]

        return replace(
            self,
            version=version,
            stand_ins=(version,),
            rules=tuple(
                rule
                for rule in self.rules
                if holds(rule.since, rule.until) and rule.only in (None, self.version)
            ),
            habits={name: span for name, span in self.habits.items() if holds(**span)},
        )


def engine_names() -> list[str]:
    return sorted(path.stem for path in _RULES.glob("*.yaml") if path.stem != _COMMON)


def get_engine(name: str) -> Engine:
    """NAME or NAME@VERSION."""
    name, _, asked = name.strip().lower().partition("@")
    if name not in engine_names():
        aliases = {alias: known for known in engine_names() for alias in _load(known).aliases}
        if name not in aliases:
            raise unknown_name("engine", name, [*engine_names(), *aliases])
        name = aliases[name]
    engine = _load(name)
    asked = asked.removeprefix("v") or engine.versions[-1]
    if named := [version for version in engine.versions if f"{version}.".startswith(f"{asked}.")]:
        return replace(engine, version=named[-1], stand_ins=(named[-1],))
    minor = _minor(asked)
    numbered = [version for version in engine.versions if minor and _minor(version)]
    older = [version for version in numbered if _minor(version) <= minor]
    newer = [version for version in numbered if _minor(version) >= minor]
    around = tuple(dict.fromkeys(older[-1:] + newer[:1])) or engine.versions[-1:]
    return replace(engine, version=asked, stand_ins=around, has_rules=bool(older and newer))


def _minor(version: str) -> tuple[int, ...]:
    """(0, 35) for 0.35.1rc1, and nothing for a commit."""
    numbers = re.match(r"(\d{1,9})\.(\d{1,9})", version)
    return tuple(map(int, numbers.groups())) if numbers else ()


@cache
def _load(name: str) -> Engine:
    own = _document(name)
    rules = _rules(name, own.pop("rules"))
    if float_rules := _rules(name, own.pop("float_rules", {})):
        # compressed-tensors holds both kinds of layer, and engines share no code between them.
        rules = [replace(rule, for_integers=True) if rule.formats else rule for rule in rules]
        rules += (replace(rule, for_integers=False) for rule in float_rules)
    rules += _rules(name, _document(_COMMON)["rules"])
    return Engine(name, rules=tuple(rules), **_with_tuples(own))


def _rules(engine: str, sections: Mapping[str, Any]) -> list[Rule]:
    return [_rule(engine, entry, formats) for formats in sections for entry in sections[formats]]


def _document(name: str) -> Any:
    return parse_own_yaml((_RULES / f"{name}.yaml").read_bytes())


def _rule(engine: str, entry: dict[str, Any], formats: str) -> Rule:
    (outcome,) = (key for key in get_args(Outcome) if key in entry)
    rest = _with_tuples({key: value for key, value in entry.items() if key != outcome})
    scope = () if formats == "any" else tuple(formats.split())
    # Messages are shown among those of formats, where "it" would be the format.
    message = re.sub(r"^it(s?) ", lambda it: engine + ("'s " if it[1] else " "), entry[outcome])
    return Rule(outcome=outcome, message=message, formats=scope, **rest)


def _with_tuples(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in mapping.items()}
