"""Outputs in the real llama.cpp, against their sources in transformers."""

import shutil
import subprocess

import gguf
import numpy as np
import pytest
from gguf_blocks import random_blocks
from gguf_sources import BYTE_LEVEL, FAMILIES, SENTENCEPIECE, TEXT, write_source
from models import open_checkpoint

import qconvert
from qconvert.layouts.gguf.types import BY_DTYPE
from qconvert.plugin import E8M0_DTYPE, Element

transformers = pytest.importorskip("transformers")
torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not shutil.which("llama-debug"), reason="llama.cpp is not on PATH")

# On float32 weights. Gemma's is 1e-4, as llama.cpp's GELU is a table, and the others' 1e-6.
FLOAT_ERROR = 1e-3


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def in_llama_cpp(file):
    """The tokens of TEXT, and the logits after them."""
    folder = file.with_suffix("")
    options = ["-t", 1, "-c", 512, "-fa", "off", "-ctk", "f32", "-ctv", "f32", "--no-repack"]
    saving = ["--save-logits", "--logits-output-dir", folder]
    run("llama-debug", "-m", file, "-p", TEXT, "--no-escape", "--no-warmup", *options, *saving)
    (tokens,) = folder.glob("*-tokens.bin")
    logits = tokens.with_name(tokens.name.replace("-tokens", ""))
    return np.fromfile(tokens, np.int32).tolist(), np.fromfile(logits, np.float32)


def requantized(file, kind):
    output = file.with_name(f"{file.stem}-{kind}.gguf")
    run("llama-quantize", "--allow-requantize", file, output, kind, 1)
    return output


def in_transformers(source, folder):
    qconvert.convert(source, "dense", folder, dtype="float32")
    tokens = transformers.AutoTokenizer.from_pretrained(folder)(TEXT).input_ids
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, attn_implementation="eager")
    with torch.no_grad():
        return tokens, model(torch.tensor([tokens])).logits[0, -1].numpy()


def error(found, expected):
    assert found[0] == expected[0]
    return np.linalg.norm(found[1] - expected[1]) / np.linalg.norm(expected[1])


YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 128}
CASES = {
    **{family: (family, {}) for family in FAMILIES},
    "q5_0 with biases": ("llama", {"symmetric": False, "config": {"attention_bias": True}}),
    "q8_0 with yarn": ("qwen3", {"bits": 8, "config": {"rope_scaling": YARN}}),
    "q4_1 from bfloat16": (
        "qwen3",
        {"format": "compressed-tensors", "symmetric": False, "scale_dtype": "bfloat16"}
        | {"config": {"dtype": "bfloat16"}},
    ),
    "mxfp4": (
        "qwen3_moe",
        {"format": "compressed-tensors", "element": Element.E2M1, "scale_dtype": E8M0_DTYPE}
        | {"group_size": 32},
    ),
    "capped logits": ("gemma3_text", {"config": {"final_logit_softcapping": 10.0}}),
}


@pytest.mark.parametrize("case", CASES)
def test_it_gives_the_logits_of_the_source(case, tmp_path):
    family, options = CASES[case]
    source = write_source(tmp_path / "in", family, **options)
    done = qconvert.convert(
        source, engine="llama.cpp", output=tmp_path / "out", max_shard_size="200kB"
    )
    assert done.plan.exact
    ours, _, *_ = sorted((tmp_path / "out").glob("*.gguf"))
    expected, decoded = in_transformers(source, tmp_path / "dense"), requantized(ours, "F32")
    assert error(in_llama_cpp(decoded), expected) < FLOAT_ERROR

    # On blocks it rounds the activations to 8 bits, as it does on a file from its own tool.
    theirs = requantized(decoded, "Q4_0")
    usual = error(in_llama_cpp(theirs), in_llama_cpp(requantized(theirs, "F32")))
    assert error(in_llama_cpp(ours), expected) < 3 * usual


@pytest.mark.parametrize("family", ["llama", "qwen2", "qwen3_moe", "gemma3_text"])
def test_what_llama_quantize_wrote_comes_back_with_a_rebuilt_config(family, tmp_path):
    source = write_source(tmp_path / "in", family)
    qconvert.convert(source, "gguf", tmp_path / "model.gguf")
    theirs = requantized(tmp_path / "model.gguf", "Q5_0")
    tokens, logits = in_llama_cpp(requantized(theirs, "F32"))

    qconvert.convert(theirs, "dense", tmp_path / "back", dtype="float32")
    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "back")
    with torch.no_grad():
        found = model(torch.tensor([tokens])).logits[0, -1].numpy()
    assert error((tokens, found), (tokens, logits)) < FLOAT_ERROR


@pytest.mark.parametrize("kind", [*BYTE_LEVEL, *SENTENCEPIECE])
def test_it_tokenizes_as_transformers_does(kind, tmp_path):
    source = write_source(tmp_path / "in", tokenizer=kind, config={"num_hidden_layers": 1})
    qconvert.convert(source, "gguf", tmp_path / "model.gguf")
    words = np.random.default_rng(0).choice([*TEXT.split(" "), " ", "\t", "🙂", "'S", "7"], 300)
    text = TEXT + " ".join(words)
    if kind != "metaspace":  # llama.cpp puts a space after each special token, as Llama 2 did.
        text += "<|im_start|>user\n<think> the old town<|im_end|>"
    options = ["--ids", "--no-escape", "--log-disable"]
    found = run("llama-tokenize", "-m", tmp_path / "model.gguf", "-p", text, *options)
    expected = transformers.AutoTokenizer.from_pretrained(source)(text).input_ids
    assert found.strip() == str(expected)
    qconvert.convert(tmp_path / "model.gguf", "gptq", tmp_path / "back")
    rebuilt = transformers.AutoTokenizer.from_pretrained(tmp_path / "back")
    assert rebuilt(text).input_ids == expected
    assert rebuilt.decode(rebuilt(TEXT).input_ids, skip_special_tokens=True) == TEXT


def test_every_type_decodes_as_ggml_does(tmp_path):
    sizes = {"hidden_size": 256, "head_dim": 64, "num_hidden_layers": 4}
    qconvert.convert(
        write_source(tmp_path / "in", "qwen3", config=sizes), "gguf", tmp_path / "a.gguf"
    )
    reader, unused = gguf.GGUFReader(tmp_path / "a.gguf"), list(BY_DTYPE.values())
    writer = gguf.GGUFWriter(file := tmp_path / "mixed.gguf", "qwen3")
    for key, field in reader.fields.items():
        if not key.startswith(("GGUF.", "general.architecture", "qconvert.")):
            writer.add_key_value(key, field.contents(), *field.types)
    for tensor in reader.tensors:
        data, kind = tensor.data, tensor.tensor_type
        if kind.name == "Q4_0" and unused:
            layout = unused.pop()
            data = random_blocks(layout, len(data), 256 // layout.example.inputs).view(np.uint8)
            kind = gguf.GGMLQuantizationType(layout.number)
        writer.add_tensor(tensor.name, data, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()

    assert not unused
    qconvert.convert(file, "dense", tmp_path / "ours", dtype="float32")
    ours, theirs = (open_checkpoint(p).store for p in (tmp_path / "ours", requantized(file, "F32")))
    for name in theirs.infos:
        np.testing.assert_array_equal(ours.read(name), theirs.read(name), name)
