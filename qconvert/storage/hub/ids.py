"""Tells a Hub id from a path, without asking the Hub."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from qconvert.errors import InputError
from qconvert.storage.files import is_weight_file

_PART = r"\w(?:[\w.-]{0,94}\w)?"
_REPO = re.compile(rf"(?!.*(--|\.\.)){_PART}/{_PART}(?<!\.git)", re.ASCII)
_REVISION = re.compile(r"(?!.*\.\.)[^\s/\\~^:?*\[]+(/[^\s/\\~^:?*\[]+)*")  # As git allows.


class HubId(NamedTuple):
    repo: str
    revision: str | None = None

    def __str__(self) -> str:
        return f"{self.repo}@{self.revision}" if self.revision else self.repo


def is_repo_name(text: str) -> bool:
    return _REPO.fullmatch(text) is not None


def parse_hub_id(text: str) -> HubId | None:
    repo, at, revision = text.partition("@")
    if not is_repo_name(repo):
        return None
    if at and not (_REVISION.fullmatch(revision) and revision.isprintable()):
        raise InputError(f"{text} names no revision. After @, write a branch, a tag or a commit.")
    return HubId(repo, revision or None)


def as_hub_id(text: str, start: Path = Path()) -> HubId | None:
    """None for a path, even a mistyped one, which must not fetch a stranger's model of its name."""
    found = None if os.path.lexists(start / text) else parse_hub_id(text)
    if found is None or found.revision:
        return found
    in_a_folder = os.path.isdir(start / text.partition("/")[0])  # noqa: PTH112  (never raises)
    return None if in_a_folder or is_weight_file(text) else found
