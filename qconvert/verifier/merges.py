"""Checks a merge, and measures how much of the update an output has kept.

That share is the output less the base, projected on the update. A weight error cannot show it:
an output that lost a light update altogether has a smaller one than an output that kept it.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from qconvert.adapters.merged_tensors import MergedTensor, Rows, stored_rows
from qconvert.adapters.merging import MergedCheckpoint
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import VerificationError
from qconvert.model.projections import stores_transposed
from qconvert.planner.channels import PADDING, select
from qconvert.plugin.adapter import Update
from qconvert.reports import Merge
from qconvert.storage.locating import public_name
from qconvert.support.arrays import Array, float_steps, numpy_dtype
from qconvert.verifier.comparison import Comparison
from qconvert.verifier.products import Packed
from qconvert.verifier.tally import Check

LEAST_KEPT = 0.9
_WEIGHTS_MEASURED = 1 << 20  # Of a larger layer, in evenly spaced blocks of rows.
_SIGNIFICANT = 5  # Standard deviations.
_FLOAT32_SUMS = 2.0**-18  # What float32 may lose in a merge, of the largest weight in a row.


class Kept(NamedTuple):
    """Sums over a layer's weights, where u is the update and e what the output misses by."""

    update: float  # u * u
    along: float  # e * u
    variance: float  # Of `along`, were each e drawn by chance.

    @property
    def share(self) -> float:
        return 1 + self.along / self.update if self.update else 1.0

    @property
    def doubt(self) -> float:
        return _SIGNIFICANT * math.sqrt(self.variance) / self.update if self.update else 0.0


def measure_kept(comparison: Comparison, modules: Iterable[str]) -> dict[str, Sequence[float]]:
    """For those of these modules and tensors that were merged. They must have been written."""
    source, found = comparison.restructured.source, dict[str, Sequence[float]]()
    for module in (name.removesuffix(".weight") for name in modules):
        if isinstance(source, MergedCheckpoint) and (
            tensor := source.merged_tensor(f"{module}.weight")
        ):
            before = _checked_base(comparison, module, tensor)
            is_made_dense = module in tensor.base.model.layers and module not in source.model.layers
            if comparison.verifier and is_made_dense:
                comparison.verifier.tally.add(module, Check("directly", "dense"))
            if tensor.update:
                found[module] = _measured(comparison, module, tensor, tensor.update, before)
    return found


def _checked_base(comparison: Comparison, module: str, tensor: MergedTensor) -> Rows:
    """A packed base is run through its own kernel, which no other check of a merged layer does."""
    if tensor.layer is None:
        return tensor.rows_before()
    layout, spec = tensor.base.layouts[tensor.layer], tensor.base.model.layers[tensor.layer]
    packed = Packed(layout, spec, tensor.layer_tensors())
    if comparison.verifier:
        comparison.verifier.holds(module, packed, packed.layer)
    return lambda index: packed.layer.weights(index).T


def _measured(
    comparison: Comparison, module: str, tensor: MergedTensor, update: Update, before: Rows
) -> Kept:
    name, output, change = f"{module}.weight", comparison.output, comparison.change_of(module)
    merged = stored_rows(comparison.source.store, name, tensor.is_transposed)
    if module in output.model.layers:
        layer = output.packed(module).layer
        written: Rows = lambda index: layer.weights(index).T  # noqa: E731
    else:
        written = stored_rows(output.store, name, stores_transposed(output.model, module))
    step = max(1, math.prod(tensor.shape) // _WEIGHTS_MEASURED)
    blocks, sums = tensor.blocks[::step], np.zeros(3)
    for rows, (base, exact) in zip(blocks, _merged(update, before, blocks, tensor), strict=True):
        if comparison.verifier:
            _require_merged(module, merged(rows), base, exact, tensor.dtype)
        if change.gains is not None:
            base, exact = base * change.gains, exact * change.gains
        base, exact = select(base, change.rows, 1), select(exact, change.rows, 1)
        places: slice | Array = rows
        if change.columns is not None:
            moved = np.flatnonzero(change.columns != PADDING)
            places = moved[np.argsort(change.columns[moved])][rows]
        change_made = exact - base
        along = (written(places) - exact) * change_made
        sums += np.vdot(change_made, change_made), along.sum(), np.vdot(along, along)
    weight = tensor.shape[0] / sum(rows.stop - rows.start for rows in blocks)
    return Kept(*(sums * (weight, weight, weight**2)).tolist())


def _merged(
    update: Update, before: Rows, blocks: list[slice], tensor: MergedTensor
) -> Iterator[tuple[Array, Array]]:
    """Each block without the update and with it, in float64, and apart from the merger's code."""
    a, b = update.a.read().astype(np.float64), update.b.read()

    def both(rows: slice) -> tuple[Array, Array]:
        base = np.ascontiguousarray(before(rows), np.float64)
        return base, base + (update.scale * b[rows].astype(np.float64)) @ a

    magnitudes = update.magnitudes and update.magnitudes.read().astype(np.float64)
    if magnitudes is not None and update.by_column:
        magnitudes /= np.sqrt(sum(np.square(both(rows)[1]).sum(axis=0) for rows in tensor.blocks))
    for rows in blocks:
        base, exact = both(rows)
        if magnitudes is not None and update.by_column:
            exact *= magnitudes
        elif magnitudes is not None:
            exact *= (magnitudes[rows] / np.linalg.norm(exact, axis=1))[:, None]
        yield base, exact


def _require_merged(module: str, merged: Array, base: Array, exact: Array, dtype: str) -> None:
    gap, smallest = float_steps(numpy_dtype(dtype))
    sizes = np.abs(exact)
    largest = np.maximum(sizes.max(axis=1), np.abs(base).max(axis=1))[:, None]
    if not (np.abs(merged - exact) <= sizes * gap + (largest * _FLOAT32_SUMS + 2 * smallest)).all():
        raise VerificationError(f"{module}: a merged weight is not the base's plus the update")


def require_kept(source: Checkpoint, measured: Mapping[str, Sequence[float]]) -> Merge | None:
    """The whole must keep enough, and so must each layer, as far as chance lets that be told."""
    if not isinstance(source, MergedCheckpoint):
        return None
    layers = {name: Kept(*sums) for name, sums in sorted(measured.items())}
    whole = Kept(*(math.fsum(kept[field] for kept in layers.values()) for field in range(3)))
    short = {n: kept for n, kept in layers.items() if not kept.share + kept.doubt >= LEAST_KEPT}
    if not whole.share >= LEAST_KEPT:
        short = {"the output": whole}
    for name, kept in short.items():
        raise VerificationError(
            f"{name} would keep {kept.share:.2f} of the adapter's update, and under {LEAST_KEPT} "
            "nothing is published.",
            "More bits would keep it: --bits 8, or --to dense --dtype float32. So would leaving "
            "the adapter apart from its base: `qconvert ADAPTER --to FORMAT --base MODEL`.",
        )
    adapter = source.adapter.source
    return Merge(
        adapter=public_name(adapter),
        commit=adapter.commit,
        layers=len(layers),
        replaced=len(source.fitted.adapter.replaced),
        kept=round(whole.share, 4),
    )
