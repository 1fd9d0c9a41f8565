"""The keys that each format's writers put in a config, and that are read or have no effect."""

from qconvert.plugin import ANY, USUAL_KEYS, ConfigKeys, any_of, as_dict

# These choose the values, or move scales between weights, and leave nothing to do at run time.
_QUARK_OFFLINE = ("awq", "smooth", "autosmoothquant", "gptq", "gptaq", "qronos", "autoround")


def _are_offline_algorithms(stated: object) -> bool:
    """Quark's `algo_config` is a list, and was once a single algorithm."""
    algorithms = stated if isinstance(stated, list) else [stated]
    return all(as_dict(algorithm).get("name") in _QUARK_OFFLINE for algorithm in algorithms)


def _are_folded_transforms(stated: object) -> bool:
    """A rotation of weights is already in the stored values. Engines apply only the others."""

    def is_folded(group: object) -> bool:
        uses = as_dict(group).get("apply")
        return (
            isinstance(uses, list)
            and not as_dict(group).get("requires_grad")  # Then it stays a parameter of its own.
            and all(as_dict(u).get("location") in ("weight_input", "weight_output") for u in uses)
        )

    config = as_dict(stated)
    groups = config.get("config_groups")
    return len(config) == 1 and isinstance(groups, dict) and all(map(is_folded, groups.values()))


_PACKINGS = ("gptq", "gptq_v2", "marlin", "exllama", "gemm", "gemv", "gemv_fast", "llm_awq", "awq")


def _is_known_packing(value: object) -> bool:
    """Any other name may stand for another order of the same tensors."""
    return not isinstance(value, str) or value.lower().replace("-", "_") in _PACKINGS


GPTQ_KEYS: ConfigKeys = {
    **USUAL_KEYS,
    **dict.fromkeys(("checkpoint_format", "format", "version"), (_is_known_packing,)),
}

# Quark adds this section to its exports as `awq` and `fp8` too.
_QUARK_EXPORT: ConfigKeys = {
    **any_of("kv_cache_group min_kv_scale", "export"),
    "export.weight_format": ("real_quantized",),
}
AWQ_KEYS: ConfigKeys = {
    **GPTQ_KEYS,
    **_QUARK_EXPORT,
    # Quark's name for AWQ's order. Its other, `order`, would decode to other weights.
    **dict.fromkeys(("pack_method", "export.pack_method"), ("reorder",)),
}

_ELEMENTS = "data_type act_bits act_data_type"
AUTO_ROUND_FLOAT_KEYS = {**USUAL_KEYS, **any_of(_ELEMENTS), **any_of(_ELEMENTS, "extra_config.*")}

_GROUPS: ConfigKeys = {
    **any_of("targets format", "config_groups.*"),
    **any_of(
        "num_bits type symmetric strategy group_size block_structure actorder observer "
        "observer_kwargs scale_dtype zp_dtype",
        "config_groups.*.weights",
        "config_groups.*.input_activations",
    ),
    "config_groups.*.weights.dynamic": (False,),
    "config_groups.*.input_activations.dynamic": ANY,
}
COMPRESSED_TENSORS_KEYS: ConfigKeys = {
    "quant_method": ("sparseml",),
    **any_of("format version ignore kv_cache_scheme quantization_status global_compression_ratio"),
    **_GROUPS,
    # No loader reads auto-round's signature, or Hunyuan's list of the layers that it left dense.
    **any_of("provider ignored_layers"),
    "transform_config": (_are_folded_transforms,),
    # llm-compressor measured how many weights were 0, even where it stored them all.
    "sparsity_config.format": ("dense",),
    **any_of(
        "global_sparsity sparsity_structure targets ignore registry_requires_subclass",
        "sparsity_config",
    ),
    # A preset's name with a list of targets stands for a group. These quantize only weights.
    **{f"config_groups.{preset}": (list,) for preset in ("*a16", "*a16_asym", "unquantized")},
}

FP8_KEYS: ConfigKeys = {
    **any_of("activation_scheme weight_block_size ignored_layers dequantize kv_cache_scheme"),
    "fmt": ("e4m3", "float8_e4m3fn"),
    "scale_fmt": ("float", "ue8m0"),
    **dict.fromkeys(("expert_dtype", "store_dtype"), ("fp8", "fp4", "mxfp4")),
    # Mistral's own, in params.json.
    "qformat_weight": ("fp8_e4m3",),
    "qscheme_act": ("tensor", "no_scales"),
    "qscheme_weight": ("tensor",),
    # Qwen writes these beside a block size, switched off.
    **dict.fromkeys(("weight_per_tensor", "act_per_tensor"), (False,)),
    **_QUARK_EXPORT,
    "export.pack_method": ANY,  # Bytes are not packed.
}

_ALGORITHM = "quant_algo group_size ignore exclude_modules kv_cache_scheme kv_cache_quant_algo"
MODELOPT_KEYS: ConfigKeys = {
    "quant_method": ("modelopt-mixed", "modelopt-mxfp8", "modelopt-fp8"),
    "quantization.quant_method": ("modelopt",),
    **any_of(f"producer {_ALGORITHM}"),
    **any_of(_ALGORITHM, "quantization", "quantized_layers.*", "quantization.quantized_layers.*"),
    **_GROUPS,
}

_QUARK_SCHEMES = ("global_quant_config", "layer_quant_config.*")
QUARK_KEYS: ConfigKeys = {
    **any_of("exclude version quant_mode kv_cache_quant_config kv_cache_post_rope"),
    "algo_config": (_are_offline_algorithms,),
    **any_of("pack_method weight_format kv_cache_group min_kv_scale", "export"),
    **any_of("weight input_tensors output_tensors bias target_device", *_QUARK_SCHEMES),
}
