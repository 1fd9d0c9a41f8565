"""vLLM, as serving.py needs it."""

import time

from qconvert.engines.probe import in_vllm

HEADER = {"keyed_by": "architectures", "falls_back": "on its own code"}
MAPPER_HOOK = "apply_vllm_mapper"
# How it says that transformers' code for a model will not do.
NO_FALLBACK = (
    "are not supported for now|was supported in vLLM until|not supported in-tree"
    "|does not dispatch through|not found in the forward method"
)


def start():
    time.sleep = lambda seconds: None  # It waits before it reads a bad config again.
    return in_vllm.start(capability=9.0)


def _registry():
    from vllm.model_executor.models import registry

    return registry


def own_architectures():
    return set(_registry().ModelRegistry.get_supported_archs())


def architectures():
    return own_architectures() | set(_registry()._PREVIOUSLY_SUPPORTED_MODELS)


def is_draft(architecture):
    return architecture in _registry()._SPECULATIVE_DECODING_MODELS


def removal_of(architecture):
    last = _registry()._PREVIOUSLY_SUPPORTED_MODELS.get(architecture)
    return f"it was removed after {last}" if last else "it cannot run transformers' code for it"


def class_and_configs(architecture):
    """The model's class, and all the config classes that vLLM carries."""
    from vllm.transformers_utils.config import _CONFIG_REGISTRY

    model_class = _registry().ModelRegistry._try_load_model_cls(architecture)
    classes = [_CONFIG_REGISTRY[model_type] for model_type in _CONFIG_REGISTRY]
    return model_class, classes


def configure(folder, tp):
    from vllm.model_executor.models import interfaces

    # Models that declare no groups share one dict, in which the last of them left its own.
    for interface in (interfaces.SupportsLoRA, interfaces.SupportsQuant):
        (getattr(interface, "packed_modules_mapping", None) or {}).clear()
    config = in_vllm.configure(folder, tp)
    if multimodal := config.model_config.multimodal_config:
        multimodal.mm_device_do_normalize = False  # A specimen has no image processor.
    return config


built = in_vllm.built


def quant_config_of(config):
    return config.quant_config


def dense_method(layer, ancestry):
    from vllm.model_executor.layers import linear
    from vllm.model_executor.layers.fused_moe import layer as experts

    if "FusedMoE" in ancestry:  # 0.11 does not take None for dense.
        return experts.UnquantizedFusedMoEMethod(layer.moe_config)
    return linear.UnquantizedLinearMethod() if "LinearBase" in ancestry else None
