"""Tensors without data, and a record of where a loader puts them."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from qconvert.engines.probe.stand_ins import BeyondProbe

_DTYPES = {
    "BOOL": "bool",
    "U8": "uint8",
    "I8": "int8",
    "U16": "uint16",
    "I16": "int16",
    "U32": "uint32",
    "I32": "int32",
    "U64": "uint64",
    "I64": "int64",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    "F8_E8M0": "float8_e8m0fnu",
    "F16": "float16",
    "BF16": "bfloat16",
    "F32": "float32",
    "F64": "float64",
}
_META = torch.device("meta")
_READS = ("item", "tolist", "__bool__", "__int__", "__float__", "__index__")
_WRITES = ("copy_", "__setitem__", "fill_", "index_copy_", "__set__")


def tensors_in(file: Path) -> Iterator[tuple[str, torch.Tensor]]:
    """A safetensors file's tensors, in the order of its readers. Only stored shapes have data."""
    with file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        header = json.loads(stream.read(length))
        header.pop("__metadata__", None)
        for name, entry in sorted(header.items()):
            dtype = getattr(torch, _DTYPES[entry["dtype"]])
            if name.endswith(".weight_shape") and entry["shape"] == [2]:
                first, last = entry["data_offsets"]
                stream.seek(8 + length + first)
                yield name, torch.frombuffer(bytearray(stream.read(last - first)), dtype=dtype)
            else:
                yield name, torch.empty(entry["shape"], dtype=dtype, device=_META)


@contextmanager
def weightless(dtype: torch.dtype) -> Iterator[None]:
    """Engines build and load a model with its dtype as the default."""
    torch.set_default_dtype(dtype)
    try:
        with _Weightless(), torch.no_grad():
            yield
    finally:
        torch.set_default_dtype(torch.float32)


class _Weightless(TorchFunctionMode):
    """Keeps on the meta device whatever is sent to a GPU, or is moved from the meta device.

    A value that is read from there is 1, and an error after that may be the fault of this.
    """

    invented = False

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        super().__exit__(kind, error, traceback)  # type: ignore[no-untyped-call]
        if isinstance(error, Exception) and self.invented:
            raise BeyondProbe(f"it needed a tensor's values, and then failed: {error}") from error

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = dict(kwargs or {})
        name = getattr(func, "__name__", "")
        on_meta = bool(args) and isinstance(args[0], torch.Tensor) and args[0].is_meta
        if on_meta and name in _READS:
            self.invented = True
            return func(torch.ones(args[0].shape, dtype=args[0].dtype, device="cpu"))
        if name in ("cuda", "pin_memory") or (name == "cpu" and on_meta):
            return args[0].to(_META)
        device = kwargs.get("device")
        if device is not None and (on_meta or not str(device).startswith("cpu")):
            kwargs["device"] = _META
        if name == "to" and len(args) > 1 and isinstance(args[1], str | int | torch.device):
            stays_real = not on_meta and str(args[1]).startswith("cpu")
            args = (args[0], args[1] if stays_real else _META, *args[2:])
        if kwargs.get("pin_memory"):
            kwargs["pin_memory"] = False
        return func(*args, **kwargs)


class Ledger(TorchFunctionMode):
    """Follows each stored tensor, through whatever is computed from it, into a parameter.

    What loaders report about themselves will not do: some return nothing, and none says which
    stored tensor went where.
    """

    def __init__(self) -> None:
        super().__init__()
        # By storage, which views share. The tensor is kept so that no other gets its address.
        self._origins: dict[int, tuple[torch.Tensor, set[str]]] = {}

    def follow(self, name: str, tensor: torch.Tensor) -> tuple[str, torch.Tensor]:
        self._note(tensor, {name})
        return name, tensor

    def origins(self, tensor: torch.Tensor) -> set[str]:
        """The stored tensors that this one holds something of."""
        found = self._origins.get(_address(tensor))
        return found[1] if found else set()

    def _note(self, tensor: torch.Tensor, names: set[str]) -> None:
        self._origins.setdefault(_address(tensor), (tensor, set()))[1].update(names)

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = getattr(func, "__name__", "")
        if name in _WRITES:
            sources = _tensors_among(args[1:])
            if name == "copy_" and sources and sources[0].shape == args[0].shape:
                result = args[0]  # Nothing is to check or to move, and the meta kernel is slow.
            else:
                result = func(*args, **(kwargs or {}))
            targets = [args[0]]
        else:
            result = func(*args, **(kwargs or {}))
            sources = _tensors_among(args)
            shared = set(map(_address, sources))
            targets = [t for t in _tensors_among([result]) if _address(t) not in shared]
        if targets and (names := {n for source in sources for n in self.origins(source)}):
            for target in targets:
                self._note(target, names)
        return result


def _address(tensor: torch.Tensor) -> int:
    with torch._C.DisableTorchFunction():
        return int(tensor.untyped_storage()._cdata)


def _tensors_among(values: Any) -> list[torch.Tensor]:
    found = []
    for value in values:
        if isinstance(value, torch.Tensor):
            found.append(value)
        elif isinstance(value, list | tuple):
            found += _tensors_among(value)
    return found
