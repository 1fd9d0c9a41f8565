"""FP8, FP4 and W8A8 against vLLM's real loader, on the GPU that QCONVERT_TEST_CAPABILITY names."""

from importlib.metadata import version
from importlib.util import find_spec

import pytest
from comparing import Comparison
from corpus import FAMILIES
from float_corpus import CASES, family_cases, write_case, write_family_case
from float_files import FLOAT_NAMES, FLOATS
from models import read_config

if not (find_spec("vllm") and find_spec("xgrammar")):
    pytest.skip("needs vLLM; see scripts/test-engines", allow_module_level=True)

from vllm_loader import CAPABILITY, outcome


@pytest.fixture(scope="module")
def vllm():
    comparison = Comparison(f"vllm@{version('vllm')}", outcome, CAPABILITY)
    yield comparison
    comparison.assert_mostly_known()


def assert_routes(routes, source, vllm, sizes):
    """Only these have no exact remedy: blocks that do not fit, two global scales for one layer,
    and FP8 experts per channel, which need activations that the source does not have.
    """
    for has_route, tp in zip(routes, sizes, strict=True):
        if not has_route:
            found = {problem.code for problem in vllm.check(source, tp).engine.findings}
            assert found & {"splits-blocks", "unequal-global-scales", "expert-scheme"}, found


@pytest.mark.parametrize("case", CASES, ids=str)
def test_schemes(case, vllm, tmp_path):
    source = write_case(case, tmp_path / "source")
    assert_routes(vllm.floats(source, tmp_path, (1, 2)), source, vllm, (1, 2))


@pytest.mark.parametrize("name", FLOAT_NAMES)
def test_what_real_tools_wrote(name, vllm, tmp_path):
    source = FLOATS / name
    # vLLM divides by zero where gpt-oss has fewer key-value heads than GPUs, as these do.
    sizes = (1,) if read_config(source)["model_type"] == "gpt_oss" else (1, 2)
    assert_routes(vllm.floats(source, tmp_path, sizes), source, vllm, sizes)


@pytest.mark.parametrize("family", FAMILIES)
def test_families(family, vllm, subtests, request, tmp_path):
    for case, target in family_cases(family, full=request.config.getoption("--full")):
        with subtests.test(f"{case}-{target}"):
            folder = tmp_path / "-".join((str(case), *target))
            source = write_family_case(case, target, folder)
            routes = vllm.floats(source, folder, (1, 2))
            if family != "Mpt":  # It lacks that one.
                assert_routes(routes, source, vllm, (1, 2))
