"""Writes one unit, reads it back and verifies it."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field

from qconvert.errors import VerificationError
from qconvert.model.layer import Layer
from qconvert.packing.gpu import Gpu
from qconvert.planner.plan import Plan, Route
from qconvert.planner.rewrites.channels import Change
from qconvert.plugin.dense import Dense
from qconvert.support.arrays import Array, as_bytes, cast
from qconvert.support.buffers import aligned_bytes
from qconvert.verifier.layers import (
    Verifier,
    blocks_of,
    relative_error,
    require_planned_grid,
    weight_error,
)
from qconvert.verifier.mlp import verify_mlp
from qconvert.verifier.products import Packed
from qconvert.verifier.sides import Side, same_bytes
from qconvert.writer.receipt import Hasher
from qconvert.writer.shards import OutputStore
from qconvert.writer.units import Unit


class Cancelled(Exception):
    pass


@dataclass
class Outcome:
    hashes: dict[str, str] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)  # For the modules that changed.


class Worker:
    def __init__(
        self, plan: Plan, store: OutputStore, verifier: Verifier | None, gpu: Gpu | None
    ) -> None:
        self.plan, self.store, self.verifier, self.gpu = plan, store, verifier, gpu
        self.source, self.output = Side.of(plan.checkpoint), Side(store, plan.layout, plan.model)
        self.cancel = threading.Event()

    def __call__(self, unit: Unit) -> Outcome:
        outcome = Outcome()
        for name in unit.layers:
            self._layer(name, self.plan.routes[name], outcome)
        for name in unit.tensors:
            self._tensor(name, outcome)
        if self.verifier is None:
            return outcome
        for mlp in unit.mlps:
            error = sum(outcome.errors.get(name, 0) for name in (mlp.down, *mlp.ups))
            gains = self.plan.restructured.edit_of(mlp.ups[0]).resolve(self.source.store.read).gains
            verify_mlp(self.verifier, mlp, self.source, self.output, gains, error)
        return outcome

    def _layer(self, name: str, route: Route, outcome: Outcome) -> None:
        source = self.source.checked(name)
        change = route.edit.resolve(self.source.store.read) if route.edit else Change()
        planned = route.path.apply(change.apply(source.layer, route.path.start), self.gpu)
        if isinstance(route.layout, Dense):
            self._dense_layer(name, route.layout, source, change, planned, outcome)
            return

        grid, kept = planned.grid, None if route.exact else planned
        tensors = route.layout.pack(planned)
        del planned
        for part in list(tensors):
            self._write(f"{name}.{part}", [as_bytes(tensors.pop(part))], outcome, read_back=False)
        if self.verifier is None and route.exact:
            return

        output = self.output.packed(name)
        if self.verifier:
            require_planned_grid(name, output, grid)
            if kept:
                self.verifier.lossy(name, source, output, kept)
            else:
                self.verifier.exact(name, source, output, change)
        if kept:
            outcome.errors[name] = weight_error(source.layer, change, blocks_of(output.layer))

    def _dense_layer(
        self,
        name: str,
        dense: Dense,
        source: Packed,
        change: Change,
        layer: Layer,
        outcome: Outcome,
    ) -> None:
        blocks = [layer.weights()] if dense.transposed else (w.T for _, w in blocks_of(layer)())
        pieces = (as_bytes(cast(block, dense.dtype)) for block in blocks)
        self._write(f"{name}.weight", pieces, outcome, read_back=False)
        if self.verifier:
            self.verifier.dense(name, source, change, self.output.dense_blocks(name))
        if dense.rounds(layer.spec):
            outcome.errors[name] = weight_error(
                source.layer, change, self.output.dense_blocks(name)
            )

    def _tensor(self, name: str, outcome: Outcome) -> None:
        derived = self.plan.tensors[name]
        if derived.is_copy:
            pieces = (chunk for _, chunk in self.source.store.chunks(derived.source))
        else:
            pieces = (as_bytes(stored) for stored, _ in self.source.derive(derived))
        self._write(name, pieces, outcome, read_back=self.verifier is not None)
        if derived.edit and derived.edit.scales_inputs:
            module = name.removesuffix(".weight")
            exact = (block.T for _, block in self.source.derive(derived))
            found = (block for _, block in self.output.dense_blocks(module)())
            outcome.errors[module] = relative_error(zip(exact, found, strict=True))

    def _write(self, name: str, pieces: Iterable[Array], outcome: Outcome, read_back: bool) -> None:
        hasher, start = Hasher(), 0
        for piece in pieces:
            if self.cancel.is_set():
                raise Cancelled
            self.store.write(name, start, piece)
            hasher.update(piece.data)
            if read_back:
                self.store.read_into(name, start, found := aligned_bytes(piece.size))
                if not same_bytes(piece, found):
                    raise VerificationError(
                        f"{name} reads back differently from how it was written"
                    )
            start += piece.size
        if start != self.store.infos[name].nbytes:
            raise VerificationError(
                f"{name} got {start:,} of its {self.store.infos[name].nbytes:,} bytes"
            )
        outcome.hashes[name] = hasher.hexdigest()
