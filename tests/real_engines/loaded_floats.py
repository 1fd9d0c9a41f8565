"""The weights that FP8, FP4 and W8A8 kernels compute with, from an engine's loaded parameters."""

import torch
from models import load_tensors

from qconvert.engines.probe.loading import prepare_kernel

E2M1 = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6, 0, -0.5, -1, -1.5, -2, -3, -4, -6])
_SCALES = ("weight_scale", "weight_scale_inv")
_INPUT_SCALES = ("input_scale", "input_global_scale")
_BYTES = (torch.float8_e4m3fn, torch.uint8, torch.int8)


def take_weight(module, own, start):
    """Replaces the codes and scales in `own` whose names have this start by what they stand for."""
    name = next((n for n in ("weight", "weight_packed") if start + n in own), None)
    if name is None or own[start + name].dtype not in _BYTES:
        return
    codes = own.pop(start + name)
    scales = next(own.pop(start + part) for part in _SCALES if start + part in own)
    if codes.dtype == torch.uint8:
        levels = E2M1[torch.stack([codes & 15, codes >> 4], dim=-1).flatten(-2).int()]
    else:
        levels = codes.float()
    weight = levels * _spread(module, scales, levels, is_stack=bool(start))

    # It keeps one global scale: the largest of those stored or, for an expert, the gate's.
    for part, power in (("weight_scale_2", 1), ("weight_global_scale", -1)):
        if (stored := own.pop(start + part, None)) is not None:
            kept = stored.reshape(len(stored), -1)[:, :1, None] if start else stored.max()
            weight = weight * kept**power
    own[f"{start}weight"] = weight


def _spread(module, scales, levels, is_stack):
    """A scale for each of the levels, which are [..., outputs, inputs]."""
    scales = torch.exp2(scales.float() - 127) if scales.dtype == torch.uint8 else scales.float()
    outputs, inputs = levels.shape[-2:]
    if is_stack and scales.ndim < 3:  # One for each projection of each expert.
        scales = scales.reshape(len(scales), -1, 1)
    elif scales.ndim == 1 and len(scales) < outputs:  # One for each fused part.
        scales = scales.masked_fill(scales < -1e38, scales.max())  # A fused source has just one.
        scales = scales.repeat_interleave(torch.tensor(module.logical_widths))[:, None]
    elif not is_stack:
        scales = scales.reshape(len(scales), -1)
    rows, columns = scales.shape[-2:]
    block = getattr(module.quant_method, "scale_block_size", None)
    block = block or getattr(module, "weight_block_size", None)
    if block is None or is_stack:
        block = -(-outputs // rows), -(-inputs // columns)
    scales = scales.repeat_interleave(block[0], -2).repeat_interleave(block[1], -1)
    return scales[..., :outputs, :inputs]


def lost_input_scales(model, folder):
    """Calibrated scales that the files hold, and that reach no parameter."""
    loaded = {
        value
        for name, parameter in model.named_parameters()
        if name.endswith(_INPUT_SCALES)
        for value in parameter.float().flatten().tolist()
    }
    stored = {n: t for n, t in load_tensors(folder).items() if n.endswith(_INPUT_SCALES)}
    return [name for name, scale in stored.items() if float(scale.max()) not in loaded]


def requantized_modules(model):
    """Prepares each module as far as a CPU can, and names those whose FP8 codes that changes.

    Raises what the engine raises on a module that it cannot prepare.
    """
    changed = []
    for name, module in model.named_modules():
        own = (p.data for part, p in module.named_parameters(recurse=False) if "scale" not in part)
        codes = [(data, data.float()) for data in own if data.dtype == torch.float8_e4m3fn]
        if method := getattr(module, "quant_method", None):
            prepare_kernel(method, module)
            # A power of two may move between the codes and their scale, and change no weight.
            pairs = ((data.float().frexp(), before.frexp()) for data, before in codes)
            if any((after.mantissa != before.mantissa).any() for after, before in pairs):
                changed.append(name)
    return changed


def scaled_fp8_quant(values, scale):
    """In place of the CUDA kernel."""
    return (values.float() / scale).clamp(-448, 448).to(torch.float8_e4m3fn), scale
