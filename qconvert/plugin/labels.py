"""What a checkpoint says about itself. Labels are evidence; the tensors decide."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from qconvert.model.activations import Activations
from qconvert.model.element import Element
from qconvert.model.names import is_fused, is_head
from qconvert.model.schemes import Scheme
from qconvert.plugin.config_keys import ANY, ConfigKeys
from qconvert.plugin.matching import Patterns, Substrings
from qconvert.support.json_values import Json, as_dict, as_strings, lowered

Parsed = TypeVar("Parsed")

_SPELLINGS = {
    "bits": ("bits", "w_bit", "wbits", "num_bits"),
    "group_size": ("group_size", "q_group_size", "groupsize"),
    "symmetric": ("sym", "symmetric"),
    "act_order": ("desc_act", "act_order", "actorder", "act-order"),
}
_TRUTHS = {
    **dict.fromkeys(("true", "1", "1.0", "yes", "on", "group", "dynamic"), True),
    **dict.fromkeys(("false", "0", "0.0", "no", "off", "weight", "static"), False),
}
METHOD_KEYS = ("quant_method", "method")
# The keys that this module reads for any layout.
SHARED_KEYS: ConfigKeys = {
    **dict.fromkeys(("modules_to_not_convert", "modules_in_block_to_quantize", "lm_head"), ANY),
    **{
        section + key: ANY
        for section in ("", "dynamic.*.", "extra_config.*.")
        for spellings in (*_SPELLINGS.values(), ("zero_point",))
        for key in spellings
    },
}


class Claim(NamedTuple):
    """What the labels say of one layer. None where they are silent or disagree."""

    bits: int | None = None
    group_size: int | None = None
    symmetric: bool | None = None
    act_order: bool | None = None
    quantized: bool | None = None
    matched_by: Literal["name", "class", "nothing"] | None = None  # Where a config has targets.
    element: Element | None = None  # Where this is stated, so are the activations.
    block_outputs: int | None = None
    activations: Activations | None = None

    @classmethod
    def of(cls, scheme: Scheme, activations: Activations | None = None) -> "Claim":
        weights = cls(scheme.bits, scheme.group_size, quantized=True, element=scheme.element)
        return weights._replace(block_outputs=scheme.block_outputs, activations=activations)

    @classmethod
    def dense(cls) -> "Claim":
        return cls(quantized=False)

    @classmethod
    def read(cls, settings: object) -> "Claim":
        keys = lowered(settings)
        if isinstance(keys.get("zero_point"), bool):
            # Storing zero points says nothing of their values; storing none does.
            keys.setdefault("sym", None if keys["zero_point"] else True)
        found: Json = {}
        for meaning, spellings in _SPELLINGS.items():
            values = [keys[spelling] for spelling in spellings if spelling in keys]
            if meaning == "act_order":  # Losing an order is silent, so any sign of one counts.
                truths = {_TRUTHS.get(str(value).strip().lower()) for value in values}
                found[meaning] = next((truth for truth in (True, False) if truth in truths), None)
            else:
                kind = bool if meaning == "symmetric" else int
                found[meaning] = next((value for value in values if type(value) is kind), None)
        return cls(**found)

    def overridden_by(self, other: "Claim") -> "Claim":
        return self._replace(**{k: v for k, v in other._asdict().items() if v is not None})


@dataclass(frozen=True)
class Labels:
    configs: Mapping[str, Json] = field(default_factory=dict)  # By place, with lower-case keys.
    metadata: Mapping[str, str] = field(default_factory=dict)  # From the weight files' headers.
    model: Json = field(default_factory=dict)  # The model's own config, for the odd key there.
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
        return self.words(*METHOD_KEYS)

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
            Claim.dense() if rule.startswith("-:") else self._changed(settings)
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
        return Claim.dense() if dense else self.default.overridden_by(claim)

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
            return Claim.dense()
        return self.rule(layer) or self.default
