"""Writes one unit, reads it back and verifies it."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from operator import itemgetter

from qconvert.checkpoint.runs import SHORTEST_RUN
from qconvert.errors import VerificationError
from qconvert.planner.plan import Plan, Route
from qconvert.storage.store import CHUNK_BYTES
from qconvert.support.arrays import Array
from qconvert.support.buffers import aligned_bytes
from qconvert.support.tensors import Mismatch
from qconvert.support.threads import Cancelled, usable_cores
from qconvert.verifier.comparison import Comparison
from qconvert.verifier.layers import Verifier
from qconvert.verifier.merges import measure_kept
from qconvert.verifier.sides import Side
from qconvert.verifier.tally import Check
from qconvert.writer.receipt import Hasher
from qconvert.writer.runs import ConvertedRun
from qconvert.writer.units import Unit
from qconvert.writer.views import ViewedOutput

_LONG_COPY = 128 << 20
_CORES_PER_COPIER, _MOST_COPIERS, _CHUNKS_PER_COPIER = 3, 4, 8


@dataclass
class UnitResult:
    hashes: dict[str, str] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)  # For the modules that changed.
    checks: dict[str, list[Check]] = field(default_factory=dict)  # What ran on each layer.
    update_sums: dict[str, Sequence[float]] = field(default_factory=dict)  # Of each merged update.


class Worker:
    def __init__(self, plan: Plan, store: ViewedOutput, verifier: Verifier | None) -> None:
        self.plan, self.store, self.verifier = plan, store, verifier
        self.source = Side.of(plan.checkpoint)
        layouts = {name: route.layout for name, route in plan.routes.items()}
        lossy = {name for name, route in plan.routes.items() if route.fidelity == "lossy"}
        output = Side(store, layouts, plan.model)
        self.comparison = Comparison(self.source, output, plan.restructured, lossy, verifier)
        self.cancel = threading.Event()
        self._proven_runs: set[tuple[int, int]] = set()

    def write(self, unit: Unit) -> UnitResult:
        outcome = UnitResult()
        errors: dict[str, float | None] = {}
        for names in unit.runs:
            if len(names) < SHORTEST_RUN or not self._write_run(names, outcome):
                errors |= {name: self._write_layer(name, outcome) for name in names}
        errors |= {name: self._write_tensor(name, outcome) for name in unit.tensors}
        for name, error in errors.items():
            is_exact = name in self.plan.routes and self.plan.routes[name].exact
            if error is not None and not is_exact:
                outcome.errors[name.removesuffix(".weight")] = error
        for mlp in unit.mlps:
            self.comparison.mlp(mlp, outcome.errors)
        outcome.update_sums = measure_kept(self.comparison, (*unit.layers, *unit.tensors))
        if self.verifier:
            outcome.checks = self.verifier.tally.of((*unit.layers, *outcome.update_sums))
        return outcome

    def _write_run(self, names: list[str], outcome: UnitResult) -> bool:
        """False if these layers must go one by one."""
        route = self.plan.routes[names[0]]
        try:
            run = ConvertedRun.of(names, self.source, route)
        except Mismatch:
            return False
        if not self._joins_rightly(run, route):
            return False
        for name, data in run.tensors():
            self._write_whole(name, data, outcome)
        outcome.errors |= run.errors
        if self.verifier:
            try:
                run.verify(self.store, self.comparison)
            except VerificationError:
                for name in names:  # To say which it is.
                    self._write_layer(name, UnitResult())
                raise
            self.verifier.tally.share(names)
        return True

    def _joins_rightly(self, run: ConvertedRun, route: Route) -> bool:
        """Shapes only suggest how a plugin's tensors join. So once for each kind and length of run,
        its last layer is converted and verified alone, and must come out the same.
        """
        names = run.output.names
        kind = id(route), len(names)
        if kind not in self._proven_runs:
            alone = UnitResult()
            self._write_layer(names[-1], alone)
            joined = {f"{names[-1]}.{part}": rows[-1] for part, rows in run.parts.items()}
            if alone.hashes != {
                name: Hasher(data.data).hexdigest() for name, data in joined.items()
            }:
                return False
            self._proven_runs.add(kind)
        return True

    def _write_whole(self, name: str, data: Array, outcome: UnitResult) -> None:
        if self.cancel.is_set():
            raise Cancelled
        self.store.write(name, 0, data)
        outcome.hashes[name] = Hasher(data.data).hexdigest()

    def _write_layer(self, name: str, outcome: UnitResult) -> float | None:
        route, source = self.plan.routes[name], self.source.checked(name)
        edited = self.comparison.change_of(name).apply(source.layer, route.path.start)
        rewrite = partial(route.path.apply, edited)
        layer = self.verifier.on_device(rewrite) if self.verifier else rewrite()
        for part, run in groupby(route.layout.pieces(layer), key=itemgetter(0)):
            self._write(f"{name}.{part}", map(itemgetter(1), run), outcome)
        if route.exact and self.verifier is None:
            return None
        # Reading back takes memory, so codes that the source can vouch for are let go first.
        planned = layer if name in self.comparison.lossy else layer.grid
        del edited, layer, rewrite
        return self.comparison.layer(name, source, planned)

    def _write_tensor(self, name: str, outcome: UnitResult) -> float | None:
        derived = self.plan.tensors[name]
        pieces = self.source.pieces(derived)
        if self.store.is_scattered(name):
            self._write(name, pieces, outcome)
            return self.comparison.tensor(name)
        threads = min(usable_cores() // _CORES_PER_COPIER, _MOST_COPIERS)
        if derived.is_copy and threads > 1 and self.store.infos[name].nbytes >= _LONG_COPY:
            outcome.hashes[name] = self._copy_in_threads(derived.source, name, threads)
            return None
        return self.comparison.tensor(name, self._writing(name, pieces, outcome))

    def _copy_in_threads(self, origin: str, name: str, threads: int) -> str:
        """One core would still be copying an embedding when the rest had done every layer."""
        hasher, size = Hasher(), self.store.infos[name].nbytes
        if self.source.store.infos[origin].nbytes != size:
            raise VerificationError(f"{name} was planned with another size than {origin} has")

        def copy(start: int) -> Array:
            if self.cancel.is_set():
                raise Cancelled
            chunk = aligned_bytes(min(CHUNK_BYTES, size - start))
            self.source.store.read_into(origin, start, chunk)
            self.store.write(name, start, chunk)
            self.comparison.piece(name, start, chunk)
            return chunk

        starts, at_once = range(0, size, CHUNK_BYTES), threads * _CHUNKS_PER_COPIER
        with ThreadPoolExecutor(threads) as pool:
            for first in range(0, len(starts), at_once):
                for chunk in pool.map(copy, starts[first : first + at_once]):
                    hasher.update(chunk.data)
        return hasher.hexdigest()

    def _write(self, name: str, pieces: Iterable[Array], outcome: UnitResult) -> None:
        for _ in self._writing(name, pieces, outcome):
            pass

    def _writing(self, name: str, pieces: Iterable[Array], outcome: UnitResult) -> Iterator[Array]:
        """Passes each piece on once it is written, so that it is checked while it is in cache."""
        hasher, start = Hasher(), 0
        for piece in pieces:
            for top in range(0, piece.size, CHUNK_BYTES):
                if self.cancel.is_set():
                    raise Cancelled
                chunk = piece[top : top + CHUNK_BYTES]
                hasher.update(chunk.data)  # Which brings it into the cache for the write.
                self.store.write(name, start + top, chunk)
            start += piece.size
            yield piece
        expected = self.store.infos[name].nbytes
        if start != expected:
            raise VerificationError(f"{name} got {start:,} of its {expected:,} bytes")
        outcome.hashes[name] = hasher.hexdigest()
