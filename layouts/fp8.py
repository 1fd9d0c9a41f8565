"""`quant_method: fp8`: the blocks of DeepSeek and Qwen, or one scale for a tensor."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from qconvert.plugin import (
    E4M3_DTYPE,
    E8M0_DTYPE,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Findings,
    InputError,
    Json,
    KvCache,
    Labels,
    LayerSpec,
    Limits,
    Model,
    Module,
    Stacking,
    Statement,
    TensorInfo,
    View,
    as_strings,
    dynamic_fp8,
    is_expert,
    is_head,
)

from .arguments import read_block
from .cache_scales import cache_views_for_reading, cache_views_for_writing
from .config_keys import FP8_KEYS
from .rows import Rows
from .wildcards import Wildcards, dense_modules

# For all its name, `weight_scale_inv` multiplies. DeepSeek-V4 has `scale`.
_SCALES = ("weight_scale_inv", "weight_scale", "scale")
_INPUT_SCALES = ("input_scale", "activation_scale")  # vLLM's name, and transformers'.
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
    aliases = ("finegrained-fp8",)
    summary = "FP8 in DeepSeek's and Qwen's blocks, or per tensor"
    other_limits = ("activations are always quantized",)
    limits = Limits(
        bits=(), scale_dtypes=("float32", E8M0_DTYPE), schemes=("fp8-block", "fp8-tensor")
    )
    config_keys = FP8_KEYS
    exponent_dtype = E8M0_DTYPE
    cache_dtype = "float32"
    stackings = (_STACKS, replace(_STACKS, transposed=True, written_for=("qwen3_vl_moe",)))

    def for_module(self, module: Module) -> "Fp8":
        scales, input_scale = (
            next((name for name in names if name in module.tensors), names[0])
            for names in (_SCALES, _INPUT_SCALES)
        )
        return Fp8(scales, input_scale)

    def for_spec(self, spec: LayerSpec) -> "Fp8":
        return Fp8("weight_scale" if spec.scheme == "fp8-tensor" else _SCALES[0])

    def holds(self, layer: str) -> bool:
        return super().holds(layer) and not is_head(layer)  # Its config has no way to say so.

    def activations_for(self, spec: LayerSpec) -> Activations:
        if spec.scheme == "fp8-tensor" and spec.activations and spec.activations.is_static:
            return STATIC_FP8
        return dynamic_fp8(spec.group_size)

    def read_config(self, labels: Labels, layer: str) -> Statement:
        if labels.parsed(_skipped).covering(layer) or is_head(layer):
            return Statement.dense()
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
        return Statement.of(scheme, activations)

    def views_for_reading(self, stored: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
        """AutoFP8 began with one `kv_scale` for both."""
        cache = cache_views_for_reading(stored, r"(?<!_proj\.)(k|v|kv)_scale")
        return super().views_for_reading(stored, config) | cache

    def views_for_writing(self, logical: Mapping[str, TensorInfo], config: Json) -> dict[str, View]:
        return super().views_for_writing(logical, config) | cache_views_for_writing(logical)

    def read_kv_cache(self, labels: Labels) -> KvCache | None:
        return KvCache.static_fp8() if labels.get("kv_cache_scheme") else None

    def kv_cache_settings(self, cache: KvCache) -> Json | None:
        return {"kv_cache_scheme": "static"} if cache.is_static_fp8 else None

    def caveats(self, model: Model, findings: Findings) -> None:
        if model.kv_cache and model.kv_cache.is_static_fp8:
            message = "with this format, engines quantize the KV cache only if told to at launch"
            findings.add("kv-cache-flag", message)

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
        if block and all(E8M0_DTYPE in (s.scale_dtype, *s.exact_dtypes) for s in specs):
            config["scale_fmt"] = "ue8m0"
        return config


def _skipped(labels: Labels) -> Wildcards:
    keys = ("modules_to_not_convert", "ignored_layers")
    return Wildcards(entry for key in keys for entry in as_strings(labels.get(key)))
