"""The kinds of float weights that have names, and the activations that usually go with them."""

import re
from typing import NamedTuple

from qconvert.model.activations import Activations
from qconvert.model.element import E4M3_DTYPE, E8M0_DTYPE, PER_CHANNEL, PER_TENSOR, Element, Factor
from qconvert.model.names import fused_name
from qconvert.model.spec import ALL_OUTPUTS, LayerSpec


class Scheme(NamedTuple):
    element: Element
    bits: int
    group_size: int
    block_outputs: int = 1
    scale_dtype: str = "float32"

    def spec(self, inputs: int, outputs: int, factor: Factor | None = None) -> LayerSpec:
        """`factor` is what its global scale is, if it has one."""
        has_global = self.scale_dtype == E4M3_DTYPE
        return LayerSpec(
            inputs,
            outputs,
            symmetric=True,
            factors=(factor or Factor.MULTIPLIER,) if has_global else (),
            **self._asdict(),
        )


SCHEMES = {
    "fp8-tensor": Scheme(Element.E4M3, 8, PER_CHANNEL, ALL_OUTPUTS),
    "fp8-channel": Scheme(Element.E4M3, 8, PER_CHANNEL),
    "fp8-block": Scheme(Element.E4M3, 8, 128, 128),
    "mxfp8": Scheme(Element.E4M3, 8, 32, scale_dtype=E8M0_DTYPE),
    "nvfp4": Scheme(Element.E2M1, 4, 16, scale_dtype=E4M3_DTYPE),
    "mxfp4": Scheme(Element.E2M1, 4, 32, scale_dtype=E8M0_DTYPE),
}

STATIC_FP8 = Activations(Element.E4M3, 8, PER_TENSOR, calibrated=Factor.MULTIPLIER)


def dynamic_fp8(group_size: int) -> Activations:
    """Engines quantize inputs in the weights' own groups: per token, where those span a channel."""
    return Activations(Element.E4M3, 8, group_size)


def nvfp4_activations(factor: Factor) -> Activations:
    return Activations(Element.E2M1, 4, 16, calibrated=factor)


def scale_scope(layer: str) -> str:
    """Engines keep one global scale for q, k and v, and one for each gate and up."""
    parent, _, part = layer.rpartition(".")
    return f"{parent}.{fused_name(part)}"


def spelled_scheme(scheme: str) -> str:
    """fp8_block is fp8-block, and Q4-0 is q4_0."""
    return re.sub(r"-(?=\d$)", "_", scheme.strip().lower().replace("_", "-"))
