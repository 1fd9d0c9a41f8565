"""What a module's name says about it."""

import re
from functools import lru_cache

_EMBEDDING = re.compile(
    r"embed(dings?|_in|_positions|_tokens\w*)?$|^wte$|^wpe$|^shared$|^relative_attention_bias$"
)
_HEADS = ("lm_head", "embed_out", "output_layer", "output", "proj_out")
_ROUTERS = ("gate", "router", "shared_expert_gate")
_BLOCK = re.compile(r"(.*?\.\d+)\.")
_EXPERT = re.compile(r"(.*\.experts)\.\d+\.")
_FUSED_NAMES = {
    **dict.fromkeys(("q_proj", "k_proj", "v_proj"), "qkv_proj"),
    **dict.fromkeys(("gate_proj", "up_proj", "w1", "w3"), "gate_up_proj"),
    **dict.fromkeys(("q_a_proj", "kv_a_proj_with_mqa"), "fused_qkv_a_proj"),
    **dict.fromkeys(("in_proj_qkv", "in_proj_z"), "in_proj_qkvz"),
    **dict.fromkeys(("in_proj_b", "in_proj_a"), "in_proj_ba"),
}
_TOWER = re.compile(r"visual|vision|audio|speech|tower|projector|connector|qformer")
LAYER_NUMBER = re.compile(r"(?:^|\.)layers\.(\d{1,9})\.")
_ATTENTION = re.compile(r"\.(self_|linear_)?att(n|ention)\.")
EXPERT_PARTS = ("gate_proj", "up_proj", "down_proj")


def last_part(name: str) -> str:
    return name.rpartition(".")[2]


def is_embedding(module: str) -> bool:
    return _names_an_embedding(last_part(module))


@lru_cache(maxsize=1024)
def _names_an_embedding(part: str) -> bool:
    return _EMBEDDING.search(part) is not None


def is_head(module: str) -> bool:
    return last_part(module) in _HEADS and block_of(module) is None


def is_router(module: str) -> bool:
    return last_part(module) in _ROUTERS


def is_outer(module: str) -> bool:
    """Whether it is one of those that most formats keep dense."""
    return is_embedding(module) or is_head(module) or is_router(module)


def is_expert(module: str) -> bool:
    return _EXPERT.match(module) is not None


def is_attention(name: str) -> bool:
    return _ATTENTION.search(name) is not None


def is_tower(name: str) -> bool:
    """Whether it belongs to an encoder of images or sound, or to what joins that to the text."""
    return _TOWER.search(name) is not None


def block_of(module: str) -> str | None:
    """`model.layers.3` for `model.layers.3.mlp.up_proj`."""
    match = _BLOCK.match(module)
    return match[1] if match else None


def block_list_of(module: str) -> str:
    """`model.layers` for `model.layers.3.mlp.up_proj`. Empty outside the blocks."""
    return (block_of(module) or "").rpartition(".")[0]


def fused_name(module: str) -> str:
    """The module that serving engines merge this one into, which may be itself."""
    if expert := _EXPERT.match(module):
        return expert[1]
    parent, dot, part = module.rpartition(".")
    return parent + dot + _FUSED_NAMES.get(part, part)


def is_fused(module: str) -> bool:
    return last_part(module) in (*_FUSED_NAMES.values(), "experts")
