"""Loads rules/*.yaml. docs/engines.md describes the format."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import yaml

from qconvert.errors import unknown_name

Outcome = Literal["refuses", "misreads", "unknown", "slow", "warns"]
Facts = Mapping[str, Any]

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


@dataclass(frozen=True)
class Rule:
    code: str
    outcome: Outcome
    message: str
    source: str
    formats: tuple[str, ...]  # Empty: any.
    when: Facts = field(default_factory=dict)  # All of these,
    either: tuple[Facts, ...] = ()  # and one of these, if there are any,
    unless: Facts = field(default_factory=dict)  # but not all of these.
    versions: tuple[str, ...] = ()  # Empty: all that were read.
    inferred: bool = False  # It follows from the source, but was not seen there.
    alone: bool = False  # Another loader takes over, so no other rule applies.
    remedy: Literal["dense"] | None = None

    @property
    def fails(self) -> bool:
        return self.outcome in ("refuses", "misreads")

    @property
    def facts(self) -> set[str]:
        return {
            name for conditions in (self.when, self.unless, *self.either) for name in conditions
        }

    def fires(self, facts: Facts) -> bool:
        """A rule that needs a fact which is not there, such as a dense layer's bits, does not."""

        def meets(conditions: Facts) -> bool:
            return all(name in facts and _holds(facts[name], c) for name, c in conditions.items())

        return (
            (not self.formats or facts["format"] in self.formats)
            and meets(self.when)
            and (not self.either or any(map(meets, self.either)))
            and all(name in facts for name in self.unless)
            and not (self.unless and meets(self.unless))
        )


@dataclass(frozen=True)
class Engine:
    name: str
    versions: tuple[str, ...]  # Those whose source was read, oldest first.
    reads: tuple[str, ...]
    rules: tuple[Rule, ...]
    fuses: bool = False
    tensor_parallel: bool = False
    activation_scales: bool = False  # It builds them for ungated MLPs, in formats that have them.
    per_layer_settings: tuple[str, ...] = ()  # Formats whose per-layer config it honours.
    one_expert_setting: bool = False  # Even in those, all experts must agree.
    runtime_layout: str | None = None  # What it repacks to at load, where that fits.
    top_level_keys: Mapping[str, str] = field(default_factory=dict)  # And where configs nest each.
    serve: str = ""
    version: str = ""  # The one asked for.
    was_read: bool = True

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def engine_names() -> list[str]:
    return sorted(path.stem for path in _RULES.glob("*.yaml") if path.stem != _COMMON)


def get_engine(name: str) -> Engine:
    """NAME or NAME@VERSION. A version that was not read gets the rules of all that were."""
    name, _, asked = name.strip().lower().partition("@")
    if name not in engine_names():
        raise unknown_name("engine", name, engine_names())
    engine = _load(name)
    asked = asked.removeprefix("v") or engine.versions[-1]
    # 0.26 stands for 0.26.0, but 0.26.1 is another release.
    read = [version for version in engine.versions if f"{version}.".startswith(f"{asked}.")]
    if not read:
        return replace(engine, version=asked, was_read=False)
    rules = tuple(rule for rule in engine.rules if not rule.versions or read[-1] in rule.versions)
    return replace(engine, version=read[-1], rules=rules)


@cache
def _load(name: str) -> Engine:
    own, common = _document(name), _document(_COMMON)
    sections = [*own.pop("rules").items(), *common["rules"].items()]
    rules = tuple(_rule(name, entry, formats) for formats, entries in sections for entry in entries)
    return Engine(name, rules=rules, **_with_tuples(own))


def _document(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((_RULES / f"{name}.yaml").read_bytes(), loader)


def _rule(engine: str, entry: dict[str, Any], formats: str) -> Rule:
    (outcome,) = (key for key in get_args(Outcome) if key in entry)
    rest = _with_tuples({key: value for key, value in entry.items() if key != outcome})
    scope = () if formats == "any" else tuple(formats.split())
    # Messages are shown among those of formats, where "it" would be the format.
    message = re.sub(r"^it(s?) ", lambda it: engine + ("'s " if it[1] else " "), entry[outcome])
    return Rule(outcome=outcome, message=message, formats=scope, **rest)


def _with_tuples(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in mapping.items()}
