"""Verdicts that depend on an engine's version, or on what it does with a model's family."""

import re

import numpy as np
import pytest
from judging import assert_loads, assert_same_mlps
from model_shapes import ATTENTION, MLP, build, moe, share_orders
from models import (
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    relabel,
)

import qconvert
from qconvert.engines.catalog import engine_names, get_engine
from qconvert.plugin.registry import registry

CT = "compressed-tensors"
HEADS = {"num_attention_heads": 8, "num_key_value_heads": 8}


def verdict(folder, engine="vllm", **deployment):
    found = qconvert.check(folder, engine=engine, quick=True, **deployment).engine
    return found.verdict, codes_of(found.findings)


def rename(folder, *substitutions):
    def change(tensors):
        for old in list(tensors):
            new = old
            for pattern, replacement in substitutions:
                new = re.sub(pattern, replacement, new)
            tensors[new] = tensors.pop(old)

    edit_tensors(folder, change)
    return folder


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("0.26.3", "loads"),
        ("0.22", "loads"),
        ("0.28", "unknown"),
        ("0.30.0", "refuses"),
        ("0.33.2", "refuses"),
        ("0.35.1rc1+cu130", "refuses"),
        ("0.37", "unknown"),
        ("0.9", "unknown"),
        ("nightly", "unknown"),
    ],
)
def test_versions(version, expected, tmp_path):
    share_orders(make_model(tmp_path, act_order=True))
    assert verdict(tmp_path, f"vllm@{version}")[0] == expected


def test_a_version_between_two_must_suit_both(tmp_path):
    source = make_model(tmp_path / "in", overrides={"down_proj": {"act_order": True}})
    (finding,) = qconvert.check(source, engine="vllm@0.28", quick=True).engine.findings
    assert "0.26.0 loads" in finding.message and "0.30.0 refuses" in finding.message
    assert_loads(qconvert.convert(source, engine="vllm@0.28").output, "vllm@0.28")


@pytest.mark.parametrize(
    ("engine", "format", "settings", "dtype", "expected"),
    [
        ("vllm@0.19", "gptq", {"symmetric": False}, "float16", ("loads", {"slow-kernel"})),
        ("vllm@0.19", "gptq", {"bits": 3}, "float32", ("refuses", {"plain-gptq", "slow-kernel"})),
        (
            "vllm@0.11",
            "gptq-v2",
            {"bits": 2},
            "float16",
            ("misreads", {"v2-read-as-v1", "slow-kernel"}),
        ),
        ("sglang@0.5", CT, {"symmetric": False}, "float16", ("refuses", {"asymmetric"})),
        ("sglang@0.5", "gptq", {"bits": 2}, "float16", ("loads", {"slow-kernel"})),
        ("vllm@0.19", CT, {"symmetric": False}, "float16", ("loads", set())),
    ],
)
def test_older_versions(engine, format, settings, dtype, expected, tmp_path):
    assert (
        verdict(make_model(tmp_path, format, config={"dtype": dtype}, **settings), engine)
        == expected
    )


def test_an_architecture_that_no_table_covers_never_loads(tmp_path):
    config = {"model_type": "novel", "architectures": ["NovelForCausalLM"], "auto_map": {}}
    source = make_model(tmp_path / "in", config=config)
    assert "loads" not in {found.verdict for found in qconvert.check(source, quick=True).engines}
    assert verdict(source) == ("unknown", {"unread-architecture"})
    with pytest.raises(qconvert.NoRouteError, match="--allow-unknown"):
        qconvert.convert(source, engine="vllm")
    result = qconvert.convert(source, engine="vllm", allow_unknown=True)
    assert result.output is None and not result.plan.already_loads


def test_an_architecture_that_was_removed(tmp_path):
    source = make_model(tmp_path, config={"architectures": ["BaichuanForCausalLM"]})
    assert verdict(source) == ("refuses", {"architecture"})
    with pytest.raises(qconvert.NoRouteError, match="does not have this architecture"):
        qconvert.plan(source, engine="vllm")


@pytest.mark.parametrize("format", ["gptq", "awq", CT])
@pytest.mark.parametrize(
    ("hidden", "width", "tp", "is_misread"),
    [(256, 128, 1, True), (128, 256, 1, True), (256, 256, 2, True), (128, 128, 1, False)],
)
def test_experts_of_one_group(format, hidden, width, tp, is_misread, tmp_path):
    source = moe(tmp_path / "in", format, hidden=hidden, width=width)
    assert ("one-group-experts" in verdict(source, tp=tp)[1]) == is_misread
    if is_misread:
        result = qconvert.convert(source, engine="vllm", tp=tp)
        assert result.plan.exact and not result.plan.restructuring
        assert_same_weights(dense_weights(tmp_path / result.output), dense_weights(source))
        assert_loads(result.output, tp=tp)


def llama4(folder, format, **settings):
    block = "language_model.model.layers.0"
    modules = {f"{block}.{part}": (128, 128) for part in ATTENTION}
    config = {"model_type": "llama4", "architectures": ["Llama4ForConditionalGeneration"]}
    return build(folder, format, modules, config | {"vision_config": {}}, **settings)


@pytest.mark.parametrize(("format", "symmetric"), [("gptq", True), ("awq", False), (CT, False)])
def test_llama_4s_rows_are_reordered_only_in_symmetric_compressed_tensors(
    format, symmetric, tmp_path
):
    source = llama4(tmp_path / "in", format, symmetric=symmetric)
    assert verdict(source) == ("misreads", {"rotary-order"})
    result = qconvert.convert(source, output=tmp_path / "out", engine="vllm")
    assert result.plan.format == CT and result.plan.exact
    assert not any(re.search("[qk]_proj.weight_zero", n) for n in load_tensors(tmp_path / "out"))
    back = qconvert.convert(tmp_path / "out", "gptq").output
    found = qconvert.check(back, engine="vllm", quick=True).engine.verdict
    assert found == ("misreads" if symmetric else "refuses")


def test_a_format_that_one_engine_reads_names_it():
    for format in (format for format in registry().file_formats if format.writable):
        readers = [name for name in engine_names() if format.name in get_engine(name).reads]
        assert format.engine in readers if format.engine else len(readers) != 1, format.name


@pytest.mark.parametrize(
    "substitutions",
    [
        [("^", "_orig_mod.")],
        [("^", "base_model.model.")],
        [(r"experts\.(\d)\.(\w+)", r"experts.\2.\1")],
        [("^", "_orig_mod."), (r"experts\.(\d)\.(\w+)", r"experts.\2.\1")],
    ],
)
def test_tensors_get_the_names_that_the_engine_takes(substitutions, tmp_path):
    source, output = moe(tmp_path / "in"), tmp_path / "out"
    expected = dense_weights(source)
    rename(source, *substitutions)
    (finding,) = qconvert.check(source, engine="vllm", quick=True).engine.findings
    assert finding.code == "unloadable-name" and "--for vllm" in finding.fix
    assert qconvert.convert(source, output=output, engine="vllm").plan.exact
    assert_same_weights(dense_weights(output), expected)
    assert_loads(output)
    assert qconvert.verify(source, output).exact


def test_mixtral_under_qwens_names(tmp_path):
    source = moe(tmp_path / "in", mixtral=True)
    expected = dense_weights(source)
    parts = {"block_sparse_moe": "mlp", "w1": "gate_proj", "w3": "up_proj", "w2": "down_proj"}
    rename(source, *parts.items())
    assert verdict(source, "vllm@0.26")[1] == {"unloadable-name"}
    qconvert.convert(source, output=tmp_path / "out", engine="vllm@0.26")
    assert_same_weights(dense_weights(tmp_path / "out"), expected)


def test_zero_points_that_happen_to_be_the_midpoint(tmp_path):
    source = make_model(
        tmp_path / "in", "awq", symmetric=False, overrides={"k_proj": {"symmetric": True}}
    )
    assert verdict(source, "sglang") == ("loads", set())
    for target in ("awq", CT):
        qconvert.convert(source, target, tmp_path / target)
        assert verdict(tmp_path / target, "sglang") == ("loads", set())


def test_a_target_reaches_a_wrapped_head_only_as_a_pattern(tmp_path):
    modules = {f"model.language_model.layers.0.{part}": (128, 128) for part in ATTENTION + MLP}
    config = {"model_type": "qwen2_5_vl", "vision_config": {}}
    source = build(tmp_path, CT, modules | {"lm_head": (128, 128)}, config)
    assert verdict(source) == ("loads", set())
    (group,) = read_config(source)["quantization_config"]["config_groups"].values()
    relabel(source, config_groups={"group_0": group | {"targets": ["Linear", "lm_head"]}})
    assert verdict(source) == ("refuses", {"quantized-but-listed-dense"})


def test_a_router_that_the_engine_never_quantizes(tmp_path):
    mlp = "model.layers.0.mlp"
    modules = {f"{mlp}.gate": (128, 8)}
    modules |= {f"{mlp}.experts.{e}.{part[4:]}": (128, 128) for e in range(8) for part in MLP}
    source, output = (
        build(tmp_path / "in", "gptq", modules, {"model_type": "glm4_moe"}),
        tmp_path / "out",
    )
    bias = {f"{mlp}.gate.e_score_correction_bias": np.arange(8, dtype=np.float32)}
    edit_tensors(source, lambda tensors: tensors.update(bias))
    assert verdict(source) == ("refuses", {"never-quantized"})
    qconvert.convert(source, output=output, engine="vllm", allow_lossy=True)
    assert_loads(output)
    assert {f"{mlp}.gate.weight", *bias} <= load_tensors(output).keys()


def test_a_source_that_lacks_tensors_gets_no_output(tmp_path):
    source = make_model(tmp_path / "in", symmetric=False)
    edit_tensors(source, lambda tensors: tensors.pop("model.layers.0.input_layernorm.weight"))
    with pytest.raises(qconvert.InputError, match="input_layernorm"):
        qconvert.plan(source, engine="vllm")


def test_an_output_that_check_would_fail_is_not_kept(tmp_path, monkeypatch):
    source = make_model(tmp_path / "in", "awq", symmetric=False)
    monkeypatch.setattr("qconvert.writer.documents.index_name", lambda stem: "lost.json")
    options = {"engine": "transformers", "max_shard_size": "200KB"}
    with pytest.raises(qconvert.NoRouteError, match="only through an index"):
        qconvert.convert(source, output=tmp_path / "out", **options)
    assert list(tmp_path.iterdir()) == [source]


def shared_experts(folder):
    """DeepSeek's: two shared experts are stored as one MLP of twice the width."""
    mlp, modules = "model.layers.0.mlp", {}
    for parent, width in (("experts.0", 384), ("experts.1", 384), ("shared_experts", 768)):
        modules |= {f"{mlp}.{parent}.{part}_proj": (256, width) for part in ("gate", "up")}
        modules[f"{mlp}.{parent}.down_proj"] = (width, 256)
    config = {"model_type": "deepseek_v3", "moe_intermediate_size": 384, "n_shared_experts": 2}
    return build(folder, "gptq", modules, config)


def beside_a_tower(folder):
    modules = {}
    for mlp in ("model.language_model.layers.0.mlp", "model.visual.blocks.0.mlp"):
        modules |= {f"{mlp}.{part}_proj": (128, 384) for part in ("gate", "up")}
        modules[f"{mlp}.down_proj"] = (384, 128)
    sizes = {"intermediate_size": 384}
    config = {"model_type": "qwen2_5_vl", "text_config": sizes | HEADS, "vision_config": sizes}
    return build(folder, "gptq", modules, config, {"visual": None})


@pytest.mark.parametrize("make", [shared_experts, beside_a_tower])
def test_padding_in_other_families(make, tmp_path):
    source, output = make(tmp_path / "in"), tmp_path / "out"
    plan = qconvert.convert(source, output=output, engine="vllm", tp=8).plan
    assert plan.exact and any("pad the MLP" in step for step in plan.restructuring)
    assert_same_mlps(source, output)
    config = read_config(output)
    stated = config.get("moe_intermediate_size") or config["text_config"]["intermediate_size"]
    for name, weight in dense_weights(output).items():
        if name.endswith("down_proj"):
            expected = 384 if "visual" in name else stated * (2 if "shared" in name else 1)
            assert weight.shape[1] == expected and stated > 384
    assert config.get("vision_config") == read_config(source).get("vision_config")


def test_act_order_is_folded_in_an_ungated_mlp(tmp_path):
    mlp = "model.layers.0.mlp"
    modules = {f"{mlp}.c_fc": (128, 256), f"{mlp}.c_proj": (256, 128)}
    order = {"c_proj": {"act_order": True}}
    source = build(tmp_path / "in", "gptq", modules, {"model_type": "starcoder2"}, order)
    assert qconvert.convert(source, output=tmp_path / "out", engine="vllm").plan.exact

    def function(folder):
        weights = {name: w.astype(np.float64) for name, w in dense_weights(folder).items()}
        return weights[f"{mlp}.c_proj"] @ np.tanh(weights[f"{mlp}.c_fc"])

    np.testing.assert_allclose(function(tmp_path / "out"), function(source), atol=1e-12)
    assert_loads(tmp_path / "out")
