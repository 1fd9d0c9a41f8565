"""Finds each of an adapter's tensors its place in a base, or says by name that it has none."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from qconvert.adapters.opening import StoredAdapter
from qconvert.checkpoint.dense_layers import with_split_stacks
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import DamagedError
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.model import Model
from qconvert.model.names import block_of, is_embedding, is_head, is_tower
from qconvert.model.projections import lacks_bias, stores_transposed
from qconvert.model.respellings import RESPELLINGS, respelled
from qconvert.plugin.adapter import Adapter, LazyTensor, Update
from qconvert.support.tensors import Mismatch, TensorInfo
from qconvert.support.text import name_groups, without_indices


class Misfit(DamagedError):
    def __init__(self, adapter: str, base: str, reason: object, names: Iterable[str] = ()) -> None:
        self.reason, self.names = str(reason), tuple(names)
        where = f" [{name_groups(self.names)}]" if self.names else ""
        super().__init__(
            f"{adapter} does not fit {base}: {reason}{where}. Use the model it was trained on.",
            "adapter-misfit" if not self.names else "adapter-unmatched",
        )


@dataclass(frozen=True)
class Fitted:
    adapter: Adapter  # Under the base's names. What reaches a tied head is listed for it too.
    base: Model  # In outline.
    respellings: tuple[str, ...]  # What the adapter's names needed.
    embedding: str | None
    head: str

    def shape_of(self, tensor: str) -> tuple[int, ...] | None:
        """In the base, where a head that is not stored is the embedding."""
        if tensor == f"{self.head}.weight" and tensor not in self.base.tensors:
            tensor = f"{self.embedding}.weight" if self.base.resolved.ties_head else tensor
        return self.base.tensors[tensor].shape if tensor in self.base.tensors else None

    @property
    def vocabulary(self) -> int | None:
        """Its size, if the adapter changes it."""
        table = self.adapter.replaced.get(f"{self.embedding}.weight")
        is_resized = table and table.shape != self.shape_of(f"{self.embedding}.weight")
        return table.shape[0] if table and is_resized else None


def outline(model: Model) -> Model:
    """With every weight as a float32 [outputs, inputs], and without what changes nothing."""
    tensors = {f"{n}.weight": TensorInfo("float32", s.shape[::-1]) for n, s in model.layers.items()}
    for name, info in model.tensors.items():
        module, _, part = name.rpartition(".")
        is_filler = part == "bias" and module in model.layers and lacks_bias(model, module)
        if not (is_filler or is_cache_scale(name) or name.endswith(".rotary_emb.inv_freq")):
            shape = info.shape[::-1] if stores_transposed(model, module) else info.shape
            tensors[name] = TensorInfo("float32", shape)
    return replace(model, layers={}, tensors=tensors)


def fit(stored: StoredAdapter, checkpoint: Checkpoint) -> Fitted:
    """Raises Misfit. It reads no weights of the base."""
    base, names = (
        outline(with_split_stacks(checkpoint).model),
        (stored.name, checkpoint.source.name),
    )
    modules = [name.removesuffix(".weight") for name in base.tensors if name.endswith(".weight")]
    tables = [
        name for name in modules if is_embedding(name) and not (is_tower(name) or block_of(name))
    ]
    tables.sort(
        key=lambda name: base.tensors[f"{name}.weight"].shape[0] != base.option("vocab_size")
    )
    embedding = next(iter(tables), None)
    nested = "language_model." if (embedding or "").startswith("language_model.") else ""
    head = next(filter(is_head, modules), f"{nested}lm_head")
    try:
        placed = stored.format.place(stored.contents, stored.files, base)
        fitted = _respelled(Fitted(placed, base, (), embedding, head))
        if strays := [name for name in _tensors(fitted.adapter) if not fitted.shape_of(name)]:
            raise Misfit(*names, "the base has no such modules", strays)
        fitted = _with_tie(fitted) if base.resolved.ties_head and embedding else fitted
        _require_shapes(fitted)
    except Mismatch as mismatch:
        raise Misfit(*names, mismatch) from None
    return fitted


def _tensors(adapter: Adapter) -> list[str]:
    return [*(f"{module}.weight" for module in adapter.updates), *adapter.replaced]


def _respelled(fitted: Fitted) -> Fitted:
    """Under the fewest changes of spelling by which most of its names are the base's."""
    adapter = fitted.adapter
    kinds = {without_indices(name): name for name in _tensors(adapter)}.values()

    def misses(respellings: tuple[str, ...]) -> int:
        return sum(not fitted.shape_of(respelled(name, respellings)) for name in kinds)

    best: tuple[str, ...] = ()
    if misses(best):
        best = min((each for n in range(3) for each in permutations(RESPELLINGS, n)), key=misses)

    def renamed(name: str) -> str:
        return respelled(f"{name}.", best)[:-1]

    updates = {renamed(name): update for name, update in adapter.updates.items()}
    replaced = {
        renamed(name): tensor.T if _is_transposed(fitted.base, renamed(name), tensor) else tensor
        for name, tensor in adapter.replaced.items()
    }
    if len(updates) + len(replaced) < len(adapter.updates) + len(adapter.replaced):
        raise Mismatch("it has two names for one module")
    follows_tie = frozenset(map(renamed, adapter.follows_tie))
    adapter = replace(adapter, updates=updates, replaced=replaced, follows_tie=follows_tie)
    return replace(fitted, adapter=adapter, respellings=best)


def _is_transposed(base: Model, name: str, tensor: LazyTensor) -> bool:
    return len(tensor.shape) == 2 and stores_transposed(base, name.rpartition(".")[0])


def _with_tie(fitted: Fitted) -> Fitted:
    """Afterwards `follows_tie` names the embedding and the head only where both change alike."""
    adapter, pair = fitted.adapter, (str(fitted.embedding), fitted.head)
    updates, replaced = dict(adapter.updates), dict(adapter.replaced)
    for one, other in (pair, pair[::-1]):
        if one in adapter.follows_tie and one in updates:
            updates.setdefault(other, updates[one])
        if f"{one}.weight" in adapter.follows_tie:
            replaced.setdefault(f"{other}.weight", replaced[f"{one}.weight"])
    tables = [replaced.get(f"{name}.weight") for name in pair]
    alike = _same_update(*map(updates.get, pair)) and _same_tensor(*tables)
    follows_tie = frozenset(pair if alike else ())
    adapter = replace(adapter, updates=updates, replaced=replaced, follows_tie=follows_tie)
    return replace(fitted, adapter=adapter)


def _same_update(one: Update | None, other: Update | None) -> bool:
    if one is None or other is None or one is other:
        return one is other
    tensors = (one.a, other.a), (one.b, other.b), (one.magnitudes, other.magnitudes)
    return one.scale == other.scale and all(_same_tensor(*pair) for pair in tensors)


def _same_tensor(one: LazyTensor | None, other: LazyTensor | None) -> bool:
    if one is None or other is None or one is other:
        return one is other
    return one.shape == other.shape and np.array_equal(one.read(), other.read())


def _require_shapes(fitted: Fitted) -> None:
    """Only the vocabulary may change its size, and then in the embedding and the head together."""
    adapter, vocabulary = fitted.adapter, fitted.vocabulary
    tables = (f"{fitted.embedding}.weight", f"{fitted.head}.weight", f"{fitted.head}.bias")
    resized = [name for name in tables if vocabulary and fitted.shape_of(name)]
    if missing := [name for name in resized if name not in adapter.replaced]:
        raise Mismatch(f"it has a vocabulary of {vocabulary:,}, and no {missing[0]} of that size")
    found = [(f"{name}.weight", update.shape) for name, update in adapter.updates.items()]
    for name, shape in (*found, *((name, each.shape) for name, each in adapter.replaced.items())):
        expected = fitted.shape_of(name) or ()
        if vocabulary and name in resized:
            expected = (vocabulary, *expected[1:])
        if shape != expected:
            raise Mismatch(
                f"{name} is {list(shape)} in the adapter, and {list(expected)} in the base"
            )
