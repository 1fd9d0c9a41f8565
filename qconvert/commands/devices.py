"""Chooses where verification runs."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, get_args

from qconvert.errors import InputError, ResourceError, unknown_name
from qconvert.packing.gpu import Gpu, NoGpuError, open_gpu
from qconvert.support.findings import Finding
from qconvert.verifier.engine_kernels import SecondOpinion, open_gemms
from qconvert.verifier.layers import Verifier

Mode = Literal["auto", "gpu", "cpu", "off"]


class Device:
    """Starts the GPU in the background, since that takes as long as reading a model's headers."""

    def __init__(self, mode: Mode, index: int = 0, kernels: str | None = None) -> None:
        if mode not in get_args(Mode):
            raise unknown_name("verification mode", mode, get_args(Mode))
        if kernels is not None and mode == "off":
            raise InputError("--kernels is part of verification. Leave out --verify off.")
        self.mode = mode
        self._gemms = None if kernels is None else open_gemms(kernels, index)
        self.warnings: tuple[Finding, ...] = ()
        self._opening: Future[Gpu] | None = None
        if mode in ("auto", "gpu"):
            pool = ThreadPoolExecutor(1)
            self._opening = pool.submit(open_gpu, index)
            pool.shutdown(wait=False)

    def gpu(self) -> Gpu | None:
        try:
            return self._opening.result() if self._opening else None
        except ResourceError as error:
            if self.mode == "gpu":
                raise ResourceError(
                    f"{error}. Pass --verify cpu to run the kernels' twins."
                ) from None
            if not isinstance(error, NoGpuError):
                self.warnings = (Finding("gpu-unusable", f"{error}; the CPU is used instead"),)
            return None

    def verifier(self, seed: int) -> Verifier | None:
        if self.mode == "off":
            return None
        gpu = self.gpu()
        engine = SecondOpinion(self._gemms, gpu) if self._gemms else None
        return Verifier(gpu, seed, engine)
