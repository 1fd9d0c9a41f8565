"""A GPU through the CUDA driver API. File conversions thus never pay for importing torch."""

import ctypes
import queue
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np

from qconvert.errors import GpuError
from qconvert.packing import nvrtc
from qconvert.support.arrays import Array, as_bytes, round_up
from qconvert.support.system import cuda_driver

_OLDEST_ARCHITECTURE = 80  # The first with mma.m16n8k16.
_STAGING_BYTES = 4 << 20
_ALIGNMENT = 256
_OUT_OF_MEMORY, _STUB_LIBRARY, _NO_DEVICE = 2, 34, 100  # Values of CUresult.
_START_FAILURES = {
    _OUT_OF_MEMORY: "it is out of memory",
    803: "its library and its kernel module differ in version, as after an update without a reboot",
    804: "it is too old for the CUDA compatibility library that is installed",
}

Kernel = tuple[str, int, str]  # A source file in csrc/cuda, its bit width, and a function in it.


class NoGpuError(GpuError):
    """This machine has no NVIDIA GPU at all, as opposed to one that cannot be used."""


def _call(function: str, *arguments: Any) -> Any:
    from cuda.bindings import driver

    try:
        status, *results = getattr(driver, function)(*arguments)
    except RuntimeError as error:  # The driver lacks that function.
        raise GpuError(f"the GPU's driver cannot be used: {error}") from error
    if status == _OUT_OF_MEMORY:
        raise GpuError(f"the GPU is out of memory ({function} gave {status.name})")
    if status:
        raise GpuError(f"the GPU failed: {function} gave {status.name}")
    return results[0] if results else None


def _start_driver() -> tuple[int, int]:
    """Its status and the number of GPUs, without the time that importing the bindings takes."""
    library = cuda_driver()
    if library is None:
        return _NO_DEVICE, 0
    found = ctypes.c_int()
    status = library.cuInit(0) or library.cuDeviceGetCount(ctypes.byref(found))
    return status, 0 if status else found.value


def gpu_count() -> int:
    return _start_driver()[1]


@cache
def open_gpu(index: int = 0) -> "Gpu":
    status, found = _start_driver()
    if status not in (0, _NO_DEVICE, _STUB_LIBRARY):
        cause = _START_FAILURES.get(status, "see nvidia-smi")
        raise GpuError(f"the GPU's driver does not start (CUDA error {status}): {cause}")
    if index >= found:
        raise NoGpuError("no NVIDIA GPU was found")
    nvrtc.version()
    return Gpu(index)


def _load_module(code: bytes) -> Any:
    """An old driver starts, and shows itself only when it is given newer machine code."""
    try:
        return _call("cuModuleLoadData", code)
    except GpuError as error:
        supported, needed = _call("cuDriverGetVersion"), nvrtc.version()[0]
        if supported // 1000 >= needed:
            raise
        raise GpuError(
            f"{error}. Its driver is too old: it runs CUDA {supported // 1000}."
            f"{supported % 1000 // 10}, and torch's NVRTC builds for CUDA {needed}"
        ) from None


class Gpu:
    def __init__(self, index: int) -> None:
        from cuda.bindings.driver import CUdevice_attribute as Attribute

        device = _call("cuDeviceGet", index)
        self.name: str = _call("cuDeviceGetName", 256, device).split(b"\0")[0].decode()
        major, minor = (
            _call("cuDeviceGetAttribute", attribute, device)
            for attribute in (
                Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                Attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            )
        )
        self._architecture = 10 * major + minor
        if self._architecture < _OLDEST_ARCHITECTURE:
            raise GpuError(f"{self.name} has compute capability {major}.{minor}, below 8.0")
        nvrtc.require_architecture(self._architecture, self.name)
        self._context = _call("cuDevicePrimaryCtxRetain", device)  # The one that torch uses too.
        self._modules: dict[tuple[str, int], tuple[bytes, Any]] = {}
        self._locks: dict[tuple[str, int], threading.Lock] = {}
        self._idle: queue.LifoQueue[Workspace] = queue.LifoQueue()

    @contextmanager
    def _current(self) -> Iterator[None]:
        _call("cuCtxPushCurrent", self._context)
        try:
            yield
        finally:
            _call("cuCtxPopCurrent")

    def _module(self, source: str, bits: int) -> tuple[bytes, Any]:
        with self._locks.setdefault((source, bits), threading.Lock()):
            if (source, bits) not in self._modules:
                code = nvrtc.cubin(source, self._architecture, bits)
                with self._current():
                    self._modules[source, bits] = code, _load_module(code)
        return self._modules[source, bits]

    def has_function(self, kernel: Kernel) -> bool:
        """Looks for its section, since asking the driver for an absent one counts as an error."""
        source, bits, name = kernel
        return f".text.{name}\0".encode() in self._module(source, bits)[0]

    def launch(
        self,
        kernel: Kernel,
        grid: tuple[int, int, int],
        threads: int,
        arguments: Sequence[Any],
        stream: Any,
    ) -> None:
        """Arguments are ctypes values."""
        source, bits, name = kernel
        module = self._module(source, bits)[1]
        pointers = (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
        address = ctypes.addressof(pointers)
        with self._current():
            function = _call("cuModuleGetFunction", module, name.encode())
            _call("cuLaunchKernel", function, *grid, threads, 1, 1, 0, stream, address, 0)

    @contextmanager
    def workspace(self, arrays: Sequence[Array | None]) -> Iterator[tuple["Workspace", list[int]]]:
        """Uploads arrays to a reused workspace, and gives their addresses (0 for None)."""
        with self._current():
            try:
                workspace = self._idle.get_nowait()
            except queue.Empty:
                workspace = Workspace()
            try:
                yield workspace, workspace.upload(arrays)
            finally:
                self._idle.put(workspace)


class Workspace:
    """A stream with its device memory, and the pinned buffer that makes transfers fast."""

    def __init__(self) -> None:
        self.stream = _call("cuStreamCreate", 1)  # Does not wait for the default stream.
        self._pinned = int(_call("cuMemAllocHost", _STAGING_BYTES))
        pinned_bytes = (ctypes.c_uint8 * _STAGING_BYTES).from_address(self._pinned)
        self._staging = np.ctypeslib.as_array(pinned_bytes)
        self._memory = self._capacity = 0

    def upload(self, arrays: Sequence[Array | None]) -> list[int]:
        sizes = [0 if array is None else round_up(array.nbytes, _ALIGNMENT) for array in arrays]
        if sum(sizes) > self._capacity:
            if self._memory:
                _call("cuMemFree", self._memory)
                self._memory = self._capacity = 0  # The next call may fail.
            self._memory, self._capacity = int(_call("cuMemAlloc", sum(sizes))), sum(sizes)
        addresses, address = [], self._memory
        for array, size in zip(arrays, sizes, strict=True):
            addresses.append(0 if array is None else address)
            for start, chunk in self._chunks(array):
                self._staging[: chunk.size] = chunk
                _call("cuMemcpyHtoDAsync", address + start, self._pinned, chunk.size, self.stream)
                _call("cuStreamSynchronize", self.stream)
            address += size
        return addresses

    def download(self, address: int, into: Array) -> None:
        for start, chunk in self._chunks(into):
            _call("cuMemcpyDtoHAsync", self._pinned, address + start, chunk.size, self.stream)
            _call("cuStreamSynchronize", self.stream)
            chunk[:] = self._staging[: chunk.size]

    @staticmethod
    def _chunks(array: Array | None) -> Iterator[tuple[int, Array]]:
        if array is not None:
            data = as_bytes(array)
            for start in range(0, data.size, _STAGING_BYTES):
                yield start, data[start : start + _STAGING_BYTES]
