"""A GPU through the CUDA driver API. File conversions thus never pay for importing torch."""

import ctypes
import queue
import struct
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from qconvert.errors import GpuError
from qconvert.packing import nvrtc
from qconvert.support.arrays import Array, as_bytes, round_up
from qconvert.support.system import cuda_driver

_OLDEST_ARCHITECTURE = 80  # The first with mma.m16n8k16.
STAGING_BYTES = 4 << 20
_ALIGNMENT = 256
_OUT_OF_MEMORY, _STUB_LIBRARY, _NO_DEVICE = 2, 34, 100  # Values of CUresult.
_START_FAILURES = {
    _OUT_OF_MEMORY: "it is out of memory",
    803: "its library and its kernel module differ in version, as after an update without a reboot",
    804: "it is too old for the CUDA compatibility library that is installed",
}

Kernel = tuple[str, int, str]  # A source file in csrc/cuda, its bit width, and a function in it.


class Launch(NamedTuple):
    """A launch. The kernel takes a struct of pointers and sizes, and then the other pointers."""

    kernels: tuple[Kernel, ...]  # The first of these that exists.
    grid: tuple[int, int, int]
    threads: int
    held_arrays: int  # How many pointers the struct starts with.
    sizes: tuple[int, ...]

    def operands(self, addresses: Sequence[int]) -> bytes:
        return struct.pack(f"{len(addresses)}P{len(self.sizes)}I0P", *addresses, *self.sizes)


class Transfer(NamedTuple):
    """One round trip. Its ranges are bytes of device memory, and fit the staging buffer."""

    size: int
    upload: range = range(0)
    launch: tuple[Launch, list[int | None]] | None = None  # With the offsets of its arrays.
    download: range = range(0)


class Channel(NamedTuple):
    staging: Array
    execute: Callable[[Transfer], None]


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
            f"{supported % 1000 // 10}, and this NVRTC builds for CUDA {needed}"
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
        self._functions: dict[tuple[Kernel, ...], Any] = {}
        self._locks: dict[tuple[str, int], threading.Lock] = {}
        self._idle: queue.LifoQueue[Workspace] = queue.LifoQueue()

    @contextmanager
    def current(self) -> Iterator[None]:
        _call("cuCtxPushCurrent", self._context)
        try:
            yield
        finally:
            _call("cuCtxPopCurrent")

    def _module(self, source: str, bits: int) -> tuple[bytes, Any]:
        with self._locks.setdefault((source, bits), threading.Lock()):
            if (source, bits) not in self._modules:
                code = nvrtc.cubin(source, self._architecture, bits)
                with self.current():
                    self._modules[source, bits] = code, _load_module(code)
        return self._modules[source, bits]

    def _function(self, kernels: tuple[Kernel, ...]) -> Any:
        if kernels not in self._functions:
            source, bits, name = next(filter(self.has_function, kernels[:-1]), kernels[-1])
            module = self._module(source, bits)[1]
            self._functions[kernels] = _call("cuModuleGetFunction", module, name.encode())
        return self._functions[kernels]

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
        with self.current():
            _launch(self._function((kernel,)), grid, threads, arguments, stream)

    def start(self, launch: Launch, addresses: Sequence[int], stream: Any) -> None:
        """With the context current, and the launch's arrays at these addresses on the GPU."""
        held, others = addresses[: launch.held_arrays], addresses[launch.held_arrays :]
        operands = launch.operands(held)
        first = (ctypes.c_uint8 * len(operands)).from_buffer_copy(operands)
        arguments = [first, *map(ctypes.c_void_p, others)]
        _launch(self._function(launch.kernels), launch.grid, launch.threads, arguments, stream)

    def run(self, launch: Launch, inputs: Sequence[Array | None], outputs: Sequence[Array]) -> None:
        """Outputs start as zeros. A small launch crosses in one step, and so in one round trip."""
        arrays = [None if array is None else as_bytes(array) for array in (*inputs, *outputs)]
        sizes = (0 if data is None else round_up(data.size, _ALIGNMENT) for data in arrays)
        starts = [0, *accumulate(sizes)]
        placed = [(s, data) for s, data in zip(starts, arrays, strict=False) if data is not None]
        offsets = [None if data is None else s for s, data in zip(starts, arrays, strict=False)]
        middle, end = starts[len(inputs)], starts[-1]
        *first_uploads, last_upload = _windows(0, middle)
        first_download, *last_downloads = _windows(middle, end)
        steps = [
            *(Transfer(end, upload=window) for window in first_uploads),
            Transfer(end, last_upload, (launch, offsets), first_download),
            *(Transfer(end, download=window) for window in last_downloads),
        ]
        with self._channel() as (staging, execute):
            for step in steps:
                for staged, part in _overlaps(staging, step.upload, placed):
                    staged[:] = part
                execute(step)
                for staged, part in _overlaps(staging, step.download, placed):
                    part[:] = staged

    @contextmanager
    def _channel(self) -> Iterator[Channel]:
        with self.current():
            try:
                workspace = self._idle.get_nowait()
            except queue.Empty:
                workspace = Workspace(self)
            try:
                yield Channel(workspace.staging, workspace.execute)
            finally:
                self._idle.put(workspace)


def _launch(
    function: Any, grid: tuple[int, int, int], threads: int, arguments: Sequence[Any], stream: Any
) -> None:
    pointers = (ctypes.c_void_p * len(arguments))(*map(ctypes.addressof, arguments))
    address = ctypes.addressof(pointers)
    _call("cuLaunchKernel", function, *grid, threads, 1, 1, 0, stream, address, 0)


def _windows(start: int, end: int) -> list[range]:
    return [range(at, min(at + STAGING_BYTES, end)) for at in range(start, end, STAGING_BYTES)]


def _overlaps(
    staging: Array, window: range, placed: list[tuple[int, Array]]
) -> Iterator[tuple[Array, Array]]:
    """The parts of arrays that lie in a window of device memory, each with its place in staging."""
    for start, data in placed:
        low, high = max(start, window.start), min(start + data.size, window.stop)
        if low < high:
            staged = staging[low - window.start : high - window.start]
            yield staged, data[low - start : high - start]


class Workspace:
    """A stream, its device memory and a pinned buffer for transfers. The context must be current.

    A buffer that is passed in stays pinned until `close`.
    """

    def __init__(self, gpu: Gpu, staging: Array | None = None) -> None:
        self._gpu = gpu
        self._stream = _call("cuStreamCreate", 1)  # Does not wait for the default stream.
        if staging is None:
            address = int(_call("cuMemAllocHost", STAGING_BYTES))
            staging = np.ctypeslib.as_array((ctypes.c_uint8 * STAGING_BYTES).from_address(address))
        else:
            _call("cuMemHostRegister", staging.ctypes.data, staging.size, 0)
        self.staging, self._pinned = staging, staging.ctypes.data
        self._memory = self._capacity = 0

    def execute(self, step: Transfer) -> None:
        self.start(step)
        self.wait()

    def start(self, step: Transfer) -> None:
        upload, download, stream = step.upload, step.download, self._stream
        memory = self._reserve(step.size)
        if upload:
            _call("cuMemcpyHtoDAsync", memory + upload.start, self._pinned, len(upload), stream)
        if step.launch:
            launch, offsets = step.launch
            outputs = memory + download.start
            _call("cuMemsetD8Async", outputs, 0, step.size - download.start, stream)
            self._gpu.start(launch, [0 if at is None else memory + at for at in offsets], stream)
        if download:
            _call("cuMemcpyDtoHAsync", self._pinned, memory + download.start, len(download), stream)

    def wait(self) -> None:
        _call("cuStreamSynchronize", self._stream)

    def _reserve(self, size: int) -> int:
        if size > self._capacity:
            self._free()
            self._memory, self._capacity = int(_call("cuMemAlloc", size)), size
        return self._memory

    def _free(self) -> None:
        memory, self._memory, self._capacity = self._memory, 0, 0
        if memory:
            _call("cuMemFree", memory)

    def close(self) -> None:
        _call("cuMemHostUnregister", self._pinned)
        self._free()
        _call("cuStreamDestroy", self._stream)
