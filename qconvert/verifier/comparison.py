"""Compares an output with its source. `convert` does so as it writes, and `verify` afterwards."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from qconvert.errors import VerificationError
from qconvert.model.layer import Grid, Layer
from qconvert.model.mlps import Mlp
from qconvert.planner.channels import ResolvedEdit
from qconvert.planner.restructuring import Restructured
from qconvert.support.arrays import Array
from qconvert.support.buffers import aligned_bytes
from qconvert.verifier.layers import Verifier, reading_output, require_planned_grid
from qconvert.verifier.mlp import verify_mlp
from qconvert.verifier.parameters import (
    in_like_terms,
    require_carried_inputs,
)
from qconvert.verifier.products import Packed
from qconvert.verifier.sameness import is_rounded, plainly_same, rounding_error
from qconvert.verifier.sides import Side, same_bytes
from qconvert.verifier.weight_errors import blocks_of, relative_error, weight_error


@dataclass(frozen=True)
class Comparison:
    """Each method raises VerificationError, or gives the weight error of what may differ.

    With no verifier, errors are still measured.
    """

    source: Side
    output: Side
    restructured: Restructured
    lossy: Collection[str]  # The layers that were quantized again. All others keep their weights.
    verifier: Verifier | None

    def change_of(self, module: str) -> ResolvedEdit:
        return self.restructured.edit_of(module).resolve(self.source.store.read)

    def layer(self, name: str, source: Packed, planned: Layer | Grid | None = None) -> float | None:
        """`planned` is what a writer meant to store: a lossy layer whole, or any other's grid."""
        change = self.change_of(name)
        if name not in self.output.model.layers:
            return self._dense_layer(name, source, change)
        return self.packed(name, source, self.output.packed(name), planned, change)

    def packed(
        self,
        name: str,
        source: Packed,
        output: Packed,
        planned: Layer | Grid | None,
        change: ResolvedEdit,
    ) -> float | None:
        if self.verifier and planned:
            grid = planned.grid if isinstance(planned, Layer) else planned
            require_planned_grid(name, output, grid)
        with reading_output(name):
            found = output.outline if isinstance(planned, Grid) else output.layer
        if self.verifier:
            require_carried_inputs(name, source.layer, found)

        if name in self.lossy:
            if self.verifier:
                self.verifier.lossy(
                    name, source, output, planned if isinstance(planned, Layer) else found
                )
            return weight_error(source.layer, change, blocks_of(found))
        if self.verifier:
            self.verifier.exact(name, source, output, change)
        if planned is None:
            _require_same_weights(name, *in_like_terms(source.layer, found), change)
        return rounding_error(source, output) if is_rounded(source, output) else None

    def _dense_layer(self, name: str, source: Packed, change: ResolvedEdit) -> float:
        blocks = self.output.dense_blocks(name)
        if self.verifier:
            return self.verifier.dense(name, source, change, blocks)
        return weight_error(source.layer, change, blocks)

    def tensor(self, name: str, pieces: Iterable[Array] | None = None) -> float | None:
        """An unquantized tensor. A writer passes its `pieces`, so that the source is read once."""
        derived, start = self.restructured.tensors[name], 0
        for piece in pieces or self.source.pieces(derived):
            self.piece(name, start, piece)
            start += piece.size
        if derived.edit and derived.edit.scales_inputs:
            return relative_error((exact, stored) for stored, exact in self.source.derive(derived))
        return None

    def piece(self, name: str, start: int, piece: Array) -> None:
        if self.verifier:
            found = aligned_bytes(piece.size)
            self.output.store.read_into(name, start, found)
            if not same_bytes(piece, found):
                raise VerificationError(f"{name} differs from the source's")

    def mlp(self, mlp: Mlp, errors: dict[str, float]) -> None:
        """`errors` are those found for its layers."""
        if self.verifier:
            error = sum(errors.get(name, 0) for name in (mlp.down, *mlp.ups))
            gains = self.change_of(mlp.ups[0]).gains
            verify_mlp(self.verifier, mlp, self.source, self.output, gains, error)


def _require_same_weights(name: str, source: Layer, output: Layer, change: ResolvedEdit) -> None:
    """A product can hide a wrong scale by chance."""
    if change.rows is None and change.columns is None and plainly_same(source, output):
        return
    if error := weight_error(source, change, blocks_of(output)):
        raise VerificationError(f"{name}: its weights are {error:.3g} off, where 0 was expected")
