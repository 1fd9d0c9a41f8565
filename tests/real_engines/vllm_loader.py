"""vLLM's real loader on the CPU, and the weights that its kernels would then compute with.

`check --ask` has the same stand-ins for a GPU, but no data. Here the tensors are read, and each
parameter is held against the same one of a dense model that vLLM loaded at the same rank.
"""

import os
from functools import lru_cache

import torch
from corpus import Outcome
from models import read_config
from torch.overrides import TorchFunctionMode
from vllm_floats import lost_input_scales, requantized_modules, take_weight

from qconvert.engines.probe import in_vllm
from qconvert.engines.probe.stand_ins import join_groups

# Codes, zero points and scales.
PARAMETERS = (
    ("qweight", "qzeros", "scales"),
    ("weight_packed", "weight_zero_point", "weight_scale"),
)
# vLLM looks at its GPU as it is imported, so a process can test only one.
CAPABILITY = float(os.environ.get("QCONVERT_TEST_CAPABILITY", "8.0"))
AWQ_COLUMNS = [0, 4, 1, 5, 2, 6, 3, 7]

# Before transformers is imported, which notes once whether torchvision is there.
os.environ.update(HF_HUB_OFFLINE="1", TQDM_DISABLE="1")
in_vllm.start(CAPABILITY)


class OnCpu(TorchFunctionMode):
    def __torch_function__(self, func, types, args=(), kwargs=None):
        kwargs = dict(kwargs or {})
        if str(kwargs.get("device")).startswith(("cuda", "0")):
            kwargs["device"] = "cpu"
        if func is torch.Tensor.cuda:
            return args[0]
        if getattr(func, "__name__", "") == "to" and len(args) > 1 and "cuda" in str(args[1])[:4]:
            args = (args[0], "cpu", *args[2:])
        return func(*args, **kwargs)


def outcome(folder, tp, dense):
    """What vLLM does with a checkpoint on the last of `tp` GPUs. `dense` has the right weights."""
    try:
        model, config = load(folder, tp)
    except Exception as error:
        return Outcome("refuses", f"{type(error).__name__}: {error}"[:300])
    found, expected = weights_of(model), dense_weights_of(dense, tp)
    wrong = [name for name in expected if not _is_right(name, found.get(name), dense, tp)]
    wrong += lost_input_scales(model, folder)
    if wrong:
        return Outcome("misreads", ", ".join(wrong[:3]))
    from vllm.config import set_current_vllm_config

    with set_current_vllm_config(config), OnCpu():
        try:
            return Outcome("loads", requantized=requantized_modules(model))
        except (ValueError, AssertionError) as error:
            return Outcome("refuses", f"{type(error).__name__}: {error}"[:300])


def _is_right(name, found, dense, tp):
    # With GPTQ and AWQ, each GPU has all of Qwen3.5's narrow gates, and picks its part later.
    sizes = [tp, 1] if name.endswith("in_proj_ba.weight") else [tp]
    return found is not None and any(
        _are_equal(found, dense_weights_of(dense, size)[name], may_pad="experts" in name)
        for size in sizes
    )


def _are_equal(found, right, may_pad):
    if may_pad and found.ndim == right.ndim:  # gpt-oss's MXFP4 experts get zeros, to fill tiles.
        spare = [max(0, have - need) for have, need in zip(found.shape, right.shape, strict=True)]
        right = torch.nn.functional.pad(right, [n for end in spare[::-1] for n in (0, end)])
    return found.shape == right.shape and torch.allclose(found, right, rtol=2**-7, atol=1e-5)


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


def weights_of(model):
    """Every parameter, under the name that it has in a dense model."""
    weights = {}
    for name, module in model.named_modules():
        own = {part: p.data for part, p in module.named_parameters(recurse=False)}
        for start in ("", "w13_", "w2_"):
            take_weight(module, own, start)
            for parts in PARAMETERS:
                if start + parts[0] in own:
                    stored = [own.pop(start + part, None) for part in parts]
                    own[f"{start}weight"] = _decoded(module, *stored)
        weights |= {f"{name}.{part}": tensor.float() for part, tensor in own.items()}
    return weights


def _decoded(module, words, zeros, scales):
    """As [..., outputs, inputs], by the bits and the group size that the method was given."""
    method = getattr(module, "scheme", None) or module.quant_method
    method = getattr(getattr(method, "scheme", None), "linear_method", method)  # auto-round's.
    kind, config = type(method).__name__, getattr(method, "quant_config", None)
    if kind == "CompressedTensorsW4A8Fp8":
        bits = 4
    else:
        bits = getattr(method, "num_bits", None) or config.weight_bits
    if not scales.numel():  # This GPU's share is less than a group.
        return torch.tensor(torch.nan)
    if zeros is not None and not zeros.numel():
        zeros = None
    if "GPTQ" in kind:  # Its kernels take every zero point for the midpoint.
        codes, zeros, scales = _fields(words.mT, bits), None, scales.mT
    elif "AWQ" in kind:
        codes, zeros, scales = _awq_fields(words), _awq_fields(zeros), scales.mT
    else:
        codes = _fields(words, bits)
        zeros = None if zeros is None else _fields(zeros.mT, bits).mT
    inputs, groups = codes.shape[-1], scales.shape[-1]
    size = getattr(method, "group_size", None) or config.group_size
    if size == -1 or "MoeWNA16" in kind:  # That one splits groups until they fit.
        size = inputs // groups
    group = (torch.arange(inputs) // size).clamp(max=groups - 1)
    centre = 1 << bits - 1 if zeros is None else zeros[..., group]
    return (codes - centre) * scales[..., group].float()


def _fields(words, bits):
    """Along the last dimension, lowest first."""
    octets = words.contiguous().view(torch.uint8).int()
    shifts = torch.arange(0, 8, bits)
    return (octets[..., None] >> shifts & (1 << bits) - 1).flatten(-2)


def _awq_fields(words):
    return _fields(words, 4).unflatten(-1, (-1, 8))[..., AWQ_COLUMNS].flatten(-2).mT
