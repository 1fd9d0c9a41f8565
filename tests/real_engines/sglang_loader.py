"""SGLang's real loader on the CPU. `check --ask` has the same stand-ins for a GPU, but no data."""

import json
import os
import shutil
import tempfile
from functools import lru_cache, partial
from pathlib import Path

import torch
from loaded_floats import scaled_fp8_quant
from loaded_weights import OnCpu, outcome_of, refusal, weights_of
from models import read_config

from qconvert.engines.catalog import get_engine
from qconvert.engines.old_keys import with_old_keys
from qconvert.engines.probe import in_sglang

# It looks at its GPU as it is imported. Most of its FP8 kernels need Ada or later.
CAPABILITY = float(os.environ.get("QCONVERT_TEST_CAPABILITY", "9.0"))

os.environ.update(HF_HUB_OFFLINE="1", TQDM_DISABLE="1")
in_sglang.start(CAPABILITY)


def outcome(folder, tp, dense):
    """What SGLang does with a checkpoint on the last of `tp` GPUs. `dense` has its weights."""
    from sglang.srt.layers.quantization import fp8, modelopt_quant, utils
    from sglang.srt.layers.quantization.compressed_tensors.schemes import (
        compressed_tensors_w8a8_fp8_moe,
    )

    for module in (fp8, modelopt_quant, utils, compressed_tensors_w8a8_fp8_moe):
        module.scaled_fp8_quant = scaled_fp8_quant
    try:
        model = load(folder, tp)
    except Exception as error:
        return refusal(error)
    # Whether shared experts become one more of the routed ones depends on the config.
    shared = ("shared_expert", "shared_experts")
    is_apart = any(name.endswith(shared) for name, _ in model.named_modules())
    return outcome_of(model, folder, tp, partial(dense_weights_of, dense, not is_apart))


@lru_cache(maxsize=4)
def dense_weights_of(folder, fuse_shared_experts, tp):
    with tempfile.TemporaryDirectory() as name:
        copy = Path(shutil.copytree(folder, name, dirs_exist_ok=True))
        config = with_old_keys(get_engine("sglang"), read_config(copy))
        (copy / "config.json").write_text(json.dumps(config))
        weights = weights_of(load(copy, tp, fuse_shared_experts))
    if config.get("tie_word_embeddings") and "lm_head.weight" in weights:  # It may fail to tie.
        weights["lm_head.weight"] = weights.get(
            "model.embed_tokens.weight", weights["lm_head.weight"]
        )
    return weights


def load(folder, tp, fuse_shared_experts=True):
    from sglang.srt.layers import rotary_embedding
    from sglang.srt.model_loader.utils import set_default_torch_dtype

    rotary_embedding.factory._ROPE_DICT.clear()  # --ask leaves them there without values.
    config = in_sglang.configure(folder, tp, tp - 1, fuse_shared_experts)
    torch.use_deterministic_algorithms(True)  # What is never loaded is then NaN.
    with in_sglang.settings_of(config), set_default_torch_dtype(config.model.dtype), OnCpu():
        model = in_sglang.build(config)
        in_sglang.load_weights(model, config)
    return model
