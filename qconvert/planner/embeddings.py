"""--embeddings: the embedding and the head, quantized apart from the layers between them."""

from collections.abc import Mapping
from dataclasses import replace

from qconvert.checkpoint.dense_layers import with_dense_layers
from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.model import Model
from qconvert.model.names import is_head, is_tower, last_part
from qconvert.planner.goal import Goal
from qconvert.planner.plan import Plan
from qconvert.planner.routing import Case, route_layers
from qconvert.planner.search import Cost, Path
from qconvert.plugin.model_format import ModelFormat
from qconvert.storage.store import same_bytes
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.text import size

# GGUF's names. In a format that has no such types, only the width counts.
EMBEDDING_BITS = {"q8_0": 8, "q5_1": 5, "q5_0": 5, "q4_1": 4, "q4_0": 4}
_WORTH_SAVING = 0.1
_Q8_0_BYTES = 34 / 32


def is_token_table(module: str) -> bool:
    """Whether it has a row for each token."""
    return (is_head(module) or last_part(module).startswith("embed_tokens")) and not is_tower(
        module
    )


def _dense_tables(model: Model) -> list[str]:
    weights = (name for name, info in model.tensors.items() if info.dtype in FLOAT_DTYPES)
    return [n.removesuffix(".weight") for n in weights if is_token_table(n.removesuffix(".weight"))]


def with_table_layers(checkpoint: Checkpoint) -> Checkpoint:
    """With its dense embedding and head as layers. A head that only repeats the other is none."""
    tables = _dense_tables(checkpoint.model)
    tables = [name for name in tables if not name.startswith("mtp") and ".layers." not in name]

    def is_repeat(head: str) -> bool:
        others = (f"{name}.weight" for name in tables if not is_head(name))
        return any(same_bytes(checkpoint.store, f"{head}.weight", other) for other in others)

    if checkpoint.model.resolved.ties_head:
        tables = [name for name in tables if not (is_head(name) and is_repeat(name))]
    return with_dense_layers(checkpoint, tables)


def route_tables(
    cases: Mapping[str, Case], format: ModelFormat, goal: Goal
) -> tuple[dict[str, Path], Cost]:
    """To ask for it is to allow its loss. Raises Blocked."""
    assert goal.embeddings
    scheme = goal.embeddings if goal.embeddings in format.limits.integer_schemes else None
    bits = EMBEDDING_BITS[goal.embeddings]
    own = replace(goal, allow_lossy=True, bits=bits, scheme=scheme, group_size=None)
    return route_layers(cases, format, own)


def saving_note(plan: Plan) -> str:
    """Points to --embeddings where it is worth its loss."""
    tables = [plan.model.tensors[f"{name}.weight"] for name in _dense_tables(plan.model)]
    saved = sum(i.nbytes - i.shape[0] * i.shape[-1] * _Q8_0_BYTES for i in tables)
    if not (plan.model.layers and plan.format.limits.runs_as_stored):
        return ""
    if saved <= _WORTH_SAVING * plan.size:
        return ""
    return (
        f"--embeddings q8_0 would save {size(int(saved))}, {saved / plan.size:.0%} of the output, "
        "at a small loss"
    )
