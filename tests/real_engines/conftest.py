"""A real model, and no skipping where the engines were set up."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytest.register_assert_rewrite("comparing", "loader_suite")

# scripts/test-engines sets this. Only a GPU and the samples beside the repository may be absent.
ARE_REQUIRED = bool(os.environ.get("QCONVERT_REQUIRE_ENGINES"))
_LACKS_AN_ENGINE = re.compile(r"test-engines|could not import|needs (?!a CUDA GPU)")


_DOWNLOAD = """
from huggingface_hub import snapshot_download
patterns = ["*.json", "model.safetensors"]
print(snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=patterns))
"""


@pytest.fixture(scope="session")
def smollm2():
    """Downloaded by another process, since this one keeps the engines offline."""
    if folder := os.environ.get("QCONVERT_SMOLLM2"):
        return Path(folder)
    online = os.environ | {"HF_HUB_OFFLINE": "0"}
    done = subprocess.run(
        [sys.executable, "-c", _DOWNLOAD], env=online, capture_output=True, text=True
    )
    if done.returncode:
        pytest.skip("SmolLM2 was not downloaded; QCONVERT_SMOLLM2 may name its folder")
    return Path(done.stdout.splitlines()[-1])


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_an_engine_is_missing((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if item.get_closest_marker("gpu") else _failed_if_an_engine_is_missing(report)


def _failed_if_an_engine_is_missing(report):
    if ARE_REQUIRED and report.skipped and isinstance(report.longrepr, tuple):
        reason = report.longrepr[-1]
        if _LACKS_AN_ENGINE.search(reason):
            report.outcome, report.longrepr = "failed", f"This must not be skipped here. {reason}"
    return report
