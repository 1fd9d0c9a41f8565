"""FP8, FP4 and W8A8 models: each pairing of weights and activations, in each format that has it."""

from dataclasses import replace
from typing import NamedTuple

import corpus
import numpy as np
from float_files import floats

import qconvert
from qconvert.plugin import (
    ALL_OUTPUTS,
    PER_CHANNEL,
    PER_TENSOR,
    PER_TOKEN,
    STATIC_FP8,
    Activations,
    Element,
    Factor,
    dynamic_fp8,
    nvfp4_activations,
)
from qconvert.support.arrays import cast
from qconvert.testing import random_layer, write_model

CT = "compressed-tensors"
HIDDEN, HEAD = 256, 64
INT8 = Activations(Element.INTEGER, 8, PER_TOKEN)
INPUTS = {
    "none": None,
    "static": STATIC_FP8,
    "token": dynamic_fp8(PER_TOKEN),
    "tensor": dynamic_fp8(PER_TENSOR),
    "block": dynamic_fp8(128),
    "mx": dynamic_fp8(32),
    "dividing": nvfp4_activations(Factor.DIVISOR),
    "multiplying": nvfp4_activations(Factor.MULTIPLIER),
    "mxfp4": Activations(Element.E2M1, 4, 32),
    "int8": INT8,
    "static-int8": replace(INT8, group_size=PER_TENSOR, calibrated=Factor.MULTIPLIER),
}
INTEGERS = {
    "int8-channel": {"bits": 8, "group_size": PER_CHANNEL},
    "int8-tensor": {"bits": 8, "group_size": PER_CHANNEL, "block_outputs": ALL_OUTPUTS},
    "int4": {"bits": 4, "group_size": 128},
}
KINDS = {
    CT: {
        "fp8-tensor": ("none", "static", "token"),
        "fp8-channel": ("none", "static", "token"),
        "fp8-block": ("none", "block"),
        "mxfp8": ("none", "mx"),
        "nvfp4": ("none", "dividing"),
        "mxfp4": ("none", "mxfp4"),
        "int8-channel": ("int8", "static-int8"),
        "int8-tensor": ("int8",),
        "int4": ("token",),
    },
    "modelopt": {
        "fp8-tensor": ("static",),
        "fp8-channel": ("token",),
        "fp8-block": ("none",),
        "mxfp8": ("mx",),
        "nvfp4": ("none", "multiplying"),
    },
    "fp8": {"fp8-tensor": ("static", "token"), "fp8-block": ("block",)},
}


class FloatCase(NamedTuple):
    format: str
    weights: str
    inputs: str
    experts: int = 0
    width: int = 256  # Of an MLP.
    kv_heads: int = 2
    shares_global: bool = True
    dtype: str = "bfloat16"

    def __str__(self):
        defaults = self._field_defaults
        unusual = (f"{key}={v}" for key, v in self._asdict().items() if defaults.get(key, v) != v)
        return "-".join((self.format, self.weights, self.inputs, *unusual))


CASES = [
    FloatCase(format, weights, inputs, experts)
    for format, kinds in KINDS.items()
    for weights in kinds
    for inputs in kinds[weights]
    for experts in (0, 2)
]
# Blocks that end short: in the MLP, where 192 also divides evenly by two, and in k and v.
CASES += [
    FloatCase(format, "fp8-block", "block", **shape)
    for format in (CT, "fp8")
    for shape in ({"width": 192}, {"width": 320}, {"kv_heads": 1}, {"width": 192, "experts": 2})
]
# Whole blocks, which two GPUs share badly.
CASES += [FloatCase(format, "fp8-block", "block", 2, width=384) for format in (CT, "fp8")]
CASES += [
    FloatCase(format, "nvfp4", "none", experts, shares_global=False)
    for format in (CT, "modelopt")
    for experts in (0, 2)
]
CASES += [
    FloatCase(format, weights, inputs, dtype="float16")
    for format, weights, inputs in (
        *((CT, weights, "none") for weights in ("nvfp4", "mxfp4", "mxfp8", "fp8-channel")),
        ("modelopt", "mxfp8", "mx"),
        ("fp8", "fp8-block", "block"),
    )
]
# What each family is quantized to in turn, and which of its modules are.
_FAMILY_TARGETS = [("fp8", "fp8-block"), ("modelopt", "nvfp4"), (CT, "mxfp4"), (CT, "nvfp4")]
_FAMILY_VARIANTS = ("plain", "dense attention", "dense block")


def family_cases(family, full=False):
    """Pairs of an integer case and its float target: one for each family, or with `full` all."""
    found = [
        (corpus.Case(family, variant, CT), target)
        for variant in _FAMILY_VARIANTS
        for target in _FAMILY_TARGETS
    ]
    step = 5  # It shares no factor with their number, so the families take all of them.
    return found if full else [found[step * list(corpus.FAMILIES).index(family) % len(found)]]


def write_family_case(case, target, folder):
    """With the config that qconvert writes, whose lists each engine must read as they are meant."""
    integers, (format, scheme) = corpus.write_case(case, folder / "integers"), target
    config = (integers / "config.json").read_text()  # Floats are published in bfloat16 models.
    (integers / "config.json").write_text(config.replace('"float16"', '"bfloat16"'))
    options = {"scheme": scheme, "allow_lossy": True, "verify": "off"}
    qconvert.convert(integers, format, folder / "source", **options)
    return folder / "source"


def write_case(case, folder):
    """A Llama, or a Qwen3 whose experts alone are quantized and all take every token."""
    rng, block, kv = np.random.default_rng(0), "model.layers.0", case.kv_heads * HEAD

    def dense(mean, spread, *shape):
        return cast(rng.normal(mean, spread, shape), case.dtype)

    tensors = {name: dense(0, 0.1, 128, HIDDEN) for name in ("model.embed_tokens", "lm_head")}
    for norm in ("model.norm", f"{block}.input_layernorm", f"{block}.post_attention_layernorm"):
        tensors[norm] = dense(1, 0.2, HIDDEN)
    shapes = {f"self_attn.{p}_proj": (HIDDEN, kv if p in "kv" else HIDDEN) for p in "qkvo"}
    if case.experts:
        tensors |= {f"{block}.{p}": dense(0, 0.02, n, k) for p, (k, n) in shapes.items()}
        tensors |= {f"{block}.self_attn.{p}_norm": dense(1, 0.2, HEAD) for p in "qk"}
        tensors[f"{block}.mlp.gate"] = dense(0, 0.02, case.experts, HIDDEN)
        shapes = {}
    for mlp in [f"mlp.experts.{index}" for index in range(case.experts)] or ["mlp"]:
        shapes |= {f"{mlp}.{p}_proj": (HIDDEN, case.width) for p in ("gate", "up")}
        shapes[f"{mlp}.down_proj"] = case.width, HIDDEN
    layers = {
        f"{block}.{part}": _layer(case, shape, seed)
        for seed, (part, shape) in enumerate(shapes.items())
    }
    tensors = {f"{name}.weight": tensor for name, tensor in tensors.items()}
    return write_model(folder, case.format, layers, tensors, _config(case))


def _layer(case, shape, seed):
    """With input scales that clip nothing."""
    facts = INTEGERS.get(case.weights) or floats(case.weights, case.format)
    inputs = INPUTS[case.inputs]
    layer = random_layer(*shape, seed=seed, activations=inputs, **facts)
    grid = layer.grid
    spread = 1 if case.shares_global else 1 + seed / 3
    if factor := layer.spec.global_scale:
        grid = replace(grid, factors=(_stored(1.5e-4 * spread, factor),))
    if inputs and inputs.calibrated:
        grid = replace(grid, input_scale=_stored(0.04, inputs.calibrated))
    return replace(layer, grid=grid)


def _stored(multiplier, factor):
    return np.array(multiplier if factor == Factor.MULTIPLIER else 1 / multiplier, np.float32)


def _config(case):
    config = {
        "architectures": ["LlamaForCausalLM"],
        "model_type": "llama",
        "dtype": case.dtype,
        "hidden_size": HIDDEN,
        "intermediate_size": case.width,
        "num_hidden_layers": 1,
        "num_attention_heads": HIDDEN // HEAD,
        "num_key_value_heads": case.kv_heads,
        "head_dim": HEAD,
        "tie_word_embeddings": False,
        "vocab_size": 128,
    }
    if case.experts:
        config |= {"architectures": ["Qwen3MoeForCausalLM"], "model_type": "qwen3_moe"}
        config |= {"num_experts": case.experts, "num_experts_per_tok": case.experts}
        config["moe_intermediate_size"] = case.width
    return config
