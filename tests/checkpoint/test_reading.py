"""Checkpoints as people have them: oddly labelled, oddly named, and still read rightly."""

import json
import shutil

import numpy as np
import pytest
import torch
from models import (
    DOWN_PROJ,
    Q_PROJ,
    assert_same_weights,
    codes_of,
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


def converts_rightly(source, expected, tmp_path, **options):
    """The codes of the warnings about the source."""
    output = tmp_path / "converted"
    result = qconvert.convert(source, "compressed-tensors", output, force=True, **options)
    assert_same_weights(dense_weights(output), expected)
    return codes_of(result.plan.source.warnings)


@pytest.fixture
def model(tmp_path):
    return make_model(tmp_path / "model")


V2 = {"quant_method": "gptq", "bits": 4, "group_size": 128, "sym": False, "format": "gptq_v2"}


@pytest.mark.parametrize(
    ("file", "document"),
    [
        ("config.json", {"quantization_config": V2}),
        ("config.json", {"compression_config": V2}),
        ("config.json", {"text_config": {"quantization_config": V2}}),
        (
            "config.json",
            {"Quantization_Config": {"METHOD": "GPTQ", "Checkpoint_Format": "GPTQ_V2"}},
        ),
        ("quantize_config.json", V2),
        ("quant_config.json", {"wbits": 4, "groupsize": 128, "checkpoint_format": "gptq_v2"}),
        (
            "quantization_config.json",
            {"quant_method": "auto-round", "packing_format": "auto_round"},
        ),
        ("quantization_config.json", {"packing_format": "auto_round:gptqmodel"}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_place_and_spelling_of_the_config(file, document, encoding, tmp_path):
    source = make_model(tmp_path / "in", "gptq-v2", symmetric=False)
    expected = dense_weights(source)
    for path in source.glob("*.json"):
        path.unlink()
    (source / file).write_bytes(
        json.dumps(document, indent=1).replace("\n", "\r\n").encode(encoding)
    )
    assert converts_rightly(source, expected, tmp_path) == set()
    output = tmp_path / "converted"
    assert sorted(p.name for p in output.glob("*.json")) == ["config.json", "qconvert.json"]
    assert "gptq" not in (output / "config.json").read_text().lower()


@pytest.mark.parametrize(
    ("format", "settings", "lie", "code"),
    [
        ("gptq", {}, {"checkpoint_format": "gptq_v2"}, "wrong-format-label"),
        ("gptq-v2", {}, {"checkpoint_format": "gptq"}, "wrong-format-label"),
        ("gptq-v2", {}, {"checkpoint_format": None}, "wrong-format-label"),
        ("gptq", {}, {"is_marlin_format": True}, "wrong-format-label"),
        ("marlin", {}, {"checkpoint_format": "gptq"}, "wrong-format-label"),
        ("awq-gemv", {"intermediate": 384}, {"version": "GEMM"}, "wrong-format-label"),
        ("awq-marlin", {}, {"version": "gemm"}, "wrong-format-label"),
        ("gptq", {}, {"bits": 8}, "wrong-bits"),
        ("awq", {}, {"group_size": 32}, "wrong-group-size"),
        ("awq-gemv-fast", {}, {"group_size": 32}, "wrong-group-size"),
        ("gptq", {"symmetric": False}, {"sym": True}, "wrong-sym"),
        ("gptq", {"act_order": True}, {"desc_act": False}, "hidden-act-order"),
    ],
)
def test_tensors_overrule_a_wrong_label(format, settings, lie, code, tmp_path):
    source = make_model(tmp_path / "in", format, **settings)
    expected = dense_weights(source)
    relabel(source, **lie)
    assert converts_rightly(source, expected, tmp_path) == {code}
    repaired = qconvert.convert(source, format).output
    assert not qconvert.inspect(repaired).warnings


@pytest.mark.parametrize(
    "label",
    [{"is_marlin_format": True}, {"checkpoint_format": "marlin"}, {"quant_method": "marlin"}],
)
def test_marlin_under_each_of_its_labels(label, tmp_path):
    source = make_model(tmp_path / "in", "marlin", group_size=-1)
    expected = dense_weights(source)
    relabel(source, **{"checkpoint_format": None} | label)
    edit_tensors(source, lambda t: t.update({f"{Q_PROJ}.workspace": np.zeros(32, np.int32)}))
    assert converts_rightly(source, expected, tmp_path) == set()


def test_asymmetric_v1_or_v2_is_never_guessed(cli, tmp_path):
    source = make_model(tmp_path / "in", "gptq-v2", symmetric=False)
    expected, bare = dense_weights(source), shutil.copy(source / "model.safetensors", tmp_path)
    run = cli(bare, "--to", "awq")
    assert run.status == 2 and "--from gptq or --from gptq-v2" in run.err
    assert cli(bare, "--to", "awq", "--from", "GPTQ_V2").status == 0
    assert_same_weights(dense_weights(tmp_path / "model-awq.safetensors"), expected)

    (source / "quantize_config.json").write_text('{"checkpoint_format": "gptq", "group_size": 64}')
    with pytest.raises(qconvert.InputError, match="configs disagree"):
        qconvert.inspect(source)
    assert "config-conflict" in converts_rightly(
        source, expected, tmp_path, source_format="gptq-v2"
    )


def test_an_asymmetric_model_whose_zero_points_are_all_7_is_believed(tmp_path):
    layer = random_layer(symmetric=False)
    layer.grid.zeros[:] = 7
    source = write_model(tmp_path / "in", "awq", {"layer": layer})
    converts_rightly(
        qconvert.convert(source, "gptq-v2").output, {"layer": layer.weights().T}, tmp_path
    )


def test_from_is_checked_against_the_tensors(model):
    with pytest.raises(qconvert.InputError, match=r"not awq\. The tensors fit gptq"):
        qconvert.inspect(model, source_format="awq")
    assert "doubtful-from" in codes_of(qconvert.inspect(model, source_format="gptq-v2").warnings)


@pytest.mark.parametrize("dtype", ["int8", "int16", "int64"])
@pytest.mark.parametrize("bits", [2, 4, 8])
def test_other_pack_dtypes(dtype, bits, tmp_path):
    """Packed here by shifts, with zero points of 0 borrowed within a word as GPTQModel does."""
    layer = random_layer(bits=bits, symmetric=False, zero_of_0=True)
    word = np.dtype(f"u{dtype}")
    per_word = word.itemsize * 8 // bits
    shifts = (np.arange(per_word) * bits).astype(word)
    codes = layer.codes.read().astype(word).reshape(-1, per_word, 256)
    zeros = layer.grid.zeros.astype(word).reshape(2, -1, per_word)
    ones = (word.type(1) << shifts).sum(dtype=word)
    tensors = {
        "layer.qweight": (codes << shifts[:, None]).sum(axis=1, dtype=word).view(dtype),
        "layer.qzeros": ((zeros << shifts).sum(axis=2, dtype=word) - ones).view(dtype),
        "layer.scales": layer.grid.scales,
    }
    source = write_model(tmp_path / "in", "gptq-v2", {"layer": layer})
    save_tensors(tensors, source / "model.safetensors")
    relabel(source, checkpoint_format="gptq", pack_dtype=dtype, meta={"quantizer": ["gptqmodel:2"]})
    converts_rightly(source, {"layer": layer.weights().T}, tmp_path)


def test_compressed_tensors_zero_points(tmp_path):
    """N / 8 equals G here, so a transposed reading would fit the shapes too."""
    layer = random_layer(1024, 64, symmetric=False)
    source = write_model(tmp_path / "in", "compressed-tensors", {"layer": layer})
    words = load_tensors(source)["layer.weight_zero_point"]
    assert words[1, 5] >> 8 & 15 == layer.grid.zeros[5, 10]

    unpacked = (layer.grid.zeros.T - 8).view(np.int8)
    edit_tensors(source, lambda t: t.update({"layer.weight_zero_point": unpacked}))
    converts_rightly(source, {"layer": layer.weights().T}, tmp_path)
    edit_tensors(source, lambda t: t.pop("layer.weight_zero_point"))
    with pytest.raises(qconvert.InputError, match=r"layer\.weight_zero_point is missing"):
        qconvert.inspect(source)


def test_actorder_on_a_per_channel_scheme_is_dropped(tmp_path):
    source = make_model(tmp_path / "in", "compressed-tensors", group_size=-1)
    groups = read_config(source)["quantization_config"]["config_groups"]
    groups["group_0"]["weights"]["actorder"] = "static"
    relabel(source, config_groups=groups)
    assert converts_rightly(source, dense_weights(source), tmp_path) == {"stray-actorder"}
    assert "actorder" not in (tmp_path / "converted/config.json").read_text()


@pytest.mark.parametrize("fate", ["missing", "all zeros"])
def test_a_lost_g_idx_is_in_order_unless_the_config_says_act_order(fate, model, tmp_path):
    expected, name = dense_weights(model), f"{Q_PROJ}.g_idx"
    edit_tensors(model, lambda t: t.pop(name) if fate == "missing" else t[name].fill(0))
    assert converts_rightly(model, expected, tmp_path) == (
        set() if fate == "missing" else {"blank-g-idx"}
    )
    relabel(model, desc_act=True)
    with pytest.raises(qconvert.InputError, match=f"g_idx is {fate}"):
        qconvert.inspect(model)


def test_a_short_last_group(tmp_path):
    layer = random_layer(192, 64)
    source = write_model(tmp_path / "in", "gptq", {"layer": layer})
    edit_tensors(source, lambda t: t.pop("layer.g_idx"))
    converts_rightly(source, {"layer": layer.weights().T}, tmp_path)
    with pytest.raises(qconvert.InputError, match="96 or 128"):
        qconvert.inspect(shutil.copy(source / "model.safetensors", tmp_path))


@pytest.mark.parametrize("format", ["awq-gemv", "awq-gemv-fast"])
@pytest.mark.parametrize("alone", [False, True])
def test_a_last_group_of_zero_scales_is_not_taken_for_padding(format, alone, tmp_path):
    layers = {"a": random_layer(512, 64, symmetric=False)} | (
        {} if alone else {"b": random_layer()}
    )
    layers["a"].grid.scales[2:] = 0
    source = write_model(tmp_path / "in", format, layers)
    warnings = converts_rightly(
        source, {n: layer.weights().T for n, layer in layers.items()}, tmp_path
    )
    assert ("blank-groups" in warnings) == alone  # Nothing else then shows that 128 is right.


def test_odd_names_and_neighbours(model, tmp_path):
    expected = dense_weights(model)
    weights = (model / "model.safetensors").rename(model / "x-4bit.no-act-order.safetensors")
    for neighbour in ("autogptq_model_gptq_marlin", "consolidated"):
        shutil.copy(weights, model / f"{neighbour}.safetensors")
    (model / "training_args.bin").write_bytes(b"not weights")
    relabel(model, model_file_base_name="long-gone")
    assert converts_rightly(model, expected, tmp_path) == {"stray-weight-file"}
    written = sorted(path.name for path in (tmp_path / "converted").iterdir())
    assert written == ["config.json", "model.safetensors", "qconvert.json"]

    shutil.copy(weights, model / "another.safetensors")
    with pytest.raises(qconvert.InputError, match="several models"):
        qconvert.inspect(model)
    converts_rightly(weights, expected, tmp_path)


@pytest.mark.parametrize("with_index", [True, False])
def test_layers_split_across_shards(with_index, model, tmp_path):
    expected, tensors = dense_weights(model), load_tensors(model)
    (model / "model.safetensors").unlink()
    places = {n: f"model-0000{1 + ('qweight' in n)}-of-00002.safetensors" for n in tensors}
    for file in set(places.values()):
        save_tensors({n: t for n, t in tensors.items() if places[n] == file}, model / file)
    if with_index:
        (model / "model.safetensors.index.json").write_text(json.dumps({"weight_map": places}))
    converts_rightly(model / places[f"{Q_PROJ}.qweight"], expected, tmp_path)
    index = json.loads((tmp_path / "converted/model.safetensors.index.json").read_text())
    assert len({file for n, file in index["weight_map"].items() if n.startswith(DOWN_PROJ)}) == 1


def test_a_hub_cache_of_links(model, tmp_path, monkeypatch):
    repo = tmp_path / "cache/models--org--name"
    snapshot = repo / "snapshots/0123abc"
    snapshot.mkdir(parents=True)
    (model / "tokenizer.json").write_text("{}")
    for index, path in enumerate(shutil.copytree(model, repo / "blobs").iterdir()):
        (snapshot / path.name).symlink_to(
            f"../../blobs/{path.rename(path.with_name(f'{index}')).name}"
        )
    monkeypatch.chdir(tmp_path)
    assert qconvert.convert(snapshot / "model.safetensors", "awq").output == "name-awq"
    assert not (tmp_path / "name-awq/tokenizer.json").is_symlink()
    assert_same_weights(dense_weights(tmp_path / "name-awq"), dense_weights(model))


@pytest.mark.parametrize(("name", "zipped"), [("pytorch_model.bin", True), ("m-w4.pt", False)])
def test_qserve_in_a_pickle_with_no_config(name, zipped, tmp_path):
    source = make_model(tmp_path / "in", "qserve", two_level=True, symmetric=False)
    expected, tensors = dense_weights(source), load_tensors(source)
    (source / "model.safetensors").unlink()
    state = {name: torch.from_numpy(tensor) for name, tensor in tensors.items()}
    torch.save(state, source / name, _use_new_zipfile_serialization=zipped)
    converts_rightly(source, expected, tmp_path)


@pytest.mark.parametrize("metadata", [None, {}, {"gptq_bits": "8", "format": "pt"}])
def test_metadata_is_never_carried_over(metadata, model, tmp_path):
    from safetensors import safe_open

    expected, tensors = dense_weights(model), load_tensors(model)
    save_tensors(tensors | {"gptq_bits": np.array(4)}, model / "model.safetensors", metadata)
    converts_rightly(model, expected, tmp_path)
    with safe_open(tmp_path / "converted/model.safetensors", "np") as file:
        assert file.metadata() == {"format": "pt"} and "gptq_bits" not in list(file.keys())


@pytest.mark.parametrize(
    ("format", "config", "settled"),
    [
        ("gptq-v2", {"quant_method": "auto-round", "backend": "auto_round:exllamav2"}, True),
        ("gptq-v2", {"quant_method": "auto-round", "packing_format": "auto_round:tritonv2"}, True),
        ("gptq", {"quant_method": "auto-round", "backend": "auto_round:gptq:exllamav2"}, True),
        ("gptq", {"quant_method": "gptq", "backend": "auto"}, True),
        ("gptq", {"version": "GPTQ", "COMPATIBLE_WITH_AUTOGPTQ": 1}, True),
        ("gptq-v2", {"quant_method": "gptq", "version": "GPTQ", "zero_point": True}, False),
    ],
)
def test_writers_that_do_not_always_subtract_1(format, config, settled, tmp_path):
    source = make_model(tmp_path / "in", format, symmetric=False)
    relabel(source, **dict.fromkeys(read_config(source)["quantization_config"]) | config)
    if settled:
        assert qconvert.inspect(source).format == format
    else:
        with pytest.raises(qconvert.InputError, match="--from"):
            qconvert.inspect(source)


@pytest.mark.parametrize("format", ["gptq", "compressed-tensors"])
def test_indices_of_either_width(format, tmp_path):
    source = make_model(tmp_path / "in", format, act_order=True)
    expected, widths = dense_weights(source), {"g_idx": np.int64, "shape": np.int32}
    edit_tensors(
        source, lambda t: t.update({n: t[n].astype(widths[n[-5:]]) for n in t if n[-5:] in widths})
    )
    assert converts_rightly(source, expected, tmp_path) == set()


def test_shards_with_no_config_are_one_model(model, tmp_path):
    shards = tmp_path / "shards"
    qconvert.convert(model, "awq", shards, max_shard_size="100kB")
    for path in shards.glob("*config.json"):
        path.unlink()
    converts_rightly(min(shards.glob("*.safetensors")), dense_weights(model), tmp_path)


def test_blocks_of_an_unknown_architecture(tmp_path):
    source = make_model(tmp_path / "in", blocks=3, config={"model_type": "new"})
    edit_tensors(source, lambda t: [t.pop(n) for n in list(t) if n.startswith(DOWN_PROJ)])
    (warning,) = qconvert.inspect(source).warnings
    assert (warning.code, warning.layers) == ("uneven-blocks", (DOWN_PROJ,))
    shared = {"model_type": "albert", "num_hidden_layers": 12, "num_hidden_groups": 1}
    assert not qconvert.inspect(make_model(tmp_path / "albert", config=shared)).warnings


def test_autogptq_s_damage_is_reported_at_3_bits_too(tmp_path):
    tensors = load_tensors(make_model(tmp_path / "in", bits=3, symmetric=False))
    tensors[f"{Q_PROJ}.qzeros"][0, 0] = -1
    save_tensors(tensors, tmp_path / "in/model.safetensors", {"auto_gptq_version": "0.7.1"})
    assert "damaged-zeros" in codes_of(qconvert.inspect(tmp_path / "in").warnings)
