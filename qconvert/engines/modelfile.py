"""Ollama's Modelfile. Ollama does not run Jinja, so the chat template is stated again in Go's."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING

from qconvert.model.text import DEFAULT_TEMPLATE, Text
from qconvert.support.findings import DROP, Findings

if TYPE_CHECKING:
    from qconvert.engines.chat_form import ChatForm

_SUFFIX = ".Modelfile"
_PARAMETERS = {name: name for name in ("temperature", "top_k", "top_p", "min_p")}
_PARAMETERS["repetition_penalty"] = "repeat_penalty"


def _form_of(text: Text) -> "ChatForm | None":
    from qconvert.engines.chat_form import chat_form  # Jinja is slow to import.

    if DEFAULT_TEMPLATE not in text.templates or not text.vocabulary:
        return None
    tokens = text.vocabulary.tokens
    roles = text.roles.keys() - text.unnamed_roles
    named = {f"{role}_token": tokens.get(text.roles[role], "") for role in roles}
    return chat_form(text.templates[DEFAULT_TEMPLATE], named)


def add_template_findings(text: Text, findings: Findings) -> None:
    if DEFAULT_TEMPLATE not in text.templates:
        return
    if _form_of(text) is None:
        message = (
            "left the chat template out of the Modelfile, since it is of no kind that qconvert "
            "knows; write a TEMPLATE there by hand"
        )
        findings.add("no-chat-template", message, "chat_template", needs=DROP)
    elif "tools" in text.templates[DEFAULT_TEMPLATE]:
        findings.add("no-tools", "the Modelfile's template is for chat, and has no tool calls")


def modelfile_path(weights: Path) -> Path:
    return weights.with_suffix(_SUFFIX)


def modelfile(text: Text, weights: Path) -> str:
    """For a place beside the weights."""
    lines = [f'FROM "./{weights.name}"']
    tokens, added = (text.vocabulary.tokens, text.vocabulary.added) if text.vocabulary else ({}, {})
    if form := _form_of(text):
        # The tokenizer adds this itself.
        start = "".join(tokens[number] for number in text.before)
        lines.append(f'TEMPLATE """{_go_template(form, start)}"""')
    # Ollama's own engine does not know the tokens that llama.cpp stops at by their spelling.
    stops = dict.fromkeys([*text.all_stops, *text.stops_of_chat])
    words = (tokens[number] for number in stops if number in added)
    lines += (
        f'PARAMETER stop "{word}"' for word in words if word.isprintable() and '"' not in word
    )
    for name, parameter in _PARAMETERS.items():
        if math.isfinite(value := text.sampling.get(name, math.nan)):
            lines.append(f"PARAMETER {parameter} {int(value) if name == 'top_k' else value}")
    return "".join(f"{line}\n" for line in lines)


def _literal(text: str) -> str:
    """Quoted, so that nothing in it is taken for an action, or ends the TEMPLATE."""
    return "{{ " + json.dumps(text, ensure_ascii=False) + " }}" if text else ""


def _go_template(form: "ChatForm", start: str) -> str:
    """Ollama drops old messages one by one to fit the context, so an answer may come first."""
    system = "{{ $.System }}" + _literal(form.after_system)
    first, last = ("", system) if form.system_comes_last else (system, "")
    lines = [
        "{{ if .System }}" + _literal(form.before_system.removeprefix(start)) + first,
        "{{- else }}" + _literal(form.opening.removeprefix(start)) + "{{ end }}",
        "{{- $asked := false }}",
        "{{- range $i, $_ := .Messages }}",
        "{{- $last := eq (len (slice $.Messages $i)) 1 }}",
        '{{- if eq .Role "user" }}{{ $asked = true }}',
        *(["{{- if and $last $.System }}" + last + "{{ end }}"] if last else []),
        "{{- .Content }}{{ if $last }}" + _literal(form.closing),
        "{{- else }}" + _literal(form.after_question) + "{{ end }}",
        '{{- else if and $asked (eq .Role "assistant") }}',
        "{{- .Content }}{{ if not $last }}" + _literal(form.after_answer) + "{{ end }}",
        "{{- end }}",
        "{{- end }}",
    ]
    return "\n".join(lines)
