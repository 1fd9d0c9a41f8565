"""compressed-tensors' pack-quantized format, as llm-compressor writes it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from qconvert.plugin import (
    COLUMN_MAJOR,
    PER_CHANNEL,
    Array,
    Claim,
    Evidence,
    Findings,
    Geometry,
    Grid,
    InputError,
    Json,
    KernelCall,
    Labels,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Model,
    Module,
    Pattern,
    Stored,
    Support,
    Tensors,
    as_dict,
    as_strings,
    is_head,
    lowered,
    round_up,
    stores_transposed,
)

from .module_lists import escaped, is_experts, is_renamed_at_load, patterns_for

_ZERO_STREAMS = Pattern("g n -> g n", transpose_words=True)
_ZEROS = "weight_zero_point"
_HEADS = {
    "whisper": "proj_out",
    "bert": "cls.predictions.decoder",
    **dict.fromkeys(("roberta", "xlm-roberta"), "lm_head.decoder"),
}


@dataclass(frozen=True)
class CompressedTensors(Layout):
    byte_zeros: bool = False  # Early releases left zero points unpacked, as signed bytes.
    shape_dtype: str = "int64"  # Some writers use int32.

    name = "compressed-tensors"
    summary = "compressed-tensors pack-quantized, vLLM's own format"
    markers = ("weight_packed", "weight_shape", _ZEROS, "weight_g_idx")
    limits = Limits(
        bits=(2, 3, 4, 5, 6, 7, 8),
        act_order=True,
        scale_dtypes=("float16", "bfloat16", "float32"),
        per_layer_settings=True,
    )

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        n, groups, words = spec.outputs, spec.groups, spec.inputs * spec.bits // 32
        tensors = {
            "weight_packed": Stored("codes", "int32", (n, words), COLUMN_MAJOR),
            "weight_scale": Stored("scales", spec.scale_dtype, (n, groups), COLUMN_MAJOR),
            "weight_shape": Stored("other", self.shape_dtype, (2,)),
        }
        if not spec.symmetric and self.byte_zeros:
            tensors[_ZEROS] = Stored("other", "int8", (n, groups))
        elif not spec.symmetric:
            padded = round_up(n, 32 // math.gcd(32, spec.bits))
            shape = (padded * spec.bits // 32, groups)
            tensors[_ZEROS] = Stored("zeros", "int32", shape, _ZERO_STREAMS, (groups, padded))
        if spec.act_order:
            tensors["weight_g_idx"] = Stored("g_idx", "int32", (spec.inputs,), optional=True)
        return tensors

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        if spec.inputs * spec.bits % 32 or (32 % spec.bits and spec.outputs % 32):
            yield f"{spec.inputs} x {spec.outputs} codes of {spec.bits} bits leave words unfilled"

    def for_module(self, module: Module) -> "CompressedTensors":
        dtypes = {name: info.dtype for name, info in module.tensors.items()}
        shape_dtype = "int32" if dtypes.get("weight_shape") == "int32" else "int64"
        return replace(self, byte_zeros=dtypes.get(_ZEROS) == "int8", shape_dtype=shape_dtype)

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
        if tensors["weight_shape"].tolist() != [spec.outputs, spec.inputs]:
            raise Mismatch(f"weight_shape says {tensors['weight_shape'].tolist()}")
        grid = super().unpack_grid(tensors, spec)
        if self.byte_zeros and not spec.symmetric:
            zeros = tensors[_ZEROS].T.astype(np.int16, order="C") + spec.midpoint
            if zeros.min() < 0 or zeros.max() > spec.top:
                raise Mismatch(f"{_ZEROS} holds a value beyond {spec.bits} bits")
            return replace(grid, zeros=zeros.astype(np.uint8))
        return grid

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        shape = np.array([spec.outputs, spec.inputs], np.int64)
        return super().pack_grid(grid, spec) | {"weight_shape": shape}

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        g_idx = tensors["weight_g_idx"] if spec.act_order else None
        operands = tensors["weight_packed"], tensors["weight_scale"], tensors.get(_ZEROS), g_idx
        return KernelCall("compressed_tensors", *operands, variant=int(self.byte_zeros))

    def labelled(self, labels: Labels) -> Support:
        return Support.STATED if labels.has("config_groups") else Support.NONE

    def for_source(self, evidence: Evidence) -> "CompressedTensors":
        labels = evidence.labels
        if labels.get("transform_config") or any(
            g.get("input_activations") for g in _groups(labels)
        ):
            raise InputError(
                "this compressed-tensors model quantizes or rotates its activations, which no "
                "other format records. Only weight-only models are supported."
            )
        if labels.get("kv_cache_scheme"):
            message = "the KV-cache scheme is not carried over; its scales are copied unchanged"
            evidence.findings.add("kv-cache-scheme", message)
        for weights in (lowered(group.get("weights")) for group in _groups(labels)):
            if weights.get("strategy") == "channel" and weights.get("actorder"):
                message = "the config sets actorder on a per-channel scheme, which vLLM may reject"
                evidence.findings.add("stray-actorder", message)
        for module in evidence.modules:
            if _ZEROS not in module.tensors and self.claim(labels, module.name).symmetric is False:
                raise InputError(
                    f"{module.name}.{_ZEROS} is missing, and the config says asymmetric. If an old "
                    'writer left it out because it was all 0, set "symmetric": true.'
                )
        return self

    def claim(self, labels: Labels, layer: str) -> Claim:
        return labels.parsed(_Targets).claim(layer)

    def config(self, model: Model) -> Json:
        schemes: dict[tuple[object, ...], list[str]] = {}
        for name, spec in model.layers.items():
            schemes.setdefault((spec.setting, spec.act_order), []).append(name)
        groups = {}
        for index, layers in enumerate(schemes.values()):
            # A class target would shadow the named ones in SGLang, and reach no head there.
            by_class = ["Linear", *filter(is_head, layers)]
            targets = (
                by_class if len(schemes) == 1 else [f"re:{p}" for p in patterns_for(layers, model)]
            )
            groups[f"group_{index}"] = {
                "targets": targets,
                "weights": _weights(model.layers[layers[0]]),
            }
        return {
            "quant_method": self.name,
            "format": "pack-quantized",
            "quantization_status": "compressed",
            "config_groups": groups,
            "ignore": _ignored(model),
        }

    def caveats(self, model: Model, findings: Findings) -> None:
        if reordered := [name for name, spec in model.layers.items() if spec.act_order]:
            message = "weight_g_idx loads only up to compressed-tensors 0.18 (try --for ENGINE)"
            findings.add("old-act-order", message, *reordered)
        if convolutions := [name for name in model.layers if stores_transposed(model, name)]:
            message = "transformers builds these as Conv1D, which it does not load in this format"
            findings.add("conv1d-layer", message, *convolutions)


def _groups(labels: Labels) -> list[Json]:
    return [lowered(group) for group in as_dict(labels.get("config_groups")).values()]


class _Targets:
    """Which scheme a config gives each module: `ignore` first, then by name, then by class."""

    def __init__(self, labels: Labels) -> None:
        ignored = dict.fromkeys(as_strings(labels.get("ignore")), Claim(quantized=False))
        targets: dict[str, Claim] = {}
        for group in _groups(labels):
            for target in as_strings(group.get("targets")):
                targets.setdefault(target, _scheme(lowered(group.get("weights"))))
        self._lists = []
        for claims in (ignored, targets):
            keys = [key for key in claims if key.startswith("re:")]
            self._lists.append((claims, keys, labels.patterns(key[3:] for key in keys)))
        self._otherwise = Claim(quantized=False, matched_by="nothing") if targets else Claim()
        if "Linear" in targets:
            self._otherwise = targets["Linear"]._replace(matched_by="class")

    def claim(self, layer: str) -> Claim:
        for claims, keys, patterns in self._lists:
            if layer in claims:
                return claims[layer]
            if (index := patterns.first(layer)) is not None:
                return claims[keys[index]]
        return self._otherwise


def _scheme(weights: Json) -> Claim:
    act_order = str(weights.get("actorder")).lower() in ("group", "dynamic", "true")
    claim = Claim.read(weights)._replace(act_order=act_order, quantized=True, matched_by="name")
    per_channel = str(weights.get("strategy")).lower() == "channel"
    return claim._replace(group_size=PER_CHANNEL) if per_channel else claim


def _ignored(model: Model) -> list[str]:
    dense = model.dense_linears
    # A tied head has no tensor to go by, and loaders rename some that have one.
    head = _HEADS.get(str(model.config.get("model_type")), "lm_head")
    tied_head = [] if model.has_quantized_head or head in dense else [head]
    # Engines ask after experts by names of their own, which the checkpoint need not use.
    experts = [
        fused
        for fused, parts in model.fused_groups.items()
        if is_experts(fused) and not any(part in model.layers for part in parts)
    ]
    patterns = [rf"{escaped(fused, model)}\." for fused in experts]
    if is_renamed_at_load(model):
        patterns += patterns_for(dense, model)
    return [*dense, *tied_head, *(f"re:{pattern}" for pattern in patterns)]


def _weights(spec: LayerSpec) -> Json:
    weights: Json = {"num_bits": spec.bits, "type": "int", "symmetric": spec.symmetric}
    if spec.group_size == PER_CHANNEL:
        return weights | {"strategy": "channel"}
    weights |= {"strategy": "group", "group_size": spec.group_size}
    return weights | ({"actorder": "group"} if spec.act_order else {})
