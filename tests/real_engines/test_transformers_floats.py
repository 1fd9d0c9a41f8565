"""FP8, FP4 and W8A8 in transformers, on the CPU, by logits. scripts/test-engines sets this up."""

from importlib.util import find_spec

import pytest
from comparing import Comparison
from corpus import FAMILIES
from float_corpus import CASES, family_cases, write_case, write_family_case
from float_files import FLOAT_NAMES, FLOATS
from transformers_loader import outcome

import qconvert

MISSING = [package for package in ("transformers", "compressed_tensors") if not find_spec(package)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}; see scripts/test-engines")


@pytest.fixture(scope="module")
def transformers():
    comparison = Comparison("transformers", lambda folder, tp, dense: outcome(folder, dense))
    yield comparison
    comparison.assert_mostly_known()


@pytest.mark.parametrize("case", CASES, ids=str)
def test_schemes(case, transformers, tmp_path):
    transformers.floats(write_case(case, tmp_path / "source"), tmp_path, (1,), inexact=set())


@pytest.mark.parametrize("name", FLOAT_NAMES)
def test_what_real_tools_wrote(name, transformers, tmp_path):
    transformers.floats(FLOATS / name, tmp_path, (1,), inexact=set())


@pytest.mark.parametrize("family", FAMILIES)
def test_families(family, transformers, subtests, request, tmp_path):
    # GPT-2's layers are not Linear ones.
    inexact = {"never-quantized"} if family == "GPT2LMHeadModel" else set()
    for case, target in family_cases(family, full=request.config.getoption("--full")):
        with subtests.test(f"{case}-{target}"):
            folder = tmp_path / "-".join((str(case), *target))
            transformers.floats(write_family_case(case, target, folder), folder, (1,), inexact)


def test_a_real_dense_model_answers_as_fp8(smollm2, tmp_path):
    from transformers import pipeline

    qconvert.convert(smollm2, "fp8", tmp_path / "fp8", allow_lossy=True)
    chat = [{"role": "user", "content": "What is the capital of France?"}]
    generate = pipeline("text-generation", str(tmp_path / "fp8"))
    (answer,) = generate(chat, max_new_tokens=10, do_sample=False)
    assert "Paris" in answer["generated_text"][-1]["content"]
