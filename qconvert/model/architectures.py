"""What is known of the biases, norms and projections that some architectures must have."""

from collections.abc import Iterator
from dataclasses import dataclass

from qconvert.model.model import Model
from qconvert.model.names import block_of, last_part

_ATTENTION = ("q_proj", "k_proj", "v_proj", "o_proj")


@dataclass(frozen=True)
class Architecture:
    """A decoder whose MLPs compute down(act(gate(x)) * up(x)), with act(0) finite."""

    attention: tuple[str, ...] = _ATTENTION
    biased: tuple[str, ...] = ()  # Modules that have a bias whatever the config says.
    bias_switches: bool = True  # attention_bias and mlp_bias are honoured.
    plain_norms: bool = False  # Two RMS norms a block and a last one, each a plain gain.


_QWEN2 = Architecture(biased=_ATTENTION[:3], bias_switches=False)
_KNOWN = {
    "llama": Architecture(plain_norms=True),
    "mistral": Architecture(plain_norms=True, bias_switches=False),
    "mixtral": Architecture(bias_switches=False),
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
UP_PROJECTIONS = {
    "down_proj": (("gate_proj", "up_proj"), ("gate_up_proj",)),
    "w2": (("w1", "w3"),),
}


def architecture_of(model: Model) -> Architecture | None:
    return _KNOWN.get(str(model.config.get("model_type")))


def stores_transposed(model: Model, module: str) -> bool:
    return model.config.get("model_type") in _TRANSPOSED and block_of(module) is not None


def absent_divisors(model: Model, endings: tuple[str, ...]) -> dict[str, int]:
    """Activation scales that loaders which apply them build for this model, with their widths."""
    activation, before = _ACTIVATIONS.get(str(model.config.get("model_type")), (None, None))
    outputs = {name: spec.outputs for name, spec in model.layers.items()}
    outputs |= {
        name.removesuffix(".weight"): info.shape[0]
        for name, info in model.tensors.items()
        if name.endswith(f".{before}.weight")
    }
    wanted = {
        f"{name.rpartition('.')[0]}.{activation}.scales": width
        for name, width in outputs.items()
        if last_part(name) == before
    }
    return {
        n: width for n, width in wanted.items() if n.endswith(endings) and n not in model.tensors
    }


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
    seen = set()
    for module in modules:
        parent, _, part = module.rpartition(".")
        for down, choices in UP_PROJECTIONS.items():
            if (parent, down) not in seen and (part == down or any(part in u for u in choices)):
                seen.add((parent, down))
                present = [ups for ups in choices if any(f"{parent}.{up}" in modules for up in ups)]
                expected += [f"{parent}.{p}" for p in (down, *(present or choices)[0])]
    yield from (name for name in dict.fromkeys(expected) if name not in modules)
