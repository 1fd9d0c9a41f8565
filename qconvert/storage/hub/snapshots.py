"""Pins a revision to a commit, and lists that commit's files."""

import json
import re
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from huggingface_hub import HfApi, constants
from huggingface_hub.hf_api import RepoFile, RepoSibling

from qconvert.errors import InputError, ResourceError
from qconvert.storage.files import find_weight_files
from qconvert.storage.hub.hashes import listed_hash
from qconvert.storage.hub.ids import HubId
from qconvert.storage.hub.retries import ask, is_offline, timeout
from qconvert.storage.source import LocalSource
from qconvert.support.findings import Findings
from qconvert.support.system import replace_text

_COMMIT = re.compile(r"[0-9a-f]{40}")
_LISTING_VERSION = 1


@dataclass(frozen=True)
class Snapshot:
    repo: str
    commit: str
    files: dict[str, int]  # Sizes.
    hashes: dict[str, str] = field(default_factory=dict)  # Those that the Hub states.

    @property
    def folder(self) -> Path:
        """Where the Hub cache keeps those of the files that were downloaded."""
        return _in_cache(self.repo) / "snapshots" / self.commit

    @property
    def blobs(self) -> Path:
        """Where the links in `folder` lead. Each file is named by its hash."""
        return _in_cache(self.repo) / "blobs"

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
    if _COMMIT.fullmatch(revision):
        known = _remembered(Snapshot(repo, revision, {}))
        if known and known.hashes:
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
    entries: list[RepoFile | RepoSibling] = list(info.siblings or ())
    if any(entry.size is None for entry in entries):  # Mirrors leave the sizes out.
        tree = api.list_repo_tree(repo, revision=info.sha, recursive=True)
        entries = [entry for entry in tree if isinstance(entry, RepoFile)]
    files = {entry.rfilename: entry.size or 0 for entry in entries}
    hashes = {entry.rfilename: stated for entry in entries if (stated := listed_hash(entry))}
    for file in files:
        if {"", ".", ".."}.intersection(file.replace("\\", "/").split("/")) or "\0" in file:
            raise InputError(f"{repo} lists {file!r}, which is outside it. Do not trust this repo.")
    return Snapshot(repo, info.sha, dict(sorted(files.items())), hashes)


def _listing(snapshot: Snapshot) -> Path:
    return snapshot.own_folder / f"{snapshot.commit}.json"


def _remember(snapshot: Snapshot, revision: str) -> None:
    """With the listing, an offline run knows a partial download from a whole one."""
    snapshot.folder.mkdir(parents=True, exist_ok=True)
    listing = {"version": _LISTING_VERSION, "files": snapshot.files, "hashes": snapshot.hashes}
    replace_text(_listing(snapshot), json.dumps(listing))
    if revision != snapshot.commit:
        replace_text(_commits_seen(snapshot.repo, revision) / snapshot.commit, "")


def _remembered(snapshot: Snapshot) -> Snapshot | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        listing = json.loads(_listing(snapshot).read_bytes())
        if listing["version"] == _LISTING_VERSION:
            hashes = dict(listing.get("hashes", {}))
            return replace(snapshot, files=dict(listing["files"]), hashes=hashes)
    return None


def _commits_seen(repo: str, revision: str) -> Path:
    """Holds an empty file for each commit that qconvert has found this branch or tag at."""
    return _in_cache(repo) / "qconvert" / "refs" / quote(revision, safe="")


def _shared_ref(repo: str, revision: str) -> Path:
    """Names the commit that every tool loads when it is offline."""
    return _in_cache(repo) / "refs" / revision


def _at_shared_ref(repo: str, revision: str) -> Snapshot:
    commit = revision
    with suppress(OSError, ValueError):
        commit = _shared_ref(repo, revision).read_text().strip()
    return Snapshot(repo, commit, {})


def _has_weights(snapshot: Snapshot) -> bool:
    with suppress(InputError), closing(LocalSource(snapshot.folder)) as downloaded:
        find_weight_files(downloaded, Findings())
        return True
    return False


def offer_offline(snapshot: Snapshot, revision: str) -> None:
    """Points other tools at this commit, if its weights are there and they lose no file by it."""
    before = _at_shared_ref(snapshot.repo, revision)
    if is_offline() or before.commit == snapshot.commit or not _has_weights(snapshot):
        return
    with suppress(OSError):
        had = (file for file in snapshot.files if (before.folder / file).exists())
        if all(snapshot.cached(file) for file in had):
            replace_text(_shared_ref(snapshot.repo, revision), snapshot.commit)


def _from_cache(hub_id: HubId, revision: str) -> Snapshot:
    """The commit that other tools would load, or else the latest seen whose weights are there."""
    repo = hub_id.repo
    seen = sorted(_commits_seen(repo, revision).glob("*"), key=lambda path: -path.stat().st_mtime)
    named = [_at_shared_ref(repo, revision), *(Snapshot(repo, path.name, {}) for path in seen)]
    present = [each for each in named if _COMMIT.fullmatch(each.commit) and each.folder.is_dir()]
    if not present:
        raise ResourceError(
            f"{hub_id} is no path here and is not in the Hub cache, and HF_HUB_OFFLINE is set. "
            "Check the name, or unset that."
        )
    snapshot = next(filter(_has_weights, present), present[0])
    downloaded = LocalSource(snapshot.folder).files
    return _remembered(snapshot) or replace(snapshot, files=dict(downloaded))
