"""A pass is a claim: unknown verdicts, dense models, several engines and named GPUs."""

import json
import shlex
from xml.etree import ElementTree

import pytest
from models import codes_of, make_model
from planting import dense_llama, write_dense

import qconvert
from qconvert.engines import gpus


@pytest.mark.parametrize("version", ["0.99", "0.2"])
def test_an_unknown_verdict_fails_unless_it_is_allowed(version, cli, tmp_path):
    arguments = "check", make_model(tmp_path, symmetric=False), "--engine", f"vllm@{version}"
    run = cli(*arguments)
    assert run.status == 1 and f"{version}: unknown" in run.out and "--ask PYTHON" in run.out
    assert "the nearest version" in run.out
    assert ("refuses this model" in run.out) == (version == "0.99")
    assert cli(*arguments, "--allow-unknown").status == 0
    assert cli("check", tmp_path).status == 0


def test_each_named_engine_is_judged(cli, tmp_path):
    folder, xml = make_model(tmp_path / "model", symmetric=False), tmp_path / "report.xml"
    run = cli("check", folder, "--engine", "transformers", "--engine", "vllm", "--junit", xml)
    assert run.status == 1 and run.out.count("verdict ") == 2
    cases = {
        case.get("classname").partition("@")[0] for case in ElementTree.parse(xml).iter("testcase")
    }
    assert cases == {"checkpoint", "transformers", "vllm"}
    report = qconvert.check(folder, engine=["transformers", "vllm"], quick=True)
    assert [each.verdict for each in report.engines] == ["loads", "refuses"]
    assert report.engine.engine == "vllm"


@pytest.mark.parametrize(
    ("engine", "tp", "config", "verdict", "code"),
    [
        ("vllm", 2, {}, "loads", None),
        ("transformers", 1, {}, "loads", None),
        ("mlx", 1, {"rms_norm_eps": 1e-6}, "loads", None),
        ("vllm", 3, {}, "refuses", "tp-splits-heads"),
        ("vllm", 4, {"moe_intermediate_size": 130}, "refuses", "tp-splits-channels"),
        (
            "vllm",
            1,
            {"architectures": ["NewForCausalLM"], "model_type": "new"},
            "refuses",
            "architecture",
        ),
        ("llama.cpp", 1, {}, "refuses", "unsupported-format"),
        ("autoawq", 1, {}, "unknown", "unread-format"),
    ],
)
def test_dense_models_get_verdicts(engine, tp, config, verdict, code, tmp_path):
    write_dense(tmp_path, dense_llama(), **config)
    report = qconvert.check(tmp_path, engine=engine, tp=tp, quick=True)
    assert (report.engine.verdict, report.passed) == (verdict, verdict == "loads")
    assert code is None or code in codes_of(report.engine.findings)
    if engine == "vllm" and verdict == "refuses":
        with pytest.raises(qconvert.NoRouteError):
            qconvert.plan(tmp_path, engine=engine, tp=tp)


@pytest.mark.parametrize(
    ("stated", "name", "capability", "gibibytes"),
    [
        ("h100", "H100", 9.0, 80),
        ("NVIDIA H100 80GB HBM3", "H100", 9.0, 80),
        ("A10G", "A10G", 8.6, 24),
        ("A100", "A100-40GB", 8.0, 40),
        ("NVIDIA A100-SXM4-80GB", "A100-80GB", 8.0, 80),
        ("a100_80g", "A100-80GB", 8.0, 80),
        ("NVIDIA GeForce RTX 4090", "RTX4090", 8.9, 24),
        ("5090", "RTX5090", 12.0, 32),
        ("NVIDIA RTX A6000", "A6000", 8.6, 48),
        ("NVIDIA RTX 6000 Ada Generation", "RTX6000ADA", 8.9, 48),
        ("Tesla T4", "T4", 7.5, 16),
    ],
)
def test_gpus_by_their_common_names(stated, name, capability, gibibytes):
    gpu = gpus.gpu_named(stated)
    assert gpu[:3] == (name, capability, gibibytes << 30) and gpus.gpu_named(name) == gpu


def test_gpus_that_are_unknown_or_contradicted(cli, tmp_path):
    assert "--compute-capability" in cli("check", tmp_path, "--gpu-model", "MI300X").err
    run = cli("check", tmp_path, "--gpu-model", "H100", "--compute-capability", 8.6)
    assert run.status == 2 and "9.0" in run.err


def test_weights_must_fit_the_named_gpu(cli, tmp_path, monkeypatch):
    folder = make_model(tmp_path)
    stored = (folder / "model.safetensors").stat().st_size
    alone, halved = (qconvert.check(folder, tp=tp, quick=True).bytes_per_gpu for tp in (1, 2))
    assert 0.98 * stored < alone < stored and alone / 2 < halved < 0.51 * alone

    monkeypatch.setattr(gpus, "_FOR_WEIGHTS", 0.75 * alone / (24 << 30))
    report = qconvert.check(folder, engine="vllm", gpu_model="L4", quick=True)
    assert codes_of(report.findings) == {"does-not-fit"} and report.compute_capability == 8.9
    assert (report.engine.verdict, report.engine.tp_sizes) == ("refuses", (2,))
    assert not qconvert.check(folder, gpu_model="L4", quick=True).passed
    assert qconvert.check(folder, engine="vllm", gpu_model="L4", tp=2, quick=True).passed
    run = cli("plan", folder, "--for", "vllm", "--gpu-model", "L4")
    assert run.status == 3 and "has room for" in run.err


def test_parameters_and_bits_per_weight(tmp_path):
    found = qconvert.inspect(make_model(tmp_path, "awq"))
    packed, dense = 7 * 256 * 256, 128 * 256 + 3 * 256
    assert found.parameters == packed + dense
    bits = packed * (4 + (16 + 4) / 128) + 16 * dense
    assert found.bits_per_weight == round(bits / found.parameters, 3)


def test_stating_a_default_changes_nothing(tmp_path):
    source = write_dense(tmp_path / "dense", dense_llama())
    fp8 = qconvert.convert(
        source, "fp8", scheme="fp8-tensor", allow_lossy=True, verify="off"
    ).output
    stated = {"tp": 1, "compute_capability": 8.0}
    assert qconvert.check(fp8, engine="vllm", **stated) == qconvert.check(fp8, engine="vllm")
    assert qconvert.plan(fp8, engine="vllm", draft="keep", **stated) == qconvert.plan(
        fp8, engine="vllm"
    )


def test_printed_commands_keep_the_deployment(cli, tmp_path):
    folder, where = make_model(tmp_path / "model", symmetric=False), ["--tp", "2", "--gpu-model"]
    run = cli("check", folder, "--engine", "vllm", *where, "H100", "--quick", "--json")
    fix = run.json["engine"]["findings"][0]["fix"]
    assert shlex.join([*where, "H100"]) in fix and cli(*shlex.split(fix)[1:]).status == 0
    run = cli("check", folder, "--engine", "vllm", *where, "V100", "--quick")
    assert "no conversion helps" in run.out and shlex.join([*where, "V100-16GB"]) in run.out


def test_a_batch_takes_lists_of_gpus_and_sizes(cli, tmp_path):
    make_model(tmp_path / "model")
    machines = {"source": "model", "for": "vllm", "gpu_model": ["h100", "V100"], "tp": [1, 2]}
    jobs = [machines | {"check": True, "quick": True}, machines | {"gpu_model": "A10G"}]
    (tmp_path / "m.yaml").write_text(json.dumps({"version": 1, "jobs": jobs}))
    run = cli("batch", tmp_path / "m.yaml")
    assert run.status == 1 and "check for vllm on V100-16GB, tp 2" in run.out
    assert "| H100, tp 2 |" in (tmp_path / "m.report.md").read_text()
    assert (tmp_path / "model-vllm-tp1").is_dir() and (tmp_path / "model-vllm-tp2").is_dir()

    again = qconvert.batch(tmp_path / "m.yaml", junit=tmp_path / "ci/junit.xml")
    assert [(job.status, job.tp) for job in again.jobs[:3]] == [
        ("skipped", 1),
        ("skipped", 2),
        ("failed", 1),
    ]
    for file in (tmp_path / "m.report.xml", again.junit):
        suite = ElementTree.parse(file).find("testsuite")
        assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["6", "2", "0"]
        assert len({case.get("name") for case in suite}) == 6
