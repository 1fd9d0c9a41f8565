"""An architecture's keys as plain values, and the hook for those that need arithmetic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from qconvert.plugin import Array, Json, Mismatch, Settings
from qconvert.plugin.container import Field

_FLOAT_ENDINGS = ("factor", "_eps", "theta", "softcapping", "multiplier", "_scaling", "_beta")


def positive(values: Mapping[str, Any], name: str) -> Any:
    """A float or an int, as the setting's name says."""
    value, is_float = values.get(name), name.endswith(_FLOAT_ENDINGS)
    kinds, limit = ((int, float), 1e38) if is_float else ((int,), 1 << 32)
    if not (isinstance(value, kinds) and not isinstance(value, bool) and 0 < value < limit):
        kind = "number" if is_float else "whole number"
        raise Mismatch(f"{name} is {value!s:.60}, where a positive {kind} was expected")
    return float(value) if is_float else value


def count(values: Mapping[str, Any], name: str) -> int:
    """One that may be 0 or absent."""
    return int(positive(values, name)) if values.get(name) else 0


def as_field(key: str, value: Any) -> Field:
    if isinstance(value, list):
        return np.array(value, bool if isinstance(value[0], bool) else np.int32)
    if type(value) is int and not 0 <= value < 1 << 32:
        raise Mismatch(f"{key} would be {value!s:.60}, which GGUF cannot hold")
    kinds: dict[type, Callable[[Any], Field]] = {bool: np.bool_, int: np.uint32, float: np.float32}
    return kinds.get(type(value), str)(value)


def as_plain(key: str, value: Field) -> Any:
    if isinstance(value, np.floating):  # Its shortest spelling is the one that its config had.
        return float(str(value))
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if not isinstance(value, str):
        raise Mismatch(f"{key} is a list of strings, which is not mapped")
    return value


@dataclass(frozen=True)
class Stated:
    """What a file says of its settings. A key is removed as it is understood."""

    architecture: str
    keys: Json  # Without the architecture's name.
    constant: Callable[[str], Array | None]  # Reads a tensor that stands for a setting.
    original: Settings  # Those of --base, which only choose among ways to say the same.

    def implies(self, key: str, value: object) -> None:
        """The key may be absent, and cannot be anything else."""
        if (found := self.keys.pop(key, value)) != value:
            raise Mismatch(f"{self.architecture}.{key} is {found!s:.60}, which is not mapped")


class Special:
    """Some settings of a family, both ways. What does not come back from a header is refused."""

    def keys(self, settings: Settings) -> Json:
        """They replace the usual ones of the same names."""
        return {}

    def constants(self, settings: Settings) -> dict[str, Array]:
        return {}

    def prepare(self, stated: Stated, config: Json) -> None:
        """Takes keys that the usual reading would misunderstand."""

    def read(self, stated: Stated, config: Json) -> None:
        """Adds to a config that has the usual settings."""
