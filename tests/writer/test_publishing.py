"""The proof covers what is published, and reports say only what ran."""

import json
from dataclasses import replace

import numpy as np
import pytest
from models import (
    Q_PROJ,
    codes_of,
    dense_weights,
    layout,
    load_tensors,
    make_fit_for_omniserve,
    make_model,
    model_format,
)

import qconvert
from qconvert.storage import safetensors
from qconvert.writer import documents
from qconvert.writer.worker import Worker


def assert_not_published(cli, source, *arguments, saying):
    run = cli(source, *arguments)
    assert run.status == 1 and "not published" in run.err and saying in run.err, run.err
    assert [path.name for path in source.parent.iterdir()] == [source.name]


@pytest.mark.parametrize("output", ["out", "out.safetensors"])
@pytest.mark.parametrize(
    ("target", "lie", "saying"),
    [
        ("gptq-v2", {"checkpoint_format": "gptq"}, "GPTQ v1"),
        ("gptq", {"checkpoint_format": "gptq_v2"}, "reads as gptq-v2"),
        ("gptq", {"bits": 8}, "says 8 bits"),
        ("gptq", {"sym": True}, "says symmetric"),
        ("gptq", {"dynamic": {"-:.*q_proj": {}}}, "lists layers as dense"),
        ("awq", {"group_size": 64}, "group size 64"),
        ("awq", {"version": "gemv"}, "says awq-gemv"),
        ("awq", {"quant_method": "other", "version": None}, "does not say awq"),
    ],
)
def test_a_layout_that_labels_itself_wrongly(
    target, lie, saying, output, cli, tmp_path, monkeypatch
):
    source, kind = make_model(tmp_path / "in", symmetric=False), type(model_format(target))
    honest = kind.config
    monkeypatch.setattr(kind, "config", lambda self, model: honest(self, model) | lie)
    assert_not_published(cli, source, "--to", target, "-o", tmp_path / output, saying=saying)


def test_a_config_that_takes_a_dense_layer_for_quantized(cli, tmp_path, monkeypatch):
    source = make_model(tmp_path / "in", overrides={"o_proj": None})
    kind = type(model_format("compressed-tensors"))
    honest = kind.config
    monkeypatch.setattr(kind, "config", lambda self, model: honest(self, model) | {"ignore": []})
    assert_not_published(cli, source, "--to", "compressed-tensors", saying="o_proj for quantized")


def swap_q_and_k(tensors):
    swapped = {"q_proj": "k_proj", "k_proj": "q_proj"}
    return {".".join(swapped.get(p, p) for p in n.split(".")): i for n, i in tensors.items()}


def retype_a_norm(tensors):
    norm = "model.norm.weight"
    return tensors | {norm: tensors[norm]._replace(dtype="bfloat16")}


@pytest.mark.parametrize(
    ("fault", "saying"), [(swap_q_and_k, "q_proj"), (retype_a_norm, "bfloat16")]
)
def test_a_wrong_header(fault, saying, cli, tmp_path, monkeypatch):
    source, encode = make_model(tmp_path / "in"), safetensors.encode_header
    monkeypatch.setattr(
        safetensors, "encode_header", lambda found, *rest: encode(fault(found), *rest)
    )
    assert_not_published(cli, source, "--to", "marlin", "--verify", "off", saying=saying)


def test_a_header_that_only_the_library_refuses(cli, tmp_path, monkeypatch):
    source, encode = make_model(tmp_path / "in"), safetensors.encode_header
    monkeypatch.setattr(
        safetensors,
        "encode_header",
        lambda tensors, _, *rest: encode(tensors, {"format": 1}, *rest),
    )
    assert_not_published(cli, source, "--to", "marlin", saying="safetensors library refuses")


def test_a_model_config_that_was_changed(cli, tmp_path, monkeypatch):
    source, honest = make_model(tmp_path / "in"), documents.config_files

    def changed(layout, model, *rest):
        return honest(layout, replace(model, config=model.config | {"rope_theta": 5.0}), *rest)

    monkeypatch.setattr(documents, "config_files", changed)
    assert_not_published(cli, source, "--to", "marlin", saying="rope_theta")


def test_the_report_counts_the_layers_that_were_verified(cli, tmp_path, monkeypatch):
    write = Worker._write_layer

    def unverified_q(worker, name, outcome):
        if name == Q_PROJ:
            worker = Worker(worker.plan, worker.store, None)
        return write(worker, name, outcome)

    monkeypatch.setattr(Worker, "_write_layer", unverified_q)
    monkeypatch.setattr(Worker, "_write_run", lambda *_: False)
    run = cli(make_model(tmp_path / "in"), "--to", "marlin", "-o", tmp_path / "out")
    assert "6 of 7 layers" in run.out
    assert json.loads((tmp_path / "out/qconvert.json").read_text())["verification"]["layers"] == 6


def test_a_kernel_that_is_none_is_reported_as_none(tmp_path, monkeypatch):
    source = make_model(tmp_path / "in", intermediate=512)
    kind = type(layout("awq"))
    kernel = kind.kernel
    monkeypatch.setattr(
        kind, "kernel", lambda self, t, spec: None if spec.inputs == 512 else kernel(self, t, spec)
    )
    method = qconvert.convert(source, "awq", verify="cpu").verification.method
    assert method.endswith("awq by unpacking (no kernel) for 1 layer")

    monkeypatch.setattr(kind, "kernel", lambda *_: None)
    method = qconvert.convert(source, "awq", verify="cpu", force=True).verification.method
    assert method == "gptq kernel on the CPU; awq by unpacking (no kernel)"


def test_a_resumed_run_counts_what_the_earlier_one_verified(tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    source = make_model(tmp_path / "in")
    with pytest.raises(KeyboardInterrupt):
        qconvert.convert(source, "awq", progress=interrupt, verify="cpu")
    resumed = qconvert.convert(source, "awq", verify="cpu")
    assert resumed.resumed_layers == resumed.verification.layers == 7
    assert resumed.verification.method == "gptq and awq kernels on the CPU"


@pytest.mark.parametrize(
    ("target", "group_size", "products", "sign"),
    [("awq-gemv-fast", 128, "qzeros", -1), ("qserve", -1, "s1_szeros", 1)],
)
def test_zero_times_scale_is_reported_as_rounded(target, group_size, products, sign, cli, tmp_path):
    source = make_model(tmp_path / "in", "awq", symmetric=False, group_size=group_size)
    output = tmp_path / "out"
    if target == "qserve":  # The flag is for the activations, which it quantizes.
        make_fit_for_omniserve(source)
    result = qconvert.convert(source, target, output, allow_lossy=target == "qserve")
    assert (result.plan.exact, result.plan.fidelity) == (False, "rounded-once")
    assert "rounded-once" in codes_of(result.plan.warnings)

    # As an engine has them: code * scale - the stored product.
    before, after = load_tensors(source), load_tensors(output)
    scales = before[f"{Q_PROJ}.scales"].astype(np.float64)
    stored = sign * after[f"{Q_PROJ}.{products}"].reshape(-1, 256)[: len(scales)].astype(np.float64)
    moved = np.repeat(np.rint(stored / scales) * scales - stored, 256 // len(scales), axis=0)
    expected = np.linalg.norm(moved) / np.linalg.norm(dense_weights(source)[Q_PROJ])
    assert 1e-4 < expected < 1e-3
    assert result.weight_errors[Q_PROJ] == pytest.approx(expected, rel=1e-4)
    assert qconvert.verify(source, output).weight_errors == result.weight_errors
    assert qconvert.plan(output, target).exact
    assert "(rounded once)" in cli("plan", source, "--to", target, "--allow-lossy").out


def test_symmetric_zero_points_round_nothing(tmp_path):
    result = qconvert.convert(make_model(tmp_path / "in"), "awq-gemv-fast")
    assert result.plan.exact and not result.weight_errors


def test_check_runs_one_layer_of_each_kind(tmp_path):
    source = make_model(tmp_path, blocks=2, overrides={"down_proj": {"bits": 8}})
    assert qconvert.check(source).verification.layers == 2


def test_a_receipt_that_predates_a_rewrite(tmp_path):
    source, receipt = make_model(tmp_path / "in"), tmp_path / "out/qconvert.json"
    qconvert.convert(source, "awq", tmp_path / "out")
    document = json.loads(receipt.read_text())
    del document["structure"]["fold_divisors"]
    receipt.write_text(json.dumps(document))
    assert qconvert.verify(source, tmp_path / "out").hashes_checked
