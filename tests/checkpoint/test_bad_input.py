"""Damaged and unsupported input: exit 2, one clear error, and no output."""

import contextlib
import json
import os
import random

import ml_dtypes
import numpy as np
import pytest
import torch
from models import (
    DOWN_PROJ,
    Q_PROJ,
    edit_tensors,
    load_tensors,
    make_model,
    read_config,
    relabel,
    save_tensors,
)

import qconvert

WEIGHTS, INDEX = "model.safetensors", "model.safetensors.index.json"


@pytest.fixture
def refused(cli, tmp_path):
    def check(source, *words):
        run = cli(source, "--to", "gptq-v2", "-o", tmp_path / "out")
        assert run.status == 2 and all(word in run.err for word in words), run.err
        assert not run.out and not list(tmp_path.glob("*out*"))
        return run

    return check


@pytest.fixture
def model(tmp_path):
    return make_model(tmp_path / "in", blocks=2)


@pytest.fixture
def sharded(model, tmp_path):
    qconvert.convert(model, "gptq", tmp_path / "sharded", max_shard_size="200kB")
    return sorted((tmp_path / "sharded").glob("*.safetensors"))


def without(prefix):
    return lambda tensors: [tensors.pop(name) for name in list(tensors) if name.startswith(prefix)]


def put(name, value):
    return lambda tensors: tensors[name].put(-1, value)


def changed(name, change):
    return lambda tensors: tensors.update({name: change(tensors.get(name))})


LAST = "model.layers.1.mlp.down_proj"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (without(f"{Q_PROJ}.qweight"), [f"{Q_PROJ}.qweight is missing"]),
        (without(f"{Q_PROJ}.qzeros"), [f"{Q_PROJ}.qzeros is missing"]),
        (without(f"{LAST}.scales"), [f"{LAST}.scales is missing"]),
        (without((f"{Q_PROJ}.q", f"{Q_PROJ}.g")), [f"{Q_PROJ}.scales has no packed weights"]),
        (without(Q_PROJ), [Q_PROJ, "missing"]),
        (without("model.layers.1.input_layernorm"), ["model.layers.1.input_layernorm is missing"]),
        (without("model.embed_tokens"), ["model.embed_tokens.weight is missing"]),
        (without("model.norm"), ["model.norm.weight is missing"]),
        (without("model.layers.1"), ["model.layers.1 is missing"]),
        (put(f"{LAST}.scales", np.nan), [LAST, "group 1, output 255 is nan"]),
        (put(f"{LAST}.scales", -np.inf), [LAST, "inf"]),
        (put(f"{LAST}.g_idx", 2), [f"{LAST}.g_idx[255] is 2"]),
        (put(f"{LAST}.g_idx", -1), [f"{LAST}.g_idx[255] is -1"]),
        (changed(f"{LAST}.qweight", lambda t: t[:, :-8]), [f"{LAST}.qweight is int32 [32, 248]"]),
        (changed(f"{LAST}.qweight", lambda t: t[:0]), [f"{LAST}.qweight"]),
        (changed(f"{LAST}.qzeros", lambda t: t[:1]), [f"{LAST}.qzeros"]),
        (changed(f"{LAST}.scales", lambda t: t.view(np.int16)), [f"{LAST}.scales are int16"]),
        (changed(f"{LAST}.bias", lambda _: np.zeros(3, np.float16)), [f"{LAST}.bias"]),
        (changed(f"{LAST}.smooth", lambda _: np.ones(256, np.float16)), [f"{LAST}.smooth"]),
    ],
)
def test_damaged_tensors(damage, words, model, refused):
    edit_tensors(model, damage)
    refused(model, str(model), *words)


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (lambda data: data[:-1], "truncated"),
        (lambda data: data[:100], "truncated"),
        (lambda data: b"", "not a safetensors"),
        (lambda data: data + b"x", "no tensor owns"),
        (lambda data: b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS"),
        (lambda data: b"<!DOCTYPE html>", "not a safetensors"),
        (lambda data: (10**9).to_bytes(8, "little") + data[8:], "the limit is 100.0 MB"),
        (lambda data: data.replace(b"k_proj.scales", b"q_proj.scales"), "twice"),
    ],
)
def test_a_damaged_shard(content, word, sharded, refused):
    shard = next(path for path in sharded if b"k_proj.scales" in path.read_bytes())
    shard.write_bytes(content(shard.read_bytes()))
    refused(shard.parent, shard.name, word)


@pytest.mark.parametrize("with_index", [True, False])
def test_a_missing_shard(with_index, sharded, refused):
    sharded[1].unlink()
    if not with_index:
        sharded[0].with_name(INDEX).unlink()
    refused(sharded[0].parent, sharded[1].name, "missing")


def test_a_tensor_in_two_shards_or_in_none(sharded, refused):
    first, second = map(load_tensors, sharded[:2])
    name = next(iter(first))
    save_tensors(second | {name: first[name]}, sharded[1])
    refused(sharded[0].parent, name, "stored twice")
    save_tensors(dict(list(second.items())[1:]), sharded[1])
    refused(sharded[0].parent, next(iter(second)), "index says")


@pytest.mark.parametrize("path", ["../in/model.safetensors", "/etc/hostname", "a\\..\\..\\b"])
def test_an_index_that_leaves_the_folder(path, sharded, refused):
    sharded[0].with_name(INDEX).write_text(json.dumps({"weight_map": {"x": path}}))
    refused(sharded[0].parent, "outside the model's folder")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("{", "not valid JSON"),
        ("[]", "not an object"),
        ('{"a":' * 70 + "1" + "}" * 70, "nested"),
        ("[" * 200_000, "nested"),
        (" " * 33_000_000, "the limit is 32.0 MB"),
    ],
    ids=range(5),
)
def test_an_unreadable_config(text, word, model, refused):
    (model / "config.json").write_text(text)
    refused(model, "config.json", word)


def test_too_many_tensors(model, refused, monkeypatch):
    monkeypatch.setattr("qconvert.storage.safetensors.MOST_TENSORS", 10)
    refused(model, "the limit is 10")


@pytest.mark.parametrize(
    ("tensors", "kind"),
    [
        ({"weight": "float16"}, "not quantized"),
        ({"weight": "float8_e5m2", "weight_scale": "float32"}, "float8_e5m2"),
        ({"weight": "uint8", "pre_quant_scale": "float32"}, "AWQ or SmoothQuant"),
        ({"gate_up_proj_blocks": "uint8"}, "MXFP4"),
        ({"q_weight": "int32", "q_scale": "int32"}, "EXL2"),
        ({"trellis": "int16"}, "EXL3"),
    ],
)
def test_other_kinds_of_model_are_named(tensors, kind, tmp_path, refused):
    arrays = {f"layer.{n}": np.zeros((8, 8), getattr(ml_dtypes, d, d)) for n, d in tensors.items()}
    save_tensors(arrays, tmp_path / WEIGHTS)
    refused(tmp_path / WEIGHTS, kind)


def test_gguf_is_named(tmp_path, refused):
    (tmp_path / "model.gguf").write_bytes(b"GGUF" + bytes(60))
    refused(tmp_path / "model.gguf", "GGUF")


def test_activation_quantization_is_not_dropped_in_silence(tmp_path, refused):
    source = make_model(tmp_path / "in", "compressed-tensors")
    relabel(source, transform_config={"config_groups": {"u": {"type": "hadamard"}}})
    refused(source, "rotates its activations")
    source = make_model(tmp_path / "gptq")
    relabel(source, rotation="hadamard")
    refused(source, "rotated")
    relabel(source, rotation=None, activation="w4afp8")
    refused(source, "activation-quantized")


def test_qserve_weights_beyond_int8(tmp_path, refused):
    source = make_model(tmp_path / "in", "qserve", two_level=True)
    edit_tensors(source, put(f"{DOWN_PROJ}.s2_scales", 20))
    edit_tensors(source, put(f"{DOWN_PROJ}.s2_zeros", 256 - 8 * 20))
    with pytest.raises(qconvert.InputError, match=f"{DOWN_PROJ}.qweight leaves int8 in group 1"):
        qconvert.convert(source, "compressed-tensors")
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_a_pickle_never_runs_code(tmp_path, refused):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"layer.qweight": Payload()}, tmp_path / "model.pt")
    refused(tmp_path / "model.pt", "never runs")
    assert not (tmp_path / "ran").exists()


def test_names_cannot_drive_the_terminal(tmp_path, refused):
    save_tensors({"\x1b]0;x\x07\nverified.qweight": np.zeros((2, 2), np.int32)}, tmp_path / WEIGHTS)
    message = refused(tmp_path / WEIGHTS, r"\x1b]0;x\x07\nverified").err
    assert message.strip().isprintable()


JUNK = [
    None,
    True,
    -1,
    0,
    3,
    2**70,
    1.5,
    float("nan"),
    "",
    "x",
    "re:(",
    "\ud800",
    [],
    [[]],
    [1],
    {},
    {"a": 1},
]


def mutate(document, rng):
    """Replaces, removes or renames one value, anywhere in a JSON document."""
    while True:
        key = rng.choice(list(document) if isinstance(document, dict) else range(len(document)))
        if isinstance(document[key], dict | list) and document[key] and rng.random() < 0.8:
            document = document[key]
        elif (roll := rng.random()) < 0.8 or isinstance(document, list):
            document[key] = rng.choice(JUNK)
            return None
        else:
            value = document.pop(key)
            return document.update(
                {rng.choice(["", "x.qweight", "B", "-:("]): value} if roll < 0.9 else {}
            )


@pytest.mark.parametrize("rounds", [60, pytest.param(1500, marks=pytest.mark.full)])
@pytest.mark.parametrize(
    "format", ["gptq", "awq-gemv-fast", "marlin", "qserve", "compressed-tensors"]
)
def test_fuzzed_headers_and_configs_never_crash(format, rounds, tmp_path):
    mixed = (
        {"o_proj": None, "down_proj": {"bits": 8}}
        if format in ("gptq", "compressed-tensors")
        else {}
    )
    source = make_model(tmp_path / "in", format, overrides=mixed, two_level=format == "qserve")
    data, config_text = (source / WEIGHTS).read_bytes(), json.dumps(read_config(source))
    length, rng = int.from_bytes(data[:8], "little"), random.Random(rounds)
    extra_keys = [
        "text_config",
        "meta",
        "dynamic",
        "extra_config",
        "version",
        "rope_scaling",
        "lm_head",
    ]
    refusals = 0
    for _ in range(rounds):
        header, config = json.loads(data[8 : 8 + length]), json.loads(config_text)
        roll = rng.random()
        if roll < 0.2:
            rng.choice([config, config.get("quantization_config", {})])[rng.choice(extra_keys)] = (
                rng.choice(JUNK)
            )
        elif roll < 0.7:
            mutate(rng.choice([config, config.get("quantization_config", config)]), rng)
        elif roll < 0.8:
            rng.choice(list(header.values())).get("shape", []).reverse()
        else:
            mutate(header, rng)
        text = bytearray(json.dumps(header).encode())
        if roll > 0.95:
            text[rng.randrange(len(text))] = rng.randrange(256)
        (source / WEIGHTS).write_bytes(len(text).to_bytes(8, "little") + text + data[8 + length :])
        (source / "config.json").write_text(json.dumps(config))
        try:
            qconvert.check(source, quick=True, engine=rng.choice(["vllm", "omniserve", "autoawq"]))
            with contextlib.suppress(qconvert.NoRouteError):
                qconvert.convert(source, "gptq", tmp_path / "out", force=True)
        except qconvert.InputError:
            refusals += 1
    assert 0 < refusals < rounds
