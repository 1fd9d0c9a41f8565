"""How vLLM and SGLang match the lists of dense modules in `fp8` and ModelOpt configs."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Literal

from qconvert.plugin.labels import Labels
from qconvert.plugin.matching import Patterns, Substrings
from qconvert.support.json_values import as_strings, lowered

# An entry is a whole name, a run of a name's parts, or any piece of one.
Matching = Literal["name", "path", "substring"]


class Exclusions:
    def __init__(self, entries: Sequence[str], matching: Matching, has_globs: bool) -> None:
        self._entries, self._matching = Substrings(entries), matching
        globs = (entry for entry in entries if has_globs and "*" in entry)
        self._globs = Patterns(re.escape(glob).replace(r"\*", ".*") + "$" for glob in globs)
        self._experts = [entry for entry in entries if "experts" in entry]

    def covers(self, name: str) -> bool:
        found = self._entries.within(name)
        if self._matching == "name":
            found = [entry for entry in found if entry == name]
        elif self._matching == "path":
            found = [entry for entry in found if f".{entry.rstrip('.')}." in f".{name}."]
        return bool(found) or self._globs.first(name) is not None

    def has_entry_under(self, experts: str) -> bool:
        """One listed expert makes all those of its layer dense."""
        return any(experts in entry for entry in self._experts)


def serving_exclusions(
    labels: Labels, layout: str, habits: Collection[str], rename: Callable[[str], str]
) -> Exclusions:
    matching: Matching = "path" if "excludes-by-path" in habits else "name"
    if layout == "fp8":
        if "excludes-fp8-by-substring" in habits:
            matching = "substring"
        entries = as_strings(labels.get("ignored_layers") or labels.get("modules_to_not_convert"))
        if "excludes-fp8-with-or-without-model" in habits:
            bare = [entry.removeprefix("model.") for entry in entries]
            entries = [*bare, *(f"model.{entry}" for entry in bare)]
        return Exclusions([*map(rename, entries)], matching, has_globs=False)

    if "excludes-modelopt-by-substring" in habits:
        matching = "substring"
    nested = lowered(labels.get("quantization")).get("exclude_modules")
    entries = []
    for entry in as_strings(labels.get("ignore") or labels.get("exclude_modules") or nested):
        if re.search(r"[^.]\*$", entry):  # Spelled out, so that renaming finds its start.
            entries += [entry[:-1], f"{entry[:-1]}.*"]
        else:
            entries.append(entry)
    return Exclusions([*map(rename, entries)], matching, has_globs=True)
