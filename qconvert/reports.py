"""What the API returns. `to_dict()` gives what `--json` prints."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from qconvert.support.findings import Finding
from qconvert.support.text import count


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
class AdapterDetail:
    base: str | None  # The model that it names.
    modules: tuple[str, ...]  # Those that it updates.
    replaced: tuple[str, ...]  # Tensors that it holds whole.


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
    parameters: int = 0
    bits_per_weight: float = 0.0  # Over all parameters, with scales and zero points.
    adapter: AdapterDetail | None = None  # Set if it is an adapter.


# Best first. "rounded-once" rounds a stored product, a reciprocal or a dense 16-bit weight.
Fidelity = Literal["exact", "rounded-once", "lossy"]


@dataclass(frozen=True)
class RouteSummary:
    source: str
    target: str
    steps: tuple[str, ...]
    exact: bool
    layers: int
    fidelity: Fidelity = "exact"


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
    fidelity: Fidelity = "exact"


@dataclass(frozen=True)
class Verification:
    layers: int  # Those that `method` ran on.
    device: str  # "cpu", the GPU's name, or "NAME and cpu" if both ran kernels.
    method: str
    seed: int


@dataclass(frozen=True)
class Upload:
    repo: str
    commit: str
    private: bool


@dataclass(frozen=True)
class Quality:
    """Two models on one text. In a conversion, A is the source. None: it was not finite."""

    kl: float | None  # KL(A || B) of the next token, in nats, averaged over the tokens.
    top1: float  # The share of tokens after which both make the same first choice.
    perplexity_a: float | None
    perplexity_b: float | None
    tokens: int
    window: int  # The most tokens that ran as one sequence.
    device: str
    weights_only: bool  # A model quantizes its activations, and ran without that.


@dataclass(frozen=True)
class Merge:
    adapter: str
    commit: str | None
    layers: int  # Those that it updated.
    replaced: int  # Tensors that it gave whole.
    kept: float  # The output less the base, projected on the update. 1 is all of it.


@dataclass(frozen=True)
class Conversion(Report):
    plan: PlanReport
    output: str | None  # None if the source already loads, and no copy was asked for.
    verification: Verification | None
    weight_errors: dict[str, float]  # Relative, for each layer that changed, worst first.
    resumed_layers: int
    seconds: float
    pushed: Upload | None = None
    quality: Quality | None = None  # With a text, unless the route is exact.
    merge: Merge | None = None


@dataclass(frozen=True)
class VerifyReport(Report):
    source: Inspection
    output: Inspection
    exact: bool
    verification: Verification
    weight_errors: dict[str, float]
    hashes_checked: int
    warnings: tuple[Finding, ...] = ()  # About the comparison; each side has its own besides.


@dataclass(frozen=True)
class KindErrors:
    kind: str  # As in `model.layers.*.mlp.down_proj`.
    layers: int
    differing: int
    worst: float
    median: float  # Of those that differ.


@dataclass(frozen=True)
class Cause(Finding):
    fix: str | None = None  # A command.


@dataclass(frozen=True)
class DiffReport(Report):
    a: Inspection
    b: Inspection
    same: bool
    weight_errors: dict[str, float]  # Relative to A, for each layer that differs, worst first.
    kinds: tuple[KindErrors, ...]  # Those that differ, worst first.
    equal: tuple[str, ...]
    only_in_a: tuple[str, ...]
    only_in_b: tuple[str, ...]
    differences: tuple[Finding, ...]  # In shapes, the config, the tokenizer and the chat template.
    seen_through: tuple[Finding, ...]  # Other names and arrangements, which are no difference.
    causes: tuple[Cause, ...]
    quality: Quality | None
    warnings: tuple[Finding, ...]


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


@dataclass(frozen=True)
class Problem(Finding):
    severity: Literal["error", "warning"] = "warning"
    fix: str | None = None  # A command.
    source: str | None = None  # The file of the engine that a rule comes from.


@dataclass(frozen=True)
class EngineVerdict:
    engine: str
    version: str
    verdict: Literal["loads", "refuses", "misreads", "unknown"]
    findings: tuple[Problem, ...]
    tp_sizes: tuple[int, ...]  # With which it loads.
    asked: bool = False  # The installed engine answered.
    overruled: tuple[str, ...] = ()  # Codes of the rules that its acceptance set aside.


@dataclass(frozen=True)
class Fluency:
    """One model on a text."""

    perplexity: float | None  # None: it was not finite.
    baseline: float  # The perplexity of the text's own token frequencies.
    tokens: int
    window: int
    device: str


@dataclass(frozen=True)
class CheckReport(Report):
    name: str
    passed: bool
    source: Inspection | None  # None if the model is too damaged to describe.
    findings: tuple[Problem, ...]  # About the checkpoint itself.
    engine: EngineVerdict | None  # The one that was named. Of several, the first that fails.
    # Those that were named, if several were. If none was, all, and they do not affect `passed`.
    engines: tuple[EngineVerdict, ...]
    tp: int
    compute_capability: float
    strict: bool
    verification: Verification | None
    hashes_checked: int
    gpu_model: str | None = None
    bytes_per_gpu: int = 0  # Of weights, as they are stored.
    text: Fluency | None = None

    @property
    def named_engines(self) -> tuple[EngineVerdict, ...]:
        return (self.engines or (self.engine,)) if self.engine else ()

    def failures(self) -> list[str]:
        problems = (*self.findings, *(p for each in self.named_engines for p in each.findings))
        return [f"{p.code}: {p}" for p in problems if self.strict or p.severity == "error"]


Status = Literal["converted", "pushed", "checked", "skipped", "planned", "failed"]
# Of a check job: the engine's verdict, or with no engine the checkpoint's own state.
Verdict = Literal[
    "loads",
    "refuses",
    "misreads",
    "unknown",
    "sound",
    "mislabelled",
    "damaged",
    "too-large",
    "cannot-open",
]


@dataclass(frozen=True)
class Failure:
    kind: str
    message: str


@dataclass(frozen=True)
class JobResult:
    source: str
    commit: str | None
    target: str | None
    output: str | None  # None for a check.
    status: Status
    route: str | None = None
    exact: bool | None = None
    size: int = 0  # Bytes of tensor data in the output.
    download: int = 0  # In a dry run, the bytes that the source would take in the Hub cache.
    verified_layers: int = 0
    warnings: tuple[str, ...] = ()
    pushed: Upload | None = None
    error: Failure | None = None
    seconds: float = 0.0
    format: str | None = None  # Of the source.
    verdict: Verdict | None = None
    fix: str | None = None  # A command.
    # Of a check that names no engine: the verdict of each.
    engines: dict[str, str] = field(default_factory=dict, hash=False)
    # As the manifest gives them.
    tp: int | None = None
    gpu_model: str | None = None
    compute_capability: float | None = None
    bytes_per_gpu: int = 0  # Of a check.
    fidelity: Fidelity | None = None

    @property
    def hardware(self) -> str:
        words = [self.gpu_model] if self.gpu_model else []
        if self.compute_capability and not self.gpu_model:
            words.append(f"compute capability {self.compute_capability}")
        return ", ".join([*words, f"tp {self.tp}"] if self.tp else words)

    @property
    def task(self) -> str:
        where = f" on {self.hardware}" if self.hardware else ""
        if self.output is None:
            return (f"check for {self.target}" if self.target else "check") + where
        if self.route is None:
            return f"-> {self.target}{where}"
        fidelity = self.fidelity or ("exact" if self.exact else "lossy")
        return f"{self.route} ({fidelity.replace('-', ' ')}){where}"


@dataclass(frozen=True)
class BatchReport(Report):
    version: int
    manifest: str
    dry_run: bool
    jobs: tuple[JobResult, ...]  # In the manifest's order.
    output_size: int  # In a dry run, the bytes still to write,
    download_size: int  # and to download, counting each source once.
    files: tuple[str, ...]  # The reports that were written, in JSON and Markdown.
    seconds: float
    junit: str | None = None  # The one in JUnit's XML.

    @property
    def failed(self) -> list[JobResult]:
        return [job for job in self.jobs if job.status == "failed"]

    @property
    def tally(self) -> str:
        statuses = Counter(job.status for job in self.jobs)
        counts = ", ".join(f"{number:,} {status}" for status, number in statuses.most_common())
        return f"{count(len(self.jobs), 'job')}: {counts}"


@dataclass(frozen=True)
class Explanation(Report):
    code: str
    topic: str
    meaning: str
    fix: str
