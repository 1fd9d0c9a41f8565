"""Like layers are worked on as one wide layer, which must change nothing but the time taken."""

from dataclasses import replace

import numpy as np
import pytest
from models import edit_tensors, layout, load_tensors, open_checkpoint, random_layer, write_model
from packed_layers import nvfp4, scheme

import qconvert
from qconvert.plugin import STATIC_FP8, Factor, ModelFormat, Pattern, dynamic_fp8
from qconvert.plugin.registry import registry
from qconvert.writer.shards import OutputStore
from qconvert.writer.worker import Worker

CT = "compressed-tensors"
NAMES = [f"model.layers.{index}.mlp.up_proj" for index in range(7)]
ASYMMETRIC = {"symmetric": False}
ROUTES = [
    ("gptq", {}, CT),
    ("gptq", {"group_size": -1}, "marlin"),
    ("gptq", {"bits": 3, **ASYMMETRIC}, "marlin"),
    ("gptq-v2", {"zero_of_0": True, **ASYMMETRIC}, "gptq"),
    ("marlin", {}, "awq"),
    ("awq", ASYMMETRIC, CT),
    (CT, ASYMMETRIC, "awq-gemv"),
    (CT, {"bits": 8}, "gptq"),
    ("qserve", {"two_level": True, **ASYMMETRIC}, CT),
    ("fp8", scheme("fp8-block", activations=dynamic_fp8(128)), CT),
    (CT, scheme("mxfp4", activations=dynamic_fp8(32)), "fp8"),
    ("modelopt", nvfp4(Factor.MULTIPLIER), CT),
    (CT, nvfp4(Factor.DIVISOR), "modelopt"),
    (CT, scheme("fp8-channel", activations=STATIC_FP8), CT),
]


def like_layers(folder, format, settings):
    layers = {name: random_layer(seed=seed, **settings) for seed, name in enumerate(NAMES)}
    return write_model(folder, format, layers)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def alone(monkeypatch):
    """The layers that were converted one by one."""
    names, write = [], Worker._write_layer

    def counted(worker, name, outcome):
        names.append(name)
        return write(worker, name, outcome)

    monkeypatch.setattr(Worker, "_write_layer", counted)
    return names


@pytest.mark.parametrize(("format", "settings", "target"), ROUTES)
def test_a_run_gives_the_files_that_its_layers_give(
    format, settings, target, alone, tmp_path, monkeypatch
):
    source = like_layers(tmp_path / "in", format, settings)
    specs = open_checkpoint(source).model.layers
    qconvert.convert(source, target, tmp_path / "run", verify="cpu", allow_lossy=True)
    assert alone == NAMES[-1:]

    for module in ("writer.worker", "checkpoint.survey"):
        monkeypatch.setattr(f"qconvert.{module}.SHORTEST_RUN", 100)
    assert open_checkpoint(source).model.layers == specs
    qconvert.convert(source, target, tmp_path / "layers", verify="cpu", allow_lossy=True)
    assert files(tmp_path / "run") == files(tmp_path / "layers")


@pytest.mark.parametrize(("format", "settings", "target"), ROUTES)
def test_one_wrong_bit_in_any_tensor_of_a_run_is_found_and_its_layer_named(
    format, settings, target, tmp_path, monkeypatch, gpu
):
    source, write = like_layers(tmp_path / "in", format, settings), OutputStore.write
    rng, device = np.random.default_rng(0), "gpu" if gpu else "cpu"
    written = load_tensors(
        tmp_path / qconvert.convert(source, target, verify="off", allow_lossy=True).output
    )
    layer = NAMES[rng.integers(1, len(NAMES) - 1)]
    for spoiled in (name for name in written if name.startswith(layer)):

        def lying_disk(store, name, start, data, spoiled=spoiled):
            data = data.copy()
            data[0] ^= name == spoiled
            write(store, name, start, data)

        monkeypatch.setattr(OutputStore, "write", lying_disk)
        with pytest.raises(qconvert.VerificationError, match=layer):
            qconvert.convert(source, target, tmp_path / "out", verify=device, allow_lossy=True)


@pytest.mark.parametrize("value", [np.nan, -1, 6e4])
def test_what_one_layer_of_a_run_holds_is_said_of_that_layer_alone(value, tmp_path):
    source = like_layers(tmp_path / "in", "gptq", {})
    edit_tensors(source, lambda tensors: tensors[f"{NAMES[3]}.scales"][1:, 7].fill(value))
    if np.isnan(value):
        with pytest.raises(qconvert.InputError, match=NAMES[3]):
            qconvert.inspect(source)
    else:
        specs = open_checkpoint(source).model.layers
        assert [name for name in NAMES if specs[name].facts.has_trouble] == [NAMES[3]]


@pytest.mark.parametrize(
    "make_lucky",
    [
        lambda layer: layer["qzeros"].fill(0x77777777),
        lambda layer: layer["scales"].view(np.uint16).__iand__(0xFF00),
        lambda layer: [np.copyto(layer[part][1], layer[part][0]) for part in ("scales", "qzeros")],
    ],
    ids=["symmetric", "bfloat16 holds its scales", "its groups could merge"],
)
def test_one_layer_of_a_run_keeps_the_routes_that_only_it_has(make_lucky, tmp_path):
    source = like_layers(tmp_path / "in", "gptq", ASYMMETRIC)
    edit_tensors(
        source,
        lambda found: make_lucky({p: found[f"{NAMES[3]}.{p}"] for p in ("scales", "qzeros")}),
    )
    specs = open_checkpoint(source).model.layers
    assert [name for name in NAMES if specs[name] != specs[NAMES[0]]] == [NAMES[3]]


def test_a_layout_whose_tensors_only_seem_to_join_goes_layer_by_layer(alone, tmp_path, monkeypatch):
    class Interleaved(type(layout("gptq-v2"))):
        """Its shapes are GPTQ's, but all the even outputs come first."""

        name = "interleaved"

        def stored(self, spec):
            tensors = super().stored(spec)
            order = Pattern("g (N n) -> g n N", n=2)
            return tensors | {"scales": replace(tensors["scales"], pattern=order)}

        def kernel(self, tensors, spec):
            return None

        def config(self, model):
            return {"quant_method": self.name}

    class Format(ModelFormat):
        layout, recognisable = Interleaved(), False

    monkeypatch.setitem(registry().formats, "interleaved", Format())
    source = like_layers(tmp_path / "in", "gptq", {})
    output = qconvert.convert(source, "interleaved").output
    assert (
        set(alone) == set(NAMES)
        and qconvert.verify(source, output, output_format="interleaved").exact
    )
