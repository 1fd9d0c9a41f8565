"""The hashes by which the Hub names a file: SHA-256 for a large one, and git's own for the rest."""

import hashlib
import re
from pathlib import Path

from huggingface_hub.hf_api import RepoFile, RepoSibling

SHA256 = re.compile(r"[0-9a-f]{64}")
_GIT_HASH = re.compile(r"[0-9a-f]{40}")
_CHUNK_BYTES = 1 << 20


def listed_hash(entry: RepoFile | RepoSibling) -> str | None:
    """Mirrors may state none, and the Hub masks those of a gated repo."""
    if entry.lfs:  # Its git hash is that of a pointer.
        return entry.lfs.sha256 if SHA256.fullmatch(entry.lfs.sha256) else None
    return entry.blob_id if _GIT_HASH.fullmatch(entry.blob_id or "") else None


def has_hash(path: Path, stated: str) -> bool:
    if SHA256.fullmatch(stated):
        hasher = hashlib.sha256()
    else:
        hasher = hashlib.sha1(b"blob %d\0" % path.stat().st_size, usedforsecurity=False)
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            hasher.update(chunk)
    return hasher.hexdigest() == stated
