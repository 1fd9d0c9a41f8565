"""Accounts for every key of PEFT's adapter_config.json."""

from qconvert.plugin import Json

# These are read, or the tensors say the same, or they only steer training.
_UNDERSTOOD = {
    *("peft_type", "peft_version", "task_type", "inference_mode", "auto_mapping"),
    *("base_model_name_or_path", "revision", "r", "lora_alpha", "rank_pattern", "alpha_pattern"),
    *("use_rslora", "use_dora", "bias", "modules_to_save", "ensure_weight_tying"),
    *("target_modules", "target_parameters", "exclude_modules", "fan_in_fan_out"),
    *("layers_to_transform", "layers_pattern", "target_modules_to_tie", "modules_to_tie"),
    *("lora_dropout", "init_lora_weights", "eva_config", "runtime_config", "qalora_group_size"),
    *("megatron_config", "megatron_core", "unsloth_training_method", "enable_lora"),
    # These matter only to an initialisation that is refused.
    *("loftq_config", "corda_config", "astra_config", "lora_ga_config"),
}
# Every other initialisation moves part of the base into the adapter, or quantizes the base anew.
_KEEPING_THE_BASE = ("true", "false", "none", "gaussian", "eva", "orthogonal", "mica", "nora")
_OTHER_COMPUTATIONS = {
    "lora_bias": "adds a bias of its own",
    "layer_replication": "repeats blocks of the model",
    "alora_invocation_tokens": "acts only after certain tokens",
    "trainable_token_indices": "trains single tokens apart",
    "use_qalora": "pools its inputs",
    "use_bdlora": "has block-diagonal factors",
    "arrow_config": "routes among several adapters",
    "kasa_config": "changed its base",
}


def refusal_of(config: Json) -> str | None:
    start = str(config.get("init_lora_weights"))
    if start.lower() not in _KEEPING_THE_BASE:
        return (
            f"init_lora_weights is {start:.40}, which changed the base before training, so the "
            "adapter is wrong on the stock one. Save it again with PEFT's "
            "path_initial_model_for_weight_conversion or, if this base is the changed one, set "
            "init_lora_weights to true"
        )
    for key, effect in _OTHER_COMPUTATIONS.items():
        if config.get(key):
            return f"it {effect} ({key}), which qconvert does not follow. Merge it with PEFT"
    return None


def unknown_keys_of(config: Json) -> tuple[str, ...]:
    known = _UNDERSTOOD | _OTHER_COMPUTATIONS.keys()
    return tuple(key for key, value in config.items() if value and key not in known)
