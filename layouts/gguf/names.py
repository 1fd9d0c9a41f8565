"""Every tensor of a model: its two names, its shape and the order of its rows."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import gguf
import numpy as np

from qconvert.plugin import (
    Array,
    Infos,
    Mismatch,
    Settings,
    TensorInfo,
    View,
    architecture_of,
    names_in,
)

from .families import family_of
from .settings import EMBEDDING, HEAD, ROPE_DIVISORS
from .types import weights_in

_MOST_PLACES = 1_000_000


class Place(NamedTuple):
    logical: str
    stored: str
    shape: tuple[int, ...]  # In weights.
    expert: int | None = None
    rotated_heads: int = 0
    addend: float = 0

    def view(self, stored: TensorInfo) -> View:
        info = stored if self.expert is None else TensorInfo(stored.dtype, stored.shape[1:])
        rows = _rotary_order(self.shape[0], self.rotated_heads) if self.rotated_heads else None
        return View(self.stored, stored, info, self.expert, rows=rows, addend=self.addend)


@cache
def _rotary_order(rows: int, heads: int) -> Array:
    """Rope turns pairs of rows: half a head apart in transformers, and neighbours in llama.cpp."""
    return np.arange(rows).reshape(heads, -1, 2).transpose(0, 2, 1).ravel()


@cache
def _name_map(architecture: str) -> gguf.TensorNameMap:
    known = {name: number for number, name in gguf.MODEL_ARCH_NAMES.items()}
    return gguf.get_tensor_name_map(known[architecture], 1)


def places(settings: Settings, has_head: bool) -> Iterator[Place]:
    """In the order that llama.cpp computes in."""
    hidden, blocks = settings["hidden_size"], settings["num_hidden_layers"]
    first_block = list(_first_block(settings))
    if blocks * len(first_block) > _MOST_PLACES:
        raise Mismatch(f"its {blocks:,} blocks would have over {_MOST_PLACES:,} tensors")
    yield Place("model.embed_tokens.weight", EMBEDDING, (settings["vocab_size"], hidden))
    for block in range(blocks):
        for place in first_block:
            yield place._replace(
                logical=f"model.layers.{block}.{place.logical}",
                stored=place.stored.replace("blk.0.", f"blk.{block}."),
            )
    yield Place("model.norm.weight", "output_norm.weight", (hidden,), addend=norm_addend(settings))
    if has_head:
        yield Place("lm_head.weight", HEAD, (settings["vocab_size"], hidden))


def _first_block(settings: Settings) -> Iterator[Place]:
    family, hidden, head = family_of(settings), settings["hidden_size"], settings.head_dim or 0
    architecture, addend = architecture_of(settings), norm_addend(settings)
    small_tensors = names_in(architecture.parts, settings) if architecture else []

    def stored(module: str) -> str:
        return str(_name_map(family.architecture).get_name(f"model.layers.0.{module}"))

    def linear(module: str, shape: tuple[int, int], heads: int = 0) -> Iterator[Place]:
        rotated = heads if family.architecture == "llama" else 0
        yield Place(f"{module}.weight", f"{stored(module)}.weight", shape, None, rotated)
        if f"{module}.bias" in small_tensors:
            yield Place(f"{module}.bias", f"{stored(module)}.bias", shape[:1], None, rotated)

    for norm in (name.removesuffix(".weight") for name in small_tensors if "norm" in name):
        width = head if norm.startswith("self_attn") else hidden
        name = stored(norm)
        if norm == "post_attention_layernorm":  # In all but Gemma it is the MLP's.
            name = "blk.0.post_attention_norm" if addend else "blk.0.ffn_norm"
        yield Place(f"{norm}.weight", f"{name}.weight", (width,), addend=addend)

    queries = settings["num_attention_heads"]
    keys = settings["num_key_value_heads"] or queries
    yield from linear("self_attn.q_proj", (queries * head, hidden), queries)
    yield from linear("self_attn.k_proj", (keys * head, hidden), keys)
    yield from linear("self_attn.v_proj", (keys * head, hidden))
    yield from linear("self_attn.o_proj", (hidden, queries * head))

    experts = expert_count(settings)
    width = settings["moe_intermediate_size" if experts else "intermediate_size"]
    mlp = {"gate_proj": (width, hidden), "up_proj": (width, hidden), "down_proj": (hidden, width)}
    if experts:
        yield from linear("mlp.gate", (experts, hidden))
    for name, shape in mlp.items():
        if not experts:
            yield from linear(f"mlp.{name}", shape)
        for expert in range(min(experts, _MOST_PLACES // 3)):
            stack = f"{stored(f'mlp.experts.{name}')}.weight"
            yield Place(f"mlp.experts.{expert}.{name}.weight", stack, shape, expert)


def norm_addend(settings: Settings) -> int:
    """llama.cpp's norms multiply by their weight alone."""
    architecture = architecture_of(settings)
    return architecture.norm_addend if architecture else 0


def expert_count(settings: Settings) -> int:
    return settings["num_experts"] if "expert_count" in family_of(settings).keys else 0


def _require_shape(name: str, info: TensorInfo, shape: tuple[int, ...]) -> None:
    found = (*info.shape[:-1], *(length * weights_in(info.dtype) for length in info.shape[-1:]))
    if found != shape:
        raise Mismatch(f"{name} is {list(found)}, where its settings give {list(shape)}")


def reading(settings: Settings, stored: Infos) -> dict[str, View]:
    views = {}
    for place in places(settings, HEAD in stored):
        if (info := stored.get(place.stored)) is None:
            raise Mismatch(f"{place.stored} is missing")
        stack = () if place.expert is None else (expert_count(settings),)
        _require_shape(place.stored, info, (*stack, *place.shape))
        if len(place.shape) == 1 and info.dtype != "float32":
            raise Mismatch(f"{place.stored} is {info.dtype}, where llama.cpp needs float32")
        views[place.logical] = place.view(info)
    taken = {ROPE_DIVISORS, *(view.tensor for view in views.values())}
    for name in stored:
        if name not in taken:
            raise Mismatch(f"{name} has no place in a {settings['model_type']} model")
    return views


def writing(settings: Settings, logical: Infos) -> dict[str, View]:
    views: dict[str, View] = {}
    stacks: dict[str, TensorInfo] = {}
    has_head = "lm_head.weight" in logical or not settings.ties_head
    expected = {place.logical: place for place in places(settings, has_head)}
    for name in logical:
        if name not in expected:
            raise Mismatch(f"{name} has no place in llama.cpp's {family_of(settings).architecture}")
    for name, place in expected.items():
        if (info := logical.get(name)) is None:
            raise Mismatch(f"{name} is missing")
        _require_shape(name, info, place.shape)
        if place.expert is not None:
            info = TensorInfo(info.dtype, (expert_count(settings), *info.shape))
            if stacks.setdefault(place.stored, info) != info:
                raise Mismatch(f"{name} is unlike the other experts, which share its stack")
        views[name] = place.view(info)
    return views
