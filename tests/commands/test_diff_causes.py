"""Each planted fault is named, and nothing else is."""

import shlex
from dataclasses import fields

import numpy as np
import planting
import pytest
from models import DOWN_PROJ, Q_PROJ, codes_of, edit_tensors, make_model, relabel
from planting import FAULTS, K_PROJ, dense_llama, write_dense, write_quantized

import qconvert
from qconvert.model.element import Element, Factor
from qconvert.model.schemes import SCHEMES
from qconvert.testing import random_layer, write_model

NOISE = "quantization-noise"


def causes_of(report):
    return {cause.code: set(cause.layers) for cause in report.causes}


def applied(change, *names):
    return lambda layers: layers.update({name: change(layers[name]) for name in names})


@pytest.mark.parametrize("heavy_tails", [False, True], ids=["normal", "heavy"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_named(fault, heavy_tails, tmp_path):
    code, change, settings = FAULTS[fault]
    tensors, planted = dense_llama(1, heavy_tails), {Q_PROJ, K_PROJ}
    dense = write_dense(tmp_path / "dense", tensors)
    good = write_quantized(tmp_path / "good", tensors, **settings)
    bad = write_quantized(tmp_path / "bad", tensors, fault=applied(change, *planted), **settings)

    for pair in ((good, bad), (bad, good)):
        report = qconvert.diff(*pair)
        assert not report.same and report.weight_errors.keys() == planted
        assert causes_of(report) == {code: planted}
    for pair in ((dense, bad), (bad, dense)):
        report = qconvert.diff(*pair)
        assert causes_of(report) == {code: planted, NOISE: report.weight_errors.keys() - planted}


def test_inputs_sorted_by_a_g_idx_that_was_then_dropped(tmp_path):
    tensors, fault = dense_llama(), applied(planting.sorted_without_g_idx, DOWN_PROJ)
    good = write_quantized(tmp_path / "good", tensors, act_order=True)
    bad = write_quantized(tmp_path / "bad", tensors, fault=fault, act_order=True)
    assert causes_of(qconvert.diff(good, bad)) == {"wrong-g-idx": {DOWN_PROJ}}


@pytest.mark.parametrize(
    "swapped",
    [
        (Q_PROJ, K_PROJ),
        (DOWN_PROJ, DOWN_PROJ.replace(".0.", ".1.")),
        ("model.layers.1.mlp.gate_proj", "model.layers.1.mlp.up_proj"),
        ("model.layers.0.input_layernorm", "model.norm"),
    ],
)
def test_swapped_layers(swapped, tmp_path):
    tensors, (first, second) = dense_llama(), (f"{name}.weight" for name in swapped)
    bad = write_quantized(
        tmp_path / "bad", tensors | {first: tensors[second], second: tensors[first]}
    )
    for write in (write_dense, write_quantized):
        report = qconvert.diff(write(tmp_path / write.__name__, tensors), bad)
        assert causes_of(report)["swapped-layers"] == set(swapped)
        assert codes_of(report.causes) <= {"swapped-layers", NOISE}


@pytest.mark.parametrize("scheme", ["nvfp4", "fp8-block"])
def test_a_float_scale_stored_as_its_reciprocal(scheme, tmp_path):
    spec = SCHEMES[scheme].spec(256, 256, Factor.DIVISOR)
    layer = random_layer(**{field.name: getattr(spec, field.name) for field in fields(spec)})
    if spec.global_scale:
        bad = planting.with_grid(layer, factors=(np.asarray(1 / layer.grid.global_scale),))
    else:
        bad = planting.with_grid(layer, scales=1 / layer.grid.scales)
    folders = [
        write_model(tmp_path / name, "compressed-tensors", {"layer": each})
        for name, each in (("good", layer), ("bad", bad))
    ]
    assert layer.spec.element != Element.INTEGER
    assert causes_of(qconvert.diff(*folders)) == {"reciprocal-scale": {"layer"}}


@pytest.mark.parametrize("symmetric", [False, True])
def test_v1_labelled_as_v2_is_mended_by_the_command_given(symmetric, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tensors = dense_llama()
    good = write_quantized(tmp_path / "good", tensors, "gptq", symmetric=symmetric)
    bad = write_quantized(tmp_path / "bad", tensors, "gptq", symmetric=symmetric)
    relabel(bad, checkpoint_format="gptq_v2", format=None)

    (cause,) = qconvert.diff(write_dense(tmp_path / "dense", tensors), bad).causes
    assert cause.code == "zero-points-off-by-one" and len(cause.layers) == 14
    assert cli(*shlex.split(cause.fix)[1:]).status == 0
    assert qconvert.diff(good, "bad-fixed").same
    assert qconvert.inspect("bad-fixed").format == "gptq-v2"


def test_a_fault_in_some_layers_is_mended_from_a_quantized_original(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tensors, fault = dense_llama(), applied(FAULTS["zeros low"][1], Q_PROJ)
    good = write_quantized(tmp_path / "good", tensors)
    bad = write_quantized(tmp_path / "bad", tensors, "awq", fault)
    assert not any(c.fix for c in qconvert.diff(write_dense(tmp_path / "d", tensors), bad).causes)
    (cause,) = qconvert.diff(good, bad).causes
    assert cli(*shlex.split(cause.fix)[1:]).status == 0
    assert qconvert.diff(good, "bad-fixed").same


def test_equal_weights_under_a_wrong_config_are_another_model(tmp_path):
    good, bad = (make_model(tmp_path / name, act_order=True) for name in ("good", "bad"))
    relabel(bad, desc_act=False)
    report = qconvert.diff(good, bad)
    assert not report.same and not report.weight_errors
    assert codes_of(report.causes) == {"hidden-act-order"} and report.causes[0].fix


@pytest.mark.parametrize("seed", range(16))
def test_honest_quantization_is_only_noise(seed, tmp_path):
    rng = np.random.default_rng(seed)
    tensors, folders = dense_llama(seed, heavy_tails=seed % 2), []
    for name, bits in enumerate(np.roll([2, 3, 4, 8], seed // 2)[:2]):
        size = int(rng.choice([32, 64, 128, -1] if bits > 2 else [32, 64]))
        settings = {
            "symmetric": bool(bits > 2 and rng.random() < 0.5),
            "act_order": rng.random() < size / 200,
        }
        folders.append(
            write_quantized(
                tmp_path / str(name), tensors, bits=int(bits), group_size=size, **settings
            )
        )
    dense = write_dense(tmp_path / "dense", tensors)
    for pair in ((dense, folders[0]), (folders[1], dense), folders):
        report = qconvert.diff(*pair)
        assert len(report.weight_errors) == 14 and not report.seen_through
        assert causes_of(report) == {NOISE: report.weight_errors.keys()}


@pytest.mark.parametrize("rows", [slice(70, 71), slice(128, None), slice(None)])
def test_blank_rows_wherever_they_lie(rows, tmp_path):
    tensors, fault = dense_llama(), applied(lambda x: planting.with_blank_outputs(x, rows), Q_PROJ)
    bad = write_quantized(tmp_path / "bad", tensors, fault=fault)
    for write in (write_dense, write_quantized):
        good = write(tmp_path / write.__name__, tensors)
        for pair, side in (((good, bad), "B"), ((bad, good), "A")):
            (cause,) = (c for c in qconvert.diff(*pair).causes if Q_PROJ in c.layers)
            assert cause.code == "blank-rows" and cause.message.endswith(side)


def test_rows_too_small_for_their_grid_are_noise(tmp_path):
    tensors = dense_llama()
    tensors[f"{Q_PROJ}.weight"][:64] *= np.float16(0.01)
    dense = write_dense(tmp_path / "dense", tensors)
    fault = applied(lambda layer: planting.with_blank_outputs(layer, slice(64)), Q_PROJ)
    report = qconvert.diff(dense, write_quantized(tmp_path / "small", tensors, fault=fault))
    assert codes_of(report.causes) == {NOISE} and Q_PROJ in report.causes[0].layers


def test_scales_that_were_rounded_after_the_codes_are_noise(tmp_path):
    def rounded(layer):
        scales = layer.grid.scales.astype(np.float32)
        jitter = np.random.default_rng(0).uniform(-(2.0**-8), 2.0**-8, scales.shape)
        return planting.with_grid(layer, scales=(scales * (1 + jitter)).astype(np.float16))

    tensors = dense_llama()
    tensors[f"{Q_PROJ}.weight"] = np.abs(tensors[f"{Q_PROJ}.weight"])  # Far from the zero point.
    packed = write_quantized(tmp_path / "8", tensors, fault=applied(rounded, Q_PROJ), bits=8)
    report = qconvert.diff(write_dense(tmp_path / "dense", tensors), packed)
    assert codes_of(report.causes) == {NOISE}


def test_norms_stored_plus_one(tmp_path):
    tensors = dense_llama()
    norms = {name: tensor + np.float16(1) for name, tensor in tensors.items() if "norm" in name}
    plain, shifted = (
        write_dense(tmp_path / "a", tensors),
        write_dense(tmp_path / "b", tensors | norms),
    )
    for pair in ((plain, shifted), (shifted, plain)):
        expected = {name.removesuffix(".weight") for name in norms}
        assert causes_of(qconvert.diff(*pair)) == {"norm-plus-one": expected}


def _random_scales(layer):
    factors = np.random.default_rng(0).uniform(0.5, 2, layer.grid.scales.shape)
    return planting.with_grid(layer, scales=(layer.grid.scales * factors).astype(np.float16))


def _half_doubled(layer):
    factors = np.resize(np.float16([1, 1.5]), layer.spec.outputs)
    return planting.with_grid(layer, scales=layer.grid.scales * factors)


STRANGE = {
    "unrelated": lambda _: random_layer(group_size=64, symmetric=False),
    "blank rows among unrelated ones": lambda _: planting.with_blank_outputs(
        random_layer(group_size=64, symmetric=False), slice(100, 200)
    ),
    "other scales": _random_scales,
    "half of the outputs scaled": _half_doubled,
    "a stretch overwritten": lambda layer: planting.with_codes(
        layer, lambda codes: np.where(np.arange(len(codes))[:, None] < 24, 0, codes)
    ),
}


@pytest.mark.parametrize("damage", STRANGE)
def test_no_cause_is_named_for_damage_without_a_signature(damage, tmp_path):
    tensors = dense_llama()
    bad = write_quantized(tmp_path / "bad", tensors, fault=applied(STRANGE[damage], Q_PROJ))
    for write in (write_dense, write_quantized):
        report = qconvert.diff(write(tmp_path / write.__name__, tensors), bad)
        assert next(iter(report.weight_errors)) == Q_PROJ
        assert not any(Q_PROJ in cause.layers for cause in report.causes)


def test_one_wrong_code_is_found_and_is_not_called_noise(tmp_path):
    good, bad = (make_model(tmp_path / name) for name in ("good", "bad"))

    def flip(tensors):
        tensors[f"{DOWN_PROJ}.qweight"][3, 5] ^= 1

    edit_tensors(bad, flip)
    report = qconvert.diff(good, bad)
    assert list(report.weight_errors) == [DOWN_PROJ] and not report.causes


def test_fine_tuning_has_no_cause(tmp_path):
    tensors, other = dense_llama(), dense_llama(1)
    tuned = {name: tensor + other[name] / 50 for name, tensor in tensors.items() if "proj" in name}
    report = qconvert.diff(
        write_dense(tmp_path / "base", tensors), write_dense(tmp_path / "tuned", tensors | tuned)
    )
    assert len(report.weight_errors) == 14 and not report.causes
