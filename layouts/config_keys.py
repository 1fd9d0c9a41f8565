"""The keys that each format's writers put in a config, and that are read or have no effect."""

from qconvert.plugin import ANY, USUAL_KEYS, ConfigKeys, any_of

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
    # A preset's name with a list of targets stands for a group. These quantize only weights.
    **{f"config_groups.{preset}": (list,) for preset in ("*a16", "*a16_asym", "unquantized")},
}

FP8_KEYS: ConfigKeys = {
    **any_of("activation_scheme weight_block_size ignored_layers expert_dtype store_dtype"),
    **any_of("scale_fmt dequantize kv_cache_scheme"),
    "fmt": ("e4m3",),
}

_ALGORITHM = "quant_algo group_size ignore exclude_modules kv_cache_scheme kv_cache_quant_algo"
MODELOPT_KEYS: ConfigKeys = {
    "quant_method": ("modelopt-mixed", "modelopt-mxfp8", "modelopt-fp8"),
    **any_of(f"producer {_ALGORITHM}"),
    **any_of(_ALGORITHM, "quantization", "quantized_layers.*", "quantization.quantized_layers.*"),
    **_GROUPS,
}

_QUARK_SCHEMES = ("global_quant_config", "layer_quant_config.*")
QUARK_KEYS: ConfigKeys = {
    **any_of("exclude version quant_mode kv_cache_quant_config kv_cache_post_rope"),
    **any_of("pack_method weight_format kv_cache_group min_kv_scale", "export"),
    **any_of("weight input_tensors output_tensors bias target_device", *_QUARK_SCHEMES),
}
