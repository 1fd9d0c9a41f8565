"""Changes that span layers and leave a model's function alone, recognised from the weights.

No receipt is needed, so this also relates a dense original to what a quantizer folded. Each
change is made to all the layers that it spans or to none, so a wrong guess cannot hide a
difference: it could only make one.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from qconvert.commands.diff.likeness import (
    error_between,
    fitted_factors,
    nearest,
    residual,
    sample_of,
)
from qconvert.commands.diff.pairing import Pair, Pairing
from qconvert.model.mlps import Mlp, mlps, unfamiliar_tensors
from qconvert.model.model import Model
from qconvert.model.names import block_of, is_head, last_part
from qconvert.model.projections import regular_architecture
from qconvert.packing.codes import ALL
from qconvert.planner.channels import PADDING, select
from qconvert.support.arrays import Array
from qconvert.verifier.parts import WEIGHT, Matrix, Part

_RELATED = 0.7  # A residual. Unrelated weights have 1.
_BETTER = 0.95  # What a change must bring an error down to. A wrong one raises it.
_NEGLIGIBLE = 1e-4
_READERS_TRIED = 3
_CHANNELS_TRIED = 64
_WRITERS = ("o_proj", "down_proj", "w2")  # They read from within the attention or the MLP.


class Fold(NamedTuple):
    code: str
    message: str
    pairs: dict[str, Pair]  # In place of those with these names.
    config_key: str | None = None  # Whose difference it explains.


def see_through_folds(pairing: Pairing, model: Model, identical: Container[str]) -> set[str]:
    """Puts pairs in each other's terms, and names those that it changed. `model` is A's."""
    pairs, changed = pairing.pairs, set[str]()

    def attempt(find: Callable[..., Fold | None], modules: Iterable[str], *more: object) -> None:
        names = [module + WEIGHT for module in modules]
        if not all(name in pairs for name in names) or names[0] in identical:
            return
        if fold := find(pairs, *more):
            pairs.update(fold.pairs)
            changed.update(fold.pairs)
            pairing.seen_through.add(fold.code, fold.message, names[0].removesuffix(WEIGHT))
            if fold.config_key:
                pairing.explained_keys.add(fold.config_key)

    # Anything else in an MLP, such as a norm, may have a value for each channel too.
    crowded = {
        tensor.rsplit(".", depth)[0] for tensor in unfamiliar_tensors(model) for depth in (1, 2, 3)
    }
    for mlp in mlps(model):
        if mlp.down.rpartition(".")[0] not in crowded:
            attempt(_moved_channels, (mlp.down, *mlp.ups), mlp)
    architecture = regular_architecture(model)
    if architecture is None:  # What reads each norm is not known.
        return changed
    for norm, readers in _readers_of_norms(pairs).items():
        attempt(_folded_norm, (norm, *readers), norm, readers, architecture.norm_addend)
    for first, second in _chains(model, pairs):
        attempt(_rescaled_channels, (second, first), first, second)
    return changed


def _moved_channels(pairs: dict[str, Pair], mlp: Mlp) -> Fold | None:
    """An MLP's hidden channels in another order, as when act-order is folded, or padded."""
    down, up = pairs[mlp.down + WEIGHT], pairs[mlp.ups[0] + WEIGHT]
    moved = 0 if down.a.shape[0] <= down.b.shape[0] else 1  # The narrower side.
    move = _Move(down[moved].shape[0], down[1 - moved].shape[0], mlp.copies)
    ups = [name for module in mlp.ups for name in _with_bias(module, pairs)]
    if down.a.shape[1] != down.b.shape[1] or not all(move.fits(pairs[n], moved) for n in ups):
        return None
    narrow, wide = down[moved].read(), down[1 - moved].read()
    ours, theirs = sample_of(narrow), sample_of(wide)
    for order in move.candidates(narrow, wide, ours, theirs):
        if not residual(select(ours, order, 0).T, theirs.T) < _RELATED:
            continue
        is_in_order = np.array_equal(order[: move.old], np.arange(move.old))
        if is_in_order and move.old == move.new:
            return None
        found = sample_of(up[1 - moved].read())
        if not residual(sample_of(move.outputs(up[moved], order).read()), found) < _RELATED:
            return None
        break
    else:
        if move.old == move.new:
            return None
        order, is_in_order = move.padded(np.arange(move.old)), True

    result = {
        name: _with(pairs[name], moved, move.outputs(pairs[name][moved], order)) for name in ups
    }
    change = down[moved].change._replace(rows=order)
    result[mlp.down + WEIGHT] = _with(down, moved, replace(down[moved], change=change))
    if move.old == move.new:
        return Fold("reordered", "the MLP's channels are in another order", result)
    how = "" if is_in_order else ", and its channels are in another order"
    message = f"{'BA'[moved]}'s MLP is padded from {move.old:,} to {move.new:,}{how}"
    return Fold("padded", message, result, mlp.size_key)


@dataclass(frozen=True)
class _Move:
    """An order names, for each new channel, an old one or PADDING. Each old one comes once."""

    old: int
    new: int
    copies: int  # 2 where one module holds gate and up.

    def fits(self, pair: Pair, moved: int) -> bool:
        widths = pair[moved].shape[1], pair[1 - moved].shape[1]
        is_shaped = widths == (self.old * self.copies, self.new * self.copies)
        return is_shaped and pair.a.shape[0] == pair.b.shape[0]

    def padded(self, order: Array) -> Array:
        return np.concatenate([order, np.full(self.new - self.old, PADDING)])

    def outputs(self, part: Part, order: Array) -> Part:
        current = np.arange(part.shape[1]) if part.change.columns is None else part.change.columns
        copies = [
            np.where(order == PADDING, PADDING, c[order]) for c in np.split(current, self.copies)
        ]
        return replace(part, change=part.change._replace(columns=np.concatenate(copies)))

    def candidates(
        self, narrow: Matrix, wide: Matrix, ours: Array, theirs: Array
    ) -> Iterator[Array]:
        """Cheapest first. A g_idx also places dead channels, which no weights tell apart."""
        yield self.padded(np.arange(self.old))
        if narrow.layer and narrow.layer.spec.act_order:
            yield self.padded(np.argsort(narrow.layer.row_groups(), kind="stable"))
        if wide.layer and wide.layer.spec.act_order and self.old == self.new:
            yield np.argsort(np.argsort(wide.layer.row_groups(), kind="stable"))
        some = theirs[:_CHANNELS_TRIED]
        if residual(ours[nearest(some, ours)].T, some.T) < _RELATED:
            yield self._by_likeness(ours, theirs)

    def _by_likeness(self, ours: Array, theirs: Array) -> Array:
        order, live = np.full(self.new, PADDING), np.flatnonzero(theirs.any(axis=1))
        if live.size:
            taken, first = np.unique(nearest(theirs[live], ours), return_index=True)
            order[live[first]] = taken
        left = np.setdiff1d(np.arange(self.old), order)
        order[np.flatnonzero(order == PADDING)[: len(left)]] = left
        return order


def _readers_of_norms(pairs: dict[str, Pair]) -> dict[str, list[str]]:
    readers: dict[str, list[str]] = {}
    for name, pair in pairs.items():
        module, block = name.removesuffix(WEIGHT), block_of(name)
        if not name.endswith(WEIGHT) or pair.a.shape[0] == 1 or last_part(module) in _WRITERS:
            continue
        if block is None:
            norms = ["model.norm"] if is_head(module) else []
        elif ".self_attn." in module:
            norms = [f"{block}.input_layernorm"]
        else:
            norms = [f"{block}.pre_feedforward_layernorm", f"{block}.post_attention_layernorm"]
        if norm := next((norm for norm in norms if norm + WEIGHT in pairs), None):
            readers.setdefault(norm, []).append(module)
    return readers


def _folded_norm(pairs: dict[str, Pair], norm: str, readers: list[str], base: int) -> Fold | None:
    """Gains moved between a norm and the projections that read it, as AWQ and QServe move them."""
    own, reading = pairs[norm + WEIGHT], {m + WEIGHT: pairs[m + WEIGHT] for m in readers}
    shapes = {(1, part.shape[0]) for pair in reading.values() for part in pair}
    if shapes != {own.a.shape, own.b.shape} or any(a.shape != b.shape for a, b in reading.values()):
        return None
    gains = [part.read().weights(ALL)[0] + base for part in own]
    moved = 1 if (gains[0] == 1).all() else 0  # Dividing by ones keeps the products exact.
    factors = np.where(gains[0] == gains[1], 1, gains[moved] / gains[1 - moved])
    before = after = 0.0
    for pair in list(reading.values())[:_READERS_TRIED]:
        ours, theirs = sample_of(pair[moved].read()), sample_of(pair[1 - moved].read())
        before += residual(ours, theirs)
        after += residual(ours * factors[:, None], theirs)
    if not (before > _NEGLIGIBLE and after < _BETTER * before):
        return None
    result = {
        name: _with(pair, moved, replace(pair[moved], input_factors=factors))
        for name, pair in reading.items()
    }
    result[norm + WEIGHT] = _with(own, moved, own[1 - moved])
    return Fold("folded", "gains were moved between a norm and the layers that read it", result)


def _chains(model: Model, pairs: dict[str, Pair]) -> Iterator[tuple[str, str]]:
    """Projections between which each channel passes on linearly."""
    yield from ((mlp.ups[1], mlp.down) for mlp in mlps(model) if len(mlp.ups) == 2)
    for name in list(pairs):
        if name.endswith(f".v_proj{WEIGHT}"):
            yield name.removesuffix(WEIGHT), name.removesuffix(f"v_proj{WEIGHT}") + "o_proj"


def _rescaled_channels(pairs: dict[str, Pair], first: str, second: str) -> Fold | None:
    """A factor for each channel, taken from one projection's outputs and given to the next."""
    writing, reading = pairs[first + WEIGHT], pairs[second + WEIGHT]
    names = _with_bias(first, pairs)
    widths = {part.shape[1] for name in names for part in pairs[name]} | {reading.a.shape[0]}
    if len(widths) > 1 or any(a.shape != b.shape for a, b in (writing, reading)):
        return None
    ours, theirs = (sample_of(part.read()) for part in reading)
    before = error_between(ours, theirs)
    if not (before > _NEGLIGIBLE and residual(ours.T, theirs.T) < min(_BETTER * before, _RELATED)):
        return None
    a, b = (part.read() for part in writing)
    factors = np.concatenate([fitted_factors(a.weights(s), b.weights(s)) for s in a.strips()])
    if not error_between(ours / factors[:, None], theirs) < _BETTER * before:
        return None
    result = {n: _with(pairs[n], 0, replace(pairs[n].a, output_factors=factors)) for n in names}
    result[second + WEIGHT] = _with(reading, 0, replace(reading.a, input_factors=1 / factors))
    return Fold("folded", "gains were moved between a projection and the one before it", result)


def _with_bias(module: str, pairs: dict[str, Pair]) -> list[str]:
    return [name for name in (module + WEIGHT, f"{module}.bias") if name in pairs]


def _with(pair: Pair, side: int, part: Part) -> Pair:
    return Pair(part, pair.b) if side == 0 else Pair(pair.a, part)
