"""Uploads a verified output, as one commit that also removes the model it replaces."""

from fnmatch import fnmatch
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, errors, get_token

from qconvert.errors import InputError, ResourceError, VerificationError
from qconvert.reports import Upload
from qconvert.storage.files import is_weight_file
from qconvert.storage.hub.retries import LOG_IN, ask, is_offline, timeout
from qconvert.storage.hub.snapshots import list_files
from qconvert.storage.source import SIDE_CONFIGS, LocalSource
from qconvert.writer.card import CARD, for_the_hub
from qconvert.writer.destination import intact_receipt

# Loaders would apply these to the new weights.
_DESCRIBING_WEIGHTS = (*SIDE_CONFIGS, "*.index.json", "adapter_config.json", "recipe.yaml")


def require_pushable(repo: str, public: bool) -> None:
    """What can be known before a conversion, with nothing changed on the Hub."""
    if is_offline():
        raise InputError(f"cannot push to {repo} while HF_HUB_OFFLINE is set. Unset it.")
    if not get_token():
        raise InputError(f"pushing to {repo} needs a token that may write: {LOG_IN}.")
    ask(f"push to {repo}", lambda: _is_private(repo, public))


def _is_private(repo: str, public: bool) -> bool:
    """As the repo is, or as it will be created. A repo's visibility is never changed."""
    try:
        private = bool(HfApi().model_info(repo, timeout=timeout()).private)
    except errors.RepositoryNotFoundError:
        return not public
    if not (private or public):
        raise InputError(f"{repo} exists and is public. Pass --public, or name another repo.")
    return private


def push(folder: Path, repo: str, public: bool) -> Upload:
    receipt = intact_receipt(folder)
    if receipt is None or not receipt.document.get("verification"):
        raise VerificationError(f"{folder} is not as it was verified, so it is not pushed.")
    output = LocalSource(folder)
    card = (folder / CARD).read_bytes() if CARD in output.files else b""
    contents: dict[str, Path | bytes] = {
        file: folder / file for file in output.files if not file.startswith(".")
    }
    contents[CARD] = for_the_hub(card.decode("utf-8-sig", "replace"), receipt.document).encode()
    additions = [CommitOperationAdd(file, content) for file, content in contents.items()]
    api = HfApi()

    def commit() -> Upload:
        """Safe to repeat: the client leaves out what the repo already has."""
        api.create_repo(repo, private=not public, exist_ok=True)
        private, before = _is_private(repo, public), list_files(repo, "main")
        stale = [file for file in before.files if file not in contents and _is_stale(file)]
        made = api.create_commit(
            repo,
            [*additions, *(CommitOperationDelete(file, is_folder=False) for file in stale)],
            commit_message=f"Convert to {receipt.format} with qconvert",
            parent_commit=before.commit,
        )
        return Upload(repo, made.oid, private)

    upload = ask(f"push to {repo}", commit)
    arrived = ask(f"read {repo}", lambda: list_files(repo, upload.commit)).files
    if missing := [file for file in contents if file not in arrived]:
        raise ResourceError(f"{repo} did not take {missing[0]}. Check the repo's .gitignore.")
    return upload


def _is_stale(file: str) -> bool:
    return is_weight_file(file) or any(fnmatch(file, glob) for glob in _DESCRIBING_WEIGHTS)
