"""What a model's architecture says of its linear modules."""

from collections.abc import Iterator

from qconvert.model.architectures import Architecture, architecture_of, names_in
from qconvert.model.model import Model
from qconvert.model.names import block_of, last_part

UP_PROJECTIONS = {
    "down_proj": (("gate_proj", "up_proj"), ("gate_up_proj",)),
    "w2": (("w1", "w3"),),
}


def regular_architecture(model: Model) -> Architecture | None:
    """For a model of a regular family with nothing around it, such as a vision tower."""
    settings = model.resolved
    architecture = architecture_of(settings) if settings.language is settings else None
    return architecture if architecture and architecture.attention else None


def stores_transposed(model: Model, module: str) -> bool:
    architecture = architecture_of(model.resolved)
    return bool(architecture and architecture.transposed) and block_of(module) is not None


def absent_divisors(model: Model, endings: tuple[str, ...]) -> dict[str, int]:
    """Activation scales that loaders which apply them build for this model, with their widths."""
    architecture = architecture_of(model.resolved)
    if architecture is None or architecture.activation is None:
        return {}
    activation, before = architecture.activation
    outputs = {name: spec.outputs for name, spec in model.layers.items()}
    outputs |= {
        name.removesuffix(".weight"): info.shape[0]
        for name, info in model.tensors.items()
        if name.endswith(f".{before}.weight")
    }
    wanted = {
        f"{name.rpartition('.')[0]}.{activation}.scales": width
        for name, width in outputs.items()
        if last_part(name) == before
    }
    return {
        n: width for n, width in wanted.items() if n.endswith(endings) and n not in model.tensors
    }


def lacks_bias(model: Model, module: str) -> bool:
    """True only where the architecture is known to have no bias."""
    architecture = regular_architecture(model)
    if architecture is None or model.option("bias"):  # vLLM builds every bias for that key.
        return False
    biased = (
        name for name in names_in(architecture.parts, model.resolved) if name.endswith(".bias")
    )
    return last_part(module) not in {last_part(name.removesuffix(".bias")) for name in biased}


def missing_projections(model: Model) -> Iterator[str]:
    """Modules that the architecture, or the rest of an MLP, implies and the model lacks."""
    architecture = regular_architecture(model)
    if architecture is None:
        return
    modules = dict.fromkeys((*model.layers, *model.dense_linears))
    blocks = dict.fromkeys(block for block in map(block_of, modules) if block)
    expected = [f"{block}.self_attn.{part}" for block in blocks for part in architecture.attention]
    seen = set()
    for module in modules:
        parent, _, part = module.rpartition(".")
        for down, choices in UP_PROJECTIONS.items():
            if (parent, down) not in seen and (part == down or any(part in u for u in choices)):
                seen.add((parent, down))
                present = [ups for ups in choices if any(f"{parent}.{up}" in modules for up in ups)]
                expected += [f"{parent}.{p}" for p in (down, *(present or choices)[0])]
    yield from (name for name in dict.fromkeys(expected) if name not in modules)
