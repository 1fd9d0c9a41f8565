"""`qconvert check`: the checkpoint's own soundness, fixes, and what pipelines read."""

import json
import re
import shlex
import shutil
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from models import (
    DOWN_PROJ,
    Q_PROJ,
    REAL,
    codes_of,
    edit_tensors,
    layout,
    make_model,
    needs_real,
    relabel,
)

import qconvert
from qconvert.engines.catalog import engine_names
from qconvert.plugin import matching
from qconvert.plugin.labels import Labels
from qconvert.plugin.matching import Patterns, Substrings
from qconvert.storage.source import LocalSource


def test_a_sound_checkpoint(cli, tmp_path):
    run = cli("check", make_model(tmp_path))
    assert run.status == 0 and "7 layers, gptq kernel" in run.out and "passed" in run.out
    verdicts = run.out.splitlines()[-len(engine_names()) :]
    assert re.search(r"autoawq +refuses \(unsupported-format\)", verdicts[0])
    assert re.search(r"vllm +loads", verdicts[-1])


def test_layers_also_run_as_the_engine_repacks_them(tmp_path):
    report = qconvert.check(
        make_model(tmp_path, "awq", symmetric=False, group_size=32), engine="vllm"
    )
    assert report.passed and "awq and marlin-runtime kernels" in report.verification.method


def run_fix(cli, fix):
    run = cli(*shlex.split(fix)[1:], "--json")
    assert run.status == 0, run.out
    return run.json["output"]


@pytest.mark.parametrize(
    ("format", "settings", "changes", "code", "severity"),
    [
        ("gptq", {"symmetric": False}, {"sym": True}, "wrong-sym", "error"),
        ("gptq", {"act_order": True}, {"desc_act": False}, "hidden-act-order", "error"),
        ("gptq", {}, {"desc_act": True}, "needless-act-order", "warning"),
        ("gptq", {}, {"checkpoint_format": "gptq_v2"}, "wrong-format-label", "error"),
        ("gptq-v2", {}, {"checkpoint_format": "gptq"}, "wrong-format-label", "error"),
        ("gptq", {}, {"bits": 8}, "wrong-bits", "error"),
        ("awq", {}, {"group_size": 64}, "wrong-group-size", "error"),
        ("awq", {}, {"modules_to_not_convert": ["o_proj"]}, "wrong-module-list", "error"),
        (
            "compressed-tensors",
            {"overrides": {"o_proj": None}},
            {"ignore": None},
            "unlisted-dense-layer",
            "warning",
        ),
    ],
)
def test_wrong_labels_and_their_fix(format, settings, changes, code, severity, cli, tmp_path):
    source = make_model(tmp_path / "a model", format, **settings)
    relabel(source, **changes)
    report = qconvert.check(source)
    (problem,) = report.findings
    assert (problem.code, problem.severity) == (code, severity)
    assert report.passed == (severity == "warning")
    assert qconvert.check(run_fix(cli, problem.fix), strict=True).passed


def test_files_that_disagree_or_stray(cli, tmp_path):
    source = make_model(tmp_path / "in")
    shutil.copy(source / "model.safetensors", source / "old.safetensors")
    (source / "quantize_config.json").write_text('{"bits": 4, "group_size": 64}')
    report = qconvert.check(source)
    assert not report.passed
    assert codes_of(report.findings) == {"stray-weight-file", "config-conflict"}
    assert qconvert.check(run_fix(cli, report.findings[0].fix), strict=True).passed


@pytest.mark.parametrize(
    ("settings", "options", "flag"),
    [
        ({"symmetric": False}, ["--engine", "vllm"], "--for vllm"),
        ({"bits": 3}, ["--engine", "vllm@0.26"], "--for vllm@0.26.0"),
        ({"act_order": True}, ["--engine", "vllm"], "--allow-lossy"),
        ({"intermediate": 384}, ["--engine", "sglang", "--tp", 2], "--tp 2"),
        ({}, ["--engine", "sglang", "--compute-capability", 7.5], "--compute-capability 7.5"),
        ({"bits": 3}, ["--engine", "gptqmodel", "--strict"], " -o "),
    ],
)
def test_an_engines_fix_makes_check_pass(settings, options, flag, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli("check", make_model(tmp_path / "a model", **settings), *options, "--json")
    (fix,) = {problem["fix"] for problem in run.json["engine"]["findings"]}
    assert run.status == 1 and flag in fix
    assert cli("check", run_fix(cli, fix), *options).status == 0


def test_no_fix_is_offered_where_none_works(cli, tmp_path):
    run = cli("check", make_model(tmp_path), "--engine", "vllm", "--compute-capability", 7)
    assert run.status == 1 and "old-gpu" in run.out and "no conversion helps" in run.out


def dropping(prefix):
    def drop(tensors):
        for name in [name for name in tensors if name.startswith(prefix)]:
            del tensors[name]

    return drop


def setting(name, value):
    def change(tensors):
        tensors[name].flat[-1] = value

    return change


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (dropping("model.layers.1."), "missing-block"),
        (dropping(Q_PROJ), "missing-projection"),
        (dropping(f"{Q_PROJ}.qzeros"), "bad-tensor"),
        (setting(f"{DOWN_PROJ}.scales", np.nan), "non-finite"),
        (setting("model.norm.weight", np.inf), "non-finite"),
        (setting(f"{DOWN_PROJ}.g_idx", 9), "g-idx-out-of-range"),
    ],
)
def test_damage_fails_with_or_without_an_engine(damage, code, cli, tmp_path):
    edit_tensors(make_model(tmp_path, blocks=2), damage)
    for options in ([], ["--engine", "vllm"]):
        run = cli("check", tmp_path, *options, "--json")
        (problem,) = run.json["findings"]
        assert (run.status, problem["code"], problem["fix"]) == (1, code, None)
        verdicts = filter(None, [run.json["engine"], *run.json["engines"]])
        assert all(verdict["verdict"] != "loads" for verdict in verdicts)


@needs_real
def test_damaged_zero_points_get_no_fix_that_would_hide_them():
    report = qconvert.check(REAL / "autogptq-4b-g128-asym-zero0", engine="vllm")
    assert not report.passed and "damaged-zeros" in codes_of(report.findings)
    assert not any(problem.fix for problem in (*report.findings, *report.engine.findings))


def test_constant_weights_fail_only_when_strict(cli, tmp_path):
    edit_tensors(
        make_model(tmp_path), lambda tensors: tensors[f"{Q_PROJ}.qweight"].fill(0x77777777)
    )
    run = cli("check", tmp_path)
    assert run.status == 0 and "constant-weights" in run.out
    assert cli("check", tmp_path, "--strict").status == 1


def test_a_kernel_that_reads_other_weights(tmp_path, monkeypatch):
    folder, kind = make_model(tmp_path, "awq"), type(layout("awq"))
    right = kind.kernel

    def kernel(self, tensors, spec):
        return right(self, {**tensors, "qweight": tensors["qweight"] ^ 1}, spec)

    monkeypatch.setattr(kind, "kernel", kernel)
    (problem,) = qconvert.check(folder).failures()
    assert problem.startswith("kernel-mismatch")


@pytest.mark.parametrize("output", ["out", "out.safetensors"])
def test_hashes_of_the_receipt(output, tmp_path):
    output = tmp_path / output
    qconvert.convert(make_model(tmp_path / "in"), "awq", output)
    report = qconvert.check(output)
    assert report.passed and report.hashes_checked == 7 * 3 + 4
    file = output / "model.safetensors" if output.is_dir() else output
    data = bytearray(file.read_bytes())
    data[-2] ^= 1
    file.write_bytes(data)
    (problem,) = qconvert.check(output).findings
    assert (problem.code, problem.severity, len(problem.layers)) == ("changed-bytes", "error", 1)


def test_quick_reads_no_codes(cli, tmp_path):
    folder, read = make_model(tmp_path, symmetric=False), []
    with pytest.MonkeyPatch.context() as patch:
        right = LocalSource.read_into
        patch.setattr(
            LocalSource,
            "read_into",
            lambda s, f, at, out: read.append((f, at, out.size)) or right(s, f, at, out),
        )
        assert cli("check", folder, "--quick", "--engine", "vllm").status == 1
    data = (folder / "model.safetensors").read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    touched = np.zeros(len(data), bool)
    for file, offset, size in read:
        touched[offset : offset + size] |= file == "model.safetensors"
    header = json.loads(data[8:start])
    spans = {n: slice(*t["data_offsets"]) for n, t in header.items() if n != "__metadata__"}
    seen = {name.rpartition(".")[2] for name, span in spans.items() if touched[start:][span].any()}
    assert seen == {"qzeros", "scales", "g_idx"}
    assert "Leave one out" in cli("check", folder, "--quick", "--kernels", "vllm").err


def test_layers_are_grouped_and_json_lists_them_all(cli, tmp_path):
    folder = make_model(tmp_path, blocks=8, hidden=128, intermediate=128, symmetric=False)
    run = cli("check", folder, "--engine", "vllm", "--quick")
    assert run.status == 1 and len(run.out.splitlines()) < 8 and "model.layers.*." in run.out
    document = cli("check", folder, "--engine", "vllm", "--quick", "--json").json
    (problem,) = document["engine"]["findings"]
    assert problem.keys() == {"code", "message", "layers", "severity", "fix", "source"}
    assert (problem["code"], len(problem["layers"])) == ("asymmetric", 56)
    assert (document["passed"], document["engine"]["verdict"]) == (False, "refuses")


def test_junit(cli, tmp_path):
    def counts(*arguments):
        status = cli("check", *arguments, "--junit", tmp_path / "reports" / "check.xml").status
        suite = ElementTree.parse(tmp_path / "reports" / "check.xml").find("testsuite")
        return status, *(int(suite.get(key)) for key in ("tests", "failures", "errors"))

    source = make_model(tmp_path / "<in&>")
    assert counts(source, "--engine", "vllm") == (0, 2, 0, 0)
    relabel(source, desc_act=True)
    assert counts(source) == (0, 1, 0, 0)
    assert counts(source, "--strict") == (1, 1, 1, 0)
    assert counts(source, "--engine", "vllm") == (1, 2, 1, 0)
    assert "fix: qconvert" in (tmp_path / "reports" / "check.xml").read_text()
    assert counts(tmp_path / "absent") == (2, 1, 0, 1)


def test_bad_options(cli, tmp_path):
    run = cli("check", tmp_path, "--engine", "vlm", "--json")
    assert run.status == 2 and "Did you mean vllm?" in run.out and run.json
    assert "like 8.6" in cli("check", tmp_path, "--compute-capability", 86).err


@pytest.mark.parametrize("pattern", [r"(.|.|.)*(?<=x)\1$", "((a{999}){999}){999}", "(unclosed"])
@pytest.mark.parametrize(
    ("format", "key"),
    [("gptq", "dynamic"), ("gptq", "extra_config"), ("compressed-tensors", "ignore")],
)
def test_patterns_cannot_hang_it(format, key, pattern, cli, tmp_path):
    value = [f"re:{pattern}"] if key == "ignore" else {f"{pattern}.*": {}}
    relabel(make_model(tmp_path, format), **{key: value})
    started = time.monotonic()
    run = cli("check", tmp_path, "--engine", "vllm")
    assert run.status == 2 and "the config's pattern" in run.err
    assert time.monotonic() - started < 10


def test_long_lists_cost_each_layer_a_few_matches(monkeypatch):
    names = [f"model.layers.{b}.mlp.experts.{e}.up_proj" for b in range(40) for e in range(50)]
    tried = []
    monkeypatch.setattr(matching, "matches", lambda *pair: tried.append(pair) or re.match(*pair))
    stated = Labels({"": {"dynamic": {f"-:{re.escape(name)}$": {} for name in names[::2]}}})
    assert [name for name in names if stated.claim(name).quantized is False] == names[::2]
    assert len(tried) <= len(names)


PIECES = st.lists(st.sampled_from(["a", "b", "ab", "."]), max_size=8).map("".join)


@given(st.lists(PIECES), PIECES)
def test_filed_substrings_find_what_a_scan_finds(entries, name):
    entries += [f"x.{index}.y" for index in range(200)]
    assert set(Substrings(entries).within(name)) == {e for e in entries if e and e in name}


ATOMS = st.sampled_from(["a", "b", r"\.", r"a\.", r"\.?", r"\.*", ".", "|", r"\w", "$", r"\.{0}"])


@given(st.lists(st.lists(ATOMS, max_size=5).map("".join)), PIECES)
def test_filed_patterns_find_what_a_scan_finds(patterns, name):
    first = next((i for i, pattern in enumerate(patterns) if re.match(pattern, name)), None)
    assert Patterns(patterns).first(name) == first
