"""Keeps what a command writes apart from what it reads."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from qconvert.errors import InputError, failing_as
from qconvert.storage.files import INDEX_SUFFIX, is_weight_file, shard_set
from qconvert.storage.hub.ids import as_hub_id
from qconvert.storage.locating import Location
from qconvert.storage.source import MODEL_CONFIG, LocalSource, Source, hub_repo_around
from qconvert.support.system import is_within

_MOST_LINKS = 40  # As in Linux.


def require_apart(output: Path, source: Source, others: Mapping[str, Location | None]) -> None:
    """`others` are the command's other inputs, by their options."""
    if os.path.islink(output) and not os.path.exists(output):  # noqa: PTH110, PTH114  (never raise)
        raise InputError(f"{output} is a link that leads nowhere. Choose another -o.")
    target = Path(os.path.realpath(output))
    if isinstance(source, LocalSource):
        if not source.is_bare_file and is_within(target, source.folder.resolve()):
            raise InputError(f"{output} is the source's folder or inside it. Choose another -o.")
        if any(holds(target, source.folder / file) for file in source.files):
            raise InputError(f"{output} is the source or holds it. Choose another -o.")
    elif _is_in_cache_of(target, source.name):
        raise InputError(f"{output} is the source's place in the Hub cache. Choose another -o.")
    for option, location in others.items():
        if location is not None and overwrites(target, location):
            raise InputError(f"{output} is what {option} reads, or holds it. Choose another -o.")


def require_report_apart(report: Path, source: Location, ask: Location | None) -> None:
    """A report may lie in the model's folder, but only as XML, which no loader reads."""
    target = Path(os.path.realpath(report))
    read = [path for path in _paths_of(source, nested=True) if path.suffix != ".xml"]
    is_inside = any(is_within(target, p.parent.resolve()) for p in read if p.name == MODEL_CONFIG)
    if (
        (is_inside and target.suffix != ".xml")
        or any(holds(target, path) for path in (Path(source), *read))
        or _is_in_cache_of(target, source)
        or (ask is not None and overwrites(target, ask))
    ):
        raise InputError(f"{report} is part of what is checked. Choose another --junit.")
    if target.suffix != ".xml" and os.path.isfile(target):  # noqa: PTH113  (never raises)
        with failing_as(InputError, f"read {report}"), target.open("rb") as file:
            if not b"<?xml".startswith(file.read(5)):
                raise InputError(f"{report} exists, and is no report. Choose another --junit.")


def overwrites(target: Path, location: Location) -> bool:
    """Whether replacing `target` would change a file, or the model that a location names."""
    paths = _paths_of(location, nested=False)
    return _is_in_cache_of(target, location) or any(holds(target, path) for path in paths)


def holds(target: Path, path: Path) -> bool:
    """A file is reached through its links and kept at their end, and all of those must survive."""
    for _ in range(_MOST_LINKS):
        place = Path(os.path.realpath(path.parent), path.name)
        if is_within(place, target) or is_within(Path(os.path.abspath(path)), target):  # noqa: PTH100
            return True
        if not os.path.islink(place):  # noqa: PTH114  (never raises)
            break
        path = place.parent / place.readlink()
    return False


def _paths_of(location: Location, nested: bool) -> Iterator[Path]:
    """Reads no file, so that it also protects a model that cannot be opened."""
    path = Path(os.path.abspath(location))  # noqa: PTH100  (links stay)
    if not os.path.lexists(path):
        return
    yield path
    with suppress(InputError):
        if os.path.isdir(path) or is_weight_file(path.name.removesuffix(INDEX_SUFFIX)):  # noqa: PTH112
            model = LocalSource(path, parts=shard_set(path.name))
            yield from (model.folder / file for file in model.files if nested or "/" not in file)


def _is_in_cache_of(target: Path, location: Location) -> bool:
    hub_id = as_hub_id(location) if isinstance(location, str) else None
    return hub_id is not None and hub_repo_around(target) == hub_id.repo
