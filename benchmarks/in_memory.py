"""Repacking and the verification GEMMs, on one layer of Llama-3-70B's largest shape."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
from measuring import median_gpu_seconds, median_seconds, row
from synthetic import random_layer

from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.gpu import open_gpu
from qconvert.plugin.registry import registry
from qconvert.support.system import core_count
from qconvert.verifier import gemm

SPEC = LayerSpec(8192, 28672, 4, 128, symmetric=True)
# awq-gemv shares compressed-tensors' order; exllama and gptq-v2, gptq's; awq-marlin, marlin's.
LAYOUTS = ("gptq", "awq", "awq-gemv-fast", "marlin", "qserve", "compressed-tensors")


def _codes() -> dict[str, Codes]:
    return {name: random_layer(registry().get(name), SPEC).codes for name in LAYOUTS}


def _report_pairs(seconds: dict[tuple[str, str], float], copy: float) -> None:
    row("to", *(name[:12] for name in LAYOUTS))
    for source in LAYOUTS:
        shares = (f"{copy / seconds[source, t]:.0%}" if t != source else "" for t in LAYOUTS)
        row(f"from {source}", *shares)


def cpu_repack(runs: int) -> None:
    """Both sides write to a fresh buffer, as a caller of `repack` gets one."""
    codes, threads = _codes(), min(core_count(), 8)
    data = codes["gptq"].data

    def memcpy() -> None:
        pieces = (np.array_split(array, threads) for array in (np.empty_like(data), data))
        list(pool.map(np.copyto, *pieces))

    with ThreadPoolExecutor(threads) as pool:
        copy = median_seconds(memcpy, runs * 3)
    print(
        f"CPU repack on {threads} threads, as a share of memcpy ({data.size / copy / 1e9:.1f} GB/s)"
    )
    seconds = {
        (a, b): median_seconds(
            partial(replace(codes[a], threads=threads).to, codes[b].pattern, 4), runs * 3
        )
        for a, b in itertools.permutations(LAYOUTS, 2)
    }
    _report_pairs(seconds, copy)


def gpu_repack(_: int) -> None:
    import torch

    codes = {n: replace(c, data=torch.from_numpy(c.data).cuda()) for n, c in _codes().items()}
    data = codes["gptq"].data
    copy = median_gpu_seconds(data.clone)
    print(f"CUDA repack, beside a device copy ({2 * len(data) / copy / 1e9:.0f} GB/s in + out)")
    seconds = {
        (a, b): median_gpu_seconds(partial(codes[a].to, codes[b].pattern, 4))
        for a, b in itertools.permutations(LAYOUTS, 2)
    }
    _report_pairs(seconds, copy)


def gpu_gemm(_: int) -> None:
    import torch

    print("Verification kernels at M = 16")
    x = torch.randint(-127, 128, (16, SPEC.inputs), device="cuda").half()
    y = torch.zeros(16, SPEC.outputs, dtype=torch.float64, device="cuda")
    cases = [(name, replace(SPEC, group_size=-1) if name == "qserve" else SPEC) for name in LAYOUTS]
    for name, spec in (
        *cases,
        ("gptq", replace(SPEC, act_order=True)),
        *((name, replace(SPEC, bits=8)) for name in ("gptq", "compressed-tensors")),
    ):
        layout = registry().get(name)
        call = layout.kernel(layout.pack(random_layer(layout, spec)), spec)
        assert call
        operands = [None if a is None else torch.from_numpy(a).cuda() for a in call.arrays]
        addresses = [0 if tensor is None else tensor.data_ptr() for tensor in (*operands, x, y)]
        stream = torch.cuda.current_stream().cuda_stream
        job = gemm.launch_for(call, spec, 16)
        seconds = median_gpu_seconds(partial(open_gpu().start, job, addresses, stream))
        row(f"{name}, {spec}", f"{seconds * 1e3:.3f} ms")
