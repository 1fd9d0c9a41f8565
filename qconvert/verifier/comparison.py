"""`qconvert verify`: two finished checkpoints, whichever tool wrote the second."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import VerificationError
from qconvert.model.architectures import absent_divisors, stores_transposed
from qconvert.model.layer import Layer
from qconvert.planner.rewrites.structure import (
    Derived,
    Restructured,
    Structure,
    fillers,
    restructure,
)
from qconvert.support.arrays import as_bytes, bit_patterns
from qconvert.support.text import name_groups
from qconvert.support.threads import Progress, run_bounded, worker_count
from qconvert.verifier.layers import (
    Verifier,
    blocks_of,
    reading_output,
    relative_error,
    weight_error,
)
from qconvert.verifier.mlp import verify_mlp
from qconvert.verifier.sides import Side, same_bytes

_RECORDED_ERROR_SLACK = 1.001  # Receipts keep 6 digits, and sums differ in order.


class Comparison:
    """Without a receipt that says otherwise, every weight must be the same."""

    def __init__(
        self,
        source: Checkpoint,
        output: Checkpoint,
        verifier: Verifier,
        structure: Structure,
        recorded: dict[str, float],
    ) -> None:
        self.source, self.output, self.verifier = Side.of(source), Side.of(output), verifier
        self.recorded = recorded
        self.errors: dict[str, float] = {}
        read = source.store.read
        gone = fillers(source.model, source.layout, output.layout, read) - set(output.store.infos)
        kept = {name: info for name, info in source.model.tensors.items() if name not in gone}
        shape = restructure(replace(source.model, tensors=kept), source.layout, structure, read)
        if shape is None:
            raise VerificationError(
                "the receipt's changes of structure do not apply to this source"
            )
        if not absent_divisors(output.model, output.layout.companions):
            shape.add_unit_divisors(source.model, output.layout)
        self.shape: Restructured = shape

    def run(self, progress: Progress | None) -> None:
        self._require_same_contents()
        jobs = list(self._jobs())
        done, total = 0, sum(size for _, size in jobs)
        for (_, size), _ in run_bounded(lambda job: job[0](), jobs, worker_count(), lambda j: j[1]):
            if progress:
                progress(done := done + size, total)
        for mlp in self.shape.mlps:
            error = sum(self.errors.get(name, 0) for name in (mlp.down, *mlp.ups))
            gains = self.shape.edit_of(mlp.ups[0]).resolve(self.source.store.read).gains
            verify_mlp(self.verifier, mlp, self.source, self.output, gains, error)

    def _jobs(self) -> Iterator[tuple[Callable[[], None], int]]:
        for name, spec in self.source.model.layers.items():
            yield partial(self._layer, name), spec.inputs * spec.outputs * spec.bits // 4
        for name, derived in self.shape.tensors.items():
            yield partial(self._tensor, name, derived), 0

    def _require_same_contents(self) -> None:
        expected = self.shape.infos(self.source.model)
        layers, tensors = self.output.model.layers, self.output.model.tensors
        found_shapes = {name: spec.shape for name, spec in layers.items()}
        for name in self.source.model.layers:
            if (
                name not in layers
                and (info := tensors.get(f"{name}.weight"))
                and len(info.shape) == 2
            ):
                found_shapes[name] = (
                    info.shape if stores_transposed(self.output.model, name) else info.shape[::-1]
                )
                expected[f"{name}.weight"] = info
        shapes = {
            n: self.shape.edit_of(n).describe(s).shape for n, s in self.source.model.layers.items()
        }
        for ours, theirs in ((shapes, found_shapes), (expected, tensors)):
            if differing := [
                name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)
            ]:
                first = differing[0]
                raise VerificationError(
                    f"{name_groups(differing)}: expected {ours.get(first) or 'nothing'}, "
                    f"found {theirs.get(first) or 'nothing'}"
                )

    def _layer(self, name: str) -> None:
        source = self.source.checked(name)
        change = self.shape.edit_of(name).resolve(self.source.store.read)
        if name not in self.output.model.layers:
            blocks = self.output.dense_blocks(name)
            self.verifier.dense(name, source, change, blocks)
            if error := weight_error(source.layer, change, blocks):
                self.errors[name] = error
            return
        output = self.output.packed(name)
        if name in self.recorded:
            with reading_output(name):
                layer = output.layer
            self.verifier.lossy(name, source, output, layer)
            self._record(name, weight_error(source.layer, change, blocks_of(layer)))
            return
        self.verifier.exact(name, source, output, change)
        # Equal grids leave only the codes, which the kernels have covered.
        if (
            change.rows is not None
            or change.columns is not None
            or not _same_grid(source.layer, output.layer)
        ):
            self._record(name, weight_error(source.layer, change, blocks_of(output.layer)))

    def _record(self, name: str, error: float) -> None:
        allowed = self.recorded.get(name, 0)
        if not error <= allowed * _RECORDED_ERROR_SLACK:
            raise VerificationError(
                f"{name}: its weights are {error:.3g} off, where {allowed:.3g} was expected"
            )
        if name in self.recorded:
            self.errors[name] = error

    def _tensor(self, name: str, derived: Derived) -> None:
        if derived.is_copy:
            pieces = (chunk for _, chunk in self.source.store.chunks(derived.source))
        else:
            pieces = (as_bytes(stored) for stored, _ in self.source.derive(derived))
        start = 0
        for piece in pieces:
            found = np.empty_like(piece)
            self.output.store.read_into(name, start, found)
            if not same_bytes(piece, found):
                raise VerificationError(f"{name} differs from the source's")
            start += piece.size
        if derived.edit and derived.edit.scales_inputs:
            pairs = ((exact, stored) for stored, exact in self.source.derive(derived))
            self.errors[name.removesuffix(".weight")] = relative_error(pairs)


def _same_grid(source: Layer, output: Layer) -> bool:
    return (
        source.spec.scale_dtype == output.spec.scale_dtype
        and np.array_equal(source.row_groups(), output.row_groups())
        and np.array_equal(bit_patterns(source.grid.scales), bit_patterns(output.grid.scales))
        and np.array_equal(source.grid.zeros, output.grid.zeros)
    )
