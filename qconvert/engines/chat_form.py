"""The fixed text that a chat template puts around messages, found by rendering a few."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

_SECONDS = 20
# No template treats these otherwise than any text. Each letter stands for one message.
_TEXTS = {letter: f"Zq{letter}{letter}qZ" for letter in "Suvwab"}
_ROLES = {"S": "system", **dict.fromkeys("uvw", "user"), **dict.fromkeys("ab", "assistant")}
_CHATS = ("u", "Su", "uav", "Suav", "uavbw", "Suavbw")
_ANY_TEXT = re.compile("|".join(_TEXTS.values()))
# These mark an answer for training, and print nothing.
_GENERATION_TAG = re.compile(r"(\{%-?\s*(?:end)?)generation(\s*-?%\})")


@dataclass(frozen=True)
class ChatForm:
    opening: str  # Before the first question, where there is no system prompt.
    before_system: str
    after_system: str
    after_question: str  # Of one that has been answered.
    after_answer: str
    closing: str  # After the last question.
    system_comes_last: bool = False  # Just before the last question, as Mistral has it.

    def render(self, chat: str) -> str:
        turns, has_system = chat.removeprefix("S"), chat.startswith("S")
        texts = [_TEXTS[letter] for letter in turns]
        if has_system:
            at = -1 if self.system_comes_last else 0
            texts[at] = _TEXTS["S"] + self.after_system + texts[at]
        ends = [self.after_question, self.after_answer] * (len(turns) // 2) + [self.closing]
        start = self.before_system if has_system else self.opening
        return start + "".join(text + end for text, end in zip(texts, ends, strict=True))


@lru_cache(maxsize=4)
def chat_form(template: str, tokens: tuple[tuple[str, str], ...]) -> ChatForm | None:
    """None unless the form gives just what the template does, in conversations of plain text."""
    rendered = dict(zip(_CHATS, _render(template, dict(tokens)), strict=True))
    plain = _ANY_TEXT.split(rendered["uav"] or "")
    # Where the template refuses a system prompt, one is put before the first question.
    system = _ANY_TEXT.split(rendered["Su"]) if rendered["Su"] else [plain[0], "\n\n", ""]
    if len(plain) != 4 or len(system) != 3:
        return None
    first = ChatForm(plain[0], system[0], system[1], plain[1], plain[2], plain[3])
    chats = [chat for chat in _CHATS if rendered["Su"] or "S" not in chat]
    forms = first, replace(first, system_comes_last=True)
    return next((f for f in forms if all(f.render(c) == rendered[c] for c in chats)), None)


def _render(template: str, tokens: dict[str, str]) -> Sequence[str | None]:
    template = _GENERATION_TAG.sub(
        lambda tag: tag[1] + ("if" if tag[1].endswith("end") else "if true") + tag[2], template
    )
    chats = [[{"role": _ROLES[m], "content": _TEXTS[m]} for m in chat] for chat in _CHATS]
    job = json.dumps({"template": template, "tokens": tokens, "chats": chats})
    command = [sys.executable, str(Path(__file__).with_name("render_chats.py"))]
    with suppress(subprocess.TimeoutExpired, json.JSONDecodeError):
        done = subprocess.run(command, input=job, capture_output=True, text=True, timeout=_SECONDS)
        texts: list[str | None] = json.loads(done.stdout)
        return texts
    return [None] * len(_CHATS)
