"""Runs a layout's hand-written GEMM, on the GPU or the CPU."""

import numpy as np

from qconvert import _native
from qconvert.model.spec import LayerSpec
from qconvert.packing.gpu import Gpu, Kernel, Launch
from qconvert.plugin.kernel_call import KernelCall
from qconvert.support.arrays import (
    NATIVE_FLOATS,
    Array,
    as_bytes,
    cast,
    ceil_div,
    dtype_name,
    round_up,
)

# The launch shape of csrc/cuda/gemm.cuh.
GPU_ROWS, _THREADS, _TILE_COLUMNS, _SLICE_ROWS = 16, 128, 256, 1024
CPU_ROWS = 2

# Kernels that find the scales among the codes: a block's bytes and weights, and its group size.
_BLOCK_KERNELS = {
    "gguf_q4_0": (18, 32, 32),
    "gguf_q4_1": (20, 32, 32),
    "gguf_q5_0": (22, 32, 32),
    "gguf_q8_0": (34, 32, 32),
    "gguf_mxfp4": (17, 32, 32),
    "gguf_q2_k": (84, 256, 16),
    "gguf_q3_k": (110, 256, 16),
    "gguf_q4_k": (144, 256, 32),
    "gguf_q5_k": (176, 256, 32),
    "gguf_q6_k": (210, 256, 16),
}
# The kernels of csrc/readers/row_readers.h, and the bytes in which each finds 32 codes.
_ROW_KERNELS: dict[str, float] = {
    **dict.fromkeys(("fp8_rows", "int8_rows", "fp8_swizzled", "marlin_fp8"), 32),
    **dict.fromkeys(("fp4_rows", "fp4_swizzled", "marlin_fp4", "bitsandbytes"), 16),
    **{kernel: size * 32 / weights for kernel, (size, weights, _) in _BLOCK_KERNELS.items()},
}


def multiply(call: KernelCall, spec: LayerSpec, x: Array, gpu: Gpu | None = None) -> Array:
    """`x @ weights` in float64. On a GPU, x is rounded to float16."""
    _check_bounds(call, spec)
    rows = round_up(len(x), GPU_ROWS if gpu else CPU_ROWS)
    padded = np.zeros((rows, spec.inputs), np.float32)
    padded[: len(x)] = x
    y, launch = np.zeros((rows, spec.outputs)), launch_for(call, spec, rows)
    if gpu:
        arrays = (
            [call.codes, None, None, None, None] if call.kernel in _BLOCK_KERNELS else call.arrays
        )
        gpu.run(launch, [*arrays, cast(padded, "float16")], [y])
    else:
        arrays = [None if a is None else as_bytes(a) for a in call.arrays]
        addresses = [0 if a is None else _native.address(a) for a in arrays]
        _native.gemm(call.kernel, launch.operands(addresses), padded, y)
    if call.multiplier is not None or call.divisor is not None:
        with np.errstate(all="ignore"):  # What is not finite fails whichever comparison follows.
            y *= 1 if call.multiplier is None else call.multiplier.item()
            y /= 1 if call.divisor is None else call.divisor.item()
    return y[: len(x)]


def launch_for(call: KernelCall, spec: LayerSpec, rows: int) -> Launch:
    """It adds the product to y. Its arrays are the call's, x and y."""
    grid = (
        ceil_div(spec.outputs, _TILE_COLUMNS),
        ceil_div(spec.inputs, _SLICE_ROWS),
        rows // GPU_ROWS,
    )
    scale_type = (
        0 if call.kernel in _BLOCK_KERNELS else NATIVE_FLOATS.index(dtype_name(call.scales))
    )
    # In the order of Operands in csrc/readers/operands.h.
    shape = spec.inputs, spec.outputs, spec.bits, spec.group_rows, spec.groups, spec.block_columns
    sizes = (*shape, scale_type, call.variant)
    return Launch(_gpu_kernels(call, spec), grid, _THREADS, len(call.arrays), sizes)


def _gpu_kernels(call: KernelCall, spec: LayerSpec) -> tuple[Kernel, ...]:
    if call.kernel in _ROW_KERNELS:
        return (("rows", 0, call.kernel),)
    by_columns = call.kernel, spec.bits, "by_columns"
    fits_tiles = spec.inputs % 32 == spec.group_rows % 32 == spec.outputs % 64 == 0
    if fits_tiles and call.g_idx is None:
        return (call.kernel, spec.bits, "tiled"), by_columns
    return (by_columns,)


def _check_bounds(call: KernelCall, spec: LayerSpec) -> None:
    """The kernels trust their operands."""
    fit = _rows_fit if call.kernel in _ROW_KERNELS else _columns_fit
    if not fit(call, spec):
        raise ValueError(f"the operands of kernel {call.kernel} do not fit a layer of {spec}")


def _columns_fit(call: KernelCall, spec: LayerSpec) -> bool:
    parameters = spec.groups * spec.outputs
    per_group = call.scales if call.factors is None else call.factors
    zero_bits = call.scales.itemsize * 8 if call.kernel == "mlx" else spec.bits
    if call.g_idx is not None:
        is_shaped = call.g_idx.dtype == np.int32 and call.g_idx.size == spec.inputs
        if not is_shaped or call.g_idx.view(np.uint32).max() >= spec.groups:
            return False
    if call.zeros is None:
        has_zeros = call.kernel in ("marlin", "compressed_tensors")  # They can do without.
    else:
        has_zeros = call.zeros.nbytes * 8 >= parameters * zero_bits
    has_codes = call.codes.nbytes * 8 >= spec.inputs * spec.outputs * spec.bits
    return has_codes and has_zeros and per_group.size >= parameters


def _rows_fit(call: KernelCall, spec: LayerSpec) -> bool:
    if call.codes.nbytes * 32 < spec.inputs * spec.outputs * _ROW_KERNELS[call.kernel]:
        return False
    if call.kernel in _BLOCK_KERNELS:
        _, weights, group_size = _BLOCK_KERNELS[call.kernel]
        return spec.group_rows == group_size and spec.inputs % weights == 0
    if call.kernel == "bitsandbytes":
        return _flat_blocks_fit(call, spec)
    if call.kernel.startswith("marlin") and (spec.inputs % 16 or spec.outputs % 64):
        return False
    if call.kernel.endswith("_swizzled"):
        scales = round_up(spec.outputs, 128) * round_up(spec.groups, 4)
    else:
        scales = (spec.blocks if call.kernel.endswith("_rows") else spec.outputs) * spec.groups
    has_zeros = call.zeros is None or call.zeros.size >= scales
    return call.scales.size >= scales and has_zeros and spec.inputs * spec.bits % 8 == 0


def _flat_blocks_fit(call: KernelCall, spec: LayerSpec) -> bool:
    """See csrc/readers/bitsandbytes.h."""
    scales = blocks = ceil_div(spec.inputs * spec.outputs, 1 << (call.variant & 255))
    if call.factors is not None:
        if call.factors.size < blocks or call.zeros is None or call.zeros.nbytes < 257 * 4:
            return False
        scales = ceil_div(blocks, 1 << (call.variant >> 8))
    return call.scales.nbytes >= scales * 4 and spec.inputs % 2 == 0
