"""One module of a source, as a layout is shown it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from qconvert.plugin.labels import Claim
from qconvert.support.arrays import Array
from qconvert.support.tensors import Mismatch, TensorInfo


@dataclass(frozen=True)
class Module:
    """The tensors under one name, by the last part of theirs."""

    name: str
    tensors: Mapping[str, TensorInfo]
    read: Callable[[str], Array]
    claim: Claim = Claim()  # noqa: RUF009  (what the config says of it, as a tuple)

    def info(self, tensor: str) -> TensorInfo:
        if tensor not in self.tensors:
            raise Mismatch(f"{tensor} is missing")
        return self.tensors[tensor]

    def matrix(self, tensor: str) -> tuple[int, int]:
        """The shape of a tensor that has to be a matrix."""
        info = self.info(tensor)
        if len(info.shape) != 2 or 0 in info.shape:
            raise Mismatch(f"{tensor} is {info}, not a matrix")
        return info.shape[0], info.shape[1]

    def expect(self, tensor: str, shape: tuple[int, ...], dtype: str | None = None) -> None:
        found = self.info(tensor)
        expected = TensorInfo(dtype or found.dtype, shape)
        if found != expected:
            raise Mismatch(f"{tensor} is {found}, where {expected} was expected")
