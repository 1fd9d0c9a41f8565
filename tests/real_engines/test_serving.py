"""vLLM or SGLang, whichever is installed, serves on a GPU what `--for` wrote for it.

The reference is the source's weights in transformers, in float32.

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
import torch
from corpus import FAMILIES, FORMATS, Case, write_case, write_original
from float_files import FLOAT_NAMES, FLOATS
from models import REAL, REAL_NAMES, open_checkpoint, read_config
from serving import LOG, PROMPT, RESULT, distance, serve_all
from transformers_loader import float32_outputs

import qconvert
from qconvert.engines.catalog import get_engine
from qconvert.engines.old_keys import with_old_keys

ENGINE = next(filter(find_spec, ("sglang", "vllm")), None)
pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not ENGINE, reason="needs vLLM or SGLang")]

TOLERANCE = 0.01
# What quantizing activations costs these tiny models, as vLLM serves their writers' own files.
ACTIVATION_COSTS = {"INT8": 0.022, "E4M3": 0.065}
ROUTER_TIE = 2**-8  # Scores of about 1 that are closer than this may be equal in bfloat16.
SIDES = ("output", "dense")
REFERENCE = "reference.npy"
# `--for` has no route for these.
LEFT_OUT = ("Mpt", "GptOss", *(["Falcon", "Phi"] if ENGINE == "sglang" else []))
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
SOURCES = {name: REAL / name for name in REAL_NAMES} | {name: FLOATS / name for name in FLOAT_NAMES}
SOURCES |= {str(case): case for case in CASES}


def reference(folder):
    """Log-probabilities, with NaN for a token whose choice of experts a rounding may change."""
    chosen = read_config(folder).get("num_experts_per_tok")
    outputs = float32_outputs(folder, PROMPT, **({"output_router_logits": True} if chosen else {}))
    rows = outputs.logits[0].log_softmax(-1)
    for scores in getattr(outputs, "router_logits", None) or ():
        if scores.shape[-1] > chosen:
            last_in, first_out = scores.topk(chosen + 1).values[:, -2:].T
            rows[last_in - first_out < ROUTER_TIE] = torch.nan
    assert rows.isnan().any(dim=1).sum() <= 2
    return rows[:-1]


def prepare(name, folder, target):
    """Writes what is to be served, the same model dense, and what both should give."""
    source, dense = SOURCES[name], folder / "dense"
    options = {"verify": "cpu", "allow_lossy": True}
    if isinstance(source, Case):  # Its dense model is transformers' own work.
        write_original(source.family, dense)
        config = with_old_keys(get_engine(target["engine"]), read_config(dense))
        (dense / "config.json").write_text(json.dumps(config))
        source, exact = write_case(source, folder / "source"), dense
    else:  # No 16-bit model holds NVFP4's or FP8's weights as they are.
        qconvert.convert(source, "dense", dense)
        exact = qconvert.convert(source, "dense", folder / "exact", dtype="float32").output
    try:
        done = qconvert.convert(source, output=folder / "output", **target, **options)
    except qconvert.NoRouteError:
        options |= {"weight_only": True, "allow_unknown": True}
        done = qconvert.convert(source, output=folder / "output", **target, **options)
    if done.plan.fidelity == "lossy":  # Its weights were verified against the source's.
        exact = qconvert.convert(done.output, "dense", folder / "lossy", dtype="float32").output
    np.save(folder / REFERENCE, reference(Path(exact)))
    model = open_checkpoint(folder / "output").model
    inputs = {
        s.activations.element.label(s.activations.bits) for s in model.settings if s.activations
    }
    if model.kv_cache or any(found.code == "activations-added" for found in done.plan.warnings):
        inputs.add("E4M3")
    return {"format": done.plan.format, "fidelity": done.plan.fidelity, "inputs": sorted(inputs)}


def measure(folder):
    """Each side that started, with its distance from the reference."""
    results = {side: folder / side / RESULT for side in SIDES}
    served = {side: np.load(path) for side, path in results.items() if path.exists()}
    return {side: distance(found, np.load(folder / REFERENCE)) for side, found in served.items()}


@pytest.fixture(scope="module")
def figures(request, tmp_path_factory):
    work = tmp_path_factory.mktemp("serving")
    report = Path(os.environ.get("QCONVERT_SERVING_REPORT", work))
    report.mkdir(parents=True, exist_ok=True)
    selected = (
        item for item in request.session.items if getattr(item, "module", None) is request.module
    )
    figures, lock = {}, Lock()
    major, minor = torch.cuda.get_device_capability()
    target = {"engine": f"{ENGINE}@{version(ENGINE)}", "compute_capability": major + minor / 10}

    def folders():
        for name in [item.callspec.params["name"] for item in selected]:
            try:
                found = prepare(name, work / name, target)
            except Exception:  # One model must not cost the others their run.
                found = {"error": traceback.format_exc()}
            with lock:
                figures[name] = found
            if "error" not in found:
                yield from (work / name / side for side in SIDES)

    def record():
        with lock:
            for name in figures:
                figures[name] |= measure(work / name)
            (report / "serving.json").write_text(json.dumps(figures, indent=1))
            logs = (work / name / side / LOG for name in figures for side in SIDES)
            logs = (log for log in logs if log.exists() and not log.with_name(RESULT).exists())
            tails = (f"== {log}\n{log.read_text(errors='replace')[-6000:]}" for log in logs)
            (report / "serving.log").write_text("\n".join(tails))

    serve_all(ENGINE, folders(), record, processes=min(15, len(os.sched_getaffinity(0))))
    record()
    return figures


@pytest.mark.parametrize("name", SOURCES)
def test_outputs_are_served_as_transformers_computes_their_weights(name, figures):
    found = figures[name]
    assert "error" not in found, found["error"]
    if isinstance(SOURCES[name], Case) and "dense" not in found and "output" not in found:
        pytest.skip("this installation does not start the model that transformers wrote either")
    assert "output" in found, "see serving.log"
    costs = (ACTIVATION_COSTS.get(kind, 0) for kind in found["inputs"])
    # In bfloat16 the dense model is itself about as far off as the tolerance.
    rounding = found["dense"] if found.get("dense", 1) < TOLERANCE else 0
    assert found["output"] < max([TOLERANCE, 2 * rounding, *costs])
