"""Marlin files: symmetric 4-bit tiles in the order that tensor cores consume them."""

from dataclasses import replace
from typing import ClassVar

from qconvert.plugin import (
    ALLOW_UNKNOWN,
    PER_CHANNEL,
    Evidence,
    Geometry,
    Json,
    KernelCall,
    LayerSpec,
    Layout,
    Limits,
    Model,
    ModelFormat,
    Module,
    Pattern,
    PlannedOutput,
    Stored,
    Support,
    Tensors,
    Written,
    block_list_of,
    block_of,
    is_router,
)

# A 16 x 64 tile is stored lane by lane, (col t), as the B fragments of mma.m16n8k16.
_AXES = {"hi": 2, "t": 4, "lo": 2, "j": 4, "blk": 2, "col": 8}
TILES = {
    4: Pattern(
        "(K hi t lo) (N j blk col) -> K N col t j lo blk hi", transpose_words=False, **_AXES
    ),
    8: Pattern(
        "(K hi t lo) (N j blk col) -> K N col t j blk lo hi", transpose_words=False, **_AXES
    ),
}
# Group scales multiply the B fragments; a single scale multiplies the accumulators instead.
_GROUP_SCALES = Pattern("g (N j i) -> g N i j", j=8, i=8)
_CHANNEL_SCALES = Pattern("g (N a i b) -> g N i a b", a=4, i=4, b=2)


def scale_order(spec: LayerSpec) -> Pattern:
    return _GROUP_SCALES if spec.groups > 1 else _CHANNEL_SCALES


class MarlinTiles(Layout):
    """The tensors, which three formats store under their own names and limits."""

    codes_name: ClassVar[str] = "B"
    scales_name: ClassVar[str] = "s"
    leftover_tensors = ("workspace",)
    limits = Limits(
        bits=(4,),
        group_sizes=(128, PER_CHANNEL),
        asymmetric=False,
        inputs_multiple=128,
        outputs_multiple=256,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        words = (spec.inputs // 16, spec.outputs * spec.bits // 2)
        return {
            self.codes_name: Stored("codes", "int32", words, TILES[spec.bits]),
            self.scales_name: Stored(
                "scales", spec.scale_dtype, (spec.groups, spec.outputs), scale_order(spec)
            ),
        }

    def measure(self, module: Module) -> Geometry:
        tile_rows, words = module.matrix(self.codes_name)
        groups, outputs = module.matrix(self.scales_name)
        bits = 8 if 8 in self.limits.bits and words == outputs * 4 else 4
        dtype = module.info(self.scales_name).dtype
        return Geometry(tile_rows * 16, outputs, bits, groups, dtype, symmetric=True)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        operands = tensors[self.codes_name], tensors[self.scales_name], tensors.get("zp")
        return KernelCall("marlin", *operands)


class Marlin(MarlinTiles):
    name = "marlin"
    summary = "Marlin's B and s tensors, ready for the kernel"
    markers = ("B",)
    limits = replace(MarlinTiles.limits, single_file=True)


class MarlinFormat(ModelFormat):
    layout = Marlin()
    note = "AutoGPTQ and TGI load this format; vLLM and SGLang do not (try --for vllm)"
    config_copy = "quantize_config.json"

    def recognise(self, evidence: Evidence) -> Support:
        labels = evidence.labels
        named = "marlin" in labels.methods | labels.words("checkpoint_format", "format")
        return Support.STATED if named or labels.get("is_marlin_format") is True else Support.NONE

    def write(self, planned: PlannedOutput) -> Written:
        model = planned.model
        block_lists = set(map(block_list_of, model.layers))
        dense = (name for name in model.dense_linears if block_of(name) and not is_router(name))
        if among := [name for name in dense if block_list_of(name) in block_lists]:
            message = "Marlin's config cannot name dense layers, and its loaders expect none"
            planned.findings.add("unlistable-layer", message, *among, needs=ALLOW_UNKNOWN)
        return super().write(planned)

    def config(self, model: Model) -> Json:
        config = {
            "quant_method": "gptq",
            "checkpoint_format": "marlin",
            "bits": 4,
            "group_size": model.settings[0].group_size,
            "sym": True,
            "desc_act": False,
        }
        return config | ({"lm_head": True} if model.has_quantized_head else {})
