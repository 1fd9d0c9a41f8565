"""`diff`: what is the same model, what is not, and how that is shown."""

import json
import shutil
import sys

import numpy as np
import pytest
from gguf_sources import edit_json, write_source
from hub_server import hub  # noqa: F401
from models import (
    DOWN_PROJ,
    Q_PROJ,
    REAL,
    SAMPLES,
    codes_of,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    save_tensors,
)
from planting import WIDTH, dense_llama, write_dense, write_quantized

import qconvert
from qconvert.cli.error_map import error_map
from qconvert.testing import random_layer, write_model
from qconvert.verifier.quality import read_sample

MLP = "model.layers.0.mlp"
_HERE, _BESIDE = (
    {path.stem.removesuffix(".expected"): path.parent for path in folder.rglob("*.expected.json")}
    for folder in (SAMPLES, REAL.parent if REAL != SAMPLES else SAMPLES)
)
CORPUS = [
    pytest.param(folder / name, id=name, marks=() if name in _HERE else pytest.mark.full)
    for name, folder in sorted((_BESIDE | _HERE).items())
]


def assert_same(a, b, *seen_through):
    for report in (qconvert.diff(a, b), qconvert.diff(b, a)):
        assert report.same, report
        assert codes_of(report.seen_through) == set(seen_through)


@pytest.mark.parametrize("source", CORPUS)
def test_a_conversion_is_the_same_model_just_when_it_is_exact(source, tmp_path):
    converted = 0
    for target in (found.name for found in qconvert.formats()):
        dtype = "float32" if target == "dense" else None
        try:
            done = qconvert.convert(source, target, tmp_path / target, dtype=dtype, verify="off")
        except (qconvert.NoRouteError, qconvert.InputError):
            continue
        report, converted = qconvert.diff(source, done.output), converted + 1
        assert not (report.differences or report.only_in_a or report.only_in_b), target
        assert codes_of(report.causes) <= {"rounding"}, target
        if done.plan.exact:
            assert report.same, target
        elif max(done.weight_errors.values()) > 1e-6:  # Finer ones vanish in float32.
            assert not report.same, target
    assert converted


@pytest.mark.parametrize(
    ("settings", "route"),
    [
        ({"act_order": True}, {"to": "awq"}),
        ({"symmetric": False}, {"to": "marlin"}),
        ({}, {"to": "gptq", "bits": 3}),
        ({"group_size": 64}, {"to": "qserve"}),
        ({}, {"to": "dense", "dtype": "bfloat16"}),
    ],
    ids=str,
)
def test_the_errors_of_a_lossy_route_are_its_receipts(settings, route, tmp_path):
    source = make_model(tmp_path / "source", **settings)
    done = qconvert.convert(source, output=tmp_path / "out", allow_lossy=True, **route)
    (tmp_path / "out/qconvert.json").unlink()
    report = qconvert.diff(source, done.output)
    assert report.weight_errors == pytest.approx(done.weight_errors, rel=1e-3)
    assert list(report.weight_errors.values()) == sorted(report.weight_errors.values())[::-1]
    assert codes_of(report.causes) <= {"quantization-noise", "rounding"} and not report.differences


def test_errors_are_those_of_the_whole_weights(tmp_path):
    tensors = dense_llama()
    a, b = write_dense(tmp_path / "a", tensors), write_quantized(tmp_path / "b", tensors)
    ours, theirs, report = dense_weights(a), dense_weights(b), qconvert.diff(a, b)
    expected = {n: np.linalg.norm(theirs[n] - w) / np.linalg.norm(w) for n, w in ours.items()}
    assert report.weight_errors == pytest.approx(expected, rel=1e-4)
    down = next(kind for kind in report.kinds if kind.kind == "model.layers.*.mlp.down_proj")
    errors = [error for name, error in expected.items() if "down" in name]
    assert (down.layers, down.differing) == (2, 2)
    assert (down.worst, down.median) == pytest.approx((max(errors), np.mean(errors)), rel=1e-4)


def test_folded_act_order(tmp_path):
    source = make_model(tmp_path / "source", overrides={"down_proj": {"act_order": True}})
    assert_same(source, qconvert.convert(source, "awq").output, "reordered")


def test_a_padded_mlp(tmp_path):
    heads = {"num_attention_heads": 8, "num_key_value_heads": 8}
    source = make_model(tmp_path / "source", intermediate=384, config=heads)
    assert_same(source, qconvert.convert(source, engine="vllm", tp=8).output, "padded")


def with_channels(tensors, order, parts=("gate_proj", "up_proj", "down_proj")):
    """-1 is a channel of zeros."""
    moved = dict(tensors)
    for name in (name for name in tensors if name.split(".")[-2] in parts):
        weight = tensors[name].T if "down" in name else tensors[name]
        weight = np.vstack([weight, weight[:1] * 0])[order]
        moved[name] = np.ascontiguousarray(weight.T if "down" in name else weight)
    return moved


@pytest.mark.parametrize("padding", [0, 128])
def test_channels_that_another_tool_moved(padding, tmp_path):
    tensors = dense_llama()
    order = np.random.default_rng(0).permutation([*range(WIDTH), *[-1] * padding])
    moved, config = with_channels(tensors, order), {"intermediate_size": len(order)}
    original = write_dense(tmp_path / "original", tensors)
    code = "padded" if padding else "reordered"
    assert_same(original, write_dense(tmp_path / "moved", moved, **config), code)
    if not padding:
        report = qconvert.diff(original, write_quantized(tmp_path / "packed", moved))
        assert max(report.weight_errors.values()) < 0.1


@pytest.mark.parametrize("parts", [("down_proj",), ("gate_proj", "down_proj"), ("up_proj",)])
def test_channels_moved_in_only_some_layers_are_a_difference(parts, tmp_path):
    tensors = dense_llama()
    moved = with_channels(tensors, np.random.default_rng(0).permutation(WIDTH), parts)
    report = qconvert.diff(write_dense(tmp_path / "a", tensors), write_dense(tmp_path / "b", moved))
    assert max(report.weight_errors.values()) > 1


def test_channels_moved_past_a_norm_inside_the_mlp_are_a_difference(tmp_path):
    tensors = dense_llama() | {f"{MLP}.ffn_sub_norm.weight": np.arange(WIDTH, dtype=np.float16)}
    moved = with_channels(tensors, np.random.default_rng(0).permutation(WIDTH))
    report = qconvert.diff(write_dense(tmp_path / "a", tensors), write_dense(tmp_path / "b", moved))
    assert DOWN_PROJ in report.weight_errors


def test_padding_that_is_not_blank_is_a_difference(tmp_path):
    tensors = dense_llama()
    wider = with_channels(tensors, [*range(WIDTH), *range(8)])
    a = write_dense(tmp_path / "a", tensors)
    assert DOWN_PROJ in qconvert.diff(a, write_dense(tmp_path / "b", wider)).weight_errors


def test_gains_moved_as_awq_moves_them(tmp_path):
    tensors, rng = dense_llama(), np.random.default_rng(1)
    scaled, block = dict(tensors), "model.layers.1"
    for before, readers in {
        "input_layernorm": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
        "post_attention_layernorm": ["mlp.gate_proj", "mlp.up_proj"],
        "mlp.up_proj": ["mlp.down_proj"],
        "self_attn.v_proj": ["self_attn.o_proj"],
    }.items():
        weight = scaled[f"{block}.{before}.weight"]
        gains = rng.lognormal(0, 0.3, len(weight)).astype(np.float16)
        scaled[f"{block}.{before}.weight"] = np.ascontiguousarray((weight.T / gains).T)
        scaled |= {f"{block}.{r}.weight": scaled[f"{block}.{r}.weight"] * gains for r in readers}
    original = write_dense(tmp_path / "original", tensors)
    report = qconvert.diff(original, write_quantized(tmp_path / "awq", scaled))
    assert len(report.weight_errors) == 14 and max(report.weight_errors.values()) < 0.15
    assert codes_of(report.seen_through) == {"folded"}
    assert [(c.code, len(c.layers)) for c in report.causes] == [("quantization-noise", 14)]

    norm = f"{block}.input_layernorm.weight"
    half_done = write_dense(tmp_path / "half", tensors | {norm: scaled[norm]})
    assert list(qconvert.diff(original, half_done).weight_errors) == [f"{block}.input_layernorm"]


@pytest.mark.parametrize(
    "renaming",
    [
        {"model.": "language_model.model."},
        {"model.": "_orig_mod.model."},
        {"gate_proj": "w1", "down_proj": "w2", "up_proj": "w3"},
        {"self_attn.o_proj": "attn.out", "model.norm": "model.final"},
    ],
    ids=str,
)
def test_other_names(renaming, tmp_path):
    tensors = renamed = dense_llama()
    for old, new in renaming.items():
        renamed = {name.replace(old, new): tensor for name, tensor in renamed.items()}
    a = write_dense(tmp_path / "a", tensors, model_type="other")
    assert_same(a, write_dense(tmp_path / "b", renamed, model_type="other"), "renamed")


def test_fused_projections(tmp_path):
    tensors = dense_llama()
    a, fused = write_dense(tmp_path / "a", tensors, model_type="other"), dict(tensors)
    parts = [fused.pop(f"{MLP}.{part}_proj.weight") for part in ("gate", "up")]
    for name, order in (("right", parts), ("wrong", parts[::-1])):
        stack = {f"{MLP}.gate_up_proj.weight": np.vstack(order)}
        write_dense(tmp_path / name, fused | stack, model_type="other")
    assert_same(a, tmp_path / "right", "fused")
    assert codes_of(qconvert.diff(a, tmp_path / "wrong").causes) == {"swapped-layers"}


def test_stacked_experts(tmp_path):
    gate, up, down = np.random.default_rng(0).normal(size=(3, 2, 64, 256)).astype(np.float16)
    down = np.ascontiguousarray(down.swapaxes(1, 2))
    apart = {
        f"{MLP}.experts.{expert}.{part}_proj.weight": stack[expert]
        for part, stack in {"gate": gate, "up": up, "down": down}.items()
        for expert in range(2)
    }
    stacks = {"gate_up_proj": np.concatenate([gate, up], 1), "down_proj": down}
    stacked = {f"{MLP}.experts.{name}": stack for name, stack in stacks.items()}
    assert_same(
        write_dense(tmp_path / "a", apart, model_type="other"),
        write_dense(tmp_path / "b", stacked, model_type="other"),
    )


def test_a_tied_head(tmp_path):
    tensors = dense_llama()
    tied, embedding = write_dense(tmp_path / "tied", tensors), tensors["model.embed_tokens.weight"]
    for name, head in (("copy", embedding), ("own", embedding[::-1].copy())):
        write_dense(tmp_path / name, tensors | {"lm_head.weight": head}, tie_word_embeddings=False)
    assert_same(tied, tmp_path / "copy", "tied")
    assert list(qconvert.diff(tied, tmp_path / "own").weight_errors) == ["lm_head"]


def test_tensors_on_one_side_in_other_shapes_or_not_finite(tmp_path):
    tensors, bias = dense_llama(), np.ones(256, np.float16)
    a = tensors | {f"{Q_PROJ}.bias": bias, "table": np.arange(4), "odd": bias}
    b = tensors | {f"{DOWN_PROJ}.bias": bias * 0, "table": np.arange(4)[::-1].copy()}
    b |= {"odd": bias[:8], "extra": bias[:3], "model.norm.weight": bias * np.nan}
    report = qconvert.diff(write_dense(tmp_path / "a", a), write_dense(tmp_path / "b", b))
    assert (report.only_in_a, report.only_in_b) == ((f"{Q_PROJ}.bias",), ("extra",))
    assert {found.code: found.layers for found in report.differences} == {
        "different-values": ("table",),
        "different-shape": ("odd",),
        "non-finite": ("model.norm",),
    }
    json.dumps(report.to_dict(), allow_nan=False)


TOKENIZER = {
    "model": {"type": "BPE", "vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["a b"]},
    "normalizer": None,
    "added_tokens": [{"id": 3, "content": "</s>"}],
}
SETTINGS = {"eos_token": "</s>", "chat_template": "{{ a }}\n{{ b }}"}


def with_model(**changes):
    return TOKENIZER | {"model": TOKENIZER["model"] | changes}


@pytest.mark.parametrize(
    ("files", "code", "said"),
    [
        ({"tokenizer.json": with_model(merges=[["a", "b"]], ignore_merges=False)}, None, ""),
        ({"tokenizer_config.json": SETTINGS | {"eos_token": {"content": "</s>"}}}, None, ""),
        ({"tokenizer_config.json": {}, "chat_template.jinja": "{{ a }}\r\n{{ b }}\r\n"}, None, ""),
        ({"config.json": {"transformers_version": "9", "dtype": "bfloat16"}}, None, ""),
        ({"config.json": {"rope_theta": 5e5}}, "config", "is 10000.0 in A and 500000.0 in B"),
        ({"generation_config.json": {"eos_token_id": [3, 2]}}, "config", "[3] in A and [2, 3]"),
        ({"tokenizer.json": with_model(vocab={"a": 1, "b": 0, "ab": 2})}, "tokenizer", "2 tokens"),
        ({"tokenizer.json": with_model(merges=[])}, "tokenizer", "merges"),
        (
            {"tokenizer.json": TOKENIZER | {"normalizer": {"type": "NFC"}}},
            "tokenizer",
            "normalizer",
        ),
        ({"tokenizer_config.json": SETTINGS | {"eos_token": "b"}}, "tokenizer", "eos_token"),
        ({"chat_template.jinja": "{{ a }} {{ b }}"}, "chat-template", "from character 8"),
        ({"tokenizer_config.json": {}}, "chat-template", "only A has"),
    ],
)
def test_config_tokenizer_and_chat_template(files, code, said, tmp_path):
    def save(folder, documents):
        for file, content in documents.items():
            content = read_config(folder) | content if file == "config.json" else content
            text = content if isinstance(content, str) else json.dumps(content)
            (folder / file).write_bytes(text.encode())

    a = make_model(tmp_path / "a")
    save(a, {"tokenizer.json": TOKENIZER, "tokenizer_config.json": SETTINGS})
    save(a, {"generation_config.json": {"eos_token_id": 3}})
    b = shutil.copytree(a, tmp_path / "b")
    save(b, files)
    report = qconvert.diff(a, b)
    assert report.same == (code is None)
    if code:
        (difference,) = report.differences
        assert difference.code == f"different-{code}" and said in difference.message


def test_a_single_file_is_the_same_model_without_its_tokenizer(tmp_path):
    source = make_model(tmp_path / "source")
    (source / "tokenizer.json").write_text(json.dumps(TOKENIZER))
    (source / "tokenizer_config.json").write_text(json.dumps(SETTINGS))
    report = qconvert.diff(
        source, qconvert.convert(source, "awq", tmp_path / "a.safetensors").output
    )
    assert report.same and codes_of(report.warnings) == {"tokenizer-not-compared"}


@pytest.mark.parametrize(
    ("file", "change", "code"),
    [
        ("config.json", {"rope_theta": 123.0}, "different-config"),
        ("tokenizer_config.json", {"chat_template": "other"}, "different-chat-template"),
        ("tokenizer_config.json", {"eos_token": "<s>"}, "different-tokenizer"),
    ],
)
def test_what_a_gguf_file_holds_in_its_header(file, change, code, tmp_path):
    source = write_source(tmp_path / "source")
    first = qconvert.convert(source, "gguf", tmp_path / "first.gguf").output
    assert_same(source, first)
    edit_json(source / file, lambda document: document.update(change))
    second = qconvert.convert(source, "gguf", tmp_path / "second.gguf").output
    assert code in codes_of(qconvert.diff(first, second).differences)
    if code != "different-tokenizer":
        assert codes_of(qconvert.diff(source, first).differences) == {code}


def test_models_on_the_hub(hub, tmp_path):  # noqa: F811
    tensors = dense_llama()
    hub.add("org/dense", write_dense(tmp_path / "dense", tensors))
    hub.add("org/packed", write_quantized(tmp_path / "packed", tensors))
    local = qconvert.diff(tmp_path / "dense", tmp_path / "packed")
    assert qconvert.diff("org/dense", "org/packed").weight_errors == local.weight_errors != {}
    assert qconvert.diff("org/packed", "org/packed").same


def test_exit_statuses_json_and_the_map(cli, tmp_path, monkeypatch):
    a, b = (make_model(tmp_path / name, blocks=3) for name in "ab")
    same = cli("diff", a, b)
    assert same.status == 0 and "the same model" in same.out
    assert cli("diff", a, tmp_path / "absent").status == 2

    scales = "model.layers.1.self_attn.v_proj.scales"
    edit_tensors(b, lambda tensors: tensors.update({scales: load_tensors(a)[scales] * 2}))
    run = cli("diff", a, b, "--json")
    assert (run.status, run.json["ok"], run.json["same"]) == (1, False, False)
    assert run.json["weight_errors"] == {"model.layers.1.self_attn.v_proj": 1.0}
    assert "self_attn.v_proj  . # ." not in cli("diff", a, b).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    shown = cli("diff", a, b).out
    assert "self_attn.v_proj  . # ." in shown and "self_attn.k_proj  . . ." in shown
    assert "B is A times a constant, 2 " in shown


@pytest.mark.parametrize("blocks", [1, 24, 32, 52, 61, 126, 1000])
def test_the_map_fits_80_columns_and_hides_no_error(blocks):
    parts = ("self_attn.q_proj", "block_sparse_moe.experts.7.a_very_long_projection\x1b")
    names = [f"model.layers.{block}.{part}" for block in range(blocks) for part in parts]
    lines = error_map({names[-1]: 0.9, names[0]: 0.001}, names[1:-1])
    assert len(lines) == 4 and all(len(line) <= 80 and line.isprintable() for line in lines)
    assert lines[1].endswith("#") and lines[2].split()[1].startswith("-")


def test_a_model_with_parts_missing_is_still_compared(tmp_path):
    a, b = (make_model(tmp_path / name, blocks=2) for name in "ab")
    lost = (DOWN_PROJ, "model.norm")
    edit_tensors(b, lambda found: [found.pop(n) for n in list(found) if n.startswith(lost)])
    report = qconvert.diff(a, b)
    assert report.only_in_a == lost and not (report.same or report.weight_errors)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_text_reads_alike_however_it_was_saved(encoding, tmp_path):
    (tmp_path / "text").write_bytes("naïve\r\ntext\n".encode(encoding))
    assert read_sample(tmp_path / "text") == "naïve\ntext\n"


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        (None, (), "cannot read"),
        (b" \n", (), "is empty"),
        (b"caf\xe9", (), "not UTF-8 text, at byte 3"),
        ("text".encode("utf-16-le"), (), "NUL"),
        (b"a" * 16_000_001, (), "over 16.0 MB"),
        (b"text", ("--max-kl", "nan"), "0 or more"),
        (b"text", ("--low-disk",), "--low-disk deletes"),
        (b"text", (), "pip install 'qconvert[quality]'"),
    ],
    ids=range(8),
)
def test_a_text_that_cannot_run_is_refused_first(
    content, options, said, cli, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "transformers", None)
    if content:
        (tmp_path / "text").write_bytes(content)
    run = cli(tmp_path / "absent", "--to", "awq", "--text", tmp_path / "text", *options)
    assert run.status == 2 and said in run.err


def test_a_limit_needs_a_text(cli, tmp_path):
    assert "Use them together" in cli(tmp_path, "--to", "awq", "--max-kl", 1).err
    (tmp_path / "jobs.yaml").write_text("version: 1\njobs:\n- {source: ., to: awq, max_kl: 1}")
    with pytest.raises(qconvert.InputError, match=r"line 3: .*Use them together"):
        qconvert.batch(tmp_path / "jobs.yaml")


@pytest.mark.parametrize("part", [None, "qweight", "qzeros", "scales"])
def test_a_fault_shows_beside_groups_that_are_stored_otherwise(part, tmp_path):
    layer = random_layer(symmetric=False)
    layer.grid.zeros[1, 7] = 0
    source = write_model(tmp_path / "source", "awq", {"layer": layer})
    lifted = qconvert.convert(source, "gptq", tmp_path / "lifted.safetensors").output
    tensors = load_tensors(tmp_path / "lifted.safetensors")
    if part:
        tensors[f"layer.{part}"].view(np.uint8)[1, 100] ^= 1
    damaged = write_model(tmp_path / "copy", "gptq", {"layer": random_layer(symmetric=False)})
    save_tensors(tensors, damaged / "model.safetensors")
    assert qconvert.diff(source, lifted).same
    assert qconvert.diff(source, damaged, b_format="gptq:wrap").same == (part is None)
