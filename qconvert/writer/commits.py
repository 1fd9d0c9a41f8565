"""Puts a model in a Hub repo, in such steps that no state of the repo looks whole and is not."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi

from qconvert.errors import ResourceError
from qconvert.storage.files import RECEIPT
from qconvert.storage.hub.hashes import SHA256
from qconvert.storage.hub.retries import ask
from qconvert.storage.hub.snapshots import Snapshot, list_files
from qconvert.storage.source import MODEL_CONFIG, SIDE_CONFIGS
from qconvert.writer.card import CARD, unfinished

MOST_CHANGES = 99  # The Hub advises under 100 files a commit; a larger one may time out.
_MARKERS = (MODEL_CONFIG, *SIDE_CONFIGS, "params.json", RECEIPT)

Operation = CommitOperationAdd | CommitOperationDelete


def replace_model(
    before: Snapshot, files: Mapping[str, Path], card: str, stale: Sequence[str], message: str
) -> Snapshot:
    """Adds `files` and the card, and removes `stale`. Gives the repo as it then is."""
    repo = before.repo
    contents: dict[str, Path | bytes] = {**files, CARD: card.encode()}
    additions = [CommitOperationAdd(file, content) for file, content in contents.items()]
    _upload(repo, additions)  # The long part, which changes nothing in the repo.
    if len(additions) + len(stale) <= MOST_CHANGES:
        return _commit(repo, [*additions, *map(_deletion, stale)], message, additions)

    # The files that make a repo a model are the first to go, and the last to come. The old
    # weights go before new ones come, since engines load all the weight files that they find.
    last = [file for file in contents if _is_marker(file) or file == CARD]
    body = [addition for addition in additions if addition.path_in_repo not in last]
    changes: list[Operation] = [
        CommitOperationAdd(CARD, unfinished(card).encode()),
        *(_deletion(file) for file in before.files if _is_marker(file)),
        *(_deletion(file) for file in stale if not _is_marker(file)),
        *body,
    ]
    for number, start in enumerate(range(0, len(changes), MOST_CHANGES), 1):
        part = changes[start : start + MOST_CHANGES]
        so_far = [c for c in changes[: start + MOST_CHANGES] if isinstance(c, CommitOperationAdd)]
        _commit(repo, part, f"{message} (part {number})", so_far)
    # Made anew: the client would skip those that it saw in the repo before they were removed.
    closing = [CommitOperationAdd(file, contents[file]) for file in last]
    _upload(repo, closing)
    return _commit(repo, closing, message, additions)


def _is_marker(file: str) -> bool:
    return "/" not in file and (file in _MARKERS or file.endswith(".index.json"))


def _deletion(file: str) -> CommitOperationDelete:
    return CommitOperationDelete(file, is_folder=False)


def _upload(repo: str, additions: Sequence[CommitOperationAdd]) -> None:
    def attempt() -> None:
        # In place of the repo's own .gitignore, by which shards would be left out in silence.
        HfApi().preupload_lfs_files(
            repo, additions, free_memory=False, gitignore_content="# Nothing is ignored."
        )

    ask(f"push to {repo}", attempt)


def _commit(
    repo: str, changes: Sequence[Operation], message: str, expected: Sequence[CommitOperationAdd]
) -> Snapshot:
    def attempt() -> str:
        """Safe to repeat, if the Hub made the commit and its answer was lost."""
        head = list_files(repo, "main")
        due = [
            change
            for change in changes
            if isinstance(change, CommitOperationAdd) or change.path_in_repo in head.files
        ]
        made = HfApi().create_commit(repo, due, commit_message=message, parent_commit=head.commit)
        return made.oid

    commit = ask(f"push to {repo}", attempt)
    after = ask(f"read {repo}", lambda: list_files(repo, commit))
    for addition in expected:
        if not _arrived(addition, after):
            raise ResourceError(
                f"{repo} does not hold {addition.path_in_repo} as it was sent. "
                "Check that nobody else is pushing to it."
            )
    return after


def _arrived(addition: CommitOperationAdd, snapshot: Snapshot) -> bool:
    file, sent = addition.path_in_repo, addition.upload_info
    stated = snapshot.hashes.get(file, "")
    if SHA256.fullmatch(stated):
        return stated == sent.sha256.hex()
    return snapshot.files.get(file) == sent.size
