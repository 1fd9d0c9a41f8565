"""Verifies one layer's output bytes against its source."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import numpy as np

from qconvert.errors import GpuError, VerificationError
from qconvert.model.layer import Grid, Layer
from qconvert.packing.gpu import Gpu
from qconvert.planner.channels import ResolvedEdit, select
from qconvert.plugin.kernel_call import KernelCall
from qconvert.plugin.layout import stored_tensors
from qconvert.reports import Verification
from qconvert.support.arrays import (
    Array,
    add_squares,
    cast,
    dtype_name,
    float_steps,
    widen,
)
from qconvert.support.tensors import Mismatch
from qconvert.verifier.engine_kernels import SecondOpinion
from qconvert.verifier.gemm import CPU_ROWS, GPU_ROWS
from qconvert.verifier.parameters import drift_of_inversion, require_grid, rounds_offsets
from qconvert.verifier.probe import Probe, sharp_probe
from qconvert.verifier.products import Packed, multiply_unpacked
from qconvert.verifier.sides import same_bytes
from qconvert.verifier.tables import on_codes
from qconvert.verifier.tally import CPU, Check, Tally
from qconvert.verifier.weight_errors import Blocks, changed_weights, error_from

Result = TypeVar("Result")


@dataclass
class Verifier:
    gpu: Gpu | None = None
    seed: int = 0
    engine_kernels: SecondOpinion | None = None
    tally: Tally = field(default_factory=Tally)
    # Hears of a GPU that fails, and raises unless the CPU may take over.
    on_gpu_failure: Callable[[GpuError], None] | None = None
    opener: Callable[[], Gpu | None] | None = None  # Until it is called, which takes a second.

    def open_gpu(self) -> Gpu | None:
        if opener := self.opener:
            self.gpu, self.opener = opener(), None
        return self.gpu

    def on_device(self, work: Callable[[Gpu | None], Result]) -> Result:
        """Runs work on the GPU. Once that has failed, this work and all the rest take the CPU."""
        if gpu := self.gpu:
            try:
                return work(gpu)
            except GpuError as error:
                self.give_up_gpu(error)
        return work(None)

    def give_up_gpu(self, error: GpuError) -> None:
        if self.on_gpu_failure is None:
            raise error
        self.on_gpu_failure(error)
        self.gpu = None

    def report(self) -> Verification:
        return self.tally.report(self.seed)

    def multiply(self, name: str, packed: Packed, x: Array) -> Array:
        def recorded(gpu: Gpu | None) -> Array:
            product = packed.multiply(x, gpu)
            if packed.call is None or packed.table is not None:
                self.tally.add(name, Check("unpacking", packed.layout.name))
            elif isinstance(packed.call, KernelCall):
                self.tally.add(name, Check("kernel", packed.layout.name, gpu.name if gpu else CPU))
            else:
                self.tally.add(name, Check("python kernel", packed.layout.name))
            return product

        return self.on_device(recorded)

    def probe(self, name: str, layer: Layer) -> Probe:
        return sharp_probe(layer, self.seed, name, GPU_ROWS if self.gpu else CPU_ROWS)

    def exact(
        self,
        name: str,
        source: Packed,
        output: Packed,
        change: ResolvedEdit = ResolvedEdit(),  # noqa: B008  (it is a tuple)
    ) -> None:
        """Each side through its own kernel, on the same inputs, gives the same outputs."""
        with reading_output(name):
            x, tolerance = self.probe(name, source.layer)
            expected = self.multiply(name, source, x)
            if rounds_offsets(source.spec, output.spec):
                expected = expected + source.rounding_product(x, output.spec.scale_dtype)
            expected = select(expected, change.columns, 1)
            if change.rows is not None:
                x = x[:, change.rows]  # Padding repeats an input, which must make no difference.
            if isinstance(tolerance, np.ndarray):
                tolerance = select(tolerance, change.columns, 1)
            found = self.multiply(name, output, x)
            if source.spec.global_scale:
                found /= drift_of_inversion(source.layer, output.layer)
        _require_close(name, Probe(x, tolerance), expected, found, "the source gives")
        self.ask_engine(name, output)

    def holds(self, name: str, packed: Packed, layer: Layer) -> tuple[Array, Array]:
        """The layout's kernel finds these weights in these bytes. Gives its inputs and product."""
        if packed.table is not None:
            packed, layer = on_codes(name, packed, layer)
        probe = self.probe(name, layer)
        with reading_output(name):
            found = self.multiply(name, packed, probe.x)
        _require_close(name, probe, multiply_unpacked(layer, probe.x), found, "its weights give")
        return probe.x, found

    def lossy(self, name: str, source: Packed, output: Packed, planned: Layer) -> None:
        if not source.spec.element.is_dense:
            self.holds(name, source, source.layer)
        self.holds(name, output, planned)
        self.ask_engine(name, output)

    def ask_engine(self, name: str, output: Packed) -> None:
        if self.engine_kernels:
            ask = partial(self.engine_kernels.require_agreement, name, output, self.seed)
            self.tally.add(name, self.on_device(ask))

    def dense(self, name: str, source: Packed, change: ResolvedEdit, blocks: Blocks) -> float:
        """Float weights are the source's after one rounding. Gives the error of that."""
        probed = None if source.spec.element.is_dense else self.holds(name, source, source.layer)
        is_unchanged = change.rows is None and change.columns is None and change.gains is None
        squares = np.zeros(2)
        for columns, stored in blocks():
            if is_unchanged:
                rounded = source.layer.rounded_weights(columns, dtype_name(stored), squares)
            else:
                exact = changed_weights(source.layer, change, columns)
                rounded = cast(exact, stored.dtype)
                add_squares(exact, rounded, squares)
            if not _same_values(rounded, stored):
                raise VerificationError(f"{name}: a dense weight is not the source's")
        if probed and is_unchanged and source.table is None:
            # Once more without unpacking, as far as the rounding allows, on the probe's rows' sum.
            (inputs, product), (columns, found) = probed, next(blocks())
            x, y = (
                m.sum(axis=0, keepdims=True, dtype=float) for m in (inputs, product[:, columns])
            )
            weights, (gap, smallest) = widen(found).astype(float), float_steps(found.dtype)
            bound = np.abs(x) @ np.abs(weights) * gap + np.abs(x).sum() * smallest
            _require_close(name, Probe(x, bound), y, x @ weights, "the source gives")
        self.tally.add(name, Check("directly", "dense"))
        return error_from(squares)


def require_planned_grid(name: str, output: Packed, planned: Grid) -> None:
    """A product can hide a wrong scale or zero point by chance, so these are compared directly."""
    g_idx = output.spec.in_order_groups() if planned.g_idx is None else planned.g_idx
    for part, stored in stored_tensors(output.layout, output.spec).items():
        if stored.role == "g_idx" and not np.array_equal(output.tensors[part], g_idx):
            raise VerificationError(f"{name}: {part} is not what was planned")
    with reading_output(name):
        require_grid(name, output.outline.grid, planned)


def _same_values(ours: Array, theirs: Array) -> bool:
    """Comparing bits is quick, and settles all but the sign of a 0."""
    return same_bytes(ours.T, theirs.T) or np.array_equal(widen(ours), widen(theirs))


def _require_close(name: str, probe: Probe, expected: Array, found: Array, basis: str) -> None:
    if miss := probe.first_miss(expected, found):
        raise VerificationError(
            f"{name}: output {miss[1]} is {found[miss]:.9g} where {basis} {expected[miss]:.9g}"
        )


@contextmanager
def reading_output(name: str) -> Iterator[None]:
    try:
        yield
    except Mismatch as mismatch:
        raise VerificationError(f"{name}.{mismatch}") from None
