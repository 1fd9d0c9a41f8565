"""Engines start on a quantized model with parts missing, and answer from uninitialised memory."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from qconvert.checkpoint.decoder import EXPERT_COUNTS, LAYER_COUNTS, Decoder, find_decoder
from qconvert.errors import DamagedError
from qconvert.model.architectures import names_in
from qconvert.model.model import Model
from qconvert.model.names import block_list_of, block_of, is_router, is_tower, last_part
from qconvert.model.projections import missing_projections, regular_architecture
from qconvert.support.findings import Finding, Findings
from qconvert.support.text import name_groups, without_indices

# What torch.compile, FSDP, activation checkpointing, PEFT and DDP add to names.
_WRAPPER = re.compile(
    r"(?:^|\.)(_orig_mod\.|_fsdp_wrapped_module\.|_checkpoint_wrapped_module\.|base_layer\.)"
    r"|^(base_model\.model\.|module\.)"
)
_ANY_EMBEDDING = re.compile(r"emb|\bwte\b|\.w\.weight")
_EXPERT = re.compile(r"(.*\.experts)\.(\d+)\.")


def require_complete(model: Model, findings: Findings) -> None:
    names = [*model.layers, *model.tensors]
    blocks = {block for block in map(block_of, names) if block}
    linears = model.layers or model.dense_linears
    stacks = Counter(filter(None, map(block_list_of, linears)))
    # The count is the language model's. It says nothing of a vision tower, of blocks that share
    # their weights, or of which half of an encoder-decoder is meant.
    shared = model.option("num_hidden_groups") or model.option("is_encoder_decoder")
    if len(stacks) == 1 and not is_tower(next(iter(stacks))) and not shared:
        _require_all(next(iter(stacks)), blocks, _count(model, LAYER_COUNTS), "missing-block")
    experts = {(match[1], match[0][:-1]) for match in map(_EXPERT.match, names) if match}
    present = {expert for _, expert in experts}
    for stack in sorted({stack for stack, _ in experts}):
        _require_all(stack, present, _count(model, EXPERT_COUNTS), "missing-expert")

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
        if regular_architecture(model):
            raise DamagedError(
                f"{name_groups(lacking)} is missing; other blocks have it. Download it again.",
                "missing-tensor",
            )
        findings.add("uneven-blocks", "some blocks lack what the others have", *lacking)


def _require_ends(model: Model) -> None:
    """Layers cut from a model, without its norms, may still be converted."""
    has_norms = "model.layers.0.input_layernorm.weight" in model.tensors
    decoder = find_decoder(model) if regular_architecture(model) and has_norms else None
    if decoder and decoder.is_whole and (missing := next(_missing_ends(decoder), None)):
        raise DamagedError(f"{missing} is missing. Download the model again.", "missing-tensor")


def wrapper_findings(model: Model) -> list[Finding]:
    findings = Findings()
    for name in (*model.layers, *model.tensors):
        if match := _WRAPPER.search(name):
            message = f"no engine looks for names with `{match[1] or match[2]}`; save it unwrapped"
            findings.add("wrapper-prefix", message, name)
    return list(findings)


def missing_part_findings(decoder: Decoder) -> list[Finding]:
    """Embeddings, norms and biases. They do not stop a conversion, which copies what there is."""
    findings = Findings()
    if decoder.architecture and decoder.is_whole:
        if missing := [*_missing_ends(decoder), *_missing_in_blocks(decoder)]:
            findings.add(
                "missing-tensor", "the model's family has these, and it does not", *missing
            )
        return list(findings)
    names = (*decoder.model.tensors, *decoder.model.layers)
    if decoder.is_whole and not any(_ANY_EMBEDDING.search(name) for name in names):
        findings.add("no-embedding", "no tensor is named like a token embedding")
    if lacking := _biases_that_siblings_have(decoder):
        findings.add("uneven-blocks", "some blocks lack what the others have", *lacking)
    return list(findings)


def _missing_ends(decoder: Decoder) -> Iterator[str]:
    is_untied = decoder.model.resolved.ties_head is False
    if not decoder.embedding and (is_untied or not decoder.head):  # Either of a tied pair will do.
        yield decoder.beside_stack("embed_tokens.weight")
    if is_untied and not decoder.head:
        yield "lm_head.weight"
    if architecture := decoder.architecture:
        names = names_in(architecture.ends, decoder.settings)
        if architecture.last_norm:
            names.append(f"{architecture.last_norm}.weight")
        if architecture.last_norm and architecture.norm_biases:
            names.append(f"{architecture.last_norm}.bias")
        yield from (n for n in map(decoder.beside_stack, names) if n not in decoder.model.tensors)


def _missing_in_blocks(decoder: Decoder) -> Iterator[str]:
    architecture = decoder.architecture
    assert architecture is not None
    names = names_in(architecture.parts, decoder.settings)
    if architecture.norm_biases:
        names += [name.replace(".weight", ".bias") for name in names if name.endswith(".weight")]
    for block, modules in decoder.main_blocks.items():
        # A hybrid's blocks differ: one has self_attn, and the next linear_attn.
        parents = (
            m.partition(".")[0] for m in modules if m.endswith(("o_proj", "out_proj", "gate"))
        )
        holders = {"", *modules, *parents}
        for name in names:
            holder = name.removesuffix(".weight").rpartition(".")[0]
            if holder in holders and f"{block}.{name}" not in decoder.model.tensors:
                yield f"{block}.{name}"
        experts = next(filter(None, map(_EXPERT.match, modules)), None)
        if experts and not any(last_part(module) in ("gate", "router") for module in modules):
            yield f"{block}.{experts[1].removesuffix('experts')}gate.weight"


def _biases_that_siblings_have(decoder: Decoder) -> list[str]:
    """For a family that is not known: where the same module has one in most other blocks."""
    biases: dict[str, list[str]] = {}
    for block, modules in decoder.main_blocks.items():
        for module in modules:
            if not is_router(module):  # Some models route their first blocks by token alone.
                biases.setdefault(module, []).append(f"{block}.{module}.bias")
    lacking = []
    for siblings in biases.values():
        absent = [name for name in siblings if name not in decoder.model.tensors]
        if 2 * len(absent) <= len(siblings):
            lacking += absent
    return lacking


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
        usual = max(counts, key=lambda parts: (counts[parts], len(parts)), default=frozenset())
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
