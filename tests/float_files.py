"""FP8, FP4 and W8A8 models, and a reading of their files that uses none of qconvert's code."""

import json
import re
from pathlib import Path

import numpy as np
from models import SAMPLES, layout, load_tensors, make_model, read_config

from qconvert.plugin import SCHEMES

_MORE = Path(__file__).parents[2] / "shared" / "floats"
FLOATS = _MORE if _MORE.is_dir() else SAMPLES / "floats"
FLOAT_NAMES = sorted(path.name for path in FLOATS.iterdir() if path.is_dir())

E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, 0, -0.5, -1, -1.5, -2, -3, -4, -6], np.float32)
_STACK = re.compile(r"(.*\.experts)\.(gate_up_proj|down_proj)_?(\w*)")
_STACK_PARTS = {"": "weight", "blocks": "weight", "scales": "weight_scale"}


def floats(scheme, format="compressed-tensors", **facts):
    """Settings for `make_model` and `random_layer`."""
    global_scale = layout(format).limits.global_scale if scheme == "nvfp4" else None
    return {**SCHEMES[scheme]._asdict(), "global_scale": global_scale, **facts}


def float_model(folder, scheme, format="compressed-tensors", **facts):
    return make_model(folder, format, **floats(scheme, format, **facts))


def expectations(name):
    return json.loads((FLOATS / f"{name}.expected.json").read_text())


def modules_of(folder):
    """Each module's tensors. gpt-oss's gate and up stay one module, with their rows interleaved."""
    modules = {}
    for name, tensor in load_tensors(folder).items():
        if not (stack := _STACK.fullmatch(name)):
            module, _, part = name.rpartition(".")
            modules.setdefault(module, {})[part] = tensor
            continue
        parent, projection, part = stack.groups()
        for expert in range(read_config(folder)["num_local_experts"]):
            own = tensor[expert] if tensor.ndim else tensor
            if part == "blocks":
                own = own.reshape(len(own), -1)
            elif part != "scales":
                own = own.T
            module = modules.setdefault(f"{parent}.{expert}.{projection}", {})
            module[_STACK_PARTS.get(part, part)] = own
    return modules


def decode(tensors):
    """float32 [outputs, inputs], in the order of operations of ModelOpt and compressed-tensors."""
    codes = tensors.get("weight_packed", tensors.get("weight"))
    scales = tensors.get("weight_scale", tensors.get("weight_scale_inv"))
    if codes.dtype == np.uint8:
        levels = E2M1[np.stack([codes & 15, codes >> 4], axis=-1).reshape(len(codes), -1)]
    elif codes.dtype == np.int32:
        bits = codes.shape[1] * 32 // tensors["weight_shape"][1]
        fields = codes[..., None] >> np.arange(0, 32, bits) & (1 << bits) - 1
        levels = fields.reshape(len(codes), -1).astype(np.float32) - (1 << bits - 1)
    else:
        levels = codes.astype(np.float32)
    if scales is None:
        return levels

    if scales.dtype == np.uint8:
        scales = np.ldexp(np.float32(1), scales.astype(np.int32) - 127)
    scales = scales.astype(np.float32).reshape(len(np.atleast_1d(scales)), -1)
    scales = scales * tensors.get("weight_scale_2", 1) / tensors.get("weight_global_scale", 1)
    for axis, (length, count) in enumerate(zip(levels.shape, scales.shape, strict=True)):
        size = 1 << (-(-length // count) - 1).bit_length()  # The last block may be short.
        scales = scales.repeat(size, axis).take(range(length), axis)
    return levels * scales


def decoded_weights(folder):
    linears = {n: t for n, t in modules_of(folder).items() if n.endswith("_proj")}
    weights = {name: decode(tensors) for name, tensors in linears.items()}
    if read_config(folder).get("model_type") == "gpt_oss":
        for gate in [name for name in weights if name.endswith(".gate_proj")]:
            pair = weights.pop(gate), weights.pop(gate.replace("gate_proj", "up_proj"))
            rows = np.stack(pair, axis=1).reshape(-1, pair[0].shape[1])
            weights[gate.replace("gate_proj", "gate_up_proj")] = rows
    return weights


def input_scales(folder):
    """As the float32 multipliers that engines make of them."""
    found = {}
    for name, tensors in modules_of(folder).items():
        name = re.sub(r"(gate|up|gate_up)_proj$", "gate_up_proj", name)
        if "input_scale" in tensors:
            found[name] = np.float32(tensors["input_scale"].item())
        elif "input_global_scale" in tensors:
            found[name] = 1 / np.float32(tensors["input_global_scale"].item())
    return found


def cache_scales(folder):
    """By the last parts of their names in the first block."""
    return {
        name.partition("self_attn.")[2]: tensor
        for name, tensor in load_tensors(folder).items()
        if name.endswith(("k_scale", "v_scale", "output_scale"))
    }
