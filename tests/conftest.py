import json
import os
from typing import NamedTuple

import pytest

from qconvert import _native
from qconvert.cli import main
from qconvert.packing.gpu import gpu_count, open_gpu
from qconvert.support.system import has_safe_fork


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long forms of tests")


def pytest_collection_modifyitems(config, items):
    has_gpu = gpu_count() > 0
    for item in items:
        if item.get_closest_marker("gpu") and not has_gpu:
            item.add_marker(pytest.mark.skip(reason="needs a CUDA GPU"))
        if item.get_closest_marker("full") and not config.getoption("--full"):
            item.add_marker(pytest.mark.skip(reason="long; run with --full"))


@pytest.fixture(params=[*_native.instruction_sets(), pytest.param("cuda", marks=pytest.mark.gpu)])
def gpu(request):
    """Runs a test on each CPU instruction set, where it is None, and on the GPU."""
    if request.param == "cuda":
        yield open_gpu()
    else:
        _native.use_instruction_set(request.param)
        yield None
        _native.use_instruction_set(_native.instruction_sets()[0])


@pytest.fixture
def forking(monkeypatch):
    """Once called, even a tiny model is worked on by forks, a module at a time. Gives their ids."""

    def start():
        children, fork = [], os.fork

        def counted():
            children.append(fork())
            return children[-1]

        monkeypatch.setattr(os, "fork", counted)
        monkeypatch.setattr("qconvert.verifier.parallel._should_fork", lambda *_: True)
        monkeypatch.setattr("qconvert.checkpoint.survey_shares.can_fork", lambda: True)
        monkeypatch.setattr("qconvert.checkpoint.survey_shares._WORTH_FORKING", 2)
        monkeypatch.setattr("qconvert.checkpoint.identify._LONGEST_RUN", 4)
        monkeypatch.setattr("qconvert.writer.units._SMALLEST_UNIT", 1)
        return children

    if not has_safe_fork():
        pytest.skip("only Linux forks")
    return start


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """The command line, in this process. An internal error fails the test with its traceback."""
    monkeypatch.setenv("QCONVERT_DEBUG", "1")

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code, *capsys.readouterr())

    return run
