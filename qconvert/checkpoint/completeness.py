"""Engines start on a quantized model with parts missing, and answer from uninitialised memory."""

import re
from collections import Counter
from collections.abc import Iterable

from qconvert.errors import DamagedError
from qconvert.model.architectures import architecture_of, missing_projections
from qconvert.model.model import Model
from qconvert.model.names import block_of
from qconvert.support.findings import Findings
from qconvert.support.json_values import as_strings
from qconvert.support.text import name_groups, without_indices

_LAYER_COUNTS = ("num_hidden_layers", "n_layer", "num_layers", "n_layers")
_EXPERT_COUNTS = ("num_local_experts", "num_experts", "n_routed_experts")
_EXPERT = re.compile(r"(.*\.experts)\.(\d+)\.")


def require_complete(model: Model, findings: Findings) -> None:
    names = [*model.layers, *model.tensors]
    blocks = {block for block in map(block_of, names) if block}
    stacks = Counter(b.rpartition(".")[0] for b in map(block_of, model.layers) if b)
    # The count is the language model's. It says nothing of a vision tower, of blocks that share
    # their weights, or of which half of an encoder-decoder is meant.
    shared = model.option("num_hidden_groups") or model.option("is_encoder_decoder")
    if len(stacks) == 1 and "vis" not in next(iter(stacks)) and not shared:
        _require_all(next(iter(stacks)), blocks, _count(model, _LAYER_COUNTS), "missing-block")
    experts = {(match[1], match[0][:-1]) for match in map(_EXPERT.match, names) if match}
    present = {expert for _, expert in experts}
    for stack in sorted({stack for stack, _ in experts}):
        _require_all(stack, present, _count(model, _EXPERT_COUNTS), "missing-expert")

    kinds = {without_indices(name) for name in (*model.layers, *model.dense_linears)}
    missing = list(missing_projections(model))
    if lost := [name for name in missing if without_indices(name) in kinds]:
        raise DamagedError(
            f"{name_groups(lost)} is missing; other blocks have it. Download it again.",
            "missing-projection",
        )
    if missing:
        findings.add("missing-projection", "the architecture has layers that are absent", *missing)
    _require_ends(model)
    if lacking := _lacking_beside_siblings(model, stacks):
        if architecture_of(model):
            raise DamagedError(
                f"{name_groups(lacking)} is missing; other blocks have it. Download it again.",
                "missing-tensor",
            )
        findings.add("uneven-blocks", "some blocks lack what the others have", *lacking)


def _require_ends(model: Model) -> None:
    """Of a known decoder that has its norms, and so is no bare set of layers or a draft model."""
    causal = any(
        name.endswith("ForCausalLM") for name in as_strings(model.config.get("architectures"))
    )
    whole = "model.layers.0.input_layernorm.weight" in model.tensors
    if architecture_of(model) and causal and whole and not any("fc." in n for n in model.tensors):
        ends = ["model.embed_tokens", "model.norm"]
        if model.config.get("tie_word_embeddings") is False:
            ends.append("lm_head")
        elif "lm_head.weight" in model.tensors:  # Either of a tied pair will do.
            ends.pop(0)
        for module in ends:
            if f"{module}.weight" not in model.tensors and module not in model.layers:
                raise DamagedError(
                    f"{module}.weight is missing. Download the model again.", "missing-tensor"
                )


def _lacking_beside_siblings(model: Model, stacks: Iterable[str]) -> list[str]:
    """Modules absent from a block that is otherwise like most of its stack."""
    weighted = (name.removesuffix(".weight") for name in model.tensors if name.endswith(".weight"))
    contents: dict[str, set[str]] = {}
    for module in (*model.layers, *weighted):
        if block := block_of(module):
            contents.setdefault(block, set()).add(module.removeprefix(block))
    lacking = []
    for stack in stacks:
        blocks = {b: parts for b, parts in contents.items() if b.rpartition(".")[0] == stack}
        counts = Counter(map(frozenset, blocks.values()))
        usual = max(counts, key=lambda parts: (counts[parts], len(parts)))
        lacking += [
            b + p for b, parts in blocks.items() if parts < usual for p in sorted(usual - parts)
        ]
    return lacking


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
