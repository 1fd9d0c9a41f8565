"""All of GGUF's types of blocks, and the choice among them."""

from qconvert.plugin import LayerSpec, Layout, Limits, Mismatch, Module

from .blocks import Q4_0, Q4_1, Q5_0, Q5_1, Q8_0, Blocks, Mxfp4
from .i_quants import (
    IQ1_M,
    IQ1_S,
    IQ2_S,
    IQ2_XS,
    IQ2_XXS,
    IQ3_S,
    IQ3_XXS,
    IQ4_NL,
    IQ4_XS,
    Q1_0,
    TQ1_0,
    TQ2_0,
)
from .k_quants import Q2_K, Q3_K, Q4_K, Q5_K, Q6_K
from .nvfp4 import GLOBAL_SCALE, Nvfp4, ScaledNvfp4
from .reordered import HEAD_ORDER, Reordered

_WRITTEN = [kind() for kind in (Q4_0, Q4_1, Q5_0, Q5_1, Q8_0, Mxfp4, Nvfp4)]
# Nothing is encoded as these, but a layer that is one stays so.
_KEPT = [kind() for kind in (Q2_K, Q3_K, Q4_K, Q5_K, Q6_K, IQ4_NL, IQ4_XS)]
_READ = [
    kind() for kind in (IQ1_S, IQ1_M, IQ2_XXS, IQ2_XS, IQ2_S, IQ3_XXS, IQ3_S, TQ1_0, TQ2_0, Q1_0)
]
BY_DTYPE = {layout.dtype: layout for layout in (*_WRITTEN, *_KEPT, *_READ)}
_BY_KIND = {layout.kind: layout for layout in _WRITTEN}
_SCALED_NVFP4 = ScaledNvfp4()
# The number of each dense type, and that of a file that has no other.
DENSE = {"float32": (0, 0), "float16": (1, 1), "bfloat16": (30, 32)}


def weights_in(dtype: str) -> int:
    """How many one element of a tensor holds."""
    return BY_DTYPE[dtype].example.inputs if dtype in BY_DTYPE else 1


class Gguf(Layout):
    name = "gguf"
    summary = "llama.cpp's and Ollama's blocks, with the tokenizer"
    markers = ("weight",)
    limits = Limits(
        bits=(4, 5, 8),
        group_sizes=(32,),
        asymmetric=False,
        inputs_multiple=32,
        offsets=True,
        schemes=("mxfp4", "nvfp4"),
        integer_schemes=("q4_0", "q4_1", "q5_0", "q5_1", "q8_0"),
        per_layer_settings=True,
        runs_as_stored=True,
        others=("only the families that docs/local.md lists",),
    )

    def for_module(self, module: Module) -> Layout:
        blocks = BY_DTYPE.get(module.info("weight").dtype)
        if isinstance(blocks, Nvfp4) and GLOBAL_SCALE in module.tensors:
            blocks = _SCALED_NVFP4
        if blocks and HEAD_ORDER in module.tensors:
            return Reordered(blocks, module.info(HEAD_ORDER).shape[0])
        return blocks or self

    def measure(self, module: Module) -> LayerSpec:
        raise Mismatch(f"weight is {module.info('weight')}, and not blocks")

    def for_spec(self, spec: LayerSpec) -> Blocks:
        for blocks in _KEPT if spec.has_sub_scales or spec.element.table else ():
            example = blocks.example
            if example == spec.but(inputs=example.inputs, outputs=1, facts=example.facts):
                return blocks
        if spec.scheme == "nvfp4":
            return _SCALED_NVFP4 if spec.global_scale else _BY_KIND["nvfp4"]
        if spec.element.is_float:
            return _BY_KIND["mxfp4"]
        if spec.offsets:
            return _BY_KIND["q4_1" if spec.bits <= 4 else "q5_1"]
        return _BY_KIND["q4_0" if spec.bits <= 4 else "q5_0" if spec.bits == 5 else "q8_0"]
