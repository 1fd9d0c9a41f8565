"""The encodings of compressed-tensors that keep a row of codes per output: floats, and W8A8."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    FLOAT_DTYPES,
    PER_CHANNEL,
    SCHEMES,
    Array,
    Codes,
    Factor,
    Grid,
    Layer,
    LayerSpec,
    Limits,
    Mismatch,
    Module,
    Stored,
    Tensors,
)

from .rows import DividingRows

LIMITS = Limits(
    bits=(2, 3, 4, 5, 6, 7, 8),
    act_order=True,
    scale_dtypes=FLOAT_DTYPES,
    per_layer_settings=True,
    schemes=(*SCHEMES, "fp8-group"),
    global_scale=Factor.DIVISOR,
)
_ZEROS = "weight_zero_point"


@dataclass(frozen=True)
class CompressedFloats(DividingRows):
    """float-quantized, mxfp8-quantized, nvfp4-pack-quantized and mxfp4-pack-quantized."""

    name = "compressed-tensors"
    limits = LIMITS


@dataclass(frozen=True)
class CompressedBytes(DividingRows):
    """int-quantized: a signed byte for each code, however few bits it has."""

    name = "compressed-tensors"
    limits = replace(LIMITS, act_order=False, shared_scales=True)
    leftover_tensors = (*DividingRows.leftover_tensors, "weight_shape")

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        tensors = super().stored(spec)
        if not spec.symmetric:
            tensors[_ZEROS] = Stored("other", "int8", self.scales_shape(spec), loose=True)
        return tensors

    def measure(self, module: Module) -> LayerSpec:
        outputs, inputs = module.matrix("weight")
        bits = module.claim.bits if module.claim.bits in self.limits.bits else 8
        scale_dtype, symmetric = module.info("weight_scale").dtype, _ZEROS not in module.tensors
        if scale_dtype not in FLOAT_DTYPES:
            raise Mismatch(f"weight_scale is {scale_dtype}, not floats")
        spec = LayerSpec(inputs, outputs, bits, PER_CHANNEL, symmetric, scale_dtype)
        return self.with_blocks(spec, module)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        # Rows of the file are columns of the layer, so the matrix is packed as it lies.
        rows = Codes.from_values(_unsigned(tensors, "weight", spec), bits=spec.bits)
        return Codes(rows.data, COLUMN_MAJOR, spec.bits, spec.shape)

    def pack_codes(self, layer: Layer) -> dict[str, Array]:
        codes = layer.codes.to(COLUMN_MAJOR, layer.spec.bits).to(COLUMN_MAJOR, 8).on_host().data
        signed = (codes[: layer.spec.inputs * layer.spec.outputs] - layer.spec.midpoint).view(
            "int8"
        )
        return {"weight": signed.reshape(layer.spec.outputs, layer.spec.inputs)}

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        grid = super().unpack_grid(tensors, spec)
        if spec.symmetric:
            return grid
        zeros = _unsigned(tensors, _ZEROS, spec).reshape(spec.blocks, spec.groups).T
        return replace(grid, zeros=spec.for_each_output(zeros).copy())

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        tensors = super().pack_grid(grid, spec)
        if not spec.symmetric:
            zeros = np.ascontiguousarray(spec.for_each_block(grid.zeros).T) - spec.midpoint
            tensors[_ZEROS] = zeros.view(np.int8).reshape(self.scales_shape(spec))
        return tensors


def _unsigned(tensors: Tensors, name: str, spec: LayerSpec) -> Array:
    values: Array = np.atleast_1d(tensors[name]).view(np.uint8) + np.uint8(spec.midpoint)
    if spec.bits < 8 and values.max() > spec.top:
        raise Mismatch(f"{name} holds a value beyond the config's {spec.bits} bits")
    return values
