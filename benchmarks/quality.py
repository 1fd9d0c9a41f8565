"""python benchmarks/quality.py FOLDER: what each lossy route costs on real models.

Needs the `engines` dependency group. It downloads two small models, quantizes them with GPTQModel
(once; they stay in FOLDER), and converts each with `--text`.
"""

import os
import sys
import tempfile
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

os.environ.setdefault("GPTQMODEL_CPU_WORKERS", "2")

import torch
from transformers import AutoTokenizer

import qconvert

# The Python reference's prose: calibration takes its first half, and evaluation what follows.
TEXT = " ".join(" ".join(topics[name].split()) for name in sorted(topics))
CALIBRATION_ROWS, ROW_TOKENS, EVALUATION_CHARACTERS = 32, 256, 9000

MODELS: dict[str, tuple[dict[str, Any], list[dict[str, Any]]]] = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": (
        {"group_size": 64, "sym": True, "desc_act": True},
        [
            {"to": "gptq-v2"},
            {"to": "exllama"},
            {"to": "compressed-tensors"},
            {"engine": "vllm"},
            {"to": "awq"},
            {"to": "gptq", "bits": 3},
            {"to": "dense", "dtype": "float16"},
            {"to": "dense", "dtype": "bfloat16"},
        ],
    ),
    # SmolLM2's 576 channels do not tile for Marlin or QServe.
    "openai-community/gpt2": (
        {"group_size": 128, "sym": False, "desc_act": False},
        [{"to": "awq"}, {"to": "marlin"}, {"to": "qserve"}, {"to": "gptq", "group_size": 256}],
    ),
}


def token_rows(name: str, text: str, rows: int) -> torch.Tensor:
    tokens = AutoTokenizer.from_pretrained(name)(
        text, return_tensors="pt", verbose=False
    ).input_ids[0]
    everything = tokens[: len(tokens) // ROW_TOKENS * ROW_TOKENS].reshape(-1, ROW_TOKENS)
    return everything[:: len(everything) // rows][:rows]


def quantize(name: str, settings: dict[str, Any], folder: Path) -> None:
    from gptqmodel import GPTQModel, QuantizeConfig
    from huggingface_hub import snapshot_download

    files = snapshot_download(name, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    config = QuantizeConfig(bits=4, device="cpu", offload_to_disk=False, **settings)
    # GPT-2's Conv1D has no fast float16 path on a CPU.
    model = GPTQModel.load(files, config, dtype=torch.float32 if "gpt2" in name else torch.float16)
    rows = token_rows(name, TEXT[: len(TEXT) // 2], CALIBRATION_ROWS)
    model.quantize(
        [{"input_ids": row.tolist(), "attention_mask": [1] * ROW_TOKENS} for row in rows]
    )
    model.save(str(folder))


def measure(source: Path, routes: list[dict[str, Any]], scratch: Path) -> None:
    text = scratch / "text.txt"
    text.write_text(TEXT[len(TEXT) // 2 :][:EVALUATION_CHARACTERS])
    print(f"{source.name}: {qconvert.inspect(source).kinds[0].description}")
    for index, route in enumerate(routes):
        output = scratch / str(index)
        result = qconvert.convert(source, output=output, allow_lossy=True, text=text, **route)
        cost = "the same weights"
        if quality := result.quality:
            worst = max(result.weight_errors.values())
            cost = f"KL {quality.kl:.2g} and top-1 {quality.top1:.1%} on {quality.tokens} tokens"
            cost += f", worst layer {worst:.2%}"
        sizes = f"{result.plan.source.size / 1e6:.0f} -> {result.plan.size / 1e6:.0f} MB"
        print(f"  {route} -> {result.plan.format}: {cost}, {sizes}", flush=True)


if __name__ == "__main__":
    for name, (settings, routes) in MODELS.items():
        source = Path(sys.argv[1]) / name.rpartition("/")[2]
        if not source.exists():
            quantize(name, settings, source)
        with tempfile.TemporaryDirectory() as scratch:
            measure(source, routes, Path(scratch))
