"""Each GEMM against a float64 product of the weights that were packed."""

import sys

import numpy as np
import pytest
from models import layout, random_layer

from qconvert.packing import nvrtc
from qconvert.packing.gpu import open_gpu
from qconvert.verifier.gemm import multiply
from qconvert.verifier.probe import activations
from qconvert.verifier.products import Packed

ASYMMETRIC = {"symmetric": False}
TILED = [
    ("gptq", ASYMMETRIC),
    ("gptq-v2", {"bits": 8, "zero_of_0": True, **ASYMMETRIC}),
    ("awq", ASYMMETRIC),
    ("marlin", {}),
    ("marlin", {"group_size": -1}),
    ("marlin-runtime", {"bits": 8, "group_size": 64}),
    ("marlin-runtime", {"group_size": 32, "scale_dtype": "bfloat16", **ASYMMETRIC}),
    ("qserve", {"two_level": True, **ASYMMETRIC}),
    ("qserve", {"group_size": -1, **ASYMMETRIC}),
    ("compressed-tensors", ASYMMETRIC),
    ("compressed-tensors", {"bits": 8, "group_size": 32, **ASYMMETRIC}),
    ("awq-gemv", {"group_size": 64, **ASYMMETRIC}),
    ("awq-gemv-fast", ASYMMETRIC),
]
UNTILED = [
    ("gptq", {"act_order": True, **ASYMMETRIC}),
    *(("gptq-v2", {"bits": bits, "zero_of_0": True, **ASYMMETRIC}) for bits in (2, 3)),
    *(("compressed-tensors", {"bits": bits, **ASYMMETRIC}) for bits in (2, 3, 5, 6, 7)),
    *((name, {"bits": 8, "group_size": 16}) for name in ("gptq", "compressed-tensors")),
    ("compressed-tensors", {"act_order": True, "scale_dtype": "float32"}),
    ("compressed-tensors", {"inputs": 72, "outputs": 13, "group_size": 24, **ASYMMETRIC}),
    ("gptq", {"inputs": 1064, "outputs": 40, "group_size": 48}),
    ("gptq", {"inputs": 1184, "outputs": 320, "group_size": 96}),
    ("gptq", {"bits": 3, "act_order": True, "group_size": 16}),
    ("awq", {"inputs": 100, "outputs": 2056, "group_size": 20, **ASYMMETRIC}),
]


def packed_layer(name, **settings):
    layer = random_layer(**settings)
    return layer, Packed(layout(name), layer.spec, layout(name).pack(layer))


@pytest.mark.parametrize(("name", "settings"), TILED + UNTILED)
def test_integer_activations_give_the_exact_product(name, settings, gpu):
    layer, packed = packed_layer(name, **{"inputs": 1280, "outputs": 512} | settings)
    x = activations(0, name, (19, layer.spec.inputs))
    grid, groups = layer.flat.grid, layer.row_groups()
    weights = (layer.codes.read() - grid.zeros[groups].astype(float)) * grid.scales[groups].astype(
        float
    )
    np.testing.assert_allclose(packed.multiply(x, gpu), x @ weights, rtol=0, atol=1e-12)


@pytest.mark.gpu
@pytest.mark.full
@pytest.mark.parametrize(("name", "settings"), TILED + UNTILED[:1])
@pytest.mark.parametrize(
    ("m", "k", "n"), [(1, 16384, 16384), (17, 14336, 4096), (1000, 128, 16384), (8192, 16384, 1024)]
)
def test_large_products_on_the_gpu(name, settings, m, k, n):
    import torch

    layer, packed = packed_layer(name, inputs=k, outputs=n, **settings)
    x = torch.randn(m, k, generator=torch.Generator("cuda").manual_seed(0), device="cuda")
    x = (x * 30).round().clip(-127, 127).half() if name == "qserve" else x.half()
    flat, groups = layer.flat, torch.from_numpy(layer.row_groups()).cuda()
    codes, zeros, scales = (
        torch.from_numpy(part).cuda().double()
        for part in (flat.codes.read(), flat.grid.zeros, flat.grid.scales.astype(np.float32))
    )
    expected = (x.double() @ ((codes - zeros[groups]) * scales[groups])).cpu().numpy()
    found = multiply(packed.call, layer.spec, x.cpu().numpy(), open_gpu())
    # Formats that store zero * scale in float16 carry its rounding.
    rounded = layout(name).limits.scaled_zeros and not layer.spec.has_sub_scales
    assert np.linalg.norm(found - expected) < (2e-3 if rounded else 1e-5) * np.linalg.norm(expected)


def test_operands_that_do_not_fit_never_reach_a_kernel():
    _, packed = packed_layer("gptq", act_order=True)
    packed.tensors["g_idx"][3] = 2
    with pytest.raises(ValueError, match="do not fit"):
        packed.multiply(np.ones((2, 256)), None)


@pytest.mark.parametrize("source", sorted(path.stem for path in nvrtc.SOURCES.glob("cuda/*.cu")))
@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no NVRTC")
def test_cuda_sources_compile(source, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    other_widths = {
        "gptq": [3, 8],
        "marlin": [8],
        "compressed_tensors": [5, 8],
        "mlx": [1, 5, 8],
    }.get(source, [4])
    builds = [(90, 4), *((80, bits) for bits in other_widths)]
    for architecture, bits in builds:
        assert nvrtc.cubin(source, architecture, bits).startswith(b"\x7fELF")
    assert len(list(tmp_path.glob("qconvert/*.cubin"))) == len(builds)
