"""A layout describes the bytes of one layer. The core does the work."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple

import numpy as np

from qconvert.errors import InputError
from qconvert.model.activations import Activations
from qconvert.model.layer import Grid, Layer
from qconvert.model.model import Model
from qconvert.model.spec import LayerSpec
from qconvert.packing.codes import Codes
from qconvert.plugin.kernel_call import KernelCall, PythonKernel
from qconvert.plugin.limits import Limits
from qconvert.plugin.module import Module
from qconvert.plugin.rewrite import Rewrite
from qconvert.plugin.stored import Stored
from qconvert.support.arrays import Array, as_bytes, numpy_dtype
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch

Tensors = Mapping[str, Array]
Piece = tuple[str, Array]  # The last part of a tensor's name, and its next bytes.


class Geometry(NamedTuple):
    """What shapes say of an integer layer. The core works out its group size and its order."""

    inputs: int
    outputs: int
    bits: int
    groups: int
    scale_dtype: str
    symmetric: bool = False  # True where no zero points are stored.
    spare_groups: int = 0  # Blank rows after the groups: padding, or else groups of zero weights.


class Layout:
    """With a `config`, it is a format by itself. A `ModelFormat` says more about the files."""

    name: ClassVar[str]
    summary: ClassVar[str]
    limits: ClassVar[Limits]
    # Tensors that only quantized modules have. The first holds the codes.
    markers: ClassVar[tuple[str, ...]] = ()
    # Last parts of names that nothing reads, such as Marlin's `workspace`.
    leftover_tensors: ClassVar[tuple[str, ...]] = ()
    rewrites: ClassVar[tuple[Rewrite, ...]] = ()  # Further routes to it and from it.

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        """The tensors that hold a layer, by the last part of their names."""
        raise NotImplementedError

    def measure(self, module: Module) -> Geometry | LayerSpec:
        """What a layer is, from its shapes. The core then checks every tensor against `stored`."""
        raise NotImplementedError

    def config(self, model: Model) -> Json | None:
        """The `quantization_config` to write, if the format has one."""
        return None

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall | PythonKernel | None:
        """The hand-written GEMM for these tensors. With none, they are checked by unpacking."""
        return None

    def for_module(self, module: Module) -> "Layout":
        """The layout that reads one module, going by the names and dtypes of its tensors."""
        return self

    def for_spec(self, spec: LayerSpec) -> "Layout":
        """The layout that writes one layer, or that will say why none does."""
        return self

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        """Why a layer cannot be written. It is asked only about kinds that `limits` admit."""
        return self.limits.broken_by(spec)

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        """What its config would say of this layer's inputs: `spec.activations`, or the nearest."""
        return None

    def rounding(self, spec: LayerSpec) -> str | None:
        """In words, what storing this layer rounds once; None if it is stored exactly."""
        # A symmetric layer's zero point is a power of two, so its products are exact.
        if self.limits.scaled_zeros and not (spec.symmetric or spec.factors):
            return f"zero times scale is rounded once, to {spec.scale_dtype}"
        return None

    def scheme_of(self, spec: LayerSpec) -> str | None:
        """The name that `--scheme` has for this layer."""
        return spec.scheme

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        name, stored = _declared(self, spec, codes=True)["codes"]
        return Codes.from_stored(tensors[name], stored.pattern, spec.bits, spec.shape)

    def pack_codes(self, layer: Layer) -> dict[str, Array]:
        name, stored = _declared(self, layer.spec, codes=True)["codes"]
        data = layer.codes.to(stored.pattern, layer.spec.bits).data
        if isinstance(data, np.ndarray):  # Or else it is torch's, on a GPU.
            data = data[: stored.info.nbytes].view(numpy_dtype(stored.dtype)).reshape(stored.shape)
        return {name: data}

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        parts = {
            role: stored.unpacked(tensors[name], spec)
            for role, (name, stored) in _declared(self, spec, codes=False).items()
            if role != "g_idx" or spec.act_order
        }
        if (shape := parts.pop("shape", None)) is not None and (*shape,) != spec.shape[::-1]:
            name = _declared(self, spec, codes=False)["shape"][0]
            raise Mismatch(f"{name} says {shape.tolist()}")
        factors = tuple(parts.pop(role) for role in ("factor", "global_scale") if role in parts)
        zeros = parts.pop("zeros") if "zeros" in parts else spec.symmetric_zeros()
        return Grid(zeros, factors=factors, offset_factors=(), **parts)

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        tensors = {}
        for role, (name, stored) in _declared(self, spec, codes=False).items():
            if role == "shape":
                values = np.array(spec.shape[::-1], stored.dtype)
            else:
                values = grid.factors[0] if role == "factor" else getattr(grid, role)
            if role == "g_idx" and values is None:
                values = spec.in_order_groups()
            tensors[name] = stored.packed(values, spec)
        return tensors

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        return Layer(spec, self.unpack_codes(tensors, spec), self.unpack_grid(tensors, spec))

    def pack(self, layer: Layer) -> dict[str, Array]:
        return self.pack_codes(layer) | self.pack_grid(layer.grid, layer.spec)

    def pieces(self, layer: Layer) -> Iterator[Piece]:
        """A layer's bytes as they are written, one tensor after another."""
        tensors = self.pack(layer)
        for part in list(tensors):
            yield part, as_bytes(tensors.pop(part))


def objections_of(layout: Layout, spec: LayerSpec) -> Iterator[str]:
    """Why none of a format's layouts can store a layer; nothing if one can."""
    layout = layout.for_spec(spec)
    exceeded = layout.limits.exceeded_by(spec)
    return iter([exceeded]) if exceeded else layout.objections(spec)


def added_rounding(
    source: Layout, source_spec: LayerSpec, target: Layout, target_spec: LayerSpec
) -> str | None:
    """What the target rounds, unless the source had rounded the same thing already."""
    rounding = target.rounding(target_spec)
    return None if rounding == source.rounding(source_spec) else rounding


@lru_cache(maxsize=1024)
def stored_tensors(layout: Layout, spec: LayerSpec) -> Mapping[str, Stored]:
    """`layout.stored(spec)`, remembered: large MoE models repeat a spec thousands of times."""
    return layout.stored(spec)


@lru_cache(maxsize=1024)
def possible_tensors(layout: Layout, spec: LayerSpec) -> Mapping[str, Stored]:
    """Only unpacking says that a layer is symmetric, so its kernel gets any zero points."""
    may_have_zeros = layout.limits.asymmetric and spec.element.is_integer
    others = stored_tensors(layout, spec.but(symmetric=False)) if may_have_zeros else {}
    known = stored_tensors(layout, spec)
    return {**known, **{part: stored for part, stored in others.items() if part not in known}}


@lru_cache(maxsize=1024)
def has_interleaved_grid(layout: Layout, spec: LayerSpec) -> bool:
    return any(stored.holds_grid for stored in stored_tensors(layout, spec).values())


@lru_cache(maxsize=1024)
def _declared(layout: Layout, spec: LayerSpec, codes: bool) -> Mapping[str, tuple[str, Stored]]:
    """By role, the tensor of codes or those of the grid."""
    found = {}
    for name, stored in layout.stored(spec).items():
        if stored.role != "other" and (stored.role == "codes") == codes:
            if misfit := stored.misfit(spec):
                raise InputError(
                    f"the layout {layout.name} declares {name} wrongly: {misfit}. "
                    f"Correct `stored` or `limits` in {type(layout).__module__}."
                )
            found[str(stored.role)] = name, stored
    return found


def zeros_from_products(products: Array, scales: Array, spec: LayerSpec, tensor: str) -> Array:
    """Recovers zero points from stored, rounded values of zero * scale."""
    wide = scales.astype(np.float32)
    with np.errstate(all="ignore"):
        quotients = np.where(wide == 0, spec.midpoint, products.astype(np.float32) / wide)
        zeros: Array = np.rint(np.nan_to_num(quotients)).clip(0, spec.top).astype(np.uint8)
        wrong = ((zeros * wide).astype(products.dtype) != products) & np.isfinite(wide)
    if wrong.any():
        group, column = np.argwhere(wrong)[0]
        raise Mismatch(
            f"{tensor} at group {group}, output {column} is not a whole zero point times its scale"
        )
    return zeros
