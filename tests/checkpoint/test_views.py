"""Stacked experts, against stacks that are built here with plain numpy."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from models import (
    SAMPLES,
    dense_weights,
    load_tensors,
    model_format,
    random_layer,
    save_tensors,
)

import qconvert
from qconvert.plugin import Stacking, View
from qconvert.plugin.model_format import Written
from qconvert.support.tensors import TensorInfo
from qconvert.testing import write_model

EXPERTS, HIDDEN = 3, 128
AT = "model.layers.0.mlp.experts"


def separate_experts(folder, model_type, width=64, last_width=None):
    """One block of experts, each a module of its own, with biases."""
    layers, biases = {}, {}
    for expert, size in enumerate([width] * (EXPERTS - 1) + [last_width or width]):
        for name, shape in (
            ("gate", (HIDDEN, size)),
            ("up", (HIDDEN, size)),
            ("down", (size, HIDDEN)),
        ):
            module = f"{AT}.{expert}.{name}_proj"
            layers[module] = random_layer(*shape, group_size=32, seed=len(layers))
            biases[f"{module}.bias"] = np.arange(shape[1], dtype=np.float32) + 200 * len(layers)
    config = {"model_type": model_type, "hidden_size": HIDDEN}
    return write_model(folder, "compressed-tensors", layers, biases, config)


def stack(tensors, projection, part=""):
    return np.stack([tensors[f"{AT}.{e}.{projection}_proj{part}"] for e in range(EXPERTS)])


# The widths make one stack square, so that its shape does not say which way round it is.
@pytest.mark.parametrize("width", [64, 128])
@pytest.mark.parametrize("model_type", ["gemma4_text", "llama4_text", "gpt_oss"])
def test_dense_experts_are_stacked_as_transformers_holds_them(model_type, width, tmp_path):
    source, output = separate_experts(tmp_path / "in", model_type, width), tmp_path / "out"
    qconvert.convert(source, "dense", output, dtype="float32")
    weights, biases, found = dense_weights(source), load_tensors(source), load_tensors(output)
    gate_up, down = found[f"{AT}.gate_up_proj"], found[f"{AT}.down_proj"]
    if model_type != "gemma4_text":
        gate_up, down = gate_up.swapaxes(1, 2), down.swapaxes(1, 2)
    gate, up = np.s_[:, :width], np.s_[:, width:]
    if model_type == "gpt_oss":
        gate, up = np.s_[:, ::2], np.s_[:, 1::2]
    assert np.array_equal(gate_up[gate], stack(weights, "gate"))
    assert np.array_equal(gate_up[up], stack(weights, "up"))
    assert np.array_equal(down, stack(weights, "down"))
    assert np.array_equal(found[f"{AT}.gate_up_proj_bias"][up], stack(biases, "up", ".bias"))
    assert len(found) == 4

    report = qconvert.verify(source, output)
    assert report.exact and report.hashes_checked == 4


def test_experts_of_different_sizes_are_not_stacked(tmp_path):
    source = separate_experts(tmp_path / "in", "gpt_oss", last_width=32)
    with pytest.raises(qconvert.NoRouteError, match=r"experts\.2\.gate_proj"):
        qconvert.plan(source, "dense")


@pytest.fixture
def packed_stacks(tmp_path):
    """As Gemma 4's are saved: gate above up, and no weight_shape."""
    separate = separate_experts(tmp_path / "separate", "gemma4_text")
    tensors, stacked = load_tensors(separate), {}
    for part, suffix in ((".weight_packed", "_packed"), (".weight_scale", "_scale")):
        halves = stack(tensors, "gate", part), stack(tensors, "up", part)
        stacked[f"{AT}.gate_up_proj{suffix}"] = np.concatenate(halves, axis=1)
        stacked[f"{AT}.down_proj{suffix}"] = stack(tensors, "down", part)
    folder = tmp_path / "stacked"
    folder.mkdir()
    save_tensors(stacked, folder / "model.safetensors")
    (folder / "config.json").write_text((separate / "config.json").read_text())
    return folder, dense_weights(separate)


@pytest.mark.parametrize("target", ["gptq", "compressed-tensors"])
def test_packed_stacks_are_read_expert_by_expert(target, packed_stacks, tmp_path):
    source, expected = packed_stacks
    result = qconvert.convert(source, target, tmp_path / "out")
    assert result.verification.layers == 3 * EXPERTS
    found = dense_weights(tmp_path / "out")
    assert all(np.array_equal(found[name], expected[name]) for name in expected)
    assert "experts" not in json.dumps(
        json.loads((tmp_path / "out/config.json").read_text())["quantization_config"].get("ignore")
    )


def test_a_stack_beside_its_own_expert(packed_stacks):
    source, _ = packed_stacks
    second = {f"{AT}.0.up_proj.weight_scale": np.ones((64, 4), np.float16)}
    save_tensors(load_tensors(source) | second, source / "model.safetensors")
    with pytest.raises(qconvert.InputError, match="stored twice"):
        qconvert.inspect(source)


def test_blocks_of_scales_that_straddle_gate_and_up():
    stacking = Stacking({"weight": "", "scale": "_scale"}, ("uint8",))
    stored = {
        f"{AT}.gate_up_proj": TensorInfo("uint8", (2, 448, 256)),
        f"{AT}.gate_up_proj_scale": TensorInfo("float32", (2, 4, 2)),
        f"{AT}.down_proj": TensorInfo("uint8", (2, 256, 224)),
    }
    with pytest.raises(qconvert.InputError, match="cannot be split"):
        stacking.reading(stored, {})


def test_a_shared_scalar_is_not_overwritten_by_another(tmp_path, monkeypatch):
    def share_scales(self, draft):
        logical = draft.tensors
        first, second = f"{AT}.0.up_proj.scales", f"{AT}.1.up_proj.scales"
        view = View("shared", logical[first], logical[first], is_shared=True)
        return Written({first: view, second: view})

    monkeypatch.setattr(type(model_format("awq")), "write", share_scales)
    with pytest.raises(qconvert.NoRouteError, match="must share"):
        qconvert.convert(separate_experts(tmp_path / "in", "other"), "awq")
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.permutations(range(6)), st.booleans(), st.sampled_from(["uint8", "float16", "int32"]))
def test_place_undoes_pick(order, transposed, dtype):
    slab = np.arange(24).astype(dtype).reshape((4, 6) if transposed else (6, 4))
    view = View(
        "t",
        TensorInfo(dtype, slab.shape),
        TensorInfo(dtype, (6, 4)),
        None,
        transposed,
        np.array(order),
    )
    picked = view.pick(slab.reshape(-1).view(np.uint8))
    assert np.array_equal(picked.view(dtype).reshape(6, 4), (slab.T if transposed else slab)[order])
    placed = np.zeros(slab.nbytes, np.uint8)
    view.place(picked, placed)
    assert placed.tobytes() == slab.tobytes()


def test_a_stack_that_is_larger_than_a_shard_gets_one_file(tmp_path):
    source = SAMPLES / "floats/transformers-mxfp4-gptoss"
    qconvert.convert(source, "mxfp4", tmp_path / "out", max_shard_size="10kB")
    assert all(map(load_tensors, (tmp_path / "out").glob("*.safetensors")))
    assert qconvert.verify(source, tmp_path / "out").exact
