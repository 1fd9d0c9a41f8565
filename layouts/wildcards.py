"""Lists of modules as float formats' configs give them: names, their parents, and globs."""

import re
from collections.abc import Iterable

from qconvert.plugin import Labels, Model

from .module_lists import ModuleLists


class Wildcards:
    """An entry covers the module that it names, in full or by its end, and all inside that."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = list(entries)
        self._names = {entry.rstrip("."): entry for entry in self._entries if "*" not in entry}
        self._globs = [entry for entry in self._entries if "*" in entry]
        self._patterns = Labels.patterns(
            re.escape(glob).replace(r"\*", ".*") + r"(?:\.|$)" for glob in self._globs
        )

    def covering(self, module: str) -> str | None:
        parts = module.split(".")
        for length in range(len(parts), 0, -1):
            for candidate in (".".join(parts[:length]), ".".join(parts[-length:])):
                if candidate in self._names:
                    return self._names[candidate]
        index = self._patterns.first(module)
        return None if index is None else self._globs[index]


def dense_modules(model: Model, layout: str) -> list[str]:
    """Under every name that an engine looks them up by. A tied head is among them."""
    lists = ModuleLists(model, layout)
    names = lists.names(model.dense_linears)[0]
    if not model.has_quantized_head:
        names += ["lm_head", *lists.aliases.heads]
    return list(dict.fromkeys(names))
