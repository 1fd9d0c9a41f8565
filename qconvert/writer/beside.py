"""Files that lie beside a model's weights and are named after them, such as a vision tower's."""

import filecmp
from collections.abc import Iterable, Iterator
from pathlib import Path

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, VerificationError
from qconvert.planner.plan import Plan
from qconvert.plugin.container import Container, ShardPlace
from qconvert.plugin.model_format import Sidecar
from qconvert.support.arrays import as_bytes
from qconvert.support.system import sync
from qconvert.writer.destination import is_single_file, suffix_of
from qconvert.writer.receipt import Hasher, Receipt
from qconvert.writer.replacing import hash_file


def weights_name(plan: Plan, output: Path) -> str:
    return output.name if is_single_file(output) else f"model{suffix_of(plan.format)}"


def sidecar_names(plan: Plan, output: Path) -> list[str]:
    return [start + weights_name(plan, output) for start in plan.written.sidecars]


def write_sidecars(plan: Plan, output: Path, folder: Path) -> dict[str, str]:
    """Gives each one's hash, by how its name starts."""
    container, weights = plan.format.container, weights_name(plan, output)
    return {
        start: write_and_read_back(folder / (start + weights), _encoded(sidecar, container))
        for start, sidecar in plan.written.sidecars.items()
        if container
    }


def _encoded(sidecar: Sidecar, container: Container) -> Iterator[bytes]:
    yield container.encode_header(sidecar.tensors, sidecar.header, ShardPlace())
    for name, info in sidecar.tensors.items():
        data = as_bytes(sidecar.read(name))
        if data.size != info.nbytes:
            raise VerificationError(f"{name} got {data.size:,} of its {info.nbytes:,} bytes")
        yield data.tobytes() + bytes(-data.size % container.alignment)


def write_and_read_back(path: Path, pieces: Iterable[bytes]) -> str:
    written = Hasher()
    with path.open("wb") as file:
        for piece in pieces:
            written.update(piece)
            file.write(piece)
    sync(path)
    if hash_file(path) != written.hexdigest():
        raise VerificationError(f"{path.name} does not hold what was written to it")
    return written.hexdigest()


def require_places_free(staged: Iterable[Path], output: Path) -> None:
    """Beside an output of one file. A file that would not change is no obstacle."""
    for new in staged:
        old = output.with_name(new.name)
        if old.exists() and not (old.is_file() and filecmp.cmp(old, new, shallow=False)):
            raise InputError(f"{old} already exists. Move it away, or choose another -o.")


def damaged_sidecars(output: Checkpoint, receipt: Receipt) -> list[str]:
    """Those that the receipt records, and that are missing or have changed."""
    source, first = output.source, Path(output.store.files[0])
    # The parts of a split share the sidecar of the name without their numbers.
    weights = first.name if len(output.store.files) == 1 else f"model{first.suffix}"
    damaged = []
    for start, digest in receipt.sidecars.items():
        file = str(first.with_name(start + weights))
        path = source.folder and source.folder / file
        if not source.folder and file in source.files:
            path = source.local_path(file)
        if not (path and path.is_file() and hash_file(path) == digest):
            damaged.append(file)
    return damaged
