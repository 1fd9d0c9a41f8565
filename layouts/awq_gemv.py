"""AWQ in GEMV order: every tensor has a row per output."""

from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    Array,
    Geometry,
    KernelCall,
    LayerSpec,
    Layout,
    Limits,
    Module,
    Stored,
    Tensors,
    ceil_div,
    round_up,
)

from .awq import AwqFamily


def zero_words(spec: LayerSpec) -> int:
    """Groups are padded to whole words of zero points, and to what a warp reads at once."""
    return round_up(ceil_div(spec.groups, 8), {32: 4, 64: 2}.get(spec.group_rows, 1))


def groups_in_use(scales_by_group: Array) -> int:
    """Padding is all zeros."""
    used = np.flatnonzero(scales_by_group.view(f"u{scales_by_group.itemsize}").any(axis=1))
    return int(used[-1]) + 1 if used.size else 1


class Gemv(Layout):
    markers: ClassVar[tuple[str, ...]] = ("qweight", "qzeros")
    limits = Limits(
        bits=(4,),
        inputs_multiple=8,
        outputs_multiple=8,
        others=("groups of 32, 64 or at least 128",),
    )

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.group_rows < 128 and spec.group_rows not in (32, 64):
            yield f"its groups must have 32, 64 or at least 128 inputs, not {spec.group_rows}"


class AwqGemv(Gemv):
    name = "awq-gemv"
    summary = "AWQ in GEMV order, for AutoAWQ and GPTQModel"

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        n, words = spec.outputs, zero_words(spec)
        padded = (words * 8, n)
        return {
            "qweight": Stored("codes", "int32", (n, spec.inputs // 8), COLUMN_MAJOR),
            "qzeros": Stored("zeros", "int32", (n, words), COLUMN_MAJOR, padded),
            "scales": Stored("scales", spec.scale_dtype, (n, words * 8), COLUMN_MAJOR, padded),
        }

    def measure(self, module: Module) -> Geometry:
        outputs, words = module.matrix("qweight")
        module.expect("scales", (outputs, module.matrix("qzeros")[1] * 8))
        groups = groups_in_use(module.read("scales").T)
        dtype, (_, padded) = module.info("scales")
        return Geometry(words * 8, outputs, 4, groups, dtype, spare_groups=padded - groups)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        operands = tensors["qweight"], tensors["scales"], tensors["qzeros"]
        return KernelCall("awq_gemv", *operands, variant=tensors["qzeros"].shape[1])


class AwqGemvFormat(AwqFamily):
    layout = AwqGemv()
    version = "gemv"
