"""The readers of float, W8A8, GGUF and MLX storages, on bytes that no pattern has packed."""

import ml_dtypes
import numpy as np
import pytest

from qconvert.model.spec import LayerSpec
from qconvert.plugin import KernelCall
from qconvert.verifier.gemm import multiply
from qconvert.verifier.probe import activations

E4M3, E8M0, E2M1 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e8m0fnu, ml_dtypes.float4_e2m1fn


def random_bytes(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def random_scales(dtype, *shape):
    """Few enough bits, and close enough together, that no sum in float64 rounds."""
    return (np.random.default_rng(1).integers(8, 64, shape) / 64).astype(np.float32).astype(dtype)


def fp8_codes(*shape):
    codes = random_bytes(*shape)
    codes[codes & 127 == 127] = 126
    return codes


def fp4_values(rows):
    nibbles = np.stack([rows & 15, rows >> 4], axis=2).reshape(len(rows), -1)
    return nibbles.view(E2M1).astype(float)


def spread(by_block, spec):
    """[blocks, groups] to [outputs, inputs]."""
    repeated = by_block.astype(float).repeat(spec.block_columns, 0).repeat(spec.group_rows, 1)
    return repeated[: spec.outputs, : spec.inputs]


def assert_product(call, spec, weights, gpu):
    """With full rows, with a row for each group, and with activations that are not whole."""
    x = activations(0, call.kernel, (3, spec.inputs))
    by_group = x[:1] * (spec.in_order_groups() == np.arange(spec.groups)[:, None])
    for rows in (x, by_group, x / 4):
        np.testing.assert_array_equal(multiply(call, spec, rows, gpu), rows @ weights.T)


@pytest.mark.parametrize(
    ("inputs", "outputs", "group_size", "block_outputs", "dtype"),
    [
        (1280, 300, -1, -1, np.float32),
        (1288, 70, -1, 1, ml_dtypes.bfloat16),
        (320, 200, 128, 128, np.float32),
        (1096, 130, 128, 64, E8M0),
        (1184, 33, 32, 1, E8M0),
        (144, 9, 48, 2, np.float16),
        (99, 5, 24, 1, np.float16),
        (7, 3, -1, 1, np.float32),
    ],
)
@pytest.mark.parametrize("kernel", ["fp8_rows", "int8_rows", "int8_rows with zero points"])
def test_byte_codes(kernel, inputs, outputs, group_size, block_outputs, dtype, gpu):
    spec = LayerSpec(inputs, outputs, 8, group_size, block_outputs=block_outputs)
    codes = fp8_codes(outputs, inputs).view(E4M3 if kernel == "fp8_rows" else np.int8)
    scales, levels, zeros = (
        random_scales(dtype, spec.blocks, spec.groups),
        codes.astype(float),
        None,
    )
    if "zero" in kernel:
        zeros = random_bytes(*scales.shape, seed=2).view(np.int8)
        levels -= spread(zeros, spec)
    call = KernelCall(kernel.split()[0], codes, scales, zeros)
    assert_product(call, spec, levels * spread(scales, spec), gpu)


@pytest.mark.parametrize(("group_size", "dtype"), [(16, E4M3), (32, E8M0)])
@pytest.mark.parametrize("inputs", [32, 1120, 2880])
def test_fp4_under_either_kind_of_global_scale(inputs, group_size, dtype, gpu):
    spec = LayerSpec(inputs, 261, 4, group_size)
    codes, scales = random_bytes(261, inputs // 2), random_scales(dtype, 261, spec.groups)
    weights, eight = fp4_values(codes) * spread(scales, spec), np.float32([8])
    assert_product(KernelCall("fp4_rows", codes, scales, divisor=eight), spec, weights / 8, gpu)
    call = KernelCall("fp4_rows", codes, scales, multiplier=eight)
    assert_product(call, spec, weights * 8, gpu)


def test_the_largest_sums_do_not_overflow(gpu):
    spec = LayerSpec(16384, 2, 8)
    codes = np.uint8([[0x7E], [0xFE]]).repeat(16384, 1)
    call = KernelCall("fp8_rows", codes, np.ones(2, np.float32))
    largest = 16384 * 127 * 448
    assert multiply(call, spec, np.full((1, 16384), 127), gpu).tolist() == [[largest, -largest]]


@pytest.mark.parametrize("dtype", [E4M3, E8M0])
def test_every_byte_as_a_scale(dtype, gpu):
    scales = np.arange(256, dtype=np.uint8).view(dtype)
    call = KernelCall("int8_rows", np.ones((256, 16), np.int8), scales)
    found = multiply(call, LayerSpec(16, 256, 8), np.ones((1, 16)), gpu)
    np.testing.assert_array_equal(found[0], scales.astype(float) * 16)


@pytest.mark.parametrize("nan", [0x7F, 0xFF])
@pytest.mark.parametrize("position", [0, 270, 299])
def test_a_nan_code_gives_nan(nan, position, gpu):
    codes = fp8_codes(4, 300)
    codes[2, position] = nan
    call = KernelCall("fp8_rows", codes, np.ones(4, np.float32))
    found = multiply(call, LayerSpec(300, 4, 8), np.ones((1, 300)), gpu)
    assert np.isnan(found[0]).tolist() == [False, False, True, False]


@pytest.mark.parametrize("kind", ["Q4_0", "Q4_1", "Q5_0", "Q8_0", "MXFP4"])
def test_gguf_blocks_as_the_gguf_package_decodes_them(kind, gpu):
    gguf = pytest.importorskip("gguf")
    block_type = gguf.GGMLQuantizationType[kind]
    blocks = random_bytes(37, 35, gguf.GGML_QUANT_SIZES[block_type][1])
    if kind == "MXFP4":
        blocks[..., :1] = random_scales(E8M0, 37, 35, 1).view(np.uint8)
    else:
        halves = 2 if kind == "Q4_1" else 1
        signs = np.float16([1, -1]).take(blocks[..., :halves] & 1)
        blocks[..., : 2 * halves] = (random_scales(np.float16, 37, 35, halves) * signs).view(
            np.uint8
        )
    rows = blocks.reshape(37, -1)
    call = KernelCall(f"gguf_{kind.lower()}", rows, rows)
    weights = gguf.dequantize(rows, block_type).astype(float)
    assert_product(call, LayerSpec(35 * 32, 37, 4, 32), weights, gpu)


@pytest.mark.parametrize("bits", [1, 2, 3, 4, 5, 6, 8])
@pytest.mark.parametrize(("outputs", "dtype"), [(320, np.float16), (13, ml_dtypes.bfloat16)])
def test_mlx_affine(bits, outputs, dtype, gpu):
    spec = LayerSpec(1088, outputs, bits, 64)
    stream = random_bytes(outputs, 1088 * bits // 8)
    fields = np.unpackbits(stream, axis=1, bitorder="little").reshape(outputs, 1088, bits)
    scales = random_scales(dtype, outputs, spec.groups)
    biases = -scales[::-1].copy()
    weights = fields @ (1 << np.arange(bits)) * spread(scales, spec) + spread(biases, spec)
    assert_product(KernelCall("mlx", stream.view(np.uint32), scales, biases), spec, weights, gpu)


@pytest.mark.parametrize(
    "call",
    [
        KernelCall("fp8_rows", random_bytes(64, 32), np.ones(128, np.float32)),
        KernelCall("fp4_rows", random_bytes(64, 32), np.ones(127, np.float32)),
        KernelCall("fp4_swizzled", random_bytes(64, 32), np.ones(128, np.float32)),
        KernelCall("int8_rows", random_bytes(64, 64), np.ones(128, np.float32), random_bytes(64)),
        KernelCall("gguf_q4_1", random_bytes(64, 36), random_bytes(64, 36)),
        KernelCall("mlx", random_bytes(64, 32), np.ones(128, np.float32), np.ones(128, np.float16)),
        KernelCall("mlx", random_bytes(64, 32), np.ones(128, np.float32)),
    ],
    ids=lambda call: call.kernel,
)
def test_operands_that_are_too_small_never_reach_a_kernel(call):
    with pytest.raises(ValueError, match="do not fit"):
        multiply(call, LayerSpec(64, 64, 4, 32), np.ones((2, 64)))
