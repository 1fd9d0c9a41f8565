"""Adapters among their formats, beside their models, and under the other commands."""

import json
import shlex
import shutil

import gguf
import numpy as np
import pytest
from adapter_files import PROJECTIONS, all_weights, write_peft
from gguf_sources import edit_json, write_source
from model_shapes import share_orders
from models import codes_of, load_tensors, make_model, save_tensors

import qconvert
from qconvert.layouts.mlx import adapter as mlx_adapter

VARIED = {"use_rslora": True, "rank_pattern": {"v_proj": 8}, "alpha_pattern": {"up_proj": 3}}
Q_PROJ = "model.layers.0.self_attn.q_proj"


@pytest.fixture(scope="module")
def bases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bases")
    for family in ("llama", "qwen2", "qwen3_moe"):
        write_source(folder / family, family)
    return folder


@pytest.fixture
def lora(tmp_path):
    return tmp_path / "lora"


def merged(base, adapter, output):
    qconvert.convert(base, "dense", output, merge=adapter, dtype="float32")
    return all_weights(output)


def test_gguf_holds_the_scale_and_the_row_order_that_llama_cpp_uses(bases, lora, tmp_path):
    updates = write_peft(lora, bases / "llama", **VARIED)
    result = qconvert.convert(lora, "gguf", tmp_path / "lora.gguf")
    reader = gguf.GGUFReader(result.output)
    tensors, alpha = {t.name: t.data for t in reader.tensors}, reader.fields["adapter.lora.alpha"]
    for stored, module in (
        ("attn_q", "self_attn.q"),
        ("attn_v", "self_attn.v"),
        ("ffn_up", "mlp.up"),
    ):
        a, b = (tensors[f"blk.1.{stored}.weight.lora_{part}"] for part in "ab")
        expected = updates[f"model.layers.1.{module}_proj.weight"]
        if stored == "attn_q":
            expected = expected.reshape(4, 2, 16, -1).swapaxes(1, 2).reshape(expected.shape)
        np.testing.assert_allclose(alpha.contents() / len(a) * b @ a, expected, atol=1e-7)
    assert result.verification.layers == 14 and result.plan.fidelity == "rounded-once"


@pytest.mark.parametrize(
    ("family", "targets"),
    [
        ("llama", (*PROJECTIONS, "embed_tokens", "lm_head")),
        ("llama", ("layers.0.self_attn.k_proj", "v_proj")),
        ("qwen3_moe", ("q_proj", "experts.2.up_proj", "down_proj", "mlp.gate")),
    ],
)
def test_every_format_gives_the_same_updates(family, targets, bases, lora, tmp_path):
    base, source = bases / family, lora
    updates, before = write_peft(lora, base, targets, **VARIED), all_weights(base)
    for step, to in enumerate(("gguf", "mlx", "peft")):
        source = qconvert.convert(source, to, tmp_path / to, base=base).output
        assert qconvert.diff(lora, source).same and qconvert.check(source, base=base).passed
        for name, weight in merged(base, source, tmp_path / str(step)).items():
            np.testing.assert_allclose(weight, before[name] + updates.get(name, 0), atol=1e-6)


def test_a_usual_adapter_converts_exactly_and_again_with_force(bases, lora, tmp_path):
    write_peft(lora, bases / "llama")
    (lora / "scaler.pt").write_bytes(b"what a trainer leaves")
    assert qconvert.inspect(lora).adapter.base == str(bases / "llama")
    for to in ("gguf", "mlx", "peft"):
        result = qconvert.convert(lora / "adapter_model.safetensors", to)
        assert result.plan.exact and result.output == str(tmp_path / f"lora-{to}")
        with pytest.raises(qconvert.InputError, match="already exists"):
            qconvert.convert(lora, to)
        qconvert.convert(lora, to, force=True)


def test_a_wrong_scale_is_not_published(bases, lora, tmp_path, monkeypatch):
    write_peft(lora, bases / "llama")
    right = mlx_adapter.MlxAdapters.write

    def wrong(*arguments):
        files = right(*arguments)
        files.config["lora_parameters"]["scale"] *= 1.0001
        return files

    monkeypatch.setattr(mlx_adapter.MlxAdapters, "write", wrong)
    with pytest.raises(qconvert.VerificationError, match="of its update is"):
        qconvert.convert(lora, "mlx")
    assert list(tmp_path.iterdir()) == [lora]


def test_what_only_a_merge_can_hold_says_so(bases, lora):
    base, norm = bases / "qwen2", "model.norm.weight"
    for options, to, message in (
        ({"use_dora": True}, "mlx", "DoRA rescales"),
        ({"whole": {norm: np.ones(128, "f4")}}, "gguf", f"replaces {norm} whole"),
        ({"targets": ("embed_tokens",)}, "gguf", "where the head is tied"),
        ({"targets": ("embed_tokens",)}, "mlx", "tied head and its embedding alike"),
    ):
        write_peft(lora, base, **options)
        with pytest.raises(qconvert.NoRouteError, match=f"(?s){message}.*--merge"):
            qconvert.plan(lora, to)
    write_peft(lora, base, whole={norm: all_weights(base)[norm].astype("f4")})
    assert qconvert.plan(lora, "gguf").exact  # It is the base's own.
    with pytest.raises(qconvert.InputError, match="--merge ADAPTER --to awq"):
        qconvert.plan(lora, "awq")
    with pytest.raises(qconvert.InputError, match="peft holds adapters"):
        qconvert.plan(base, "peft")
    assert qconvert.plan(lora, engine="llama.cpp").format == "gguf"


def test_a_base_that_is_gone_asks_for_another(bases, lora):
    write_peft(lora, bases / "llama", base_model_name_or_path="/gone/model")
    with pytest.raises(qconvert.InputError, match=r"(?s)does not exist.*Pass --base"):
        qconvert.plan(lora, "gguf")


def test_inspect_and_diff(bases, lora, tmp_path, cli):
    ours = write_peft(lora, bases / "llama", **VARIED)
    assert "2: LoRA of rank 8, scale 2.82843, float32" in cli("inspect", lora).out
    theirs = write_peft(tmp_path / "other", bases / "llama", ("q_proj",), rank=2, seed=1)
    report, name = qconvert.diff(lora, tmp_path / "other"), f"{Q_PROJ}.weight"
    expected = np.linalg.norm(theirs[name] - ours[name]) / np.linalg.norm(ours[name])
    assert report.weight_errors[Q_PROJ] == pytest.approx(expected, rel=1e-5)
    assert len(report.only_in_a) == 12 and cli("diff", lora, tmp_path / "other").status == 1
    assert "is a model" in cli("diff", lora, bases / "llama").err


def edit_adapter(folder, change):
    file = folder / "adapter_model.safetensors"
    save_tensors(dict(change(name, t) for name, t in load_tensors(file).items()), file)


def test_check_says_what_each_engine_does_and_its_fix_works(bases, lora, cli):
    def verdicts():
        return {each.engine: each.verdict for each in qconvert.check(lora).engines}

    write_peft(lora, bases / "llama")
    others = {"llama.cpp": "refuses", "mlx": "refuses"}
    assert verdicts() == others | {"transformers": "loads", "vllm": "loads"}
    edit_adapter(lora, lambda name, t: (name.replace(".layers.", "._orig_mod.layers."), t))
    assert verdicts() == others | {"transformers": "misreads", "vllm": "misreads"}
    for engine in ("vllm", "llama.cpp"):
        fix = qconvert.check(lora, engine=engine).engine.findings[0].fix
        output = cli(*shlex.split(fix)[1:], "--json").json["output"]
        assert cli("check", output, "--base", bases / "llama", "--engine", engine).status == 0

    write_peft(lora, bases / "llama", use_dora=True)
    (problem,) = qconvert.check(lora, engine="vllm").engine.findings
    assert problem.code == "adapter-dora" and cli(*shlex.split(problem.fix)[1:]).status == 0
    assert not qconvert.check(lora, engine="sglang").passed


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda name, t: (name.replace("layers.1", "layers.7"), t), "adapter-unmatched"),
        (lambda name, t: (name, t[:, 1:] if "lora_A" in name else t), "adapter-misfit"),
        (lambda name, t: (name, t * np.float32("nan")), "non-finite"),
        (lambda name, t: (name, t * ("lora_A" in name)), "adapter-untrained"),
        (lambda name, t: (name.replace("lora_B", "lora_C"), t), "bad-adapter"),
    ],
)
def test_check_names_what_is_wrong(change, code, bases, lora):
    write_peft(lora, bases / "llama")
    edit_adapter(lora, change)
    report = qconvert.check(lora)
    assert not report.passed and codes_of(report.findings) == {code}


def mlp(weights, x):
    gate, up, down = (
        weights[f"model.layers.0.mlp.{p}_proj.weight"] for p in ("gate", "up", "down")
    )
    x = x * weights["model.layers.0.post_attention_layernorm.weight"]
    return (np.tanh(x @ gate.T) * (x @ up.T)) @ down.T


@pytest.mark.parametrize(
    ("model", "goal", "step"),
    [
        ({"overrides": {"down_proj": {"act_order": True}}}, {"to": "awq"}, "fold down_proj"),
        ({"hidden": 1024, "intermediate": 384}, {"engine": "vllm", "tp": 8}, "pad the MLP"),
        ({}, {"to": "qserve", "allow_lossy": True}, "fold norm"),
        ({}, {"to": "mlx"}, ""),
        ({}, {"to": "awq"}, ""),
    ],
)
def test_an_adapter_beside_its_model_still_fits_the_output(model, goal, step, tmp_path):
    source, out = make_model(tmp_path / "source", **model), tmp_path / "out"
    share_orders(source)
    updates, before = write_peft(source, source, size=3), all_weights(source)
    result = qconvert.convert(source, output=out, **goal)
    assert step in " ".join(result.plan.restructuring)
    assert "adapter-carried" in codes_of(result.plan.warnings)
    qconvert.verify(source, out)
    x = np.random.default_rng(0).normal(0, 0.1, (4, model.get("hidden", 256)))
    expected = mlp({name: weight + updates.get(name, 0) for name, weight in before.items()}, x)
    missed = mlp(merged(out, out, tmp_path / "merged"), x) - expected
    assert np.linalg.norm(missed) < (0.1 if "allow_lossy" in goal else 1e-3) * np.linalg.norm(
        expected
    )


def test_an_adapter_follows_its_model_into_gguf_and_back(bases, tmp_path):
    source = shutil.copytree(bases / "llama", tmp_path / "source")
    write_peft(source, source)
    qconvert.convert(source, "gguf", tmp_path / "gguf")
    qconvert.convert(tmp_path / "gguf", "gptq", tmp_path / "back")
    files = (folder / "adapter_model.safetensors" for folder in (source, tmp_path / "back"))
    assert qconvert.diff(*files).same
    write_peft(source, source, seed=1)
    with pytest.raises(qconvert.VerificationError, match="of its update is"):
        qconvert.verify(source, tmp_path / "gguf")
    write_peft(source, source, use_dora=True)
    with pytest.raises(qconvert.NoRouteError, match=r"--drop adapter_config\.json"):
        qconvert.plan(source, "gguf")


def test_a_batch_converts_merges_and_checks(bases, lora, tmp_path):
    base = str(bases / "llama")
    write_peft(lora, bases / "llama")
    jobs = [
        {"source": "lora", "to": ["gguf", "peft"], "base": base},
        {"source": base, "merge": "lora", "to": "gguf", "allow_lossy": True},
        {"source": "lora", "check": True, "for": "vllm", "base": base},
    ]
    manifest = tmp_path / "jobs.yaml"
    manifest.write_text(json.dumps({"version": 1, "output_folder": "out", "jobs": jobs}))

    def statuses(**options):
        return [job.error or job.status for job in qconvert.batch(manifest, **options).jobs]

    assert statuses(dry_run=True) == ["planned"] * 4
    assert statuses() == ["converted"] * 3 + ["checked"]
    assert statuses() == ["skipped"] * 4
    edit_json(lora / "adapter_config.json", lambda config: config.update(lora_alpha=1))
    assert statuses() == ["converted"] * 3 + ["checked"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [({"foo": 1}, {"foo": 2}), ({"layer_replication": [[0, 1]]}, {"layer_replication": [[0, 2]]})],
)
def test_equal_tensors_under_other_settings_are_another_adapter(ours, theirs, bases, tmp_path):
    for name, config in (("a", ours), ("b", theirs), ("c", ours)):
        write_peft(tmp_path / name, bases / "llama", **config)
    assert not qconvert.diff(tmp_path / "a", tmp_path / "b").same
    assert qconvert.diff(tmp_path / "a", tmp_path / "c").same


def test_diff_sees_tying_and_chat_templates(bases, tmp_path):
    for name, ties in (("a", False), ("b", True), ("c", False)):
        write_peft(tmp_path / name, bases / "qwen2", ("embed_tokens",), ensure_weight_tying=ties)
        (tmp_path / name / "chat_template.jinja").write_text("other" if name == "c" else "one")
    assert not qconvert.diff(tmp_path / "a", tmp_path / "b").same
    assert not qconvert.diff(tmp_path / "a", tmp_path / "c").same


def test_check_fails_an_adapter_that_changed_its_base(bases, lora):
    write_peft(lora, bases / "llama", init_lora_weights="pissa")
    assert not qconvert.check(lora).passed
    assert qconvert.check(lora, engine="transformers").engine.verdict == "unknown"


@pytest.mark.parametrize(
    "command", ["check --tp 2", "check --from gptq", "plan --to gguf --draft strip"]
)
def test_an_option_for_models_is_not_ignored(command, bases, lora, cli):
    write_peft(lora, bases / "llama")
    name, *options = command.split()
    assert "applies to models" in cli(name, lora, *options).err


def test_verify_misses_an_adapter_that_was_carried_and_then_lost(tmp_path):
    write_peft(source := make_model(tmp_path / "in"), source)
    qconvert.convert(source, "awq", output := tmp_path / "out")
    for file in output.glob("adapter_*"):
        file.unlink()
    with pytest.raises(qconvert.VerificationError, match="adapter_"):
        qconvert.verify(source, output)
