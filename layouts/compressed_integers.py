"""The packed integers of compressed-tensors, and the choice among its other layouts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    E4M3_DTYPE,
    PER_CHANNEL,
    PER_TENSOR,
    PER_TOKEN,
    Activations,
    Element,
    Factor,
    Geometry,
    Grid,
    KernelCall,
    LayerSpec,
    Layout,
    Mismatch,
    Module,
    Pattern,
    Stored,
    Tensors,
    dynamic_fp8,
    nvfp4_activations,
    round_up,
)

from .compressed_rows import LIMITS, CompressedBytes, CompressedFloats

_ZERO_STREAMS = Pattern("g n -> g n", transpose_words=True)
_ZEROS = "weight_zero_point"


@dataclass(frozen=True)
class CompressedTensors(Layout):
    byte_zeros: bool = False  # Early releases left zero points unpacked, as signed bytes.
    shape_dtype: str = "int64"  # Some writers use int32.

    name = "compressed-tensors"
    summary = "vLLM's own format: integers, W8A8, FP8, NVFP4 and MX"
    markers = ("weight_packed", "weight_shape", _ZEROS, "weight_g_idx")
    limits = LIMITS
    leftover_tensors = ("input_scale", "input_zero_point")  # Unless the config asks for them.

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        n, groups, words = spec.outputs, spec.groups, spec.inputs * spec.bits // 32
        tensors = {
            "weight_packed": Stored("codes", "int32", (n, words), COLUMN_MAJOR),
            "weight_scale": Stored("scales", spec.scale_dtype, (n, groups), COLUMN_MAJOR),
            "weight_shape": Stored("shape", self.shape_dtype, (2,)),
        }
        if not spec.symmetric and self.byte_zeros:
            tensors[_ZEROS] = Stored("other", "int8", (n, groups))
        elif not spec.symmetric:
            padded = round_up(n, 32 // math.gcd(32, spec.bits))
            shape = (padded * spec.bits // 32, groups)
            tensors[_ZEROS] = Stored("zeros", "int32", shape, _ZERO_STREAMS, (groups, padded))
        if spec.act_order:
            tensors["weight_g_idx"] = Stored("g_idx", "int32", (spec.inputs,), optional=True)
        return tensors | CompressedFloats().input_tensors(spec.activations)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.inputs * spec.bits % 32 or (32 % spec.bits and spec.outputs % 32):
            yield f"{spec.inputs} x {spec.outputs} codes of {spec.bits} bits leave words unfilled"

    def for_spec(self, spec: LayerSpec) -> Layout:
        if spec.element.is_float:
            return CompressedFloats()
        # vLLM looks for packed codes under FP8 activations, and for bytes under integer ones.
        if spec.activations and not spec.activations.element.is_float and not spec.act_order:
            return CompressedBytes()
        return self

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        """Its config could pair anything with anything. These are the pairs that engines run."""
        inputs = spec.activations
        if inputs is None:
            return None
        if spec.scheme == "nvfp4":
            wanted = nvfp4_activations(Factor.DIVISOR)
            return wanted if wanted.is_like(inputs) else None
        if inputs.calibrated and not inputs.is_static:
            return None
        if spec.element == Element.E4M3:
            by_channel = spec.group_size == PER_CHANNEL and inputs.element == Element.E4M3
            is_kept = by_channel and inputs.group_size in (PER_TOKEN, PER_TENSOR)
            return inputs if is_kept else dynamic_fp8(spec.group_size)
        if spec.element == Element.E2M1:
            return inputs if inputs.element.is_float else None
        is_wider = inputs.element == Element.E4M3 and spec.bits < 8
        return inputs if is_wider or not inputs.element.is_float else None

    def for_module(self, module: Module) -> Layout:
        dtypes = {name: info.dtype for name, info in module.tensors.items()}
        if dtypes.get("weight") == "int8":
            return CompressedBytes()
        if dtypes.get("weight") == E4M3_DTYPE or dtypes.get("weight_packed") == "uint8":
            return CompressedFloats()
        shape_dtype = "int32" if dtypes.get("weight_shape") == "int32" else "int64"
        return _variant(dtypes.get(_ZEROS) == "int8", shape_dtype)

    def measure(self, module: Module) -> Geometry:
        words, groups = module.matrix("weight_packed")[1], module.matrix("weight_scale")[1]
        module.expect("weight_shape", (2,), self.shape_dtype)
        outputs, inputs = map(int, module.read("weight_shape"))
        if min(inputs, outputs) < 1 or words * 32 % inputs or not 2 <= words * 32 // inputs <= 8:
            raise Mismatch(
                f"weight_shape says {[outputs, inputs]}, which weight_packed cannot hold"
            )
        dtype, symmetric = module.info("weight_scale").dtype, _ZEROS not in module.tensors
        return Geometry(inputs, outputs, words * 32 // inputs, groups, dtype, symmetric)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        grid = super().unpack_grid(tensors, spec)
        if self.byte_zeros and not spec.symmetric:
            zeros = tensors[_ZEROS].T.astype(np.int16, order="C") + spec.midpoint
            if zeros.min() < 0 or zeros.max() > spec.top:
                raise Mismatch(f"{_ZEROS} holds a value beyond {spec.bits} bits")
            return replace(grid, zeros=zeros.astype(np.uint8))
        return grid

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        g_idx = tensors["weight_g_idx"] if spec.act_order else None
        operands = tensors["weight_packed"], tensors["weight_scale"], tensors.get(_ZEROS), g_idx
        return KernelCall("compressed_tensors", *operands, variant=int(self.byte_zeros))


_variant = cache(CompressedTensors)
