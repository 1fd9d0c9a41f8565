"""What stands in for a GPU, for the packages that need one, and for the other ranks."""

import sys
from collections.abc import Collection
from functools import cache
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.metadata import Distribution
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import MagicMock

import torch

_VERSION = "99.0.0"


class BeyondProbe(Exception):
    """The engine wanted what only a real run has. That is no refusal."""


class _StandInType(type):
    """Lets a stand-in serve as a base class, a namespace, an enum or a type annotation."""

    def __getattr__(cls, name: str) -> Any:
        return stand_in(name)

    def __getitem__(cls, key: Any) -> Any:
        return cls

    # Kernels' modules compute constants as they are imported.
    __add__ = __radd__ = __mul__ = __rmul__ = __floordiv__ = __rfloordiv__ = __getitem__


class StandIn(metaclass=_StandInType):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        pass

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """As a decorator, it changes nothing."""
        return arguments[0] if arguments else self

    def __getitem__(self, grid: Any) -> Any:
        raise BeyondProbe(f"it launched the kernel {type(self).__name__}")

    def __getattr__(self, name: str) -> Any:
        return stand_in(name)


@cache
def stand_in(name: str) -> Any:
    """The same for the same name, so that constants compare as they should."""
    if name.startswith("__"):
        raise AttributeError(name)
    if name.endswith("_bytes"):  # The size of a kernel's workspace.
        return lambda *_, **__: 1
    return _StandInType(name, (StandIn,), {})


class _StandInDistribution(Distribution):
    def read_text(self, filename: str) -> str:
        return f"Name: stand-in\nVersion: {_VERSION}"

    def locate_file(self, path: Any) -> Any:
        return path


class _StandInPackages(MetaPathFinder, Loader):
    def __init__(self, packages: Collection[str]) -> None:
        self._prefixes = tuple(f"{package}." for package in packages)

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if f"{name}.".startswith(self._prefixes):
            return ModuleSpec(name, self, is_package=True)
        return None

    def find_distributions(self, context: Any) -> list[Distribution]:
        return [_StandInDistribution()] if f"{context.name}." in self._prefixes else []

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__getattr__=stand_in, __version__=_VERSION)


def replace_packages(packages: Collection[str]) -> None:
    """Importing these, or anything from them, gives stand-ins from now on."""
    sys.meta_path.insert(0, _StandInPackages(packages))


def pretend_gpu(capability: float) -> None:
    major, minor = divmod(round(capability * 10), 10)
    properties = SimpleNamespace(
        name="NVIDIA stand-in",
        major=major,
        minor=minor,
        total_memory=80 << 30,
        multi_processor_count=108,
        is_integrated=False,
    )
    answers = {
        "get_device_capability": (major, minor),
        "get_device_name": properties.name,
        "get_device_properties": properties,
        "mem_get_info": (properties.total_memory, properties.total_memory),
        "current_device": 0,
        "current_device_index": 0,
        "current_stream": MagicMock(),
        "is_current_stream_capturing": False,
        "empty_cache": None,
        "set_device": None,
        "synchronize": None,
    }
    for namespace in (torch.cuda, torch.accelerator):
        for name, answer in answers.items():
            setattr(namespace, name, lambda *_, answer=answer, **__: answer)
    vars(torch.cuda).update(Stream=StandIn, Event=StandIn)
    vars(torch).update(Event=StandIn)
    stand_in("get_current_target").backend = "cuda"  # Of Triton's driver.


def join_groups(parallel_state: ModuleType, rank: int, tp: int) -> None:
    """Makes this process one rank of `tp`, without sockets. vLLM and SGLang share the module."""
    for name in ("_WORLD", "_TP", "_EP", "_ETP", "_ATTN_TP", "_MOE_TP"):
        setattr(parallel_state, name, _group(rank, tp))
    for name in ("_PP", "_DP", "_DCP", "_PCP", "_ATTN_CP", "_MOE_EP", "_MOE_DP"):
        setattr(parallel_state, name, _group(0, 1))


def _group(rank: int, size: int) -> SimpleNamespace:
    return SimpleNamespace(
        rank=rank,
        rank_in_group=rank,
        local_rank=rank,
        world_size=size,
        ranks=list(range(size)),
        is_first_rank=rank == 0,
        is_last_rank=rank == size - 1,
        device=torch.device("meta"),
        cpu_group=None,
        device_communicator=None,
        device_group=SimpleNamespace(rank=lambda: rank, size=lambda: size),
        barrier=lambda: None,
    )
