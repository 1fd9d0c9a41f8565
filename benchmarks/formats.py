"""Whole commands to GGUF and MLX, and among the float formats."""

import shutil
from pathlib import Path

from commands import (
    ASYMMETRIC,
    QCONVERT,
    Cost,
    beside_copy,
    beside_rival,
    checkpoint,
    run,
    take_turns,
)
from measuring import row
from synthetic import BLOCK_FP8, DENSE, GPTQ, LLAMA_8B, MXFP4, NVFP4, TENSOR_FP8, write_tokenizer


def local(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes and a tokenizer, to GGUF and MLX")
    row("", "qconvert", "cp + sync", "ratio", "private")
    with checkpoint(folder, "gptq", LLAMA_8B, GPTQ) as source:
        write_tokenizer(source, LLAMA_8B.vocabulary)
        beside_copy("gptq to Q4_0", source, runs, "--to", "gguf")
        beside_copy("gptq to 4-bit mlx", source, runs, "--to", "mlx")
    with checkpoint(folder, "awq", LLAMA_8B, ASYMMETRIC) as source:
        write_tokenizer(source, LLAMA_8B.vocabulary)
        beside_copy("awq to Q5_0", source, runs, "--to", "gguf")
        beside_copy("awq to 5-bit mlx", source, runs, "--to", "mlx")
        beside_copy("awq to 4-bit mlx, rounded once", source, runs, "--to", "mlx", "--bits", "4")


def floats(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes, among the float formats")
    row("", "qconvert", "cp + sync", "ratio", "private")
    to_compressed_tensors = "--to", "compressed-tensors"
    with checkpoint(folder, "modelopt", LLAMA_8B, NVFP4) as source:
        beside_copy("NVFP4, modelopt to compressed-tensors", source, runs, *to_compressed_tensors)
    with checkpoint(folder, "modelopt", LLAMA_8B, TENSOR_FP8) as source:
        beside_copy("FP8, modelopt to compressed-tensors", source, runs, *to_compressed_tensors)
    with checkpoint(folder, "compressed-tensors", LLAMA_8B, MXFP4) as source:
        _beside_copy_of_output("MXFP4 to block FP8", source, runs, "--to", "fp8", "--allow-lossy")
    with checkpoint(folder, "fp8", LLAMA_8B, BLOCK_FP8) as source:
        _split_into_shards(source, "fp8")
        ours = beside_copy("block FP8 to compressed-tensors", source, runs, *to_compressed_tensors)
        beside_rival("FP8Converter", source, ours)
        ours = _beside_copy_of_output("block FP8 to dense", source, runs, "--to", "dense")
        beside_rival("FP8BlockDequantizer", source, ours)


def quantizing(folder: Path, runs: int) -> None:
    print("Llama-3-8B's shapes in bfloat16, to FP8")
    row("", "qconvert", "cp + sync", "ratio", "private")
    with checkpoint(folder, "dense", LLAMA_8B, DENSE) as source:
        _split_into_shards(source, "dense")
        options = "--to", "compressed-tensors", "--scheme", "fp8-block", "--allow-lossy"
        ours = beside_copy("dense to block FP8", source, runs, *options)
        beside_rival("model_free_ptq", source, ours)


def _beside_copy_of_output(what: str, source: Path, runs: int, *options: str) -> Cost:
    """For routes whose output is much larger than their source."""
    result, output = source.with_name("result"), source.with_name("output")
    run(*QCONVERT, source, *options, "-o", result)
    command: list[str | Path] = [source, *options, "-o", output]
    (cost,) = take_turns(result, runs, {f"{what}, beside its output": command})
    shutil.rmtree(result)
    return cost


def _split_into_shards(source: Path, format: str) -> None:
    """As on the Hub. compressed-tensors holds a whole file in memory, and works on several."""
    shards = source.with_name("shards")
    run(*QCONVERT, source, "--to", format, "--max-shard-size", "2GB", "-o", shards)
    shutil.rmtree(source)
    shards.rename(source)
