"""Between zero points and offsets, and what becomes of quantized embeddings, heads and routers."""

from dataclasses import replace

import numpy as np
import pytest
from models import (
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    open_checkpoint,
)

import qconvert
from qconvert.model.layer import Layer
from qconvert.planner.rewrites.offsets import ZerosToOffsets
from qconvert.support.arrays import cast
from qconvert.testing import random_layer, write_model

EMBEDDING, HEAD, ROUTER = "model.embed_tokens", "lm_head", "model.layers.0.mlp.gate"


def specs(path):
    return open_checkpoint(path).model.layers


def with_offsets(layer):
    rewrite = ZerosToOffsets(layer.spec.scale_dtype, (layer.spec.scale_dtype,), had_offsets=False)
    return rewrite.apply(layer, rewrite.describe(layer.spec), None)


def convert(source, target, output, **options):
    """Converts, and compares the two finished models."""
    result = qconvert.convert(source, target, output, **options)
    assert qconvert.verify(source, output).exact == result.plan.exact
    return result


@pytest.mark.parametrize("scale_dtype", ["float16", "bfloat16", "float32"])
@pytest.mark.parametrize(
    ("bits", "symmetric", "written_bits"),
    [(2, False, 2), (3, False, 3), (4, True, 4), (4, False, 5), (7, False, 8), (8, True, 8)],
)
def test_zero_points_become_offsets_and_back(bits, symmetric, written_bits, scale_dtype, tmp_path):
    layer = random_layer(
        bits=bits, symmetric=symmetric, zero_of_0=not symmetric, scale_dtype=scale_dtype
    )
    source = write_model(tmp_path / "in", "compressed-tensors", {Q_PROJ: layer})
    assert convert(source, "mlx", tmp_path / "mlx").plan.exact
    assert specs(tmp_path / "mlx")[Q_PROJ].bits == written_bits
    assert convert(tmp_path / "mlx", "compressed-tensors", tmp_path / "back").plan.exact
    assert_same_weights(dense_weights(tmp_path / "back"), dense_weights(source))


def test_mirroring_fits_every_bfloat16_product_in_float16():
    layer = random_layer(symmetric=False, zero_of_0=True, scale_dtype="bfloat16", group_size=32)
    layer = replace(layer, spec=layer.spec.with_facts(exact_dtypes=frozenset({"float16"})))
    rewrite = ZerosToOffsets("float16", ("float16",), had_offsets=False)
    assert rewrite.rounding(layer.spec) is None
    result = rewrite.apply(layer, rewrite.describe(layer.spec), None)
    assert np.array_equal(result.weights(), layer.weights())
    assert set(layer.grid.zeros[result.grid.scales < 0]) == {9, 11, 13, 15}


@pytest.mark.parametrize("act_order", [False, True])
def test_keeping_the_width_rounds_each_offset_once(act_order, tmp_path):
    down = {"down_proj": {"act_order": act_order}}
    source = make_model(tmp_path / "in", symmetric=False, overrides=down)
    result = convert(source, "mlx", tmp_path / "out", bits=4)
    assert result.plan.fidelity == "rounded-once"
    assert "rounded-once" in codes_of(result.plan.warnings)
    before, after = (dense_weights(path)[Q_PROJ] for path in (source, tmp_path / "out"))
    error = np.linalg.norm(after - before) / np.linalg.norm(before)
    assert 0 < error < 1e-3
    assert result.weight_errors[Q_PROJ] == pytest.approx(error, rel=1e-3)


@pytest.mark.parametrize("options", [{}, {"bits": 4}])
def test_verify_sees_an_offset_that_is_one_bit_off(options, tmp_path):
    source = make_model(tmp_path / "in", symmetric=False)
    qconvert.convert(source, "mlx", tmp_path / "out", **options)
    (tmp_path / "out/qconvert.json").unlink()

    def nudge(tensors):
        tensors[f"{Q_PROJ}.biases"].view(np.uint16)[3, 1] ^= 1

    edit_tensors(tmp_path / "out", nudge)
    with pytest.raises(qconvert.VerificationError, match="q_proj"):
        qconvert.verify(source, tmp_path / "out")


def test_one_offset_that_is_not_whole_closes_the_exact_route(tmp_path):
    layer = with_offsets(random_layer())
    layer.grid.offsets.view(np.uint16)[-1, -1] ^= 1
    source = write_model(tmp_path / "in", "mlx", {Q_PROJ: layer})
    with pytest.raises(qconvert.NoRouteError, match="whole numbers"):
        qconvert.plan(source, "gptq")
    result = convert(source, "gptq", tmp_path / "out", allow_lossy=True)
    assert result.plan.routes[0].steps == ("move offsets to whole zero points",)
    assert 0 < result.weight_errors[Q_PROJ] < 1e-4


def test_free_offsets_are_encoded_anew(tmp_path):
    source = make_model(tmp_path / "in", "mlx", offsets=True)
    result = convert(source, "gptq", tmp_path / "out", allow_lossy=True)
    assert "re-encode" in result.plan.routes[0].steps[0]
    assert max(result.weight_errors.values()) < 0.01


def test_offsets_follow_their_groups_and_codes(tmp_path):
    source = make_model(tmp_path / "in", "mlx", bits=3, offsets=True)
    assert convert(source, "mlx", tmp_path / "out", bits=6, group_size=32).plan.exact
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))


def test_dense_is_called_exact_only_if_no_sum_rounds(tmp_path):
    layer = random_layer(offsets=True)
    source = write_model(tmp_path / "a", "mlx", {Q_PROJ: layer})
    assert qconvert.plan(source, "dense", dtype="float32").exact
    layer.grid.offsets[0, 0], layer.grid.scales[0, 0] = 100, 1.1e-4
    source = write_model(tmp_path / "b", "mlx", {Q_PROJ: layer})
    assert qconvert.plan(source, "dense", dtype="float32").fidelity == "rounded-once"


def test_an_offset_that_is_not_finite_is_named(tmp_path):
    layer = random_layer(offsets=True)
    layer.grid.offsets[1, 7] = np.nan
    with pytest.raises(qconvert.InputError, match="offset of group 1, output 7 is nan"):
        qconvert.inspect(write_model(tmp_path, "mlx", {Q_PROJ: layer}))


@pytest.mark.parametrize(
    ("outer", "target", "kept"),
    [
        (with_offsets(random_layer()), "gptq", {HEAD, ROUTER}),
        (with_offsets(random_layer(bits=8)), "gptq", {HEAD, ROUTER}),
        (with_offsets(random_layer(bits=8)), "awq", set()),
        (with_offsets(random_layer(group_size=32)), "awq", set()),  # The rest would be split too.
        (random_layer(offsets=True), "gptq", set()),
        (random_layer(offsets=True), "mlx", {EMBEDDING, HEAD, ROUTER}),
    ],
)
def test_outer_layers_become_dense_with_no_flag(outer: Layer, target, kept, tmp_path):
    layers = dict.fromkeys((EMBEDDING, HEAD, ROUTER), outer) | {
        Q_PROJ: with_offsets(random_layer())
    }
    source = write_model(tmp_path / "in", "mlx", layers)
    plan = convert(source, target, tmp_path / "out").plan
    written = specs(tmp_path / "out")
    assert written.keys() == {Q_PROJ, *kept}
    assert written[Q_PROJ].setting[:2] == (4, 128)
    told = {name for w in plan.warnings if w.code == "made-dense" for name in w.layers}
    assert told == {EMBEDDING, HEAD, ROUTER} - kept
    for name in told:
        expected = cast(outer.weights().T, "float16")
        assert np.array_equal(load_tensors(tmp_path / "out")[f"{name}.weight"], expected)
