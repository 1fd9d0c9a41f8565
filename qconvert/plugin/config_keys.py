"""How a layout declares the keys of a quantization config that it understands or can ignore."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from inspect import isfunction
from typing import Any, NamedTuple

from qconvert.support.json_values import Json

ANY = None

# By a key's path, the values or types that it may have, or functions that accept a value whole.
# ANY accepts every value, and all inside it too.
# A path is in lower case, with dots between its levels, and a level may be a glob:
#     {"damp_percent": ANY, "extra_config.*.act_bits": (16, 32)}
ConfigKeys = Mapping[str, tuple[object, ...] | None]


class StrayKey(NamedTuple):
    path: tuple[str, ...]
    value: Any
    is_declared: bool  # The key is declared, and this value is not.

    def __str__(self) -> str:
        return ".".join(self.path)


@dataclass
class _Level:
    values: tuple[object, ...] | None = ()
    inner: dict[str, "_Level"] = field(default_factory=dict)

    def levels_for(self, key: str) -> list["_Level"]:
        exact = [self.inner[key]] if key in self.inner else []
        return exact + [self.inner[glob] for glob in self.globs if fnmatchcase(key, glob)]

    @cached_property
    def globs(self) -> list[str]:
        return [key for key in self.inner if "*" in key or "?" in key]

    def allows(self, value: object) -> bool:
        plain = value.lower() if isinstance(value, str) else value
        if self.values is ANY or plain in self.values or type(value) in self.values:
            return True
        return any(accepts(value) for accepts in self.values if isfunction(accepts))


def stray_keys(config: Json, declared: ConfigKeys) -> Iterator[StrayKey]:
    """The keys that say something, and that the declaration does not cover."""
    root = _Level()
    for path, values in declared.items():
        level = root
        for key in path.split("."):
            level = level.inner.setdefault(key, _Level())
        level.values = values
    return _strays(config, [root], ())


def _strays(section: Json, outer: list[_Level], path: tuple[str, ...]) -> Iterator[StrayKey]:
    for key, value in section.items():
        levels = [level for each in outer for level in each.levels_for(key.lower())]
        is_off = value in (None, {}, []) or (bool(levels) and not value)
        if is_off or any(level.allows(value) for level in levels):
            continue
        if isinstance(value, dict) and any(level.inner for level in levels):
            yield from _strays(value, levels, (*path, key))
        else:
            yield StrayKey((*path, key), value, is_declared=bool(levels))
