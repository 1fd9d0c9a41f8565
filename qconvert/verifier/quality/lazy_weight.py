"""A torch parameter that holds no data, so that a model larger than memory can run."""

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
import torch
from torch.nn import functional
from torch.utils._pytree import tree_map_only

from qconvert.packing.codes import Index
from qconvert.verifier.sides import row_blocks


class Supply(Protocol):
    def whole(self) -> torch.Tensor: ...

    def rows(self, shape: tuple[int, ...]) -> Callable[[Index], torch.Tensor]:
        """Gives parts along the first axis, if it can without decoding the rest."""


class LazyWeight(torch.Tensor):
    """Products, embeddings and single experts decode what they need; anything else, all of it."""

    supply: Supply

    @staticmethod
    def __new__(cls, supply: Supply, like: torch.Tensor, device: torch.device) -> "LazyWeight":
        weight: LazyWeight = cls._make_wrapper_subclass(
            cls, like.shape, dtype=like.dtype, device=device
        )
        weight.supply = supply
        return weight

    def rows(self) -> Callable[[Index], torch.Tensor]:
        return self.supply.rows(tuple(self.shape))

    @classmethod
    def __torch_function__(
        cls, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        if func is functional.linear and len(args) > 1 and isinstance(args[1], cls):
            return _linear(*args, **(kwargs or {}))
        if func is functional.embedding and isinstance(args[1], cls):
            ids, places = args[0].unique(return_inverse=True)
            return args[1].rows()(ids.cpu().numpy())[places]
        if func is torch.Tensor.__getitem__ and isinstance(args[0], cls) and _is_one(args[1]):
            return args[0].rows()(np.array([int(args[1]) % len(args[0])]))[0]
        with torch._C.DisableTorchFunctionSubclass():
            return func(*args, **(kwargs or {}))

    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls, func: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        args, kwargs = tree_map_only(cls, lambda lazy: lazy.supply.whole(), (args, kwargs or {}))
        return func(*args, **kwargs)


def _is_one(index: object) -> bool:
    return type(index) is int or (isinstance(index, torch.Tensor) and index.dim() == 0)


def _linear(x: torch.Tensor, weight: LazyWeight, bias: torch.Tensor | None = None) -> torch.Tensor:
    rows, y = weight.rows(), x.new_empty(*x.shape[:-1], len(weight))
    for strip in row_blocks(tuple(weight.shape)):
        y[..., strip] = x @ rows(strip).T
    return y if bias is None else y.add_(bias)
