"""The fixed text that a chat template puts around messages, if it is of a well-known kind.

A template is recognised by its markers. Any other text that a plain conversation could print
must be its default system prompt or the start of its answer, or else it is not known.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from jinja2 import nodes

from qconvert.model.templates import CONTENT, GAP, ROLE, PlainText, parse_template
from qconvert.support.tensors import Mismatch


@dataclass(frozen=True)
class ChatForm:
    start: str
    turns: Mapping[str, tuple[str, str]]  # What stands before and after a message, by its role.
    prompt: str  # After the last question.
    default_system: str = ""  # The whole turn, where the first message is no system prompt.
    dates: str = ""  # At the start of the first system prompt.
    # With no turn of its own, the system prompt starts the first question, or else the last.
    system_comes_last: bool = False


class _Kind(NamedTuple):
    before_role: str
    after_role: str
    end: str
    assistant: str = "assistant"
    has_system: bool = True  # Otherwise the system prompt starts the first question.

    def start(self, role: str) -> str:
        return self.before_role + role + self.after_role


_KINDS = (
    _Kind("<|im_start|>", "<|im_sep|>", "<|im_end|>"),
    _Kind("<|im_start|>", "\n", "<|im_end|>\n"),
    _Kind("<|start_header_id|>", "<|end_header_id|>\n\n", "<|eot_id|>"),
    _Kind("<|start_of_role|>", "<|end_of_role|>", "<|end_of_text|>\n"),
    _Kind("<start_of_turn>", "\n", "<end_of_turn>\n", "model", has_system=False),
    _Kind("<|turn>", "\n", "<turn|>\n", "model"),
    _Kind("<|", "|>\n", "<|end|>\n"),
)
_FIXED = f"[^{GAP}{ROLE}{CONTENT}]"
_SIMPLE_TURNS = re.compile(f"{GAP}({_FIXED}*){ROLE}({_FIXED}*){CONTENT}({_FIXED}*){GAP}")
# Llama 3.1 and later start every system prompt so. The date is the template's own default.
_DATES = re.compile(rf"(Cutting Knowledge Date: [\w ]+\n){GAP}*Today Date: {GAP}+\n\n")
_DATE = re.compile(r"\d\d? \w{3,4} \d{4}")
# Around the reasoning in an earlier answer, which Ollama does not pass on.
_THINKING = re.compile(r"</?think>|<\|channel>thought|<channel\|>")


def chat_form(template: str, tokens: Mapping[str, str]) -> ChatForm | None:
    """`tokens` are the template's variables, such as `bos_token`."""
    try:
        tree = parse_template(template)
        plain = PlainText(tree, tokens)
        loops = [at for at, node in enumerate(tree.body) if isinstance(node, nodes.For)]
        parts = (tree.body[: loops[-1]], tree.body[loops[-1] :][:1], tree.body[loops[-1] + 1 :])
        before, turns, after = map(plain.of, parts)
        without_bos = PlainText(tree, {**tokens, "bos_token": ""}).of(tree.body)
    except (Mismatch, RecursionError, IndexError):
        return None
    prints_bos = without_bos != before + turns + after
    simple = _SIMPLE_TURNS.fullmatch(turns)
    before, turns, after = (re.sub(f"[{ROLE}{CONTENT}]", GAP, t) for t in (before, turns, after))
    whole, bos = before + turns + after, tokens.get("bos_token", "")
    if f"[INST]{GAP}" in turns and "loop.last" in template:
        return _as_mistral(whole, bos if bos in whole else "", tokens.get("eos_token", ""))
    marked = (kind for kind in _KINDS if all(marker in whole for marker in kind[:3]))
    kind = _Kind(simple[1], simple[2], simple[3]) if simple else next(marked, None)
    if kind is None or GAP in after:
        return None

    head, dated = before + turns, ""
    if (dates := _DATES.search(head)) and (date := _DATE.search(head)):
        dated = f"{dates[1]}Today Date: {date[0]}\n\n"
        head = _DATE.sub(GAP, head.replace(dates[0], GAP))
    always = plain.of(node for node in tree.body if isinstance(node, nodes.Output))
    if kind.start("system") in always and not dated:  # It would stand beside the user's own.
        return None
    system = re.escape(kind.start("system"))
    default = re.search(f"{system}([^{GAP}]+?){re.escape(kind.end)}", head)
    known = [
        default[0] if default else "",
        *map(kind.start, ("system", "user", kind.assistant)),
        kind.end,
        bos,
    ]
    if _other_text(head, [*known, kind.before_role, kind.after_role, kind.assistant]):
        return None

    # SmolLM2's and Granite's BOS tokens are also markers of their turns.
    spells_bos = whole.lstrip(GAP).startswith(bos) and bos not in kind.before_role
    roles = {"user": "user", "assistant": kind.assistant}
    roles |= {"system": "system"} if kind.has_system else {}
    unasked = default[0] if default else kind.start("system") + dated + kind.end if dated else ""
    return ChatForm(
        start=bos if prints_bos or spells_bos else "",
        turns={role: (kind.start(word), kind.end) for role, word in roles.items()},
        prompt=after,
        default_system=unasked,
        dates=dated,
    )


def _as_mistral(text: str, start: str, end: str) -> ChatForm | None:
    if end not in text or " " in text or _other_text(text, [start, end, "[INST]", "[/INST]"]):
        return None
    turns = {"user": ("[INST]", "[/INST]"), "assistant": ("", end)}
    return ChatForm(start, turns, prompt="", system_comes_last=True)


def _other_text(text: str, known: list[str]) -> bool:
    for piece in filter(None, known):
        text = text.replace(piece, GAP)
    return bool(_THINKING.sub("", text).replace(GAP, "").strip())
