"""Block-scaled floats as engines hand them to Blackwell's tensor cores: the scales in tiles."""

from dataclasses import dataclass, replace

from qconvert.plugin import (
    Activations,
    Factor,
    KernelCall,
    LayerSpec,
    Limits,
    Module,
    Pattern,
    Stored,
    Tensors,
    round_up,
)

from .rows import Rows

# A tile has 128 outputs by 4 groups, and outputs 32 apart share a line of 16 bytes.
_TILES = Pattern("(G c) (N a r) -> N G r a c", c=4, a=4, r=32)


@dataclass(frozen=True)
class Blackwell(Rows):
    name = "blackwell"
    summary = "NVFP4, MXFP4 or MXFP8 with Blackwell's scale swizzle; in memory only"
    limits = Limits(
        bits=(),
        schemes=("nvfp4", "mxfp4", "mxfp8"),
        global_scale=Factor.MULTIPLIER,
        in_memory_only=True,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        padded = round_up(spec.groups, 4), round_up(spec.outputs, 128)
        scales = Stored("scales", spec.scale_dtype, padded[::-1], _TILES, padded)
        return super().stored(spec) | {self.scales_name: scales}

    def with_blocks(self, spec: LayerSpec, module: Module) -> LayerSpec:
        return replace(spec, group_size=32)

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        return spec.activations

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        operands = tensors["weight"], tensors[self.scales_name]
        multiplier = tensors.get(self.global_scale_name)
        return KernelCall(f"fp{spec.bits}_swizzled", *operands, multiplier=multiplier)
