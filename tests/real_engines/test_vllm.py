"""Verdicts and outputs against vLLM's real loader. scripts/test-engines sets this up."""

from importlib.metadata import version
from importlib.util import find_spec

import pytest
from comparing import Comparison
from corpus import FAMILIES, cases
from models import REAL, REAL_NAMES, make_model, needs_real, relabel

import qconvert

if not (find_spec("vllm") and find_spec("xgrammar") and version("vllm") == "0.35.0"):
    pytest.skip("needs vLLM 0.35.0; see scripts/test-engines", allow_module_level=True)

from vllm_loader import outcome

# What a format cannot hold for vLLM, whatever its config says.
INHERENT = {"asymmetric", "rotary-order", "activation-scales"}
NO_ROUTE = ("Mpt", "GptOss")  # It lacks one, and takes the other's experts only as floats.


@pytest.fixture(scope="module")
def vllm():
    comparison = Comparison("vllm@0.35", outcome)
    yield comparison
    comparison.assert_mostly_known()


@pytest.mark.parametrize("family", FAMILIES)
def test_families(family, vllm, subtests, request, tmp_path):
    """Verdicts are for one GPU and for two. Outputs take those in turn, or with --full both."""
    full, sizes = request.config.getoption("--full"), (1, 2)
    for turn, case in enumerate(cases(family, full), start=list(FAMILIES).index(family)):
        with subtests.test(str(case)):
            output_sizes = sizes if full else [sizes[turn % 2]]
            has_route = vllm.case(case, tmp_path, sizes, INHERENT, output_sizes)
            assert has_route or family in NO_ROUTE


@needs_real
@pytest.mark.parametrize("name", REAL_NAMES or ["absent"])
def test_real_checkpoints_and_their_conversions(name, vllm, tmp_path):
    source, dense = REAL / name, tmp_path / "dense"
    qconvert.convert(source, "dense", dense)
    vllm.verdict(source, dense)
    for target in ("gptq-v2", "awq", "awq-gemv", "marlin"):
        vllm.conversion(source, dense, target, tmp_path / target)
    if "actorder" in name:  # Only a lossy route is left, and that has other weights.
        qconvert.convert(source, output=tmp_path / "lossy", engine="vllm", allow_lossy=True)
        source, dense = tmp_path / "lossy", tmp_path / "lossy-dense"
        qconvert.convert(source, "dense", dense)
    assert vllm.output(source, dense, tmp_path / "for")


QKV = {f"{p}_proj": {"bits": 8} for p in "qkv"}
DENSE = {"overrides": {"o_proj": None}}
NO_RULES = {"dynamic": None, "modules_in_block_to_quantize": None}
AUTO_ROUND = {"quant_method": "auto-round", "packing_format": "auto_round:auto_gptq"}


@pytest.mark.parametrize(
    ("format", "model", "labels", "verdict"),
    [
        ("gptq", {}, {"desc_act": True}, "refuses"),
        ("gptq", {"group_size": -1}, {"desc_act": True}, "loads"),
        ("gptq", {}, {"sym": None}, "refuses"),
        ("gptq", {"group_size": 16}, {}, "refuses"),
        (
            "gptq",
            {"overrides": QKV},
            {"dynamic": {r".*\.[qkv]_proj": {"bits": 8}}},
            "refuses",
        ),
        ("gptq", {"overrides": QKV}, {"dynamic": {".*qkv_proj": {"bits": 8}}}, "loads"),
        ("gptq", DENSE, NO_RULES, "loads"),
        (
            "gptq",
            DENSE,
            NO_RULES | {"modules_in_block_to_quantize": [["_proj"]]},
            "refuses",
        ),
        ("gptq", {}, {"modules_in_block_to_quantize": [["self_attn", "mlp"]]}, "loads"),
        ("gptq", {}, {"modules_in_block_to_quantize": [["self_attn"]]}, "refuses"),
        ("gptq", {}, {"modules_to_not_convert": ["o_proj"]}, "loads"),
        ("gptq", {}, AUTO_ROUND, "loads"),
        ("gptq", {}, AUTO_ROUND | {"backend": "auto_round:gptq"}, "refuses"),
        ("gptq", DENSE, AUTO_ROUND | NO_RULES, "loads"),
        ("gptq", {"symmetric": False}, AUTO_ROUND, "refuses"),
        ("gptq-v2", {}, AUTO_ROUND | {"packing_format": "auto_round"}, "refuses"),
        ("awq", {}, {"modules_to_not_convert": ["gate"]}, "refuses"),
        ("awq", {}, {"zero_point": None}, "refuses"),
        ("awq", DENSE, {"modules_to_not_convert": None}, "loads"),
        ("awq", DENSE, {"modules_to_not_convert": ["lm_head"]}, "refuses"),
        ("compressed-tensors", DENSE, {"ignore": ["lm_head"]}, "refuses"),
    ],
)
def test_labels_that_others_write(format, model, labels, verdict, vllm, tmp_path):
    source = make_model(tmp_path / "source", format, **model)
    qconvert.convert(source, "dense", tmp_path / "dense")
    relabel(source, **labels)
    assert vllm.verdict(source, tmp_path / "dense") == (verdict == "loads")
    assert vllm.verdicts[-1] == verdict
