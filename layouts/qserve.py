"""QServe's W4A8: per channel, or per group with two-level scales."""

from collections.abc import Iterator

import numpy as np

from qconvert.plugin import (
    PER_CHANNEL,
    Array,
    Findings,
    Geometry,
    Grid,
    KernelCall,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Model,
    Module,
    Pattern,
    Stored,
    Tensors,
    TwoLevel,
    zeros_from_products,
)

# A 32 x 32 tile is stored lane by lane, (c e), as the B fragments of mma.m16n8k32.
_TILES = Pattern("(K d e f) (N a b c) -> N K c e d b f a", d=2, e=4, f=4, a=2, b=2, c=8)
# A lane finds the factors of its 4 columns in one word.
_BY_LANE = Pattern("g (N a c) -> g N c a", a=4, c=8)
_GROUP = 128


class QServe(Layout):
    name = "qserve"
    summary = "QServe W4A8, per channel or with two-level group scales"
    note = (
        "QServe also quantizes activations to 8 bits; only omniserve loads it (try --for omniserve)"
    )
    other_limits = ("per channel, N a multiple of 128", "per group, weights within int8")
    markers = ("qweight", "s1_scales", "s1_szeros", "s2_scales", "s2_zeros")
    limits = Limits(
        bits=(4,),
        group_sizes=(_GROUP, PER_CHANNEL),
        inputs_multiple=128,
        outputs_multiple=64,
        two_level=True,
        scaled_zeros=True,
        unit_norms=True,
        quantizes_activations=True,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        per_channel = Stored("other", "float16", (spec.outputs,))
        per_group = Stored("other", "int8", (spec.inputs // _GROUP, spec.outputs), _BY_LANE)
        tensors = {
            "qweight": Stored("codes", "int8", (spec.outputs, spec.inputs // 2), _TILES),
            "s1_scales": per_channel,
        }
        if spec.two_level:
            return tensors | {"s2_scales": per_group, "s2_zeros": per_group}
        return tensors | {"s1_szeros": per_channel}

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.group_size == PER_CHANNEL and spec.outputs % 128:
            yield f"per channel, outputs must be a multiple of 128, not {spec.outputs}"

    def measure(self, module: Module) -> Geometry:
        outputs, half_inputs = module.matrix("qweight")
        if "s2_scales" not in module.tensors:
            return Geometry(half_inputs * 2, outputs, 4, 1, "float16")
        groups = module.matrix("s2_scales")[0]
        if groups * _GROUP != half_inputs * 2:
            raise Mismatch(f"s2_scales is {module.info('s2_scales')}, but groups must be 128")
        return Geometry(
            half_inputs * 2, outputs, 4, groups, "float32", group_size=_GROUP, two_level=True
        )

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if not spec.two_level:
            scales, products = tensors["s1_scales"][None], tensors["s1_szeros"][None]
            return Grid(zeros_from_products(products, scales, spec, "s1_szeros"), scales)
        factors, addends = (
            _BY_LANE.restore(tensors[name].view(np.uint8), (spec.groups, spec.outputs))
            for name in ("s2_scales", "s2_zeros")
        )
        zeros = -addends // np.maximum(factors, 1)  # The addend is -zero * factor, modulo 256.
        if (zeros > spec.top).any() or (zeros * factors != -addends).any():
            raise Mismatch("s2_zeros is not a whole zero point times s2_scales")
        levels = TwoLevel(tensors["s1_scales"], factors)
        return Grid(zeros, levels.product(), two_level=levels)

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        layer = super().unpack(tensors, spec)
        if layer.grid.two_level:
            _require_int8_weights(layer, layer.grid.two_level.factors)
        return layer

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        if not spec.two_level:
            products = grid.scales.astype(np.float32) * grid.zeros
            return {"s1_scales": grid.scales[0], "s1_szeros": products[0].astype(np.float16)}
        assert grid.two_level
        channel_scales, factors = grid.two_level
        by_group = {"s2_scales": factors, "s2_zeros": -(grid.zeros * factors)}
        return {"s1_scales": channel_scales} | {
            name: _BY_LANE.arrange(values).view(np.int8).reshape(factors.shape)
            for name, values in by_group.items()
        }

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        zeros = tensors["s2_zeros" if spec.two_level else "s1_szeros"]
        factors = tensors.get("s2_scales")
        return KernelCall(
            "qserve", tensors["qweight"], tensors["s1_scales"], zeros, factors=factors
        )

    def config(self, model: Model) -> None:
        """omniserve is told the mode by flags."""

    def caveats(self, model: Model, findings: Findings) -> None:
        if negative := [name for name, spec in model.layers.items() if spec.negative_scales]:
            message = "some scales are negative, which W4A8 kernels other than QServe's misread"
            findings.add("negative-scales", message, *negative)


def _require_int8_weights(layer: Layer, factors: Array) -> None:
    """The kernel multiplies four codes in one word, and then takes each byte as an int8."""
    for group, (zeros, factor) in enumerate(
        zip(layer.grid.zeros, factors.astype(int), strict=True)
    ):
        codes = layer.codes.quick().read(slice(group * _GROUP, (group + 1) * _GROUP))
        low, high = codes.min(axis=0) * factor, codes.max(axis=0) * factor
        outside = (low - zeros * factor < -128) | (high - zeros * factor > 127) | (high > 255)
        if outside.any():
            raise Mismatch(f"qweight leaves int8 in group {group} of output {outside.argmax()}")
