"""Whatever a config says, a conversion is refused or runs as its source does in transformers."""

import random
import shutil
from itertools import islice

import pytest
import test_llama_cpp as llama_cpp
import test_llama_cpp_families as families
import test_mlx as mlx
from gguf_sources import FAMILIES, edit_json, write_source
from models import read_config

import qconvert

WINDOW = 16  # Both engines' tests run texts that are longer.
SLIDING, FULL = "sliding_attention", "full_attention"
LLAMA_3 = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
SCALINGS = [
    {},
    {"type": "linear", "factor": 2.0},
    {"rope_type": "linear", "factor": 4},
    {"type": "yarn", "factor": 4.0},
    {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 64},
    {"rope_type": "yarn", "factor": 4.0, "truncate": False},
    {"rope_type": "yarn", "factor": 4.0, "attention_factor": 1.5},
    {"rope_type": "yarn", "factor": 4.0, "mscale": 0.5},
    {"rope_type": "yarn", "factor": 4.0, "beta_fast": 8},
    {"rope_type": "llama3", "original_max_position_embeddings": 32, **LLAMA_3},
    {"rope_type": "dynamic", "factor": 2.0},
]
WINDOWS = [
    {"sliding_window": WINDOW},
    {"sliding_window": WINDOW, "use_sliding_window": True, "max_window_layers": 1},
    {"sliding_window": WINDOW, "use_sliding_window": False},
    {"sliding_window": WINDOW, "use_sliding_window": True, "layer_types": [SLIDING, FULL] * 3},
    {"sliding_window": WINDOW, "sliding_window_pattern": 3, "layer_types": None},
    {"sliding_window": 4096},
]
OTHERS = [
    *({key: name} for key in ("hidden_act", "hidden_activation") for name in ("gelu", "swish")),
    {"tie_word_embeddings": True},
    {"original_max_position_embeddings": 32},
    {"norm_topk_prob": False},
    {"rms_norm_eps": 0.01},
    {"is_causal": False},
    {"eos_token_id": [5, 6]},
]
MAY_BE_OMITTED = ("rms_norm_eps", "tie_word_embeddings", "max_position_embeddings", "rope_theta")


def varied(config, rng):
    """RoPE in one of its spellings, and perhaps a window, another setting and an omission."""
    for key in ("rope_theta", "rope_scaling", "rope_parameters", "rope_local_base_freq"):
        config.pop(key, None)
    scaling, base = rng.choice([{}, {}, *SCALINGS]), {"rope_theta": 300.0}
    newer = {"rope_type": "default"} | base
    if config["model_type"] == "gemma3_text":
        spellings = [{"rope_parameters": {FULL: base | scaling, SLIDING: {"rope_theta": 70.0}}}]
    else:
        spellings = [{"rope_parameters": base | scaling}]
        spellings.append({"rope_parameters": newer, "rope_scaling": scaling or None})
        spellings.append({"rope_parameters": base | scaling, "rope_theta": 9e5})
    config.update(rng.choice([base | {"rope_scaling": scaling or None}, *spellings]))
    for choices in (WINDOWS, OTHERS):
        if rng.random() < 0.5:
            config.update(rng.choice(choices))
    if config.get("layer_types", ()) is None:
        del config["layer_types"]
    elif "layer_types" in config:
        config["layer_types"] = config["layer_types"][: config["num_hidden_layers"]]
    if rng.random() < 0.5:
        config.pop(rng.choice(MAY_BE_OMITTED), None)


def accepted(pristine, target):
    """Varied sources that transformers runs and qconvert converts, each with its output."""
    for number in range(200):
        seed = f"{read_config(pristine)['model_type']}-{number}"
        source = shutil.copytree(pristine, pristine.with_name(f"in-{seed}"))
        edit_json(source / "config.json", lambda config: varied(config, random.Random(seed)))  # noqa: B023
        output = source.with_name(f"out-{seed}{'.gguf' * (target == 'gguf')}")
        try:
            mlx.transformers.AutoConfig.from_pretrained(source)
        except Exception:  # No model has this config.
            continue
        try:
            qconvert.convert(source, target, output, verify="off")
        except (qconvert.NoRouteError, qconvert.InputError):
            continue
        yield source, output


@pytest.fixture
def count(request):
    return 30 if request.config.getoption("--full") else 4


@pytest.mark.skipif(not shutil.which("llama-debug"), reason="llama.cpp is not on PATH")
@pytest.mark.parametrize("family", FAMILIES)
def test_in_llama_cpp(family, count, tmp_path):
    cases = list(islice(accepted(write_source(tmp_path / "in", family), "gguf"), count))
    assert len(cases) >= 4
    for source, output in cases:
        expected = llama_cpp.in_transformers(source, source.with_suffix(".dense"))
        found = llama_cpp.in_llama_cpp(llama_cpp.requantized(output, "F32"))
        assert llama_cpp.error(found, expected) < llama_cpp.FLOAT_ERROR, source


@pytest.mark.parametrize("family", mlx.FAMILIES)
def test_in_mlx_lm(family, count, tmp_path):
    cases = list(islice(accepted(mlx.quantized_model(tmp_path / "in", family), "mlx"), count))
    assert len(cases) >= 4
    for source, output in cases:
        expected = mlx.logits_in_transformers(source, source.with_suffix(".dense"))
        assert mlx.distance(mlx.logits_in_mlx(output), expected) < mlx.SAME, source


# Ministral 3 and Gemma 4 need a RoPE of their own, which `varied` would replace.
NEWER = [
    n for n in families.SPECIMENS if not n.startswith((*families.OLDER[:3], "ministral3", "gemma"))
]


@pytest.mark.full
@pytest.mark.parametrize("target", ["gguf", "mlx"])
@pytest.mark.parametrize("name", NEWER)
def test_the_newer_families(name, target, tmp_path):
    pristine, compared = families.saved(name, tmp_path / "in"), 0
    for source, output in islice(accepted(pristine, target), 4):
        try:
            expected = families.computed(source)
        except (TypeError, KeyError, ValueError):  # transformers cannot run this config.
            continue
        compared += 1
        if target == "gguf":
            miss = llama_cpp.error(llama_cpp.in_llama_cpp(output), expected)
            assert miss < llama_cpp.FLOAT_ERROR, source
        else:
            found = mlx.logits_in_mlx(output, [expected[0]])[0, -1]
            assert mlx.distance(found, expected[1]) < mlx.SAME, source
    assert compared


@pytest.mark.full
@pytest.mark.parametrize("gains", [{}, {"mscale": 1.0, "mscale_all_dim": 0.5}])
def test_ministrals_yarn_with_other_gains(gains, tmp_path):
    rope = families.SPECIMENS["ministral3"]["rope_parameters"]
    rope = {key: value for key, value in rope.items() if "mscale" not in key} | gains
    expected = families.computed(
        source := families.saved("ministral3", tmp_path / "in", rope_parameters=rope)
    )
    qconvert.convert(source, "gguf", file := tmp_path / "model.gguf")
    assert llama_cpp.error(llama_cpp.in_llama_cpp(file), expected) < llama_cpp.FLOAT_ERROR
    qconvert.convert(source, "mlx", tmp_path / "mlx")
    found = mlx.logits_in_mlx(tmp_path / "mlx", [expected[0]])[0, -1]
    assert mlx.distance(found, expected[1]) < mlx.SAME
