"""Timing and printing, shared by the benchmarks."""

import platform
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from qconvert import _native
from qconvert.packing.gpu import gpu_count, open_gpu
from qconvert.support.system import core_count


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next(
        (line.partition(": ")[2] for line in lines if "model name" in line), platform.machine()
    )
    gpu = open_gpu().name if gpu_count() else "no GPU"
    return f"{core_count()} cores of {model} ({_native.instruction_sets()[0]}), {gpu}"


def median_seconds(work: Callable[[], object], runs: int) -> float:
    work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def median_gpu_seconds(work: Callable[[], object], runs: int = 30) -> float:
    """By device events, behind a write that empties the L2 cache and hides the launch."""
    import torch

    work()
    filler = torch.empty(1 << 30, dtype=torch.uint8, device="cuda")
    times = []
    for _ in range(runs):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        filler.zero_()
        filler[: 256 << 20].view(torch.int64).sum()  # Leaves the cache clean, not dirty.
        start.record()
        work()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end) / 1e3)
    return statistics.median(times)


def row(what: str, *figures: str) -> None:
    print(f"  {what:46}", "  ".join(f"{figure:>12}" for figure in figures), flush=True)
