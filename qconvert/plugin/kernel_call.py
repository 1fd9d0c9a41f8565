"""How a layout names the hand-written GEMM that reads its tensors."""

from dataclasses import dataclass

from qconvert.support.arrays import Array


@dataclass(frozen=True)
class KernelCall:
    """A kernel in csrc/, by name, and the stored tensors to run it on."""

    kernel: str
    codes: Array
    scales: Array
    zeros: Array | None = None
    g_idx: Array | None = None
    factors: Array | None = None
    variant: int = 0

    @property
    def arrays(self) -> list[Array | None]:
        return [self.codes, self.scales, self.zeros, self.g_idx, self.factors]
