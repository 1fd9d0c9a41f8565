"""AMD Quark's own export: FP8, MXFP4, and 4-bit integers in groups."""

from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    PER_TENSOR,
    PER_TOKEN,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    Element,
    Evidence,
    Geometry,
    Grid,
    InputError,
    Json,
    KernelCall,
    Labels,
    Layer,
    LayerSpec,
    Layout,
    Limits,
    Module,
    Pattern,
    Stored,
    Tensors,
    as_dict,
    as_strings,
    dynamic_fp8,
    lowered,
)

from .arguments import read_block
from .awq import INTERLEAVED
from .config_keys import QUARK_KEYS
from .rows import Rows
from .wildcards import Wildcards

_IN_ORDER = Pattern("k n -> k n")
_ZEROS = "weight_zero_point"
_SIGN_BITS = np.uint32(0x88888888)
_LIMITS = Limits(
    bits=(4,),
    outputs_multiple=8,
    scale_dtypes=("float16", "bfloat16", "float32"),
    per_layer_settings=True,
    schemes=("fp8-tensor", "fp8-channel", "fp8-block", "mxfp4"),
)


@dataclass(frozen=True)
class QuarkIntegers(Layout):
    """AWQ's tensors under other names, or with the columns of a word left in order."""

    reordered: bool = True
    signed: bool = False  # Codes and zero points are in two's complement.

    name = "quark"
    markers = ("weight",)
    limits = replace(_LIMITS, schemes=())

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        pattern, words = INTERLEAVED if self.reordered else _IN_ORDER, spec.outputs // 8
        return {
            "weight": Stored("codes", "int32", (spec.inputs, words), pattern),
            _ZEROS: Stored("zeros", "int32", (spec.groups, words), pattern),
            "weight_scale": Stored("scales", spec.scale_dtype, (spec.groups, spec.outputs)),
        }

    def measure(self, module: Module) -> Geometry:
        inputs, words = module.matrix("weight")
        groups = module.matrix("weight_scale")[0]
        return Geometry(inputs, words * 8, 4, groups, module.info("weight_scale").dtype)

    def _unsigned(self, tensors: Tensors, name: str) -> Tensors:
        """Flipping its top bit adds 8 to a signed field."""
        if not self.signed:
            return tensors
        return {**tensors, name: (tensors[name].view(np.uint32) ^ _SIGN_BITS).view(np.int32)}

    def unpack(self, tensors: Tensors, spec: LayerSpec) -> Layer:
        return super().unpack(self._unsigned(tensors, "weight"), spec)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        return super().unpack_grid(self._unsigned(tensors, _ZEROS), spec)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall | None:
        if not self.reordered:
            return None
        tensors = self._unsigned(self._unsigned(tensors, "weight"), _ZEROS)
        return KernelCall("awq", tensors["weight"], tensors["weight_scale"], tensors[_ZEROS])


@dataclass(frozen=True)
class Quark(Rows):
    integers: QuarkIntegers = QuarkIntegers()

    name = "quark"
    summary = "AMD Quark's FP8, MXFP4 and INT4; read, never written"
    config_keys = QUARK_KEYS
    writable = False
    limits = _LIMITS

    def for_module(self, module: Module) -> Layout:
        return self.integers if module.info("weight").dtype == "int32" else self

    def for_spec(self, spec: LayerSpec) -> Layout:
        return self if spec.element.is_float else self.integers

    def for_source(self, evidence: Evidence) -> "Quark":
        labels = evidence.labels
        if not any(module.info("weight").dtype == "int32" for module in evidence.modules):
            return self
        schemes = (labels.get("global_quant_config"), *labels.parsed(_Schemes).by_glob.values())
        dtypes = {str(_part(scheme, "weight").get("dtype")) for scheme in schemes}
        method = lowered(labels.get("export")).get("pack_method")
        if len(dtypes & {"int4", "uint4"}) != 1 or method not in ("reorder", "order"):
            raise InputError(
                "Quark's packed integers can be read only with a config that gives their "
                "pack_method, and says int4 or uint4 for them all."
            )
        return replace(self, integers=QuarkIntegers(method == "reorder", "int4" in dtypes))

    def claim(self, labels: Labels, layer: str) -> Claim:
        return labels.parsed(_Schemes).claim(layer) if self.labelled(labels) else labels.default


class _Schemes:
    def __init__(self, labels: Labels) -> None:
        self.by_glob = as_dict(labels.get("layer_quant_config"))
        self._globs = Wildcards(self.by_glob)
        self._excluded = Wildcards(as_strings(labels.get("exclude")))
        self._default = labels.get("global_quant_config")

    def claim(self, layer: str) -> Claim:
        glob = self._globs.covering(layer)
        scheme = self.by_glob[glob] if glob else self._default
        if scheme is None:
            return Claim()
        weight = _part(scheme, "weight")
        if self._excluded.covering(layer) or not weight:
            return Claim(quantized=False)
        is_cached = layer.endswith(("k_proj", "v_proj"))
        if _part(scheme, "bias") or (_part(scheme, "output_tensors") and not is_cached):
            raise InputError(f"Quark quantizes the bias or outputs of {layer}, as no other can.")
        return _weights(weight)._replace(activations=_activations(_part(scheme, "input_tensors")))


def _part(scheme: object, key: str) -> Json:
    stated = lowered(scheme).get(key)
    if isinstance(stated, list):
        raise InputError(f"Quark quantizes its {key} in stages, which qconvert does not convert.")
    return lowered(stated)


def _kind(keys: Json) -> tuple[str, str]:
    return str(keys.get("dtype"))[:20], str(keys.get("qscheme"))[:20]


def _unsupported(what: str, keys: Json) -> InputError:
    return InputError(
        f"it has Quark's {' '.join(_kind(keys))} {what}, which qconvert does not convert. "
        "It reads FP8, MXFP4, and INT4 in groups."
    )


def _weights(keys: Json) -> Claim:
    size = Claim.read(keys).group_size
    match _kind(keys):
        case "fp8_e4m3", "per_tensor":
            return Claim.of(SCHEMES["fp8-tensor"])
        case "fp8_e4m3", "per_channel" if keys.get("ch_axis") in (0, None):
            return Claim.of(SCHEMES["fp8-channel"])
        case "fp8_e4m3", "per_block":
            outputs, inputs = read_block(keys.get("block_size"), "block_size")
            return Claim.of(SCHEMES["fp8-block"]._replace(group_size=inputs, block_outputs=outputs))
        case "fp4", "per_group" if size == 32:
            return Claim.of(SCHEMES["mxfp4"])
        case "int4" | "uint4", "per_group":
            return Claim(4, size, quantized=True, element=Element.INTEGER)
    raise _unsupported("weights", keys)


def _activations(keys: Json) -> Activations | None:
    if not keys:
        return None
    size = Claim.read(keys).group_size
    match (*_kind(keys), bool(keys.get("is_dynamic"))):
        case "fp8_e4m3", "per_tensor", False:
            return STATIC_FP8
        case "fp8_e4m3", "per_tensor", True:
            return dynamic_fp8(PER_TENSOR)
        case "fp8_e4m3", "per_channel", True:
            return dynamic_fp8(PER_TOKEN)
        case "fp8_e4m3", "per_group", True if size:
            return dynamic_fp8(size)
        case "fp4", "per_group", True if size:
            return Activations(Element.E2M1, 4, size)
    raise _unsupported("activations", keys)
