"""Which part of one checkpoint is which of the other, under whatever names they are saved."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.decoder import find_decoder
from qconvert.commands.diff.likeness import corner_of, error_between
from qconvert.model.names import fused_name, is_embedding, is_head, last_part
from qconvert.model.respellings import respelled
from qconvert.planner.channels import PADDING, ResolvedEdit
from qconvert.support.findings import Findings
from qconvert.verifier.parts import WEIGHT, Part

# Words that only say what a module is wrapped in, which changes between libraries and versions.
_WRAPPERS = ("model", "language_model", "transformer", "vision_model")
_RESPELLINGS = ("without a training wrapper's names", "with the expert's number first")
# Mixtral's and Mistral's own words for what transformers has.
_SYNONYMS = {
    **{"w1": "gate_proj", "w2": "down_proj", "w3": "up_proj"},
    **{f"w{letter}": f"{letter}_proj" for letter in "qkvo"},
    **{"block_sparse_moe": "mlp", "feed_forward": "mlp", "attention": "self_attn"},
    **{"attention_norm": "input_layernorm", "ffn_norm": "post_attention_layernorm"},
    **{"tok_embeddings": "embed_tokens", "output": "lm_head"},
}
_FUSED_ORDER = ("q_proj", "k_proj", "v_proj", "gate_proj", "up_proj")
_RECOGNISED = 0.5  # Unrelated weights are 1.4 apart, and 2-bit ones nearly this far from their own.
_MOST_CANDIDATES = 64


class Pair(NamedTuple):
    a: Part
    b: Part


@dataclass
class Pairing:
    """Parts move from `only_a` and `only_b` into `pairs`, which go by A's names."""

    only_a: dict[str, Part]
    only_b: dict[str, Part]
    pairs: dict[str, Pair] = field(default_factory=dict)
    seen_through: Findings = field(default_factory=Findings)
    explained_keys: set[str] = field(default_factory=set)  # Of the config.

    def join(self, name_a: str, name_b: str) -> None:
        self.pairs[name_a] = pair = Pair(self.only_a.pop(name_a), self.only_b.pop(name_b))
        if name_a != name_b:
            self.seen_through.add("renamed", "B has these under other names", pair.a.module)


def pair_up(a: dict[str, Part], b: dict[str, Part]) -> Pairing:
    pairing = Pairing(dict(a), dict(b))
    for key in (str, _plain_name):
        _join_by(pairing, key)
    _split_fused(pairing)
    _imply_tied_head(pairing)
    _join_by_content(pairing)
    _pad_vocabulary(pairing)
    return pairing


def _plain_name(name: str) -> str:
    words = respelled(name, _RESPELLINGS).split(".")
    return ".".join(_SYNONYMS.get(word, word) for word in words if word not in _WRAPPERS)


def _grouped(names: Iterable[str], key: Callable[[str], Hashable]) -> dict[Hashable, list[str]]:
    groups: dict[Hashable, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    return groups


def _join_by(pairing: Pairing, key: Callable[[str], str]) -> None:
    theirs = _grouped(pairing.only_b, key)
    for shared, names in _grouped(pairing.only_a, key).items():
        if len(names) == len(theirs.get(shared, ())) == 1:
            pairing.join(names[0], theirs[shared][0])


def _split_fused(pairing: Pairing) -> None:
    """One side's qkv_proj or gate_up_proj is cut into the projections that the other has."""

    def fused_tensor(name: str) -> str:
        module, _, tensor = _plain_name(name).rpartition(".")
        parent, _, own = module.rpartition(".")
        return f"{parent}.{fused_name(own)}.{tensor}"

    def position(name: str) -> int:
        own = last_part(_plain_name(name).rpartition(".")[0])
        return _FUSED_ORDER.index(own) if own in _FUSED_ORDER else -1

    for fused, apart in ((pairing.only_a, pairing.only_b), (pairing.only_b, pairing.only_a)):
        groups = _grouped((name for name in apart if position(name) >= 0), fused_tensor)
        for name, whole in list(fused.items()):
            members = sorted(groups.get(_plain_name(name), ()), key=position)
            ends = np.cumsum([0, *(apart[member].shape[1] for member in members)])
            if not members or ends[-1] != whole.shape[1]:
                continue
            del fused[name]
            for member, start, end in zip(members, ends, ends[1:], strict=False):
                change = whole.change._replace(columns=np.arange(start, end))
                fused[member] = replace(whole, change=change)
                pairing.join(member, member)
            pairing.seen_through.add("fused", "one side has these as one layer", whole.module)


def _imply_tied_head(pairing: Pairing) -> None:
    if not pairing.pairs:
        return
    sides = [part.side for part in next(iter(pairing.pairs.values()))]
    for side, own, other in zip(
        sides, (pairing.only_a, pairing.only_b), (pairing.only_b, pairing.only_a), strict=True
    ):
        head = next((name for name, part in other.items() if is_head(part.module)), None)
        decoder = find_decoder(side.model) if head else None
        is_tied = side.model.resolved.ties_head is not False
        if head and decoder and decoder.embedding and is_tied and not decoder.head:
            own[head] = Part(side, decoder.embedding + WEIGHT)
            pairing.join(head, head)
            pairing.explained_keys.add("tie_word_embeddings")
            message = "one side ties this to its embedding"
            pairing.seen_through.add("tied", message, head.removesuffix(WEIGHT))


def _join_by_content(pairing: Pairing) -> None:
    """Names that no rule relates are one part if they hold the same at the same place."""

    def grouped(parts: dict[str, Part]) -> dict[Hashable, list[str]]:
        return _grouped(parts, lambda name: (parts[name].shape, *re.findall(r"\.\d+\.", name)))

    theirs = grouped(pairing.only_b)
    for place, names in grouped(pairing.only_a).items():
        others = theirs.get(place, [])
        if not 0 < len(names) * len(others) <= _MOST_CANDIDATES**2:
            continue
        corners_a, corners_b = (
            {name: corner_of(parts[name].read()) for name in chosen if parts[name].has_values}
            for parts, chosen in ((pairing.only_a, names), (pairing.only_b, others))
        )
        errors = [
            (error_between(corners_a[name], corners_b[other]), name, other)
            for name in corners_a
            for other in corners_b
        ]
        # Norms all look alike, so among vectors only equal ones count.
        limit = _RECOGNISED if pairing.only_a[names[0]].shape[0] > 1 else 0
        for error, name, other in sorted(errors):
            if error <= limit and name in pairing.only_a and other in pairing.only_b:
                pairing.join(name, other)


def _pad_vocabulary(pairing: Pairing) -> None:
    """The tokens that both have can still be compared. The configs say that the sizes differ."""
    for name, pair in pairing.pairs.items():
        module = name.removesuffix(WEIGHT)
        fewest, most = sorted(part.shape[1] for part in pair)
        if fewest < most and (is_embedding(module) or is_head(module)):
            padded = ResolvedEdit(
                columns=np.where(np.arange(most) < fewest, np.arange(most), PADDING)
            )
            pairing.pairs[name] = Pair(
                *(part if part.shape[1] == most else replace(part, change=padded) for part in pair)
            )
            pairing.seen_through.add("padded", "one side has rows for more tokens", module)
