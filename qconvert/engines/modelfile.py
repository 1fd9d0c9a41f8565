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


def _go_template(form: "ChatForm", added: str) -> str:
    """`added` is what the tokenizer puts before every text. An answer at the end is continued."""
    within = dict.fromkeys(form.turns, "")  # What goes between a turn's start and its message.
    if "system" in form.turns:
        within["system"] = _only_if("eq $i 0", _literal(form.dates))
    else:
        is_due = "$last" if form.system_comes_last else "(not $asked)"
        system = _only_if(f"and $.System {is_due}", "{{ $.System }}" + _literal("\n\n"))
        within["user"] = system + "{{ $asked = true }}"
    lines = [
        _literal(form.start.removeprefix(added)) + "{{ $asked := false }}",
        "{{- range $i, $_ := .Messages }}",
        "{{- $last := eq (len (slice $.Messages $i)) 1 }}",
        _only_if('and (eq $i 0) (ne .Role "system")', _literal(form.default_system)),
    ]
    for role, (before, after) in form.turns.items():
        end = _only_if("not $last", _literal(after)) if role == "assistant" else _literal(after)
        turn = _literal(before) + within[role] + "{{ .Content }}" + end
        lines.append(_only_if(f'eq .Role "{role}"', turn))
    lines += [_only_if('and $last (ne .Role "assistant")', _literal(form.prompt)), "{{- end }}"]
    return "\n".join(filter(None, lines))


def _only_if(condition: str, body: str) -> str:
    return "{{- if " + condition + " }}" + body + "{{ end }}" if body else ""
