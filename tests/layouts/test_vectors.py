"""Against bytes that the upstream packers wrote, and outputs that their GPU kernels gave."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import reference
import torch
from models import VECTORS, layout, load_tensors
from safetensors import safe_open

import qconvert
from qconvert.model.element import Factor
from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import ROW_MAJOR
from qconvert.planner.rewrites.integers import LiftZeros
from qconvert.verifier.gemm import multiply

FORMATS = {
    "gptq_v1": "gptq",
    "gptq_v2": "gptq-v2",
    "awq_gemm": "awq",
    "awq_gemv": "awq-gemv",
    "awq_gemv_fast": "awq-gemv-fast",
    "compressed_tensors": "compressed-tensors",
    "marlin": "marlin",
    "marlin_runtime": "marlin-runtime",
    "qserve": "qserve",
}
ZERO_OF_0 = "w4_asym_g32_zero0"


@cache
def vector(name):
    return load_tensors(VECTORS / f"{name}.safetensors")


def tensors_of(name, prefix):
    return {k.partition(".")[2]: t for k, t in vector(name).items() if k.startswith(f"{prefix}.")}


def truth(name):
    with safe_open(VECTORS / f"{name}.safetensors", "np") as file:
        bits, group_size = (int(file.metadata()[key]) for key in ("bits", "group_size"))
    logical = tensors_of(name, "logical")
    zeros = logical["zeros"]
    symmetric = bool((zeros == 1 << bits - 1).all())
    spec = LayerSpec(*logical["codes"].shape, bits, group_size, symmetric)
    spec = spec.with_facts(zero_of_0=not zeros.all())
    if "group_scales" in logical:
        spec = replace(spec, factors=(Factor("float16"),), scale_dtype="uint8")
        grid = Grid(zeros, logical["group_scales"], factors=(logical["channel_scales"][None],))
    elif "actorder" in name:
        spec, grid = replace(spec, act_order=True), Grid(zeros, logical["scales"], logical["g_idx"])
    else:
        grid = Grid(zeros, logical["scales"])
    return Layer(spec, Codes.from_values(logical["codes"], ROW_MAJOR, bits), grid)


def true_weights(name):
    logical, grid = tensors_of(name, "logical"), truth(name).flat.grid
    groups = logical["g_idx"]
    return (logical["codes"].astype(float) - grid.zeros[groups]) * grid.scales[groups].astype(float)


def assert_same_bytes(found, expected):
    assert found.keys() == expected.keys()
    for name, tensor in expected.items():
        ours = found[name].cpu().numpy() if torch.is_tensor(found[name]) else found[name]
        assert (ours.dtype, ours.shape) == (tensor.dtype, tensor.shape), name
        assert ours.tobytes() == tensor.tobytes(), name


NAMES = sorted(path.stem for path in VECTORS.glob("*.safetensors"))
CASES = [(name, prefix) for name in NAMES for prefix in FORMATS if tensors_of(name, prefix)]
PAIRS = [(name, a, b) for name, a in CASES for other, b in CASES if other == name and a != b]
OUTPUTS = [
    (name, *key.split(".")[1:])
    for name in NAMES
    for key in vector(name)
    # vLLM reads a stored 15 as 16, and nobody's kernel repays a borrow: those outputs are wrong.
    if key.startswith("y.")
    and "borrow" not in key
    and not (key.endswith("vllm_gptq") and ("wrap" in key or "autogptq" in key))
]


@pytest.mark.parametrize(("name", "prefix"), CASES)
def test_torch_reference(name, prefix):
    layer, upstream = truth(name), tensors_of(name, prefix)
    part, stored = next(iter(layout(FORMATS[prefix]).stored(layer.spec).items()))
    codes, bits = torch.from_numpy(vector(name)["logical.codes"]), layer.spec.bits
    assert reference.pack(codes, stored.pattern, bits).numpy().tobytes() == upstream[part].tobytes()
    packed = torch.from_numpy(upstream[part])
    assert torch.equal(reference.unpack(packed, stored.pattern, bits, layer.spec.shape), codes)


@pytest.mark.parametrize(("name", "prefix"), CASES)
def test_pack_and_unpack(name, prefix, gpu):
    layer, upstream, target = truth(name), tensors_of(name, prefix), layout(FORMATS[prefix])
    part, stored = next(iter(target.stored(layer.spec).items()))
    unpacked = target.unpack(upstream, layer.spec)
    codes = vector(name)["logical.codes"]
    if gpu:
        plain = Codes(torch.from_numpy(codes).cuda().flatten(), ROW_MAJOR, 8, codes.shape)
        packed = plain.to(stored.pattern, layer.spec.bits)
        assert packed.on_host().data.tobytes() == upstream[part].tobytes()
        assert packed.to(ROW_MAJOR, 8).on_host().data.tobytes() == codes.tobytes()
    assert_same_bytes(target.pack(layer), upstream)
    assert np.array_equal(unpacked.codes.read(), codes)
    assert np.array_equal(unpacked.weights(), true_weights(name))


@pytest.mark.parametrize(("name", "source", "target"), PAIRS)
def test_repacking_equals_packing_directly(name, source, target, gpu):
    device = "cuda" if gpu else "cpu"
    tensors = {part: torch.from_numpy(t).to(device) for part, t in tensors_of(name, source).items()}
    result = qconvert.repack(tensors, FORMATS[source], FORMATS[target])
    assert {tensor.device.type for tensor in result.values()} == {device}
    assert_same_bytes(result, tensors_of(name, target))


@pytest.mark.parametrize(("name", "prefix", "upstream_kernel"), OUTPUTS)
def test_kernels_reproduce_upstream(name, prefix, upstream_kernel, gpu):
    spec, data, tensors = truth(name).spec, vector(name), tensors_of(name, prefix)
    call = layout(FORMATS.get(prefix, "gptq")).kernel(tensors, spec)
    if prefix == "qserve":
        x, x_scale = data["x_int8"], data["x_scale"].astype(float)[:, None]
        y = multiply(call, spec, x, gpu) * x_scale
        if "x_sum" in data:  # Upstream sums the activations before it quantizes them.
            drift = x.sum(axis=1, keepdims=True) * x_scale - data["x_sum"][:, None]
            y += drift * tensors["s1_szeros"]
    else:
        y = multiply(call, spec, data["x"], gpu)
    expected = data[f"y.{prefix}.{upstream_kernel}"].astype(float)
    assert np.linalg.norm(y - expected) < 2e-3 * np.linalg.norm(expected)


@pytest.mark.parametrize("reading", ["wrap", "borrow"])
def test_spellings_of_a_zero_point_of_0(reading):
    tensors = {
        p: torch.from_numpy(t) for p, t in tensors_of(ZERO_OF_0, f"gptq_v1_{reading}").items()
    }
    result = qconvert.repack(tensors, f"gptq:{reading}", "gptq-v2")
    assert_same_bytes(result, tensors_of(ZERO_OF_0, "gptq_v2"))
    with pytest.raises(qconvert.InputError, match="--from gptq:borrow"):
        qconvert.repack(tensors, "gptq", "gptq-v2")


def test_a_zero_point_of_0_is_mirrored_only_where_it_cannot_be_lifted():
    layer = truth(ZERO_OF_0)
    lifted = LiftZeros().apply(layer, LiftZeros().describe(layer.spec), None)
    assert np.array_equal(lifted.weights(), true_weights(ZERO_OF_0))
    # The vector mirrors all 52 such groups; 42 of them hold a code of 15.
    upstream = layout("gptq").unpack(tensors_of(ZERO_OF_0, "gptq_v1_mirrored"), layer.spec)
    mirrored = lifted.grid.scales < 0
    assert mirrored.sum() == 42 and lifted.grid.zeros.min() == 1
    same = lifted.codes.read() == upstream.codes.read()
    assert same[mirrored[layer.row_groups()]].all()
