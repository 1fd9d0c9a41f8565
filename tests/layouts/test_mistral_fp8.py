"""FP8 in Mistral's own layout, whose params.json names no method."""

import json

import numpy as np
import pytest
from ml_dtypes import bfloat16, float8_e4m3fn
from models import load_tensors, open_checkpoint, save_tensors

import qconvert

WIDTH, SCALE = 256, 2.0**-9
LAYERS = [*(f"attention.w{part}" for part in "qkvo"), *(f"feed_forward.w{part}" for part in "123")]


def write(folder, scales=(), **label):
    rng = np.random.default_rng(0)
    shapes = dict.fromkeys(("tok_embeddings", "output"), (128, WIDTH))
    shapes |= dict.fromkeys(("norm", "layers.0.attention_norm", "layers.0.ffn_norm"), (WIDTH,))
    tensors = {f"{n}.weight": rng.normal(1, 0.1, s).astype(bfloat16) for n, s in shapes.items()}
    for layer in (f"layers.0.{name}" for name in LAYERS):
        tensors[f"{layer}.weight"] = rng.normal(0, 50, (WIDTH, WIDTH)).astype(float8_e4m3fn)
        tensors[f"{layer}.qscale_weight"] = np.full(scales, SCALE, bfloat16)
        if label.get("qscheme_act") != "NO_SCALES":
            tensors[f"{layer}.qscale_act"] = np.array(0.03125, bfloat16)
    folder.mkdir()
    save_tensors(tensors, folder / "consolidated.safetensors", {"format": "pt"})
    params = {"dim": WIDTH, "hidden_dim": WIDTH, "n_layers": 1, "n_heads": 2, "head_dim": 128}
    params["quantization"] = {"qformat_weight": "fp8_e4m3", **label}
    (folder / "params.json").write_text(json.dumps(params))
    return folder


@pytest.mark.parametrize(("scheme", "is_static"), [("TENSOR", True), ("NO_SCALES", False)])
def test_it_is_read_with_its_activations(scheme, is_static, tmp_path):
    source = write(tmp_path / "source", qscheme_act=scheme)
    (setting,) = open_checkpoint(source).model.settings
    assert setting.activations.is_static == is_static
    assert qconvert.check(source).passed
    qconvert.convert(source, "dense", tmp_path / "dense")
    stored, dense = load_tensors(source), load_tensors(tmp_path / "dense")
    for name in (f"layers.0.{layer}.weight" for layer in LAYERS):
        np.testing.assert_array_equal(dense[name].astype("f4"), stored[name].astype("f4") * SCALE)


def test_its_input_scales_reach_another_format(tmp_path):
    qconvert.convert(write(tmp_path / "source"), "compressed-tensors", tmp_path / "output")
    assert load_tensors(tmp_path / "output")["layers.0.attention.wq.input_scale"] == 0.03125


@pytest.mark.parametrize("scales", [(WIDTH, 1), (2, 2)])
def test_several_scales_for_a_tensor_are_refused_by_name(scales, tmp_path):
    with pytest.raises(qconvert.InputError, match="qscale_weight"):
        qconvert.convert(write(tmp_path / "source", scales), "dense", tmp_path / "dense")
