"""`repack` against the functions with which vLLM builds float layers at load.

scripts/test-engines sets this up. Only the CUDA operator that moves codes is replaced, by vLLM's
own Python reference for it.
"""

import pytest
import torch
from comparing import require_newest

import qconvert

require_newest("vllm")

E4M3 = torch.float8_e4m3fn
FORMS = [("marlin-floats", torch.bfloat16), ("marlin-floats-fp16", torch.float16)]
SHAPES = [(384, 256), (256, 192)]


@pytest.fixture(autouse=True)
def without_cuda(monkeypatch):
    from vllm import _custom_ops
    from vllm.model_executor.layers.quantization.utils import marlin_utils_test as reference

    def repack(b_q_weight, size_k, size_n, num_bits):
        shifts = torch.arange(0, 32, num_bits)[:, None]
        codes = (b_q_weight[:, None] >> shifts).reshape(size_k, size_n) % (1 << num_bits)
        order = reference.get_weight_perm(num_bits)
        return reference.marlin_weights(codes, size_k, size_n, num_bits, order)

    monkeypatch.setattr(_custom_ops, "gptq_marlin_repack", repack)
    monkeypatch.setattr(torch.Tensor, "cuda", lambda tensor: tensor)
    torch.manual_seed(0)


def vllm_layer(tensors, inputs, outputs, dtype):
    layer = torch.nn.Module()
    layer.input_size_per_partition, layer.output_size_per_partition = inputs, outputs
    layer.orig_dtype = layer.params_dtype = dtype
    for name, tensor in tensors.items():
        layer.register_parameter(name, torch.nn.Parameter(tensor.clone(), requires_grad=False))
    return layer


def assert_same(found, expected):
    assert found.keys() == expected.keys()
    for name, tensor in expected.items():
        assert found[name].dtype == tensor.dtype, name
        assert found[name].squeeze().shape == tensor.squeeze().shape, name
        assert torch.equal(*(t.reshape(-1).view(torch.uint8) for t in (found[name], tensor))), name


def fp4_codes(inputs, outputs):
    return torch.randint(256, (outputs, inputs // 2), dtype=torch.uint8)


@pytest.mark.parametrize(("form", "dtype"), FORMS)
@pytest.mark.parametrize(("inputs", "outputs"), SHAPES)
@pytest.mark.parametrize("grouping", ["tensor", "channel", "block"])
def test_marlin_fp8(grouping, inputs, outputs, form, dtype):
    from vllm.model_executor.layers.quantization.utils import marlin_utils_fp8

    shapes = {"tensor": (1,), "channel": (outputs, 1), "block": (2, inputs // 128)}
    tensors = {
        "weight": (torch.randn(outputs, inputs) * 50).to(E4M3),
        "weight_scale": torch.rand(shapes[grouping]) / 100,
    }
    size = 128 if grouping == "block" else None  # A short last block leaves it open.
    found = qconvert.repack(tensors, "compressed-tensors", form, group_size=size)
    layer = vllm_layer(tensors, inputs, outputs, dtype)
    layer.weight_block_size = [128, 128] if grouping == "block" else None
    marlin_utils_fp8.prepare_fp8_layer_for_marlin(layer, size_k_first=False)
    assert_same(found, dict(layer.named_parameters()))


@pytest.mark.parametrize(("form", "dtype"), FORMS)
@pytest.mark.parametrize(("inputs", "outputs"), SHAPES)
@pytest.mark.parametrize("largest", [448, 224, 13])
def test_marlin_nvfp4(largest, inputs, outputs, form, dtype):
    from vllm.model_executor.layers.quantization.utils import marlin_utils_fp4

    scales = (torch.rand(outputs, inputs // 16) * largest).clamp(min=2**-6)
    scales[3, 1] = 0
    codes, scales, divisor = fp4_codes(inputs, outputs), scales.to(E4M3), torch.tensor([2371.0])
    stored = {"weight_packed": codes, "weight_scale": scales, "weight_global_scale": divisor}
    loaded = {"weight": codes, "weight_scale": scales, "weight_global_scale": 1 / divisor}
    layer = vllm_layer(loaded, inputs, outputs, dtype)
    marlin_utils_fp4.prepare_fp4_layer_for_marlin(layer)
    assert_same(qconvert.repack(stored, "compressed-tensors", form), dict(layer.named_parameters()))


@pytest.mark.parametrize(("inputs", "outputs"), SHAPES)
def test_marlin_mxfp4(inputs, outputs):
    from vllm.model_executor.layers.quantization.utils import marlin_utils_fp4

    codes = fp4_codes(inputs, outputs)
    scales = torch.randint(110, 130, (outputs, inputs // 32), dtype=torch.uint8)
    layer = vllm_layer({"weight": codes, "weight_scale": scales}, inputs, outputs, torch.bfloat16)
    marlin_utils_fp4.prepare_fp4_layer_for_marlin(layer)
    stored = {"weight_packed": codes, "weight_scale": scales}
    found = qconvert.repack(stored, "compressed-tensors", "marlin-floats")
    assert_same(found, dict(layer.named_parameters()))


@pytest.mark.parametrize(("inputs", "outputs"), [(256, 256), (80, 200)])
def test_blackwell_swizzle(inputs, outputs):
    from vllm.model_executor.layers.quantization.utils.nvfp4_utils import swizzle_blockscale

    codes, scales = fp4_codes(inputs, outputs), (torch.rand(outputs, inputs // 16) * 448).to(E4M3)
    stored = {"weight": codes, "weight_scale": scales, "weight_scale_2": torch.tensor(0.003)}
    expected = {
        "weight": codes,
        "weight_scale": swizzle_blockscale(scales),
        "weight_global_scale": stored["weight_scale_2"],
    }
    assert_same(qconvert.repack(stored, "modelopt", "blackwell"), expected)
