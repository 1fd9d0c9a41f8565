"""Seeded tokenizers: each is refused, or llama.cpp reads and ends a text as transformers does."""

import json
import random
import re
import shutil
import subprocess

import pytest
from gguf_sources import edit_json, write_source

import qconvert

transformers = pytest.importorskip("transformers")
pytestmark = pytest.mark.skipif(
    not shutil.which("llama-tokenize"), reason="llama.cpp is not on PATH"
)

# Each kind of tokenizer, with a family and the classes that may load it.
KINDS = {
    "qwen2": ("qwen3", ["Qwen2Tokenizer", "PreTrainedTokenizerFast"]),
    "llama-bpe": ("llama", ["PreTrainedTokenizerFast"]),
    "llama-2": ("llama", ["LlamaTokenizer", "PreTrainedTokenizerFast"]),
    "gemma": ("llama", ["PreTrainedTokenizerFast"]),
}
# llama.cpp stops at these whatever a header says. So a case has one only if it stops there too.
SPELLED = ["<|eot_id|>", "<|eom_id|>", "<end_of_turn>", "<|endoftext|>", "</s>", "<|call|>"]
PLAIN = ["<tool>", "<|user|>", "[INST]", "é!", "old town", "own", "townName"]
SWITCHES = ["lstrip", "rstrip", "single_word", "normalized"]
CASES, LEAST_CONVERTED = 32, 12


def vary(source, classes, rng):
    """Gives the added tokens."""
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    added, vocabulary = tokenizer["added_tokens"], tokenizer["model"]["vocab"]
    stops = [added[2]["id"], *rng.sample(range(40, 60), rng.choice([0, 1, 2, 2, 3]))]
    for content in rng.sample(SPELLED, rng.randrange(4)) + rng.sample(PLAIN, 2):
        if content not in vocabulary:
            switches = {switch: rng.random() < 0.03 for switch in SWITCHES}
            number, special = added[-1]["id"] + 1, rng.random() < 0.5
            added.append({"id": number, "content": content, "special": special, **switches})
            stops += [number] * (content in SPELLED)
    (source / "tokenizer.json").write_text(json.dumps(tokenizer))

    rng.shuffle(stops)
    in_config = stops
    if rng.random() < 0.5:  # This file then overrules the other.
        (source / "generation_config.json").write_text(json.dumps({"eos_token_id": stops}))
        in_config = 61
    edit_json(source / "config.json", lambda config: config.update(eos_token_id=in_config))
    options = {"tokenizer_class": rng.choice(classes), "legacy": True}
    options |= {"add_bos_token": rng.random() < 0.5, "add_eos_token": rng.random() < 0.2}
    options |= rng.choice([{}, {}, {"add_prefix_space": False}, {"extra_special_tokens": ["wn"]}])
    edit_json(source / "tokenizer_config.json", lambda found: found.update(options))
    return [token["content"] for token in added]


def in_llama_cpp(file, text):
    command = ["llama-tokenize", "-m", file, "-p", text, "--ids", "--no-escape"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True)
    stops = re.findall(r"EOG token\s+= (\d+)", done.stderr)
    return json.loads(done.stdout), set(map(int, stops))


def in_transformers(source, text):
    if (source / "generation_config.json").exists():
        generation = transformers.GenerationConfig.from_pretrained(source)
    else:
        config = transformers.AutoConfig.from_pretrained(source)
        generation = transformers.GenerationConfig.from_model_config(config)
    tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    return tokenizer(text).input_ids, set(generation.eos_token_id)


def test_it_tokenizes_and_stops_as_transformers_does_or_is_refused(tmp_path):
    for kind, (family, _) in KINDS.items():
        write_source(tmp_path / kind, family, tokenizer=kind, config={"num_hidden_layers": 1})
    converted = 0
    for seed in range(CASES):
        rng, kind = random.Random(seed), list(KINDS)[seed % len(KINDS)]
        source = shutil.copytree(tmp_path / kind, tmp_path / f"not-phi3-{seed}")
        added = vary(source, KINDS[kind][1], rng)
        try:
            file = qconvert.convert(source, "gguf", tmp_path / f"{seed}.gguf").output
        except qconvert.NoRouteError:
            continue
        converted += 1
        gaps = [" the  ", "old", "\n", "7 "]
        text = "It's" + "".join(rng.choice(gaps) + token + rng.choice(gaps) for token in added * 3)
        assert in_llama_cpp(file, text) == in_transformers(source, text), f"seed {seed}"
        assert qconvert.diff(source, file).same
    assert LEAST_CONVERTED <= converted < CASES
