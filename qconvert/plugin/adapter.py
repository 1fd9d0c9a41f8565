"""A LoRA adapter as a value, and a format that stores one."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

import numpy as np

from qconvert.model.model import Model
from qconvert.plugin.container import Container, Fields
from qconvert.plugin.model_format import Files
from qconvert.support.arrays import FLOAT_DTYPES, Array, numpy_dtype
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch, TensorInfo

ADAPTER_CONFIG = "adapter_config.json"
_FLOAT32_STEP = 2.0**-23  # Engines hold a scale as float32, so nearer ones are equal.


class LazyTensor(NamedTuple):
    """A tensor that is read, or computed, only when it is needed."""

    info: TensorInfo
    read: Callable[[], Array]
    stored_as: str | None = None  # Set while it is a stored tensor, which can be read in pieces.

    @classmethod
    def of(cls, files: Files, name: str) -> "LazyTensor":
        if (info := files.tensors.get(name)) is None:
            raise Mismatch(f"{name} is missing")
        if info.dtype not in FLOAT_DTYPES or 0 in info.shape:
            raise Mismatch(f"{name} is {info}, and not an array of floats")
        return cls(info, lambda: files.read(name), name)

    @classmethod
    def stacked(cls, tensors: Sequence["LazyTensor"]) -> "LazyTensor":
        info = TensorInfo(tensors[0].info.dtype, (len(tensors), *tensors[0].info.shape))
        return cls(info, lambda: np.stack([tensor.read() for tensor in tensors]))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.info.shape

    def map(self, change: Callable[[Array], Array], shape: tuple[int, ...]) -> "LazyTensor":
        return LazyTensor(TensorInfo(self.info.dtype, shape), lambda: change(self.read()))

    def rows(self, rows: slice | Array) -> "LazyTensor":
        count = len(np.arange(self.shape[0])[rows])
        return self.map(lambda values: values[rows], (count, *self.shape[1:]))

    def as_dtype(self, dtype: str) -> "LazyTensor":
        info = TensorInfo(dtype, self.shape)
        return LazyTensor(info, lambda: self.read().astype(numpy_dtype(dtype), copy=False))

    @property
    def T(self) -> "LazyTensor":
        """With its last two axes swapped."""
        shape = (*self.shape[:-2], *self.shape[:-3:-1])
        return self.map(lambda values: values.swapaxes(-1, -2), shape)


@dataclass(frozen=True)
class Update:
    """A weight [outputs, inputs] gains `scale * b @ a`. An embedding's outputs are its tokens.

    Until an adapter is placed on its base, both factors may have a first axis of experts.
    """

    a: LazyTensor  # [rank, inputs]
    b: LazyTensor  # [outputs, rank]
    scale: float
    magnitudes: LazyTensor | None = None  # DoRA: the length that each row is then given,
    by_column: bool = False  # or each column.
    is_rounded: bool = False  # Since it was read, by one rounding to float32.

    def __post_init__(self) -> None:
        a, b = self.a.shape, self.b.shape
        if not (len(a) == len(b) in (2, 3) and a[:-2] == b[:-2] and a[-2] == b[-1]):
            raise Mismatch(f"factors of {list(b)} and {list(a)} have no product")
        if not math.isfinite(self.scale):
            raise Mismatch(f"its scale is {self.scale}")
        if self.magnitudes and self.magnitudes.shape != (self.shape[self.by_column],):
            raise Mismatch(f"its magnitudes are {self.magnitudes.info}")

    @property
    def rank(self) -> int:
        return self.a.shape[-2]

    @property
    def shape(self) -> tuple[int, int]:
        return self.b.shape[-2], self.a.shape[-1]

    @property
    def experts(self) -> int:
        return self.a.shape[0] if len(self.a.shape) == 3 else 0

    def expert(self, index: int) -> "Update":
        a, b = (f.map(lambda stack: stack[index], f.shape[1:]) for f in (self.a, self.b))
        return replace(self, a=a, b=b)

    @classmethod
    def zero(cls, shape: tuple[int, ...]) -> "Update":
        """For an expert that shares its stack with ones that are updated."""

        def zeros(*shape: int) -> LazyTensor:
            return LazyTensor(TensorInfo("float32", shape), lambda: np.zeros(shape, np.float32))

        return cls(zeros(1, shape[1]), zeros(shape[0], 1), 0)

    def restated(self, rank: int, scale: float) -> "Update":
        """The same product under another scale, with zeros up to a rank that is no lower."""
        a, b, ratio, spare = self.a, self.b, self.scale / scale, rank - self.rank
        if abs(ratio - 1) <= _FLOAT32_STEP:
            ratio = 1
        else:
            b = (
                b.as_dtype("float64")
                .map(lambda values: values * ratio, b.shape)
                .as_dtype("float32")
            )
        if spare:
            a = a.map(lambda values: np.pad(values, [(0, spare), (0, 0)]), (rank, a.shape[1]))
            b = b.map(lambda values: np.pad(values, [(0, 0), (0, spare)]), (b.shape[0], rank))
        rounds = abs(math.frexp(ratio)[0]) not in (0, 0.5)
        return replace(self, a=a, b=b, scale=scale, is_rounded=self.is_rounded or rounds)


def commonest(scales: Iterable[float]) -> float:
    """The scale that leaves most updates as they are. Never 0, which would erase the rest."""
    return next((scale for scale, _ in Counter(scales).most_common() if scale), 1.0)


@dataclass(frozen=True)
class Adapter:
    updates: Mapping[str, Update]  # By module.
    replaced: Mapping[str, LazyTensor] = field(default_factory=dict)  # Whole tensors, by name.
    # Of those modules and tensors, the ones that reach a tied head and its embedding alike.
    follows_tie: frozenset[str] = frozenset()
    base: str | None = None  # The model that it names.
    refusal: str | None = None  # Why it is more than these changes to a stock model.
    unknown_keys: tuple[str, ...] = ()  # Of its config, whose effect is not known.


class AdapterFiles(NamedTuple):
    tensors: Mapping[str, LazyTensor]
    updates: Mapping[str, Update]  # As they are stored, by the base's module.
    config: Json | None = None
    header: Fields | None = None


class AdapterFormat(ABC):
    """Name the subclass in the entry-point group `qconvert.adapters`. Each method raises Mismatch.

    A `base` has every weight among its tensors, as [outputs, inputs], and each expert apart.
    """

    name: ClassVar[str]  # A model format of this name takes its adapters in this one.
    is_default: ClassVar[bool] = False  # So do the model formats that have none.
    weight_files: ClassVar[tuple[str, ...]]  # Their usual names. The first is written.
    container: ClassVar[Container | None] = None
    keeps_names: ClassVar[bool] = True  # Whether modules go by their Hugging Face names.

    @abstractmethod
    def recognises(self, files: Files) -> bool:
        """`files.config` is the adapter's own."""

    @abstractmethod
    def read(self, files: Files) -> Adapter:
        """Under the names that it is stored with. It reads no tensor."""

    @abstractmethod
    def place(self, adapter: Adapter, files: Files, base: Model) -> Adapter:
        """With stacks of experts taken apart, and with Hugging Face's names and order of rows."""

    @abstractmethod
    def write(self, adapter: Adapter, base: Model) -> AdapterFiles:
        """It is given only plain updates, which fit the base."""
