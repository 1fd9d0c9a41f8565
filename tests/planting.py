"""A dense Llama, honest quantizations of it, and the faults that real tools make of them."""

from dataclasses import replace

import numpy as np
from models import Q_PROJ, layout

from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.testing import write_model

HIDDEN, WIDTH, HEADS, BLOCKS = 256, 384, 4, 2
CONFIG = {
    "architectures": ["LlamaForCausalLM"],
    "model_type": "llama",
    "dtype": "float16",
    "hidden_size": HIDDEN,
    "intermediate_size": WIDTH,
    "num_hidden_layers": BLOCKS,
    "num_attention_heads": HEADS,
    "tie_word_embeddings": True,
    "vocab_size": 128,
}
AWQ_ORDER = np.array([0, 2, 4, 6, 1, 3, 5, 7])
K_PROJ = Q_PROJ.replace("q_proj", "k_proj")


def dense_llama(seed=0, heavy_tails=False):
    """Its tensors. With heavy tails, channels also differ in size, as trained ones do."""
    rng = np.random.default_rng(seed)

    def matrix(outputs, inputs):
        if not heavy_tails:
            return rng.normal(0, 0.02, (outputs, inputs))
        sizes = rng.lognormal(0, 0.3, (outputs, 1)) * rng.lognormal(0, 0.2, inputs)
        return 0.02 * sizes * rng.standard_t(6, (outputs, inputs))

    tensors = {"model.embed_tokens": matrix(128, HIDDEN), "model.norm": rng.normal(1, 0.2, HIDDEN)}
    for block in (f"model.layers.{index}" for index in range(BLOCKS)):
        for norm in ("input_layernorm", "post_attention_layernorm"):
            tensors[f"{block}.{norm}"] = rng.normal(1, 0.2, HIDDEN)
        tensors |= {f"{block}.self_attn.{p}_proj": matrix(HIDDEN, HIDDEN) for p in "qkvo"}
        tensors |= {f"{block}.mlp.{p}_proj": matrix(WIDTH, HIDDEN) for p in ("gate", "up")}
        tensors[f"{block}.mlp.down_proj"] = matrix(HIDDEN, WIDTH)
    return {f"{name}.weight": tensor.astype(np.float16) for name, tensor in tensors.items()}


def write_dense(folder, tensors, **config):
    return write_model(folder, "dense", {}, tensors, CONFIG | config)


def quantized(weight, bits=4, group_size=64, symmetric=False, act_order=False):
    """Rounds [outputs, inputs] to the nearest."""
    weight = weight.T.astype(np.float32)
    spec = LayerSpec(*weight.shape, bits, group_size, symmetric, act_order=act_order)
    groups = spec.in_order_groups()
    if act_order:
        groups = np.random.default_rng(len(groups)).permutation(groups)
    grouped = weight[np.argsort(groups)].reshape(spec.groups, -1, spec.outputs)
    low, high = grouped.min(1), grouped.max(1)
    if symmetric:
        high = np.maximum(-low, high)
        low = -high
    scales = ((high - low) / spec.top).astype(np.float16)
    zeros = np.rint(-low / scales).clip(1, spec.top).astype(np.uint8)
    if symmetric:
        zeros[:] = spec.midpoint
    codes = (np.rint(weight / scales[groups]) + zeros[groups]).clip(0, spec.top)
    grid = Grid(zeros, scales, groups if act_order else None)
    return Layer(spec, Codes.from_values(codes, bits=bits), grid)


def write_quantized(folder, tensors, format="gptq-v2", fault=None, config=None, **settings):
    """`fault` changes the dict of layers before they are written."""
    layers = {
        name.removesuffix(".weight"): quantized(tensor, **settings)
        for name, tensor in tensors.items()
        if name.endswith("_proj.weight")
    }
    others = {n: t for n, t in tensors.items() if n.removesuffix(".weight") not in layers}
    if fault:
        fault(layers)
    return write_model(folder, layout(format).name, layers, others, CONFIG | (config or {}))


def with_grid(layer, **changes):
    return replace(layer, grid=replace(layer.grid, **changes))


def with_codes(layer, change):
    return replace(layer, codes=Codes.from_values(change(layer.codes.read()), bits=layer.spec.bits))


def with_outputs(layer, order):
    grid = layer.grid
    moved = with_grid(layer, zeros=grid.zeros[:, order], scales=grid.scales[:, order])
    return with_codes(moved, lambda codes: codes[:, order])


def with_blank_outputs(layer, outputs):
    scales = layer.grid.scales.copy()
    scales[:, outputs] = 0
    return with_grid(layer, scales=scales)


def with_signed_codes(layer):
    return with_codes(layer, lambda codes: codes ^ layer.spec.midpoint)


def with_signed_zeros(layer):
    return with_grid(layer, zeros=layer.grid.zeros ^ np.uint8(layer.spec.midpoint))


def in_each_word(length, order=AWQ_ORDER):
    return np.arange(length).reshape(-1, len(order))[:, order].reshape(-1)


def rope_order(outputs):
    """From the two halves of each head to alternating rows, as llama.cpp keeps q and k."""
    return np.arange(outputs).reshape(HEADS, 2, -1).swapaxes(1, 2).reshape(-1)


def without_g_idx(layer):
    return Layer(
        replace(layer.spec, act_order=False), layer.codes, with_grid(layer, g_idx=None).grid
    )


def sorted_without_g_idx(layer):
    order = np.argsort(layer.grid.g_idx, kind="stable")
    return without_g_idx(with_codes(layer, lambda codes: codes[order]))


def marlin_order(scales):
    return scales.reshape(-1, 8, 8).swapaxes(1, 2).reshape(scales.shape)


def _on_scales(change):
    return lambda layer: with_grid(layer, scales=change(layer.grid.scales))


# By name: the code that must be given, a change to one layer, and the settings that it needs.
FAULTS = {
    "zeros low": ("zero-points-off-by-one", lambda x: with_grid(x, zeros=x.grid.zeros - 1), {}),
    "zeros high": ("zero-points-off-by-one", lambda x: with_grid(x, zeros=x.grid.zeros + 1), {}),
    "g_idx lost": ("wrong-g-idx", without_g_idx, {"act_order": True}),
    "g_idx wrong": (
        "wrong-g-idx",
        lambda x: with_grid(x, g_idx=x.grid.g_idx[::-1].copy()),
        {"act_order": True},
    ),
    "nibbles along outputs": (
        "nibble-order",
        lambda x: with_codes(x, lambda codes: codes[:, in_each_word(x.spec.outputs)]),
        {},
    ),
    "nibbles along inputs": (
        "nibble-order",
        lambda x: with_codes(x, lambda c: c[in_each_word(len(c), np.arange(8)[::-1])]),
        {},
    ),
    "nibbles of zero points": (
        "nibble-order",
        lambda x: with_grid(x, zeros=x.grid.zeros[:, in_each_word(x.spec.outputs)]),
        {},
    ),
    "scales as for Marlin": ("permuted-scales", _on_scales(marlin_order), {}),
    "scales transposed": ("permuted-scales", _on_scales(lambda s: s.T.reshape(s.shape)), {}),
    "scales of other groups": (
        "permuted-scales",
        _on_scales(lambda scales: np.roll(scales, 1, 0)),
        {"symmetric": True},
    ),
    "signed codes": ("signed-codes", with_signed_codes, {"symmetric": True}),
    "signed codes and zero points": (
        "signed-codes",
        lambda x: with_signed_zeros(with_signed_codes(x)),
        {},
    ),
    "reciprocal": ("reciprocal-scale", _on_scales(lambda scales: 1 / scales), {}),
    "doubled": ("constant-factor", _on_scales(lambda scales: scales * 2), {}),
    "negated": ("constant-factor", _on_scales(lambda scales: -scales), {}),
    "rope": ("qk-row-order", lambda x: with_outputs(x, rope_order(x.spec.outputs)), {}),
}
