"""What each engine does with an adapter: it applies it, refuses it, or silently serves the base."""

from collections.abc import Iterator
from typing import NamedTuple

from qconvert.adapters.fitting import Fitted, Misfit
from qconvert.adapters.formats import format_beside
from qconvert.adapters.opening import StoredAdapter
from qconvert.engines.catalog import Engine, Outcome
from qconvert.engines.verdicts import worst_of
from qconvert.model.names import is_embedding, is_expert, is_head, is_router, is_tower, last_part
from qconvert.plugin.adapter import AdapterFormat
from qconvert.reports import EngineVerdict, Problem
from qconvert.support.tensors import Mismatch

# The engines whose loaders of adapters were studied, in their latest version.
STUDIED = ("llama.cpp", "mlx", "transformers", "vllm")
# No engine undoes these, so a name that needs one matches no module.
_WRONG_SPELLINGS = {"without a training wrapper's names", "with the blocks under model"}
_VLLM_DEFAULT_RANK = 16


class Objection(NamedTuple):
    outcome: Outcome
    code: str
    message: str
    layers: tuple[str, ...] = ()


def format_for(engine: Engine) -> AdapterFormat | None:
    """None for an engine that takes no adapters."""
    if engine.name == "ollama":
        return None
    return format_beside(engine.own_format)


def judge_adapter(engine: Engine, stored: StoredAdapter, fit: Fitted | Misfit) -> EngineVerdict:
    found = list(_objections(engine, stored, fit))
    problems = tuple(
        Problem(code, message, layers, "warning" if outcome == "warns" else "error")
        for outcome, code, message, layers in found
    )
    verdict = worst_of(objection.outcome for objection in found)
    return EngineVerdict(engine.name, engine.version, verdict, problems, ())


def _objections(engine: Engine, stored: StoredAdapter, fit: Fitted | Misfit) -> Iterator[Objection]:
    format = format_for(engine)
    if format is None:
        yield Objection("refuses", "no-adapters", "its current releases take only merged models")
    elif format is not stored.format:
        message = f"it takes {format.name} adapters, and this is {stored.format.name}"
        yield Objection("refuses", "adapter-format", message)
    elif engine.name not in STUDIED or engine.version != engine.versions[-1]:
        yield Objection(
            "unknown", "adapter-not-studied", f"qconvert has no rules for adapters in {engine}"
        )
    elif isinstance(fit, Misfit) or _WRONG_SPELLINGS.intersection(fit.respellings):
        yield _unmatched(engine.name, fit)
    else:
        yield from _of_features(engine.name, stored, fit)
        if fit.respellings or stored.contents.unknown_keys or stored.contents.refusal:
            message = "its module names are not the base's, or its config is not that of plain LoRA"
            yield Objection("unknown", "adapter-not-studied", message)


def _unmatched(engine: str, fit: Fitted | Misfit) -> Objection:
    """PEFT warns of tensors that it has no module for. vLLM checks only their last parts."""
    is_named_otherwise = isinstance(fit, Fitted) or bool(fit.names)
    if engine == "vllm" and isinstance(fit, Misfit):
        is_named_otherwise &= all(name.endswith("_proj.weight") for name in fit.names)
    if is_named_otherwise and engine in ("transformers", "vllm"):
        message = "it skips the tensors that match no module, and serves the base there"
        return Objection("misreads", "serves-the-base", message)
    return Objection("refuses", "adapter-misfit", "the adapter does not fit the model it builds")


def _of_features(engine: str, stored: StoredAdapter, fit: Fitted) -> Iterator[Objection]:
    adapter, updates = stored.contents, fit.adapter.updates
    tables = tuple(name for name in updates if is_embedding(name) or is_head(name))
    if engine == "llama.cpp" and tables and fit.base.resolved.ties_head:
        message = "it cannot update an embedding that is also the head"
        yield Objection("refuses", "adapter-tied-head", message, tables)
    elif engine == "llama.cpp":
        try:  # Its format writes only what it applies.
            stored.format.write(fit.adapter, fit.base)
        except Mismatch as mismatch:
            yield Objection("misreads", "adapter-not-applied", str(mismatch))
    if engine == "mlx" and fit.base.resolved.ties_head and any(map(is_head, adapter.updates)):
        yield Objection("refuses", "adapter-tied-head", "it builds no head to update", (fit.head,))
    if engine != "vllm":
        return

    if adapter.refusal:
        yield Objection("refuses", "adapter-unsupported", "it takes only plain LoRA")
    if rescaled := tuple(name for name, update in updates.items() if update.magnitudes):
        yield Objection("refuses", "adapter-dora", "it does not take DoRA", rescaled)
    # It skips the copies that PEFT saves of the embeddings that it updates.
    copies = (".embed_tokens.base_layer.weight", ".lm_head.base_layer.weight")
    skipped = sum(name.endswith(copies) for name in stored.files.tensors)
    if len(adapter.replaced) > skipped or fit.vocabulary:
        message = "it does not take whole tensors, such as those of modules_to_save"
        yield Objection("refuses", "adapter-whole-tensors", message, tuple(adapter.replaced))
    unusual = (is_expert, is_router, is_tower, is_embedding, is_head)
    if others := tuple(
        n for n in updates if any(kind(n) for kind in unusual) or "proj" not in last_part(n)
    ):
        message = "whether it applies updates to these depends on the family and on its options"
        yield Objection("unknown", "adapter-not-studied", message, others)
    if (rank := max((each.rank for each in updates.values()), default=0)) > _VLLM_DEFAULT_RANK:
        yield Objection("warns", "adapter-rank", f"it needs a --max-lora-rank of {rank} or more")
