"""A whole vLLM on a GPU serves what `--for` wrote for it, and the same weights as a dense model.

QCONVERT_SERVING_REPORT names a folder for the figures, which are written as they come in, and for
the logs of what did not start.
"""

import json
import os
import traceback
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

import numpy as np
import pytest
from corpus import FAMILIES, FORMATS, Case, write_case
from models import REAL, REAL_NAMES
from serving import LOG, RESULT, distance, serve_all

import qconvert

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not find_spec("vllm"), reason="needs vLLM")]

TOLERANCE = 0.01
LEFT_OUT = ("Mpt", "GptOss")  # vLLM takes neither as integers.
CASES = [
    *(
        Case(family, "plain", FORMATS[turn % len(FORMATS)])
        for turn, family in enumerate(FAMILIES)
        if family not in LEFT_OUT
    ),
    # Experts that are one group wide, in the formats that the families above leave out.
    *(Case("Qwen3Moe", "wide groups", format) for format in FORMATS),
    Case("Qwen3Moe", "mixed widths", "gptq"),
    Case("Mixtral", "dense block", "compressed-tensors"),
    Case("Llama", "head", "compressed-tensors"),
]
# Each is a folder, or a case that is yet to be written.
SOURCES = {name: REAL / name for name in REAL_NAMES} | {str(case): case for case in CASES}


def prepare(source, folder):
    """Writes what is to be served, and its dense twin."""
    if isinstance(source, Case):
        source = write_case(source, folder / "source")
    engine = f"vllm@{version('vllm')}"
    options = {"verify": "cpu", "allow_lossy": True}
    plan = qconvert.convert(source, output=folder / "output", engine=engine, **options).plan
    qconvert.convert(source, "dense", folder / "dense", **options)
    return {"format": plan.format, "exact": plan.exact}


def measure(folder):
    found, expected = (folder / side / RESULT for side in ("output", "dense"))
    figures = {"output starts": found.exists(), "dense starts": expected.exists()}
    if all(figures.values()):
        figures["distance"] = distance(np.load(found), np.load(expected))
    return figures


@pytest.fixture(scope="module")
def figures(request, tmp_path_factory):
    work = tmp_path_factory.mktemp("serving")
    report = Path(os.environ.get("QCONVERT_SERVING_REPORT", work))
    report.mkdir(parents=True, exist_ok=True)
    selected = (
        item for item in request.session.items if getattr(item, "module", None) is request.module
    )
    figures, lock = {}, Lock()

    def folders():
        for name in [item.callspec.params["name"] for item in selected]:
            try:
                found = prepare(SOURCES[name], work / name)
            except Exception:  # One model must not cost the others their run.
                found = {"error": traceback.format_exc()}
            with lock:
                figures[name] = found
            if "error" not in found:
                yield from (work / name / side for side in ("output", "dense"))

    def record():
        with lock:
            for name in figures:
                figures[name] |= measure(work / name)
            (report / "serving.json").write_text(json.dumps(figures, indent=1))
            logs = (work / name / side / LOG for name in figures for side in ("output", "dense"))
            logs = (log for log in logs if log.exists() and not log.with_name(RESULT).exists())
            tails = (f"== {log}\n{log.read_text(errors='replace')[-6000:]}" for log in logs)
            (report / "serving.log").write_text("\n".join(tails))

    serve_all(folders(), record, processes=min(15, len(os.sched_getaffinity(0))))
    record()
    return figures


@pytest.mark.parametrize("name", SOURCES)
def test_outputs_are_served_as_their_dense_twins(name, figures):
    found = figures[name]
    assert "error" not in found, found["error"]
    if name not in REAL_NAMES and not found["dense starts"]:
        pytest.skip("this installation of vLLM does not start the dense model either")
    assert found["output starts"] and found["dense starts"], "see serving.log"
    assert found["distance"] < TOLERANCE
