"""A model's text as GGUF's keys.

The keys are read back as llama.cpp would read them, and compared with the source. So whatever a
header cannot state is found, without a list of such things.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from gguf import TokenType

from qconvert.plugin import ALLOW_LOSSY, DROP, Array, Findings, Mismatch, Text, Vocabulary
from qconvert.plugin.container import Field, Fields, Strings
from qconvert.plugin.text import (
    DEFAULT_TEMPLATE,
    NFC,
    SENTENCEPIECE,
    SPACE,
    SPACE_PREFIX,
    text_differences,
)

from .tokenizer_reading import (
    ALL_STOPS,
    FURTHER_STOPS,
    GEMMA_4,
    KEYS,
    NFC_KEY,
    PHI_3,
    PRE_TOKENIZERS,
    ROLE_KEYS,
    never_stops,
    read_text,
    spelled_stops,
)

_MOST_TOKENS = 2_000_000
# llama.cpp's parser of answers must see these, and it is not shown control tokens.
_SHOWN_BY_GEMMA_4 = (
    *("<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>"),
    *("<|tool_response>", "<tool_response|>", '<|"|>'),
)


def _name_for(vocabulary: Vocabulary, name: str) -> str:
    """llama.cpp strips spaces after special tokens only in a model that is named like Phi-3."""
    strips = [switches == {"rstrip"} for switches in vocabulary.added.values()]
    if 2 * sum(strips) <= len(strips):
        return PHI_3.sub(r"\1 \2", name)
    return name if PHI_3.search(name) else f"{name} (phi3)"


def tokenizer_fields(text: Text, header: Fields, rows: int, findings: Findings) -> dict[str, Field]:
    """`header` has the keys so far, and the source's own. `rows` are the embedding's."""
    if text.in_header:
        return {key: value for key, value in header.items() if key.startswith("tokenizer.")}
    if text.vocabulary is None:
        raise Mismatch(
            "it has no tokenizer.json, and a GGUF file holds its tokenizer. Add the original "
            "model's, or save one with transformers"
        )
    if rows > _MOST_TOKENS:
        raise Mismatch(f"it has {rows:,} tokens, and the limit is {_MOST_TOKENS:,}")
    vocabulary = _within_embedding(text.vocabulary, rows, findings)
    text = replace(text, roles={role: n for role, n in text.roles.items() if n < rows})
    fields = _vocabulary_fields(text, vocabulary, rows, str(header["general.architecture"]))
    fields |= _special_tokens(text, vocabulary) | _chat_templates(text)
    fields["general.name"] = _name_for(vocabulary, str(header.get("general.name", "")))

    written = read_text(fields)
    assert written
    differences = [d.message for d in text_differences(text, written, ("the source", "GGUF"))]
    for message in (*differences, *_ignored_by_llama_cpp(text, written, fields)):
        findings.add("tokenizer-changed", message, needs=ALLOW_LOSSY)
    if text.unknown:
        message = "dropped tokenizer settings whose effect is not known"
        findings.add("dropped-keys", message, *text.unknown, needs=DROP)
    return fields


def _within_embedding(vocabulary: Vocabulary, rows: int, findings: Findings) -> Vocabulary:
    """Text models keep the image token of their multimodal siblings, and have no row for it.

    Dropping it leaves the model the same: the source can neither read nor give such a token.
    """
    beyond = [number for number in vocabulary.tokens if number >= rows]
    if not vocabulary.added.keys() >= set(beyond):
        found = len(vocabulary.tokens)
        raise Mismatch(f"its tokenizer has {found:,} tokens, and its embedding {rows:,}")
    if not beyond:
        return vocabulary
    names = (vocabulary.tokens[number] for number in beyond)
    findings.add("tokens-dropped", "dropped added tokens that have no embedding", *names)
    return replace(vocabulary, tokens={n: t for n, t in vocabulary.tokens.items() if n < rows})


def _vocabulary_fields(
    text: Text, vocabulary: Vocabulary, rows: int, architecture: str
) -> dict[str, Field]:
    tokens = [vocabulary.tokens.get(number, f"[PAD{number}]") for number in range(rows)]
    if len(set(tokens)) < rows:
        twice = next(t for n, t in enumerate(tokens) if vocabulary.ids.get(t, n) != n)
        raise Mismatch(f"its tokenizer has two ids for {twice!r:.40}, and llama.cpp takes one")
    kinds = np.full(rows, TokenType.UNUSED, np.int32)
    kinds[list(vocabulary.tokens)] = TokenType.NORMAL
    for number in vocabulary.added.keys() & vocabulary.tokens.keys():
        token, is_special = tokens[number], number in vocabulary.special
        # Gemma lists runs of spaces as added tokens, but reaches them by merges.
        if is_special or token.strip(SPACE):
            is_marker = is_special or (token.startswith("<|") and token.endswith("|>"))
            is_marker &= not (architecture == GEMMA_4 and token in _SHOWN_BY_GEMMA_4)
            kinds[number] = TokenType.CONTROL if is_marker else TokenType.USER_DEFINED

    fields: dict[str, Field]
    if names := PRE_TOKENIZERS.get(vocabulary.steps):
        fields = {KEYS.MODEL: "gpt2", KEYS.PRE: names[0]}
        fields[KEYS.MERGES] = Strings.of(vocabulary.merges or ())
    elif vocabulary.steps in ((SENTENCEPIECE,), (SENTENCEPIECE, SPACE_PREFIX)):
        fields = _sentencepiece(text, vocabulary, kinds)
        # That kind of tokenizer first splits a text into lines, so no token may span two.
        spans_lines = any("\n" in token and token.strip("\n") for token in tokens)
        if architecture == GEMMA_4 and not (spans_lines or SPACE_PREFIX in vocabulary.steps):
            del fields[KEYS.PRE]
            fields |= {KEYS.MODEL: GEMMA_4, KEYS.MERGES: Strings.of(vocabulary.merges or ())}
    else:  # A wrong choice would load, and split all text otherwise.
        found = ", then ".join(step[:200] for step in vocabulary.steps) or "no pre-tokenizer"
        raise Mismatch(f"its pre-tokenizer ({found}) is none that llama.cpp is known to match")
    if text.details.get(NFC):
        fields[NFC_KEY] = np.True_
    return fields | {KEYS.LIST: Strings.of(tokens), KEYS.TOKEN_TYPE: kinds}


def _sentencepiece(text: Text, vocabulary: Vocabulary, kinds: Array) -> dict[str, Field]:
    """llama.cpp joins the two neighbours that make the token of the highest score."""
    scores = np.full(len(kinds), -len(vocabulary.merges or ()), np.float32)
    scores[list(vocabulary.priorities)] = list(vocabulary.priorities.values())
    byte_tokens = (vocabulary.ids.get(f"<0x{byte:02X}>") for byte in range(256))
    kinds[[number for number in byte_tokens if number is not None]] = TokenType.BYTE
    if "unk" in text.roles:
        kinds[text.roles["unk"]] = TokenType.UNKNOWN
    return {
        KEYS.MODEL: "llama",
        KEYS.PRE: "default",
        KEYS.SCORES: scores,
        KEYS.ADD_PREFIX: np.bool_(SPACE_PREFIX in vocabulary.steps),
    }


def _special_tokens(text: Text, vocabulary: Vocabulary) -> dict[str, Field]:
    stops = text.all_stops
    roles = {**text.roles, **({"eos": stops[0]} if stops else {})}
    # llama.cpp can add only these two around a text.
    roles |= dict(zip(["bos"], text.before, strict=False))
    roles |= dict(zip(["eos"], text.after, strict=False))
    ids = {
        key: roles[role]
        for role, key in ROLE_KEYS.items()
        if roles.get(role) in vocabulary.tokens or roles.get(role) in stops
    }
    # There are two more places, which go first to the tokens that it does not know by spelling.
    further = [number for number in reversed(stops) if number != roles["eos"]]
    further.sort(key=spelled_stops(vocabulary).__contains__)
    ids |= zip(FURTHER_STOPS, further, strict=False)

    fields: dict[str, Field] = {key: np.uint32(number) for key, number in ids.items()}
    if further:
        fields[ALL_STOPS] = np.array(stops, np.int32)
    return fields | {
        KEYS.ADD_BOS: np.bool_(bool(text.before)),
        KEYS.ADD_EOS: np.bool_(bool(text.after)),
    }


def _chat_templates(text: Text) -> dict[str, Field]:
    named = {name: value for name, value in text.templates.items() if name != DEFAULT_TEMPLATE}
    fields: dict[str, Field] = {}
    if DEFAULT_TEMPLATE in text.templates:
        fields[KEYS.CHAT_TEMPLATE] = text.templates[DEFAULT_TEMPLATE]
    for name, template in named.items():
        fields[KEYS.CHAT_TEMPLATE_N.format(name=name)] = template
    if named:
        fields[KEYS.CHAT_TEMPLATES] = Strings.of(named)
    return fields


def _ignored_by_llama_cpp(text: Text, written: Text, fields: Fields) -> Iterator[str]:
    """What the header does state, but to no effect there."""
    vocabulary = written.vocabulary
    assert vocabulary
    places = (
        np.asarray(fields[key]).item() for key in (KEYS.EOS_ID, *FURTHER_STOPS) if key in fields
    )
    obeyed = {*places, *written.implied_stops} - never_stops(vocabulary)
    if ignored := [number for number in text.all_stops if number not in obeyed]:
        tokens = ", ".join(f"{vocabulary.tokens[number]!r:.40}" for number in ignored[:5])
        yield f"llama.cpp would not stop at {tokens} of eos_token_id: it takes three such tokens"

    code = "".join(re.findall(r"\{[{%].*?[%}]\}", "".join(text.templates.values()), re.DOTALL))
    for role in sorted({*text.roles, "bos"} - {"eos"}):
        if not re.search(rf"""(?<![\w.'"<|]){re.escape(role)}_token\b""", code):
            continue
        if role != "bos":
            yield f"its chat template uses {role}_token, which llama.cpp does not give it"
        elif role in text.unnamed_roles:
            yield "its chat template uses bos_token, which is empty in transformers and not there"

    if overlap := _overlap([vocabulary.tokens[number] for number in sorted(vocabulary.added)]):
        yield (
            f"its added tokens {overlap[0]!r:.40} and {overlap[1]!r:.40} can overlap in a text, "
            "where transformers takes the first and llama.cpp the longer"
        )


def _overlap(added: list[str]) -> tuple[str, str] | None:
    """A token that ends as one starts which is at least as long. Runs of one sign end alike."""
    longest = {
        token[:cut]: token
        for token in sorted(added, key=len)
        for cut in range(1, min(len(token), 64))
    }
    for token in added:
        for cut in range(max(1, len(token) - 64), len(token)):
            other = longest.get(token[cut:], "")
            if other != token and len(other) >= len(token) and len(set(token + other)) > 1:
                return token, other
    return None
