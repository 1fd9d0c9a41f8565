"""What a checkpoint says about itself. Labels are evidence; the tensors decide."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeVar

from qconvert.errors import InputError
from qconvert.names import is_fused, is_head

Json = dict[str, Any]
Parsed = TypeVar("Parsed")

_SPELLINGS = {
    "bits": ("bits", "w_bit", "wbits", "num_bits"),
    "group_size": ("group_size", "q_group_size", "groupsize"),
    "symmetric": ("sym", "symmetric"),
    "act_order": ("desc_act",),
}
_MATCH_SECONDS = 0.25
_LONGEST_PATTERN = 1 << 20
_MOST_REPEATS = 10_000
_FEW_ENTRIES = 100
_LITERAL_PARTS = re.compile(r"\^?((?:\w+\\\.(?![*?{]))*)")


class Claim(NamedTuple):
    """What the labels say of one layer. None where they are silent or disagree."""

    bits: int | None = None
    group_size: int | None = None
    symmetric: bool | None = None
    act_order: bool | None = None
    quantized: bool | None = None
    matched_by: Literal["name", "class", "nothing"] | None = None  # Where a config has targets.

    @classmethod
    def read(cls, settings: object) -> "Claim":
        keys = lowered(settings)
        if isinstance(keys.get("zero_point"), bool):
            # Storing zero points says nothing of their values; storing none does.
            keys.setdefault("sym", None if keys["zero_point"] else True)
        found: Json = {}
        for meaning, spellings in _SPELLINGS.items():
            kind = bool if meaning in ("symmetric", "act_order") else int
            found[meaning] = next((keys[s] for s in spellings if type(keys.get(s)) is kind), None)
        return cls(**found)

    def overridden_by(self, other: "Claim") -> "Claim":
        return self._replace(**{k: v for k, v in other._asdict().items() if v is not None})


@dataclass(frozen=True)
class Labels:
    configs: Mapping[str, Json] = field(default_factory=dict)  # By place, with lower-case keys.
    metadata: Mapping[str, str] = field(default_factory=dict)  # From the weight files' headers.
    _parsed: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def get(self, key: str) -> Any:
        return next((c[key] for c in self.configs.values() if c.get(key) is not None), None)

    def has(self, key: str) -> bool:
        return any(key in config for config in self.configs.values())

    def words(self, *keys: str) -> set[str]:
        """Every string under these keys in any place, in lower case and with - for _."""
        values = (config.get(key) for config in self.configs.values() for key in keys)
        return {value.lower().replace("_", "-") for value in values if isinstance(value, str)}

    def parsed(self, parse: Callable[["Labels"], Parsed]) -> Parsed:
        """`parse(self)`, remembered: a claim is asked for once for each layer."""
        if parse not in self._parsed:
            self._parsed[parse] = parse(self)
        result: Parsed = self._parsed[parse]
        return result

    @staticmethod
    def patterns(patterns: Iterable[str]) -> "Patterns":
        """For a layout whose config has regular expressions of its own."""
        return Patterns(patterns)

    @property
    def methods(self) -> set[str]:
        return self.words("quant_method", "method")

    @cached_property
    def stated(self) -> dict[str, dict[Any, str]]:
        """For each field of a claim, its values and the first place that gives each."""
        stated: dict[str, dict[Any, str]] = {meaning: {} for meaning in _SPELLINGS}
        for place, config in self.configs.items():
            for meaning, value in Claim.read(config)._asdict().items():
                if value is not None:
                    stated[meaning].setdefault(value, place)
        return stated

    @cached_property
    def default(self) -> Claim:
        return Claim(**{k: next(iter(v)) for k, v in self.stated.items() if len(v) == 1})

    @cached_property
    def skip_list(self) -> "Substrings":
        return Substrings(as_strings(self.get("modules_to_not_convert")))

    @cached_property
    def block_list(self) -> "Substrings":
        return Substrings(as_strings(self.get("modules_in_block_to_quantize")))

    @cached_property
    def _ordered_rules(self) -> tuple["Patterns", list[Claim]]:
        rules = as_dict(self.get("dynamic"))
        claims = [
            Claim(quantized=False) if rule.startswith("-:") else self._changed(settings)
            for rule, settings in rules.items()
        ]
        return Patterns(rule.removeprefix("+:").removeprefix("-:") for rule in rules), claims

    @cached_property
    def _named_rules(self) -> tuple[dict[str, Claim], "Patterns", list[Claim]]:
        claims = {key: self._changed(v) for key, v in as_dict(self.get("extra_config")).items()}
        keys = [key for key in claims if "*" in key or "\\" in key]
        return claims, Patterns(keys), [claims[key] for key in keys]

    def _changed(self, settings: object) -> Claim:
        claim = Claim.read(settings)
        dense = (claim.bits or 0) >= 16
        return Claim(quantized=False) if dense else self.default.overridden_by(claim)

    def _leaves_dense(self, layer: str) -> bool:
        if is_head(layer):
            return bool(self.configs) and self.get("lm_head") is not True
        # A fused name stands for parts that are listed by their own.
        if self.block_list.entries and not is_fused(layer):  # noqa: SIM102
            if not any(map(layer.endswith, self.block_list.within(layer))):
                return True
        return bool(self.skip_list.within(layer))

    def rule(self, layer: str) -> Claim | None:
        """What the first per-layer rule that matches makes of the default."""
        patterns, claims = self._ordered_rules
        if (index := patterns.first(layer)) is not None:
            return claims[index]
        by_name, patterns, claims = self._named_rules
        if layer in by_name:
            return by_name[layer]
        return None if (index := patterns.first(layer)) is None else claims[index]

    def claim(self, layer: str) -> Claim:
        if layer not in self._named_rules[0] and self._leaves_dense(layer):
            return Claim(quantized=False)
        return self.rule(layer) or self.default


class Patterns:
    """Regular expressions, filed by the parts that they start with so that few are tried."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._by_start: dict[str, list[tuple[int, str]]] = {}
        for index, pattern in enumerate(patterns):
            literal = None if "|" in pattern or "(?" in pattern else _LITERAL_PARTS.match(pattern)
            start = literal[1].replace("\\", "") if literal else ""
            self._by_start.setdefault(start, []).append((index, pattern))

    def first(self, name: str) -> int | None:
        """The position of the first that matches."""
        if not self._by_start:
            return None
        starts = ("", *(name[: dot + 1] for dot in _dots(name)))
        likely = sorted(entry for start in starts for entry in self._by_start.get(start, ()))
        return next((index for index, pattern in likely if matches(pattern, name)), None)


class Substrings:
    """A list that is matched by substring, filed by the whole parts inside each entry."""

    def __init__(self, entries: Iterable[str]) -> None:
        self.entries = list(dict.fromkeys(filter(None, entries)))
        self._by_middle: dict[str, list[str]] = {}
        for entry in self.entries:
            middle = entry[entry.find(".") : entry.rfind(".")]
            self._by_middle.setdefault(middle, []).append(entry)

    def within(self, name: str) -> list[str]:
        """The entries that are part of this name."""
        likely = self.entries
        if len(likely) > _FEW_ENTRIES:
            middles = {"", *(name[a:b] for a, b in combinations(_dots(name), 2))}
            likely = [entry for middle in middles for entry in self._by_middle.get(middle, ())]
        return [entry for entry in likely if entry in name]


def _dots(name: str) -> list[int]:
    return [index for index, character in enumerate(name) if character == "."]


def as_dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_strings(value: object) -> list[str]:
    """The strings in a string, a list or a list of lists."""
    if isinstance(value, list):
        return [string for item in value for string in as_strings(item)]
    return [value] if isinstance(value, str) else []


def lowered(settings: object) -> Json:
    return {key.lower(): value for key, value in as_dict(settings).items()}


def matches(pattern: str, name: str) -> bool:
    """`re.match`, for a pattern out of a config: it cannot hang us."""
    try:
        return _compiled(pattern).match(name, timeout=_MATCH_SECONDS) is not None
    except TimeoutError:
        raise _bad_pattern(pattern, "takes too long to match") from None


@lru_cache(maxsize=1 << 14)
def _compiled(pattern: str) -> Any:
    import regex

    repeats = 1  # The compiler unrolls counted repeats, and has no timeout.
    for digits in regex.findall(r"\{0*(\d+)", pattern[:_LONGEST_PATTERN]):
        repeats = min(repeats * max(1, int(digits[:9])), _MOST_REPEATS + 1)
    if len(pattern) > _LONGEST_PATTERN or repeats > _MOST_REPEATS:
        raise _bad_pattern(pattern, "is too large")
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise _bad_pattern(pattern, f"is not a regular expression ({error})") from None


def _bad_pattern(pattern: str, fault: str) -> InputError:
    return InputError(f"the config's pattern {pattern[:80]!r} {fault}. Correct or remove it.")
