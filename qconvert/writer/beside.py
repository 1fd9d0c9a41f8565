"""Files that lie beside a model's weights and are named after them, such as a vision tower's."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

import xxhash

from qconvert.errors import InputError, ResourceError, VerificationError, failing_as
from qconvert.planner.plan import Plan
from qconvert.plugin.container import Container, Part
from qconvert.plugin.model_format import Sidecar
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.arrays import as_bytes
from qconvert.support.system import sync
from qconvert.writer.destination import is_single_file, require_vacant, suffix_of
from qconvert.writer.run import Settings

Pieces = Iterable[bytes]


def weights_path(plan: Plan, output: Path) -> Path:
    return output if is_single_file(output) else output / f"model{suffix_of(plan.format)}"


def sidecar_files(plan: Plan, output: Path) -> dict[Path, Pieces]:
    weights, container = weights_path(plan, output), plan.format.container
    return {
        weights.with_name(start + weights.name): _encoded(sidecar, container)
        for start, sidecar in plan.written.sidecars.items()
        if container
    }


def _encoded(sidecar: Sidecar, container: Container) -> Iterator[bytes]:
    yield container.encode_header(sidecar.tensors, sidecar.header, Part())
    for name, info in sidecar.tensors.items():
        data = as_bytes(sidecar.read(name))
        if data.size != info.nbytes:
            raise VerificationError(f"{name} got {data.size:,} of its {info.nbytes:,} bytes")
        yield data.tobytes() + bytes(-data.size % container.alignment)


@contextmanager
def writing_beside(
    files: Mapping[Path, Pieces], output: Path, settings: Settings
) -> Iterator[None]:
    """They are written first, while the source is whole, and appear once the output has."""
    if files:
        require_vacant(output, settings.force)
    for path in files if is_single_file(output) and not settings.force else ():
        if path.exists():
            raise InputError(
                f"{path} already exists. Choose another -o, or replace it with --force."
            )
    staged = {path: output.with_name(f".{output.name}.{path.name}.partial") for path in files}
    with ExitStack() as cleanup:
        for path, partial in staged.items():
            with failing_as(ResourceError, f"write {path}"):
                partial.parent.mkdir(parents=True, exist_ok=True)
                cleanup.callback(partial.unlink, missing_ok=True)
                _write_and_read_back(partial, files[path])
        yield
        for path, partial in staged.items():
            with failing_as(ResourceError, f"write {path}"):
                partial.replace(path)


def _write_and_read_back(path: Path, pieces: Pieces) -> None:
    written, found = xxhash.xxh3_64(), xxhash.xxh3_64()
    with path.open("w+b") as file:
        for piece in pieces:
            written.update(piece)
            file.write(piece)
        file.seek(0)
        while chunk := file.read(CHUNK_BYTES):
            found.update(chunk)
    sync(path)
    if written.digest() != found.digest():
        raise VerificationError(f"{path} does not hold what was written to it")
