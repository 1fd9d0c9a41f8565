"""Ordinary float weights: any layer can be written so, and they are a source like any other."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from qconvert.model.element import E8M0_DTYPE, PRECISION, Element
from qconvert.model.layer import Grid, Layer
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR
from qconvert.plugin.layout import Layout, Piece, Tensors
from qconvert.plugin.limits import Limits
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.stacking import Stacking
from qconvert.plugin.stored import Stored
from qconvert.support.arrays import FLOAT_DTYPES, as_bytes, cast, numpy_dtype

_STACKED = {"weight": "", "bias": "_bias"}


def dense_spec(inputs: int, outputs: int, dtype: str) -> LayerSpec:
    bits = numpy_dtype(dtype).itemsize * 8
    return LayerSpec(
        inputs, outputs, bits, symmetric=True, scale_dtype=dtype, element=Element(dtype)
    )


@dataclass(frozen=True)
class Dense(Layout):
    dtype: str = "float32"
    transposed: bool = False  # As GPT-2's Conv1D keeps them: [inputs, outputs].

    name = "dense"
    summary = "ordinary float weights, in safetensors"
    limits = Limits(
        bits=(2, 3, 4, 5, 6, 7, 8),
        act_order=True,
        short_last_group=True,
        scale_dtypes=FLOAT_DTYPES,
        per_layer_settings=True,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        shape = spec.shape if self.transposed else spec.shape[::-1]
        return {"weight": Stored("other", self.dtype, shape)}

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        if spec.facts.huge_scales:
            yield "some weights would overflow every float type, so its scales may be damaged"
        elif spec.facts.large_scales and self.dtype == "float16":
            yield "some weights would overflow float16 (try --dtype bfloat16)"

    def rounding(self, spec: LayerSpec) -> str | None:
        return None if self._holds(spec) else f"dense weights are rounded once, to {self.dtype}"

    def _holds(self, spec: LayerSpec) -> bool:
        if spec.input_gains or (spec.global_scale and not spec.facts.binary_global):
            return False
        if spec.element.is_dense:
            return self.dtype in (spec.element.name, "float32")
        if self.dtype == "float32":
            return spec.facts.fits_float32 if spec.offsets else _fits_float32(spec)
        # A power of two only moves a float's exponent. FP8 must not be moved under 2^-133.
        stays_in_range = spec.element == Element.E2M1 or "float16" in spec.scale_dtypes
        is_shifted = spec.element.is_float and E8M0_DTYPE in spec.scale_dtypes and stays_in_range
        return self.dtype == "bfloat16" and is_shifted

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        rows = tensors["weight"].T if self.transposed else tensors["weight"]
        ones = np.broadcast_to(np.ones((), rows.dtype), (1, spec.outputs))
        codes = Codes(as_bytes(rows), COLUMN_MAJOR, spec.bits, spec.shape)
        return Layer(spec, codes, Grid(spec.no_zeros(), ones))

    def pieces(self, layer: Layer) -> Iterator[Piece]:
        """A few outputs at a time, since floats are several times the size of codes."""
        if self.transposed:
            yield "weight", as_bytes(cast(layer.weights(), self.dtype))
            return
        for columns in layer.column_strips():
            yield "weight", as_bytes(layer.rounded_weights(columns, self.dtype).T)


def _fits_float32(spec: LayerSpec) -> bool:
    """Whether it has room for the significant bits of a level, and of all that multiplies it."""
    element = spec.element
    level_bits = int(element.largest / element.grain).bit_length() if element.table else spec.bits
    scale_bits = min(PRECISION.get(dtype, 4) for dtype in spec.scale_dtypes)  # 4 in E4M3.
    if spec.has_sub_scales:
        dtypes = spec.scale_dtype, *(f.dtype for f in spec.factors if not f.is_global)
        scale_bits = min(scale_bits, sum(PRECISION.get(dtype, 4) for dtype in dtypes))
    return level_bits + scale_bits <= PRECISION["float32"]


class DenseFormat(ModelFormat):
    layout = Dense()
    recognisable = False
    is_quantized = False
    # transformers gathers most families' experts itself, but loads these only as stacks.
    stackings = (
        Stacking(_STACKED, FLOAT_DTYPES, written_for=("gemma4", "gemma4_text")),
        Stacking(
            _STACKED,
            FLOAT_DTYPES,
            transposed=True,
            written_for=("gpt_oss", "llama4", "llama4_text", "qwen3_vl_moe"),
        ),
    )
