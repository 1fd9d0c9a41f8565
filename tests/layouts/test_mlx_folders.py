"""MLX folders as mlx-lm wrote them, against its own decoding, and the folders that we write."""

import hashlib
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from models import (
    Q_PROJ,
    SAMPLES,
    assert_same_weights,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    open_checkpoint,
    read_config,
)

import qconvert
from qconvert.plugin import SCHEMES, Factor

_MORE = Path(__file__).parents[3] / "shared" / "local"
FOLDERS = _MORE if _MORE.is_dir() else SAMPLES / "mlx"
NAMES = sorted(path.name for path in FOLDERS.glob("mlx-*") if path.is_dir())
MOE, MIXED = FOLDERS / "mlx-qwen3moe-mxfp4", FOLDERS / "mlx-llama-mixed-3-6"


def expected_hashes(name):
    modules = json.loads((FOLDERS / f"{name}.expected.json").read_text())["modules"]
    return {module: entry["sha256"] for module, entry in modules.items()}


def hashes(weights, modules):
    canonical = {name: np.ascontiguousarray(weights[name] + 0.0, "<f4") for name in modules}
    return {name: hashlib.sha256(values).hexdigest() for name, values in canonical.items()}


def with_config(source, folder, change):
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    config = read_config(folder)
    change(config)
    (folder / "config.json").write_text(json.dumps(config))
    return folder


@pytest.mark.parametrize("name", NAMES)
def test_it_goes_to_dense_as_its_writer_decodes_it(name, tmp_path):
    report = qconvert.check(FOLDERS / name)
    assert report.source.format == "mlx" and not report.findings
    assert qconvert.convert(FOLDERS / name, "dense", tmp_path / "out", dtype="float32").plan.exact
    weights = {n.removesuffix(".weight"): t for n, t in load_tensors(tmp_path / "out").items()}
    assert hashes(weights, expected_hashes(name)) == expected_hashes(name)
    assert not any("quantization" in key for key in read_config(tmp_path / "out"))
    assert qconvert.verify(FOLDERS / name, tmp_path / "out").exact


@pytest.mark.parametrize("name", NAMES)
def test_we_write_the_bytes_that_mlx_lm_wrote(name, tmp_path):
    qconvert.convert(FOLDERS / name, "mlx", tmp_path / "out")
    ours, theirs = load_tensors(tmp_path / "out"), load_tensors(FOLDERS / name)
    assert ours.keys() == theirs.keys()
    for tensor, values in theirs.items():
        assert (ours[tensor].dtype, ours[tensor].shape) == (values.dtype, values.shape), tensor
        assert ours[tensor].tobytes() == values.tobytes(), tensor
    config = read_config(tmp_path / "out")
    assert config["quantization"] == config["quantization_config"]


@pytest.mark.parametrize("name", [name for name in NAMES if "fp4" in name])
def test_floats_go_to_the_server_and_back(name, tmp_path):
    plan = qconvert.convert(FOLDERS / name, "compressed-tensors", tmp_path / "out").plan
    assert "made-dense" in codes_of(plan.warnings)
    kept = open_checkpoint(tmp_path / "out").model.layers
    assert Q_PROJ in kept and "model.embed_tokens" not in kept
    assert qconvert.convert(tmp_path / "out", "mlx", tmp_path / "back").plan.exact
    for folder in ("out", "back"):
        found = hashes(dense_weights(tmp_path / folder), kept)
        assert found == {module: expected_hashes(name)[module] for module in kept}
    assert qconvert.verify(tmp_path / "out", tmp_path / "back").exact


def test_its_own_offsets_need_the_flag_and_barely_move(tmp_path):
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.plan(MIXED, "compressed-tensors")
    result = qconvert.convert(MIXED, "compressed-tensors", tmp_path / "out", allow_lossy=True)
    assert 0 < max(result.weight_errors.values()) < 0.002
    before, after = (open_checkpoint(path).model.layers for path in (MIXED, tmp_path / "out"))
    assert after[Q_PROJ].setting[:2] <= (6, 64) and before[Q_PROJ].bits == 3
    assert not qconvert.verify(MIXED, tmp_path / "out").exact


def test_a_global_scale_has_only_a_lossy_route(tmp_path):
    nvfp4 = SCHEMES["nvfp4"]._asdict() | {"global_scale": Factor.DIVISOR}
    source = make_model(tmp_path / "in", "compressed-tensors", **nvfp4)
    with pytest.raises(qconvert.NoRouteError, match="global scale"):
        qconvert.plan(source, "mlx")
    result = qconvert.convert(source, "mlx", tmp_path / "affine", allow_lossy=True)
    assert max(result.weight_errors.values()) < 0.01
    result = qconvert.convert(source, "mlx", tmp_path / "same", allow_lossy=True, scheme="nvfp4")
    assert read_config(tmp_path / "same")["quantization"]["mode"] == "nvfp4"
    assert max(result.weight_errors.values()) < 0.12


def test_each_layer_keeps_its_own_setting(tmp_path):
    source = make_model(tmp_path / "in", overrides={"q_proj": {"bits": 8, "group_size": 32}})
    assert not qconvert.convert(source, "mlx", tmp_path / "out").plan.warnings
    assert read_config(tmp_path / "out")["quantization"] == {
        **{"group_size": 128, "bits": 4, "mode": "affine"},
        Q_PROJ: {"group_size": 32, "bits": 8, "mode": "affine"},
    }
    assert_same_weights(dense_weights(tmp_path / "out"), dense_weights(source))


def test_older_folders_have_one_key_and_no_mode(tmp_path):
    def older(config):
        del config["quantization_config"], config["quantization"]["mode"]
        config["quantization"] |= {"model.norm": False, "model.layers.9.mlp.up_proj": True}

    folder = with_config(MIXED, tmp_path / "in", older)
    assert not qconvert.inspect(folder).warnings
    assert_same_weights(dense_weights(folder), dense_weights(MIXED))


def test_shapes_that_fit_several_widths_are_not_guessed(tmp_path):
    source = make_model(tmp_path / "in", "mlx", offsets=True, group_size=64)
    (source / "config.json").unlink()
    with pytest.raises(qconvert.InputError, match="4 bits in groups of 64 or 8 bits in groups"):
        qconvert.inspect(source)


@pytest.mark.parametrize("part", ["biases", "scales", "weight"])
def test_a_missing_tensor_is_named(part, tmp_path):
    source = make_model(tmp_path / "in", "mlx", offsets=True)
    edit_tensors(source, lambda tensors: tensors.pop(f"{Q_PROJ}.{part}"))
    with pytest.raises(qconvert.InputError, match="q_proj"):
        qconvert.inspect(source)


def test_families_whose_tensors_it_may_have_changed_do_not_leave(tmp_path):
    folder = with_config(MIXED, tmp_path / "in", lambda c: c.update(model_type="deepseek_v3"))
    with pytest.raises(qconvert.InputError, match="renamed or changed"):
        qconvert.plan(folder, "dense")
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)deepseek_v3.*--allow-unknown"):
        qconvert.plan(folder, "mlx")
    assert "untested-family" in codes_of(qconvert.plan(folder, "mlx", allow_unknown=True).warnings)


def test_the_config_is_spelled_out_for_mlx_lm(tmp_path):
    rope = {"rope_type": "linear", "factor": 2.0}
    newer = {"rope_theta": None, "rope_parameters": rope | {"rope_theta": 5e5}}
    source = make_model(tmp_path / "in", config=newer)
    qconvert.convert(source, "mlx", tmp_path / "out")
    config = read_config(tmp_path / "out")
    assert (config["rope_theta"], config["rope_scaling"]) == (5e5, rope | {"type": "linear"})
    assert not qconvert.verify(source, tmp_path / "out").warnings


def test_mixed_dtypes_are_told(tmp_path):
    source = make_model(tmp_path / "in", "compressed-tensors", scale_dtype="bfloat16")
    assert codes_of(qconvert.plan(source, "mlx").warnings) == {"mixed-dtypes"}


def test_a_window_that_mlx_lm_lacks_bounds_the_context(tmp_path):
    config = {"model_type": "mistral", "max_position_embeddings": 512}
    wide = make_model(tmp_path / "wide", config=config | {"sliding_window": 512})
    assert not qconvert.plan(wide, "mlx").warnings

    source = make_model(tmp_path / "in", config=config | {"sliding_window": 64})
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)64 tokens and not 512.*--allow-lossy"):
        qconvert.plan(source, "mlx")
    result = qconvert.convert(source, "mlx", tmp_path / "out", allow_lossy=True)
    assert codes_of(result.plan.warnings) == {"context-shortened"}
    assert read_config(tmp_path / "out")["max_position_embeddings"] == 64


def test_sliding_layers_in_no_pattern_are_refused(tmp_path):
    kinds = ["full_attention", "sliding_attention"]
    config = {"model_type": "gemma3_text", "layer_types": kinds, "sliding_window": 16}
    with pytest.raises(qconvert.NoRouteError, match="sliding window"):
        qconvert.plan(make_model(tmp_path, blocks=2, config=config), "mlx")


def test_check_offers_the_conversion_and_then_passes_it(cli, tmp_path):
    source = make_model(tmp_path / "in")
    refused = cli("check", source, "--engine", "mlx-lm")
    assert refused.status == 1 and f"qconvert {source} --for mlx" in refused.out
    assert cli(source, "--for", "mlx", "-o", tmp_path / "out").status == 0
    assert qconvert.check(tmp_path / "out", engine="mlx").engine.verdict == "loads"


@pytest.mark.parametrize("goal", [{"to": "mlx"}, {"engine": "mlx"}])
def test_what_mlx_lm_would_misread_is_refused(goal, tmp_path):
    source = make_model(tmp_path / "in", config={"hidden_act": "relu"})
    with pytest.raises(qconvert.NoRouteError, match='hidden_act is "relu"'):
        qconvert.plan(source, **goal)


@pytest.mark.parametrize("name", NAMES)
def test_what_mlx_lm_wrote_is_said_to_load(name):
    assert qconvert.check(FOLDERS / name, engine="mlx", quick=True).engine.verdict == "loads"


def test_a_head_that_the_targets_config_cannot_name_becomes_dense(tmp_path):
    qconvert.convert(MOE, "fp8", tmp_path / "out", allow_lossy=True)
    assert load_tensors(tmp_path / "out")["lm_head.weight"].dtype == "bfloat16"
