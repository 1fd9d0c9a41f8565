"""Renders conversations with a chat template, in Jinja's sandbox as transformers does.

It is run as a program of its own, since a template may loop or take memory without end. It reads
{"template", "tokens", "chats"} as JSON, and prints a text for each chat, or null where that fails.
"""

import json
import resource
import sys
from contextlib import suppress
from typing import Any

from jinja2.sandbox import ImmutableSandboxedEnvironment

_MOST_BYTES, _MOST_CHARACTERS = 1 << 30, 100_000


def _rendered(job: dict[str, Any], messages: object) -> str | None:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    try:
        template = environment.from_string(job["template"])
        text = template.render(messages=messages, add_generation_prompt=True, **job["tokens"])
    except Exception:  # Templates refuse a conversation by raising anything at all.
        return None
    return text if len(text) <= _MOST_CHARACTERS else None


if __name__ == "__main__":
    with suppress(ValueError, OSError):  # macOS does not have this limit.
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    asked = json.load(sys.stdin)
    json.dump([_rendered(asked, messages) for messages in asked["chats"]], sys.stdout)
