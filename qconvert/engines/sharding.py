"""How serving engines cut a layer between GPUs."""

from typing import Literal, NamedTuple

from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert, is_head, last_part

_BY_ROWS = (
    "o_proj",
    "out_proj",
    "dense",
    "wo",
    "down_proj",
    "w2",
    "dense_4h_to_h",
    "fc2",
    "c_proj",
)
_KEYS_AND_VALUES = ("k_proj", "v_proj")
_BY_COLUMNS = (
    *("q_proj", *_KEYS_AND_VALUES, "qkv_proj", "query_key_value", "c_attn", "wqkv", "W_pack"),
    *("q_b_proj", "kv_b_proj", "gate_proj", "up_proj", "gate_up_proj", "w1", "w3"),
    *("dense_h_to_4h", "fc1", "c_fc"),
)
_REPLICATED = ("q_a_proj", "kv_a_proj_with_mqa")


class Deployment(NamedTuple):
    tp: int = 1
    compute_capability: float = 8.0


class Role(NamedTuple):
    """A layer's place in its model, which no rewrite of the layer alone changes."""

    kind: Literal["linear", "expert", "head"]
    parallel: Literal["rows", "columns", "replicated", "unknown"]
    fused_outputs: int  # Of the module that it is fused into,
    kv_outputs: int  # of which these belong to key and value heads.

    def rank_shape(self, inputs: int, tp: int, kv_heads: int | None) -> tuple[float, float]:
        """What one GPU holds of the fused module. Fewer KV heads than GPUs are replicated."""
        if self.parallel == "rows":
            return inputs / tp, self.fused_outputs
        if self.parallel == "columns":
            kv_share = self.kv_outputs / min(tp, kv_heads or tp)
            return inputs, (self.fused_outputs - self.kv_outputs) / tp + kv_share
        return inputs, self.fused_outputs


def role_of(model: Model, name: str) -> Role:
    part, spec = last_part(name), model.layers[name]
    parallel: Literal["rows", "columns", "replicated", "unknown"] = "unknown"
    if part in _BY_ROWS:
        parallel = "rows"
    elif part in _BY_COLUMNS or is_head(name):
        parallel = "columns"
    elif part in _REPLICATED:
        parallel = "replicated"
    if is_expert(name):
        return Role("expert", parallel, spec.outputs, 0)
    parts = {
        n: model.layers[n].outputs
        for n in model.fused_groups[fused_name(name)]
        if n in model.layers
    }
    kv_outputs = sum(outputs for n, outputs in parts.items() if last_part(n) in _KEYS_AND_VALUES)
    return Role("head" if is_head(name) else "linear", parallel, sum(parts.values()), kv_outputs)


def head_counts(model: Model) -> tuple[int | None, int | None]:
    """Query heads, and key-value heads."""
    heads, kv_heads = (
        count if type(count := model.option(key)) is int and count > 0 else None
        for key in ("num_attention_heads", "num_key_value_heads")
    )
    return heads, kv_heads or heads


def splits_heads(model: Model, tp: int) -> bool:
    heads, kv_heads = head_counts(model)
    return bool(heads and kv_heads and (heads % tp or (kv_heads % tp and tp % kv_heads)))
