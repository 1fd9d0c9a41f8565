"""`quant_method: fp8`: the blocks of DeepSeek and Qwen, or one scale for a tensor."""

from dataclasses import dataclass

from qconvert.plugin import (
    E8M0_DTYPE,
    SCHEMES,
    STATIC_FP8,
    Activations,
    Claim,
    InputError,
    Json,
    Labels,
    LayerSpec,
    Limits,
    Model,
    Module,
    as_strings,
    dynamic_fp8,
    is_expert,
    is_head,
)

from .arguments import read_block
from .config_keys import FP8_KEYS
from .rows import Rows
from .wildcards import Wildcards, dense_modules

# For all its name, `weight_scale_inv` multiplies. DeepSeek-V4 has `scale`.
_SCALES = ("weight_scale_inv", "weight_scale", "scale")
_INPUT_SCALES = ("input_scale", "activation_scale")  # vLLM's name, and transformers'.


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

    def claim(self, labels: Labels, layer: str) -> Claim:
        if not self.labelled(labels):
            return labels.default
        if labels.parsed(_skipped).covering(layer) or is_head(layer):
            return Claim(quantized=False)
        scheme = SCHEMES["fp8-tensor"]
        if block := labels.get("weight_block_size"):
            outputs, inputs = read_block(block, "weight_block_size")
            scheme = scheme._replace(group_size=inputs, block_outputs=outputs)
        stated = str(labels.get("activation_scheme") or "dynamic").lower()
        if stated not in ("static", "dynamic"):
            raise InputError(f"activation_scheme is {stated:.40}. It must be static or dynamic.")
        activations = STATIC_FP8 if stated == "static" else dynamic_fp8(scheme.group_size)
        if is_expert(layer) and labels.words("expert_dtype", "store_dtype") & {"fp4", "mxfp4"}:
            scheme = SCHEMES["mxfp4"]
        return Claim.of(scheme, activations)

    def config(self, model: Model) -> Json:
        specs = set(model.layers.values())
        spec, skipped = next(iter(specs)), dense_modules(model)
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
        if block and all(E8M0_DTYPE in (s.scale_dtype, *s.exact_dtypes) for s in specs):
            config["scale_fmt"] = "ue8m0"
        return config


def _skipped(labels: Labels) -> Wildcards:
    keys = ("modules_to_not_convert", "ignored_layers")
    return Wildcards(entry for key in keys for entry in as_strings(labels.get(key)))
