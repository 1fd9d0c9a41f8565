"""All of GGUF's types of blocks, and the choice among them."""

from qconvert.plugin import Facts, LayerSpec, Layout, Limits, Mismatch, Module

from .blocks import Q4_0, Q4_1, Q5_0, Q8_0, Blocks, Mxfp4
from .k_quants import Q2_K, Q3_K, Q4_K, Q5_K, Q6_K

_ALL = [kind() for kind in (Q4_0, Q4_1, Q5_0, Q8_0, Mxfp4, Q2_K, Q3_K, Q4_K, Q5_K, Q6_K)]
BY_DTYPE = {layout.dtype: layout for layout in _ALL}
_BY_KIND = {layout.kind: layout for layout in _ALL}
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
        schemes=("mxfp4",),
        integer_schemes=("q4_0", "q4_1", "q5_0", "q8_0"),
        per_layer_settings=True,
        runs_as_stored=True,
        others=("only Llama, Mistral, Qwen2, Qwen3, Qwen3-MoE and Gemma 3 text",),
    )

    def for_module(self, module: Module) -> Layout:
        return BY_DTYPE.get(module.info("weight").dtype, self)

    def measure(self, module: Module) -> LayerSpec:
        raise Mismatch(f"weight is {module.info('weight')}, and not blocks")

    def for_spec(self, spec: LayerSpec) -> Blocks:
        as_block = spec.but(inputs=256, outputs=1, facts=Facts())
        if spec.has_sub_scales and (same := [kind for kind in _ALL if kind.example == as_block]):
            return same[0]
        if spec.element.is_float:
            return _BY_KIND["mxfp4"]
        if spec.offsets:
            return _BY_KIND["q4_1"]
        return _BY_KIND["q4_0" if spec.bits <= 4 else "q5_0" if spec.bits == 5 else "q8_0"]
