"""Pins a revision to a commit, and lists that commit's files."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from huggingface_hub import HfApi, constants
from huggingface_hub.hf_api import RepoFile

from qconvert.errors import InputError, ResourceError
from qconvert.storage.hub.ids import HubId
from qconvert.storage.hub.retries import ask, is_offline, timeout
from qconvert.storage.source import LocalSource
from qconvert.support.system import replace_text

_COMMIT = re.compile(r"[0-9a-f]{40}")
_LISTING_VERSION = 1


@dataclass(frozen=True)
class Snapshot:
    repo: str
    commit: str
    files: dict[str, int]  # Sizes.

    @property
    def folder(self) -> Path:
        """Where the Hub cache keeps those of the files that were downloaded."""
        return _in_cache(self.repo) / "snapshots" / self.commit

    @property
    def own_folder(self) -> Path:
        """For qconvert's files. It goes when the repo is removed from the cache."""
        return _in_cache(self.repo) / "qconvert"

    def cached(self, file: str) -> Path | None:
        with suppress(OSError):
            if (self.folder / file).stat().st_size == self.files[file]:
                return self.folder / file
        return None


def _in_cache(repo: str) -> Path:
    return Path(constants.HF_HUB_CACHE).expanduser() / f"models--{repo.replace('/', '--')}"


def pin(hub_id: HubId) -> Snapshot:
    repo, revision = hub_id.repo, hub_id.revision or "main"
    if is_offline():
        return _from_cache(hub_id, revision)
    if _COMMIT.fullmatch(revision) and (known := _remembered(Snapshot(repo, revision, {}))):
        return known
    snapshot = ask(f"read {hub_id}", lambda: list_files(repo, revision))
    with suppress(OSError):  # A read-only cache only costs requests.
        _remember(snapshot, revision)
    return snapshot


def list_files(repo: str, revision: str) -> Snapshot:
    api = HfApi()
    info = api.model_info(repo, revision=revision, files_metadata=True, timeout=timeout())
    if not (info.sha and _COMMIT.fullmatch(info.sha)):
        raise ValueError("it names no commit")
    files = {file.rfilename: file.size for file in info.siblings or () if file.size is not None}
    if len(files) < len(info.siblings or ()):  # Mirrors leave the sizes out.
        tree = api.list_repo_tree(repo, revision=info.sha, recursive=True)
        files = {file.path: file.size for file in tree if isinstance(file, RepoFile)}
    for file in files:
        if {"", ".", ".."}.intersection(file.replace("\\", "/").split("/")) or "\0" in file:
            raise InputError(f"{repo} lists {file!r}, which is outside it. Do not trust this repo.")
    return Snapshot(repo, info.sha, dict(sorted(files.items())))


def _listing(snapshot: Snapshot) -> Path:
    return snapshot.own_folder / f"{snapshot.commit}.json"


def _remember(snapshot: Snapshot, revision: str) -> None:
    """With the listing, an offline run knows a partial download from a whole one."""
    snapshot.folder.mkdir(parents=True, exist_ok=True)
    listing = {"version": _LISTING_VERSION, "files": snapshot.files}
    replace_text(_listing(snapshot), json.dumps(listing))
    if revision != snapshot.commit:  # The client records no revision for a download by commit.
        replace_text(_in_cache(snapshot.repo) / "refs" / revision, snapshot.commit)


def _remembered(snapshot: Snapshot) -> Snapshot | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        listing = json.loads(_listing(snapshot).read_bytes())
        if listing["version"] == _LISTING_VERSION:
            return replace(snapshot, files=dict(listing["files"]))
    return None


def _from_cache(hub_id: HubId, revision: str) -> Snapshot:
    with suppress(OSError, ValueError):
        revision = (_in_cache(hub_id.repo) / "refs" / revision).read_text().strip()
    snapshot = Snapshot(hub_id.repo, revision, {})
    if not (_COMMIT.fullmatch(revision) and snapshot.folder.is_dir()):
        raise ResourceError(
            f"{hub_id} is no path here and is not in the Hub cache, and HF_HUB_OFFLINE is set. "
            "Check the name, or unset that."
        )
    downloaded = LocalSource(snapshot.folder).files
    return _remembered(snapshot) or replace(snapshot, files=dict(downloaded))
