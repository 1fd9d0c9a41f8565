"""AMD Quark's own export: FP8, MXFP4, and 4-bit integers."""

from dataclasses import dataclass, field, replace

from qconvert.plugin import (
    PER_CHANNEL,
    PER_TENSOR,
    PER_TOKEN,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    Contents,
    Element,
    Evidence,
    Files,
    InputError,
    Json,
    KvCache,
    Labels,
    LayerSpec,
    Layout,
    Module,
    Reading,
    as_dict,
    as_strings,
    dynamic_fp8,
    lowered,
)

from .arguments import read_block
from .cache_scales import cache_views_for_reading
from .config_keys import QUARK_KEYS
from .quark_integers import QuarkIntegers
from .rows import Rows, StatedFormat
from .wildcards import Wildcards


@dataclass(frozen=True)
class Quark(Rows):
    integers: QuarkIntegers = field(default_factory=QuarkIntegers)

    name = "quark"
    summary = "AMD Quark's FP8, MXFP4 and INT4; read, never written"
    limits = replace(
        QuarkIntegers.limits, schemes=("fp8-tensor", "fp8-channel", "fp8-block", "mxfp4")
    )

    def for_module(self, module: Module) -> Layout:
        if module.info("weight").dtype != "int32":
            return self
        return replace(self.integers, per_channel=len(module.info("weight_scale").shape) == 1)

    def for_spec(self, spec: LayerSpec) -> Layout:
        return self if spec.element.is_float else self.integers


class QuarkFormat(StatedFormat):
    layout = Quark()
    config_keys = QUARK_KEYS
    writable = False

    def _layout_for(self, evidence: Evidence) -> Layout:
        labels = evidence.labels
        if not any(module.info("weight").dtype == "int32" for module in evidence.modules):
            return self.layout
        schemes = (labels.get("global_quant_config"), *labels.parsed(_Schemes).by_glob.values())
        dtypes = {str(_part(scheme, "weight").get("dtype")) for scheme in schemes}
        method = lowered(labels.get("export")).get("pack_method")
        if len(dtypes & {"int4", "uint4"}) != 1 or method not in ("reorder", "order"):
            raise InputError(
                "Quark's packed integers can be read only with a config that gives their "
                "pack_method, and says int4 or uint4 for them all."
            )
        return Quark(integers=QuarkIntegers(method == "reorder", "int4" in dtypes))

    def open(self, files: Files) -> Contents:
        """It calibrates the two projections' outputs, and engines take those for the cache's."""
        return Contents(cache_views_for_reading(files.tensors, r"([kv])_proj\.output_scale"))

    def read(self, evidence: Evidence) -> Reading:
        schemes = as_dict(evidence.labels.get("kv_cache_quant_config")).values()
        kinds = {_activations(_part(scheme, "output_tensors")) for scheme in schemes}
        if kinds - {STATIC_FP8}:
            raise InputError("of Quark's KV caches, qconvert carries only static FP8 per tensor.")
        cache = KvCache.static_fp8() if kinds else None
        return Reading(self._layout_for(evidence), evidence.config, kv_cache=cache)

    def read_config(self, labels: Labels, layer: str) -> Claim:
        return labels.parsed(_Schemes).claim(layer)


class _Schemes:
    def __init__(self, labels: Labels) -> None:
        self.by_glob = as_dict(labels.get("layer_quant_config"))
        self._globs = Wildcards(self.by_glob)
        excluded = as_strings(labels.get("exclude"))
        self._excluded = Wildcards(entry for entry in excluded if not entry.startswith("re:"))
        self._excluded_patterns = labels.patterns(e[3:] for e in excluded if e.startswith("re:"))
        self._default = labels.get("global_quant_config")

    def claim(self, layer: str) -> Claim:
        glob = self._globs.covering(layer)
        scheme = self.by_glob[glob] if glob else self._default
        if scheme is None:
            return Claim()
        weight = _part(scheme, "weight")
        matches_pattern = self._excluded_patterns.first(layer) is not None
        if matches_pattern or self._excluded.covering(layer) or not weight:
            return Claim.dense()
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
        "It reads FP8, MXFP4, and INT4."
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
        case "int4" | "uint4", "per_channel" if keys.get("ch_axis") in (0, None):
            return Claim(4, PER_CHANNEL, quantized=True, element=Element.INTEGER)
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
