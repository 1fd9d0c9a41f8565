"""How serving engines cut a layer between GPUs."""

from typing import Literal, NamedTuple

from qconvert.model.family import Kind, Placement, Split
from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert, is_head, is_router, is_tower, last_part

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
_WHOLE_ATTENTION = ("qkv_proj", "query_key_value", "c_attn", "wqkv", "W_pack")
_BY_COLUMNS = (
    *("q_proj", *_KEYS_AND_VALUES, *_WHOLE_ATTENTION),
    *("q_b_proj", "kv_b_proj", "gate_proj", "up_proj", "gate_up_proj", "w1", "w3"),
    *("dense_h_to_4h", "fc1", "c_fc"),
)
_REPLICATED = ("q_a_proj", "kv_a_proj_with_mqa")
_LAST_OF_FUSED = ("v_proj", "up_proj", "w3", "kv_a_proj_with_mqa", "in_proj_z", "in_proj_a")
_TOLD_APART = ("q_proj", "k_proj", "kv_b_proj", "query_key_value", "in_proj_qkvz", *_LAST_OF_FUSED)
# Heads of linear attention and of state-space layers, which are never replicated.
_OTHER_HEADS = ("linear_num_key_heads", "linear_num_value_heads", "mamba_num_heads")


class Deployment(NamedTuple):
    tp: int = 1
    compute_capability: float = 8.0
    names_gpu: bool = False  # If not, a plan also avoids what only newer GPUs would spoil.
    gpu_model: str | None = None  # Then the weights must fit it.

    @property
    def flags(self) -> list[str]:
        """As a command line says it."""
        words = ["--tp", str(self.tp)] if self.tp != 1 else []
        if self.gpu_model:
            return [*words, "--gpu-model", self.gpu_model]
        capability = ["--compute-capability", str(self.compute_capability)]
        return words + capability if self.names_gpu else words


class Role(NamedTuple):
    """A layer's place in its model, which no rewrite of the layer alone changes."""

    kind: Literal["linear", "expert", "head"]
    part: str  # The last of its name, if a rule or a fact needs it. Equal roles share a search.
    parallel: Split
    fused_outputs: int  # Of the module that it is fused into,
    kv_outputs: int  # of which these belong to key and value heads.
    # Of a layer in blocks that is stored fused, the last part of each one's name and its outputs.
    stored_parts: tuple[tuple[str, int], ...] = ()

    def rank_shape(self, inputs: int, tp: int, kv_heads: int | None) -> tuple[float, float]:
        """What one GPU holds of the fused module. Fewer KV heads than GPUs are replicated."""
        if self.parallel == "rows":
            return inputs / tp, self.fused_outputs
        if self.parallel == "columns":
            kv_share = self.kv_outputs / min(tp, kv_heads or tp)
            return inputs, (self.fused_outputs - self.kv_outputs) / tp + kv_share
        return inputs, self.fused_outputs

    def rank_parts(self, outputs: int, tp: int, kv_heads: int | None) -> list[float]:
        """What one GPU holds of this layer's outputs where those are split, part by part."""
        return [
            count / (min(tp, kv_heads or tp) if part in _KEYS_AND_VALUES else tp)
            for part, count in self.stored_parts or [(self.part, outputs)]
        ]

    @property
    def is_last_part(self) -> bool:
        return self.part in _LAST_OF_FUSED


def usual_placement(module: str) -> Placement:
    """What a module's name suggests, where no survey says what the engine does with it."""
    part, fused = last_part(module), fused_name(module)
    split: Split = "unknown"
    if part in _BY_ROWS:
        split = "rows"
    elif part in _BY_COLUMNS or is_head(module):
        split = "columns"
    elif part in _REPLICATED or is_router(module):
        split = "replicated"
    kind: Kind = "head" if is_head(module) else "linear"
    if is_expert(module) or part == "experts":
        kind = "experts"
    return Placement(fused, kind, split, quantizable=True, parts=(fused,))


def role_of(model: Model, name: str, placement: Placement, fused_with: list[str]) -> Role:
    part = last_part(name) if last_part(name) in _TOLD_APART else ""
    if placement.kind == "experts":
        return Role("expert", part, usual_placement(name).split, model.layers[name].outputs, 0)
    outputs = {n: model.layers[n].outputs for n in fused_with if n in model.layers}
    kv_outputs = sum(count for n, count in outputs.items() if last_part(n) in _KEYS_AND_VALUES)
    parts = _stored_parts(model, name)
    return Role(placement.kind, part, placement.split, sum(outputs.values()), kv_outputs, parts)


def _stored_parts(model: Model, name: str) -> tuple[tuple[str, int], ...]:
    """Phi-3 stores qkv_proj and gate_up_proj whole, and engines still cut them part by part."""
    spec, (heads, kv_heads) = model.layers[name], head_counts(model)
    if spec.scheme != "fp8-block":
        return ()
    if last_part(name) == "gate_up_proj":
        return ("gate_proj", spec.outputs // 2), ("up_proj", spec.outputs // 2)
    if last_part(name) in _WHOLE_ATTENTION and heads and kv_heads:
        size = spec.outputs // (heads + 2 * kv_heads)
        return ("q_proj", heads * size), ("k_proj", kv_heads * size), ("v_proj", kv_heads * size)
    return ()


def head_counts(model: Model) -> tuple[int | None, int | None]:
    """Query heads, and key-value heads."""
    heads = _count(model, "num_attention_heads", "n_head", "n_heads")
    return heads, _count(model, "num_key_value_heads") or heads


def heads_in_words(model: Model) -> str:
    counts = dict(zip(("query heads", "key-value heads"), head_counts(model), strict=True))
    counts |= {key: _count(model, key) for key in _OTHER_HEADS}
    return ", ".join(f"{count} {kind}" for kind, count in counts.items() if count)


def splits_heads(model: Model, tp: int) -> bool:
    heads, kv_heads = head_counts(model)
    if any((_count(model, key) or 0) % tp for key in _OTHER_HEADS):
        return True
    return bool(heads and kv_heads and (heads % tp or (kv_heads % tp and tp % kv_heads)))


def splits_dense_mlps(model: Model, tp: int) -> bool:
    """Whether the inner width of an unquantized model's MLPs does not divide among the GPUs."""
    if model.layers or tp == 1:
        return False
    shapes = (
        model.tensors[f"{name}.weight"].shape
        for name in model.dense_linears
        if last_part(name) in ("down_proj", "w2") and not is_tower(name)
    )
    widths = {inputs for _, inputs in shapes} | {_count(model, "moe_intermediate_size") or 0}
    return any(width % tp for width in widths)


def _count(model: Model, *keys: str) -> int | None:
    counts = map(model.option, keys)
    return next((count for count in counts if type(count) is int and count > 0), None)
