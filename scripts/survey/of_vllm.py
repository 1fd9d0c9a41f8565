"""vLLM, as serving.py needs it."""

import time

from qconvert.engines.probe import in_vllm
from qconvert.engines.probe.in_vllm import built, configure

__all__ = ["built", "configure"]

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


def quant_config_of(config):
    return config.quant_config


def dense_method():
    from vllm.model_executor.layers.linear import UnquantizedLinearMethod

    return UnquantizedLinearMethod()
