"""The sources that a job names, and the names that they give its outputs."""

import glob
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from qconvert.commands.batch.targets import at
from qconvert.commands.batch.yaml_values import Value
from qconvert.errors import InputError, unknown_name
from qconvert.storage.files import is_weight_file, self_contained_models
from qconvert.storage.hub.ids import HubId, as_hub_id, parse_hub_id
from qconvert.storage.source import LocalSource

_FIELDS = ("name", "org", "revision", "target", "gpu", "tp")


class Named(NamedTuple):
    name: str
    source: Path | HubId
    globbed: bool = False


def read_sources(source: Value, revisions: Value | None, start: Path) -> Iterator[Named]:
    for value in source.one_or_more():
        with at(value):
            found = _at_revisions(value, revisions) if revisions else _matches(value, start)
        yield from found


def _at_revisions(source: Value, revisions: Value) -> list[Named]:
    hub_id = parse_hub_id(source.text())
    if hub_id is None or hub_id.revision:
        revisions.refuse("revisions go with a source of the form org/name, with no @revision.")
    ids = (parse_hub_id(f"{hub_id.repo}@{revision.text()}") for revision in revisions.one_or_more())
    chosen = (found._replace(choice=hub_id.choice) for found in ids if found)
    return [Named(str(found), found) for found in chosen]


def _matches(source: Value, start: Path) -> list[Named]:
    text = source.text()
    if hub_id := as_hub_id(text, start):
        return [Named(text, hub_id)]
    pattern = os.path.expanduser(text)  # noqa: PTH111  (never raises)
    if os.path.lexists(start / pattern) or glob.escape(pattern) == pattern:
        return [Named(text, start / pattern)]
    names = sorted(glob.glob(pattern, root_dir=start, recursive=True))  # noqa: PTH207  (absolute too)
    models = [name for name in names if _may_be_a_model(start / name)]
    if not models:
        source.refuse(f"{text} matches no folder or weight file. Paths start at {start}.")
    return [Named(name, start / name, globbed=True) for name in models]


def _may_be_a_model(path: Path) -> bool:
    if is_weight_file(path.name) or path.is_dir() or not path.exists():  # A link may dangle.
        return True
    with suppress(InputError):
        return bool(self_contained_models(LocalSource(path, alone=True), [path.name]))
    return False


def template_fields(source: Path | HubId, target: str) -> dict[str, str]:
    """None of them holds a slash, so a source cannot steer where its output goes."""
    if isinstance(source, Path):
        path = Path(os.path.abspath(source))  # noqa: PTH100  (a link keeps its own name)
        fields = {"name": path.stem if is_weight_file(path.name) else path.name}
    else:
        org, name = source.repo.split("/")
        if source.choice:
            name += f"-{_plain(source.choice)}"
        fields = {"name": name, "org": org, "revision": _plain(source.revision or "main")}
    return fields | {"target": _plain(target)}


def _plain(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text)


def fill(template: Value, fields: Mapping[str, str]) -> str:
    def field(match: re.Match[str]) -> str:
        if match[1] is None:
            template.refuse(f"{template.key} has a stray {match[0]}. Write fields as {{name}}.")
        if match[1] not in _FIELDS:
            template.refuse(unknown_name("field", match[1], _FIELDS))
        if match[1] not in fields:
            template.refuse(f"a local source has no {match[0]}. Give its job another template.")
        return fields[match[1]]

    return re.sub(r"\{([^{}]*)\}|[{}]", field, template.text())
