"""How a layout names the hand-written GEMM that reads its tensors."""

from collections.abc import Callable
from dataclasses import dataclass

from qconvert.support.arrays import Array

# A kernel in plain Python: from float64 activations [M, K] to the float64 product [M, N].
PythonKernel = Callable[[Array], Array]


@dataclass(frozen=True)
class KernelCall:
    """A kernel in csrc/, by name, and the stored tensors to run it on."""

    kernel: str
    codes: Array
    scales: Array  # Where blocks hold their own scales, as GGUF's do, the codes again.
    zeros: Array | None = None
    g_idx: Array | None = None
    factors: Array | None = None
    variant: int = 0
    # One number that the whole product is multiplied or divided by, as NVFP4's is.
    multiplier: Array | None = None
    divisor: Array | None = None
    # Stored levels that are too wide to sum exactly. The kernel then multiplies the bare codes.
    table: Array | None = None

    @property
    def arrays(self) -> list[Array | None]:
        return [self.codes, self.scales, self.zeros, self.g_idx, self.factors]
