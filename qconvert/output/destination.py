"""Where an output goes, and where it may not."""

import os
from pathlib import Path

from qconvert.checkpoint.files import RECEIPT, SAFETENSORS, is_weight_file
from qconvert.checkpoint.source import MODEL_CONFIG, LocalSource, Source
from qconvert.errors import InputError, failing_as


def is_single_file(output: Path) -> bool:
    return output.name.endswith(SAFETENSORS)


def default_output(source: Source, format_name: str) -> Path:
    name = f"{source.stem}-{format_name}"
    if not isinstance(source, LocalSource) or source.in_hub_cache:
        return Path(name)
    if source.is_bare_file:
        return Path(source.name).with_name(name + SAFETENSORS)
    sibling = source.folder.with_name(name)
    return sibling if Path(source.name).is_absolute() else Path(os.path.relpath(sibling))


def require_apart(output: Path, source: Source) -> None:
    if not isinstance(source, LocalSource):
        return
    target, folder = output.resolve(), source.folder.resolve()
    if not source.is_bare_file and target.is_relative_to(folder):
        raise InputError(f"{output} is the source's folder or inside it. Choose another -o.")
    # A file is reached through its link and kept at its target, and both must survive.
    for path in (source.folder / file for file in source.files):
        if any(p.is_relative_to(target) for p in (path.resolve(), folder / path.name, path)):
            raise InputError(f"{output} is the source or holds it. Choose another -o.")


def require_vacant(output: Path, force: bool) -> None:
    with failing_as(InputError, f"write to {output}"):
        if not output.exists():
            return
        if output.is_dir() == is_single_file(output):
            raise InputError(
                f"{output} is a {'folder' if output.is_dir() else 'file'}. Choose another -o."
            )
        if os.path.ismount(output.resolve()) or Path.cwd().is_relative_to(output.resolve()):
            raise InputError(
                f"{output} is in use, and cannot be swapped in. Name a folder inside it."
            )
        names = [entry.name for entry in output.iterdir()] if output.is_dir() else [output.name]
    if not names:
        return
    if not any(name in (RECEIPT, MODEL_CONFIG) or is_weight_file(name) for name in names):
        raise InputError(
            f"{output} is not empty, and is no model for --force to replace. Choose another -o."
        )
    if not force:
        raise InputError(f"{output} already exists. Choose another -o, or replace it with --force.")
