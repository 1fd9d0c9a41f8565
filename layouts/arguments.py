"""compressed-tensors' words for how one tensor is quantized. ModelOpt's configs use them too."""

from qconvert.plugin import (
    ALL_OUTPUTS,
    E4M3_DTYPE,
    E8M0_DTYPE,
    PER_CHANNEL,
    PER_TENSOR,
    PER_TOKEN,
    Activations,
    Claim,
    Element,
    Factor,
    InputError,
    Json,
    LayerSpec,
    lowered,
)

_FLOATS = {8: Element.E4M3, 4: Element.E2M1}
_SCALE_DTYPES = {E4M3_DTYPE: "torch.float8_e4m3fn", E8M0_DTYPE: "torch.uint8"}


def _element(arguments: Json) -> tuple[Element, int]:
    kind, bits = str(arguments.get("type", "int")).lower(), arguments.get("num_bits", 8)
    if type(bits) is int and kind == "int":
        return Element.INTEGER, bits
    if type(bits) is int and kind == "float" and bits in _FLOATS:
        return _FLOATS[bits], bits
    raise InputError(
        f"the config has a scheme of type {kind:.20} with {bits!s:.20} bits, which qconvert does "
        "not convert. It reads integers, FP8 and FP4."
    )


def read_group(group: Json) -> Claim:
    """One of `config_groups`."""
    weights = lowered(group.get("weights"))
    claim = Claim.read(weights)
    strategy, block_outputs = str(weights.get("strategy")).lower(), None
    if strategy in ("tensor", "channel"):
        claim = claim._replace(group_size=PER_CHANNEL)
        block_outputs = ALL_OUTPUTS if strategy == "tensor" else 1
    elif strategy == "block":
        block_outputs, inputs = read_block(weights.get("block_structure"), "block_structure")
        claim = claim._replace(group_size=inputs)
    elif claim.group_size:
        block_outputs = 1
    return claim._replace(
        act_order=bool(claim.act_order),
        quantized=True,
        matched_by="name",
        element=_element(weights)[0] if weights else None,
        block_outputs=block_outputs,
        activations=read_activations(group.get("input_activations")),
    )


def read_block(stated: object, key: str) -> tuple[int, int]:
    """Outputs and inputs, from `[128, 128]` or the older `"128x128"`."""
    if isinstance(stated, str):
        stated = [int(size) if size.isdecimal() else size for size in stated[:20].split("x")]
    sizes = stated if isinstance(stated, list) else []
    if len(sizes) != 2 or not all(type(size) is int and size > 0 for size in sizes):
        raise InputError(f"the config's {key} is {stated!s:.40}. It must be two positive sizes.")
    return sizes[0], sizes[1]


def read_activations(stated: object) -> Activations | None:
    arguments = lowered(stated)
    if not arguments:
        return None
    element, bits = _element(arguments)
    dynamic, size = arguments.get("dynamic", False), arguments.get("group_size")
    is_grouped = type(size) is int and size > 0
    strategy = str(arguments.get("strategy") or ("group" if is_grouped else "tensor")).lower()
    symmetric = arguments.get("symmetric", True) is not False
    if strategy == "tensor":
        calibrated = None if dynamic else Factor.MULTIPLIER
        return Activations(element, bits, PER_TENSOR, symmetric, calibrated)
    if strategy == "token" and dynamic:
        return Activations(element, bits, PER_TOKEN, symmetric)
    if strategy in ("group", "tensor_group") and dynamic and is_grouped:
        calibrated = Factor.DIVISOR if strategy == "tensor_group" else None
        return Activations(element, bits, int(arguments["group_size"]), symmetric, calibrated)
    raise InputError(
        f"the config quantizes activations or the KV cache by the {strategy:.20} strategy, "
        f"{'dynamically' if dynamic else 'statically'}, which qconvert does not convert."
    )


def _number(element: Element, bits: int, symmetric: bool) -> Json:
    kind = "float" if element.is_float else "int"
    return {"num_bits": bits, "type": kind, "symmetric": symmetric}


def weight_arguments(spec: LayerSpec) -> Json:
    arguments = _number(spec.element, spec.bits, spec.symmetric)
    if spec.group_size == PER_CHANNEL:
        return arguments | {"strategy": "channel" if spec.block_outputs == 1 else "tensor"}
    if spec.block_outputs != 1:
        block = [spec.block_outputs, spec.group_size]
        return arguments | {"strategy": "block", "block_structure": block}
    arguments["strategy"] = "tensor_group" if spec.global_scale else "group"
    arguments["group_size"] = spec.group_size
    if spec.scale_dtype in _SCALE_DTYPES:
        arguments["scale_dtype"] = _SCALE_DTYPES[spec.scale_dtype]
    if spec.act_order:
        arguments["actorder"] = "group"
    return arguments


def activation_arguments(activations: Activations, weights: LayerSpec | None = None) -> Json:
    """Groups as large as the weights' own have scales of the same dtype."""
    arguments = _number(activations.element, activations.bits, activations.symmetric)
    if activations.group_size in (PER_TENSOR, PER_TOKEN):
        strategy = "tensor" if activations.group_size == PER_TENSOR else "token"
        return arguments | {"strategy": strategy, "dynamic": not activations.is_static}
    if activations.calibrated:
        arguments |= {"strategy": "tensor_group", "dynamic": "local"}
    else:
        arguments |= {"strategy": "group", "dynamic": True}
    arguments["group_size"] = activations.group_size
    same_groups = weights and weights.group_size == activations.group_size
    if weights and same_groups and weights.scale_dtype in _SCALE_DTYPES:
        arguments["scale_dtype"] = _SCALE_DTYPES[weights.scale_dtype]
    return arguments
