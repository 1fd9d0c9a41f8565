"""The job of docs/fine-tunes.md. With -s, this prints its figures. It downloads SmolLM2."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pytest
from test_llama_cpp import run

import qconvert

pytest.importorskip("peft")
transformers = pytest.importorskip("transformers")
torch = pytest.importorskip("torch")

EXAMPLE = Path(__file__).parents[2] / "examples/train_qlora.py"
TEXT = (
    "The lighthouse stood at the end of a long stone pier. Every evening its keeper climbed the "
    "stairs, cleaned the glass and lit the lamp, so that the fishing boats could find their way "
    "home through the fog. In winter the storms were so strong that nobody came from the village "
    "for weeks, and he passed the time by reading, mending nets and writing down the weather."
)


def divergence(expected, found):
    expected, found = expected.log_softmax(-1), found.log_softmax(-1)
    return (expected.exp() * (expected - found)).sum(-1).mean().item()


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("llama-debug"), reason="llama.cpp is not on PATH")
def test_one_command_gives_a_gguf_of_the_model_as_trained(smollm2, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))
    trained = example["main"]()
    tokenizer = transformers.AutoTokenizer.from_pretrained("smol-nf4")
    chat = tokenizer.apply_chat_template(example["CHAT"], tokenize=False)
    tokens = tokenizer(chat + TEXT, return_tensors="pt").input_ids
    # llama-debug parses no special tokens, and saves the logits of the last token alone.
    plain = tokenizer(tokenizer.decode(tokens[0], skip_special_tokens=True), return_tensors="pt")
    ends = range(8, 56, 4)

    def logits(model, tokens=tokens):
        with torch.no_grad():
            return model(tokens).logits[0]

    def as_dense(source, name, **options):
        qconvert.convert(source, "dense", name, **options)
        return logits(transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32))

    def at_ends(model):
        return logits(model, plain.input_ids)[[end - 1 for end in ends]]

    expected, expected_at_ends = logits(trained), at_ends(trained)
    result = qconvert.convert("smol-nf4", "gguf", "smol.gguf", merge="smol-lora", allow_lossy=True)
    found = {
        "Q8_0": as_dense("smol.gguf", "q8", dtype="float32"),
        "bfloat16": as_dense("smol-nf4", "bf16", merge="smol-lora", dtype="bfloat16"),
        "the 16-bit original": as_dense(example["MODEL"], "original", merge="smol-lora"),
    }
    with trained.disable_adapter():
        found["no adapter"], untrained_at_ends = logits(trained), at_ends(trained)
    found["PEFT's merge"] = logits(trained.merge_and_unload())
    figures = {name: divergence(expected, each) for name, each in found.items()}

    rows = []
    for end in ends:
        saving = ["--no-escape", "--no-warmup", "--save-logits", "--logits-output-dir", "logits"]
        prompt = tokenizer.decode(plain.input_ids[0, :end])
        run("llama-debug", "-m", "smol.gguf", "-t", 1, "-c", 256, "-p", prompt, *saving)
        rows.append(torch.tensor(np.fromfile("logits/llamacpp-smol.bin", np.float32)))
    figures["llama.cpp"] = divergence(expected_at_ends, torch.stack(rows))
    figures["no adapter, there"] = divergence(expected_at_ends, untrained_at_ends)
    asking = ["-st", "-p", "What is the capital of France?", "-n", 16, "--temp", 0]
    answer = run("llama-cli", "-m", "smol.gguf", "-t", 1, "-c", 256, *asking)
    print(tokens.shape[1], len(ends), result.merge, figures)

    assert "Paris" in answer
    assert figures["Q8_0"] < 0.01 < figures["no adapter"]
    assert figures["llama.cpp"] < 0.01 < figures["no adapter, there"]
