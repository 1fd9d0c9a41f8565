"""Ordinary float weights, as one more encoding that a layer can be written in."""

from collections.abc import Iterator
from dataclasses import dataclass

from qconvert.model.element import E8M0_DTYPE, Element
from qconvert.model.layer import Layer, LayerSpec
from qconvert.model.model import Model
from qconvert.plugin.layout import Layout, Limits, Piece, Stored
from qconvert.plugin.stacking import Stacking
from qconvert.support.arrays import FLOAT_DTYPES, as_bytes, cast

_STACKED = {"weight": "", "bias": "_bias"}


@dataclass(frozen=True)
class Dense(Layout):
    dtype: str = "float32"
    transposed: bool = False  # As GPT-2's Conv1D keeps them: [inputs, outputs].

    name = "dense"
    summary = "ordinary float weights, to write and to compare with"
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
        if spec.huge_scales:
            yield "some weights would overflow every float type, so its scales may be damaged"
        elif spec.large_scales and self.dtype == "float16":
            yield "some weights would overflow float16 (try --dtype bfloat16)"

    def rounding(self, spec: LayerSpec) -> str | None:
        return None if self._holds(spec) else f"dense weights are rounded once, to {self.dtype}"

    def _holds(self, spec: LayerSpec) -> bool:
        if spec.input_gains or (spec.global_scale and not spec.binary_global):
            return False
        if spec.offsets:
            return self.dtype == "float32" and spec.fits_float32
        if self.dtype == "float32":  # It has room for a code times a 16-bit or two-level scale.
            is_narrow = spec.scale_dtype != "float32" or bool(spec.exact_dtypes)
            return is_narrow or spec.two_level
        # A power of two only moves a float's exponent. FP8 must not be moved under 2^-133.
        dtypes = {spec.scale_dtype, *spec.exact_dtypes}
        stays_in_range = spec.element is Element.E2M1 or "float16" in dtypes
        is_shifted = spec.element.is_float and E8M0_DTYPE in dtypes and stays_in_range
        return self.dtype == "bfloat16" and is_shifted

    def stored_as(self, spec: LayerSpec) -> str:
        return self.dtype

    def pieces(self, layer: Layer) -> Iterator[Piece]:
        """A few outputs at a time, since floats are several times the size of codes."""
        if self.transposed:
            yield "weight", as_bytes(cast(layer.weights(), self.dtype))
            return
        for columns in layer.column_strips():
            yield "weight", as_bytes(layer.rounded_weights(columns, self.dtype).T)

    def config(self, model: Model) -> None:
        """A dense model has no quantization config."""
