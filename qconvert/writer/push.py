"""Uploads a verified output, in place of any model that the repo holds."""

import re
from collections.abc import Collection
from contextlib import closing, suppress
from fnmatch import fnmatch
from pathlib import Path

from huggingface_hub import HfApi, errors, get_token

from qconvert.adapters.opening import is_adapter
from qconvert.errors import InputError, VerificationError
from qconvert.reports import Upload
from qconvert.storage.files import (
    find_weight_files,
    is_weight_file,
)
from qconvert.storage.hub.ids import is_repo_name, repo_of
from qconvert.storage.hub.retries import LOG_IN, ask, is_offline, timeout
from qconvert.storage.hub.snapshots import list_files
from qconvert.storage.source import PARAMS, LocalSource, Source
from qconvert.storage.store import SourceStore
from qconvert.support.findings import Findings
from qconvert.support.text import listing, size
from qconvert.writer.card import CARD, for_the_hub
from qconvert.writer.commits import replace_model
from qconvert.writer.destination import is_single_file
from qconvert.writer.receipt import Receipt, hash_tensors, read_receipt
from qconvert.writer.replacing import MODEL_DOCUMENTS, is_hidden

LARGEST_FILE = 20_000_000_000  # As the Hub advises.
_NAMES_SHOWN = 20
# Loaders would apply these to the new model.
_PARTS_OF_A_MODEL = (
    *MODEL_DOCUMENTS,
    *("*.index.json", PARAMS, "recipe.yaml", "adapter_config.json", "*.tiktoken"),
    *("*processor_config.json", "chat_template.*", "additional_chat_templates/*"),
)
# A repo's own blobs in a Hub cache, or those that its repos share.
_CACHED_BLOB = re.compile(r".*/(models--[^/]+/blobs|blobs/[0-9a-f]{2})/[0-9a-f]{40,64}")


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


def require_self_contained(source: Source, leaving_out: Collection[str] = ()) -> None:
    """A link could publish any file of this machine under a name such as LICENSE.

    The weights may be anywhere, since it is their tensors that are converted.
    """
    if not isinstance(source, LocalSource):
        return
    folder, weights = source.folder.resolve(), find_weight_files(source, Findings()).names
    for file in source.files:
        if file in weights or is_hidden(file) or file in leaving_out:
            continue
        target = (folder / file).resolve()
        inside = target.is_relative_to(folder) and not is_hidden(target.relative_to(folder))
        if not (inside or _CACHED_BLOB.fullmatch(target.as_posix())):
            raise InputError(
                f"{source.locate(file)} is a link to {target}, which is not part of the model, "
                "and a push would publish it. Remove the link, or put a copy in its place."
            )


def require_sources_pushable(source: Source, adapter: Source | None) -> None:
    if is_adapter(source):
        raise InputError(f"{source.name} is an adapter, and only models are pushed.")
    for each in filter(None, (source, adapter)):
        require_self_contained(each)


def shard_size_to_push(store: SourceStore) -> int | None:
    """None if the source's own shards, which an output follows, are small enough."""
    sizes = [store.source.files[file] for file in store.files]
    limit = LARGEST_FILE * 99 // 100  # The rest is for the header.
    return None if len(sizes) > 1 and max(sizes) <= limit else limit


def push(
    folder: Path,
    repo: str,
    public: bool,
    findings: Findings,
    leaving_out: Collection[str] = (),
) -> Upload:
    receipt = intact_receipt(folder)
    if receipt is None or not receipt.document.get("verification"):
        raise VerificationError(f"{folder} is not as it was verified, so it is not pushed.")
    output = LocalSource(folder)
    require_self_contained(output, leaving_out)
    files = {
        file: folder / file for file in output.files if not (is_hidden(file) or file in leaving_out)
    }
    typed = files.pop(CARD).read_bytes().decode("utf-8-sig", "replace") if CARD in files else ""
    card = for_the_hub(typed, receipt.document, findings)
    if large := [file for file in files if output.files[file] > LARGEST_FILE]:
        advice = f"the Hub advises files of up to {size(LARGEST_FILE)}; see --max-shard-size"
        findings.add("large-file", f"{_named(large)}: {advice}")

    ask(f"push to {repo}", lambda: HfApi().create_repo(repo, private=not public, exist_ok=True))
    private = ask(f"push to {repo}", lambda: _is_private(repo, public))
    before = ask(f"read {repo}", lambda: list_files(repo, "main"))
    ours = {*files, CARD}
    stale = [file for file in before.files if file not in ours and _is_part_of_a_model(file)]
    after = replace_model(before, files, card, stale, f"Convert to {receipt.format} with qconvert")
    if stale:
        findings.add("repo-files-removed", f"removed from {repo}, with its model: {_named(stale)}")
    if kept := [file for file in after.files if file not in ours and not is_hidden(file)]:
        findings.add("repo-files-kept", f"still in {repo}, but not of this model: {_named(kept)}")
    return Upload(repo, after.commit, private)


def _is_part_of_a_model(file: str) -> bool:
    return is_weight_file(file) or any(fnmatch(file, glob) for glob in _PARTS_OF_A_MODEL)


def _named(files: list[str]) -> str:
    more = [f"{len(files) - _NAMES_SHOWN:,} more"] if len(files) > _NAMES_SHOWN else []
    return listing([*files[:_NAMES_SHOWN], *more], "and")


def require_fit_to_push(repo: str, source: str, output: Path | None, verify: str) -> None:
    if not is_repo_name(repo):
        raise InputError(f"{repo!r} is not a repo to push to. Write it as org/name.")
    if repo.lower() == repo_of(source).lower():
        raise InputError(f"{repo} is the source, whose weights a push would replace. Name another.")
    if verify == "off":
        raise InputError("only a verified output is pushed. Leave out --verify off.")
    if output and is_single_file(output):
        raise InputError(f"{output} is one file, and only a model folder is pushed. Name a folder.")


def intact_receipt(output: Path) -> Receipt | None:
    """An output's receipt, if it has one and its tensors are the bytes that the receipt records."""
    with suppress(InputError), closing(LocalSource(output, alone=True)) as source:
        store = SourceStore(source, find_weight_files(source, Findings()))
        receipt = read_receipt(source, store.metadata)
        if receipt and hash_tensors(store) == receipt.hashes:
            return receipt
    return None
