"""Runs a layout's hand-written GEMM, on the GPU or as its CPU twin."""

import ctypes
from typing import Any

import numpy as np

from qconvert import _native
from qconvert.model.layer import LayerSpec
from qconvert.packing.gpu import Gpu, Kernel
from qconvert.plugin.kernel_call import KernelCall
from qconvert.support.arrays import BLOCKS, NATIVE_FLOATS, Array, ceil_div, dtype_name, round_up

# The launch shape of csrc/cuda/gemm.cuh.
GPU_ROWS, _THREADS, _TILE_COLUMNS, _SLICE_ROWS = 16, 128, 256, 1024
CPU_ROWS = 2

# The kernels of csrc/readers/row_readers.h, and the bytes in which each finds 32 codes.
_ROW_KERNELS: dict[str, float] = {
    **dict.fromkeys(("fp8_rows", "int8_rows", "fp8_swizzled", "marlin_fp8"), 32),
    **dict.fromkeys(("fp4_rows", "fp4_swizzled", "marlin_fp4"), 16),
    **{f"gguf_{kind}": block.size * 32 / block.weights for kind, block in BLOCKS.items()},
}


class _Operands(ctypes.Structure):
    _fields_ = (
        ("pointers", ctypes.c_void_p * 5),
        *((name, ctypes.c_uint32) for name in ("k", "n", "bits", "group_size", "groups")),
        ("block_columns", ctypes.c_uint32),
        ("scale_type", ctypes.c_uint32),
        ("variant", ctypes.c_uint32),
    )


def multiply(call: KernelCall, spec: LayerSpec, x: Array, gpu: Gpu | None = None) -> Array:
    """`x @ weights` in float64. On a GPU, x is rounded to float16."""
    _check_bounds(call, spec)
    rows = round_up(len(x), GPU_ROWS if gpu else CPU_ROWS)
    padded = np.zeros((rows, spec.inputs), np.float16 if gpu else np.float32)
    padded[: len(x)] = x
    y = np.zeros((rows, spec.outputs))
    if gpu:
        arrays = [call.codes, None, None, None, None] if _is_gguf(call) else call.arrays
        with gpu.workspace([*arrays, padded, y]) as (workspace, addresses):
            launch(gpu, call, spec, addresses, rows, workspace.stream)
            workspace.download(addresses[-1], y)
    else:
        arrays = [None if a is None else np.ascontiguousarray(a) for a in call.arrays]
        addresses = [0 if a is None else a.__array_interface__["data"][0] for a in arrays]
        _native.gemm(call.kernel, bytes(_operands(call, spec, addresses)), padded, y)
    with np.errstate(all="ignore"):  # What is not finite fails whichever comparison follows.
        if call.multiplier is not None:
            y *= call.multiplier.item()
        if call.divisor is not None:
            y /= call.divisor.item()
    return y[: len(x)]


def launch(
    gpu: Gpu, call: KernelCall, spec: LayerSpec, addresses: list[int], rows: int, stream: Any
) -> None:
    """Adds the product to y. `addresses` are those of the call's arrays, x and y on the GPU."""
    grid = (
        ceil_div(spec.outputs, _TILE_COLUMNS),
        ceil_div(spec.inputs, _SLICE_ROWS),
        rows // GPU_ROWS,
    )
    arguments = [_operands(call, spec, addresses[:5]), *map(ctypes.c_void_p, addresses[5:])]
    gpu.launch(_gpu_kernel(gpu, call, spec), grid, _THREADS, arguments, stream)


def _gpu_kernel(gpu: Gpu, call: KernelCall, spec: LayerSpec) -> Kernel:
    if call.kernel in _ROW_KERNELS:
        return "rows", 0, call.kernel
    tiled = call.kernel, spec.bits, "tiled"
    fits_tiles = spec.inputs % 32 == spec.group_rows % 32 == spec.outputs % 64 == 0
    if fits_tiles and call.g_idx is None and gpu.has_function(tiled):
        return tiled
    return call.kernel, spec.bits, "by_columns"


def _operands(call: KernelCall, spec: LayerSpec, addresses: list[int]) -> _Operands:
    sizes = spec.inputs, spec.outputs, spec.bits, spec.group_rows, spec.groups, spec.block_columns
    scale_type = 0 if _is_gguf(call) else NATIVE_FLOATS.index(dtype_name(call.scales))
    return _Operands(tuple(addresses), *sizes, scale_type, call.variant)


def _is_gguf(call: KernelCall) -> bool:
    return call.kernel.startswith("gguf_")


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
    if _is_gguf(call):
        block = BLOCKS[call.kernel.removeprefix("gguf_")]
        return spec.group_rows == block.group_size and spec.inputs % block.weights == 0
    if call.kernel.startswith("marlin") and (spec.inputs % 16 or spec.outputs % 64):
        return False
    if call.kernel.endswith("_swizzled"):
        scales = round_up(spec.outputs, 128) * round_up(spec.groups, 4)
    else:
        scales = (spec.blocks if call.kernel.endswith("_rows") else spec.outputs) * spec.groups
    has_zeros = call.zeros is None or call.zeros.size >= scales
    return call.scales.size >= scales and has_zeros and spec.inputs * spec.bits % 8 == 0
