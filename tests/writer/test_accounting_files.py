"""Each file of a model is converted, carried, or reported as dropped."""

import json
import os
import random
import shutil
import string

import numpy as np
import pytest
import torch
from hub_server import hub  # noqa: F401
from models import (
    assert_same_weights,
    dense_weights,
    edit_tensors,
    load_tensors,
    make_model,
    random_layer,
    read_config,
    relabel,
    save_tensors,
    write_model,
)

import qconvert

CT = "compressed-tensors"
MATRIX = np.ones((8, 8), np.float16)


def left_behind(result):
    warnings = [w for w in result.plan.warnings if w.code == "left-behind"]
    assert all("dropped" in warning.message for warning in warnings)
    return {name for warning in warnings for name in warning.layers}


def add_index(source):
    weight_map = dict.fromkeys(load_tensors(source / "model.safetensors"), "model.safetensors")
    (source / "model.safetensors.index.json").write_text(json.dumps({"weight_map": weight_map}))


@pytest.mark.parametrize("prefix", ["model.layers.2.", "mtp.layers.0."])
@pytest.mark.parametrize("file", ["mtp.safetensors", "model-draft.safetensors"])
def test_draft_layers_outside_the_index_are_converted(prefix, file, tmp_path):
    source = make_model(tmp_path / "in", blocks=3, config={"num_hidden_layers": 2})
    tensors = {n.replace("model.layers.2.", prefix): t for n, t in load_tensors(source).items()}
    save_tensors(tensors, source / "model.safetensors")
    expected = dense_weights(source)
    draft = {name: tensors.pop(name) for name in list(tensors) if name.startswith(prefix)}
    save_tensors(tensors, source / "model.safetensors")
    add_index(source)
    save_tensors(draft, source / file)
    result = qconvert.convert(source, CT, tmp_path / "out")
    assert not left_behind(result) and not (tmp_path / "out" / file).exists()
    assert_same_weights(dense_weights(tmp_path / "out"), expected)


def test_weights_that_belong_travel_and_copies_are_named(tmp_path):
    source = make_model(tmp_path / "in")
    add_index(source)
    state = {n: torch.from_numpy(t) for n, t in load_tensors(source).items()}
    for folder in ("2_Dense", "checkpoint-500", "onnx"):
        (source / folder).mkdir()
    save_tensors({"projector.fc.weight": MATRIX}, source / "mm_projector.safetensors")
    save_tensors({"linear.weight": MATRIX}, source / "2_Dense/model.safetensors")
    torch.save({"Alice": {"embedding": torch.ones(4)}}, source / "spk_dict.pt")
    (source / "params.json").write_text('{"temperature": 1}')
    travelling = ["mm_projector.safetensors", "2_Dense/model.safetensors", "spk_dict.pt"]

    shutil.copy(source / "model.safetensors", source / "checkpoint-500")
    shutil.copy(source / "model.safetensors", source / "backup.safetensors")
    torch.save(state, source / "llama-4bit.pt")
    others = ["pytorch_model.bin", "optimizer.pt", "x.gguf", "adapter_config.json"]
    for file in (*others, "onnx/model.onnx"):
        (source / file).write_bytes(b"anything")

    result = qconvert.convert(source, CT, tmp_path / "out", drop=["adapter_config.json"])
    copies = {"checkpoint-500/", "onnx/", "backup.safetensors", "llama-4bit.pt"}
    assert left_behind(result) == {*others, *copies}
    assert not any((tmp_path / "out" / name).exists() for name in left_behind(result))
    for file in (*travelling, "params.json"):
        assert (tmp_path / "out" / file).read_bytes() == (source / file).read_bytes()
    assert "projector.fc" in read_config(tmp_path / "out")["quantization_config"]["ignore"]
    assert "projector" not in (tmp_path / "out/model.safetensors.index.json").read_text()


@pytest.mark.parametrize("low_disk", [False, True])
def test_weights_that_belong_travel_from_the_hub(low_disk, hub, tmp_path):  # noqa: F811
    source, files = make_model(tmp_path / "in"), ["a.safetensors", "b.safetensors", "c.safetensors"]
    for file in files:
        save_tensors({f"{file[0]}.weight": MATRIX}, source / file)
    hub.add("org/model", source)
    qconvert.convert("org/model", "awq", tmp_path / "out", low_disk=low_disk)
    for file in files:
        assert (tmp_path / "out" / file).read_bytes() == (source / file).read_bytes()


def test_force_replaces_an_output_whose_weights_travelled_in_a_folder(tmp_path):
    source = make_model(tmp_path / "in")
    (source / "2_Dense").mkdir()
    save_tensors({"linear.weight": MATRIX}, source / "2_Dense/model.safetensors")
    for format in ("awq", CT):
        qconvert.convert(source, format, tmp_path / "out", force=True)
    assert (tmp_path / "out/2_Dense/model.safetensors").exists()
    make_model(tmp_path / "out/my-own")
    shutil.rmtree(source / "2_Dense")
    qconvert.convert(source, "awq", tmp_path / "out", force=True)
    assert [path.parent.name for path in tmp_path.glob("out/*/model.safetensors")] == ["my-own"]


def test_a_one_file_output_names_what_it_cannot_hold(tmp_path):
    source = make_model(tmp_path / "in")
    assert not qconvert.convert(source, "awq", tmp_path / "all.safetensors").plan.warnings
    for file in ("tokenizer.json", "modeling_custom.py"):
        (source / file).write_text("{}")
    result = qconvert.convert(source, "awq", tmp_path / "out.safetensors")
    assert left_behind(result) == {"tokenizer.json", "modeling_custom.py"}


def test_a_folder_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    source = make_model(tmp_path / "in")
    (source / "templates").mkdir()
    scandir = os.scandir

    def closed_even_to_root(path):
        if str(path).endswith("templates"):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", closed_even_to_root)
    with pytest.raises(qconvert.NoRouteError, match="--drop templates/"):
        qconvert.plan(source, "awq")
    result = qconvert.convert(source, "awq", tmp_path / "out", drop=["templates/"])
    assert left_behind(result) == {"templates/"}


PARAMS = {"dim": 256, "n_layers": 1, "hidden_dim": 256, "n_heads": 2, "vocab_size": 256}


@pytest.fixture
def mistral(tmp_path):
    parts = ["attention.wq", "attention.wk", "attention.wv"]
    parts += [f"feed_forward.w{number}" for number in "123"]
    layers = {f"layers.0.{part}": random_layer(seed=seed) for seed, part in enumerate(parts)}
    square = np.ones((256, 256), np.float16)
    dense = {f"{n}.weight": square for n in ("tok_embeddings", "output", "layers.0.attention.wo")}
    source = write_model(tmp_path / "mistral", CT, layers, dense)
    params = PARAMS | {"quantization": read_config(source)["quantization_config"]}
    (source / "params.json").write_text(json.dumps(params))
    (source / "config.json").unlink()
    (source / "model.safetensors").rename(source / "consolidated.safetensors")
    (source / "tekken.json").write_text("{}")
    return source


@pytest.mark.parametrize("shard_size", [None, "100kB"])
@pytest.mark.parametrize("format", ["gptq", CT])
def test_mistral_s_own_layout_stays_a_model(format, shard_size, mistral, tmp_path):
    output = tmp_path / "out"
    qconvert.convert(
        mistral / "consolidated.safetensors", format, output, max_shard_size=shard_size
    )
    names = {path.name for path in output.iterdir()}
    assert "tekken.json" in names and not any(n.startswith(("config", "model")) for n in names)
    assert ("consolidated.safetensors.index.json" in names) == bool(shard_size)
    params = json.loads((output / "params.json").read_text())
    quantization = params.pop("quantization_config")
    assert params == PARAMS and quantization["quant_method"] == format
    # Engines look the dense layer up under the name that they give it.
    assert "o_proj" in json.dumps(quantization)
    assert_same_weights(dense_weights(output), dense_weights(mistral))
    assert not qconvert.inspect(output).warnings and qconvert.verify(mistral, output).exact


def test_mistral_s_own_layout_through_one_file_and_to_dense(mistral, tmp_path):
    single = qconvert.convert(mistral, "gptq", tmp_path / "one.safetensors").output
    output = tmp_path / "out"
    qconvert.convert(single, "dense", output, dtype="float32")
    stored, expected = load_tensors(output / "consolidated.safetensors"), dense_weights(mistral)
    for name in (f"layers.0.attention.{part}" for part in ("wq", "wk", "wv")):
        loaded = stored[f"{name}.weight"]
        if not name.endswith("wv"):  # In each head, vLLM takes the even rows and then the odd ones.
            heads = loaded.reshape(2, 128, 256)
            loaded = np.concatenate([heads[:, 0::2], heads[:, 1::2]], axis=1).reshape(256, 256)
        assert np.array_equal(loaded, expected[name]), name
    assert qconvert.verify(mistral, output).exact and qconvert.diff(mistral, output).same

    unordered = {"layers.0.attention.wq.weight": expected["layers.0.attention.wq"]}
    save_tensors(stored | unordered, output / "consolidated.safetensors")
    (output / "qconvert.json").unlink()
    assert not qconvert.diff(mistral, output).same
    with pytest.raises(qconvert.VerificationError, match="wq"):
        qconvert.verify(mistral, output)


def test_a_folder_with_both_layouts_gives_the_one_that_is_named(mistral, tmp_path):
    make_model(tmp_path / "usual")
    shutil.copytree(tmp_path / "usual", mistral, dirs_exist_ok=True)
    usual = qconvert.convert(mistral, "awq", tmp_path / "a")
    assert left_behind(usual) == {"consolidated.safetensors"}
    assert not (tmp_path / "a/params.json").exists()
    own = qconvert.convert(mistral / "consolidated.safetensors", "awq", tmp_path / "b")
    assert left_behind(own) == {"model.safetensors", "config.json"}
    assert_same_weights(
        dense_weights(tmp_path / "b"), dense_weights(mistral / "consolidated.safetensors")
    )


def random_addition(rng, source):
    """Adds one thing. Returns its name, and a test of whether an output has it."""
    word = "".join(rng.choices(string.ascii_lowercase, k=7))
    kind = rng.choice(["tensor", "key", "file"])
    if kind == "tensor":
        parent = rng.choice(["", "model.", "model.layers.0.mlp.", "model.layers.0.mlp.up_proj."])
        name = parent + word + rng.choice(["", ".weight", "_packed", "_scale", ".weight_scale"])
        dtype = rng.choice(["float16", "float32", "int32", "int64", "uint8", "int8", "bool"])
        tensor = np.ones(rng.choice([(), (256,), (8, 256), (2, 8, 8)]), dtype)
        edit_tensors(source, lambda tensors: tensors.update({name: tensor}))
        return name, lambda output: np.array_equal(load_tensors(output).get(name), tensor)
    if kind == "key":
        name = word + rng.choice(["", "_config", "_bits", "_rotation"])
        value = rng.choice([True, False, 0, 7, 0.5, "text", [1], {"inner": 1}])
        relabel(source, **{name: value})
        return name, lambda out: read_config(out).get("quantization_config", {}).get(name) == value
    suffix = rng.choice([".txt", ".json", ".py", ".pt", ".bin", ".safetensors", ".onnx", ".gguf"])
    path = source / rng.choice(["", f"{word}-folder"]) / (word + suffix)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(rng.randbytes(40))
    if suffix == ".safetensors" and rng.random() < 0.7:
        save_tensors({f"{word}.weight": MATRIX}, path)
    copy = path.relative_to(source)
    return (
        word,
        lambda out: (out / copy).is_file() and (out / copy).read_bytes() == path.read_bytes(),
    )


@pytest.mark.parametrize("seed", range(90))
def test_anything_added_is_carried_or_named_or_refused(seed, tmp_path):
    rng, formats = random.Random(seed), ["gptq", "awq", CT]
    source = make_model(tmp_path / "in", rng.choice(formats), hidden=128, intermediate=128)
    name, is_in = random_addition(rng, source)
    output = tmp_path / rng.choice(["out", "out", "out", "out.safetensors"])
    try:
        result = qconvert.convert(source, rng.choice([*formats, "dense"]), output)
    except (qconvert.InputError, qconvert.NoRouteError) as refusal:
        assert name in str(refusal) and not output.exists()
        return
    dropped = [n for w in result.plan.warnings if "dropped" in w.message for n in w.layers]
    if not any(name in entry for entry in dropped):
        if output.is_file():  # Its config is in its header.
            output = tmp_path / "unpacked"
            qconvert.convert(result.output, result.plan.format.replace("dense", "awq"), output)
        assert is_in(output)


@pytest.mark.parametrize("file", ["2_Dense/model.safetensors", "mm_projector.safetensors"])
def test_a_damaged_part_of_a_model_is_not_taken_for_a_spare_copy(file, tmp_path):
    source = make_model(tmp_path / "in")
    (source / file).parent.mkdir(exist_ok=True)
    (source / file).write_text("version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(qconvert.NoRouteError, match=f"--drop {file.partition('/')[0]}"):
        qconvert.plan(source, "awq")
