"""What an output holds besides its weights, and where it may go."""

import json
import os
import re
import stat

import numpy as np
import pytest
import xxhash
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    random_layer,
    read_config,
    relabel,
    write_model,
)

import qconvert

GPTQ = {"quant_method": "gptq", "bits": 4, "group_size": 128, "sym": True, "desc_act": False}
AWQ = {"quant_method": "awq", "bits": 4, "group_size": 128, "modules_to_not_convert": None}
WEIGHTS = {"num_bits": 4, "type": "int", "symmetric": True, "strategy": "group", "group_size": 128}


@pytest.fixture
def model(tmp_path):
    return make_model(tmp_path / "in")


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def quantization_config(source, target, tmp_path):
    qconvert.convert(source, target, tmp_path / target)
    return read_config(tmp_path / target)["quantization_config"]


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("gptq", GPTQ | {"checkpoint_format": "gptq", "lm_head": False}),
        ("exllama", GPTQ | {"checkpoint_format": "gptq", "lm_head": False}),
        ("gptq-v2", GPTQ | {"checkpoint_format": "gptq_v2", "lm_head": False}),
        ("marlin", GPTQ | {"checkpoint_format": "marlin"}),
        ("awq", AWQ | {"zero_point": True, "version": "gemm"}),
        ("awq-gemv", AWQ | {"zero_point": True, "version": "gemv"}),
        (
            "awq-gemv-fast",
            AWQ | {"zero_point": True, "version": "gemv_fast", "pack_dtype": "int16"},
        ),
        ("awq-marlin", AWQ | {"zero_point": False, "version": "marlin"}),
        (
            "compressed-tensors",
            {
                "quant_method": "compressed-tensors",
                "format": "pack-quantized",
                "quantization_status": "compressed",
                "config_groups": {"group_0": {"targets": ["Linear"], "weights": WEIGHTS}},
                "ignore": ["lm_head"],
            },
        ),
    ],
)
def test_each_format_gets_the_config_that_engines_expect(target, expected, model, tmp_path):
    assert quantization_config(model, target, tmp_path) == expected
    if expected["quant_method"] == "gptq":
        assert json.loads((tmp_path / target / "quantize_config.json").read_text()) == expected


def test_per_layer_rules_match_own_and_fused_names(tmp_path):
    eight = {"bits": 8, "group_size": 32}
    overrides = {f"1.self_attn.{p}_proj": eight for p in "qkv"} | {"o_proj": None}
    rules = quantization_config(
        make_model(tmp_path / "in", blocks=11, overrides=overrides), "gptq", tmp_path
    )

    def rule_for(name):
        name = f"model.layers.{name}"
        matching = (rule for rule in rules["dynamic"] if re.match(rule[2:], name))
        return next(("dense" if r[0] == "-" else rules["dynamic"][r]["bits"] for r in matching), 4)

    assert [rule_for(f"1.self_attn.{p}_proj") for p in ("q", "qkv", "o")] == [8, 8, "dense"]
    assert [rule_for(f"10.self_attn.{p}_proj") for p in ("q", "qkv", "o")] == [4, 4, "dense"]


def test_dense_towers_routers_and_a_quantized_head(tmp_path):
    layers = {
        name: random_layer() for name in ("model.layers.0.mlp.experts.0.gate_proj", "lm_head")
    }
    dense = (
        "visual.blocks.0.attn.qkv",
        "model.layers.0.mlp.gate",
        "mtp.layers.0.mlp.experts.0.up_proj",
    )
    tensors = {f"{name}.weight": np.ones((8, 8), np.float16) for name in dense}
    source = write_model(tmp_path / "in", "gptq", layers, tensors, {"tie_word_embeddings": True})

    awq = quantization_config(source, "awq", tmp_path)
    skipped = {
        n for n in (*layers, *dense) if any(part in n for part in awq["modules_to_not_convert"])
    }
    assert skipped == set(dense) and awq["lm_head"]
    ignore = quantization_config(source, "compressed-tensors", tmp_path)["ignore"]
    patterns = [
        entry[3:] if entry.startswith("re:") else re.escape(entry) + "$" for entry in ignore
    ]
    assert {n for n in (*layers, *dense) if any(re.match(p, n) for p in patterns)} == set(dense)
    assert quantization_config(source, "gptq", tmp_path)["lm_head"]
    assert "tied-quantized-head" in codes_of(qconvert.plan(source, "awq").warnings)


@pytest.mark.parametrize(
    ("family", "kept"), [("llama", {"k"}), ("qwen2", {"k", "q"}), ("x", {*"kqo"})]
)
def test_only_filler_biases_are_dropped(family, kept, tmp_path):
    source = make_model(tmp_path / "in", config={"model_type": family})
    biases = {
        f"model.layers.0.self_attn.{p}_proj.bias": np.full(256, p == "k", np.float16) for p in "kqo"
    }
    edit_tensors(source, lambda tensors: tensors.update(biases))
    qconvert.convert(source, "marlin", tmp_path / "out")
    written = {name: t for name, t in load_tensors(tmp_path / "out").items() if "bias" in name}
    assert_same_weights(written, {name: t for name, t in biases.items() if name[-11] in kept})


def test_activation_scales_are_kept_dropped_or_folded_but_never_ignored(tmp_path):
    source, name = (
        make_model(tmp_path / "in", "awq", intermediate=512),
        "model.layers.0.mlp.act.scales",
    )
    edit_tensors(source, lambda tensors: tensors.update({name: np.ones(512, np.float16)}))
    qconvert.convert(source, "gptq", tmp_path / "ones")
    assert name not in load_tensors(tmp_path / "ones")

    edit_tensors(source, lambda tensors: tensors[name].fill(2))
    qconvert.convert(source, "awq-gemv", tmp_path / "kept")
    assert (load_tensors(tmp_path / "kept")[name] == 2).all()
    with pytest.raises(qconvert.NoRouteError, match="down_proj"):
        qconvert.plan(source, "gptq")
    qconvert.convert(source, "dense", tmp_path / "folded", dtype="float32")
    assert np.array_equal(
        dense_weights(tmp_path / "folded")[DOWN_PROJ], dense_weights(source)[DOWN_PROJ] / 2
    )
    assert qconvert.verify(source, tmp_path / "folded").exact


def test_scales_keep_their_dtype_and_sign(tmp_path):
    source = make_model(tmp_path / "in", "compressed-tensors", scale_dtype="bfloat16")
    edit_tensors(source, lambda tensors: tensors[f"{Q_PROJ}.weight_scale"].put(0, -1e-9))
    qconvert.convert(source, "awq", tmp_path / "out")
    scales = load_tensors(tmp_path / "out")[f"{Q_PROJ}.scales"]
    assert scales.dtype.name == "bfloat16" and scales[0, 0] < 0
    under_bf16 = make_model(tmp_path / "bf16", config={"dtype": "bfloat16"})
    assert "scales-will-round" in codes_of(qconvert.plan(under_bf16, "awq").warnings)


@pytest.mark.parametrize(
    ("size", "limit"), [("100kB", 100_000), ("100KiB", 102_400), (70_000, 70_000)]
)
def test_max_shard_size(size, limit, model, tmp_path):
    qconvert.convert(model, "awq", tmp_path / "out", max_shard_size=size)
    index = json.loads((tmp_path / "out/model.safetensors.index.json").read_text())
    shards = {path.name: load_tensors(path) for path in (tmp_path / "out").glob("*.safetensors")}
    sizes = [sum(tensor.nbytes for tensor in shard.values()) for shard in shards.values()]
    assert len(shards) > 2 and max(sizes) <= limit and index["metadata"]["total_size"] == sum(sizes)
    assert index["weight_map"] == {name: file for file, shard in shards.items() for name in shard}
    assert f"model-00001-of-{len(shards):05}.safetensors" in shards


def test_marlin_is_always_one_file(model, tmp_path):
    result = qconvert.convert(model, "marlin", tmp_path / "out", max_shard_size="100kB")
    assert qconvert.inspect(result.output).files == ("model.safetensors",)


def test_a_single_file_describes_itself(tmp_path):
    source = make_model(tmp_path / "in", symmetric=False)
    single = tmp_path / "elsewhere/one.safetensors"
    qconvert.convert(source, "gptq-v2", single)
    (single.parent / "config.json").write_text('{"quantization_config": {"quant_method": "gptq"}}')
    assert qconvert.verify(source, single).hashes_checked == len(load_tensors(single))
    qconvert.convert(single, "gptq", tmp_path / "back")
    assert read_config(tmp_path / "back") == read_config(source)
    assert_same_weights(load_tensors(tmp_path / "back"), load_tensors(source))


def test_other_files_travel_and_modes_follow_the_umask(model, tmp_path):
    (model / "templates").mkdir()
    (model / ".git").mkdir()
    for name in ("tokenizer.json", "templates/chat.jinja", ".git/HEAD", "recipe.yaml"):
        (model / name).write_text(name)
        (model / name).chmod(0o400)
    earlier = os.umask(0o027)
    try:
        qconvert.convert(model, "compressed-tensors", tmp_path / "out")
    finally:
        os.umask(earlier)
    paths = [tmp_path / "out", *(tmp_path / "out").rglob("*")]
    expected = "out config.json model.safetensors qconvert.json tokenizer.json templates chat.jinja"
    assert {path.name for path in paths} == set(expected.split())
    assert all(stat.S_IMODE(p.stat().st_mode) == (0o750 if p.is_dir() else 0o640) for p in paths)


def test_the_same_input_gives_the_same_bytes(model, tmp_path):
    for name in "ab":
        qconvert.convert(model, "marlin", tmp_path / name)
    assert sorted(snapshot(tmp_path / "a").values()) == sorted(snapshot(tmp_path / "b").values())
    assert str(tmp_path) not in (tmp_path / "a/qconvert.json").read_text()


@pytest.mark.parametrize(
    "output", ["in", "in/model.safetensors", "in/sub", ".", "link", "in/../in"]
)
def test_the_source_is_never_the_output(output, cli, model, tmp_path):
    (tmp_path / "link").symlink_to(model)
    (tmp_path / "config.json").write_text("{}")
    before = snapshot(tmp_path)
    run = cli(model, "--to", "awq", "-o", tmp_path / output, "--force")
    assert run.status == 2 and "source" in run.err and snapshot(tmp_path) == before


def test_force_replaces_a_whole_earlier_output_and_nothing_else(cli, model, tmp_path):
    output = tmp_path / "out"
    output.mkdir()
    assert cli(model, "--to", "gptq", "-o", output, "--max-shard-size", "100kB").status == 0
    before = snapshot(output)
    run = cli(model, "--to", "marlin", "-o", output)
    assert run.status == 2 and "--force" in run.err
    failing = cli(
        model, "--to", "gptq", "-o", output, "--force", "--bits=2", "--allow-lossy", "--max-error=0"
    )
    assert failing.status == 1 and snapshot(output) == before
    assert cli(model, "--to", "marlin", "-o", output, "--force").status == 0
    assert [path.name for path in output.glob("model*")] == ["model.safetensors"]

    (tmp_path / "papers").mkdir()
    (tmp_path / "papers/thesis.tex").write_text("years")
    assert cli(model, "--to", "marlin", "-o", tmp_path / "papers", "--force").status == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out", "papers"]


@pytest.mark.parametrize(
    "tensor", [f"{Q_PROJ}.qweight", f"{Q_PROJ}.qzeros", f"{Q_PROJ}.scales", "model.norm.weight"]
)
@pytest.mark.parametrize("with_receipt", [True, False])
def test_verify_finds_a_later_fault(tensor, with_receipt, cli, model, tmp_path):
    output = tmp_path / "out"
    qconvert.convert(model, "awq", output, group_size=64)
    if not with_receipt:
        (output / "qconvert.json").unlink()
    assert cli("verify", model, output).status == 0
    edit_tensors(output, lambda t: np.bitwise_xor.at(t[tensor].reshape(-1).view(np.uint8), 6, 1))
    run = cli("verify", model, output)
    assert run.status == 1 and tensor.rpartition(".")[0] in run.err


def test_verify_finds_a_missing_tensor_or_a_wrong_label(tmp_path):
    source = make_model(tmp_path / "in", config={"model_type": "new"})
    qconvert.convert(source, "gptq", tmp_path / "out")
    edit_tensors(tmp_path / "out", lambda tensors: tensors.pop("model.norm.weight"))
    with pytest.raises(qconvert.VerificationError, match=r"model\.norm\.weight.*found nothing"):
        qconvert.verify(source, tmp_path / "out")
    relabel(tmp_path / "out", checkpoint_format="gptq_v2")
    with pytest.raises(qconvert.VerificationError, match="would be misread"):
        qconvert.verify(source, tmp_path / "out")


def test_force_spares_a_folder_of_models_and_the_target_of_a_link(cli, model, tmp_path):
    make_model(tmp_path / "models/other")
    (tmp_path / "models/x.gguf").write_text("mine")
    (tmp_path / "models/config.json").write_text("{}")
    assert cli(model, "--to", "awq", "-o", tmp_path / "models", "--force").status == 2

    (tmp_path / "link.safetensors").symlink_to("models/x.gguf")
    assert cli(model, "--to", "awq", "-o", tmp_path / "link.safetensors", "--force").status == 0
    assert (tmp_path / "models/x.gguf").read_text() == "mine"
    (tmp_path / "loop").symlink_to("loop")
    assert cli(model, "--to", "awq", "-o", tmp_path / "loop").status == 2


def test_what_is_left_behind_is_said_and_no_old_config_survives(tmp_path):
    source = make_model(tmp_path / "in", config={"llm_config": {"quantization_config": GPTQ}})
    (source / "params.json").write_text(json.dumps({"quantization_config": GPTQ}))
    make_model(source / "2_Dense")
    (source / "tokenizer.json").symlink_to("gone")
    with pytest.raises(qconvert.NoRouteError, match=r"--drop tokenizer\.json"):
        qconvert.plan(source, "awq")
    plan = qconvert.convert(source, "awq", tmp_path / "out", drop=["tokenizer.json"]).plan
    assert [(w.code, w.layers) for w in plan.warnings] == [
        ("left-behind", ("2_Dense/",)),
        ("left-behind", ("tokenizer.json",)),
    ]
    assert not any("gptq" in p.read_text() for p in (tmp_path / "out").glob("[cp]*.json"))


def test_awq_gets_the_activation_scales_that_its_loaders_build(tmp_path):
    layers = {"gpt_neox.layers.0.mlp.dense_h_to_4h": random_layer(128, 512)}
    head = {"embed_out.weight": np.ones((8, 128), np.float16)}
    source = write_model(tmp_path / "in", "gptq", layers, head, {"model_type": "gpt_neox"})
    output = qconvert.convert(source, "awq", tmp_path / "out").output
    assert load_tensors(tmp_path / "out")["gpt_neox.layers.0.mlp.act.scales"].tolist() == [1] * 512
    assert (
        qconvert.verify(source, output).exact
        and qconvert.check(output, engine="transformers").passed
    )
    assert quantization_config(source, "compressed-tensors", tmp_path)["ignore"] == [
        "embed_out",
        "lm_head",
    ]


def test_marlin_cannot_name_dense_layers(tmp_path):
    source = make_model(tmp_path / "in", overrides={"down_proj": None})
    with pytest.raises(qconvert.NoRouteError, match="--allow-unknown"):
        qconvert.plan(source, "marlin")
    plan = qconvert.plan(source, "marlin", allow_unknown=True)
    assert "unlistable-layer" in codes_of(plan.warnings)


def test_a_version_1_receipt_opens_and_a_later_one_asks_for_an_upgrade(model, tmp_path):
    """Written out here as it was released, with the hashes taken by the xxhash library."""
    hashes = {
        name: xxhash.xxh3_64_hexdigest(t.tobytes()) for name, t in load_tensors(model).items()
    }
    structure = {
        "fold_act_order": False,
        "pad_multiple": 1,
        "fold_norms": False,
        "fold_divisors": False,
    }
    receipt = {
        "version": 1,
        "format": "gptq",
        "structure": structure,
        "weight_errors": {},
        "hashes": {"algorithm": "xxh3-64", "tensors": hashes},
    }
    (model / "qconvert.json").write_text(json.dumps(receipt))
    assert qconvert.verify(model, model).hashes_checked == len(hashes)
    (model / "qconvert.json").write_text(json.dumps(receipt | {"version": 2}))
    with pytest.raises(qconvert.InputError, match="Upgrade qconvert"):
        qconvert.verify(model, model)
