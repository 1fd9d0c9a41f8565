"""`--merge` of a rank-16 adapter on every linear layer, beside a copy of what it writes."""

import json
import os
import shutil
import statistics
from pathlib import Path

import numpy as np
from commands import QCONVERT, checkpoint, run, writing
from measuring import row
from safetensors.numpy import save_file
from synthetic import DENSE, GPTQ, LLAMA_8B, Shapes

from qconvert.checkpoint.reader import read_checkpoint
from qconvert.storage.locating import open_source

_RANK = 16
_CASES = {
    "bfloat16 to bfloat16": ("dense", DENSE, ["--to", "dense"]),
    "GPTQ to float16": ("gptq", GPTQ, ["--to", "dense"]),
    "GPTQ to 8-bit GPTQ": ("gptq", GPTQ, ["--to", "gptq", "--allow-lossy"]),
}


def write_adapter(folder: Path, base: Path) -> Path:
    """Its update is about a thousandth of the weights."""
    model, rng = read_checkpoint(open_source(base)).model, np.random.default_rng(0)
    shapes = {name: spec.shape[::-1] for name, spec in model.layers.items()}
    shapes |= {n: model.tensors[f"{n}.weight"].shape for n in model.dense_linears if "proj" in n}
    tensors = {}
    for name, (outputs, inputs) in shapes.items():
        for factor, shape in (("A", (_RANK, inputs)), ("B", (outputs, _RANK))):
            values = rng.standard_normal(shape, np.float32) * np.float32(0.002)
            tensors[f"base_model.model.{name}.lora_{factor}.weight"] = values
    folder.mkdir(exist_ok=True)
    save_file(tensors, folder / "adapter_model.safetensors")
    config = {"peft_type": "LORA", "r": _RANK, "lora_alpha": 2 * _RANK}
    (folder / "adapter_config.json").write_text(json.dumps(config))
    return folder


def merging(folder: Path, runs: int, shapes: Shapes = LLAMA_8B) -> None:
    """It needs room for a base and two outputs: 48 GB."""
    print("Merging at Llama-3-8B's shapes, verified and durable")
    row("", "qconvert", "of CPU", "copy", "ratio", "memory")
    first, output = folder / "first", folder / "output"
    copy = ["sh", "-c", 'cp -r --reflink=never "$0" "$1" && sync', first, output]
    for what, (format_name, like, options) in _CASES.items():
        with checkpoint(folder, format_name, shapes, like) as source:
            merge = [*QCONVERT, source, "--merge", write_adapter(folder / "lora", source), *options]
            before = os.times()
            memory = run(*merge, "-o", first).private_bytes
            processor = sum(os.times()[2:4]) - sum(before[2:4])
            lines = [*merge, "-o", output], copy
            rounds = [
                [writing(output, *line, watch_memory=False).seconds for line in lines]
                for _ in range(runs)
            ]
            shutil.rmtree(first)
        merged, copied = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(ours / theirs for ours, theirs in rounds)
        seconds = (f"{figure:.1f} s" for figure in (merged, processor, copied))
        row(what, *seconds, f"{ratio:.2f}x", f"{memory / 1e6:.0f} MB")
