"""What an engine does with an architecture. Reads families/*.yaml, which scripts/survey writes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from qconvert.model.names import LAYER_NUMBER, is_tower
from qconvert.support.json_values import parse_own_yaml

Presence = Literal["built", "listed", "unreached", "absent"]
Kind = Literal["linear", "experts", "head"]
Split = Literal["rows", "columns", "replicated", "unknown"]
# A tensor that is "skipped" is not needed. One that is "lost" is, but is dropped under this name.
Fate = Literal["loaded", "skipped", "lost", "rejected", "unknown"]

_TABLES = Path(__file__).parent / "families"
_SEPARATOR = "\n---\n"
# A number at the end is a place in a Sequential, where each differs, and not a layer's or expert's.
_INDEX = re.compile(r"(?<![^.])\d+(?=\.)")


class Placement(NamedTuple):
    """Where an engine puts a module of a checkpoint."""

    name: str  # What it looks up in the config. Some models pass a partial name, or "".
    kind: Kind
    split: Split  # Between GPUs: "rows" cuts the inputs, and "columns" the outputs.
    quantizable: bool  # If not, it builds the module dense whatever the config says.
    parts: tuple[str, ...]  # The stored modules that go there, in every spelling that it takes.
    breaks_init: bool = False  # transformers reads its `weight` while loading, and fails if packed.


@dataclass(frozen=True, eq=False)
class Family:
    """One architecture in one version of an engine, for checkpoints of one format.

    `presence` is "built" if the survey built it and traced its loader, and only then are the
    other fields filled. It is "listed" where just the engine's list of architectures is known,
    "unreached" where the survey could not tell, and "absent" where the engine lacks it.
    """

    architecture: str
    presence: Presence
    reason: str = ""  # Why it is unreached or absent.
    implementation: str = ""  # The class that the engine builds.
    # What it does with a tensor that it has no place for, such as AWQ's `act.scales`.
    strays: Fate = "unknown"
    # How it takes a fused name apart to look the parts up in the config. This may lack a group
    # that it does fuse, which `place` shows.
    declared_groups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    renames: Sequence[Sequence[str]] = ()  # Patterns and their replacements, in order.
    modules: Mapping[str, Placement] = field(default_factory=dict)  # With * for each index.
    not_loaded: Mapping[Fate, Sequence[str]] = field(default_factory=dict)  # And all under them.
    draft_layers: range = range(0)  # Multi-token predictors that follow the blocks, if skipped.

    def place(self, module: str) -> Placement | None:
        """None if the engine does not load this module, or if the survey never met its name."""
        found = self.modules.get(starred(module))
        if found is None or self._is_draft(module):
            return None
        indices = indices_in(module)
        parts = tuple(_numbered(part, indices) for part in found.parts)
        return found._replace(name=_numbered(found.name, indices), parts=parts)

    def fate(self, module: str) -> Fate:
        name = starred(module)
        if self._is_draft(module):
            return "skipped"
        if name in self.modules:
            return "loaded"
        fates = (fate for fate, prefixes in self.not_loaded.items() if _is_under(name, prefixes))
        return next(fates, "unknown")

    def rename(self, entry: str) -> str:
        """What the engine makes of a name in a config's list, where it renames that list at all."""
        for pattern, replacement in self.renames:
            entry = re.sub(pattern, replacement, entry, count=1)
        return entry

    def _is_draft(self, module: str) -> bool:
        layer = LAYER_NUMBER.search(module) if self.draft_layers else None
        if layer is None or int(layer[1]) not in self.draft_layers:
            return False
        return not is_tower(module[: layer.start()])


def starred(module: str) -> str:
    return _INDEX.sub("*", module)


def indices_in(module: str) -> list[str]:
    return _INDEX.findall(module)


def surveyed_versions(engine: str) -> tuple[str, ...]:
    """Oldest first. Empty for an engine without a table."""
    return tuple(_header(engine).get("versions", ()))


def family_of(engine: str, version: str, config: Mapping[str, Any], layout: str) -> Family:
    """For the model of this config.json, stored in the format named `layout`.

    `version` is one of `surveyed_versions`; for any other, the family is unreached.
    """
    header = _header(engine)
    stated = config.get("architectures")
    names = [name for name in stated if isinstance(name, str)] if isinstance(stated, list) else []
    model_type = str(config.get("model_type") or "")
    by_type = header.get("keyed_by") == "model_type"
    title = (model_type if by_type else "") or next(iter(names), model_type)
    if version not in header.get("versions", ()):
        return Family(title, "unreached", f"{engine} {version} was not surveyed")
    if not title:
        return Family(title, "unreached", "config.json names no architecture")

    of_type = _entries(engine, version, "model_type", model_type)
    named = [entry for name in names for entry in _entries(engine, version, "architecture", name)]
    if by_type:
        named = [entry for entry in named if entry in of_type]
    if entries := named or (of_type if by_type or not names else []):
        return _family({"architecture": title} | entries[0], config, layout)
    if not (model_type if by_type else names):
        return Family(title, "unreached", f"config.json has no {header['keyed_by']}")
    has_code = bool(of_type) or "auto_map" in config  # In transformers, or in the checkpoint.
    if header["falls_back"] == "always" or (header["falls_back"] != "never" and has_code):
        return Family(title, "unreached", "it is not built in, and may run on other code")
    return Family(title, "absent", "it is not among the engine's architectures")


def _family(entry: Mapping[str, Any], config: Mapping[str, Any], layout: str) -> Family:
    architecture = entry["architecture"]
    for presence in ("unreached", "absent"):
        if presence in entry:
            return Family(architecture, presence, entry[presence])
    if "builds" not in entry:
        return Family(architecture, "listed")
    # The float formats have no survey of their own. compressed-tensors holds such schemes too.
    method = next((m for m in ("gptq", "awq") if layout.startswith(m)), "compressed-tensors")
    parts = [part for part in entry["builds"] if method in part.get("formats", [method])]
    build = {key: value for part in parts for key, value in part.items()}
    stacks = [stack for part in parts for stack in part.get("stacks", ())]
    if "unreached" in build:
        return Family(architecture, "unreached", build["unreached"])
    return Family(
        architecture,
        "built",
        implementation=build["class"],
        strays=build.get("strays", "unknown"),
        declared_groups=build.get("declared_groups", {}),
        renames=build.get("renames", ()),
        modules=dict(_modules(stacks)),
        not_loaded={fate: build[fate] for fate in get_args(Fate) if fate in build},
        draft_layers=_draft_layers(config) if build.get("skips_draft_layers") else range(0),
    )


def _modules(stacks: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, Placement]]:
    for stack in stacks:
        for row in stack["modules"]:
            sources, _, target = row.partition(" -> ")
            name, kind, split, *flags = target.split(" ")
            name = _joined(stack["built"], name)
            for root in stack["stored"]:
                parts = tuple(_joined(root, source) for source in sources.split(" "))
                quantizable, breaks_init = "dense" not in flags, "breaks-init" in flags
                placement = Placement(name, kind, split, quantizable, parts, breaks_init)
                yield from ((part, placement) for part in parts)
                # A stack of experts in one tensor is also known by its parent's name.
                parent = parts[0].rpartition(".")[0]
                if kind == "experts" and parent.endswith("experts"):
                    yield parent, placement._replace(split="unknown", parts=(parent,))


def _joined(root: str, rest: str) -> str:
    """A name that starts with / is not under the root."""
    return rest[1:] if rest.startswith("/") else f"{root}.{rest}".removeprefix(".")


def _draft_layers(config: Mapping[str, Any]) -> range:
    text = config.get("text_config")
    section = text if isinstance(text, dict) else config
    blocks, drafts = section.get("num_hidden_layers"), section.get("num_nextn_predict_layers")
    if isinstance(blocks, int) and isinstance(drafts, int):
        return range(blocks, blocks + drafts)
    return range(0)


def _numbered(name: str, indices: Sequence[str]) -> str:
    for index in indices:
        name = name.replace("*", index, 1)
    return name


def _is_under(name: str, prefixes: Sequence[str]) -> bool:
    return any(f"{name}.".startswith(f"{prefix}.") for prefix in prefixes)


@cache
def _documents(engine: str) -> list[str]:
    """Left as text, since parsing a whole table would take most of a second."""
    path = _TABLES / f"{engine}.yaml"
    return path.read_text(encoding="utf-8").split(_SEPARATOR) if path.exists() else ["{}"]


@cache
def _parse(document: str) -> Any:
    return parse_own_yaml(document)


def _header(engine: str) -> Any:
    return _parse(_documents(engine)[0])


@lru_cache(maxsize=1024)
def _entries(engine: str, version: str, key: str, value: str) -> list[Any]:
    line = f"{key}: {value}\n"
    likely = (_parse(document) for document in _documents(engine)[1:] if line in document[:300])
    return [entry for entry in likely if entry.get(key) == value and version in entry["versions"]]
