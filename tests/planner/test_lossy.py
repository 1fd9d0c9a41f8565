"""Routes that change weights: only when asked, only where needed, and measured truly."""

import json
from dataclasses import replace

import numpy as np
import pytest
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    layout,
    load_tensors,
    make_model,
    open_checkpoint,
    random_layer,
    read_config,
    write_model,
)

import qconvert
from qconvert.model.spec import LayerSpec
from qconvert.planner.channels import Channels, Edit
from qconvert.plugin.reencode import Reencode
from qconvert.verifier.sides import Side


def error_between(found, expected):
    return np.linalg.norm(found.astype(float) - expected) / np.linalg.norm(expected.astype(float))


def logits(path):
    """A plain float64 Llama, without rotary embeddings, which no conversion touches."""
    weights, tensors = dense_weights(path), load_tensors(path)

    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True)) * tensors[f"{name}.weight"]

    def linear(x, name):
        return x @ weights[f"model.layers.0.{name}_proj"].T

    x = tensors["model.embed_tokens.weight"][:32].astype(float)
    h = norm(x, "model.layers.0.input_layernorm")
    scores = np.exp(linear(h, "self_attn.q") @ linear(h, "self_attn.k").T / 16)
    x = x + linear(scores / scores.sum(-1, keepdims=True) @ linear(h, "self_attn.v"), "self_attn.o")
    h = norm(x, "model.layers.0.post_attention_layernorm")
    gate = linear(h, "mlp.gate")
    x = x + linear(gate / (1 + np.exp(-gate)) * linear(h, "mlp.up"), "mlp.down")
    head = tensors.get("lm_head.weight", tensors["model.embed_tokens.weight"])
    return norm(x, "model.norm") @ head.T


def test_act_order_rescue(cli, tmp_path):
    source, output = make_model(tmp_path / "in", act_order=True, group_size=64), tmp_path / "out"
    (source / "README.md").write_text("# Mine\n")
    refusal = cli(source, "--for", "vllm")
    assert refusal.status == 3 and "--allow-lossy" in refusal.err

    run = cli(source, "--for", "vllm", "--allow-lossy", "-o", output)
    assert run.status == 0 and "(lossy)" in run.out and "worst first" in run.out and "(+" in run.out
    assert qconvert.check(output, engine="vllm").passed
    layers = open_checkpoint(output).model.layers
    assert {name for name, spec in layers.items() if spec.bits == 4} == {DOWN_PROJ}

    errors = json.loads((output / "qconvert.json").read_text())["weight_errors"]
    assert errors.keys() == layers.keys() - {DOWN_PROJ}
    assert (
        list(errors.values()) == sorted(errors.values(), reverse=True)
        and max(errors.values()) < 0.01
    )
    truth = error_between(dense_weights(output)[Q_PROJ], dense_weights(source)[Q_PROJ])
    assert errors[Q_PROJ] == pytest.approx(truth, rel=1e-4)
    assert error_between(logits(output), logits(source)) < 0.01
    card = (output / "README.md").read_text()
    assert card.startswith("# Mine") and next(iter(errors)) in card
    assert qconvert.verify(source, output).weight_errors == errors


def test_outliers_get_smaller_groups(tmp_path):
    layer = random_layer(1024, 256, act_order=True)
    codes = np.random.default_rng(0).normal(8, 2.5, (1024, 256)).round().clip(0, 15)
    layer.codes.write(codes)
    plain = write_model(tmp_path / "plain", "gptq", {Q_PROJ: layer})
    rows = np.flatnonzero(layer.grid.g_idx == 0)
    layer.grid.scales[0] *= 8
    codes[rows], codes[rows[0]] = 8 + (codes[rows] - 8) // 8, 15
    layer.codes.write(codes)
    spiky = write_model(tmp_path / "spiky", "gptq", {Q_PROJ: layer})

    sizes = []
    for source in (plain, spiky):
        result = qconvert.convert(source, engine="vllm", allow_lossy=True, allow_unknown=True)
        assert result.weight_errors[Q_PROJ] < 0.01
        sizes.append(qconvert.inspect(result.output).kinds[0].group_size)
    assert sizes[0] == 128 > sizes[1]


def test_folding_alone_is_exact_and_needs_no_flag(tmp_path):
    source = make_model(tmp_path / "in", overrides={"down_proj": {"act_order": True}})
    result = qconvert.convert(source, "marlin")
    assert result.plan.exact and "adapters-invalid" in codes_of(result.plan.warnings)
    assert error_between(logits(tmp_path / "in-marlin"), logits(source)) < 1e-12
    assert qconvert.verify(source, result.output).exact


@pytest.mark.parametrize("act_order", [False, True])
def test_a_fold_that_forgets_one_side_is_caught(act_order, tmp_path, monkeypatch):
    """Each layer then still matches its own edit; only the probe of the whole MLP can tell."""
    source = make_model(
        tmp_path / "in", act_order=act_order, overrides={"down_proj": {"act_order": True}}
    )
    resolve = Edit.resolve

    def forgetful(edit, read):
        return resolve(replace(edit, outputs=edit.outputs and Channels(256, 256)), read)

    monkeypatch.setattr(Edit, "resolve", forgetful)
    with pytest.raises(qconvert.VerificationError, match="whole MLP"):
        qconvert.convert(source, engine="vllm", allow_lossy=True)


def test_max_error_publishes_nothing(cli, tmp_path):
    source = make_model(tmp_path / "in", symmetric=False)
    run = cli(source, "--to", "marlin", "--allow-lossy", "--max-error", "0.01")
    assert run.status == 1 and "--max-error" in run.err
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_only_the_layers_that_need_it_change(tmp_path):
    source = make_model(tmp_path / "in", overrides={"o_proj": {"symmetric": False}})
    result = qconvert.convert(source, "marlin", tmp_path / "out.safetensors", allow_lossy=True)
    before, after = dense_weights(source), dense_weights(tmp_path / "out.safetensors")
    changed = {name for name in before if not np.array_equal(before[name], after[name])}
    assert changed == result.weight_errors.keys() == {"model.layers.0.self_attn.o_proj"}
    assert not qconvert.verify(source, result.output).exact


@pytest.mark.parametrize(
    ("options", "setting"),
    [
        ({"bits": 3}, (3, 64)),
        ({"group_size": 128}, (4, 128)),
        ({"bits": 2, "group_size": 32}, (2, 32)),
    ],
)
def test_bits_and_group_size(options, setting, tmp_path):
    source = make_model(tmp_path / "in", group_size=64)
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.plan(source, "gptq", **options)
    result = qconvert.convert(source, "gptq", allow_lossy=True, **options)
    assert {(k.bits, k.group_size) for k in qconvert.inspect(result.output).kinds} == {setting}


@pytest.mark.parametrize("bits", [2, 4, 8])
def test_searched_scales_beat_plain_rounding(bits):
    layer = random_layer(bits=8)
    layer.codes.write(np.random.default_rng(0).normal(128, 40, (256, 256)).clip(0, 255))
    rewrite, weights = Reencode(LayerSpec(0, 0, bits, -1, True)), layer.weights()
    step = np.abs(weights).max(axis=0) / ((1 << bits - 1) - 1)
    found = rewrite.apply(layer, rewrite.describe(layer.spec), None).weights()
    assert error_between(found, weights) < error_between(np.rint(weights / step) * step, weights)


@pytest.mark.parametrize(
    "rewrite",
    [
        Reencode(LayerSpec(0, 0, 8, 32, True, "bfloat16")),
        Reencode(LayerSpec(0, 0, 3, 48)),
        layout("qserve").rewrites[-1],
    ],
)
def test_every_device_encodes_the_same_bytes(rewrite, gpu):
    layer = random_layer(640, 77, act_order=True, symmetric=False)
    layer.grid.scales[:, 3] = 0
    found = rewrite.apply(layer, rewrite.describe(layer.spec), gpu)
    qconvert._native.use_instruction_set("portable")
    expected = rewrite.apply(layer, found.spec, None)
    qconvert._native.use_instruction_set(qconvert._native.instruction_sets()[0])
    assert np.array_equal(found.codes.read(), expected.codes.read())
    assert np.array_equal(found.weights(), expected.weights())
    assert error_between(found.weights(), layer.weights()) < 3 / 2**found.spec.bits


def test_scale_casts_round_only_with_the_flag(tmp_path):
    source = make_model(tmp_path / "in", "compressed-tensors", scale_dtype="bfloat16")
    assert qconvert.plan(source, "marlin").routes[0].steps == ("cast scales to float16",)
    edit_tensors(source, lambda t: t[f"{Q_PROJ}.weight_scale"].put(0, 1e-9))
    with pytest.raises(qconvert.NoRouteError, match=r"q_proj.*\n.*would round"):
        qconvert.plan(source, "marlin")
    assert qconvert.convert(source, "marlin", allow_lossy=True).weight_errors.keys() == {Q_PROJ}
    edit_tensors(source, lambda t: t[f"{Q_PROJ}.weight_scale"].put(0, 1e5))
    with pytest.raises(qconvert.NoRouteError):
        qconvert.plan(source, "marlin", allow_lossy=True)


def test_a_partly_dense_fused_group_becomes_dense(tmp_path):
    source = make_model(tmp_path / "in", overrides={"k_proj": None})
    result = qconvert.convert(source, engine="vllm", allow_lossy=True)
    assert len(qconvert.inspect(result.output).dense_layers) == 3
    assert len(result.weight_errors) == 2 and max(result.weight_errors.values()) < 2**-11
    assert qconvert.check(result.output, engine="vllm").passed
    assert (
        qconvert.verify(source, result.output).weight_errors.keys() == result.weight_errors.keys()
    )


def test_qserve_from_grouped_weights(tmp_path, gpu):
    source = make_model(tmp_path / "in", "awq", symmetric=False)
    result = qconvert.convert(source, "qserve", allow_lossy=True, verify="gpu" if gpu else "cpu")
    assert "activations-added" in codes_of(result.plan.warnings)
    assert qconvert.check(result.output, engine="omniserve", quick=True).passed
    layer = Side.of(open_checkpoint(result.output)).packed(Q_PROJ).layer
    levels = layer.codes.read().astype(int) - layer.grid.zeros.repeat(128, 0)
    products = levels * layer.grid.scales.repeat(128, 0)
    assert products.min() >= -128 and products.max() <= 127
    assert max(result.weight_errors.values()) < 0.08


@pytest.mark.parametrize("settings", [{}, {"group_size": -1}, {"act_order": True}])
def test_omniserve_gets_its_norms_folded(settings, cli, tmp_path):
    source, output = make_model(tmp_path / "in", **settings), tmp_path / "out"
    assert cli(source, "--for", "omniserve").status == 3
    result = cli(source, "--for", "omniserve", "--allow-lossy", "-o", output, "--json").json
    assert "--group-size 128" in result["plan"]["notes"][0]
    tensors = load_tensors(output)
    assert all((tensor == 1).all() for name, tensor in tensors.items() if "norm" in name)
    assert read_config(output)["tie_word_embeddings"] is False
    assert error_between(logits(output), logits(source)) < max(result["weight_errors"].values())
    assert qconvert.check(output, engine="omniserve").passed
    assert qconvert.verify(source, output).weight_errors == result["weight_errors"]


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_dense_rounds_once(dtype, tmp_path):
    source, output = make_model(tmp_path / "in", act_order=True, symmetric=False), tmp_path / "out"
    result = qconvert.convert(source, "dense", output, dtype=dtype)
    rounded = {
        name: w.astype(dtype).astype(np.float32) for name, w in dense_weights(source).items()
    }
    assert_same_weights(dense_weights(output), rounded)
    assert result.plan.exact == (dtype == "float32") == qconvert.verify(source, output).exact
    assert ("rounded-once" in codes_of(result.plan.warnings)) == (dtype != "float32")
    assert read_config(output)["dtype"] == dtype and "quantization_config" not in read_config(
        output
    )


def test_dense_gpt2_weights_are_stored_inputs_first(tmp_path):
    layer, name = random_layer(128, 384), "transformer.h.0.attn.c_attn"
    source = write_model(tmp_path / "in", "gptq", {name: layer}, config={"model_type": "gpt2"})
    qconvert.convert(source, "dense", tmp_path / "out", dtype="float32")
    assert np.array_equal(load_tensors(tmp_path / "out")[f"{name}.weight"], layer.weights())
    assert qconvert.verify(source, tmp_path / "out").exact


def test_an_mlp_with_a_norm_of_its_own_is_not_folded(tmp_path):
    source = make_model(tmp_path / "in", overrides={"down_proj": {"act_order": True}})
    norm = {"model.layers.0.mlp.ffn_layernorm.weight": np.arange(256, dtype=np.float16)}
    edit_tensors(source, lambda tensors: tensors.update(norm))
    with pytest.raises(qconvert.NoRouteError, match="down_proj"):
        qconvert.plan(source, "awq")
