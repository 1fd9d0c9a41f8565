"""Dense and MoE models under each kind of verification. Run these on fast storage too."""

from dataclasses import replace
from pathlib import Path

from commands import checkpoint, take_turns
from measuring import row
from synthetic import BLOCK_FP8, GPTQ, LLAMA_8B, NVFP4, QWEN3_30B_A3B

from qconvert.packing.gpu import gpu_count

_TO_COMPRESSED = ["--to", "compressed-tensors"]


def _conversions(what: str, source: Path, options: list[str]) -> dict[str, list[str | Path]]:
    output = source.with_name("output")
    return {
        f"{what}, {device}": [source, *options, "-o", output, "--verify", device]
        for device in (("gpu", "cpu") if gpu_count() else ("cpu",))
    }


def dense(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes")
    row("", "qconvert", "cp + sync", "ratio", "private")
    with checkpoint(folder, "gptq", LLAMA_8B, GPTQ) as source:
        commands = _conversions("gptq to compressed-tensors", source, _TO_COMPRESSED)
        commands |= _conversions("gptq to marlin", source, ["--to", "marlin"])
        take_turns(source, runs, commands)


def rescue(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes, with every code rewritten")
    with checkpoint(folder, "gptq", LLAMA_8B, replace(GPTQ, act_order=True)) as source:
        options = ["--for", "vllm", "--allow-lossy"]
        take_turns(source, runs, _conversions("act-order rescue", source, options))


def experts(folder: Path, runs: int) -> None:
    print("12 blocks of Qwen3-30B-A3B's shapes, to compressed-tensors")
    row("", "qconvert", "cp + sync", "ratio", "private")
    with checkpoint(folder, "gptq", QWEN3_30B_A3B, GPTQ) as source:
        commands = _conversions("gptq", source, _TO_COMPRESSED)
        take_turns(source, runs, commands | {"check, gptq": ["check", source]})
    for what, format_name, like in (("FP8", "fp8", BLOCK_FP8), ("NVFP4", "modelopt", NVFP4)):
        with checkpoint(folder, format_name, QWEN3_30B_A3B, like) as source:
            take_turns(source, runs, _conversions(what, source, _TO_COMPRESSED))
