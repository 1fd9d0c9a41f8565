"""`--for ENGINE`, with and without `--tp`."""

import json

import numpy as np
import pytest
from judging import assert_loads, assert_same_mlps
from model_shapes import moe, share_orders
from models import (
    DOWN_PROJ,
    REAL,
    REAL_NAMES,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    needs_real,
    random_layer,
    read_config,
    relabel,
    write_model,
)

import qconvert
from qconvert.planner.channels import PADDING, Edit

NO_EXACT_ROUTE = {
    ("gptqmodel-v1-4b-g64-actorder", "vllm"): "no longer takes desc_act",
    ("llmcompressor06-w4a16-g64-actorder-group", "vllm"): "no longer takes weight_g_idx",
    ("gptqmodel-v1-dynamic", "vllm"): "all quantized or all dense",
    ("gptqmodel-v1-dynamic", "sglang"): "all quantized or all dense",
}


@needs_real
@pytest.mark.parametrize("name", REAL_NAMES or ["absent"])
def test_real_checkpoints(name, cli, tmp_path):
    for engine in ("vllm", "sglang", "transformers"):
        output = tmp_path / engine
        run = cli(REAL / name, "--for", engine, "-o", output)
        if reason := NO_EXACT_ROUTE.get((name, engine)):
            assert run.status == 3 and reason in run.err and "--allow-lossy" in run.err
            assert not output.exists()
        else:
            assert run.status == 0 and "(exact)" in run.out
            found, expected = dense_weights(output), dense_weights(REAL / name)
            if (name, engine) == ("gptqmodel-qwen3moe", "sglang"):  # It would not tie the head.
                expected["lm_head"] = load_tensors(REAL / name)["model.embed_tokens.weight"]
            assert_same_weights(found, expected)
            assert_loads(output, engine)


@pytest.mark.parametrize(
    ("format", "settings", "becomes"),
    [
        ("gptq", {"symmetric": False}, {(4, 128, False)}),
        ("gptq-v2", {"symmetric": False, "zero_of_0": True}, {(4, 128, False)}),
        ("gptq", {"symmetric": False, "bits": 3}, {(4, 128, True)}),
        ("marlin", {}, {(4, 128, True)}),
        ("marlin", {"group_size": -1}, {(4, -1, True)}),
        ("awq-marlin", {}, {(4, 128, True)}),
        ("awq-gemv", {"symmetric": False}, {(4, 128, False)}),
        ("awq-gemv-fast", {"symmetric": False}, {(4, 128, False)}),
        ("gptq", {"bits": 2, "group_size": 64}, {(4, 64, True)}),
        ("gptq", {"hidden": 512, "intermediate": 512, "group_size": 256}, {(4, 128, True)}),
        ("gptq", {"overrides": {"k_proj": {"bits": 8}}}, {(4, 128, True), (8, 128, True)}),
        ("gptq", {"overrides": {"up_proj": {"group_size": 32}}}, {(4, 128, True), (4, 32, True)}),
        ("gptq", {"overrides": {"down_proj": {"act_order": True}}}, None),
    ],
)
def test_rewrites_for_vllm(format, settings, becomes, tmp_path):
    source = make_model(tmp_path / "in", format, **settings)
    assert not qconvert.check(source, engine="vllm", quick=True).passed
    result = qconvert.convert(source, engine="vllm")
    report = assert_loads(result.output, strict=True)
    assert result.plan.exact and qconvert.verify(source, result.output).exact
    if becomes:
        assert {(k.bits, k.group_size, k.symmetric) for k in report.source.kinds} == becomes
        assert_same_weights(dense_weights(result.output), dense_weights(source))
    else:
        assert_same_mlps(source, result.output)
    if settings.get("symmetric") is False and "bits" not in settings:
        assert result.plan.format in ("awq", "compressed-tensors")


def test_a_false_desc_act_flag_is_dropped(tmp_path):
    source = make_model(tmp_path / "in")
    relabel(source, desc_act=True)
    assert codes_of(qconvert.check(source, engine="vllm").engine.findings) == {"act-order"}
    output = qconvert.convert(source, engine="vllm").output
    assert_loads(output, strict=True)
    assert_same_weights(dense_weights(output), dense_weights(source))


def test_only_a_lossy_route(cli, tmp_path):
    source = make_model(tmp_path / "in", act_order=True)
    share_orders(source)
    run = cli(source, "--for", "vllm")
    assert run.status == 3 and "Only a lossy route exists" in run.err
    assert "already loads" in cli(source, "--for", "vllm@0.26").out
    assert list(tmp_path.iterdir()) == [source]
    assert "(lossy)" in cli(source, "--for", "vllm", "--allow-lossy", "-o", tmp_path / "out").out
    assert_loads(tmp_path / "out")


def test_a_source_that_loads_is_copied_only_on_request(cli, tmp_path):
    source = make_model(tmp_path / "in")
    run = cli(source, "--for", "vllm", "--json")
    assert run.status == 0 and run.json["plan"]["already_loads"] and run.json["output"] is None
    assert list(tmp_path.iterdir()) == [source]
    assert "already loads" in cli(source, "--for", "vllm", "-o", tmp_path / "copy").out
    assert_loads(tmp_path / "copy")


def test_a_version_that_was_not_read_gets_a_warning_and_the_nearest_rules(tmp_path):
    source = make_model(tmp_path, symmetric=False)
    with pytest.raises(qconvert.NoRouteError, match="--allow-unknown"):
        qconvert.plan(source, engine="vllm@0.40")
    plan = qconvert.plan(source, engine="vllm@0.40", allow_unknown=True)
    assert plan.format == "awq" and codes_of(plan.warnings) == {"unread-version"}


HEADS = {"num_attention_heads": 8, "num_key_value_heads": 8}


def classic(folder, width=29568, **options):
    """Attention is per channel, so that the MLP alone stands in the way."""
    overrides = {f"{p}_proj": {"group_size": -1} for p in "qkvo"} | options.pop("overrides", {})
    config = HEADS | options.pop("config", {})
    return make_model(
        folder, hidden=128, intermediate=width, overrides=overrides, config=config, **options
    )


@pytest.mark.parametrize(("tp", "width"), [(2, 29568), (8, 29696)])
def test_29568_at_group_128(tp, width, cli, tmp_path):
    source, output = classic(tmp_path / "in"), tmp_path / "out"
    before = qconvert.check(source, engine="vllm", tp=tp, quick=True).engine
    (problem,) = before.findings
    assert (problem.code, problem.layers, before.tp_sizes) == (
        "tp-splits-groups",
        (DOWN_PROJ,),
        (1,),
    )
    assert problem.fix == f"qconvert {source} --for vllm --tp {tp}"
    assert "(exact)" in cli(source, "--for", "vllm", "--tp", tp, "-o", output).out
    report = assert_loads(output, tp=tp, strict=True)
    found = read_config(output)["intermediate_size"]
    assert tp in report.engine.tp_sizes and found in (29568, 29696) and found >= width
    assert_same_mlps(source, output)
    assert qconvert.verify(source, output).exact


def test_groups_are_split_where_the_architecture_is_not_known(tmp_path):
    source = classic(tmp_path / "in", 384, config={"model_type": "novel"})
    result = qconvert.convert(source, engine="vllm", tp=2, allow_unknown=True)
    assert not result.plan.restructuring
    assert "regroup to 64" in {step for route in result.plan.routes for step in route.steps}
    assert_loads(result.output, tp=2)
    # Groups of 16 are all that is left, and no kernel known to be fast takes them.
    for engine, warning in (("vllm", "unread-kernel"), ("sglang", "slow-kernel")):
        plan = qconvert.plan(source, engine=engine, tp=8, allow_unknown=True)
        assert not plan.restructuring and warning in codes_of(plan.warnings)


def with_biases(folder):
    def add(tensors):
        for part, size in (("gate", 384), ("up", 384), ("down", 128)):
            bias = np.random.default_rng(len(part)).normal(size=size).astype(np.float16)
            tensors[f"model.layers.0.mlp.{part}_proj.bias"] = bias

    edit_tensors(classic(folder, 384, config={"mlp_bias": True}), add)
    return folder


def with_fused_gate_up(folder):
    shapes = {"mlp.gate_up_proj": (128, 768, 4, 128), "mlp.down_proj": (384, 128, 4, 128)}
    shapes |= {"self_attn.qkv_proj": (128, 384, 4, -1), "self_attn.o_proj": (128, 128, 4, -1)}
    layers = {f"model.layers.0.{n}": random_layer(*s, seed=len(n)) for n, s in shapes.items()}
    config = HEADS | {"model_type": "phi3", "intermediate_size": 384, "dtype": "float16"}
    return write_model(folder, "gptq", layers, {}, config)


def with_a_dense_mlp(folder):
    return classic(
        folder, 384, blocks=2, overrides={f"1.mlp.{p}_proj": None for p in ("gate", "up", "down")}
    )


def with_experts(folder, mixtral=False):
    moe(folder, width=384, mixtral=mixtral, overrides={"self_attn": {"group_size": -1}})
    (folder / "config.json").write_text(json.dumps(read_config(folder) | HEADS))
    return folder


PADDED = {
    "biases": with_biases,
    "fused gate_up_proj": with_fused_gate_up,
    "a dense MLP": with_a_dense_mlp,
    "experts": with_experts,
    "Mixtral's experts": lambda folder: with_experts(folder, mixtral=True),
    "asymmetric": lambda folder: classic(folder, 384, symmetric=False),
    "act-order": lambda folder: classic(folder, 384, overrides={"down_proj": {"act_order": True}}),
}


@pytest.mark.parametrize("kind", PADDED)
def test_padding(kind, tmp_path):
    """48 channels a GPU hold no group that vLLM takes."""
    source, output = PADDED[kind](tmp_path / "in"), tmp_path / "out"
    plan = qconvert.convert(source, output=output, engine="vllm", tp=8).plan
    assert plan.exact and any("pad the MLP" in step for step in plan.restructuring)
    widths = {
        weight.shape[1]
        for n, weight in dense_weights(output).items()
        if n.endswith(("down_proj", "w2"))
    }
    config = read_config(output)
    assert widths == {config.get("moe_intermediate_size") or config["intermediate_size"]} != {384}
    assert_loads(output, tp=8, strict=True)
    assert_same_mlps(source, output)
    assert qconvert.verify(source, output).exact


@pytest.mark.parametrize("fault", ["order", "padding"])
@pytest.mark.parametrize("kind", ["biases", "fused gate_up_proj", "experts"])
def test_a_fault_in_the_channels_fails_verification(kind, fault, monkeypatch, tmp_path):
    """Each layer still matches its own faulty plan, so only the whole MLP can show these."""
    source, right = PADDED[kind](tmp_path / "in"), Edit.resolve

    def resolve(edit, read):
        change = right(edit, read)
        if change.rows is None:
            return change
        if fault == "order":
            return change._replace(rows=change.rows[np.r_[1, 0, 2 : len(change.rows)]])
        return change._replace(rows=np.where(change.rows == 383, PADDING, change.rows))

    monkeypatch.setattr(Edit, "resolve", resolve)
    with pytest.raises(qconvert.VerificationError):
        qconvert.convert(source, output=tmp_path / "out", engine="vllm", tp=8)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("part", ["gate_proj", "down_proj"])
def test_padding_that_is_not_zero_fails_verification(part, tmp_path):
    source, output = classic(tmp_path / "in", 384), tmp_path / "out"
    qconvert.convert(source, output=output, engine="vllm", tp=8)

    def spoil(tensors):
        (codes,) = (
            t
            for n, t in tensors.items()
            if n.endswith((f"{part}.qweight", f"{part}.weight_packed"))
        )
        codes[-1, -1] ^= 1

    edit_tensors(output, spoil)
    with pytest.raises(qconvert.VerificationError, match=rf"{part}: output \d+ is"):
        qconvert.verify(source, output)


def test_heads_that_do_not_divide_have_no_route(cli, tmp_path):
    run = cli(make_model(tmp_path / "in"), "--for", "vllm", "--tp", 4)
    assert run.status == 3 and "attention heads do not divide" in run.err
    run = cli(tmp_path / "in", "--for", "transformers", "--tp", 2)
    assert run.status == 3 and "does not split" in run.err
