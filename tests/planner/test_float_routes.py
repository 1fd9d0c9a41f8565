"""Routes among floats, and between floats and integers, on models that are built for each case."""

import contextlib
import json
from dataclasses import replace

import numpy as np
import pytest
from float_files import cache_scales, decoded_weights, float_model, floats, input_scales
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    model_format,
    open_checkpoint,
    random_layer,
    read_config,
    relabel,
    write_model,
)

import qconvert
from qconvert.planner.goal import Goal
from qconvert.planner.refusing import make_plan
from qconvert.planner.routing import Blocked, Case, route_layers
from qconvert.plugin import (
    PER_CHANNEL,
    PER_TOKEN,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Element,
    Factor,
    LayerSpec,
    Layout,
    Limits,
    dynamic_fp8,
    nvfp4_activations,
)
from qconvert.plugin.model_format import ModelFormat

CT = "compressed-tensors"
K_PROJ = Q_PROJ.replace("q_proj", "k_proj")


def kinds(path):
    return {spec.scheme for spec in open_checkpoint(path).model.layers.values()}


def mxfp4_model(folder, change):
    """Every exponent is 120, but for what `change` does to q_proj's scales and codes."""

    def edit(tensors):
        for name in tensors:
            if name.endswith("weight_scale"):
                tensors[name][:] = 120
        change(tensors[f"{Q_PROJ}.weight_scale"], tensors[f"{Q_PROJ}.weight_packed"])

    edit_tensors(float_model(folder, "mxfp4"), edit)
    return folder


@settings(max_examples=25, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(
    scheme=st.sampled_from(list(SCHEMES)),
    wanted=st.sampled_from(list(SCHEMES)),
    inputs=st.sampled_from([128, 160, 320]),
    outputs=st.sampled_from([64, 136, 256]),
    spread=st.sampled_from([0, 6, 14, 17, 40]),
    seed=st.integers(0, 99),
)
def test_without_the_flag_no_weight_ever_changes(tmp_path_factory, scheme, wanted, spread, **shape):
    layer, folder = random_layer(**shape, **floats(scheme)), tmp_path_factory.mktemp("layer")
    if scheme != "nvfp4":  # Powers of two, which open the most routes.
        spec, rng = layer.spec, np.random.default_rng(shape["seed"])
        powers = 2.0 ** rng.integers(-spread - 8, -7, (spec.groups, spec.blocks))
        scales = spec.for_each_output(powers.astype(layer.grid.scales.dtype))
        layer = replace(layer, grid=replace(layer.grid, scales=scales))
    source = write_model(folder / "in", CT, {"up_proj": layer})
    for target, asked in ((CT, wanted), ("fp8", None), ("modelopt", None), ("gptq", None)):
        with contextlib.suppress(qconvert.NoRouteError):
            result = qconvert.convert(source, target, folder / target, scheme=asked)
            read = dense_weights if target == "gptq" else decoded_weights
            tolerance = 0 if result.plan.exact else 5 * 2**-24
            assert result.plan.exact or (scheme, target) == ("nvfp4", "modelopt")
            found = read(folder / target)["up_proj"]
            np.testing.assert_allclose(found, decoded_weights(source)["up_proj"], tolerance, 0)


@pytest.mark.parametrize(
    ("scheme", "options"),
    [
        ("fp8-tensor", {"scheme": "fp8-channel"}),
        ("fp8-tensor", {"scheme": "fp8-block"}),
        ("fp8-block", {"scheme": "fp8-block", "group_size": 32}),
        ("mxfp4", {"scheme": "mxfp8"}),
        ("mxfp4", {"scheme": "nvfp4"}),
        ("mxfp4", {"scheme": "fp8-block"}),
        ("mxfp4", {"scheme": "fp8-channel"}),
    ],
)
def test_exact_routes(scheme, options, tmp_path):
    source = make_model(tmp_path / "in", CT, intermediate=320, **floats(scheme))
    assert qconvert.convert(source, CT, tmp_path / "out", **options).plan.exact
    assert kinds(tmp_path / "out") == {options["scheme"]}
    assert_same_weights(decoded_weights(tmp_path / "out"), decoded_weights(source))
    assert qconvert.verify(source, tmp_path / "out").exact


def test_per_channel_integers_become_fp8_only_when_asked(tmp_path):
    source = make_model(tmp_path / "in", "awq", group_size=PER_CHANNEL, symmetric=False)
    with pytest.raises(qconvert.NoRouteError, match="not integers"):
        qconvert.plan(source, "modelopt")
    assert qconvert.convert(source, CT, tmp_path / "out", scheme="fp8-channel").plan.exact
    assert_same_weights(decoded_weights(tmp_path / "out"), dense_weights(source))


@pytest.mark.parametrize(("target", "widest"), [("fp8", 14), ("modelopt", 17)])
def test_mxfp4_is_exact_up_to_a_span_and_refused_beyond(target, widest, cli, tmp_path):
    scheme = ["--scheme", "nvfp4" if target == "modelopt" else "fp8-block"]
    source = mxfp4_model(tmp_path / "in", lambda scales, _: scales[3].put(1, 120 - widest))
    flags = ["--allow-lossy"] * (target == "fp8")  # It adds the quantization of activations.
    assert cli(source, "--to", target, *scheme, *flags, "-o", tmp_path / "out").status == 0
    assert_same_weights(decoded_weights(tmp_path / "out"), decoded_weights(source))

    source = mxfp4_model(tmp_path / "wide", lambda scales, _: scales[3].put(1, 119 - widest))
    run = cli(source, "--to", target, *scheme)
    assert run.status == 3 and Q_PROJ in run.err and f"span {widest + 1}" in run.err
    assert K_PROJ not in run.err and "--allow-lossy" in run.err


@pytest.mark.parametrize("exponent", [0, 127, 200])
@pytest.mark.parametrize("target", ["fp8", "modelopt", "gptq"])
def test_groups_of_zeros_do_not_count_towards_a_span(target, exponent, tmp_path):
    def blank(scales, codes):
        scales[:130, 1], codes[:130, 16:32] = exponent, 0x80
        scales[128:, 4:], codes[128:, 64:] = exponent, 0  # And a whole block.

    source = mxfp4_model(tmp_path / "in", blank)
    assert qconvert.convert(
        source, target, tmp_path / "out", allow_lossy=target == "fp8"
    ).plan.exact
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))


def test_a_span_is_measured_in_each_block_but_over_fused_layers(tmp_path):
    def far_block(scales, _):
        scales[:128, :4] = 140

    source = mxfp4_model(tmp_path / "in", far_block)
    assert qconvert.convert(source, "fp8", tmp_path / "out", allow_lossy=True).plan.exact
    assert_same_weights(decoded_weights(tmp_path / "out"), decoded_weights(source))
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)k_proj.*span 20"):
        qconvert.plan(source, CT, scheme="nvfp4")


@pytest.mark.parametrize("allow_lossy", [False, True])
def test_new_global_scales_are_shared_by_fused_layers(allow_lossy, tmp_path):
    source = float_model(tmp_path / "in", "mxfp8" if allow_lossy else "mxfp4")
    edit_tensors(source, lambda tensors: tensors[f"{Q_PROJ}.weight_scale"].__iadd__(3))
    qconvert.convert(source, CT, tmp_path / "out", scheme="nvfp4", allow_lossy=allow_lossy)
    found = load_tensors(tmp_path / "out")
    q, k, down = (found[f"{name}.weight_global_scale"] for name in (Q_PROJ, K_PROJ, DOWN_PROJ))
    assert q == k != down


@pytest.mark.parametrize(
    ("source_settings", "target", "scheme", "bound"),
    [
        (floats("nvfp4"), "fp8", None, 0.036),
        (floats("fp8-block"), "gptq", None, 0.008),
        (floats("fp8-channel"), "awq", None, 0.16),
        (floats("fp8-block"), CT, "mxfp8", 0.03),
        (floats("nvfp4"), CT, "mxfp4", 0.12),
        (floats("mxfp8"), "modelopt", "nvfp4", 0.09),
        ({"bits": 8}, "fp8", "fp8-tensor", 0.03),
        ({"act_order": True}, "modelopt", "fp8-channel", 0.03),
    ],
)
def test_lossy_routes_report_their_true_error(source_settings, target, scheme, bound, tmp_path):
    source, output = tmp_path / "in", tmp_path / "out"
    write_model(source, CT, {"up_proj": random_layer(384, 136, **source_settings)})
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.plan(source, target, scheme=scheme)
    result = qconvert.convert(source, target, output, scheme=scheme, allow_lossy=True)
    read = dense_weights if target in ("gptq", "awq") else decoded_weights
    before, after = dense_weights(source)["up_proj"], read(output)["up_proj"]
    error = np.linalg.norm(after - before) / np.linalg.norm(before)
    assert 0 < error < bound and result.weight_errors["up_proj"] == pytest.approx(error, 1e-3)
    assert not qconvert.verify(source, output).exact


def experts(folder, format=CT, input_scale=None):
    """Those of gpt-oss, each with a global scale of its own."""
    activations = nvfp4_activations(Factor.DIVISOR)
    layers = {}
    for expert in range(2):
        for part in ("gate", "up", "down"):
            layer = random_layer(
                64, 64, seed=len(layers), **floats("nvfp4", activations=activations)
            )
            if input_scale:
                grid = replace(layer.grid, input_scale=np.array(input_scale, np.float32))
                layer = replace(layer, grid=grid)
            layers[f"model.layers.0.mlp.experts.{expert}.{part}_proj"] = layer
    config = {"model_type": "gpt_oss", "num_local_experts": 2}
    return write_model(folder, format, layers, config=config)


def test_the_loss_of_sharing_a_stacks_scale_counts_against_its_format(tmp_path):
    source = open_checkpoint(experts(tmp_path / "in", input_scale=64))
    formats = model_format("modelopt"), model_format("compressed-tensors")
    goal = Goal("either", formats, allow_lossy=True, scheme="nvfp4")
    plan = make_plan(source, goal)
    assert plan.exact and plan.format.name == "compressed-tensors"


def test_a_stack_needs_one_global_scale_and_one_input_scale(tmp_path):
    with pytest.raises(qconvert.NoRouteError, match="one input scale"):
        qconvert.plan(experts(tmp_path / "inputs"), "modelopt", allow_lossy=True)
    source = experts(tmp_path / "in", input_scale=64)
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)one global scale.*--allow-lossy"):
        qconvert.plan(source, "modelopt")
    result = qconvert.convert(source, "modelopt", tmp_path / "out", allow_lossy=True)
    assert 0.01 < max(result.weight_errors.values()) < 0.04
    before, after = decoded_weights(source), decoded_weights(tmp_path / "out")
    for name in before:
        np.testing.assert_allclose(after[name], before[name], rtol=2**-4)
    assert set(input_scales(tmp_path / "out").values()) == {1 / 64}
    assert not qconvert.verify(source, tmp_path / "out").exact


def test_unequal_global_scales_are_kept_with_a_warning(tmp_path):
    plan = qconvert.plan(float_model(tmp_path / "in", "nvfp4"), CT, allow_lossy=True)
    assert plan.exact and "unequal-global-scales" in codes_of(plan.warnings)


def test_activations_are_dropped_only_when_asked(cli, tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", activations=STATIC_FP8)
    run = cli(source, "--to", "fp8", "--scheme", "fp8-block")
    assert run.status == 3 and "static" in run.err and "--weight-only" in run.err

    assert qconvert.convert(source, CT, tmp_path / "rows", scheme="fp8-channel").plan.exact
    assert input_scales(tmp_path / "rows") == input_scales(source) != {}
    plan = qconvert.convert(source, CT, tmp_path / "alone", weight_only=True).plan
    assert codes_of(plan.warnings) == {"activations-dropped"}
    assert not input_scales(tmp_path / "alone")
    assert "input_activations" not in json.dumps(read_config(tmp_path / "alone"))
    plan = qconvert.plan(tmp_path / "alone", "fp8", allow_lossy=True)
    assert codes_of(plan.warnings) == {"activations-added"}


def test_input_scales_are_never_invented(tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", activations=dynamic_fp8(PER_TOKEN))
    with pytest.raises(qconvert.NoRouteError, match="calibration"):
        qconvert.plan(source, "modelopt", scheme="fp8-tensor", allow_lossy=True)
    assert not qconvert.convert(source, "modelopt", tmp_path / "out").plan.warnings
    config = read_config(tmp_path / "out")["quantization_config"]
    assert config["quant_algo"] == "FP8_PER_CHANNEL_PER_TOKEN"


def test_weight_only_drops_the_cache_too(tmp_path):
    source = make_model(tmp_path / "in", CT)
    scale = np.array([0.03], np.float16)
    names = (f"model.layers.0.self_attn.{part}_scale" for part in "kv")
    edit_tensors(source, lambda tensors: tensors.update(dict.fromkeys(names, scale)))
    relabel(source, kv_cache_scheme={"num_bits": 8, "type": "float", "strategy": "tensor"})
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)kv_cache_scheme.*add --weight-only"):
        qconvert.plan(source, "gptq")
    for target in (CT, "gptq"):
        plan = qconvert.convert(source, target, tmp_path / target, weight_only=True).plan
        assert codes_of(plan.warnings) == {"kv-cache-scheme"}
        assert not cache_scales(tmp_path / target)
        assert "kv_cache_scheme" not in read_config(tmp_path / target)["quantization_config"]
        report = qconvert.verify(source, tmp_path / target)
        assert report.exact and codes_of(report.warnings) == {"other-activations"}


def test_a_quantized_head_is_dense_in_fp8(tmp_path):
    layers = {name: random_layer(**floats("mxfp4")) for name in (Q_PROJ, "lm_head")}
    source = write_model(tmp_path / "in", CT, layers, config={"dtype": "bfloat16"})
    result = qconvert.convert(source, "fp8", tmp_path / "out", allow_lossy=True)
    assert "made-dense" in codes_of(result.plan.warnings)
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))


def test_a_mixed_model_keeps_each_layer_its_own_scheme(tmp_path):
    static = floats("fp8-tensor", activations=STATIC_FP8)
    nvfp4 = floats("nvfp4", activations=nvfp4_activations(Factor.DIVISOR))
    overrides = {"down_proj": nvfp4, "o_proj": None}
    source = make_model(tmp_path / "in", CT, overrides=overrides, **static)
    qconvert.convert(source, "modelopt", tmp_path / "out")
    side_file = json.loads((tmp_path / "out" / "hf_quant_config.json").read_text())["quantization"]
    assert side_file["quant_algo"] == "MIXED_PRECISION"
    assert side_file["quantized_layers"][DOWN_PROJ] == {"quant_algo": "NVFP4", "group_size": 16}
    assert side_file["quantized_layers"][Q_PROJ] == {"quant_algo": "FP8"}
    assert "model.layers.0.self_attn.o_proj" in side_file["exclude_modules"]
    qconvert.convert(tmp_path / "out", CT, tmp_path / "back")
    assert not (tmp_path / "back" / "hf_quant_config.json").exists()
    assert kinds(tmp_path / "back") == {"fp8-tensor", "nvfp4"}


@pytest.mark.parametrize(
    "spec",
    [
        SCHEMES["fp8-channel"].spec(256, 256),
        SCHEMES["nvfp4"].spec(256, 256),
        LayerSpec(256, 256, 8, offsets=True),
        LayerSpec(256, 256, 8, activations=Activations(Element.INTEGER, 8)),
    ],
    ids=str,
)
def test_a_plugin_that_objects_to_nothing_still_gets_no_new_kind_of_layer(spec):
    class Lenient(Layout):
        name = "lenient"
        limits = Limits(bits=(4, 8), scale_dtypes=("float16", "float32"))

        def stored(self, spec):
            return {}

        def objections(self, spec):
            return iter(())

    with pytest.raises(Blocked):
        route_layers({"layer": Case(spec)}, ModelFormat(Lenient()), Goal("lenient", ()))


def test_the_options_are_checked_and_are_batch_keys(cli, tmp_path):
    source = float_model(tmp_path / "in", "mxfp4", activations=Activations(Element.E2M1, 4, 32))
    assert "Did you mean nvfp4" in cli(source, "--to", CT, "--scheme", "nvpf4").err
    assert "Use --to compressed-tensors" in cli(source, "--to", "fp8", "--scheme", "nvfp4").err
    assert "read-only" in cli(source, "--to", "quark").err
    job = {"source": "in", "to": CT, "scheme": "NVFP4", "weight_only": True, "output": "out"}
    (tmp_path / "jobs.yaml").write_text(json.dumps({"version": 1, "jobs": [job]}))
    assert cli("batch", tmp_path / "jobs.yaml").status == 0
    assert kinds(tmp_path / "out") == {"nvfp4"}


@pytest.mark.parametrize(
    ("hidden", "asked", "block"),
    [(256, None, 128), (192, None, 64), (160, None, 32), (256, 64, 64)],
)
def test_new_fp8_blocks_divide_the_layers(hidden, asked, block, tmp_path):
    source = make_model(tmp_path / "in", hidden=hidden, group_size=32)
    dense = qconvert.convert(source, "dense").output
    output = qconvert.convert(dense, "fp8", allow_lossy=True, group_size=asked).output
    specs = open_checkpoint(output).model.layers.values()
    assert {(spec.group_size, spec.block_outputs) for spec in specs} == {(block, block)}
