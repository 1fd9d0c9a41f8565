"""Where an output goes, where it may not, and whether it is still there."""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from qconvert.errors import InputError, failing_as
from qconvert.plugin.adapter import AdapterFormat
from qconvert.plugin.model_format import ModelFormat
from qconvert.storage.files import SAFETENSORS, container_named, container_of, names_a_model
from qconvert.storage.source import MODEL_CONFIG, LocalSource, Source, hub_repo_around
from qconvert.support.system import is_within
from qconvert.writer.replacing import files_of_model, is_hidden, staying

# A callback in place of `force`, for a batch, which knows whose files are in an output. It gets the
# new output just before that is published, and returns the old one's entries to keep, or raises.
Guard = Callable[[Path], Collection[str]]


def is_single_file(output: Path) -> bool:
    return output.name.endswith(SAFETENSORS) or container_named(output.name) is not None


def suffix_of(format: ModelFormat | AdapterFormat) -> str:
    return format.container.suffix if format.container else SAFETENSORS


def require_fitting_name(output: Path, format: ModelFormat) -> None:
    if is_single_file(output) and not output.name.lower().endswith(suffix_of(format)):
        raise InputError(
            f"{output} would not hold what its name says, since {format.name} is stored in "
            f"{suffix_of(format)} files. Choose another -o, or another format."
        )


def default_output(source: Source, format: ModelFormat | AdapterFormat) -> Path:
    """Beside the source, unless that lies in another program's store."""
    name = f"{source.stem}-{format.name}"
    if not isinstance(source, LocalSource) or source.is_in_a_store:
        return Path(name)
    if source.is_bare_file:
        # What a header holds becomes files, and those need a folder.
        is_folder = container_of(source, source.chosen or "")
        return Path(source.name).with_name(name + ("" if is_folder else suffix_of(format)))
    sibling = source.folder.with_name(name)
    return sibling if Path(source.name).is_absolute() else Path(os.path.relpath(sibling))


def require_outside_hub_cache(default: Path) -> None:
    """The cache's own tools delete a repo's folder whole."""
    if hub_repo_around(default):
        raise InputError(f"{default} would be inside the Hub cache. Name a place with -o.")


def require_not_among_weights(output: Path) -> None:
    """Engines would load such a file with the other model's config, or as one of its shards."""
    folder = output.parent
    has_config = os.path.isfile(folder / MODEL_CONFIG)  # noqa: PTH113  (never raises)
    if not (output.name.endswith(SAFETENSORS) and has_config):
        return
    with failing_as(InputError, f"write to {output}"):
        if names_a_model(output.name) or files_of_model(folder):
            raise InputError(
                f"{output} would become part of the model in {folder}, whose {MODEL_CONFIG} does "
                "not describe it. Choose another -o; to replace that model, name its folder."
            )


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
        if output.is_dir() and not os.access(output, os.W_OK):
            raise InputError(f"{output} is read-only. Change that, or choose another -o.")


def require_vacant(output: Path, force: bool | Guard) -> None:
    require_swappable(output)
    with failing_as(InputError, f"write to {output}"):
        if callable(force) or not output.exists():
            return
        if output.is_dir() and all(is_hidden(path.name) for path in output.iterdir()):
            return
        if output.is_dir() and not files_of_model(output):
            raise InputError(
                f"{output} is not empty, and --force replaces only a model. Choose another -o."
            )
    if not force:
        raise InputError(f"{output} already exists. Choose another -o, or replace it with --force.")


def entries_to_keep(output: Path, new: Path, force: bool | Guard) -> Collection[str]:
    """Looks again just before `new` is published, since a conversion takes a while."""
    require_vacant(output, force)
    if callable(force):
        return force(new)
    return staying(output, new, files_of_model(output)) if output.is_dir() else ()
