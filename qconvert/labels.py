"""What a checkpoint says about itself. Labels are evidence; the tensors decide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from qconvert.errors import InputError
from qconvert.names import is_fused, is_head

Json = dict[str, Any]

_SPELLINGS = {
    "bits": ("bits", "w_bit", "wbits", "num_bits"),
    "group_size": ("group_size", "q_group_size", "groupsize"),
    "symmetric": ("sym", "symmetric"),
    "act_order": ("desc_act",),
}
_MATCH_SECONDS = 0.25
_LONGEST_PATTERN = 1 << 20
_MOST_REPEATS = 10_000


class Claim(NamedTuple):
    """What the labels say of one layer. None where they are silent or disagree."""

    bits: int | None = None
    group_size: int | None = None
    symmetric: bool | None = None
    act_order: bool | None = None
    quantized: bool | None = None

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

    def get(self, key: str) -> Any:
        return next((c[key] for c in self.configs.values() if c.get(key) is not None), None)

    def has(self, key: str) -> bool:
        return any(key in config for config in self.configs.values())

    def words(self, *keys: str) -> set[str]:
        """Every string under these keys in any place, in lower case and with - for _."""
        values = (config.get(key) for config in self.configs.values() for key in keys)
        return {value.lower().replace("_", "-") for value in values if isinstance(value, str)}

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
    def _rules(self) -> tuple[Json, Json]:
        return as_dict(self.get("dynamic")), as_dict(self.get("extra_config"))

    @cached_property
    def _module_lists(self) -> tuple[list[str], tuple[str, ...]]:
        chosen = as_strings(self.get("modules_in_block_to_quantize"))
        return as_strings(self.get("modules_to_not_convert")), tuple(chosen)

    def _leaves_dense(self, layer: str) -> bool:
        if is_head(layer):
            return bool(self.configs) and self.get("lm_head") is not True
        skipped, chosen = self._module_lists
        # A fused name stands for parts that are listed by their own.
        unchosen = bool(chosen) and not (layer.endswith(chosen) or is_fused(layer))
        return unchosen or any(entry and entry in layer for entry in skipped)

    def claim(self, layer: str) -> Claim:
        """The default, changed by the first per-layer rule that matches."""
        by_pattern, by_name = self._rules
        if layer not in by_name and self._leaves_dense(layer):
            return Claim(quantized=False)
        for rule, settings in by_pattern.items():
            if matches(rule.removeprefix("+:").removeprefix("-:"), layer):
                if rule.startswith("-:"):
                    return Claim(quantized=False)
                return self.default.overridden_by(Claim.read(settings))
        patterns = (key for key in by_name if "*" in key or "\\" in key)
        key = layer if layer in by_name else next((p for p in patterns if matches(p, layer)), None)
        if key is None:
            return self.default
        claim = Claim.read(by_name[key])
        return (
            Claim(quantized=False) if (claim.bits or 0) >= 16 else self.default.overridden_by(claim)
        )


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
