"""Writes qconvert/model/families/*.yaml. docs/contributing/engines.md describes the format."""

from pathlib import Path
from typing import NamedTuple

import yaml
from packaging.version import InvalidVersion, Version

FORMATS = ("gptq", "awq", "compressed-tensors")
FOLDER = Path(__file__).resolve().parents[2] / "qconvert" / "model" / "families"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NOTICE = "# Written by scripts/survey. Run it again instead of editing this file.\n"


class Target(NamedTuple):
    """The module that a stored one is loaded into, with * for each index."""

    name: str
    kind: str
    split: str
    quantizable: bool
    breaks_init: bool = False


def layout_of(fates):
    """From each stored name's Target, or else its fate, to the keys of a build."""
    targets = {name: fate for name, fate in fates.items() if isinstance(fate, Target)}
    others = {fate: _prefixes(fates, fate) for fate in ("skipped", "lost", "rejected")}
    return {"stacks": _stacks(targets), **others}


def _stacks(targets):
    """Rows are listed once for all the roots that their stack of layers may be stored under."""
    by_root = {}
    for stored, target in sorted(targets.items()):
        by_root.setdefault(_root(stored), {})[stored] = target
    stacks = {}
    for root, members in by_root.items():
        roots = [_root(target.name) for target in members.values()]
        built = max(sorted(set(roots)), key=roots.count)
        groups = {}
        for stored, target in members.items():
            parent = stored.rpartition(".")[0]
            groups.setdefault((parent, target), []).append(_relative(stored, root))
        rows = tuple(_row(sources, target, built) for (_, target), sources in groups.items())
        stacks.setdefault((built, rows), []).append(root)
    return [
        {"stored": roots, "built": built, "modules": list(rows)}
        for (built, rows), roots in stacks.items()
    ]


def _row(sources, target, built):
    words = [*sources, "->", _relative(target.name, built), target.kind, target.split]
    if not target.quantizable:
        words.append("dense")
    if target.breaks_init:
        words.append("breaks-init")
    return " ".join(words)


def _root(name):
    stack, star, _ = name.partition("*")
    return stack + star if star else name.rpartition(".")[0]


def _relative(name, root):
    if name.startswith(f"{root}."):
        return name.removeprefix(f"{root}.")
    return name if name and not root else f"/{name}"


def _prefixes(fates, wanted):
    """The shortest prefixes under which every name that was tried has this fate."""
    others = {p for name, fate in fates.items() if fate != wanted for p in _prefixes_of(name)}
    names = (name for name, fate in fates.items() if fate == wanted)
    return sorted({next((p for p in _prefixes_of(n) if p not in others), n) for n in names})


def _prefixes_of(name):
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def by_format(builds):
    """Says each thing once: first what all formats share, then what holds for some `formats`."""
    pieces = {
        method: [
            (key, piece)
            for key, value in build.items()
            for piece in (value if key == "stacks" else [value])
        ]
        for method, build in builds.items()
    }
    parts = {}
    for method, own in pieces.items():
        for key, piece in own:
            holders = tuple(other for other in pieces if (key, piece) in pieces[other])
            if holders[0] != method:
                continue
            shared = len(holders) == len(builds)
            part = parts.setdefault(holders, {} if shared else {"formats": list(holders)})
            part[key] = [*part.get(key, []), piece] if key == "stacks" else piece
    return sorted(parts.values(), key=lambda part: "formats" in part)


def update(engine, version, obtained, header, entries, is_whole=True):
    """Replaces this version's entries, or only the given ones. Versions that agree share one."""
    path = FOLDER / f"{engine}.yaml"
    old_header, *old = yaml.load_all(path.read_text(), _LOADER) if path.exists() else [{}]
    versions = {**old_header.get("versions", {}), version: obtained}
    versions = dict(sorted(versions.items(), key=lambda item: _age(item[0])))
    holders = {}
    named = {entry.get("architecture") for entry in entries}
    for entry in old:
        replaced = {version} if is_whole or entry.get("architecture") in named else set()
        holders[_dump({**entry, "versions": None})] = set(entry["versions"]) - replaced
    for entry in entries:
        names = {key: entry[key] for key in ("architecture", "model_type") if key in entry}
        holders.setdefault(_dump({**names, "versions": None, **entry}), set()).add(version)
    documents = []
    for text, held in holders.items():
        if held:
            listed = _dump({"versions": [known for known in versions if known in held]})
            documents.append(text.replace("versions: null\n", listed, 1))
    top = yaml.safe_dump({**header, "versions": versions}, sort_keys=False, width=1000)
    path.write_text("---\n".join([_NOTICE + top, *sorted(documents)]))


def model_types():
    _, *entries = yaml.load_all((FOLDER / "transformers.yaml").read_text(), _LOADER)
    known = (entry for entry in entries if {"architecture", "model_type"} <= entry.keys())
    return {entry["architecture"]: {"model_type": entry["model_type"]} for entry in known}


def _age(version):
    try:
        return Version(version)
    except InvalidVersion:  # A commit.
        return Version("0")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def _represent_list(dumper, items):
    on_lines = any(isinstance(item, dict | list) or " -> " in item for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not on_lines)


_Dumper.add_representer(list, _represent_list)


def _dump(entry):
    return yaml.dump(entry, Dumper=_Dumper, sort_keys=False, width=1000)
