"""Compares the sizes in config.json with the tensors, and with each other."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from qconvert.checkpoint.decoder import EXPERT_COUNTS, Decoder
from qconvert.model.architectures import Architecture
from qconvert.model.drafts import COUNT_KEYS
from qconvert.model.names import is_router, last_part
from qconvert.support.findings import Finding, Findings
from qconvert.support.text import count

_DRAFT_COUNTS = (*COUNT_KEYS, "num_mtp_modules")
_UPS = ("gate_proj", "up_proj", "w1", "w3", "c_fc", "fc1", "fc_in", "dense_h_to_4h")
_DOWNS = ("down_proj", "w2", "c_proj", "fc2", "fc_out", "dense_4h_to_h")
_MOST_MESSAGES = 8  # One wrong size shows in many kinds of layer.


class Size(NamedTuple):
    value: int
    formula: str


Shape = tuple[Size | None, ...]  # None where the config does not say.
_TWO = Size(2, "2")


def _stated(decoder: Decoder, *keys: str) -> Size | None:
    """The first of these spellings that the config has, or has a default for."""
    for key in keys:
        if type(value := decoder.model.option(key)) is int:
            return Size(value, key if decoder.settings.states(key) else f"default {key}")
    return None


def _times(*factors: Size | None) -> Size | None:
    known = [factor for factor in factors if factor]
    if len(known) < len(factors):
        return None
    return Size(math.prod(f.value for f in known), " x ".join(f.formula for f in known))


def _plus(*terms: Size | None) -> Size | None:
    known = [term for term in terms if term]
    if len(known) < len(terms):
        return None
    return Size(sum(t.value for t in known), f"({' + '.join(t.formula for t in known)})")


def size_findings(decoder: Decoder) -> list[Finding]:
    findings = Findings()
    for module, problem in _unfitting_mlps(decoder):
        findings.add("wrong-size", problem, module)
    if architecture := decoder.architecture:
        sizes = _Sizes(decoder, architecture)
        for problem in sizes.contradictions():
            findings.add("wrong-size", f"config.json {problem}")
        for module, expected in sizes.expected_shapes():
            for problem in _differences(decoder.shape(module) or (), expected):
                findings.add("wrong-size", problem, module)
    else:
        for module, problem in _doubtful_sizes(decoder):
            findings.add("doubtful-size", problem, module)
    return list(findings)[:_MOST_MESSAGES]


def _differences(found: tuple[int, ...], expected: Shape) -> Iterator[str]:
    if len(found) != len(expected):
        return
    axes = ("rows", "columns") if len(found) == 2 else ("values",)
    for axis, length, size in zip(axes, found, expected, strict=True):
        if size and size.value != length:
            yield f"it has {length} {axis}, but config.json's {size.formula} is {size.value}"


def _unfitting_mlps(decoder: Decoder) -> Iterator[tuple[str, str]]:
    """In any family, down_proj takes what gate_proj and up_proj give, whatever the config says."""
    for block, modules in decoder.main_blocks.items():
        for down in (f"{block}.{m}" for m in modules if last_part(m) == "down_proj"):
            parent = down.rpartition(".")[0]
            shapes = [decoder.shape(f"{parent}.{p}_proj") or () for p in ("gate", "up", "down")]
            if all(len(shape) == 2 for shape in shapes):
                (gate, _), (up, _), (_, taken) = shapes
                if not gate == up == taken:
                    yield down, f"it takes {taken} inputs; gate_proj gives {gate}, and up_proj {up}"


def _doubtful_sizes(decoder: Decoder) -> Iterator[tuple[str, str]]:
    """The little that holds for nearly every family, for one that is not known."""
    hidden, tokens = _stated(decoder, "hidden_size"), _stated(decoder, "vocab_size")
    expected: dict[str, Shape] = {}
    for block in decoder.main_blocks:
        expected[f"{block}.input_layernorm"] = (hidden,)
        expected[f"{block}.self_attn.o_proj"] = (hidden, None)
    # Some families pad the vocabulary.
    if decoder.embedding and tokens and (decoder.shape(decoder.embedding) or ()) < (tokens.value,):
        expected[decoder.embedding] = (tokens, None)
    for module, shape in expected.items():
        for problem in _differences(decoder.shape(module) or (), shape):
            yield module, problem


class _Sizes:
    def __init__(self, decoder: Decoder, architecture: Architecture) -> None:
        self.decoder, self.architecture, self.settings = decoder, architecture, decoder.settings
        self.stated = partial(_stated, decoder)
        self.hidden = self.stated("hidden_size", "n_embd", "n_embed", "d_model")
        self.heads = self.stated("num_attention_heads", "n_head", "n_heads")
        self.kv_heads = (
            self.stated("num_key_value_heads") if architecture.has_kv_heads else self.heads
        )
        self.experts = self.stated(*EXPERT_COUNTS)
        self.is_latent = self.stated("kv_lora_rank") is not None

    def contradictions(self) -> Iterator[str]:
        heads, kv_heads = self.heads, self.kv_heads
        if heads and kv_heads and (kv_heads.value < 1 or heads.value % kv_heads.value):
            yield f"has {heads.value} attention heads, no multiple of its {kv_heads.value} KV heads"
        if heads and self.hidden and not (self.is_latent or self._head_size()):
            yield f"has {heads.value} attention heads, which do not divide the attention's width"
        chosen = self.stated("num_experts_per_tok")
        if chosen and self.experts and 0 < self.experts.value < chosen.value:
            yield f"picks {chosen.value} experts for each token, out of {self.experts.value}"

        stated, stored = self.decoder.block_count, len(self.decoder.blocks)
        if stated is None:
            return
        drafts = self.stated(*_DRAFT_COUNTS)
        # People turn a draft layer off by counting it as 0, and leave its tensors.
        most = stated + (max(1, drafts.value) if drafts else 0)
        if len(self.decoder.main_blocks) < stated or stored > most:
            yield f"says {count(stated, 'layer')}, but {self.decoder.stack} has {stored}"
        kinds = self.settings["layer_types"] if self.settings.states("layer_types") else None
        if isinstance(kinds, list) and not stated <= len(kinds) <= most:
            yield f"says {count(stated, 'layer')}, but its layer_types lists {len(kinds)}"

    def expected_shapes(self) -> Iterator[tuple[str, Shape]]:
        decoder = self.decoder
        tokens = self.stated("vocab_size"), self.stated("word_embed_proj_dim") or self.hidden
        for module in (decoder.embedding, decoder.head):
            if module:
                yield module, tokens
        if self.architecture.last_norm:
            yield decoder.beside_stack(self.architecture.last_norm), (self.hidden,)
        attention = self._attention() | self._linear_attention()
        for block, modules in decoder.main_blocks.items():
            for module in modules:
                parent, _, part = module.rpartition(".")
                if last_part(parent) == "linear_attn":
                    expected = attention.get(module)
                elif parent in ("self_attn", "attn", "attention", "self_attention"):
                    expected = attention.get(part)
                elif "sub_norm" in part:  # BitNet's, which run along a module's inner channels.
                    expected = None
                elif not parent and ("norm" in part or part.startswith("ln_")):
                    expected = (self.hidden,)
                else:
                    expected = self._feed_forward(parent, part)
                if expected:
                    yield f"{block}.{module}", expected

    def _head_size(self) -> Size | None:
        """Where the config lacks it, what the attention's output layer implies."""
        if stated := self.stated("head_dim"):
            return stated
        shapes = (self.decoder.shape(f"{b}.self_attn.o_proj") for b in self.decoder.main_blocks)
        widths = [shape[-1] for shape in shapes if shape]
        if self.hidden:
            widths.append(self.hidden.value)
        if not (widths and self.heads and self.heads.value > 0) or widths[0] % self.heads.value:
            return None
        return Size(widths[0] // self.heads.value, "head size")

    def _attention(self) -> dict[str, Shape]:
        hidden, heads = self.hidden, self.heads
        if self.is_latent:
            q_rank, kv_rank = self.stated("q_lora_rank"), self.stated("kv_lora_rank")
            plain, rotated = self.stated("qk_nope_head_dim"), self.stated("qk_rope_head_dim")
            values = self.stated("v_head_dim")
            queries = _times(heads, _plus(plain, rotated))
            return {
                "q_proj": (queries, hidden),
                "q_a_proj": (q_rank, hidden),
                "q_a_layernorm": (q_rank,),
                "q_b_proj": (queries, q_rank),
                "kv_a_proj_with_mqa": (_plus(kv_rank, rotated), hidden),
                "kv_a_layernorm": (kv_rank,),
                "kv_b_proj": (_times(heads, _plus(plain, values)), kv_rank),
                "o_proj": (hidden, _times(heads, values)),
            }
        head_size = self._head_size()
        queries, keys = _times(heads, head_size), _times(self.kv_heads, head_size)
        fused = _plus(queries, _times(_TWO, _times(self._fused_kv_heads(), head_size)))
        return {
            "q_proj": (
                _times(_TWO, queries) if self.architecture.gated_queries else queries,
                hidden,
            ),
            **dict.fromkeys(("k_proj", "v_proj"), (keys, hidden)),
            **dict.fromkeys(("qkv_proj", "query_key_value", "c_attn"), (fused, hidden)),
            **dict.fromkeys(("o_proj", "out_proj", "dense", "c_proj"), (hidden, queries)),
        }

    def _fused_kv_heads(self) -> Size | None:
        if self.settings.get("new_decoder_architecture"):  # Falcon 40B and later.
            return self.stated("num_kv_heads")
        if self.settings.get("multi_query"):
            return Size(1, "1")
        return self.kv_heads

    def _linear_attention(self) -> dict[str, Shape]:
        """The gated delta net of Qwen3-Next and Qwen3.5."""
        hidden, heads = self.hidden, self.stated("linear_num_value_heads")
        keys = _times(self.stated("linear_num_key_heads"), self.stated("linear_key_head_dim"))
        values = _times(heads, self.stated("linear_value_head_dim"))
        return {
            "linear_attn.in_proj_qkvz": (_times(_TWO, _plus(keys, values)), hidden),
            "linear_attn.in_proj_qkv": (_plus(_times(_TWO, keys), values), hidden),
            "linear_attn.in_proj_z": (values, hidden),
            "linear_attn.in_proj_ba": (_times(_TWO, heads), hidden),
            "linear_attn.in_proj_a": (heads, hidden),
            "linear_attn.in_proj_b": (heads, hidden),
            "linear_attn.out_proj": (hidden, values),
        }

    def _feed_forward(self, parent: str, part: str) -> Shape | None:
        if is_router(part) and part != "shared_expert_gate":
            return self.experts, self.hidden
        if part in _UPS:
            return self._mlp_size(parent), self.hidden
        if part == "gate_up_proj":
            return _times(_TWO, self._mlp_size(parent)), self.hidden
        if part in _DOWNS:
            return self.hidden, self._mlp_size(parent)
        return None

    def _mlp_size(self, mlp: str) -> Size | None:
        if ".experts." in mlp and self.stated("n_routed_experts"):  # Their dense MLPs are wider.
            return self.stated("moe_intermediate_size")
        if ".experts." in mlp:
            return self.stated("moe_intermediate_size", "intermediate_size")
        if mlp.endswith("shared_expert"):
            return self.stated("shared_expert_intermediate_size", "intermediate_size")
        if mlp.endswith("shared_experts"):
            shared = self.stated("n_shared_experts", "moe_num_shared_experts")
            return _times(shared, self.stated("moe_intermediate_size"))
        return self.stated(self.architecture.mlp_size)
