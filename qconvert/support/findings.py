"""Things worth telling the user that do not stop the work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from qconvert.support.text import name_groups


@dataclass(frozen=True)
class Finding:
    """`code` is stable, for programs; `message` is for people."""

    code: str
    message: str
    layers: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.message} [{name_groups(self.layers)}]" if self.layers else self.message


class Findings:
    """Collects findings, merging the layers of those that say the same."""

    def __init__(self) -> None:
        self._layers: dict[tuple[str, str], list[str]] = {}

    def add(self, code: str, message: str, *layers: str) -> None:
        self._layers.setdefault((code, message), []).extend(layers)

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.add(finding.code, finding.message, *finding.layers)

    def __iter__(self) -> Iterator[Finding]:
        for (code, message), layers in self._layers.items():
            yield Finding(code, message, tuple(dict.fromkeys(layers)))
