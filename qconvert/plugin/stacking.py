"""Experts that are stored as one stack, seen as a gate, an up and a down projection for each."""

import math
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from qconvert.errors import InputError
from qconvert.plugin.views import View
from qconvert.support.json_values import Json, as_dict
from qconvert.support.tensors import Infos, Mismatch, TensorInfo

_FUSED = {"gate_up_proj": ("gate_proj", "up_proj"), "down_proj": ("down_proj",)}
_APART = {name: (name,) for name in ("gate_proj", "up_proj", "down_proj")}
# In these, gate rows are the even ones of gate_up_proj. Elsewhere they are its first half.
_INTERLEAVING = ("gpt_oss",)


@dataclass(frozen=True)
class Stacking:
    """One way of storing experts: `PARENT.gate_up_proj` + suffix holds a part of every expert."""

    # The suffix for each tensor of a layer, the codes first: {"weight_scale": "_scales"}.
    suffixes: Mapping[str, str]
    code_dtypes: tuple[str, ...]
    transposed: bool = False  # Each expert's matrices are [inputs, outputs].
    parent: str = "experts"
    fuses_gate_and_up: bool = True
    code_run: int | None = None  # A row of codes is split into runs this long, as a fourth axis.
    shared: tuple[str, ...] = ()  # Parts written as one scalar for all experts.
    # A part that holds [outputs, inputs] and that the stacks' shapes imply, with its suffix.
    implied_shape: Mapping[str, str] = field(default_factory=dict)
    # The model types that are written this way; None for all. Any type is read.
    written_for: tuple[str, ...] | None = ()

    @property
    def _projections(self) -> Mapping[str, tuple[str, ...]]:
        return _FUSED if self.fuses_gate_and_up else _APART

    def reading(self, stored: Infos, config: Json) -> dict[str, View]:
        """Views of the stacks among these tensors."""
        ending = f".{self.parent}.down_proj{next(iter(self.suffixes.values()))}"
        views: dict[str, View] = {}
        for block in (name.removesuffix(ending) for name in stored if name.endswith(ending)):
            if sizes := self._sizes(stored, block, config):
                views.update(self._views(stored, block, sizes, config))
        return views

    def writing(self, logical: Infos, config: Json) -> dict[str, View]:
        """Views that gather these tensors into stacks. Raises Mismatch if experts differ."""
        if self.written_for is not None and not _model_types(config) & set(self.written_for):
            return {}
        first = re.compile(rf"(.*)\.experts\.0\.down_proj\.{next(iter(self.suffixes))}")
        stored: dict[str, TensorInfo] = {}
        blocks = []
        for match in filter(None, map(first.fullmatch, logical)):
            if logical[match[0]].dtype in self.code_dtypes:
                blocks.append(match[1])
                stored.update(self._stacks(logical, match[1]))
        views = self.reading(stored, config)
        prefixes = tuple(f"{block}.experts." for block in blocks)
        for name in {**views, **logical}:
            found = views[name].info if name in views else None
            if name.startswith(prefixes) and found != logical.get(name):
                raise Mismatch(f"{name} is unlike the other experts', which share its stack")
        return views

    def _sizes(self, stored: Infos, block: str, config: Json) -> tuple[int, int, int] | None:
        """The number of experts, the hidden size and their width, if they are stacked this way."""
        suffix = next(iter(self.suffixes.values()))
        found = [stored.get(f"{block}.{self.parent}.{name}{suffix}") for name in self._projections]
        rank = 4 if self.code_run else 3
        codes = [i for i in found if i and i.dtype in self.code_dtypes and len(i.shape) == rank]
        if len(codes) < len(found) or any(0 in info.shape for info in codes):
            return None
        up, down = codes[0].shape, codes[-1].shape
        outputs_axis, inputs_axis = (2, 1) if self.transposed else (1, 2)
        hidden, width = down[outputs_axis], up[outputs_axis] // (2 if self.fuses_gate_and_up else 1)
        # A stack that is the other way round, and perhaps square, fails one of these.
        stated = as_dict(config.get("text_config")).get("hidden_size", config.get("hidden_size"))
        if stated not in (None, hidden) or up[inputs_axis] > hidden or up[0] != down[0]:
            return None
        return up[0], hidden, width

    def _views(
        self, stored: Infos, block: str, sizes: tuple[int, int, int], config: Json
    ) -> Iterator[tuple[str, View]]:
        experts, hidden, width = sizes
        interleaved = not _model_types(config).isdisjoint(_INTERLEAVING)
        for stack, members in self._projections.items():
            outputs, inputs = (hidden, width) if stack == "down_proj" else (width, hidden)
            for part, suffix in {**self.suffixes, **self.implied_shape}.items():
                tensor = f"{block}.{self.parent}.{stack}{suffix}"
                if tensor not in stored and part not in self.implied_shape:
                    continue
                for expert in range(experts):
                    for position, member in enumerate(members):
                        if part in self.implied_shape:
                            view = _shape_view(tensor, outputs, inputs)
                        else:
                            place = _Place(expert, experts, position, len(members), interleaved)
                            view = self._view(tensor, stored[tensor], place, outputs)
                        yield f"{block}.experts.{expert}.{member}.{part}", view

    def _view(self, tensor: str, stored: TensorInfo, place: "_Place", outputs: int) -> View:
        dtype, shape = stored
        if math.prod(shape) == 1:
            return View(tensor, stored, stored, is_shared=True)
        if shape[0] != place.experts:
            raise InputError(f"{tensor} is {stored}, but there are {place.experts} experts.")
        if math.prod(shape[1:]) == 1:
            scalar = TensorInfo(dtype, shape[1:2])
            return View(tensor, stored, scalar, place.expert, is_shared=place.members > 1)

        transposed = self.transposed and len(shape) == 3
        rows, *rest = shape[:0:-1] if transposed else shape[1:]
        columns = (math.prod(rest),) if rest else ()
        info = TensorInfo(dtype, (rows // place.members, *columns))
        if place.members == 1:
            return View(tensor, stored, info, place.expert, transposed)
        # A row may stand for a block of outputs, which must not straddle gate and up.
        block, spare = divmod(2 * outputs, rows)
        if spare or rows % 2 or block.bit_count() != 1 or (place.interleaved and block > 1):
            raise InputError(f"{tensor} is {stored}, whose rows cannot be split into gate and up.")
        half = rows // 2
        picked = slice(place.position * half, (place.position + 1) * half)
        if place.interleaved:
            picked = slice(place.position, None, 2)
        return View(tensor, stored, info, place.expert, transposed, picked)

    def _stacks(self, logical: Infos, block: str) -> Iterator[tuple[str, TensorInfo]]:
        """The stacks of one block, going by its first expert."""
        codes, experts = next(iter(self.suffixes)), 0
        while f"{block}.experts.{experts}.down_proj.{codes}" in logical:
            experts += 1
        for stack, members in self._projections.items():
            for part, suffix in self.suffixes.items():
                info = logical.get(f"{block}.experts.0.{members[0]}.{part}")
                if info is None:
                    continue
                shape = info.shape
                if math.prod(shape) > 1:
                    shape = (shape[0] * len(members), *shape[1:])
                if self.transposed:
                    shape = shape[::-1]
                if part == codes and self.code_run:
                    shape = (shape[0], shape[1] // self.code_run, self.code_run)
                if part not in self.shared:
                    shape = (experts, *shape)
                yield f"{block}.{self.parent}.{stack}{suffix}", TensorInfo(info.dtype, shape)


@dataclass(frozen=True)
class _Place:
    """Of one projection within its stack."""

    expert: int
    experts: int
    position: int  # 0 for gate and 1 for up, where they are fused.
    members: int
    interleaved: bool


def _shape_view(tensor: str, outputs: int, inputs: int) -> View:
    info = TensorInfo("int64", (2,))
    return View(tensor, info, info, value=np.array([outputs, inputs], np.int64))


def _model_types(config: Json) -> set[str]:
    return {str(part.get("model_type")) for part in (config, as_dict(config.get("text_config")))}


def unstacked(stackings: Iterable[Stacking], stored: Infos, config: Json) -> dict[str, View]:
    """Each expert's tensors, as views of the stacks. The first stacking to claim one has it."""
    if all(len(info.shape) < 3 for info in set(stored.values())):
        return {}
    return dict(ChainMap(*(stacking.reading(stored, config) for stacking in stackings)))


def stacked(stackings: Iterable[Stacking], tensors: Infos, config: Json) -> dict[str, View]:
    """Where each expert's tensors go in the stacks that are to be written."""
    return dict(ChainMap(*(stacking.writing(tensors, config) for stacking in stackings)))
