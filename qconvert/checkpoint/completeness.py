"""Engines start on a quantized model with parts missing, and answer from uninitialised memory."""

import re
from collections import Counter

from qconvert.architectures import missing_projections
from qconvert.errors import DamagedError
from qconvert.findings import Findings
from qconvert.model import Model
from qconvert.names import block_of
from qconvert.text import name_groups, without_indices

_LAYER_COUNTS = ("num_hidden_layers", "n_layer", "num_layers", "n_layers")
_EXPERT_COUNTS = ("num_local_experts", "num_experts", "n_routed_experts")
_EXPERT = re.compile(r"(.*\.experts)\.(\d+)\.")


def require_complete(model: Model, findings: Findings) -> None:
    names = [*model.layers, *model.tensors]
    blocks = {block for block in map(block_of, names) if block}
    stacks = Counter(b.rpartition(".")[0] for b in map(block_of, model.layers) if b)
    # With several stacks, as beside a quantized vision tower, the count could be either's.
    if len(stacks) == 1:
        _require_all(next(iter(stacks)), blocks, _count(model, _LAYER_COUNTS), "missing-block")
    experts = {(match[1], match[0][:-1]) for match in map(_EXPERT.match, names) if match}
    present = {expert for _, expert in experts}
    for stack in sorted({stack for stack, _ in experts}):
        _require_all(stack, present, _count(model, _EXPERT_COUNTS), "missing-expert")

    kinds = {without_indices(name) for name in (*model.layers, *model.dense_linears)}
    missing = list(missing_projections(model))
    if lost := [name for name in missing if without_indices(name) in kinds]:
        raise DamagedError(
            f"{name_groups(lost)} is missing, though other blocks have it. Download it again.",
            "missing-projection",
        )
    if missing:
        findings.add("missing-projection", "the architecture has layers that are absent", *missing)


def _count(model: Model, keys: tuple[str, ...]) -> int:
    return next((count for key in keys if type(count := model.option(key)) is int), 0)


def _require_all(stack: str, present: set[str], count: int, code: str) -> None:
    for index in range(count):
        if f"{stack}.{index}" not in present:
            raise DamagedError(
                f"{stack}.{index} is missing: the config says there are {count}. "
                "Download the model again, or correct its config.",
                code,
            )
