"""A model's MLPs, found by their structure, and the config keys that give their widths."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from qconvert.model.family import family_of, surveyed_versions
from qconvert.model.model import Model
from qconvert.model.names import is_expert, is_router, is_tower, last_part
from qconvert.model.projections import UP_PROJECTIONS, regular_architecture, stores_transposed

# The keys that may give a width. The first that a config has is the one that its model reads.
_EXPERT_KEYS = ("moe_intermediate_size", "expert_intermediate_size", "intermediate_size")
_SHARED_KEYS = ("shared_expert_intermediate_size", "shared_intermediate_size", *_EXPERT_KEYS)
_DENSE_KEYS = ("intermediate_size_mlp", "dense_intermediate_size", "ffn_dim", "intermediate_size")
_SHARED_COUNTS = ("n_shared_experts", "num_shared_experts", "moe_num_shared_experts")
_WIDTH_KEY = re.compile(r"ffn|intermediate|inner|mlp|expert_(dim|size)")
_UNGATED = {
    "down_proj": "up_proj",
    "fc2": "fc1",
    "c_proj": "c_fc",
    "dense_4h_to_h": "dense_h_to_4h",
}
_FAMILIAR = {
    *(part for down, ups in UP_PROJECTIONS.items() for part in (down, *chain(*ups))),
    *chain(*_UNGATED.items()),
    *("q_proj", "k_proj", "v_proj", "o_proj", "qkv_proj", "embed_tokens", "lm_head", "rotary_emb"),
    *("norm", "q_norm", "k_norm", "input_layernorm", "post_attention_layernorm"),
    *("pre_feedforward_layernorm", "post_feedforward_layernorm"),
}


class Mlp(NamedTuple):
    """It computes down(act(gate(x)) * up(x)) or down(act(up(x))), channel by channel."""

    down: str
    ups: tuple[str, ...]  # Gate and up, the one module that holds both, or up alone.
    size_key: str | None  # The key of the language model's config that gives its width,
    multiplier: int = 1  # times this: several shared experts are stored as one MLP.
    gated: bool = True

    @property
    def copies(self) -> int:
        """How many times each of `ups` has the hidden channels."""
        return 2 if self.gated and len(self.ups) == 1 else 1


def mlps(model: Model) -> Iterator[Mlp]:
    """None for an architecture that comes with its own code, which could compute anything."""
    (version,) = surveyed_versions("transformers")[-1:]
    family = family_of("transformers", version, model.config, "dense")
    if regular_architecture(model) is None and family.presence != "built":
        return
    modules = dict.fromkeys((*model.layers, *model.dense_linears))
    for down in modules:
        parent, _, part = down.rpartition(".")
        choices = [(parts, True) for parts in UP_PROJECTIONS.get(part, ())]
        if part in _UNGATED and not stores_transposed(model, down):
            choices.append(((_UNGATED[part],), False))
        for parts, gated in choices:
            ups = tuple(f"{parent}.{up}" for up in parts)
            # Where one tensor holds an expert's gate and up, they may be interleaved.
            if all(up in modules for up in ups) and not (is_expert(down) and "gate_up" in parts[0]):
                yield Mlp(down, ups, *_size_source(model, down), gated)
                break


def _size_source(model: Model, down: str) -> tuple[str | None, int]:
    # Gemma 3n keeps the largest channels by their mean and spread, which padding would change.
    if is_tower(down) or model.option("activation_sparsity_pattern"):
        return None, 1
    shared = "shared" in down
    keys = _EXPERT_KEYS if is_expert(down) else _SHARED_KEYS if shared else _DENSE_KEYS
    key = next((key for key in keys if model.option(key)), None)
    if key is None or type(model.option(key)) is not int:
        return None, 1
    # A key of the same value that is not known here may be the one that the model reads.
    for other in model.resolved.language.keys() - {*_SHARED_KEYS, *_DENSE_KEYS}:
        if _WIDTH_KEY.search(other) and model.option(other) == model.option(key):
            return None, 1
    counts = map(model.option, _SHARED_COUNTS if shared and key in _EXPERT_KEYS else ())
    return key, next((count for count in counts if type(count) is int and count > 0), 1)


def shape_of(model: Model, module: str) -> tuple[int, ...]:
    """Inputs and outputs."""
    if module in model.layers:
        return model.layers[module].shape
    return model.tensors[f"{module}.weight"].shape[::-1]


def unfamiliar_tensors(model: Model) -> dict[str, tuple[int, ...]]:
    """The shapes of tensors whose work is not known, such as an adapter's.

    Any of them may run along channels that a rewrite would move or scale, and be left behind.
    """
    shapes = {name: info.shape for name, info in model.tensors.items()}
    shapes |= {f"{name}.weight": spec.shape for name, spec in model.layers.items()}
    return {name: shape for name, shape in shapes.items() if not _is_familiar(name)}


def _is_familiar(tensor: str) -> bool:
    module, _, part = tensor.rpartition(".")
    is_known = last_part(module) in _FAMILIAR or is_router(module)
    return (is_known and part in ("weight", "bias", "inv_freq")) or tensor.endswith(".act.scales")
