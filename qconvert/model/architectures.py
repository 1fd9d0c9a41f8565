"""What is known of model structures. Rewrites that span layers apply to these alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from qconvert.model.model import Model
from qconvert.model.names import block_of, is_expert, last_part

_ATTENTION = ("q_proj", "k_proj", "v_proj", "o_proj")


@dataclass(frozen=True)
class Architecture:
    """A decoder whose MLPs compute down(act(gate(x)) * up(x)), with act(0) finite."""

    attention: tuple[str, ...] = _ATTENTION
    biased: tuple[str, ...] = ()  # Modules that have a bias whatever the config says.
    bias_switches: bool = True  # attention_bias and mlp_bias are honoured.
    plain_norms: bool = False  # Two RMS norms a block and a last one, each a plain gain.
    expert_size_key: str = "moe_intermediate_size"


_QWEN2 = Architecture(biased=_ATTENTION[:3], bias_switches=False)
_KNOWN = {
    "llama": Architecture(plain_norms=True),
    "mistral": Architecture(plain_norms=True, bias_switches=False),
    "mixtral": Architecture(bias_switches=False, expert_size_key="intermediate_size"),
    "phi3": Architecture(attention=("qkv_proj", "o_proj"), bias_switches=False),
    "qwen2": _QWEN2,
    "qwen2_moe": _QWEN2,
    **dict.fromkeys(("qwen3", "qwen3_moe", "gemma", "gemma2", "gemma3_text"), Architecture()),
}
# These keep dense weights as [inputs, outputs].
_TRANSPOSED = ("gpt2", "openai-gpt")
# Ungated MLPs: the activation's module, and the projection before it.
_ACTIVATIONS = {
    **dict.fromkeys(("falcon", "RefinedWebModel", "gpt_neox"), ("act", "dense_h_to_4h")),
    **dict.fromkeys(("starcoder2", "gpt_bigcode"), ("act", "c_fc")),
    "bloom": ("gelu_impl", "dense_h_to_4h"),
    "gptj": ("act", "fc_in"),
    "mpt": ("act", "up_proj"),
}
_UP_PROJECTIONS = {
    "down_proj": (("gate_proj", "up_proj"), ("gate_up_proj",)),
    "w2": (("w1", "w3"),),
}
# Every module of the known architectures. What each one reads and writes is known.
_FAMILIAR = {
    *_ATTENTION,
    *(part for down, ups in _UP_PROJECTIONS.items() for part in (down, *chain(*ups))),
    *("qkv_proj", "q_norm", "k_norm", "rotary_emb", "gate", "shared_expert_gate"),
    *("embed_tokens", "norm", "lm_head", "input_layernorm", "post_attention_layernorm"),
    *("pre_feedforward_layernorm", "post_feedforward_layernorm"),
}


class Mlp(NamedTuple):
    down: str
    ups: tuple[str, ...]  # Gate and up, or the one module that holds both.
    size_key: str  # The config key that gives its width.


def architecture_of(model: Model) -> Architecture | None:
    return _KNOWN.get(str(model.config.get("model_type")))


def stores_transposed(model: Model, module: str) -> bool:
    return model.config.get("model_type") in _TRANSPOSED and block_of(module) is not None


def absent_divisors(model: Model, endings: tuple[str, ...]) -> dict[str, int]:
    """Activation scales that loaders which apply them build for this model, with their widths."""
    activation, before = _ACTIVATIONS.get(str(model.config.get("model_type")), (None, None))
    wanted = {
        f"{name.rpartition('.')[0]}.{activation}.scales": spec.outputs
        for name, spec in model.layers.items()
        if last_part(name) == before
    }
    return {
        n: width for n, width in wanted.items() if n.endswith(endings) and n not in model.tensors
    }


def mlps(model: Model) -> Iterator[Mlp]:
    architecture = architecture_of(model)
    modules = dict.fromkeys((*model.layers, *model.dense_linears)) if architecture else {}
    for down in modules:
        parent, _, part = down.rpartition(".")
        for parts in _UP_PROJECTIONS.get(part, ()):
            ups = tuple(f"{parent}.{up}" for up in parts)
            if architecture and all(up in modules for up in ups):
                key = architecture.expert_size_key if is_expert(down) else "intermediate_size"
                shared = last_part(parent) == "shared_expert"
                yield Mlp(down, ups, "shared_expert_intermediate_size" if shared else key)


def widths_of_strangers(model: Model) -> set[int]:
    """The dimensions of tensors that no known architecture has, such as an adapter's.

    Any of them may run along channels that a rewrite would move or scale, and be left behind.
    """
    shapes = {name: info.shape for name, info in model.tensors.items()}
    shapes |= {f"{name}.weight": spec.shape for name, spec in model.layers.items()}
    widths: set[int] = set()
    for name, shape in shapes.items():
        module, _, part = name.rpartition(".")
        is_familiar = last_part(module) in _FAMILIAR and part in ("weight", "bias", "inv_freq")
        if not (is_familiar or name.endswith(".act.scales")):
            widths.update(shape)
    return widths


def lacks_bias(model: Model, module: str) -> bool:
    """True only where the architecture is known to have no bias."""
    architecture = architecture_of(model)
    if architecture is None or last_part(module) in architecture.biased:
        return False
    switch = "attention_bias" if last_part(module) in architecture.attention else "mlp_bias"
    return not (architecture.bias_switches and (model.option(switch) or model.option("bias")))


def missing_projections(model: Model) -> Iterator[str]:
    """Modules that the architecture, or the rest of an MLP, implies and the model lacks."""
    architecture = architecture_of(model)
    if architecture is None:
        return
    modules = dict.fromkeys((*model.layers, *model.dense_linears))
    blocks = dict.fromkeys(block for block in map(block_of, modules) if block)
    expected = [f"{block}.self_attn.{part}" for block in blocks for part in architecture.attention]
    for module in modules:
        parent, _, part = module.rpartition(".")
        for down, choices in _UP_PROJECTIONS.items():
            present = [ups for ups in choices if any(f"{parent}.{up}" in modules for up in ups)]
            if part == down or any(part in ups for ups in choices):
                expected += [f"{parent}.{p}" for p in (down, *(present or choices)[0])]
    yield from (name for name in dict.fromkeys(expected) if name not in modules)
