"""`quant_method: fp8`: the blocks of DeepSeek and Qwen, or one scale for a tensor."""

import math
from dataclasses import dataclass, replace

from qconvert.plugin import (
    E4M3_DTYPE,
    E8M0_DTYPE,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    Contents,
    Evidence,
    Files,
    InputError,
    Json,
    KvCache,
    Labels,
    LayerSpec,
    Limits,
    Model,
    Module,
    Needs,
    PlannedOutput,
    Reading,
    Stacking,
    Support,
    Written,
    as_dict,
    as_strings,
    dynamic_fp8,
    is_expert,
    is_head,
)

from .arguments import read_block
from .cache_scales import cache_views_for_reading, cache_views_for_writing, widened_cache_scales
from .config_keys import FP8_KEYS
from .rows import Rows, StatedFormat
from .wildcards import Wildcards, dense_modules

# For all its name, `weight_scale_inv` multiplies. DeepSeek-V4 has `scale`.
_SCALES = ("weight_scale_inv", "weight_scale", "scale", "qscale_weight")
# vLLM's name, transformers' and Mistral's.
_INPUT_SCALES = ("input_scale", "activation_scale", "qscale_act")
# As transformers saves experts. Qwen3-VL's are the other way round, and load no other way.
_STACKS = Stacking(
    {
        "weight": "",
        "weight_scale_inv": "_scale_inv",
        "activation_scale": "_activation_scale",
        "bias": "_bias",
    },
    (E4M3_DTYPE,),
)


@dataclass(frozen=True)
class Fp8(Rows):
    scales_name: str = _SCALES[0]

    name = "fp8"
    summary = "FP8 in DeepSeek's and Qwen's blocks, or per tensor"
    limits = Limits(
        bits=(),
        scale_dtypes=("float32", E8M0_DTYPE),
        schemes=("fp8-block", "fp8-tensor"),
        others=("activations are always quantized",),
    )
    exponent_dtype = E8M0_DTYPE
    leftover_tensors = (*Rows.leftover_tensors, "qscale_act")

    def for_module(self, module: Module) -> "Fp8":
        scales, input_scale = (
            next((name for name in names if name in module.tensors), names[0])
            for names in (_SCALES, _INPUT_SCALES)
        )
        return Fp8(scales, input_scale)

    def for_spec(self, spec: LayerSpec) -> "Fp8":
        return Fp8("weight_scale" if spec.scheme == "fp8-tensor" else _SCALES[0])

    def activations_for(self, spec: LayerSpec) -> Activations:
        if spec.scheme == "fp8-tensor" and spec.activations and spec.activations.is_static:
            return STATIC_FP8
        return dynamic_fp8(spec.group_size)


class Fp8Format(StatedFormat):
    layout = Fp8()
    aliases = ("finegrained-fp8",)
    config_keys = FP8_KEYS
    stackings = (_STACKS, replace(_STACKS, transposed=True, written_for=("qwen3_vl_moe",)))

    def recognise(self, evidence: Evidence) -> Support:
        return Support.STATED if _is_mistrals(evidence.labels) else super().recognise(evidence)

    def read_config(self, labels: Labels, layer: str) -> Claim:
        if labels.parsed(_skipped).covering(layer) or is_head(layer):
            return Claim.dense()
        if _is_mistrals(labels):
            return _mistrals_claim(labels, layer)
        scheme = SCHEMES["fp8-tensor"]
        if block := labels.get("weight_block_size"):
            outputs, inputs = read_block(block, "weight_block_size")
            scheme = scheme._replace(group_size=inputs, block_outputs=outputs)
        stated = str(labels.get("activation_scheme") or "dynamic").lower()
        if stated not in ("static", "dynamic"):
            raise InputError(f"activation_scheme is {stated:.40}. It must be static or dynamic.")
        activations = STATIC_FP8 if stated == "static" else dynamic_fp8(scheme.group_size)
        experts = {
            *labels.words("expert_dtype", "store_dtype"),
            str(labels.model.get("expert_dtype")),
        }
        if is_expert(layer) and experts & {"fp4", "mxfp4"}:
            scheme = SCHEMES["mxfp4"]
        return Claim.of(scheme, activations)

    def open(self, files: Files) -> Contents:
        """AutoFP8 began with one `kv_scale` for both."""
        cache = cache_views_for_reading(files.tensors, r"(?<!_proj\.)(k|v|kv)_scale")
        return Contents({**super().open(files).views, **cache})

    def read(self, evidence: Evidence) -> Reading:
        for module in evidence.modules:
            # Engines reorder such scales with the rows of wq and wk, and no file shows how.
            if (info := module.tensors.get("qscale_weight")) and math.prod(info.shape) > 1:
                raise InputError(
                    f"{module.name}.qscale_weight is {info}. Of Mistral's own FP8, qconvert reads "
                    "that with one scale a tensor. Use the model's files for transformers."
                )
        cache = evidence.labels.get("kv_cache_scheme")
        if cache and str(cache).lower() != "static" and not KvCache(as_dict(cache)).is_static_fp8:
            raise InputError(
                f"its KV cache is {cache!s:.60}, and qconvert carries only static FP8."
            )
        return Reading(
            self.layout, evidence.config, kv_cache=KvCache.static_fp8() if cache else None
        )

    def needs(self, model: Model) -> Needs:
        usual = super().needs(model)
        heads = dict.fromkeys(filter(is_head, model.layers), "its config cannot name a head")
        return replace(
            usual,
            dense={**usual.dense, **heads},
            dtypes=widened_cache_scales(model),
            keeps_kv_cache=bool(model.kv_cache and model.kv_cache.is_static_fp8),
        )

    def write(self, planned: PlannedOutput) -> Written:
        if planned.model.kv_cache:
            message = "with this format, engines quantize the KV cache only if told to at launch"
            planned.findings.add("kv-cache-flag", message)
        return Written({**super().write(planned).views, **cache_views_for_writing(planned.tensors)})

    def config(self, model: Model) -> Json:
        specs = set(model.layers.values())
        spec, skipped = next(iter(specs)), dense_modules(model, self.name)
        is_static = spec.activations and spec.activations.is_static
        block = [spec.block_outputs, spec.group_size] if spec.scheme == "fp8-block" else None
        config = {
            "quant_method": self.name,
            "fmt": "e4m3",
            "activation_scheme": "static" if is_static else "dynamic",
            "weight_block_size": block,
            "modules_to_not_convert": skipped,  # transformers' key, and SGLang's.
            "ignored_layers": skipped,  # vLLM's.
        }
        if model.config.get("expert_dtype"):
            config["expert_dtype"] = "fp8"
        if block and all(E8M0_DTYPE in spec.scale_dtypes for spec in specs):
            config["scale_fmt"] = "ue8m0"
        if model.kv_cache:
            config["kv_cache_scheme"] = "static"
        return config


def _is_mistrals(labels: Labels) -> bool:
    """params.json names no method, and has keys of its own."""
    return bool(labels.get("qformat_weight") == "fp8_e4m3")


def _mistrals_claim(labels: Labels, layer: str) -> Claim:
    """It has no list of dense modules: only the language model's blocks are quantized."""
    if not layer.startswith(("layers.", "model.layers.")):
        return Claim.dense()
    scheme = SCHEMES["fp8-tensor"]
    is_static = labels.get("qscheme_act") in (None, "TENSOR")
    return Claim.of(scheme, STATIC_FP8 if is_static else dynamic_fp8(scheme.group_size))


def _skipped(labels: Labels) -> Wildcards:
    keys = ("modules_to_not_convert", "ignored_layers")
    return Wildcards(entry for key in keys for entry in as_strings(labels.get(key)))
