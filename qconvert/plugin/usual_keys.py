"""The keys that integer quantizers write, whichever layout they pack into: a layout's default."""

from qconvert.plugin.config_keys import ANY, ConfigKeys


def any_of(keys: str, *sections: str) -> ConfigKeys:
    """Keys that may have any value, at the top or in each of some sections."""
    prefixes = [f"{section}." for section in sections] or [""]
    return {prefix + key: ANY for prefix in prefixes for key in keys.split()}


def _also_per_layer(keys: ConfigKeys) -> ConfigKeys:
    sections = ("", "dynamic.*.", "extra_config.*.")
    return {section + key: values for section in sections for key, values in keys.items()}


# These say how the tensors are stored, and are checked against the tensors.
_STORAGE = """
    checkpoint_format format version packing_format backend pack_dtype is_marlin_format
    compatible_with_autogptq lm_head block_name_to_quantize to_quant_block_names quant_block_list
"""
# These say how the quantizer chose the values, or where it ran.
_CALIBRATION = """
    damp_percent damp_auto_increment true_sequential static_groups act_group_aware mse v2 v2_alpha
    gptaq gptaq_alpha dataset tokenizer batch_size pad_token_id model_seqlen cache_block_outputs
    module_name_preceding_first_block model_name_or_path model_file_base_name meta device provider
    pack_impl parallel_packing offload_to_disk* amp autoround_version iters lr minmax_lr nsamples
    n_samples seqlen train_bs gradient_accumulate_steps low_gpu_mem_usage scale_dtype
    enable_minmax_tuning enable_quanted_input enable_norm_bias_tuning use_quant_input
    supported_types foem hessian fallback
"""
# These choose a kernel in transformers, which finds one for itself without them.
_LOADING = """
    use_exllama disable_exllama exllama_config use_cuda_fp16 max_input_length do_fuse
    fuse_max_seq_len modules_to_fuse
"""
# auto-round's details of what only `act_bits` or a `static_*_dtype` switches on.
_DORMANT = "act_group_size act_sym act_dynamic static_kv_granularity static_attention_granularity"
_INERT = any_of(_STORAGE + _CALIBRATION + _LOADING + _DORMANT)

USUAL_KEYS: ConfigKeys = {
    "quant_method": ("auto-round", "intel/auto-round", "auto-gptq", "gptq-marlin", "moe-wna16"),
    **_also_per_layer(
        {
            **_INERT,
            "data_type": ("int", "int_sym", "int_asym", "float", "fp", "fp16", "bf16"),
            # auto-round describes activations even where it leaves them at 16 bits.
            "act_bits": (16, 32),
            "act_data_type": ("int", "float", "fp", "fp16", "bf16", "float16", "bfloat16"),
        }
    ),
}
