"""tokenizer.json as GGUF's keys.

llama.cpp does not read a pipeline: it has a few built in, each under a name. One is chosen here
only if the file spells out the same steps, since a wrong one loads, and splits text otherwise.
"""

import json
from typing import Any

import numpy as np
from gguf import Keys, TokenType

from qconvert.plugin import Array, Findings, Json, Mismatch, as_dict
from qconvert.plugin.self_contained import Documents, Field, Strings
from qconvert.storage.json_files import parse_json

TOKENIZER = "tokenizer.json"
_KEYS = Keys.Tokenizer
_SPACE = "▁"
_MOST_TOKENS = 2_000_000

_CONTRACTIONS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|"
_WORD = r"[^\r\n\p{L}\p{N}]?\p{L}+|"
_SPACES = r"|\s*[\r\n]+|\s+(?!\S)|\s+"
_SIGNS = r"| ?[^\s\p{L}\p{N}]+[\r\n]*" + _SPACES
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_LEAD = r"[^\r\n\p{L}\p{N}]?"
_LLAMA_3 = _CONTRACTIONS + _WORD + r"\p{N}{1,3}" + _SIGNS
_QWEN_2 = _CONTRACTIONS + _WORD + r"\p{N}" + _SIGNS
_TEKKEN = (
    f"{_LEAD}{_UPPER}*{_LOWER}+|{_LEAD}{_UPPER}+{_LOWER}*|"
    r"\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*" + _SPACES
)
# By their steps, and by whether a word that is in the vocabulary skips the merges.
_BYTE_LEVEL = {
    ((f"Split {_LLAMA_3}", "ByteLevel"), True): "llama-bpe",
    ((f"Split {_LLAMA_3}", "ByteLevel"), False): "smaug-bpe",
    ((f"Split {_QWEN_2}", "ByteLevel"), False): "qwen2",
    ((f"Split {_TEKKEN}", "ByteLevel"), True): "tekken",
    (("Digits", "ByteLevel with its regex"), False): "smollm",
    (("ByteLevel with its regex",), False): "gpt-2",
}
# SentencePiece's steps, and whether they put a space before the text.
_SENTENCEPIECE = {
    ("Prepend a space", "Replace spaces"): True,
    ("Metaspace with a prefix",): True,
    ("Metaspace",): False,
    ("Replace spaces",): False,
    ("Replace spaces", "Split at spaces"): False,  # Gemma's, by when no spaces are left.
}
# Each step by its type and by the settings that decide what it does.
_STEPS: dict[str, Json] = {
    "NFC": {"type": "NFC"},
    "Digits": {"type": "Digits", "individual_digits": True},
    "ByteLevel": {"type": "ByteLevel", "add_prefix_space": False, "use_regex": False},
    "ByteLevel with its regex": {"type": "ByteLevel", "add_prefix_space": False, "use_regex": True},
    "Prepend a space": {"type": "Prepend", "prepend": _SPACE},
    "Replace spaces": {"type": "Replace", "pattern": {"String": " "}, "content": _SPACE},
    "Split at spaces": {"type": "Split", "pattern": {"String": " "}, "invert": False},
}
_SPECIAL_IDS = {"bos": _KEYS.BOS_ID, "eos": _KEYS.EOS_ID, "unk": _KEYS.UNK_ID, "pad": _KEYS.PAD_ID}


def tokenizer_fields(
    documents: Documents, config: Json, vocab_size: int, findings: Findings
) -> dict[str, Field]:
    if _KEYS.LIST in documents.fields:
        return {k: value for k, value in documents.fields.items() if k.startswith("tokenizer.")}
    if TOKENIZER not in documents.files:
        raise Mismatch(
            f"it has no {TOKENIZER}, and a GGUF file holds its tokenizer. Add the original "
            "model's, or save one with transformers"
        )
    if vocab_size > _MOST_TOKENS:
        raise Mismatch(f"it has {vocab_size:,} tokens, and the limit is {_MOST_TOKENS:,}")
    tokenizer, options = _read(documents, TOKENIZER), _read(documents, "tokenizer_config.json")
    try:
        ids, added = token_ids(tokenizer, options)
        if max(ids.values()) >= vocab_size:
            ids = _within_embedding(ids, added, vocab_size, findings)
        tokens = [f"[PAD{number}]" for number in range(vocab_size)]
        kinds = np.full(len(tokens), TokenType.UNUSED, np.int32)
        for token, number in ids.items():
            tokens[number] = token
        kinds[list(ids.values())] = TokenType.NORMAL
        for token, is_special in added.items():
            # Gemma lists runs of spaces as added tokens, but reaches them by merges.
            if token in ids and (is_special or token.strip(_SPACE)):
                is_marker = is_special or (token.startswith("<|") and token.endswith("|>"))
                kinds[ids[token]] = TokenType.CONTROL if is_marker else TokenType.USER_DEFINED
        fields = _algorithm(tokenizer, ids, kinds)
        fields |= {_KEYS.LIST: Strings.of(tokens), _KEYS.TOKEN_TYPE: kinds}
        generation = _read(documents, "generation_config.json")
        options = _read(documents, "special_tokens_map.json") | options
        fields |= _special_tokens(tokenizer, options, [config, generation], ids, vocab_size)
        return fields | _chat_templates(documents, options)
    except (KeyError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise Mismatch(f"its tokenizer is not as transformers saves one: {error!r:.80}") from None


def _read(documents: Documents, file: str) -> Json:
    return parse_json(documents.files[file](), file) if file in documents.files else {}


def token_ids(tokenizer: Json, options: Json) -> tuple[dict[str, int], dict[str, bool]]:
    """Every token's id, and which of the added ones are special."""
    kind = as_dict(tokenizer.get("model")).get("type", "BPE")
    if kind != "BPE":
        raise Mismatch(f"its tokenizer is {kind!s:.40}, and only BPE is mapped")
    listed = as_dict(options.get("added_tokens_decoder")).items()
    added = [*({**t, "id": int(n)} for n, t in listed), *(tokenizer.get("added_tokens") or [])]
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {token["id"]: token["content"] for token in added}
    if min(by_id) < 0:
        raise Mismatch(f"its tokenizer has a token with the id {min(by_id)}")
    ids = {token: number for number, token in by_id.items()}
    return ids, {token["content"]: bool(token.get("special")) for token in added}


def _within_embedding(
    ids: dict[str, int], added: dict[str, bool], vocab_size: int, findings: Findings
) -> dict[str, int]:
    """Text models keep the image token of their multimodal siblings, and have no row for it."""
    beyond = [token for token, number in ids.items() if number >= vocab_size]
    if not added.keys() >= set(beyond):
        raise Mismatch(f"its tokenizer has {len(ids):,} tokens, and its embedding {vocab_size:,}")
    findings.add("tokens-dropped", "dropped added tokens that have no embedding", *beyond)
    return {token: number for token, number in ids.items() if number < vocab_size}


def _flattened(step: Any) -> list[Json]:
    if not step:
        return []
    if step["type"] != "Sequence":
        return [step]
    members = step.get("normalizers") or step.get("pretokenizers") or step.get("processors") or []
    return [inner for member in members for inner in _flattened(member)]


def _in_words(step: Json) -> str:
    with_defaults = {"use_regex": True} | step
    for name, settings in _STEPS.items():
        if all(with_defaults.get(key) == value for key, value in settings.items()):
            return name
    pattern = as_dict(step.get("pattern")).get("Regex")
    # These patterns match all of any text, so keeping only the matches is the same.
    if (step.get("behavior"), step.get("invert")) in (("Isolated", False), ("Removed", True)):
        return f"Split {pattern}"
    if step["type"] == "Metaspace" and (step["replacement"], step.get("split")) == (_SPACE, False):
        return "Metaspace" if step.get("prepend_scheme") == "never" else "Metaspace with a prefix"
    return json.dumps(step, ensure_ascii=False)


def _algorithm(tokenizer: Json, ids: dict[str, int], kinds: Array) -> dict[str, Field]:
    model = tokenizer["model"]
    pipeline = _flattened(tokenizer.get("normalizer")) + _flattened(tokenizer.get("pre_tokenizer"))
    steps, skips_merges = tuple(map(_in_words, pipeline)), bool(model.get("ignore_merges"))
    for setting in ("dropout", "continuing_subword_prefix", "end_of_word_suffix"):
        if model.get(setting):
            raise Mismatch(f"its tokenizer has a {setting}, which llama.cpp's lack")

    is_nfc = steps[:1] == ("NFC",)
    if name := _BYTE_LEVEL.get((steps[is_nfc:], skips_merges)):
        merges = (pair if isinstance(pair, str) else " ".join(pair) for pair in model["merges"])
        fields: dict[str, Field] = {_KEYS.MODEL: "gpt2", _KEYS.PRE: name}
        if is_nfc:
            fields["tokenizer.ggml.normalizer.nfc"] = np.True_
        return fields | {_KEYS.MERGES: Strings.of(merges)}
    if steps not in _SENTENCEPIECE or skips_merges or not model.get("byte_fallback"):
        found = ", then ".join(step[:200] for step in steps) or "no pre-tokenizer"
        raise Mismatch(
            f"its pre-tokenizer ({found}{'; ignore_merges' if skips_merges else ''}) is none "
            "that llama.cpp is known to match"
        )

    # llama.cpp joins the two neighbours that make the token of the highest score.
    scores = np.full(len(kinds), -len(model["merges"]), np.float32)
    for rank, pair in reversed(list(enumerate(model["merges"]))):
        token = pair.replace(" ", "", 1) if isinstance(pair, str) else "".join(pair)
        scores[ids[token]] = -rank
    byte_tokens = (f"<0x{byte:02X}>" for byte in range(256))
    kinds[[ids[token] for token in byte_tokens if token in ids]] = TokenType.BYTE
    if model.get("unk_token") in ids:
        kinds[ids[model["unk_token"]]] = TokenType.UNKNOWN
    return {
        _KEYS.MODEL: "llama",
        _KEYS.PRE: "default",
        _KEYS.SCORES: scores,
        _KEYS.ADD_PREFIX: np.bool_(_SENTENCEPIECE[steps]),
    }


def _special_tokens(
    tokenizer: Json, options: Json, configs: list[Json], ids: dict[str, int], vocab_size: int
) -> dict[str, Field]:
    def in_configs(role: str) -> list[int]:
        stated = (config.get(f"{role}_token_id") for config in configs)
        numbers = (n for value in stated for n in (value if isinstance(value, list) else [value]))
        return [number for number in numbers if type(number) is int and 0 <= number < vocab_size]

    special = {}
    for role, key in _SPECIAL_IDS.items():
        token = options.get(f"{role}_token")
        token = token["content"] if isinstance(token, dict) else token
        if found := [ids[token]] if token in ids else in_configs(role):
            special[key] = found[0]
    # An instruct model ends its turn, or a tool call, with tokens other than its tokenizer's.
    stops = dict.fromkeys(n for n in in_configs("eos") if n != special[_KEYS.EOS_ID])
    special |= zip((_KEYS.EOT_ID, _KEYS.EOM_ID), reversed(stops), strict=False)

    adds = {"bos": bool(options.get("add_bos_token")), "eos": bool(options.get("add_eos_token"))}
    for step in _flattened(tokenizer.get("post_processor")):
        if step["type"] == "ByteLevel":
            continue
        pieces = [piece.get("SpecialToken", {}).get("id") for piece in step.get("single", [])]
        text = pieces.index(None) if pieces.count(None) == 1 else 2
        if text > 1 or len(pieces) > text + 2:
            raise Mismatch(f"its tokenizer's {step['type']} adds tokens that llama.cpp would not")
        for role, around in (("bos", pieces[:text]), ("eos", pieces[text + 1 :])):
            adds[role] = bool(around)
            if around:
                special[_SPECIAL_IDS[role]] = ids[around[0]]
    fields: dict[str, Field] = {key: np.uint32(number) for key, number in special.items()}
    return fields | {_KEYS.ADD_BOS: np.bool_(adds["bos"]), _KEYS.ADD_EOS: np.bool_(adds["eos"])}


def _chat_templates(documents: Documents, options: Json) -> dict[str, Field]:
    """Files of their own come before the tokenizer's config, as in transformers."""
    stated = options.get("chat_template") or _read(documents, "chat_template.json").get(
        "chat_template", []
    )
    if isinstance(stated, str):
        templates = {"default": stated}
    else:
        templates = {entry["name"]: entry["template"] for entry in stated}
    for file, read in documents.files.items():
        folder, _, name = file.removesuffix(".jinja").rpartition("/")
        if file == "chat_template.jinja" or folder == "additional_chat_templates":
            templates[name if folder else "default"] = read().decode("utf-8-sig")

    Strings.of([*templates, *templates.values()])  # Fails now, if they are not all text.
    fields: dict[str, Field] = {}
    if "default" in templates:
        fields[_KEYS.CHAT_TEMPLATE] = templates.pop("default")
    for name, template in templates.items():
        fields[_KEYS.CHAT_TEMPLATE_N.format(name=name)] = template
    if templates:
        fields[_KEYS.CHAT_TEMPLATES] = Strings.of(templates)
    return fields


def require_same_tokens(stored: Strings, documents: Documents) -> None:
    """Converters respell added tokens and name the padding, so the plain ones are compared."""
    try:
        ids, added = token_ids(_read(documents, TOKENIZER), {})
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Mismatch(f"its {TOKENIZER} is not as transformers saves it") from None
    tokens = stored.decoded()
    for token, number in ids.items():
        if token not in added and tokens[number : number + 1] != [token]:
            theirs = repr(tokens[number]) if number < len(tokens) else "none"
            raise Mismatch(f"its token {number} is {token!r:.40}, and the file's {theirs:.40}")
