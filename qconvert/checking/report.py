"""What `check` returns."""

from dataclasses import dataclass
from typing import Literal

from qconvert.findings import Finding
from qconvert.reports import Inspection, Report, Verification


@dataclass(frozen=True)
class Problem(Finding):
    severity: Literal["error", "warning"] = "warning"
    fix: str | None = None  # A command.
    source: str | None = None  # Where an engine's rule was read.


@dataclass(frozen=True)
class EngineVerdict:
    engine: str
    version: str
    verdict: Literal["loads", "refuses", "misreads", "unknown"]
    findings: tuple[Problem, ...]
    tp_sizes: tuple[int, ...]  # With which it loads.


@dataclass(frozen=True)
class CheckReport(Report):
    name: str
    passed: bool
    source: Inspection | None  # None if the model is too damaged to describe.
    findings: tuple[Problem, ...]  # About the checkpoint itself.
    engine: EngineVerdict | None  # The one that was asked for;
    engines: tuple[EngineVerdict, ...]  # otherwise all, which do not affect `passed`.
    tp: int
    compute_capability: float
    strict: bool
    verification: Verification | None
    hashes_checked: int

    def failures(self) -> list[str]:
        problems = (*self.findings, *(self.engine.findings if self.engine else ()))
        return [f"{p.code}: {p}" for p in problems if self.strict or p.severity == "error"]
