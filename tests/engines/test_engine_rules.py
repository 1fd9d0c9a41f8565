"""The rule files, and the verdict of each engine on each kind of checkpoint."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from float_files import floats
from model_shapes import moe, share_orders
from models import codes_of, make_model, open_checkpoint, read_config, relabel

import qconvert
from qconvert.engines.catalog import _TESTS, _load, engine_names, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.sharding import Deployment
from qconvert.model.family import surveyed_versions
from qconvert.plugin.registry import registry

ROOT = Path(__file__).parents[2]
ENGINES = (
    "vllm",
    "sglang",
    "transformers",
    "gptqmodel",
    "tgi",
    "exllamav2",
    "autogptq",
    "autoawq",
    "omniserve",
)
# Facts whose values are words of our own.
WORD_FACTS = (
    "bias",
    "built",
    "fate",
    "findings",
    "format",
    "fusion",
    "kind",
    "label",
    "parallel",
    "presence",
    "reading",
    "strays",
)
VERDICTS = {"L": "loads", "R": "refuses", "M": "misreads"}
ASYMMETRIC, ACT_ORDER = {"symmetric": False}, {"act_order": True}
BY_GPTQMODEL = {"meta": {"quantizer": ["gptqmodel:5.0.0"]}}

# A format, its layers' settings, labels to change, and the verdicts in the order of ENGINES.
OVERVIEW = {
    "4-bit": ("gptq", {}, {}, "LLLLLLLRR"),
    "8-bit": ("gptq", {"bits": 8}, {}, "LLLLLRMRR"),
    "2-bit": ("gptq", {"bits": 2}, {}, "RRLLLRLRR"),
    "3-bit": ("gptq", {"bits": 3}, {}, "RRLLRRLRR"),
    "asymmetric": ("gptq", ASYMMETRIC, {}, "RRLRLLLRR"),
    "asymmetric and tagged": ("gptq", ASYMMETRIC, BY_GPTQMODEL, "RRLLLLLRR"),
    "act-order": ("gptq", ACT_ORDER, {}, "RLLLLLLRR"),
    "v2": ("gptq-v2", {}, {}, "LLLLLLRRR"),
    "v2 off Marlin": ("gptq-v2", {"bits": 2}, {}, "RRLLMRRRR"),
    "v2 asymmetric": ("gptq-v2", ASYMMETRIC, {}, "RRLLMLRRR"),
    "v2 with zeros of 0": ("gptq-v2", ASYMMETRIC | {"zero_of_0": True}, {}, "RRLLMMRRR"),
    "falsely symmetric": ("gptq", ASYMMETRIC, {"sym": True}, "MMMMMLLRR"),
    "hidden act-order": ("gptq", ACT_ORDER, {"desc_act": False}, "MMMMMLLRR"),
    "hidden act-order, 8-bit": ("gptq", ACT_ORDER | {"bits": 8}, {"desc_act": False}, "MMMMMRMRR"),
    "awq": ("awq", ASYMMETRIC, {}, "LLLLLRLLR"),
    "gemv": ("awq-gemv", ASYMMETRIC, {}, "RRLLRRRLR"),
    "gemv-fast": ("awq-gemv-fast", ASYMMETRIC, {}, "RRLLRRRLR"),
    "awq-marlin": ("awq-marlin", {}, {}, "RRRRRRRLR"),
    "marlin": ("marlin", {}, {}, "RRMMLRLRR"),
    "ct": ("compressed-tensors", {}, {}, "LLLRLRRRR"),
    "ct 8-bit": ("compressed-tensors", {"bits": 8}, {}, "LLLRLRRRR"),
    "ct asymmetric": ("compressed-tensors", ASYMMETRIC, {}, "LLLRRRRRR"),
    "ct act-order": ("compressed-tensors", ACT_ORDER, {}, "RLRRRRRRR"),
}


def make_labelled(folder, format, settings, labels):
    make_model(folder, format, **settings)
    if settings.get("act_order"):
        share_orders(folder)
    had_copy = (folder / "quantize_config.json").exists()
    relabel(folder, **labels)
    if had_copy:
        stated = read_config(folder)["quantization_config"]
        (folder / "quantize_config.json").write_text(json.dumps(stated))
    return folder


@pytest.mark.parametrize("row", OVERVIEW)
def test_overview(row, tmp_path):
    *model, cells = OVERVIEW[row]
    report = qconvert.check(make_labelled(tmp_path, *model), quick=True)
    expected = {engine: VERDICTS[cell] for engine, cell in zip(ENGINES, cells, strict=True)}
    expected["llama.cpp"] = expected["ollama"] = "refuses"
    expected["mlx"] = "refuses"  # It reads some AWQ, but this config lacks rms_norm_eps.
    assert {found.engine: found.verdict for found in report.engines} == expected


def test_only_omniserve_loads_qserve(tmp_path):
    source = make_model(tmp_path / "in", group_size=-1)
    output = qconvert.convert(source, engine="omniserve", allow_lossy=True).output
    assert [v.engine for v in qconvert.check(output).engines if v.verdict == "loads"] == [
        "omniserve"
    ]
    unfolded = qconvert.check(
        make_model(tmp_path / "raw", "qserve", group_size=-1), engine="omniserve"
    )
    assert codes_of(unfolded.engine.findings) == {"skipped-norms", "missing-head"}


CT = "compressed-tensors"
WIDE_QKV = {"overrides": {f"{p}_proj": {"bits": 8} for p in "qkv"}}
SCHEME = {"type": "int", "symmetric": True, "strategy": "group", "group_size": 128}
SHADOWED = {
    "config_groups": {
        "a": {"targets": ["re:.*[.][qkv]_proj"], "weights": SCHEME | {"num_bits": 8}},
        "b": {"targets": ["Linear"], "weights": SCHEME | {"num_bits": 4}},
    }
}
UNMATCHED = {"config_groups": {"a": {"targets": ["re:.*mlp"], "weights": SCHEME | {"num_bits": 4}}}}
DENSE_ATTENTION = {"overrides": {f"{p}_proj": None for p in "qkvo"}}
AUTO_ROUND = {"quant_method": "auto-round", "desc_act": None}


@pytest.mark.parametrize(
    ("engine", "format", "settings", "labels", "verdict", "codes"),
    [
        ("vllm@0.26", "gptq", ACT_ORDER, {}, "loads", ""),
        ("vllm@0.26", CT, ACT_ORDER, {}, "loads", ""),
        ("vllm@0.26", "gptq", ASYMMETRIC, {}, "refuses", "asymmetric"),
        ("vllm@0.26", "gptq", {"bits": 3}, {}, "refuses", "bits"),
        ("vllm@0.26", CT, ASYMMETRIC | {"bits": 3}, {}, "refuses", "asymmetric unread-kernel"),
        ("vllm", CT, ASYMMETRIC | {"bits": 3}, {}, "unknown", "unread-kernel"),
        ("vllm@0.26", CT, WIDE_QKV, SHADOWED, "refuses", "wrong-setting"),
        ("sglang", CT, WIDE_QKV, SHADOWED, "refuses", "wrong-setting"),
        ("vllm", CT, WIDE_QKV, SHADOWED, "loads", ""),
        ("sglang", CT, DENSE_ATTENTION, UNMATCHED | {"ignore": None}, "refuses", "unmatched-layer"),
        ("vllm", CT, DENSE_ATTENTION, UNMATCHED | {"ignore": None}, "loads", ""),
        ("sglang", "gptq", WIDE_QKV, {"dynamic": {".*qkv_proj": {"bits": 8}}}, "loads", ""),
        ("sglang", "gptq", WIDE_QKV, {"dynamic": {".*[.][qkv]_proj": {"bits": 8}}}, "loads", ""),
        (
            "vllm",
            "gptq",
            WIDE_QKV,
            {"dynamic": {".*[.][qkv]_proj": {"bits": 8}}},
            "refuses",
            "wrong-setting",
        ),
        (
            "vllm",
            "awq",
            {},
            {"modules_to_not_convert": ["gate"]},
            "refuses",
            "quantized-but-listed-dense",
        ),
        ("transformers", "awq", {}, {"modules_to_not_convert": ["gate"]}, "loads", ""),
        (
            "vllm",
            "gptq",
            {"overrides": {"o_proj": {"group_size": 64}}},
            {"dynamic": None},
            "misreads",
            "truncated-tensor",
        ),
        (
            "vllm",
            "gptq",
            {"overrides": {"k_proj": {"bits": 8}}},
            {},
            "refuses",
            "mixed-fused-group wrong-setting",
        ),
        ("vllm", "gptq", {"bits": 2}, AUTO_ROUND, "unknown", "unread-kernel"),
        ("vllm@0.26", "gptq", {"bits": 2}, AUTO_ROUND, "refuses", "bits"),
        ("sglang", "gptq", ASYMMETRIC, AUTO_ROUND, "unknown", "unread-kernel"),
        ("transformers", "gptq", WIDE_QKV, AUTO_ROUND, "unknown", "unread-loader"),
        ("vllm", "gptq", {"hidden": 192, "group_size": 64}, {}, "loads", ""),
        ("sglang", "gptq", {"hidden": 192, "group_size": 64}, {}, "refuses", "shape"),
        ("autogptq", "gptq", ASYMMETRIC, {"sym": True}, "loads", "marlin-ignores-zeros"),
        ("gptqmodel", "awq", DENSE_ATTENTION, {}, "misreads", "wrong-module-list"),
        ("gptqmodel", "gptq", DENSE_ATTENTION, {}, "loads", ""),
        ("tgi", "marlin", {}, {}, "loads", "needs-flag"),
        ("vllm", "gptq", {"config": {"dtype": "bfloat16"}}, {}, "loads", "scales-rounded"),
        (
            "sglang",
            "awq",
            {"group_size": 256, "config": {"dtype": "bfloat16"}},
            {},
            "refuses",
            "plain-awq slow-kernel scales-rounded",
        ),
    ],
)
def test_finer_points(engine, format, settings, labels, verdict, codes, tmp_path):
    folder = make_labelled(tmp_path, format, settings, labels)
    found = qconvert.check(folder, engine=engine, quick=True).engine
    assert (found.verdict, codes_of(found.findings)) == (verdict, set(codes.split()))


def test_a_fused_layer_keeps_one_order(tmp_path):
    folder = make_model(tmp_path, act_order=True)
    for engine in ("vllm@0.26", "sglang"):
        (found,) = qconvert.check(folder, engine=engine, quick=True).engine.findings
        assert (found.code, len(found.layers)) == ("fused-orders-differ", 5)


@pytest.mark.parametrize(("engine", "oldest"), [("vllm", 7.5), ("sglang", 8.0)])
def test_compute_capability(engine, oldest, tmp_path):
    folder = make_model(tmp_path)
    assert qconvert.check(folder, engine=engine, compute_capability=oldest).passed
    older = qconvert.check(folder, engine=engine, compute_capability=oldest - 0.5)
    assert not older.passed and codes_of(older.engine.findings) == {"old-gpu"}


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    """Those of the whole model, of an expert and of a dense layer, with integers and with FP8."""
    (vllm,) = get_engine("vllm").known_versions
    found = []
    for settings in ({}, {"format": "compressed-tensors", **floats("fp8-block")}):
        folder = moe(tmp_path_factory.mktemp("moe"), overrides={"o_proj": None}, **settings)
        checkpoint = open_checkpoint(folder)
        with closing(checkpoint.source):
            found += (facts for facts, _ in Subject.as_stored(checkpoint).facts(vllm, Deployment()))
    return found


@pytest.mark.parametrize("engine", engine_names())
def test_no_rule_is_dead_by_a_typo(engine, facts):
    loaded, formats = _load(engine), {layout.name for layout in registry().file_formats}
    sources = [path for folder in ("qconvert", "layouts") for path in (ROOT / folder).rglob("*.py")]
    spelled = set(re.findall(r'"([a-z0-9-]+)"', "".join(path.read_text() for path in sources)))
    assert {*loaded.reads, *loaded.per_layer_settings} <= formats
    assert set(loaded.habits) <= spelled
    assert set(loaded.versions) >= set(surveyed_versions(engine))
    for rule in loaded.rules:
        assert set(rule.formats) <= formats, rule
        assert {rule.since, rule.until} <= {None, *loaded.versions}, rule
        assert rule.source and re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", rule.code), rule
        for alternative in rule.either or [{}]:
            needed = {*rule.when, *rule.unless, *alternative}
            assert any(needed <= found.keys() | {"unusable_config"} for found in facts), rule
        for conditions in (rule.when, rule.unless, *rule.either):
            for fact, condition in conditions.items():
                assert operators_in(condition) <= set(_TESTS), rule
                if fact in WORD_FACTS:
                    assert words_in(condition) <= spelled, rule


def operators_in(condition):
    if not isinstance(condition, dict):
        return set()
    return set(condition).union(*map(operators_in, condition.values()))


def words_in(condition):
    if isinstance(condition, (dict, list)):
        members = condition.values() if isinstance(condition, dict) else condition
        return set().union(*map(words_in, members))
    return {condition} - {None}


def test_the_manual_lists_every_fact(facts):
    manual = (ROOT / "docs" / "contributing" / "engines.md").read_text()
    names = {name for found in facts for name in found if "." not in name}
    assert not {name for name in names if f"`{name}`" not in manual}
