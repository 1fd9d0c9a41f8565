"""QServe's W4A8: per channel, or per group with two-level scales."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    PER_CHANNEL,
    Array,
    Factor,
    Geometry,
    Gpu,
    Grid,
    KernelCall,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    ModelFormat,
    Module,
    Pattern,
    PlannedOutput,
    Reencode,
    Rewrite,
    Stored,
    Tensors,
    Written,
    cast,
    chosen,
    encode,
    group_ranges,
    zeros_from_products,
)

# A 32 x 32 tile is stored lane by lane, (c e), as the B fragments of mma.m16n8k32.
_TILES = Pattern("(K d e f) (N a b c) -> N K c e d b f a", d=2, e=4, f=4, a=2, b=2, c=8)
# A lane finds the factors of its 4 columns in one word.
_BY_LANE = Pattern("g (N a c) -> g N c a", a=4, c=8)
_GROUP = 128
_TWO_LEVEL = LayerSpec(0, 0, 4, _GROUP, scale_dtype="uint8", factors=(Factor("float16"),))
# Weights must fit int8 after rounding by up to half a step of 16.
_PROTECTED_RANGE, _LARGEST_SCALE = 119, 16


@dataclass(frozen=True)
class UnitScales(Rewrite):
    """A per-channel layer as groups whose own scales are all 1."""

    def describe(self, spec: LayerSpec) -> LayerSpec | None:
        if (spec.group_size, spec.bits, spec.scale_dtype) != (PER_CHANNEL, 4, "float16"):
            return None
        return spec.but(group_size=_GROUP, scale_dtype="uint8", factors=_TWO_LEVEL.factors)

    def apply(self, layer: Layer, result: LayerSpec, gpu: Gpu | None) -> Layer:
        grid = layer.grid.take_groups(np.zeros(result.groups, np.intp))
        grid = replace(grid, scales=np.ones_like(grid.zeros), factors=(layer.grid.scales,))
        return Layer(result, layer.codes, grid)

    def __str__(self) -> str:
        return f"two-level groups of {_GROUP}"


@dataclass(frozen=True)
class ReencodeTwoLevel(Reencode):
    def loss(self, spec: LayerSpec) -> float:
        return super().loss(spec) * 1.05

    def search(
        self, weights: Array, old_scales: Array, spec: LayerSpec, gpu: Gpu | None
    ) -> tuple[Array, Grid]:
        low, high = group_ranges(weights, spec.group_rows)
        by_channel = cast(np.maximum(high, -low).max(axis=0)[None] / _PROTECTED_RANGE, "float16")
        unit = by_channel.astype(np.float32)
        low, high = (np.nan_to_num(bound / unit, posinf=0, neginf=0) for bound in (low, high))
        scale_steps, zero_steps = np.mgrid[-3:1, 0:2].reshape(2, -1, 1, 1).astype(np.float32)
        scales = (np.ceil((high - low) / spec.top) + scale_steps).clip(1, _LARGEST_SCALE)
        zeros = (np.floor(spec.top / 2 - (low + high) / 2 / scales) + zero_steps).clip(0, spec.top)
        lowest = np.maximum(-zeros, -(128 // scales))
        highest = np.minimum(spec.top - zeros, 127 // scales)
        candidates = np.stack([scales * unit, zeros, lowest, highest])
        choices, codes = encode(weights, spec.group_rows, candidates, gpu)
        zeros, scales = (chosen(tried, choices).astype(np.uint8) for tried in (zeros, scales))
        return codes, Grid(zeros, scales, factors=(by_channel,))

    def __str__(self) -> str:
        return f"re-encode as two-level 4-bit, group {_GROUP}"


class QServe(Layout):
    name = "qserve"
    summary = "QServe W4A8, per channel or with two-level group scales"
    markers = ("qweight", "s1_scales", "s1_szeros", "s2_scales", "s2_zeros")
    limits = Limits(
        bits=(4,),
        group_sizes=(_GROUP, PER_CHANNEL),
        inputs_multiple=128,
        outputs_multiple=64,
        scale_dtypes=("float16", "uint8"),
        factors=_TWO_LEVEL.factors,
        scaled_zeros=True,
        unit_norms=True,
        quantizes_activations=True,
        others=("per channel, N a multiple of 128", "per group, weights within int8"),
    )
    rewrites = UnitScales(), ReencodeTwoLevel(_TWO_LEVEL.with_facts(zero_of_0=True))

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        per_channel = Stored("other", "float16", (spec.outputs,))
        per_group = Stored("other", "int8", (spec.inputs // _GROUP, spec.outputs), _BY_LANE)
        tensors = {
            "qweight": Stored("codes", "int8", (spec.outputs, spec.inputs // 2), _TILES),
            "s1_scales": per_channel,
        }
        if spec.factors:
            return tensors | {"s2_scales": per_group, "s2_zeros": per_group}
        return tensors | {"s1_szeros": per_channel}

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.group_size == PER_CHANNEL and spec.outputs % 128:
            yield f"per channel, outputs must be a multiple of 128, not {spec.outputs}"

    def measure(self, module: Module) -> Geometry | LayerSpec:
        outputs, half_inputs = module.matrix("qweight")
        if "s2_scales" not in module.tensors:
            return Geometry(half_inputs * 2, outputs, 4, 1, "float16")
        groups = module.matrix("s2_scales")[0]
        if groups * _GROUP != half_inputs * 2:
            raise Mismatch(f"s2_scales is {module.info('s2_scales')}, but groups must be 128")
        return _TWO_LEVEL.but(inputs=half_inputs * 2, outputs=outputs)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if not spec.factors:
            scales, products = tensors["s1_scales"][None], tensors["s1_szeros"][None]
            return Grid(zeros_from_products(products, scales, spec, "s1_szeros"), scales)
        factors, addends = (
            _BY_LANE.restore(tensors[name].view(np.uint8), (spec.groups, spec.outputs))
            for name in ("s2_scales", "s2_zeros")
        )
        zeros = -addends // np.maximum(factors, 1)  # The addend is -zero * factor, modulo 256.
        if (zeros > spec.top).any() or (zeros * factors != -addends).any():
            raise Mismatch("s2_zeros is not a whole zero point times s2_scales")
        return Grid(zeros, factors, factors=(tensors["s1_scales"][None],))

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        layer = super().unpack(tensors, spec)
        if spec.factors:
            _require_int8_weights(layer, layer.grid.scales)
        return layer

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        if not spec.factors:
            products = grid.scales.astype(np.float32) * grid.zeros
            return {"s1_scales": grid.scales[0], "s1_szeros": products[0].astype(np.float16)}
        by_group = {"s2_scales": grid.scales, "s2_zeros": -(grid.zeros * grid.scales)}
        return {"s1_scales": grid.factors[0][0]} | {
            name: _BY_LANE.arrange(values).view(np.int8).reshape(values.shape)
            for name, values in by_group.items()
        }

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        zeros = tensors["s2_zeros" if spec.factors else "s1_szeros"]
        factors = tensors.get("s2_scales")
        return KernelCall(
            "qserve", tensors["qweight"], tensors["s1_scales"], zeros, factors=factors
        )


class QServeFormat(ModelFormat):
    """It has no config, since omniserve is told the mode by flags."""

    layout = QServe()
    engine = "omniserve"
    note = (
        "QServe also quantizes activations to 8 bits; only omniserve loads it (try --for omniserve)"
    )

    def write(self, planned: PlannedOutput) -> Written:
        if negative := [
            name for name, spec in planned.model.layers.items() if spec.facts.negative_scales
        ]:
            message = "some scales are negative, which W4A8 kernels other than QServe's misread"
            planned.findings.add("negative-scales", message, *negative)
        return super().write(planned)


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
