"""Chooses where verification runs."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, get_args

from qconvert.errors import GpuError, InputError, unknown_name
from qconvert.packing.gpu import Gpu, NoGpuError, open_gpu
from qconvert.support.findings import Finding
from qconvert.verifier.engine_kernels import SecondOpinion, open_gemms
from qconvert.verifier.layers import Verifier

Mode = Literal["auto", "gpu", "cpu", "off"]


class Device:
    def __init__(self, mode: Mode, index: int = 0, kernels: str | None = None) -> None:
        if mode not in get_args(Mode):
            raise unknown_name("verification mode", mode, get_args(Mode))
        if kernels is not None and mode == "off":
            raise InputError("--kernels is part of verification. Leave out --verify off.")
        self.mode = mode
        self._gemms = None if kernels is None else open_gemms(kernels, index)
        self.warnings: tuple[Finding, ...] = ()
        self._opening: Future[Gpu] | None = None
        self._index = index
        self._pool = ThreadPoolExecutor(1)

    def start(self) -> None:
        """Opens a GPU that must be used in the background, since that takes as long as planning.

        Until `verifier` is called, its thread keeps this process from forking.
        """
        if self.mode == "gpu" and self._opening is None:
            self._opening = self._pool.submit(open_gpu, self._index)

    def verifier(self, seed: int, *, waits: bool = True) -> Verifier | None:
        """It may add to `warnings` as long as it is used.

        Unless it `waits`, a GPU that is optional is left for the work to open, beside itself.
        """
        if self.mode == "off":
            return None
        self.start()
        self._pool.shutdown()
        engine = SecondOpinion(self._gemms) if self._gemms else None
        verifier = Verifier(None, seed, engine, on_gpu_failure=self._fall_back, opener=self._open)
        if waits or self.mode != "auto":
            verifier.open_gpu()
        return verifier

    def _open(self) -> Gpu | None:
        try:
            if self._opening:
                return self._opening.result()
            return open_gpu(self._index) if self.mode == "auto" else None
        except GpuError as error:
            self._fall_back(error)
            return None

    def _fall_back(self, error: GpuError) -> None:
        if self.mode == "gpu":
            raise GpuError(f"{error}. Pass --verify cpu to run the kernels on the CPU.") from None
        # The first failure is the cause of any that other threads then meet.
        if not (self.warnings or isinstance(error, NoGpuError)):
            self.warnings = (Finding("gpu-unusable", f"{error}; the CPU is used instead"),)
