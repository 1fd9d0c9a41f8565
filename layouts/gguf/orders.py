"""The ways in which llama.cpp reorders or changes a tensor. tensors.json says where each applies.

An order gives, for each row or head of transformers', the place where it is stored.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import numpy as np

from qconvert.plugin import Array, Settings, ValueMap


@lru_cache(maxsize=64)
def _swapped(length: int, *sizes: int) -> Array:
    """Seen with axes of these sizes, two and three change places."""
    return np.arange(length).reshape(sizes).swapaxes(1, 2).ravel()


def _rotary_pairs(settings: Settings, rows: int) -> Array:
    """Rope turns pairs of rows: half a head apart in transformers, and neighbours in llama.cpp."""
    return _swapped(rows, -1, (settings.head_dim or 0) // 2, 2)


def _value_heads(settings: Settings, rows: int) -> Array:
    """transformers groups value heads by their key head. llama.cpp cycles the key heads."""
    keys = settings["linear_num_key_heads"]
    return _swapped(rows, 1, settings["linear_num_value_heads"] // keys, keys, -1)


def _value_heads_after_keys(settings: Settings, rows: int) -> Array:
    first = 2 * settings["linear_num_key_heads"] * settings["linear_key_head_dim"]
    return np.concatenate([np.arange(first), first + _value_heads(settings, rows - first)])


ROW_ORDERS: dict[str, Callable[[Settings, int], Array]] = {
    "rotary pairs": _rotary_pairs,
    "value heads": _value_heads,
    "value heads after keys": _value_heads_after_keys,
}
COLUMN_ORDERS: dict[str, Callable[[Settings], Array]] = {
    "value heads": lambda settings: _value_heads(settings, settings["linear_num_value_heads"])
}
VALUE_MAPS = {"plus 1": ValueMap(addend=1), "negated exp": ValueMap(negated_exp=True)}
# Tensors that some converters join, the rows of one after the other's. They are written apart.
JOINED = {
    "attn_qkv_gate.weight": ("attn_qkv.weight", "attn_gate.weight"),
    "ssm_beta_alpha.weight": ("ssm_beta.weight", "ssm_alpha.weight"),
    "ffn_gate_up_exps.weight": ("ffn_gate_exps.weight", "ffn_up_exps.weight"),
}


def split_by_kind(settings: Settings) -> Array:
    """Qwen3-Next has q, k, v and z for each key head in turn. The converter has all of each."""
    keys, width = settings["linear_num_key_heads"], settings["linear_key_head_dim"]
    values = settings["linear_num_value_heads"] // keys * width
    ends = np.cumsum([0, width, width, values, values]) * keys
    parts = [np.arange(start, end).reshape(keys, -1) for start, end in pairwise(ends)]
    return np.hstack(parts).ravel()
