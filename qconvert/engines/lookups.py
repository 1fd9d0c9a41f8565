"""What an engine builds for a module, found by matching the config's lists as that engine does.

Engines ask under their own names for modules, rename some lists and not others, and take fused
names apart in different ways. The `habits` in a rule file say which version does what.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from qconvert.engines.builds import Build
from qconvert.engines.catalog import Engine
from qconvert.engines.exclusions import Exclusions, serving_exclusions
from qconvert.model.family import Kind
from qconvert.model.names import EXPERT_PARTS, last_part
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.matching import Patterns, Substrings
from qconvert.plugin.model_format import ModelFormat
from qconvert.support.json_values import Json, as_dict, as_strings, lowered

_USUAL_GROUPS = {
    "qkv_proj": ("q_proj", "k_proj", "v_proj"),
    "gate_up_proj": ("gate_proj", "up_proj"),
}
_TOWERS = re.compile("vision_tower|vision_model|vit_large_projector")
_WRAPPER = re.compile(r"^(model\.language_model|language_model\.model|language_model|model)\.")
# Where optimum looks for the blocks of a GPTQ model, in order.
_USUAL_BLOCKS = (
    *("transformer.h", "model.decoder.layers", "gpt_neox.layers", "model.layers"),
    *("model.language_model.layers", "h", "decoder.layers", "layers"),
)


class EngineModule(NamedTuple):
    """A module of the engine's."""

    name: str
    kind: Kind
    members: list[str]  # The stored modules that go into it.


class Built(NamedTuple):
    # "always-dense" whatever the config says; "torn" if it says different things of fused parts.
    state: Literal["packed", "dense", "always-dense", "torn", "unmatched"]
    claim: Claim = Claim()


DENSE, TORN = Built("dense"), Built("torn")


class Lookup(ABC):
    def __init__(self, engine: Engine, build: Build, format: ModelFormat, labels: Labels) -> None:
        self.habits, self.build, self.format, self.labels = engine.habits, build, format, labels

    def of(self, module: str) -> Built:
        placement = self.build.placement(module)
        if not placement.quantizable:
            return Built("always-dense")
        unit = EngineModule(
            placement.name, placement.kind, self.build.groups[self.build.group_of(module)]
        )
        if self.format.name in ("fp8", "modelopt"):  # ModelOpt has `config_groups` too, unread.
            return self.by_exclusions(unit)
        if self.labels.has("config_groups"):
            return self.by_targets(unit)
        if "auto-round" in self.labels.methods:
            return self.by_named_rules(unit)
        if "gptq" in self.labels.methods:
            return self.by_dynamic_rules(unit)
        if "awq" in self.labels.methods:
            return self.by_skip_list(unit)
        return self.by_claims(unit)

    @abstractmethod
    def by_targets(self, unit: EngineModule) -> Built:
        """compressed-tensors' `ignore` and `targets`."""

    @abstractmethod
    def by_dynamic_rules(self, unit: EngineModule) -> Built:
        """GPTQ's `dynamic` and `modules_in_block_to_quantize`."""

    @abstractmethod
    def by_skip_list(self, unit: EngineModule) -> Built:
        """AWQ's `modules_to_not_convert`."""

    @abstractmethod
    def by_exclusions(self, unit: EngineModule) -> Built:
        """The float formats' lists of dense modules."""

    def _packed(self, unit: EngineModule) -> Built:
        """With the setting of its stored name, since these formats tell that by the tensors too."""
        return Built("packed", self.format.claim(self.labels, unit.members[0]))

    def by_named_rules(self, unit: EngineModule) -> Built:
        """auto-round's `extra_config`."""
        return self.by_claims(unit)

    def by_claims(self, unit: EngineModule) -> Built:
        """Any other config, as its format reads it."""
        return _built(self.format.claim(self.labels, unit.name))


def lookup_for(engine: Engine, build: Build, format: ModelFormat, labels: Labels) -> Lookup | None:
    # ModelOpt's side file names no method.
    if engine.lookup is None or not (labels.methods or format.name == "modelopt"):
        return None
    kind = _Serving if engine.lookup == "serving" else _Transformers
    return kind(engine, build, format, labels)


class _Serving(Lookup):
    """vLLM, and SGLang, which began with a copy of its code."""

    def by_targets(self, unit: EngineModule) -> Built:
        if unit.kind == "experts":
            return _one_of([self._target(name, [name], unit) for name in self._parts(unit)])
        return self._target(unit.name, self._parts(unit), unit)

    def _target(self, name: str, parts: list[str], unit: EngineModule) -> Built:
        ignored = {self._ignores(part) for part in parts}
        whole_counts = "ignores-by-fused-name" in self.habits or name in self._plain_ignored.entries
        if ignored == {True} or (whole_counts and self._ignores(name)):
            return DENSE
        if len(ignored) > 1:
            return TORN
        whole, *claims = (self.format.claim(self._targets, each) for each in (name, *parts))
        parts_first = "parts-before-class" in self.habits or whole.matched_by == "nothing"
        parts_named = all(claim.matched_by == "name" for claim in claims)
        if whole.matched_by != "name" and parts_first and parts_named:
            return _built(claims[0])
        if unit.kind == "head" and whole.matched_by != "name":
            return DENSE
        if whole.matched_by == "nothing" and "needs-a-target" in self.habits:
            return Built("unmatched")
        return _built(whole)

    def _ignores(self, name: str) -> bool:
        entries = self._plain_ignored.within(name)
        if "ignores-by-ending" in self.habits:
            entries = [entry for entry in entries if f".{name}".endswith(f".{entry}")]
        elif "ignores-by-substring" not in self.habits:
            entries = [entry for entry in entries if entry == name]
        return bool(entries) or self._ignored_patterns.first(name) is not None

    @cached_property
    def _ignore(self) -> list[str]:
        return self._renamed_targets(as_strings(self.labels.get("ignore")))

    @cached_property
    def _plain_ignored(self) -> Substrings:
        return Substrings(entry for entry in self._ignore if not entry.startswith("re:"))

    @cached_property
    def _ignored_patterns(self) -> Patterns:
        return Patterns(entry[3:] for entry in self._ignore if entry.startswith("re:"))

    @cached_property
    def _targets(self) -> Labels:
        """The config with its targets renamed, and without `ignore`."""
        groups = {}
        for key, group in as_dict(self.labels.get("config_groups")).items():
            targets = self._renamed_targets(as_strings(lowered(group).get("targets")))
            groups[key] = lowered(group) | {"targets": targets}
        return self._with(config_groups=groups, ignore=[])

    def _renamed_targets(self, entries: Iterable[str]) -> list[str]:
        rename, renamed = self.build.family.rename, []
        for entry in entries:
            if not entry.startswith("re:"):
                renamed.append(rename(entry) if "." in entry else entry)
            elif "renames-patterns" in self.habits:
                renamed += [f"re:{pattern}" for pattern in _renamed_pattern(entry[3:], rename)]
            else:
                renamed.append(entry)
        return renamed

    def by_dynamic_rules(self, unit: EngineModule) -> Built:
        name, labels = unit.name, self.labels
        if unit.kind == "experts":
            if "experts-ignore-rules" in self.habits:
                return _built(labels.default)
            return _built(labels.rule(name) or labels.default) if self._has_experts(name) else DENSE
        if unit.kind == "head" and labels.get("lm_head") is not True:
            return DENSE
        parts = self._parts(unit)
        if "needs-a-list" in self.habits:
            listed = {bool(self._block_list.within(part)) for part in parts}
            if listed != {True}:
                return DENSE if listed == {False} else TORN
        if "sees-dense-layers" in self.habits and self._is_found_dense([name], parts):
            return DENSE
        if "rules-by-parts" in self.habits:
            rules = [labels.rule(part) or labels.rule(name) for part in parts]
            return _one_of([_built(rule or labels.default) for rule in rules])
        return _built(labels.rule(name) or labels.default)

    def _is_found_dense(self, *spellings: list[str]) -> bool:
        """It looks in the files' headers under its own names, which need not be the stored ones."""
        return any(self._dense_names.issuperset(map(_bare, names)) for names in spellings)

    @cached_property
    def _dense_names(self) -> set[str]:
        stored = self.build.model.dense_linears
        return set(map(_bare, (*stored, *map(self.build.family.rename, stored))))

    @cached_property
    def _block_list(self) -> Substrings:
        """Without a list, it makes one of the modules that have integer tensors."""
        entries = self.labels.block_list.entries or self._stored(quantized=True)
        return Substrings(map(self.build.family.rename, entries))

    def _has_experts(self, name: str) -> bool:
        if "sees-dense-experts" not in self.habits or not self._listed_experts:
            return True
        return any(
            f".{name}".endswith(f".{listed}") or listed.startswith(f"{name}.")
            for listed in self._listed_experts
        )

    @cached_property
    def _listed_experts(self) -> set[str]:
        parents = (re.sub(r"(?<=\.experts)\..*", "", entry) for entry in self._block_list.entries)
        return {parent for parent in parents if last_part(parent) == "experts"}

    def by_skip_list(self, unit: EngineModule) -> Built:
        name = unit.name
        if unit.kind == "head" and self.labels.get("lm_head") is not True:
            return DENSE
        takes_apart = "skips-by-parts" in self.habits and unit.kind != "experts"
        parts = self._parts(unit) if takes_apart else [name]
        whole_counts = "skips-by-fused-name" in self.habits or parts == [name]
        if whole_counts and self._skips(name, fused=parts != [name]):
            return DENSE
        skipped = [self._skips(part, fused=parts != [name]) for part in parts]
        return _one_of([DENSE if skip else _built(self.labels.default) for skip in skipped])

    def _skips(self, name: str, fused: bool) -> bool:
        entries = self._skip_list.within(name)
        if fused and "skips-parts-up-to-a-dot" in self.habits:
            return any(f"{entry.removesuffix('.')}." in f"{name}." for entry in entries)
        return bool(entries)

    @cached_property
    def _skip_list(self) -> Substrings:
        entries = self.labels.skip_list.entries
        if "makes-a-skip-list" not in self.habits:
            return Substrings(entries)
        # Of every module without integer tensors: one with a parameter of its own, such as
        # gpt-oss's `self_attn.sinks`, thereby hides all the layers under it.
        return Substrings(map(self.build.family.rename, entries or self._stored(quantized=False)))

    def by_exclusions(self, unit: EngineModule) -> Built:
        name, is_modelopt = unit.name, self.format.name == "modelopt"
        if unit.kind == "head" and not is_modelopt:
            return Built("always-dense")
        if is_modelopt and "dense-modelopt-towers" in self.habits and _TOWERS.search(name):
            return Built("always-dense")
        excluded = self._exclusions
        parts = [name] if unit.kind == "experts" else self._parts(unit)
        skipped = {excluded.covers(part) for part in parts}
        if skipped == {True} or excluded.covers(name):
            return DENSE
        if unit.kind == "experts" and excluded.has_entry_under(name):
            return DENSE
        if len(skipped) > 1:
            return TORN
        if str(self.labels.get("quant_algo")).upper() == "MIXED_PRECISION":
            is_declared = last_part(name) in self.build.family.declared_groups
            is_one_name = not is_declared and unit.kind == "linear" and len(unit.members) > 1
            if is_one_name and "mixed-by-declared-groups" in self.habits:
                return _built(self.format.claim(self.labels, name))
            return self.by_claims(unit)
        return self._packed(unit)

    @cached_property
    def _exclusions(self) -> Exclusions:
        rename = self.build.family.rename
        return serving_exclusions(self.labels, self.format.name, self.habits, rename)

    def by_named_rules(self, unit: EngineModule) -> Built:
        is_unfused = unit.kind == "linear" and len(unit.members) == 1
        if is_unfused and self._is_stored_dense(unit) and "sees-dense-auto-round" in self.habits:
            return DENSE
        labels, name = self._named_rules, unit.name
        blocks = labels.get("block_name_to_quantize")
        inside = name.startswith(tuple(blocks)) if blocks else unit.kind != "head"
        otherwise = _built(labels.default) if inside else DENSE
        if rule := labels.rule(name):
            return _built(rule)
        rules = [labels.rule(part) for part in self._parts(unit)]
        return _one_of([_built(rule) if rule else otherwise for rule in rules])

    @cached_property
    def _named_rules(self) -> Labels:
        rename, labels = self.build.family.rename, self.labels
        stated = labels.get("block_name_to_quantize") or labels.get("to_quant_block_names")
        blocks = [rename(block) for entry in as_strings(stated) for block in entry.split(",")]
        rules = {rename(key): rule for key, rule in as_dict(labels.get("extra_config")).items()}
        return self._with(block_name_to_quantize=blocks, extra_config=rules)

    def by_claims(self, unit: EngineModule) -> Built:
        claims = (self.format.claim(self.labels, member) for member in unit.members)
        return _one_of([_built(claim) for claim in claims])

    def _parts(self, unit: EngineModule) -> list[str]:
        """The names into which the engine takes a fused one apart."""
        name, last = unit.name, last_part(unit.name)
        if unit.kind == "experts":
            stored = [last_part(member) for member in unit.members]
            own = "experts-by-own-names" in self.habits and "w1" in stored
            own_parts = ("w1", "w3", "w2") if own else EXPERT_PARTS
            if "experts-by-own-names" in self.habits and set(stored) == {"up_proj", "down_proj"}:
                third = ["None"] if "asks-for-an-absent-gate" in self.habits else []
                return [f"{name}.0.{part}" for part in (*stored, *third)]
            return [f"{name}.0.{part}" for part in own_parts]
        usual = _USUAL_GROUPS if "knows-usual-groups" in self.habits else {}
        parts = self.build.family.declared_groups.get(last) or usual.get(last)
        return [name.replace(last, part) for part in parts] if parts else [name]

    def _is_stored_dense(self, unit: EngineModule) -> bool:
        return not any(member in self.build.model.layers for member in unit.members)

    def _stored(self, quantized: bool) -> list[str]:
        model = self.build.model
        if quantized:
            return [name for name in self.build.modules if name in model.layers]
        parents = dict.fromkeys(name.rpartition(".")[0] or name for name in model.tensors)
        return [name for name in parents if name not in model.layers]

    def _with(self, **changes: Any) -> Labels:
        return Labels({place: config | changes for place, config in self.labels.configs.items()})


class _Transformers(Lookup):
    """It renames no list, and fuses only experts."""

    def by_targets(self, unit: EngineModule) -> Built:
        if unit.kind != "experts":
            return self.by_claims(unit)
        # One group serves all experts: the first that names any, or else the first with a class.
        groups = [lowered(group) for group in as_dict(self.labels.get("config_groups")).values()]
        chosen = min(groups, key=_fitness_for_experts, default={})
        alone = Labels({"": {"config_groups": {"": chosen | {"targets": ["Linear"]}}}})
        return _built(self.format.claim(alone, unit.name))

    def by_dynamic_rules(self, unit: EngineModule) -> Built:
        name, listed = unit.name, self.labels.block_list
        if self._blocks is None:
            return Built("unmatched")
        if unit.kind != "linear" or not name.startswith(self._blocks):
            return DENSE
        if listed.entries and not any(map(name.endswith, listed.within(name))):
            return DENSE
        return _built(self.labels.default)

    @cached_property
    def _blocks(self) -> str | None:
        names = [self.build.placement(module).name for module in self.build.modules]
        usual = (start for start in _USUAL_BLOCKS if any(n.startswith(start) for n in names))
        stated = self.labels.get("block_name_to_quantize")
        return stated if isinstance(stated, str) else next(usual, None)

    def by_skip_list(self, unit: EngineModule) -> Built:
        if unit.kind != "linear" or self._skips(unit.name):
            return DENSE
        return _built(self.labels.default)

    def by_exclusions(self, unit: EngineModule) -> Built:
        """It renames this list, so the stored names count too. Without one it skips the head."""
        is_spared = unit.kind == "head" and not self.labels.skip_list.entries
        if is_spared or any(map(self._skips, (unit.name, unit.members[0]))):
            return DENSE
        return self._packed(unit)

    def _skips(self, name: str) -> bool:
        ends = any(map(name.endswith, self.labels.skip_list.within(name)))
        return ends or self._starts.first(name) is not None

    @cached_property
    def _starts(self) -> Patterns:
        """It takes entries for patterns, which must end where a part of the name does."""
        entries = (re.sub(r"[^\w.*]", r"\\\g<0>", e) for e in self.labels.skip_list.entries)
        return Patterns(rf"{e}(?:\b|$)" for e in entries if not re.search(r"^\*|\*\*", e))


def _built(claim: Claim) -> Built:
    return DENSE if claim.quantized is False else Built("packed", claim._replace(matched_by=None))


def _bare(name: str) -> str:
    """Without the parts in which SGLang's names and the stored ones most often differ."""
    return _WRAPPER.sub("", name.replace(".self_attn.", "."))


def _one_of(found: list[Built]) -> Built:
    return found[0] if len(set(found)) == 1 else TORN


def _fitness_for_experts(group: Json) -> int:
    targets = as_strings(group.get("targets"))
    if any(target.startswith("re:") and "experts" in target for target in targets):
        return 0
    return 2 if all(target.startswith("re:") for target in targets) else 1


def _renamed_pattern(pattern: str, rename: Callable[[str], str]) -> list[str]:
    """vLLM renames the text inside a pattern, whether or not its dots are escaped."""
    body = pattern.removeprefix("^")
    if "\\." in body:
        text = re.sub(r"(?<!\\)\.", "\0", body).replace("\\.", ".")
        renamed = rename(text).replace(".", "\\.").replace("\0", ".")
    else:
        renamed = rename(body)
    # A new prefix is put only before text, but `rename` cannot tell text from a wildcard.
    return [renamed] if body[:1].isalnum() else [pattern, renamed]
