"""python tests/released/record.py FOLDER: freezes the installed release's surface and files."""

import json
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import surface

import qconvert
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


def store_files(folder):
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
    with suppress(KeyboardInterrupt):
        interrupt = mock.Mock(side_effect=KeyboardInterrupt)
        qconvert.convert(asymmetric, "awq", folder / "interrupted", progress=interrupt)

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
