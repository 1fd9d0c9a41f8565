"""Single layers of each kind, as their layouts store them."""

from dataclasses import replace

import numpy as np
from models import (
    layout,
)

from qconvert.model.schemes import SCHEMES, nvfp4_activations
from qconvert.support.arrays import as_bytes
from qconvert.verifier.products import Packed

ASYMMETRIC = {"symmetric": False}


INTEGER_LAYOUTS = {
    "gptq": [ASYMMETRIC, {"act_order": True}, {"bits": 3}, {"bits": 8, "group_size": -1}],
    "gptq-v2": [{"bits": 2, **ASYMMETRIC}, {"group_size": 32, "scale_dtype": "bfloat16"}],
    "exllama": [{"act_order": True, **ASYMMETRIC}, {}],
    "awq": [ASYMMETRIC, {"group_size": -1}],
    "awq-gemv": [ASYMMETRIC],
    "awq-gemv-fast": [ASYMMETRIC],
    "awq-marlin": [{}],
    "marlin": [{}, {"group_size": -1}],
    "marlin-runtime": [{"bits": 8}, {"group_size": 32, **ASYMMETRIC}],
    "qserve": [{"two_level": True, **ASYMMETRIC}, {"group_size": -1, **ASYMMETRIC}],
    "compressed-tensors": [
        ASYMMETRIC,
        {"bits": 8, "act_order": True},
        {"bits": 8},
        {"scale_dtype": "float32"},
    ],
}


def flipped(packed, part, rng):
    tensor = packed.tensors[part].copy()
    as_bytes(tensor)[rng.integers(tensor.nbytes)] ^= np.uint8(1 << rng.integers(8))
    return replace(packed, tensors={**packed.tensors, part: tensor})


def scheme(name, **facts):
    return SCHEMES[name]._asdict() | facts


def nvfp4(factor):
    return scheme("nvfp4", global_scale=factor, activations=nvfp4_activations(factor))


def pack(name, layer):
    encoding = layout(name).for_spec(layer.spec)
    return Packed(encoding, layer.spec, encoding.pack(layer))
