"""Freezes the installed release's surface and files.

PYTHONPATH=tests python tests/released/record.py FOLDER
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import surface
from gguf_sources import write_source

import qconvert
from qconvert.plugin import SCHEMES, Factor
from qconvert.storage.source import LocalSource
from qconvert.testing import random_layer, write_model

SOURCE_FINGERPRINT = "the same source"  # A real one holds inodes and times, which git does not.
MANIFEST = """\
version: 1
output_folder: batch
defaults: {verify: cpu}
jobs:
  - {source: asymmetric, to: awq}
  - {source: asymmetric, check: true, for: transformers}
"""
# Each with its source and the arguments that make it. The first release has none of these.
OTHER_OUTPUTS = {
    "local.gguf": ("whole", {"to": "gguf"}),
    "mlx": ("whole", {"to": "mlx"}),
    "offsets.gguf": ("whole", {"to": "gguf", "scheme": "q4_1"}),
    "from-gguf": ("offsets.gguf", {"to": "compressed-tensors", "allow_lossy": True}),
    "padded": ("whole", {"engine": "vllm", "tp": 2, "allow_lossy": True}),
    "divisor": ("nvfp4", {"to": "compressed-tensors"}),
    "fp8": ("nvfp4", {"to": "fp8", "allow_lossy": True}),
}


def small_model(folder, down_proj, **others):
    """One Llama block, small enough to keep."""
    attention = {f"self_attn.{part}_proj": others for part in "qkvo"}
    mlp = {"mlp.gate_proj": others, "mlp.up_proj": others, "mlp.down_proj": down_proj}
    layers = {
        f"model.layers.0.{name}": random_layer(64, 64, group_size=32, seed=seed, **facts)
        for seed, (name, facts) in enumerate((attention | mlp).items())
    }
    config = {"model_type": "llama", "dtype": "float16", "intermediate_size": 64}
    write_model(folder, "gptq", layers, config=config)


def store_other_formats(folder):
    """Floats, the local formats, and each change that spans layers."""
    sizes = {"hidden_size": 64, "intermediate_size": 192, "num_hidden_layers": 1, "head_dim": 16}
    write_source(folder / "whole", "qwen3", "awq", config=sizes, symmetric=False)
    nvfp4 = SCHEMES["nvfp4"]._asdict() | {"global_scale": Factor.MULTIPLIER}
    layer = random_layer(128, 128, **nvfp4)
    write_model(folder / "nvfp4", "modelopt", {"model.layers.0.mlp.up_proj": layer})
    for output, (source, arguments) in OTHER_OUTPUTS.items():
        qconvert.convert(folder / source, output=folder / output, **arguments)


def store_files(folder):
    store_other_formats(folder)
    source, asymmetric = folder / "source", folder / "asymmetric"
    small_model(source, {"act_order": True}, act_order=True)
    small_model(asymmetric, {"symmetric": False}, symmetric=False)
    small_model(folder / "foldable", {"act_order": True})
    qconvert.convert(source, "gptq-v2", folder / "sharded", max_shard_size="8kB")
    qconvert.convert(source, "awq", folder / "lossy", allow_lossy=True)
    qconvert.convert(asymmetric, "compressed-tensors", folder / "single.safetensors")
    qconvert.convert(asymmetric, "dense", folder / "dense")
    qconvert.convert(asymmetric, "awq-gemv-fast", folder / "scaled-zeros")
    qconvert.convert(folder / "foldable", "awq", folder / "folded")

    (folder / "jobs.yaml").write_text(MANIFEST)
    with mock.patch.object(LocalSource, "fingerprint", return_value=SOURCE_FINGERPRINT):
        qconvert.batch(folder / "jobs.yaml")
    for report in folder.glob("batch/*.report.*"):
        report.write_text(report.read_text().replace(f"{folder}/", ""))


def main(release):
    stored = release.resolve() / "stored"
    store_files(stored)
    runs = {}
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(stored, scratch, dirs_exist_ok=True)
        for command in surface.COMMANDS:
            status, document = surface.run(command, scratch)
            runs[command] = {"status": status, "keys": sorted(surface.key_paths(document))}
    parts = {"python": surface.python_names(), "options": surface.command_options(), "runs": runs}
    for name, entries in parts.items():
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        (release / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
