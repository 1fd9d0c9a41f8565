"""The files that transformers loads, for a tokenizer that only a header states."""

import json
from functools import cache

from qconvert.checkpoint.tokenizer_files import GENERATION, OPTIONS, TOKENIZER, Documents
from qconvert.model.text import (
    BYTE_LEVEL,
    BYTE_LEVEL_WITH_REGEX,
    DIGITS,
    IGNORE_MERGES,
    NFC,
    QWEN_2_SPLIT,
    SENTENCEPIECE,
    SPACE,
    SPACE_PREFIX,
    Text,
    Vocabulary,
    split_by,
)
from qconvert.support.json_values import Json

_BYTES = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
_PRE_TOKENIZERS = {
    BYTE_LEVEL: _BYTES | {"use_regex": False},
    BYTE_LEVEL_WITH_REGEX: _BYTES,
    DIGITS: {"type": "Digits", "individual_digits": True},
}
_SWITCHES = ("single_word", "lstrip", "rstrip", "normalized")
_LONGEST_PIECE = 256


def rebuilt_files(header: Text) -> Documents:
    """Without chat templates, and without a tokenizer if its steps are not known."""
    files = {GENERATION: lambda: _encoded(_generation(header), 2)}
    if (vocabulary := header.vocabulary) and (steps := _steps(header, vocabulary)):
        tokenizer = {"version": "1.0", **steps, "post_processor": post_processor(header)}
        files[TOKENIZER] = cache(lambda: _encoded(tokenizer | _tokens(header, vocabulary), None))
        options = {"tokenizer_class": "PreTrainedTokenizerFast", **added_around(header)}
        # To name an ordinary token here would make it an added one.
        markers = {*vocabulary.added, *header.implied_markers}
        roles = {role: number for role, number in header.roles.items() if number in markers}
        options |= {f"{role}_token": vocabulary.tokens[number] for role, number in roles.items()}
        files[OPTIONS] = lambda: _encoded(options | {"clean_up_tokenization_spaces": False}, 2)
    return files


def _encoded(document: Json, indent: int | None) -> bytes:
    return json.dumps(document, ensure_ascii=False, indent=indent).encode() + b"\n"


def added_around(header: Text) -> Json:
    return {"add_bos_token": bool(header.before), "add_eos_token": bool(header.after)}


def post_processor(header: Text) -> Json:
    assert header.vocabulary
    tokens = header.vocabulary.tokens

    def around(sequence: str, segment: int) -> list[Json]:
        before, after = (
            [{"SpecialToken": {"id": tokens[number], "type_id": segment}} for number in numbers]
            for numbers in (header.before, header.after)
        )
        return [*before, {"Sequence": {"id": sequence, "type_id": segment}}, *after]

    used = {tokens[number]: number for number in (*header.before, *header.after)}
    return {
        "type": "TemplateProcessing",
        "single": around("A", 0),
        "pair": around("A", 0) + around("B", 1),
        "special_tokens": {t: {"id": t, "ids": [n], "tokens": [t]} for t, n in used.items()},
    }


def _generation(header: Text) -> Json:
    ids = {
        f"{role}_token_id": header.roles[role] for role in ("bos", "pad") if role in header.roles
    }
    sampling = dict(header.sampling)
    if sampling.get("temperature") == 0:  # transformers says that with `do_sample`.
        sampling = {key: sampling[key] for key in sampling.keys() & {"repetition_penalty"}}
    samples = {"do_sample": True} if sampling.keys() - {"repetition_penalty"} else {}
    return ids | samples | sampling


def _sequence(kind: str, steps: list[Json]) -> Json:
    return steps[0] if len(steps) == 1 else {"type": "Sequence", kind: steps}


def _replace(old: str, new: str) -> Json:
    return {"type": "Replace", "pattern": {"String": old}, "content": new}


def _steps(header: Text, vocabulary: Vocabulary) -> Json | None:
    if len(vocabulary.ids) < len(vocabulary.tokens):  # No tokenizer has two ids for one token.
        return None
    if vocabulary.steps[0] == SENTENCEPIECE:
        has_prefix = SPACE_PREFIX in vocabulary.steps
        prepend = [{"type": "Prepend", "prepend": SPACE}] * has_prefix
        decoders = [_replace(SPACE, " "), {"type": "ByteFallback"}, {"type": "Fuse"}]
        decoders += [{"type": "Strip", "content": " ", "start": 1, "stop": 0}] * has_prefix
        return {
            "normalizer": _sequence("normalizers", [*prepend, _replace(" ", SPACE)]),
            "pre_tokenizer": None,
            "decoder": _sequence("decoders", decoders),
        }
    steps = []
    for step in (step for step in vocabulary.steps if step != IGNORE_MERGES):
        if step in _PRE_TOKENIZERS:
            steps.append(_PRE_TOKENIZERS[step])
        elif step.startswith(split_by("")):
            pattern = {"Regex": step.removeprefix(split_by(""))}
            steps.append(
                {"type": "Split", "pattern": pattern, "behavior": "Isolated", "invert": False}
            )
        else:
            return None
    # Older headers cannot state it, and transformers gives it to every Qwen2 tokenizer.
    composes = header.details.get(NFC, vocabulary.steps[0] == QWEN_2_SPLIT)
    return {
        "normalizer": {"type": "NFC"} if composes else None,
        "pre_tokenizer": _sequence("pretokenizers", steps),
        "decoder": _BYTES,
    }


def _tokens(header: Text, vocabulary: Vocabulary) -> Json:
    """Added tokens are in the vocabulary too, since only there can a token choose its id."""
    end = max(vocabulary.tokens.keys() - vocabulary.padding, default=-1) + 1
    added = [
        {"id": n, "content": vocabulary.tokens[n], "special": n in vocabulary.special}
        | {switch: switch in switches for switch in _SWITCHES}
        for n, switches in sorted(vocabulary.added.items())
        if n < end
    ]
    model: Json = {"type": "BPE", "ignore_merges": IGNORE_MERGES in vocabulary.steps}
    if vocabulary.steps[0] == SENTENCEPIECE:
        unknown = vocabulary.tokens.get(header.roles.get("unk", -1))
        model |= {"byte_fallback": True, "fuse_unk": True, "unk_token": unknown}
    model["vocab"] = {token: number for number, token in vocabulary.tokens.items() if number < end}
    return {"added_tokens": added, "model": model | {"merges": _merges(vocabulary)}}


def _merges(vocabulary: Vocabulary) -> list[list[str]]:
    """SentencePiece joins any two pieces that make a third, the one of the highest score first."""
    if vocabulary.merges is not None:
        return [pair.split(" ", 1) for pair in vocabulary.merges]
    ids, scores, merges = vocabulary.ids, vocabulary.priorities, []
    for number in sorted(scores.keys() - vocabulary.added.keys(), key=lambda n: (-scores[n], n)):
        token = vocabulary.tokens[number]
        cuts = range(1, len(token)) if len(token) <= _LONGEST_PIECE and " " not in token else ()
        pairs = [[token[:cut], token[cut:]] for cut in cuts if token[:cut] in ids]
        merges += sorted((p for p in pairs if p[1] in ids), key=lambda p: (ids[p[0]], ids[p[1]]))
    return merges
