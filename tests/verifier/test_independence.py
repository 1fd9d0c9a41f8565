"""A layout's kernel shares no decoding with its `unpack`, so a wrong one cannot confirm itself."""

from dataclasses import replace

import numpy as np
import pytest
from models import edit_tensors, layout, random_layer, relabel, write_model
from packed_layers import INTEGER_LAYOUTS

import qconvert
from qconvert.layouts import gptq_v1
from qconvert.layouts.compressed_integers import CompressedTensors
from qconvert.packing.codes import Codes
from qconvert.plugin import Geometry, Layout, Limits, Pattern, Stored
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.registry import registry


def convert(source, gpu):
    qconvert.convert(source, "gptq-v2", source.parent / "out", verify="gpu" if gpu else "cpu")


def with_byte_zeros(folder, layer):
    source = write_model(folder, "compressed-tensors", {"layer": layer})
    zeros = (layer.grid.zeros.T.astype(int) - layer.spec.midpoint).astype(np.int8)
    edit_tensors(source, lambda tensors: tensors.update({"layer.weight_zero_point": zeros}))
    return source


@pytest.mark.parametrize("bits", [2, 4, 8])
def test_signed_byte_zero_points_are_read_by_the_kernel(bits, tmp_path, gpu):
    layer = random_layer(bits=bits, symmetric=False, zero_of_0=True)
    convert(with_byte_zeros(tmp_path / "in", layer), gpu)


@pytest.mark.parametrize(
    "misread",
    [lambda zeros: zeros ^ 8, lambda zeros: zeros[::-1].copy(), lambda zeros: zeros * 0 + 8],
    ids=["sign", "order", "all-symmetric"],
)
def test_misread_byte_zero_points(misread, tmp_path, monkeypatch, gpu):
    source = with_byte_zeros(tmp_path / "in", random_layer(symmetric=False))
    unpack_grid = CompressedTensors.unpack_grid

    def wrong(self, tensors, spec):
        grid = unpack_grid(self, tensors, spec)
        return replace(grid, zeros=misread(grid.zeros))

    monkeypatch.setattr(CompressedTensors, "unpack_grid", wrong)
    with pytest.raises(qconvert.VerificationError, match="layer"):
        convert(source, gpu)


@pytest.mark.parametrize("word_bytes", [1, 2, 4, 8])
@pytest.mark.parametrize("bits", [2, 4])
def test_borrows_repaid_in_words_of_the_wrong_width(word_bytes, bits, tmp_path, monkeypatch, gpu):
    layer = random_layer(bits=bits, symmetric=False, zero_of_0=True)
    source = write_model(tmp_path / "in", "gptq-v2", {"layer": layer})
    word, ones = f"u{word_bytes}", (256**word_bytes - 1) // layer.spec.top

    def as_gptqmodel_packs(tensors):
        columns = np.ascontiguousarray(tensors["layer.qweight"].T)
        tensors["layer.qweight"] = columns.view(f"i{word_bytes}").T
        tensors["layer.qzeros"] = (tensors["layer.qzeros"].view(word) - ones).view(f"i{word_bytes}")

    edit_tensors(source, as_gptqmodel_packs)
    relabel(source, checkpoint_format="gptq", meta={"quantizer": ["gptqmodel:2"]})
    repaid, other_word = gptq_v1._repaid, "u2" if word_bytes == 1 else "u1"
    with monkeypatch.context() as patch:
        patch.setattr(gptq_v1, "_repaid", lambda words, spec: repaid(words.view(other_word), spec))
        with pytest.raises(qconvert.VerificationError, match="layer"):
            convert(source, gpu)
    convert(source, gpu)


@pytest.mark.parametrize("name", INTEGER_LAYOUTS)
def test_kernels_get_the_stored_tensors_themselves(name, monkeypatch):
    layers = [random_layer(**settings) for settings in INTEGER_LAYOUTS[name]]
    packed = [(layout(name).pack(layer), layer.spec) for layer in layers]
    for owner, methods in [
        (type(layout(name)), ("stored", "unpack", "unpack_codes", "unpack_grid", "pack_grid")),
        (Codes, ("read", "to")),
        (Pattern, ("offsets", "restore", "arrange")),
    ]:
        for method in methods:
            monkeypatch.setattr(owner, method, None)
    for tensors, spec in packed:
        for operand in layout(name).kernel(tensors, spec).arrays:
            assert operand is None or any(operand is tensor for tensor in tensors.values())


class Unsigned(Layout):
    """A byte per code, with a kernel of its own."""

    name, summary, markers = "unsigned", "a byte per code", ("bytes",)
    limits = Limits(bits=(8,), asymmetric=False, group_sizes=(-1,))
    order = Pattern("k n -> k n")

    def stored(self, spec):
        return {
            "bytes": Stored("codes", "uint8", spec.shape, self.order),
            "steps": Stored("scales", "float16", (1, spec.outputs)),
        }

    def measure(self, module):
        return Geometry(*module.matrix("bytes"), 8, 1, "float16", symmetric=True)

    def config(self, model):
        return {"quant_method": self.name}

    def kernel(self, tensors, spec):
        return lambda x: x @ (tensors["bytes"] - 128.0) * tensors["steps"]


def test_a_kernel_in_plain_python_checks_a_plugins_pattern(tmp_path, monkeypatch, gpu):
    source = write_model(tmp_path / "in", "gptq", {"layer": random_layer(bits=8, group_size=-1)})
    device = "gpu" if gpu else "cpu"
    monkeypatch.setitem(registry().formats, "unsigned", ModelFormat(Unsigned()))
    report = qconvert.convert(source, "unsigned", tmp_path / "right", verify=device)
    assert "unsigned kernel in Python" in report.verification.method

    wrong = Unsigned()
    wrong.order = Pattern("k n -> n k")
    monkeypatch.setitem(registry().formats, "unsigned", ModelFormat(wrong))
    with pytest.raises(qconvert.VerificationError, match="layer: output"):
        qconvert.convert(source, "unsigned", tmp_path / "wrong", verify=device)
