"""What no quantizer writes fails with no reference, and pruned or padded models pass."""

import json
import shlex
import shutil

import numpy as np
import planting
import pytest
from models import DOWN_PROJ, Q_PROJ, SAMPLES, codes_of, edit_tensors
from planting import dense_llama, write_dense, write_quantized

import qconvert

NORM = "model.layers.1.input_layernorm.weight"


def found(folder):
    report = qconvert.check(folder, verify="off")
    assert report.passed == all(problem.severity == "warning" for problem in report.findings)
    return {problem.code: set(problem.layers) for problem in report.findings}


def on(name, change):
    return lambda layers: layers.update({name: change(layers[name])})


@pytest.mark.parametrize(
    ("change", "settings"),
    [
        (planting.with_signed_codes, {"symmetric": True}),
        (planting.with_signed_codes, {"bits": 8, "group_size": -1, "symmetric": True}),
        (planting.with_signed_codes, {"bits": 3, "group_size": 32}),
        (planting.with_signed_zeros, {"act_order": True}),
        (lambda layer: planting.with_signed_zeros(planting.with_signed_codes(layer)), {}),
    ],
)
def test_signed_and_unsigned_confused(change, settings, tmp_path):
    write_quantized(tmp_path, dense_llama(0, True), fault=on(Q_PROJ, change), **settings)
    assert found(tmp_path)["signed-codes"] == {Q_PROJ}


@pytest.mark.parametrize("write", [write_dense, write_quantized])
@pytest.mark.parametrize(("factor", "code"), [(1000, "outsized-layer"), (0.001, "faint-layer")])
def test_a_layer_far_from_its_siblings(write, factor, code, tmp_path):
    tensors = dense_llama(0, True)
    tensors[f"{DOWN_PROJ}.weight"] *= np.float16(factor)
    assert found(write(tmp_path, tensors)) == {code: {DOWN_PROJ}}


def test_a_norm_of_zeros_unless_the_family_adds_one(tmp_path):
    tensors = dense_llama()
    tensors[NORM][:] = 0
    assert found(write_dense(tmp_path / "llama", tensors)) == {"zero-norm": {NORM}}
    assert "zero-norm" in found(write_dense(tmp_path / "new", tensors, model_type="unheard-of"))
    assert not found(write_dense(tmp_path / "gemma", tensors, model_type="gemma", head_dim=64,
                                 num_key_value_heads=4))  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("sample", ["autoawq-gemm-g128", "dense", "fp8", "gguf"])
def test_an_unfinished_download(sample, seed, tmp_path):
    folder = tmp_path / "model"
    if sample in ("dense", "fp8"):
        write_dense(folder, dense_llama())
    else:
        inner = SAMPLES / "gguf/gguf-llama-q4_k_m"
        shutil.copytree(inner if sample == "gguf" else SAMPLES / sample, folder)
    if sample == "fp8":
        folder = tmp_path / "fp8"
        qconvert.convert(tmp_path / "model", "fp8", folder, allow_lossy=True, verify="off")
        (folder / "qconvert.json").unlink()
    file = max(folder.iterdir(), key=lambda path: path.stat().st_size)
    data = bytearray(file.read_bytes())
    start = int(len(data) * np.random.default_rng(seed).uniform(0.3, 0.6))
    end = len(data) if seed else start + len(data) // 4
    data[start:end] = bytes(end - start)
    file.write_bytes(data)
    report = qconvert.check(file if sample == "gguf" else folder, verify="off")
    assert not report.passed and "blank-stretch" in codes_of(report.findings)


@pytest.mark.parametrize("format", ["gptq", "awq", "compressed-tensors"])
def test_blank_codes_that_end_with_a_row(format, tmp_path):
    def blank(tensors):
        codes = tensors.get(f"{Q_PROJ}.qweight", tensors.get(f"{Q_PROJ}.weight_packed"))
        codes[len(codes) // 2 :] = 0

    edit_tensors(write_quantized(tmp_path, dense_llama(), format), blank)
    assert found(tmp_path) == {"blank-stretch": {Q_PROJ}}


def _pruned(tensors, rng):
    for name, weight in tensors.items():
        if "proj" in name:
            weight[np.abs(weight) < np.quantile(np.abs(weight), rng.choice([0.5, 0.9]))] = 0


def _padded(tensors, rng):
    tensors["model.embed_tokens.weight"][70:] = 0
    for name, weight in tensors.items():
        if "mlp" in name:
            (weight.T if "down" in name else weight)[192:] = 0


def _pruned_by_rows_and_columns(tensors, rng):
    for weight in (weight for name, weight in tensors.items() if "proj" in name):
        weight[64:192], weight[:, :64], weight[:, -64:] = 0, 0, 0


def _switched_off(tensors, rng):
    for name, weight in tensors.items():
        if name.startswith(("model.layers.1.mlp", "model.layers.1.self_attn.o_proj")):
            weight[:] = 0


def _with_outliers(tensors, rng):
    for weight in (weight for name, weight in tensors.items() if "proj" in name):
        weight[:, 3::64] *= 60
    tensors[f"{DOWN_PROJ}.weight"][5, 7] = 40


def _ternary(tensors, rng):
    for weight in (weight for name, weight in tensors.items() if "proj" in name):
        weight[:] = np.sign(weight) * (np.abs(weight) > 0.004) * 0.02


@pytest.mark.parametrize(
    "change",
    [_pruned, _padded, _pruned_by_rows_and_columns, _switched_off, _with_outliers, _ternary],
)
def test_sound_models_pass(change, tmp_path):
    tensors = dense_llama(1, heavy_tails=True)
    change(tensors, np.random.default_rng(0))
    folders = [write_dense(tmp_path / "dense", tensors)]
    for to, settings in (
        ("gptq-v2", {"bits": 4, "group_size": 64}),
        ("mlx", {"bits": 4, "group_size": 32}),
        ("fp8", {"scheme": "fp8-tensor"}),
    ):
        folders.append(tmp_path / to)
        qconvert.convert(folders[0], to, folders[-1], allow_lossy=True, verify="off", **settings)
    for folder in folders:
        assert qconvert.check(folder, verify="off").failures() == []


def test_a_model_that_another_tool_remade_has_only_changed(tmp_path):
    source = write_quantized(tmp_path / "in", dense_llama(), symmetric=True)
    qconvert.convert(source, "gptq", tmp_path / "ours")
    theirs = write_quantized(tmp_path / "theirs", dense_llama(), "gptq", bits=8, symmetric=True)
    shutil.copy(tmp_path / "ours/qconvert.json", theirs)
    report = qconvert.check(theirs, engine="vllm")
    assert report.passed and codes_of(report.findings) == {"stale-receipt"}

    edit_tensors(tmp_path / "ours", lambda tensors: tensors[NORM].__imul__(2))
    report = qconvert.check(tmp_path / "ours", engine="vllm")
    assert not report.passed and codes_of(report.findings) == {"changed-bytes"}
    assert report.engine.verdict == "loads"


def test_an_expert_that_calibration_missed_needs_weight_only(cli, tmp_path):
    sample = SAMPLES / "floats/llmcompressor-mixed-qwen3moe"
    source = shutil.copytree(sample, tmp_path / "model", copy_function=shutil.copyfile)
    edit_tensors(
        source, lambda found: found.pop("model.layers.0.mlp.experts.1.up_proj.input_global_scale")
    )
    report = qconvert.check(source, engine="vllm", quick=True)
    assert not report.passed and codes_of(report.findings) == {"uncalibrated-expert"}
    assert (
        cli(source, "--for", "vllm").status == cli(source, "--to", "compressed-tensors").status == 3
    )
    fix = report.engine.findings[0].fix
    output = cli(*shlex.split(fix)[1:], "--json").json["output"]
    assert "--weight-only" in fix and qconvert.check(output, engine="vllm").passed


def with_tokenizer(folder, template="{{ messages }}", added=(), merges=(), vocabulary=120):
    tokens = {f"t{number}": number for number in range(vocabulary)}
    tokenizer = {
        "model": {"type": "BPE", "vocab": tokens, "merges": list(merges)},
        "added_tokens": [{"id": n, "content": f"<{n}>", "special": True} for n in added],
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    options = {"eos_token": f"<{added[-1]}>" if added else "t1", "chat_template": template}
    (folder / "tokenizer_config.json").write_text(json.dumps(options))
    return folder


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"added": [127, 128], "template": "<127>{# <128> #}"}, None),
        ({"template": "{% generation %}{{ 9**9**9 }}{%- endgeneration -%}"}, None),
        ({"template": "{% for m in messages %}{% break %}{% endfor %}"}, None),
        ({"template": "{% for m in messages %}{{ m }}"}, "bad-chat-template"),
        ({"template": "{{" + "(" * 5000}, "bad-chat-template"),
        ({"added": [128], "template": "{{ '<128>' + messages }}"}, "token-beyond-embedding"),
        ({"added": [128], "template": "{{ eos_token }}"}, "token-beyond-embedding"),
        ({"vocabulary": 200}, "token-beyond-embedding"),
        ({"merges": ["t1 absent"]}, "bad-tokenizer"),
    ],
)
def test_tokenizers_and_templates(settings, code, tmp_path):
    folder = with_tokenizer(write_dense(tmp_path, dense_llama()), **settings)
    report = qconvert.check(folder, quick=True)
    assert codes_of(report.findings) == {code} - {None} and report.passed == (code is None)


@pytest.mark.parametrize(
    ("file", "whole"),
    [
        ("tokenizer.json", b'{"model": {"type": "BPE", "vocab": {"a": 0}, "merges": []}}'),
        ("tokenizer_config.json", b'{"eos_token": "a"}'),
        ("tokenizer.model", b"\n\x03\n\x01a\n\x03\n\x01b"),
    ],
)
def test_a_tokenizer_that_is_cut_short_or_only_a_pointer(file, whole, tmp_path):
    write_dense(tmp_path, dense_llama())
    for data in (whole, whole[:-2], b"version https://git-lfs.github.com/spec/v1\n"):
        (tmp_path / file).write_bytes(data)
        report = qconvert.check(tmp_path, quick=True)
        assert codes_of(report.findings) == ({"bad-tokenizer"} if data != whole else set())
