"""What the API returns. `to_dict()` gives what `--json` prints."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from qconvert.findings import Finding


@dataclass(frozen=True)
class Report:
    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class LayerKind:
    description: str
    bits: int
    group_size: int  # -1: per channel.
    symmetric: bool
    act_order: bool
    scale_dtype: str
    layers: int


@dataclass(frozen=True)
class Inspection(Report):
    name: str
    commit: str | None
    format: str
    size: int  # Bytes in the weight files.
    files: tuple[str, ...]
    architecture: str | None
    layers: int
    kinds: tuple[LayerKind, ...]  # Commonest first.
    dense_layers: tuple[str, ...]
    warnings: tuple[Finding, ...]


@dataclass(frozen=True)
class RouteSummary:
    source: str
    target: str
    steps: tuple[str, ...]
    exact: bool
    layers: int


@dataclass(frozen=True)
class PlanReport(Report):
    source: Inspection
    format: str
    exact: bool
    size: int  # Bytes of tensor data.
    routes: tuple[RouteSummary, ...]
    restructuring: tuple[str, ...]
    warnings: tuple[Finding, ...]
    notes: tuple[str, ...]
    already_loads: bool = False  # The engine asked for takes the source as it is.


@dataclass(frozen=True)
class Verification:
    layers: int
    device: str  # "cpu", or the GPU's name.
    method: str
    seed: int


@dataclass(frozen=True)
class Upload:
    repo: str
    commit: str
    private: bool


@dataclass(frozen=True)
class Conversion(Report):
    plan: PlanReport
    output: str | None  # None if the source already loads, and no copy was asked for.
    verification: Verification | None
    weight_errors: dict[str, float]  # Relative, for each layer that changed, worst first.
    resumed_layers: int
    seconds: float
    pushed: Upload | None = None


@dataclass(frozen=True)
class VerifyReport(Report):
    source: Inspection
    output: Inspection
    exact: bool
    verification: Verification
    weight_errors: dict[str, float]
    hashes_checked: int


@dataclass(frozen=True)
class TensorDetail:
    name: str
    dtype: str
    shape: tuple[int, ...]
    pattern: str | None
    picture: tuple[str, ...]


@dataclass(frozen=True)
class FormatDetail:
    example: str  # The layer that the tensors are shown for.
    tensors: tuple[TensorDetail, ...]
    limits: tuple[str, ...]
    engines: tuple[str, ...]


Holding = Literal["yes", "rewrite", "lossy"]


@dataclass(frozen=True)
class Format(Report):
    name: str
    summary: str
    aliases: tuple[str, ...]
    holds: dict[str, Holding]  # By kind of layer.
    detail: FormatDetail | None = None
