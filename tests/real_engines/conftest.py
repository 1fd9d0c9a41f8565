"""Seeded samples of the long lists of cases, and no skipping where the engines were set up."""

import math
import os
import random
import re

import pytest

pytest.register_assert_rewrite("comparing", "loader_suite")

# scripts/test-engines sets this. Only a GPU and the samples beside the repository may be absent.
ARE_REQUIRED = bool(os.environ.get("QCONVERT_REQUIRE_ENGINES"))
SEED = os.environ.get("QCONVERT_TEST_SEED", "0")
_LACKS_AN_ENGINE = re.compile(r"test-engines|could not import|needs (?!a CUDA GPU)")


def pytest_collection_modifyitems(config, items):
    """Of a test that is marked `sampled(share)`, that share of the cases runs without --full."""
    cases = {}
    for item in items:
        if item.get_closest_marker("sampled") and not config.getoption("--full"):
            cases.setdefault(item.nodeid.partition("[")[0], []).append(item)
    left_out = set()
    for test, own in cases.items():
        (share,) = own[0].get_closest_marker("sampled").args
        random.Random(SEED + test).shuffle(own)
        left_out.update(own[math.ceil(share * len(own)) :])
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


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
