"""Verification catches every fault that changes a weight, and raises no false alarm."""

from dataclasses import replace

import numpy as np
import pytest
from models import DOWN_PROJ, Q_PROJ, layout, make_model, model_format, random_layer
from packed_layers import INTEGER_LAYOUTS, flipped, pack

import qconvert
from qconvert.packing.pattern import Pattern
from qconvert.plugin.registry import registry
from qconvert.verifier.layers import Verifier, require_planned_grid
from qconvert.writer.shards import OutputStore


def is_padding(faulty, layer):
    """Only GEMV layouts hold bits that no weight depends on."""
    if "gemv" not in faulty.layout.name:
        return False
    used = faulty.layout.pack(layer)
    groups, axis = np.arange(layer.spec.groups), int(faulty.layout.name == "awq-gemv")
    return all(
        np.array_equal(
            *(t[part].take(groups, axis).view(np.uint16) for t in (used, faulty.tensors))
        )
        if used[part].itemsize == 2
        else np.array_equal(faulty.layer.grid.zeros, layer.grid.zeros)
        for part in ("scales", "qzeros")
    )


@pytest.mark.parametrize("faults", [60, pytest.param(1000, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", INTEGER_LAYOUTS)
def test_every_single_bit_fault_is_caught(name, faults, gpu):
    rng, verifier = np.random.default_rng(faults), Verifier(gpu)
    cases = [(inputs, settings) for inputs in (256, 14336) for settings in INTEGER_LAYOUTS[name]]
    for inputs, settings in cases:
        layer = random_layer(inputs, 256, seed=inputs, **settings)
        source, output = pack("compressed-tensors", layer.flat), pack(name, layer)
        require_planned_grid("layer.7", output, layer.grid)
        verifier.exact("layer.7", source, output)

        codes, *small = (part for part in output.tensors if part != "weight_shape")
        caught = 0
        while caught < faults / len(cases):
            part = codes if caught % 2 else rng.choice(small)
            faulty = flipped(output, part, rng)
            try:
                if part != codes:  # A wrong code is for the kernels alone to find.
                    require_planned_grid("layer.7", faulty, layer.grid)
                verifier.exact("layer.7", source, faulty)
            except qconvert.VerificationError as error:
                assert "layer.7" in str(error)
                caught += 1
            else:
                assert part != codes and is_padding(faulty, layer), (settings, part)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_a_wrong_code_under_a_tiny_scale_beside_huge_ones(dtype, gpu):
    layer = random_layer(2048, 64, scale_dtype=dtype)
    tiny, huge = (6e-8, 4000) if dtype == "float16" else (1e-30, 1e20)
    layer.grid.scales[::2], layer.grid.scales[5], layer.grid.scales[7] = huge, tiny, 0
    source, output = pack("compressed-tensors", layer), pack("gptq", layer)
    Verifier(gpu).exact("layer", source, output)
    output.tensors["qweight"][5 * 16, 3] ^= 1
    with pytest.raises(qconvert.VerificationError, match="output 3"):
        Verifier(gpu).exact("layer", source, output)


@pytest.mark.parametrize(
    "tensor", [f"{DOWN_PROJ}.B", f"{Q_PROJ}.s", "model.embed_tokens.weight", "model.norm.weight"]
)
def test_a_fault_on_the_disk_publishes_nothing(tensor, cli, tmp_path, monkeypatch, gpu):
    source, write = make_model(tmp_path / "in"), OutputStore.write

    def lying_disk(store, name, start, data):
        data = data.copy()
        data[5] ^= name == tensor
        write(store, name, start, data)

    monkeypatch.setattr(OutputStore, "write", lying_disk)
    run = cli(source, "--to", "marlin", "--verify", "gpu" if gpu else "cpu")
    assert run.status == 1 and tensor.rpartition(".")[0] in run.err
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@pytest.mark.parametrize(
    ("part", "pattern"),
    [
        ("qweight", Pattern("k (N a b) -> k N b a", a=2, b=4)),
        ("qzeros", Pattern("g n -> g n")),
        ("scales", Pattern("g (N a b) -> g N b a", a=4, b=2)),
    ],
)
def test_a_pattern_that_is_wrong_in_both_directions(part, pattern, tmp_path, monkeypatch, gpu):
    class Wrong(type(layout("awq"))):
        def stored(self, spec):
            tensors = super().stored(spec)
            return tensors | {part: replace(tensors[part], pattern=pattern)}

    layer, wrong = random_layer(symmetric=False), Wrong()
    assert np.array_equal(wrong.unpack(wrong.pack(layer), layer.spec).weights(), layer.weights())
    gptq = make_model(tmp_path / "gptq", symmetric=False)
    awq = make_model(tmp_path / "awq", "awq", symmetric=False)
    monkeypatch.setitem(registry().formats, "awq", type(model_format("awq"))(wrong))
    for source, target in ((gptq, "awq"), (awq, "gptq"), (awq, "dense")):
        with pytest.raises(qconvert.VerificationError, match=r"model\.layers\.0"):
            qconvert.convert(source, target, tmp_path / "out", verify="gpu" if gpu else "cpu")
