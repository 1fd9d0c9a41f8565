"""Whatever changes the model is refused without its flag, and is a warning with it."""

import json
import shlex

import ml_dtypes
import numpy as np
import pytest
from float_files import float_model
from gguf_sources import write_source
from models import (
    Q_PROJ,
    codes_of,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    relabel,
    save_tensors,
)

import qconvert
from qconvert.plugin import STATIC_FP8

CT = "compressed-tensors"


def advised_flags(run):
    assert run.status == 3
    return shlex.split(" ".join(run.err.rpartition("all the same, add")[2].split()).rstrip("."))


def test_one_refusal_names_every_flag_and_each_is_needed(cli, tmp_path):
    source = float_model(tmp_path / "in", "fp8-tensor", activations=STATIC_FP8)
    relabel(source, **{"vendor option": 1})
    (source / "adapter_config.json").write_text("{}")
    command = source, "--to", "fp8", "--scheme", "fp8-block"
    flags = advised_flags(cli(*command))
    groups = [["--allow-lossy"], ["--weight-only"]]
    groups += [["--drop", "adapter_config.json"], ["--drop", "vendor option"]]
    assert flags == [word for group in groups for word in group]
    for missing in groups:
        others = [word for group in groups if group != missing for word in group]
        assert cli("plan", *command, *others).status == 3
    done = cli(*command, *flags, "--json").json
    assert {"activations-changed", "left-behind", "dropped-keys"} <= {
        warning["code"] for warning in done["plan"]["warnings"]
    }


def test_only_formats_that_change_nothing_are_suggested(tmp_path):
    source = float_model(tmp_path, "fp8-block")
    with pytest.raises(qconvert.NoRouteError, match=r"exactly: compressed-tensors and modelopt\."):
        qconvert.plan(source, "awq")


def test_for_takes_the_format_that_keeps_an_unknown_key(tmp_path):
    source = make_model(tmp_path / "in", "gptq")
    assert qconvert.plan(source, engine="vllm", bits=8).format == CT
    relabel(source, online_had=True)
    result = qconvert.convert(source, output=tmp_path / "out", engine="vllm", bits=8)
    assert result.plan.format == "gptq"
    assert read_config(tmp_path / "out")["quantization_config"]["online_had"]


@pytest.mark.parametrize("value", [False, "", "none", {"enabled": False, "rank": 4}, {"a": None}])
def test_a_key_that_is_off_needs_no_flag(value, tmp_path):
    source = make_model(tmp_path)
    relabel(source, online_had=value)
    assert qconvert.plan(source, "awq").exact


def test_drop_leaves_out_a_key_that_would_be_carried(tmp_path):
    source = make_model(tmp_path / "in")
    relabel(source, first=1, second=2)
    qconvert.convert(source, "gptq", tmp_path / "out", drop="first")
    written = read_config(tmp_path / "out")["quantization_config"]
    assert "first" not in written and written["second"] == 2


@pytest.mark.parametrize("goal", [{"to": "awq"}, {"to": "gptq"}, {"engine": "vllm"}])
def test_a_name_that_matches_nothing_is_an_error(goal, tmp_path):
    source = make_model(tmp_path)
    relabel(source, online_had=True)
    with pytest.raises(qconvert.InputError, match=r"'online'.*Choose from: online_had\."):
        qconvert.plan(source, **goal, drop=["online"])


def test_a_batchs_default_drops_only_where_there_is_something_to_drop(cli, tmp_path):
    relabel(make_model(tmp_path / "keyed"), online_had=True)
    make_model(tmp_path / "plain")
    jobs = [{"source": "keyed"}, {"source": "plain"}]
    jobs.append({"source": "plain", "output": "own", "drop": "online_had"})
    manifest = {"version": 1, "defaults": {"to": "awq", "drop": ["online_had"]}, "jobs": jobs}
    (tmp_path / "jobs.yaml").write_text(json.dumps(manifest))
    report = cli("batch", tmp_path / "jobs.yaml", "--json").json
    assert [job["status"] for job in report["jobs"]] == ["converted", "converted", "failed"]


@pytest.mark.parametrize("file", ["adapter_model.bin", "adapters.safetensors"])
def test_an_adapter_is_left_only_by_name(file, cli, tmp_path):
    source = make_model(tmp_path / "in")
    save_tensors({f"{Q_PROJ}.lora_a": np.ones((256, 2), np.float16)}, source / file)
    assert advised_flags(cli(source, "--to", "dense")) == ["--drop", file]
    assert cli(source, "--to", "awq", "--drop", file, "-o", tmp_path / "out").status == 0
    assert not (tmp_path / "out" / file).exists()


def test_one_file_does_not_lose_a_projector_unasked(cli, tmp_path):
    source, file = make_model(tmp_path / "in"), "mm_projector.safetensors"
    save_tensors({"projector.fc.weight": np.ones((8, 8), np.float16)}, source / file)
    command = source, "--to", "awq", "-o", tmp_path / "out.safetensors"
    assert advised_flags(cli(*command)) == ["--drop", file]
    assert cli(*command, "--drop", file).status == 0


@pytest.mark.parametrize(
    "name", ["switch_mlp.up_proj.global_scale", "switch_mlp.factor", "switch_mlp.up_proj_gain"]
)
def test_a_tensor_within_a_stack_is_refused_whatever_is_dropped(name, tmp_path):
    source = tmp_path / "mlx"
    qconvert.convert(write_source(tmp_path / "in", "qwen3_moe"), "mlx", source)
    name = f"model.layers.0.mlp.{name}"
    edit_tensors(source, lambda tensors: tensors.update({name: np.ones(4, np.float32)}))
    for drop in ([], [name]):
        with pytest.raises(qconvert.InputError, match=f"{name}.*within the quantized"):
            qconvert.plan(source, "dense", drop=drop, allow_lossy=True, allow_unknown=True)


def test_a_tensor_deep_within_a_layer_is_refused(tmp_path):
    source, name = make_model(tmp_path), f"{Q_PROJ}.smoothing.factor"
    edit_tensors(source, lambda tensors: tensors.update({name: np.ones(256, np.float16)}))
    with pytest.raises(qconvert.InputError, match=name):
        qconvert.plan(source, "awq")


@pytest.mark.parametrize("verify", ["cpu", "off"])
@pytest.mark.parametrize("factor", [1e-4, 1e-25], ids=["subnormal", "underflow"])
def test_a_rounding_that_is_not_small_is_lossy(factor, verify, tmp_path):
    source, output = float_model(tmp_path / "in", "fp8-block"), tmp_path / "out"
    options = {"dtype": "float16", "verify": verify}
    assert qconvert.convert(source, "dense", tmp_path / "usual", **options).plan.fidelity != "lossy"

    def shrink(tensors):
        tensors[f"{Q_PROJ}.weight_scale"] *= np.float32(factor / 100)

    edit_tensors(source, shrink)
    for _ in range(2):  # What the first run left is not taken for finished.
        with pytest.raises(qconvert.NoRouteError, match=r"(?s)q_proj.*--allow-lossy"):
            qconvert.convert(source, "dense", output, **options)
        assert not output.exists()
    result = qconvert.convert(source, "dense", output, allow_lossy=True, **options)
    assert result.plan.fidelity == "lossy" and "large-rounding" in codes_of(result.plan.warnings)
    assert json.loads((output / "qconvert.json").read_text())["fidelity"] == "lossy"


def test_a_model_that_states_no_dtype_is_made_dense_in_its_own(tmp_path):
    source = make_model(tmp_path / "in", config={"dtype": None})

    def to_bfloat16(tensors):
        dense = (name for name in tensors if name.endswith(".weight"))
        tensors.update({name: tensors[name].astype(ml_dtypes.bfloat16) for name in dense})

    edit_tensors(source, to_bfloat16)
    qconvert.convert(source, "dense", tmp_path / "out")
    assert {str(t.dtype) for t in load_tensors(tmp_path / "out").values()} == {"bfloat16"}
    assert read_config(tmp_path / "out")["dtype"] == "bfloat16"


def test_no_flag_writes_what_a_formats_only_engine_misreads(tmp_path):
    source = make_model(tmp_path, config={"hidden_act": "gelu"})
    with pytest.raises(qconvert.NoRouteError, match="mlx"):
        qconvert.plan(source, "mlx", allow_lossy=True, allow_unknown=True)


def test_qserve_gets_what_omniserve_needs(cli, tmp_path):
    source = make_model(tmp_path / "in", group_size=-1)
    assert cli(source, "--to", "qserve").status == 3
    output = qconvert.convert(source, "qserve", allow_lossy=True).output
    assert qconvert.check(output, engine="omniserve").engine.verdict == "loads"
    qconvert.verify(source, output)

    edit_tensors(source, lambda t: [t[name].fill(1) for name in t if "norm" in name])
    assert advised_flags(cli(source, "--to", "qserve")) == ["--allow-lossy"]
    result = qconvert.convert(source, "qserve", tmp_path / "exact", allow_lossy=True)
    assert result.plan.exact and "activations-added" in codes_of(result.plan.warnings)
    assert qconvert.check(result.output, engine="omniserve").engine.verdict == "loads"


@pytest.mark.parametrize("format", ["gptq", "marlin"], ids=["left alone", "written"])
def test_an_unknown_verdict_needs_its_flag(format, cli, tmp_path):
    source = make_model(tmp_path / "in", format)
    command = source, "--for", "vllm@0.99"
    assert advised_flags(cli(*command)) == ["--allow-unknown"]
    done = cli(*command, "--allow-unknown", "--json").json
    assert (done["output"] is None) == (format == "gptq")
    assert "unread-version" in {warning["code"] for warning in done["plan"]["warnings"]}


def test_a_fix_has_the_flags_that_it_needs(cli, tmp_path):
    source = make_model(tmp_path / "in", "marlin")
    relabel(source, online_had=True)
    fix = qconvert.check(source, engine="vllm", quick=True).engine.findings[0].fix
    assert fix.endswith("--drop online_had") and cli(*shlex.split(fix)[1:]).status == 0
