"""The facts about a layer of floats, or one whose activations are quantized."""

from typing import Any

from qconvert.engines.sharding import Role
from qconvert.model.activations import PER_TOKEN, Activations
from qconvert.model.element import E8M0_DTYPE, PER_CHANNEL, PER_TENSOR
from qconvert.model.spec import ALL_OUTPUTS, LayerSpec


def scheme_facts(spec: LayerSpec, role: Role, tp: int, kv_heads: int | None) -> dict[str, Any]:
    inputs = spec.activations
    facts = {
        "scheme": spec.scheme or _integer_scheme(spec),
        "element": f"fp{spec.bits}" if spec.element.is_float else "int",
        "activations": inputs.element.label(inputs.bits) if inputs else None,
        "activation_scales": _activation_scales(inputs),
        "unequal_scales": spec.facts.unequal_scales,
        "subnormal_scales": spec.facts.subnormal_scales,
        "binary_scales": E8M0_DTYPE in spec.scale_dtypes,
    }
    if spec.scheme == "fp8-block":
        facts |= _block_facts(spec, role, tp, kv_heads)
    return facts


def _integer_scheme(spec: LayerSpec) -> str:
    """Named like the floats' schemes, as in `int8-channel`."""
    if spec.group_size != PER_CHANNEL:
        return f"int{spec.bits}-group"
    return f"int{spec.bits}-{'tensor' if spec.block_outputs == ALL_OUTPUTS else 'channel'}"


def _activation_scales(inputs: Activations | None) -> str | None:
    if inputs is None:
        return None
    if inputs.is_static:
        return "static"
    return {PER_TOKEN: "token", PER_TENSOR: "tensor"}.get(inputs.group_size, "group")


def _block_facts(spec: LayerSpec, role: Role, tp: int, kv_heads: int | None) -> dict[str, Any]:
    """Engines cut and join scales by whole blocks, so a short one must come last."""
    height, width = spec.block_outputs, spec.group_size
    is_cut = False
    if tp > 1 and role.parallel == "rows":
        is_cut = spec.inputs / tp % width != 0
    elif tp > 1 and role.parallel == "columns":
        is_cut = any(share % height for share in role.rank_parts(spec.outputs, tp, kv_heads))
    followed = [outputs for _, outputs in role.stored_parts[:-1]]
    if role.fused_outputs > spec.outputs and not role.is_last_part:
        followed.append(spec.outputs)
    return {
        "block": f"{height}x{width}",
        "splits_blocks": is_cut,
        "short_block_inside": any(outputs % height for outputs in followed),
        "short_blocks": _short_blocks(spec),
    }


def _short_blocks(spec: LayerSpec) -> str | None:
    """Whether equal blocks would also give as many scales, as 192 rows do in two of 96."""
    sides = (spec.inputs, spec.group_rows), (spec.outputs, spec.block_columns)
    short = [(length, -(-length // size)) for length, size in sides if length % size]
    if not short:
        return None
    return "uneven" if any(length % count for length, count in short) else "even"
