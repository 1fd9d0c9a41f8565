"""Real loading in transformers, on the CPU. scripts/test-engines sets this up."""

import json
from importlib.util import find_spec

import pytest
from comparing import Comparison, Limits
from corpus import FAMILIES, Case, write_case, write_original
from model_shapes import ATTENTION, MLP
from models import (
    REAL,
    REAL_NAMES,
    dense_weights,
    load_tensors,
    make_model,
    open_checkpoint,
    relabel,
    save_tensors,
)
from transformers_loader import TOLERANCE, logits, outcome

import qconvert

MISSING = [
    package
    for package in ("transformers", "compressed_tensors", "gptqmodel", "optimum")
    if not find_spec(package)
]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}; see scripts/test-engines")

SINGLE_WIDTH = [n for n in REAL_NAMES if not any(w in n for w in ("moe", "mixtral", "dynamic"))]


def expected_logits(source, folder):
    """Of a float32 model with the source's weights, put together without converting anything."""
    import torch

    model = open_checkpoint(source).model
    tensors = {name: t for name, t in load_tensors(source).items() if name in model.tensors}
    tensors |= {f"{name}.weight": weight for name, weight in dense_weights(source).items()}
    folder.mkdir()
    save_tensors(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(model.config))
    expected = logits(folder, dtype=torch.float32)
    assert expected is not None
    return expected


def distance(folder, expected):
    found = logits(folder)
    return float("inf") if found is None else float((found - expected).norm() / expected.norm())


def assert_verdict_is_true(folder, expected):
    verdict = qconvert.check(folder, engine="transformers", quick=True).engine
    try:
        why = distance(folder, expected)
        happened = "loads" if why < TOLERANCE else "misreads"
    except Exception as error:
        happened, why = "refuses", error
    assert verdict.verdict == happened, (why, verdict.findings)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_verdicts_on_real_checkpoints(name, tmp_path):
    source = REAL / name
    expected = expected_logits(source, tmp_path / "reference")
    output = tmp_path / "out"
    qconvert.convert(source, output=output, engine="transformers")
    assert distance(output, expected) < TOLERANCE
    if "autoround-native" in name:  # Another library loads these.
        assert qconvert.check(source, engine="transformers").engine.verdict == "unknown"
    elif "gemv" in name:  # Verdicts are for GPUs, and only those have a kernel for this.
        with pytest.raises(ValueError, match="No valid quant linear"):
            logits(source)
    else:
        assert_verdict_is_true(source, expected)


@pytest.mark.parametrize("name", SINGLE_WIDTH)
def test_outputs_give_the_logits_of_their_weights(name, tmp_path):
    source = REAL / name
    expected = expected_logits(source, tmp_path / "reference")
    targets = ["dense", "gptq", "gptq-v2"]
    if "actorder" not in name:
        targets += ["compressed-tensors", *(["awq"] * ("8b" not in name and "w8" not in name))]
    for target in targets:
        qconvert.convert(source, target, tmp_path / target)
        assert distance(tmp_path / target, expected) < TOLERANCE, target


PARTLY_DENSE = {
    "a projection": {"o_proj": None},
    "in one block": {"1.mlp.down_proj": None},
    "a block": {f"0.{part}": None for part in ATTENTION + MLP},
}


@pytest.mark.parametrize("format", ["gptq", "awq", "compressed-tensors"])
@pytest.mark.parametrize("dense", PARTLY_DENSE)
def test_our_lists_of_dense_layers(format, dense, tmp_path):
    folder = make_model(tmp_path / "model", format, blocks=2, overrides=PARTLY_DENSE[dense])
    assert distance(folder, expected_logits(folder, tmp_path / "reference")) < TOLERANCE
    assert qconvert.check(folder, engine="transformers").passed


@pytest.mark.parametrize(
    ("format", "model", "labels"),
    [
        ("compressed-tensors", {"overrides": {"0.mlp.down_proj": {"bits": 8}}}, {}),
        ("compressed-tensors", {"overrides": {"o_proj": None}}, {"ignore": ["lm_head"]}),
        ("compressed-tensors", {}, {"ignore": ["lm_head", "re:.*o_proj"]}),
        ("compressed-tensors", {}, {"quantization_status": "frozen"}),
        ("compressed-tensors", {"bits": 3}, {}),
        ("compressed-tensors", {"bits": 3, "symmetric": False}, {}),
        ("gptq", {"overrides": {"o_proj": None}}, {"modules_in_block_to_quantize": None}),
        ("gptq", {}, {"modules_in_block_to_quantize": [["mlp.up_proj"]]}),
        ("gptq", {}, {"group_size": 64}),
        ("gptq-v2", {}, {"checkpoint_format": "gptq"}),
        ("awq", {}, {"modules_to_not_convert": ["gate"]}),
        ("awq", {}, {"modules_to_not_convert": ["o_proj"]}),
        ("awq", {"overrides": {"o_proj": None}}, {"modules_to_not_convert": ["attn.o"]}),
        ("awq", {"group_size": -1}, {}),
        ("awq-marlin", {}, {}),
    ],
)
def test_verdicts_on_generated_checkpoints(format, model, labels, tmp_path):
    folder = make_model(tmp_path / "model", format, blocks=2, **model)
    expected = expected_logits(folder, tmp_path / "reference")
    relabel(folder, **labels)
    assert_verdict_is_true(folder, expected)


LIMITS = Limits(
    inherent={"lost-experts", "quantized-head", "never-quantized", "wrong-setting", "asymmetric"}
    | {"breaks-init"},
    # GPT-2's layers are not Linear ones, and gpt-oss and Llama 4 have only stacks of experts.
    hopeless={"never-quantized", "unloadable-name"},
    inexact=set(),
)


@pytest.fixture(scope="module")
def transformers(request):
    full = request.config.getoption("--full")
    comparison = Comparison(
        "transformers", lambda folder, tp, dense: outcome(folder, dense), None, full
    )
    yield comparison
    comparison.assert_mostly_known()


@pytest.mark.parametrize("family", FAMILIES)
def test_families(family, transformers, subtests, tmp_path):
    # One scheme serves all of a model's experts, so those of one block cannot stay dense.
    more = {"unlisted-dense-layer"} if "experts" in str(FAMILIES[family]) else set()
    limits = LIMITS._replace(hopeless=LIMITS.hopeless | more)
    transformers.family(family, subtests, tmp_path, limits)


@pytest.mark.parametrize("family", FAMILIES)
def test_dense_outputs(family, tmp_path):
    source = write_case(Case(family, "plain", "gptq"), tmp_path / "source")
    qconvert.convert(source, "dense", tmp_path / "dense")
    found = outcome(tmp_path / "dense", write_original(family, tmp_path / "original"))
    assert found.verdict == "loads", found
