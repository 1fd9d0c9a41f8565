"""The plugin interface. A layout describes one format; the core does the work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np

from qconvert.model.activations import Activations
from qconvert.model.differences import Difference
from qconvert.model.element import Factor
from qconvert.model.kv_cache import KvCache
from qconvert.model.layer import PER_CHANNEL, Grid, Layer, LayerSpec
from qconvert.model.model import Model
from qconvert.model.names import is_embedding
from qconvert.model.schemes import SCHEMES
from qconvert.packing.codes import Codes
from qconvert.packing.pattern import COLUMN_MAJOR, ROW_MAJOR, Pattern, Shape
from qconvert.plugin.config_keys import ConfigKeys
from qconvert.plugin.kernel_call import KernelCall, PythonKernel
from qconvert.plugin.labels import Claim, Labels, Statement
from qconvert.plugin.stacking import Infos, Stacking
from qconvert.plugin.usual_keys import USUAL_KEYS
from qconvert.plugin.views import View
from qconvert.support.arrays import Array, as_bytes, bit_patterns, numpy_dtype
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch, Module, TensorInfo
from qconvert.support.text import listing

Tensors = Mapping[str, Array]
Piece = tuple[str, Array]  # The last part of a tensor's name, and its next bytes.

# Each is also the name of a field of Grid, but for the first and the last.
Role = Literal[
    "codes",
    "zeros",
    "scales",
    "offsets",
    "g_idx",
    "global_scale",
    "input_scale",
    "input_zero",
    "other",
]
TiedHead = Literal["stored", "left out"]
_SCALAR_ROLES = ("global_scale", "input_scale", "input_zero")


@dataclass(frozen=True)
class Stored:
    """One tensor of a layer. The core packs and unpacks every role but "other"."""

    role: Role
    dtype: str
    shape: tuple[int, ...]
    pattern: Pattern = ROW_MAJOR
    padded_to: Shape | None = None  # Zeros and scales: the [G, N] that the pattern applies to.
    optional: bool = False  # Always written, but a source may lack it.
    loose: bool = False  # A source may add or omit axes of length 1, or sign its bytes otherwise.
    holds_grid: bool = False  # Codes only: their scales lie among them, as in GGUF's blocks.

    @cached_property
    def info(self) -> TensorInfo:
        return TensorInfo(self.dtype, self.shape)


@dataclass(frozen=True)
class Limits:
    """What a format may be written with. Sources are read more leniently."""

    bits: tuple[int, ...]
    group_sizes: tuple[int, ...] | None = None  # None: any.
    asymmetric: bool = True
    act_order: bool = False
    zero_of_0: bool = True
    short_last_group: bool = False
    inputs_multiple: int = 1
    outputs_multiple: int = 1
    scale_dtypes: tuple[str, ...] = ("float16",)
    per_layer_settings: bool = False
    single_file: bool = False  # As Marlin's loaders need.
    unit_norms: bool = False  # Its engine skips norm weights, as QServe's does, so all must be 1.
    two_level: bool = False  # As in QServe: a group's scale is an integer times its channel's.
    # As in AWQ's fast GEMV: zero * scale is stored, rounded to the scales' dtype, for a zero point.
    scaled_zeros: bool = False
    # `bits` and what follows it are about integers. Floats go by scheme, such as "fp8-block".
    schemes: tuple[str, ...] = ()
    global_scale: Factor | None = None  # What its global scales are, as in NVFP4.
    shared_scales: bool = False  # Several outputs of an integer layer may share a scale.
    offsets: bool = False  # Real ones, as in MLX. `asymmetric` is about zero points alone.
    # Its engines run each layer as it is stored: they fuse only experts, and cast nothing.
    quantizes_activations: bool = False  # Its kernels always do, and no config says so.
    runs_as_stored: bool = False

    def exceeded_by(self, spec: LayerSpec) -> str | None:
        """Why a format lacks what this kind of layer takes, whatever its shape and setting."""
        if spec.element.is_float and spec.scheme not in self.schemes:
            return f"it holds {listing(self.schemes or ['only integers'])}, not {spec.scheme}"
        if not (spec.element.is_float or self.bits):
            return f"it holds {listing(self.schemes)}, not integers"
        if spec.global_scale and not self.global_scale:
            return "it cannot store a global scale"
        if spec.scheme == "nvfp4" and self.global_scale and not spec.global_scale:
            return "it needs a global scale"
        if spec.global_scale not in (None, self.global_scale):
            return "its global scale is the reciprocal of this one"
        if spec.block_outputs != 1 and not (spec.element.is_float or self.shared_scales):
            return "it needs a scale for each output"
        if spec.offsets and not self.offsets:
            return "its zero points are whole numbers, and these offsets are not"
        return None


class Geometry(NamedTuple):
    """What the shapes of a module's tensors say."""

    inputs: int
    outputs: int
    bits: int
    groups: int
    scale_dtype: str
    symmetric: bool = False  # True where no zero points are stored.
    two_level: bool = False
    group_size: int | None = None  # Where the format fixes it.
    spare_groups: int = 0  # Blank rows after the groups: padding, or else groups of zero weights.


class Support(IntEnum):
    """How strongly a checkpoint points to one of several layouts that fit its shapes."""

    NONE = 0
    IMPLIED = 1  # By a label's default.
    STATED = 2  # By a label.
    PROVEN = 3  # By the tensors' values.


@dataclass(frozen=True)
class Evidence:
    labels: Labels
    modules: Sequence[Module]
    findings: Findings
    reading: str | None = None  # What follows the colon in `--from FORMAT:READING`.


class Layout:
    """Subclass this, and name the class in the entry-point group `qconvert.layouts`."""

    name: ClassVar[str]
    summary: ClassVar[str]
    limits: ClassVar[Limits]
    aliases: ClassVar[tuple[str, ...]] = ()
    other_limits: ClassVar[tuple[str, ...]] = ()  # In words, what `objections` adds to `limits`.
    note: ClassVar[str] = ""  # Shown after each conversion to this format.
    # Tensors that only quantized modules have. The first holds the codes.
    markers: ClassVar[tuple[str, ...]] = ()
    recognisable: ClassVar[bool] = True  # False: files cannot be told from another format's.
    in_memory_only: ClassVar[bool] = False
    writable: ClassVar[bool] = True
    is_quantized: ClassVar[bool] = True  # False only for dense weights.
    config_copy: ClassVar[str | None] = None  # A file that repeats the quantization config.
    config_twin: ClassVar[str | None] = None  # A key of config.json that does, as in MLX.
    readings: ClassVar[tuple[str, ...]] = ()  # What may follow the colon, as in --from gptq:wrap.
    # Name endings of tensors that its loaders divide activations by, such as AWQ's `act.scales`.
    companions: ClassVar[tuple[str, ...]] = ()
    # Last parts of names that nothing reads, such as Marlin's `workspace`.
    leftover_tensors: ClassVar[tuple[str, ...]] = ()
    leftover_files: ClassVar[tuple[str, ...]] = ()  # Globs of weight files that are only caches.
    # The keys of a quantization config that it understands or that have no effect, besides those
    # that `config` writes. The core refuses, carries or reports every other.
    config_keys: ClassVar[ConfigKeys] = USUAL_KEYS
    # Globs of tensors outside its layers that look quantized, and that are rightly copied.
    carried_tensors: ClassVar[tuple[str, ...]] = ()
    cache_dtype: ClassVar[str | None] = None  # What it widens the KV cache's scales to.
    integer_schemes: ClassVar[tuple[str, ...]] = ()  # What `scheme_of` calls integers, as "q4_0".
    stackings: ClassVar[tuple[Stacking, ...]] = ()  # The ways in which it stores experts as one.

    # What every layout defines.

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        """The tensors that hold a layer, by the last part of their names."""
        raise NotImplementedError

    def measure(self, module: Module) -> Geometry:
        """Sizes from shapes. The core then holds every tensor against `stored`."""
        raise NotImplementedError

    def config(self, model: Model) -> Json | None:
        """The `quantization_config` to write, if the format has one."""
        raise NotImplementedError

    # What most leave alone.

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall | PythonKernel | None:
        """The hand-written GEMM for these tensors. With none, they are checked by unpacking."""
        return None

    def labelled(self, labels: Labels) -> Support:
        """Whether the config names this format."""
        return Support.STATED if self.name in labels.methods else Support.NONE

    def support(self, evidence: Evidence) -> Support:
        """Decides between layouts that fit the same shapes."""
        return self.labelled(evidence.labels)

    def for_module(self, module: Module) -> "Layout":
        """The encoding that reads one module, going by the names and dtypes of its tensors."""
        return self

    def for_spec(self, spec: LayerSpec) -> "Layout":
        """The encoding that writes one layer, or that will say why none does."""
        return self

    def holds(self, layer: str) -> bool:
        """Whether this module may be quantized at all. If not it becomes dense, with no flag."""
        return not is_embedding(layer)

    def activations_for(self, spec: LayerSpec) -> Activations | None:
        """What its config would say of this layer's inputs: `spec.activations`, or the nearest."""
        return None

    def configure(self, model: Model) -> Json:
        """The model's own config, with whatever this format's loaders need spelled out."""
        return model.config

    def with_defaults(self, config: Json) -> Json:
        """A source's config, with what it leaves to its engine's defaults spelled out."""
        return config

    def misread_settings(self, model: Model) -> list[Difference]:
        """What the format's own engine would compute otherwise than this config says.

        Raises Mismatch if that engine could not build the model from it.
        """
        return []

    def must_be_dense(self, model: Model) -> dict[str, str]:
        """Quantized layers that it has no place for, each with the reason."""
        return {}

    def tied_head(self, model: Model) -> TiedHead | None:
        """What its loaders need of a head tied to the embedding. None: it stays as it is."""
        return None

    def stack_of(self, model: Model, layer: str) -> str | None:
        """A name for the layers whose global and input scales it stores once, if this is one."""
        return None

    def side_files(self, model: Model) -> dict[str, Json]:
        """Files that say in their own words what `config` says, by name."""
        return {}

    def views_for_reading(self, stored: Infos, config: Json) -> dict[str, View]:
        """Logical tensors within these, which may turn out to be in another format."""
        views: dict[str, View] = {}
        for stacking in self.stackings:
            views = stacking.reading(stored, config) | views
        return views

    def views_for_writing(self, logical: Infos, config: Json) -> dict[str, View]:
        """Where those of an output's tensors go that are not stored under their own names."""
        views: dict[str, View] = {}
        for stacking in self.stackings:
            views = stacking.writing(logical, config) | views
        return views

    def for_source(self, evidence: Evidence) -> "Layout":
        """The variant that reads a checkpoint, once it is known to be in this format."""
        return self

    @property
    def reading(self) -> str | None:
        """Which of `readings` this variant applies."""
        return None

    def claim(self, labels: Labels, layer: str) -> Claim:
        return labels.claim(layer)

    def statement(self, labels: Labels, layer: str) -> Statement:
        return Statement(self.claim(labels, layer))

    def read_kv_cache(self, labels: Labels) -> KvCache | None:
        """How the config says that the KV cache is quantized."""
        return None

    def kv_cache_settings(self, cache: KvCache) -> Json | None:
        """The keys that say so in this format's config, or None if it cannot."""
        return None

    def caveats(self, model: Model, findings: Findings) -> None:
        """Adds what the user should know before relying on `model` in this format."""

    def caveats_of_leaving(self, model: Model, findings: Findings) -> None:
        """The same before a source in this format goes to another. It may raise InputError."""

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        """Why a layer cannot be written in this format; nothing if it can."""
        if exceeded := self.limits.exceeded_by(spec):
            yield exceeded
        elif spec.element.is_float:
            yield from self._objections_to_floats(spec)
        else:
            yield from self._objections_to_integers(spec)
        if spec.input_gains:
            yield "folding a norm's gains changes the weights"

    def _objections_to_floats(self, spec: LayerSpec) -> Iterator[str]:
        dtypes = self.limits.scale_dtypes
        if spec.scheme in SCHEMES and SCHEMES[spec.scheme].scale_dtype != "float32":
            dtypes = (spec.scale_dtype,)  # The scheme fixes it.
        if spec.scale_dtype not in dtypes:
            yield f"its FP8 scales are {listing(dtypes)}, not {spec.scale_dtype}"
        if spec.block_outputs == 1 and spec.inputs % abs(spec.group_size):
            yield f"its group size, {spec.group_size}, must divide the {spec.inputs} inputs"

    def _objections_to_integers(self, spec: LayerSpec) -> Iterator[str]:
        limits = self.limits
        if spec.act_order and not limits.act_order:
            yield "it cannot store act-order"
        if spec.bits not in limits.bits:
            yield f"it takes {listing(limits.bits)} bits, not {spec.bits}"
        if not (spec.symmetric or spec.offsets or limits.asymmetric):
            yield "it takes only symmetric weights"
        if limits.group_sizes and spec.group_size not in limits.group_sizes:
            sizes = ("per channel" if g == PER_CHANNEL else g for g in limits.group_sizes)
            yield f"its group size must be {listing(sizes)}, not {spec.group_size}"
        if spec.inputs % abs(spec.group_size) and not limits.short_last_group:
            yield f"its group size, {spec.group_size}, must divide the {spec.inputs} inputs"
        if spec.inputs % limits.inputs_multiple:
            yield f"inputs must be a multiple of {limits.inputs_multiple}, not {spec.inputs}"
        if spec.outputs % limits.outputs_multiple:
            yield f"outputs must be a multiple of {limits.outputs_multiple}, not {spec.outputs}"
        if spec.zero_of_0 and not limits.zero_of_0:
            yield "it cannot store a zero point of 0"
        if limits.two_level and spec.group_size != PER_CHANNEL:
            if not spec.two_level:
                yield "each group's scale must be a whole multiple of one scale per channel"
        elif spec.scale_dtype not in limits.scale_dtypes:
            yield f"its {listing(limits.scale_dtypes)} scales would round {spec.scale_dtype} ones"
        if spec.large_scales and limits.scaled_zeros:
            yield "zero times scale would overflow float16"

    def rounding(self, spec: LayerSpec) -> str | None:
        """In words, what storing this layer rounds once; None if it is stored exactly."""
        # A symmetric layer's zero point is a power of two, so its products are exact.
        if self.limits.scaled_zeros and not (spec.symmetric or spec.two_level):
            return f"zero times scale is rounded once, to {spec.scale_dtype}"
        return None

    def scheme_of(self, spec: LayerSpec) -> str | None:
        """The name that `--scheme` has for this layer in this encoding."""
        return spec.scheme

    def stored_as(self, spec: LayerSpec) -> str:
        """What a plan says that this layer becomes."""
        return str(spec)

    def unpack_codes(self, tensors: Tensors, spec: LayerSpec) -> Codes:
        name, stored = _by_role(self, spec)["codes"]
        return Codes.from_stored(tensors[name], stored.pattern, spec.bits, spec.shape)

    def pack_codes(self, layer: Layer) -> dict[str, Array]:
        name, stored = _by_role(self, layer.spec)["codes"]
        data = layer.codes.to(stored.pattern, layer.spec.bits).data
        on_host = isinstance(data, np.ndarray)
        return {
            name: data.view(numpy_dtype(stored.dtype)).reshape(stored.shape) if on_host else data
        }

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        roles, shape = _by_role(self, spec), (spec.groups, spec.outputs)
        name, stored = roles["scales"]
        scales = _unpack_scales(tensors[name], stored, spec)
        if "zeros" in roles:
            name, stored = roles["zeros"]
            padded = stored.padded_to or shape
            fields = Codes.from_stored(tensors[name], stored.pattern, spec.bits, padded)
            zeros = fields.read(slice(shape[0]), slice(shape[1]))
        else:
            zeros = spec.symmetric_zeros()
        g_idx = tensors[roles["g_idx"][0]].astype(np.int32, copy=False) if spec.act_order else None
        others: dict[str, Any] = {
            role: tensors[roles[role][0]].reshape(()) for role in _SCALAR_ROLES if role in roles
        }
        if spec.offsets:
            name, stored = roles["offsets"]
            others["offsets"] = _unpack_scales(tensors[name], stored, spec)
        return Grid(zeros, scales, g_idx, **others)

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        tensors = {}
        for role, (name, stored) in _by_role(self, spec).items():
            if role in ("scales", "offsets"):
                floats = bit_patterns(spec.for_each_block(getattr(grid, role)))
                data = stored.pattern.arrange(_padded(floats, stored.padded_to))
            elif role in _SCALAR_ROLES:
                data = getattr(grid, role).reshape(1)
            elif role == "zeros":
                zeros = _padded(grid.zeros, stored.padded_to)
                data = Codes.from_values(zeros, stored.pattern, spec.bits).data
            elif role == "g_idx":
                data = spec.in_order_groups() if grid.g_idx is None else grid.g_idx
            else:
                continue
            tensors[name] = data.view(numpy_dtype(stored.dtype)).reshape(stored.shape)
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


class DescribedLayout(Layout):
    """For layers that `Geometry` has no words for. It defines `describe` in place of `measure`."""

    def describe(self, module: Module, stated: Statement) -> LayerSpec:
        """From shapes and dtypes, and from the config where those leave something open.

        The core adds the facts about the values, and the activations if the config states them.
        """
        raise NotImplementedError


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
def has_interleaved_grid(layout: Layout, spec: LayerSpec) -> bool:
    return any(stored.holds_grid for stored in stored_tensors(layout, spec).values())


@lru_cache(maxsize=1024)
def _by_role(layout: Layout, spec: LayerSpec) -> Mapping[str, tuple[str, Stored]]:
    return {stored.role: (name, stored) for name, stored in layout.stored(spec).items()}


def _unpack_scales(tensor: Array, stored: Stored, spec: LayerSpec) -> Array:
    are_many = spec.element.is_float or spec.offsets
    if are_many and stored.pattern == COLUMN_MAJOR:  # Not to be copied for nothing.
        by_block = tensor.reshape(spec.blocks, spec.groups).T
        return spec.for_each_output(by_block.view(numpy_dtype(spec.scale_dtype)))
    shape = spec.groups, spec.blocks
    restored = stored.pattern.restore(bit_patterns(tensor), stored.padded_to or shape)
    dtype = numpy_dtype(spec.scale_dtype) if spec.element.is_float else tensor.dtype
    by_block = restored[: shape[0], : shape[1]].view(dtype)
    return by_block if spec.block_outputs == 1 else spec.for_each_output(by_block).copy()


def _padded(matrix: Array, shape: Shape | None) -> Array:
    if shape is None or shape == matrix.shape:
        return matrix
    return np.pad(matrix, [(0, new - old) for new, old in zip(shape, matrix.shape, strict=True)])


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
