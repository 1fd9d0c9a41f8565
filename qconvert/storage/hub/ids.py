"""Tells a Hub id from a path, without asking the Hub."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from qconvert.errors import InputError
from qconvert.storage.files import is_weight_file, self_contained_models
from qconvert.storage.source import Source
from qconvert.support.text import listing

_PART = r"\w(?:[\w.-]{0,94}\w)?"
_REPO = re.compile(rf"(?!.*(--|\.\.)){_PART}/{_PART}(?<!\.git)", re.ASCII)
_REVISION = re.compile(r"(?!.*\.\.)[^\s/\\~^:?*\[]+(/[^\s/\\~^:?*\[]+)*")  # As git allows.


class HubId(NamedTuple):
    repo: str
    revision: str | None = None
    choice: str | None = None  # Among a repo's models: a type, as in org/name:Q4_0, or a name.

    def __str__(self) -> str:
        name = f"{self.repo}@{self.revision}" if self.revision else self.repo
        return f"{name}:{self.choice}" if self.choice else name

    def chosen_among(self, source: Source) -> str | None:
        if self.choice is None or self.choice in source.files:
            return self.choice
        models = self_contained_models(source, source.files)
        ending = re.compile(rf"(^|[-./_]){re.escape(self.choice)}(-\d+-of-\d+)?\.\w+$", re.I)
        found = list(filter(ending.search, models))
        if len(found) != 1:
            raise InputError(
                f"{self} fits {len(found) or 'no'} model files. After the colon, write one of the "
                f"repo's: {listing((found or models)[:30]) or 'it has none'}."
            )
        return found[0]


def is_repo_name(text: str) -> bool:
    return _REPO.fullmatch(text) is not None


def repo_of(text: str) -> str:
    """A Hub id without its revision or its choice of file."""
    return re.split("[@:]", text)[0]


def parse_hub_id(text: str) -> HubId | None:
    name, _, choice = text.partition(":")
    repo, at, revision = name.partition("@")
    if not is_repo_name(repo):
        return None
    if at and not (_REVISION.fullmatch(revision) and revision.isprintable()):
        raise InputError(f"{text} names no revision. After @, write a branch, a tag or a commit.")
    return HubId(repo, revision or None, choice or None)


def as_hub_id(text: str, start: Path = Path()) -> HubId | None:
    """None for a path, even a mistyped one, which must not fetch another's model of that name."""
    found = None if os.path.lexists(start / text) else parse_hub_id(text)
    if found is None or found.revision:
        return found
    in_a_folder = os.path.isdir(start / text.partition("/")[0])  # noqa: PTH112  (never raises)
    return None if in_a_folder or is_weight_file(found.repo) else found
