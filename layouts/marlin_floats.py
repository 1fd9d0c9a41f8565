"""FP8 and FP4 as engines build them at load for Marlin, which runs them weight-only.

The kernel widens a code by moving its bits into a 16-bit float. That leaves it too small by the
difference of the exponents' biases, which is folded into a scale. So each activation dtype has a
form of its own.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    E4M3_DTYPE,
    E8M0_DTYPE,
    FLOAT_DTYPES,
    PER_CHANNEL,
    SCHEMES,
    Activations,
    Array,
    Element,
    Factor,
    Grid,
    KernelCall,
    LayerSpec,
    Limits,
    Mismatch,
    Module,
    Pattern,
    Stored,
    Tensors,
)

from .marlin import TILES, scale_order
from .rows import Rows

# The order of Marlin's 16-bit scales, and then the middle two bytes of every four trade places.
_BYTE_SCALES = Pattern("g (N j a b i) -> g N i j b a", j=2, a=2, b=2, i=8)
# NVFP4's scales give up their sign for a fifth exponent bit, whose bias is 15 greater.
_REBIASED, _SMALLEST_NORMAL = 15 << 3, 1 << 3
_FP8_GROUPS = (PER_CHANNEL, 128)


@dataclass(frozen=True)
class MarlinFloats(Rows):
    name = "marlin-floats"
    summary = "FP8 and FP4 as engines build them for Marlin in bfloat16; in memory only"
    limits = Limits(
        bits=(),
        group_sizes=_FP8_GROUPS,
        schemes=("fp8-channel", "fp8-group", "nvfp4", "mxfp4"),
        scale_dtypes=("bfloat16", "float16", "float32", E8M0_DTYPE),
        global_scale=Factor.MULTIPLIER,
        in_memory_only=True,
        others=("K by N in tiles of 128 x 64 or 64 x 128", "no negative or subnormal E4M3 scales"),
    )
    dtype: ClassVar[str] = "bfloat16"
    # The powers of two that FP8's scales, and NVFP4's global scale, are multiplied by.
    fp8_shift: ClassVar[int] = 120
    nvfp4_shift: ClassVar[int] = 119

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        words = spec.inputs // 16, spec.outputs * spec.bits // 2
        is_fp8 = spec.element == Element.E4M3
        dtype, order = (
            (self.dtype, scale_order(spec)) if is_fp8 else (spec.scale_dtype, _BYTE_SCALES)
        )
        return super().stored(spec) | {
            "weight": Stored("codes", "int32", words, TILES[spec.bits]),
            self.scales_name: Stored("scales", dtype, (spec.groups, spec.outputs), order),
        }

    def weights_of(self, module: Module) -> LayerSpec:
        inputs = module.matrix("weight")[0] * 16
        groups, outputs = module.matrix(self.scales_name)
        dtype = module.info(self.scales_name).dtype
        if dtype in (E4M3_DTYPE, E8M0_DTYPE):
            return SCHEMES["nvfp4" if dtype == E4M3_DTYPE else "mxfp4"].spec(inputs, outputs)
        if dtype != self.dtype or inputs % groups:
            raise Mismatch(f"{self.scales_name} is {module.info(self.scales_name)}")
        size = PER_CHANNEL if groups == 1 else inputs // groups
        return LayerSpec(inputs, outputs, 8, size, True, dtype, element=Element.E4M3)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        inputs, outputs = spec.shape
        if inputs % 64 or outputs % 64 or (inputs % 128 and outputs % 128):
            yield f"{inputs} x {outputs} weights fill no tiles of 128 x 64 or 64 x 128"
        if spec.element == Element.E4M3 and spec.group_size not in _FP8_GROUPS:
            yield "its FP8 scales are per channel, or for groups of 128"

    def rounding(self, spec: LayerSpec) -> str | None:
        is_held = self.dtype in spec.scale_dtypes
        if spec.element == Element.E4M3 and not is_held:
            return f"scales are rounded once, to {self.dtype}"
        return None

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        """The kernel has no use for an input scale, but it is not ours to drop."""
        return spec.activations

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        if spec.element == Element.E4M3:
            rounded = grid.scales.astype(np.float32).astype(self.dtype)
            grid = replace(grid, scales=self._shifted(rounded, self.fp8_shift))
        elif grid.global_scale is not None:
            headroom = self._headroom(grid.scales)
            grid = replace(
                grid,
                scales=_rebiased(grid.scales, headroom),
                factors=(self._shifted(grid.global_scale, self.nvfp4_shift - headroom),),
            )
        return super().pack_grid(grid, spec)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if spec.element == Element.E4M3:
            as_stored = replace(spec, scale_dtype=self.dtype)
            grid = super().unpack_grid(tensors, as_stored)
            scales = np.ldexp(grid.scales.astype(np.float32), -self.fp8_shift)
            return replace(grid, scales=scales.astype(spec.scale_dtype))
        grid = super().unpack_grid(tensors, spec)
        if grid.global_scale is None:
            return grid
        codes = grid.scales.view(np.uint8)
        if (
            (codes != 0) & ((codes < _REBIASED + _SMALLEST_NORMAL) | (codes > _REBIASED + 126))
        ).any():
            raise Mismatch(f"{self.scales_name} holds a scale that NVFP4 does not have")
        scales = np.where(codes == 0, codes, codes - _REBIASED).view(grid.scales.dtype)
        global_scale = np.array(np.ldexp(grid.global_scale, -self.nvfp4_shift))
        return replace(grid, scales=scales, factors=(global_scale,))

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        call = KernelCall(f"marlin_fp{spec.bits}", tensors["weight"], tensors[self.scales_name])
        if self.global_scale_name not in tensors:
            return call
        # In bits: codes come out short by the dtype's bias less E2M1's 1, and scales long by 7.
        bias = 15 if self.dtype == "float16" else 127
        shortfall = np.array(2.0 ** (bias - 1 - 7))
        return replace(call, multiplier=tensors[self.global_scale_name], divisor=shortfall)

    def _headroom(self, scales: Array) -> int:
        """How often E4M3 scales are doubled first. Engines do that only where bfloat16 has room."""
        largest = float(scales.astype(np.float32).max())
        if self.dtype == "float16" or largest <= 0:
            return 0
        return math.floor(math.log2(Element.E4M3.largest / largest))

    def _shifted(self, scales: Array, exponent: int) -> Array:
        with np.errstate(over="ignore"):
            shifted = np.array(np.ldexp(scales.astype(np.float32), exponent)).astype(scales.dtype)
        if not np.isfinite(shifted).all():
            raise Mismatch(
                f"a scale overflows {scales.dtype} once it is multiplied by 2^{exponent}"
            )
        return shifted


class MarlinFloatsFp16(MarlinFloats):
    name = "marlin-floats-fp16"
    summary = "FP8 and FP4 as engines build them for Marlin in float16; in memory only"
    limits = replace(MarlinFloats.limits, scale_dtypes=(*FLOAT_DTYPES, E8M0_DTYPE))
    dtype = "float16"
    fp8_shift = 8
    nvfp4_shift = 7


def _rebiased(scales: Array, headroom: int) -> Array:
    """Engines take the scales that this form lacks for 0, in silence."""
    values = np.ldexp(scales.astype(np.float32), headroom)
    codes = values.astype(scales.dtype).view(np.uint8)
    if lost := np.count_nonzero((values != 0) & ((values < 0) | (codes < _SMALLEST_NORMAL))):
        raise Mismatch(f"{lost:,} of its scales would become 0: negative, or under 2^-6")
    rebiased: Array = np.where(values == 0, 0, codes + _REBIASED).view(scales.dtype)
    return rebiased
