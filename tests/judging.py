"""What an output that was written for an engine must satisfy."""

from pathlib import Path

import numpy as np
from models import (
    dense_weights,
    load_tensors,
)

import qconvert


def assert_loads(folder, engine="vllm", **deployment):
    report = qconvert.check(folder, engine=engine, **deployment)
    assert report.passed and report.engine.verdict == "loads" and not report.findings
    return report


def mlp_outputs(folder):
    """Of each MLP in float64, whatever its width and order."""
    weights, tensors = dense_weights(Path(folder)), load_tensors(Path(folder))

    def linear(name, x):
        return x @ weights[name].T.astype(np.float64) + tensors.get(f"{name}.bias", 0)

    outputs = {}
    for down in (name for name in weights if name.endswith(("down_proj", "w2"))):
        parent = down.rpartition(".")[0]
        parts = ("gate_proj", "up_proj", "gate_up_proj", "w1", "w3")
        x = np.random.default_rng(0).normal(size=(4, len(weights[down])))
        both = [linear(name, x) for part in parts if (name := f"{parent}.{part}") in weights]
        gate, up = np.hsplit(np.hstack(both), 2)
        outputs[down] = linear(down, gate / (1 + np.exp(-gate)) * up)
    return outputs


def assert_same_mlps(source, output):
    expected, found = mlp_outputs(source), mlp_outputs(output)
    assert expected and expected.keys() == found.keys()
    for name in expected:
        np.testing.assert_allclose(found[name], expected[name], rtol=1e-9, atol=1e-12)
