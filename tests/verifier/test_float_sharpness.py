"""Verification of float and W8A8 layers catches every fault that changes a value."""

from dataclasses import replace

import numpy as np
import pytest
from models import edit_tensors, layout, make_model, random_layer, relabel, write_model
from packed_layers import flipped, nvfp4, pack, scheme

import qconvert
from qconvert.errors import DamagedError
from qconvert.model.activations import Activations
from qconvert.model.element import E8M0_DTYPE, PER_TENSOR, Element, Factor
from qconvert.model.schemes import STATIC_FP8
from qconvert.support.arrays import as_bytes, cast
from qconvert.verifier.layers import Verifier, require_planned_grid
from qconvert.writer.shards import OutputStore

STATIC_INT8 = Activations(Element.INTEGER, 8, PER_TENSOR, calibrated=Factor.MULTIPLIER)
W8A8 = {"bits": 8, "group_size": -1, "activations": STATIC_INT8}
LAYOUTS = {
    "compressed-tensors": [
        scheme("fp8-tensor", scale_dtype="bfloat16", activations=STATIC_FP8),
        scheme("fp8-channel", scale_dtype="float16"),
        scheme("fp8-block"),
        scheme("mxfp8"),
        scheme("mxfp4"),
        nvfp4(Factor.DIVISOR),
        W8A8,
        W8A8 | {"symmetric": False},
    ],
    "modelopt": [
        scheme("fp8-tensor", activations=STATIC_FP8),
        scheme("fp8-block"),
        nvfp4(Factor.MULTIPLIER),
    ],
    "fp8": [scheme("fp8-block"), scheme("fp8-block", scale_dtype=E8M0_DTYPE), scheme("fp8-tensor")],
    "quark": [scheme("fp8-tensor", activations=STATIC_FP8), scheme("mxfp4")],
    "mxfp4": [scheme("mxfp4")],
    "auto-round": [nvfp4(Factor.DIVISOR)],
}


def only_flips_the_sign_of_0(faulty, layer):
    return np.array_equal(faulty.layer.weights(), layer.weights())


@pytest.mark.parametrize("faults", [48, pytest.param(1000, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_single_bit_fault_is_caught(name, faults, gpu):
    rng, verifier = np.random.default_rng(faults), Verifier(gpu)
    cases = [(shape, facts) for shape in ((256, 256), (14336, 128)) for facts in LAYOUTS[name]]
    for shape, facts in cases:
        layer = random_layer(*shape, seed=shape[0], **facts)
        if layer.spec.activations is STATIC_INT8:
            layer = replace(layer, grid=replace(layer.grid, input_scale=np.array(0.03, np.float32)))
        output = pack(name, layer)
        require_planned_grid("layer.7", output, layer.grid)
        verifier.holds("layer.7", output, layer)

        codes, *small = output.tensors
        caught = 0
        while caught < faults / len(cases):
            part = codes if caught % 2 else small[caught // 2 % len(small)]
            faulty = flipped(output, part, rng)
            try:
                if part != codes:  # A wrong code is for the kernels alone to find.
                    require_planned_grid("layer.7", faulty, layer.grid)
                verifier.exact("layer.7", output, faulty)
            except qconvert.VerificationError as error:
                assert "layer.7" in str(error)
                caught += 1
            else:
                assert part == codes and only_flips_the_sign_of_0(faulty, layer), (facts, part)


@pytest.mark.parametrize("spread", [1, 2.0**6, 2.0**20, 2.0**100])
@pytest.mark.parametrize("name", ["fp8-channel", "fp8-block", "mxfp8", "mxfp4"])
def test_the_smallest_step_beside_the_largest_weights(name, spread, gpu):
    """Every code is the largest, but for one that is 0, under the smallest scale."""
    layer = random_layer(14336, 128, **scheme(name))
    spec, rng = layer.spec, np.random.default_rng(0)
    sizes = rng.uniform(1, 2, (spec.groups, spec.blocks))
    sizes[-1, 0] /= spread
    scales = spec.for_each_output(cast(sizes, spec.scale_dtype))
    codes = np.full(spec.shape, 0x7E if spec.bits == 8 else 7)
    codes[-2, 0] = 0
    layer.codes.write(codes)
    layer = replace(layer, grid=replace(layer.grid, scales=scales))
    source, output = pack("compressed-tensors", layer), pack("compressed-tensors", layer)
    Verifier(gpu).holds("layer", output, layer)
    next(iter(output.tensors.values())).view(np.uint8)[0, -2 * spec.bits // 8] ^= 1
    with pytest.raises(qconvert.VerificationError, match="output 0"):
        Verifier(gpu).exact("layer", source, output)


def test_only_a_group_that_would_drown_gets_a_row_of_its_own():
    """Writers give MXFP4's blank groups the least scale there is."""
    layer = random_layer(4096, 64, **scheme("mxfp4"))
    scales = layer.grid.scales.copy()
    scales[:, 3] = scales[17, 5] = 2.0**-127
    x, _ = Verifier().probe("layer", replace(layer, grid=replace(layer.grid, scales=scales)))
    assert x[:2].all() and np.flatnonzero(x[2:]).tolist() == list(range(17 * 32, 18 * 32))


@pytest.mark.parametrize(
    ("facts", "target"),
    [
        (nvfp4(Factor.DIVISOR), "modelopt"),
        (scheme("fp8-tensor", activations=STATIC_FP8), "modelopt"),
    ],
    ids=["nvfp4", "fp8"],
)
def test_verify_sees_each_bit_of_a_scalar_without_a_receipt(facts, target, tmp_path):
    source = write_model(tmp_path / "in", "compressed-tensors", {"layer": random_layer(**facts)})
    output = tmp_path / "out"
    qconvert.convert(source, target, output, verify="cpu")
    (output / "qconvert.json").unlink()
    qconvert.verify(source, output, verify="cpu")
    for part in ("input_scale", "weight_scale_2" if "global_scale" in facts else "weight_scale"):
        for bit in range(0, 32, 3):

            def flip(tensors, part=part, bit=bit):
                as_bytes(tensors[f"layer.{part}"])[bit // 8] ^= 1 << bit % 8

            edit_tensors(output, flip)
            with pytest.raises((qconvert.VerificationError, DamagedError), match="layer"):
                qconvert.verify(source, output, verify="cpu")
            edit_tensors(output, flip)


@pytest.mark.parametrize("target", ["modelopt", "compressed-tensors"])
def test_a_wrong_bit_in_a_kv_scale_publishes_nothing(target, tmp_path, monkeypatch):
    source = make_model(tmp_path / "in", "modelopt", **scheme("fp8-tensor", activations=STATIC_FP8))
    names = [f"model.layers.0.self_attn.{part}_proj.{part}_scale" for part in "kv"]
    edit_tensors(source, lambda tensors: tensors.update(dict.fromkeys(names, np.float32(0.3))))
    relabel(source, kv_cache_scheme={"dynamic": False, "num_bits": 8, "type": "float"})
    (source / "hf_quant_config.json").unlink(missing_ok=True)
    write, wrong_bit = OutputStore.write, None

    def lying_disk(store, name, start, data):
        if wrong_bit is not None and name.endswith("v_scale"):
            data = data.copy()
            data[wrong_bit // 8] ^= 1 << wrong_bit % 8
        write(store, name, start, data)

    monkeypatch.setattr(OutputStore, "write", lying_disk)
    qconvert.convert(source, target, tmp_path / "right", verify="cpu")
    for wrong_bit in range(0, 32, 3):  # noqa: B007
        with pytest.raises(qconvert.VerificationError, match="v_scale"):
            qconvert.convert(source, target, tmp_path / "out", verify="cpu")
    assert not (tmp_path / "out").exists()


def test_a_reciprocal_is_reported_with_its_error(tmp_path):
    layer = random_layer(**nvfp4(Factor.DIVISOR))
    source = write_model(tmp_path / "in", "compressed-tensors", {"layer": layer})
    divisor = layer.grid.global_scale
    error = abs(float(1 / divisor) * float(divisor) - 1)
    converted = qconvert.convert(source, "modelopt", tmp_path / "out", verify="cpu")
    for report in (converted, qconvert.verify(source, tmp_path / "out", verify="cpu")):
        assert error and report.weight_errors == pytest.approx({"layer": error}, rel=1e-5, abs=0)


def test_a_layout_that_mistakes_its_divisor_for_a_multiplier(tmp_path, monkeypatch):
    """Unpacking and packing then agree with each other, and nothing would be inverted."""
    layer = random_layer(**scheme("nvfp4", global_scale=Factor.DIVISOR))
    source = write_model(tmp_path / "in", "compressed-tensors", {"layer": layer})
    encoding = type(layout("compressed-tensors").for_spec(layer.spec))
    monkeypatch.setattr(
        encoding, "limits", replace(encoding.limits, global_scale=Factor.MULTIPLIER)
    )
    for target, options in (("modelopt", {}), ("dense", {"dtype": "float32"})):
        with pytest.raises(qconvert.VerificationError, match="layer: output"):
            qconvert.convert(source, target, tmp_path / "out", verify="cpu", **options)


@pytest.mark.parametrize("verify", ["cpu", "off"])
@pytest.mark.parametrize("target", ["fp8", "dense"])
def test_a_nan_code_is_damage(target, verify, tmp_path):
    layer = random_layer(**scheme("fp8-block"))
    layer.codes.write(np.array([[0xFF]]), slice(200, 201), slice(9, 10))
    source = write_model(tmp_path / "in", "compressed-tensors", {"layer": layer})
    with pytest.raises(DamagedError, match=r"layer\.weight holds NaN"):
        qconvert.convert(source, target, tmp_path / "out", verify=verify, allow_lossy=True)
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
    assert "holds NaN" in str(qconvert.check(source))
