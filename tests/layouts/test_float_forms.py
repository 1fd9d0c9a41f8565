"""The float forms that exist only in memory, compared with their hand-written readers."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from models import layout, random_layer
from packed_layers import nvfp4, pack, scheme

import qconvert
from qconvert.commands.repack import _to_numpy, _to_torch
from qconvert.model.element import Factor
from qconvert.plugin import Module
from qconvert.support.arrays import cast
from qconvert.support.tensors import TensorInfo
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed

FP4 = [nvfp4(Factor.MULTIPLIER), scheme("mxfp4")]
FP8 = ["fp8-tensor", "fp8-channel", "fp8-block"]
CASES = [
    *(("marlin-floats", scheme(name, scale_dtype="bfloat16")) for name in FP8),
    *(("marlin-floats-fp16", scheme(name, scale_dtype="float16")) for name in FP8),
    *((form, facts) for form in ("marlin-floats", "marlin-floats-fp16") for facts in FP4),
    *(("blackwell", facts) for facts in (*FP4, scheme("mxfp8"))),
]


def writer_of(layer):
    return "modelopt" if layer.spec.global_scale else "compressed-tensors"


def repacked(layer, form, device="cpu"):
    tensors = {
        name: _to_torch(array).view(getattr(torch, array.dtype.name)).reshape(array.shape)
        for name, array in pack(writer_of(layer), layer).tensors.items()
    }
    return qconvert.repack({n: t.to(device) for n, t in tensors.items()}, writer_of(layer), form)


def as_packed(form, tensors):
    arrays = {name: _to_numpy(tensor) for name, tensor in tensors.items()}
    infos = {name: TensorInfo(array.dtype.name, array.shape) for name, array in arrays.items()}
    spec = layout(form).measure(Module("layer", infos, arrays.get))
    return Packed(layout(form), spec, arrays)


@pytest.mark.parametrize(("form", "facts"), CASES)
def test_the_kernel_finds_the_weights_and_the_way_back_keeps_them(form, facts, gpu):
    shape = (160, 200) if form == "blackwell" else (384, 256)
    layer, device = random_layer(*shape, **facts), "cuda" if gpu else "cpu"
    tensors = repacked(layer, form, device)
    assert {tensor.device.type for tensor in tensors.values()} == {device}
    packed = as_packed(form, tensors)
    assert packed.spec.groups == layer.spec.groups
    Verifier(gpu).holds("layer", packed, layer)
    assert packed.layer.grid.input_scale == layer.grid.input_scale

    writer = writer_of(layer)
    again = qconvert.repack(qconvert.repack(tensors, form, writer), writer, form)
    assert np.array_equal(as_packed(form, again).layer.weights(), layer.weights())


@pytest.mark.parametrize(
    ("form", "scale"),
    [("marlin-floats-fp16", 2.0**-7), ("marlin-floats", 2.0**-9), ("marlin-floats", -1.0)],
)
def test_scales_that_marlin_would_zero_are_refused(form, scale):
    layer = random_layer(**FP4[0])
    scales = layer.grid.scales.copy()
    scales[3, 5] = scale
    with pytest.raises(qconvert.NoRouteError, match="1 of its scales would become 0"):
        repacked(replace(layer, grid=replace(layer.grid, scales=scales)), form)


def test_a_scale_that_overflows_with_the_bias_is_refused():
    layer = random_layer(**scheme("fp8-channel"))
    scales = cast(np.full((1, 256), 256), "float32")
    with pytest.raises(qconvert.NoRouteError, match="overflows bfloat16"):
        repacked(replace(layer, grid=replace(layer.grid, scales=scales)), "marlin-floats")


def test_a_layer_that_fills_no_tiles_is_refused():
    with pytest.raises(qconvert.NoRouteError, match="fill no tiles"):
        repacked(random_layer(192, 192, **FP4[1]), "marlin-floats")
