"""`qconvert diff` on Llama-3-8B's shapes: its time beside a conversion's, and its memory."""

import importlib.util
import json
import os
import shutil
from pathlib import Path

from commands import ASYMMETRIC, QCONVERT, checkpoint, median, run
from measuring import row
from synthetic import GPTQ, LLAMA_8B, Shapes

# Memory depends on the layers' shapes and on the window, and time on the blocks times the tokens.
# So all the blocks run a few tokens, and one block runs the longest window.
_FEW_TOKENS, _LONGEST_WINDOW = 32, 2048
_TOKENIZER = {"added_tokens": [], "model": {"type": "BPE", "vocab": {"a": 0, "b": 1}, "merges": []}}


def weights(folder: Path, runs: int, shapes: Shapes = LLAMA_8B) -> None:
    """A diff that does not find the two the same fails the benchmark."""
    print("Llama-3-8B's shapes, a model against its exact conversion")
    row("", "diff", "converting", "ratio", "private")
    output = folder / "output"
    for format_name, like, target in (("gptq", GPTQ, "marlin"), ("awq", ASYMMETRIC, "gptq")):
        conversions, diffs = [], []
        with checkpoint(folder, format_name, shapes, like) as source:
            for _ in range(runs):
                os.sync()
                conversions.append(run(*QCONVERT, source, "--to", target, "-o", output))
                diffs.append(run(*QCONVERT, "diff", source, output))
                shutil.rmtree(output)
        (seconds, private), converting = median(diffs), median(conversions).seconds
        row(
            f"{format_name} and {target}",
            f"{seconds:.1f} s",
            f"{converting:.1f} s",
            f"{seconds / converting:.2f}x",
            f"{private / 1e6:.0f} MB",
        )


def text(folder: Path, _: int, shapes: Shapes = LLAMA_8B) -> None:
    """Runs once, where transformers is installed."""
    if not importlib.util.find_spec("transformers"):
        print("transformers is not installed, so --text is not measured")
        return
    print("Llama-3-8B's shapes, with --text")
    file = folder / "text.txt"
    for blocks, tokens in ((shapes.blocks, _FEW_TOKENS), (1, _LONGEST_WINDOW)):
        with checkpoint(folder, "gptq", shapes._replace(blocks=blocks), GPTQ) as source:
            (source / "tokenizer.json").write_text(json.dumps(_TOKENIZER))
            file.write_text("ab" * (tokens // 2))
            seconds, private = run(*QCONVERT, "diff", source, source, "--text", file)
        row(f"blocks: {blocks}, tokens: {tokens:,}", f"{seconds:.1f} s", f"{private / 1e6:.0f} MB")
