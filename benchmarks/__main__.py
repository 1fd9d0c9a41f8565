"""python benchmarks [SUITE ...]: every suite that this machine can run, or those named."""

import argparse
import tempfile
from pathlib import Path

import commands
import diffs
import formats
import in_memory
import merging
import quick
from measuring import hardware

from qconvert.packing.gpu import gpu_count

ON_DISK = {
    "quick": quick.headlines,
    "rescue": quick.rescue,
    "pairs": commands.pairs,
    "local": formats.local,
    "floats": formats.floats,
    "quantizing": formats.quantizing,
    "merging": merging.merging,
    "diff": diffs.weights,
    "diff-text": diffs.text,
    "rival": commands.rival,
    "rewrites": commands.rewrites,
    "scaling": commands.scaling,
}
IN_MEMORY = {"cpu-repack": in_memory.cpu_repack}
if gpu_count():
    IN_MEMORY |= {"gpu-repack": in_memory.gpu_repack, "gpu-gemm": in_memory.gpu_gemm}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("suites", nargs="*", help=", ".join([*IN_MEMORY, *ON_DISK]))
parser.add_argument("--runs", type=int, default=5, help="each figure is the median of this many")
parser.add_argument("--folder", type=Path, help="where to write; needs 25 GB")
arguments = parser.parse_args()

print(hardware())
with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
    for suite in arguments.suites or [*IN_MEMORY, *ON_DISK]:
        if suite in IN_MEMORY:
            IN_MEMORY[suite](arguments.runs)
        elif suite in ON_DISK:
            ON_DISK[suite](Path(folder), arguments.runs)
        else:
            parser.error(f"no suite called {suite} runs here")
