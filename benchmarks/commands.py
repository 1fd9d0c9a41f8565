"""Whole commands, each in a process of its own, beside `cp` and `sync` of the same files."""

import importlib.util
import operator
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from measuring import row
from synthetic import GPTQ, LLAMA_8B, LLAMA_70B, Shapes, write_checkpoint

from qconvert.model.spec import LayerSpec

ASYMMETRIC = replace(GPTQ, symmetric=False).with_facts(zero_of_0=True)
QCONVERT = [sys.executable, "-m", "qconvert"]
_FOUR_BIT_FORMATS = ("gptq", "awq", "compressed-tensors", "marlin")
_CONVERTER = """
from compressed_tensors.entrypoints.convert import convert_checkpoint, converters
convert_checkpoint(source, output, getattr(converters, name).from_pretrained(source))
"""
_QUANTIZER = """
from llmcompressor import model_free_ptq
model_free_ptq(source, output, "FP8_BLOCK", ignore=["lm_head", "model.embed_tokens"], device="cpu")
"""


class Cost(NamedTuple):
    seconds: float
    private_bytes: int


def run(*command: str | Path, watch_memory: bool = True) -> Cost:
    """Watching memory slows a command a little."""
    start, private = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            private = max(private, _private_bytes(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return Cost(time.perf_counter() - start, private)


def _private_bytes(pid: int) -> int:
    """Of a process and its forks. A page that they share counts once."""
    try:
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    own = sum(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss_Anon"))
    return own + sum(_private_bytes(int(child)) for child in children)


def writing(output: Path, *command: str | Path, watch_memory: bool = True) -> Cost:
    os.sync()
    cost = run(*command, watch_memory=watch_memory)
    shutil.rmtree(output, ignore_errors=True)
    return cost


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(c.seconds for c in costs), max(c.private_bytes for c in costs))


@contextmanager
def checkpoint(folder: Path, format_name: str, shapes: Shapes, like: LayerSpec) -> Iterator[Path]:
    yield write_checkpoint(folder / "source", format_name, shapes, like)
    shutil.rmtree(folder / "source")


def take_turns(
    source: Path, runs: int, commands: dict[str, list[str | Path]], with_limit: bool = False
) -> list[Cost]:
    """Prints each command's median ratio to the copy of its round, since a disk's speed drifts.

    A first round, which is not timed, measures memory.
    """
    output = source.with_name("output")
    copy = ["sh", "-c", 'cp -r --reflink=never "$0" "$1" && sync', source, output]
    named = {what: [*QCONVERT, *command] for what, command in commands.items()}
    if with_limit:
        script = Path(__file__).with_name("parallel_copy.py")
        named["  a copy on every core"] = [sys.executable, script, source, output]
    lines = list(named.values())
    memory = [writing(output, *line).private_bytes for line in lines]
    rounds = [
        [writing(output, *line, watch_memory=False).seconds for line in (copy, *lines)]
        for _ in range(runs)
    ]
    copies, *times = zip(*rounds, strict=True)
    for what, seconds, private in zip(named, times, memory, strict=True):
        row(
            what,
            f"{statistics.median(seconds):.1f} s",
            f"{statistics.median(copies):.1f} s",
            f"{statistics.median(map(operator.truediv, seconds, copies)):.2f}x",
            f"{private / 1e6:.0f} MB",
        )
    return list(map(Cost, map(statistics.median, times), memory))


def beside_copy(what: str, source: Path, runs: int, *options: str) -> Cost:
    return take_turns(source, runs, {what: [source, *options, "-o", source.with_name("output")]})[0]


def pairs(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes, between every two of the symmetric 4-bit formats")
    row("", "qconvert", "cp + sync", "ratio", "private")
    output = folder / "output"
    for origin in _FOUR_BIT_FORMATS:
        with checkpoint(folder, origin, LLAMA_8B, GPTQ) as source:
            targets = (target for target in _FOUR_BIT_FORMATS if target != origin)
            commands: dict[str, list[str | Path]] = {
                f"{origin} to {target}": [source, "--to", target, "-o", output]
                for target in targets
            }
            take_turns(source, runs, commands)


def rival(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes, awq to compressed-tensors")
    with checkpoint(folder, "awq", LLAMA_8B, ASYMMETRIC) as source:
        ours = beside_copy("qconvert", source, runs, "--to", "compressed-tensors")
        beside_rival("AutoAWQConverter", source, ours)


def beside_rival(name: str, source: Path, ours: Cost) -> None:
    """A converter of compressed-tensors, or llm-compressor's quantizer. It runs once."""
    is_quantizer = name == "model_free_ptq"
    package = "llmcompressor" if is_quantizer else "compressed_tensors"
    if not importlib.util.find_spec(package):
        print(f"  {package} is not installed, so its {name} is not compared")
        return
    work, output = _QUANTIZER if is_quantizer else _CONVERTER, source.with_name("output")
    script = f"import os, sys; name, source, output = sys.argv[1:]{work}os.sync()"
    theirs = writing(output, sys.executable, "-c", script, name, source, output)
    row(
        f"{package}.{name}",
        f"{theirs.seconds:.1f} s",
        "",
        f"{theirs.seconds / ours.seconds:.1f}x ours",
        f"{theirs.private_bytes / 1e6:.0f} MB",
    )


def rewrites(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes, with every code rewritten")
    with checkpoint(folder, "gptq", LLAMA_8B, replace(GPTQ, bits=3)) as source:
        beside_copy("3-bit gptq to compressed-tensors", source, runs, "--to", "compressed-tensors")
        beside_copy("3-bit gptq, widened to marlin", source, runs, "--to", "marlin")


def scaling(folder: Path, runs: int) -> None:
    print("Growth with the number of layers, gptq to compressed-tensors")
    moe = Shapes(10, 256, 128, 128, 1024, experts=166)
    cases = {
        "70B layer shapes, 4 blocks": LLAMA_70B,
        "70B layer shapes, 16 blocks": LLAMA_70B._replace(blocks=16),
        "8B layer shapes, 4 blocks, small vocabulary": LLAMA_8B._replace(blocks=4, vocabulary=128),
        "8B layer shapes, 40 blocks, small vocabulary": LLAMA_8B._replace(
            blocks=40, vocabulary=128
        ),
        "MoE, 20,000 tensors": moe,
        "MoE, 200,000 tensors": moe._replace(blocks=100),
    }
    for what, shapes in cases.items():
        with checkpoint(folder, "gptq", shapes, GPTQ) as source:
            beside_copy(what, source, runs, "--to", "compressed-tensors")
