"""A header's tokenizer as llama.cpp takes it, defaults included. See its llama-vocab.cpp."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gguf import Keys, TokenType

from qconvert.plugin import Mismatch, Text, Vocabulary
from qconvert.plugin.container import Field, Fields, Strings
from qconvert.plugin.text import (
    BYTE_LEVEL,
    BYTE_LEVEL_WITH_REGEX,
    DEFAULT_TEMPLATE,
    DIGITS,
    GPT_4O_SPLIT,
    IGNORE_MERGES,
    LLAMA_3_SPLIT,
    NFC,
    QWEN_2_SPLIT,
    QWEN_3_5_SPLIT,
    SENTENCEPIECE,
    SPACE_PREFIX,
    TEKKEN_SPLIT,
)

from .metadata import read_sampling

KEYS = Keys.Tokenizer
GEMMA_4 = "gemma4"  # As a model of tokenizer: SentencePiece's spelling, with a list of merges.
NFC_KEY = "tokenizer.ggml.normalizer.nfc"
ALL_STOPS = "tokenizer.ggml.eos_token_ids"  # Ollama's. llama.cpp does not read it.
ROLE_KEYS = {"bos": KEYS.BOS_ID, "eos": KEYS.EOS_ID, "unk": KEYS.UNK_ID, "pad": KEYS.PAD_ID}
FURTHER_STOPS = KEYS.EOT_ID, KEYS.EOM_ID
# llama.cpp strips the spaces after every special token of a model that is so named.
PHI_3 = re.compile(r"(phi)-?(3)", re.IGNORECASE)
_NOT_STRIPPED = ("<unk>", "<s>", "<|endoftext|>")

# llama.cpp does not read a pipeline: it has a few built in. The first of each's names is written.
_LLAMA_3 = LLAMA_3_SPLIT, BYTE_LEVEL
PRE_TOKENIZERS = {
    (*_LLAMA_3, IGNORE_MERGES): ("llama-bpe", "llama3", "llama-v3", "falcon3", "glm4"),
    _LLAMA_3: ("smaug-bpe", "dbrx"),
    (QWEN_3_5_SPLIT, BYTE_LEVEL): ("qwen35",),
    (GPT_4O_SPLIT, BYTE_LEVEL): ("gpt-4o", "llama4", "minimax-m2"),
    (QWEN_2_SPLIT, BYTE_LEVEL): ("qwen2", "deepseek-r1-qwen", "megrez"),
    (TEKKEN_SPLIT, BYTE_LEVEL, IGNORE_MERGES): ("tekken",),
    (DIGITS, BYTE_LEVEL_WITH_REGEX): ("smollm", "starcoder", "refact"),
    (BYTE_LEVEL_WITH_REGEX,): ("gpt-2", "phi-2", "olmo", "mpt"),
}
_ADD_BOS_UNASKED = ("llama-bpe", "llama3", "llama-v3", "falcon3", "tekken", "pixtral")
_DEFAULT_ROLES = {"llama": {"bos": 1, "eos": 2, "unk": 0}, "gpt2": {"bos": 11, "eos": 11}}

# Whatever a header says, llama.cpp stops at tokens of these spellings.
_STOP_SPELLINGS = (
    *("<|eot_id|>", "<|eom_id|>", "<|im_end|>", "<|end|>", "<|return|>", "<|call|>", "<|calls|>"),
    *("<|flush|>", "<end_of_turn>", "<|endoftext|>", "<|end_of_text|>", "</s>", "<EOT>", "_<EOT>"),
    *("[EOT]", "[EOS]", "<end_of_utterance>", "<eos>", "<turn|>", "<|tool_response>"),
    "<\uff5cend▁of▁sentence\uff5c>",
)
# It also stops at these tokens for filling in code, and finds each by its spelling if unstated.
_INFILL_STOPS = {
    KEYS.FIM_PAD_ID: ("<|fim_pad|>", "<fim-pad>", "<fim_pad>", "<PAD>", "[PAD]"),
    KEYS.FIM_REP_ID: ("<|fim_repo|>", "<|repo_name|>", "<fim-repo>", "<REPO>", "<reponame>"),
    KEYS.FIM_SEP_ID: ("<|file_sep|>",),
}
# It never stops at the first of these where the others are tokens too.
_NEVER_STOPS = (
    ("<|end|>", "<|return|>", "<|call|>"),
    ("<|end|>", "<|calls|>", "<|flush|>"),
    ("</s>", "<|tool_response>"),
)
_KEYS_READ = {
    *(KEYS.MODEL, KEYS.PRE, KEYS.LIST, KEYS.TOKEN_TYPE, KEYS.SCORES, KEYS.MERGES, KEYS.ADD_BOS),
    *(KEYS.ADD_EOS, KEYS.ADD_PREFIX, NFC_KEY, ALL_STOPS, KEYS.CHAT_TEMPLATES),
    *(*ROLE_KEYS.values(), *FURTHER_STOPS, *_INFILL_STOPS),
}
_KEYS_WITHOUT_EFFECT = {
    f"tokenizer.ggml.{name}"
    for name in (
        *("seperator_token_id", "cls_token_id", "mask_token_id", "token_type_count"),  # Encoders'.
        *(f"{part}_token_id" for part in ("fim_pre", "fim_suf", "fim_mid")),  # For filling in code.
        *(f"{part}_token_id" for part in ("prefix", "suffix", "middle")),
        *("add_padding_token", "add_unknown_token", "add_mask_token"),  # No engine reads these.
        "clean_spaces",  # How tokens are shown.
    )
} | {KEYS.HF_JSON}
_PADDING = re.compile(r"\[PAD\d+\]|<dummy\d+>")
_MARKERS = (TokenType.CONTROL, TokenType.UNKNOWN)


def read_text(fields: Fields) -> Text | None:
    """None if the header has no tokenizer. Raises Mismatch."""
    if KEYS.LIST not in fields:
        return None
    vocabulary = _vocabulary(fields)
    model = _typed(fields, KEYS.MODEL, str, "")

    def stated(key: str) -> list[int]:
        numbers = np.atleast_1d(_typed(fields, key, np.integer | np.ndarray, np.zeros(0, int)))
        return [int(number) for number in numbers if number in vocabulary.tokens]

    roles = {role: found[0] for role, key in ROLE_KEYS.items() if (found := stated(key))}
    defaults = {r: n for r, n in _DEFAULT_ROLES.get(model, {}).items() if n in vocabulary.tokens}
    usually_adds = model == "llama" or _typed(fields, KEYS.PRE, str, "") in _ADD_BOS_UNASKED
    adds = {
        "bos": _typed(fields, KEYS.ADD_BOS, np.bool_, usually_adds),
        "eos": _typed(fields, KEYS.ADD_EOS, np.bool_, False),
    }
    used = {r: [n] for r, n in (defaults | roles).items()}
    before, after = (tuple(used.get(role, ())) if adds[role] else () for role in adds)
    further = (number for key in (*FURTHER_STOPS, ALL_STOPS) for number in stated(key))
    spelled = _spelled(vocabulary, _STOP_SPELLINGS)
    for key, spellings in _INFILL_STOPS.items():
        candidates = stated(key) or list(_spelled(vocabulary, spellings))
        spelled |= set(candidates) if len(candidates) == 1 else set()  # Or it takes any one.
    nfc = {NFC: bool(_typed(fields, NFC_KEY, np.bool_, False))}
    return Text(
        vocabulary=vocabulary,
        roles=roles,
        before=before,
        after=after,
        stops=tuple(dict.fromkeys([*used.get("eos", ()), *further])),
        implied_markers=frozenset(spelled),
        implied_stops=frozenset(spelled - never_stops(vocabulary)),
        templates=_templates(fields),
        details=nfc if NFC_KEY in fields else {},
        unknown=_unknown_keys(fields),
        in_header=True,
        sampling=read_sampling(fields),
    )


def spelled_stops(vocabulary: Vocabulary) -> set[int]:
    return _spelled(vocabulary, _STOP_SPELLINGS)


def never_stops(vocabulary: Vocabulary) -> set[int]:
    ids = vocabulary.ids
    return {ids[group[0]] for group in _NEVER_STOPS if all(token in ids for token in group)}


def _spelled(vocabulary: Vocabulary, spellings: Iterable[str]) -> set[int]:
    return {vocabulary.ids[token] for token in spellings if token in vocabulary.ids}


def _typed(fields: Fields, key: str, kind: Any, default: Any) -> Any:
    if key in fields and not isinstance(fields[key], kind):
        raise Mismatch(f"{key} is {fields[key]!s:.40}, which is not of the type that it must have")
    return fields.get(key, default)


def _vocabulary(fields: Fields) -> Vocabulary:
    tokens = dict(enumerate(_typed(fields, KEYS.LIST, Strings, None).decoded()))

    def for_each_token(key: str, default: int) -> Any:
        values = _typed(fields, key, np.ndarray, np.full(len(tokens), default))
        if len(values) < len(tokens):
            raise Mismatch(f"{key} has {len(values):,} values for {len(tokens):,} tokens")
        return values[: len(tokens)]

    kinds = for_each_token(KEYS.TOKEN_TYPE, TokenType.NORMAL)
    special = np.flatnonzero(np.isin(kinds, _MARKERS)).tolist()
    added = [*special, *np.flatnonzero(kinds == TokenType.USER_DEFINED).tolist()]
    strips = PHI_3.search(str(fields.get("general.name", "")))
    stripping = {n for n in added if strips and tokens[n] not in _NOT_STRIPPED}
    others = np.flatnonzero(kinds != TokenType.NORMAL).tolist()
    is_scored = _typed(fields, KEYS.MODEL, str, "") not in ("gpt2", GEMMA_4)
    return Vocabulary(
        tokens=tokens,
        steps=_steps(fields),
        added={n: frozenset(["rstrip"] if n in stripping else []) for n in added},
        special=frozenset(special),
        merges=None
        if is_scored
        else _typed(fields, KEYS.MERGES, Strings, Strings.of([])).decoded(),
        scores=dict(enumerate(for_each_token(KEYS.SCORES, 0).tolist())) if is_scored else None,
        size=len(tokens),
        padding=frozenset(number for number in others if _PADDING.fullmatch(tokens[number])),
    )


def _steps(fields: Fields) -> tuple[str, ...]:
    model, name = _typed(fields, KEYS.MODEL, str, ""), _typed(fields, KEYS.PRE, str, "default")
    has_prefix = _typed(fields, KEYS.ADD_PREFIX, np.bool_, model == "llama")
    steps: tuple[str, ...] = (f"llama.cpp's {model} tokenizer {name}",)
    if model in ("llama", GEMMA_4):
        steps = (SENTENCEPIECE,)
    elif model == "gpt2":
        steps = next((found for found, names in PRE_TOKENIZERS.items() if name in names), steps)
    return (*steps, SPACE_PREFIX) if has_prefix else steps


def _templates(fields: Fields) -> dict[str, str]:
    templates = {}
    for key in fields:
        if key == KEYS.CHAT_TEMPLATE or key.startswith(f"{KEYS.CHAT_TEMPLATE}."):
            name = key.removeprefix(KEYS.CHAT_TEMPLATE)[1:] or DEFAULT_TEMPLATE
            templates[name] = _typed(fields, key, str, "")
    return {name: template for name, template in templates.items() if template}


def _unknown_keys(fields: Fields) -> Mapping[str, object]:
    """A switch that is off asks for nothing."""
    return {
        key: _plain(value)
        for key, value in fields.items()
        if key.startswith("tokenizer.")
        and not key.startswith(KEYS.CHAT_TEMPLATE)
        and key not in _KEYS_READ | _KEYS_WITHOUT_EFFECT
        and not (isinstance(value, np.bool_) and not value)
    }


def _plain(value: Field) -> object:
    if isinstance(value, Strings):
        return hashlib.sha256(value.data).hexdigest()
    return value if isinstance(value, str) else value.tolist()
