"""`--kernels ENGINE`: a second opinion from an installed engine's own GEMMs."""

import sys
import threading
from contextlib import redirect_stdout
from importlib.metadata import entry_points
from typing import Protocol

import numpy as np

from qconvert.errors import InputError, ResourceError, VerificationError, unknown_name
from qconvert.model.spec import LayerSpec
from qconvert.packing.gpu import Gpu
from qconvert.plugin.layout import Layout, Tensors
from qconvert.support.arrays import Array
from qconvert.verifier.probe import activations
from qconvert.verifier.products import Packed
from qconvert.verifier.tally import Check
from qconvert.verifier.weight_errors import relative_error

GROUP = "qconvert.kernels"
_ROWS = 16
# Engines round each weight and their sums to 16 bits. This shows that they read the layout as we
# do; single wrong codes are for our own kernels to find.
_TOLERANCE = 0.01


class Gemms(Protocol):
    """What an entry point gives when it is called with the index of a GPU."""

    name: str

    def kernel_for(self, layout: Layout, spec: LayerSpec) -> str | None: ...

    def multiply(self, layout: Layout, tensors: Tensors, spec: LayerSpec, x: Array) -> Array: ...


def open_gemms(engine: str, gpu: int) -> Gemms:
    entries, engine = entry_points(group=GROUP), engine.strip().lower()
    if engine not in entries.names:
        raise unknown_name("engine for --kernels", engine, sorted(entries.names))
    try:
        with redirect_stdout(sys.stderr):  # Engines log as they are imported, and stdout is ours.
            gemms: Gemms = entries[engine].load()(gpu)
    except Exception as error:  # Loading another project's compiled code can fail in any way.
        if isinstance(error, ModuleNotFoundError) and error.name == engine:
            raise InputError(
                f"--kernels {engine} needs {engine} in this Python environment. "
                "Install it, or leave the option out."
            ) from None
        raise ResourceError(
            f"the installed {engine} is unusable: {_first_line(error)}. "
            "Repair it, or leave --kernels out."
        ) from error
    return gemms


class SecondOpinion:
    def __init__(self, gemms: Gemms) -> None:
        self._gemms = gemms
        self.name = gemms.name
        self._lock = threading.Lock()

    def require_agreement(self, name: str, packed: Packed, seed: int, gpu: Gpu | None) -> Check:
        kernel = self._gemms.kernel_for(packed.layout, packed.spec)
        if kernel is None:
            return Check("no engine kernel", "", self.name)
        whole = activations(seed, name, (_ROWS, packed.spec.inputs))
        expected = packed.multiply(whole, gpu) / 128
        try:
            with self._lock:  # Below 1, activations keep float16 sums in range.
                found = self._gemms.multiply(
                    packed.layout, packed.tensors, packed.spec, whole / np.float32(128)
                )
        except RuntimeError as error:
            raise ResourceError(
                f"{self.name}'s {kernel} failed on {name}: {_first_line(error)}"
            ) from error
        missed = relative_error([(expected, found)])
        if not missed <= _TOLERANCE:
            raise VerificationError(
                f"{name}: {self.name}'s {kernel} is {missed:.1%} off our kernel's product"
            )
        return Check("engine", kernel, self.name)


def _first_line(error: Exception) -> str:
    return (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
