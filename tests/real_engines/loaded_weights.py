"""The weights that vLLM's or SGLang's kernels would compute with, once its loader has run.

Each parameter is compared with the same one of a dense model that was loaded at the same rank.
"""

import torch
from corpus import Outcome
from loaded_floats import lost_input_scales, requantized_modules, take_weight
from torch.overrides import TorchFunctionMode

# Codes, zero points and scales.
PARAMETERS = (
    ("qweight", "qzeros", "scales"),
    ("weight_packed", "weight_zero_point", "weight_scale"),
)
AWQ_COLUMNS = [0, 4, 1, 5, 2, 6, 3, 7]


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


def refusal(error):
    return Outcome("refuses", f"{type(error).__name__}: {error}"[:300])


def outcome_of(model, folder, tp, dense_weights):
    """`dense_weights(tp)` are the right ones. The engine's settings must be in force."""
    found = weights_of(model)
    wrong = [n for n in dense_weights(tp) if not _is_right(n, found.get(n), dense_weights, tp)]
    wrong += lost_input_scales(model, folder)
    if wrong:
        return Outcome("misreads", ", ".join(wrong[:3]))
    with OnCpu():
        try:
            return Outcome("loads", requantized=requantized_modules(model))
        except (ValueError, AssertionError) as error:
            return refusal(error)


def _is_right(name, found, dense_weights, tp):
    # With GPTQ and AWQ, each GPU has all of Qwen3.5's narrow gates, and picks its part later.
    sizes = [tp, 1] if name.endswith("in_proj_ba.weight") else [tp]
    return found is not None and any(
        _are_equal(found, dense_weights(size)[name], may_pad="experts" in name) for size in sizes
    )


def _are_equal(found, right, may_pad):
    if may_pad and found.ndim == right.ndim:  # gpt-oss's MXFP4 experts get zeros, to fill tiles.
        spare = [max(0, have - need) for have, need in zip(found.shape, right.shape, strict=True)]
        right = torch.nn.functional.pad(right, [n for end in spare[::-1] for n in (0, end)])
    return found.shape == right.shape and torch.allclose(found, right, rtol=2**-7, atol=1e-5)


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
                    g_idx = own.get(f"{start}g_idx", own.get(f"{start}weight_g_idx"))
                    own[f"{start}weight"] = _decoded(module, *stored, g_idx)
        weights |= {f"{name}.{part}": tensor.float() for part, tensor in own.items()}
    if "model.embed_tokens.weight" in weights:  # A tied head may be the same module.
        weights.setdefault("lm_head.weight", weights["model.embed_tokens.weight"])
    return weights


def _decoded(module, words, zeros, scales, g_idx):
    """As [..., outputs, inputs], by the bits and the group size that the method was given."""
    method = getattr(module, "scheme", None) or module.quant_method
    method = getattr(getattr(method, "scheme", None), "linear_method", method)  # auto-round's.
    kind, config = type(method).__name__, getattr(method, "quant_config", None)
    if kind in ("CompressedTensorsW4A8Fp8", "CompressedTensorsW4AFP8MoE"):
        bits = 4
    elif hasattr(method, "pack_factor") and not hasattr(method, "num_bits"):
        bits = 32 // method.pack_factor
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
    elif kind == "CompressedTensorsWNA16MoE":  # SGLang's, which transposes them.
        codes, scales = _fields(words.mT, bits), scales.mT
        zeros = None if zeros is None else _fields(zeros, bits).mT
    else:
        codes = _fields(words, bits)
        zeros = None if zeros is None else _fields(zeros.mT, bits).mT
    inputs, groups = codes.shape[-1], scales.shape[-1]
    size = getattr(method, "group_size", None) or config.group_size
    if size == -1 or "MoeWNA16" in kind:  # That one splits groups until they fit.
        size = inputs // groups
    group = (torch.arange(inputs) // size).clamp(max=groups - 1)
    if g_idx is not None and g_idx.ndim == 1 and _follows_g_idx(method, config):
        group = g_idx.long()
    centre = 1 << bits - 1 if zeros is None else zeros[..., group]
    return (codes - centre) * scales[..., group].float()


def _follows_g_idx(method, config):
    return getattr(config, "desc_act", False) or getattr(method, "has_g_idx", False)


def _fields(words, bits):
    """Along the last dimension, lowest first."""
    octets = words.contiguous().view(torch.uint8).int()
    shifts = torch.arange(0, 8, bits)
    return (octets[..., None] >> shifts & (1 << bits) - 1).flatten(-2)


def _awq_fields(words):
    return _fields(words, 4).unflatten(-1, (-1, 8))[..., AWQ_COLUMNS].flatten(-2).mT
