"""All that happens to a model beside its layers' routes, in the one order that `verify` shares."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.kv_cache import is_cache_scale
from qconvert.model.mlps import Mlp
from qconvert.model.model import Model
from qconvert.model.names import last_part
from qconvert.model.projections import absent_divisors, lacks_bias
from qconvert.model.settings import with_settings
from qconvert.planner.channels import Edit
from qconvert.plugin.model_format import ModelFormat, Needs
from qconvert.plugin.views import ValueMap
from qconvert.storage.store import same_bytes
from qconvert.support.arrays import cast
from qconvert.support.json_values import Json
from qconvert.support.tensors import TensorInfo

HEAD, EMBEDDING = "lm_head", "model.embed_tokens.weight"


@dataclass(frozen=True)
class Derived:
    """An unquantized output tensor, by the source tensor that it comes from."""

    source: str
    edit: Edit | None = None
    ones: TensorInfo | None = None  # All ones, whatever the source holds; there may be none.
    dtype: str | None = None  # Another float type, which holds every value.
    value_map: ValueMap | None = None  # That of the output's view, which may round it.

    @property
    def is_copy(self) -> bool:
        return not (self.edit or self.ones or self.dtype)

    def info(self, model: Model) -> TensorInfo:
        info = self.ones or model.tensors[self.source]
        info = info._replace(dtype=self.dtype or info.dtype)
        return self.edit.describe_dense(info) if self.edit else info


@dataclass
class Restructured:
    source: Checkpoint
    model: Model  # The source's, without the tensors that are dropped.
    config: Json
    tensors: dict[str, Derived]
    edits: dict[str, Edit] = field(default_factory=dict)  # For layers.
    mlps: dict[Mlp, None] = field(default_factory=dict)  # Those whose channels moved.

    @classmethod
    def of(cls, source: Checkpoint, without: Container[str] = ()) -> "Restructured":
        kept = {name: info for name, info in source.model.tensors.items() if name not in without}
        model = replace(source.model, tensors=kept)
        return cls(source, model, dict(model.config), {name: Derived(name) for name in kept})

    def infos(self) -> dict[str, TensorInfo]:
        return {name: derived.info(self.model) for name, derived in self.tensors.items()}

    def edit_of(self, module: str) -> Edit:
        """For a quantized or dense module, or one unquantized tensor."""
        derived = self.tensors.get(f"{module}.weight") or self.tensors.get(module)
        return (derived.edit if derived else self.edits.get(module)) or Edit()

    def untie(self) -> None:
        self.config = with_settings(self.config, {"tie_word_embeddings": False})

    def change(self, module: str, **changes: Any) -> None:
        edit = replace(self.edit_of(module), **changes)
        if tensor := next((n for n in (f"{module}.weight", module) if n in self.tensors), None):
            self.tensors[tensor] = replace(self.tensors[tensor], edit=edit)
        else:
            self.edits[module] = edit


class Step(ABC):
    """A change that spans modules. It prints as a plan shows it."""

    key: ClassVar[str]  # In a receipt.
    obstacle: ClassVar[str] = ""  # What it means for a format that needs it, if it does not apply.
    keeps_adapters: ClassVar[bool] = False

    @abstractmethod
    def apply(self, restructured: Restructured) -> bool:
        """False if the model is not known well enough for it, or leaves it nothing to do."""


class NotApplicable(Exception):
    def __init__(self, step: Step) -> None:
        self.step = step


class Fitting(NamedTuple):
    """Options for the unquantized tensors. `verify` infers each from the output."""

    dense_dtype: str
    keeps_kv_cache: bool
    adds_divisors: bool = True
    settles_head: bool = True
    untouched: Container[str] = ()  # Tensors that another tool left as they were.


def restructure(
    source: Checkpoint, target: ModelFormat, needs: Needs, steps: Iterable[Step], fitting: Fitting
) -> Restructured:
    """Raises NotApplicable."""
    dropped = {n for n in fillers(source, target, needs) if n not in fitting.untouched}
    restructured = Restructured.of(source, without=dropped)
    for step in steps:
        if not step.apply(restructured):
            raise NotApplicable(step)
    if fitting.adds_divisors:  # Its loaders would otherwise divide by uninitialised memory.
        for name, width in absent_divisors(restructured.model, target.companions).items():
            ones = TensorInfo(restructured.model.dtype or "float16", (width,))
            restructured.tensors[name] = Derived("", ones=ones)
    if needs.tied_head and fitting.settles_head:
        _settle_tied_head(restructured, is_stored=needs.tied_head == "stored")
    for name in (
        () if fitting.keeps_kv_cache else list(filter(is_cache_scale, restructured.tensors))
    ):
        del restructured.tensors[name]
    _narrow(restructured, fitting)
    for name in needs.dtypes.keys() & restructured.tensors.keys():
        derived, value_map = restructured.tensors[name], needs.value_maps.get(name)
        is_so = (
            needs.dtypes[name] == restructured.model.tensors[derived.source].dtype and not value_map
        )
        dtype = None if is_so else needs.dtypes[name]
        restructured.tensors[name] = replace(derived, dtype=dtype, value_map=value_map)
    return restructured


def fillers(source: Checkpoint, target: ModelFormat, needs: Needs) -> set[str]:
    """Tensors that change nothing, and that the target's loaders would stumble over."""
    model, read = source.model, source.store.read
    biases = (f"{name}.bias" for name in model.layers if f"{name}.bias" in model.tensors)
    leftovers = source.format.layout.leftover_tensors
    return {
        *needs.unwanted,
        *(n for n in biases if lacks_bias(model, n.removesuffix(".bias")) and not read(n).any()),
        *(name for name in model.tensors if last_part(name) in leftovers),
        *(name for name in unapplied_divisors(source, target) if (read(name) == 1).all()),
    }


def divisors_in(model: Model, companions: Collection[str]) -> list[str]:
    endings = tuple(f".{ending}" for ending in companions)
    return [name for name in model.tensors if name.endswith(endings)] if endings else []


def unapplied_divisors(source: Checkpoint, target: ModelFormat) -> list[str]:
    return divisors_in(source.model, {*source.format.companions} - {*target.companions})


def _settle_tied_head(restructured: Restructured, is_stored: bool) -> None:
    """A stored head that differs from the embedding is the one that transformers uses."""
    head, has_embedding = f"{HEAD}.weight", EMBEDDING in restructured.tensors
    if spec := restructured.model.layers.get(HEAD):
        if spec.element.is_dense:  # --embeddings makes a layer only of a head that differs.
            restructured.untie()
        return
    if head not in restructured.tensors:
        if not (is_stored and has_embedding):
            return
        restructured.tensors[head] = Derived(EMBEDDING)
    elif not is_stored and _is_the_embedding(restructured, head):
        del restructured.tensors[head]
        return
    restructured.untie()


def _is_the_embedding(restructured: Restructured, head: str) -> bool:
    store = restructured.source.store
    return EMBEDDING in store.infos and same_bytes(
        store, restructured.tensors[head].source, EMBEDDING
    )


def _narrow(restructured: Restructured, fitting: Fitting) -> None:
    """Casts tensors that the source stores as float32 back to the model's dtype, where exact."""
    for name in restructured.source.header.widened if restructured.source.header else ():
        derived = restructured.tensors.get(name)
        if derived and derived.is_copy and name not in fitting.untouched:
            values = restructured.source.store.read(name)
            if np.array_equal(cast(values, fitting.dense_dtype).astype(np.float32), values):
                restructured.tensors[name] = replace(derived, dtype=fitting.dense_dtype)
