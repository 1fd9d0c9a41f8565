"""Marlin as serving engines build it when they load GPTQ, AWQ or compressed-tensors."""

from collections.abc import Iterator

from qconvert.plugin import PER_CHANNEL, Geometry, LayerSpec, Limits, Module, Pattern, Stored

from .marlin import MarlinTiles

# The order of the group scales, and then AWQ's interleaving within each word.
_ZEROS = Pattern("g (N a b i) -> g N i b a", a=4, b=2, i=8)


class MarlinRuntime(MarlinTiles):
    name = "marlin-runtime"
    summary = "Marlin as engines build it at load; in memory only"
    markers = ("B", "zp")
    limits = Limits(
        bits=(4, 8),
        group_sizes=(32, 64, 128, PER_CHANNEL),
        inputs_multiple=16,
        outputs_multiple=64,
        scale_dtypes=("float16", "bfloat16"),
        in_memory_only=True,
        others=("zero points only at 4 bits",),
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        zeros = Stored("zeros", "int32", (spec.groups, spec.outputs // 8), _ZEROS)
        return super().stored(spec) | ({} if spec.symmetric else {"zp": zeros})

    def measure(self, module: Module) -> Geometry:
        return super().measure(module)._replace(symmetric="zp" not in module.tensors)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.bits == 8 and not spec.symmetric:
            yield "it takes zero points only at 4 bits"
