"""The files that give a folder the text of a header.

A tokenizer comes from --base, or from beside the file. Where it disagrees with the header on stop
tokens, special tokens or chat templates, the header's win.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from qconvert.checkpoint.tokenizer_files import (
    GENERATION,
    NAMED_TEMPLATES,
    OPTIONS,
    PROCESSOR_TEMPLATE,
    SPECIAL_TOKENS,
    TEMPLATE,
    TOKENIZER,
    Files,
    document,
    read_text,
)
from qconvert.errors import InputError
from qconvert.model.text import DEFAULT_TEMPLATE, Text
from qconvert.model.text_differences import TextDifference, text_differences
from qconvert.support.findings import ALLOW_LOSSY, DROP, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch

_SIDES = "the file", "the tokenizer"
_TEMPLATE_NAME = re.compile(r"\w[\w.-]{0,99}")
_TEMPLATE_FILES = (TEMPLATE, PROCESSOR_TEMPLATE, f"{NAMED_TEMPLATES}/")


@dataclass(frozen=True)
class TextFiles:
    files: Mapping[str, bytes]
    config: Json  # The model's, with the header's token ids.
    has_tokenizer: bool
    left: tuple[str, ...] = ()  # Files beside the header that are not its own.
    overruled: tuple[str, ...] = ()  # Differences in which the header won.
    remaining: tuple[str, ...] = ()  # Those in which it could not.
    unknown: tuple[str, ...] = ()  # Keys of the header.

    def add_findings(self, findings: Findings) -> None:
        if self.left:
            message = "not copied, since they are not known to be the file's own tokenizer"
            findings.add("other-tokenizer", message, *self.left)
        if not self.has_tokenizer:
            message = (
                "no tokenizer is written; --base takes it, and the config, from the original model"
            )
            findings.add("no-tokenizer", message)
        for difference in self.overruled:
            findings.add("tokenizer-overruled", f"{difference}; the output follows the file")
        for difference in self.remaining:
            findings.add("tokenizer-changed", difference, needs=ALLOW_LOSSY)
        if self.unknown:
            message = "dropped tokenizer settings whose effect is not known"
            findings.add("dropped-keys", message, *self.unknown, needs=DROP)


def text_files(header: Text, config: Json, of_base: Files, beside: Files) -> TextFiles:
    """Raises Mismatch. The base's tokens are known to be the header's."""
    chosen, given = of_base, read_text(of_base, config)
    left: tuple[str, ...] = ()
    if not given.has_tokenizer:
        if found := _own_tokenizer(header, beside, config):
            chosen, given = beside, found
        else:
            # Defaults for sampling are kept, unless they came with another model's tokenizer.
            alone = beside if beside.keys() == {GENERATION} else {}
            chosen = {
                file: read for file, read in {**alone, **of_base}.items() if file == GENERATION
            }
            given, left = read_text(chosen, config), tuple(beside.keys() - alone.keys())
    files = {file: read() for file, read in chosen.items()}
    if not (header.in_header and header.vocabulary):
        return TextFiles(files, config, given.has_tokenizer, left)

    differences = text_differences(header, given, _SIDES)
    aspects = {difference.aspect for difference in differences}
    takes_templates = "templates" in aspects or not given.has_tokenizer
    if takes_templates:
        _replace_templates(files, header)
    if given.vocabulary and aspects & {"roles", "around"}:
        _replace_special_tokens(files, header, with_processor="around" in aspects)

    # A template ends a turn with a token that the header may leave to its engine to recognise.
    tokens, templates = header.vocabulary.tokens, "".join(header.templates.values())
    ends = [n for n in sorted(header.implied_stops) if takes_templates and tokens[n] in templates]
    stops, stated = list(dict.fromkeys([*header.stops, *ends])), given.stops or given.all_stops
    ids: Json = {}
    if not set(stops) <= set(stated) <= {*stops, *header.implied_stops}:
        ids["eos_token_id"] = stops[0] if len(stops) == 1 else stops
    if "bos" in header.roles.keys() & given.roles and header.roles["bos"] != given.roles["bos"]:
        ids["bos_token_id"] = header.roles["bos"]
    if ids:
        _edit(files, GENERATION, ids)
    config = config | ids

    remaining: list[TextDifference] = []
    if given.has_tokenizer and differences:
        remaining = text_differences(header, read_text(_readers(files), config), _SIDES)
    overruled = (d for d in differences if given.has_tokenizer and d not in remaining)
    return TextFiles(
        files,
        config,
        given.has_tokenizer,
        tuple(sorted(left)),
        tuple(difference.message for difference in overruled),
        tuple(difference.message for difference in remaining),
        tuple(header.unknown),
    )


def _own_tokenizer(header: Text, beside: Files, config: Json) -> Text | None:
    """Whatever was downloaded last may lie beside a file, so it must prove to be the file's."""
    if not header.vocabulary or TOKENIZER not in beside:
        return None
    try:
        found = read_text(beside, config)
    except (Mismatch, InputError):
        return None
    aspects = {difference.aspect for difference in text_differences(header, found, _SIDES)}
    return None if aspects & {"tokens", "splitting"} else found


def _readers(files: Mapping[str, bytes]) -> Files:
    return {file: partial(bytes, data) for file, data in files.items()}


def _edit(files: dict[str, bytes], file: str, changes: Json, without: str = "") -> None:
    if file in files:
        found = document(_readers(files), file)
        edited = {key: value for key, value in (found | changes).items() if key != without}
        if edited != found:
            files[file] = json.dumps(edited, indent=2).encode() + b"\n"


def _replace_templates(files: dict[str, bytes], header: Text) -> None:
    for file in [file for file in files if file.startswith(_TEMPLATE_FILES)]:
        del files[file]
    _edit(files, OPTIONS, {}, without="chat_template")
    for name, template in header.templates.items():
        if not _TEMPLATE_NAME.fullmatch(name):
            raise Mismatch(f"it has a chat template named {name!r:.40}, as no file can be")
        file = TEMPLATE if name == DEFAULT_TEMPLATE else f"{NAMED_TEMPLATES}/{name}.jinja"
        files[file] = template.encode()


def _replace_special_tokens(files: dict[str, bytes], header: Text, *, with_processor: bool) -> None:
    assert header.vocabulary
    tokens = header.vocabulary.tokens
    roles = (role for role in ("bos", "eos", "unk") if role in header.roles)
    names: Json = {f"{role}_token": tokens[header.roles[role]] for role in roles}
    files.setdefault(OPTIONS, b"{}")
    _edit(files, OPTIONS, names)
    _edit(files, SPECIAL_TOKENS, names)
    if not with_processor:
        return

    def around(sequence: str, segment: int) -> list[Json]:
        before, after = (
            [{"SpecialToken": {"id": tokens[number], "type_id": segment}} for number in numbers]
            for numbers in (header.before, header.after)
        )
        return [*before, {"Sequence": {"id": sequence, "type_id": segment}}, *after]

    used = {tokens[number]: number for number in (*header.before, *header.after)}
    processor = {
        "type": "TemplateProcessing",
        "single": around("A", 0),
        "pair": around("A", 0) + around("B", 1),
        "special_tokens": {t: {"id": t, "ids": [n], "tokens": [t]} for t, n in used.items()},
    }
    _edit(files, TOKENIZER, {"post_processor": processor})
    _edit(
        files, OPTIONS, {"add_bos_token": bool(header.before), "add_eos_token": bool(header.after)}
    )
