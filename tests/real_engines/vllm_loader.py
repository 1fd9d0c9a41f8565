"""vLLM's real loader on the CPU. `check --ask` has the same stand-ins for a GPU, but no data."""

import os
from functools import lru_cache, partial

import torch
from loaded_floats import scaled_fp8_quant
from loaded_weights import OnCpu, outcome_of, refusal, weights_of
from models import read_config

from qconvert.engines.probe import in_vllm
from qconvert.engines.probe.stand_ins import join_groups

# vLLM looks at its GPU as it is imported, so a process can test only one.
CAPABILITY = float(os.environ.get("QCONVERT_TEST_CAPABILITY", "8.0"))

# Before transformers is imported, which notes once whether torchvision is there.
os.environ.update(HF_HUB_OFFLINE="1", TQDM_DISABLE="1")
in_vllm.start(CAPABILITY)


def outcome(folder, tp, dense):
    """What vLLM does with a checkpoint on the last of `tp` GPUs. `dense` has the right weights."""
    from vllm import _custom_ops
    from vllm.config import set_current_vllm_config

    _custom_ops.scaled_fp8_quant = scaled_fp8_quant
    try:
        model, config = load(folder, tp)
    except Exception as error:
        return refusal(error)
    with set_current_vllm_config(config):
        return outcome_of(model, folder, tp, partial(dense_weights_of, dense))


@lru_cache(maxsize=4)
def dense_weights_of(folder, tp):
    weights = weights_of(load(folder, tp)[0])
    config = read_config(folder)
    if config["model_type"] == "gpt_oss" and config.get("tie_word_embeddings"):  # It fails to tie.
        weights["lm_head.weight"] = weights["model.embedding.weight"]
    return weights


def load(folder, tp):
    from vllm.config import set_current_vllm_config
    from vllm.distributed import parallel_state
    from vllm.model_executor.model_loader import get_model_loader
    from vllm.model_executor.model_loader.utils import initialize_model
    from vllm.model_executor.models.interfaces import SupportsLoRA
    from vllm.utils.torch_utils import set_default_torch_dtype

    SupportsLoRA.packed_modules_mapping.clear()  # Each model adds to it, for those that follow.
    join_groups(parallel_state, tp - 1, tp)
    parallel_state.get_tp_group().device = torch.device("cpu")
    config = in_vllm.configure(folder, tp)
    config.device_config.device = torch.device("cpu")
    config.load_config.use_tqdm_on_load = False
    torch.use_deterministic_algorithms(True)  # What is never loaded is then NaN.
    with set_current_vllm_config(config), set_default_torch_dtype(config.model_config.dtype):
        with OnCpu():
            model = initialize_model(vllm_config=config)
        get_model_loader(config.load_config).load_weights(model, config.model_config)
    return model, config
