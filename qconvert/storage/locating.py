"""Turns what the user wrote into a source."""

import os
import re
from pathlib import Path

from qconvert.errors import InputError
from qconvert.storage.files import SAFETENSORS, container_of, is_weight_file, shard_set
from qconvert.storage.hub.ids import as_hub_id, is_repo_name, repo_of
from qconvert.storage.safetensors import EMBEDDED_CONFIG, read_header
from qconvert.storage.source import LocalSource, Source

Location = str | os.PathLike[str]
_HUB_PAGE = re.compile(r"https?://[^/]+/([^/]+/[^/?#]+)")


def open_source(location: Location, *, in_full: bool = False, low_disk: bool = False) -> Source:
    """Only a string can be a Hub id.

    `in_full` says that all the weights will be read, so a file that cannot be read in part may be
    downloaded. With `low_disk`, downloaded weights stay no longer than they are needed.
    """
    if isinstance(location, str):
        if hub_id := as_hub_id(location):
            from qconvert.storage.hub.source import HubSource

            return HubSource(hub_id, in_full=in_full, low_disk=low_disk)
        if page := _HUB_PAGE.match(location):
            raise InputError(f"{location} is a web address. Give the model's id, {page[1]}.")
        if is_repo_name(location) and not (is_weight_file(location) or os.path.lexists(location)):
            raise InputError(
                f"{location} does not exist. Check the path, or add @main to name a Hub model."
            )
    return _open_local(Path(location))


def _open_local(path: Path) -> LocalSource:
    """A single-file output describes itself, whatever config lies beside it, as any does that
    is in a format's own container.
    """
    if os.path.isfile(path):  # noqa: PTH113  (never raises)
        alone = LocalSource(path, alone=True)
        if container_of(alone, path.name):
            return LocalSource(path, alone=True, parts=shard_set(path.name))
        if path.suffix == SAFETENSORS and EMBEDDED_CONFIG in read_header(alone, path.name).fields:
            return alone
    return LocalSource(path)


def public_name(source: Source) -> str:
    """For receipts and cards, which name no local path."""
    return source.stem if source.folder else repo_of(source.name)
