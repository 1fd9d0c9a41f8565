"""The files that give a folder the text of a header.

A tokenizer comes from --base or from beside the file, or else is rebuilt from the header. Where one
disagrees with the header on stop tokens, special tokens or chat templates, the header's win.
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
    Documents,
    document,
    read_text,
)
from qconvert.checkpoint.tokenizer_rebuilding import added_around, post_processor, rebuilt_files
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
    files: Documents
    config: Json  # The model's, with the header's token ids.
    has_tokenizer: bool
    left: tuple[str, ...] = ()  # Documents beside the header that are not its own.
    overruled: tuple[str, ...] = ()  # Differences in which the header won.
    remaining: tuple[str, ...] = ()  # Those in which it could not.
    unknown: tuple[str, ...] = ()  # Keys of the header.

    def add_findings(self, findings: Findings) -> None:
        if self.left:
            message = "not copied, since they are not known to be the file's own tokenizer"
            findings.add("other-tokenizer", message, *self.left)
        if not self.has_tokenizer:
            message = (
                "no tokenizer is written, since the file has none that qconvert can rebuild; "
                "--base takes it from the original model"
            )
            findings.add("no-tokenizer", message)
        for difference in self.overruled:
            findings.add("tokenizer-overruled", f"{difference}; the output follows the file")
        for difference in self.remaining:
            findings.add("tokenizer-changed", difference, needs=ALLOW_LOSSY)
        if self.unknown:
            message = "dropped tokenizer settings whose effect is not known"
            findings.add("dropped-keys", message, *self.unknown, needs=DROP)


def text_files(header: Text, config: Json, of_base: Documents, beside: Documents) -> TextFiles:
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
            if header.in_header and header.vocabulary:
                return _rebuilt(header, config, chosen, tuple(sorted(left)))
    files = {file: read() for file, read in chosen.items()}
    if not (header.in_header and header.vocabulary):
        return TextFiles(chosen, config, given.has_tokenizer, left)

    differences = text_differences(header, given, _SIDES)
    aspects = {difference.aspect for difference in differences}
    takes_templates = "templates" in aspects
    if takes_templates:
        _replace_templates(files, header)
    if given.vocabulary and aspects & {"roles", "around"}:
        _replace_special_tokens(files, header, with_processor="around" in aspects)

    stops = header.stops_of_chat if takes_templates else header.stops
    stated = given.stops or given.all_stops
    ids: Json = {}
    if not set(stops) <= set(stated) <= {*stops, *header.implied_stops}:
        ids = _stop_ids(stops)
    if "bos" in header.roles.keys() & given.roles and header.roles["bos"] != given.roles["bos"]:
        ids["bos_token_id"] = header.roles["bos"]
    if ids:
        _edit(files, GENERATION, ids)
    config = config | ids

    remaining: list[TextDifference] = []
    if differences:
        remaining = text_differences(header, read_text(_readers(files), config), _SIDES)
    overruled = (d for d in differences if d not in remaining)
    return TextFiles(
        _readers(files),
        config,
        given.has_tokenizer,
        tuple(sorted(left)),
        tuple(difference.message for difference in overruled),
        tuple(difference.message for difference in remaining),
        tuple(header.unknown),
    )


def _stop_ids(stops: tuple[int, ...]) -> Json:
    return {"eos_token_id": stops[0] if len(stops) == 1 else list(stops)} if stops else {}


def _rebuilt(header: Text, config: Json, given: Documents, left: tuple[str, ...]) -> TextFiles:
    """The tokenizer takes seconds to encode, so that waits until a folder is written."""
    rebuilt, ids = {**rebuilt_files(header), **given}, _stop_ids(header.stops_of_chat)
    small = {GENERATION: rebuilt[GENERATION]()}
    _replace_templates(small, header)
    bos = {"bos_token_id": header.roles["bos"]} if "bos" in header.roles else {}
    _edit(small, GENERATION, ids | bos)
    files, unknown = {**rebuilt, **_readers(small)}, tuple(header.unknown)
    return TextFiles(files, config | ids, TOKENIZER in files, left, unknown=unknown)


def _own_tokenizer(header: Text, beside: Documents, config: Json) -> Text | None:
    """Whatever was downloaded last may lie beside a file, so it must prove to be the file's."""
    if not header.vocabulary or TOKENIZER not in beside:
        return None
    try:
        found = read_text(beside, config)
    except (Mismatch, InputError):
        return None
    aspects = {difference.aspect for difference in text_differences(header, found, _SIDES)}
    return None if aspects & {"tokens", "splitting"} else found


def _readers(files: Mapping[str, bytes]) -> Documents:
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
    if with_processor:
        _edit(files, TOKENIZER, {"post_processor": post_processor(header)})
        _edit(files, OPTIONS, added_around(header))
