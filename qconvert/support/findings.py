"""Things worth telling the user.

A finding that changes the model names the flag that allows it. Without that flag the planner
refuses, and with it the finding is a warning like any other.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from qconvert.support.text import name_groups

Flag = Literal["--allow-lossy", "--weight-only", "--allow-unknown", "--drop"]
ALLOW_LOSSY: Final = "--allow-lossy"
WEIGHT_ONLY: Final = "--weight-only"
ALLOW_UNKNOWN: Final = "--allow-unknown"
DROP: Final = "--drop"  # Once for each of the finding's names.
UNCALIBRATED: Final = "uncalibrated-expert"  # The code of damage that --weight-only mends.


@dataclass(frozen=True)
class Finding:
    """`code` is stable, for programs; `message` is for people."""

    code: str
    message: str
    layers: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.message} [{name_groups(self.layers)}]" if self.layers else self.message


class Change(NamedTuple):
    """A finding by which the output is, or may be, another model than the source."""

    finding: Finding
    needs: Flag


class Findings:
    """Collects findings, merging the layers of those that say the same."""

    def __init__(self) -> None:
        self._layers: dict[tuple[str, str], list[str]] = {}
        self._needs: dict[tuple[str, str], Flag] = {}

    def add(self, code: str, message: str, *layers: str, needs: Flag | None = None) -> None:
        self._layers.setdefault((code, message), []).extend(layers)
        if needs:
            self._needs[code, message] = needs

    @property
    def count(self) -> int:
        """It grows with whatever is added."""
        return sum(1 + len(layers) for layers in self._layers.values())

    @property
    def changes(self) -> tuple[Change, ...]:
        flags = ((finding, self._needs.get((finding.code, finding.message))) for finding in self)
        return tuple(Change(finding, flag) for finding, flag in flags if flag)

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.add(finding.code, finding.message, *finding.layers)
        if isinstance(findings, Findings):
            self._needs |= findings._needs

    def __iter__(self) -> Iterator[Finding]:
        for (code, message), layers in self._layers.items():
            yield Finding(code, message, tuple(dict.fromkeys(layers)))
