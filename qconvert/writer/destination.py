"""Where an output goes, where it may not, and whether it is still there."""

import os
from collections.abc import Callable, Collection, Container, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from qconvert.errors import InputError, failing_as
from qconvert.plugin.layout import Layout
from qconvert.storage.containers import container_for
from qconvert.storage.files import GGUF, RECEIPT, SAFETENSORS, find_weight_files, is_weight_file
from qconvert.storage.hub.ids import is_repo_name, repo_of
from qconvert.storage.source import MODEL_CONFIG, LocalSource, Source
from qconvert.storage.store import SourceStore
from qconvert.support.findings import Findings
from qconvert.support.system import is_within
from qconvert.support.threads import run_bounded, worker_count
from qconvert.writer.receipt import Receipt, hash_tensor, read_receipt

# Stands for `force` where the caller knows whose files are in an output. It is given the new output
# just before that is published, and returns the old one's entries that must stay, or raises.
Guard = Callable[[Path], Collection[str]]


def is_hidden(entry: str | Path) -> bool:
    return any(part.startswith(".") for part in Path(entry).parts)


def entries_of(folder: Path) -> Iterator[str]:
    """By relative path. A link, a hidden folder and an empty one are each one entry."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not (path.is_symlink() or is_hidden(path.name)):
            inside = [f"{path.name}/{entry}" for entry in entries_of(path)]
            yield from inside or [path.name]
        else:
            yield path.name


def is_single_file(output: Path) -> bool:
    return output.name.endswith((SAFETENSORS, GGUF))


def require_fitting_name(output: Path, layout: Layout) -> None:
    suffix = container_for(layout).suffix
    if is_single_file(output) and not output.name.endswith(suffix):
        raise InputError(
            f"{output} would not hold what its name says, since {layout.name} is stored in "
            f"{suffix} files. Choose another -o, or another format."
        )


def default_output(source: Source, format_name: str) -> Path:
    name = f"{source.stem}-{format_name}"
    if not isinstance(source, LocalSource) or source.in_hub_cache:
        return Path(name)
    if source.is_bare_file:
        # What GGUF keeps in its header becomes files, and those need a folder.
        suffix = "" if source.name.endswith(GGUF) else SAFETENSORS
        return Path(source.name).with_name(name + suffix)
    sibling = source.folder.with_name(name)
    return sibling if Path(source.name).is_absolute() else Path(os.path.relpath(sibling))


def require_apart(output: Path, source: Source) -> None:
    if os.path.islink(output) and not os.path.exists(output):  # noqa: PTH110, PTH114  (never raise)
        raise InputError(f"{output} is a link that leads nowhere. Choose another -o.")
    if not isinstance(source, LocalSource):
        return
    target, folder = Path(os.path.realpath(output)), source.folder.resolve()
    if not source.is_bare_file and is_within(target, folder):
        raise InputError(f"{output} is the source's folder or inside it. Choose another -o.")
    # A file is reached through its link and kept at its target, and both must survive.
    for path in (source.folder / file for file in source.files):
        if any(is_within(p, target) for p in (path.resolve(), folder / path.name, path)):
            raise InputError(f"{output} is the source or holds it. Choose another -o.")


def require_swappable(output: Path) -> None:
    with failing_as(InputError, f"write to {output}"):
        if not output.exists():
            return
        if output.is_dir() == is_single_file(output):
            raise InputError(
                f"{output} is a {'folder' if output.is_dir() else 'file'}. Choose another -o."
            )
        if os.path.ismount(output.resolve()) or is_within(Path.cwd(), output.resolve()):
            raise InputError(
                f"{output} is in use, and cannot be swapped in. Name a folder inside it."
            )


def require_vacant(output: Path, force: bool | Guard, carried: Container[str] = ()) -> None:
    """`carried` are files that the new output brings along, as an earlier one will have."""
    require_swappable(output)
    with failing_as(InputError, f"write to {output}"):
        if callable(force) or not output.exists():
            return
        if output.is_dir() and all(is_hidden(path.name) for path in output.iterdir()):
            return
        if output.is_dir() and not _is_one_model(output, carried):
            raise InputError(
                f"{output} is not empty, and is no model for --force to replace. Choose another -o."
            )
    if not force:
        raise InputError(f"{output} already exists. Choose another -o, or replace it with --force.")


def _is_one_model(folder: Path, carried: Container[str]) -> bool:
    """A folder of models, or one that merely has a config or some weights in it, is not."""
    names = [entry for entry in entries_of(folder) if not is_hidden(entry)]
    weights = [name for name in names if is_weight_file(name)]
    is_marked = RECEIPT in names or (MODEL_CONFIG in names and bool(weights))
    return is_marked and not any("/" in name and name not in carried for name in weights)


def require_fit_to_push(repo: str, source: str, output: Path | None, verify: str) -> None:
    if not is_repo_name(repo):
        raise InputError(f"{repo!r} is no repo to push to. Write it as org/name.")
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
        hashes = run_bounded(partial(hash_tensor, store), store.infos, worker_count())
        if receipt and dict(hashes) == receipt.hashes:
            return receipt
    return None
