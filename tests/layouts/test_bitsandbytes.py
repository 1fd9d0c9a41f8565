"""Checkpoints that bitsandbytes 0.51 wrote, with the hashes of its own float32 weights."""

import hashlib
import json
import shutil

import numpy as np
import pytest
from models import SAMPLES, dense_weights, edit_tensors, open_checkpoint

import qconvert
from qconvert.layouts.bitsandbytes import ELEMENTS, FourBit
from qconvert.plugin import Module, TensorInfo
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed

FOLDER = SAMPLES / "bitsandbytes"
UP_PROJ = "model.layers.0.mlp.up_proj"


@pytest.mark.parametrize("kind", ["nf4", "fp4"])
def test_weights_are_the_librarys(kind, tmp_path):
    result = qconvert.convert(FOLDER / kind, "dense", tmp_path / "out", dtype="float32")
    assert "bitsandbytes kernel" in result.verification.method
    found = dense_weights(tmp_path / "out")
    for name, digest in json.loads((FOLDER / f"{kind}.expected.json").read_text()).items():
        assert hashlib.sha256((found[name] + np.float32(0)).tobytes()).hexdigest() == digest


@pytest.mark.parametrize("kind", ["nf4", "fp4", "int8"])
def test_every_command_takes_them(kind, tmp_path):
    source, out = FOLDER / kind, tmp_path / "out"
    found = qconvert.inspect(source)
    assert (found.format, found.warnings) == ("bitsandbytes", ())
    assert qconvert.check(source).passed
    qconvert.convert(source, "dense", out, dtype="float32")
    assert qconvert.verify(source, out).verification.layers == found.layers
    assert qconvert.diff(source, out).same


@pytest.mark.parametrize("goal", [{"to": "mlx"}, {"to": "gptq"}, {"engine": "vllm"}], ids=str)
def test_nf4_becomes_8_bit_integers_and_4_only_if_asked(goal, tmp_path):
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.plan(FOLDER / "nf4", **goal)
    result = qconvert.convert(FOLDER / "nf4", output=tmp_path / "out", allow_lossy=True, **goal)
    assert {spec.bits for spec in open_checkpoint(tmp_path / "out").model.layers.values()} == {8}
    assert max(result.weight_errors.values()) < 0.0055  # With 127 for the top it is 0.6%.
    with pytest.raises(qconvert.NoRouteError, match="--bits 4"):
        qconvert.plan(FOLDER / "nf4", "awq", allow_lossy=True)


def random_layer(inputs, outputs, block_size, nested):
    """Its tensors, and its weights by the format's description."""
    rng, count = np.random.default_rng(inputs), inputs * outputs
    state = {"quant_type": "nf4", "blocksize": block_size, "shape": [outputs, inputs]}
    blocks, levels = -(-count // block_size), ELEMENTS["nf4"].levels
    tensors = {"weight": rng.integers(0, 256, count // 2, np.uint8), "quant_map": levels}
    scales = tensors["absmax"] = rng.uniform(0.01, 0.1, blocks).astype("f4")
    if nested:
        state |= {"nested_blocksize": 256, "nested_offset": 0.07}
        codes = tensors["absmax"] = rng.integers(0, 256, blocks, np.uint8)
        table = tensors["nested_quant_map"] = rng.uniform(-1, 1, 256).astype("f4")
        tensors["nested_absmax"] = scales[: -(-blocks // 256)] / 2
        scales = table[codes] * tensors["nested_absmax"][np.arange(blocks) // 256] + np.float32(
            0.07
        )
    tensors["quant_state"] = np.frombuffer(json.dumps(state).encode(), np.uint8)
    infos = {name: TensorInfo(tensor.dtype.name, tensor.shape) for name, tensor in tensors.items()}
    module = Module("layer", infos, tensors.__getitem__)
    layout = FourBit().for_module(module)
    codes = np.stack([tensors["weight"] >> 4, tensors["weight"] & 15], axis=1).ravel()
    weights = levels[codes] * scales[np.arange(count) // block_size]
    return Packed(layout, layout.measure(module), tensors), weights.reshape(outputs, inputs)


@pytest.mark.parametrize("nested", [False, True])
@pytest.mark.parametrize(
    ("inputs", "outputs", "block_size"),
    [(1280, 70, 64), (1120, 33, 128), (72, 300, 32), (6, 5, 64), (64, 130, 4096)],
)
def test_the_kernel_agrees_and_sees_any_one_wrong_code(inputs, outputs, block_size, nested, gpu):
    packed, weights = random_layer(inputs, outputs, block_size, nested)
    assert np.array_equal(packed.layer.weights().T, weights)
    Verifier(gpu).holds("layer", packed, packed.layer)
    rng = np.random.default_rng(0)
    for part in ("weight", "weight", "weight", "absmax", "quant_map"):
        wrong = packed.tensors[part].copy()
        at = rng.integers(len(wrong))
        wrong[at] = wrong[at] ^ 1 << rng.integers(8) if wrong.dtype == "u1" else wrong[at] + 1e-4
        faulty = Packed(packed.layout, packed.spec, packed.tensors | {part: wrong})
        with pytest.raises(qconvert.VerificationError):
            Verifier(gpu).holds("layer", faulty, packed.layer)


@pytest.mark.parametrize(
    ("kind", "part", "change", "message"),
    [
        ("nf4", "weight.quant_map", lambda t: t[::-1], "does not hold the levels of NF4"),
        ("nf4", "weight.absmax", lambda t: t[1:], r"absmax is uint8 \[335\]"),
        ("nf4", "weight.nested_absmax", lambda t: t * np.nan, "is nan"),
        ("nf4", "weight.quant_state.bitsandbytes__nf4", lambda t: t[1:], "no NF4 or FP4 matrix"),
        ("nf4", "weight", lambda t: t[1:], r"weight is uint8 \[10751\]"),
        ("int8", "weight_format", lambda t: t + 2, "one GPU's tiles"),
    ],
)
def test_damage_is_named(kind, part, change, message, tmp_path):
    source, name = shutil.copytree(FOLDER / kind, tmp_path / "source"), f"{UP_PROJ}.{part}"
    edit_tensors(source, lambda tensors: tensors.update({name: change(tensors[name])}))
    with pytest.raises(qconvert.InputError, match=f"up_proj.*{message}"):
        qconvert.inspect(source)


def test_skipped_modules_are_known_to_be_dense():
    assert "unlisted-dense-layer" not in {p.code for p in qconvert.check(FOLDER / "nf4").findings}
