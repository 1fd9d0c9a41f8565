"""Verifies one layer's output bytes against its source."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from qconvert.errors import VerificationError
from qconvert.model.layer import Grid, Layer
from qconvert.packing.gpu import Gpu
from qconvert.planner.rewrites.channels import PADDING, Change, select
from qconvert.plugin.layout import Layout, stored_tensors
from qconvert.reports import Verification
from qconvert.support.arrays import Array, bit_patterns, cast, float_steps
from qconvert.support.tensors import Mismatch
from qconvert.support.text import listing
from qconvert.verifier.gemm import CPU_ROWS, GPU_ROWS
from qconvert.verifier.probe import Probe, activations, sharp_probe
from qconvert.verifier.products import Packed, multiply_unpacked


class EngineKernels(Protocol):
    """An installed engine's own kernels, as a second opinion."""

    def require_agreement(self, name: str, packed: Packed, seed: int) -> None: ...

    def summary(self) -> str: ...


@dataclass(frozen=True)
class Verifier:
    gpu: Gpu | None = None
    seed: int = 0
    engine_kernels: EngineKernels | None = None

    def describe(self, layers: int, layouts: Iterable[Layout]) -> Verification:
        """What will have been shown of layers that pass between these layouts."""
        has_kernel = {layout.name: type(layout).kernel is not Layout.kernel for layout in layouts}
        methods = [
            f"{name} by unpacking (no kernel)" for name, has in has_kernel.items() if not has
        ]
        if names := [name for name, has in has_kernel.items() if has]:
            kernels = f"{listing(names, 'and')} kernel{'s' * (len(names) > 1)}"
            methods.insert(0, f"{kernels} on {self.gpu.name if self.gpu else 'the CPU (twins)'}")
        methods += [self.engine_kernels.summary()] if self.engine_kernels else []
        return Verification(
            layers, self.gpu.name if self.gpu else "cpu", "; ".join(methods), self.seed
        )

    def probe(self, name: str, layer: Layer) -> Probe:
        return sharp_probe(layer, self.seed, name, GPU_ROWS if self.gpu else CPU_ROWS)

    def exact(self, name: str, source: Packed, output: Packed, change: Change = Change()) -> None:  # noqa: B008
        """Each side through its own kernel, on the same inputs, gives the same outputs."""
        with reading_output(name):
            x, tolerance = self.probe(name, source.layer)
            expected = select(source.multiply(x, self.gpu), change.columns, 1)
            if change.rows is not None:
                x = x[:, change.rows]  # Padding repeats an input, which must make no difference.
            if isinstance(tolerance, np.ndarray):
                tolerance = select(tolerance, change.columns, 1)
            found = output.multiply(x, self.gpu)
        _require_close(name, Probe(x, tolerance), expected, found, "the source gives")
        self.ask_engine(name, output)

    def holds(self, name: str, packed: Packed, layer: Layer) -> None:
        """The layout's kernel finds these weights in these bytes."""
        probe = self.probe(name, layer)
        with reading_output(name):
            found = packed.multiply(probe.x, self.gpu)
        _require_close(name, probe, multiply_unpacked(layer, probe.x), found, "its weights give")

    def lossy(self, name: str, source: Packed, output: Packed, planned: Layer) -> None:
        self.holds(name, source, source.layer)
        self.holds(name, output, planned)
        self.ask_engine(name, output)

    def ask_engine(self, name: str, output: Packed) -> None:
        if self.engine_kernels:
            self.engine_kernels.require_agreement(name, output, self.seed)

    def dense(self, name: str, source: Packed, change: Change, blocks: "Blocks") -> None:
        """Float weights, by blocks of outputs, are the source's after one rounding."""
        self.holds(name, source, source.layer)
        for columns, found in blocks():
            expected = cast(changed_weights(source.layer, change, columns), found.dtype)
            if not np.array_equal(expected.astype(np.float32), found.astype(np.float32)):
                raise VerificationError(f"{name}: a dense weight is not the source's")
        if change.rows is None and change.columns is None and change.gains is None:
            # Once more without unpacking, as far as the rounding allows.
            x = activations(self.seed, name, (CPU_ROWS, source.spec.inputs))
            y = source.multiply(x, self.gpu)
            columns, found = next(blocks())
            weights, (gap, smallest) = found.astype(np.float64), float_steps(found.dtype)
            bound = np.abs(x) @ (np.abs(weights) * gap + smallest)
            _require_close(name, Probe(x, bound), y[:, columns], x @ weights, "the source gives")


Blocks = Callable[[], Iterator[tuple[slice, Array]]]  # Outputs, and their weights [K, outputs].


def require_planned_grid(name: str, output: Packed, planned: Grid) -> None:
    """A product can hide a wrong scale or zero point by chance, so these are compared directly."""
    g_idx = output.spec.in_order_groups() if planned.g_idx is None else planned.g_idx
    for part, stored in stored_tensors(output.layout, output.spec).items():
        if stored.role == "g_idx" and not np.array_equal(output.tensors[part], g_idx):
            raise VerificationError(f"{name}: {part} is not what was planned")
    with reading_output(name):
        found = output.layer.grid
    if not np.array_equal(bit_patterns(found.scales), bit_patterns(planned.scales)):
        raise VerificationError(f"{name}: a scale is not what was planned")
    differ = found.zeros != planned.zeros
    if differ.any() and (planned.scales[differ] != 0).any():
        raise VerificationError(f"{name}: a zero point is not what was planned")


def changed_weights(source: Layer, change: Change, columns: slice) -> Array:
    """The weights that these outputs of the converted layer should have."""
    picked = None if change.columns is None else change.columns[columns]
    weights = source.weights(columns if picked is None else picked)
    if picked is not None:
        weights[:, picked == PADDING] = 0
    if change.gains is not None:
        weights *= change.gains[:, None]
    return select(weights, change.rows, 0)


def blocks_of(layer: Layer) -> Blocks:
    return lambda: ((columns, layer.weights(columns)) for columns in layer.column_strips())


def relative_error(pairs: Iterator[tuple[Array, Array]]) -> float:
    """The norm of found - expected over that of expected, across (expected, found) pieces."""
    missed = total = 0.0
    for expected, found in pairs:
        difference = found.astype(np.float32, copy=False) - expected
        missed += _sum_of_squares(difference)
        total += _sum_of_squares(expected)
    if not math.isfinite(missed):
        return math.inf
    return math.sqrt(missed / total) if total else float(missed > 0)


def weight_error(source: Layer, change: Change, blocks: Blocks) -> float:
    return relative_error((changed_weights(source, change, c), found) for c, found in blocks())


def _sum_of_squares(values: Array) -> float:
    fast = float(np.einsum("ij,ij->i", values, values).sum(dtype=np.float64))
    return fast if 1e-20 < fast < 1e30 else float(np.square(values, dtype=np.float64).sum())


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
