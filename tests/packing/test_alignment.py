"""The core takes arrays wherever they start, not only on a vector's boundary."""

from dataclasses import replace

import numpy as np
import pytest
from models import layout, random_layer

from qconvert.packing.encode import encode
from qconvert.support.arrays import as_bytes
from qconvert.support.buffers import aligned_bytes
from qconvert.verifier.probe import activations
from qconvert.verifier.products import Packed


def shifted(array):
    """A copy that starts one word after a cache line."""
    copy = aligned_bytes(array.nbytes + 4)[4:]
    copy[:] = as_bytes(array)
    return copy.view(array.dtype).reshape(array.shape)


def test_repacking(gpu):
    layer = random_layer()
    moved = replace(layer, codes=replace(layer.codes, data=shifted(layer.codes.data)))
    found, expected = layout("marlin").pack(moved), layout("marlin").pack(layer)
    assert np.array_equal(found["B"], expected["B"])


@pytest.mark.parametrize("name", ["gptq", "awq", "marlin", "compressed-tensors"])
def test_products(name, gpu):
    layer = random_layer()
    tensors = {part: shifted(tensor) for part, tensor in layout(name).pack(layer).items()}
    x = activations(0, name, (2, 256))
    found = Packed(layout(name), layer.spec, tensors).multiply(x, gpu)
    assert np.array_equal(found, x @ layer.weights().astype(np.float64))


def test_encoding(gpu):
    levels = np.random.default_rng(0).integers(-8, 8, (32, 19))
    candidates = np.array([0.5, 8, -8, 7], np.float32).repeat(19).reshape(4, 1, 1, 19)
    weights = (levels / 2).astype(np.float32)
    _, codes = encode(shifted(weights), 32, shifted(candidates), gpu)
    assert np.array_equal(codes, levels + 8)
