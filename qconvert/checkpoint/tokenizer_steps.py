"""The pipeline in a tokenizer.json, in words that are equal when the steps do the same."""

import json
import unicodedata
from typing import Any, NamedTuple

from qconvert.model.text import (
    BYTE_LEVEL,
    BYTE_LEVEL_WITH_REGEX,
    DIGITS,
    IGNORE_MERGES,
    NFC,
    QWEN_2_SPLIT,
    QWEN_3_5_SPLIT,
    SENTENCEPIECE,
    SPACE,
    SPACE_PREFIX,
    split_by,
)
from qconvert.support.json_values import Json, as_dict

_PREPEND, _REPLACE = "Prepend a space", "Replace spaces"
# Each step by its type and by the settings that decide what it does.
_STEPS: dict[str, Json] = {
    NFC: {"type": "NFC"},
    DIGITS: {"type": "Digits", "individual_digits": True},
    BYTE_LEVEL: {"type": "ByteLevel", "add_prefix_space": False, "use_regex": False},
    BYTE_LEVEL_WITH_REGEX: {"type": "ByteLevel", "add_prefix_space": False, "use_regex": True},
    _PREPEND: {"type": "Prepend", "prepend": SPACE},
    _REPLACE: {"type": "Replace", "pattern": {"String": " "}, "content": SPACE},
    "Split at spaces": {"type": "Split", "pattern": {"String": " "}, "invert": False},
}
# The spellings of SentencePiece, and where each puts a space: before the first piece of a text,
# or also after each added token.
_SENTENCEPIECE: dict[tuple[str, ...], str] = {
    (_PREPEND, _REPLACE): "always",
    (_REPLACE,): "never",
    (_REPLACE, "Split at spaces"): "never",  # Gemma's, by when no spaces are left.
    **{(f"Metaspace {scheme}",): scheme for scheme in ("always", "first", "never")},
    # As transformers 5 saves a bare tokenizer.model. Metaspace would replace the spaces itself.
    **{(_REPLACE, f"Metaspace {scheme}"): scheme for scheme in ("always", "first", "never")},
}
_MODEL_SWITCHES = ("dropout", "continuing_subword_prefix", "end_of_word_suffix", IGNORE_MERGES)
# The others have no effect where every byte has a token.
_MODEL_KEYS = {
    *_MODEL_SWITCHES,
    "type",
    "vocab",
    "merges",
    "unk_token",
    "fuse_unk",
    "byte_fallback",
}
_DECODERS = {"ByteLevel", "Replace", "ByteFallback", "Fuse", "Strip", "Metaspace"}
_GENERIC_CLASSES = ("", "PreTrainedTokenizer", "TokenizersBackend")
_LLAMA_CLASSES = ("LlamaTokenizer", "CodeLlamaTokenizer")
# transformers builds these classes' steps anew, and other readers follow the file.
_STEPS_OF_CLASS: dict[str, list[tuple[str, ...]]] = {
    "Qwen2Tokenizer": [(QWEN_2_SPLIT, BYTE_LEVEL)],
    "Qwen3_5Tokenizer": [(QWEN_3_5_SPLIT, BYTE_LEVEL)],
    "GPT2Tokenizer": [(BYTE_LEVEL_WITH_REGEX,), (DIGITS, BYTE_LEVEL_WITH_REGEX)],
    "GemmaTokenizer": [(SENTENCEPIECE,)],
}


class Pipeline(NamedTuple):
    steps: tuple[str, ...]
    normalizers: tuple[str, ...]  # Those that `normalized` applies to an added token.
    details: Json
    unknown: Json

    def changes(self, token: str) -> bool:
        """Whether it matters that this added token is sought after normalizing."""
        if self.normalizers == (NFC,):
            return not unicodedata.is_normalized("NFD", token)
        if self.normalizers == (_REPLACE,):
            return " " in token or SPACE in token
        return bool(self.normalizers)


def flattened(step: Any) -> list[Json]:
    if not step:
        return []
    if step["type"] != "Sequence":
        return [step]
    kinds = ("normalizers", "pretokenizers", "processors", "decoders")
    return [inner for kind in kinds for member in step.get(kind, ()) for inner in flattened(member)]


def read_pipeline(tokenizer: Json, options: Json, model_type: object) -> Pipeline:
    """`options` are those of tokenizer_config.json."""
    model = tokenizer["model"]
    normalizers = tuple(map(_in_words, flattened(tokenizer.get("normalizer"))))
    steps = (*normalizers, *map(_in_words, flattened(tokenizer.get("pre_tokenizer"))))
    name = str(options.get("tokenizer_class") or "").removesuffix("Fast")
    has_prefix = options.get("add_prefix_space")
    decoders = flattened(tokenizer.get("decoder"))
    details: Json = {NFC: False, "the decoder": [step["type"] for step in decoders]}
    unknown: Json = {}

    if steps in _SENTENCEPIECE and model.get("byte_fallback"):
        scheme = _SENTENCEPIECE[steps]
        if name in _LLAMA_CLASSES:
            normalizers = ()  # That class has a Metaspace step in their place.
        # Mistral's models get the generic class, whichever they name.
        if name in _LLAMA_CLASSES and model_type != "mistral":
            has_prefix = scheme != "never" if has_prefix is None else has_prefix
            scheme = ("always" if options.get("legacy") else "first") if has_prefix else "never"
        steps = (SENTENCEPIECE,) if scheme == "never" else (SENTENCEPIECE, SPACE_PREFIX)
        details["the prepend_scheme"] = scheme
    else:
        if steps[:1] == (NFC,):
            steps, details[NFC] = steps[1:], True
        if has_prefix:
            steps += ("add_prefix_space",)

    is_known = name in (*_GENERIC_CLASSES, *_LLAMA_CLASSES)
    if not (is_known or steps in _STEPS_OF_CLASS.get(name, ())):
        unknown["tokenizer_class"] = name
    if not all(step["type"] in _DECODERS and _keeps_words(step) for step in decoders):
        unknown["decoder"] = list(map(_as_json, decoders))
    if (kind := model.get("type", "BPE")) != "BPE":
        steps += (f"the {kind} model",)
    else:
        unknown |= {f"model.{k}": v for k, v in model.items() if v and k not in _MODEL_KEYS}
    for key in _MODEL_SWITCHES:
        if value := model.get(key):
            steps += (key if value is True else f"{key} {value}",)
    if options.get("split_special_tokens"):
        steps += ("split_special_tokens",)
    return Pipeline(steps, normalizers, details, unknown)


def _keeps_words(decoder: Json) -> bool:
    return decoder.get("content", " ") == " " and decoder.get("pattern") in (
        None,
        {"String": SPACE},
    )


def _in_words(step: Json) -> str:
    with_defaults = {"use_regex": True} | step
    for name, settings in _STEPS.items():
        if all(with_defaults.get(key) == value for key, value in settings.items()):
            return name
    pattern = as_dict(step.get("pattern")).get("Regex")
    # Where llama.cpp knows a pattern, it matches all of any text, and so both do the same.
    is_isolated = (step.get("behavior"), step.get("invert")) in (
        ("Isolated", False),
        ("Removed", True),
    )
    if pattern and is_isolated:
        return split_by(pattern)
    if step["type"] == "Metaspace" and (step["replacement"], step.get("split")) == (SPACE, False):
        return f"Metaspace {step.get('prepend_scheme', 'always')}"
    return _as_json(step)


def _as_json(step: Json) -> str:
    """Newer versions write more keys, at their defaults. Offsets change no token."""
    defaults = {"use_regex": True, "split": True, "prepend_scheme": "always"}
    if step["type"] == "Metaspace":  # Older versions had a switch where the scheme is.
        step = {"prepend_scheme": "always" if step.get("add_prefix_space") else "never"} | step
        step.pop("add_prefix_space", None)
    kept = {k: v for k, v in step.items() if k != "trim_offsets" and v != defaults.get(k)}
    return json.dumps(kept, ensure_ascii=False, sort_keys=True)
