"""What differs between two models besides their weights: config, tokenizer and chat template."""

import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.names import last_part
from qconvert.plugin.self_contained import Fields
from qconvert.storage.json_files import MOST_HEADER_BYTES, read_json
from qconvert.storage.source import Source
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json, as_dict
from qconvert.support.text import count
from qconvert.verifier.configs import config_differences, shown

_TOKENIZER, _SETTINGS = "tokenizer.json", "tokenizer_config.json"
# What tokenizer.json is built from, and stands in for.
_VOCABULARIES = ("tokenizer.model", "tekken.json", "tiktoken.model", "vocab.json", "merges.txt")
_STEPS = ("normalizer", "pre_tokenizer", "decoder", "model")
_SPECIAL = ("bos_token", "eos_token", "unk_token", "add_bos_token", "add_eos_token")
_TEMPLATE_FIELD = "tokenizer.chat_template"  # In a header, as in GGUF's.
_EXCERPT = 30


def compare_documents(
    a: Checkpoint,
    b: Checkpoint,
    explained_keys: Collection[str],
    differences: Findings,
    warnings: Findings,
) -> None:
    is_rebuilt = a.is_self_contained or b.is_self_contained
    configs = config_differences(*_in_like_words(a, b), is_rebuilt=is_rebuilt)
    for key, values in configs.items():
        if last_part(key) not in explained_keys:
            differences.add("different-config", _both(key, *values))
    stops = [_json(side.source, "generation_config.json").get("eos_token_id") for side in (a, b)]
    if None not in stops and _as_set(stops[0]) != _as_set(stops[1]):
        differences.add("different-config", _both("generation's eos_token_id", *stops))

    ours, theirs = ({_TOKENIZER, *_VOCABULARIES} & side.source.files.keys() for side in (a, b))
    if a.is_self_contained and b.is_self_contained:
        for key in _differing_tokenizer_fields(a.store.stored.fields, b.store.stored.fields):
            differences.add("different-tokenizer", f"{key} differs")
    elif ours & theirs:
        for message in _tokenizer_differences(a.source, b.source, ours & theirs):
            differences.add("different-tokenizer", message)
    elif is_rebuilt and _TOKENIZER in ours | theirs:
        warnings.add("tokenizer-not-compared", "of the tokenizers, only token ids were compared")
    elif ours or theirs:
        why = "they are in different forms" if ours and theirs else "one side has no files for it"
        warnings.add("tokenizer-not-compared", f"the tokenizers were not compared: {why}")
    # A bare weight file has no template to lose.
    if bool(ours or a.is_self_contained) == bool(theirs or b.is_self_contained):
        for message in _template_differences(_templates(a), _templates(b)):
            differences.add("different-chat-template", message)


def _differing_tokenizer_fields(a: Fields, b: Fields) -> Iterator[str]:
    for key in sorted(a.keys() & b.keys()):
        is_tokenizer = key.startswith("tokenizer.") and not key.startswith(_TEMPLATE_FIELD)
        if is_tokenizer and not np.array_equal(np.array(a[key]), np.array(b[key])):
            yield key


def _in_like_words(a: Checkpoint, b: Checkpoint) -> Iterator[Json]:
    """Each config with whatever either format's loaders need spelled out."""
    for side in (a, b):
        yield b.layout.configure(replace(side.model, config=a.layout.configure(side.model)))


def _both(what: str, ours: object, theirs: object) -> str:
    return f"{what} is {shown(ours)} in A and {shown(theirs)} in B"


def _as_set(ids: object) -> set[str]:
    return set(map(str, ids if isinstance(ids, list) else [ids]))


def _json(source: Source, file: str) -> Json:
    return read_json(source, file, MOST_HEADER_BYTES) if file in source.files else {}


def _text(source: Source, file: str) -> str:
    text = source.read_bytes(file, 0, MOST_HEADER_BYTES).decode("utf-8-sig", "surrogateescape")
    return text.replace("\r\n", "\n")


def _tokenizer_differences(a: Source, b: Source, files: set[str]) -> Iterator[str]:
    if _TOKENIZER not in files:
        for file in sorted(files):
            read = _json if file.endswith(".json") else _text
            if read(a, file) != read(b, file):
                yield f"{file} differs"
    elif _text(a, _TOKENIZER) != _text(b, _TOKENIZER):
        yield from _differences_within(_json(a, _TOKENIZER), _json(b, _TOKENIZER))
    settings = _json(a, _SETTINGS), _json(b, _SETTINGS)
    for key in _SPECIAL:
        ours, theirs = (as_dict(s.get(key)).get("content", s.get(key)) for s in settings)
        if ours != theirs and all(key in side for side in settings):
            yield _both(key, ours, theirs)


def _differences_within(a: Json, b: Json) -> Iterator[str]:
    ours, theirs = _token_ids(a), _token_ids(b)
    if moved := [token for token in ours | theirs if ours.get(token) != theirs.get(token)]:
        example = _both(shown(moved[0]), ours.get(moved[0]), theirs.get(moved[0]))
        yield f"the ids of {count(len(moved), 'token')} differ: {example}"
    if _merges(a) != _merges(b):
        yield "the merges differ"
    if _around_text(a.get("post_processor")) != _around_text(b.get("post_processor")):
        yield "other tokens are added around a text"
    for step in _STEPS:
        if not _agree(a.get(step), b.get(step)):
            yield f"the {step} differs"


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _token_ids(tokenizer: Json) -> dict[str, object]:
    vocabulary = as_dict(tokenizer.get("model")).get("vocab")
    ids = {str(entry): index for index, entry in enumerate(_listed(vocabulary))}  # Unigram's.
    added = map(as_dict, _listed(tokenizer.get("added_tokens")))
    return ids | as_dict(vocabulary) | {str(t.get("content")): t.get("id") for t in added}


def _merges(tokenizer: Json) -> list[object]:
    """Older versions of the library write each pair as one string."""
    merges = _listed(as_dict(tokenizer.get("model")).get("merges"))
    return [merge.split(" ") if isinstance(merge, str) else merge for merge in merges]


def _around_text(processor: object) -> list[object]:
    """Its template, unless that adds nothing. The other kinds of step only adjust offsets."""
    step = as_dict(processor)
    template = _listed(step.get("single"))
    nested = [entry for each in _listed(step.get("processors")) for entry in _around_text(each)]
    return template if len(template) > 1 else nested


def _agree(ours: object, theirs: object) -> bool:
    """Newer versions write more keys, at their defaults."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        keys = (ours.keys() & theirs.keys()) - {"vocab", "merges"}
        return all(_agree(ours[key], theirs[key]) for key in keys)
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(_agree, ours, theirs))
    return ours == theirs or not (ours or theirs)


def _templates(checkpoint: Checkpoint) -> dict[str, str]:
    """By name, from wherever each version of transformers keeps them. The newest place wins."""
    source, templates = checkpoint.source, {}
    for key, value in checkpoint.store.stored.fields.items():
        if key.startswith(_TEMPLATE_FIELD) and isinstance(value, str):
            templates[key.removeprefix(_TEMPLATE_FIELD).removeprefix(".") or "default"] = value
    for file in (_SETTINGS, "chat_template.json"):
        stated = _json(source, file).get("chat_template")
        if isinstance(stated, str):
            templates["default"] = stated
        for entry in map(as_dict, _listed(stated)):
            templates[str(entry.get("name"))] = str(entry.get("template"))
    for file in source.files:
        folder, _, name = file.rpartition("/")
        if file == "chat_template.jinja":
            templates["default"] = _text(source, file)
        elif folder == "additional_chat_templates":
            templates[name.removesuffix(".jinja")] = _text(source, file)
    # As Jinja reads them.
    return {n: text.replace("\r\n", "\n").removesuffix("\n") for n, text in templates.items()}


def _template_differences(a: dict[str, str], b: dict[str, str]) -> Iterator[str]:
    for name in a | b:
        what = "the chat template" if name == "default" else f"the chat template {shown(name)}"
        if name not in a or name not in b:
            yield f"only {'A' if name in a else 'B'} has {what}"
        elif a[name] != b[name]:
            start = len(os.path.commonprefix([a[name], b[name]]))  # noqa: RUF071
            excerpts = (side[name][start : start + _EXCERPT] for side in (a, b))
            yield _both(f"from character {start + 1:,}, {what}", *excerpts)
