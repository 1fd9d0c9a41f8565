"""What a layout may be written with, as data. Sources are read more leniently."""

from collections.abc import Iterator
from dataclasses import dataclass

from qconvert.model.element import PER_CHANNEL, Element, Factor
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.support.text import listing


@dataclass(frozen=True)
class Limits:
    # Of integers, or of the entries of a table.
    bits: tuple[int, ...]
    group_sizes: tuple[int, ...] | None = None  # None: any.
    asymmetric: bool = True  # Whether it has zero points.
    act_order: bool = False
    zero_of_0: bool = True
    short_last_group: bool = False
    inputs_multiple: int = 1
    outputs_multiple: int = 1
    scale_dtypes: tuple[str, ...] = ("float16",)
    element: Element = Element.INTEGER
    factors: tuple[Factor, ...] = ()  # What the scales of groups must lie under.
    offsets: bool = False
    shared_scales: bool = False  # Several outputs may share a scale.
    scaled_zeros: bool = False  # It stores zero * scale, rounded to the scales' dtype.

    # Floats go by scheme, such as "fp8-block". So may integers, if `Layout.scheme_of` names them.
    schemes: tuple[str, ...] = ()
    global_scale: Factor | None = None
    integer_schemes: tuple[str, ...] = ()

    # Of a whole model.
    per_layer_settings: bool = False
    single_file: bool = False
    unit_norms: bool = False  # Its engine skips norm weights, so all must be 1.
    quantizes_activations: bool = False  # Its kernels always do, and no config says so.
    # Its engines run each tensor as it is stored, quantized or dense. They fuse only experts.
    runs_as_stored: bool = False
    in_memory_only: bool = False  # No file holds it, and only `repack` takes it.

    others: tuple[str, ...] = ()  # In words, what `Layout.objections` adds to these.

    def exceeded_by(self, spec: LayerSpec) -> str | None:
        """Why it has no way to store this kind of layer, whatever its shape and setting."""
        is_float = spec.element.is_float
        if is_float and spec.scheme not in self.schemes:
            return f"it holds {listing(self.schemes or ['only integers'])}, not {spec.scheme}"
        if spec.element.is_dense and spec.facts.holds_update:
            return "layers with an update merged in must be quantized again"
        if not is_float and not (self.bits and spec.element == self.element):
            own = [_in_words(self.element)] if self.bits else []
            return f"it holds {listing([*own, *self.schemes])}, not {_in_words(spec.element)}"
        if spec.global_scale and not self.global_scale:
            return "it cannot store a global scale"
        if spec.scheme == "nvfp4" and self.global_scale and not spec.global_scale:
            return "it needs a global scale"
        if spec.global_scale not in (None, self.global_scale):
            return "its global scale is the reciprocal of this one"
        if spec.has_sub_scales and spec.factors != self.factors:
            return "it cannot store scales that are themselves quantized in this way"
        if spec.block_outputs != 1 and not (is_float or self.shared_scales):
            return "it needs a scale for each output"
        if spec.offsets and not self.offsets:
            return "its zero points are whole numbers, and these offsets are not"
        return None

    def broken_by(self, spec: LayerSpec) -> Iterator[str]:
        """For a kind of layer that it can store."""
        yield from self._of_floats(spec) if spec.element.is_float else self._of_integers(spec)
        if spec.input_gains:
            yield "folding a norm's gains changes the weights"

    def _of_floats(self, spec: LayerSpec) -> Iterator[str]:
        dtypes = self.scale_dtypes
        if spec.scheme in SCHEMES and SCHEMES[spec.scheme].scale_dtype != "float32":
            dtypes = (spec.scale_dtype,)  # The scheme fixes it.
        if spec.scale_dtype not in dtypes:
            yield f"its FP8 scales are {listing(dtypes)}, not {spec.scale_dtype}"
        if spec.block_outputs == 1 and spec.inputs % abs(spec.group_size):
            yield f"its group size, {spec.group_size}, must divide the {spec.inputs} inputs"

    def _of_integers(self, spec: LayerSpec) -> Iterator[str]:
        if spec.act_order and not self.act_order:
            yield "it cannot store act-order"
        if spec.bits not in self.bits:
            yield f"it takes {listing(self.bits)} bits, not {spec.bits}"
        if not (spec.symmetric or spec.offsets or self.asymmetric):
            yield "it takes only symmetric weights"
        if self.group_sizes and spec.group_size not in self.group_sizes:
            sizes = ("per channel" if g == PER_CHANNEL else g for g in self.group_sizes)
            yield f"its group size must be {listing(sizes)}, not {spec.group_size}"
        if spec.inputs % abs(spec.group_size) and not self.short_last_group:
            yield f"its group size, {spec.group_size}, must divide the {spec.inputs} inputs"
        if spec.inputs % self.inputs_multiple:
            yield f"inputs must be a multiple of {self.inputs_multiple}, not {spec.inputs}"
        if spec.outputs % self.outputs_multiple:
            yield f"outputs must be a multiple of {self.outputs_multiple}, not {spec.outputs}"
        if spec.facts.zero_of_0 and not self.zero_of_0:
            yield "it cannot store a zero point of 0"
        if self.factors and spec.group_size != PER_CHANNEL and not spec.has_sub_scales:
            yield "each group's scale must be a whole multiple of one that several groups share"
        elif spec.scale_dtype not in self.scale_dtypes:
            yield f"its {listing(self.scale_dtypes)} scales would round {spec.scale_dtype} ones"
        if spec.facts.large_scales and self.scaled_zeros:
            yield "zero times scale would overflow float16"


def _in_words(element: Element) -> str:
    return "integers" if element.is_integer else f"{element.name} weights"
