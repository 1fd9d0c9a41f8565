"""The target that is no layout: ordinary float weights."""

from collections.abc import Iterator
from dataclasses import dataclass

from qconvert.model.layer import LayerSpec
from qconvert.model.model import Model
from qconvert.plugin.layout import Layout, Limits, Stored
from qconvert.support.arrays import FLOAT_DTYPES


@dataclass(frozen=True)
class Dense(Layout):
    dtype: str = "float32"
    transposed: bool = False

    name = "dense"
    summary = "ordinary float weights; written, never read"
    recognisable = False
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
        if spec.large_scales and self.dtype == "float16":
            yield "some weights would overflow float16 (try --dtype bfloat16)"

    def rounds(self, spec: LayerSpec) -> bool:
        """float32 has room for a 16-bit or two-level scale times a code."""
        wide_scales = spec.scale_dtype == "float32" and not spec.two_level
        return self.dtype != "float32" or wide_scales or spec.input_gains

    def config(self, model: Model) -> None:
        """A dense model has no quantization config."""
