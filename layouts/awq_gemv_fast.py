"""AWQ in llm-awq's order, with zero points stored as -zero * scale."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    Array,
    Geometry,
    Grid,
    Json,
    KernelCall,
    LayerSpec,
    Mismatch,
    Model,
    Module,
    Pattern,
    Stored,
    Tensors,
    zeros_from_products,
)

from .awq import AwqFamily
from .awq_gemv import Gemv, groups_in_use, zero_words

# 4 outputs take turns 64 inputs at a time, and each word is one lane's share of an mma fragment.
_TILES = Pattern("(K h a b c) (N r) -> N K r h b c a", h=2, a=4, b=4, c=2, r=4)


@dataclass(frozen=True)
class AwqGemvFast(Gemv):
    zeros_name: str = "qzeros"  # llm-awq itself says scaled_zeros.

    name = "awq-gemv-fast"
    summary = "AWQ in llm-awq's order, for AutoAWQ and GPTQModel"
    markers = ("qweight", "qzeros", "scaled_zeros")
    limits = replace(Gemv.limits, inputs_multiple=64, scaled_zeros=True)

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        padded = (zero_words(spec) * 8, spec.outputs)
        return {
            "qweight": Stored("codes", "int16", (spec.outputs // 4, spec.inputs), _TILES),
            "scales": Stored("scales", spec.scale_dtype, padded, padded_to=padded),
            self.zeros_name: Stored("other", spec.scale_dtype, padded),
        }

    def for_module(self, module: Module) -> "AwqGemvFast":
        return (
            replace(self, zeros_name="scaled_zeros") if "scaled_zeros" in module.tensors else self
        )

    def measure(self, module: Module) -> Geometry:
        quads, inputs = module.matrix("qweight")
        module.expect("qweight", (module.matrix("scales")[1] // 4, inputs), "int16")
        if module.info(self.zeros_name) != module.info("scales"):
            raise Mismatch(f"{self.zeros_name} is {module.info(self.zeros_name)}, unlike scales")
        groups = groups_in_use(module.read("scales"))
        dtype, (padded, _) = module.info("scales")
        return Geometry(inputs, quads * 4, 4, groups, dtype, spare_groups=padded - groups)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        grid = super().unpack_grid(tensors, spec)
        products = -tensors[self.zeros_name][: spec.groups]
        return replace(
            grid, zeros=zeros_from_products(products, grid.scales, spec, self.zeros_name)
        )

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        tensors = super().pack_grid(grid, spec)
        products = np.zeros_like(tensors["scales"])
        products[: spec.groups] = -(grid.scales.astype(np.float32) * grid.zeros)
        return tensors | {self.zeros_name: products}

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        operands = tensors["qweight"], tensors["scales"], tensors[self.zeros_name]
        return KernelCall("awq_gemv_fast", *operands)


class AwqGemvFastFormat(AwqFamily):
    layout = AwqGemvFast()
    version = "gemv_fast"

    def config(self, model: Model) -> Json:
        return super().config(model) | {"pack_dtype": "int16"}
