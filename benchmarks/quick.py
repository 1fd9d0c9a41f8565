"""The headline rows. Run it on a disk and on a tmpfs."""

import statistics
import sys
from pathlib import Path

from commands import ASYMMETRIC, QCONVERT, checkpoint, run, take_turns, writing
from measuring import row
from synthetic import BLOCK_FP8, GPTQ, LLAMA_8B, NVFP4, QWEN3_30B_A3B, Shapes

from qconvert.packing.gpu import gpu_count

_CT = "compressed-tensors"
_CASES = (
    ("8B", "gptq", LLAMA_8B, GPTQ, (_CT, "marlin", "mlx")),
    ("8B", "awq", LLAMA_8B, ASYMMETRIC, ("gptq",)),
    ("MoE", "gptq", QWEN3_30B_A3B, GPTQ, (_CT,)),
    ("MoE, FP8", "fp8", QWEN3_30B_A3B, BLOCK_FP8, (_CT,)),
    ("MoE, NVFP4", "modelopt", QWEN3_30B_A3B, NVFP4, (_CT,)),
)


def _commands(what: str, source: Path, *options: str) -> dict[str, list[str | Path]]:
    command: list[str | Path] = [source, *options, "-o", source.with_name("output")]
    on_the_cpu = {f"{what}, on the CPU": [*command, "--verify", "cpu"]}
    return {what: command} | (on_the_cpu if gpu_count() else {})


def headlines(folder: Path, runs: int) -> None:
    row("", "qconvert", "cp + sync", "ratio", "private")
    for what, format_name, shapes, like, targets in _CASES:
        with checkpoint(folder, format_name, shapes, like) as source:
            commands: dict[str, list[str | Path]] = {}
            for target in targets:
                commands |= _commands(f"{what}, {format_name} to {target}", source, "--to", target)
            take_turns(source, runs, commands, with_limit=format_name == "gptq")
    start_up(folder, runs)


def rescue(folder: Path, runs: int) -> None:
    row("", "qconvert", "cp + sync", "ratio", "private")
    with checkpoint(folder, "gptq", LLAMA_8B, GPTQ.but(act_order=True)) as source:
        options = "--for", "vllm", "--allow-lossy"
        take_turns(source, runs, _commands("8B, act-order rescue", source, *options))


def start_up(folder: Path, runs: int) -> None:
    output = folder / "output"
    with checkpoint(folder, "gptq", Shapes(2, 256, 512, 256, 1024), GPTQ) as source:
        command = *QCONVERT, source, "--to", _CT, "-o", output, "--verify", "cpu"
        rounds = [
            (
                writing(output, *command, watch_memory=False).seconds,
                run(sys.executable, "-c", "import numpy", watch_memory=False).seconds,
            )
            for _ in range(runs)
        ]
    ours, numpy = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(first / second for first, second in rounds)
    row("a tiny model, beside importing numpy", f"{ours:.2f} s", f"{numpy:.2f} s", f"{ratio:.2f}x")
