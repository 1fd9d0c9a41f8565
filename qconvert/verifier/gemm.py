"""Runs a layout's hand-written GEMM, on the GPU or as its CPU twin."""

import ctypes
from typing import Any

import numpy as np

from qconvert import _native
from qconvert.model.layer import LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.plugin.kernel_call import KernelCall
from qconvert.support.arrays import FLOAT_DTYPES, Array, ceil_div, dtype_name, round_up

# The launch shape of csrc/cuda/gemm.cuh.
GPU_ROWS, _THREADS, _TILE_COLUMNS, _SLICE_ROWS = 16, 128, 256, 1024
CPU_ROWS = 2


class _Operands(ctypes.Structure):
    _fields_ = (
        ("pointers", ctypes.c_void_p * 5),
        *((name, ctypes.c_uint32) for name in ("k", "n", "bits", "group_size", "groups")),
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
        with gpu.workspace([*call.arrays, padded, y]) as (workspace, addresses):
            launch(gpu, call, spec, addresses, rows, workspace.stream)
            workspace.download(addresses[-1], y)
    else:
        arrays = [None if a is None else np.ascontiguousarray(a) for a in call.arrays]
        addresses = [0 if a is None else a.__array_interface__["data"][0] for a in arrays]
        _native.gemm(call.kernel, bytes(_operands(call, spec, addresses)), padded, y)
    return y[: len(x)]


def launch(
    gpu: Gpu, call: KernelCall, spec: LayerSpec, addresses: list[int], rows: int, stream: Any
) -> None:
    """Adds the product to y. `addresses` are those of the call's arrays, x and y on the GPU."""
    has_tiles = gpu.has_function((call.kernel, spec.bits, "tiled"))
    fits_tiles = spec.inputs % 32 == spec.group_rows % 32 == spec.outputs % 64 == 0
    function = "tiled" if has_tiles and fits_tiles and call.g_idx is None else "by_columns"
    grid = (
        ceil_div(spec.outputs, _TILE_COLUMNS),
        ceil_div(spec.inputs, _SLICE_ROWS),
        rows // GPU_ROWS,
    )
    arguments = [_operands(call, spec, addresses[:5]), *map(ctypes.c_void_p, addresses[5:])]
    gpu.launch((call.kernel, spec.bits, function), grid, _THREADS, arguments, stream)


def _operands(call: KernelCall, spec: LayerSpec, addresses: list[int]) -> _Operands:
    sizes = spec.inputs, spec.outputs, spec.bits, spec.group_rows, spec.groups
    scale_type = FLOAT_DTYPES.index(dtype_name(call.scales))
    return _Operands(tuple(addresses), *sizes, scale_type, call.variant)


def _check_bounds(call: KernelCall, spec: LayerSpec) -> None:
    """The kernels trust their operands."""
    parameters = spec.groups * spec.outputs
    per_group = call.scales if call.factors is None else call.factors
    g_idx = call.g_idx
    if (
        call.codes.nbytes * 8 < spec.inputs * spec.outputs * spec.bits
        or per_group.size < parameters
        or (call.zeros is not None and call.zeros.nbytes * 8 < parameters * spec.bits)
        or (g_idx is not None and (g_idx.dtype != np.int32 or g_idx.size != spec.inputs))
        or (g_idx is not None and g_idx.view(np.uint32).max() >= spec.groups)
    ):
        raise ValueError(f"the operands of kernel {call.kernel} do not fit a layer of {spec}")
