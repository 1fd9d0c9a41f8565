"""Routes: exact whenever they claim to be, and refusals that say why."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    layout,
    load_tensors,
    make_fit_for_omniserve,
    make_model,
    open_checkpoint,
    random_layer,
    write_model,
)

import qconvert
from qconvert.model.facts import Facts
from qconvert.model.spec import LayerSpec
from qconvert.planner.goal import Goal
from qconvert.planner.routing import Blocked, Case, route_layers
from qconvert.plugin.limits import Limits
from qconvert.plugin.model_format import ModelFormat

PACKED = [found.name for found in qconvert.formats() if found.name != "dense"]


def route(specs, **limits):
    """Into a toy layout, which the planner has never heard of."""

    class Toy(type(layout("gptq-v2"))):
        pass

    Toy.limits = Limits(**limits)
    cases = {f"layer{index}": Case(spec) for index, spec in enumerate(specs)}
    paths, _ = route_layers(cases, ModelFormat(Toy()), Goal("toy", ()))
    return [[str(rewrite) for rewrite, _ in path.steps if str(rewrite)] for path in paths.values()]


def test_the_search_chains_rewrites():
    spec = LayerSpec(512, 64, 3, 256, scale_dtype="bfloat16", facts=Facts(frozenset({"float16"})))
    (steps,) = route([spec], bits=(4, 8), group_sizes=(32, 64), asymmetric=False)
    assert sorted(steps) == ["cast scales to float16", "regroup to 64", "widen to 4 bits"]
    assert route([spec], bits=(3,), scale_dtypes=("bfloat16",)) == [[]]


def test_layers_agree_on_the_smallest_setting_that_holds_them_all():
    specs = LayerSpec(256, 64, 2, 32), LayerSpec(256, 64, 4, 128), LayerSpec(128, 64, 4, -1)
    expected = [["widen to 4 bits"], ["regroup to 32"], ["regroup to 32"]]
    assert route(specs, bits=(2, 4, 8)) == expected
    assert route(specs, bits=(2, 4, 8), per_layer_settings=True) == [[], [], []]
    with pytest.raises(Blocked) as why:
        route([LayerSpec(192, 64, 4, 96), LayerSpec(200, 64, 4, 100)], bits=(4,))
    assert "one setting for the whole model" in why.value.reason


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    inputs=st.sampled_from([128, 256, 384, 160]),
    outputs=st.sampled_from([256, 256, 64, 96]),
    bits=st.sampled_from([2, 3, 4, 4, 8]),
    group_size=st.sampled_from([-1, 16, 32, 64, 96, 128, 128, 256]),
    zeros=st.sampled_from([{}, {"symmetric": False}, {"symmetric": False, "zero_of_0": True}]),
    act_order=st.booleans(),
    scale_dtype=st.sampled_from(["float16", "float16", "bfloat16", "float32"]),
    oddity=st.sampled_from([None, "negative", "zero", "tiny", "huge", "repeated"]),
)
def test_without_the_flag_no_weight_ever_changes(tmp_path_factory, zeros, oddity, **description):
    layer, folder = random_layer(**description, **zeros), tmp_path_factory.mktemp("layer")
    scales = layer.grid.scales
    if oddity == "repeated":
        layer = replace(layer, grid=layer.grid.take_groups(np.arange(len(scales)) // 2 * 2))
    elif oddity:
        scales[:, ::3] = {"negative": -0.003, "zero": 0, "tiny": 1e-7, "huge": 6e4}[oddity]
    source = write_model(folder / "in", "compressed-tensors", {"layer": layer})
    converted = []
    for target in PACKED:
        with contextlib.suppress(qconvert.NoRouteError):
            result = qconvert.convert(source, target, folder / target)
            if target == "mlx" and not result.plan.exact:  # No ninth bit can take a zero point.
                assert result.plan.fidelity == "rounded-once" and not layer.spec.symmetric
                assert layer.spec.bits == 8 and result.weight_errors["layer"] < 2**-7
                continue
            if target in ("awq-gemv-fast", "qserve") and not result.plan.exact:
                assert result.plan.fidelity == "rounded-once" and not layer.spec.symmetric
            else:
                assert result.plan.exact and not result.weight_errors
            assert_same_weights(dense_weights(folder / target), {"layer": layer.weights().T})
            converted.append(target)
    short_last_group = description["inputs"] % abs(description["group_size"])
    assert "compressed-tensors" in converted or short_last_group


@pytest.mark.parametrize(
    ("settings", "limit", "alternative"),
    [
        ({"symmetric": False}, "only symmetric", "awq"),
        ({"act_order": True}, "act-order", "exllama"),
        ({"hidden": 384}, "multiple of 256", "awq"),
        ({"group_size": 64}, "group size must be 128", "awq"),
        ({"bits": 8}, "4 bits, not 8", "gptq"),
    ],
)
def test_a_refusal_names_the_layer_the_limit_and_what_would_work(
    settings, limit, alternative, cli, tmp_path
):
    run = cli(make_model(tmp_path / "in", **settings), "--to", "marlin")
    assert run.status == 3 and "_proj" in run.err and limit in run.err
    assert alternative in run.err.partition("exactly:")[2]
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@pytest.mark.parametrize("target", ["gptq", "exllama"])
def test_awq_with_zero_points_of_0_goes_to_v1_exactly(target, tmp_path):
    source = make_model(tmp_path / "in", "awq", symmetric=False, zero_of_0=True, group_size=32)
    qconvert.convert(source, target, tmp_path / "out")
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))
    words = load_tensors(tmp_path / "out")[f"{Q_PROJ}.qzeros"]
    assert all(((words >> shift) & 15).max() < 15 for shift in range(0, 32, 4))


@pytest.mark.parametrize("group_size", [128, -1])
def test_marlin_goes_back_to_the_same_gptq_bytes(group_size, tmp_path):
    source = make_model(tmp_path / "in", group_size=group_size)
    qconvert.convert(qconvert.convert(source, "marlin").output, "gptq", tmp_path / "back")
    assert_same_weights(load_tensors(tmp_path / "back"), load_tensors(source))


def test_split_groups_stay_split_until_a_format_needs_them_merged(tmp_path):
    source = make_model(tmp_path / "in")
    split = qconvert.convert(source, "gptq", tmp_path / "split", group_size=32).output
    assert qconvert.plan(split, "awq").routes[0].steps == ()
    assert qconvert.convert(split, "marlin", tmp_path / "out").plan.routes[0].steps == (
        "regroup to 128",
    )
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))


def test_act_order_groups_split_too(tmp_path):
    source = make_model(tmp_path / "in", act_order=True, symmetric=False)
    qconvert.convert(source, "gptq-v2", tmp_path / "out", group_size=32)
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))
    assert not open_checkpoint(tmp_path / "out").model.layers[Q_PROJ].facts.uneven_groups


def test_a_fused_group_is_made_to_agree_and_the_rest_is_left(tmp_path):
    source = make_model(tmp_path / "in", overrides={"k_proj": {"bits": 8}})
    result = qconvert.convert(source, "gptq")
    layers = open_checkpoint(result.output).model.layers
    assert (layers[Q_PROJ].bits, layers[DOWN_PROJ].bits) == (8, 4)
    assert "mixed-fused-group" not in codes_of(result.plan.warnings)


def test_two_level_scales_leave_qserve_only_for_float32(tmp_path):
    source = make_model(tmp_path / "in", "qserve", two_level=True, symmetric=False)
    make_fit_for_omniserve(source)
    with pytest.raises(qconvert.NoRouteError, match="exactly: compressed-tensors, mlx and qserve"):
        qconvert.plan(source, "gptq")
    for target in ("qserve", "compressed-tensors", "mlx"):
        assert_same_weights(
            dense_weights(qconvert.convert(source, target).output), dense_weights(source)
        )
    rounded = qconvert.convert(source, "gptq", allow_lossy=True)
    assert max(rounded.weight_errors.values()) < 2**-11
