"""Whole small models of the families that GGUF is written for, each with a tokenizer."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from qconvert.support.arrays import cast
from qconvert.testing import random_layer, write_model

VOCABULARY = 448
TEXT = (
    "It's 12345 o'clock in the old town, and they'll TRY 2024 times!\n\n"
    "def add(first, second):\n    return first + second  # 12345, naïve café 東京/\n"
    "The camelCase townName isn't theOldTown; it's the 2024 town, and the old one's 12345.\n"
)
TEMPLATE = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>{% endfor %}"
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)

_LLAMA_3 = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_TEKKEN = (
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*"
    r"|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_QWEN_3_5 = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}"
    r"| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_GPT_4O = (
    _TEKKEN.replace(r"\p{M}]+|", r"\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?|")
    .replace(r"\p{M}]*|", r"\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?|")
    .replace(r"|\p{N}|", r"|\p{N}{1,3}|")
)
_BYTES = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
_REPLACE = {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}


def _in_turn(*steps):
    return {"pre_tokenizer": {"type": "Sequence", "pretokenizers": list(steps)}}


def _split(regex):
    step = {"type": "Split", "pattern": {"Regex": regex}, "behavior": "Isolated", "invert": False}
    return _in_turn(step, _BYTES | {"use_regex": False})


BYTE_LEVEL = {
    "llama-bpe": _split(_LLAMA_3),
    "smaug-bpe": _split(_LLAMA_3),
    "qwen2": _split(_LLAMA_3.replace("{1,3}", "")) | {"normalizer": {"type": "NFC"}},
    "qwen35": _split(_QWEN_3_5) | {"normalizer": {"type": "NFC"}},
    "gpt-4o": _split(_GPT_4O),
    "tekken": _split(_TEKKEN),
    "smollm": _in_turn({"type": "Digits", "individual_digits": True}, _BYTES),
    "gpt-2": {"pre_tokenizer": _BYTES},
}
SENTENCEPIECE = {
    "llama-2": {
        "normalizer": {
            "type": "Sequence",
            "normalizers": [{"type": "Prepend", "prepend": "▁"}, _REPLACE],
        }
    },
    "metaspace": _in_turn(
        {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "first", "split": False}
    ),
    "gemma": {"normalizer": _REPLACE}
    | _in_turn(
        {
            "type": "Split",
            "pattern": {"String": " "},
            "behavior": "MergedWithPrevious",
            "invert": False,
        }
    ),
}
SENTENCEPIECE["gemma4"] = SENTENCEPIECE["gemma"]

LLAMA_3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}
# Each with its class, its tokenizer and its own settings.
FAMILIES = {
    "llama": ("Llama", "llama-bpe", {"rope_scaling": LLAMA_3_ROPE}),
    "mistral": ("Mistral", "metaspace", {"sliding_window": None, "head_dim": 64}),
    "qwen2": ("Qwen2", "qwen2", {"tie_word_embeddings": True}),
    "qwen3": ("Qwen3", "qwen2", {"head_dim": 64}),
    "qwen3_moe": (
        "Qwen3Moe",
        "qwen2",
        {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 64}
        | {"norm_topk_prob": True},
    ),
    "gemma3_text": (
        "Gemma3",
        "gemma",
        {"num_hidden_layers": 6, "head_dim": 64, "query_pre_attn_scalar": 64, "sliding_window": 16}
        | {"rope_scaling": {"rope_type": "linear", "factor": 8.0}, "tie_word_embeddings": True},
    ),
}


@cache
def _merges(symbols):
    """Learnt across words, so that splitting text in any other way gives other tokens."""
    symbols, merges = list(symbols), []
    for _ in range(120):
        (pair, _), joined = Counter(pairwise(symbols)).most_common(1)[0], []
        for symbol in symbols:
            if joined and (joined[-1], symbol) == pair:
                joined[-1] += symbol
            else:
                joined.append(symbol)
        symbols = joined
        merges.append(pair)
    return merges


def tokenizer_json(kind):
    if kind in BYTE_LEVEL:
        printable = [b for b in range(256) if 32 < b < 127 or (b > 160 and b != 173)]
        others = (chr(256 + index) for index in range(256))
        tokens = [chr(byte) if byte in printable else next(others) for byte in range(256)]
        merges = _merges("".join(tokens[byte] for byte in TEXT.encode()))
        tokens += dict.fromkeys(map("".join, merges))
        model = {"ignore_merges": kind in ("llama-bpe", "tekken")}
    else:
        text = TEXT.replace(" ", "▁").replace("東京", "")
        pieces = [*dict.fromkeys(map("".join, _merges(text))), *sorted(set(text))]
        if kind == "gemma4":
            pieces = [piece for piece in pieces if "\n" not in piece or not piece.strip("\n")]
        tokens = ["<unk>", *(f"<0x{byte:02X}>" for byte in range(256)), *pieces]
        # As in tokenizers that came from SentencePiece, any two pieces may make a third.
        cuts = ((piece[:cut], piece[cut:]) for piece in pieces for cut in range(1, len(piece)))
        merges = [pair for pair in cuts if set(pair) <= set(pieces)]
        model = {"byte_fallback": True, "unk_token": "<unk>", "fuse_unk": True}
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    added = [
        {"id": len(tokens) + index, "content": token, "special": token != "<think>", **flags}
        for index, token in enumerate(("<s>", "<|im_start|>", "<|im_end|>", "<think>"))
    ]
    text = {"Sequence": {"id": "A", "type_id": 0}}
    with_bos = {
        "type": "TemplateProcessing",
        "single": [{"SpecialToken": {"id": "<s>", "type_id": 0}}, text],
        "pair": [text, {"Sequence": {"id": "B", "type_id": 0}}],
        "special_tokens": {"<s>": {"id": "<s>", "ids": [len(tokens)], "tokens": ["<s>"]}},
    }
    vocab = {token: number for number, token in enumerate(tokens)}
    return {
        "version": "1.0",
        "added_tokens": added,
        "post_processor": None if kind in ("qwen2", "qwen35", "smollm") else with_bos,
        "model": {"type": "BPE", "vocab": vocab, "merges": merges, **model},
        **(BYTE_LEVEL | SENTENCEPIECE)[kind],
    }


def write_source(folder, family="llama", format="gptq", tokenizer=None, config=None, **settings):
    """`settings` are those of `random_layer`. Weights are large, so that attention is sharp."""
    model_class, usual_tokenizer, own = FAMILIES[family]
    config = {
        "architectures": [f"{model_class}ForCausalLM"],
        "model_type": family,
        "dtype": "float16",
        "vocab_size": VOCABULARY,
        "hidden_size": 128,
        "intermediate_size": 256,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 512,
        "rms_norm_eps": 1e-5,
        "rope_theta": 50000.0,
        "tie_word_embeddings": False,
        **own,
        **(config or {}),
    }
    rng, hidden, head = np.random.default_rng(0), config["hidden_size"], config.get("head_dim", 32)
    layers, tensors = {}, {}

    def dense(name, mean, spread, *shape):
        tensors[name] = cast(rng.normal(mean, spread, shape), config["dtype"])

    def linear(name, inputs, outputs, bias=False):
        options = {"group_size": 64} | settings
        layer = random_layer(inputs, outputs, seed=rng.integers(1 << 32), **options)
        gain = 1 if layer.spec.global_scale else 4  # Scales under one have no room to grow.
        scales = cast(layer.grid.scales.astype(np.float32) * gain, layer.spec.scale_dtype)
        layers[name] = replace(layer, grid=replace(layer.grid, scales=scales))
        if bias:
            dense(f"{name}.bias", 0, 0.5, outputs)

    is_gemma = family == "gemma3_text"
    norms = {"input_layernorm": hidden, "post_attention_layernorm": hidden}
    if is_gemma:
        norms |= {"pre_feedforward_layernorm": hidden, "post_feedforward_layernorm": hidden}
    if is_gemma or family.startswith("qwen3"):
        norms |= {"self_attn.q_norm": head, "self_attn.k_norm": head}
    for block in (f"model.layers.{index}" for index in range(config["num_hidden_layers"])):
        for norm, width in norms.items():
            dense(f"{block}.{norm}.weight", 0 if is_gemma else 1, 0.2, width)
        biased = config.get("attention_bias", False)
        for part, heads in (("q", 4), ("k", 2), ("v", 2)):
            linear(
                f"{block}.self_attn.{part}_proj", hidden, heads * head, biased or family == "qwen2"
            )
        linear(f"{block}.self_attn.o_proj", 4 * head, hidden, biased)
        experts = config.get("num_experts", 0)
        width = config["moe_intermediate_size" if experts else "intermediate_size"]
        if experts:
            dense(f"{block}.mlp.gate.weight", 0, 0.3, experts, hidden)
        for mlp in [f"{block}.mlp.experts.{e}" for e in range(experts)] or [f"{block}.mlp"]:
            linear(f"{mlp}.gate_proj", hidden, width)
            linear(f"{mlp}.up_proj", hidden, width)
            linear(f"{mlp}.down_proj", width, hidden)
    dense("model.embed_tokens.weight", 0, 0.5, VOCABULARY, hidden)
    dense("model.norm.weight", 0 if is_gemma else 1, 0.2, hidden)
    if not config["tie_word_embeddings"]:
        dense("lm_head.weight", 0, 0.1, VOCABULARY, hidden)

    write_model(folder, format, layers, tensors, config)
    return write_tokenizer(folder, tokenizer or usual_tokenizer)


def write_tokenizer(folder, kind):
    options = {"tokenizer_class": "PreTrainedTokenizerFast", "chat_template": TEMPLATE}
    options |= {"bos_token": "<s>", "eos_token": "<|im_end|>"}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer_json(kind)))
    (folder / "tokenizer_config.json").write_text(json.dumps(options))
    return folder


def edit_json(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


def write_chat_model(folder):
    sizes = {"hidden_size": 256, "intermediate_size": 512, "head_dim": 64}
    write_source(folder, "qwen3", config=sizes, symmetric=True)
    edit_json(folder / "tokenizer_config.json", lambda config: config.update(chat_template=CHATML))
    return folder
